/* The replay bus: where recording and replaying meet the loop. */
#ifndef NEO_REPLAY_REPLAY_BUS_H
#define NEO_REPLAY_REPLAY_BUS_H

#include "base/bus.h"

extern const neo__bus neo__replay_bus;

/* Before the window opens: reads a replay, and puts its seed and size in the desc. Reports its own failure. */
bool neo__replay_load(const char *caller, neo_game_desc *desc);
/* Before on_load: pins the window's size, and opens the recorder. Reports its own failure. */
bool neo__replay_start(const char *caller, const neo_game_desc *desc);
/* Tells the bus that a call of the game's own has changed the window's size or mode. */
void neo__replay_window_resized(void);
/* Queues the tick's recorded input, and returns the step to take. */
double neo__replay_begin_tick(double step);
/* Whether the latest tick's hash differed from the recording's. */
bool neo__replay_has_diverged(void);
/* Closes both files. False if any of the recording could not be written. */
bool neo__replay_stop(void);

#endif
