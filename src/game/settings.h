/* The game's description with its defaults filled in and the environment applied. */
#ifndef NEO_GAME_SETTINGS_H
#define NEO_GAME_SETTINGS_H

#include <neo/game.h>

/* A package's build defines this. It takes no orders from the environment, so it does not link the live tools. */
#ifdef NEO__IGNORES_ENVIRONMENT
#define NEO__HAS_LIVE_TOOLS false
#else
#define NEO__HAS_LIVE_TOOLS true
#endif

typedef struct neo__settings {
    neo_game_desc desc; /* its strings are only good during init */
    bool has_tick_limit, shows_overlay, mouse_touches, inspects, checks_snapshots, reloads;
    uint64_t tick_limit;
    const char *screenshot, *dump; /* the environment's own strings, or NULL */
} neo__settings;

/* Checks a desc, applies the environment and fills in the defaults. False after reporting what is invalid. */
bool neo__settings_resolve(const char *caller, const neo_game_desc *desc, neo__settings *out);

#endif
