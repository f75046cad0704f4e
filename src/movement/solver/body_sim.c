/* What the solver's steps share: deciding which colliders block a body, sweeping its AABB for the first time of impact,
 * recording contacts, and committing its movement to its transform. */
#include "movement/solver/body_sim.h"

#include "collision/contacts/contacts.h"
#include "movement/solver/neighbours.h"

neo__body_sim *neo__body_sim_of(uint32_t id) {
    bool is_driven = neo__proxy_flags(id) & NEO__PROXY_DYNAMIC;
    return is_driven ? &neo__movement.solver.body_sims.items[neo__movement.solver.proxy_to_body.items[id]] : NULL;
}

bool neo__is_under_body(const neo_collider *collider, const neo_body *body) {
    if (!(neo__node_of(&collider->base)->flags & NEO__NODE_CHILD))
        return false;
    uint32_t above = neo__owner_of(&collider->base)->parent;
    while (above && above != body->base.object.index)
        above = neo__object_at(above)->parent;
    return above != 0;
}

bool neo__can_block(const neo__body_sim *body_sim, uint32_t id) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    return body_sim->is_solid && !collider->is_trigger && !neo__is_under_body(collider, body_sim->body);
}

bool neo__one_way_supports(const neo__body_sim *body_sim, const neo__shape *shape) {
    const neo_body *body = body_sim->body;
    if (!body->private_.is_dropping)
        return true;
    const neo_collider *collider = neo__proxy_at(shape->id)->collider;
    if (collider->shape_ != NEO__SHAPE_TILES && neo_component_resolve(body->private_.dropped_from) == &collider->base)
        return false;
    return (double)shape->aabb.top > (double)body->private_.drop_level + 4 * neo__skin_at(body_sim->aabb).y;
}

static bool is_blocked_by(const neo__body_sim *body_sim, uint32_t id) {
    const neo__body_sim *other = body_sim->blocking == NEO__BLOCKED_BY_ALL ? NULL : neo__body_sim_of(id);
    return !other || (body_sim->blocking == NEO__BLOCKED_BY_SOLVED &&
                      (other->is_solved || (body_sim->was_placed && !other->was_placed)));
}

/* Returns the area that a sweep may hit something in. A sweep looks ahead to when it would be in by the whole skin,
 * which at a grazing angle is past the move's end. */
static neo__aabb sweep_bounds(neo__aabb_d from, neo__dvec move) {
    neo__dvec skin = neo__skin_at(from);
    double beyond = neo__dmax(move.x == 0 ? 0 : skin.x / fabs(move.x), move.y == 0 ? 0 : skin.y / fabs(move.y));
    return neo__swept_aabb(from, neo__scaled(move, 1 + neo__dmin(beyond, 1e100)));
}

static inline bool is_obstacle(const neo__body_sim *body_sim, uint32_t id) {
    return id != body_sim->ignored_proxy && is_blocked_by(body_sim, id) && neo__can_block(body_sim, id);
}

uint32_t neo__list_obstacles(const neo__body_sim *body_sim, neo__aabb area, uint32_t *out, uint32_t capacity) {
    const neo__id_scratch *around = neo__neighbours_in(body_sim->id, area);
    uint32_t count = 0;
    for (uint32_t i = 0; i < around->count && count < capacity; i++)
        if (neo__aabbs_overlap(*neo__proxy_aabb(around->items[i]), area) && is_obstacle(body_sim, around->items[i]))
            out[count++] = around->items[i];
    return count;
}

void neo__visit_obstacles(const neo__body_sim *body_sim, neo__aabb_d from, neo__dvec move, neo__shape_visitor *visit,
                          void *context) {
    if (!body_sim->is_solid)
        return;
    neo__aabb path = neo__swept_aabb(from, move);
    const neo__id_scratch *around = neo__neighbours_in(body_sim->id, path);
    neo__aabb bounds = move.x == 0 && move.y == 0 ? path : sweep_bounds(from, move);
    for (uint32_t i = 0; i < around->count; i++) {
        uint32_t id = around->items[i];
        neo__aabb aabb = *neo__proxy_aabb(id);
        if (neo__aabbs_overlap(aabb, bounds) && neo__is_near(id, path) && is_obstacle(body_sim, id))
            neo__visit_child_shapes(id, aabb, from, move, visit, context);
    }
}

typedef struct sweep {
    const neo__body_sim *body_sim;
    neo__dvec move, skin;
    neo__obstacle first;
    bool found;
} sweep;

/* Whether a shape blocks a body that starts inside it. One that rounding has left the body in, or that it is stuck in,
 * still keeps it from going deeper. */
static bool blocks_from_inside(const neo__shape *shape, const sweep *search, neo__toi_result *toi) {
    double depth = neo__shape_penetration(shape, search->body_sim->aabb, &toi->normal);
    bool is_shallow = depth <= NEO__SHALLOW * neo__dmax(search->skin.x, search->skin.y);
    return !shape->one_way && (is_shallow || search->body_sim->is_stuck) && neo__dot(search->move, toi->normal) < 0;
}

static bool keep_first(const neo__shape *shape, void *context) {
    sweep *search = context;
    neo__toi_result toi;
    if (!neo__shape_sweep(shape, search->body_sim->aabb, search->move, search->skin, &toi) ||
        (toi.starts_inside && !blocks_from_inside(shape, search, &toi)))
        return true;
    if (shape->one_way && !(toi.normal.y < 0 && neo__one_way_supports(search->body_sim, shape)))
        return true;
    /* The id breaks a tie, because the broad phase gives its results in no order. */
    double lead = search->first.toi.order - toi.order;
    if (!search->found || lead > 0 || (lead == 0 && shape->id < search->first.shape.id))
        search->first = (neo__obstacle){*shape, toi};
    search->found = true;
    return true;
}

bool neo__first_obstacle(const neo__body_sim *body_sim, neo__dvec move, neo__obstacle *out) {
    sweep search = {.body_sim = body_sim, .move = move, .skin = neo__skin_at(body_sim->aabb)};
    neo__visit_obstacles(body_sim, body_sim->aabb, move, keep_first, &search);
    *out = search.first;
    return search.found;
}

neo_vec2 neo__velocity_seen_by(const neo__body_sim *body_sim, uint32_t id) {
    neo_vec2 velocity = neo__proxy_velocity(id);
    if ((velocity.x == 0 && velocity.y == 0) || body_sim->step < 1e-9)
        return velocity;
    return neo__vec2_of(neo__scaled(neo__dvec_of(velocity), neo__proxy_world(id)->step / body_sim->step));
}

neo_vec2 neo__relative_velocity(const neo__body_sim *body_sim, uint32_t other) {
    return neo_vec2_subtract(body_sim->body->velocity, neo__velocity_seen_by(body_sim, other));
}

static neo_side side_against(neo__dvec normal) {
    if (neo__is_ground(normal) || neo__is_ground(neo__scaled(normal, -1)))
        return normal.y < 0 ? NEO_SIDE_DOWN : NEO_SIDE_UP;
    return normal.x < 0 ? NEO_SIDE_RIGHT : NEO_SIDE_LEFT;
}

void neo__record_blocking_contact(neo__body_sim *body_sim, const neo__shape *shape, neo__dvec normal, bool crushed) {
    body_sim->body->private_.touching |= (uint8_t)(1U << side_against(normal));
    body_sim->body->private_.is_crushed |= crushed;
    body_sim->is_stuck |= crushed;
    neo__sweep_contact_add(body_sim->id, shape->id,
                           (neo__sweep_contact){.normal = neo__vec2_of(normal),
                                                .impact_velocity = neo__relative_velocity(body_sim, shape->id),
                                                .cell = shape->cell,
                                                .blocked = true,
                                                .crushed = crushed});
}

static void update_aabb(const neo_collider *collider, const neo__pose *pose) {
    neo__aabb aabb;
    if (neo__proxy_flags(collider->proxy_) & NEO__PROXY_PRESENT && neo__collider_aabb(collider, pose, &aabb) &&
        neo__aabb_is_finite(aabb))
        neo__neighbour_move(collider->proxy_, aabb);
}

void neo__invalidate_poses_after_move(const neo__object *object) {
    if (object->parent || object->first_child)
        neo__poses_begin_pass(1); /* this cannot fail: the solver's first pass reserved the memory */
}

void neo__body_sim_read_aabbs(neo__body_sim *body_sim) {
    neo__object *object = neo__owner_of(&body_sim->body->base);
    neo__pose pose = neo__pose_of(object);
    neo__invalidate_poses_after_move(object);
    NEO__EACH_COMPONENT (component, object) {
        if (component->type == NEO_TYPE(neo_collider))
            update_aabb((neo_collider *)component, &pose);
    }
    body_sim->aabb = neo__aabb_d_of(*neo__proxy_aabb(body_sim->id));
}

void neo__body_sim_commit(neo__body_sim *body_sim) {
    if (body_sim->moved.x == 0 && body_sim->moved.y == 0)
        return;
    neo__move_in_world(neo__owner_of(&body_sim->body->base), body_sim->moved.x, body_sim->moved.y);
    body_sim->moved = (neo__dvec){0};
    neo__body_sim_read_aabbs(body_sim);
}
