/* Breakout, in five levels from sundown to sunrise. Start reading at breakout.c, which lists the worlds; flow.c moves
 * between them, and level.c builds the one that is played in. */
#ifndef BREAKOUT_BREAKOUT_H
#define BREAKOUT_BREAKOUT_H

#include <neo/neo.h>

neo_game_desc breakout_desc(void);

#endif
