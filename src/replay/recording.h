/* A recording in memory, and the replay reader and writer, which turn it from and to text. docs/formats.md gives the
 * format. */
#ifndef NEO_REPLAY_RECORDING_H
#define NEO_REPLAY_RECORDING_H

#include "base/memory/memory.h"
#include "platform/events.h"
#include "platform/viewport.h"
#include "state/lines/walk.h"

#include <stdio.h>

enum { NEO__RECORDING_VERSION = 2, NEO__LARGEST_RECORDING = 128 << 20, NEO__RELEASE_SIZE = 32 };

/* The verbs of the lines that say what the game found in a save. Each is followed by the save's name, and then by the
 * tokens below. */
typedef enum neo__save_verb {
    NEO__SAVE_OPEN,    /* its origin; the lines up to the save's next opening are about this one */
    NEO__SAVE_FILE,    /* an opening with all its values, as JSON: how version 1 holds saves */
    NEO__SAVE_VALUE,   /* a key, and its value as JSON */
    NEO__SAVE_MISSING, /* a key that it did not have */
    NEO__SAVE_KEYS,    /* all its keys, as a JSON array */
    NEO__SAVE_VERBS
} neo__save_verb;

/* One line about a save. */
typedef struct neo__save_line {
    neo__save_verb verb;
    const char *tokens[3]; /* the save's name first; the last is NULL except for NEO__SAVE_VALUE */
} neo__save_line;

typedef enum neo__replay_entry_kind {
    NEO__REPLAY_ENTRY_EVENT,
    NEO__REPLAY_ENTRY_WINDOW,  /* the window's size as the tick begins */
    NEO__REPLAY_ENTRY_RESIZED, /* the window's size after the game has resized it */
    NEO__REPLAY_ENTRY_STEP,
    NEO__REPLAY_ENTRY_HASH, /* the state hash as the tick ends */
    NEO__REPLAY_ENTRY_SAVE,
    NEO__REPLAY_ENTRY_END
} neo__replay_entry_kind;

/* One line of a recording, after its header. */
typedef struct neo__replay_entry {
    uint64_t tick;
    neo__replay_entry_kind kind;
    union {
        neo__event event;
        neo__geometry geometry;
        double step;
        struct {
            uint32_t version;
            neo__state_hash value;
            bool has_parts;
        } hash;
        struct {
            neo__save_verb verb;
            uint32_t tokens[3]; /* offsets into the recording's strings */
            bool is_used;       /* whether playback has handed it out */
        } save;
    };
} neo__replay_entry;

typedef struct neo__recording {
    char release[NEO__RELEASE_SIZE]; /* the release of libneo that made it; "" if it does not say */
    bool has_seed;
    uint64_t seed;
    neo__geometry geometry; /* the window's size before on_load; all zero if it does not say */
    NEO__ARRAY(NEO__ASSET, neo__replay_entry) entries; /* in order of tick */
    NEO__ARRAY(NEO__ASSET, char) strings;              /* the save lines' tokens, each with its terminator */
} neo__recording;

/* The version of the state hash. Recordings hold hashes, so a change to what is hashed, or how, needs a new version
 * beside this one. */
enum { NEO__HASH_VERSION = 2 };

/* Returns version 1 of the hash, which the recordings of release 1.0.0 hold. */
uint32_t neo__state_hash_v1(void);

extern const char *const neo__axis_names[NEO__AXES], *const neo__shortcut_names[NEO__SHORTCUTS];
extern const char *const neo__save_verbs[NEO__SAVE_VERBS];

/* The replay reader: parses a file into `out`. False after reporting a failure, with `out` left empty. */
bool neo__recording_read(const char *caller, const char *path, neo__recording *out);
void neo__recording_free(neo__recording *recording);

/* Writes a recording's header. None of the writers checks for errors: the caller asks the file once it has flushed
 * it. */
void neo__recording_write_start(FILE *file, uint64_t seed, neo__geometry geometry);
/* Writes an entry of any kind but NEO__REPLAY_ENTRY_SAVE. */
void neo__recording_write_entry(FILE *file, const neo__replay_entry *entry);
/* Returns the bytes that a save line's tokens take, once they are quoted. */
size_t neo__save_line_size(const neo__save_line *line);
/* Writes a line about a save. False without memory. */
bool neo__recording_write_save(FILE *file, uint64_t tick, const neo__save_line *line);

#endif
