/* The glyph cache: rasterising a glyph or a word, and putting it in the atlas. */
#include "assets/font/glyph_cache.h"

#include "assets/font/glyphs.h"
#include "platform/window.h"

enum { ALWAYS_EXACT_SIZE = 48, LARGEST_RASTER_SIZE = 1024 };

int neo__raster_size(const neo__font *font, float scale) {
    if (font->face->bitmap_size)
        return font->face->bitmap_size;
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

static neo__cached_region *add_region(neo__face *face, uint64_t key, bool is_rendered, neo__glyph_image *glyph) {
    if (!is_rendered) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; a glyph is skipped");
        return NULL;
    }
    neo__cached_region *cached = neo__cached_region_add(&face->glyphs, key, &glyph->image, 0);
    if (cached) {
        cached->box = neo__aabb_of(neo_rect_make((float)glyph->left, (float)glyph->top, (float)glyph->image.width,
                                                 (float)glyph->image.height));
        cached->is_color = glyph->is_color;
    }
    neo__image_free(&glyph->image);
    return cached;
}

const neo__cached_region *neo__word_region(neo__font *font, const neo__word *word, int raster_size) {
    const uint64_t key = neo__hash_mix(neo__word_hash(word), (uint64_t)raster_size) | UINT64_C(1) << 63;
    const neo__cached_region *cached = neo__cached_region_find(&font->face->glyphs, key);
    neo__glyph_image image;
    return cached ? cached
                  : add_region(font->face, key, font->face->calls->render_word(font->face, word, raster_size, &image),
                               &image);
}

const neo__cached_region *neo__glyph_region(neo__font *font, uint32_t character, int raster_size) {
    const uint64_t key = neo__pack_u64((uint32_t)raster_size, character);
    neo__cached_region *cached = neo__cached_region_find(&font->face->glyphs, key);
    neo__glyph_image image;
    if (!cached)
        cached =
            add_region(font->face, key, font->face->calls->render(font->face, character, raster_size, &image), &image);
    neo__ascii_tables *tables = font->ascii;
    if (!cached || cached->region.texture || cached->is_color || !tables || !neo__is_printable(character))
        return cached;
    if (!neo__has_ascii_glyphs(font, raster_size)) {
        memset(tables->glyphs, 0, sizeof tables->glyphs);
        tables->raster_size = raster_size;
        tables->regions_freed = neo__assets.atlas->regions_freed;
    }
    tables->glyphs[character - NEO__FIRST_PRINTABLE] = cached;
    return cached;
}
