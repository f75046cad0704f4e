/* Walking the state as lines, for the hash, the dump and saved worlds.
 *
 * No line holds a handle's bits or an address, which differ between runs and builds. A *reference* stands for each: an
 * asset's path, a callback's name, or a thing's number, which is its place among its world's things of that kind in
 * order of creation. So a world has the same lines, and the same hash, after it has been saved and restored. */
#ifndef NEO_STATE_LINES_WALK_H
#define NEO_STATE_LINES_WALK_H

#include "state/lines/lines.h"
#include "state/state_bus.h"

/* The kinds of thing that are numbered. */
typedef enum neo__thing {
    NEO__THING_OBJECT,
    NEO__THING_TIMER,
    NEO__THING_TWEEN,
    NEO__THING_MACHINE,
    NEO__THING_SUBSCRIPTION,
    NEO__THING_SEQUENCE,
    NEO__THINGS
} neo__thing;

typedef struct neo__numbering {
    neo__u64_scratch order; /* a world's index above each thing's own, by world and then by creation */
    NEO__ARRAY(NEO__SCRATCH, uint32_t) numbers; /* by a thing's index; 0 for one that is dying */
} neo__numbering;

/* The walk's arrays, which are kept from one walk to the next so that hashing a tick allocates nothing. */
typedef struct neo__walk_cache {
    neo__numbering things[NEO__THINGS];
    neo__u64_scratch components, sort_buffer;
} neo__walk_cache;

typedef struct neo__walk {
    neo__state_walk base;
    const neo__walk_cache *cache;
    /* What the line that is being emitted is about. Each may be NULL. */
    const neo__world *world;
    const neo__object *object;
    const neo_component *component;
    const neo__tracked *global;
} neo__walk;

const neo__table *neo__table_of(neo__thing thing);
/* Returns the index of the world that a thing is in, or 0 for none. */
uint32_t neo__world_of(neo__thing thing, uint32_t index);

/* Numbers everything, so that references can be made. The two walks below do so themselves. */
bool neo__walk_number(const char *caller, neo__walk *walk);
/* Emits all that the hash covers. This and the next are false, with nothing emitted, after reporting that memory ran
 * out. They write no simulation state. */
bool neo__walk_state(const char *caller, neo__walk *walk);
/* Emits all that a saved world holds of the core's. */
bool neo__walk_world(const char *caller, neo__walk *walk, const neo__world *world);
void neo__walk_shutdown(void);

/* ---- references.c ---- */

/* Written as a word and then, in brackets, the texts and numbers that it has. */
typedef struct neo__reference {
    const char *word; /* NULL for a null handle or pointer */
    const char *texts[2];
    uint32_t numbers[3];
    bool is_path;      /* the first text is an asset's path */
    const char *fault; /* why no saved world can hold it; NULL if one can */
} neo__reference;

static inline bool neo__is_reference(int kind) { return kind >= NEO_FIELD_OBJECT; }

/* Returns what stands for the handle, pointer or callback at an address. An animation that is no sheet's has the word
 * "animation" and a hash for its number, and a save has to give its frames. */
neo__reference neo__reference_to(const neo__walk *walk, int kind, const void *address);
/* Returns a reference to the described variable's field that holds the same handle. Its word is NULL if none does. */
neo__reference neo__reference_by_global(int kind, const void *address);
/* Returns the `ordinal`th input map, from 0 in order of creation, that has an owner of that name ("" for none) and a
 * first action of that name. Null if there is none. */
neo_input_map neo__find_input_map(const char *owner, const char *action, uint32_t ordinal);

/* ---- values.c ---- */

/* Returns an integer or a bool of any size, with its sign extended. */
uint64_t neo__integer_at(int kind, const void *address);
/* Gets a string, which may lack its terminator. NULL for a NULL pointer. */
const char *neo__string_at(const neo_field *field, const void *address, size_t *length);

typedef struct neo__text {
    NEO__ARRAY(NEO__SCRATCH, char) bytes; /* a terminator follows its count, once it has any */
    bool has_failed;                      /* memory ran out, and some is missing */
} neo__text;

void neo__text_add(neo__text *text, const char *bytes, size_t length);
void neo__text_put(neo__text *text, const char *string);
/* Writes a string in quotes, with escapes for all that is not printable UTF-8. */
void neo__text_quote(neo__text *text, const char *string, size_t length);
void neo__text_number(neo__text *text, uint64_t number);
/* Writes one value of a field that is not a reference. */
void neo__text_value(neo__text *text, const neo_field *field, const void *address);
void neo__text_reference(neo__text *text, const neo__reference *reference);
/* Returns how many of a field's values are to be written: all of a game's, and of libneo's up to the last that is not
 * zero. */
size_t neo__values_to_write(const neo_field *field, const void *item);

/* ---- parse.c ---- */

/* Parses two hexadecimal digits in lower case. */
bool neo__parse_hex(const char *digits, uint8_t *out);
/* Parses a word of decimal digits. False if it is none, or is over 64 bits. */
bool neo__parse_digits(const char *word, uint64_t *out);
/* Stores one value of a field of bools, numbers or colours. False, with nothing changed, if the word is none such. */
bool neo__store_word(const char *word, const neo_field *field, void *address);
/* Stores a string in an array of char. */
void neo__store_text(const char *string, const neo_field *field, char *address);

/* ---- hash.c ---- */

typedef struct neo__state_hash {
    uint32_t whole;
    uint8_t parts[NEO__STATE_PARTS]; /* a digest of each, which is enough to say where to look */
} neo__state_hash;

/* What each part is called in messages. */
extern const char *const neo__part_names[NEO__STATE_PARTS];

/* Gets version 2 of the hash. False after reporting that memory ran out. */
bool neo__hash_state(const char *caller, neo__state_hash *out);

/* ---- dump.c ---- */

/* Writes the state as text. False after reporting that memory ran out. Free the text either way. */
bool neo__dump_state(const char *caller, neo__text *out);

#endif
