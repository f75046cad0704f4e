/* SIMD vectors of four floats. Each operation has an SSE2 form and a portable twin that gives the same bits, so that a
 * game repeats on any machine. Defining NEO__PORTABLE picks the twins everywhere. */
#ifndef NEO_BASE_MATH_SIMD_H
#define NEO_BASE_MATH_SIMD_H

#include "base/math/aabb.h"

#include <string.h>

enum { NEO__ALL_LANES = 15 };

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(NEO__PORTABLE)
#include <emmintrin.h>

typedef __m128 neo__f4;

static inline neo__f4 neo__f4_make(float a, float b, float c, float d) { return _mm_setr_ps(a, b, c, d); }
/* Loads a point as x, y, x, y, which lines up with an AABB's left, top, right and bottom. */
static inline neo__f4 neo__f4_twice(const neo_vec2 *point) {
    double both;
    memcpy(&both, point, sizeof both);
    return _mm_castpd_ps(_mm_set1_pd(both));
}
static inline neo__f4 neo__f4_add(neo__f4 a, neo__f4 b) { return _mm_add_ps(a, b); }
static inline neo__f4 neo__f4_subtract(neo__f4 a, neo__f4 b) { return _mm_sub_ps(a, b); }
static inline neo__f4 neo__f4_multiply(neo__f4 a, neo__f4 b) { return _mm_mul_ps(a, b); }
static inline neo__f4 neo__f4_min(neo__f4 a, neo__f4 b) { return _mm_min_ps(a, b); }
static inline neo__f4 neo__f4_max(neo__f4 a, neo__f4 b) { return _mm_max_ps(a, b); }
static inline neo__f4 neo__f4_abs(neo__f4 a) { return _mm_andnot_ps(_mm_set1_ps(-0.0f), a); }
static inline float neo__f4_first(neo__f4 a) { return _mm_cvtss_f32(a); }
/* Stores the lanes as integers, rounded towards zero. They must fit. */
static inline void neo__f4_truncate(int32_t *out, neo__f4 a) { _mm_storeu_si128((void *)out, _mm_cvttps_epi32(a)); }
/* Returns `a` in the lanes where it is not zero, and `b` in the rest. */
static inline neo__f4 neo__f4_or_else(neo__f4 a, neo__f4 b) {
    neo__f4 is_zero = _mm_cmpeq_ps(a, _mm_setzero_ps());
    return _mm_or_ps(_mm_andnot_ps(is_zero, a), _mm_and_ps(is_zero, b));
}
/* Comparisons give a bit for each lane, with the first lane's lowest. */
static inline unsigned neo__f4_less(neo__f4 a, neo__f4 b) { return (unsigned)_mm_movemask_ps(_mm_cmplt_ps(a, b)); }
static inline unsigned neo__f4_equal(neo__f4 a, neo__f4 b) { return (unsigned)_mm_movemask_ps(_mm_cmpeq_ps(a, b)); }
/* Shuffles: two lanes of `a` and then two of `b`. */
#define NEO__F4_PICK(a, first, second, b, third, fourth) \
    _mm_shuffle_ps((a), (b), _MM_SHUFFLE(fourth, third, second, first))

#else

typedef struct neo__f4 {
    float lanes[4];
} neo__f4;

static inline neo__f4 neo__f4_make(float a, float b, float c, float d) { return (neo__f4){{a, b, c, d}}; }
static inline neo__f4 neo__f4_twice(const neo_vec2 *point) {
    return (neo__f4){{point->x, point->y, point->x, point->y}};
}
static inline neo__f4 neo__f4_add(neo__f4 a, neo__f4 b) {
    for (int i = 0; i < 4; i++)
        a.lanes[i] += b.lanes[i];
    return a;
}
static inline neo__f4 neo__f4_subtract(neo__f4 a, neo__f4 b) {
    for (int i = 0; i < 4; i++)
        a.lanes[i] -= b.lanes[i];
    return a;
}
static inline neo__f4 neo__f4_multiply(neo__f4 a, neo__f4 b) {
    for (int i = 0; i < 4; i++)
        a.lanes[i] *= b.lanes[i];
    return a;
}
static inline neo__f4 neo__f4_min(neo__f4 a, neo__f4 b) {
    for (int i = 0; i < 4; i++)
        a.lanes[i] = a.lanes[i] < b.lanes[i] ? a.lanes[i] : b.lanes[i];
    return a;
}
static inline neo__f4 neo__f4_max(neo__f4 a, neo__f4 b) {
    for (int i = 0; i < 4; i++)
        a.lanes[i] = a.lanes[i] > b.lanes[i] ? a.lanes[i] : b.lanes[i];
    return a;
}
static inline neo__f4 neo__f4_abs(neo__f4 a) {
    for (int i = 0; i < 4; i++)
        a.lanes[i] = fabsf(a.lanes[i]);
    return a;
}
static inline float neo__f4_first(neo__f4 a) { return a.lanes[0]; }
static inline void neo__f4_truncate(int32_t *out, neo__f4 a) {
    for (int i = 0; i < 4; i++)
        out[i] = (int32_t)a.lanes[i];
}
static inline neo__f4 neo__f4_or_else(neo__f4 a, neo__f4 b) {
    for (int i = 0; i < 4; i++)
        a.lanes[i] = a.lanes[i] != 0 ? a.lanes[i] : b.lanes[i];
    return a;
}
static inline unsigned neo__f4_less(neo__f4 a, neo__f4 b) {
    unsigned bits = 0;
    for (int i = 0; i < 4; i++)
        bits |= (unsigned)(a.lanes[i] < b.lanes[i]) << i;
    return bits;
}
static inline unsigned neo__f4_equal(neo__f4 a, neo__f4 b) {
    unsigned bits = 0;
    for (int i = 0; i < 4; i++)
        bits |= (unsigned)(a.lanes[i] == b.lanes[i]) << i;
    return bits;
}
#define NEO__F4_PICK(a, first, second, b, third, fourth) \
    neo__f4_make((a).lanes[first], (a).lanes[second], (b).lanes[third], (b).lanes[fourth])

#endif

static inline neo__f4 neo__f4_all(float value) { return neo__f4_make(value, value, value, value); }
/* Loads any four floats in a row, at any alignment. */
static inline neo__f4 neo__f4_load(const void *from) {
    neo__f4 loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}
static inline void neo__f4_store(void *to, neo__f4 stored) { memcpy(to, &stored, sizeof stored); }

static inline neo__f4 neo__f4_swap_halves(neo__f4 a) { return NEO__F4_PICK(a, 2, 3, a, 0, 1); }

#endif
