/* The colliders that have left the box that the broad phase filed them under, while bodies move. Unlike the broad
 * phase, this index takes changes one at a time. */
#ifndef NEO_MOVEMENT_SOLVER_OVERFLOW_GRID_H
#define NEO_MOVEMENT_SOLVER_OVERFLOW_GRID_H

#include "collision/broadphase/sweep_and_prune.h"

/* Empties it, and makes room for every proxy. It is quick for about `expected` of them. False without memory. */
bool neo__overflow_grid_begin(uint32_t expected);
/* Files it, or files it again, at its present box. */
void neo__overflow_grid_insert(uint32_t id);
/* Visits, once each and in no order, at least those that overlap `area` and that proxy `seeker` may meet. */
void neo__overflow_grid_query(uint32_t querier, neo__aabb area, neo__id_visitor *visit, void *context);
void neo__overflow_grid_shutdown(void);

#endif
