/* Making and freeing the records of objects. No hook of the user's runs in here. */
#ifndef NEO_SCENE_OBJECT_LIFETIME_H
#define NEO_SCENE_OBJECT_LIFETIME_H

#include "scene/scene.h"

/* A root with no components. Takes over the caller's hold on `name`, also when it fails, which it reports. */
neo__object *neo__object_allocate(const char *caller, neo__world *world, neo__name *name, const neo_transform *local);
/* Makes the handles of a dying object stale. Its memory stays valid until the dead are buried. */
void neo__object_invalidate(neo__object *object);

/* Lets the memory of every retired object be used again. */
void neo__recycle_objects(void);
/* With none waiting to be buried: has the spare records used in the order of memory again. */
void neo__sort_free_objects(void);
/* Finds the table index of the object, living or not, whose transform an address lies in; 0 if there is none. */
uint32_t neo__object_around(const void *address);
void neo__storage_shutdown(void);

/* How objects die: marked dying at once, torn down at a flush, and freed when no caller can still hold a pointer. */

/* Every library call that may run a callback of the user's stands between these two. The outermost leave flushes and
 * then frees the dead. */
static inline void neo__scene_enter(void) { neo__status.depth++; }
void neo__scene_collect(void);
static inline void neo__scene_leave(void) {
    if (neo__status.depth == 1)
        neo__scene_collect();
    neo__status.depth--;
}

/* Makes a living subtree dying and queues it. `reason` is 0 or a NEO__NODE_BY_ flag. Runs no callbacks. */
void neo__queue_destroy(neo__object *root, uint32_t reason);
/* Tears down a dying subtree now, children first. Safe while a teardown of part of it is under way. */
void neo__tear_down(neo__object *root);
/* Tears down until nothing is dying. Only the tick and the outermost leave may call it. */
void neo__flush(void);
/* Tears down one world's dying objects, from anywhere. */
void neo__flush_world(const neo__world *world);

/* Says that this many objects are about to go at once. */
void neo__expect_mass_destroy(uint32_t objects);
/* Has a world that is empty, and whose handle is stale, freed with the other dead. */
void neo__world_discard(neo__world *world);

/* The living object that holds a unique id, by the id's key. Dying frees the id. */
extern neo__hashmap neo__objects_by_id;

#endif
