/* The worlds' part of a tick. */
#ifndef NEO_SCENE_WORLD_UPDATE_H
#define NEO_SCENE_WORLD_UPDATE_H

#include <stdbool.h>

/* Fixes which components this tick runs, and in what order. */
void neo__update_begin(void);
/* Each world in load order: on_start and on_update, then a flush. */
void neo__update_worlds(void);
void neo__update_worlds_late(void);
/* A flush, then the pending world changes. */
void neo__update_end(void);
/* After a tick, so that no world is drawn half set up: runs the on_start hooks of the new worlds that it did not
 * update. Returns whether there are such worlds. */
bool neo__start_new_worlds(void);
/* Whether a world that was loaded since the latest tick has components that wait for the next to set it up. */
bool neo__has_unstarted_world(void);

#endif
