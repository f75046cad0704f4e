/* Turning what is drawn in Tiled, on an object layer or in a tile's collision editor, into convex pieces. */
#ifndef NEO_MAPS_OUTLINES_H
#define NEO_MAPS_OUTLINES_H

#include "base/math/convex.h"

#include <neo/map.h>

typedef struct neo__outline {
    neo_map_shape shape;
    neo_vec2 size;          /* of a rectangle, an ellipse or a capsule, whose top left is at (0, 0) */
    const neo_vec2 *points; /* of a polygon or a polyline */
    int count;
    neo_vec2 origin, x, y; /* the affine map from those coordinates */
} neo__outline;

/* Sets an outline's axes to those of an isometric grid with cells of that size. */
static inline void neo__outline_project(neo__outline *outline, neo_vec2 cell) {
    outline->x = neo_v2(cell.x / cell.y / 2, 0.5f);
    outline->y = neo_v2(-outline->x.x, 0.5f);
}

/* Returns how much room an outline's pieces may need. */
int neo__outline_most_pieces(const neo__outline *outline);
/* Appends an outline's pieces at `*count`. It has at most NEO__MOST_POLYGON_POINTS. A polygon with a fault gives its
 * edges, so that it still stops what comes from outside. */
neo__polygon_fault neo__outline_pieces(const neo__outline *outline, neo__piece *out, int *count);

#endif
