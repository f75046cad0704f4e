/* The draw back end's interface, which is all that the rest of the library knows of the renderer. The back end owns the
 * GPU textures, and is handed batches of quads in drawing order, in output pixels from the current viewport's
 * corner. */
#ifndef NEO_GFX_BACKEND_H
#define NEO_GFX_BACKEND_H

#include "base/math/aabb.h"

#include <neo/sprite.h>

typedef struct neo__gpu_texture neo__gpu_texture;

enum { NEO__BATCH_QUADS = 1024 };

/* A batch of quads, with one texture and one blend mode. Each quad has four vertices of one colour, in the order
 * top-left, top-right, bottom-right, bottom-left of its UV rectangle. A textured quad is a rectangle at any angle. A
 * quad whose UVs are a single point, on a white texel, is a solid: any convex shape, or a triangle if a corner is
 * repeated. */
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

/* Returns the longest side that a texture can have. */
int neo__backend_largest_texture(void);
/* Creates a texture whose texels are undefined. NULL on failure, with the cause in neo__backend_error. */
neo__gpu_texture *neo__gpu_texture_create(int width, int height, bool smooth);
/* Uploads `pixels`, which has `area.w` to a row, to a part of a texture. It may overwrite `pixels` as it converts
 * them. */
bool neo__gpu_texture_write(neo__gpu_texture *texture, neo__pixel_rect area, neo_color *pixels);
void neo__gpu_texture_destroy(neo__gpu_texture *texture);
/* Returns the cause of the latest failure. */
const char *neo__backend_error(void);

/* Fills the whole window with `bars` and then `area` with `color`. */
void neo__backend_clear(neo_color bars, neo__pixel_rect area, neo_color color);
/* Sets the viewport, which the quads that follow are placed in and clipped to. */
void neo__backend_set_area(neo__pixel_rect area);
/* Draws a batch of one or more quads. */
void neo__backend_draw(const neo__quads *quads);
/* Reads back a part of the frame, with an alpha of 255. It only works before the frame is presented. */
bool neo__backend_read(neo__pixel_rect area, neo_color *out);
void neo__backend_present(void);

#endif
