/* A recording in memory, and its lines as text. docs/replay.md gives the format. */
#ifndef NEO_INPUT_RECORDING_H
#define NEO_INPUT_RECORDING_H

#include "base/memory.h"
#include "platform/events.h"
#include "platform/viewport.h"

#include <stdio.h>

typedef enum neo__cue_kind {
    NEO__CUE_EVENT,
    NEO__CUE_WINDOW,  /* its size as the tick begins */
    NEO__CUE_RESIZED, /* its size after a call of the game's own has changed it */
    NEO__CUE_STEP,
    NEO__CUE_HASH, /* of the state as the tick ends */
    NEO__CUE_END
} neo__cue_kind;

typedef struct neo__cue {
    uint64_t tick;
    neo__cue_kind kind;
    union {
        neo__event event;
        neo__geometry geometry;
        double step;
        struct {
            uint32_t version, value;
        } hash;
    };
} neo__cue;

typedef struct neo__recording {
    bool has_seed;
    uint64_t seed;
    neo__geometry geometry;    /* before on_load; all zero if it does not say */
    NEO__ARRAY(neo__cue) cues; /* in order of tick */
} neo__recording;

extern const char *const neo__axis_names[NEO__AXES];

/* Reports its own failure, and then leaves `out` empty. */
bool neo__recording_read(const char *caller, const char *path, neo__recording *out);

void neo__recording_write_start(FILE *file, uint64_t seed, neo__geometry geometry);
void neo__recording_write_cue(FILE *file, const neo__cue *cue);

#endif
