/* The public queries. Each gathers the best hit on every collider that the broad phase offers, and then sorts them. */
#include "collision/cast.h"

#include "collision/broadphase/broad_phase.h"
#include "collision/proxies.h"
#include "collision/shapes/child_shapes.h"

#include <neo/cast.h>

#include <float.h>

typedef enum query_kind { POINT, OVERLAP, CAST, NEAREST } query_kind;

typedef struct query {
    query_kind kind;
    neo__shape shape; /* for the nearest, the box to search */
    neo__dvec center, move;
    neo_hit_filter filter;
    const neo__world *world;
    neo_hit best; /* on the collider being visited */
    bool out_of_memory;
} query;

static NEO__ARRAY(NEO__SIM, neo_hit) hits;
static neo__u64_array order, scratch;

static bool meets(const query *asked, const neo__shape *solid, neo_hit *hit) {
    neo__toi_result impact;
    neo__dvec normal;
    if (asked->kind == OVERLAP && !neo__convex_shapes_overlap(solid, &asked->shape, &normal))
        return false;
    if ((asked->kind == CAST || asked->kind == POINT) &&
        !neo__shape_cast(solid, neo__aabb_d_of(asked->shape.box), asked->move, &impact))
        return false;
    neo__dvec point = neo__shape_nearest(solid, asked->center);
    if (asked->kind == CAST) {
        point =
            (neo__dvec){asked->center.x + asked->move.x * impact.time, asked->center.y + asked->move.y * impact.time};
        hit->normal = neo__vec2_of(impact.normal);
        /* Off a curve or a slope by more than rounding, so that a cast can go on from there. */
        neo__dvec skin = neo__skin_at((neo__aabb_d){point.x, point.y, point.x, point.y});
        double lift = impact.normal.x != 0 && impact.normal.y != 0 ? neo__dmax(skin.x, skin.y) / 2 : 0;
        point = (neo__dvec){point.x + impact.normal.x * lift, point.y + impact.normal.y * lift};
    }
    neo__dvec way = {point.x - asked->center.x, point.y - asked->center.y};
    hit->point = neo__vec2_of(point);
    hit->distance = (float)neo__dmin(sqrt(neo__dot(way, way)), (double)FLT_MAX);
    return true;
}

static bool try_piece(const neo__shape *solid, void *context) {
    query *asked = context;
    neo_hit hit = {.collider = neo__proxy_at(solid->id)->collider, .cell = solid->cell};
    if (meets(asked, solid, &hit) && (!asked->best.collider || hit.distance < asked->best.distance))
        asked->best = hit;
    return !asked->best.collider || asked->best.distance > 0;
}

static bool passes(const query *asked, const neo_collider *collider) {
    const neo_component *base = &collider->base;
    return base->enabled && !(neo__node_of(base)->flags & NEO__NODE_ASLEEP) &&
           !(base->state_ & NEO__COMPONENT_CLOSING) &&
           collider->layer & neo__object_layer_of(base) & asked->filter.mask &&
           !(asked->filter.ignore_triggers && collider->is_trigger) &&
           !neo_object_equals(base->object, asked->filter.ignore) &&
           (!asked->world ||
            neo__world_at(neo__owner_of(base)->world)->collision_group == asked->world->collision_group);
}

static void try_collider(query *asked, uint32_t id, neo__aabb box) {
    asked->best.collider = NULL;
    neo__visit_child_shapes(id, box, neo__aabb_d_of(asked->shape.box), asked->move, try_piece, asked);
    if (!asked->best.collider)
        return;
    asked->best.object = asked->best.collider->base.object;
    asked->out_of_memory |= !NEO__PUSH(hits, asked->best);
}

static void try_indexed(uint32_t id, void *context) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    if (collider && passes(context, collider))
        try_collider(context, id, neo__proxies.boxes.items[id]);
}

static void try_newcomers(query *asked) {
    for (uint32_t id = neo__proxies.refreshed; id < neo__proxies.all.count; id++) {
        const neo_collider *collider = neo__proxy_at(id)->collider;
        if (!collider || !passes(asked, collider))
            continue;
        neo__pose pose = neo__pose_of(neo__owner_of(&collider->base));
        neo__aabb box;
        if (neo__collider_aabb(collider, &pose, &box) && neo__aabb_is_finite(box))
            try_collider(asked, id, box);
    }
}

static void sort_hits(bool by_distance) {
    for (uint32_t i = 0; i < hits.count; i++)
        order.items[i] = neo__pack_u64(hits.items[i].collider->proxy_, i);
    neo__sort_by_high_half(order.items, scratch.items, hits.count);
    if (!by_distance)
        return;
    for (uint32_t i = 0; i < hits.count; i++) {
        uint32_t place = neo__low_half(order.items[i]);
        order.items[i] = neo__pack_u64(neo__float_order(hits.items[place].distance), place);
    }
    neo__sort_by_high_half(order.items, scratch.items, hits.count);
}

static bool prepare(const char *caller, query *asked, const neo_hit_filter *filter) {
    if (!neo__require_game(caller) || !neo__require_not_logging(caller))
        return false;
    neo__aabb box = asked->shape.box;
    if (!neo__aabb_is_finite(box) || !isfinite(asked->move.x + asked->move.y) || box.right < box.left ||
        box.bottom < box.top)
        return neo__warn(caller, NEO_ERROR_ARGUMENT, "a position is NaN or infinite, or a size is negative");
    asked->filter = filter ? *filter : (neo_hit_filter){0};
    asked->filter.mask = asked->filter.mask ? asked->filter.mask : NEO_ALL_LAYERS;
    asked->world = neo_world_is_null(asked->filter.world) ? NULL : neo__require_world(caller, asked->filter.world);
    return asked->world || neo_world_is_null(asked->filter.world);
}

/* -1 after reporting a failure. */
static int run(const char *caller, query asked, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    if (!prepare(caller, &asked, filter) || !neo__require_buffer(caller, out, capacity))
        return -1;
    hits.count = 0;
    neo__broad_phase_visit(neo__path_aabb(neo__aabb_d_of(asked.shape.box), asked.move), NEO_ALL_LAYERS, NEO_ALL_LAYERS,
                           try_indexed, &asked);
    try_newcomers(&asked);
    if (asked.out_of_memory || !NEO__RESERVE(order, hits.count) || !NEO__RESERVE(scratch, hits.count)) {
        neo__fail_memory(caller);
        return -1;
    }
    sort_hits(asked.kind == CAST || asked.kind == NEAREST);
    for (int i = 0; i < (int)hits.count && i < capacity; i++)
        out[i] = hits.items[neo__low_half(order.items[i])];
    return (int)hits.count;
}

static int count_of(int result) { return result < 0 ? 0 : result; }

static query around(query_kind kind, neo_vec2 center, float radius) {
    neo__aabb box = {center.x - radius, center.y - radius, center.x + radius, center.y + radius};
    return (query){kind, {.box = box}, .center = neo__dvec_of(center)};
}

static query of_rect(query_kind kind, neo_rect rect, neo_vec2 move) {
    return (query){
        kind, {.box = neo__aabb_of(rect)}, .center = neo__dvec_of(neo_rect_center(rect)), .move = neo__dvec_of(move)};
}

int neo_overlap_point(neo_vec2 point, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    return count_of(run(__func__, around(POINT, point, 0), filter, out, capacity));
}

int neo_overlap_box(neo_rect box, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    return count_of(run(__func__, of_rect(OVERLAP, box, neo_v2(0, 0)), filter, out, capacity));
}

int neo_overlap_circle(neo_vec2 center, float radius, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    query asked = around(OVERLAP, center, radius);
    asked.shape.is_circle = radius > 0;
    return count_of(run(__func__, asked, filter, out, capacity));
}

int neo_cast_ray(neo_vec2 from, neo_vec2 to, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    query asked = around(CAST, from, 0);
    asked.move = (neo__dvec){(double)to.x - (double)from.x, (double)to.y - (double)from.y};
    return count_of(run(__func__, asked, filter, out, capacity));
}

int neo_cast_box(neo_rect box, neo_vec2 move, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    return count_of(run(__func__, of_rect(CAST, box, move), filter, out, capacity));
}

/* In ever wider squares, so that a large limit costs no more than the distance to the answer. */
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

void neo__casts_shutdown(void) {
    NEO__ARRAY_FREE(hits);
    NEO__ARRAY_FREE(order);
    NEO__ARRAY_FREE(scratch);
}
