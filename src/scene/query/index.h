/* Query indexes: each world's objects by name, by tag and by component type, as arrays of keys in creation order.
 *
 * Deletion is lazy. Keys are only ever appended, and none is taken out when its object dies, moves or stops matching: a
 * key is checked when it is read, and stale ones are dropped in bulk. So destroying costs an index nothing, and adding
 * a key early, before a change that then fails, does no harm.
 *
 * Insertion is lazy too. A new object only goes into its world's `members`, and the next query indexes it.
 *
 * `members` is simulation state, which a query only reads. The indexes are a cache of it in the scratch heap, so that a
 * query in a draw hook can bring them up to date like any other. */
#ifndef NEO_SCENE_QUERY_INDEX_H
#define NEO_SCENE_QUERY_INDEX_H

#include "scene/scene.h"

/* An index key says what an index lists. Its low two bits are its kind. */
enum { NEO__KEY_TYPE, NEO__KEY_NAME, NEO__KEY_TAG, NEO__KEY_ALL };

/* The objects that match one index key. */
typedef struct neo__index {
    uint64_t key;
    neo__u64_scratch object_keys;
    uint32_t start;   /* the keys before this one are stale */
    uint32_t sorted;  /* the keys before this one are in order */
    uint32_t skipped; /* how many stale keys reads have stepped over since the last compaction */
} neo__index;

/* One world's indexes. All-zero is valid for any world: the next query fills it. */
typedef struct neo__index_set {
    neo__index all;          /* a copy of `members`, which queries may sort and compact */
    uint32_t members_copied; /* how many of `members` it has been given */
    neo__hashmap by_key;
    uint64_t newest_key, indexed_up_to; /* objects with keys between the two are in `all` alone */
    uint32_t prune_at;                  /* the count of indexes at which the empty ones are next freed */
} neo__index_set;

static inline uint64_t neo__type_key(const neo_component_type *type) { return neo__key_of(type); }
static inline uint64_t neo__name_key(const neo__name *name, int kind) { return name->id << 2 | (uint64_t)kind; }

bool neo__object_matches(const neo__object *object, uint64_t key);

/* Returns the object that a key stands for, if it is alive and in the world; otherwise NULL. */
neo__object *neo__find_member(const neo__world *world, uint64_t object_key);

/* The slow path of neo__members_reserve: compacts the list or grows it. */
bool neo__members_make_room(neo__world *world);

/* Makes room for one more member. False without memory. */
static inline bool neo__members_reserve(neo__world *world) {
    return world->members.count < world->members.capacity || neo__members_make_room(world);
}

/* Adds the object that has just been created, whose key is the highest yet. Room must have been reserved. */
static inline void neo__members_add_new(neo__world *world, const neo__object *object) {
    NEO__ASSERT(world->members.count < world->members.capacity);
    world->sorted_members += world->sorted_members == world->members.count;
    world->members.items[world->members.count++] = object->object_key;
}

/* Adds an object that comes from another world, to the members and to the indexes. False without memory. */
bool neo__members_add_moved(neo__world *world, const neo__object *object);
/* Steps through a world's living objects in creation order, perhaps with repeats, and returns NULL after the last.
 * `position` starts at 0. It sorts `members`, so it is not for queries, and no hook may run during the walk. */
neo__object *neo__members_next(neo__world *world, uint32_t *position);
/* Frees a world's members and indexes, once it has no living object. */
void neo__members_free(neo__world *world);

/* The slow path of neo__index_add. */
bool neo__index_insert(const neo__world *world, const neo__object *object, uint64_t key);

/* Lists an object under one more index key. False without memory. If it does not match yet, it must do so before the
 * next call that adds to, or reads, this world's indexes. */
static inline bool neo__index_add(const neo__world *world, const neo__object *object, uint64_t key) {
    return object->object_key > neo__scene.newest_indexed_key || neo__index_insert(world, object, key);
}

/* Returns the earliest living match whose key is above `after`, or NULL. `hint` starts at 0, and speeds up a walk. */
neo__object *neo__index_next(const neo__world *world, uint64_t key, uint64_t after, uint32_t *hint);
/* Returns an upper bound on the number of matches, which is usually close. */
uint32_t neo__index_size(const neo__world *world, uint64_t key);
/* Frees every world's indexes. Queries build them again as they need them. */
void neo__indexes_drop(void);

#endif
