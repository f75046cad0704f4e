/* Swarm: last the night against up to 5,000 enemies. Start reading at swarm.c, which lists the worlds; flow.c moves
 * between them, field.c builds the one that is played in, and enemy.c makes the crowd behave. */
#ifndef SWARM_SWARM_H
#define SWARM_SWARM_H

#include <neo/neo.h>

neo_game_desc swarm_desc(void);

#endif
