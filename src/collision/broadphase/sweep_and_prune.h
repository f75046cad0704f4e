/* Sweep and prune (SAP) in bands: the data structure of the broad phase. The plane is cut into horizontal bands, each
 * holding the AABBs that reach into it, sorted by their left edges. The bands wrap around, so their number follows the
 * number of AABBs and never their coordinates. The sort is exact, so clusters and far-off AABBs cost nothing extra. */
#ifndef NEO_COLLISION_BROADPHASE_SWEEP_AND_PRUNE_H
#define NEO_COLLISION_BROADPHASE_SWEEP_AND_PRUNE_H

#include "base/containers/sort.h"
#include "base/math/aabb.h"
#include "base/math/simd.h"

typedef NEO__ARRAY(NEO__SIM, float) neo__floats;
typedef NEO__ARRAY(NEO__SIM, uint32_t) neo__ids;
typedef NEO__ARRAY(NEO__SCRATCH, uint32_t) neo__id_scratch;

enum { NEO__BAND_BLOCK = 16 };

/* A summary of NEO__BAND_BLOCK entries, by which a query skips them. They may belong to several bands. */
typedef struct neo__band_block {
    float left;              /* the first entry's left edge */
    float max_right;         /* the greatest right edge among them */
    float running_max_right; /* the greatest right edge in the last entry's band, up to that entry */
} neo__band_block;

typedef NEO__ARRAY(NEO__SIM, neo__band_block) neo__band_blocks;

/* One set of AABBs, sorted into bands. */
typedef struct neo__sap_bands {
    float bands_per_pixel;
    uint32_t mask;   /* the number of bands, which is a power of two, less one */
    neo__ids starts; /* where each band's entries begin, and then where the last one's end */
    /* The entries: one for each band that an AABB reaches into, in separate arrays so that SIMD can test four at
     * once. */
    neo__floats left, top, right, bottom;
    neo__ids ids;

} neo__sap_bands;

/* Returns the band at `y`, before wrapping. It is clamped, so that any finite coordinate has one. */
static inline int32_t neo__band_at(const neo__sap_bands *bands, float y) {
    return (int32_t)(neo_clamp(y * bands->bands_per_pixel, -4e6f, 4e6f) + 4194304.0f);
}

static inline uint32_t neo__bands_spanned(const neo__sap_bands *bands, neo__aabb aabb) {
    uint32_t beyond_first = (uint32_t)(neo__band_at(bands, aabb.bottom) - neo__band_at(bands, aabb.top));
    return (beyond_first < bands->mask ? beyond_first : bands->mask) + 1;
}

/* Whether a band is the one that reports a pair. Two AABBs may share several bands, and their pair belongs to the one
 * where their overlap begins. */
static inline bool neo__band_owns_pair(const neo__sap_bands *bands, uint32_t band, float top, float other_top) {
    return ((uint32_t)neo__band_at(bands, neo_max(top, other_top)) & bands->mask) == band;
}

/* Sorts the AABBs whose indexes are in `members` into bands. Without memory it returns false, and the bands must not be
 * used. */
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

/* Visits once each AABB that overlaps `aabb`. `blocks` must have been prepared from these bands. */
void neo__sap_query(const neo__sap_bands *bands, const neo__band_block *blocks, neo__aabb aabb, neo__id_visitor *visit,
                    void *context);
void neo__sap_validate(const neo__sap_bands *bands);
void neo__sap_free(neo__sap_bands *bands);

/* ---- Testing one AABB against four entries at once ---- */

/* Returns a bit for each of the four entries from `first` that starts left of the AABB's right edge and overlaps it in
 * y. A sweep in sorted order seldom fails the remaining test. */
static inline unsigned neo__overlap4(const neo__sap_bands *bands, uint32_t first, neo__aabb aabb) {
    return neo__f4_less(neo__f4_load(bands->left.items + first), neo__f4_all(aabb.right)) &
           neo__f4_less(neo__f4_load(bands->top.items + first), neo__f4_all(aabb.bottom)) &
           neo__f4_less(neo__f4_all(aabb.top), neo__f4_load(bands->bottom.items + first));
}

/* Returns a bit for each of those entries that ends right of the AABB's left edge. */
static inline unsigned neo__overlap4_right(const neo__sap_bands *bands, uint32_t first, neo__aabb aabb) {
    return neo__f4_less(neo__f4_all(aabb.left), neo__f4_load(bands->right.items + first));
}

#endif
