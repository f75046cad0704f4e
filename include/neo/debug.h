/** @file
 * The debug overlay, and its figures. The times are the wall clock's, so a game that acts on them will not replay. The
 * counts are in neo_game_stats. */
#ifndef NEO_DEBUG_H
#define NEO_DEBUG_H

#include <neo/common.h>

NEO_BEGIN_C_

/** @{ A graph of frame times, the time in each bus, counts, and the colliders' outlines. NEO_DEBUG=1 starts with it
 * on. */
void neo_debug_set_overlay(bool on);
bool neo_debug_has_overlay(void);
/** @} */

/** In seconds, of the latest tick and the latest draw. */
typedef struct neo_debug_times {
    float input, ui;                      /**< the buses that run before the update */
    float update;                         /**< the game's on_update and the components' */
    float collision, timers, late_update; /**< the steps that run after it */
    float draw;                           /**< without the overlay, and without waiting for the display */
} neo_debug_times;

/** They are measured whether or not the overlay is on. */
neo_debug_times neo_debug_bus_times(void);
/** Fills `out` with the lengths in seconds of up to `capacity` frames, the latest first, and returns how many are kept:
 * at most 120. */
int neo_debug_frame_times(float *out, int capacity);

NEO_END_C_

#endif
