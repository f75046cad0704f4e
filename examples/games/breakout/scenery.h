/* Pictures that only stand there. */
#ifndef BREAKOUT_SCENERY_H
#define BREAKOUT_SCENERY_H

#include <neo/neo.h>

neo_sprite *scenery_add(neo_world world, const char *path, neo_vec2 position, float depth);
/* The sky of a level, counted from 0. */
void scenery_add_sky(neo_world world, int level);
/* A plain rectangle in screen space, where it covers the level and does not shake with it. */
void scenery_add_panel(neo_world world, neo_rect rect, neo_color color);

#endif
