/* Chips that fly apart, fall and fade. Each is an ordinary object. */
#ifndef BREAKOUT_DEBRIS_H
#define BREAKOUT_DEBRIS_H

#include <neo/neo.h>

void debris_burst(neo_world world, neo_vec2 position, neo_color color, int count);

#endif
