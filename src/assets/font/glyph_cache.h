/* The glyph cache: glyphs' images in the atlas, by character and by the size that they are rasterised at. Only drawing
 * uses it. */
#ifndef NEO_ASSETS_FONT_GLYPH_CACHE_H
#define NEO_ASSETS_FONT_GLYPH_CACHE_H

#include "assets/atlas/region_cache.h"
#include "assets/font/font.h"
#include "base/containers/sort.h"

/* Returns the size to rasterise a font at, for text that has `scale` real pixels to each of its own. */
int neo__raster_size(const neo__font *font, float scale);
/* Rasterises a glyph, and adds it to the cache. NULL after a warning. */
const neo__cached_region *neo__add_glyph(neo__font *font, uint32_t character, int raster_size);

/* Returns a glyph's region, or NULL if it is not in the cache. */
static inline const neo__cached_region *neo__find_glyph(neo__glyph_ref glyph, int raster_size) {
    return neo__cached_region_find(&glyph.font->glyph_cache_owner->glyphs,
                                   neo__pack_u64((uint32_t)raster_size, glyph.character));
}

#endif
