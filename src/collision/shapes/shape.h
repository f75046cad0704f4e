/* The geometry of one convex shape: an upright box, which a slope may cut; a circle; or a hull with a radius, which
 * covers all the rest. It is worked out in doubles, so that only the final rounding to a float position needs care.
 * Sweeps allow a skin of about two float steps, within which shapes only touch, so that the seams between tiles catch
 * nothing.
 *
 * Every test is exact for every pair. One of the two is a *probe*: a shape that is somewhere on its way. */
#ifndef NEO_COLLISION_SHAPES_SHAPE_H
#define NEO_COLLISION_SHAPES_SHAPE_H

#include "base/math/convex.h"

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
    bool is_hull, has_slope;
    bool one_way;
    uint32_t id; /* the proxy that it is, or is a part of */
    neo_cell cell;
    neo__dvec slope;     /* the slope's outward unit normal */
    double slope_offset; /* a point is under the slope if its dot product with that normal is less than this */
    neo__dvec origin;    /* where the hull's points are measured from */
    neo__piece hull;
} neo__shape;

typedef struct neo__probe {
    neo__aabb_d aabb;
    const neo__shape *form; /* the shape that is moved to fill the AABB; NULL for a box */
    uint32_t id;
} neo__probe;

/* The result of a time-of-impact query. */
typedef struct neo__toi_result {
    double time;  /* a fraction of the move; just under 0 if it starts within the skin */
    double order; /* the time at which it would be in by the whole skin, which settles ties at seams */
    neo__dvec normal;
    bool starts_inside;
    bool
        is_doubtful; /* a cast has hit a corner or an inner edge, so a shape beside this one may know the true normal */
} neo__toi_result;

/* The minimum and maximum, inline: fmin and fmax are calls into the C library, and each body needs hundreds. With a
 * NaN, these return `b`. */
static inline double neo__dmin(double a, double b) { return a < b ? a : b; }
static inline double neo__dmax(double a, double b) { return a > b ? a : b; }

static inline neo__dvec neo__dvec_of(neo_vec2 v) { return (neo__dvec){(double)v.x, (double)v.y}; }
static inline neo_vec2 neo__vec2_of(neo__dvec v) { return neo_v2((float)v.x, (float)v.y); }
static inline neo__dvec neo__scaled(neo__dvec v, double factor) { return (neo__dvec){v.x * factor, v.y * factor}; }
static inline neo__dvec neo__minus(neo__dvec a, neo__dvec b) { return (neo__dvec){a.x - b.x, a.y - b.y}; }
/* Returns `from` plus `factor` times `step`. */
static inline neo__dvec neo__along(neo__dvec from, neo__dvec step, double factor) {
    return (neo__dvec){from.x + step.x * factor, from.y + step.y * factor};
}
static inline bool neo__is_zero(neo__dvec v) { return v.x == 0 && v.y == 0; }
static inline double neo__cross(neo__dvec a, neo__dvec b) { return a.x * b.y - a.y * b.x; }
static inline double neo__length(neo__dvec v) { return sqrt(v.x * v.x + v.y * v.y); }
static inline double neo__dot(neo__dvec a, neo__dvec b) { return a.x * b.x + a.y * b.y; }

static inline neo__aabb_d neo__aabb_d_of(neo__aabb aabb) {
    return (neo__aabb_d){(double)aabb.left, (double)aabb.top, (double)aabb.right, (double)aabb.bottom};
}
static inline neo__aabb_d neo__aabb_d_translate(neo__aabb_d aabb, neo__dvec by) {
    return (neo__aabb_d){aabb.left + by.x, aabb.top + by.y, aabb.right + by.x, aabb.bottom + by.y};
}
static inline neo__dvec neo__aabb_d_center(neo__aabb_d aabb) {
    return (neo__dvec){(aabb.left + aabb.right) / 2, (aabb.top + aabb.bottom) / 2};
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

static inline float neo__finite_float(double value) {
    return (float)neo__dmin(neo__dmax(value, -(double)FLT_MAX), (double)FLT_MAX);
}

/* Returns the swept AABB, which holds all of a move, with a margin for rounding. It takes a float's whole range, as the
 * AABB that it must hold may. */
static inline neo__aabb neo__swept_aabb(neo__aabb_d from, neo__dvec move) {
    neo__aabb_d path = {from.left + neo__dmin(move.x, 0), from.top + neo__dmin(move.y, 0),
                        from.right + neo__dmax(move.x, 0), from.bottom + neo__dmax(move.y, 0)};
    neo__dvec margin = neo__scaled(neo__skin_at(path), 4);
    return (neo__aabb){neo__finite_float(path.left - margin.x), neo__finite_float(path.top - margin.y),
                       neo__finite_float(path.right + margin.x), neo__finite_float(path.bottom + margin.y)};
}

static inline bool neo__is_box(const neo__shape *shape) {
    return !shape->is_circle && !shape->is_hull && !shape->has_slope;
}

/* Returns a probe for a shape where it is. It points at the shape. */
static inline neo__probe neo__probe_of(const neo__shape *shape) {
    return (neo__probe){neo__aabb_d_of(shape->aabb), neo__is_box(shape) ? NULL : shape, shape->id};
}

/* ---- shape.c ---- */

/* Gives a shape the geometry of a piece. It becomes a plain box or a circle if it can. */
void neo__shape_set_piece(neo__shape *shape, neo__dvec origin, const neo__piece *piece);
/* Finds the time of impact of a moving probe on a shape, or that it starts inside. Returns false if it misses. With no
 * skin, a box of no size is a ray, which also hits along a box's top or left edge, so that it cannot slip between two
 * tiles. */
bool neo__shape_sweep(const neo__shape *shape, const neo__probe *probe, neo__dvec move, neo__dvec skin,
                      neo__toi_result *out);
/* Returns the penetration depth of a probe, which is 0 or less if it is outside, and gives the shortest way out. */
double neo__shape_penetration(const neo__shape *shape, const neo__probe *probe, neo__dvec *normal);
/* Returns how far a probe that is inside must go along a unit direction to be out. */
double neo__shape_exit_distance(const neo__shape *shape, const neo__probe *probe, neo__dvec direction);
/* Returns the shape's closest point, which is the point itself if that is inside. */
neo__dvec neo__shape_closest_point(const neo__shape *shape, neo__dvec point);
/* Returns the middle of where a probe touches or overlaps a shape, given the normal that points at the probe. */
neo_vec2 neo__contact_point(const neo__shape *shape, const neo__probe *probe, neo__dvec normal);

/* Whether two shapes overlap by more than their edges. */
static inline bool neo__shapes_overlap(const neo__shape *shape, const neo__shape *other) {
    neo__dvec normal;
    const neo__probe probe = neo__probe_of(other);
    return neo__shape_penetration(shape, &probe, &normal) > 0;
}

#endif
