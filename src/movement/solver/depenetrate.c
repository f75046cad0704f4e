/* Depenetration: moving a body out of the solids that it is inside. It steps the body's AABB up, left, right and down
 * until each direction is clear, and takes the shortest that passes through no wall. A second, finer step undoes the
 * slight penetration that rounding a position to floats can leave. */
#include "movement/solver/solver.h"

#include "collision/proxies.h"

enum { MAX_SEPARATION_STEPS = 256, MAX_NUDGES = 8, CACHED_LENGTHS = 12, CACHE_CAPACITY = 128 };
/* The farthest that a body is moved, in pixels beyond its own size, unless the game has just put it there. */
#define MAX_SEPARATION 32.0

/* How an AABB penetrates the shapes around it, and how far it must go along one direction to leave them. */
typedef struct penetration {
    neo__aabb_d aabb;
    neo__dvec direction;
    double least_depth;
    double exit;  /* the greatest exit distance along the direction */
    double depth; /* the greatest penetration depth */
    neo__dvec normal;
    neo__shape deepest;
    bool leads_through; /* the direction leaves some shape by its far side */
} penetration;

static bool leads_through(const neo__shape *shape, neo__aabb_d aabb, neo__dvec direction) {
    neo__aabb_d own = neo__aabb_d_of(shape->aabb);
    neo__dvec away = {aabb.left + aabb.right - own.left - own.right, aabb.top + aabb.bottom - own.top - own.bottom};
    return neo__dot(away, direction) < 0 && !(shape->has_slope && neo__dot(shape->slope, direction) > 0);
}

static bool accumulate_penetration(const neo__shape *shape, void *context) {
    penetration *found = context;
    neo__dvec normal;
    double depth = neo__shape_penetration(shape, found->aabb, &normal);
    if (shape->one_way || depth <= found->least_depth)
        return true;
    found->exit = neo__dmax(found->exit, neo__shape_exit_distance(shape, found->aabb, found->direction));
    found->leads_through |= !neo__body_sim_of(shape->id) && leads_through(shape, found->aabb, found->direction);
    if (depth > found->depth || (depth == found->depth && shape->id < found->deepest.id)) {
        found->depth = depth;
        found->normal = normal;
        found->deepest = *shape;
    }
    return true;
}

static double skin_depth(neo__aabb_d aabb) { return neo__dmax(neo__skin_at(aabb).x, neo__skin_at(aabb).y); }

static penetration penetration_of(const neo__body_sim *body_sim, neo__aabb_d aabb, neo__dvec direction,
                                  double least_depth) {
    penetration found = {.aabb = aabb, .direction = direction, .least_depth = least_depth};
    neo__visit_obstacles(body_sim, aabb, (neo__dvec){0}, accumulate_penetration, &found);
    return found;
}

bool neo__deepest_child_shape(const neo__body_sim *body_sim, uint32_t id, neo__shape *out) {
    penetration found = {.aabb = body_sim->aabb, .least_depth = skin_depth(body_sim->aabb)};
    neo__visit_child_shapes(id, *neo__proxy_aabb(id), body_sim->aabb, (neo__dvec){0}, accumulate_penetration, &found);
    *out = found.deepest;
    return found.depth > 0;
}

/* A way out of the solids. */
typedef struct separation {
    neo__dvec direction;
    double distance;
    bool is_direct; /* it passes through no wall */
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
    neo__aabb area = neo__swept_aabb(aabb, (neo__dvec){0});
    if (!neo__aabb_is_within(area, cache->area))
        fill_cache(cache, body_sim, aabb, direction, left);
    if (cache->count == CACHE_CAPACITY)
        return penetration_of(body_sim, aabb, direction, skin_depth(aabb));
    penetration found = {.aabb = aabb, .direction = direction, .least_depth = skin_depth(aabb)};
    for (const uint32_t *id = cache->ids; id < cache->ids + cache->count; id++)
        if (neo__aabbs_overlap(*neo__proxy_aabb(*id), area))
            neo__visit_child_shapes(*id, *neo__proxy_aabb(*id), aabb, (neo__dvec){0}, accumulate_penetration, &found);
    return found;
}

/* Finds the way out along one direction. Its distance is infinite if there is none within `limit`. */
static separation separation_along(const neo__body_sim *body_sim, neo__dvec direction, double limit) {
    separation candidate = {direction, 0, true};
    obstacle_cache cache = {0};
    for (int step = 0; step < MAX_SEPARATION_STEPS && candidate.distance <= limit; step++) {
        neo__aabb_d aabb = neo__aabb_d_translate(body_sim->aabb, neo__scaled(direction, candidate.distance));
        penetration found = penetration_in(&cache, body_sim, aabb, direction, limit - candidate.distance);
        if (found.depth == 0) {
            candidate.is_direct &=
                !meets_a_wall(body_sim, neo__scaled(direction, candidate.distance - skin_depth(aabb)));
            return candidate;
        }
        candidate.is_direct &= !found.leads_through || body_sim->was_placed;
        candidate.distance += found.exit;
    }
    return (separation){direction, HUGE_VAL, false};
}

static separation best_separation(const neo__body_sim *body_sim) {
    static const neo__dvec directions[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    neo__aabb_d aabb = body_sim->aabb;
    double limit =
        body_sim->was_placed ? HUGE_VAL : MAX_SEPARATION + neo__dmax(aabb.right - aabb.left, aabb.bottom - aabb.top);
    separation best = {.distance = HUGE_VAL};
    for (size_t i = 0; i < NEO__COUNT_OF(directions); i++) {
        separation candidate =
            separation_along(body_sim, directions[i], best.is_direct ? neo__dmin(limit, best.distance) : limit);
        if (candidate.is_direct != best.is_direct ? candidate.is_direct : candidate.distance < best.distance)
            best = candidate;
    }
    return best;
}

void neo__depenetrate(neo__body_sim *body_sim) {
    body_sim->blocking = NEO__BLOCKED_BY_SOLVED;
    penetration found = penetration_of(body_sim, body_sim->aabb, (neo__dvec){0}, skin_depth(body_sim->aabb));
    separation best = found.depth > 0 ? best_separation(body_sim) : (separation){.distance = 0};
    body_sim->blocking = NEO__BLOCKED_BY_ALL;
    if (found.depth == 0)
        return;
    /* Another body is no reason to go through a wall: the two stay as they are until there is room. */
    bool may_cross_walls = body_sim->was_placed && !neo__body_sim_of(found.deepest.id);
    body_sim->is_stuck = best.distance == HUGE_VAL || !(best.is_direct || may_cross_walls);
    neo__record_blocking_contact(body_sim, &found.deepest, body_sim->is_stuck ? found.normal : best.direction, false);
    if (!body_sim->is_stuck)
        neo__advance(body_sim, neo__scaled(best.direction, best.distance));
}

/* Returns the direction of a nudge, scaled to clear a unit of depth. From a slope it is vertical, or the body would
 * creep down it; but it is sideways once that has failed, as under a ceiling. */
static neo__dvec nudge_direction(neo__dvec normal, bool is_wedged) {
    if (normal.x == 0 || normal.y == 0)
        return normal;
    return is_wedged ? (neo__dvec){1 / normal.x, 0} : (neo__dvec){0, 1 / normal.y};
}

void neo__depenetrate_after_rounding(neo__body_sim *body_sim) {
    neo_vec2 *position = &body_sim->body->base.transform->position;
    neo_vec2 best = *position;
    double least_depth = HUGE_VAL;
    for (int nudge = 0; nudge <= MAX_NUDGES; nudge++) {
        penetration found = penetration_of(body_sim, body_sim->aabb, (neo__dvec){0}, 0);
        if (found.depth == 0 || (nudge == 0 && found.depth > NEO__SHALLOW * skin_depth(body_sim->aabb)))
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
