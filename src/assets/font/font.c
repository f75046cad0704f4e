/* Fonts: loading and destroying them, the built-in one, their other sizes, and fallback chains. */
#include "assets/font/font.h"

#include "assets/atlas/region_cache.h"
#include "assets/font/glyphs.h"

#include <string.h>

enum { LARGEST_BUILTIN_SCALE = 64, FIRST_GRID_VARIANT = 0x8000 };
#define LARGEST_FONT_FILE ((size_t)256 << 20)

static void forget_metrics(neo__font *font) {
    neo__hashmap_clear(&font->advances, NULL);
    neo__hashmap_clear(&font->kerning, NULL);
    neo__free(font->ascii);
    font->ascii = NULL;
}

static void close_size(neo__font *font) {
    forget_metrics(font);
    if (font->face->calls->close_size)
        font->face->calls->close_size(font);
}

static void free_size(void *font) {
    close_size(font);
    neo__free(font);
}

static void unload(void *record) {
    neo__font *font = record;
    neo__face *face = font->face;
    if (!face)
        return;
    close_size(font);
    if (--face->users > 0)
        return;
    neo__hashmap_clear(&face->sizes, free_size);
    neo__hashmap_clear(&face->words, neo__free);
    neo__cached_regions_clear(&face->glyphs);
    if (face->calls->close)
        face->calls->close(face);
    neo__name_release(face->path);
    neo__bytes_free(&face->file);
    neo__free(face);
}

/* Its glyphs leave the atlas now, since a snapshot may keep the font for longer than the renderer lasts. */
static void retire(void *record) {
    neo__font *font = record;
    if (font->face)
        neo__cached_regions_clear(&font->face->glyphs);
    neo__assets.font_revision++;
}

static bool take_face(const char *caller, neo__font *font, neo__face *face, int size) {
    if (!face)
        return false;
    if (face->users++ == 0 && font->asset.path.full)
        face->path = neo__name_retain(font->asset.path.full);
    font->handle = NEO__ASSET_HANDLE(neo_font, font->asset);
    font->face = face;
    font->size = size > 0 ? size : face->bitmap_size;
    return face->calls->open_size(font) || neo__fail_memory(caller);
}

/* Returns the face that another size has made from the same file. The bytes are compared, because the file may have
 * been rewritten between two loads. */
static neo__face *find_face(const neo__font *font, neo__bytes file) {
    NEO__EACH_SLOT (index, neo__assets.fonts) {
        const neo__font *other = neo__table_at(&neo__assets.fonts, index);
        if (other->face && other->asset.path.key == font->asset.path.key && other->face->file.size == file.size &&
            memcmp(other->face->file.data, file.data, file.size) == 0)
            return other->face;
    }
    return NULL;
}

static bool load(const char *caller, void *record) {
    neo__font *font = record;
    const char *path = neo__asset_file_name(&font->asset);
    neo__bytes file;
    if (!neo__asset_read_file(caller, &font->asset, LARGEST_FONT_FILE, &file))
        return false;
    neo__face *face = NULL;
    if (neo__is_bmfont(file))
        face = neo__bmfont_open(caller, path, file);
    else if (font->asset.variant == 0)
        (void)neo__fail(caller, NEO_ERROR_ARGUMENT,
                        "the size 0 is not between 1 and %d, and \"%s\" is not a BMFont file", NEO__LARGEST_FONT_SIZE,
                        path);
    else if (!(face = find_face(font, file)))
        face = neo__typeface_open(caller, path, file);
    if (!face || face->file.data != file.data)
        neo__bytes_free(&file);
    return take_face(caller, font, face, font->asset.variant);
}

/* The first load has the game's desc, and a reload has the copy in the face that it is to replace. */
static bool load_grid(const char *caller, void *record) {
    neo__font *font = record;
    const neo__font *earlier = neo__asset_find(font->asset.type, &font->asset.path, font->asset.variant);
    const neo_font_grid_desc *desc = earlier ? neo__grid_of(earlier->face) : neo__assets.grid_being_loaded;
    neo__face *face = neo__grid_face_open(caller, neo__asset_file_name(&font->asset), desc);
    return take_face(caller, font, face, face ? face->bitmap_size * (desc->scale > 0 ? desc->scale : 1) : 0);
}

static bool replace(const char *caller, void *record, void *fresh_record) {
    (void)caller;
    neo__font *font = record;
    neo__font *fresh = fresh_record;
    fresh->face->fallback = font->face->fallback;
    fresh->face->fallback_for_size = font->face->fallback_for_size;
    forget_metrics(font);
    NEO__SWAP(neo__face *, font->face, fresh->face);
    NEO__SWAP(void *, font->opened, fresh->opened);
    font->size = fresh->size;
    font->ascent = fresh->ascent;
    font->line_height = fresh->line_height;
    return true;
}

static const neo__asset_type font_type = {NEO__ASSET_FONT, &neo__assets.fonts, load, unload, retire, replace};
static const neo__asset_type grid_type = {NEO__ASSET_FONT, &neo__assets.fonts, load_grid, unload, retire, replace};
/* It has no `load`, which would bring the typefaces' code into every game. */
static const neo__asset_type builtin_type = {NEO__ASSET_FONT, &neo__assets.fonts, NULL, unload, retire, NULL};

/* Every scale gets its record now, in the slot of that number. If they were made at first use, which is often in a
 * draw, the handles of later fonts would depend on what had been drawn. */
bool neo__fonts_start(void) {
    for (int scale = 1; scale <= LARGEST_BUILTIN_SCALE; scale++) {
        neo__font *font = neo__asset_create(&builtin_type);
        if (font && scale == 1)
            neo__assets.builtin_face = neo__alloc_zeroed(NEO__ASSET, sizeof(neo__face));
        if (!font || !neo__assets.builtin_face)
            return false;
        NEO__ASSERT(font->asset.index == (uint32_t)scale);
        neo__assets.builtin_face->calls = &neo__pixel_face_calls;
        neo__assets.builtin_face->bitmap_size = 1;
        take_face("neo_game_init", font, neo__assets.builtin_face, scale);
    }
    return true;
}

neo_font neo__builtin_font(int scale) {
    NEO__ASSERT(scale >= 1 && scale <= LARGEST_BUILTIN_SCALE);
    return NEO__HANDLE(neo_font, neo__assets.fonts, (uint32_t)scale);
}

neo__font *neo__font_scaled(neo__font *font, float factor) {
    neo__face *face = font->face;
    float largest = neo__is_builtin_font(font) ? LARGEST_BUILTIN_SCALE : NEO__LARGEST_FONT_SIZE;
    int size = (int)neo_clamp((float)font->size * factor + 0.5f, 1, largest);
    if (size == font->size || neo__is_builtin_font(font))
        return size == font->size ? font : neo__find_font(neo__builtin_font(size));
    neo__font *scaled = neo__hashmap_get(&face->sizes, (uint64_t)size);
    if (scaled || !(scaled = neo__alloc_zeroed(NEO__ASSET, sizeof *scaled)))
        return scaled ? scaled : font;
    scaled->face = face;
    scaled->size = size;
    if (face->calls->open_size(scaled) && neo__hashmap_put(NEO__ASSET, &face->sizes, (uint64_t)size, scaled))
        return scaled;
    free_size(scaled);
    return font;
}

neo__font *neo__next_fallback(neo__font *font) {
    neo__font *next = neo__find_font(font->has_own_fallback ? font->fallback : font->face->fallback);
    if (!next || font->has_own_fallback)
        return next;
    return next->face == font->face ? NULL
                                    : neo__font_scaled(next, (float)font->size / (float)font->face->fallback_for_size);
}

void neo__fonts_evict(bool everything) {
    const uint32_t sweep = ++neo__assets.glyph_sweeps;
    NEO__EACH_SLOT (index, neo__assets.fonts) {
        neo__face *face = ((neo__font *)neo__table_at(&neo__assets.fonts, index))->face;
        if (face->sweep != sweep)
            (everything ? neo__cached_regions_clear : neo__cached_regions_sweep)(&face->glyphs);
        face->sweep = sweep;
    }
}

void neo__fonts_shutdown(void) {
    neo__asset_destroy_all(&builtin_type);
    neo__assets.builtin_face = NULL;
    neo__missing_glyphs_shutdown();
}

static bool require_size(const char *caller, const char *what, int size, int least, int largest) {
    return neo__require_game(caller) &&
           ((size >= least && size <= largest) ||
            neo__fail(caller, NEO_ERROR_ARGUMENT, "the %s %d is not between 1 and %d", what, size, largest));
}

neo_font neo_font_load(const char *path, int size) {
    const neo__font *font = require_size(__func__, "size", size, 0, NEO__LARGEST_FONT_SIZE)
                                ? neo__asset_load(__func__, &font_type, path, (uint16_t)size)
                                : NULL;
    return font ? font->handle : NEO_NULL(neo_font);
}

static bool is_same_grid(const neo_font_grid_desc *a, const neo_font_grid_desc *b) {
    return memcmp(&a->cell_width, &b->cell_width,
                  offsetof(neo_font_grid_desc, is_proportional) - offsetof(neo_font_grid_desc, cell_width)) == 0 &&
           a->is_proportional == b->is_proportional &&
           strcmp(a->characters ? a->characters : "", b->characters ? b->characters : "") == 0;
}

/* Each way of cutting an image is a variant, numbered in the order that they are loaded. */
neo_font neo_font_load_grid(const char *path, const neo_font_grid_desc *desc) {
    if (!neo__require_pointer(__func__, desc, "desc") ||
        !require_size(__func__, "cell width", desc->cell_width, 1, NEO__LARGEST_FONT_SIZE) ||
        !require_size(__func__, "cell height", desc->cell_height, 1, NEO__LARGEST_FONT_SIZE) ||
        !require_size(__func__, "scale", desc->scale, 0, NEO__LARGEST_FONT_SIZE / desc->cell_height) ||
        !require_size(__func__, "baseline", desc->baseline, 0, desc->cell_height) ||
        !require_size(__func__, "spacing", desc->spacing, 0, NEO__LARGEST_FONT_SIZE) ||
        !require_size(__func__, "margin", desc->margin, 0, NEO__LARGEST_FONT_SIZE))
        return NEO_NULL(neo_font);
    const neo__font *font = NULL;
    for (uint16_t variant = FIRST_GRID_VARIANT; !font || !is_same_grid(neo__grid_of(font->face), desc); variant++) {
        neo__assets.grid_being_loaded = desc;
        if (!(font = neo__asset_load(__func__, &grid_type, path, variant)))
            return NEO_NULL(neo_font);
    }
    return font->handle;
}

neo_font neo__font_named(const char *path, uint32_t variant) {
    neo__vfs_path resolved;
    if (variant < FIRST_GRID_VARIANT || variant > UINT16_MAX)
        return neo_font_load(path, (int)(variant & INT32_MAX));
    if (!neo__vfs_resolve("neo_save_restore_world", path, &resolved))
        return NEO_NULL(neo_font);
    const neo__font *font = neo__asset_find(&font_type, &resolved, (uint16_t)variant);
    neo__vfs_path_release(&resolved);
    if (!font)
        (void)neo__fail("neo_save_restore_world", NEO_ERROR_STATE, "load \"%s\" with neo_font_load_grid first", path);
    return font ? font->handle : NEO_NULL(neo_font);
}

static neo_font builtin_handle(const char *caller, int scale) {
    return require_size(caller, "scale", scale, 1, LARGEST_BUILTIN_SCALE) ? neo__builtin_font(scale)
                                                                          : NEO_NULL(neo_font);
}

neo_font neo_font_builtin(int scale) { return builtin_handle(__func__, scale); }

neo_font neo_font_default(void) { return builtin_handle(__func__, 1); }

void neo_font_destroy(neo_font font) {
    neo__font *record = NEO__REQUIRE(neo__assets.fonts, __func__, font);
    if (record && !neo__is_builtin_font(record) && neo__require_not_logging(__func__))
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
    if (!neo_font_is_null(fallback) || record->face->fallback_for_size == record->size) {
        record->face->fallback = fallback;
        record->face->fallback_for_size = record->size;
    }
    record->fallback = fallback;
    record->has_own_fallback = true;
    neo__assets.font_revision++;
    return true;
}
