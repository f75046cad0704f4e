/* The colliders that have been added, placed or woken since the latest pass, which queries must read where they are
 * now. */
#ifndef NEO_COLLISION_QUERIES_UNINDEXED_H
#define NEO_COLLISION_QUERIES_UNINDEXED_H

#include "collision/proxies.h"

/* Returns whether a collider that exists is one of those. */
static inline bool neo__is_unindexed(const neo_collider *collider) {
    return collider->proxy_ >= neo__collision.proxies.refreshed ||
           neo__node_of(&collider->base)->flags & NEO__NODE_COLLISION_PLACED;
}

/* Visits once each, in no order, at least those that overlap `area`, and perhaps some holes. It cannot fail. */
void neo__unindexed_visit(neo__aabb area, neo__id_visitor *visit, void *context);
/* Notes that an object has been placed. */
void neo__unindexed_add(const neo__object *object);
/* Empties the cache, which the next query fills again. */
void neo__unindexed_drop(void);
void neo__unindexed_shutdown(void);

#endif
