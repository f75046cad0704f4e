/* The replay bus records a game and plays one back; it can do both at once. The recorder writes each input event as it
 * leaves the queue, and a hash of the state after each tick. Playback queues those events again, and compares the
 * hashes. The window's size and the length of a step are input too, so both are recorded. */
#ifndef NEO_REPLAY_REPLAY_BUS_H
#define NEO_REPLAY_REPLAY_BUS_H

#include "base/bus.h"
#include "replay/recording.h"

typedef struct neo__recorder_state {
    FILE *file; /* NULL when nothing is being recorded */
    char *path;
    bool failed;            /* whether any of the recording could not be written */
    neo__geometry geometry; /* the window's size, as it was last written */
    double step;            /* the step, as it was last written */
} neo__recorder_state;

typedef struct neo__playback_state {
    char *path; /* NULL when nothing is playing */
    neo__recording recording;
    uint32_t first_entry; /* the first entry of the current tick, or of a later one */
    uint32_t next_resize; /* the entry at which the search for a "resized" line resumes */
    uint64_t end_tick;    /* the count of ticks at which the replay is over */
    double step;
    bool has_warned_of_hashes;
} neo__playback_state;

/* The replay bus's state. None of it is simulation state: it stands for files, and only moves forward. A restore is
 * something that the game does, in a replay too. */
typedef struct neo__replay_state {
    neo__recorder_state recorder;
    neo__playback_state playback;
    neo__geometry initial_geometry; /* the size of a headless replay whose recording states none */
    bool has_diverged;
} neo__replay_state;

NEO__HIDDEN extern neo__replay_state neo__replay;
extern const neo__bus neo__replay_bus;

/* Reads the desc's replay, if it has one, and puts the recorded seed and window size in the desc. It runs before the
 * window opens. False after reporting a failure. */
bool neo__replay_load(const char *caller, neo_game_desc *desc);
/* Pins the window's size for a replay, and opens the recorder. It runs before on_load. False after reporting a
 * failure. */
bool neo__replay_start(const char *caller, const neo_game_desc *desc);
/* Tells the bus that a call of the game's own has changed the window's size or mode. */
void neo__replay_window_resized(void);
/* Queues the tick's recorded input, and returns the step to take. */
double neo__replay_begin_tick(double step);
/* Returns whether the latest tick's hash differed from the recording's. */
bool neo__replay_has_diverged(void);
/* Closes the recorder and the playback. False if any of the recording could not be written. */
bool neo__replay_stop(void);

#endif
