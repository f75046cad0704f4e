/* How proxies have moved since the previous pass. Transforms are written freely, so this is all worked out from where a
 * collider was then and where it is now. */
#include "collision/proxies.h"

#include <string.h>

static double shorter_way(float now, float before) {
    const double turn = 2 * 3.14159265358979323846;
    const double change = (double)now - (double)before;
    return change - turn * floor(change / turn + 0.5);
}

static bool is_a_jump(neo__dvec move) {
    return !(fabs(move.x) <= NEO__TELEPORT_DISTANCE && fabs(move.y) <= NEO__TELEPORT_DISTANCE);
}

static bool has_been_somewhere(uint32_t id) {
    return id < neo__collision.proxies.previous_aabbs.count &&
           !isnan(neo__collision.proxies.previous_aabbs.items[id].left) &&
           !(neo__node_of(&neo__proxy_at(id)->collider->base)->flags & NEO__NODE_COLLISION_TELEPORTED);
}

neo__dvec neo__turned(neo__dvec vector, double angle) {
    const neo__dvec rot = neo__dvec_of(neo__rot_of((float)angle));
    return neo__along(neo__scaled(vector, rot.x), (neo__dvec){-vector.y, vector.x}, rot.y);
}

neo__motion neo__motion_to(uint32_t id, neo__aabb aabb, const neo__shape_frame *frame) {
    if (!has_been_somewhere(id))
        return (neo__motion){0};
    const neo__dvec was_at = neo__aabb_d_center(neo__aabb_d_of(neo__collision.proxies.previous_aabbs.items[id]));
    neo__motion motion = {.hinge = neo__aabb_d_center(neo__aabb_d_of(aabb))};
    motion.move = neo__minus(motion.hinge, was_at);
    const neo__shape_frame before = frame && id < neo__collision.proxies.frames.count
                                        ? neo__collision.proxies.previous_frames.items[id]
                                        : (neo__shape_frame){.origin = {NAN, NAN}};
    /* One that has been mirrored has not passed through what lies between. */
    if (frame && neo_vec2_cross(frame->x, frame->y) * neo_vec2_cross(before.x, before.y) < 0)
        return (neo__motion){0};
    if (frame && frame->angle != before.angle) {
        /* A box's origin is its centre, so where that was is known even if it had no frame. */
        const neo__dvec origin =
            neo__proxy_at(id)->collider->shape_ <= NEO__SHAPE_SPRITE ? was_at : neo__dvec_of(before.origin);
        motion = (neo__motion){neo__dvec_of(frame->hinge), .turn = shorter_way(frame->angle, before.angle),
                               .orbit = shorter_way(frame->orbit, before.orbit)};
        const neo__dvec arm = neo__turned(neo__minus(neo__dvec_of(frame->origin), motion.hinge), -motion.turn);
        motion.move = neo__minus(motion.hinge, neo__minus(origin, arm));
    }
    return is_a_jump(motion.move) ? (neo__motion){0} : motion;
}

/* For one that has not turned, x follows the centre, so that a platform which grows drags nothing, and y follows the
 * top, which is stood on. */
static neo__dvec displacement_to(uint32_t id, neo__aabb aabb, const neo__motion *motion) {
    if (motion->turn != 0 || !has_been_somewhere(id))
        return motion->move;
    const neo__aabb_d now = neo__aabb_d_of(aabb);
    const neo__aabb_d before = neo__aabb_d_of(neo__collision.proxies.previous_aabbs.items[id]);
    const neo__dvec move = {(now.left - before.left + now.right - before.right) / 2, now.top - before.top};
    return is_a_jump(move) ? (neo__dvec){0} : move;
}

neo__dvec neo__carriage_to(uint32_t id, neo__aabb aabb, const neo__shape_frame *frame, neo__dvec point) {
    const neo__motion motion = neo__motion_to(id, aabb, frame);
    if (motion.turn == 0)
        return displacement_to(id, aabb, &motion);
    const neo__dvec arm = neo__minus(point, neo__minus(motion.hinge, motion.move));
    return neo__minus(neo__along(motion.hinge, neo__turned(arm, motion.turn), 1), point);
}

neo__dvec neo__proxy_displacement(uint32_t id) {
    const neo__aabb aabb = *neo__proxy_aabb(id);
    if (id >= neo__collision.proxies.previous_aabbs.count ||
        (neo__proxy_flags(id) & (NEO__PROXY_PRESENT | NEO__PROXY_DYNAMIC)) != NEO__PROXY_PRESENT)
        return (neo__dvec){0};
    const neo__aabb before = neo__collision.proxies.previous_aabbs.items[id];
    if (aabb.left == before.left && aabb.top == before.top && aabb.right == before.right)
        return (neo__dvec){0};
    const neo__motion motion = neo__proxy_motion(id);
    return displacement_to(id, aabb, &motion);
}

/* Reads the velocity of the component that is moving a proxy's object. Returns false if none is. */
static bool read_velocity_source(uint32_t id, neo_vec2 *out) {
    const neo__velocity_source *source = neo__collision.velocity_source;
    const neo_component *component =
        !source ? NULL : neo__first_of_type(neo__object_at(neo__proxy_at(id)->object), source->type);
    if (!component || !component->enabled || *(const bool *)((const char *)component + source->is_static) ||
        neo__proxy_world(id)->paused)
        return false;
    memcpy(out, (const char *)component + source->velocity, sizeof *out);
    return neo__velocity_is_sane(*out);
}

neo_vec2 neo__proxy_velocity(uint32_t id) {
    neo_vec2 velocity;
    if (read_velocity_source(id, &velocity))
        return velocity;
    const double step = neo__proxy_world(id)->step;
    const neo__dvec move = neo__proxy_displacement(id);
    return step > 1e-9 ? neo_v2((float)(move.x / step), (float)(move.y / step)) : neo_v2(0, 0);
}
