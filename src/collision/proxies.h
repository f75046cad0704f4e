/* Proxies: the collider bus's copy of each collider's AABB, filter and flags, as of the latest pass. A proxy id is an
 * index into parallel arrays, so ids are in the order that colliders were added. A removed collider leaves a hole until
 * the next compaction. */
#ifndef NEO_COLLISION_PROXIES_H
#define NEO_COLLISION_PROXIES_H

#include "collision/collider_bus.h"
#include "scene/hierarchy/pose.h"

#include <neo/collider.h>
#include <neo/tilemap.h>

/* The greatest displacement in one tick, in pixels on either axis, that is a move and not a teleport. */
#define NEO__TELEPORT_DISTANCE 256.0

enum neo__proxy_flag {
    NEO__PROXY_PRESENT = 1 << 0, /* it took part in the latest pass */
    NEO__PROXY_STATIC = 1 << 1,
    NEO__PROXY_STILL = 1 << 2,         /* it is static, and has not moved since the previous pass */
    NEO__PROXY_INDEXED = 1 << 3,       /* its entry in the broad phase's static set is current */
    NEO__PROXY_RELEASED = 1 << 4,      /* it is being removed, and gets no new contacts */
    NEO__PROXY_NARROW_PHASE = 1 << 5,  /* it does not fill its AABB, so its pairs need the narrow phase */
    NEO__PROXY_DYNAMIC = 1 << 6,       /* in the movement phase: it belongs to a dynamic body */
    NEO__PROXY_OVERFLOWED = 1 << 7,    /* in the movement phase: it has left its fat AABB */
    NEO__PROXY_CIRCLE = 1 << 8,        /* it is a circle */
    NEO__PROXY_COMMON_FILTER = 1 << 9, /* it collides with any other proxy that has this flag */
    /* A component of its object has a collision hook. */
    NEO__PROXY_LISTENS = 1 << 10,
    /* Its contacts need an event in every tick, and not only when they begin and end. */
    NEO__PROXY_HEARS_STAYS = 1 << 11,
    NEO__PROXY_SWEPT = 1 << 12,      /* in the movement phase: the trigger sweep allows for its motion */
    NEO__PROXY_FRAMED = 1 << 13,     /* it has a frame */
    NEO__PROXY_TURNED_BOX = 1 << 14, /* it is a box with a frame */
    NEO__PROXY_SOLVED = 1 << 15,     /* until the pass: a bus has swept it along its true path in this tick */
    NEO__PROXY_FAST = 1 << 16        /* it has moved so far since the previous pass that this one sweeps it */
};

typedef struct neo__proxy {
    neo_collider *collider; /* NULL in a hole */
    /* Its object's only listener, or NULL; valid while NEO__NODE_COLLISION_ONE_LISTENER is set. */
    neo_component *listener;
    uint32_t listener_number; /* that listener's add number */
    uint32_t layer, mask, object;
} neo__proxy;

static inline neo__proxy *neo__proxy_at(uint32_t id) { return &neo__collision.proxies.all.items[id]; }
static inline neo__aabb *neo__proxy_aabb(uint32_t id) { return &neo__collision.proxies.aabbs.items[id]; }
static inline uint32_t neo__proxy_flags(uint32_t id) { return neo__collision.proxies.flags.items[id]; }
static inline void neo__proxy_change_flags(uint32_t id, uint32_t set, uint32_t cleared) {
    neo__collision.proxies.flags.items[id] = (neo__proxy_flags(id) | set) & ~cleared;
}
/* Returns a proxy's frame, or NULL if it has none. */
static inline const neo__shape_frame *neo__proxy_frame(uint32_t id) {
    return neo__proxy_flags(id) & NEO__PROXY_FRAMED ? &neo__collision.proxies.frames.items[id] : NULL;
}
static NEO__ALWAYS_INLINE void neo__prefetch_frame(uint32_t id) {
    if (id < neo__collision.proxies.frames.count) {
        NEO__PREFETCH(&neo__collision.proxies.frames.items[id].origin);
        NEO__PREFETCH(&neo__collision.proxies.frames.items[id].y.y);
    }
}
static inline neo__world *neo__proxy_world(uint32_t id) {
    return neo__world_at(neo__object_at(neo__proxy_at(id)->object)->world);
}
/* Whether a proxy's collider has been removed, or is being removed or destroyed. */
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
/* Whether a pair is frozen, which it is while either side's world is paused. */
static inline bool neo__proxies_are_frozen(uint32_t a, uint32_t b) {
    return neo__proxy_world(a)->paused || neo__proxy_world(b)->paused;
}

/* Whether two proxies pass the collision filter: by their layers and masks, their objects, and their worlds' groups. */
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

/* Returns the flags that a collider's shape gives its proxy. */
static inline uint32_t neo__shape_flags(const neo_collider *collider, bool has_frame) {
    if (has_frame)
        return NEO__PROXY_NARROW_PHASE | NEO__PROXY_FRAMED |
               (collider->shape_ <= NEO__SHAPE_SPRITE ? NEO__PROXY_TURNED_BOX : 0U);
    return (collider->shape_ > NEO__SHAPE_SPRITE ? NEO__PROXY_NARROW_PHASE : 0U) |
           (collider->shape_ == NEO__SHAPE_CIRCLE ? NEO__PROXY_CIRCLE : 0U);
}

/* ---- proxies.c ---- */

/* Gives a new collider the next proxy id. Returns false without memory. */
bool neo__proxy_add(neo_collider *collider);
void neo__proxy_remove(const neo_collider *collider);
/* Reads every collider's fields and pose into its proxy. A pass over the poses must have begun. */
void neo__proxies_refresh(void);
/* Makes room for every proxy's frames. Returns false without memory. */
bool neo__proxies_reserve_frames(void);
/* Deals with the objects that have been placed since the previous pass: one that has jumped has no previous AABB. */
void neo__proxies_settle_placed(void);
/* Keeps this pass's AABBs and frames as the previous ones. */
void neo__proxies_end_pass(void);

/* The two steps of compaction. Between them, old ids still work and each collider's `proxy_` is its new id. */
void neo__proxies_assign_new_ids(void);
void neo__proxies_compact(void);
void neo__proxies_validate(void);
void neo__proxies_shutdown(void);

/* ---- motion.c ---- */

/* How a collider has moved since the previous pass. */
typedef struct neo__motion {
    neo__dvec hinge, move; /* where the point that it turns about is now, and how far that has come */
    double turn, orbit;    /* the changes of its frame's two angles, by the shorter way */
} neo__motion;

/* Rotates a vector, by libneo's own trigonometry. */
neo__dvec neo__turned(neo__dvec vector, double angle);
/* Returns the motion of a proxy's collider, taken to be at `aabb` and in `frame`. It is all zero after a jump. */
neo__motion neo__motion_to(uint32_t id, neo__aabb aabb, const neo__shape_frame *frame);
/* Returns the motion of a proxy where it is. */
static inline neo__motion neo__proxy_motion(uint32_t id) {
    return neo__motion_to(id, *neo__proxy_aabb(id), neo__proxy_frame(id));
}
/* Returns how far that collider has carried what was at a point on top of it. */
neo__dvec neo__carriage_to(uint32_t id, neo__aabb aabb, const neo__shape_frame *frame, neo__dvec point);
/* Returns how far a proxy has moved as a whole. That is zero after a jump, and for a dynamic proxy. */
neo__dvec neo__proxy_displacement(uint32_t id);
/* Returns a proxy's velocity, by its own world's clock: that of the velocity source which is moving its object, or else
 * its displacement over the step. */
neo_vec2 neo__proxy_velocity(uint32_t id);

#endif
