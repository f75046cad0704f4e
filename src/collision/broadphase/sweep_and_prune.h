/* The broad phase. The plane is cut into horizontal bands, each holding the boxes that reach into it, sorted by their
 * left edge. The bands wrap around, so their number follows the number of boxes and never their coordinates, and the
 * sort is exact, so clusters and far-off boxes cost nothing extra. */
#ifndef NEO_COLLISION_BROADPHASE_SWEEP_AND_PRUNE_H
#define NEO_COLLISION_BROADPHASE_SWEEP_AND_PRUNE_H

#include "base/containers/sort.h"
#include "base/math/aabb.h"
#include "base/math/simd.h"

typedef NEO__ARRAY(NEO__SIM, float) neo__floats;
typedef NEO__ARRAY(NEO__SIM, uint32_t) neo__ids;
typedef NEO__ARRAY(NEO__SCRATCH, uint32_t) neo__id_scratch;

enum { NEO__BAND_BLOCK = 16 };

/* Sums up a run of entries, which may belong to several bands. */
typedef struct neo__band_block {
    float left;              /* of the first */
    float max_right;         /* the rightmost edge of any */
    float running_max_right; /* and of the last one's band, up to that entry */
} neo__band_block;

typedef NEO__ARRAY(NEO__SIM, neo__band_block) neo__band_blocks;

typedef struct neo__sap_bands {
    float bands_per_pixel;
    uint32_t mask;   /* the number of bands, less one */
    neo__ids starts; /* where each band's entries begin, and then where the last one's end */
    /* One entry for each band that a box reaches into, in separate arrays so that four can be tested at once. */
    neo__floats left, top, right, bottom;
    neo__ids ids;

} neo__sap_bands;

/* Before wrapping. Clamped, so that any finite coordinate has one. */
static inline int32_t neo__band_at(const neo__sap_bands *bands, float y) {
    return (int32_t)(neo_clamp(y * bands->bands_per_pixel, -4e6f, 4e6f) + 4194304.0f);
}

static inline uint32_t neo__bands_spanned(const neo__sap_bands *bands, neo__aabb aabb) {
    uint32_t beyond_first = (uint32_t)(neo__band_at(bands, aabb.bottom) - neo__band_at(bands, aabb.top));
    return (beyond_first < bands->mask ? beyond_first : bands->mask) + 1;
}

/* Two boxes may share several bands. Their pair belongs to the one where their overlap begins. */
static inline bool neo__band_owns_pair(const neo__sap_bands *bands, uint32_t band, float top, float other_top) {
    return ((uint32_t)neo__band_at(bands, neo_max(top, other_top)) & bands->mask) == band;
}

/* `members` holds ids into `boxes`. False without memory, and then the bands must not be used. */
bool neo__sap_build(neo__sap_bands *bands, const neo__aabb *aabbs, const neo__id_scratch *members,
                    neo__u64_scratch *scratch);
/* Returns the number of blocks that queries of the bands need. */
static inline uint32_t neo__sap_block_count(const neo__sap_bands *bands) {
    return bands->ids.count / NEO__BAND_BLOCK + 1;
}
/* Fills in that many blocks. They are kept apart from the bands, so that a query in a draw can make them in scratch. */
void neo__sap_prepare_queries(const neo__sap_bands *bands, neo__band_block *blocks);

static inline neo__aabb neo__entry_aabb(const neo__sap_bands *bands, uint32_t entry) {
    return (neo__aabb){bands->left.items[entry], bands->top.items[entry], bands->right.items[entry],
                       bands->bottom.items[entry]};
}

typedef void neo__id_visitor(uint32_t id, void *context);

/* Visits each box that overlaps, once. The bands must have been prepared for searching. */
void neo__sap_query(const neo__sap_bands *bands, const neo__band_block *blocks, neo__aabb aabb, neo__id_visitor *visit,
                    void *context);
void neo__sap_validate(const neo__sap_bands *bands);
void neo__sap_free(neo__sap_bands *bands);

/* Testing one box against four band entries at once. */

/* A bit for each of the entries from `first` that starts left of the box's right edge and overlaps it in y. */
static inline unsigned neo__overlap4(const neo__sap_bands *bands, uint32_t first, neo__aabb aabb) {
    return neo__f4_less(neo__f4_load(bands->left.items + first), neo__f4_all(aabb.right)) &
           neo__f4_less(neo__f4_load(bands->top.items + first), neo__f4_all(aabb.bottom)) &
           neo__f4_less(neo__f4_all(aabb.top), neo__f4_load(bands->bottom.items + first));
}

/* Which of them end right of its left edge. */
static inline unsigned neo__overlap4_right(const neo__sap_bands *bands, uint32_t first, neo__aabb aabb) {
    return neo__f4_less(neo__f4_all(aabb.left), neo__f4_load(bands->right.items + first));
}

#endif
