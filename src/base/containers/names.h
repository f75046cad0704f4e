/* Interned, reference-counted strings: equal texts in one heap share one neo__name, so names compare by address. The
 * simulation heap and the asset heap each have a table of them. */
#ifndef NEO_BASE_CONTAINERS_NAMES_H
#define NEO_BASE_CONTAINERS_NAMES_H

#include "base/containers/hashmap.h"

typedef struct neo__name {
    struct neo__name *same_hash;
    uint64_t hash;
    uint64_t id; /* never 0, and never used again in its heap, so it can be kept without a reference */
    size_t refcount;
    neo__heap heap;
    char text[];
} neo__name;

typedef struct neo__name_table {
    neo__hashmap by_hash;
    uint64_t last_id;
    neo__name *latest; /* objects come in runs of one name, which then need not be hashed */
} neo__name_table;

/* Finds or makes a name, and takes a reference to it. NULL without memory. */
neo__name *neo__name_intern(neo__heap heap, const char *text);
/* Interns a name, where NULL and "" give no name at all. False after reporting that memory ran out. */
bool neo__optional_name(const char *caller, neo__heap heap, const char *text, neo__name **out);
/* Finds a name, and takes no reference. NULL if there is no such name, or if `text` is NULL. */
neo__name *neo__name_find(neo__heap heap, const char *text);
void neo__name_release(neo__name *name);

static inline neo__name *neo__name_retain(neo__name *name) {
    if (name)
        name->refcount++;
    return name;
}

/* Releases a reference, unless that would free the text; then it keeps the reference and returns false. */
static inline bool neo__name_release_unless_last(neo__name *name) {
    if (name && name->refcount == 1)
        return false;
    if (name)
        name->refcount--;
    return true;
}

static inline const char *neo__name_text(const neo__name *name) { return name ? name->text : ""; }

#endif
