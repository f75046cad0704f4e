#ifndef NEO_GAME_LIFECYCLE_H
#define NEO_GAME_LIFECYCLE_H

#include <neo/game.h>

/* neo_game_init in another function's name. */
bool neo__game_start(const char *caller, const neo_game_desc *desc);

#endif
