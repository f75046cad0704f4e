/* Playback: feeding a recording to the game tick by tick, and checking its state hashes. With no recording open, these
 * functions change nothing and report no fault. */
#ifndef NEO_REPLAY_PLAYBACK_H
#define NEO_REPLAY_PLAYBACK_H

#include "replay/recording.h"

/* Reads a recording and starts playing it. `step` holds until the recording gives another. NULL after reporting a
 * failure. */
const neo__recording *neo__playback_open(const char *caller, const char *path, double step);
/* Queues the tick's input, and returns the step that it is to take. */
double neo__playback_begin_tick(double step);
/* Pins the window, after the game has resized it, to the size that the same call got in the recorded game. */
void neo__playback_apply_resize(void);
/* Iterates over the lines about the game's next opening of a save in this tick, with the opening itself first. `cursor`
 * starts at 0. False when there are no more, or at once if the recording has no such opening. */
bool neo__playback_next_save_line(const char *name, uint32_t *cursor, neo__save_line *out);
/* Checks the hash of the tick that has just been counted, and moves on to the next. False after reporting a
 * divergence. */
bool neo__playback_end_tick(void);
/* Returns whether a recording is playing and has reached its end. */
bool neo__playback_is_over(void);
/* Checks a game that has quit by itself against the recording. False after reporting that the recorded game went on. */
bool neo__playback_accepts_quit(void);
void neo__playback_close(void);

#endif
