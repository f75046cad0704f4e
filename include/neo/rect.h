/** @file
 * Axis-aligned rectangles, each given by its top-left corner and a size that is not negative. */
#ifndef NEO_RECT_H
#define NEO_RECT_H

#include <neo/vec2.h>

NEO_BEGIN_C_

/** An axis-aligned rectangle. */
typedef struct neo_rect {
    float x, y, w, h; /**< The top-left corner, the width and the height. */
} neo_rect;

/** Initialises a rectangle in a static initialiser, where a function cannot be called. */
#define NEO_RECT_INIT(x, y, w, h) \
    { (float)(x), (float)(y), (float)(w), (float)(h) }

/** Makes a rectangle from its top-left corner and its size. */
static inline neo_rect neo_rect_make(float x, float y, float w, float h) {
    neo_rect rect = {x, y, w, h};
    return rect;
}
/** Makes a rectangle from its centre and its whole width and height. */
static inline neo_rect neo_rect_from_center(neo_vec2 center, neo_vec2 size) {
    return neo_rect_make(center.x - size.x / 2, center.y - size.y / 2, size.x, size.y);
}
/** Makes a rectangle from any two opposite corners. */
static inline neo_rect neo_rect_from_corners(neo_vec2 a, neo_vec2 b) {
    return neo_rect_make(neo_min(a.x, b.x), neo_min(a.y, b.y), fabsf(b.x - a.x), fabsf(b.y - a.y));
}

/** Returns a rectangle's top-left corner. */
static inline neo_vec2 neo_rect_min(neo_rect rect) { return neo_v2(rect.x, rect.y); }
/** Returns a rectangle's bottom-right corner. */
static inline neo_vec2 neo_rect_max(neo_rect rect) { return neo_v2(rect.x + rect.w, rect.y + rect.h); }
/** Returns a rectangle's width and height. */
static inline neo_vec2 neo_rect_size(neo_rect rect) { return neo_v2(rect.w, rect.h); }
/** Returns a rectangle's centre. */
static inline neo_vec2 neo_rect_center(neo_rect rect) { return neo_v2(rect.x + rect.w / 2, rect.y + rect.h / 2); }

/** Returns whether two rectangles are exactly equal, with no tolerance. */
static inline bool neo_rect_equals(neo_rect a, neo_rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}
/** Returns whether a rectangle has no area: true unless both sides are above 0, so also for NaN. */
static inline bool neo_rect_is_empty(neo_rect rect) { return !(rect.w > 0 && rect.h > 0); }
/** Returns whether a point is in a rectangle. The top and left edges are inside and the other two are not, so a point
 * is in one cell of a grid. */
static inline bool neo_rect_contains(neo_rect rect, neo_vec2 point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y && point.y < rect.y + rect.h;
}
/** Returns whether `inner` lies wholly in `outer`. Their edges may coincide. */
static inline bool neo_rect_encloses(neo_rect outer, neo_rect inner) {
    return inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w && inner.y >= outer.y &&
           inner.y + inner.h <= outer.y + outer.h;
}
/** Returns whether two rectangles overlap. Edges that only touch do not. */
static inline bool neo_rect_overlaps(neo_rect a, neo_rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/** Returns the area that two rectangles share, or all-zero if they do not overlap. */
static inline neo_rect neo_rect_intersection(neo_rect a, neo_rect b) {
    return neo_rect_overlaps(a, b) ? neo_rect_from_corners(neo_vec2_max(neo_rect_min(a), neo_rect_min(b)),
                                                           neo_vec2_min(neo_rect_max(a), neo_rect_max(b)))
                                   : neo_rect_make(0, 0, 0, 0);
}
/** Returns the smallest rectangle around both. */
static inline neo_rect neo_rect_union(neo_rect a, neo_rect b) {
    return neo_rect_from_corners(neo_vec2_min(neo_rect_min(a), neo_rect_min(b)),
                                 neo_vec2_max(neo_rect_max(a), neo_rect_max(b)));
}
/** Moves a rectangle by an offset, and keeps its size. */
static inline neo_rect neo_rect_translate(neo_rect rect, neo_vec2 offset) {
    return neo_rect_make(rect.x + offset.x, rect.y + offset.y, rect.w, rect.h);
}
/** Moves every edge of a rectangle outward. A negative margin shrinks it, at most to its centre. */
static inline neo_rect neo_rect_grow(neo_rect rect, float margin) {
    float x = neo_max(margin, -rect.w / 2);
    float y = neo_max(margin, -rect.h / 2);
    return neo_rect_make(rect.x - x, rect.y - y, rect.w + 2 * x, rect.h + 2 * y);
}
/** Returns the point in or on the rectangle that is nearest to `point`. */
static inline neo_vec2 neo_rect_nearest(neo_rect rect, neo_vec2 point) {
    return neo_vec2_clamp(point, neo_rect_min(rect), neo_rect_max(rect));
}

NEO_END_C_

#endif
