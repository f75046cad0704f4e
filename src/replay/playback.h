/* Playing a recording back. With none open, these change nothing and report no fault. */
#ifndef NEO_REPLAY_PLAYBACK_H
#define NEO_REPLAY_PLAYBACK_H

#include "replay/recording.h"

/* `step` holds until the recording gives another. NULL after reporting the failure. */
const neo__recording *neo__playback_open(const char *caller, const char *path, double step);
/* Queues the tick's input, and returns the step that it is to take. */
double neo__playback_begin_tick(double step);
/* The game has changed the window: it gets the size that it got then. */
void neo__playback_apply_resize(void);
/* Gives the lines about the game's next opening of a save in this tick, one a call, with the opening itself first.
 * `cursor` starts at 0. False when there are no more, or at once if the recording has no such opening. */
bool neo__playback_next_save_line(const char *name, uint32_t *cursor, neo__save_line *out);
/* Once the tick has been counted. False after reporting that the state is not the recorded one. */
bool neo__playback_end_tick(void);
bool neo__playback_is_over(void);
/* For a game that has quit by itself. False after reporting that the recorded one went on. */
bool neo__playback_accepts_quit(void);
void neo__playback_close(void);

#endif
