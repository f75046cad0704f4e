/* Making layouts, and keeping them. Short ASCII is laid out faster than it could be looked up, so only the rest is
 * cached. */
#include "content/text/layout.h"

#include "base/base.h"
#include "content/content_bus.h"

#include <neo/markup.h>

enum { MOST_CACHED = 256, LONGEST_UNCACHED = 256, IDLE_TICKS = 2 };

typedef struct cache_entry {
    uint64_t key; /* 0 if it holds nothing */
    uint64_t used_at;
    neo__layout *layout;
} cache_entry;

typedef struct neo__layout_cache {
    neo__layout passing[2]; /* the second is for on_log, which may run while the first is being drawn */
    cache_entry entries[MOST_CACHED];
    uint32_t count, next_victim;
    const char *said_lacking[2];
} neo__layout_cache;

static void free_arrays(neo__layout *layout) {
    NEO__ARRAY_FREE(layout->cells);
    NEO__ARRAY_FREE(layout->lines);
    NEO__ARRAY_FREE(layout->runs);
    NEO__ARRAY_FREE(layout->styles);
    NEO__ARRAY_FREE(layout->marks);
    NEO__ARRAY_FREE(layout->text);
    NEO__ARRAY_FREE(layout->names);
}

void neo__layouts_forget(void) {
    for (uint32_t i = 0; neo__content.layouts && i < neo__content.layouts->count; i++)
        neo__content.layouts->entries[i].key = 0;
}

void neo__layouts_shutdown(void) {
    neo__layout_cache *cache = neo__content.layouts;
    if (!cache)
        return;
    for (uint32_t i = 0; i < cache->count; i++) {
        free_arrays(cache->entries[i].layout);
        neo__free(cache->entries[i].layout);
    }
    free_arrays(&cache->passing[0]);
    free_arrays(&cache->passing[1]);
    neo__free(cache);
}

static void clear(neo__layout *layout, neo__font *font) {
    layout->font = font;
    layout->lacks = NULL;
    layout->lacks_glyphs = false;
    layout->cells.count = layout->lines.count = layout->runs.count = layout->styles.count = 0;
    layout->marks.count = layout->text.count = layout->names.count = 0;
}

/* Makes the cells straight from the font's tables, and places them as one line. False if the tables lack something, and
 * then the long way fills them in. */
static bool make_ascii_cells(neo__layout *layout, const char *text, size_t length, bool *has_breaks) {
    const neo__ascii_tables *tables = layout->font->ascii;
    const bool is_kerned = layout->font->face->calls->kerning;
    if (!tables || !NEO__RESERVE(layout->cells, length) || !NEO__RESERVE(layout->lines, 1))
        return false;
    const float *kerning = NULL;
    neo__text_cell *cells = layout->cells.items;
    float x = 0;
    for (uint32_t i = 0; i < length; i++) {
        const uint32_t index = (uint32_t)(uint8_t)text[i] - NEO__FIRST_PRINTABLE;
        if (NEO__UNLIKELY(index >= NEO__PRINTABLES)) {
            if (text[i] != '\n')
                return false;
            cells[i] = (neo__text_cell){i, i, '\n', .kind = NEO__CELL_BLANK};
            kerning = NULL;
            *has_breaks = true;
            continue;
        }
        if (!neo__is_measured(&tables->advances[index]) || (kerning && !neo__is_measured(&kerning[index])))
            return false;
        const float kern = kerning ? kerning[index] : 0;
        cells[i] = (neo__text_cell){i, i, (uint8_t)text[i], x + kern, tables->advances[index], .offset = kern};
        x += kern + tables->advances[index];
        kerning = is_kerned ? tables->kerning[index] : NULL;
    }
    layout->cells.count = layout->bytes = layout->characters = (uint32_t)length;
    layout->lines.items[0] =
        (neo__text_line){0, (uint32_t)length, x, 0, layout->font->ascent, layout->font->line_height, false};
    layout->size = neo_v2(neo_max(x, 0), length ? layout->font->line_height : 0);
    return true;
}

static bool make_ascii(neo__layout *layout, const neo__text_source *source, size_t length) {
    bool has_breaks = false;
    clear(layout, source->font);
    layout->is_ascii = !(source->is_markup && memchr(source->text, '[', length)) &&
                       make_ascii_cells(layout, source->text, length, &has_breaks);
    if (!layout->is_ascii || has_breaks || source->wrap_width > 0)
        return layout->is_ascii && neo__make_lines(layout, source->wrap_width);
    layout->lines.count = length > 0;
    return true;
}

static bool make_in_full(neo__layout *layout, const neo__text_source *source, size_t length) {
    clear(layout, source->font);
    layout->is_ascii = false;
    if (length >= INT32_MAX || !NEO__RESERVE(layout->text, length + 1) ||
        !NEO__PUSH(layout->styles, (neo__text_style){.font = source->font, .scale = 1, .speed = 1}))
        return false;
    if (!source->is_markup) {
        memcpy(layout->text.items, source->text, length + 1);
        layout->text.count = (uint32_t)length;
    }
    return (!source->is_markup || neo__read_markup(layout, source->text)) && neo__make_cells(layout) &&
           neo__make_lines(layout, source->wrap_width);
}

static uint64_t key_of(const neo__text_source *source) {
    uint32_t width;
    memcpy(&width, &source->wrap_width, sizeof width);
    uint64_t key = neo__hash_mix(source->version ? neo__hash_mix(1, source->version) : neo__hash_text(source->text),
                                 neo__key_of(source->font));
    key = neo__hash_mix(key, neo__pack_u64(width, neo__assets.font_revision));
    return neo__hash_mix(key, source->is_markup ? 1 + (uint64_t)neo__assets.texture_revision : 0) | 1;
}

/* Returns the entry for a key, or else one to fill: an idle one before a new one, so that a text which keeps changing
 * soon stops allocating. NULL without memory. */
static cache_entry *entry_for(neo__layout_cache *cache, uint64_t key) {
    cache_entry *idle = NULL;
    for (cache_entry *entry = cache->entries; entry < cache->entries + cache->count; entry++) {
        if (entry->key == key)
            return entry;
        if (!idle && (!entry->key || neo__base.ticks_run - entry->used_at > IDLE_TICKS))
            idle = entry;
    }
    if (idle || cache->count == MOST_CACHED)
        return idle ? idle : &cache->entries[cache->next_victim++ % MOST_CACHED];
    neo__layout *layout = neo__alloc_zeroed(NEO__SCRATCH, sizeof *layout);
    if (layout)
        cache->entries[cache->count++] = (cache_entry){.layout = layout};
    return layout ? &cache->entries[cache->count - 1] : NULL;
}

/* Makes the cache, with room for any text that is not kept in it. False without memory. */
static NEO__COLD bool start(void) {
    neo__content.layouts = neo__alloc_zeroed(NEO__SCRATCH, sizeof(neo__layout_cache));
    return neo__content.layouts && NEO__RESERVE(neo__content.layouts->passing[0].cells, LONGEST_UNCACHED) &&
           NEO__RESERVE(neo__content.layouts->passing[0].lines, 1);
}

const neo__layout *neo__layout_of(const neo__text_source *source) {
    static const neo__layout failed = {.is_ascii = true};
    if (!neo__content.layouts && !start())
        return &failed;
    neo__layout *passing = &neo__content.layouts->passing[neo__status.logging];
    const char *end = memchr(source->text, 0, LONGEST_UNCACHED); /* which stops at the terminator */
    if (end && make_ascii(passing, source, (size_t)(end - source->text)))
        return passing;
    if (neo__status.logging)
        return make_in_full(passing, source, strlen(source->text)) ? passing : &failed;
    const uint64_t key = key_of(source);
    cache_entry *entry = entry_for(neo__content.layouts, key);
    if (entry && entry->key != key) {
        const size_t length = strlen(source->text);
        entry->key = (!end && make_ascii(entry->layout, source, length)) || make_in_full(entry->layout, source, length)
                         ? key
                         : 0;
    }
    if (!entry || !entry->key)
        return &failed;
    entry->used_at = neo__base.ticks_run;
    return entry->layout;
}

void neo__layout_report(const char *caller, const neo__layout *layout) {
    if (!layout->font)
        (void)neo__warn(caller, NEO_ERROR_MEMORY, "out of memory; a text is left out");
    if (!layout->font || layout->is_ascii || neo__status.logging)
        return;
    for (const neo__text_cell *cell = layout->cells.items;
         layout->lacks_glyphs && cell < layout->cells.items + layout->cells.count; cell++)
        if (cell->kind == NEO__CELL_MISSING)
            neo__missing_glyph_note(layout->runs.items[cell->run].font, cell->character);
    const char **said = neo__content.layouts->said_lacking;
    if (layout->lacks && layout->lacks != said[0] && layout->lacks != said[1]) {
        said[said[0] != NULL] = layout->lacks;
        neo_log(NEO_LOG_WARNING, "%s: a text needs %s, which this build of libneo lacks, so simpler rules stand in",
                caller, layout->lacks);
    }
    neo__missing_glyphs_report(caller);
}

static neo_vec2 measure(const char *caller, neo_font font, const char *text, float wrap_width, bool is_markup) {
    neo__font *record = NEO__REQUIRE(neo__assets.fonts, caller, font);
    if (!record || !text)
        return neo_v2(0, 0);
    const neo__layout *layout = neo__layout_of(&(neo__text_source){record, text, wrap_width, is_markup, 0});
    const neo_vec2 size = layout->size;
    neo__layout_report(caller, layout);
    return size;
}

neo_vec2 neo_font_measure(neo_font font, const char *utf8) { return measure(__func__, font, utf8, 0, false); }

neo_vec2 neo_font_measure_wrapped(neo_font font, const char *utf8, float wrap_width) {
    return measure(__func__, font, utf8, wrap_width, false);
}

neo_vec2 neo_markup_measure(neo_font font, const char *markup, float wrap_width) {
    return measure(__func__, font, markup, wrap_width, true);
}
