/* How long the buses and the frames take. */
#ifndef NEO_GAME_DEBUG_TIMINGS_H
#define NEO_GAME_DEBUG_TIMINGS_H

#include <neo/debug.h>

enum { NEO__FRAMES_KEPT = 120 };

/* The tick in hand fills these in as it goes. */
extern neo_debug_times neo__bus_times;

/* The seconds since the call before. */
float neo__lap(void);
void neo__note_frame(double seconds);
void neo__timings_reset(void);

#endif
