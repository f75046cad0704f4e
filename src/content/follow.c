/* The follow component, which moves a camera's object after a target in each late update. It applies the dead zone,
 * then exponential smoothing, and clamps the view to the limits. A new follow jumps straight to its target, so that no
 * frame shows the camera on its way there. */
#include "content/camera.h"
#include "content/content_bus.h"
#include "scene/component/component.h"

#include <neo/follow.h>
#include <neo/object.h>
#include <neo/pose.h>

static const neo_camera *camera_of(const neo_follow *follow) {
    return (neo_camera *)neo__first_of_type(neo__owner_of(&follow->base), NEO_TYPE(neo_camera));
}

/* Rounds an offset to the steps of a pixel-snapping camera. A camera that is a fraction of a step from its target would
 * round at other moments than the target does, which would make the target wobble. */
static neo_vec2 snap_offset(const neo_follow *follow, neo_vec2 gap) {
    const neo_camera *camera = camera_of(follow);
    return camera && camera->pixel_snap ? neo__snap_to_steps(gap, neo__camera_snap_steps(camera)) : gap;
}

/* Returns the half extents of the world AABB that the object's camera sees; zero without a camera. */
static neo_vec2 half_extents_of(const neo_follow *follow) {
    const neo_camera *camera = camera_of(follow);
    if (!camera)
        return neo_v2(0, 0);
    neo_vec2 half = neo_vec2_scale(neo_rect_size(neo__camera_screen_area(camera)), 0.5f / camera->private_.zoom);
    neo_vec2 rot = neo_vec2_abs(neo__pose_of(neo__owner_of(&follow->base)).rot);
    return neo_v2(half.x * rot.x + half.y * rot.y, half.x * rot.y + half.y * rot.x);
}

/* Keeps a view within a range on one axis, or centres it there if it does not fit. A range of no length is no limit. */
static float clamp_axis(float center, float half_extents, float start, float length) {
    if (!(length > 0))
        return center;
    return length < 2 * half_extents ? start + length / 2
                                     : neo_clamp(center, start + half_extents, start + length - half_extents);
}

static neo_vec2 clamp_to_limits(const neo_follow *follow, neo_vec2 center) {
    neo_vec2 half_extents = half_extents_of(follow);
    return neo_v2(clamp_axis(center.x, half_extents.x, follow->limits.x, follow->limits.w),
                  clamp_axis(center.y, half_extents.y, follow->limits.y, follow->limits.h));
}

/* Returns the target's position plus the offset, or `center` if the target is gone or that is not finite. */
static neo_vec2 target_point(const neo_follow *follow, neo_vec2 center) {
    if (!neo_object_is_alive(follow->target))
        return center;
    neo_vec2 aim = neo_vec2_add(neo_object_world_position(follow->target), snap_offset(follow, follow->offset));
    return neo_vec2_is_finite(aim) ? aim : center;
}

static void jump(const neo_follow *follow) {
    neo_object object = follow->base.object;
    neo_object_teleport(object, clamp_to_limits(follow, target_point(follow, neo_object_world_position(object))));
}

static void awake(neo_component *self) {
    ((neo_follow *)self)->private_.has_updated = false;
    neo__content.has_new_follows = true;
}

/* Jumps to the target in the follow's first update. An on_start would be too early: in a new world it runs before the
 * target's first update has moved it. */
static void jump_at_first_update(neo_component *self, float dt) {
    (void)dt;
    neo_follow *follow = (neo_follow *)self;
    if (!follow->private_.has_updated)
        jump(follow);
    follow->private_.has_updated = true;
}

/* Returns whether the target has teleported, or been replaced, since the last call. */
static bool take_target_jump(neo_follow *follow) {
    neo__jumps jumps = neo__jumps_of(NEO__FIND(neo__scene.objects, follow->target));
    bool missed_one = jumps.before_this_tick && !follow->private_.saw_jump;
    bool changed = !neo_object_equals(follow->target, follow->private_.last_target);
    follow->private_.saw_jump = jumps.in_this_tick;
    follow->private_.last_target = follow->target;
    return jumps.in_this_tick || missed_one || changed;
}

static void late_update(neo_component *self, float dt) {
    neo_follow *follow = (neo_follow *)self;
    neo_vec2 center = neo_object_world_position(self->object);
    neo_vec2 aim = target_point(follow, center);
    neo_vec2 half_dead_zone = snap_offset(follow, neo_vec2_scale(neo_vec2_abs(follow->dead_zone), 0.5f));
    neo_vec2 goal = clamp_to_limits(
        follow, neo_vec2_clamp(center, neo_vec2_subtract(aim, half_dead_zone), neo_vec2_add(aim, half_dead_zone)));
    if (follow->smoothing > 0)
        goal = clamp_to_limits(follow, neo_vec2_damp(center, goal, 1 / follow->smoothing, dt));
    /* A camera that is locked on must not be drawn sweeping after a target that was teleported. */
    if (take_target_jump(follow) && !(follow->smoothing > 0))
        neo__node_of(self)->flags |= NEO__NODE_JUMPED;
    neo_object_set_world_position(self->object, goal);
}

static void note_if_new(neo_component *self) {
    neo__content.has_new_follows |= !((neo_follow *)self)->private_.has_updated;
}

static const neo_field fields[] = {
    NEO__FIELD(neo_follow, target),     NEO__FIELD(neo_follow, offset),        NEO__FIELD(neo_follow, smoothing),
    NEO__FIELD(neo_follow, dead_zone),  NEO__FIELD(neo_follow, limits),        NEO__PRIVATE(neo_follow, last_target),
    NEO__PRIVATE(neo_follow, saw_jump), NEO__PRIVATE(neo_follow, has_updated), {0}};

const neo_component_type neo_type_of_neo_follow = {.name = "neo_follow",
                                                   .size = sizeof(neo_follow),
                                                   .on_awake = awake,
                                                   .on_update = jump_at_first_update,
                                                   .on_late_update = late_update,
                                                   .fields = fields,
                                                   .on_restore = note_if_new};

static void place_follows_of(const neo__world *world, bool has_new_worlds) {
    const neo__component_list *late = &world->schedules[NEO__LATE_UPDATE].list;
    for (uint32_t i = 0; i < late->entries.count; i++) {
        neo_component *component = late->entries.items[i];
        if (!component || component->type != NEO_TYPE(neo_follow) || !component->enabled ||
            neo__node_of(component)->flags & NEO__NODE_ASLEEP)
            continue;
        if (!((neo_follow *)component)->private_.has_updated)
            jump((neo_follow *)component);
        else if (has_new_worlds && !world->paused)
            late_update(component, 0);
    }
}

bool neo__place_follows(bool has_new_worlds) {
    if (!neo__content.has_new_follows && !has_new_worlds)
        return false;
    neo__content.has_new_follows = false;
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++)
        place_follows_of(neo__scene.loaded.items[i], has_new_worlds);
    return true;
}

neo_follow *neo_follow_add(neo_object object, neo_object target) {
    if (!neo_object_is_null(target) && !neo__require_object(__func__, target))
        return NULL;
    neo_follow *follow = neo__add_component(__func__, object, NEO_TYPE(neo_follow), &(neo_follow){.target = target});
    if (follow)
        jump(follow);
    return follow;
}

void neo_follow_jump(neo_follow *follow) {
    if (neo__require_component(__func__, follow, NEO_TYPE(neo_follow)) && neo__require_unlocked(__func__))
        jump(follow);
}
