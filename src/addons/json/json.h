/* Parsing JSON within limits. */
#ifndef NEO_JSON_JSON_H
#define NEO_JSON_JSON_H

#include "base/error.h"
#include "platform/fs/file.h"

#include <jansson.h>

/* A tree takes about 100 bytes a value, with an object counted as three. */
enum { NEO__MOST_VALUES = 4000000, NEO__DEEPEST_NESTING = 200 };

enum neo__json_option {
    NEO__JSON_UNIQUE_KEYS = 1,
    /* An array of numbers under the key "data" becomes a string of them, which takes a twentieth of the memory. */
    NEO__JSON_PACK_DATA = 2,
    /* Control characters may stand unescaped in strings, as Aseprite writes them. */
    NEO__JSON_RAW_CONTROLS = 4
};

typedef struct neo__parse_fault {
    neo_error code;
    char cause[256];
} neo__parse_fault;

/* It may overwrite the text. NULL, with the fault filled in and nothing logged, unless the whole is one object. */
json_t *neo__json_parse(neo__bytes text, unsigned options, neo__parse_fault *fault);
/* Whether it starts, after any byte order mark and white space, as XML does. */
bool neo__looks_like_xml(neo__bytes text);

#endif
