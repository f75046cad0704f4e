#include "assets/font/glyphs.h"

#include "assets/font/pixel_font.h"
#include "base/error.h"
#include "base/memory/pool.h"
#include "base/text/utf8.h"
#include "platform/window.h"

#include <inttypes.h>

enum { ALWAYS_EXACT_SIZE = 48, LARGEST_RASTER_SIZE = 1024, MOST_KERNED_PAIRS = 1 << 18 };
#define MISSING (-1.0f)

static neo__pool numbers = {.heap = NEO__ASSET, .block_size = sizeof(void *)};

static void free_number(void *number) { neo__pool_give_back(&numbers, number); }

/* Without memory it is simply worked out again next time. */
static float remember(neo__hashmap *cache, uint64_t key, float value) {
    float *number = neo__pool_take(&numbers);
    if (number && neo__hashmap_put(NEO__ASSET, cache, key, number))
        *number = value;
    else if (number)
        neo__pool_give_back(&numbers, number);
    return value;
}

static float measure_advance(const neo__font *font, uint32_t character) {
    if (font->face) {
        bool present = character == NEO__REPLACEMENT_CHARACTER || neo__typeface_has(font->face, character);
        return present ? neo_max(neo__typeface_advance(font->face, character), 0) : MISSING;
    }
    neo__pixel_glyph glyph;
    return neo__pixel_font_glyph(character, &glyph) ? (float)((glyph.width + 1) * font->size) : MISSING;
}

static float advance_in(neo__font *font, uint32_t character) {
    const float *known = neo__hashmap_get(&font->advances, character);
    return known ? *known : remember(&font->advances, character, measure_advance(font, character));
}

neo__glyph_ref neo__glyph_ref_for(neo__font *font, uint32_t character) {
    /* Every font counts as having U+FFFD, so it is not sought further down the chain. */
    neo__font *source = font;
    do {
        float advance = advance_in(source, character);
        if (advance != MISSING)
            return (neo__glyph_ref){source, character, advance};
        source = neo__find_font(source->fallback);
    } while (source);
    return (neo__glyph_ref){font, NEO__REPLACEMENT_CHARACTER, advance_in(font, NEO__REPLACEMENT_CHARACTER)};
}

float neo__measure_kerning(neo__font *font, uint32_t left, uint32_t right) {
    /* Thousands of characters make millions of pairs. */
    if (font->kerning.count == MOST_KERNED_PAIRS)
        neo__hashmap_clear(&font->kerning, free_number);
    return remember(&font->kerning, neo__pack_u64(left, right), neo__typeface_kerning(font->face, left, right));
}

int neo__raster_size(const neo__font *font, float scale) {
    if (!font->face)
        return 1;
    int size = (int)(neo_clamp((float)font->size * scale, 1, LARGEST_RASTER_SIZE) + 0.5f);
    float zoom = scale / neo__platform.viewport.scale;
    if (size <= ALWAYS_EXACT_SIZE || zoom == floorf(zoom))
        return size;
    /* Large text under a changing zoom would be rasterised anew every frame, so it gets eight sizes an octave. */
    int step = 1;
    while (step * 16 <= size)
        step *= 2;
    return (size + step - 1) / step * step;
}

static const neo__cached_region *add_patch(neo__font *font, uint64_t key, const neo__glyph_image *glyph, int variant) {
    int width = glyph->image.width;
    int height = glyph->image.height;
    neo__cached_region *patch = neo__cached_region_add(&font->keeper->glyphs, key, &glyph->image,
                                                       (neo__pixel_rect){0, 0, width, height}, variant);
    if (patch)
        patch->box = neo__aabb_of(neo_rect_make((float)glyph->left, (float)glyph->top, (float)width, (float)height));
    return patch;
}

static const neo__cached_region *add_pixel_glyph(neo__glyph_ref letter, uint64_t key) {
    neo__pixel_glyph shape = {0};
    neo__pixel_font_glyph(letter.character, &shape);
    neo_color pixels[8 * NEO__PIXEL_FONT_ROWS];
    bool has_ink = false;
    for (int i = 0; i < shape.width * NEO__PIXEL_FONT_ROWS; i++) {
        bool is_set = shape.rows[i / shape.width] >> (i % shape.width) & 1;
        pixels[i] = neo_rgba(255, 255, 255, is_set ? 255 : 0);
        has_ink |= is_set;
    }
    neo__glyph_image glyph = {{has_ink ? shape.width : 0, NEO__PIXEL_FONT_ROWS, pixels}, 0, -NEO__PIXEL_FONT_ASCENT};
    return add_patch(letter.font, key, &glyph, 0);
}

static const neo__cached_region *add_outline_glyph(neo__glyph_ref letter, uint64_t key, int raster_size) {
    neo__glyph_image glyph;
    if (!neo__typeface_render(letter.font->face, letter.character, raster_size, &glyph)) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; a glyph is skipped");
        return NULL;
    }
    const neo__cached_region *patch = add_patch(letter.font, key, &glyph, NEO__SMOOTH | NEO__ONE_COLOR);
    neo__image_free(&glyph.image);
    return patch;
}

const neo__cached_region *neo__add_glyph(neo__font *font, uint32_t character, int raster_size) {
    neo__glyph_ref letter = {.font = font, .character = character};
    uint64_t key = neo__pack_u64((uint32_t)raster_size, character);
    return letter.font->face ? add_outline_glyph(letter, key, raster_size) : add_pixel_glyph(letter, key);
}

void neo__glyphs_forget(neo__font *font) {
    neo__hashmap_clear(&font->advances, free_number);
    neo__hashmap_clear(&font->kerning, free_number);
    neo__cached_regions_clear(&font->glyphs);
}

void neo__glyphs_shutdown(void) { neo__pool_clear(&numbers); }

typedef struct missing_glyph {
    const neo__name *path; /* NULL for the built-in font */
    uint32_t character;
} missing_glyph;

static struct {
    neo__hashmap known; /* a set, by the font's file and the character */
    NEO__ARRAY(NEO__ASSET, missing_glyph) waiting;
    bool is_collecting;
} missing;

void neo__missing_glyph_note(const neo__font *font, uint32_t character) {
    enum { CHARACTER_BITS = 21 };
    const neo__name *path = font->asset.path.full;
    uint64_t key = (path ? path->id << CHARACTER_BITS : 0) | character;
    if (!(missing.is_collecting || neo__status.drawing) || neo__status.logging || neo__hashmap_get(&missing.known, key))
        return;
    /* Without memory it is noted the next time that it is met. */
    if (NEO__RESERVE_MORE(missing.waiting, 1) && neo__hashmap_put(NEO__ASSET, &missing.known, key, &missing))
        missing.waiting.items[missing.waiting.count++] = (missing_glyph){path, character};
    if (!missing.is_collecting)
        neo__missing_glyphs_report("neo_game_draw");
}

void neo__missing_glyphs_collect(void) { missing.is_collecting = true; }

/* Not through neo__warn: no call has failed, and that takes lines which differ only in digits for repeats. */
void neo__missing_glyphs_report(const char *caller) {
    missing.is_collecting = false;
    uint32_t count = missing.waiting.count;
    missing.waiting.count = 0; /* on_log may measure text too */
    for (uint32_t i = 0; i < count; i++) {
        missing_glyph glyph = missing.waiting.items[i];
        const char *quote = glyph.path ? "\"" : "";
        neo_log(NEO_LOG_WARNING,
                "%s: %s%s%s has no glyph for U+%04" PRIX32 ", nor has any fallback; see neo_font_set_fallback", caller,
                quote, glyph.path ? glyph.path->text : "the built-in font", quote, glyph.character);
    }
}

void neo__missing_glyphs_shutdown(void) {
    neo__hashmap_clear(&missing.known, NULL);
    NEO__ARRAY_FREE(missing.waiting);
}
