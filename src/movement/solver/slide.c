/* Move and slide. A body is swept along its velocity to the first time of impact, and the rest of its move is deflected
 * along that surface, or bounced off it, and swept again. Then a short sweep downwards finds its ground. */
#include "movement/solver/solver.h"

#include "collision/proxies.h"

/* The most surfaces that a move slides along. What is left of it after that is dropped. */
enum { MAX_SURFACES = 8 };

/* Removes the part of a vector that goes into a surface. */
static neo__dvec deflect(neo__dvec vector, neo__dvec normal) {
    return neo__along(vector, normal, -neo__dmin(neo__dot(vector, normal), 0));
}

/* Gives a vector a new part along a normal. By Coulomb's law, its other part shrinks by `friction` times that change.
 */
static neo__dvec with_normal_part(neo__dvec vector, neo__dvec normal, double part, double friction) {
    const double change = part - neo__dot(vector, normal);
    if (!(friction > 0 && change > 0))
        return neo__along(vector, normal, change);
    const neo__dvec tangent = {-normal.y, normal.x};
    const double slip = neo__dot(vector, tangent);
    return neo__along(neo__scaled(normal, part), tangent, copysign(neo__dmax(fabs(slip) - friction * change, 0), slip));
}

/* Returns the speed at which a body leaves a surface, relative to that; 0 if it would only be gravity's jitter. */
static double bounce_speed(const neo__body_sim *body_sim, double closing, neo__dvec normal) {
    const double leaving = closing * (double)neo_clamp(body_sim->body->bounce, 0, 1);
    return leaving > 2 * fabs(neo__dot(body_sim->gained, normal)) ? leaving : 0;
}

void neo__rebound(neo__body_sim *body_sim, uint32_t solid, neo__dvec normal) {
    neo_body *body = body_sim->body;
    const double closing = -neo__dot(neo__dvec_of(neo__relative_velocity(body_sim, solid)), normal);
    const double leaving = bounce_speed(body_sim, closing, normal);
    if (leaving > 0)
        body->velocity = neo__vec2_of(neo__along(neo__dvec_of(body->velocity), normal, closing + leaving));
}

/* Returns the speed at which a body has hit a surface, from the one that it would have had as the step ends. It goes
 * along a chord of its true path, so this is worked out from how far it has fallen, or bounces would gain or lose
 * height. */
static double speed_of_impact(const neo__body_sim *body_sim, double closing_at_end, double gained, double since) {
    const double at_first = closing_at_end - gained * (1 - since);
    const double mean = closing_at_end - gained * (1 - since) / 2;
    return mean > 0 ? sqrt(neo__dmax(at_first * at_first + 2 * gained * (body_sim->when - since) * mean, 0)) : 0;
}

void neo__respond_to_hit(neo__body_sim *body_sim, const neo__obstacle *obstacle, neo_vec2 its_velocity, double since) {
    neo_body *body = body_sim->body;
    neo__dvec normal = obstacle->toi.normal;
    const neo__dvec rest = body_sim->rest;
    if (body_sim->walks && neo__is_ground(normal)) {
        /* A jump goes on if a rising slope catches up with it. */
        body->velocity.y = neo_min(body->velocity.y, 0);
        body_sim->rest.y = -rest.x * normal.x / normal.y;
        return;
    }
    /* A walking body does not run up a steep slope, though it slides down one. */
    if (body_sim->walks && normal.y < 0 && deflect(rest, normal).y < neo__dmin(rest.y, 0))
        normal = (neo__dvec){normal.x < 0 ? -1 : 1, 0};
    const neo__dvec velocity = neo__dvec_of(body->velocity);
    const double away = neo__dot(velocity, normal);
    const double gained = -neo__dot(body_sim->gained, normal);
    const double left = 1 - body_sim->when;
    /* A body keeps up with another that is going its way. Platforms carry and push it instead, so their speed counts
     * only in a bounce. */
    const neo__body_sim *other = neo__body_sim_of(obstacle->shape.id);
    double surface = neo__dot(neo__dvec_of(its_velocity), normal);
    surface = other ? neo__dmin(neo__dmax(surface, away), 0) : surface;
    /* It does not keep up with one that has got nowhere, or those in a heap would keep up with each other without end.
     */
    if (other && other->is_solved && body_sim->step > 0)
        surface = neo__dmax(surface, -2 * neo__length(other->displacement) / body_sim->step);
    const double leaving =
        body->bounce > 0 ? bounce_speed(body_sim, speed_of_impact(body_sim, surface - away, gained, since), normal) : 0;
    const double after = leaving > 0 ? surface + leaving - gained * left : neo__dmax(away, other ? surface : 0);
    const double onward = leaving > 0 ? neo__dmax(after + gained * left / 2, 0) * body_sim->step * left
                                      : neo__dmax(neo__dot(rest, normal), 0);
    body->velocity = neo__vec2_of(with_normal_part(velocity, normal, after, body_sim->friction));
    body_sim->rest = with_normal_part(rest, normal, onward, body_sim->friction);
}

/* Returns the shorter step sideways that would take a body past a shape's end, along x or else along y. */
static neo__dvec step_past(neo__aabb_d own, neo__aabb_d other, bool along_x) {
    const double back = along_x ? other.left - own.right : other.top - own.bottom;
    const double forth = along_x ? other.right - own.left : other.bottom - own.top;
    const double step = -back < forth ? back : forth;
    return along_x ? (neo__dvec){step, 0} : (neo__dvec){0, step};
}

/* Corner correction: steps a body aside, if it has barely clipped a corner and the way beside that is clear. */
static bool slip_round_corner(neo__body_sim *body_sim, const neo__obstacle *obstacle) {
    neo__dvec normal = obstacle->toi.normal;
    const neo__aabb_d own = body_sim->aabb;
    /* A walker with round feet meets a step at a slant, and takes it as one with square feet does. */
    if (body_sim->walks && normal.y < 0 && !neo__is_ground(normal) && normal.x * body_sim->rest.x < 0)
        normal = (neo__dvec){normal.x < 0 ? -1 : 1, 0};
    if (body_sim->body->bounce > 0 || normal.x * normal.y != 0 || (body_sim->falls && normal.y < 0) ||
        neo__body_sim_of(obstacle->shape.id))
        return false;
    const neo__dvec step = step_past(own, neo__aabb_d_of(obstacle->shape.aabb), normal.x == 0);
    const double size = normal.x == 0 ? own.right - own.left : own.bottom - own.top;
    const bool is_on_to_a_ledge = body_sim->falls && step.y < 0;
    neo__obstacle other;
    if (!(neo__length(step) <= neo__dmin((double)body_sim->body->corner_slip, size / 4)) || neo__is_zero(step) ||
        (neo__dot(step, body_sim->rest) < 0 && !is_on_to_a_ledge) || neo__first_obstacle(body_sim, step, &other))
        return false;
    body_sim->aabb = neo__aabb_d_translate(own, step);
    const bool is_clear = !neo__first_obstacle(body_sim, neo__scaled(normal, -neo__touching_gap(own)), &other);
    body_sim->aabb = own;
    if (!is_clear)
        return false;
    neo__advance(body_sim, step);
    body_sim->travelled = neo__along(body_sim->travelled, step, 1);
    /* It goes over the corner before it falls again, or it would meet that once more. */
    if (is_on_to_a_ledge)
        body_sim->rest.y = neo__dmin(body_sim->rest.y, 0);
    return true;
}

/* Takes a body a share of the way that it has left. */
static void travel(neo__body_sim *body_sim, double share) {
    const neo__dvec move = neo__scaled(body_sim->rest, share);
    const double until = body_sim->when + (1 - body_sim->when) * share;
    neo__advance_during(body_sim, move, body_sim->when, until);
    body_sim->travelled = neo__along(body_sim->travelled, move, 1);
    body_sim->rest = neo__scaled(body_sim->rest, 1 - share);
    body_sim->when = until;
}

void neo__slide_until(neo__body_sim *body_sim, double end) {
    uint32_t pushed = NEO__NO_PROXY;
    neo__obstacle obstacle;
    for (int i = 0; i < MAX_SURFACES; i++) {
        const double since = body_sim->when;
        const double share = end >= 1 ? 1 : end > since ? (end - since) / (1 - since) : 0;
        const neo__dvec move = neo__scaled(body_sim->rest, share);
        const bool is_blocked = !neo__is_zero(move) && neo__first_obstacle(body_sim, move, &obstacle);
        travel(body_sim, is_blocked ? share * neo__dmax(obstacle.toi.time, 0) : share);
        if (!is_blocked)
            return;
        if (slip_round_corner(body_sim, &obstacle))
            continue;
        neo__record_blocking_contact(body_sim, &obstacle, false);
        if (obstacle.shape.id != pushed && neo__push_by_mass(body_sim, &obstacle))
            pushed = obstacle.shape.id;
        else
            neo__respond_to_hit(body_sim, &obstacle, neo__velocity_seen_by(body_sim, obstacle.shape.id), since);
    }
    /* The body is wedged between a slope and a ceiling, which counts as a wall. */
    if (body_sim->walks && body_sim->rest.x != 0) {
        obstacle.toi.normal = (neo__dvec){body_sim->rest.x < 0 ? 1 : -1, 0};
        neo__record_blocking_contact(body_sim, &obstacle, false);
        body_sim->body->velocity.x = 0;
    }
    /* Gravity must not build up in one that is wedged. */
    if (!(body_sim->body->bounce > 0) && !body_sim->walks && body_sim->step > 0)
        body_sim->body->velocity = neo__vec2_of(neo__scaled(body_sim->travelled, 1 / body_sim->step));
    body_sim->rest = (neo__dvec){0};
}

/* Whether a walker that is on a surface too steep to stand on is held there by another, as in a V or a crack. */
static bool is_wedged(const neo__body_sim *body_sim, const neo__obstacle *steep) {
    const neo__dvec normal = steep->toi.normal;
    const neo__dvec downhill = normal.x < 0 ? (neo__dvec){normal.y, -normal.x} : (neo__dvec){-normal.y, normal.x};
    neo__obstacle other;
    return body_sim->walks && normal.y < 0 &&
           neo__first_obstacle(body_sim, neo__scaled(downhill, neo__touching_gap(body_sim->aabb)), &other) &&
           other.toi.normal.x * normal.x < 0;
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
    if (body->velocity.y < 0 || !neo__first_obstacle(body_sim, down, &ground))
        return;
    if (!neo__is_ground(ground.toi.normal)) {
        if (!is_wedged(body_sim, &ground))
            return;
        ground.toi = (neo__toi_result){.normal = {0, -1}};
    }
    neo__advance(body_sim, neo__scaled(down, neo__dmax(ground.toi.time, 0)));
    neo__record_blocking_contact(body_sim, &ground, false);
    body->private_.ground = body->private_.contact_colliders[NEO_SIDE_DOWN];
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
            neo__record_blocking_contact(body_sim, &obstacle, false);
}

void neo__slide_to_the_end(neo__body_sim *body_sim) {
    const neo__dvec move = body_sim->intended;
    neo__slide_until(body_sim, 1);
    body_sim->displacement = body_sim->travelled;
    if (body_sim->step == 0)
        keep_touching(body_sim);
    bool clings = body_sim->walks && body_sim->was_grounded && move.y >= 0 && !body_sim->body->private_.is_dropping;
    if (body_sim->falls)
        find_ground(body_sim, clings ? fabs(move.x) * 1.01 : 0);
}
