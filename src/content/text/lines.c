/* Lines: greedy word wrap, each line's height, and the reordering of those that run in two directions. */
#include "base/text/line_break.h"
#include "content/content_bus.h"
#include "content/text/layout.h"

enum { TAB_SPACES = 4 };

/* Places a cell after `x`, and returns where it ends. */
static float place(const neo__layout *layout, neo__text_cell *cell, float x, bool is_first) {
    if (cell->character == '\t') {
        float stop = neo_max(TAB_SPACES * neo__glyph_advance(layout->font, ' '), 1);
        cell->advance = stop - fmodf(x, stop);
    }
    cell->x = x + (is_first || cell->kind == NEO__CELL_SLICE ? 0 : cell->offset);
    return cell->x + cell->advance;
}

/* Returns the longest line from a cell on that fits a width. Spaces at its end hang outside it, and a word that is too
 * long by itself is cut. */
static neo__text_line next_line(const neo__layout *layout, uint32_t first, float wrap_width) {
    neo__text_line fits = {.first = first};
    neo__text_line at_break = fits;
    bool has_ink = false;
    uint32_t previous = 0;
    float x = 0;
    for (fits.end = first; fits.end < layout->cells.count; fits.end++) {
        neo__text_cell *cell = &layout->cells.items[fits.end];
        x = place(layout, cell, x, fits.end == first);
        if (neo__is_line_break(cell->character)) {
            fits.end++;
            break;
        }
        const bool is_space = neo__is_breaking_space(cell->character);
        if (!(wrap_width > 0) || (cell->advance == 0 && !is_space)) {
            fits.width = wrap_width > 0 ? fits.width : x;
            previous = cell->character == NEO__WORD_JOINER ? cell->character : previous;
            continue;
        }
        at_break = has_ink && neo__may_break_between(previous, cell->character) ? fits : at_break;
        previous = cell->character;
        if (is_space)
            continue;
        if (x > wrap_width && has_ink)
            return at_break.end > first ? at_break : fits;
        has_ink = true;
        fits.width = x;
    }
    return fits;
}

/* A line is as tall as the largest font that its markup names, and as its icons, which are centred on the letters. */
static void set_height(const neo__layout *layout, neo__text_line *line) {
    bool is_plain = layout->styles.count <= 1 || line->first == line->end;
    float above = is_plain ? layout->font->ascent : 0;
    float below = is_plain ? layout->font->line_height - above : 0;
    for (uint32_t i = line->first; !is_plain && i < line->end; i++) {
        const neo__text_style *style = &layout->styles.items[layout->cells.items[i].style];
        float height = layout->cells.items[i].kind == NEO__CELL_ICON ? neo__icon_size(style).y : 0;
        float spare = neo_max(height - style->font->line_height, 0);
        above = neo_max(above, style->font->ascent + ceilf(spare / 2));
        below = neo_max(below, style->font->line_height - style->font->ascent + floorf(spare / 2));
    }
    line->ascent = above;
    line->height = above + below;
}

static void reverse(uint32_t *order, uint32_t first, uint32_t end) {
    for (; first + 1 < end; first++, end--)
        NEO__SWAP(uint32_t, order[first], order[end - 1]);
}

/* Rules L1 and L2 of UAX #9: spaces at the end go the paragraph's way, and then each level's runs are reversed in turn.
 */
static bool reorder(const neo__layout *layout, const neo__text_line *line) {
    neo__text_cell *cells = layout->cells.items + line->first;
    const uint32_t count = line->end - line->first;
    for (uint32_t i = count;
         i-- > 0 && (cells[i].kind == NEO__CELL_BLANK || neo__is_breaking_space(cells[i].character));)
        cells[i].level = line->is_right_to_left;
    uint8_t highest = 0;
    for (uint32_t i = 0; i < count; i++)
        highest = cells[i].level > highest ? cells[i].level : highest;
    if (highest == 0 || !NEO__RESERVE(neo__content.characters, count))
        return highest == 0;
    uint32_t *order = neo__content.characters.items;
    for (uint32_t i = 0; i < count; i++)
        order[i] = i;
    for (uint8_t level = highest; level > 0; level--) {
        for (uint32_t first = 0, end = 0; first < count; first = ++end) {
            while (end < count && cells[order[end]].level >= level)
                end++;
            reverse(order, first, end);
        }
    }
    float x = line->is_right_to_left ? line->width - cells[count - 1].x - cells[count - 1].advance : 0;
    for (uint32_t i = 0; i < count; i++) {
        neo__text_cell *cell = &cells[order[i]];
        cell->x = x + (order[i] == 0 || cell->kind == NEO__CELL_SLICE ? 0 : cell->offset);
        x = cell->x + cell->advance;
    }
    return true;
}

/* A paragraph's level is on its line break. `end` is where that was last found. */
static bool is_right_to_left(const neo__layout *layout, uint32_t first, uint32_t *end) {
    for (*end = *end > first ? *end : first;
         *end < layout->cells.count && !neo__is_line_break(layout->cells.items[*end].character);)
        ++*end;
    return (*end < layout->cells.count ? layout->cells.items[*end].level : layout->last_level) % 2;
}

bool neo__make_lines(neo__layout *layout, float wrap_width) {
    layout->size = neo_v2(0, 0);
    uint32_t paragraph_end = 0;
    for (uint32_t first = 0, has_more = layout->cells.count > 0; has_more;) {
        neo__text_line line = next_line(layout, first, wrap_width);
        line.is_right_to_left = !layout->is_ascii && is_right_to_left(layout, first, &paragraph_end);
        line.top = layout->size.y;
        set_height(layout, &line);
        if ((!layout->is_ascii && !reorder(layout, &line)) || !NEO__PUSH(layout->lines, line))
            return false;
        layout->size = neo_v2(neo_max(layout->size.x, line.width), line.top + line.height);
        has_more = line.end < layout->cells.count ||
                   (line.end > first && neo__is_line_break(layout->cells.items[line.end - 1].character));
        first = line.end;
    }
    return true;
}
