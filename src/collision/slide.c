#include "collision/slide.h"

#include "collision/proxies.h"

/* What is left of a move after this many surfaces is dropped. */
enum { MOST_SURFACES = 8 };

/* Takes away the part that goes into the surface, and gives `bounce` of it back. */
static neo__dvec deflect(neo__dvec vector, neo__dvec normal, double bounce) {
    double into = fmin(neo__dot(vector, normal), 0) * (1 + bounce);
    return (neo__dvec){vector.x - normal.x * into, vector.y - normal.y * into};
}

/* Returns what becomes of the rest of the move. */
static neo__dvec meet(const neo__traveller *traveller, neo__dvec rest, neo__dvec normal) {
    neo_body *body = traveller->body;
    neo__dvec velocity = neo__dvec_of(body->velocity);
    if (traveller->walks && neo__is_ground(normal)) {
        /* A jump goes on if a rising slope catches up with it. */
        body->velocity.y = neo_min(body->velocity.y, 0);
        return (neo__dvec){rest.x, -rest.x * normal.x / normal.y};
    }
    /* A walker does not run up a steep slope, though it slides down one. */
    if (traveller->walks && normal.y < 0 && deflect(rest, normal, 0).y < fmin(rest.y, 0))
        normal = (neo__dvec){normal.x < 0 ? -1 : 1, 0};
    double bounce = (double)neo_clamp(body->bounce, 0, 1);
    if (-neo__dot(velocity, normal) * bounce <= traveller->rest_speed * fabs(normal.y))
        bounce = 0;
    body->velocity = neo__vec2_of(deflect(velocity, normal, bounce));
    return deflect(rest, normal, bounce);
}

static void travel(neo__traveller *traveller, neo__dvec move) {
    for (int i = 0; i < MOST_SURFACES && (move.x != 0 || move.y != 0); i++) {
        neo__obstacle obstacle;
        if (!neo__first_obstacle(traveller, move, &obstacle)) {
            neo__advance(traveller, move);
            return;
        }
        double time = fmax(obstacle.impact.time, 0);
        neo__advance(traveller, neo__scaled(move, time));
        neo__note_block(traveller, &obstacle.solid, obstacle.impact.normal, false);
        move = meet(traveller, neo__scaled(move, 1 - time), obstacle.impact.normal);
    }
}

/* It stands on what is right under it when its move is over, not on what it touched on the way. `reach` is how far down
 * a walker is pulled to stay on a slope. */
static void find_ground(neo__traveller *traveller, double reach) {
    neo_body *body = traveller->body;
    neo__dvec skin = neo__skin_at(traveller->box);
    neo__dvec down = {0, reach + 4 * (skin.x + skin.y)};
    neo__obstacle ground;
    body->private_.touching &= (uint8_t) ~(1U << NEO_SIDE_DOWN);
    body->private_.ground = NEO_NULL(neo_component_ref);
    if (body->velocity.y < 0 || !neo__first_obstacle(traveller, down, &ground) || !neo__is_ground(ground.impact.normal))
        return;
    neo__advance(traveller, neo__scaled(down, fmax(ground.impact.time, 0)));
    neo__note_block(traveller, &ground.solid, ground.impact.normal, false);
    body->private_.ground = neo_component_to_ref(&neo__proxy_at(ground.solid.id)->collider->base);
    body->private_.stands_on_one_way = ground.solid.one_way;
    body->private_.is_dropping = false;
    if (traveller->walks)
        body->velocity.y = 0;
}

void neo__slide(neo__traveller *traveller) {
    neo__dvec move = neo__scaled(neo__dvec_of(traveller->body->velocity), traveller->step);
    travel(traveller, move);
    bool clings = traveller->walks && traveller->was_grounded && move.y >= 0 && !traveller->body->private_.is_dropping;
    if (traveller->falls)
        find_ground(traveller, clings ? fabs(move.x) * 1.01 : 0);
}
