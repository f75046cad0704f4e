/* The pairs that touch: those that overlap, and those that bodies met on their way. */
#ifndef NEO_COLLISION_BROADPHASE_PAIRS_H
#define NEO_COLLISION_BROADPHASE_PAIRS_H

#include "collision/broadphase/sweep_and_prune.h"

/* The earlier id above the later, sorted. */
extern neo__u64_array neo__pairs;

/* Begins a pass: drops all but those that a pause has frozen. */
void neo__pairs_begin(void);
/* After that, and between the two steps of closing the holes among the proxies. */
void neo__pairs_follow_new_ids(void);
/* Adds the rest, from a freshly built broad phase. False without memory, and then it adds none. */
bool neo__pairs_find(void);
/* Visits, in order, the ids that are paired with this one. */
void neo__visit_partners(uint32_t id, neo__id_visitor *visit, void *context);
void neo__pairs_shutdown(void);

#endif
