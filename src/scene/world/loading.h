/* Loading and unloading worlds, at once or when the tick ends. */
#ifndef NEO_SCENE_WORLD_LOADING_H
#define NEO_SCENE_WORLD_LOADING_H

#include "scene/scene.h"

/* These run callbacks, so they stand between neo__scene_enter and neo__scene_leave. */
bool neo__world_load(const char *caller, neo__world *world);
/* Runs the unload hook and makes every object dying. Does nothing to a world that is not loaded. */
void neo__world_unload(neo__world *world);
/* In reverse load order. Worlds that the hooks load meanwhile stay loaded. */
void neo__world_unload_all(void);
void neo__world_apply_changes(void);

/* Makes every object in it dying, loaded or not, and tells the buses. Runs no callbacks. */
void neo__world_empty(neo__world *world);
/* The loaded world with the lowest load number above `after`, or NULL. Safe while worlds come and go. */
neo__world *neo__world_loaded_after(uint64_t after);
void neo__loading_shutdown(void);

#endif
