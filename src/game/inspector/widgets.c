/* The inspector's labels, buttons and lists, drawn in the built-in font. */
#include "game/inspector/panels.h"

#include <neo/font.h>

/* Without memory a zone is missing for one frame. */
void neo__add_zone(neo__zone zone) { (void)NEO__PUSH(neo__inspector.zones, zone); }

static float width_of(const char *text) { return neo_font_measure(neo_font_default(), text).x; }

void neo__draw_label(neo_rect row, neo_color color, const char *text) {
    char shown[NEO__TYPED_SIZE];
    size_t length = strcspn(text, "\n");
    length = length < sizeof shown ? length : sizeof shown - 1;
    memcpy(shown, text, length);
    for (;; length--) {
        shown[length] = '\0';
        if (length == 0 || ((text[length] & 0xC0) != 0x80 && width_of(shown) <= row.w))
            break;
    }
    neo_draw_text(neo_v2(floorf(row.x), floorf(row.y + (row.h - NEO__ROW) / 2) - 1), color, NULL, shown);
}

void neo__draw_button(neo_rect area, const char *text, bool is_on, void (*on_click)(const neo__zone *zone)) {
    neo_draw_rect(area, is_on ? NEO__ACCENT : NEO__RAISED);
    float margin = neo_max((area.w - width_of(text)) / 2, 0);
    neo__draw_label(neo_rect_make(area.x + margin, area.y, area.w, area.h), is_on ? NEO_BLACK : NEO_WHITE, text);
    neo__add_zone((neo__zone){.area = area, .on_click = on_click});
}

void neo__draw_typing(neo_rect area, const char *text) {
    while (*text && ((*text & 0xC0) == 0x80 || width_of(text) > area.w - 5))
        text++;
    neo_draw_rect(area, neo__inspector.replaces_typed ? NEO__RAISED : NEO_BLACK);
    neo_draw_rect_outline(area, 1, neo__inspector.is_refused ? NEO_RED : NEO__ACCENT);
    neo__draw_label(neo_rect_make(area.x + 2, area.y, area.w, area.h), NEO_WHITE, text);
    neo_draw_rect(neo_rect_make(area.x + 2 + width_of(text), area.y + 2, 1, area.h - 4), NEO__ACCENT);
}

static int rows_in_sight(const neo__rows *rows) { return (int)(rows->area.h / NEO__ROW); }

bool neo__next_row(neo__rows *rows, neo_rect *out) {
    if (rows->count == 0)
        neo__add_zone((neo__zone){.area = rows->area, .scroll = rows->scroll});
    int place = rows->count++ - *rows->scroll;
    *out = neo_rect_make(rows->area.x, rows->area.y + (float)place * NEO__ROW, rows->area.w - 4, NEO__ROW);
    return place >= 0 && place < rows_in_sight(rows);
}

void neo__end_rows(const neo__rows *rows) {
    int hidden = rows->count - rows_in_sight(rows);
    *rows->scroll = *rows->scroll > hidden ? hidden : *rows->scroll;
    *rows->scroll = *rows->scroll < 0 ? 0 : *rows->scroll;
    if (hidden <= 0)
        return;
    float thumb = neo_max(rows->area.h * (float)rows_in_sight(rows) / (float)rows->count, 6);
    neo_draw_rect(neo_rect_make(rows->area.x + rows->area.w - 2,
                                rows->area.y + (rows->area.h - thumb) * (float)*rows->scroll / (float)hidden, 2, thumb),
                  NEO__QUIET);
}
