/* Carets: the places between a layout's cells, and where they are seen. */
#include "base/text/line_break.h"
#include "content/text/layout.h"

uint32_t neo__cell_at(const neo__layout *layout, uint32_t byte) {
    uint32_t low = 0;
    for (uint32_t high = layout->cells.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (neo__caret_before(layout, middle + 1) <= byte)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

neo__text_line neo__line_of_caret(const neo__layout *layout, uint32_t caret, uint32_t *number) {
    const uint32_t cell = neo__cell_at(layout, caret);
    for (*number = 0; *number + 1 < layout->lines.count && layout->lines.items[*number].end <= cell;)
        ++*number;
    if (layout->lines.count > 0 || !layout->font)
        return layout->font ? layout->lines.items[*number] : (neo__text_line){0};
    return (neo__text_line){.ascent = layout->font->ascent, .height = layout->font->line_height};
}

static float edge_of(const neo__text_cell *cell, bool is_trailing) {
    return cell->x + (is_trailing != cell->level % 2 ? cell->advance : 0);
}

/* Between two directions a caret has two places. It keeps to the cell before it, where what is typed next most often
 * goes. */
static float x_before(const neo__layout *layout, const neo__text_line *line, uint32_t cell) {
    if (line->first == line->end)
        return 0;
    return cell > line->first ? edge_of(&layout->cells.items[cell - 1], true)
                              : edge_of(&layout->cells.items[line->first], false);
}

float neo__caret_x(const neo__layout *layout, uint32_t caret) {
    uint32_t number;
    const neo__text_line line = neo__line_of_caret(layout, caret, &number);
    return x_before(layout, &line, neo__cell_at(layout, caret));
}

/* The caret after the last cell of any line but the last is on the next. */
static uint32_t last_stop(const neo__layout *layout, const neo__text_line *line) {
    bool is_last = layout->lines.count == 0 || line->first == layout->lines.items[layout->lines.count - 1].first;
    return is_last ? line->end : line->end - 1;
}

uint32_t neo__line_end_caret(const neo__layout *layout, const neo__text_line *line) {
    return neo__caret_before(layout, last_stop(layout, line));
}

uint32_t neo__caret_near(const neo__layout *layout, uint32_t line, float x) {
    if (line >= layout->lines.count)
        return layout->bytes;
    const neo__text_line *own = &layout->lines.items[line];
    uint32_t best = own->first;
    for (uint32_t cell = own->first + 1; cell <= last_stop(layout, own); cell++)
        if (fabsf(x_before(layout, own, cell) - x) < fabsf(x_before(layout, own, best) - x))
            best = cell;
    return neo__caret_before(layout, best);
}

static bool is_in_word(uint32_t c) {
    if (c < 0x80)
        return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c == '\'';
    return c == 0x2019 || !(c < 0xC0 || (c >= 0x2000 && c < 0x2070) || (c >= 0x3000 && c < 0x3005) ||
                            neo__is_one_of(c, "،؛؟।！，：；？"));
}

/* Where there are no spaces, a word ends wherever a line could. */
uint32_t neo__word_caret(const neo__layout *layout, uint32_t caret, bool goes_on) {
    const neo__text_cell *cells = layout->cells.items;
    uint32_t at = neo__cell_at(layout, caret);
    const uint32_t limit = goes_on ? layout->cells.count : 0;
    while (at != limit && !is_in_word(cells[at - !goes_on].character))
        at = goes_on ? at + 1 : at - 1;
    for (const uint32_t start = at; at != limit && is_in_word(cells[at - !goes_on].character);
         at = goes_on ? at + 1 : at - 1)
        if (at != start && neo__may_break_between(cells[at - 1].character, cells[at].character))
            break;
    return neo__caret_before(layout, at);
}
