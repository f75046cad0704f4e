/* Keeping riders on platforms that move late in a tick: by a tween, a timer or a late update. The solver sees such a
 * move only in the next tick, so until then each rider is *led* along by as much, to be drawn in the right place. The
 * lead is taken back before the solver runs, which then carries, pushes and crushes as it does for any platform. */
#include "movement/movement_bus.h"

#include "collision/proxies.h"

#include <neo/cast.h>
#include <neo/object.h>

/* Each round leads the bodies that stand on those of the round before. */
enum { TALLEST_STACK = 32, MAX_HITS = 16 };

static bool is_in_the_way(const neo_hit *hit, const neo_collider *ground, neo__dvec move) {
    const neo_body *body = NEO_GET(hit->object, neo_body);
    return hit->collider != ground && !hit->collider->one_way && neo__dot(neo__dvec_of(hit->normal), move) < 0 &&
           !(body && !body->is_static && !body->is_kinematic);
}

/* Returns the part of a move that takes a body into no wall. */
static neo__dvec clear_part(const neo_body *body, const neo_collider *ground, neo__dvec move) {
    const neo_hit_filter filter = {.ignore_triggers = true};
    double length = neo__length(move);
    NEO__EACH_COMPONENT (component, neo__owner_of(&body->base)) {
        const neo_collider *collider = (neo_collider *)component;
        if (component->type != NEO_TYPE(neo_collider) || !component->enabled || collider->is_trigger ||
            collider->shape_ == NEO__SHAPE_TILES)
            continue;
        neo_hit hits[MAX_HITS];
        const int count = neo_cast_collider(collider, neo__vec2_of(move), &filter, hits, MAX_HITS);
        for (int i = 0; i < count && i < MAX_HITS; i++)
            if (is_in_the_way(&hits[i], ground, move) && !neo__is_under_body(hits[i].collider, body))
                length = neo__dmin(length, (double)hits[i].distance);
    }
    return neo__scaled(move, length / neo__length(move));
}

/* Leads a body after its ground, and returns whether that moved it. `unmoved` is a collider that is known not to have.
 */
static bool lead(neo_body *body, const neo_collider **unmoved) {
    const neo_collider *ground = (neo_collider *)neo_component_resolve(body->private_.ground);
    neo__placement now;
    if (!ground || ground == *unmoved || !(neo__proxy_flags(ground->proxy_) & NEO__PROXY_PRESENT) ||
        !neo__place_now(ground, &now))
        return false;
    const neo__dvec carriage = neo__carriage_to(ground->proxy_, now.aabb, neo__frame_of(&now),
                                                neo__dvec_of(body->private_.contact_points[NEO_SIDE_DOWN]));
    *unmoved = neo__is_zero(carriage) && !now.has_frame ? ground : NULL;
    const bool is_led = !neo_vec2_equals(body->private_.lead, neo_v2(0, 0));
    if (neo__is_zero(carriage) ||
        !neo_vec2_equals(body->base.transform->position, is_led ? body->private_.led_to : body->private_.position))
        return false;
    neo__object *object = neo__owner_of(&body->base);
    const neo__dvec done =
        neo__minus(neo__dvec_of(neo__pose_of(object).position), neo__dvec_of(body->private_.world_position));
    const neo__dvec moves[] = {{0, neo__still_to_go(carriage.y, done.y)}, {neo__still_to_go(carriage.x, done.x), 0}};
    const neo_vec2 before = body->base.transform->position;
    for (int i = 0; i < 2; i++) {
        const neo__dvec move = neo__length(moves[i]) > 1e-3 ? clear_part(body, ground, moves[i]) : (neo__dvec){0};
        neo__move_in_world(object, move.x, move.y);
        body->private_.lead = neo_vec2_add(body->private_.lead, neo__vec2_of(move));
    }
    body->private_.led_to = body->base.transform->position;
    return !neo_vec2_equals(before, body->private_.led_to);
}

void neo__lead_riders(void) {
    bool has_moved = true;
    for (int round = 0; round < TALLEST_STACK && has_moved; round++) {
        const neo_collider *unmoved = NULL;
        has_moved = false;
        for (uint32_t i = 0; i < neo__movement.bodies.entries.count; i++) {
            neo_body *body = (neo_body *)neo__movement.bodies.entries.items[i];
            if (body && body->private_.ground.index && neo__body_is_active(body) && !body->is_kinematic &&
                !(neo__node_of(&body->base)->flags & NEO__NODE_COLLISION_TELEPORTED))
                has_moved |= lead(body, &unmoved);
        }
    }
}

void neo__take_back_lead(neo_body *body) {
    if (neo_vec2_equals(body->private_.lead, neo_v2(0, 0)))
        return;
    const bool goes_on = neo__body_is_active(body) && !body->is_kinematic &&
                         !(neo__node_of(&body->base)->flags & NEO__NODE_COLLISION_TELEPORTED);
    const bool is_where_it_was_led = neo_vec2_equals(body->base.transform->position, body->private_.led_to);
    if (goes_on && is_where_it_was_led)
        body->base.transform->position = body->private_.position;
    if (!goes_on || is_where_it_was_led)
        body->private_.lead = neo_v2(0, 0);
}
