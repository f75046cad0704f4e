/* Where an image lies on the renderer, and how it is to be drawn. It is plain data, and is declared here so that the
 * simulation can use a texture's record, which embeds one, without including the renderer. */
#ifndef NEO_BASE_MATH_IMAGE_PLACE_H
#define NEO_BASE_MATH_IMAGE_PLACE_H

#include "base/math/aabb.h"

/* The vertex and fragment shaders in gfx/gl/glsl.c have these numbers too. */
enum neo__draw_flag {
    NEO__SMOOTH = 1 << 0,    /* the filter is linear, and not nearest */
    NEO__SNAP = 1 << 1,      /* if it is upright on the target, its edges are rounded to whole pixels */
    NEO__KEEP_SIZE = 1 << 2, /* before that, it is moved onto a pixel as a whole */
    NEO__ADD = 1 << 3,       /* it is added to what is behind it */
    NEO__SOLID = 1 << 4,     /* it has no texture, and so fits in any batch */
    NEO__POLYGON = 1 << 5,   /* a convex solid, whose `edges` and `source` hold its four corners in turn */
    NEO__TRANSPOSE = 1 << 6, /* the frame's x and y are swapped */
    NEO__REPEAT_X = 1 << 7,  /* this and the next two need a texture outside the atlas */
    NEO__REPEAT_Y = 1 << 8,
    NEO__MIPMAP = 1 << 9,
    NEO__SILHOUETTE = 1 << 10 /* under a shader: only the result's alpha is kept, and is filled with the tint */
};

typedef struct neo__image_place {
    uint16_t x, y, width, height; /* in texels of its atlas page, or of its own texture */
    uint16_t page;
    uint16_t flags; /* of neo__draw_flag */
} neo__image_place;

/* Rounds a coordinate to the nearest whole pixel, by adding and subtracting 1.5 * 2^23. The tie is put just past the
 * half, where camera positions do not tend to land, so that two edges which differ by a rounding error go the same way.
 */
#define NEO__SNAP_BIAS 0.0103f
#define NEO__ROUNDER 12582912.0f
static inline float neo__snap(float pixel) {
    float shifted = (pixel - NEO__SNAP_BIAS) + NEO__ROUNDER;
    return shifted - NEO__ROUNDER;
}

#endif
