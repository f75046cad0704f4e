/* The game's description with its defaults filled in and the environment applied. */
#ifndef NEO_GAME_SETTINGS_H
#define NEO_GAME_SETTINGS_H

#include <neo/game.h>

typedef struct neo__settings {
    neo_game_desc desc; /* its strings are only good during init */
    bool has_tick_limit, shows_overlay, mouse_touches;
    uint64_t tick_limit;
    const char *screenshot; /* the environment's own string, or NULL */
} neo__settings;

/* Checks a desc, applies the environment and fills in the defaults. False after reporting what is invalid. */
bool neo__settings_resolve(const char *caller, const neo_game_desc *desc, neo__settings *out);

#endif
