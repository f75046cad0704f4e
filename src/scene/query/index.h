/* Each world's objects by name, by tag and by component type, in creation order.
 *
 * An index only ever has object keys appended. Nothing is taken out when an object dies, moves or stops matching: a
 * object key is checked when it is read, and the stale ones are dropped in bulk. So destroying costs an index nothing,
 * and adding a object key early, before a change that then fails, does no harm.
 *
 * A new object is only listed among all the world's. The next query files it under the rest, if it is still there. */
#ifndef NEO_SCENE_QUERY_INDEX_H
#define NEO_SCENE_QUERY_INDEX_H

#include "scene/scene.h"

/* A key says what an index lists. Its low two bits are its kind. */
enum { NEO__KEY_TYPE, NEO__KEY_NAME, NEO__KEY_TAG, NEO__KEY_ALL };

static inline uint64_t neo__type_key(const neo_component_type *type) { return neo__key_of(type); }
static inline uint64_t neo__name_key(const neo__name *name, int kind) { return name->id << 2 | (uint64_t)kind; }

bool neo__object_matches(const neo__object *object, uint64_t key);

bool neo__index_make_room(neo__world *world);
bool neo__index_insert(neo__world *world, uint64_t key, neo__name *name, uint64_t object_key);

static inline bool neo__index_reserve_newcomer(neo__world *world) {
    return world->everything.object_keys.count < world->everything.object_keys.capacity || neo__index_make_room(world);
}
/* For the object that has just been created. Room must have been reserved. */
static inline void neo__index_add_newcomer(neo__world *world, const neo__object *object) {
    neo__index *all = &world->everything;
    all->sorted += all->sorted == all->object_keys.count;
    all->object_keys.items[all->object_keys.count++] = world->newest_object_key = object->object_key;
}

/* An object that does not match yet must do so before the next call that adds to, or reads, this world's indexes. */
static inline bool neo__index_add_type(neo__world *world, const neo__object *object, const neo_component_type *type) {
    return object->object_key > world->indexed_up_to ||
           neo__index_insert(world, neo__type_key(type), NULL, object->object_key);
}
static inline bool neo__index_add_name(neo__world *world, const neo__object *object, neo__name *name, int kind) {
    return object->object_key > world->indexed_up_to ||
           neo__index_insert(world, neo__name_key(name, kind), name, object->object_key);
}
/* For one that comes from another world. */
bool neo__index_add_object(neo__world *world, const neo__object *object);

/* The earliest living match whose object key is above `after`, or NULL. `hint` starts at 0 and speeds up a walk. */
neo__object *neo__index_next(neo__world *world, uint64_t key, uint64_t after, uint32_t *hint);
/* About as many as there are matches. */
uint32_t neo__index_size(neo__world *world, uint64_t key);
void neo__indexes_free(neo__world *world);

#endif
