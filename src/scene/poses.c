#include "scene/poses.h"

typedef struct cached_pose {
    neo__pose pose;
    uint32_t pass;
} cached_pose;

typedef struct past_state {
    neo_transform local;
    bool jumped;
} past_state;

neo__poses_state neo__poses;
/* Both by object index, and empty in a game that has no children and does not interpolate. */
static NEO__ARRAY(cached_pose) cache;
static NEO__ARRAY(past_state) remembered;
static uint32_t current_pass;
static bool pass_has_cache;

static neo__pose child_pose(const neo__pose *parent, const neo_transform *local) {
    neo__pose pose;
    pose.rotation = parent->rotation + (neo__pose_is_mirrored(parent) ? -local->rotation : local->rotation);
    pose.turn = local->rotation == 0 ? parent->turn : neo__turn_of(pose.rotation);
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
    return object->parent ? neo__pose_of(neo__object_at(object->parent)) : (neo__pose){.scale = {1, 1}, .turn = {1, 0}};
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
static float blend_scale(float from, float to) { return from * to > 0 ? neo_lerp(from, to, neo__poses.blend) : to; }

static neo_transform blended_local(const neo__object *object) {
    neo_transform local = object->node->local;
    uint32_t index = neo__object_index(object);
    if (neo__poses.blend >= 1 || neo__object_has(object, NEO__NODE_JUMPED) || index >= remembered.count ||
        neo__world_at(object->world)->paused)
        return local;
    const neo_transform *before = &remembered.items[index].local;
    local.position = neo_vec2_lerp(before->position, local.position, neo__poses.blend);
    local.pivot = neo_vec2_lerp(before->pivot, local.pivot, neo__poses.blend);
    local.scale = neo_v2(blend_scale(before->scale.x, local.scale.x), blend_scale(before->scale.y, local.scale.y));
    if (before->rotation != local.rotation)
        local.rotation = neo_angle_lerp(before->rotation, local.rotation, neo__poses.blend);
    return local;
}

bool neo__poses_begin_pass(float blend) {
    neo__poses.blend = blend;
    uint32_t slots = neo__scene.child_objects || blend < 1 ? neo__scene.objects.generations.count : 0;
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
        neo_transform local = blended_local(at);
        *known = (cached_pose){neo__root_pose(&local), current_pass};
    }
    while (known != &cache.items[object]) {
        cached_pose *next = &cache.items[at->way_down];
        at = neo__object_at(at->way_down);
        neo_transform local = blended_local(at);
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
