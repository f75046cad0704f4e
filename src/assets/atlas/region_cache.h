/* Pieces that are put in the atlas for as long as they keep being drawn: glyphs at one size, and single cells of a
 * sheet. Each owner keeps its own map of them. Once many have been added, those not drawn lately are dropped, so a
 * zooming camera or a scrolling source rectangle cannot fill the atlas. */
#ifndef NEO_ASSETS_ATLAS_REGION_CACHE_H
#define NEO_ASSETS_ATLAS_REGION_CACHE_H

#include "assets/atlas/atlas.h"
#include "base/containers/hashmap.h"

typedef struct neo__patch {
    neo__slot slot; /* without a page for a glyph that has no ink */
    neo__box box;   /* the owner's to set */
    bool has_ink, drawn_lately;
} neo__patch;

/* NULL also for one that has lost its place and has to be added again. */
static inline neo__patch *neo__patch_find(const neo__map *patches, uint64_t key) {
    neo__patch *patch = neo__map_get(patches, key);
    if (!patch || (!patch->slot.page && patch->has_ink))
        return NULL;
    patch->drawn_lately = true;
    return patch;
}

/* NULL after a warning. */
neo__patch *neo__patch_add(neo__map *patches, uint64_t key, const neo__image *image, neo__pixel_rect part, int variant);
void neo__patches_clear(neo__map *patches);
/* True once for each time that every owner should call neo__patches_sweep. */
bool neo__patches_sweep_is_due(void);
void neo__patches_sweep(neo__map *patches);
void neo__patches_shutdown(void);

#endif
