/* The geometry of one convex shape: a box, a box with one corner cut off by a slope, or a circle. It is worked out in
 * doubles, so that only the final rounding to a float position needs care. Sweeps allow a skin of about two float
 * steps, within which shapes only touch, so that the seams between tiles catch nothing. */
#ifndef NEO_COLLISION_SHAPES_SHAPE_H
#define NEO_COLLISION_SHAPES_SHAPE_H

#include "base/math/aabb.h"

#include <neo/component.h>

#include <float.h>

/* A vector in doubles. */
typedef struct neo__dvec {
    double x, y;
} neo__dvec;

/* An AABB in doubles. */
typedef struct neo__aabb_d {
    double left, top, right, bottom;
} neo__aabb_d;

typedef struct neo__shape {
    neo__aabb aabb;
    bool is_circle; /* it is the circle inscribed in the AABB */
    bool one_way, has_slope;
    neo__dvec slope;     /* the slope's outward unit normal */
    double slope_offset; /* a point is under the slope if its dot product with that normal is less than this */
    uint32_t id;         /* the proxy that it is, or is a cell of */
    neo_cell cell;
} neo__shape;

/* The result of a time-of-impact query. */
typedef struct neo__toi_result {
    double time;  /* a fraction of the move; just under 0 if it starts within the skin */
    double order; /* the time at which it would be in by the whole skin, which settles ties at seams */
    neo__dvec normal;
    bool starts_inside;
} neo__toi_result;

/* The minimum and maximum, inline: fmin and fmax are calls into the C library, and each body needs hundreds. With a
 * NaN, these return `b`. */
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

/* Returns the skin at an AABB: a few units in the last place of a float there. An overlap within it is only a touch. */
static inline neo__dvec neo__skin_at(neo__aabb_d aabb) {
    const double last_places = 2 * (double)FLT_EPSILON;
    return (neo__dvec){(neo__dmax(fabs(aabb.left), fabs(aabb.right)) + 16) * last_places,
                       (neo__dmax(fabs(aabb.top), fabs(aabb.bottom)) + 16) * last_places};
}

static inline float neo__clamp_to_float(double value) {
    return (float)neo__dmin(neo__dmax(value, -(double)FLT_MAX / 4), (double)FLT_MAX / 4);
}

/* Returns the swept AABB, which holds all of a move, with a margin for rounding. */
static inline neo__aabb neo__swept_aabb(neo__aabb_d from, neo__dvec move) {
    neo__aabb_d path = {from.left + neo__dmin(move.x, 0), from.top + neo__dmin(move.y, 0),
                        from.right + neo__dmax(move.x, 0), from.bottom + neo__dmax(move.y, 0)};
    neo__dvec margin = neo__scaled(neo__skin_at(path), 4);
    return (neo__aabb){neo__clamp_to_float(path.left - margin.x), neo__clamp_to_float(path.top - margin.y),
                       neo__clamp_to_float(path.right + margin.x), neo__clamp_to_float(path.bottom + margin.y)};
}

/* ---- Tests that treat a circle as its AABB ---- */

/* Finds the time of impact of a moving AABB on a shape, or that it starts inside. Returns false if it misses. With no
 * skin, an AABB of no size is a ray, which also hits along a top or left edge, so that it cannot slip between two
 * tiles. */
bool neo__shape_sweep(const neo__shape *shape, neo__aabb_d aabb, neo__dvec move, neo__dvec skin, neo__toi_result *out);
/* Returns the penetration depth of an AABB, which is 0 or less if it is outside, and gives the nearest face's
 * normal. */
double neo__shape_penetration(const neo__shape *shape, neo__aabb_d aabb, neo__dvec *normal);
/* Returns how far an AABB that is inside must go along a unit direction to be out. */
double neo__shape_exit_distance(const neo__shape *shape, neo__aabb_d aabb, neo__dvec direction);

/* ---- Tests that treat a circle as a circle ---- */

/* Returns the shape's closest point, which is the point itself if that is inside. */
neo__dvec neo__shape_closest_point(const neo__shape *shape, neo__dvec point);
/* Finds the time of impact of a moving AABB on a shape, with no skin. Returns false if it misses. */
bool neo__shape_cast(const neo__shape *shape, neo__aabb_d aabb, neo__dvec move, neo__toi_result *out);
/* Does the same for the moving circle that is inscribed in `aabb`. The shape must have no slope. */
bool neo__circle_cast(const neo__shape *shape, neo__aabb_d aabb, neo__dvec move, neo__toi_result *out);
/* Whether two shapes overlap. `other` must have no slope. `normal` is set to the direction that pushes `other` out. */
bool neo__convex_shapes_overlap(const neo__shape *shape, const neo__shape *other, neo__dvec *normal);

#endif
