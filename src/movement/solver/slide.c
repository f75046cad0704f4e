/* Move and slide. A body is swept along its velocity to the first time of impact, and the rest of its move is deflected
 * along that surface, or bounced off it, and swept again. Then a short sweep downwards finds its ground. */
#include "movement/solver/solver.h"

#include "collision/proxies.h"

/* The most surfaces that a move slides along. What is left of it after that is dropped. */
enum { MAX_SURFACES = 8 };

/* Removes the part of a vector that goes into a surface, and reflects the fraction `restitution` of it. */
static neo__dvec deflect(neo__dvec vector, neo__dvec normal, double restitution) {
    double into = neo__dmin(neo__dot(vector, normal), 0) * (1 + restitution);
    return (neo__dvec){vector.x - normal.x * into, vector.y - normal.y * into};
}

static void add_along(neo_body *body, neo__dvec normal, double speed) {
    neo__dvec velocity = neo__dvec_of(body->velocity);
    body->velocity = neo__vec2_of((neo__dvec){velocity.x + normal.x * speed, velocity.y + normal.y * speed});
}

/* Returns the speed at which a body leaves a surface, relative to that; 0 if it would only be gravity's jitter. The
 * body's velocity is that of the middle of the step, so it is corrected for when in the step it hit, or bounces would
 * gain height. */
static double bounce_speed(const neo__body_sim *body_sim, double closing, neo__dvec normal, double when) {
    double restitution = (double)neo_clamp(body_sim->body->bounce, 0, 1);
    double gained = -neo__dot(body_sim->gravity, normal) * body_sim->step;
    return closing * restitution <= 2 * fabs(gained)
               ? 0
               : neo__dmax(closing * restitution + (1 + restitution) * gained * (when - 0.5), 0);
}

void neo__rebound(neo__body_sim *body_sim, uint32_t solid, neo__dvec normal) {
    double closing = neo__dot(
        neo__dvec_of(neo_vec2_subtract(neo__velocity_seen_by(body_sim, solid), body_sim->body->velocity)), normal);
    double leaving = bounce_speed(body_sim, closing, normal, 0.5);
    if (leaving > 0)
        add_along(body_sim->body, normal, closing + leaving);
}

/* Changes a body's velocity for a hit, and returns what becomes of the rest of its move. `when` is the fraction of the
 * step that has passed. */
static neo__dvec respond_to_hit(const neo__body_sim *body_sim, const neo__obstacle *obstacle, neo__dvec rest,
                                double when) {
    neo_body *body = body_sim->body;
    neo__dvec normal = obstacle->toi.normal;
    if (body_sim->walks && neo__is_ground(normal)) {
        /* A jump goes on if a rising slope catches up with it. */
        body->velocity.y = neo_min(body->velocity.y, 0);
        return (neo__dvec){rest.x, -rest.x * normal.x / normal.y};
    }
    /* A walking body does not run up a steep slope, though it slides down one. */
    if (body_sim->walks && normal.y < 0 && deflect(rest, normal, 0).y < neo__dmin(rest.y, 0))
        normal = (neo__dvec){normal.x < 0 ? -1 : 1, 0};
    double into = neo__dmax(-neo__dot(neo__dvec_of(body->velocity), normal), 0);
    double surface = neo__dot(neo__dvec_of(neo__velocity_seen_by(body_sim, obstacle->shape.id)), normal);
    /* A body keeps up with another that is going its way. Platforms carry and push it instead, so their speed counts
     * only in a bounce. */
    bool is_body = neo__body_sim_of(obstacle->shape.id);
    surface = is_body ? neo__dmin(neo__dmax(surface, -into), 0) : surface;
    double leaving = bounce_speed(body_sim, into + surface, normal, when);
    double after = leaving > 0 || is_body ? surface + leaving : 0;
    add_along(body, normal, into + after);
    return deflect(rest, normal, into > 0 ? neo__dmax(after, 0) / into : 0);
}

static void move_and_slide(neo__body_sim *body_sim, neo__dvec move) {
    double when = 0;
    neo__obstacle obstacle;
    for (int i = 0; i < MAX_SURFACES; i++) {
        bool is_blocked = (move.x != 0 || move.y != 0) && neo__first_obstacle(body_sim, move, &obstacle);
        double time = is_blocked ? neo__dmax(obstacle.toi.time, 0) : 1;
        double until = when + (1 - when) * time;
        neo__advance_during(body_sim, neo__scaled(move, time), when, until);
        if (!is_blocked)
            return;
        neo__record_blocking_contact(body_sim, &obstacle.shape, obstacle.toi.normal, false);
        when = until;
        move = respond_to_hit(body_sim, &obstacle, neo__scaled(move, 1 - time), when);
    }
    /* The body is wedged between a slope and a ceiling, which counts as a wall. */
    if (body_sim->walks && move.x != 0) {
        neo__record_blocking_contact(body_sim, &obstacle.shape, (neo__dvec){move.x < 0 ? 1 : -1, 0}, false);
        body_sim->body->velocity.x = 0;
    }
}

/* Finds what a body stands on: what is right under it when its move is over, not what it touched on the way.
 * `snap_distance` is how far down a walking body is pulled to stay on a slope. */
static void find_ground(neo__body_sim *body_sim, double snap_distance) {
    neo_body *body = body_sim->body;
    neo__dvec skin = neo__skin_at(body_sim->aabb);
    neo__dvec down = {0, snap_distance + 4 * (skin.x + skin.y)};
    neo__obstacle ground;
    body->private_.touching &= (uint8_t) ~(1U << NEO_SIDE_DOWN);
    body->private_.ground = NEO_NULL(neo_component_ref);
    if (body->velocity.y < 0 || !neo__first_obstacle(body_sim, down, &ground) || !neo__is_ground(ground.toi.normal))
        return;
    neo__advance(body_sim, neo__scaled(down, neo__dmax(ground.toi.time, 0)));
    neo__record_blocking_contact(body_sim, &ground.shape, ground.toi.normal, false);
    body->private_.ground = neo_component_to_ref(&neo__proxy_at(ground.shape.id)->collider->base);
    body->private_.stands_on_one_way = ground.shape.one_way;
    body->private_.is_dropping = false;
    if (body_sim->walks)
        body->velocity.y = 0;
}

/* Keeps a body's contacts while time stands still. It presses on nothing then, but has not left what it was pressing
 * on. */
static void keep_touching(neo__body_sim *body_sim) {
    static const neo__dvec directions[] = {
        [NEO_SIDE_LEFT] = {-1, 0}, [NEO_SIDE_RIGHT] = {1, 0}, [NEO_SIDE_UP] = {0, -1}, [NEO_SIDE_DOWN] = {0, 1}};
    neo__dvec skin = neo__skin_at(body_sim->aabb);
    neo__obstacle obstacle;
    for (unsigned side = 0; side < NEO__COUNT_OF(directions); side++)
        if (body_sim->touched_sides & 1U << side &&
            neo__first_obstacle(body_sim, neo__scaled(directions[side], 4 * (skin.x + skin.y)), &obstacle))
            neo__record_blocking_contact(body_sim, &obstacle.shape, obstacle.toi.normal, false);
}

void neo__slide(neo__body_sim *body_sim) {
    neo__dvec move = neo__intended_move(body_sim);
    neo__dvec before = body_sim->moved;
    move_and_slide(body_sim, move);
    body_sim->displacement = (neo__dvec){body_sim->moved.x - before.x, body_sim->moved.y - before.y};
    if (body_sim->step == 0)
        keep_touching(body_sim);
    bool clings = body_sim->walks && body_sim->was_grounded && move.y >= 0 && !body_sim->body->private_.is_dropping;
    if (body_sim->falls)
        find_ground(body_sim, clings ? fabs(move.x) * 1.01 : 0);
}
