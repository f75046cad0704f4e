#include "collision/shove.h"

#include "collision/proxies.h"

enum { MOST_PUSHERS = 4, MOST_ESCAPE_STEPS = 256, MOST_NUDGES = 6 };

static bool is_still(neo__dvec move) { return move.x == 0 && move.y == 0; }

static neo__dvec shift_of(uint32_t id) {
    neo__dvec shift;
    neo__proxy_shift(id, &shift.x, &shift.y);
    return shift;
}

/* Slides past whatever is in the way. False if that kept it from going the whole way along `axis`. */
static bool force_along(neo__traveller *traveller, neo__dvec move, neo__dvec axis) {
    bool got_through = true;
    for (int i = 0; i < 3 && !is_still(move); i++) {
        neo__obstacle obstacle;
        if (!neo__first_obstacle(traveller, move, &obstacle)) {
            neo__advance(traveller, move);
            return got_through;
        }
        neo__dvec normal = obstacle.impact.normal;
        double time = fmax(obstacle.impact.time, 0);
        neo__advance(traveller, neo__scaled(move, time));
        neo__note_block(traveller, &obstacle.solid, normal, false);
        move = neo__scaled(move, 1 - time);
        if (neo__is_ground(normal) && move.x != 0 && axis.y == 0) {
            move.y = -move.x * normal.x / normal.y; /* up a slope, as far across as it must */
            continue;
        }
        got_through &= neo__dot(move, axis) <= neo__dot(neo__skin_at(traveller->box), (neo__dvec){1, 1}) ||
                       neo__dot(normal, axis) == 0;
        move = (neo__dvec){normal.x == 0 ? move.x : 0, normal.y == 0 ? move.y : 0};
    }
    return got_through;
}

static uint32_t present_proxy(neo_component_ref ref) {
    const neo_collider *collider = (neo_collider *)neo_component_resolve(ref);
    return collider && neo__proxy_at(collider->proxy_)->flags & NEO__PROXY_PRESENT ? collider->proxy_ : NEO__NO_PROXY;
}

/* Pushes it to the `normal` side of a solid. If there is no room there, that solid is crushing it. */
static void push_to_side(neo__traveller *traveller, const neo__solid *solid, neo__dvec normal) {
    neo_body *body = traveller->body;
    uint32_t passing = traveller->passing;
    traveller->passing = solid->id;
    bool crushed =
        !force_along(traveller, neo__scaled(normal, fmax(neo__solid_exit(solid, traveller->box, normal), 0)), normal) &&
        !solid->one_way;
    neo__note_block(traveller, solid, normal, crushed);
    if (!crushed) {
        traveller->passing = passing;
        return;
    }
    body->private_.is_crushed = true;
    body->private_.crusher = neo_component_to_ref(&neo__proxy_at(solid->id)->collider->base);
    body->private_.crush_normal = neo__vec2_of(normal);
}

typedef struct pusher_search {
    neo__traveller *traveller;
    neo__extent start; /* its box as its turn began */
    uint32_t after;    /* pushers take their turns by id */
    neo__dvec shift;
    neo__obstacle first;
    bool found;
} pusher_search;

/* Seen from where the solid was, the body came at it by the opposite of its shift. */
static bool keep_pusher(const neo__solid *solid, void *context) {
    pusher_search *search = context;
    neo__impact impact;
    neo__dvec skin = neo__scaled(neo__skin_at(search->start), 2);
    if (!neo__solid_sweep(solid, neo__shifted(search->start, search->shift), neo__scaled(search->shift, -1), skin,
                          &impact) ||
        impact.starts_inside)
        return true;
    if (solid->one_way && !(impact.normal.y < 0 && neo__holds_up(search->traveller, solid)))
        return true;
    if (!search->found || solid->id < search->first.solid.id ||
        (solid->id == search->first.solid.id && impact.order < search->first.impact.order))
        search->first = (neo__obstacle){*solid, impact};
    search->found = true;
    return true;
}

static void try_pusher(uint32_t id, void *context) {
    pusher_search *search = context;
    search->shift = shift_of(id);
    if (id + 1 > search->after && id != search->traveller->passing && !is_still(search->shift) &&
        neo__can_block(search->traveller, id))
        neo__visit_pieces(id, neo__proxies.boxes.items[id], neo__shifted(search->start, search->shift),
                          neo__scaled(search->shift, -1), keep_pusher, search);
}

static void yield_to_pushers(neo__traveller *traveller, neo__extent start) {
    pusher_search search = {.traveller = traveller, .start = start};
    for (int i = 0; i < MOST_PUSHERS; i++) {
        search.found = false;
        neo__visit_neighbours(traveller, neo__path_box(start, (neo__dvec){0}), try_pusher, &search);
        if (!search.found)
            return;
        push_to_side(traveller, &search.first.solid, search.first.impact.normal);
        search.after = search.first.solid.id + 1;
    }
}

typedef struct burial {
    neo__extent box;
    neo__dvec direction;
    double least_depth;
    double exit;  /* the farthest that any of them asks for along the direction */
    double depth; /* in the deepest of them */
    neo__dvec normal;
    neo__solid deepest;
} burial;

static bool note_burial(const neo__solid *solid, void *context) {
    burial *found = context;
    neo__dvec normal;
    double depth = neo__solid_depth(solid, found->box, &normal);
    if (solid->one_way || depth <= found->least_depth)
        return true;
    found->exit = fmax(found->exit, neo__solid_exit(solid, found->box, found->direction));
    if (depth > found->depth || (depth == found->depth && solid->id < found->deepest.id)) {
        found->depth = depth;
        found->normal = normal;
        found->deepest = *solid;
    }
    return true;
}

static double skin_depth(neo__extent box) { return fmax(neo__skin_at(box).x, neo__skin_at(box).y); }

static burial burial_of(const neo__traveller *traveller, neo__extent box, neo__dvec direction, double least_depth) {
    burial found = {.box = box, .direction = direction, .least_depth = least_depth};
    neo__visit_obstacles(traveller, box, (neo__dvec){0}, note_burial, &found);
    return found;
}

typedef struct escape {
    neo__dvec direction;
    double distance;
    bool is_direct; /* it enters nothing else on the way */
} escape;

static escape escape_along(const neo__traveller *traveller, neo__dvec direction) {
    escape way = {direction, 0, true};
    for (int step = 0; step < MOST_ESCAPE_STEPS; step++) {
        neo__extent box = neo__shifted(traveller->box, neo__scaled(direction, way.distance));
        burial found = burial_of(traveller, box, direction, skin_depth(box));
        if (found.depth == 0) {
            neo__obstacle obstacle;
            way.is_direct =
                !neo__first_obstacle(traveller, neo__scaled(direction, way.distance - skin_depth(box)), &obstacle);
            return way;
        }
        way.distance += found.exit;
    }
    return (escape){direction, HUGE_VAL, false};
}

/* The shortest way out that crosses no other solid; only a body that is walled in takes one that does. */
static void push_out(neo__traveller *traveller) {
    static const neo__dvec directions[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    burial found = burial_of(traveller, traveller->box, directions[0], skin_depth(traveller->box));
    if (found.depth == 0)
        return;
    escape best = {.distance = HUGE_VAL};
    for (size_t i = 0; i < NEO__COUNT_OF(directions); i++) {
        escape way = escape_along(traveller, directions[i]);
        if (way.is_direct != best.is_direct ? way.is_direct : way.distance < best.distance)
            best = way;
    }
    /* Another body is no reason to go through a wall: the two stay as they are until there is room. */
    bool is_in_a_body = neo__proxy_at(found.deepest.id)->flags & NEO__PROXY_DRIVEN;
    if (best.distance == HUGE_VAL || (!best.is_direct && (is_in_a_body || traveller->body->private_.is_crushed)))
        return;
    neo__note_block(traveller, &found.deepest, best.direction, false);
    neo__advance(traveller, neo__scaled(best.direction, best.distance));
}

/* A crush goes on for as long as it is inside the crusher, even one that has stopped. */
static void resume_crush(neo__traveller *traveller) {
    uint32_t crusher =
        traveller->body->private_.is_crushed ? present_proxy(traveller->body->private_.crusher) : NEO__NO_PROXY;
    traveller->body->private_.is_crushed = false;
    if (crusher == NEO__NO_PROXY || !neo__proxies_may_meet(traveller->id, crusher) ||
        !neo__can_block(traveller, crusher))
        return;
    burial found = {.box = traveller->box, .least_depth = skin_depth(traveller->box)};
    neo__visit_pieces(crusher, neo__proxies.boxes.items[crusher], traveller->box, (neo__dvec){0}, note_burial, &found);
    if (found.depth > 0)
        push_to_side(traveller, &found.deepest, neo__dvec_of(traveller->body->private_.crush_normal));
}

static void ride(neo__traveller *traveller) {
    uint32_t ground = present_proxy(traveller->body->private_.ground);
    if (ground == NEO__NO_PROXY || !traveller->falls || !neo__proxies_may_meet(traveller->id, ground))
        return;
    uint32_t passing = traveller->passing;
    traveller->passing = ground;
    force_along(traveller, shift_of(ground), (neo__dvec){0, -1});
    traveller->passing = passing;
}

void neo__shove(neo__traveller *traveller) {
    neo__extent start = traveller->box;
    ride(traveller);
    resume_crush(traveller);
    if (neo__proxies.any_shifted)
        yield_to_pushers(traveller, start);
    push_out(traveller);
}

void neo__clear_rounding(neo__traveller *traveller) {
    for (int nudge = 1; nudge <= MOST_NUDGES; nudge++) {
        burial found = burial_of(traveller, traveller->box, (neo__dvec){0}, 0);
        if (found.depth == 0 || found.depth > 4 * skin_depth(traveller->box))
            return;
        /* Straight up from a slope, or it would creep down it. Each try goes further, in case rounding undid the last.
         */
        neo__dvec way =
            found.normal.x != 0 && neo__is_ground(found.normal) ? (neo__dvec){0, 1 / found.normal.y} : found.normal;
        double least = fabs(neo__dot(neo__skin_at(traveller->box), way)) / 8 * (nudge - 1);
        traveller->moved = neo__scaled(way, found.depth + least);
        neo__commit(traveller);
    }
}
