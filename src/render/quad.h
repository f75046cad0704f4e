/* Making instances: any part of a texture, at any pose, with any filter, blend mode and material; and solids. A texture
 * is put on the renderer when a quad of it is first in view. */
#ifndef NEO_RENDER_QUAD_H
#define NEO_RENDER_QUAD_H

#include "assets/image/texture_regions.h"
#include "content/sprite.h"
#include "render/projection.h"

#include <neo/sprite.h>

/* How a quad is textured, tinted, filtered and blended. The rest comes from neo__render.paint. */
typedef struct neo__draw_state {
    neo__texture *texture;
    neo_color color;
    neo_filter filter;
    neo_blend blend; /* a value that is no blend mode counts as alpha */
} neo__draw_state;

/* A quad with all that is needed to batch it. */
typedef struct neo__quad {
    neo__instance instance;
    neo__batch_key key;
} neo__quad;

/* Returns the batch key for the atlas under a blend mode, with the current paint, and adds the flags that go with it.
 */
neo__batch_key neo__batch_key_for(neo_blend blend, neo__image_place *image);
/* Sets a quad's key, image, colour and value. `extra_flags` may ask for repeats and mipmaps that the texture does not
 * have itself. False if it cannot be drawn. It may flush the draw list. */
bool neo__quad_bind(neo__quad *quad, const neo__draw_state *draw_state, unsigned extra_flags);

/* Sets an instance's edges, origin and angle, to fill a local AABB at a pose. */
static inline void neo__instance_place(neo__instance *instance, const neo__pose *pose, neo__aabb local) {
    instance->edges = (neo__aabb){local.left * pose->scale.x, local.top * pose->scale.y, local.right * pose->scale.x,
                                  local.bottom * pose->scale.y};
    instance->origin = pose->origin;
    instance->angle = neo__angle_of(pose);
}

/* Sets a bound quad's source, which is read as a sprite's is. What lies outside a texture that does not repeat is cut
 * from it, and from the AABB that it fills. False if nothing is left. */
bool neo__quad_set_source(neo__quad *quad, const neo__texture *texture, neo_rect source, neo__aabb *local);
/* Makes the quad that shows a source rectangle in a local AABB at a pose. False if it is culled, or cannot be drawn. */
bool neo__quad_for(neo__quad *quad, const neo__draw_state *draw_state, neo_rect source, const neo__pose *pose,
                   neo__aabb local);
/* Does the same for a sprite's source and trim, in a texture of that layout. `frame` is the AABB of the whole frame. */
bool neo__sprite_quad_for(neo__quad *quad, const neo__draw_state *draw_state, const neo_sprite *sprite,
                          const neo__pose *pose, neo__aabb frame);
/* Opens the batch for a quad, or joins the open one. A solid can join whatever texture is bound. */
void neo__quad_batch(const neo__quad *quad);

static inline void neo__quad_push(const neo__quad *quad) {
    neo__quad_batch(quad);
    neo__gfx_push(&quad->instance);
}

/* Draws what neo__quad_for makes. */
void neo__draw_quad(const neo__draw_state *draw_state, neo_rect source, const neo__pose *pose, neo__aabb local);
/* Draws an AABB of the world in one colour, with its edges on whole pixels. */
void neo__draw_solid_aabb(neo__aabb box, neo_color color);
/* Draws a convex quad of the world in one colour. Repeat a corner for a triangle. A material's UVs run over `frame`. */
void neo__draw_solid_quad(const neo_vec2 *corners, neo_color color, neo__aabb frame);
/* Covers the current pass's scissor with a colour, exactly. */
void neo__fill_scissor(neo_color color);

/* Returns the instance that shows all of a texture of the renderer's own in a rectangle of the target's pixels. */
neo__instance neo__picture_instance(const neo__gpu_texture *picture, neo__aabb place);

#endif
