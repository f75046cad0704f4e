/* A collider's child shapes, and the narrow phase for a pair of colliders. A box, a sprite, a circle or a capsule is
 * one convex shape. A polygon and a tilemap are compounds, with a child shape for each piece, or for each cell that
 * collides. */
#ifndef NEO_COLLISION_SHAPES_CHILD_SHAPES_H
#define NEO_COLLISION_SHAPES_CHILD_SHAPES_H

#include "collision/proxies.h"

/* A callback for each shape. It returns false to stop the visit. */
typedef bool neo__shape_visitor(const neo__shape *shape, void *context);

/* A search for the child shapes that an AABB may touch on a move. */
typedef struct neo__shape_search {
    neo__aabb_d from;
    neo__dvec move;
    neo__shape_visitor *visit;
    void *context;
} neo__shape_search;

/* ---- child_shapes.c ---- */

/* Visits at least those shapes of a proxy's collider, which is taken to be at `aabb` and in `frame`. That may be NULL.
 */
void neo__visit_child_shapes(uint32_t id, neo__aabb aabb, const neo__shape_frame *frame,
                             const neo__shape_search *search);

/* Does the same with the collider where its proxy is. */
static inline void neo__visit_proxy_shapes(uint32_t id, neo__aabb_d from, neo__dvec move, neo__shape_visitor *visit,
                                           void *context) {
    neo__visit_child_shapes(id, *neo__proxy_aabb(id), neo__proxy_frame(id),
                            &(neo__shape_search){from, move, visit, context});
}

/* ---- tile_shapes.c ---- */

/* Visits a tile collider's shapes. Without a frame the cells come once each, row by row. */
void neo__visit_tile_shapes(uint32_t id, neo__aabb aabb, const neo__shape_frame *frame,
                            const neo__shape_search *search);
/* Returns an AABB that holds the shapes of one of a tile collider's cells. */
neo__aabb neo__cell_aabb(const neo_tilemap *map, const neo__shape_frame *frame, neo_cell cell);

/* ---- narrow_phase.c ---- */

/* The overlap of two proxies: a contact manifold of one point. */
typedef struct neo__overlap {
    neo__aabb area;
    neo_vec2 normal; /* the direction that pushes the first proxy out */
    neo_vec2 point;
    float depth;
    neo_cell cell;
} neo__overlap;

/* Tests exactly whether two proxies overlap. Their AABBs must overlap, and one must have NEO__PROXY_NARROW_PHASE. Two
 * tilemaps never overlap. */
bool neo__proxies_overlap(uint32_t first, uint32_t second);
/* Describes the overlap of any two present proxies. If they are apart, it has no depth and returns false. */
bool neo__describe_overlap(uint32_t first, uint32_t second, neo__overlap *out);

#endif
