/* The scene's phases of a tick, which run the components' hooks world by world, in load order. */
#ifndef NEO_SCENE_WORLD_UPDATE_H
#define NEO_SCENE_WORLD_UPDATE_H

#include <stdbool.h>

/* Fixes which components this tick runs, and in what order. */
void neo__update_begin(void);
/* Runs each world's on_start and on_update hooks, with a flush after each world. */
void neo__update_worlds(void);
/* Runs each world's on_late_update hooks. */
void neo__update_worlds_late(void);
/* Flushes, and applies the pending world changes. */
void neo__update_end(void);
/* Runs the on_start hooks of the new worlds that the tick did not update, so that none is drawn half set up. Returns
 * whether there are such worlds. */
bool neo__start_new_worlds(void);
/* Returns whether a world that was loaded since the latest tick has components that wait for the next to set it up. */
bool neo__has_unstarted_world(void);

#endif
