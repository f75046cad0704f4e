/* Putting one strip's boxes in order of their left edges. */
#ifndef NEO_COLLISION_STRIP_ORDER_H
#define NEO_COLLISION_STRIP_ORDER_H

#include "base/box.h"
#include "base/sort.h"

/* `scratch` has room for twice `count` words. */
void neo__order_by_left_edge(uint32_t *ids, uint32_t count, const neo__box *boxes, uint64_t *scratch);

#endif
