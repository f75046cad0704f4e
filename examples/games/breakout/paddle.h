/* The paddle obeys whichever was used last, the mouse, or the keys and the gamepad. */
#ifndef BREAKOUT_PADDLE_H
#define BREAKOUT_PADDLE_H

#include <neo/neo.h>

enum { PADDLE_Y = 220, PADDLE_HEIGHT = 8, PADDLE_WIDTH = 42, WIDE_PADDLE_WIDTH = 64, WIDE_PADDLE_SECONDS = 15 };

typedef struct {
    neo_component base;
    float velocity; /* from the keys or the gamepad */
    neo_timer shrink_timer;
} paddle;
NEO_DECLARE(paddle);

void paddle_add(neo_world world);
neo_rect paddle_bounds(const paddle *bat);
/* For WIDE_PADDLE_SECONDS from now. */
void paddle_widen(paddle *bat);

#endif
