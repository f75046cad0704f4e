/* An atlas region: where an image's texels are on the renderer. Each texture's record embeds its regions, for speed.
 * They are plain data and are declared outside atlas/, so that the simulation can use those records without including
 * the atlas or gfx. */
#ifndef NEO_ASSETS_ATLAS_REGION_H
#define NEO_ASSETS_ATLAS_REGION_H

#include "base/math/image_place.h"

/* Bits that say how an image is put on the renderer. */
enum {
    NEO__STANDS_ALONE = 1,  /* it gets a texture of its own, however small it is */
    NEO__STRAIGHT_ALPHA = 2 /* it is data, and is not premultiplied */
};

typedef struct neo__atlas_region {
    neo__image_place place;           /* with no width while it is not on the renderer */
    uint32_t span;                    /* its place on a shelf of a shared page, or 0 */
    struct neo__gpu_texture *texture; /* its own, or NULL on a shared page */
} neo__atlas_region;

static inline bool neo__is_placed(const neo__atlas_region *region) { return region->place.width > 0; }

#endif
