/* The collider bus, which finds the colliders that touch and sends their contact events, and its state.
 *
 * One pass runs in each tick. It copies the colliders into proxies (proxies.c), sorts their AABBs for the broad phase
 * and finds the overlapping pairs (broadphase/), tests all but upright boxes exactly in the narrow phase (shapes/),
 * sweeps the fast ones along their moves, and compares the pairs with the last tick's to get enters, stays and exits
 * (contacts/). Casts and overlap queries (queries/) read what the pass left.
 *
 * Collision moves nothing. A bus that does runs between NEO__PHASE_PREPARE_COLLISION and the pass, and hands over what
 * it ran into as sweep contacts, and its velocities as a neo__velocity_source. */
#ifndef NEO_COLLISION_COLLIDER_BUS_H
#define NEO_COLLISION_COLLIDER_BUS_H

#include "base/bus.h"
#include "collision/broadphase/spatial_hash.h"
#include "collision/shapes/placement.h"

#include <neo/cast.h>

/* The proxies, as parallel arrays that are indexed by proxy id. Only `all` keeps the count. See proxies.h. */
typedef struct neo__proxy_set {
    NEO__ARRAY(NEO__SIM, struct neo__proxy) all;
    /* The flags have an array of their own so that they stay in the cache: most pairs need nothing else. */
    NEO__ARRAY(NEO__SIM, uint32_t) flags;
    NEO__ARRAY(NEO__SIM, neo__aabb) aabbs;
    neo__ids first_contacts; /* the head of each proxy's list in `contact_links` */
    /* The AABBs of the previous pass, with NaN for a proxy that was absent or has jumped. */
    NEO__ARRAY(NEO__SIM, neo__aabb) previous_aabbs;
    /* The frames, and those of the previous pass. Both reach only as far as a proxy that has had one. One that has none
     * has an angle of 0 and a NaN origin. */
    NEO__ARRAY(NEO__SIM, neo__shape_frame) frames, previous_frames;
    uint32_t holes;       /* the number of ids whose colliders have been removed */
    uint32_t present;     /* the number that had NEO__PROXY_PRESENT after the latest refresh */
    uint32_t refreshed;   /* proxies from this id on were added since the latest refresh */
    bool has_groups;      /* some loaded world is in a collision group */
    bool any_placed;      /* some object may have NEO__NODE_COLLISION_PLACED */
    bool any_framed;      /* some proxy has NEO__PROXY_FRAMED */
    bool any_hears_stays; /* some proxy has NEO__PROXY_HEARS_STAYS */
} neo__proxy_set;

enum { NEO__FILTER_GROUPS = 4 };

/* A set of proxies whose layers and masks keep them from colliding with each other. */
typedef struct neo__filter_group {
    neo__sap_bands bands;
    neo__band_blocks blocks;
    uint32_t count;         /* of its members; at 0 its bands are stale */
    uint32_t layers, masks; /* the unions of its members' layers and masks, which have no bit in common */
} neo__filter_group;

/* The broad phase's sets of bands. Each present proxy is in one of them. See broadphase/broad_phase.h. */
typedef struct neo__broad_phase {
    neo__sap_bands moving, statics;
    neo__band_blocks static_blocks;
    neo__filter_group filter_groups[NEO__FILTER_GROUPS];
    uint32_t indexed; /* the number of AABBs that `statics` was built with */
    uint64_t wasted;  /* the work done since then, in AABBs, that rebuilding `statics` would have spared */
    bool is_built;
} neo__broad_phase;

/* The layout of a component type that moves its object, so that contact events can report its velocity. The velocity
 * is read as each event is sent, because an earlier event's hook may have changed it. */
typedef struct neo__velocity_source {
    const neo_component_type *type;
    size_t velocity;  /* the offset of a neo_vec2, in pixels a second */
    size_t is_static; /* the offset of a bool that says the velocity is not in use */
} neo__velocity_source;

/* The contact event that is being sent. See contacts/contact_events.c. */
typedef struct neo__contact_event {
    struct neo__contact *contact; /* NULL when no event is being sent */
    neo_collision hits[2];        /* the contact as each side sees it */
    bool is_exit;
    bool is_last; /* a collider is going, so no exit can wait for its listener to be enabled */
    /* For each side, the list of disabled listeners that stay owed their exit, or 0. */
    uint32_t owed[2];
    int side;        /* the side whose components are being notified */
    uint32_t next;   /* the record of that side's next component */
    uint32_t newest; /* components with a later add number than this are not notified */
    bool has_gap;    /* an earlier listener on this side is disabled, and is still owed its enter */
} neo__contact_event;

typedef NEO__ARRAY(NEO__SIM, struct neo__contact) neo__contact_list;

/* The colliders that the broad phase lacks or has in the wrong place. See queries/unindexed.c. */
typedef struct neo__unindexed {
    bool is_current;
    uint32_t listed;                          /* the ids below this have been looked at */
    NEO__ARRAY(NEO__SCRATCH, uint8_t) states; /* by id */
    neo__id_scratch loose;                    /* those that every query reads, the latest last */
    neo__spatial_hash filed;                  /* the rest */
} neo__unindexed;

/* A proxy that has moved fast, and its true AABB while the broad phase is built from its swept one. */
typedef struct neo__fast_proxy {
    uint32_t id;
    neo__aabb aabb;
} neo__fast_proxy;

typedef struct neo__collision_state {
    neo__proxy_set proxies;
    neo__broad_phase broad_phase;
    neo__u64_array pairs;             /* the pairs that touch, sorted; each has its earlier id in its high half */
    neo__contact_list contacts;       /* sorted by their sides, and never changed while a hook runs */
    neo__contact_list spare_contacts; /* what the next merge is written to; it then swaps with `contacts` */
    /* For each side of each contact, the index plus one of that proxy's next contact, or 0. Only a collider that is
     * removed needs its list, so the links are made when the first one is, and the count is 0 until then. They are not
     * scratch because a removal may not fail, so their room must stay reserved. */
    neo__ids contact_links;
    NEO__ARRAY(NEO__SIM, struct neo__entered_listener) entered_listeners;
    uint32_t entered_listeners_free_list;
    const neo__velocity_source *velocity_source; /* NULL until a bus has something that moves */

    /* Not simulation, from here on. */

    /* Caches that queries fill at their first use after a pass. */
    NEO__ARRAY(NEO__SCRATCH, neo__band_block) moving_blocks;
    neo__u64_scratch pairs_by_later; /* the pairs with their halves swapped, sorted */
    neo__unindexed unindexed;

    /* Temporaries of one call or one tick. */
    neo__u64_scratch sort_buffer;
    neo__id_scratch members;                            /* the proxies that are going into `moving` or `statics` */
    neo__id_scratch filter_members[NEO__FILTER_GROUPS]; /* those going into each filter group */
    NEO__ARRAY(NEO__SCRATCH, struct neo__sweep_contact) sweep_contacts;
    neo__u64_scratch sweep_order; /* low halves are indexes of sweep contacts: one for each pair, in the pairs' order */
    NEO__ARRAY(NEO__SCRATCH, neo__fast_proxy) fast;
    NEO__ARRAY(NEO__SCRATCH, neo__shape) query_shapes;
    NEO__ARRAY(NEO__SCRATCH, struct neo__found_hit) hits;
    neo__u64_scratch hit_order;
    neo__contact_event event;
    int send_depth;     /* the loops that are sending events: the tick's, and one for each removal under way */
    bool out_of_memory; /* this tick's pass cannot be completed */
} neo__collision_state;

NEO__HIDDEN extern neo__collision_state neo__collision;
extern const neo__bus neo__collider_bus;

/* Skips this tick's pass, with a warning. For a bus that had no memory to move its objects. */
static inline void neo__collision_skip_pass(void) { neo__collision.out_of_memory = true; }

#endif
