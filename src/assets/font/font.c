#include "assets/font/font.h"

#include "assets/font/glyphs.h"
#include "assets/font/pixel_font.h"
#include "platform/fs/vfs.h"

#include <string.h>

enum { LARGEST_SIZE = 1024, LARGEST_BUILTIN_SCALE = 64 };
#define LARGEST_FONT_FILE ((size_t)256 << 20)

static neo__hashmap fonts_by_key;

static uint64_t key_for(const neo__name *path, int size) { return (path ? path->id << 16 : 0) | (uint64_t)size; }

static neo__font *register_font(neo__name *path, int size) {
    uint32_t index = neo__table_add(&neo__assets.fonts);
    if (!index)
        return NULL;
    neo__font *font = neo__table_at(&neo__assets.fonts, index);
    if (!neo__hashmap_put(NEO__ASSET, &fonts_by_key, key_for(path, size), font)) {
        neo__table_remove(&neo__assets.fonts, index);
        return NULL;
    }
    font->handle = NEO__HANDLE(neo_font, neo__assets.fonts, index);
    font->path = neo__name_retain(path);
    font->size = size;
    font->keeper = font;
    return font;
}

/* The file may have been rewritten between two loads. */
static neo__font *find_keeper(neo__font *font) {
    NEO__EACH_SLOT (index, neo__assets.fonts) {
        neo__font *other = neo__table_at(&neo__assets.fonts, index);
        if (other != font && other->keeper == other && other->path == font->path &&
            other->file.size == font->file.size && memcmp(other->file.data, font->file.data, font->file.size) == 0)
            return other;
    }
    return font;
}

static void replace_keeper(const neo__font *leaving) {
    neo__font *heir = NULL;
    NEO__EACH_SLOT (index, neo__assets.fonts) {
        neo__font *other = neo__table_at(&neo__assets.fonts, index);
        if (other != leaving && other->keeper == leaving)
            other->keeper = heir = heir ? heir : other;
    }
}

static void destroy(neo__font *font) {
    replace_keeper(font);
    neo__hashmap_remove(&fonts_by_key, key_for(font->path, font->size));
    neo__name_release(font->path);
    neo__glyphs_forget(font);
    if (font->face)
        neo__typeface_close(font->face);
    neo__table_remove(&neo__assets.fonts, font->handle.index);
    neo__assets.font_revision++;
}

static neo__font *builtin(int scale) {
    neo__font *font = neo__hashmap_get(&fonts_by_key, key_for(NULL, scale));
    if (!font)
        font = register_font(NULL, scale);
    if (font) {
        font->ascent = (float)(NEO__PIXEL_FONT_ASCENT * scale);
        font->line_height = (float)(NEO__PIXEL_FONT_ROWS * scale);
    }
    return font;
}

bool neo__fonts_start(void) { return builtin(1) && builtin(2); }

neo_font neo__builtin_font(int scale) { return builtin(scale)->handle; }

void neo__fonts_evict(bool everything) {
    NEO__EACH_SLOT (index, neo__assets.fonts) {
        neo__font *font = neo__table_at(&neo__assets.fonts, index);
        (everything ? neo__cached_regions_clear : neo__cached_regions_sweep)(&font->glyphs);
    }
}

void neo__fonts_shutdown(void) {
    NEO__EACH_SLOT (index, neo__assets.fonts) {
        destroy(neo__table_at(&neo__assets.fonts, index));
    }
    neo__table_clear(&neo__assets.fonts);
    neo__hashmap_clear(&fonts_by_key, NULL);
    neo__glyphs_shutdown();
    neo__missing_glyphs_shutdown();
}

static neo__font *open_font(const char *caller, neo__name *path, int size) {
    neo__bytes file;
    if (!neo__file_read(caller, path->text, LARGEST_FONT_FILE, &file))
        return NULL;
    neo__typeface *face = neo__typeface_open(caller, path->text, file, size);
    if (!face)
        return NULL;
    neo__font *font = register_font(path, size);
    if (!font) {
        neo__typeface_close(face);
        neo__fail_memory(caller);
        return NULL;
    }
    font->face = face;
    font->file = file;
    font->keeper = find_keeper(font);
    font->ascent = (float)neo__typeface_ascent(face);
    font->line_height = (float)neo__typeface_line_height(face);
    return font;
}

static bool require_size(const char *caller, const char *what, int size, int largest) {
    return neo__require_game(caller) &&
           ((size >= 1 && size <= largest) ||
            neo__fail(caller, NEO_ERROR_ARGUMENT, "the %s %d is not between 1 and %d", what, size, largest));
}

neo_font neo_font_load(const char *path, int size) {
    neo__name *full_path = require_size(__func__, "size", size, LARGEST_SIZE) ? neo__asset_path(__func__, path) : NULL;
    if (!full_path)
        return NEO_NULL(neo_font);
    const neo__font *font = neo__hashmap_get(&fonts_by_key, key_for(full_path, size));
    if (!font)
        font = open_font(__func__, full_path, size);
    neo__name_release(full_path);
    return font ? font->handle : NEO_NULL(neo_font);
}

static neo_font builtin_handle(const char *caller, int scale) {
    if (!require_size(caller, "scale", scale, LARGEST_BUILTIN_SCALE))
        return NEO_NULL(neo_font);
    const neo__font *font = builtin(scale);
    if (!font)
        neo__fail_memory(caller);
    return font ? font->handle : NEO_NULL(neo_font);
}

neo_font neo_font_builtin(int scale) { return builtin_handle(__func__, scale); }

neo_font neo_font_default(void) { return builtin_handle(__func__, 1); }

void neo_font_destroy(neo_font font) {
    neo__font *record = NEO__REQUIRE(neo__assets.fonts, __func__, font);
    if (record && record->face && neo__require_not_logging(__func__))
        destroy(record);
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
