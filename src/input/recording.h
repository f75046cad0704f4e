/* A recording in memory, and its lines as text. docs/formats.md gives the format. */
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
    NEO__CUE_FILE, /* what the game found in a file that it opened */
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
        struct {
            uint32_t name, text; /* places in the recording's texts */
            bool is_used;
        } file;
    };
} neo__cue;

typedef struct neo__recording {
    bool has_seed;
    uint64_t seed;
    neo__geometry geometry;    /* before on_load; all zero if it does not say */
    NEO__ARRAY(neo__cue) cues; /* in order of tick */
    NEO__ARRAY(char) texts;
} neo__recording;

extern const char *const neo__axis_names[NEO__AXES];

/* Reports its own failure, and then leaves `out` empty. */
bool neo__recording_read(const char *caller, const char *path, neo__recording *out);
void neo__recording_free(neo__recording *recording);

void neo__recording_write_start(FILE *file, uint64_t seed, neo__geometry geometry);
/* Any but a file's. */
void neo__recording_write_cue(FILE *file, const neo__cue *cue);
/* False without memory. */
bool neo__recording_write_file(FILE *file, uint64_t tick, const char *name, const char *text);

#endif
