/* What the files of the loop share. */
#ifndef NEO_GAME_GAME_H
#define NEO_GAME_GAME_H

#include "base/error.h"
#include "game/settings.h"

#include <neo/game.h>

typedef struct neo__game_state {
    neo__settings settings;
    bool quitting; /* by its own doing */
    bool closed;   /* from outside */
    bool failed, minimized;
    double banked; /* elapsed seconds that no tick has used yet */
} neo__game_state;

extern neo__game_state neo__game;

/* For the loop's own calls. */
static inline bool neo__require_outside_callbacks(const char *caller) {
    return !neo__in_callback() || neo__fail(caller, NEO_ERROR_STATE, "not allowed inside a callback");
}

static inline bool neo__require_loop(const char *caller) {
    return neo__require_game(caller) && neo__require_outside_callbacks(caller);
}

/* neo_game_init in another function's name. */
bool neo__game_start(const char *caller, const neo_game_desc *desc);

#endif
