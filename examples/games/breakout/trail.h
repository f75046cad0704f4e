/* A fading streak behind an object, drawn by a hook with no objects of its own. */
#ifndef BREAKOUT_TRAIL_H
#define BREAKOUT_TRAIL_H

#include <neo/neo.h>

void trail_add(neo_object object);

#endif
