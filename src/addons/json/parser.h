/* The parser that the map and sheet readers share: it opens files, and reads typed values out of their JSON trees.
 *
 * Errors are sticky. The first fault is reported with its file, and from then on every function here returns its
 * fallback in silence, so a reader need only check `failed` before it acts on what it has read. */
#ifndef NEO_JSON_PARSER_H
#define NEO_JSON_PARSER_H

#include "addons/json/json.h"
#include "assets/image/texture.h"
#include "base/memory/arena.h"

#include <neo/color.h>
#include <neo/handles.h>

typedef struct neo__parser {
    const char *caller;
    /* Turns a file's text into a tree, as neo__json_parse does. Each add-on gives its own, for the formats that it
     * reads. */
    json_t *(*parse)(neo__bytes text, unsigned json_options, neo__parse_fault *fault);
    const char *path;  /* the current file's full path; NULL before the first */
    const char *level; /* the name of the current level, in a file that has several; or NULL */
    const char *part;  /* the name of the current layer, tileset or tag, or NULL */
    neo__arena *arena; /* for what outlasts the reading */
    uint64_t charged;  /* the total of neo__parser_charge */
    bool failed;
} neo__parser;

/* Reports a fault, unless there has been one, and marks the parser as failed. */
void neo__parser_report(neo__parser *parser, neo_error code, const char *format, ...) NEO_PRINTF_(3);
/* Does the same, as an expression that is false. */
#define neo__parser_fail(...) (neo__parser_report(__VA_ARGS__), neo__false())
/* Logs a warning that names the current file, unless there has been a fault. */
void neo__parser_warn(const neo__parser *parser, const char *format, ...) NEO_PRINTF_(2);

/* Counts bytes that will be needed later against the arena's limit. */
void neo__parser_charge(neo__parser *parser, size_t size);
/* Allocates a zeroed array in the arena. Returns NULL after a fault. */
void *neo__parser_take(neo__parser *parser, size_t count, size_t size);
/* Copies a string into the arena. Returns "" after a fault. */
const char *neo__parser_keep(neo__parser *parser, const char *text);
/* Returns, in the arena, the full path of a file that the current one names. */
const char *neo__parser_resolve(neo__parser *parser, const char *relative);
/* Does the same, but a path that leads out of the current file's mount gives NULL and is no failure. */
const char *neo__parser_try_resolve(neo__parser *parser, const char *relative);
/* Returns whether there is a file at a full path. */
neo__vfs_status neo__parser_stat(neo__parser *parser, const char *path);
/* Reads a whole file. False after a fault; otherwise free the bytes. */
bool neo__parser_read(neo__parser *parser, const char *path, neo__bytes *out);
/* Parses the text of a file that has been read. Returns NULL after a fault. */
json_t *neo__parser_parse(neo__parser *parser, const char *path, neo__bytes text, unsigned json_options);
/* Reads and parses a file. Returns NULL after a fault, which is reported in the current file, since that asked for it.
 */
json_t *neo__parser_open(neo__parser *parser, const char *path, unsigned json_options);
/* Loads a texture that the current file names. Returns a null handle after a fault. */
neo_texture neo__parser_texture(neo__parser *parser, const char *path, neo__orienting orienting);

/* Decodes an image file that is within the current one. False after a fault. */
bool neo__parser_decode_image(neo__parser *parser, const char *name, neo__bytes file, neo__image *out);

/* Returns an object's member, or NULL if that is missing or null. */
static inline const json_t *neo__member(const json_t *node, const char *key) {
    const json_t *value = json_object_get(node, key);
    return json_is_null(value) ? NULL : value;
}

/* The getters return a member of `node`, which may be NULL, or the fallback if it is missing. A value of the wrong type
 * or out of range is a fault, so a fallback out of range makes the key required. A number or a bool may be spelled in a
 * string. */
double neo__get_number(neo__parser *parser, const json_t *node, const char *key, double fallback, double least,
                       double most);
int neo__get_int(neo__parser *parser, const json_t *node, const char *key, int fallback, int least, int most);
/* Gets a number that is within a billion of 0. */
float neo__get_float(neo__parser *parser, const json_t *node, const char *key, float fallback);
bool neo__get_bool(neo__parser *parser, const json_t *node, const char *key, bool fallback);
/* Gets a string, which lasts only as long as the tree. */
const char *neo__get_text(neo__parser *parser, const json_t *node, const char *key, const char *fallback);
neo_color neo__get_color(neo__parser *parser, const json_t *node, const char *key, neo_color fallback);
/* Gets an array of objects. A missing one is NULL, whose size is 0. */
const json_t *neo__get_list(neo__parser *parser, const json_t *node, const char *key);
/* Gets a string's index among `names`, which end in NULL. It is 0 if the string is missing, and also, with a warning,
 * if it is none of them. */
int neo__get_choice(neo__parser *parser, const json_t *node, const char *key, const char *const *names);

/* Returns the number that a value is or spells, or silently NaN. */
double neo__number_of(const json_t *value);
/* Parses "true", "false", "1" or "0". Silently returns false for anything else. */
bool neo__parse_bool(const char *text, bool *out);
/* Parses RRGGBB or AARRGGBB, with or without a #. Silently returns false for anything else. */
bool neo__parse_color(const char *text, neo_color *out);

#endif
