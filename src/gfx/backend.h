/* The draw back end: all that the rest of the library knows of the renderer. It is handed quads in drawing order, in
 * real pixels from the corner of the current area, and it holds the pages that their texels come from. */
#ifndef NEO_GFX_BACKEND_H
#define NEO_GFX_BACKEND_H

#include "base/math/aabb.h"

#include <neo/sprite.h>

typedef struct neo__gpu_texture neo__gpu_texture;

enum { NEO__BATCH_QUADS = 1024 };

/* Four corners a quad, in the order top-left, top-right, bottom-right, bottom-left of its texels, and one colour in
 * all four. A textured quad is a rectangle at any angle. One whose texture coordinates are a single point, on a white
 * texel, is a solid: any convex shape, or a triangle by repeating a corner. */
typedef struct neo__quads {
    neo__gpu_texture *texture;
    neo_blend blend; /* multiply expects premultiplied texels and colours, and the others straight alpha */
    int count;
    neo_vec2 corners[NEO__BATCH_QUADS * 4];
    neo_vec2 uv[NEO__BATCH_QUADS * 4]; /* from 0 to 1 */
    union {
        neo_color color;
        uint32_t packed;
    } colors[NEO__BATCH_QUADS * 4];
} neo__quads;

/* The longest side that a page can have. */
int neo__backend_largest_texture(void);
/* Its texels are undefined. NULL on failure, with the cause in neo__backend_error. */
neo__gpu_texture *neo__gpu_texture_create(int width, int height, bool smooth);
/* Overwrites `pixels`, which has `area.w` to a row. */
bool neo__gpu_texture_write(neo__gpu_texture *texture, neo__pixel_rect area, neo_color *pixels);
void neo__gpu_texture_destroy(neo__gpu_texture *texture);
const char *neo__backend_error(void);

/* Fills the whole window with `bars` and then `area` with `color`. */
void neo__backend_clear(neo_color bars, neo__pixel_rect area, neo_color color);
/* Where the quads that follow are drawn, and what they are cut to. */
void neo__backend_set_area(neo__pixel_rect area);
void neo__backend_draw(const neo__quads *quads);
/* Before presenting. The alpha is 255. */
bool neo__backend_read(neo__pixel_rect area, neo_color *out);
void neo__backend_present(void);

#endif
