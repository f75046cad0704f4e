/* What a field shows, and where: its scrolling, the places of its carets, and its drawing. */
#include "ui/fields/field.h"

#include "base/base.h"
#include "ui/layout/layout.h"
#include "ui/widgets/looks.h"

#include <neo/utf8.h>

#define DOUBLE_CLICK_TIME 0.4

/* The text as it is seen, which has any composition in place of the selection. */
typedef struct shown_text {
    neo__formatted buffer;
    neo__text_source source;
    const neo__layout *layout;
    uint32_t caret, marked_from, marked_to; /* the last two are of the selection, or of the composition */
} shown_text;

/* Returns the width that the text has, which leaves room for the caret after it. */
static float room_of(const neo__ui_element *field) {
    return neo_max(neo__ui_text_rect(field).w - neo__ui_unit_of(field), 1);
}

static neo__text_source source_of(const neo__ui_element *field) {
    return neo__ui_text_source(field, field->editor->lines > 1 ? room_of(field) : 0);
}

const neo__layout *neo__ui_field_layout(const neo__ui_element *field) {
    const neo__text_source source = source_of(field);
    return neo__layout_of(&source);
}

/* Free its buffer afterwards. */
static void show(const neo__ui_element *field, shown_text *out) {
    const neo__ui_editor *editor = field->editor;
    neo__formatted_start(&out->buffer);
    out->source = source_of(field);
    out->caret = editor->caret;
    out->marked_from = neo__ui_selection_start(editor);
    out->marked_to = neo__ui_selection_end(editor);
    if (editor->composition.count > 0) {
        neo__formatted_append(&out->buffer, out->source.text, out->marked_from);
        neo__formatted_append(&out->buffer, editor->composition.items, editor->composition.count);
        neo__formatted_append(&out->buffer, out->source.text + out->marked_to, field->text.count - out->marked_to);
    }
    if (editor->composition.count > 0 && !out->buffer.has_failed) {
        out->source.text = out->buffer.text;
        out->caret = out->marked_from + (uint32_t)neo_utf8_offset(editor->composition.items, editor->composition_caret);
        out->marked_to = out->marked_from + editor->composition.count;
    }
    out->layout = neo__layout_of(&out->source);
}

/* Returns the width of the box that the lines are aligned in. */
static float box_width(const neo__ui_element *field, const neo__layout *layout) {
    return field->editor->lines > 1 ? room_of(field) : neo_max(room_of(field), layout->size.x);
}

float neo__ui_field_indent(const neo__ui_element *field, const neo__layout *layout, const neo__text_line *line) {
    return neo__line_indent(line, box_width(field, layout), NEO_ALIGN_START, neo__ui_is_mirrored(field));
}

/* Returns a caret's rectangle, from the top left of the text. */
static neo_rect caret_rect(const neo__ui_element *field, const neo__layout *layout, uint32_t caret) {
    const neo__text_line line = neo__line_of_caret(layout, caret, &(uint32_t){0});
    const float x = neo__ui_field_indent(field, layout, &line) + neo__caret_x(layout, caret);
    return neo_rect_make(neo_clamp(x, 0, box_width(field, layout)), line.top, neo__ui_unit_of(field), line.height);
}

static neo_vec2 most_scroll(const neo__ui_element *field, const neo__layout *layout) {
    return neo_v2(ceilf(box_width(field, layout) - room_of(field)),
                  field->editor->lines > 1 ? neo_max(layout->size.y - neo__ui_text_rect(field).h, 0) : 0);
}

/* Returns how far the text is scrolled: as little from where it was as keeps the caret in view. A field of one line
 * that is not being edited shows its start. */
static neo_vec2 scroll_of(const neo__ui_element *field, const neo__layout *layout, uint32_t caret) {
    const neo_vec2 most = most_scroll(field, layout);
    neo_vec2 scroll = field->editor->scroll;
    if (field != neo__ui_edited_field()) {
        scroll.x = layout->lines.count > 0 && layout->lines.items[0].is_right_to_left ? most.x : 0;
    } else if (!field->editor->is_wheeled) {
        const neo_rect at = caret_rect(field, layout, caret);
        scroll.x = neo_min(neo_max(scroll.x, ceilf(at.x - room_of(field))), floorf(at.x));
        scroll.y = neo_min(neo_max(scroll.y, at.y + at.h - neo__ui_text_rect(field).h), at.y);
    }
    return neo_v2(neo_clamp(scroll.x, 0, most.x), neo_clamp(scroll.y, 0, most.y));
}

/* Returns the top left of the text, in layout space. */
static neo_vec2 origin_of(const neo__ui_element *field, const neo__layout *layout, uint32_t caret) {
    const neo_rect room = neo__ui_text_rect(field);
    const float height = layout->lines.count > 0 ? layout->lines.items[0].height : neo__ui_font_of(field)->line_height;
    return neo_vec2_subtract(neo_v2(room.x, room.y + (field->editor->lines > 1 ? 0 : floorf((room.h - height) / 2))),
                             scroll_of(field, layout, caret));
}

neo_rect neo__ui_field_follow_caret(neo__ui_element *field) {
    shown_text shown;
    show(field, &shown);
    field->editor->scroll = scroll_of(field, shown.layout, shown.caret);
    const neo_rect caret = caret_rect(field, shown.layout, shown.caret);
    const neo_vec2 origin = origin_of(field, shown.layout, shown.caret);
    neo__formatted_free(&shown.buffer);
    return neo_rect_make(origin.x + caret.x, origin.y + caret.y, caret.w, caret.h);
}

bool neo__ui_field_scroll(neo__ui_element *field, float lines) {
    const neo__layout *layout = neo__ui_field_layout(field);
    const float before = scroll_of(field, layout, field->editor->caret).y;
    const float after =
        neo_clamp(before + roundf(lines * neo__ui_font_of(field)->line_height), 0, most_scroll(field, layout).y);
    if (after == before)
        return false;
    field->editor->scroll.y = after;
    field->editor->is_wheeled = true;
    return true;
}

/* ---- The pointer ---- */

static uint32_t caret_at(const neo__ui_element *field, const neo__layout *layout, neo_vec2 point) {
    uint32_t number = 0;
    while (number + 1 < layout->lines.count && layout->lines.items[number + 1].top <= point.y)
        number++;
    return layout->lines.count == 0
               ? 0
               : neo__caret_near(layout, number,
                                 point.x - neo__ui_field_indent(field, layout, &layout->lines.items[number]));
}

/* A second press on the same caret selects the word there. */
void neo__ui_field_point(neo__ui_element *field, neo_vec2 point, bool is_press) {
    neo__ui_editor *editor = field->editor;
    if (is_press)
        editor->is_selecting = !neo_rect_contains(neo__ui_icon_rect(field), point);
    const neo__layout *layout = neo__ui_field_layout(field);
    if (!editor->is_selecting || !layout->font || editor->composition.count > 0)
        return;
    editor->scroll = scroll_of(field, layout, editor->caret);
    const uint32_t caret = caret_at(field, layout, neo_vec2_subtract(point, origin_of(field, layout, editor->caret)));
    const bool is_second =
        is_press && editor->pressed_at > 0 && caret == editor->caret && editor->anchor == caret &&
        (double)(neo__base.time.ticks + 1 - editor->pressed_at) * neo__base.time.step < DOUBLE_CLICK_TIME;
    const bool is_shifted = neo__input.buttons[NEO_KEY_LEFT_SHIFT].held || neo__input.buttons[NEO_KEY_RIGHT_SHIFT].held;
    if (is_second) {
        const uint32_t end =
            neo__word_caret(layout, neo__word_caret(layout, neo__ui_neighbouring_caret(field, true), false), true);
        neo__ui_move_caret(field, end, false);
        editor->anchor = neo__word_caret(layout, end, false);
        editor->pressed_at = 0;
    } else if (is_press || editor->pressed_at > 0) {
        neo__ui_move_caret(field, caret, !is_press || (is_shifted && field == neo__ui_focused()));
        editor->pressed_at = is_press ? neo__base.time.ticks + 1 : editor->pressed_at;
    }
}

/* ---- Drawing ---- */

/* Marks each cell of a range, since in mixed directions it need not lie in one piece. A composition is underlined. */
static void draw_marks(const neo__ui_element *field, const shown_text *shown, neo_vec2 origin) {
    const neo__layout *layout = shown->layout;
    const neo_rect room = neo__ui_text_rect(field);
    const float unit = neo__ui_unit_of(field);
    const uint32_t first = neo__cell_at(layout, shown->marked_from);
    const uint32_t end = neo__cell_at(layout, shown->marked_to);
    for (const neo__text_line *line = layout->lines.items;
         first < end && line < layout->lines.items + layout->lines.count; line++) {
        const neo_vec2 start = {origin.x + neo__ui_field_indent(field, layout, line), origin.y + line->top};
        if (start.y + line->height < room.y || start.y > room.y + room.h)
            continue;
        for (uint32_t i = first > line->first ? first : line->first; i < end && i < line->end; i++) {
            const neo__text_cell *cell = &layout->cells.items[i];
            const float kerning = cell->kind == NEO__CELL_SLICE ? 0 : cell->offset;
            const neo_rect box = {start.x + cell->x - kerning, start.y,
                                  neo__is_line_break(cell->character) ? 3 * unit : cell->advance + kerning,
                                  line->height};
            if (field->editor->composition.count > 0)
                neo_draw_rect(neo_rect_make(box.x, box.y + box.h - unit, box.w, unit), neo__ui.theme.accent);
            else
                neo_draw_rect(box, neo_color_fade(neo__ui.theme.accent, 0.35f));
        }
    }
}

static void draw_lines(const neo__ui_element *field, neo__text_block block, neo_vec2 origin) {
    if (field->editor->lines == 1 && block.layout->lines.count > 0 &&
        (block.is_mirrored || block.layout->lines.items[0].is_right_to_left))
        origin.x += floorf(box_width(field, block.layout) - block.size.x + 0.01f);
    block.outline_color = NEO_TRANSPARENT;
    neo__ui_draw_block(&block, origin);
}

void neo__ui_field_draw(const neo__ui_element *field, const neo__ui_placement *placement) {
    if (!neo__ui_set_view(
            placement, neo__aabb_intersection(placement->clip, neo__ui_screen_aabb(field, neo__ui_text_rect(field)))))
        return;
    shown_text shown;
    show(field, &shown);
    const neo_vec2 origin = origin_of(field, shown.layout, shown.caret);
    const neo_rect caret = caret_rect(field, shown.layout, shown.caret);
    const bool is_empty = shown.source.text[0] == '\0';
    if (field == neo__ui_edited_field())
        draw_marks(field, &shown, origin);
    if (is_empty)
        shown.source.text = neo__ui_caption_text(&field->captions.items[0]);
    neo__text_block block = neo__ui_block_of(field, shown.source, neo__ui.theme.text);
    block.color = is_empty ? neo__ui.theme.dim_text : block.color;
    draw_lines(field, block, origin);
    if (field == neo__ui_focused() &&
        fmod((double)(neo__base.time.ticks - field->editor->moved_at) * neo__base.time.step, 1) < 0.6)
        neo_draw_rect(neo_rect_make(origin.x + caret.x, origin.y + caret.y, neo__ui_whole_pixels(caret.w), caret.h),
                      neo__ui.theme.accent);
    neo__formatted_free(&shown.buffer);
}
