/* The public spatial queries: overlaps, casts and the nearest collider. Each builds its shapes, and query.c does the
 * rest. */
#include "collision/queries/query.h"

#include <neo/cast.h>

static int run(const char *caller, neo__query query, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    const int count = neo__query_prepare(caller, &query, filter) && neo__require_buffer(caller, out, capacity)
                          ? neo__query_run(caller, &query, out, capacity)
                          : 0;
    return count < 0 ? 0 : count;
}

static neo__shape circle_at(neo_vec2 center, float radius) {
    return (neo__shape){.aabb = {center.x - radius, center.y - radius, center.x + radius, center.y + radius},
                        .is_circle = radius > 0};
}

static neo__shape capsule_between(neo_vec2 from, neo_vec2 to, float radius) {
    neo__shape shape = {0};
    neo__shape_set_piece(&shape, (neo__dvec){0}, &(neo__piece){{from, to}, radius, .count = 2});
    return shape;
}

static neo__query of_shape(neo__query_kind kind, const neo__shape *shape, neo_vec2 center, neo__dvec move) {
    return (neo__query){kind, shape, 1, shape->aabb, neo__dvec_of(center), .move = move};
}

static neo__dvec between(neo_vec2 from, neo_vec2 to) { return neo__minus(neo__dvec_of(to), neo__dvec_of(from)); }

static const neo__dvec still = {0, 0};

/* ---- Simple shapes ---- */

int neo_overlap_point(neo_vec2 point, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    const neo__shape shape = circle_at(point, 0);
    return run(__func__, of_shape(NEO__AT_POINT, &shape, point, still), filter, out, capacity);
}

int neo_overlap_box(neo_rect box, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    const neo__shape shape = {.aabb = neo__aabb_of(box)};
    return run(__func__, of_shape(NEO__OVERLAP, &shape, neo_rect_center(box), still), filter, out, capacity);
}

int neo_overlap_circle(neo_vec2 center, float radius, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    const neo__shape shape = circle_at(center, radius);
    return run(__func__, of_shape(NEO__OVERLAP, &shape, center, still), filter, out, capacity);
}

static bool require_extent(const char *caller, float value, const char *name) {
    return (value >= 0 && isfinite(value)) ||
           neo__warn(caller, NEO_ERROR_ARGUMENT, "the %s is negative, NaN or infinite", name);
}

int neo_overlap_capsule(neo_vec2 from, neo_vec2 to, float radius, const neo_hit_filter *filter, neo_hit *out,
                        int capacity) {
    const neo__shape shape = capsule_between(from, to, radius);
    return require_extent(__func__, radius, "radius")
               ? run(__func__, of_shape(NEO__OVERLAP, &shape, neo_vec2_lerp(from, to, 0.5f), still), filter, out,
                     capacity)
               : 0;
}

int neo_overlap_sector(neo_vec2 center, float radius, float direction, float spread, const neo_hit_filter *filter,
                       neo_hit *out, int capacity) {
    if (!require_extent(__func__, radius, "radius") || !require_extent(__func__, spread, "spread") ||
        !require_extent(__func__, fabsf(direction), "direction"))
        return 0;
    const float half = neo_min(spread, NEO_TAU) / 2;
    neo__shape sides[2];
    for (int i = 0; i < 2; i++)
        sides[i] = capsule_between(
            center, neo_vec2_add(center, neo_vec2_scale(neo_vec2_from_angle(direction + (i ? half : -half)), radius)),
            0);
    const neo__query query = {NEO__SECTOR,
                              sides,
                              2,
                              circle_at(center, radius).aabb,
                              neo__dvec_of(center),
                              .radius = (double)radius,
                              .least_cosine = spread < NEO_TAU ? (double)neo_cos(half) : -2,
                              .direction = neo__dvec_of(neo_vec2_from_angle(direction))};
    return run(__func__, query, filter, out, capacity);
}

int neo_cast_ray(neo_vec2 from, neo_vec2 to, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    const neo__shape shape = circle_at(from, 0);
    return run(__func__, of_shape(NEO__CAST, &shape, from, between(from, to)), filter, out, capacity);
}

bool neo_cast_ray_first(neo_vec2 from, neo_vec2 to, const neo_hit_filter *filter, neo_hit *out) {
    const neo__shape shape = circle_at(from, 0);
    neo__query query = of_shape(NEO__CAST, &shape, from, between(from, to));
    return neo__query_prepare(__func__, &query, filter) &&
           neo__query_first(__func__, &query, out ? out : &(neo_hit){0});
}

int neo_cast_box(neo_rect box, neo_vec2 move, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    const neo__shape shape = {.aabb = neo__aabb_of(box)};
    return run(__func__, of_shape(NEO__CAST, &shape, neo_rect_center(box), neo__dvec_of(move)), filter, out, capacity);
}

int neo_cast_circle(neo_vec2 center, float radius, neo_vec2 move, const neo_hit_filter *filter, neo_hit *out,
                    int capacity) {
    const neo__shape shape = circle_at(center, radius);
    return run(__func__, of_shape(NEO__CAST, &shape, center, neo__dvec_of(move)), filter, out, capacity);
}

/* The search goes in ever wider squares, so that a large limit costs no more than the distance to the answer. */
bool neo_collision_nearest(neo_vec2 point, float max_distance, const neo_hit_filter *filter, neo_hit *out) {
    const float widest = isnan(max_distance) ? max_distance : neo_min(max_distance, FLT_MAX / 16);
    float radius = neo_min(32, widest);
    for (;;) {
        const neo__shape area = circle_at(point, radius);
        neo__query query = of_shape(NEO__NEAREST, &area, point, still);
        neo_hit hit = {0};
        const int count = neo__query_prepare(__func__, &query, filter) ? neo__query_run(__func__, &query, &hit, 1) : -1;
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

/* ---- Compounds ---- */

static neo__query of_listed_shapes(neo__query_kind kind, neo__aabb bounds, neo_vec2 center) {
    return (neo__query){kind, neo__collision.query_shapes.items, neo__collision.query_shapes.count, bounds,
                        .center = neo__dvec_of(center)};
}

int neo_overlap_polygon(const neo_vec2 *points, int count, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    neo__pieces *pieces = neo__require_game(__func__) && neo__require_not_logging(__func__)
                              ? neo__pieces_of_polygon(__func__, points, count)
                              : NULL;
    if (!pieces)
        return 0;
    const neo__aabb bounds = pieces->bounds;
    const bool has_room =
        NEO__RESERVE(neo__collision.query_shapes, (size_t)pieces->count) || neo__fail_memory(__func__);
    for (neo__collision.query_shapes.count = 0; has_room && (int)neo__collision.query_shapes.count < pieces->count;
         neo__collision.query_shapes.count++)
        neo__shape_set_piece(&neo__collision.query_shapes.items[neo__collision.query_shapes.count], still,
                             &pieces->items[neo__collision.query_shapes.count]);
    neo__free(pieces);
    return has_room
               ? run(__func__, of_listed_shapes(NEO__OVERLAP, bounds, neo__aabb_center(bounds)), filter, out, capacity)
               : 0;
}

static bool list_shape(const neo__shape *shape, void *has_memory) {
    return *(bool *)has_memory = NEO__PUSH(neo__collision.query_shapes, *shape);
}

static int run_collider(const char *caller, const neo_collider *collider, const neo_vec2 *move,
                        const neo_hit_filter *filter, neo_hit *out, int capacity) {
    neo__placement at;
    bool has_memory = true;
    if (!neo__require_component(caller, collider, NEO_TYPE(neo_collider)) || !neo__require_not_logging(caller) ||
        !neo__place_now(collider, &at))
        return 0;
    neo__collision.query_shapes.count = 0;
    neo__visit_child_shapes(collider->proxy_, at.aabb, neo__frame_of(&at),
                            &(neo__shape_search){neo__aabb_d_of(at.aabb), still, list_shape, &has_memory});
    if (!has_memory)
        return neo__fail_memory(caller);
    neo__query query = of_listed_shapes(move ? NEO__CAST : NEO__OVERLAP, at.aabb,
                                        neo__pose_of(neo__owner_of(&collider->base)).position);
    neo_hit_filter own = filter ? *filter : (neo_hit_filter){0};
    own.mask = own.mask ? own.mask : collider->mask;
    own.world = neo_world_is_null(own.world) ? neo__proxy_world(collider->proxy_)->handle : own.world;
    query.move = move ? neo__dvec_of(*move) : still;
    query.owner = collider->base.object;
    return own.mask ? run(caller, query, &own, out, capacity) : 0;
}

int neo_overlap_collider(const neo_collider *collider, const neo_hit_filter *filter, neo_hit *out, int capacity) {
    return run_collider(__func__, collider, NULL, filter, out, capacity);
}

int neo_cast_collider(const neo_collider *collider, neo_vec2 move, const neo_hit_filter *filter, neo_hit *out,
                      int capacity) {
    return run_collider(__func__, collider, &move, filter, out, capacity);
}
