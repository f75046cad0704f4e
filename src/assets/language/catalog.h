/* Catalogs: the translations of one .po file. A game may keep any string that it was given, so none is freed until
 * shutdown, even by a reload. */
#ifndef NEO_ASSETS_LANGUAGE_CATALOG_H
#define NEO_ASSETS_LANGUAGE_CATALOG_H

#include "assets/asset_cache.h"
#include "assets/language/plural.h"
#include "base/containers/hashmap.h"
#include "base/memory/arena.h"
#include "base/text/directives.h"

typedef struct neo__translation {
    const char *context, *source; /* the context is NULL if it has none */
    int count;
    const char *forms[]; /* NULL for one that has not been translated */
} neo__translation;

typedef struct neo__catalog_contents {
    neo__arena strings;
    neo__hashmap translations; /* by neo__message_hash */
    neo__plural_rule rule;
    char code[32];
} neo__catalog_contents;

typedef struct neo__catalog {
    neo__asset asset;
    neo__catalog_contents *contents;
} neo__catalog;

static inline uint64_t neo__message_hash(const char *context, const char *source) {
    return neo__hash_mix(context ? neo__hash_text(context) : 0, neo__hash_text(source)) | 1;
}

/* Gives the arguments that a game passes with a message. `many` is NULL if it has no plural. False if it is no format.
 */
bool neo__message_signature(const char *one, const char *many, neo__signature *out);

/* Reads a .po file into contents that are all-zero. False after reporting the failure. */
bool neo__po_read(const char *caller, const char *path, neo__bytes file, neo__catalog_contents *out);

#endif
