/* Reading values out of a file's tree. The first fault is reported with its file and sticks: from then on these give
 * their fallbacks in silence, so a reader only needs to look before it acts on what it has read. */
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
    const char *path; /* of the file in hand; NULL before the first */
    const char *part; /* the name of the layer, tileset or tag in hand, or NULL */
    neo__arena *arena;
    uint64_t charged;
    bool failed;
} neo__parser;

void neo__parser_report(neo__parser *parser, neo_error code, const char *format, ...) NEO_PRINTF_(3);
#define neo__parser_fail(...) (neo__parser_report(__VA_ARGS__), neo__false())
void neo__parser_warn(const neo__parser *parser, const char *format, ...) NEO_PRINTF_(2);

/* Counts bytes that will be needed later against the arena's limit. */
void neo__parser_charge(neo__parser *parser, size_t size);
/* These give NULL, or "", after a fault. */
void *neo__parser_take(neo__parser *parser, size_t count, size_t size);
const char *neo__parser_keep(neo__parser *parser, const char *text);
/* The full path of a file that the one in hand names. */
const char *neo__parser_resolve(neo__parser *parser, const char *relative);
/* Returns whether there is a file at a full path. */
neo__vfs_status neo__parser_stat(neo__parser *parser, const char *path);
/* XML or JSON, by its content. A file that cannot be read is reported with the one in hand, which asked for it. */
json_t *neo__parser_open(neo__parser *parser, const char *path, unsigned json_options);
neo_texture neo__parser_texture(neo__parser *parser, const char *path, neo__orienting orienting);

/* NULL if it is missing or null. */
static inline const json_t *neo__member(const json_t *node, const char *key) {
    const json_t *value = json_object_get(node, key);
    return json_is_null(value) ? NULL : value;
}

/* A number or a bool may be spelled in a string. `node` may be NULL. A fallback out of range makes the key required. */
double neo__get_number(neo__parser *parser, const json_t *node, const char *key, double fallback, double least,
                       double most);
int neo__get_int(neo__parser *parser, const json_t *node, const char *key, int fallback, int least, int most);
/* Within a billion of 0. */
float neo__get_float(neo__parser *parser, const json_t *node, const char *key, float fallback);
bool neo__get_bool(neo__parser *parser, const json_t *node, const char *key, bool fallback);
/* The tree's own. */
const char *neo__get_text(neo__parser *parser, const json_t *node, const char *key, const char *fallback);
neo_color neo__get_color(neo__parser *parser, const json_t *node, const char *key, neo_color fallback);
/* NULL, which has a size of 0, if there is none. */
const json_t *neo__get_list(neo__parser *parser, const json_t *node, const char *key);
/* Its place among `names`, which end in NULL. 0 if it is missing, and with a warning if it is none of them. */
int neo__get_choice(neo__parser *parser, const json_t *node, const char *key, const char *const *names);

/* These are silent. NaN, or false, if it is not one. */
double neo__number_of(const json_t *value);
bool neo__parse_bool(const char *text, bool *out);
/* RRGGBB or AARRGGBB, with or without a #. */
bool neo__parse_color(const char *text, neo_color *out);

#endif
