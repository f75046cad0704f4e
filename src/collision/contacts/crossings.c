/* Continuous collision detection for the colliders that the game moves. A *fast* proxy goes into the broad phase with
 * its swept AABB, and a pair that does not overlap as the tick ends is then swept along its relative motion. One that
 * has moved less than a quarter of its own width, and less than 4 pixels, can at most have grazed a corner, so crowds
 * cost nothing here.
 *
 * A turning collider is swept in steps, each at one angle. Its hinge goes in a straight line, or round its parent's. */
#include "collision/contacts/contacts.h"

#include "collision/shapes/child_shapes.h"

/* The longest move that is not swept, and the furthest that a turn may carry any point in one step, in pixels. */
#define LONGEST_UNSWEPT 4.0f
#define LONGEST_ARC 2.0
enum { MOST_STEPS = 128 };

/* Returns how far from its hinge a proxy reaches. */
static double reach_of(uint32_t id, const neo__motion *motion) {
    const neo__aabb_d box = neo__aabb_d_translate(neo__aabb_d_of(*neo__proxy_aabb(id)), neo__scaled(motion->hinge, -1));
    return neo__length((neo__dvec){neo__dmax(-box.left, box.right), neo__dmax(-box.top, box.bottom)});
}

/* Whether a proxy's AABB and frame have changed little enough to spare working out its motion. */
static NEO__ALWAYS_INLINE bool is_surely_slow(uint32_t id, float *limit) {
    const neo__aabb *aabb = neo__proxy_aabb(id);
    *limit = neo_min(neo_min(aabb->right - aabb->left, aabb->bottom - aabb->top) / 4, LONGEST_UNSWEPT);
    const neo__shape_frame *frame = neo__proxy_frame(id);
    const neo__f4 change =
        neo__f4_subtract(neo__f4_load(aabb), neo__f4_load(&neo__collision.proxies.previous_aabbs.items[id]));
    if (!frame)
        return neo__f4_less(neo__f4_all(*limit), neo__f4_abs(change)) == 0;
    const neo__shape_frame *before = &neo__collision.proxies.previous_frames.items[id];
    const bool is_one_shape =
        neo__proxy_flags(id) & NEO__PROXY_TURNED_BOX || neo__proxy_at(id)->collider->shape_ == NEO__SHAPE_CAPSULE;
    const float half_width = is_one_shape
                                 ? sqrtf(neo_min(neo_vec2_dot(frame->x, frame->x), neo_vec2_dot(frame->y, frame->y)))
                                 : LONGEST_UNSWEPT;
    *limit = neo_min(half_width / 2, *limit);
    return fabsf(frame->angle - before->angle) * (aabb->right - aabb->left + aabb->bottom - aabb->top) <= 2 * *limit &&
           neo__f4_less(neo__f4_all(*limit), neo__f4_abs(change)) == 0;
}

static bool is_fast(uint32_t id, float limit) {
    const neo__motion motion = neo__proxy_motion(id);
    const double arc = motion.turn == 0 ? 0 : fabs(motion.turn) * reach_of(id, &motion);
    return neo__dmax(neo__dmax(fabs(motion.move.x), fabs(motion.move.y)), arc) > (double)limit;
}

bool neo__proxy_is_fast(uint32_t id) {
    float limit;
    return id < neo__collision.proxies.previous_aabbs.count && !is_surely_slow(id, &limit) && is_fast(id, limit);
}

neo__aabb neo__path_of_proxy(uint32_t id) {
    const neo__motion motion = neo__proxy_motion(id);
    neo__aabb_d box = neo__aabb_d_of(*neo__proxy_aabb(id));
    if (motion.turn != 0) {
        const double bulge =
            fabs(motion.turn) * reach_of(id, &motion) + fabs(motion.orbit) * neo__length(motion.move) / 4;
        box = (neo__aabb_d){box.left - bulge, box.top - bulge, box.right + bulge, box.bottom + bulge};
    }
    return neo__swept_aabb(box, neo__scaled(motion.move, -1));
}

bool neo__crossings_begin(void) {
    uint32_t *flags = neo__collision.proxies.flags.items;
    neo__collision.fast.count = 0;
    for (uint32_t id = 0, count = neo__collision.proxies.previous_aabbs.count; id < count; id++) {
        float limit;
        if (flags[id] & NEO__PROXY_SOLVED) {
            flags[id] &= ~(uint32_t)NEO__PROXY_SOLVED;
        } else if (flags[id] && !is_surely_slow(id, &limit) && is_fast(id, limit)) {
            if (!NEO__PUSH(neo__collision.fast, (neo__fast_proxy){id, *neo__proxy_aabb(id)}))
                return false;
            *neo__proxy_aabb(id) = neo__path_of_proxy(id);
            neo__proxy_change_flags(id, NEO__PROXY_FAST, NEO__PROXY_STILL | NEO__PROXY_INDEXED);
        }
    }
    return true;
}

void neo__crossings_restore_aabbs(void) {
    for (uint32_t i = 0; i < neo__collision.fast.count; i++)
        *neo__proxy_aabb(neo__collision.fast.items[i].id) = neo__collision.fast.items[i].aabb;
}

/* ---- Sweeping a pair ---- */

typedef struct swept_proxy {
    uint32_t id;
    neo__motion motion;
    neo__placement at; /* as the step begins */
    neo__dvec move;    /* in that step */
} swept_proxy;

/* Returns how far from its end a hinge is, at a fraction of the tick. */
static neo__dvec lag_at(const neo__motion *motion, double time) {
    if (fabs(motion->orbit) < 1e-3)
        return neo__scaled(motion->move, time - 1);
    /* On an arc, the chord that is left is the whole one, shortened and turned. */
    const double share =
        (double)neo_sin((float)(motion->orbit * (1 - time) / 2)) / (double)neo_sin((float)(motion->orbit / 2));
    return neo__turned(neo__scaled(motion->move, -share), motion->orbit * time / 2);
}

static void begin_step(swept_proxy *side, double start, double end, double angle_time) {
    const neo__dvec lag = lag_at(&side->motion, start);
    const neo__shape_frame *frame = neo__proxy_frame(side->id);
    side->move = neo__minus(lag_at(&side->motion, end), lag);
    side->at.has_frame = frame != NULL;
    if (!frame) {
        const neo__aabb_d box = neo__aabb_d_translate(neo__aabb_d_of(*neo__proxy_aabb(side->id)), lag);
        side->at.aabb = (neo__aabb){(float)box.left, (float)box.top, (float)box.right, (float)box.bottom};
        return;
    }
    const double turn = side->motion.turn * (angle_time - 1);
    const neo__dvec arm = neo__turned(neo__minus(neo__dvec_of(frame->origin), side->motion.hinge), turn);
    side->at.frame =
        (neo__shape_frame){.origin = neo__vec2_of(neo__along(neo__along(side->motion.hinge, lag, 1), arm, 1)),
                           .x = neo__vec2_of(neo__turned(neo__dvec_of(frame->x), turn)),
                           .y = neo__vec2_of(neo__turned(neo__dvec_of(frame->y), turn))};
    side->at.aabb = neo__aabb_in_frame(neo__proxy_at(side->id)->collider, &side->at.frame);
}

typedef struct crossing_search {
    swept_proxy sides[2]; /* the second is the tilemap, if one is */
    neo__dvec move;       /* of the first, relative to the second */
    const neo__shape *outer;
    double order; /* of the earliest hit; negative if it starts inside, and 1 if there is none */
    neo__sweep_contact contact;
} crossing_search;

static bool sweep_shapes(const neo__shape *shape, void *context) {
    crossing_search *search = context;
    neo__probe probe = neo__probe_of(search->outer);
    neo__toi_result toi;
    if (!neo__shape_sweep(shape, &probe, search->move, neo__scaled(neo__skin_at(probe.aabb), 2), &toi) ||
        toi.order >= search->order)
        return true;
    const double time = neo__dmax(toi.time, 0);
    probe.aabb = neo__aabb_d_translate(probe.aabb, neo__scaled(search->move, time));
    if (toi.starts_inside)
        neo__shape_penetration(shape, &probe, &toi.normal);
    const neo__dvec point =
        neo__along(neo__dvec_of(neo__contact_point(shape, &probe, toi.normal)), search->sides[1].move, time);
    search->order = toi.order;
    search->contact =
        (neo__sweep_contact){.normal = neo__vec2_of(toi.normal), .point = neo__vec2_of(point), .cell = shape->cell};
    return !toi.starts_inside;
}

static bool sweep_outer(const neo__shape *shape, void *context) {
    crossing_search *search = context;
    const swept_proxy *other = &search->sides[1];
    search->outer = shape;
    if (neo__aabbs_overlap(neo__swept_aabb(neo__aabb_d_of(shape->aabb), search->move), other->at.aabb))
        neo__visit_child_shapes(other->id, other->at.aabb, neo__frame_of(&other->at),
                                &(neo__shape_search){neo__aabb_d_of(shape->aabb), search->move, sweep_shapes, search});
    return search->order >= 0;
}

static bool meet_in_step(crossing_search *search, double start, double end, double angle_time) {
    const swept_proxy *first = &search->sides[0];
    for (int i = 0; i < 2; i++)
        begin_step(&search->sides[i], start, end, angle_time);
    search->move = neo__minus(first->move, search->sides[1].move);
    search->order = 1;
    neo__visit_child_shapes(first->id, first->at.aabb, neo__frame_of(&first->at),
                            &(neo__shape_search){neo__aabb_d_of(first->at.aabb), {0, 0}, sweep_outer, search});
    return search->order < 1;
}

void neo__try_crossing(uint32_t a, uint32_t b) {
    if (neo__proxy_at(a)->collider->shape_ == NEO__SHAPE_TILES)
        NEO__SWAP(uint32_t, a, b);
    crossing_search search = {.sides = {{a, .motion = neo__proxy_motion(a)}, {b, .motion = neo__proxy_motion(b)}}};
    double arc = 0;
    for (const swept_proxy *side = search.sides; side < search.sides + 2; side++)
        arc += fabs(side->motion.turn) * reach_of(side->id, &side->motion) +
               fabs(side->motion.orbit) * neo__length(side->motion.move);
    const int steps = (int)neo__dmin(1 + arc / LONGEST_ARC, MOST_STEPS);
    /* A pair that overlapped as the tick began has parted, which is no crossing. */
    if (neo__proxy_at(a)->collider->shape_ == NEO__SHAPE_TILES || meet_in_step(&search, 0, 0, 0))
        return;
    for (int i = 0; i < steps; i++) {
        if (!meet_in_step(&search, (double)i / steps, (double)(i + 1) / steps, (i + 0.5) / steps))
            continue;
        search.contact.impact_velocity = neo_vec2_subtract(neo__proxy_velocity(a), neo__proxy_velocity(b));
        neo__sweep_contact_add(a, b, search.contact);
        return;
    }
}
