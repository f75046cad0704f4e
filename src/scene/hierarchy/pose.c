/* Composing world poses, interpolating them between ticks, and the public calls in world space. A pose is always
 * composed from the root down, so that the cached and the uncached ways round alike. */
#include "scene/hierarchy/pose.h"

#include "scene/hierarchy/hierarchy.h"

#include <neo/pose.h>

typedef struct neo__pose_entry {
    neo__pose pose;
    uint32_t pass;  /* the pose is good only in this pass */
    uint32_t child; /* the way back down, while a descendant's pose is being composed */
} cached_pose;

enum { PATH_STEPS = 32 };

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

/* Composes the poses of the `depth` objects that end with `object`, under `pose`. Links only lead up, and a getter can
 * neither write a trail nor fail to allocate. So a long path is cut into pieces, each of which is done in turn. */
/* NOLINTNEXTLINE(misc-no-recursion): each level divides the depth by PATH_STEPS, so there are at most six */
static neo__pose compose_path(neo__pose pose, const neo__object *object, uint32_t depth) {
    const neo__object *ends[PATH_STEPS];
    uint32_t stride = (depth + PATH_STEPS - 1) / PATH_STEPS;
    uint32_t pieces = 0;
    for (uint32_t step = 0; step < depth; step++, object = neo__object_at(object->parent))
        if (step == pieces * stride)
            ends[pieces++] = object;
    while (pieces-- > 0) {
        uint32_t length = depth - pieces * stride;
        pose = stride == 1 ? child_pose(&pose, &ends[pieces]->node->local)
                           : compose_path(pose, ends[pieces], length < stride ? length : stride);
    }
    return pose;
}

static NEO__NEVER_INLINE neo__pose deep_pose(const neo__object *object) {
    const neo__object *root = object;
    uint32_t depth = 0;
    for (; root->parent; depth++)
        root = neo__object_at(root->parent);
    return compose_path(neo__root_pose(&root->node->local), object, depth);
}

neo__pose neo__pose_of(const neo__object *object) {
    const neo__node *path[PATH_STEPS];
    uint32_t depth = 0;
    for (; object->parent && depth < PATH_STEPS; object = neo__object_at(object->parent))
        path[depth++] = object->node;
    neo__pose pose = object->parent ? deep_pose(object) : neo__root_pose(&object->node->local);
    while (depth > 0)
        pose = child_pose(&pose, &path[--depth]->local);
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

/* Goes through the pool and not the records, which would be three times the memory to read. Each record takes the next
 * node as it is made, and keeps it, so node n is object n + 1's. */
void neo__poses_remember(void) {
    const uint32_t slots = neo__scene.objects.generations.count;
    /* Without memory, this tick is not interpolated. */
    const bool has_room = NEO__RESERVE(neo__scene.previous_states, slots);
    neo__scene.previous_states.count = has_room ? slots : 0;
    for (uint32_t page = 0; page < neo__scene.nodes.pages.count; page++) {
        const uint32_t first = neo__scene.nodes.pages.items[page].first_number + 1;
        const uint32_t end = first + neo__scene.nodes.pages.items[page].blocks;
        neo__node *node = first < slots ? neo__pool_first_block(&neo__scene.nodes.pages.items[page]) : NULL;
        neo__node *previous = neo__scene.previous_states.items;
        for (uint32_t index = first; index < end && index < slots; index++, node++) {
            if (NEO__IS_POISONING && !neo__table_is_used(&neo__scene.objects, index))
                continue;
            NEO__ASSERT(!neo__table_is_used(&neo__scene.objects, index) || node == neo__object_at(index)->node);
            if (has_room)
                previous[index] = *node;
            if (node->flags & NEO__NODE_JUMPED)
                node->flags &= ~(uint32_t)NEO__NODE_JUMPED;
        }
    }
}

neo__jumps neo__jumps_of(const neo__object *object) {
    neo__jumps jumps = {0};
    for (; object; object = object->parent ? neo__object_at(object->parent) : NULL) {
        uint32_t index = neo__object_index(object);
        jumps.in_this_tick |= neo__object_has(object, NEO__NODE_JUMPED);
        jumps.before_this_tick |= index < neo__scene.previous_states.count &&
                                  neo__scene.previous_states.items[index].flags & NEO__NODE_JUMPED;
    }
    return jumps;
}

/* Interpolates one axis of a scale. A change of sign is a flip, which must not shrink through zero. */
static float interpolate_scale(float from, float to) {
    return from * to > 0 ? neo_lerp(from, to, neo__scene.pose_cache.alpha) : to;
}

static neo_transform interpolated_local(const neo__object *object) {
    neo_transform local = object->node->local;
    uint32_t index = neo__object_index(object);
    if (neo__scene.pose_cache.alpha >= 1 || neo__object_has(object, NEO__NODE_JUMPED) ||
        index >= neo__scene.previous_states.count || neo__world_at(object->world)->paused)
        return local;
    const neo_transform *before = &neo__scene.previous_states.items[index].local;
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
    bool reserved = NEO__RESERVE(neo__scene.pose_cache.entries, slots);
    neo__scene.pose_cache.is_in_use = reserved && slots > 0;
    if (!reserved)
        return false;
    if (++neo__scene.pose_cache.pass == 0) {
        neo__scene.pose_cache.entries.count = 0;
        neo__scene.pose_cache.pass = 1;
    }
    for (; neo__scene.pose_cache.entries.count < slots; neo__scene.pose_cache.entries.count++)
        neo__scene.pose_cache.entries.items[neo__scene.pose_cache.entries.count].pass = 0;
    return true;
}

const neo__pose *neo__cached_pose(uint32_t object) {
    NEO__ASSERT(object < neo__scene.pose_cache.entries.count);
    cached_pose *entries = neo__scene.pose_cache.entries.items;
    const uint32_t pass = neo__scene.pose_cache.pass;
    uint32_t index = object;
    const neo__object *at = neo__object_at(index);
    while (at->parent && entries[index].pass != pass) {
        entries[at->parent].child = index;
        index = at->parent;
        at = neo__object_at(index);
    }
    cached_pose *known = &entries[index];
    if (known->pass != pass) {
        neo_transform local = interpolated_local(at);
        known->pose = neo__root_pose(&local);
        known->pass = pass;
    }
    while (known != &entries[object]) {
        cached_pose *next = &entries[known->child];
        neo_transform local = interpolated_local(neo__object_at(known->child));
        next->pose = child_pose(&known->pose, &local);
        next->pass = pass;
        known = next;
    }
    return &known->pose;
}

neo__pose neo__drawn_pose_of(const neo__object *object) {
    return neo__scene.pose_cache.is_in_use ? *neo__cached_pose(neo__object_index(object)) : neo__pose_of(object);
}

/* ---- The public calls ---- */

/* Returns an object's world pose. For a stale handle it is all zeros, which every getter then passes on. */
static neo__pose pose_of(const char *caller, neo_object object) {
    const neo__object *record = neo__require_object(caller, object);
    return record ? neo__pose_of(record) : (neo__pose){0};
}

neo_vec2 neo_object_world_position(neo_object object) { return pose_of(__func__, object).position; }

float neo_object_world_rotation(neo_object object) { return pose_of(__func__, object).rotation; }

neo_vec2 neo_object_world_scale(neo_object object) { return pose_of(__func__, object).scale; }

/* Returns an object's local transform, and gives its parent's pose. NULL after a warning. */
static neo_transform *local_under(const char *caller, neo_object object, neo__pose *parent) {
    neo__object *record = neo__require_object(caller, object);
    if (!record)
        return NULL;
    *parent = neo__parent_pose(record);
    NEO__EACH_IN_SUBTREE (moved, record) {
        if (neo__object_has(moved, NEO__NODE_WATCHED))
            NEO__BROADCAST(object_placed, neo__object_index(moved));
    }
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
    /* The pivot is what orbits the point, since the object rotates about its pivot. */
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
