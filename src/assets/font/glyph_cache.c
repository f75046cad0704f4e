/* The glyph cache: rasterising a glyph, from an outline or from the pixel font, and putting it in the atlas. */
#include "assets/font/glyph_cache.h"

#include "assets/font/glyphs.h"
#include "assets/font/pixel_font.h"
#include "platform/window.h"

enum { ALWAYS_EXACT_SIZE = 48, LARGEST_RASTER_SIZE = 1024 };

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

static neo__cached_region *add_region(neo__font *font, uint64_t key, const neo__glyph_image *glyph) {
    int width = glyph->image.width;
    int height = glyph->image.height;
    neo__cached_region *cached = neo__cached_region_add(&font->glyph_cache_owner->glyphs, key, &glyph->image, 0);
    if (cached)
        cached->box = neo__aabb_of(neo_rect_make((float)glyph->left, (float)glyph->top, (float)width, (float)height));
    return cached;
}

static neo__cached_region *add_pixel_glyph(neo__font *font, uint32_t character, uint64_t key) {
    neo__pixel_glyph bitmap = {0};
    neo__pixel_font_glyph(character, &bitmap);
    neo_color pixels[8 * NEO__PIXEL_FONT_ROWS];
    NEO__ASSERT(bitmap.width <= 8);
    bool has_ink = false;
    for (int i = 0; i < bitmap.width * NEO__PIXEL_FONT_ROWS; i++) {
        bool is_set = bitmap.rows[i / bitmap.width] >> (i % bitmap.width) & 1;
        pixels[i] = neo_rgba(255, 255, 255, is_set ? 255 : 0);
        has_ink |= is_set;
    }
    neo__glyph_image glyph = {{has_ink ? bitmap.width : 0, NEO__PIXEL_FONT_ROWS, pixels}, 0, -NEO__PIXEL_FONT_ASCENT};
    return add_region(font, key, &glyph);
}

static neo__cached_region *add_glyph(neo__font *font, uint32_t character, int raster_size, uint64_t key) {
    if (!font->face)
        return add_pixel_glyph(font, character, key);
    neo__glyph_image glyph;
    if (!neo__calls_of(font->face)->render(font->face, character, raster_size, &glyph)) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; a glyph is skipped");
        return NULL;
    }
    neo__cached_region *cached = add_region(font, key, &glyph);
    neo__image_free(&glyph.image);
    return cached;
}

const neo__cached_region *neo__glyph_region(neo__glyph_ref glyph, int raster_size) {
    const uint64_t key = neo__pack_u64((uint32_t)raster_size, glyph.character);
    neo__cached_region *cached = neo__cached_region_find(&glyph.font->glyph_cache_owner->glyphs, key);
    cached = cached ? cached : add_glyph(glyph.font, glyph.character, raster_size, key);
    neo__ascii_tables *tables = glyph.font->ascii;
    if (!cached || cached->region.texture || !tables || !neo__is_printable(glyph.character))
        return cached;
    if (!neo__has_ascii_glyphs(glyph.font, raster_size)) {
        memset(tables->glyphs, 0, sizeof tables->glyphs);
        tables->raster_size = raster_size;
        tables->regions_freed = neo__assets.atlas->regions_freed;
    }
    tables->glyphs[glyph.character - NEO__FIRST_PRINTABLE] = cached;
    return cached;
}
