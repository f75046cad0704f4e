/* A rectangle kept as its edges, so that two which share an edge hold the very same number for it. */
#ifndef NEO_BASE_MATH_AABB_H
#define NEO_BASE_MATH_AABB_H

#include <neo/rect.h>

typedef struct neo__box {
    float left, top, right, bottom;
} neo__box;

typedef struct neo__pixel_rect {
    int x, y, w, h;
} neo__pixel_rect;

static inline neo__box neo__box_of(neo_rect rect) {
    return (neo__box){rect.x, rect.y, rect.x + rect.w, rect.y + rect.h};
}
static inline neo_rect neo__rect_of(neo__box box) {
    return neo_rect_make(box.left, box.top, box.right - box.left, box.bottom - box.top);
}
/* A NaN in either corner ends up in the box. */
static inline neo__box neo__box_between(neo_vec2 a, neo_vec2 b) {
    return (neo__box){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y};
}
static inline bool neo__box_is_finite(neo__box box) {
    return isfinite((box.right - box.left) + (box.bottom - box.top));
}
static inline bool neo__boxes_overlap(neo__box a, neo__box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
static inline neo__box neo__box_intersection(neo__box a, neo__box b) {
    return (neo__box){neo_max(a.left, b.left), neo_max(a.top, b.top), neo_min(a.right, b.right),
                      neo_min(a.bottom, b.bottom)};
}

#endif
