#include "movement/solver/depenetrate.h"

#include "collision/proxies.h"
#include "movement/solver/trigger_sweep.h"

enum { MOST_ESCAPE_STEPS = 256, MOST_NUDGES = 8, LANE_LENGTH = 12, LANE_ROOM = 128 };
/* One that the game did not just put there is never thrown further than this, plus its own size. */
#define FARTHEST_SQUEEZE 32.0

typedef struct burial {
    neo__aabb_d box;
    neo__dvec direction;
    double least_depth;
    double exit;  /* the farthest that any of them asks for along the direction */
    double depth; /* in the deepest of them */
    neo__dvec normal;
    neo__shape deepest;
    bool leads_through; /* the direction goes out by the far side of one of them */
} burial;

static bool leads_through(const neo__shape *solid, neo__aabb_d box, neo__dvec direction) {
    neo__aabb_d own = neo__aabb_d_of(solid->box);
    neo__dvec away = {box.left + box.right - own.left - own.right, box.top + box.bottom - own.top - own.bottom};
    return neo__dot(away, direction) < 0 && !(solid->has_slope && neo__dot(solid->slope, direction) > 0);
}

static bool note_burial(const neo__shape *solid, void *context) {
    burial *found = context;
    neo__dvec normal;
    double depth = neo__shape_depth(solid, found->box, &normal);
    if (solid->one_way || depth <= found->least_depth)
        return true;
    found->exit = neo__dmax(found->exit, neo__shape_exit(solid, found->box, found->direction));
    found->leads_through |= !neo__body_sim_of(solid->id) && leads_through(solid, found->box, found->direction);
    if (depth > found->depth || (depth == found->depth && solid->id < found->deepest.id)) {
        found->depth = depth;
        found->normal = normal;
        found->deepest = *solid;
    }
    return true;
}

static double skin_depth(neo__aabb_d box) { return neo__dmax(neo__skin_at(box).x, neo__skin_at(box).y); }

static burial burial_of(const neo__body_sim *body_sim, neo__aabb_d box, neo__dvec direction, double least_depth) {
    burial found = {.box = box, .direction = direction, .least_depth = least_depth};
    neo__visit_obstacles(body_sim, box, (neo__dvec){0}, note_burial, &found);
    return found;
}

bool neo__deepest_child_shape(const neo__body_sim *body_sim, uint32_t id, neo__shape *out) {
    burial found = {.box = body_sim->box, .least_depth = skin_depth(body_sim->box)};
    neo__visit_child_shapes(id, neo__proxies.boxes.items[id], body_sim->box, (neo__dvec){0}, note_burial, &found);
    *out = found.deepest;
    return found.depth > 0;
}

typedef struct escape {
    neo__dvec direction;
    double distance;
    bool is_direct; /* it passes through no wall */
} escape;

static bool meets_a_wall(const neo__body_sim *body_sim, neo__dvec move) {
    neo__body_sim probe = *body_sim;
    neo__obstacle obstacle;
    probe.sight = NEO__BLOCKED_BY_NONE;
    return neo__first_obstacle(&probe, move, &obstacle);
}

/* The obstacles on a stretch of the way out. That may lead past hundreds of bodies that were put on one spot, and a
 * search at each of them would cost far more than the step. */
typedef struct lane {
    neo__aabb area;
    uint32_t count; /* LANE_ROOM if there may be more */
    uint32_t ids[LANE_ROOM];
} lane;

static void survey(lane *ahead, const neo__body_sim *body_sim, neo__aabb_d box, neo__dvec direction, double left) {
    double size = direction.x != 0 ? box.right - box.left : box.bottom - box.top;
    neo__aabb area = neo__path_aabb(box, neo__scaled(direction, neo__dmin(size * LANE_LENGTH, left)));
    ahead->area = neo__path_aabb(neo__aabb_d_of(area), (neo__dvec){0});
    ahead->count = neo__list_obstacles(body_sim, ahead->area, ahead->ids, LANE_ROOM);
}

/* `left` is how much further it may go. */
static burial burial_in(lane *ahead, const neo__body_sim *body_sim, neo__aabb_d box, neo__dvec direction, double left) {
    neo__aabb area = neo__path_aabb(box, (neo__dvec){0});
    if (!neo__lies_within(area, ahead->area))
        survey(ahead, body_sim, box, direction, left);
    if (ahead->count == LANE_ROOM)
        return burial_of(body_sim, box, direction, skin_depth(box));
    burial found = {.box = box, .direction = direction, .least_depth = skin_depth(box)};
    for (const uint32_t *id = ahead->ids; id < ahead->ids + ahead->count; id++)
        if (neo__aabbs_overlap(neo__proxies.boxes.items[*id], area))
            neo__visit_child_shapes(*id, neo__proxies.boxes.items[*id], box, (neo__dvec){0}, note_burial, &found);
    return found;
}

/* Its distance is infinite if there is none within `limit`. */
static escape escape_along(const neo__body_sim *body_sim, neo__dvec direction, double limit) {
    escape way = {direction, 0, true};
    lane ahead = {0};
    for (int step = 0; step < MOST_ESCAPE_STEPS && way.distance <= limit; step++) {
        neo__aabb_d box = neo__shifted(body_sim->box, neo__scaled(direction, way.distance));
        burial found = burial_in(&ahead, body_sim, box, direction, limit - way.distance);
        if (found.depth == 0) {
            way.is_direct &= !meets_a_wall(body_sim, neo__scaled(direction, way.distance - skin_depth(box)));
            return way;
        }
        way.is_direct &= !found.leads_through || body_sim->was_placed;
        way.distance += found.exit;
    }
    return (escape){direction, HUGE_VAL, false};
}

static escape best_escape(const neo__body_sim *body_sim) {
    static const neo__dvec directions[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    neo__aabb_d box = body_sim->box;
    double limit =
        body_sim->was_placed ? HUGE_VAL : FARTHEST_SQUEEZE + neo__dmax(box.right - box.left, box.bottom - box.top);
    escape best = {.distance = HUGE_VAL};
    for (size_t i = 0; i < NEO__COUNT_OF(directions); i++) {
        escape way = escape_along(body_sim, directions[i], best.is_direct ? neo__dmin(limit, best.distance) : limit);
        if (way.is_direct != best.is_direct ? way.is_direct : way.distance < best.distance)
            best = way;
    }
    return best;
}

void neo__depenetrate(neo__body_sim *body_sim) {
    body_sim->sight = NEO__BLOCKED_BY_SOLVED;
    burial found = burial_of(body_sim, body_sim->box, (neo__dvec){0}, skin_depth(body_sim->box));
    escape best = found.depth > 0 ? best_escape(body_sim) : (escape){.distance = 0};
    body_sim->sight = NEO__BLOCKED_BY_ALL;
    if (found.depth == 0)
        return;
    /* Another body is no reason to go through a wall: the two stay as they are until there is room. */
    bool may_cross_walls = body_sim->was_placed && !neo__body_sim_of(found.deepest.id);
    body_sim->is_stuck = best.distance == HUGE_VAL || !(best.is_direct || may_cross_walls);
    neo__note_block(body_sim, &found.deepest, body_sim->is_stuck ? found.normal : best.direction, false);
    if (!body_sim->is_stuck)
        neo__advance(body_sim, neo__scaled(best.direction, best.distance));
}

/* Straight up from a slope, or it would creep down it; but sideways if that has failed, as under a ceiling. */
static neo__dvec way_off(neo__dvec normal, bool is_wedged) {
    if (normal.x == 0 || normal.y == 0)
        return normal;
    return is_wedged ? (neo__dvec){1 / normal.x, 0} : (neo__dvec){0, 1 / normal.y};
}

void neo__clear_rounding(neo__body_sim *body_sim) {
    neo_vec2 *position = &body_sim->body->base.transform->position;
    neo_vec2 best = *position;
    double least_depth = HUGE_VAL;
    for (int nudge = 0; nudge <= MOST_NUDGES; nudge++) {
        burial found = burial_of(body_sim, body_sim->box, (neo__dvec){0}, 0);
        if (found.depth == 0 || (nudge == 0 && found.depth > NEO__SHALLOW * skin_depth(body_sim->box)))
            return;
        best = found.depth < least_depth ? *position : best;
        least_depth = neo__dmin(found.depth, least_depth);
        /* Each try goes further, in case rounding undid the last. */
        neo__dvec way = way_off(found.normal, nudge >= 2);
        neo__dvec skin = neo__skin_at(body_sim->box);
        double extra = (fabs(found.normal.x) * skin.x + fabs(found.normal.y) * skin.y) / 8 * nudge;
        body_sim->moved = neo__scaled(way, found.depth + extra);
        neo__commit(body_sim);
    }
    *position = best; /* a gap that it fits exactly may have no float for it */
    neo__read_back(body_sim);
}
