/* The lifetime of objects, whose destruction is deferred and has three stages. Destroying marks an object as dying and
 * queues it. A flush tears it down, which runs its hooks and makes its handles stale. Its memory is recycled when the
 * outermost library call returns, since no caller can then hold a pointer to it. */
#ifndef NEO_SCENE_OBJECT_LIFETIME_H
#define NEO_SCENE_OBJECT_LIFETIME_H

#include "scene/scene.h"

/* Creates a root object with no components, or reports why it cannot and returns NULL. Either way it takes over the
 * caller's reference to `name`. */
neo__object *neo__object_allocate(const char *caller, neo__world *world, neo__name *name, const neo_transform *local);
/* Gives an object a tag that it does not have, and takes a reference to the name. False without memory. */
bool neo__tag_add(neo__object *object, neo__name *tag);
/* Finds the table index of the object, living or not, whose transform an address lies in; 0 if there is none. */
uint32_t neo__object_around(const void *address);

/* Flushes, and then recycles every invalidated component, object and world. */
void neo__scene_collect(void);

/* Every library call that may run a callback of the game's stands between these two. The outermost leave recycles. */
static inline void neo__scene_enter(void) { neo__status.depth++; }
static inline void neo__scene_leave(void) {
    NEO__ASSERT(neo__status.depth > 0);
    if (neo__status.depth == 1)
        neo__scene_collect();
    neo__status.depth--;
}

/* Marks a living subtree as dying and queues it. `reason` is 0 or a NEO__NODE_BY_ flag. Runs no callbacks. */
void neo__queue_destroy(neo__object *root, uint32_t reason);
/* Tears down a dying subtree now, children first. Safe while a teardown of part of it is under way. */
void neo__tear_down(neo__object *root);
/* Tears down objects until none is dying. Only the tick and the outermost call may flush. */
void neo__flush(void);
/* Tears down one world's dying objects. Unlike neo__flush, it may be called at any depth. */
void neo__flush_world(const neo__world *world);
/* Notes that this many objects are about to go at once, which may make it worth sorting the free lists. */
void neo__expect_mass_destroy(uint32_t objects);

#endif
