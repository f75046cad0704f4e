/* Every operation of base/math/simd.h on the same inputs, for a file that has picked one of its two forms. */
#ifndef NEO_TESTS_SIMD_RESULTS_H
#define NEO_TESTS_SIMD_RESULTS_H

#include "base/math/simd.h"

enum { SIMD_OPERATIONS = 13 };

typedef struct simd_results {
    float lanes[SIMD_OPERATIONS][4];
    unsigned less, equal;
} simd_results;

static inline simd_results simd_results_of(const float *inputs) {
    neo__f4 a = neo__f4_load(inputs);
    neo__f4 b = neo__f4_make(inputs[4], inputs[5], inputs[6], inputs[7]);
    const neo__f4 made[SIMD_OPERATIONS] = {b,
                                           neo__f4_all(inputs[0]),
                                           neo__f4_twice(&(neo_vec2){inputs[0], inputs[1]}),
                                           neo__f4_add(a, b),
                                           neo__f4_subtract(a, b),
                                           neo__f4_multiply(a, b),
                                           neo__f4_min(a, b),
                                           neo__f4_max(a, b),
                                           neo__f4_abs(a),
                                           neo__f4_swap_halves(a),
                                           neo__f4_or_else(a, b),
                                           neo__f4_all(neo__f4_first(a)),
                                           NEO__F4_PICK(a, 3, 0, b, 2, 1)};
    simd_results results = {.less = neo__f4_less(a, b), .equal = neo__f4_equal(a, b)};
    for (int i = 0; i < SIMD_OPERATIONS; i++)
        neo__f4_store(results.lanes[i], made[i]);
    return results;
}

simd_results portable_simd_results_of(const float *inputs);

#endif
