/* The glyph cache: glyphs' images in the atlas, by character and by the size that they are rasterised at. Only drawing
 * uses it. */
#ifndef NEO_ASSETS_FONT_GLYPH_CACHE_H
#define NEO_ASSETS_FONT_GLYPH_CACHE_H

#include "assets/atlas/region_cache.h"
#include "assets/font/font.h"
#include "base/containers/sort.h"

/* Returns the size to rasterise a font at, for text that has `scale` real pixels to each of its own. */
int neo__raster_size(const neo__font *font, float scale);
/* Returns a glyph's region, which is rasterised and added if it is not in the cache. NULL after a warning. */
const neo__cached_region *neo__glyph_region(neo__font *font, uint32_t character, int raster_size);
/* Does the same for a shaped word. */
const neo__cached_region *neo__word_region(neo__font *font, const neo__word *word, int raster_size);

/* Whether a font's ASCII tables have their glyphs at this size. Those that are there may then be used, but must be
 * marked as drawn. */
static inline bool neo__has_ascii_glyphs(const neo__font *font, int raster_size) {
    return font->ascii && font->ascii->raster_size == raster_size &&
           font->ascii->regions_freed == neo__assets.atlas->regions_freed;
}

#endif
