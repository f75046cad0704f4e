/* A brick that can be broken. Steel has no brick component, so it counts as a wall. */
#ifndef BREAKOUT_BRICK_H
#define BREAKOUT_BRICK_H

#include <neo/neo.h>

enum { BRICK_WIDTH = 20, BRICK_HEIGHT = 10, CRACK_POINTS = 10, BREAK_POINTS = 50 };

typedef struct {
    neo_component base;
    int toughness; /* the hits that it takes in all */
    int hits;
    neo_color color;
} brick;
NEO_DECLARE(brick);

/* r, o, y, g, b and v are colours that take one hit; 2 and 3 take that many; # is steel. Anything else is a gap. */
void brick_add(neo_world world, char symbol, neo_vec2 position);

#endif
