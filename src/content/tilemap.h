#ifndef NEO_CONTENT_TILEMAP_H
#define NEO_CONTENT_TILEMAP_H

#include "render/view.h"

#include <neo/tilemap.h>

/* Gives a byte-for-byte copy its own cells. False without memory. */
bool neo__tilemap_acquire(neo_component *component);
void neo__tilemap_release(neo_component *component);
void neo__tilemap_draw(neo_component *component);

/* As the current camera draws it, where a camera at `origin` sees no shift. False, after a warning, if it is not
 * finite. */
bool neo__parallax_pose(const neo_component *component, neo_vec2 parallax, neo_vec2 origin, neo__pose *out);
/* Sends each corner of the texels to the corner of the cell that the tile's flips take it to. */
neo__quad neo__oriented_quad(neo__quad cell, neo_tile tile);

#endif
