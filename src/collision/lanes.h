/* Testing one box against four strip entries at once, with vector instructions and without. */
#ifndef NEO_COLLISION_LANES_H
#define NEO_COLLISION_LANES_H

#include "collision/strips.h"

/* A bit for each of the entries from `first` that starts left of the box's right edge and overlaps it in y. */
static inline unsigned neo__test_lanes_portable(const neo__strips *strips, uint32_t first, neo__box box) {
    unsigned hits = 0;
    for (uint32_t lane = 0; lane < 4; lane++) {
        uint32_t entry = first + lane;
        bool hit = strips->left.items[entry] < box.right && strips->top.items[entry] < box.bottom &&
                   strips->bottom.items[entry] > box.top;
        hits |= (unsigned)hit << lane;
    }
    return hits;
}

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>

static inline unsigned neo__test_lanes(const neo__strips *strips, uint32_t first, neo__box box) {
    __m128 across = _mm_cmplt_ps(_mm_loadu_ps(strips->left.items + first), _mm_set1_ps(box.right));
    __m128 above = _mm_cmplt_ps(_mm_loadu_ps(strips->top.items + first), _mm_set1_ps(box.bottom));
    __m128 below = _mm_cmpgt_ps(_mm_loadu_ps(strips->bottom.items + first), _mm_set1_ps(box.top));
    return (unsigned)_mm_movemask_ps(_mm_and_ps(across, _mm_and_ps(above, below)));
}
#else
#define neo__test_lanes neo__test_lanes_portable
#endif

#endif
