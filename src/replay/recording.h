/* A recording in memory, and its lines as text. docs/formats.md gives the format. */
#ifndef NEO_REPLAY_RECORDING_H
#define NEO_REPLAY_RECORDING_H

#include "base/memory/memory.h"
#include "platform/events.h"
#include "platform/viewport.h"

#include <stdio.h>

enum { NEO__RECORDING_VERSION = 2, NEO__LARGEST_RECORDING = 128 << 20, NEO__RELEASE_SIZE = 32 };

/* The lines that say what the game found in a save. Each has the save's name, and then one or two words. */
typedef enum neo__save_verb {
    NEO__SAVE_OPEN,    /* its origin; the lines that follow, up to its next opening, are about this one */
    NEO__SAVE_FILE,    /* an opening with all its values, as JSON: how version 1 holds saves */
    NEO__SAVE_VALUE,   /* a key, and its value as JSON */
    NEO__SAVE_MISSING, /* a key that it did not have */
    NEO__SAVE_KEYS,    /* all its keys, as a JSON array */
    NEO__SAVE_VERBS
} neo__save_verb;

typedef struct neo__save_line {
    neo__save_verb verb;
    const char *tokens[3]; /* the name first; the last is NULL except in a value */
} neo__save_line;

typedef enum neo__replay_entry_kind {
    NEO__REPLAY_ENTRY_EVENT,
    NEO__REPLAY_ENTRY_WINDOW,  /* its size as the tick begins */
    NEO__REPLAY_ENTRY_RESIZED, /* its size after a call of the game's own has changed it */
    NEO__REPLAY_ENTRY_STEP,
    NEO__REPLAY_ENTRY_HASH, /* of the state as the tick ends */
    NEO__REPLAY_ENTRY_SAVE,
    NEO__REPLAY_ENTRY_END
} neo__replay_entry_kind;

typedef struct neo__replay_entry {
    uint64_t tick;
    neo__replay_entry_kind kind;
    union {
        neo__event event;
        neo__geometry geometry;
        double step;
        struct {
            uint32_t version, value;
        } hash;
        struct {
            neo__save_verb verb;
            uint32_t tokens[3]; /* places in the recording's texts */
            bool is_used;
        } save;
    };
} neo__replay_entry;

typedef struct neo__recording {
    char release[NEO__RELEASE_SIZE]; /* of the libneo that made it; "" if it does not say */
    bool has_seed;
    uint64_t seed;
    neo__geometry geometry;                            /* before on_load; all zero if it does not say */
    NEO__ARRAY(NEO__ASSET, neo__replay_entry) entries; /* in order of tick */
    NEO__ARRAY(NEO__ASSET, char) strings;
} neo__recording;

/* Recordings hold these, so a change to what is hashed, or how, needs a new version beside this one. */
enum { NEO__HASH_VERSION = 1 };

/* Of the random state, and each living object's creation number, flags and transform. */
uint32_t neo__state_hash(void);

extern const char *const neo__axis_names[NEO__AXES];
extern const char *const neo__save_verbs[NEO__SAVE_VERBS];

/* Reports its own failure, and then leaves `out` empty. */
bool neo__recording_read(const char *caller, const char *path, neo__recording *out);
void neo__recording_free(neo__recording *recording);

void neo__recording_write_start(FILE *file, uint64_t seed, neo__geometry geometry);
/* Any but a save's. */
void neo__recording_write_entry(FILE *file, const neo__replay_entry *entry);
/* The bytes that a save's words take, once quoted. */
size_t neo__save_line_size(const neo__save_line *line);
/* False without memory. */
bool neo__recording_write_save(FILE *file, uint64_t tick, const neo__save_line *line);

#endif
