/* The levels, as text. */
#ifndef BREAKOUT_LAYOUTS_H
#define BREAKOUT_LAYOUTS_H

#include <neo/neo.h>

enum { LEVEL_COUNT = 5, LAYOUT_ROWS = 10 };

typedef struct layout {
    const char *name;
    float ball_speed;              /* at the serve, in pixels a second */
    const char *rows[LAYOUT_ROWS]; /* 15 symbols each, which brick.c explains; unused rows are NULL */
} layout;

extern const layout layouts[LEVEL_COUNT];

#endif
