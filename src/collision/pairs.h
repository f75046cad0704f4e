/* The pairs that touch: those that overlap, and those that bodies met on their way. */
#ifndef NEO_COLLISION_PAIRS_H
#define NEO_COLLISION_PAIRS_H

#include "collision/strips.h"

/* The earlier id above the later, sorted. */
extern neo__words neo__pairs;

/* From a freshly built broad phase. False without memory, and then there are no pairs. */
bool neo__pairs_find(void);
void neo__pairs_clear(void);
/* Visits, in order, the ids that are paired with this one. */
void neo__visit_partners(uint32_t id, neo__id_visitor *visit, void *context);
void neo__pairs_shutdown(void);

#endif
