/* The collider bus's own view of each collider, as of the latest pass. An id is a place in these arrays, so ids are in
 * the order that colliders were added. A removed one leaves a hole until the next compaction. */
#ifndef NEO_COLLISION_PROXIES_H
#define NEO_COLLISION_PROXIES_H

#include "base/box.h"
#include "scene/poses.h"

#include <neo/collider.h>

enum { NEO__SHAPE_BOX, NEO__SHAPE_SPRITE };

enum neo__proxy_flag {
    NEO__PROXY_PRESENT = 1 << 0, /* it took part in the pass */
    NEO__PROXY_STATIC = 1 << 1,
    NEO__PROXY_STILL = 1 << 2,    /* static, and not moved since the pass before */
    NEO__PROXY_INDEXED = 1 << 3,  /* its entry in the index of statics is current */
    NEO__PROXY_RELEASED = 1 << 4, /* on its way out: it gets no new contacts */
    NEO__PROXY_LISTENS = NEO__NODE_LISTENS,
    NEO__PROXY_HEARS_STAYS = NEO__NODE_HEARS_STAYS
};

typedef struct neo__proxy {
    neo_collider *collider; /* NULL in a hole */
    uint32_t layer, mask, object;
    uint32_t flags;
} neo__proxy;

typedef struct neo__proxy_set {
    NEO__ARRAY(neo__proxy) all;
    NEO__ARRAY(neo__box) boxes;
    NEO__ARRAY(uint32_t) first_contacts;
    uint32_t holes, present;
} neo__proxy_set;

extern neo__proxy_set neo__proxies;

static inline neo__proxy *neo__proxy_at(uint32_t id) { return &neo__proxies.all.items[id]; }
static inline neo__world *neo__proxy_world(uint32_t id) {
    return neo__world_at(neo__object_at(neo__proxy_at(id)->object)->world);
}
static inline bool neo__proxy_is_leaving(uint32_t id) {
    const neo__proxy *proxy = neo__proxy_at(id);
    return !proxy->collider || proxy->flags & NEO__PROXY_RELEASED ||
           neo__node_of(&proxy->collider->base)->flags & NEO__NODE_DYING;
}

/* False if it has no shape just now. */
bool neo__collider_box(const neo_collider *collider, const neo__pose *pose, neo__box *out);

bool neo__proxy_add(neo_collider *collider);
void neo__proxy_remove(const neo_collider *collider);
/* Reads every collider's fields and pose, within a pass over the poses. */
void neo__proxies_refresh(void);
/* Closing the holes takes two steps. Between them, old ids still work and each collider's `proxy_` is its new one. */
void neo__proxies_assign_new_ids(void);
void neo__proxies_compact(void);
void neo__proxies_shutdown(void);

#endif
