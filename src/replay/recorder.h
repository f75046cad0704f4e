/* The recorder, which writes a recording as the game runs. With no recording open, these functions do nothing. */
#ifndef NEO_REPLAY_RECORDER_H
#define NEO_REPLAY_RECORDER_H

#include "replay/recording.h"

/* Creates the file and writes its header. False after reporting a failure. */
bool neo__recorder_open(const char *caller, const char *path, uint64_t seed, double step);
/* Writes the window's size and the step, if either has changed since it was last written. */
void neo__recorder_begin_tick(double step);
/* Writes an input event that the current tick has taken from the queue. */
void neo__recorder_write_event(const neo__event *event);
/* Flushes the file. The bus does so before the game acts on a tick's input, in case that crashes it. */
void neo__recorder_flush(void);
/* Writes the size that the window has after the game has resized it. */
void neo__recorder_write_resize(void);
bool neo__recorder_is_open(void);
/* Writes a line about what the game has read from a save. */
void neo__recorder_write_save(const char *caller, const neo__save_line *line);
/* Ends the recording with an error, because there was no memory for something that a replay would need. */
void neo__recorder_fail_memory(const char *caller);
/* Writes the state hash of the tick that has just been counted. */
void neo__recorder_end_tick(void);
/* Writes the last line and closes the file. False if any of the recording could not be written. */
bool neo__recorder_close(void);

#endif
