/* The tile renderer, and the parallax shift that it shares with image layers. */
#ifndef NEO_RENDER_DRAW_TILEMAP_DRAW_H
#define NEO_RENDER_DRAW_TILEMAP_DRAW_H

#include "render/projection.h"

#include <neo/tilemap.h>

/* Draws the part of a tilemap that is in the current view. */
void neo__tilemap_draw(neo_component *component);

/* Computes a component's pose with its parallax shift for the current view. A camera at `origin` sees no shift. Returns
 * false, after a warning, if the pose is not finite. */
bool neo__parallax_pose(const neo_component *component, neo_vec2 parallax, neo_vec2 origin, neo__pose *out);

#endif
