/* The builders of the worlds. "level" and "hud" are loaded together, and "pause" goes on top of both. */
#ifndef BREAKOUT_SCREENS_H
#define BREAKOUT_SCREENS_H

#include <neo/neo.h>

void title_build(neo_world world, void *user);
void level_build(neo_world world, void *user);
void hud_build(neo_world world, void *user);
void pause_build(neo_world world, void *user);
void results_build(neo_world world, void *user);

#endif
