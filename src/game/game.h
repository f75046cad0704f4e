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
    char failure[NEO__MESSAGE_SIZE]; /* why it first failed */
    char title[128];                 /* the start of the window's first, for the box that shows a failure */
    bool has_log_file;
    bool was_restored; /* since the latest tick, so that there is no motion to interpolate */
    double next_reload,
        since_reload;    /* the wall clock's time for the next look at the assets, and frames' since the last */
    bool skips_frames;   /* nothing can see the window, so frames are rasterised only to be read */
    double accumulator;  /* elapsed seconds that no tick has used yet */
    double undrawn;      /* on a page, the seconds of the display's frames that `max_fps` has passed over */
    double frame_credit; /* and how far the next frame is ahead of its time */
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
/* Marks the run as failed. The first cause is the one that the player is shown. */
void neo__game_note_failure(const char *cause);
/* Runs one tick, and what follows it. */
void neo__game_tick(double step);
/* Runs the phases of a tick, up to NEO__PHASE_BETWEEN_TICKS. */
void neo__game_run_phases(double step);
/* Runs them, and then again from a snapshot, and fails the game if the two differ; see snapshot_check.c. */
void neo__run_tick_twice(double step);
/* Reloads the assets that have changed, if it is time to look; see live_reload.c. */
void neo__reload_if_due(double elapsed);

static inline bool neo__require_outside_callbacks(const char *caller) {
    return !neo__in_callback() || neo__fail(caller, NEO_ERROR_STATE, "not allowed inside a callback");
}

/* Checks that one of the loop's own calls, such as neo_game_tick, may run now. */
static inline bool neo__require_loop(const char *caller) {
    return neo__require_game(caller) && neo__require_outside_callbacks(caller);
}

#endif
