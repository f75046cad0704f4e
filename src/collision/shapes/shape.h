/* The geometry of one convex piece: a box, a box with one corner cut off by a slope, or a circle. It is worked out in
 * doubles, so that only the final rounding to a float position needs care. */
#ifndef NEO_COLLISION_SHAPES_SHAPE_H
#define NEO_COLLISION_SHAPES_SHAPE_H

#include "base/math/aabb.h"

#include <neo/component.h>

#include <float.h>

typedef struct neo__dvec {
    double x, y;
} neo__dvec;

typedef struct neo__aabb_d {
    double left, top, right, bottom;
} neo__aabb_d;

typedef struct neo__shape {
    neo__aabb aabb;
    bool is_circle; /* the one inscribed in the box */
    bool one_way, has_slope;
    neo__dvec slope;     /* its outward normal */
    double slope_offset; /* points are inside where their dot product with that is less */
    uint32_t id;         /* of the proxy that it is, or is a cell of */
    neo_cell cell;
} neo__shape;

typedef struct neo__toi_result {
    double time;  /* as a share of the move; a hair under 0 if it is in by less than the skin already */
    double order; /* when it would be in by the whole skin, which settles ties at seams */
    neo__dvec normal;
    bool starts_inside;
} neo__toi_result;

/* fmin and fmax are calls into the C library, and a body's turn needs hundreds. With a NaN, these give `b`. */
static inline double neo__dmin(double a, double b) { return a < b ? a : b; }
static inline double neo__dmax(double a, double b) { return a > b ? a : b; }

static inline neo__dvec neo__dvec_of(neo_vec2 v) { return (neo__dvec){(double)v.x, (double)v.y}; }
static inline neo_vec2 neo__vec2_of(neo__dvec v) { return neo_v2((float)v.x, (float)v.y); }
static inline neo__dvec neo__scaled(neo__dvec v, double factor) { return (neo__dvec){v.x * factor, v.y * factor}; }
static inline double neo__dot(neo__dvec a, neo__dvec b) { return a.x * b.x + a.y * b.y; }

static inline neo__aabb_d neo__aabb_d_of(neo__aabb aabb) {
    return (neo__aabb_d){(double)aabb.left, (double)aabb.top, (double)aabb.right, (double)aabb.bottom};
}
static inline neo__aabb_d neo__aabb_d_translate(neo__aabb_d aabb, neo__dvec by) {
    return (neo__aabb_d){aabb.left + by.x, aabb.top + by.y, aabb.right + by.x, aabb.bottom + by.y};
}
static inline bool neo__aabb_is_within(neo__aabb inner, neo__aabb outer) {
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}
static inline neo_vec2 neo__aabb_center(neo__aabb aabb) {
    return neo_v2(aabb.left / 2 + aabb.right / 2, aabb.top / 2 + aabb.bottom / 2);
}

/* A few units in the last place of a float there: overlaps within it count as touching. */
static inline neo__dvec neo__skin_at(neo__aabb_d aabb) {
    const double last_places = 2 * (double)FLT_EPSILON;
    return (neo__dvec){(neo__dmax(fabs(aabb.left), fabs(aabb.right)) + 16) * last_places,
                       (neo__dmax(fabs(aabb.top), fabs(aabb.bottom)) + 16) * last_places};
}

static inline float neo__clamp_to_float(double value) {
    return (float)neo__dmin(neo__dmax(value, -(double)FLT_MAX / 4), (double)FLT_MAX / 4);
}

/* A float box that holds all of a move, with a margin for rounding. */
static inline neo__aabb neo__swept_aabb(neo__aabb_d from, neo__dvec move) {
    neo__aabb_d path = {from.left + neo__dmin(move.x, 0), from.top + neo__dmin(move.y, 0),
                        from.right + neo__dmax(move.x, 0), from.bottom + neo__dmax(move.y, 0)};
    neo__dvec margin = neo__scaled(neo__skin_at(path), 4);
    return (neo__aabb){neo__clamp_to_float(path.left - margin.x), neo__clamp_to_float(path.top - margin.y),
                       neo__clamp_to_float(path.right + margin.x), neo__clamp_to_float(path.bottom + margin.y)};
}

/* These take a circle as its box. */

/* Where a moving box first meets the solid, or that it starts inside. With no skin, a box of no size is a ray, which
 * also hits along a top or left edge, so that it cannot slip between two tiles. */
bool neo__shape_sweep(const neo__shape *shape, neo__aabb_d aabb, neo__dvec move, neo__dvec skin, neo__toi_result *out);
/* How deep the box is, which is 0 or less if it is not inside, and the normal of the nearest face. */
double neo__shape_penetration(const neo__shape *shape, neo__aabb_d aabb, neo__dvec *normal);
/* How far a box that is inside must go along a unit direction to be out. */
double neo__shape_exit_distance(const neo__shape *shape, neo__aabb_d aabb, neo__dvec direction);

/* These take it as a circle. */

/* The point itself if it is inside. */
neo__dvec neo__shape_closest_point(const neo__shape *shape, neo__dvec point);
bool neo__shape_cast(const neo__shape *shape, neo__aabb_d aabb, neo__dvec move, neo__toi_result *out);
/* The same for the circle inscribed in the box, against a solid with no slope. */
bool neo__circle_cast(const neo__shape *shape, neo__aabb_d aabb, neo__dvec move, neo__toi_result *out);
/* `other` has no slope. The normal pushes `other` out. */
bool neo__convex_shapes_overlap(const neo__shape *shape, const neo__shape *other, neo__dvec *normal);

#endif
