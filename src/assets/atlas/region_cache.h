/* Cached regions: atlas regions that stay only for as long as they keep being drawn, such as glyphs at one size and
 * textures under a palette swap. Each font or texture keeps a hash table of its own. Once many have been added, a
 * sweep evicts those that were not drawn since the last one, so a zooming camera cannot fill the atlas. */
#ifndef NEO_ASSETS_ATLAS_REGION_CACHE_H
#define NEO_ASSETS_ATLAS_REGION_CACHE_H

#include "assets/atlas/atlas.h"
#include "base/containers/hashmap.h"

typedef struct neo__cached_region {
    neo__atlas_region region; /* not placed for a glyph that has no ink */
    neo__aabb box;            /* a glyph's bounds in texels, from the pen on the baseline */
    bool drawn_lately;
    bool is_color; /* a glyph has colours of its own */
} neo__cached_region;

/* Finds a cached region, and marks it as drawn. */
static inline neo__cached_region *neo__cached_region_find(const neo__hashmap *cache, uint64_t key) {
    neo__cached_region *cached = neo__hashmap_get(cache, key);
    if (cached)
        cached->drawn_lately = true;
    return cached;
}

/* Places an image in the atlas, under a new key. An empty image is remembered as no ink. NULL after a warning. */
neo__cached_region *neo__cached_region_add(neo__hashmap *cache, uint64_t key, const neo__image *image,
                                           unsigned options);
/* Releases all of a cache's regions, and frees it. */
void neo__cached_regions_clear(neo__hashmap *cache);
/* Returns true, once, when enough has been added that every cache should be swept. */
bool neo__cached_regions_sweep_is_due(void);
/* Evicts the regions that have not been drawn since the last sweep. */
void neo__cached_regions_sweep(neo__hashmap *cache);

#endif
