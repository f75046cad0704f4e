/** @file
 * The debug overlay, and its figures. The times are the wall clock's, so a game that acts on them will not replay. The
 * counts are in neo_game_stats. */
#ifndef NEO_DEBUG_H
#define NEO_DEBUG_H

#include <neo/common.h>

NEO_BEGIN_C_

/** Shows or hides the debug overlay: a graph of frame times, the time in each bus, counts, and the colliders' outlines.
 * Default: hidden, unless NEO_DEBUG=1. */
void neo_debug_set_overlay(bool on);
/** Returns whether the debug overlay is shown. */
bool neo_debug_has_overlay(void);

/** The seconds that each part of the latest tick took, and the latest draw. */
typedef struct neo_debug_times {
    float input, ui;                      /**< Gathering input, and the UI's handling of it. */
    float update;                         /**< The game's on_update, and the components'. */
    float collision, timers, late_update; /**< Movement and collision; timers and tweens; and the late update. */
    float draw;                           /**< The draw, without the overlay and without waiting for the display. */
} neo_debug_times;

/** Returns the times of the latest tick and draw. They are measured whether or not the overlay is on. */
neo_debug_times neo_debug_bus_times(void);
/** Fills `out` with the lengths in seconds of up to `capacity` frames, the latest first, and returns how many are kept:
 * at most 120. */
int neo_debug_frame_times(float *out, int capacity);

NEO_END_C_

#endif
