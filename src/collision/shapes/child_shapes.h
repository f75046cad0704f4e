/* A collider as solids: itself, or the cells of its tilemap. */
#ifndef NEO_COLLISION_SHAPES_CHILD_SHAPES_H
#define NEO_COLLISION_SHAPES_CHILD_SHAPES_H

#include "collision/shapes/shape.h"

/* Returns false to stop. */
typedef bool neo__shape_visitor(const neo__shape *shape, void *context);

/* For a proxy that is not a tilemap, at `box`. */
neo__shape neo__proxy_shape(uint32_t id, neo__aabb aabb);
/* Visits at least the pieces that `from` may touch on its move, with the collider taken to be at `box`. Cells come row
 * by row. */
void neo__visit_child_shapes(uint32_t id, neo__aabb aabb, neo__aabb_d from, neo__dvec move, neo__shape_visitor *visit,
                             void *context);

/* How two proxies overlap. */
typedef struct neo__overlap {
    neo__aabb area;
    neo_vec2 normal; /* pushes the first out */
    neo_cell cell;
} neo__overlap;

/* For a pair whose boxes overlap and of which one is not a box. Two tilemaps never do. */
bool neo__narrow_phase(uint32_t first, uint32_t second, neo__overlap *out);

#endif
