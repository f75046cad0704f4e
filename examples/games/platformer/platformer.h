/* Foxtrot, a platformer in three Tiled levels. Start reading at platformer.c, which lists the worlds and the prefabs;
 * flow.c moves between the worlds, and hero.c is the fox. The scripts in tools/ made all that is in assets/. */
#ifndef PLATFORMER_PLATFORMER_H
#define PLATFORMER_PLATFORMER_H

#include <neo/neo.h>

neo_game_desc platformer_desc(void);

#endif
