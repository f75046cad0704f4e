/* The broad phase, which finds the proxies whose AABBs overlap each other or a query's.
 *
 * Every present proxy is in one set of sweep-and-prune bands. Static ones stay in a set of their own from pass to pass.
 * The others are sorted afresh in each pass. Most go into the moving set, which is swept against itself. Those that
 * cannot collide with each other, such as bullets, go into filter groups, which are only queried, so thousands on one
 * spot cost nothing unless they make pairs. */
#ifndef NEO_COLLISION_BROADPHASE_BROAD_PHASE_H
#define NEO_COLLISION_BROADPHASE_BROAD_PHASE_H

#include "collision/collider_bus.h"

/* ---- The sets: broad_phase.c ---- */

/* Builds the broad phase from freshly refreshed proxies. Moving ones are inserted with `aabbs`, which are indexed by
 * proxy id and may be fat AABBs. Returns false without memory. */
bool neo__broad_phase_build(const neo__aabb *aabbs);
/* Visits, in no order, at least the present proxies that overlap `aabb` and could collide with this layer and mask.
 * NEO_ALL_LAYERS in both stands for any proxy. It writes no simulation state and cannot fail: if the broad phase is not
 * built, or memory is short, it visits every present proxy. */
void neo__broad_phase_query(neo__aabb aabb, uint32_t layer, uint32_t mask, neo__id_visitor *visit, void *context);
/* Visits the proxies in the static set that overlap `aabb`. */
void neo__broad_phase_query_statics(neo__aabb aabb, neo__id_visitor *visit, void *context);
/* Marks every set as stale, after the proxy ids have changed or a pass has failed. */
void neo__broad_phase_invalidate(void);
void neo__broad_phase_validate(void);
void neo__broad_phase_shutdown(void);

/* ---- The pairs: pairs.c ---- */

/* Drops the last pass's pairs, except those that a paused world has frozen. */
void neo__pairs_begin(void);
/* Renumbers the frozen pairs. It goes after neo__pairs_begin, between the two steps of compacting the proxies. */
void neo__pairs_follow_new_ids(void);
/* Adds this pass's pairs, from a freshly built broad phase. Without memory it adds none, and returns false. */
bool neo__pairs_find(void);
/* Visits, in order, the ids that are paired with `id`. It writes no simulation state. */
void neo__visit_partners(uint32_t id, neo__id_visitor *visit, void *context);
void neo__pairs_validate(void);

#endif
