/* Lantern, an action RPG in five LDtk levels. Start reading at lantern.c, which lists the worlds. quest.h is all that
 * the player has done, room.c builds a level, flow.c moves between them and saves, and hero.c is Wren. The scripts in
 * tools/ made all that is in assets/, apart from the translation. */
#ifndef LANTERN_LANTERN_H
#define LANTERN_LANTERN_H

#include <neo/neo.h>

neo_game_desc lantern_desc(void);

#endif
