/* Pieces that are put in the atlas for as long as they keep being drawn: glyphs at one size, and single cells of a
 * sheet. Each owner keeps its own map of them. Once many have been added, those not drawn lately are dropped, so a
 * zooming camera or a scrolling source rectangle cannot fill the atlas. */
#ifndef NEO_ASSETS_ATLAS_REGION_CACHE_H
#define NEO_ASSETS_ATLAS_REGION_CACHE_H

#include "assets/atlas/atlas.h"
#include "base/containers/hashmap.h"

typedef struct neo__cached_region {
    neo__atlas_region region; /* without a page for a glyph that has no ink */
    neo__aabb box;            /* the owner's to set */
    bool has_ink, drawn_lately;
} neo__cached_region;

/* NULL also for one that has lost its place and has to be added again. */
static inline neo__cached_region *neo__cached_region_find(const neo__hashmap *patches, uint64_t key) {
    neo__cached_region *patch = neo__hashmap_get(patches, key);
    if (!patch || (!patch->region.texture && patch->has_ink))
        return NULL;
    patch->drawn_lately = true;
    return patch;
}

/* NULL after a warning. */
neo__cached_region *neo__cached_region_add(neo__hashmap *patches, uint64_t key, const neo__image *image,
                                           neo__pixel_rect part, int variant);
void neo__cached_regions_clear(neo__hashmap *patches);
/* True once for each time that every owner should call neo__cached_regions_sweep. */
bool neo__cached_regions_sweep_is_due(void);
void neo__cached_regions_sweep(neo__hashmap *patches);
void neo__cached_regions_shutdown(void);

#endif
