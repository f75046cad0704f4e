/* Holds a new ball on the paddle, and swings an aim to and fro until the player launches it. */
#ifndef BREAKOUT_SERVE_H
#define BREAKOUT_SERVE_H

#include <neo/neo.h>

void serve_ball(neo_world world, float speed);

#endif
