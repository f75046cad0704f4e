/* The hourglass. Holding its button plays the game backwards, apart from what is `timeless`. */
#ifndef LANTERN_REWIND_H
#define LANTERN_REWIND_H

#include "theme.h"

void rewind_create(void);
/* Keeps a rewind from going back past this tick. */
void rewind_forget(void);
/* While the game is not being played, as in a menu, no time is kept. */
void rewind_keep_time(bool is_playing);
void rewind_update(bool is_playing);
/* Returns how full the hourglass is, from 0 to 1. */
float rewind_sand(void);
void rewind_draw(void *user);

#endif
