/** @file
 * Maths on single numbers. Angles are radians, and positive is clockwise because y points down.
 *
 * neo_sin, neo_cos, neo_atan2 and neo_exp give the same bits with every compiler and C library, which <math.h> does not
 * promise. Use them in game logic so that a run repeats on other machines. They are accurate to the last place of a
 * float, sine and cosine for angles up to a million. */
#ifndef NEO_SCALAR_H
#define NEO_SCALAR_H

#include <neo/common.h>

#include <math.h>

NEO_BEGIN_C_

/** Half a turn in radians, as a float. */
#define NEO_PI 3.14159265358979323846f
/** A whole turn in radians, as a float. */
#define NEO_TAU 6.28318530717958647692f

/** Returns the sine of an angle, the same on every machine. */
float neo_sin(float angle);
/** Returns the cosine of an angle, the same on every machine. */
float neo_cos(float angle);
/** Returns the angle of the point (x, y), in [-pi, pi], the same on every machine. */
float neo_atan2(float y, float x);
/** Returns e raised to a power, the same on every machine. */
float neo_exp(float power);

/** Returns the smaller of two numbers, or `b` if either is NaN. */
static inline float neo_min(float a, float b) { return a < b ? a : b; }
/** Returns the larger of two numbers, or `b` if either is NaN. */
static inline float neo_max(float a, float b) { return a > b ? a : b; }
/** Limits a value to [low, high]. NaN gives `low`. */
static inline float neo_clamp(float value, float low, float high) { return neo_min(neo_max(value, low), high); }
/** Returns a value's sign: -1, 0 or 1. */
static inline float neo_sign(float value) { return (float)((value > 0) - (value < 0)); }
/** Interpolates linearly, giving exactly `from` at 0 and `to` at 1. `t` is not clamped. */
static inline float neo_lerp(float from, float to, float t) { return t == 1 ? to : from + (to - from) * t; }
/** Returns where `value` lies between `from` and `to`, as 0 to 1 and beyond; 0 if they are equal. */
static inline float neo_inverse_lerp(float from, float to, float value) {
    return from == to ? 0 : (value - from) / (to - from);
}
/** Moves `from` toward `to` by at most `max_step`, and never overshoots. */
static inline float neo_move_towards(float from, float to, float max_step) {
    return fabsf(to - from) <= max_step ? to : from + neo_sign(to - from) * max_step;
}
/** Eases `from` toward `to` exponentially, at the same pace for any tick rate. The gap shrinks by a factor of e in 1 /
 * `rate` seconds. */
static inline float neo_damp(float from, float to, float rate, float dt) {
    return neo_lerp(from, to, 1 - neo_exp(-rate * dt));
}
/** Wraps a value into [low, high). Returns `low` if that range is empty. */
static inline float neo_wrap(float value, float low, float high) {
    float offset = high > low ? fmodf(value - low, high - low) : 0;
    float wrapped = low + (offset < 0 ? offset + (high - low) : offset);
    return wrapped < high ? wrapped : low;
}

/** Converts degrees to radians, with no wrapping. */
static inline float neo_radians(float degrees) { return degrees * (NEO_PI / 180); }
/** Converts radians to degrees, with no wrapping. */
static inline float neo_degrees(float radians) { return radians * (180 / NEO_PI); }
/** Returns the shortest turn from one angle to the other, in [-pi, pi). */
static inline float neo_angle_difference(float from, float to) { return neo_wrap(to - from, -NEO_PI, NEO_PI); }
/** Interpolates between two angles, the short way round. */
static inline float neo_angle_lerp(float from, float to, float t) { return from + neo_angle_difference(from, to) * t; }

NEO_END_C_

#endif
