/* The game bus: starts the other buses, runs their ticks, and calls the desc's hooks. */
#ifndef NEO_GAME_GAME_H
#define NEO_GAME_GAME_H

#include "base/error.h"
#include "base/memory/memory.h"
#include "game/settings.h"

#include <neo/debug.h>

enum { NEO__FRAMES_KEPT = 120 };

/* None of it is simulation state: it belongs to the loop around the ticks. */
typedef struct neo__game_state {
    neo__settings settings;
    bool quitting; /* by its own doing */
    bool closed;   /* from outside */
    bool failed, minimized;
    bool skips_frames;  /* nothing can see the window, so frames are rasterised only to be read */
    double accumulator; /* elapsed seconds that no tick has used yet */
    NEO__ARRAY(NEO__ASSET, char *) waiting_screenshots;
    /* Wall-clock times, for the debug overlay. */
    neo_debug_times bus_times;
    int draw_calls, quads;               /* of the latest draw that has ended, without the overlay's */
    float frame_times[NEO__FRAMES_KEPT]; /* a ring buffer */
    uint64_t frames_seen;
} neo__game_state;

NEO__HIDDEN extern neo__game_state neo__game;

/* Does what neo_game_init does, in another function's name. */
bool neo__game_start(const char *caller, const neo_game_desc *desc);
/* Runs every phase of one tick. */
void neo__game_tick(double step);

static inline bool neo__require_outside_callbacks(const char *caller) {
    return !neo__in_callback() || neo__fail(caller, NEO_ERROR_STATE, "not allowed inside a callback");
}

/* Checks that one of the loop's own calls, such as neo_game_tick, may run now. */
static inline bool neo__require_loop(const char *caller) {
    return neo__require_game(caller) && neo__require_outside_callbacks(caller);
}

#endif
