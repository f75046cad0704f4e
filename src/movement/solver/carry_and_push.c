/* Carrying and pushing: what moving solids do to a body before it moves by its own velocity. The solids have moved
 * already, so a body follows its ground's displacement, and is swept backwards against each moving solid to find the
 * side that hit it. A pushed body pushes the bodies in its way, and is crushed if there is no room. */
#include "movement/solver/solver.h"

#include "movement/solver/neighbours.h"

/* The limits on one body's pushes. Beyond MAX_PUSHED_BODIES, the bodies in the way count as a wall. */
enum { MAX_PUSHERS = 4, MAX_SURFACES = 8, MAX_PUSHED_BODIES = 256 };

/* What the bodies of one push share. */
typedef struct push {
    int budget;
    bool needs_mass; /* a body is behind it, and not a moving solid */
} push;

static bool push_along(neo__body_sim *body_sim, neo__dvec move, neo__dvec axis, push *chain);

static void commit_push(neo__body_sim *body_sim) {
    body_sim->carried_and_pushed = neo__along(body_sim->carried_and_pushed, body_sim->moved, 1);
    neo__body_sim_commit(body_sim);
}

/* Passes the rest of a push on to the obstacle, if that is a body which can take it. Returns whether it did. */
/* NOLINTNEXTLINE(misc-no-recursion): the budget bounds it */
static bool push_next_body(neo__body_sim *pusher, const neo__obstacle *obstacle, neo__dvec rest, push *chain) {
    neo__body_sim *other = neo__body_sim_of(obstacle->shape.id);
    if (!other || other->is_being_pushed || obstacle->shape.one_way || chain->budget == 0 ||
        (chain->needs_mass && !(other->body->mass > 0)))
        return false;
    chain->budget--;
    /* Among round bodies a push may come back round, so the others must see where this one has got to. */
    commit_push(pusher);
    neo__dvec direction = neo__scaled(obstacle->toi.normal, -1);
    push_along(other, neo__scaled(direction, neo__dot(rest, direction)), direction, chain);
    return true;
}

/* Turns the rest of a push along a surface, so that it goes as far along `axis`. Returns false if it cannot. */
static bool slide_push(const neo__body_sim *body_sim, neo__dvec *move, neo__dvec normal, neo__dvec axis) {
    const neo__dvec tangent = {-normal.y, normal.x};
    const neo__dvec skin = neo__skin_at(body_sim->aabb);
    const double ahead = neo__dot(*move, axis);
    if (neo__is_ground(normal) && move->x != 0 && axis.y == 0) {
        move->y = -move->x * normal.x / normal.y; /* it climbs the slope, and keeps its x */
        return true;
    }
    if (neo__dot(normal, axis) < 0 && neo__is_glancing(normal, axis)) {
        *move = neo__scaled(tangent, ahead / neo__dot(tangent, axis));
        return true;
    }
    *move = (neo__dvec){normal.x == 0 ? move->x : 0, normal.y == 0 ? move->y : 0};
    return ahead <= skin.x + skin.y || neo__dot(normal, axis) == 0;
}

/* Pushes a body, sliding along whatever is in the way. Returns false if that kept it from going the whole way along
 * `axis`. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool push_along(neo__body_sim *body_sim, neo__dvec move, neo__dvec axis, push *chain) {
    bool got_through = true;
    uint32_t pushed = NEO__NO_PROXY;
    neo__obstacle obstacle;
    NEO__ASSERT(!body_sim->is_being_pushed);
    body_sim->is_being_pushed = true;
    for (int i = 0; i < MAX_SURFACES && !neo__is_zero(move); i++) {
        bool is_blocked = neo__first_obstacle(body_sim, move, &obstacle);
        double time = is_blocked ? neo__dmax(obstacle.toi.time, 0) : 1;
        neo__advance(body_sim, neo__scaled(move, time));
        if (!is_blocked)
            break;
        neo__record_blocking_contact(body_sim, &obstacle, false);
        move = neo__scaled(move, 1 - time);
        if (obstacle.shape.id != pushed && push_next_body(body_sim, &obstacle, move, chain))
            pushed = obstacle.shape.id;
        else
            got_through &= slide_push(body_sim, &move, obstacle.toi.normal, axis);
        got_through &= i + 1 < MAX_SURFACES || neo__dot(move, axis) <= neo__touching_gap(body_sim->aabb);
    }
    body_sim->is_being_pushed = false;
    commit_push(body_sim);
    if (body_sim->is_solved)
        neo__depenetrate_after_rounding(body_sim);
    return got_through;
}

/* Pushes a body while ignoring the solid that does the pushing, which has moved already and may be in the way. */
static bool push_ignoring(neo__body_sim *body_sim, uint32_t solid, neo__dvec move, neo__dvec axis) {
    body_sim->ignored_proxy = solid;
    bool got_through = push_along(body_sim, move, axis, &(push){MAX_PUSHED_BODIES, false});
    body_sim->ignored_proxy = NEO__NO_PROXY;
    return got_through;
}

void neo__shove(neo__body_sim *pusher, neo__body_sim *body_sim, neo__dvec direction, double distance, int most) {
    if (distance <= 0)
        return;
    neo__body_sim_commit(pusher);
    pusher->is_being_pushed = true;
    push_along(body_sim, neo__scaled(direction, distance), direction, &(push){most, true});
    pusher->is_being_pushed = false;
}

static uint32_t present_proxy(neo_component_ref ref) {
    const neo_collider *collider = (neo_collider *)neo_component_resolve(ref);
    return collider && collider->base.type == NEO_TYPE(neo_collider) &&
                   neo__proxy_flags(collider->proxy_) & NEO__PROXY_PRESENT
               ? collider->proxy_
               : NEO__NO_PROXY;
}

/* Pushes a body out along an obstacle's normal. If there is no room there, that obstacle is crushing it. */
static void push_to_side(neo__body_sim *body_sim, neo__obstacle *obstacle, double distance) {
    neo_body *body = body_sim->body;
    const uint32_t id = obstacle->shape.id;
    const neo__dvec normal = obstacle->toi.normal;
    bool crushed =
        !push_ignoring(body_sim, id, neo__scaled(normal, neo__dmax(distance, 0)), normal) && !obstacle->shape.one_way;
    neo__is_against(body_sim, id, &obstacle->point);
    neo__record_blocking_contact(body_sim, obstacle, crushed);
    if (body->bounce > 0 && id != present_proxy(body->private_.ground))
        neo__rebound(body_sim, id, normal);
    if (!crushed)
        return;
    body->private_.crusher = neo_component_to_ref(&neo__proxy_at(id)->collider->base);
    body->private_.crush_normal = neo__vec2_of(normal);
}

typedef struct pusher_search {
    neo__body_sim *body_sim;
    neo__aabb_d start; /* the body's AABB before anything carried or pushed it */
    uint32_t after;    /* the least id that may push next; pushers go in the order of their ids */
    neo__dvec displacement;
    neo__obstacle first;
    double distance; /* how far that one pushes */
    bool found;
} pusher_search;

/* Keeps the first shape that has run into the body. In the shape's frame of reference, the body came at it by the
 * opposite of its displacement. */
static void keep_pusher(const neo__shape *shape, const neo__probe *probe, void *context) {
    pusher_search *search = context;
    const neo__dvec move = neo__scaled(search->displacement, -1);
    neo__toi_result toi;
    if (!neo__shape_sweep(shape, probe, move, neo__scaled(neo__skin_at(search->start), 2), &toi) || toi.starts_inside ||
        (shape->one_way && !neo__one_way_supports(search->body_sim, shape, toi.normal)))
        return;
    if (search->found && (shape->id > search->first.shape.id ||
                          (shape->id == search->first.shape.id && toi.order >= search->first.toi.order)))
        return;
    neo__probe now = *probe;
    const neo__dvec since_start = {search->body_sim->aabb.left - search->start.left,
                                   search->body_sim->aabb.top - search->start.top};
    now.aabb = search->body_sim->is_one_box ? search->body_sim->aabb
                                            : neo__aabb_d_translate(probe->aabb, neo__along(since_start, move, 1));
    search->first = neo__obstacle_at(shape, probe, move, toi);
    search->distance = neo__shape_exit_distance(shape, &now, toi.normal);
    search->found = true;
}

static void try_pusher(uint32_t id, void *context) {
    pusher_search *search = context;
    search->displacement = neo__displacement_at(id, neo__aabb_d_center(search->start));
    if (id + 1 > search->after && !neo__is_zero(search->displacement) && neo__can_block(search->body_sim, id))
        neo__visit_pairs_with(search->body_sim, id, neo__aabb_d_translate(search->start, search->displacement),
                              neo__scaled(search->displacement, -1), keep_pusher, search);
}

static void yield_to_pushers(neo__body_sim *body_sim, neo__aabb_d start) {
    pusher_search search = {.body_sim = body_sim, .start = start};
    for (int i = 0; i < MAX_PUSHERS; i++) {
        search.found = false;
        neo__visit_neighbours(body_sim, neo__swept_aabb(start, (neo__dvec){0}), try_pusher, &search);
        if (!search.found)
            return;
        push_to_side(body_sim, &search.first, search.distance);
        search.after = search.first.shape.id + 1;
    }
}

/* Continues the last tick's crush, which lasts as long as the body is inside the crusher, even one that has stopped. */
static void resume_crush(neo__body_sim *body_sim) {
    neo_body *body = body_sim->body;
    const uint32_t crusher = present_proxy(body->private_.crusher);
    const neo__dvec normal = neo__dvec_of(body->private_.crush_normal);
    body->private_.crusher = NEO_NULL(neo_component_ref);
    if (crusher == NEO__NO_PROXY || !neo__can_block(body_sim, crusher))
        return;
    neo__obstacle deepest;
    const double distance = neo__way_out_of(body_sim, crusher, normal, &deepest);
    if (distance > 0 && distance < HUGE_VAL) {
        deepest.toi.normal = normal;
        push_to_side(body_sim, &deepest, distance);
    }
}

/* Moves a body as far as its ground has gone. The body under it, or one beside it on the same ground, may have pushed
 * it some of the way already. */
static void carry_by(neo__body_sim *body_sim, neo__dvec displacement, uint32_t ignored, bool needs_mass) {
    const neo__dvec move = {neo__still_to_go(displacement.x, body_sim->carried_and_pushed.x),
                            neo__still_to_go(displacement.y, body_sim->carried_and_pushed.y)};
    body_sim->ignored_proxy = ignored;
    push_along(body_sim, move, (neo__dvec){0, -1}, &(push){MAX_PUSHED_BODIES, needs_mass});
    body_sim->ignored_proxy = NEO__NO_PROXY;
    body_sim->ridden = (neo__dvec){displacement.x - neo__still_to_go(displacement.x, body_sim->carried_and_pushed.x),
                                   displacement.y - neo__still_to_go(displacement.y, body_sim->carried_and_pushed.y)};
}

static void carry(neo__body_sim *body_sim) {
    const uint32_t ground = body_sim->ridden_proxy;
    const neo__body_sim *carrier = neo__body_sim_of(ground);
    if (carrier)
        carry_by(body_sim, carrier->carried_and_pushed, NEO__NO_PROXY, false);
    else
        carry_by(body_sim,
                 neo__carriage_to(ground, *neo__proxy_aabb(ground), neo__proxy_frame(ground), body_sim->foothold),
                 ground, false);
}

/* A body never lifts its rider, which blocks it, and gravity takes the rider down after it. Nor does a ball carry
 * another. */
void neo__ride_body(neo__body_sim *body_sim) {
    const neo__body_sim *carrier =
        body_sim->ridden_proxy == NEO__NO_PROXY ? NULL : neo__body_sim_of(body_sim->ridden_proxy);
    if (!carrier || !carrier->is_solved ||
        !(body_sim->walks || carrier->walks || body_sim->body->private_.contact_normals[NEO_SIDE_DOWN].x == 0))
        return;
    const neo__dvec gone = {carrier->carried_and_pushed.x + carrier->displacement.x, body_sim->ridden.y};
    if (fabs(gone.x - body_sim->ridden.x) > neo__skin_at(body_sim->aabb).x)
        carry_by(body_sim, gone, NEO__NO_PROXY, true);
}

/* Returns the proxy that a body stood on in the last tick, if that can still carry it. */
static uint32_t ground_of(const neo__body_sim *body_sim) {
    const uint32_t ground = body_sim->falls ? present_proxy(body_sim->body->private_.ground) : NEO__NO_PROXY;
    if (ground == NEO__NO_PROXY)
        return ground;
    NEO__EACH_COMPONENT (component, neo__owner_of(&body_sim->body->base)) {
        if (neo__is_swept(body_sim, component) &&
            neo__proxies_should_collide(((neo_collider *)component)->proxy_, ground))
            return ground;
    }
    return NEO__NO_PROXY;
}

/* Sweeps an AABB that a new frame, scale or size has moved, from where it was. A grounded body keeps its feet on the
 * ground. */
static void follow_reshaping(neo__body_sim *body_sim) {
    neo__dvec change = body_sim->reshaped;
    neo__dvec carried_and_pushed = body_sim->carried_and_pushed;
    if (neo__is_zero(change))
        return;
    body_sim->moved = neo__scaled(change, -1);
    body_sim->aabb = neo__aabb_d_translate(body_sim->aabb, body_sim->moved);
    body_sim->blocking = NEO__BLOCKED_BY_NONE;
    push_ignoring(body_sim, NEO__NO_PROXY, (neo__dvec){change.x, body_sim->was_grounded ? 0 : change.y},
                  (neo__dvec){0});
    body_sim->blocking = NEO__BLOCKED_BY_ALL;
    body_sim->carried_and_pushed = carried_and_pushed;
    neo__body_sim_read_aabbs(body_sim);
}

/* Throws a bouncy body on upward, if what was lifting it has slowed by more than gravity can follow. */
static void keep_rising(neo__body_sim *body_sim) {
    neo_body *body = body_sim->body;
    if (!(body->bounce > 0) || body_sim->walks || !body_sim->was_grounded || body_sim->was_placed ||
        body_sim->step <= 0)
        return;
    const double lost =
        (double)body->private_.lift_speed - neo__dmin(body_sim->carried_and_pushed.y, 0) / body_sim->step;
    if (lost < -2 * fabs(body_sim->gained.y))
        body->velocity.y += (float)lost;
}

void neo__carry_and_push(neo__body_sim *body_sim) {
    follow_reshaping(body_sim);
    neo__aabb_d start = neo__aabb_d_translate(body_sim->aabb, neo__scaled(body_sim->carried_and_pushed, -1));
    body_sim->ridden_proxy = ground_of(body_sim);
    if (neo__movement.solver.any_solid_moved && body_sim->ridden_proxy != NEO__NO_PROXY)
        carry(body_sim);
    resume_crush(body_sim);
    if (neo__movement.solver.any_solid_moved)
        yield_to_pushers(body_sim, start);
    keep_rising(body_sim);
}
