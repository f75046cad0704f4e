/* Finding the colliders around a body while bodies move.
 *
 * The broad phase cannot change once it is built, so each proxy goes into it with a fat AABB, which covers where it is
 * likely to get to in this tick. One that leaves its fat AABB also goes into the overflow grid. A body asks about much
 * the same area many times while it is solved, so both are queried once, with a margin, and the answer is cached. */
#ifndef NEO_MOVEMENT_SOLVER_NEIGHBOURS_H
#define NEO_MOVEMENT_SOLVER_NEIGHBOURS_H

#include "collision/proxies.h"
#include "movement/movement_bus.h"

/* ---- The cached query: neighbours.c ---- */

/* Empties the cache and makes room, before any body moves. The caller then fills in the fat AABBs. Returns false
 * without memory. */
bool neo__neighbours_begin(uint32_t bodies);
/* Lists the proxies that `querier` may collide with, once each and in no order: at least those for which neo__is_near
 * holds. The list lasts until the next call. */
const neo__id_scratch *neo__neighbours_in(uint32_t querier, neo__aabb area);
/* Gives a proxy a new AABB. */
void neo__neighbour_move(uint32_t id, neo__aabb aabb);
void neo__neighbours_shutdown(void);

/* Whether a proxy is in `area`, or may be at some time in this tick. */
static inline bool neo__is_near(uint32_t id, neo__aabb area) {
    return neo__aabbs_overlap(neo__movement.neighbours.fat_aabbs.items[id], area) ||
           (neo__proxy_flags(id) & NEO__PROXY_OVERFLOWED && neo__aabbs_overlap(*neo__proxy_aabb(id), area));
}

/* ---- The spatial hash: overflow_grid.c ---- */

/* Empties the grid, makes room for every proxy, and sizes the hash table for about `expected` of them. Returns false
 * without memory. */
bool neo__overflow_grid_begin(uint32_t expected);
/* Inserts a proxy at its current AABB, or moves it there. */
void neo__overflow_grid_insert(uint32_t id);
/* Visits, once each and in no order, at least the proxies that overlap `area` and may collide with `querier`. */
void neo__overflow_grid_query(uint32_t querier, neo__aabb area, neo__id_visitor *visit, void *context);
void neo__overflow_grid_shutdown(void);

#endif
