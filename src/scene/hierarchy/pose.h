/* World poses. Objects store only local transforms, which a game writes freely, so there are no dirty flags. A pose is
 * composed on demand for one object, or memoised in a cache for the length of a pass over many. */
#ifndef NEO_SCENE_HIERARCHY_POSE_H
#define NEO_SCENE_HIERARCHY_POSE_H

#include "base/math/direction.h"
#include "scene/scene.h"

/* An object's transform in world space. */
typedef struct neo__pose {
    neo_vec2 position; /* its world position, which ignores its own pivot */
    neo_vec2 origin;   /* where the local point (0, 0) lands */
    neo_vec2 scale;
    neo_vec2 rot; /* the cosine and sine of the rotation */
    float rotation;
} neo__pose;

static inline neo_vec2 neo__rotate(neo_vec2 v, neo_vec2 rot) {
    return neo_v2(v.x * rot.x - v.y * rot.y, v.x * rot.y + v.y * rot.x);
}
static inline neo_vec2 neo__inv_rotate(neo_vec2 v, neo_vec2 rot) { return neo__rotate(v, neo_v2(rot.x, -rot.y)); }
static inline neo_vec2 neo__rot_of(float rotation) {
    return rotation == 0 ? neo_v2(1, 0) : neo__direction_of(rotation);
}

static inline neo_vec2 neo__pose_vector(const neo__pose *pose, neo_vec2 local) {
    return neo__rotate(neo_vec2_multiply(local, pose->scale), pose->rot);
}
static inline neo_vec2 neo__pose_point(const neo__pose *pose, neo_vec2 local) {
    return neo_vec2_add(pose->origin, neo__pose_vector(pose, local));
}
static inline neo_vec2 neo__pose_inverse_vector(const neo__pose *pose, neo_vec2 world) {
    return neo_vec2_divide(neo__inv_rotate(world, pose->rot), pose->scale);
}
static inline neo_vec2 neo__pose_inverse_point(const neo__pose *pose, neo_vec2 world) {
    return neo__pose_inverse_vector(pose, neo_vec2_subtract(world, pose->origin));
}
static inline bool neo__pose_is_mirrored(const neo__pose *pose) { return (pose->scale.x < 0) != (pose->scale.y < 0); }

/* Returns the local rotation that gives a world rotation under a parent. */
static inline float neo__local_rotation(const neo__pose *parent, float world) {
    return neo__pose_is_mirrored(parent) ? parent->rotation - world : world - parent->rotation;
}

static inline bool neo__require_side(const char *caller, neo_side side) {
    return (unsigned)side <= NEO_SIDE_UP || neo__warn(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_side", (int)side);
}

static NEO__ALWAYS_INLINE neo__pose neo__root_pose(const neo_transform *local) {
    neo__pose pose = {local->position, local->position, local->scale, neo__rot_of(local->rotation), local->rotation};
    if (local->pivot.x != 0 || local->pivot.y != 0)
        pose.origin = neo_vec2_add(pose.origin, neo_vec2_subtract(local->pivot, neo__pose_vector(&pose, local->pivot)));
    return pose;
}

/* Composes an object's current pose, with no cache, in time that follows its depth. */
neo__pose neo__pose_of(const neo__object *object);
/* Moves an object by an offset in world space. A root's position is rounded only once. */
void neo__move_in_world(neo__object *object, double x, double y);
/* Returns the pose of an object's parent, or the identity for a root. */
neo__pose neo__parent_pose(const neo__object *object);

/* Stores every transform as it is before a tick, for passes to interpolate from. */
void neo__poses_remember(void);

typedef struct neo__jumps {
    bool in_this_tick;
    bool before_this_tick; /* since the start of the previous tick */
} neo__jumps;

/* Returns when an object or an ancestor had its interpolation cancelled. Only meaningful in a game that interpolates.
 */
neo__jumps neo__jumps_of(const neo__object *object);

/* Starts a pass in which each object's pose is composed at most once. An `alpha` under 1 interpolates from the previous
 * tick's transforms. False without memory. No object may be created or reparented until the last neo__pass_pose. */
bool neo__poses_begin_pass(float alpha);
/* Returns an object's pose from the cache. The pass must interpolate, or the scene must have a child. */
const neo__pose *neo__cached_pose(uint32_t object);
/* Returns the pose that the current pass gives an object. */
neo__pose neo__drawn_pose_of(const neo__object *object);

/* Returns the pose that the current pass gives a component's object. A root needs no cache unless it is interpolated.
 */
static NEO__ALWAYS_INLINE neo__pose neo__pass_pose(const neo_component *component) {
    const neo__node *node = neo__node_of(component);
    if (node->flags & NEO__NODE_CHILD || neo__scene.pose_cache.alpha < 1)
        return *neo__cached_pose(component->object.index);
    return neo__root_pose(&node->local);
}

#endif
