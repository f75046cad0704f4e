/* The worlds' part of a tick. */
#ifndef NEO_SCENE_UPDATE_H
#define NEO_SCENE_UPDATE_H

/* Fixes which components this tick runs, and in what order. */
void neo__update_begin(void);
/* Each world in load order: on_start and on_update, then a flush. */
void neo__update_worlds(void);
void neo__update_worlds_late(void);
/* A flush, then the pending world changes. */
void neo__update_end(void);

#endif
