/* Depenetration: moving a body out of the solids that it is inside. It steps the body up, left, right, down and away
 * from a slanted surface until each direction is clear, and takes the shortest that passes through no wall. A second,
 * finer step undoes the slight penetration that rounding a position to floats can leave. */
#include "movement/solver/solver.h"

#include "collision/proxies.h"

enum { MAX_SEPARATION_STEPS = 1024, MAX_NUDGES = 8, CACHED_LENGTHS = 12, CACHE_CAPACITY = 128 };
/* The farthest that a body is moved, in pixels beyond its own size, unless the game has just put it there. */
#define MAX_SEPARATION 32.0

/* How a body penetrates the shapes around it, and how far it must go along one direction to leave them. */
typedef struct penetration {
    neo__dvec direction;
    double least_depth;
    double exit;      /* the greatest exit distance along the direction */
    double depth;     /* the greatest penetration depth */
    neo__dvec normal; /* out of the deepest shape */
    uint32_t deepest_id;
    neo__obstacle *deepest; /* where to describe that shape, or NULL */
    bool leads_through;     /* the direction leaves some shape by its far side */
} penetration;

static bool leads_through(const neo__shape *shape, neo__aabb_d aabb, neo__dvec normal, neo__dvec direction) {
    const neo__dvec away =
        shape->is_hull ? normal : neo__minus(neo__aabb_d_center(aabb), neo__aabb_d_center(neo__aabb_d_of(shape->aabb)));
    return neo__dot(away, direction) < 0 && !(shape->has_slope && neo__dot(shape->slope, direction) > 0);
}

static void accumulate_penetration(const neo__shape *shape, const neo__probe *probe, void *context) {
    penetration *found = context;
    neo__dvec normal;
    double depth = neo__shape_penetration(shape, probe, &normal);
    if (shape->one_way || depth <= found->least_depth)
        return;
    if (!neo__is_zero(found->direction)) {
        found->exit = neo__dmax(found->exit, neo__shape_exit_distance(shape, probe, found->direction));
        found->leads_through |=
            !neo__body_sim_of(shape->id) && leads_through(shape, probe->aabb, normal, found->direction);
    }
    if (depth > found->depth || (depth == found->depth && shape->id < found->deepest_id)) {
        found->depth = depth;
        found->normal = normal;
        found->deepest_id = shape->id;
        if (found->deepest)
            *found->deepest = neo__obstacle_at(shape, probe, (neo__dvec){0}, (neo__toi_result){.normal = normal});
    }
}

/* A round shape's skin is that of both axes together. */
static double skin_depth(const neo__body_sim *body_sim, neo__aabb_d aabb) {
    const neo__dvec skin = neo__skin_at(aabb);
    return body_sim->is_one_box ? neo__dmax(skin.x, skin.y) : skin.x + skin.y;
}

static penetration penetration_of(const neo__body_sim *body_sim, neo__aabb_d aabb, penetration found) {
    neo__visit_obstacles(body_sim, aabb, (neo__dvec){0}, accumulate_penetration, &found);
    return found;
}

double neo__way_out_of(const neo__body_sim *body_sim, uint32_t id, neo__dvec direction, neo__obstacle *deepest) {
    penetration found = {direction, skin_depth(body_sim, body_sim->aabb), .deepest = deepest};
    neo__visit_pairs_with(body_sim, id, body_sim->aabb, (neo__dvec){0}, accumulate_penetration, &found);
    return found.exit;
}

/* A way out of the solids. */
typedef struct separation {
    neo__dvec direction;
    double distance;
    bool is_direct;    /* it passes through no wall */
    bool was_given_up; /* there were too many solids in the way to find the end of them */
} separation;

static bool meets_a_wall(const neo__body_sim *body_sim, neo__dvec move) {
    neo__body_sim probe = *body_sim;
    neo__obstacle obstacle;
    probe.blocking = NEO__BLOCKED_BY_NONE;
    return neo__first_obstacle(&probe, move, &obstacle);
}

/* The obstacles along a stretch of the way out. That may lead past hundreds of bodies that were put on one spot, and a
 * query at each of them would cost far more than the step. */
typedef struct obstacle_cache {
    neo__aabb area;
    uint32_t count; /* CACHE_CAPACITY if there may be more */
    uint32_t ids[CACHE_CAPACITY];
} obstacle_cache;

static void fill_cache(obstacle_cache *cache, const neo__body_sim *body_sim, neo__aabb_d aabb, neo__dvec direction,
                       double left) {
    double size = direction.x != 0 ? aabb.right - aabb.left : aabb.bottom - aabb.top;
    neo__aabb area = neo__swept_aabb(aabb, neo__scaled(direction, neo__dmin(size * CACHED_LENGTHS, left)));
    cache->area = neo__swept_aabb(neo__aabb_d_of(area), (neo__dvec){0});
    cache->count = neo__list_obstacles(body_sim, cache->area, cache->ids, CACHE_CAPACITY);
}

/* Measures the penetration at `aabb`, using the cache. `left` is how much further the body may go. */
static penetration penetration_in(obstacle_cache *cache, const neo__body_sim *body_sim, neo__aabb_d aabb,
                                  neo__dvec direction, double left) {
    const neo__aabb area = neo__swept_aabb(aabb, (neo__dvec){0});
    penetration found = {direction, .least_depth = skin_depth(body_sim, aabb)};
    if (body_sim->is_one_box && !neo__aabb_is_within(area, cache->area))
        fill_cache(cache, body_sim, aabb, direction, left);
    if (!body_sim->is_one_box || cache->count == CACHE_CAPACITY)
        return penetration_of(body_sim, aabb, found);
    for (const uint32_t *id = cache->ids; id < cache->ids + cache->count; id++)
        if (neo__aabbs_overlap(*neo__proxy_aabb(*id), area))
            neo__visit_pairs_with(body_sim, *id, aabb, (neo__dvec){0}, accumulate_penetration, &found);
    return found;
}

/* Finds the way out along one direction. Its distance is infinite if there is none within `limit`. */
static separation separation_along(const neo__body_sim *body_sim, neo__dvec direction, double limit) {
    separation candidate = {direction, .is_direct = true};
    obstacle_cache cache = {0};
    for (int step = 0; step < MAX_SEPARATION_STEPS && candidate.distance <= limit; step++) {
        neo__aabb_d aabb = neo__aabb_d_translate(body_sim->aabb, neo__scaled(direction, candidate.distance));
        penetration found = penetration_in(&cache, body_sim, aabb, direction, limit - candidate.distance);
        if (found.depth == 0) {
            candidate.is_direct &=
                !meets_a_wall(body_sim, neo__scaled(direction, candidate.distance - skin_depth(body_sim, aabb)));
            return candidate;
        }
        candidate.is_direct &= !found.leads_through || body_sim->was_placed;
        candidate.distance += neo__dmax(found.exit, found.least_depth);
    }
    return (separation){direction, HUGE_VAL, .was_given_up = candidate.distance <= limit};
}

/* `normal` leads out of the deepest shape. A body that falls is not sent along that of a slope, down which it would
 * creep. */
static separation best_separation(const neo__body_sim *body_sim, neo__dvec normal, bool is_graze) {
    const neo__dvec directions[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, normal};
    const bool tries_normal = normal.x * normal.y != 0 && !(body_sim->falls && neo__is_ground(normal));
    neo__aabb_d aabb = body_sim->aabb;
    double limit =
        body_sim->was_placed ? HUGE_VAL : MAX_SEPARATION + neo__dmax(aabb.right - aabb.left, aabb.bottom - aabb.top);
    limit = is_graze ? 8 * neo__touching_gap(aabb) : limit;
    separation best = {.distance = HUGE_VAL};
    bool was_given_up = false;
    for (int i = 0; i < 4 + tries_normal; i++) {
        separation candidate =
            separation_along(body_sim, directions[i], best.is_direct ? neo__dmin(limit, best.distance) : limit);
        was_given_up |= candidate.was_given_up;
        if (candidate.is_direct != best.is_direct ? candidate.is_direct : candidate.distance < best.distance)
            best = candidate;
    }
    if (best.distance == HUGE_VAL && was_given_up)
        neo__warn("neo_game_tick", NEO_ERROR_LIMIT,
                  "the body of \"%s\" is buried behind more than %d solids, and stays where it is",
                  neo__name_text(neo__owner_of(&body_sim->body->base)->name), MAX_SEPARATION_STEPS);
    return best;
}

void neo__depenetrate(neo__body_sim *body_sim) {
    neo__obstacle deepest;
    body_sim->blocking = NEO__BLOCKED_BY_SOLVED;
    penetration found =
        penetration_of(body_sim, body_sim->aabb,
                       (penetration){.least_depth = skin_depth(body_sim, body_sim->aabb), .deepest = &deepest});
    /* In a heap, rounding leaves bodies grazing each other with no short way out. That is no reason to take a long one.
     */
    const bool is_graze = !body_sim->was_placed && found.depth <= neo__touching_gap(body_sim->aabb);
    body_sim->blocking = is_graze ? NEO__BLOCKED_BY_ALL : NEO__BLOCKED_BY_SOLVED;
    separation best = found.depth > 0 ? best_separation(body_sim, found.normal, is_graze) : (separation){.distance = 0};
    body_sim->blocking = NEO__BLOCKED_BY_ALL;
    if (!(found.depth > 0) || (is_graze && best.distance == HUGE_VAL))
        return;
    /* Another body is no reason to go through a wall: the two stay as they are until there is room. */
    bool may_cross_walls = body_sim->was_placed && !neo__body_sim_of(found.deepest_id);
    body_sim->is_stuck = best.distance == HUGE_VAL || !(best.is_direct || may_cross_walls);
    deepest.toi.normal = body_sim->is_stuck ? found.normal : best.direction;
    neo__record_blocking_contact(body_sim, &deepest, false);
    if (!body_sim->is_stuck)
        neo__advance(body_sim, neo__scaled(best.direction, best.distance));
}

/* Returns the direction of a nudge, scaled to clear a unit of depth. From a slope it is vertical, or the body would
 * creep down it; but it is sideways once that has failed, as under a ceiling. */
static neo__dvec nudge_direction(neo__dvec normal, bool is_wedged) {
    if (fabs(is_wedged ? normal.x : normal.y) < 0.05) /* that axis runs almost along the surface */
        return normal;
    return is_wedged ? (neo__dvec){1 / normal.x, 0} : (neo__dvec){0, 1 / normal.y};
}

void neo__depenetrate_after_rounding(neo__body_sim *body_sim) {
    neo_vec2 *position = &body_sim->body->base.transform->position;
    neo_vec2 best = *position;
    double least_depth = HUGE_VAL;
    for (int nudge = 0; nudge <= MAX_NUDGES; nudge++) {
        penetration found = penetration_of(body_sim, body_sim->aabb, (penetration){.least_depth = 0});
        if (found.depth == 0 || (nudge == 0 && found.depth > neo__touching_gap(body_sim->aabb)))
            return;
        best = found.depth < least_depth ? *position : best;
        least_depth = neo__dmin(found.depth, least_depth);
        /* Each try goes further, in case rounding undid the last. */
        neo__dvec direction = nudge_direction(found.normal, nudge >= 2);
        neo__dvec skin = neo__skin_at(body_sim->aabb);
        double extra = (fabs(found.normal.x) * skin.x + fabs(found.normal.y) * skin.y) / 8 * nudge;
        body_sim->moved = neo__scaled(direction, found.depth + extra);
        neo__body_sim_commit(body_sim);
    }
    *position = best; /* a gap that the body fits exactly may have no float position */
    neo__body_sim_read_aabbs(body_sim);
}
