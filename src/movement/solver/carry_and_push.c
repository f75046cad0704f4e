/* Carrying and pushing: what moving solids do to a body before it moves by its own velocity. The solids have moved
 * already, so a body follows its ground's displacement, and is swept backwards against each moving solid to find the
 * side that hit it. A pushed body pushes the bodies in its way, and is crushed if there is no room. */
#include "movement/solver/solver.h"

#include "movement/solver/neighbours.h"

/* The limits on one body's pushes. Beyond MAX_PUSHED_BODIES, the bodies in the way count as a wall. */
enum { MAX_PUSHERS = 4, MAX_SURFACES = 8, MAX_PUSHED_BODIES = 256 };

static bool is_still(neo__dvec move) { return move.x == 0 && move.y == 0; }

static neo__dvec displacement_of(uint32_t id) {
    neo__dvec displacement;
    neo__proxy_displacement(id, &displacement.x, &displacement.y);
    return displacement;
}

static bool push_along(neo__body_sim *body_sim, neo__dvec move, neo__dvec axis, int *budget);

/* Passes the rest of a push on to the obstacle, if that is a body which can take it. Returns whether it did. */
/* NOLINTNEXTLINE(misc-no-recursion): the budget bounds it */
static bool push_next_body(const neo__obstacle *obstacle, neo__dvec rest, int *budget) {
    neo__body_sim *other = neo__body_sim_of(obstacle->shape.id);
    if (!other || other->is_being_pushed || obstacle->shape.one_way || *budget == 0)
        return false;
    --*budget;
    neo__dvec direction = neo__scaled(obstacle->toi.normal, -1);
    push_along(other, neo__scaled(direction, neo__dot(rest, direction)), direction, budget);
    return true;
}

/* Pushes a body, sliding along whatever is in the way. Returns false if that kept it from going the whole way along
 * `axis`. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static bool push_along(neo__body_sim *body_sim, neo__dvec move, neo__dvec axis, int *budget) {
    bool got_through = true;
    uint32_t pushed = NEO__NO_PROXY;
    neo__obstacle obstacle;
    NEO__ASSERT(!body_sim->is_being_pushed);
    body_sim->is_being_pushed = true;
    for (int i = 0; i < MAX_SURFACES && !is_still(move); i++) {
        bool is_blocked = neo__first_obstacle(body_sim, move, &obstacle);
        double time = is_blocked ? neo__dmax(obstacle.toi.time, 0) : 1;
        neo__advance(body_sim, neo__scaled(move, time));
        if (!is_blocked)
            break;
        neo__dvec normal = obstacle.toi.normal;
        neo__record_blocking_contact(body_sim, &obstacle.shape, normal, false);
        move = neo__scaled(move, 1 - time);
        if (obstacle.shape.id != pushed && push_next_body(&obstacle, move, budget)) {
            pushed = obstacle.shape.id;
        } else if (neo__is_ground(normal) && move.x != 0 && axis.y == 0) {
            move.y = -move.x * normal.x / normal.y; /* it climbs the slope, and keeps its x */
        } else {
            got_through &= neo__dot(move, axis) <= neo__dot(neo__skin_at(body_sim->aabb), (neo__dvec){1, 1}) ||
                           neo__dot(normal, axis) == 0;
            move = (neo__dvec){normal.x == 0 ? move.x : 0, normal.y == 0 ? move.y : 0};
        }
    }
    body_sim->is_being_pushed = false;
    body_sim->carried_and_pushed = (neo__dvec){body_sim->carried_and_pushed.x + body_sim->moved.x,
                                               body_sim->carried_and_pushed.y + body_sim->moved.y};
    neo__body_sim_commit(body_sim);
    return got_through;
}

/* Pushes a body while ignoring the solid that does the pushing, which has moved already and may be in the way. */
static bool push_ignoring(neo__body_sim *body_sim, uint32_t solid, neo__dvec move, neo__dvec axis) {
    int budget = MAX_PUSHED_BODIES;
    body_sim->ignored_proxy = solid;
    bool got_through = push_along(body_sim, move, axis, &budget);
    body_sim->ignored_proxy = NEO__NO_PROXY;
    return got_through;
}

static uint32_t present_proxy(neo_component_ref ref) {
    const neo_collider *collider = (neo_collider *)neo_component_resolve(ref);
    return collider && neo__proxy_flags(collider->proxy_) & NEO__PROXY_PRESENT ? collider->proxy_ : NEO__NO_PROXY;
}

/* Pushes a body out to the `normal` side of a shape. If there is no room there, that shape is crushing it. */
static void push_to_side(neo__body_sim *body_sim, const neo__shape *shape, neo__dvec normal) {
    neo_body *body = body_sim->body;
    neo__dvec move = neo__scaled(normal, neo__dmax(neo__shape_exit_distance(shape, body_sim->aabb, normal), 0));
    bool crushed = !push_ignoring(body_sim, shape->id, move, normal) && !shape->one_way;
    neo__record_blocking_contact(body_sim, shape, normal, crushed);
    if (body->bounce > 0 && shape->id != present_proxy(body->private_.ground))
        neo__rebound(body_sim, shape->id, normal);
    if (!crushed)
        return;
    body->private_.crusher = neo_component_to_ref(&neo__proxy_at(shape->id)->collider->base);
    body->private_.crush_normal = neo__vec2_of(normal);
}

typedef struct pusher_search {
    neo__body_sim *body_sim;
    neo__aabb_d start; /* the body's AABB before anything carried or pushed it */
    uint32_t after;    /* the least id that may push next; pushers go in the order of their ids */
    neo__dvec displacement;
    neo__obstacle first;
    bool found;
} pusher_search;

/* Keeps the first shape that has run into the body. In the shape's frame of reference, the body came at it by the
 * opposite of its displacement. */
static bool keep_pusher(const neo__shape *shape, void *context) {
    pusher_search *search = context;
    neo__toi_result toi;
    neo__dvec skin = neo__scaled(neo__skin_at(search->start), 2);
    if (!neo__shape_sweep(shape, neo__aabb_d_translate(search->start, search->displacement),
                          neo__scaled(search->displacement, -1), skin, &toi) ||
        toi.starts_inside)
        return true;
    if (shape->one_way && !(toi.normal.y < 0 && neo__one_way_supports(search->body_sim, shape)))
        return true;
    if (!search->found || shape->id < search->first.shape.id ||
        (shape->id == search->first.shape.id && toi.order < search->first.toi.order))
        search->first = (neo__obstacle){*shape, toi};
    search->found = true;
    return true;
}

static void try_pusher(uint32_t id, pusher_search *search) {
    search->displacement = displacement_of(id);
    if (id + 1 > search->after && !is_still(search->displacement) && neo__can_block(search->body_sim, id))
        neo__visit_child_shapes(id, *neo__proxy_aabb(id), neo__aabb_d_translate(search->start, search->displacement),
                                neo__scaled(search->displacement, -1), keep_pusher, search);
}

static void yield_to_pushers(neo__body_sim *body_sim, neo__aabb_d start) {
    pusher_search search = {.body_sim = body_sim, .start = start};
    neo__aabb area = neo__swept_aabb(start, (neo__dvec){0});
    for (int i = 0; i < MAX_PUSHERS; i++) {
        search.found = false;
        const neo__id_scratch *around = neo__neighbours_in(body_sim->id, area);
        for (uint32_t index = 0; index < around->count; index++)
            if (neo__is_near(around->items[index], area))
                try_pusher(around->items[index], &search);
        if (!search.found)
            return;
        push_to_side(body_sim, &search.first.shape, search.first.toi.normal);
        search.after = search.first.shape.id + 1;
    }
}

/* Continues the last tick's crush, which lasts as long as the body is inside the crusher, even one that has stopped. */
static void resume_crush(neo__body_sim *body_sim) {
    neo_body *body = body_sim->body;
    uint32_t crusher = present_proxy(body->private_.crusher);
    body->private_.crusher = NEO_NULL(neo_component_ref);
    neo__shape child_shape;
    if (crusher != NEO__NO_PROXY && neo__proxies_should_collide(body_sim->id, crusher) &&
        neo__can_block(body_sim, crusher) && neo__deepest_child_shape(body_sim, crusher, &child_shape))
        push_to_side(body_sim, &child_shape, neo__dvec_of(body->private_.crush_normal));
}

/* Returns what is left of the distance `wanted` after `done`. */
static double still_to_go(double wanted, double done) {
    return wanted - neo__dmin(neo__dmax(done, neo__dmin(wanted, 0)), neo__dmax(wanted, 0));
}

/* Moves a body with its ground. The body under it, or one beside it on the same ground, may have pushed it some of the
 * way already. */
static void carry(neo__body_sim *body_sim) {
    uint32_t ground = present_proxy(body_sim->body->private_.ground);
    if (ground == NEO__NO_PROXY || !body_sim->falls || !neo__proxies_should_collide(body_sim->id, ground))
        return;
    const neo__body_sim *carrier = neo__body_sim_of(ground);
    neo__dvec displacement = carrier ? carrier->carried_and_pushed : displacement_of(ground);
    neo__dvec move = {still_to_go(displacement.x, body_sim->carried_and_pushed.x),
                      still_to_go(displacement.y, body_sim->carried_and_pushed.y)};
    push_ignoring(body_sim, carrier ? NEO__NO_PROXY : ground, move, (neo__dvec){0, -1});
}

/* Sweeps an AABB that a new frame, scale or size has moved, from where it was. A grounded body keeps its feet on the
 * ground. */
static void follow_reshaping(neo__body_sim *body_sim) {
    neo__dvec change = body_sim->reshaped;
    neo__dvec carried_and_pushed = body_sim->carried_and_pushed;
    if (is_still(change))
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

void neo__carry_and_push(neo__body_sim *body_sim) {
    follow_reshaping(body_sim);
    neo__aabb_d start = neo__aabb_d_translate(body_sim->aabb, neo__scaled(body_sim->carried_and_pushed, -1));
    if (neo__movement.solver.any_solid_moved)
        carry(body_sim);
    resume_crush(body_sim);
    if (neo__movement.solver.any_solid_moved)
        yield_to_pushers(body_sim, start);
}
