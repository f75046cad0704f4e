/* Pushing by mass. A body that runs into one with a mass shares its momentum with that, and with the *row* of those
 * that are lined up behind it, as in one inelastic collision. It then shoves them along for the rest of the tick, so a
 * long row neither lags nor is squeezed. A bouncy pair exchanges an impulse instead, and parts. */
#include "movement/solver/solver.h"

/* A shove takes along its row, and a few more that it catches up with. With no such limit, each would go through a
 * whole heap. */
enum { LONGEST_ROW = 256, STRAGGLERS = 2 };

typedef struct row {
    neo__body_sim *members[LONGEST_ROW];
    int count;
    double mass, momentum;
} row;

/* A body that cannot be pushed counts as 1 when it pushes. */
static double mass_of(const neo__body_sim *body_sim) {
    return body_sim->body->mass > 0 ? neo__dmin((double)body_sim->body->mass, 1e30) : 1;
}

static double speed_along(const neo__body_sim *body_sim, neo__dvec direction) {
    return neo__dot(neo__dvec_of(body_sim->body->velocity), direction);
}

/* Gives a body a speed along a direction, and a distance that it has still to go along it in this tick. */
static void send_along(neo__body_sim *body_sim, neo__dvec direction, double speed, double distance) {
    neo_body *body = body_sim->body;
    body->velocity =
        neo__vec2_of(neo__along(neo__dvec_of(body->velocity), direction, speed - speed_along(body_sim, direction)));
    body_sim->rest = neo__along(body_sim->rest, direction, distance - neo__dot(body_sim->rest, direction));
}

static neo__body_sim *pushable(const neo__obstacle *obstacle) {
    neo__body_sim *other = neo__body_sim_of(obstacle->shape.id);
    return other && other->body->mass > 0 && !other->is_being_pushed && !obstacle->shape.one_way ? other : NULL;
}

/* Lists the row that starts at a body. Returns false if it ends at a wall, or is too long. */
static bool gather_row(neo__body_sim *next, neo__dvec direction, row *out) {
    bool is_free = true;
    out->count = 0;
    out->mass = out->momentum = 0;
    while (next && out->count < LONGEST_ROW) {
        neo__body_sim *last = out->members[out->count++] = next;
        neo__obstacle ahead;
        last->is_being_pushed = true;
        out->mass += mass_of(last);
        out->momentum += mass_of(last) * speed_along(last, direction);
        const bool is_against =
            neo__first_obstacle(last, neo__scaled(direction, neo__touching_gap(last->aabb)), &ahead) &&
            !neo__is_glancing(ahead.toi.normal, direction);
        next = is_against ? pushable(&ahead) : NULL;
        is_free = !is_against;
    }
    for (int i = 0; i < out->count; i++)
        out->members[i]->is_being_pushed = false;
    return is_free;
}

/* Returns a speed that a pusher is left with. One with no mass is slowed, but never driven back. */
static double recoil(const neo__body_sim *pusher, double speed) {
    return pusher->body->mass > 0 || pusher->body->bounce > 0 ? speed : neo__dmax(speed, 0);
}

static void knock(neo__body_sim *pusher, neo__body_sim *other, neo__dvec direction, double parting_speed) {
    const double masses = mass_of(pusher) + mass_of(other);
    const double common =
        (mass_of(pusher) * speed_along(pusher, direction) + mass_of(other) * speed_along(other, direction)) / masses;
    double own = recoil(pusher, common - parting_speed * mass_of(other) / masses);
    if (neo__dot(pusher->drive, direction) > 0 && common >= 0)
        own = neo__dmax(own, neo__dot(pusher->drive, direction) * mass_of(pusher) / masses);
    const double its = neo__dmax(common + parting_speed * mass_of(pusher) / masses, own);
    const double left = pusher->step * (1 - pusher->when);
    send_along(pusher, direction, own, own * left);
    send_along(other, direction, its, neo__dmin(its, 0) * left);
    neo__shove(pusher, other, direction, its * left, 0);
}

static bool push_row(neo__body_sim *pusher, neo__body_sim *other, neo__dvec direction) {
    row ahead;
    pusher->is_being_pushed = true;
    const bool is_free = gather_row(other, direction, &ahead);
    pusher->is_being_pushed = false;
    if (!is_free)
        return false;
    const double masses = mass_of(pusher) + ahead.mass;
    double speed = recoil(pusher, (mass_of(pusher) * speed_along(pusher, direction) + ahead.momentum) / masses);
    double distance = speed * pusher->step * (1 - pusher->when);
    /* A mover goes at its share of its speed, whatever the friction. Its steering adds momentum in every tick, which
     * would otherwise make its strength depend on the tick rate. */
    const double effort = neo__dot(pusher->drive, direction);
    if (effort > 0 && ahead.momentum >= 0) {
        speed = neo__dmax(neo__dmax(effort, speed_along(pusher, direction)) * mass_of(pusher) / masses,
                          ahead.momentum / ahead.mass);
        const double gone = neo__dmax(neo__dot(other->travelled, direction), 0);
        distance = neo__dmax(neo__dmin(speed * pusher->step * (1 - pusher->when), speed * pusher->step - gone), 0);
    }
    send_along(pusher, direction, speed, distance);
    for (int i = 0; i < ahead.count; i++)
        send_along(ahead.members[i], direction, speed, neo__dmin(distance, 0));
    neo__shove(pusher, other, direction, distance, ahead.count - 1 + STRAGGLERS);
    return true;
}

bool neo__push_by_mass(neo__body_sim *body_sim, const neo__obstacle *obstacle) {
    neo__body_sim *other = pushable(obstacle);
    neo__dvec direction = neo__scaled(obstacle->toi.normal, -1);
    const bool lands = neo__is_ground(obstacle->toi.normal);
    if (!other || (lands && (body_sim->walks || (other->falls && other->was_grounded))))
        return false;
    /* Things that stand side by side push along the floor, whatever their shapes. */
    if (body_sim->falls && other->falls && other->was_grounded && !neo__is_ground(direction))
        direction = (neo__dvec){direction.x < 0 ? -1 : 1, 0};
    const double closing = speed_along(body_sim, direction) - speed_along(other, direction);
    if (speed_along(body_sim, direction) <= 0 || closing < 0)
        return false;
    const double parting = closing * (double)neo_clamp(neo_max(body_sim->body->bounce, other->body->bounce), 0, 1);
    /* A mover kicks only what is no heavier than itself, and leans on the rest. */
    const bool leans = neo__dot(body_sim->drive, direction) > 0 && mass_of(other) > mass_of(body_sim);
    if (leans || parting <= 2 * fabs(neo__dot(body_sim->gained, direction)))
        return push_row(body_sim, other, direction);
    knock(body_sim, other, direction, parting);
    return true;
}
