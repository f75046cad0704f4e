/* Placing a collider in the world. An upright box, a circle and a plain upright tilemap are known by their AABBs alone,
 * which is all that the fast paths read. Any other collider has a *frame* too. */
#ifndef NEO_COLLISION_SHAPES_PLACEMENT_H
#define NEO_COLLISION_SHAPES_PLACEMENT_H

#include "collision/shapes/shape.h"
#include "scene/hierarchy/pose.h"

#include <neo/collider.h>
#include <neo/tilemap.h>

/* The values of a collider's `shape_`. Saved worlds hold them. */
enum {
    NEO__SHAPE_BOX,
    NEO__SHAPE_SPRITE,
    NEO__SHAPE_CIRCLE,
    NEO__SHAPE_TILES,
    NEO__SHAPE_CAPSULE,
    NEO__SHAPE_POLYGON,
    NEO__SHAPES
};

/* A polygon collider's convex pieces, in its object's coordinates. They never change. */
typedef struct neo_pieces_ {
    neo__aabb bounds;
    int count;
    neo__piece items[];
} neo__pieces;

typedef struct neo__shape_frame {
    /* For a box or a capsule, its centre and the half sides of the box that it fills. For a polygon or a tilemap, the
     * affine map from its own coordinates. */
    neo_vec2 origin, x, y;
    /* What tells how it has turned: the point that it turns about, its angle, and the part of that which is its
     * parent's. */
    neo_vec2 hinge;
    float angle, orbit;
} neo__shape_frame;

typedef struct neo__placement {
    neo__aabb aabb;
    bool has_frame;
    neo__shape_frame frame;
} neo__placement;

static inline const neo__shape_frame *neo__frame_of(const neo__placement *placement) {
    return placement->has_frame ? &placement->frame : NULL;
}

static inline bool neo__frame_is_upright(const neo__shape_frame *frame) { return frame->x.y == 0 && frame->y.x == 0; }

static inline neo_vec2 neo__frame_vector(const neo__shape_frame *frame, neo_vec2 local) {
    return neo_vec2_add(neo_vec2_scale(frame->x, local.x), neo_vec2_scale(frame->y, local.y));
}

/* ---- pieces.c ---- */

/* Returns room for so many pieces in scratch memory, with none in it; or NULL. */
neo__pieces *neo__pieces_create(int capacity);
/* Adds a piece, for which there must be room. */
void neo__pieces_add(neo__pieces *pieces, const neo__piece *piece);
/* Checks a game's polygon, and returns its pieces in scratch memory. NULL after reporting the failure. */
neo__pieces *neo__pieces_of_polygon(const char *caller, const neo_vec2 *points, int count);
/* Adds a polygon collider with a copy of some pieces, and frees those. NULL, for them or from it, is a failure that has
 * been reported. */
neo_collider *neo__collider_add_pieces(const char *caller, neo_object object, neo__pieces *pieces);

/* ---- placement.c ---- */

/* Returns the tilemap that a tile collider uses, or NULL if its object has none. */
const neo_tilemap *neo__tilemap_of(const neo_collider *collider);
/* Places a collider at a pose. With `wants_frame` a box or a tilemap gets a frame that it does not need. Returns false
 * if it has no shape, for want of a sprite or a tilemap. */
bool neo__place_collider(const neo_collider *collider, const neo__pose *pose, bool wants_frame, neo__placement *out);
/* Places a collider where its object is now. Returns false if it has no shape, or if that is not finite. */
bool neo__place_now(const neo_collider *collider, neo__placement *out);
/* Returns the AABB of a collider in a frame. */
neo__aabb neo__aabb_in_frame(const neo_collider *collider, const neo__shape_frame *frame);
/* Returns the AABB of a local box in a frame, and the reverse. The latter is everything if the frame is flat. */
neo__aabb neo__frame_to_world(const neo__shape_frame *frame, neo__aabb local);
neo__aabb neo__frame_to_local(const neo__shape_frame *frame, neo__aabb world);

#endif
