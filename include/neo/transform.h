/** @file
 * An object's place relative to its parent, or to the world if it has none. The fields may be written freely.
 * A local point p lands at position + pivot + rotate(scale * (p - pivot)). */
#ifndef NEO_TRANSFORM_H
#define NEO_TRANSFORM_H

#include <neo/vec2.h>

NEO_BEGIN_C_

/** A local position, rotation and scale. All-zero has a scale of 0, so start from neo_transform_at. */
typedef struct neo_transform {
    neo_vec2 position; /**< The position, in the parent's space. */
    float rotation;    /**< The rotation, in radians, clockwise. */
    neo_vec2 scale;    /**< The scale along each axis. A negative one mirrors. */
    neo_vec2 pivot;    /**< The local point that rotation and scale leave in place. */
} neo_transform;

/** A 2 x 3 affine matrix. A point p goes to origin + p.x * x_axis + p.y * y_axis. */
typedef struct neo_matrix {
    neo_vec2 x_axis, y_axis, origin; /**< Where the unit axes and the point (0, 0) go. */
} neo_matrix;

/** A side of an object. Before any rotation, right is +x and up is -y. */
typedef enum neo_side { NEO_SIDE_RIGHT = 0, NEO_SIDE_DOWN, NEO_SIDE_LEFT, NEO_SIDE_UP } neo_side;

/** Returns a transform at a position, unrotated and at scale 1. */
static inline neo_transform neo_transform_at(neo_vec2 position) {
    neo_transform transform = {position, 0, {1, 1}, {0, 0}};
    return transform;
}

/** Adds `velocity * dt` to the position: along the parent's axes, not the object's own. NULL does nothing. */
static inline void neo_transform_move(neo_transform *transform, neo_vec2 velocity, float dt) {
    if (transform)
        transform->position = neo_vec2_add(transform->position, neo_vec2_scale(velocity, dt));
}

NEO_END_C_

#endif
