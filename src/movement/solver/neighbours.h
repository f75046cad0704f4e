/* What lies around a collider while bodies move. A body asks about much the same place many times in its turn, so the
 * broad phase is searched once, a little widely, and the answer is kept until something else moves. */
#ifndef NEO_MOVEMENT_SOLVER_NEIGHBOURS_H
#define NEO_MOVEMENT_SOLVER_NEIGHBOURS_H

#include "collision/broadphase/sweep_and_prune.h"
#include "collision/proxies.h"

typedef struct neo__neighbour_cache {
    NEO__ARRAY(NEO__SIM, neo__aabb) fat_aabbs; /* what each proxy is filed under in the broad phase */
    neo__ids found;                            /* by the latest search; there is room for all */
    neo__aabb queried;
    uint32_t querier;
    bool is_current;
} neo__neighbour_cache;

extern neo__neighbour_cache neo__neighbours;

/* Before any body moves. The reaches are then the caller's to fill in. False without memory. */
bool neo__neighbours_begin(uint32_t bodies);
/* The proxies that `seeker` may pair with, once each and in no order: at least those for which neo__is_near holds. The
 * list lasts until the next call. */
const neo__ids *neo__neighbours_in(uint32_t querier, neo__aabb area);
/* Gives a proxy a new box. */
void neo__neighbour_move(uint32_t id, neo__aabb aabb);
void neo__neighbours_shutdown(void);

/* Whether it is in `area`, or may be at some time in this tick. */
static inline bool neo__is_near(uint32_t id, neo__aabb area) {
    return neo__aabbs_overlap(neo__neighbours.fat_aabbs.items[id], area) ||
           (neo__proxy_flags(id) & NEO__PROXY_OVERFLOWED && neo__aabbs_overlap(neo__proxies.aabbs.items[id], area));
}

#endif
