/* Testing one box against four strip entries at once. */
#ifndef NEO_COLLISION_LANES_H
#define NEO_COLLISION_LANES_H

#include "base/simd.h"
#include "collision/strips.h"

/* A bit for each of the entries from `first` that starts left of the box's right edge and overlaps it in y. */
static inline unsigned neo__test_lanes(const neo__strips *strips, uint32_t first, neo__box box) {
    return neo__f4_less(neo__f4_load(strips->left.items + first), neo__f4_all(box.right)) &
           neo__f4_less(neo__f4_load(strips->top.items + first), neo__f4_all(box.bottom)) &
           neo__f4_less(neo__f4_all(box.top), neo__f4_load(strips->bottom.items + first));
}

/* Which of them end right of its left edge. */
static inline unsigned neo__lanes_reaching(const neo__strips *strips, uint32_t first, neo__box box) {
    return neo__f4_less(neo__f4_all(box.left), neo__f4_load(strips->right.items + first));
}

#endif
