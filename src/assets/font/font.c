/* Fonts: loading and destroying them, the built-in one, and fallback chains. */
#include "assets/font/font.h"

#include "assets/atlas/region_cache.h"
#include "assets/font/glyphs.h"
#include "assets/font/pixel_font.h"

#include <string.h>

enum { LARGEST_SIZE = 1024, LARGEST_BUILTIN_SCALE = 64 };
#define LARGEST_FONT_FILE ((size_t)256 << 20)

/* Returns the font whose glyph cache a new one can share, or else the new one. The bytes are compared, because the file
 * may have been rewritten between two loads. */
static neo__font *find_glyph_cache_owner(neo__font *font) {
    NEO__EACH_SLOT (index, neo__assets.fonts) {
        neo__font *other = neo__table_at(&neo__assets.fonts, index);
        if (other != font && other->glyph_cache_owner == other && other->asset.path.key == font->asset.path.key &&
            other->file.size == font->file.size && memcmp(other->file.data, font->file.data, font->file.size) == 0)
            return other;
    }
    return font;
}

/* Gives a new owner to the fonts that share the glyph cache of one that is being destroyed. Its cache starts empty. */
static void hand_over_glyph_cache(const neo__font *leaving) {
    neo__font *new_owner = NULL;
    NEO__EACH_SLOT (index, neo__assets.fonts) {
        neo__font *other = neo__table_at(&neo__assets.fonts, index);
        if (other != leaving && other->glyph_cache_owner == leaving)
            other->glyph_cache_owner = new_owner = new_owner ? new_owner : other;
    }
}

static void set_up(neo__font *font, int size, int ascent, int line_height) {
    font->handle = NEO__ASSET_HANDLE(neo_font, font->asset);
    font->size = size;
    font->ascent = (float)ascent;
    font->line_height = (float)line_height;
    font->glyph_cache_owner = font;
}

static bool load(const char *caller, void *record) {
    neo__font *font = record;
    int size = font->asset.variant;
    neo__bytes file;
    if (!neo__asset_read_file(caller, &font->asset, LARGEST_FONT_FILE, &file))
        return false;
    font->face = neo__typeface_open(caller, neo__asset_file_name(&font->asset), file, size);
    if (!font->face)
        return false;
    font->file = file;
    set_up(font, size, neo__typeface_ascent(font->face), neo__typeface_line_height(font->face));
    font->glyph_cache_owner = find_glyph_cache_owner(font);
    return true;
}

/* Empties a font's caches, and leaves it sharing nothing with other fonts. */
static void retire(void *record) {
    neo__font *font = record;
    neo__hashmap_clear(&font->advances, NULL);
    neo__hashmap_clear(&font->kerning, NULL);
    neo__cached_regions_clear(&font->glyphs);
    neo__free(font->ascii);
    font->ascii = NULL;
    if (!font->face)
        return;
    hand_over_glyph_cache(font);
    font->glyph_cache_owner = font;
    neo__assets.font_revision++;
}

static void unload(void *record) {
    neo__font *font = record;
    if (font->face)
        neo__calls_of(font->face)->close(font->face);
}

static bool replace(const char *caller, void *record, void *fresh_record) {
    (void)caller;
    neo__font *font = record;
    neo__font *fresh = fresh_record;
    retire(font);
    NEO__SWAP(neo__typeface *, font->face, fresh->face);
    NEO__SWAP(neo__bytes, font->file, fresh->file);
    font->ascent = fresh->ascent;
    font->line_height = fresh->line_height;
    return true;
}

static const neo__asset_type font_type = {NEO__ASSET_FONT, &neo__assets.fonts, load, unload, retire, replace};
/* It has no `load`, which would bring the typefaces' code into every game. */
static const neo__asset_type builtin_type = {NEO__ASSET_FONT, &neo__assets.fonts, NULL, unload, retire, NULL};

/* Every scale gets its record now, in the slot of that number. If they were made at first use, which is often in a
 * draw, the handles of later fonts would depend on what had been drawn. */
bool neo__fonts_start(void) {
    for (int scale = 1; scale <= LARGEST_BUILTIN_SCALE; scale++) {
        neo__font *font = neo__asset_create(&builtin_type);
        if (!font)
            return false;
        NEO__ASSERT(font->asset.index == (uint32_t)scale);
        set_up(font, scale, NEO__PIXEL_FONT_ASCENT * scale, NEO__PIXEL_FONT_ROWS * scale);
    }
    return true;
}

neo_font neo__builtin_font(int scale) {
    NEO__ASSERT(scale >= 1 && scale <= LARGEST_BUILTIN_SCALE);
    return NEO__HANDLE(neo_font, neo__assets.fonts, (uint32_t)scale);
}

void neo__fonts_evict(bool everything) {
    NEO__EACH_SLOT (index, neo__assets.fonts) {
        neo__font *font = neo__table_at(&neo__assets.fonts, index);
        (everything ? neo__cached_regions_clear : neo__cached_regions_sweep)(&font->glyphs);
    }
}

void neo__fonts_shutdown(void) {
    neo__asset_destroy_all(&builtin_type);
    neo__missing_glyphs_shutdown();
}

static bool require_size(const char *caller, const char *what, int size, int largest) {
    return neo__require_game(caller) &&
           ((size >= 1 && size <= largest) ||
            neo__fail(caller, NEO_ERROR_ARGUMENT, "the %s %d is not between 1 and %d", what, size, largest));
}

neo_font neo_font_load(const char *path, int size) {
    const neo__font *font = require_size(__func__, "size", size, LARGEST_SIZE)
                                ? neo__asset_load(__func__, &font_type, path, (uint16_t)size)
                                : NULL;
    return font ? font->handle : NEO_NULL(neo_font);
}

static neo_font builtin_handle(const char *caller, int scale) {
    return require_size(caller, "scale", scale, LARGEST_BUILTIN_SCALE) ? neo__builtin_font(scale) : NEO_NULL(neo_font);
}

neo_font neo_font_builtin(int scale) { return builtin_handle(__func__, scale); }

neo_font neo_font_default(void) { return builtin_handle(__func__, 1); }

void neo_font_destroy(neo_font font) {
    neo__font *record = NEO__REQUIRE(neo__assets.fonts, __func__, font);
    if (record && record->face && neo__require_not_logging(__func__))
        neo__asset_destroy(&record->asset);
}

bool neo_font_is_loaded(neo_font font) { return neo__find_font(font) != NULL; }

float neo_font_line_height(neo_font font) {
    const neo__font *record = NEO__REQUIRE(neo__assets.fonts, __func__, font);
    return record ? record->line_height : 0;
}

bool neo_font_set_fallback(neo_font font, neo_font fallback) {
    neo__font *record = NEO__REQUIRE(neo__assets.fonts, __func__, font);
    if (!record || (!neo_font_is_null(fallback) && !NEO__REQUIRE(neo__assets.fonts, __func__, fallback)))
        return false;
    for (const neo__font *next = neo__find_font(fallback); next; next = neo__find_font(next->fallback))
        if (next == record)
            return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the font would fall back on itself");
    record->fallback = fallback;
    neo__assets.font_revision++;
    return true;
}
