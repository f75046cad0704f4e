/* The builders of the worlds, each in a file of its name. */
#ifndef SWARM_SCREENS_H
#define SWARM_SCREENS_H

#include <neo/neo.h>

neo_world_builder title_build, field_build, pause_build, level_up_build, game_over_build;

/* Puts the variables of level_up.c in snapshots. */
void level_up_track(void);

#endif
