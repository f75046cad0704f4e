/* The rules of a level: it serves, takes a life when the last ball is gone, and ends the level with the last brick. */
#ifndef BREAKOUT_REFEREE_H
#define BREAKOUT_REFEREE_H

#include <neo/neo.h>

enum { LEVEL_BONUS = 1000 };

void referee_add(neo_world world, float ball_speed);

#endif
