/** @file
 * Upright rectangles: the top-left corner and a size that is not negative. */
#ifndef NEO_RECT_H
#define NEO_RECT_H

#include <neo/vec2.h>

NEO_BEGIN_C_

/** An upright rectangle. */
typedef struct neo_rect {
    float x, y, w, h; /**< the top-left corner, the width and the height */
} neo_rect;

/** For static initialisers, where a function cannot be called. */
#define NEO_RECT_INIT(x, y, w, h) \
    { (float)(x), (float)(y), (float)(w), (float)(h) }

/** From the top-left corner and the size. */
static inline neo_rect neo_rect_make(float x, float y, float w, float h) {
    neo_rect rect = {x, y, w, h};
    return rect;
}
/** `size` is the whole width and height. */
static inline neo_rect neo_rect_from_center(neo_vec2 center, neo_vec2 size) {
    return neo_rect_make(center.x - size.x / 2, center.y - size.y / 2, size.x, size.y);
}
/** From any two opposite corners. */
static inline neo_rect neo_rect_from_corners(neo_vec2 a, neo_vec2 b) {
    return neo_rect_make(neo_min(a.x, b.x), neo_min(a.y, b.y), fabsf(b.x - a.x), fabsf(b.y - a.y));
}

/** The top-left corner. */
static inline neo_vec2 neo_rect_min(neo_rect rect) { return neo_v2(rect.x, rect.y); }
/** The bottom-right corner. */
static inline neo_vec2 neo_rect_max(neo_rect rect) { return neo_v2(rect.x + rect.w, rect.y + rect.h); }
/** @{ Its width and height, and its middle. */
static inline neo_vec2 neo_rect_size(neo_rect rect) { return neo_v2(rect.w, rect.h); }
static inline neo_vec2 neo_rect_center(neo_rect rect) { return neo_v2(rect.x + rect.w / 2, rect.y + rect.h / 2); }
/** @} */

/** Exactly, with no tolerance. */
static inline bool neo_rect_equals(neo_rect a, neo_rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}
/** True unless both sides are above 0, so also for NaN. */
static inline bool neo_rect_is_empty(neo_rect rect) { return !(rect.w > 0 && rect.h > 0); }
/** The top and left edges are inside and the other two are not, so a point is in one cell of a grid. */
static inline bool neo_rect_contains(neo_rect rect, neo_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y && point.y < rect.y + rect.h;
}
/** Edges may coincide. */
static inline bool neo_rect_encloses(neo_rect outer, neo_rect inner) {
    return inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w && inner.y >= outer.y &&
           inner.y + inner.h <= outer.y + outer.h;
}
/** Edges that only touch do not overlap. */
static inline bool neo_rect_overlaps(neo_rect a, neo_rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/** All-zero if they do not overlap. */
static inline neo_rect neo_rect_intersection(neo_rect a, neo_rect b) {
    return neo_rect_overlaps(a, b) ? neo_rect_from_corners(neo_vec2_max(neo_rect_min(a), neo_rect_min(b)),
                                                           neo_vec2_min(neo_rect_max(a), neo_rect_max(b)))
                                   : neo_rect_make(0, 0, 0, 0);
}
/** The smallest rectangle around both. */
static inline neo_rect neo_rect_union(neo_rect a, neo_rect b) {
    return neo_rect_from_corners(neo_vec2_min(neo_rect_min(a), neo_rect_min(b)),
                                 neo_vec2_max(neo_rect_max(a), neo_rect_max(b)));
}
/** Moves it, and keeps its size. */
static inline neo_rect neo_rect_translate(neo_rect rect, neo_vec2 offset) {
    return neo_rect_make(rect.x + offset.x, rect.y + offset.y, rect.w, rect.h);
}
/** Moves every edge outward. A negative margin shrinks it, at most to its centre. */
static inline neo_rect neo_rect_grow(neo_rect rect, float margin) {
    float x = neo_max(margin, -rect.w / 2);
    float y = neo_max(margin, -rect.h / 2);
    return neo_rect_make(rect.x - x, rect.y - y, rect.w + 2 * x, rect.h + 2 * y);
}
/** The point in or on the rectangle that is nearest to `point`. */
static inline neo_vec2 neo_rect_nearest(neo_rect rect, neo_vec2 point) {
    return neo_vec2_clamp(point, neo_rect_min(rect), neo_rect_max(rect));
}

NEO_END_C_

#endif
