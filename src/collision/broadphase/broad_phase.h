/* Every present proxy, sorted into sets of bands.
 *
 * Static ones stay in a set of their own from pass to pass. The others are sorted afresh: most into one set that is
 * swept against itself, but those that cannot meet each other, such as bullets, into filter groups, which are only
 * searched. So thousands on one spot cost nothing unless they make pairs. */
#ifndef NEO_COLLISION_BROADPHASE_BROAD_PHASE_H
#define NEO_COLLISION_BROADPHASE_BROAD_PHASE_H

#include "collision/broadphase/sweep_and_prune.h"

enum { NEO__FILTER_GROUPS = 4 };

typedef struct neo__filter_group {
    neo__sap_bands bands;
    neo__ids members;
    uint32_t layers, masks; /* of all its members, and with no bit in common */
} neo__filter_group;

typedef struct neo__broad_phase_state {
    neo__sap_bands moving, statics;
    neo__ids members; /* of `moving` */
    neo__filter_group filter_groups[NEO__FILTER_GROUPS];
    neo__u64_array scratch;
    uint32_t indexed; /* how many boxes `statics` was built with */
    uint64_t wasted;  /* boxes handled since then that building it again would have spared */
    bool is_built, moving_is_queryable;
} neo__broad_phase_state;

extern neo__broad_phase_state neo__broad_phase;

/* From freshly read proxies. Moving ones are filed under `boxes`, which may be larger than they are. False without
 * memory. */
bool neo__broad_phase_build(const neo__aabb *aabbs);
/* Visits, in no order, at least the present proxies whose filed box overlaps, and that could meet this layer and mask;
 * all layers in both stands for anything. Without an index, it visits them all. */
void neo__broad_phase_query(neo__aabb aabb, uint32_t layer, uint32_t mask, neo__id_visitor *visit, void *context);
void neo__broad_phase_query_statics(neo__aabb aabb, neo__id_visitor *visit, void *context);
/* For when the ids have changed. */
void neo__broad_phase_invalidate(void);
void neo__broad_phase_shutdown(void);

#endif
