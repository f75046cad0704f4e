/* What the files of this folder share, and what they offer to the render queue and the UI. */
#ifndef NEO_RENDER_DRAW_DRAW_H
#define NEO_RENDER_DRAW_DRAW_H

#include "content/text/text.h"
#include "render/quad.h"

#include <neo/mesh.h>

/* Refuses a call from outside a draw hook, with a warning. */
static inline bool neo__require_drawing(const char *caller) {
    return neo__require_game(caller) && ((neo__status.drawing && !neo__status.logging) ||
                                         neo__warn(caller, NEO_ERROR_STATE, "only allowed inside a draw hook"));
}

/* Returns a thickness of at least one output pixel. A thinner line would come and go as the camera moves. */
static inline float neo__visible_thickness(float thickness) { return neo_max(1 / neo__render.view.scale, thickness); }
/* Returns enough segments for a circle's edge to be within a fifth of a pixel. The number is a multiple of 4. */
int neo__circle_segments(float radius);

/* Returns the seconds by which a component is drawn behind its latest update, which was in `tick`, to interpolate. */
float neo__draw_lag(const neo_component *component, uint64_t tick);

/* Draws a text block at a pose, through the current view. */
void neo__text_block_draw(const neo__text_block *block, const neo__pose *pose);

/* Opens a batch of triangles, and makes the instance that each of their vertices starts as. `bounds` holds them, in the
 * pose's space. False if they are culled, or cannot be drawn. */
bool neo__triangles_begin(neo__instance *pattern, neo_texture texture, neo_blend blend, const neo__pose *pose,
                          neo__aabb bounds);
/* Adds a triangle to that batch, with its positions scaled. */
void neo__triangle_push(const neo__instance *pattern, neo_vec2 scale, neo_vertex a, neo_vertex b, neo_vertex c);

/* Each of these draws a built-in component through the current view. All but the sprite's need neo__render.paint to
 * have its material and its layer's light. A sprite is drawn between its render features, and under its flash. */
void neo__sprite_draw(const neo_sprite *sprite);
void neo__text_draw(neo_component *component);
void neo__emitter_draw(neo_component *component);
void neo__mesh_draw(neo_component *component);
void neo__trail_draw(neo_component *component);

#endif
