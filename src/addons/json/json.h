/* Parsing JSON text into a jansson tree, within limits on its size. Maps, sheets and saves all go through this. */
#ifndef NEO_JSON_JSON_H
#define NEO_JSON_JSON_H

#include "base/error.h"
#include "platform/fs/file.h"

#include <jansson.h>

/* The limits on a tree, which takes about 100 bytes a value, with an object counted as three values. */
enum { NEO__MOST_VALUES = 4000000, NEO__DEEPEST_NESTING = 200 };

enum neo__json_option {
    /* A key that occurs twice in one object is an error. */
    NEO__JSON_UNIQUE_KEYS = 1,
    /* An array of numbers under the key "data" becomes a string of them, which takes a twentieth of the memory. */
    NEO__JSON_PACK_DATA = 2,
    /* Control characters may stand unescaped in strings, as Aseprite writes them. */
    NEO__JSON_RAW_CONTROLS = 4
};

/* Why a text could not be parsed. */
typedef struct neo__parse_fault {
    neo_error code;
    char cause[256];
} neo__parse_fault;

/* Parses a text that holds one object, and may overwrite the text. On failure it returns NULL, fills in the fault, and
 * logs nothing. */
json_t *neo__json_parse(neo__bytes text, unsigned options, neo__parse_fault *fault);
/* Returns whether a text starts as XML does, after any byte order mark and white space. */
bool neo__looks_like_xml(neo__bytes text);

#endif
