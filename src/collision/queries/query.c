#include "collision/queries/query.h"

#include "collision/broadphase/broad_phase.h"
#include "collision/queries/unindexed.h"

typedef struct neo__found_hit {
    neo_hit hit;
    double distance;  /* before it is rounded */
    bool is_doubtful; /* its normal may be that of a seam */
} found_hit;

typedef struct search {
    const neo__query *query;
    neo__shape_search part; /* the part of the move that is being searched */
    found_hit best;         /* so far, on the collider that is being visited */
    uint32_t candidates;
    bool out_of_memory;
} search;

/* ---- One shape ---- */

/* If a shape's closest point is outside the sector's angle, the shape can reach in only across one of its sides. */
static bool is_in_sector(const neo__query *query, const neo__shape *shape) {
    const neo__dvec offset = neo__minus(neo__shape_closest_point(shape, query->center), query->center);
    const double distance = neo__length(offset);
    return distance < query->radius &&
           (neo__dot(offset, query->direction) >= distance * query->least_cosine ||
            neo__shapes_overlap(shape, &query->shapes[0]) || neo__shapes_overlap(shape, &query->shapes[1]));
}

static bool cast_at(const neo__query *query, const neo__shape *own, const neo__shape *shape, found_hit *out) {
    const neo__probe probe = neo__probe_of(own);
    neo__toi_result toi;
    if (!neo__shape_sweep(shape, &probe, query->move, (neo__dvec){0}, &toi))
        return false;
    neo__dvec point = neo__along(query->center, query->move, toi.time);
    /* The point is lifted off a curve or a slope by more than rounding, so that a cast can go on from it. */
    const neo__dvec skin = neo__skin_at((neo__aabb_d){point.x, point.y, point.x, point.y});
    const bool is_slanted = toi.normal.x != 0 && toi.normal.y != 0;
    out->distance = neo__length(query->move) * toi.time;
    out->is_doubtful = toi.is_doubtful;
    out->hit.normal = neo__vec2_of(toi.normal);
    out->hit.point = neo__vec2_of(neo__along(point, toi.normal, is_slanted ? skin.x + skin.y : 0));
    return true;
}

/* Tests one of the query's shapes against one of a collider's, and fills in the hit's point, normal and distance. */
static bool test_shapes(const neo__query *query, const neo__shape *own, const neo__shape *shape, found_hit *out) {
    if (query->kind == NEO__CAST || query->kind == NEO__AT_POINT)
        return cast_at(query, own, shape, out);
    if ((query->kind == NEO__OVERLAP && !neo__shapes_overlap(shape, own)) ||
        (query->kind == NEO__SECTOR && !is_in_sector(query, shape)))
        return false;
    const neo__dvec point = neo__shape_closest_point(shape, query->center);
    out->hit.point = neo__vec2_of(point);
    out->distance = neo__length(neo__minus(point, query->center));
    return true;
}

/* Whether two hits of a cast are at one place, but for rounding. */
static bool are_tied(const found_hit *a, const found_hit *b) {
    const neo_vec2 point = a->hit.point;
    const neo__dvec skin = neo__skin_at(neo__aabb_d_of((neo__aabb){point.x, point.y, point.x, point.y}));
    return fabs(a->distance - b->distance) <= 16 * (skin.x + skin.y);
}

static bool try_child_shape(const neo__shape *shape, void *context) {
    search *state = context;
    const neo__query *query = state->query;
    found_hit *best = &state->best;
    for (uint32_t i = 0; i < (query->kind == NEO__SECTOR ? 1 : query->shape_count); i++) {
        found_hit found = {.hit = {.collider = neo__proxy_at(shape->id)->collider, .cell = shape->cell}};
        if (test_shapes(query, &query->shapes[i], shape, &found) &&
            (!best->hit.collider ||
             (found.is_doubtful != best->is_doubtful && are_tied(&found, best) ? best->is_doubtful
                                                                               : found.distance < best->distance)))
            *best = found;
    }
    return !best->hit.collider || best->distance > 0 || best->is_doubtful;
}

/* ---- One collider ---- */

static bool passes_filter(const neo__query *query, const neo_collider *collider) {
    const neo_component *base = &collider->base;
    return base->enabled && !(neo__node_of(base)->flags & NEO__NODE_ASLEEP) &&
           !(base->state_ & NEO__COMPONENT_CLOSING) &&
           collider->layer & neo__object_layer_of(base) & query->filter.mask &&
           !(query->filter.ignore_triggers && collider->is_trigger) &&
           !neo_object_equals(base->object, query->filter.ignore) && !neo_object_equals(base->object, query->owner) &&
           (!query->world ||
            neo__world_at(neo__owner_of(base)->world)->collision_group == query->world->collision_group);
}

static void try_collider(search *state, uint32_t id, neo__aabb aabb, const neo__shape_frame *frame) {
    neo_hit *hit = &state->best.hit;
    hit->collider = NULL;
    state->candidates++;
    neo__visit_child_shapes(id, aabb, frame, &state->part);
    if (!hit->collider)
        return;
    hit->object = hit->collider->base.object;
    hit->distance = (float)neo__dmin(state->best.distance, (double)FLT_MAX);
    state->out_of_memory |= !NEO__PUSH(neo__collision.hits, state->best);
}

static void try_indexed(uint32_t id, void *context) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    if (collider && passes_filter(((search *)context)->query, collider) && !neo__is_unindexed(collider))
        try_collider(context, id, *neo__proxy_aabb(id), neo__proxy_frame(id));
}

static void try_unindexed(uint32_t id, void *context) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    const neo__shape_search *part = &((search *)context)->part;
    neo__placement placement;
    if (collider && passes_filter(((search *)context)->query, collider) && neo__place_now(collider, &placement) &&
        neo__aabbs_overlap(placement.aabb, neo__swept_aabb(part->from, part->move)))
        try_collider(context, id, placement.aabb, neo__frame_of(&placement));
}

/* ---- The whole query ---- */

/* Two colliders that lie side by side have a seam too. A hit on the corner of one takes the other's normal. */
static void settle_doubts(void) {
    found_hit *const hits = neo__collision.hits.items;
    for (uint32_t i = 0; i < neo__collision.hits.count; i++)
        for (uint32_t j = 0; hits[i].is_doubtful && j < neo__collision.hits.count; j++)
            if (!hits[j].is_doubtful && are_tied(&hits[i], &hits[j]) &&
                !neo_vec2_equals(hits[j].hit.normal, neo_v2(0, 0)))
                hits[i].hit.normal = hits[j].hit.normal;
}

/* Sorts the hits in the order that their colliders were added, and then, if asked, stably by distance. */
static void sort_hits(bool by_distance) {
    uint64_t *const order = neo__collision.hit_order.items;
    const uint32_t count = neo__collision.hits.count;
    for (uint32_t i = 0; i < count; i++)
        order[i] = neo__pack_u64(neo__collision.hits.items[i].hit.collider->proxy_, i);
    neo__sort_by_high_half(order, neo__collision.sort_buffer.items, count);
    if (!by_distance)
        return;
    for (uint32_t i = 0; i < count; i++)
        order[i] = neo__pack_u64(neo__float_order(neo__collision.hits.items[neo__low_half(order[i])].hit.distance),
                                 neo__low_half(order[i]));
    neo__sort_by_high_half(order, neo__collision.sort_buffer.items, count);
}

static const found_hit *sorted_hit(uint32_t place) {
    return &neo__collision.hits.items[neo__low_half(neo__collision.hit_order.items[place])];
}

/* Gathers and sorts the hits on what lies between two fractions of the move. False after reporting that memory ran out.
 */
static bool gather(const char *caller, search *state, double start, double end) {
    const neo__query *query = state->query;
    state->part =
        (neo__shape_search){neo__aabb_d_translate(neo__aabb_d_of(query->bounds), neo__scaled(query->move, start)),
                            neo__scaled(query->move, end - start), try_child_shape, state};
    const neo__aabb area = neo__swept_aabb(state->part.from, state->part.move);
    neo__collision.hits.count = state->candidates = 0;
    neo__broad_phase_query(area, NEO_ALL_LAYERS, NEO_ALL_LAYERS, try_indexed, state);
    neo__unindexed_visit(area, try_unindexed, state);
    if (state->out_of_memory || !NEO__RESERVE(neo__collision.hit_order, neo__collision.hits.count) ||
        !NEO__RESERVE(neo__collision.sort_buffer, neo__collision.hits.count))
        return neo__fail_memory(caller);
    settle_doubts();
    sort_hits(query->kind == NEO__CAST || query->kind == NEO__NEAREST);
    return true;
}

bool neo__query_prepare(const char *caller, neo__query *query, const neo_hit_filter *filter) {
    if (!neo__require_game(caller) || !neo__require_not_logging(caller))
        return false;
    const neo__aabb aabb = query->bounds;
    if (!neo__aabb_is_finite(aabb) || !isfinite(query->move.x + query->move.y + query->center.x + query->center.y) ||
        aabb.right < aabb.left || aabb.bottom < aabb.top)
        return neo__warn(caller, NEO_ERROR_ARGUMENT, "a position is NaN or infinite, or a size is negative");
    query->filter = filter ? *filter : (neo_hit_filter){0};
    query->filter.mask = query->filter.mask ? query->filter.mask : NEO_ALL_LAYERS;
    query->world = neo_world_is_null(query->filter.world) ? NULL : neo__require_world(caller, query->filter.world);
    return query->world || neo_world_is_null(query->filter.world);
}

int neo__query_run(const char *caller, const neo__query *query, neo_hit *out, int capacity) {
    if (!gather(caller, &(search){.query = query}, 0, 1))
        return -1;
    for (int i = 0; i < (int)neo__collision.hits.count && i < capacity; i++)
        out[i] = sorted_hit((uint32_t)i)->hit;
    return (int)neo__collision.hits.count;
}

/* It goes a stretch at a time. Stretches grow where there is little and shrink where there is much, and overlap by
 * enough to have both sides of a seam in one. */
bool neo__query_first(const char *caller, const neo__query *query, neo_hit *out) {
    enum { FIRST_STRETCH = 64, FEW = 4, MANY = 32 };
    const double length = neo__length(query->move);
    search state = {.query = query};
    double covered = 0;
    double stretch = FIRST_STRETCH;
    do {
        const double start = length > 0 ? covered / length : 0;
        covered += neo__dmax(stretch, covered / 1024);
        if (!gather(caller, &state, start, covered < length ? neo__dmin((covered + 1) / length, 1) : 1))
            return false;
        if (neo__collision.hits.count > 0 && sorted_hit(0)->distance <= covered) {
            *out = sorted_hit(0)->hit;
            return true;
        }
        stretch *= state.candidates < FEW ? 2 : state.candidates > MANY && stretch > FIRST_STRETCH ? 0.5 : 1;
    } while (covered < length);
    return false;
}
