/* A camera that can be jolted. */
#ifndef BREAKOUT_SHAKE_H
#define BREAKOUT_SHAKE_H

#include <neo/neo.h>

/* In pixels. The scenery reaches SHAKE_HEAVY past the screen. */
enum { SHAKE_LIGHT = 1, SHAKE_HEAVY = 4 };

void shake_add_camera(neo_world world);
void shake_camera(neo_world world, float pixels);

#endif
