/* How worlds, objects and components are stored.
 *
 * What a pass reads for every object is kept apart from the rest, in dense pages: an object's transform and flags are
 * its node, and a component's own struct holds only what its hooks need. The book-keeping sits in records, which link
 * to each other by table index, with 0 for none. */
#ifndef NEO_SCENE_SCENE_H
#define NEO_SCENE_SCENE_H

#include "base/base.h"
#include "base/containers/hashmap.h"
#include "base/containers/names.h"
#include "base/containers/sort.h"
#include "base/containers/table.h"
#include "base/memory/pool.h"

#include <neo/component.h>
#include <neo/world.h>

enum neo__node_flag {
    /* Set if the object or any ancestor has it. The object's own choice is the same bit, shifted by NEO__OWN_SHIFT. */
    NEO__NODE_INACTIVE = 1 << 0,
    NEO__NODE_HIDDEN = 1 << 1,
    NEO__NODE_SCREEN_SPACE = 1 << 2,
    NEO__NODE_INHERITED = NEO__NODE_INACTIVE | NEO__NODE_HIDDEN | NEO__NODE_SCREEN_SPACE,
    NEO__OWN_SHIFT = 3,

    NEO__NODE_UNLOADED = 1 << 6, /* its world is not loaded */
    NEO__NODE_DYING = 1 << 7,
    NEO__NODE_TEARING_DOWN = 1 << 8,
    NEO__NODE_TORN_DOWN = 1 << 9,
    NEO__NODE_BY_UNLOAD = 1 << 10, /* why it is dying */
    NEO__NODE_BY_SHUTDOWN = 1 << 11,

    NEO__NODE_CHILD = 1 << 12,
    NEO__NODE_MASKED = 1 << 13, /* its layer mask is not the default */
    NEO__NODE_JUMPED = 1 << 14, /* made, reparented or teleported since the tick began */

    /* Hints for the buses, which stay set when the component that set them is removed. */
    NEO__NODE_COLLISION_LISTENS = 1 << 15, /* to collisions */
    NEO__NODE_COLLISION_STAYS = 1 << 16,   /* a contact that merely goes on may concern it */
    NEO__NODE_RENDER_HOOKS = 1 << 17,      /* something draws behind or in front of its sprite */

    NEO__NODE_CONTENT_TELEPORTED =
        1 << 18, /* since its emitter last looked, which must not draw a trail along the jump */

    NEO__NODE_COLLISION_TELEPORTED =
        1 << 19, /* teleported since the latest collider pass, so it carries and pushes nothing */

    NEO__NODE_COLLISION_ONE_LISTENER =
        1 << 20, /* the only component that has ever listened to its collisions is still on it */
    NEO__NODE_LOST_COMPONENT =
        1 << 21, /* a component has been removed, so a sibling's address that was kept may be stale */
    NEO__NODE_CLOSE_HOOKS = 1 << 22,            /* closing its components may run a hook */
    NEO__NODE_COLLISION_HAD_COLLIDER = 1 << 23, /* it has had a collider */
    NEO__NODE_COLLISION_HAD_SEVERAL = 1 << 24,  /* and another */

    NEO__NODE_MOVEMENT_RELOCATED = 1 << 25, /* made, teleported or reparented since its route last looked */
    NEO__NODE_ASLEEP = NEO__NODE_INACTIVE | NEO__NODE_UNLOADED | NEO__NODE_DYING,
    NEO__NODE_UNSEEN = NEO__NODE_ASLEEP | NEO__NODE_HIDDEN
};

typedef struct neo__node {
    neo_transform local; /* first, so that a component's transform pointer is its node */
    uint32_t flags;
} neo__node;

/* A object key is an object's creation number above its table index: it both sorts objects and finds them. */
enum { NEO__OBJECT_KEY_INDEX_BITS = 26 };

typedef struct neo__tags {
    uint32_t count, capacity;
    neo__name *names[];
} neo__tags;

typedef struct neo__object {
    neo__node *node;
    uint64_t object_key;
    neo__name *name, *id;
    neo__tags *tags;
    void *user;
    uint32_t world;
    uint32_t parent, first_child, next_sibling;
    uint32_t previous_sibling; /* the first child's is the last child */
    uint32_t living_children;
    uint32_t first_component, components_added;
    int update_order;
    uint32_t layer;
    uint32_t next_dying;
    uint32_t way_down; /* scratch, for walking back down from an ancestor without a stack */
} neo__object;

enum neo__component_flag {
    NEO__COMPONENT_UNCOPIED = 1 << 0, /* part of a clone, and still waiting for on_clone */
    NEO__COMPONENT_AWOKEN = 1 << 1,   /* on_awake has been called */
    NEO__COMPONENT_READY = 1 << 2,    /* and has returned */
    NEO__COMPONENT_ATTACHED = 1 << 3, /* between on_world_attached and on_world_detached */
    NEO__COMPONENT_MOVED = 1 << 4,    /* changed worlds without having been detached */
    NEO__COMPONENT_STARTED = 1 << 5,
    NEO__COMPONENT_CLOSING = 1 << 6, /* its removal has begun */
    NEO__COMPONENT_BY_REMOVAL = 1 << 7,
    NEO__COMPONENT_DESTROYED = 1 << 8, /* on_destroy has been called */
    NEO__COMPONENT_REMOVED = 1 << 9,   /* only its memory is left */
    NEO__COMPONENT_DISPLACED = 1 << 10 /* out of order in a schedule; shifted by the component list's kind */
};

typedef enum neo__list_kind { NEO__UPDATE, NEO__LATE_UPDATE, NEO__BUS, NEO__LIST_KINDS } neo__list_kind;

typedef struct neo__component_record {
    neo_component *component;
    uint32_t next;     /* in add order; kept after removal, so that a walk can go on from here */
    uint32_t previous; /* the first one's is the last */
    uint32_t type_number;
    uint32_t add_number;
    int update_order;
    uint32_t list_index[NEO__LIST_KINDS]; /* one more than its index in each component list, or 0 */
    float draw_depth;
    uint32_t draw_layer;
} neo__component_record;

/* A flat list of components. Removing one leaves a NULL, so a pass can go on while the list changes. */
typedef struct neo__component_list {
    NEO__ARRAY(NEO__SIM, neo_component *) entries;
    uint32_t holes;
    neo__list_kind kind;
} neo__component_list;

typedef struct neo__update_key {
    int object_order, component_order;
    uint64_t object_key;
    uint32_t add_number;
} neo__update_key;

/* A component list in update order. */
typedef struct neo__schedule {
    neo__component_list list;
    uint32_t due;         /* how many entries this tick runs; later ones are new */
    bool is_unsorted;     /* some entry is displaced */
    neo__update_key last; /* no entry that is in place comes after this */
} neo__schedule;

/* The objects that match a key; see index.h. */
typedef struct neo__index {
    uint64_t key;
    neo__name *name; /* held, so that a name which comes and goes keeps its key */
    neo__u64_array object_keys;
    uint32_t start;   /* the object keys before this one are stale */
    uint32_t sorted;  /* the object keys before this one are in order */
    uint32_t skipped; /* stale object keys that reads have stepped over since the last compact */
} neo__index;

/* A clock, and the root of the heap of timers that wait on it. The timer bus keeps it. */
typedef struct neo__timer_queue {
    neo__kahan_sum clock;
    uint32_t heap;
} neo__timer_queue;

typedef enum neo__world_state { NEO__WORLD_UNLOADED, NEO__WORLD_LOADED, NEO__WORLD_LEAVING } neo__world_state;

typedef struct neo__world {
    neo_world handle;
    neo__name *name;
    neo_world_builder *build, *on_unload;
    void *user;
    neo__world_state state; /* leaving: its unload hook is running */
    uint64_t load_number;
    bool paused;
    bool has_just_started; /* it is new, and an on_start hook has run in it */
    bool emptying;         /* unloaded, and its objects are not all torn down yet */
    bool destroyed;        /* to be freed with the other dead */
    neo__name *collision_group;
    float time_scale;
    double step; /* this tick's, under both time scales */
    neo__timer_queue scaled_timers, unscaled_timers;
    uint32_t next_discarded;
    uint32_t living, dying;
    neo__schedule schedules[NEO__LATE_UPDATE + 1];
    neo__index everything;
    neo__hashmap indexes;
    uint64_t newest_object_key, indexed_up_to; /* objects between the two are in `everything` alone */
    uint32_t sweep_indexes_at;
} neo__world;

typedef struct neo__scene_state {
    neo__table worlds, objects, components;
    neo__pool nodes;
    NEO__ARRAY(NEO__SIM, neo__world *) loaded; /* in load order, with room for every world */
    uint64_t objects_created, worlds_loaded;
    uint32_t child_objects;
    bool interpolates;
    bool has_late_arrivals; /* in NEO__PHASE_SET_UP_NEW: worlds or cameras came too late for the tick's update */
    struct {
        float alpha;
    } pose_cache;
} neo__scene_state;

NEO__HIDDEN extern neo__scene_state neo__scene;
extern const neo__bus neo__scene_bus;

static inline neo__world *neo__world_at(uint32_t index) { return NEO__TABLE_AT(neo__world, neo__scene.worlds, index); }
static inline neo__object *neo__object_at(uint32_t index) {
    return NEO__TABLE_AT(neo__object, neo__scene.objects, index);
}
static inline neo__component_record *neo__record_at(uint32_t index) {
    return NEO__TABLE_AT(neo__component_record, neo__scene.components, index);
}

static inline uint32_t neo__object_key_index(uint64_t object_key) {
    return (uint32_t)(object_key & ((1U << NEO__OBJECT_KEY_INDEX_BITS) - 1));
}
static inline uint32_t neo__object_index(const neo__object *object) {
    return neo__object_key_index(object->object_key);
}
static inline neo_object neo__object_handle(uint32_t index) {
    return index ? NEO__HANDLE(neo_object, neo__scene.objects, index) : NEO_NULL(neo_object);
}
static inline bool neo__object_has(const neo__object *object, uint32_t flags) { return object->node->flags & flags; }
static inline bool neo__is_dying(const neo__object *object) { return neo__object_has(object, NEO__NODE_DYING); }

static inline neo__node *neo__node_of(const neo_component *component) { return (neo__node *)component->transform; }
static inline neo__object *neo__owner_of(const neo_component *component) {
    return neo__object_at(component->object.index);
}
static inline neo__component_record *neo__record_of(const neo_component *component) {
    return neo__record_at(component->record_);
}
static inline neo_component *neo__component_at(uint32_t index) {
    return index ? neo__record_at(index)->component : NULL;
}
/* The object's layer mask, without touching its record in the usual case. */
static inline uint32_t neo__object_layer_of(const neo_component *component) {
    return neo__node_of(component)->flags & NEO__NODE_MASKED ? neo__owner_of(component)->layer : NEO_ALL_LAYERS;
}

static inline void neo__set_flag(uint32_t *flags, uint32_t flag, bool on) {
    *flags = on ? *flags | flag : *flags & ~flag;
}
static inline void neo__mark(neo_component *component, unsigned flags) {
    component->state_ = (uint16_t)(component->state_ | flags);
}
static inline void neo__unmark(neo_component *component, unsigned flags) {
    component->state_ = (uint16_t)(component->state_ & ~flags);
}

/* In add order. The body may remove components, and should then skip those that are closing. */
#define NEO__EACH_COMPONENT(component, object)                                                    \
    for (neo_component * (component) = neo__component_at((object)->first_component); (component); \
         (component) = neo__component_at(neo__record_of(component)->next))

static inline bool neo__listens(const neo_component_type *type) {
    return type->on_collision_enter || type->on_collision_stay || type->on_collision_exit;
}

/* One that is being removed is still linked, but is no longer found. */
static inline bool neo__is_findable(const neo_component *component) {
    return !(component->state_ & NEO__COMPONENT_BY_REMOVAL);
}

static inline neo_component *neo__first_of_type(const neo__object *object, const neo_component_type *type) {
    NEO__EACH_COMPONENT (component, object) {
        if (component->type == type && neo__is_findable(component))
            return component;
    }
    return NULL;
}

/* Each returns NULL or false after a warning in the caller's name. */
static inline neo__world *neo__require_world(const char *caller, neo_world world) {
    return NEO__IS_HELD(neo__scene.worlds, caller, world) ? neo__world_at(world.index) : NULL;
}
/* Dying objects pass. */
static inline neo__object *neo__require_object(const char *caller, neo_object object) {
    return NEO__IS_HELD(neo__scene.objects, caller, object) ? neo__object_at(object.index) : NULL;
}
/* For structural changes: also refuses dying objects and draw hooks. */
static inline neo__object *neo__require_changeable(const char *caller, neo_object object) {
    neo__object *record = neo__require_object(caller, object);
    if (!record || !neo__require_unlocked(caller))
        return NULL;
    if (neo__is_dying(record)) {
        neo__warn(caller, NEO_ERROR_STATE, "the object \"%s\" is dying", neo__name_text(record->name));
        return NULL;
    }
    return record;
}
/* Refuses a world that cannot take objects now. */
static inline bool neo__require_open(const char *caller, const neo__world *world) {
    return !(world->emptying || (world->destroyed && world->state == NEO__WORLD_UNLOADED)) ||
           neo__warn(caller, NEO_ERROR_STATE, "the world \"%s\" is being unloaded", world->name->text);
}
/* For what is to die with a world. A null one passes. */
static inline bool neo__require_owner(const char *caller, neo_world owner) {
    const neo__world *world = neo_world_is_null(owner) ? NULL : neo__require_world(caller, owner);
    return world ? neo__require_open(caller, world) : neo_world_is_null(owner);
}
/* `type` may be NULL for any. A component can be read, and passes, until its object's teardown is over. */
bool neo__require_component(const char *caller, const void *component, const neo_component_type *type);

neo__world *neo__find_world(neo_world world);
static inline const char *neo__type_name(const neo_component_type *type) { return type->name ? type->name : "unnamed"; }

#endif
