/* Writing a recording as the game runs. With none open, these do nothing. */
#ifndef NEO_REPLAY_RECORDER_H
#define NEO_REPLAY_RECORDER_H

#include "replay/recording.h"

/* Reports its own failure. */
bool neo__recorder_open(const char *caller, const char *path, uint64_t seed, double step);
void neo__recorder_begin_tick(double step);
void neo__recorder_write_event(const neo__event *event);
/* Before the game acts on the input, in case it crashes. */
void neo__recorder_flush(void);
void neo__recorder_write_resize(void);
bool neo__recorder_is_open(void);
void neo__recorder_write_save(const char *caller, const neo__save_line *line);
/* Ends the recording here, with an error, because something that a replay would need could not be put in it. */
void neo__recorder_fail_memory(const char *caller);
/* Once the tick has been counted. */
void neo__recorder_end_tick(void);
/* False if any of it could not be written. */
bool neo__recorder_close(void);

#endif
