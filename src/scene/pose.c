/* The public calls that read and set an object's place in the world. */
#include "scene/poses.h"
#include "scene/tree.h"

#include <neo/pose.h>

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
    static const neo_vec2 unturned[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    neo__pose pose = pose_of(__func__, object);
    return neo__require_side(__func__, side) ? neo__turn(unturned[side], pose.turn) : neo_v2(0, 0);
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
    return neo__turn(direction, pose_of(__func__, object).turn);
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
    return neo__turn_back(direction, pose_of(__func__, object).turn);
}

void neo_object_teleport(neo_object object, neo_vec2 position) {
    neo__pose parent;
    neo_transform *local = local_under(__func__, object, &parent);
    if (!local)
        return;
    local->position = neo__pose_inverse_point(&parent, position);
    neo__object *root = neo__object_at(object.index);
    root->node->flags |= NEO__NODE_RELOCATED;
    NEO__EACH_IN_SUBTREE (moved, root) {
        moved->node->flags |= NEO__NODE_JUMPED | NEO__NODE_TELEPORTED | NEO__NODE_WARPED;
    }
}
