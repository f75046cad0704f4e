/* Axis-aligned bounding boxes (AABBs). They are kept as edges, and not as a corner and a size, so that two which share
 * an edge hold the very same number for it. */
#ifndef NEO_BASE_MATH_AABB_H
#define NEO_BASE_MATH_AABB_H

#include <neo/rect.h>

typedef struct neo__aabb {
    float left, top, right, bottom;
} neo__aabb;

typedef struct neo__pixel_rect {
    int x, y, w, h;
} neo__pixel_rect;

static inline neo__aabb neo__aabb_of(neo_rect rect) {
    return (neo__aabb){rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
}
static inline neo_rect neo__rect_of(neo__aabb box) {
    return neo_rect_make(box.left, box.top, box.right - box.left, box.bottom - box.top);
}
/* Returns the AABB of two opposite corners. A NaN in either ends up in the result. */
static inline neo__aabb neo__aabb_between(neo_vec2 a, neo_vec2 b) {
    return (neo__aabb){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y};
}
/* Returns the AABB of one or more points. */
static inline neo__aabb neo__aabb_around(const neo_vec2 *points, int count) {
    neo_vec2 low = points[0];
    neo_vec2 high = points[0];
    for (int i = 1; i < count; i++) {
        low = neo_vec2_min(low, points[i]);
        high = neo_vec2_max(high, points[i]);
    }
    return (neo__aabb){low.x, low.y, high.x, high.y};
}
static inline bool neo__aabb_is_finite(neo__aabb box) {
    return isfinite((box.right - box.left) + (box.bottom - box.top));
}
static inline bool neo__aabbs_overlap(neo__aabb a, neo__aabb b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
static inline neo__aabb neo__aabb_intersection(neo__aabb a, neo__aabb b) {
    return (neo__aabb){neo_max(a.left, b.left), neo_max(a.top, b.top), neo_min(a.right, b.right),
                       neo_min(a.bottom, b.bottom)};
}

static inline neo__aabb neo__aabb_union(neo__aabb a, neo__aabb b) {
    return (neo__aabb){neo_min(a.left, b.left), neo_min(a.top, b.top), neo_max(a.right, b.right),
                       neo_max(a.bottom, b.bottom)};
}

#endif
