/* An atlas region: where some texels are on the GPU, as a texture and UV coordinates. Each texture's record embeds its
 * regions, for speed. They are plain data and are declared outside atlas/, so that the simulation can use those records
 * without including the atlas or gfx. */
#ifndef NEO_ASSETS_ATLAS_REGION_H
#define NEO_ASSETS_ATLAS_REGION_H

#include <neo/vec2.h>

/* The bits of a variant, which says how texels are prepared for upload. An image can be in the atlas in several. */
enum { NEO__SMOOTH = 1, NEO__PREMULTIPLIED = 2, NEO__VARIANTS = 4 };
/* A further bit, for an image whose clear texels have the right colour already, as a glyph's do. */
enum { NEO__ONE_COLOR = NEO__VARIANTS };

typedef struct neo__atlas_region {
    struct neo__gpu_texture *texture; /* NULL while it is not in the atlas */
    uint32_t page;                    /* the index of its atlas page */
    uint32_t span;                    /* its place on a shelf; 0 for an image with a page of its own */
    neo_vec2 uv_origin;               /* the UV of its top-left corner */
    neo_vec2 texel_uv;                /* the size of one texel, in UV */
} neo__atlas_region;

#endif
