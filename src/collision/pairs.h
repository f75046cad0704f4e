/* Finding the pairs that overlap. Colliders that move are put in strips afresh for each pass and swept against each
 * other. Static ones stay in strips of their own, which the moving ones search. */
#ifndef NEO_COLLISION_PAIRS_H
#define NEO_COLLISION_PAIRS_H

#include "base/sort.h"

/* The earlier id above the later, sorted. */
extern neo__words neo__pairs;

/* From freshly read proxies. False without memory, and then there are no pairs. */
bool neo__pairs_find(void);
/* For when the ids have changed. */
void neo__pairs_forget(void);
void neo__pairs_shutdown(void);

#endif
