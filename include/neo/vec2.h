/** @file
 * Two-dimensional vectors, for points, sizes and directions. x points right and y points down. */
#ifndef NEO_VEC2_H
#define NEO_VEC2_H

#include <neo/scalar.h>

NEO_BEGIN_C_

/** A point, a size or a direction. */
typedef struct neo_vec2 {
    float x, y; /**< The coordinates: x to the right, and y down. */
} neo_vec2;

/** Initialises a vector in a static initialiser, where a function cannot be called. */
#define NEO_VEC2_INIT(x, y) \
    { (float)(x), (float)(y) }

/** Makes a vector, in C and C++ alike. */
static inline neo_vec2 neo_v2(float x, float y) {
    neo_vec2 v = {x, y};
    return v;
}

/** Returns whether two vectors are exactly equal, with no tolerance. */
static inline bool neo_vec2_equals(neo_vec2 a, neo_vec2 b) { return a.x == b.x && a.y == b.y; }
/** Returns whether neither coordinate is NaN or infinite. */
static inline bool neo_vec2_is_finite(neo_vec2 v) { return isfinite(v.x) && isfinite(v.y); }
/** Returns a + b. */
static inline neo_vec2 neo_vec2_add(neo_vec2 a, neo_vec2 b) { return neo_v2(a.x + b.x, a.y + b.y); }
/** Returns a - b. */
static inline neo_vec2 neo_vec2_subtract(neo_vec2 a, neo_vec2 b) { return neo_v2(a.x - b.x, a.y - b.y); }
/** Multiplies a vector by a number. */
static inline neo_vec2 neo_vec2_scale(neo_vec2 v, float factor) { return neo_v2(v.x * factor, v.y * factor); }
/** Multiplies two vectors, axis by axis. */
static inline neo_vec2 neo_vec2_multiply(neo_vec2 a, neo_vec2 b) { return neo_v2(a.x * b.x, a.y * b.y); }
/** Divides `a` by `b`, axis by axis. Dividing by zero gives zero. */
static inline neo_vec2 neo_vec2_divide(neo_vec2 a, neo_vec2 b) {
    return neo_v2(b.x == 0 ? 0 : a.x / b.x, b.y == 0 ? 0 : a.y / b.y);
}
/** Returns the opposite vector. */
static inline neo_vec2 neo_vec2_negate(neo_vec2 v) { return neo_v2(-v.x, -v.y); }
/** Returns the absolute value of each coordinate. */
static inline neo_vec2 neo_vec2_abs(neo_vec2 v) { return neo_v2(fabsf(v.x), fabsf(v.y)); }
/** Rounds each coordinate down. */
static inline neo_vec2 neo_vec2_floor(neo_vec2 v) { return neo_v2(floorf(v.x), floorf(v.y)); }
/** Rounds each coordinate to the nearest whole number. Halves go up on both sides of zero, so steady motion stays
 * steady. */
static inline neo_vec2 neo_vec2_round(neo_vec2 v) { return neo_v2(floorf(v.x + 0.5f), floorf(v.y + 0.5f)); }
/** Returns the smaller coordinate on each axis, as neo_min does. */
static inline neo_vec2 neo_vec2_min(neo_vec2 a, neo_vec2 b) { return neo_v2(neo_min(a.x, b.x), neo_min(a.y, b.y)); }
/** Returns the larger coordinate on each axis, as neo_max does. */
static inline neo_vec2 neo_vec2_max(neo_vec2 a, neo_vec2 b) { return neo_v2(neo_max(a.x, b.x), neo_max(a.y, b.y)); }
/** Limits each coordinate to a range, as neo_clamp does. */
static inline neo_vec2 neo_vec2_clamp(neo_vec2 v, neo_vec2 low, neo_vec2 high) {
    return neo_vec2_min(neo_vec2_max(v, low), high);
}

/** Returns the dot product, which is zero for vectors at right angles. */
static inline float neo_vec2_dot(neo_vec2 a, neo_vec2 b) { return a.x * b.x + a.y * b.y; }
/** Returns the cross product's z, which is positive when `b` is clockwise of `a`. */
static inline float neo_vec2_cross(neo_vec2 a, neo_vec2 b) { return a.x * b.y - a.y * b.x; }
/** Returns the square of a vector's length, which is cheaper than the length for comparing. */
static inline float neo_vec2_length_squared(neo_vec2 v) { return neo_vec2_dot(v, v); }
/** Returns a vector's length. It is worked out in doubles, so very long and very short vectors are measured too. */
static inline float neo_vec2_length(neo_vec2 v) {
    return (float)sqrt((double)v.x * (double)v.x + (double)v.y * (double)v.y);
}
/** Returns the distance between two points. */
static inline float neo_vec2_distance(neo_vec2 a, neo_vec2 b) { return neo_vec2_length(neo_vec2_subtract(b, a)); }
/** Returns the unit vector in the same direction. Zero stays zero. */
static inline neo_vec2 neo_vec2_normalize(neo_vec2 v) {
    float length = neo_vec2_length(v);
    return neo_vec2_divide(v, neo_v2(length, length));
}
/** Returns the unit vector from one point to another, or zero if they are the same. */
static inline neo_vec2 neo_vec2_direction(neo_vec2 from, neo_vec2 to) {
    return neo_vec2_normalize(neo_vec2_subtract(to, from));
}
/** Shortens a vector to `max_length` if it is longer. */
static inline neo_vec2 neo_vec2_limit(neo_vec2 v, float max_length) {
    return neo_vec2_length(v) > max_length ? neo_vec2_scale(neo_vec2_normalize(v), max_length) : v;
}

/** Interpolates linearly between two vectors, as neo_lerp does. */
static inline neo_vec2 neo_vec2_lerp(neo_vec2 from, neo_vec2 to, float t) {
    return neo_v2(neo_lerp(from.x, to.x, t), neo_lerp(from.y, to.y, t));
}
/** Moves `from` straight toward `to` by at most `max_step`, and never overshoots. */
static inline neo_vec2 neo_vec2_move_towards(neo_vec2 from, neo_vec2 to, float max_step) {
    return neo_vec2_distance(from, to) <= max_step
               ? to
               : neo_vec2_add(from, neo_vec2_scale(neo_vec2_direction(from, to), max_step));
}
/** Eases `from` toward `to` at the same pace for any tick rate, as neo_damp does. */
static inline neo_vec2 neo_vec2_damp(neo_vec2 from, neo_vec2 to, float rate, float dt) {
    return neo_vec2_lerp(from, to, 1 - neo_exp(-rate * dt));
}

/** Reflects `v` off a surface, whose `normal` has length 1. */
static inline neo_vec2 neo_vec2_reflect(neo_vec2 v, neo_vec2 normal) {
    return neo_vec2_subtract(v, neo_vec2_scale(normal, 2 * neo_vec2_dot(v, normal)));
}
/** Returns the part of `v` that lies along `onto`, or zero if `onto` is zero. */
static inline neo_vec2 neo_vec2_project(neo_vec2 v, neo_vec2 onto) {
    neo_vec2 along = neo_vec2_normalize(onto);
    return neo_vec2_scale(along, neo_vec2_dot(v, along));
}

/** Rotates a vector a quarter turn clockwise. */
static inline neo_vec2 neo_vec2_perpendicular(neo_vec2 v) { return neo_v2(-v.y, v.x); }
/** Returns the unit vector at an angle; 0 points right. */
static inline neo_vec2 neo_vec2_from_angle(float angle) { return neo_v2(neo_cos(angle), neo_sin(angle)); }
/** Returns a vector's angle, in [-pi, pi]; 0 for the zero vector. */
static inline float neo_vec2_angle(neo_vec2 v) { return neo_atan2(v.y, v.x); }
/** Rotates a vector clockwise about (0, 0). */
static inline neo_vec2 neo_vec2_rotate(neo_vec2 v, float angle) {
    neo_vec2 turn = neo_vec2_from_angle(angle);
    return neo_v2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

NEO_END_C_

#endif
