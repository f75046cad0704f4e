/* What the solver's steps share: deciding which colliders block a body, sweeping it for the first time of impact,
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

bool neo__one_way_supports(const neo__body_sim *body_sim, const neo__shape *shape, neo__dvec normal) {
    const neo_body *body = body_sim->body;
    /* A round body that brushes a platform's corner has not come down on its top. */
    const bool is_on_top = neo__is_ground(normal) || (shape->has_slope && normal.y < 0);
    if (!is_on_top || !body->private_.is_dropping)
        return is_on_top;
    const neo_collider *collider = neo__proxy_at(shape->id)->collider;
    if (collider->shape_ != NEO__SHAPE_TILES && neo_component_resolve(body->private_.dropped_from) == &collider->base)
        return false;
    return (double)shape->aabb.top > (double)body->private_.drop_level + 4 * neo__skin_at(body_sim->aabb).y;
}

neo__obstacle neo__obstacle_at(const neo__shape *shape, const neo__probe *probe, neo__dvec move, neo__toi_result toi) {
    neo__probe there = *probe;
    there.aabb = neo__aabb_d_translate(probe->aabb, neo__scaled(move, neo__dmax(toi.time, 0)));
    return (neo__obstacle){*shape, toi, probe->id, neo__contact_point(shape, &there, toi.normal)};
}

typedef struct sweep {
    const neo__body_sim *body_sim;
    neo__dvec move, skin;
    neo__obstacle *first;
    bool found;
} sweep;

/* Whether a shape blocks a body that starts inside it. One that rounding has left the body in, or that it is stuck in,
 * still keeps it from going deeper. */
static bool blocks_from_inside(const neo__shape *shape, const neo__probe *probe, const sweep *search,
                               neo__toi_result *toi) {
    double depth = neo__shape_penetration(shape, probe, &toi->normal);
    bool is_shallow = depth <= neo__touching_gap(probe->aabb);
    /* A move that has just been turned along a slanted surface goes into it only by rounding. */
    return !shape->one_way && (is_shallow || search->body_sim->is_stuck) &&
           neo__dot(search->move, toi->normal) < (toi->normal.x * toi->normal.y == 0 ? 0 : -1e-9);
}

static void keep_if_first(const neo__shape *shape, const neo__probe *probe, sweep *search, neo__toi_result toi) {
    if (!search->found || neo__comes_before(shape, &toi, search->first))
        *search->first = neo__obstacle_at(shape, probe, search->move, toi);
    search->found = true;
}

static void keep_first_blocker(const neo__shape *shape, const neo__probe *probe, void *context) {
    sweep *search = context;
    neo__toi_result toi;
    if (neo__shape_sweep(shape, probe, search->move, search->skin, &toi) &&
        (!toi.starts_inside || blocks_from_inside(shape, probe, search, &toi)) &&
        (!shape->one_way || neo__one_way_supports(search->body_sim, shape, toi.normal)))
        keep_if_first(shape, probe, search, toi);
}

bool neo__first_obstacle(const neo__body_sim *body_sim, neo__dvec move, neo__obstacle *out) {
    sweep search = {body_sim, move, neo__skin_at(body_sim->aabb), .first = out};
    neo__visit_obstacles(body_sim, body_sim->aabb, move, keep_first_blocker, &search);
    return search.found;
}

static void keep_first_hit(const neo__shape *shape, const neo__probe *probe, void *context) {
    sweep *search = context;
    neo__toi_result toi;
    if (neo__shape_sweep(shape, probe, search->move, search->skin, &toi) && !toi.starts_inside)
        keep_if_first(shape, probe, search, toi);
}

bool neo__sweep_against(const neo__body_sim *body_sim, uint32_t id, neo__aabb_d at, neo__dvec move,
                        neo__obstacle *out) {
    sweep search = {body_sim, move, neo__skin_at(at), .first = out};
    neo__visit_pairs_with(body_sim, id, at, move, keep_first_hit, &search);
    return search.found;
}

typedef struct nearest_pair {
    double gap;
    neo_vec2 *point;
} nearest_pair;

static void keep_nearest(const neo__shape *shape, const neo__probe *probe, void *context) {
    nearest_pair *nearest = context;
    neo__dvec normal;
    const double gap = -neo__shape_penetration(shape, probe, &normal);
    if (gap < nearest->gap) {
        nearest->gap = gap;
        *nearest->point = neo__contact_point(shape, probe, normal);
    }
}

bool neo__is_against(const neo__body_sim *body_sim, uint32_t id, neo_vec2 *point) {
    nearest_pair nearest = {HUGE_VAL, point};
    neo__visit_pairs_with(body_sim, id, body_sim->aabb, (neo__dvec){0}, keep_nearest, &nearest);
    return nearest.gap <= neo__touching_gap(body_sim->aabb);
}

bool neo__is_turning(uint32_t id) {
    return (neo__proxy_flags(id) & (NEO__PROXY_FRAMED | NEO__PROXY_STILL | NEO__PROXY_DYNAMIC)) == NEO__PROXY_FRAMED &&
           neo__proxy_motion(id).turn != 0;
}

neo__dvec neo__displacement_at(uint32_t id, neo__dvec point) {
    return neo__is_turning(id) ? neo__carriage_to(id, *neo__proxy_aabb(id), neo__proxy_frame(id), point)
                               : neo__proxy_displacement(id);
}

neo_vec2 neo__velocity_seen_by(const neo__body_sim *body_sim, uint32_t id) {
    if (neo__is_turning(id) && body_sim->step >= 1e-9)
        return neo__vec2_of(
            neo__scaled(neo__displacement_at(id, neo__aabb_d_center(body_sim->aabb)), 1 / body_sim->step));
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

void neo__record_blocking_contact(neo__body_sim *body_sim, const neo__obstacle *obstacle, bool crushed) {
    neo_body *body = body_sim->body;
    const neo__shape *shape = &obstacle->shape;
    const neo_side side = side_against(obstacle->toi.normal);
    body->private_.touching |= (uint8_t)(1U << side);
    body->private_.contact_colliders[side] = neo_component_to_ref(&neo__proxy_at(shape->id)->collider->base);
    body->private_.contact_points[side] = obstacle->point;
    body->private_.contact_normals[side] = neo__vec2_of(obstacle->toi.normal);
    body->private_.contact_cells[side] = shape->cell;
    body->private_.is_crushed |= crushed;
    body_sim->is_stuck |= crushed;
    neo__sweep_contact_add(obstacle->own, shape->id,
                           (neo__sweep_contact){.normal = neo__vec2_of(obstacle->toi.normal),
                                                .impact_velocity = neo__relative_velocity(body_sim, shape->id),
                                                .point = obstacle->point,
                                                .cell = shape->cell,
                                                .blocked = true,
                                                .crushed = crushed});
}

static void update_proxy(const neo_collider *collider, const neo__pose *pose) {
    const uint32_t id = collider->proxy_;
    const bool has_frame = neo__proxy_frame(id) != NULL;
    neo__placement placement;
    if (!(neo__proxy_flags(id) & NEO__PROXY_PRESENT) || !neo__place_collider(collider, pose, has_frame, &placement) ||
        !neo__aabb_is_finite(placement.aabb))
        return;
    if (has_frame)
        neo__collision.proxies.frames.items[id] = placement.frame;
    neo__neighbour_move(id, placement.aabb);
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
            update_proxy((neo_collider *)component, &pose);
    }
    neo__body_sim_gather_aabb(body_sim);
}

void neo__body_sim_commit(neo__body_sim *body_sim) {
    if (body_sim->moved.x == 0 && body_sim->moved.y == 0)
        return;
    neo__move_in_world(neo__owner_of(&body_sim->body->base), body_sim->moved.x, body_sim->moved.y);
    body_sim->moved = (neo__dvec){0};
    neo__body_sim_read_aabbs(body_sim);
}
