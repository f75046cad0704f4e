#include "scene/hierarchy/pose.h"

#include "scene/hierarchy/hierarchy.h"

#include <neo/pose.h>

typedef struct cached_pose {
    neo__pose pose;
    uint32_t pass;
} cached_pose;

typedef struct past_state {
    neo_transform local;
    bool jumped;
} past_state;

/* Both by object index, and empty in a game that has no children and does not interpolate. */
static NEO__ARRAY(NEO__SIM, cached_pose) cache;
static NEO__ARRAY(NEO__SIM, past_state) remembered;
static uint32_t current_pass;
static bool pass_has_cache;

static neo__pose child_pose(const neo__pose *parent, const neo_transform *local) {
    neo__pose pose;
    pose.rotation = parent->rotation + (neo__pose_is_mirrored(parent) ? -local->rotation : local->rotation);
    pose.rot = local->rotation == 0 ? parent->rot : neo__rot_of(pose.rotation);
    pose.scale = neo_vec2_multiply(parent->scale, local->scale);
    pose.position = pose.origin = neo__pose_point(parent, local->position);
    if (local->pivot.x != 0 || local->pivot.y != 0) {
        neo_vec2 shift =
            neo_vec2_subtract(neo__pose_vector(parent, local->pivot), neo__pose_vector(&pose, local->pivot));
        pose.origin = neo_vec2_add(pose.position, shift);
    }
    return pose;
}

/* Steps to the parent, and leaves a trail to come back down by. */
static neo__object *climb(const neo__object *object) {
    neo__object *parent = neo__object_at(object->parent);
    parent->way_down = neo__object_index(object);
    return parent;
}

neo__pose neo__pose_of(neo__object *object) {
    const neo__object *at = object;
    while (at->parent)
        at = climb(at);
    neo__pose pose = neo__root_pose(&at->node->local);
    while (at != object) {
        at = neo__object_at(at->way_down);
        pose = child_pose(&pose, &at->node->local);
    }
    return pose;
}

neo__pose neo__parent_pose(const neo__object *object) {
    return object->parent ? neo__pose_of(neo__object_at(object->parent)) : (neo__pose){.scale = {1, 1}, .rot = {1, 0}};
}

void neo__move_in_world(neo__object *object, double x, double y) {
    neo_vec2 *position = &object->node->local.position;
    if (object->parent) {
        neo__pose parent = neo__parent_pose(object);
        *position = neo_vec2_add(*position, neo__pose_inverse_vector(&parent, neo_v2((float)x, (float)y)));
    } else {
        *position = neo_v2((float)((double)position->x + x), (float)((double)position->y + y));
    }
}

void neo__poses_remember(void) {
    uint32_t slots = neo__scene.objects.generations.count;
    remembered.count = NEO__RESERVE(remembered, slots) ? slots : 0; /* without memory, this tick is not blended */
    NEO__EACH_SLOT (index, neo__scene.objects) {
        neo__node *node = neo__object_at(index)->node;
        if (index < remembered.count)
            remembered.items[index] = (past_state){node->local, (node->flags & NEO__NODE_JUMPED) != 0};
        node->flags &= ~(uint32_t)NEO__NODE_JUMPED;
    }
}

neo__jumps neo__jumps_of(const neo__object *object) {
    neo__jumps jumps = {0};
    for (; object; object = object->parent ? neo__object_at(object->parent) : NULL) {
        uint32_t index = neo__object_index(object);
        jumps.in_this_tick |= neo__object_has(object, NEO__NODE_JUMPED);
        jumps.before_this_tick |= index < remembered.count && remembered.items[index].jumped;
    }
    return jumps;
}

/* A change of sign is a flip, which must not shrink through zero. */
static float interpolate_scale(float from, float to) {
    return from * to > 0 ? neo_lerp(from, to, neo__scene.pose_cache.alpha) : to;
}

static neo_transform interpolated_local(const neo__object *object) {
    neo_transform local = object->node->local;
    uint32_t index = neo__object_index(object);
    if (neo__scene.pose_cache.alpha >= 1 || neo__object_has(object, NEO__NODE_JUMPED) || index >= remembered.count ||
        neo__world_at(object->world)->paused)
        return local;
    const neo_transform *before = &remembered.items[index].local;
    local.position = neo_vec2_lerp(before->position, local.position, neo__scene.pose_cache.alpha);
    local.pivot = neo_vec2_lerp(before->pivot, local.pivot, neo__scene.pose_cache.alpha);
    local.scale =
        neo_v2(interpolate_scale(before->scale.x, local.scale.x), interpolate_scale(before->scale.y, local.scale.y));
    if (before->rotation != local.rotation)
        local.rotation = neo_angle_lerp(before->rotation, local.rotation, neo__scene.pose_cache.alpha);
    return local;
}

bool neo__poses_begin_pass(float alpha) {
    neo__scene.pose_cache.alpha = alpha;
    uint32_t slots = neo__scene.child_objects || alpha < 1 ? neo__scene.objects.generations.count : 0;
    bool reserved = NEO__RESERVE(cache, slots);
    pass_has_cache = reserved && slots > 0;
    if (!reserved)
        return false;
    if (++current_pass == 0) {
        cache.count = 0;
        current_pass = 1;
    }
    for (; cache.count < slots; cache.count++)
        cache.items[cache.count].pass = 0;
    return true;
}

const neo__pose *neo__cached_pose(uint32_t object) {
    const neo__object *at = neo__object_at(object);
    while (at->parent && cache.items[neo__object_index(at)].pass != current_pass)
        at = climb(at);
    cached_pose *known = &cache.items[neo__object_index(at)];
    if (known->pass != current_pass) {
        neo_transform local = interpolated_local(at);
        *known = (cached_pose){neo__root_pose(&local), current_pass};
    }
    while (known != &cache.items[object]) {
        cached_pose *next = &cache.items[at->way_down];
        at = neo__object_at(at->way_down);
        neo_transform local = interpolated_local(at);
        *next = (cached_pose){child_pose(&known->pose, &local), current_pass};
        known = next;
    }
    return &known->pose;
}

neo__pose neo__drawn_pose_of(neo__object *object) {
    return pass_has_cache ? *neo__cached_pose(neo__object_index(object)) : neo__pose_of(object);
}

void neo__poses_shutdown(void) {
    NEO__ARRAY_FREE(cache);
    NEO__ARRAY_FREE(remembered);
}

/* The public calls that read and set an object's place in the world. */

/* For a stale handle it is all zeros, which every getter then passes on. */
static neo__pose pose_of(const char *caller, neo_object object) {
    neo__object *record = neo__require_object(caller, object);
    return record ? neo__pose_of(record) : (neo__pose){0};
}

neo_vec2 neo_object_world_position(neo_object object) { return pose_of(__func__, object).position; }

float neo_object_world_rotation(neo_object object) { return pose_of(__func__, object).rotation; }

neo_vec2 neo_object_world_scale(neo_object object) { return pose_of(__func__, object).scale; }

/* NULL after a warning. */
static neo_transform *local_under(const char *caller, neo_object object, neo__pose *parent) {
    neo__object *record = neo__require_object(caller, object);
    if (!record)
        return NULL;
    *parent = neo__parent_pose(record);
    return &record->node->local;
}

void neo_object_set_world_position(neo_object object, neo_vec2 position) {
    neo__pose parent;
    neo_transform *local = local_under(__func__, object, &parent);
    if (local)
        local->position = neo__pose_inverse_point(&parent, position);
}

void neo_object_set_world_rotation(neo_object object, float rotation) {
    neo__pose parent;
    neo_transform *local = local_under(__func__, object, &parent);
    if (local)
        local->rotation = neo__local_rotation(&parent, rotation);
}

void neo_object_set_world_scale(neo_object object, neo_vec2 scale) {
    neo__pose parent;
    neo_transform *local = local_under(__func__, object, &parent);
    if (local)
        local->scale = neo_vec2_divide(scale, parent.scale);
}

neo_vec2 neo_object_direction(neo_object object, neo_side side) {
    static const neo_vec2 unrotated[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    neo__pose pose = pose_of(__func__, object);
    return neo__require_side(__func__, side) ? neo__rotate(unrotated[side], pose.rot) : neo_v2(0, 0);
}

void neo_object_face_towards(neo_object object, neo_side side, neo_vec2 target) {
    static const float side_angles[] = {0, NEO_PI / 2, NEO_PI, -NEO_PI / 2};
    neo__pose parent;
    neo_transform *local = local_under(__func__, object, &parent);
    if (!local || !neo__require_side(__func__, side))
        return;
    neo_vec2 way = neo_vec2_subtract(target, neo__pose_point(&parent, neo_vec2_add(local->position, local->pivot)));
    neo_vec2 scale = neo_vec2_multiply(parent.scale, local->scale);
    bool is_mirrored = (side == NEO_SIDE_RIGHT || side == NEO_SIDE_LEFT ? scale.x : scale.y) < 0;
    if (way.x != 0 || way.y != 0)
        local->rotation = neo__local_rotation(&parent, neo_vec2_angle(way) - side_angles[side ^ (is_mirrored ? 2 : 0)]);
}

void neo_object_rotate_around(neo_object object, neo_vec2 point, float angle) {
    neo__pose parent;
    neo_transform *local = local_under(__func__, object, &parent);
    if (!local)
        return;
    /* It is the pivot that goes round, since the object turns about that. */
    neo_vec2 arm = neo_vec2_subtract(neo__pose_point(&parent, neo_vec2_add(local->position, local->pivot)), point);
    neo_vec2 swung = neo_vec2_add(point, neo_vec2_rotate(arm, angle));
    local->position = neo_vec2_subtract(neo__pose_inverse_point(&parent, swung), local->pivot);
    local->rotation += neo__pose_is_mirrored(&parent) ? -angle : angle;
}

neo_matrix neo_object_matrix(neo_object object) {
    neo__pose pose = pose_of(__func__, object);
    neo_matrix matrix = {neo__pose_vector(&pose, neo_v2(1, 0)), neo__pose_vector(&pose, neo_v2(0, 1)), pose.origin};
    return matrix;
}

neo_vec2 neo_object_point_to_world(neo_object object, neo_vec2 point) {
    neo__pose pose = pose_of(__func__, object);
    return neo__pose_point(&pose, point);
}

neo_vec2 neo_object_vector_to_world(neo_object object, neo_vec2 vector) {
    neo__pose pose = pose_of(__func__, object);
    return neo__pose_vector(&pose, vector);
}

neo_vec2 neo_object_direction_to_world(neo_object object, neo_vec2 direction) {
    return neo__rotate(direction, pose_of(__func__, object).rot);
}

neo_vec2 neo_object_point_to_local(neo_object object, neo_vec2 point) {
    neo__pose pose = pose_of(__func__, object);
    return neo__pose_inverse_point(&pose, point);
}

neo_vec2 neo_object_vector_to_local(neo_object object, neo_vec2 vector) {
    neo__pose pose = pose_of(__func__, object);
    return neo__pose_inverse_vector(&pose, vector);
}

neo_vec2 neo_object_direction_to_local(neo_object object, neo_vec2 direction) {
    return neo__inv_rotate(direction, pose_of(__func__, object).rot);
}

void neo_object_teleport(neo_object object, neo_vec2 position) {
    neo__pose parent;
    neo_transform *local = local_under(__func__, object, &parent);
    if (!local)
        return;
    local->position = neo__pose_inverse_point(&parent, position);
    neo__object *root = neo__object_at(object.index);
    root->node->flags |= NEO__NODE_MOVEMENT_RELOCATED;
    NEO__EACH_IN_SUBTREE (moved, root) {
        moved->node->flags |= NEO__NODE_JUMPED | NEO__NODE_CONTENT_TELEPORTED | NEO__NODE_COLLISION_TELEPORTED;
    }
}
