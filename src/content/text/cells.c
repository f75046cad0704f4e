/* Itemising: cutting a text into grapheme clusters, and finding the direction and the font of each. A cluster that one
 * character can show is a glyph. Those of a script that joins or reorders, and those that no one character can show, go
 * together into words for the shaper. */
#include "base/text/line_break.h"
#include "base/text/utf8.h"
#include "content/content_bus.h"
#include "content/text/layout.h"

enum { LONGEST_CLUSTER = 32, MOST_WORD_CELLS = 40, FIRST_MARK = 0x300, FIRST_EMOJI = 0x1F000 };
enum { AS_TEXT = 0xFE0E, AS_EMOJI = 0xFE0F };

typedef struct itemiser {
    neo__layout *layout;
    const neo__unicode *unicode;
    uint32_t *characters;
    uint8_t *levels;
    uint32_t word_start; /* the first cell of the last run, if that is a word that has not been measured */
    bool has_open_word;
} itemiser;

/* The built-in font has only the basic rules, but its fallbacks or the fonts of its markup may have the full ones. */
static const neo__unicode *unicode_for(const neo__layout *layout) {
    for (uint32_t i = 0; i < layout->styles.count; i++) {
        neo__font *font = layout->styles.items[i].font;
        for (int step = 0; font && step < NEO__LONGEST_CHAIN; step++, font = neo__next_fallback(font))
            if (!neo__is_builtin_font(font))
                return font->face->calls->unicode;
    }
    return &neo__basic_unicode;
}

/* Sets a paragraph's levels, and puts its own on the line break after it. In a language that is written from right to
 * left, a paragraph with any such letter is too, even if it starts with a name in Latin letters. */
static bool find_levels(itemiser *self, uint32_t first, uint32_t end) {
    bool needs_bidi = false;
    for (uint32_t i = first; i < end; i++)
        needs_bidi |= neo__needs_bidi(self->characters[i]);
    int own = 0;
    if (needs_bidi) {
        own = self->unicode->find_levels(self->characters + first, (int)(end - first),
                                         neo__content.is_right_to_left ? NEO__RIGHT_TO_LEFT : NEO__FIRST_STRONG,
                                         self->levels + first);
        self->layout->lacks = self->unicode->lacks_for_levels ? self->unicode->lacks_for_levels : self->layout->lacks;
    }
    self->levels[end] = (uint8_t)own;
    return own >= 0;
}

/* ---- Choosing a font ---- */

typedef struct cluster {
    uint32_t characters[LONGEST_CLUSTER]; /* composed */
    int count, visible;
    bool wants_color;
} cluster;

static cluster cluster_of(const itemiser *self, uint32_t first, uint32_t end) {
    cluster found = {.count = (int)(end - first < LONGEST_CLUSTER ? end - first : LONGEST_CLUSTER)};
    memcpy(found.characters, self->characters + first, (size_t)found.count * sizeof(uint32_t));
    if (found.count > 1)
        found.count = self->unicode->compose(found.characters, found.count);
    found.wants_color = found.characters[0] >= FIRST_EMOJI && found.characters[0] < 0x20000;
    for (int i = 0; i < found.count; i++) {
        uint32_t c = found.characters[i];
        found.visible += !neo__is_invisible(c) || (c >= 0xE0020 && c <= 0xE007F); /* the tags of a region's flag */
        found.wants_color =
            c == AS_TEXT ? false : found.wants_color || c == AS_EMOJI || (i > 0 && c >= FIRST_EMOJI && c < 0x20000);
    }
    return found;
}

static bool has_all(neo__font *font, const uint32_t *characters, int count) {
    for (int i = 0; i < count; i++)
        if (!neo__is_invisible(characters[i]) && neo__glyph_advance(font, characters[i]) == NEO__NO_GLYPH)
            return false;
    return true;
}

/* Returns the first font of a chain that shows all of a cluster, in colour if it should be; or else the first that has
 * its first character; or else NULL. */
static neo__font *font_for(neo__font *font, const cluster *wanted, bool *shows_all) {
    neo__font *best = NULL;
    int best_score = 0;
    for (int step = 0; font && step < NEO__LONGEST_CHAIN; step++, font = neo__next_fallback(font)) {
        if (!has_all(font, wanted->characters, 1))
            continue;
        bool is_whole = wanted->visible == 1 ||
                        (font->face->calls->measure_word && has_all(font, wanted->characters, wanted->count));
        int score = 1 + (is_whole ? 2 : 0) + (!wanted->wants_color || font->face->has_colors);
        if (score > best_score) {
            best = font;
            best_score = score;
            *shows_all = is_whole;
        }
        if (score == 4)
            break;
    }
    return best;
}

/* ---- Runs ---- */

static neo__text_run *last_run(const neo__layout *layout) {
    return layout->runs.count > 0 ? &layout->runs.items[layout->runs.count - 1] : NULL;
}

/* Measures the word that is being gathered, whose cells are the last, and gives each its slice. */
static bool close_word(itemiser *self) {
    neo__layout *layout = self->layout;
    if (!self->has_open_word)
        return true;
    self->has_open_word = false;
    neo__text_run *run = last_run(layout);
    neo__text_cell *cells = layout->cells.items + self->word_start;
    const int count = (int)(layout->cells.count - self->word_start);
    uint8_t ends[MOST_WORD_CELLS];
    for (int i = 0; i < count; i++)
        ends[i] = (uint8_t)(i + 1 < count ? cells[i + 1].byte - cells[0].byte : (uint32_t)run->word.size);
    const float *stops = neo__word_stops(run->font->face, &run->word, ends, count);
    if (!stops)
        return false;
    run->width = roundf(stops[count - 1] * (float)run->font->size);
    for (int i = 0; i < count; i++) {
        float start = i > 0 ? roundf(stops[i - 1] * (float)run->font->size) : 0;
        cells[i].advance = roundf(stops[i] * (float)run->font->size) - start;
        cells[i].offset = run->word.is_right_to_left ? run->width - start - cells[i].advance : start;
    }
    return true;
}

static bool add_slice(itemiser *self, neo__text_cell cell, neo__font *font, const char *script, int size) {
    neo__layout *layout = self->layout;
    neo__text_run *run = last_run(layout);
    const neo__text_cell *before = self->has_open_word ? &layout->cells.items[layout->cells.count - 1] : NULL;
    bool goes_on = before && script && run->font == font && strcmp(run->word.script, script) == 0 &&
                   before->level == cell.level && run->word.size + size <= NEO__LONGEST_WORD &&
                   layout->cells.count - self->word_start < MOST_WORD_CELLS &&
                   !neo__may_break_between(before->character, cell.character);
    if (!goes_on) {
        const char *own = script ? script : cell.character < 0x2000 ? "Latn" : "Zyyy";
        const neo__word word = {layout->text.items + cell.byte, 0, own, script && cell.level % 2};
        if (!close_word(self) || !NEO__PUSH(layout->runs, (neo__text_run){font, word, 0}))
            return false;
        self->word_start = layout->cells.count;
        self->has_open_word = true;
    }
    last_run(layout)->word.size += size < NEO__LONGEST_WORD ? size : NEO__LONGEST_WORD;
    cell.kind = NEO__CELL_SLICE;
    cell.run = layout->runs.count - 1;
    return NEO__PUSH(layout->cells, cell);
}

/* Returns the kerning between a glyph and the one before, across anything invisible. */
static float kerning_before(const neo__layout *layout, const neo__text_cell *cell, neo__font *font) {
    uint32_t at = layout->cells.count;
    while (at > 0 && layout->cells.items[at - 1].kind == NEO__CELL_BLANK &&
           layout->cells.items[at - 1].character > 0x7F)
        at--;
    const neo__text_cell *before = at > 0 ? &layout->cells.items[at - 1] : NULL;
    bool is_kerned =
        before && before->kind == NEO__CELL_GLYPH && before->run == cell->run && (before->level | cell->level) % 2 == 0;
    return is_kerned ? neo__kerning(font, before->character, cell->character) : 0;
}

static bool add_whole(itemiser *self, neo__text_cell cell, neo__font *font) {
    neo__layout *layout = self->layout;
    const bool goes_on = layout->runs.count > 0 && last_run(layout)->font == font && !last_run(layout)->word.script;
    if (!close_word(self) || (!goes_on && !NEO__PUSH(layout->runs, (neo__text_run){.font = font})))
        return false;
    cell.run = layout->runs.count - 1;
    if (cell.kind == NEO__CELL_GLYPH || cell.kind == NEO__CELL_MISSING)
        cell.advance =
            neo__glyph_advance(font, cell.kind == NEO__CELL_GLYPH ? cell.character : NEO__REPLACEMENT_CHARACTER);
    if (cell.kind == NEO__CELL_GLYPH)
        cell.offset = kerning_before(layout, &cell, font);
    return NEO__PUSH(layout->cells, cell);
}

/* Adds what takes no glyph from a font: an icon, something invisible, or a space that the fonts lack. */
static bool add_unprinted(itemiser *self, neo__text_cell cell, const neo__text_style *style) {
    bool is_icon = cell.character == NEO__OBJECT_REPLACEMENT;
    cell.kind = is_icon ? NEO__CELL_ICON : NEO__CELL_BLANK;
    cell.advance = is_icon                             ? neo__icon_size(style).x
                   : neo__is_invisible(cell.character) ? 0
                                                       : neo_max(neo__glyph_advance(style->font, ' '), 0);
    const neo__text_run *run = last_run(self->layout);
    return add_whole(self, cell, run && !run->word.script ? run->font : style->font);
}

static bool add_cluster(itemiser *self, neo__text_cell cell, uint32_t end, int size) {
    const neo__text_style *style = &self->layout->styles.items[cell.style];
    cluster found = cluster_of(self, cell.index, end);
    found.characters[0] = cell.level % 2 ? self->unicode->mirror(found.characters[0]) : found.characters[0];
    cell.character = found.characters[found.characters[0] == '\r' ? found.count - 1 : 0];
    if (neo__is_invisible(cell.character) ||
        (cell.character == NEO__OBJECT_REPLACEMENT && (style->button || style->image.index)))
        return add_unprinted(self, cell, style);
    bool shows_all = false;
    neo__font *font = font_for(style->font, &found, &shows_all);
    if (!font && cell.character != self->characters[cell.index]) {
        /* No font has the composed letter, but one may have its parts. */
        found.count = found.visible = (int)(end - cell.index < LONGEST_CLUSTER ? end - cell.index : LONGEST_CLUSTER);
        memcpy(found.characters, self->characters + cell.index, (size_t)found.count * sizeof(uint32_t));
        font = font_for(style->font, &found, &shows_all);
        cell.character = found.characters[0];
    }
    if (!font && (neo__is_breaking_space(cell.character) || neo__is_one_of(cell.character, "\u00A0\u2007\u202F")) &&
        cell.character != 0x3000)
        return add_unprinted(self, cell, style);
    const char *script = neo__shaped_script(cell.character);
    if (font && font->face->calls->measure_word && (script || (shows_all && found.visible > 1)))
        return add_slice(self, cell, font, script, size);
    self->layout->lacks_glyphs |= !font;
    cell.kind = font ? NEO__CELL_GLYPH : NEO__CELL_MISSING;
    return add_whole(self, cell, font ? font : style->font);
}

static bool add_clusters(itemiser *self, uint32_t count) {
    neo__layout *layout = self->layout;
    const char *at = layout->text.items;
    uint32_t style = 0;
    int32_t state = 0;
    for (uint32_t first = 0, end; first < count; first = end) {
        const uint32_t byte = (uint32_t)(at - layout->text.items);
        for (end = first + 1, neo__utf8_next(&at); end < count; end++, neo__utf8_next(&at))
            if (self->unicode->ends_cluster(self->characters[end - 1], self->characters[end], &state))
                break;
        while (style + 1 < layout->styles.count && layout->styles.items[style + 1].byte <= byte)
            style++;
        if (self->unicode->lacks_for_clusters && (end > first + 1 || neo__shaped_script(self->characters[first])) &&
            self->characters[first] != '\r')
            layout->lacks = layout->lacks ? layout->lacks : self->unicode->lacks_for_clusters;
        const neo__text_cell cell = {
            byte, first, .style = (uint16_t)style,
            .level = self->levels[end - 1 > first && self->characters[first] == '\r' ? end - 1 : first]};
        if (!add_cluster(self, cell, end, (int)(at - (layout->text.items + byte))))
            return false;
    }
    return close_word(self);
}

bool neo__make_cells(neo__layout *layout) {
    const size_t most = (size_t)layout->text.count + 1;
    if (!NEO__RESERVE(neo__content.characters, most + most / sizeof(uint32_t) + 1))
        return false;
    itemiser self = {layout,
                     unicode_for(layout),
                     neo__content.characters.items,
                     (uint8_t *)(neo__content.characters.items + most),
                     0,
                     false};
    uint32_t count = 0;
    for (const char *at = layout->text.items; *at;)
        self.characters[count++] = neo__utf8_next(&at);
    memset(self.levels, 0, (size_t)count + 1);
    for (uint32_t first = 0, end = 0; end <= count; end++) {
        if (end < count && !neo__is_line_break(self.characters[end]))
            continue;
        if (!find_levels(&self, first, end))
            return false;
        first = end + 1;
    }
    layout->bytes = layout->text.count;
    layout->characters = count;
    layout->last_level = self.levels[count];
    return add_clusters(&self, count);
}
