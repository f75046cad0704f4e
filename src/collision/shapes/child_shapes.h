/* A collider's child shapes, and the narrow phase for a pair of colliders. A box, a sprite or a circle is one convex
 * shape. A tilemap is a compound, with a child shape for each cell that collides. */
#ifndef NEO_COLLISION_SHAPES_CHILD_SHAPES_H
#define NEO_COLLISION_SHAPES_CHILD_SHAPES_H

#include "collision/shapes/shape.h"

/* A callback for each shape. It returns false to stop the visit. */
typedef bool neo__shape_visitor(const neo__shape *shape, void *context);

/* Returns a proxy as one shape that fills `aabb`, or is inscribed in it. A tilemap comes out as a plain box. */
neo__shape neo__proxy_shape(uint32_t id, neo__aabb aabb);
/* Visits at least the child shapes that `from` may touch on its move, with the collider taken to be at `aabb`. Cells
 * come row by row. */
void neo__visit_child_shapes(uint32_t id, neo__aabb aabb, neo__aabb_d from, neo__dvec move, neo__shape_visitor *visit,
                             void *context);

/* The overlap of two proxies, which stands in for a contact manifold. */
typedef struct neo__overlap {
    neo__aabb area;
    neo_vec2 normal; /* the direction that pushes the first proxy out */
    neo_cell cell;
} neo__overlap;

/* Tests exactly whether two proxies overlap. Their AABBs must overlap, and one must have NEO__PROXY_NARROW_PHASE. Two
 * tilemaps never overlap. */
bool neo__narrow_phase(uint32_t first, uint32_t second, neo__overlap *out);

#endif
