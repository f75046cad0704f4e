/* The broad phase. The plane is cut into horizontal strips, each holding the boxes that reach into it, sorted by their
 * left edge. The strips wrap around, so their number follows the number of boxes and never their coordinates, and the
 * sort is exact, so clusters and far-off boxes cost nothing extra. */
#ifndef NEO_COLLISION_BROADPHASE_SWEEP_AND_PRUNE_H
#define NEO_COLLISION_BROADPHASE_SWEEP_AND_PRUNE_H

#include "base/containers/sort.h"
#include "base/math/aabb.h"
#include "base/math/simd.h"

typedef NEO__ARRAY(float) neo__floats;
typedef NEO__ARRAY(uint32_t) neo__ids;

enum { NEO__STRIP_BLOCK = 16 };

/* Sums up a run of entries, which may belong to several strips. */
typedef struct neo__strip_block {
    float left;         /* of the first */
    float reach;        /* the rightmost edge of any */
    float reach_so_far; /* and of the last one's strip, up to that entry */
} neo__strip_block;

typedef struct neo__strips {
    float strips_per_pixel;
    uint32_t mask;   /* the number of strips, less one */
    neo__ids starts; /* where each strip's entries begin, and then where the last one's end */
    /* One entry for each strip that a box reaches into, in separate arrays so that four can be tested at once. */
    neo__floats left, top, right, bottom;
    neo__ids ids;
    NEO__ARRAY(neo__strip_block) blocks; /* for searching */
} neo__strips;

/* Before wrapping. Clamped, so that any finite coordinate has one. */
static inline int32_t neo__strip_at(const neo__strips *strips, float y) {
    return (int32_t)(neo_clamp(y * strips->strips_per_pixel, -4e6f, 4e6f) + 4194304.0f);
}

static inline uint32_t neo__strips_spanned(const neo__strips *strips, neo__box box) {
    uint32_t beyond_first = (uint32_t)(neo__strip_at(strips, box.bottom) - neo__strip_at(strips, box.top));
    return (beyond_first < strips->mask ? beyond_first : strips->mask) + 1;
}

/* Two boxes may share several strips. Their pair belongs to the one where their overlap begins. */
static inline bool neo__strip_owns_pair(const neo__strips *strips, uint32_t strip, float top, float other_top) {
    return ((uint32_t)neo__strip_at(strips, neo_max(top, other_top)) & strips->mask) == strip;
}

/* `members` holds ids into `boxes`. False without memory, and then the strips must not be used. */
bool neo__strips_build(neo__strips *strips, const neo__box *boxes, const neo__ids *members, neo__words *scratch);
bool neo__strips_prepare_search(neo__strips *strips);

static inline neo__box neo__entry_box(const neo__strips *strips, uint32_t entry) {
    return (neo__box){strips->left.items[entry], strips->top.items[entry], strips->right.items[entry],
                      strips->bottom.items[entry]};
}

typedef void neo__id_visitor(uint32_t id, void *context);

/* Visits each box that overlaps, once. The strips must have been prepared for searching. */
void neo__strips_search(const neo__strips *strips, neo__box box, neo__id_visitor *visit, void *context);
void neo__strips_free(neo__strips *strips);

/* Putting one strip's boxes in order of their left edges. */

/* `scratch` has room for twice `count` words. */
void neo__order_by_left_edge(uint32_t *ids, uint32_t count, const neo__box *boxes, uint64_t *scratch);

/* Testing one box against four strip entries at once. */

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
