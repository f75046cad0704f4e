/* The public spatial queries: overlaps, ray casts, box casts and the nearest collider. Each asks the broad phase for
 * candidates, keeps the best hit among each collider's child shapes, and sorts the hits. A draw hook may call them, so
 * they write only scratch memory. */

#include "collision/broadphase/broad_phase.h"
#include "collision/proxies.h"
#include "collision/shapes/child_shapes.h"

#include <neo/cast.h>

#include <float.h>

typedef enum query_kind { POINT, OVERLAP, CAST, NEAREST } query_kind;

typedef struct query {
    query_kind kind;
    neo__shape shape; /* the query's shape; for NEAREST, the area to search */
    neo__dvec center, move;
    neo_hit_filter filter;
    const neo__world *world;
    neo_hit best; /* the best hit so far on the collider that is being visited */
    bool out_of_memory;
} query;

/* Tests the query against one shape, and fills in the hit's point, normal and distance. */
static bool test_shape(const query *request, const neo__shape *shape, neo_hit *hit) {
    neo__toi_result toi;
    neo__dvec normal;
    if (request->kind == OVERLAP && !neo__convex_shapes_overlap(shape, &request->shape, &normal))
        return false;
    if ((request->kind == CAST || request->kind == POINT) &&
        !neo__shape_cast(shape, neo__aabb_d_of(request->shape.aabb), request->move, &toi))
        return false;
    neo__dvec point = neo__shape_closest_point(shape, request->center);
    if (request->kind == CAST) {
        point =
            (neo__dvec){request->center.x + request->move.x * toi.time, request->center.y + request->move.y * toi.time};
        hit->normal = neo__vec2_of(toi.normal);
        /* The point is lifted off a curve or a slope by more than rounding, so that a cast can go on from it. */
        neo__dvec skin = neo__skin_at((neo__aabb_d){point.x, point.y, point.x, point.y});
        double lift = toi.normal.x != 0 && toi.normal.y != 0 ? neo__dmax(skin.x, skin.y) / 2 : 0;
        point = (neo__dvec){point.x + toi.normal.x * lift, point.y + toi.normal.y * lift};
    }
    neo__dvec offset = {point.x - request->center.x, point.y - request->center.y};
    hit->point = neo__vec2_of(point);
    hit->distance = (float)neo__dmin(sqrt(neo__dot(offset, offset)), (double)FLT_MAX);
    return true;
}

static bool try_child_shape(const neo__shape *shape, void *context) {
    query *request = context;
    neo_hit hit = {.collider = neo__proxy_at(shape->id)->collider, .cell = shape->cell};
    if (test_shape(request, shape, &hit) && (!request->best.collider || hit.distance < request->best.distance))
        request->best = hit;
    return !request->best.collider || request->best.distance > 0;
}

static bool passes_filter(const query *request, const neo_collider *collider) {
    const neo_component *base = &collider->base;
    return base->enabled && !(neo__node_of(base)->flags & NEO__NODE_ASLEEP) &&
           !(base->state_ & NEO__COMPONENT_CLOSING) &&
           collider->layer & neo__object_layer_of(base) & request->filter.mask &&
           !(request->filter.ignore_triggers && collider->is_trigger) &&
           !neo_object_equals(base->object, request->filter.ignore) &&
           (!request->world ||
            neo__world_at(neo__owner_of(base)->world)->collision_group == request->world->collision_group);
}

static void try_collider(query *request, uint32_t id, neo__aabb aabb) {
    request->best.collider = NULL;
    neo__visit_child_shapes(id, aabb, neo__aabb_d_of(request->shape.aabb), request->move, try_child_shape, request);
    if (!request->best.collider)
        return;
    request->best.object = request->best.collider->base.object;
    request->out_of_memory |= !NEO__PUSH(neo__collision.hits, request->best);
}

static void try_indexed(uint32_t id, void *context) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    if (collider && passes_filter(context, collider))
        try_collider(context, id, *neo__proxy_aabb(id));
}

/* Tests the colliders that were added since the latest pass, which the broad phase does not hold. */
static void try_unindexed(query *request) {
    for (uint32_t id = neo__collision.proxies.refreshed; id < neo__collision.proxies.all.count; id++) {
        const neo_collider *collider = neo__proxy_at(id)->collider;
        if (!collider || !passes_filter(request, collider))
            continue;
        neo__pose pose = neo__pose_of(neo__owner_of(&collider->base));
        neo__aabb aabb;
        if (neo__collider_aabb(collider, &pose, &aabb) && neo__aabb_is_finite(aabb))
            try_collider(request, id, aabb);
    }
}

/* Sorts the hits in the order that their colliders were added, and then, if asked, stably by distance. */
static void sort_hits(bool by_distance) {
    for (uint32_t i = 0; i < neo__collision.hits.count; i++)
        neo__collision.hit_order.items[i] = neo__pack_u64(neo__collision.hits.items[i].collider->proxy_, i);
    neo__sort_by_high_half(neo__collision.hit_order.items, neo__collision.sort_buffer.items, neo__collision.hits.count);
    if (!by_distance)
        return;
    for (uint32_t i = 0; i < neo__collision.hits.count; i++) {
        uint32_t index = neo__low_half(neo__collision.hit_order.items[i]);
        neo__collision.hit_order.items[i] =
            neo__pack_u64(neo__float_order(neo__collision.hits.items[index].distance), index);
    }
    neo__sort_by_high_half(neo__collision.hit_order.items, neo__collision.sort_buffer.items, neo__collision.hits.count);
}

/* Checks the query's arguments, and fills in its filter's defaults. */
static bool prepare(const char *caller, query *request, const neo_hit_filter *filter) {
    if (!neo__require_game(caller) || !neo__require_not_logging(caller))
        return false;
    neo__aabb aabb = request->shape.aabb;
    if (!neo__aabb_is_finite(aabb) || !isfinite(request->move.x + request->move.y) || aabb.right < aabb.left ||
        aabb.bottom < aabb.top)
        return neo__warn(caller, NEO_ERROR_ARGUMENT, "a position is NaN or infinite, or a size is negative");
    request->filter = filter ? *filter : (neo_hit_filter){0};
    request->filter.mask = request->filter.mask ? request->filter.mask : NEO_ALL_LAYERS;
    request->world =
        neo_world_is_null(request->filter.world) ? NULL : neo__require_world(caller, request->filter.world);
    return request->world || neo_world_is_null(request->filter.world);
}

/* Runs a query, and returns the number of hits, or -1 after reporting a failure. */
static int run(const char *caller, query request, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    if (!prepare(caller, &request, filter) || !neo__require_buffer(caller, out, capacity))
        return -1;
    neo__collision.hits.count = 0;
    neo__broad_phase_query(neo__swept_aabb(neo__aabb_d_of(request.shape.aabb), request.move), NEO_ALL_LAYERS,
                           NEO_ALL_LAYERS, try_indexed, &request);
    try_unindexed(&request);
    if (request.out_of_memory || !NEO__RESERVE(neo__collision.hit_order, neo__collision.hits.count) ||
        !NEO__RESERVE(neo__collision.sort_buffer, neo__collision.hits.count)) {
        neo__fail_memory(caller);
        return -1;
    }
    sort_hits(request.kind == CAST || request.kind == NEAREST);
    for (int i = 0; i < (int)neo__collision.hits.count && i < capacity; i++)
        out[i] = neo__collision.hits.items[neo__low_half(neo__collision.hit_order.items[i])];
    return (int)neo__collision.hits.count;
}

static int count_of(int result) { return result < 0 ? 0 : result; }

static query around(query_kind kind, neo_vec2 center, float radius) {
    neo__aabb aabb = {center.x - radius, center.y - radius, center.x + radius, center.y + radius};
    return (query){kind, {.aabb = aabb}, .center = neo__dvec_of(center)};
}

static query of_rect(query_kind kind, neo_rect rect, neo_vec2 move) {
    return (query){
        kind, {.aabb = neo__aabb_of(rect)}, .center = neo__dvec_of(neo_rect_center(rect)), .move = neo__dvec_of(move)};
}

int neo_overlap_point(neo_vec2 point, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    return count_of(run(__func__, around(POINT, point, 0), filter, out, capacity));
}

int neo_overlap_box(neo_rect box, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    return count_of(run(__func__, of_rect(OVERLAP, box, neo_v2(0, 0)), filter, out, capacity));
}

int neo_overlap_circle(neo_vec2 center, float radius, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    query request = around(OVERLAP, center, radius);
    request.shape.is_circle = radius > 0;
    return count_of(run(__func__, request, filter, out, capacity));
}

int neo_cast_ray(neo_vec2 from, neo_vec2 to, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    query request = around(CAST, from, 0);
    request.move = (neo__dvec){(double)to.x - (double)from.x, (double)to.y - (double)from.y};
    return count_of(run(__func__, request, filter, out, capacity));
}

int neo_cast_box(neo_rect box, neo_vec2 move, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    return count_of(run(__func__, of_rect(CAST, box, move), filter, out, capacity));
}

/* The search goes in ever wider squares, so that a large limit costs no more than the distance to the answer. */
bool neo_collision_nearest(neo_vec2 point, float max_distance, const neo_hit_filter *filter, neo_hit *out) {
    const float widest = isnan(max_distance) ? max_distance : neo_min(max_distance, FLT_MAX / 16);
    float radius = neo_min(32, widest);
    for (;;) {
        neo_hit hit = {0};
        int count = run(__func__, around(NEAREST, point, radius), filter, &hit, 1);
        if (count > 0 && hit.distance <= radius) {
            if (out)
                *out = hit;
            return true;
        }
        if (count < 0 || radius >= widest)
            return false;
        radius = neo_min(count > 0 ? hit.distance : radius * 4, widest);
    }
}
