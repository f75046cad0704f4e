/* Field tables, and the *lines* by which the state is hashed, dumped and saved. A line is a word and a struct, with the
 * table that describes that struct. A *walk* over the state emits lines, and state/ does the rest.
 *
 * The hash goes by a field's place in its table, and leaves out zeros. So a new field goes at its table's end, where it
 * changes no recording that does not use it. */
#ifndef NEO_SCENE_FIELDS_H
#define NEO_SCENE_FIELDS_H

#include "base/error.h"

#include <neo/component.h>

/* The kinds of field that only libneo's own tables have. */
enum {
    NEO__FIELD_PALETTE = NEO_FIELD_KINDS_, /* a neo__palette_handle */
    NEO__FIELD_COMPONENT,                  /* a pointer to a living component, or NULL */
    NEO__FIELD_POINTER,                    /* a pointer that the game has given, such as a `user` */
    NEO__FIELD_CALLBACK,
    NEO__FIELD_KINDS
};

/* The bits of a field's `flags_`. */
enum {
    NEO__FIELD_OWN = 1,        /* it is libneo's, so it is left out of a save where it is zero */
    NEO__FIELD_READ_ONLY = 2,  /* the inspector and saved tweens may not write it */
    NEO__FIELD_SAVED_ONLY = 4, /* it is not hashed, dumped or shown: it is an address, or book-keeping */
    NEO__FIELD_HIDDEN = NEO__FIELD_READ_ONLY | NEO__FIELD_SAVED_ONLY
};

/* NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression) */
#define NEO__FIELD_AS(T, name, member, kind, flags) \
    { name, kind, offsetof(T, member), sizeof(((T *)0)->member), NEO__FIELD_OWN | (flags) }
#define NEO__NAMED(T, name, member, flags) NEO__FIELD_AS(T, name, member, NEO_KIND_OF_(T, member), flags)
#define NEO__FIELD(T, member) NEO__NAMED(T, #member, member, 0)
/* A member of `private_` that a game can see the value of, and one that it cannot. */
#define NEO__SHOWN(T, member) NEO__NAMED(T, #member, private_.member, NEO__FIELD_READ_ONLY)
#define NEO__PRIVATE(T, member) NEO__NAMED(T, #member, private_.member, NEO__FIELD_HIDDEN)
#define NEO__CALLBACK(T, name, member) NEO__FIELD_AS(T, name, member, NEO__FIELD_CALLBACK, NEO__FIELD_HIDDEN)
#define NEO__POINTER(T, name, member) NEO__FIELD_AS(T, name, member, NEO__FIELD_POINTER, NEO__FIELD_HIDDEN)
#define NEO__CLOCK(T, name, member, flags) NEO__FIELD_AS(T, name, member, NEO_FIELD_DOUBLE, flags)
/* NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression) */

#define NEO__IDENTIFIER_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

/* Returns the kind of the values that a field is made of, which for a vector or a rectangle is float. */
static inline int neo__value_kind(const neo_field *field) {
    return field->kind == NEO_FIELD_VEC2 || field->kind == NEO_FIELD_RECT ? NEO_FIELD_FLOAT : field->kind;
}

static inline bool neo__is_built_in(const neo_component_type *type) {
    return type->fields && type->fields->flags_ & NEO__FIELD_OWN;
}

/* Returns the size of one of those values. An array of char is one. */
size_t neo__value_size(const neo_field *field);
/* Checks that a game's table lies between two offsets of its struct, and that its names can be saved. */
bool neo__require_fields(const char *caller, const char *owner, const neo_field *fields, size_t start, size_t end);
/* Checks a component type's size and fields. */
bool neo__require_valid_type(const char *caller, const neo_component_type *type);
/* Returns the field that has a byte of the struct, or NULL. `fields` may be NULL, here and below. */
const neo_field *neo__field_around(const neo_field *fields, size_t offset);
/* Returns the field with a name of `length` bytes, or NULL. */
const neo_field *neo__find_field(const neo_field *fields, const char *name, size_t length);

/* The parts of the state, by which a divergence is named. Recordings hold a digest of each, in this order. */
typedef enum neo__state_part {
    NEO__PART_RANDOM,
    NEO__PART_OBJECTS,
    NEO__PART_FIELDS,
    NEO__PART_GLOBALS,
    NEO__PART_COLLIDERS,
    NEO__PART_TEXTS,
    NEO__PART_BUILT_INS,
    NEO__PART_LOGIC,
    NEO__PART_UI,
    NEO__PART_SAVES,
    NEO__STATE_PARTS
} neo__state_part;

typedef struct neo__line_kind {
    const char *word;
    const neo_field *fields;
    size_t size; /* of the struct */
    /* For a part of a component: adds what a saved line holds. Returns NULL, or else what is wrong. */
    const char *(*read)(neo_component *component, const void *item);
} neo__line_kind;

/* What a `read` returns for want of memory. */
extern const char neo__no_memory[];

typedef struct neo__state_walk {
    void (*emit)(struct neo__state_walk *walk, const neo__line_kind *kind, const void *item);
    bool is_saving; /* one world is being saved; otherwise all the state is being hashed or dumped */
    neo__state_part part;
} neo__state_walk;

/* What a built-in component type has beyond its fields. All of it is optional. */
typedef struct neo_parts_ {
    neo__state_part part;
    /* Emits a line for each thing that the component owns, such as a route's points. */
    void (*walk)(const neo_component *component, neo__state_walk *walk);
    const neo__line_kind *const *kinds; /* of those lines, with NULL after the last */
    /* Checks a component that has been read from a save, with all its parts. Returns NULL, or else what is wrong. */
    const char *(*check)(const neo_component *component);
} neo__parts;

/* Appends an item to the first `used` bytes of a block of the simulation heap, or of NULL. Returns the block, which may
 * have moved, or NULL without memory. */
void *neo__block_append(void *block, size_t used, const void *item, size_t size);

#endif
