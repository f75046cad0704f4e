/* The collider bus's own view of each collider, as of the latest pass. An id is a place in these arrays, so ids are in
 * the order that colliders were added. A removed one leaves a hole until the next compaction. */
#ifndef NEO_COLLISION_PROXIES_H
#define NEO_COLLISION_PROXIES_H

#include "collision/collider_bus.h"
#include "scene/hierarchy/pose.h"

#include <neo/collider.h>
#include <neo/tilemap.h>

/* What moves further than this in one tick has been put there. */
#define NEO__TELEPORT_DISTANCE 256.0

enum { NEO__SHAPE_BOX, NEO__SHAPE_SPRITE, NEO__SHAPE_CIRCLE, NEO__SHAPE_TILES };

enum neo__proxy_flag {
    NEO__PROXY_PRESENT = 1 << 0, /* it took part in the pass */
    NEO__PROXY_STATIC = 1 << 1,
    NEO__PROXY_STILL = 1 << 2,         /* static, and not moved since the pass before */
    NEO__PROXY_INDEXED = 1 << 3,       /* its entry in the index of statics is current */
    NEO__PROXY_RELEASED = 1 << 4,      /* on its way out: it gets no new contacts */
    NEO__PROXY_NARROW_PHASE = 1 << 5,  /* it does not fill its box */
    NEO__PROXY_DYNAMIC = 1 << 6,       /* while bodies move: it belongs to one that takes a turn */
    NEO__PROXY_OVERFLOWED = 1 << 7,    /* and it has left the box that it was filed under */
    NEO__PROXY_CIRCLE = 1 << 8,        /* shaped, as a circle */
    NEO__PROXY_COMMON_FILTER = 1 << 9, /* it may meet any other that has this flag */
    NEO__PROXY_LISTENS = 1 << 10,
    NEO__PROXY_HEARS_STAYS = 1 << 11,
    NEO__PROXY_SWEPT = 1 << 12 /* while bodies move: it is crossed by its motion, and not where it stands */
};

typedef struct neo__proxy {
    neo_collider *collider;   /* NULL in a hole */
    neo_component *listener;  /* its object's only one, or NULL; good while NEO__NODE_COLLISION_ONE_LISTENER is set */
    uint32_t listener_number; /* that one's add number */
    uint32_t layer, mask, object;
} neo__proxy;

static inline neo__proxy *neo__proxy_at(uint32_t id) { return &neo__collision.proxies.all.items[id]; }
static inline neo__aabb *neo__proxy_aabb(uint32_t id) { return &neo__collision.proxies.aabbs.items[id]; }
static inline uint32_t neo__proxy_flags(uint32_t id) { return neo__collision.proxies.flags.items[id]; }
static inline void neo__proxy_change_flags(uint32_t id, uint32_t set, uint32_t cleared) {
    neo__collision.proxies.flags.items[id] = (uint16_t)((neo__proxy_flags(id) | set) & ~cleared);
}
static inline neo__world *neo__proxy_world(uint32_t id) {
    return neo__world_at(neo__object_at(neo__proxy_at(id)->object)->world);
}
static inline bool neo__proxy_is_leaving(uint32_t id) {
    const neo__proxy *proxy = neo__proxy_at(id);
    return !proxy->collider || neo__proxy_flags(id) & NEO__PROXY_RELEASED ||
           neo__node_of(&proxy->collider->base)->flags & NEO__NODE_DYING;
}

static inline bool neo__any_world_is_paused(void) {
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++)
        if (neo__scene.loaded.items[i]->paused)
            return true;
    return false;
}
static inline bool neo__proxies_are_frozen(uint32_t a, uint32_t b) {
    return neo__proxy_world(a)->paused || neo__proxy_world(b)->paused;
}

/* By their layers, objects and worlds. */
static inline bool neo__proxies_should_collide(uint32_t a, uint32_t b) {
    if (a != b && neo__proxy_flags(a) & neo__proxy_flags(b) & NEO__PROXY_COMMON_FILTER)
        return true;
    const neo__proxy *first = neo__proxy_at(a);
    const neo__proxy *second = neo__proxy_at(b);
    return first->layer & second->mask && second->layer & first->mask && first->object != second->object &&
           (!neo__collision.proxies.has_groups ||
            neo__proxy_world(a)->collision_group == neo__proxy_world(b)->collision_group);
}

/* Whether a velocity is small enough to compute with. False for a NaN. */
static inline bool neo__velocity_is_sane(neo_vec2 velocity) { return neo_vec2_dot(velocity, velocity) < 1e30f; }

/* NULL if its object has none. */
const neo_tilemap *neo__tilemap_of(const neo_collider *collider);
/* False if it has no shape just now. */
bool neo__collider_aabb(const neo_collider *collider, const neo__pose *pose, neo__aabb *out);

bool neo__proxy_add(neo_collider *collider);
void neo__proxy_remove(const neo_collider *collider);
/* Reads every collider's fields and pose, within a pass over the poses. */
void neo__proxies_refresh(void);
bool neo__proxies_reserve_previous_aabbs(void);
/* Ends a pass. Room must have been reserved for the history to be kept. */
void neo__proxies_end_pass(bool keep_previous);
/* How far it has moved since the pass before; nothing for a teleport, or for one that its own body is moving now. */
void neo__proxy_displacement(uint32_t id, double *x, double *y);
/* Its body's if that is moving it, or else what its shift amounts to. By its own world's clock. */
neo_vec2 neo__proxy_velocity(uint32_t id);

/* Closing the holes takes two steps. Between them, old ids still work and each collider's `proxy_` is its new one. */
void neo__proxies_assign_new_ids(void);
void neo__proxies_compact(void);
void neo__proxies_validate(void);
void neo__proxies_shutdown(void);

#endif
