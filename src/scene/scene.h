/* The scene bus: how worlds, objects and components are stored.
 *
 * Data is split into hot and cold. What a pass reads for every object lies in dense pools: an object's transform and
 * flags are its node, and a component's own struct holds only what its hooks need. The book-keeping lies in records,
 * which link to each other by table index, with 0 for none. */
#ifndef NEO_SCENE_SCENE_H
#define NEO_SCENE_SCENE_H

#include "base/base.h"
#include "base/containers/hashmap.h"
#include "base/containers/names.h"
#include "base/containers/sort.h"
#include "base/containers/table.h"
#include "base/memory/pool.h"
#include "scene/fields.h"

#include <neo/component.h>
#include <neo/world.h>

enum neo__node_flag {
    /* The scene's own flags. An inherited one is set if the object or any ancestor has asked for it. The object's own
     * setting is the same bit, shifted left by NEO__OWN_SHIFT. */
    NEO__NODE_INACTIVE = 1 << 0,
    NEO__NODE_HIDDEN = 1 << 1,
    NEO__NODE_SCREEN_SPACE = 1 << 2,
    NEO__NODE_INHERITED = NEO__NODE_INACTIVE | NEO__NODE_HIDDEN | NEO__NODE_SCREEN_SPACE,
    NEO__OWN_SHIFT = 3,

    NEO__NODE_UNLOADED = 1 << 6,     /* its world is not loaded */
    NEO__NODE_DYING = 1 << 7,        /* destroyed, with a handle that works until the teardown is over */
    NEO__NODE_TEARING_DOWN = 1 << 8, /* its teardown has begun */
    NEO__NODE_TORN_DOWN = 1 << 9,    /* its teardown is over, and only its memory is left */
    NEO__NODE_BY_UNLOAD = 1 << 10,   /* it is dying because its world was unloaded */
    NEO__NODE_BY_SHUTDOWN = 1 << 11, /* it is dying because the game is shutting down */
    NEO__NODE_ASLEEP = NEO__NODE_INACTIVE | NEO__NODE_UNLOADED | NEO__NODE_DYING,
    NEO__NODE_UNSEEN = NEO__NODE_ASLEEP | NEO__NODE_HIDDEN,

    NEO__NODE_CHILD = 1 << 12,          /* it has a parent */
    NEO__NODE_MASKED = 1 << 13,         /* its layer mask is not the default */
    NEO__NODE_JUMPED = 1 << 14,         /* created, reparented or teleported in this tick, so not interpolated */
    NEO__NODE_CLOSE_HOOKS = 1 << 15,    /* closing its components may run a hook */
    NEO__NODE_LOST_COMPONENT = 1 << 16, /* one has been removed, so a cached pointer to a sibling may be stale */
    /* The buses get object_dying and object_tearing_down for this object. Adding a component that concerns a listener
     * to either sets it, and any bus may. */
    NEO__NODE_WATCHED = 1 << 17,

    /* Other buses' flags, each named after the bus that reads it. They are here so that a pass finds them beside the
     * transform. Those that describe components stay set after the component is removed, unless noted. */
    NEO__NODE_COLLISION_LISTENS = 1 << 20,      /* a component has a collision hook */
    NEO__NODE_COLLISION_STAYS = 1 << 21,        /* a contact that merely persists may need an event */
    NEO__NODE_COLLISION_ONE_LISTENER = 1 << 22, /* only one component has ever listened, and it is still there */
    NEO__NODE_COLLISION_HAD_COLLIDER = 1 << 23,
    NEO__NODE_COLLISION_HAD_SEVERAL = 1 << 24, /* it has had more than one collider */
    NEO__NODE_COLLISION_TELEPORTED = 1 << 25,  /* teleported or woken since the last pass, so it is not swept */
    NEO__NODE_COLLISION_PLACED = 1 << 30,      /* placed or woken since the last pass, so queries read it where it is */

    NEO__NODE_MOVEMENT_RELOCATED = 1 << 26, /* created, teleported or reparented since its route last looked */

    NEO__NODE_CONTENT_TELEPORTED = 1 << 27, /* teleported since an emitter or a trail of its own last looked */

    NEO__NODE_RENDER_HOOKS = 1 << 28,   /* a component has on_draw_behind or on_draw_front */
    NEO__NODE_RENDER_MODIFIED = 1 << 29 /* it has a sort group, a mask or a flash */
};

/* An object's hot data. */
typedef struct neo__node {
    neo_transform local; /* first, so that a component's transform pointer is its node */
    uint32_t flags;
} neo__node;

/* An object key is an object's creation number above its table index, so it both orders objects and finds them. */
enum { NEO__OBJECT_KEY_INDEX_BITS = 26 };

typedef struct neo__tags {
    uint32_t count, capacity;
    neo__name *names[];
} neo__tags;

/* An object's record. A free one keeps its node. */
typedef struct neo__object {
    neo__node *node;
    uint64_t object_key;
    neo__name *name, *id;
    neo__tags *tags;
    void *user;
    uint32_t world;
    uint32_t parent, first_child, next_sibling;
    uint32_t previous_sibling; /* for the first child, this is the last child */
    uint32_t living_children;
    uint32_t first_component, components_added;
    int update_order;
    uint32_t layer;
    uint32_t next_dying; /* the link of the destroy queue */
} neo__object;

/* The bits of a component's `state_`. */
enum neo__component_flag {
    NEO__COMPONENT_UNCOPIED = 1 << 0,   /* a byte-for-byte copy that is still waiting for on_clone */
    NEO__COMPONENT_AWOKEN = 1 << 1,     /* on_awake has been called */
    NEO__COMPONENT_READY = 1 << 2,      /* on_awake has returned */
    NEO__COMPONENT_ATTACHED = 1 << 3,   /* between on_world_attached and on_world_detached */
    NEO__COMPONENT_MOVED = 1 << 4,      /* it changed worlds without having been detached */
    NEO__COMPONENT_STARTED = 1 << 5,    /* on_start has been called */
    NEO__COMPONENT_CLOSING = 1 << 6,    /* its removal has begun */
    NEO__COMPONENT_BY_REMOVAL = 1 << 7, /* neo_component_remove is closing it, and not its object's teardown */
    NEO__COMPONENT_DESTROYED = 1 << 8,  /* on_destroy has been called */
    NEO__COMPONENT_REMOVED = 1 << 9,    /* only its memory is left */
    NEO__COMPONENT_DISPLACED = 1 << 10  /* out of order in a schedule; shifted left by the list's kind */
};

/* The kinds of component list. A component can be in one of each: its world's two schedules, and one list of a bus. */
typedef enum neo__list_kind { NEO__UPDATE, NEO__LATE_UPDATE, NEO__BUS, NEO__LIST_KINDS } neo__list_kind;

/* A component's record. A free one keeps its component's block, and so its type. */
typedef struct neo__component_record {
    neo_component *component;
    uint64_t serial;      /* counts the game's adds, and so gives the order of every bus's list */
    uint32_t next;        /* in add order; kept after removal, so that a walk can go on from here */
    uint32_t previous;    /* for the first component, this is the last */
    uint32_t type_number; /* an index into neo__scene.type_infos */
    uint32_t add_number;  /* counts from 1 on each object */
    int update_order;
    uint32_t list_index[NEO__LIST_KINDS]; /* one more than its index in each list, or 0 if it is not in one */
    float draw_depth;
    uint32_t draw_layer;
} neo__component_record;

/* A flat list of components. Removing one leaves a NULL hole, so a pass can go on while the list changes. */
typedef struct neo__component_list {
    NEO__ARRAY(NEO__SIM, neo_component *) entries;
    uint32_t holes;
    neo__list_kind kind;
} neo__component_list;

/* What a schedule is sorted by. */
typedef struct neo__update_key {
    int object_order, component_order;
    uint64_t object_key;
    uint32_t add_number;
} neo__update_key;

/* A component list in update order; see world/schedule.h. */
typedef struct neo__schedule {
    neo__component_list list;
    uint32_t due;         /* how many entries this tick runs; later ones are new */
    bool is_unsorted;     /* some entry is displaced */
    neo__update_key last; /* no entry that is in place comes after this */
} neo__schedule;

/* A clock, and the root of the heap of timers that wait on it. It belongs to the logic bus. */
typedef struct neo__timer_queue {
    neo__kahan_sum clock;
    uint32_t heap;
} neo__timer_queue;

/* A world is leaving while its unload hook runs. */
typedef enum neo__world_state { NEO__WORLD_UNLOADED, NEO__WORLD_LOADED, NEO__WORLD_LEAVING } neo__world_state;

typedef struct neo__world {
    neo_world handle;
    neo__name *name;
    neo_world_builder *build, *on_unload;
    void *user;
    neo__world_state state;
    uint64_t load_number; /* counts the game's loads, and so gives the load order */
    bool paused;
    bool has_just_started; /* it is new, and an on_start hook has run in it */
    bool emptying;         /* it is unloaded, and its objects are not all torn down yet */
    bool destroyed;        /* neo_world_destroy has been called on it */
    neo__name *collision_group;
    float time_scale;
    double step; /* this tick's, under both time scales */
    neo__timer_queue scaled_timers, unscaled_timers;
    uint32_t living, dying; /* counts of objects */
    neo__schedule schedules[NEO__LATE_UPDATE + 1];
    neo__u64_array members;  /* the keys of its objects, among stale ones; see query/index.h */
    uint32_t sorted_members; /* the keys before this one are in order */
} neo__world;

/* A request from neo_world_change. */
typedef struct neo__world_change {
    neo_world from, to;
} neo__world_change;

/* Where the latest search among a parent's children ended: `position` living children come before `child`. */
typedef struct neo__child_cursor {
    const neo__object *parent, *child;
    uint32_t position;
} neo__child_cursor;

enum { NEO__CHILD_CURSORS = 8, NEO__PINNED_NAMES = 64 };

typedef struct neo__scene_state {
    neo__table worlds, objects, components;
    neo__pool nodes;
    uint64_t objects_created, components_added;
    uint32_t child_objects;     /* how many objects have a parent */
    neo__hashmap objects_by_id; /* living objects, by the `id` of their unique id's name */

    NEO__ARRAY(NEO__SIM, struct neo__type_info *) type_infos; /* in order of first use */
    neo__hashmap type_infos_by_type;
    struct neo__type_info *types_with_pending; /* those with components to recycle, linked by next_with_pending */

    /* The destroy queue: the roots of the destroyed subtrees, oldest first. One that has been torn down out of turn is
     * still valid memory, and is skipped. */
    uint32_t first_dying, last_dying;
    neo__free_list objects_holding_names; /* pending objects that have names to release before they are recycled */
    bool wants_sorted_free_lists;

    neo__hashmap worlds_by_name;
    NEO__ARRAY(NEO__SIM, neo__world *) loaded; /* in load order, with room for every world */
    uint64_t worlds_loaded;                    /* the latest load number */
    uint64_t last_load_before_tick;
    uint64_t last_load_started; /* worlds with a later load number are new, and may be owed their on_start hooks */
    NEO__ARRAY(NEO__SIM, neo__world_change) world_changes;
    uint32_t changes_under_way; /* the first so many are being carried out, and no request replaces them */
    bool has_late_arrivals;     /* in NEO__PHASE_SET_UP_NEW: worlds or cameras came too late for the tick's update */

    bool interpolates;
    /* Each object's node as it was before the latest tick, by object index. Empty unless it interpolates. */
    NEO__ARRAY(NEO__SIM, neo__node) previous_states;

    neo__name *pinned_names[NEO__PINNED_NAMES]; /* a ring of the names that cursors have looked for */
    uint32_t next_pin;

    /* Not simulation, from here on: caches, which draws and getters may write. The pose cache lasts only for one pass.
     */
    struct {
        NEO__ARRAY(NEO__SCRATCH, struct neo__pose_entry) entries; /* by object index */
        uint32_t pass;
        bool is_in_use; /* false in a pass that has no children and does not interpolate */
        float alpha;    /* the pass's interpolation factor, from 0 to 1 */
    } pose_cache;
    /* Set by a bus while it has a cache that a write to a transform would spoil. It hears of each one that is lent. */
    void (*on_transform_lent)(const struct neo__object *object);
    /* There are several, so that nested loops do not lose each other's place. The most recently used is first. */
    struct {
        neo__child_cursor items[NEO__CHILD_CURSORS];
        uint32_t count;
    } child_cursors;
    NEO__ARRAY(NEO__SCRATCH, struct neo__index_set) index_sets; /* by world index; grown by queries */
    uint64_t newest_indexed_key;                                /* no world has indexed an object with a higher key */
    /* Set by the inspector. It is called before each run of one type's updates, and with NULL after the last. */
    void (*note_updating)(const neo_component_type *type);
    neo_transform dummy_transform; /* what neo_object_transform returns for a stale handle */
} neo__scene_state;

NEO__HIDDEN extern neo__scene_state neo__scene;
extern const neo__bus neo__scene_bus;

/* Asserts that the tables, free lists, tree, schedules and indexes are consistent. */
void neo__scene_validate(void);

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
/* Returns the layer mask of a component's object, without touching the object's record in the usual case. */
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

/* Walks an object's components in add order. The body may remove components, and should then skip those that are
 * closing. */
#define NEO__EACH_COMPONENT(component, object)                                                    \
    for (neo_component * (component) = neo__component_at((object)->first_component); (component); \
         (component) = neo__component_at(neo__record_of(component)->next))

/* Returns whether a type has a collision hook. */
static inline bool neo__listens(const neo_component_type *type) {
    return type->on_collision_enter || type->on_collision_stay || type->on_collision_exit;
}

/* Returns whether look-ups find a component. One that is being removed is still linked, but is hidden. */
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

/* The checks of handles and pointers. Each returns NULL or false after a warning in the caller's name. */
static inline neo__world *neo__require_world(const char *caller, neo_world world) {
    return NEO__IS_HELD(neo__scene.worlds, caller, world) ? neo__world_at(world.index) : NULL;
}
/* Checks an object's handle. A dying object passes. */
static inline neo__object *neo__require_object(const char *caller, neo_object object) {
    return NEO__IS_HELD(neo__scene.objects, caller, object) ? neo__object_at(object.index) : NULL;
}
/* Checks an object for a structural change, which dying objects and draw hooks are refused. */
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
/* Checks a world that is to own something. A null handle passes. */
static inline bool neo__require_owner(const char *caller, neo_world owner) {
    const neo__world *world = neo_world_is_null(owner) ? NULL : neo__require_world(caller, owner);
    return world ? neo__require_open(caller, world) : neo_world_is_null(owner);
}
/* Checks a component, and its type unless that is NULL. A component passes until its object's teardown is over. */
bool neo__require_component(const char *caller, const void *component, const neo_component_type *type);

/* Returns a world's record, or NULL with no warning. */
neo__world *neo__find_world(neo_world world);
static inline const char *neo__type_name(const neo_component_type *type) { return type->name ? type->name : "unnamed"; }

#endif
