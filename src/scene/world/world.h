/* The registry of worlds, and loading and unloading them. Unless noted, these run callbacks, so they must stand between
 * neo__scene_enter and neo__scene_leave. */
#ifndef NEO_SCENE_WORLD_WORLD_H
#define NEO_SCENE_WORLD_WORLD_H

#include "scene/scene.h"

/* Runs a world's unload hook and marks its objects as dying. Does nothing to a world that is not loaded. */
void neo__world_unload(neo__world *world);
/* Unloads the worlds in reverse load order. Worlds that the hooks load meanwhile stay loaded. */
void neo__world_unload_all(void);
/* Carries out the requests that neo_world_change has queued so far. */
void neo__world_apply_changes(void);

/* Marks every object in a world as dying, whether or not it is loaded, and tells the buses. Runs no callbacks. */
void neo__world_empty(neo__world *world);
/* Returns the loaded world with the lowest load number above `after`, or NULL. Runs no callbacks. */
neo__world *neo__world_loaded_after(uint64_t after);

/* Unloads and destroys every world at shutdown, running every hook. It enters and leaves by itself. */
void neo__registry_empty(void);

#endif
