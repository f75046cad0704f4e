/* Restoring a saved world. The text is read in one pass, which builds the new objects beside the old and runs none of
 * the game's hooks, so any fault can be undone unseen. What would disturb the rest of the game is *staged*. Only when
 * the whole text has been read do the old objects go, and the staged changes are made, which cannot fail. */
#ifndef NEO_SAVE_WORLD_READER_H
#define NEO_SAVE_WORLD_READER_H

#include "state/lines/walk.h"

typedef struct neo__staged_id {
    neo__object *object;
    neo__name *id;
} neo__staged_id;

typedef struct neo__staged_global {
    void *memory;
    char *values; /* a copy of the variable, with the saved fields in it */
} neo__staged_global;

typedef struct neo__staged_timer {
    neo_timer timer;
    bool is_counting;
} neo__staged_timer;

typedef struct neo__world_reader {
    const char *caller, *key;
    neo__world *world;

    const char *at;
    int line;
    NEO__ARRAY(NEO__SCRATCH, char) strings; /* the current line's, with room for all of them */
    bool has_failed;                        /* and has said why */
    bool has_lost_pointer;                  /* the line points at a field that the game no longer has */
    bool has_told_of_change;

    /* What references lead to. Each list is by number, less one. */
    NEO__ARRAY(NEO__SCRATCH, neo_object) things[NEO__THINGS];
    NEO__ARRAY(NEO__SCRATCH, neo_animation) animations;
    NEO__ARRAY(NEO__SCRATCH, neo_object) assets; /* those that have been found */
    neo__hashmap assets_by_text;                 /* their numbers, by the hash of the reference */

    /* What the next lines add to. */
    neo_component *subject;
    neo__staged_global global;
    bool is_in_global;
    NEO__ARRAY(NEO__SCRATCH, neo_frame) frames;

    /* What has been made, and must go again after a fault. */
    NEO__ARRAY(NEO__SCRATCH, neo_component_ref) components;
    NEO__ARRAY(NEO__SCRATCH, neo_animation) made_animations;
    NEO__ARRAY(NEO__SCRATCH, char *) made_strings;

    neo__random_fields random;
    neo__world clocks; /* only its clocks and its time scale */
    NEO__ARRAY(NEO__SCRATCH, neo__staged_id) ids;
    neo__hashmap ids_seen;
    NEO__ARRAY(NEO__SCRATCH, neo__staged_global) globals;
    NEO__ARRAY(NEO__SCRATCH, neo__staged_timer) timers;
    NEO__ARRAY(NEO__SCRATCH, neo__proxy_fields) proxies;
    NEO__ARRAY(NEO__SCRATCH, neo__contact_fields) pairs, contacts;
    NEO__ARRAY(NEO__SCRATCH, neo__link_fields) instances;
} neo__world_reader;

/* Every function that reads returns false after reporting a fault, with its line. */

/* ---- scanner.c ---- */

void neo__world_report(neo__world_reader *reader, neo_error code, const char *format, ...) NEO_PRINTF_(3);
#define neo__world_fail(reader, ...) (neo__world_report((reader), NEO_ERROR_FORMAT, __VA_ARGS__), neo__false())
#define neo__world_lacks(reader, ...) (neo__world_report((reader), NEO_ERROR_NOT_FOUND, __VA_ARGS__), neo__false())
#define neo__world_no_memory(reader) (neo__world_report((reader), NEO_ERROR_MEMORY, "out of memory"), neo__false())
/* Reports the last error again, with the line, after a call that the line made has failed. */
bool neo__world_blame(neo__world_reader *reader);

/* Steps to the next line, and gives its word. */
bool neo__scan_word(neo__world_reader *reader, const char **word, size_t *length);
/* Reads the rest of a line into a struct. A field that the line lacks is left as it is, and one that the table lacks is
 * passed over. `fields` may be NULL. */
bool neo__scan_fields(neo__world_reader *reader, const neo_field *fields, void *item);

/* ---- resolve.c ---- */

typedef enum neo__resolution { NEO__RESOLVED, NEO__OF_ANOTHER_KIND, NEO__UNRESOLVED } neo__resolution;

/* Stores what a reference stands for in this game. NEO__UNRESOLVED has been reported. */
neo__resolution neo__resolve(neo__world_reader *reader, const neo__reference *reference, int kind, void *address);
/* Returns whether an object is one of those that are being restored. */
bool neo__is_restored(const neo__world_reader *reader, neo_object object);

/* ---- The kinds of line. Each reader gets the line's struct, filled in. ---- */

/* The most bytes that the struct of any line has. */
enum { NEO__LARGEST_LINE = 512 };

typedef struct neo__line_reader {
    const neo__line_kind *kind;
    bool (*read)(neo__world_reader *reader, void *item);
} neo__line_reader;

/* Each table ends with a NULL kind. */
extern const neo__line_reader neo__scene_readers[], neo__logic_readers[], neo__collision_readers[];

/* read_scene.c. Reads a line about the latest component or variable. False, with no report, if its word is none such.
 */
bool neo__read_part(neo__world_reader *reader, const char *word, size_t length);
/* These check the whole, and reserve what the commit needs. */
bool neo__prepare_scene(neo__world_reader *reader);
bool neo__prepare_collision(neo__world_reader *reader);
void neo__commit_scene(neo__world_reader *reader);
void neo__commit_timers(const neo__world_reader *reader);
void neo__commit_collision(const neo__world_reader *reader);

static inline bool neo__is_word(const char *word, size_t length, const char *wanted) {
    return strncmp(word, wanted, length) == 0 && !wanted[length];
}

/* Whether a saved clock is one that steps can still be added to. */
static inline bool neo__is_sane_clock(neo__kahan_sum clock) {
    return fabs(clock.now) <= 1e11 && fabs(clock.carry) <= 1e-4;
}

#endif
