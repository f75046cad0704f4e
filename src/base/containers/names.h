/* Interned, counted strings: equal texts share one neo__name, so names compare by address. */
#ifndef NEO_BASE_CONTAINERS_NAMES_H
#define NEO_BASE_CONTAINERS_NAMES_H

#include <neo/common.h>

typedef struct neo__name {
    struct neo__name *same_hash;
    uint64_t hash;
    uint64_t id; /* never 0 and never used again, so it can be kept without a hold */
    size_t holders;
    char text[];
} neo__name;

/* Takes a hold on the name. NULL without memory. */
neo__name *neo__name_intern(const char *text);
/* The same, where NULL and "" give no name at all. False after reporting that memory ran out. */
bool neo__optional_name(const char *caller, const char *text, neo__name **out);
/* Takes no hold. NULL if nobody holds such a name, or if `text` is NULL. */
neo__name *neo__name_find(const char *text);
void neo__name_release(neo__name *name);
/* Frees the table, once every name has been released. */
void neo__names_shutdown(void);

static inline neo__name *neo__name_retain(neo__name *name) {
    if (name)
        name->holders++;
    return name;
}

/* False, with the hold kept, if releasing it would free the text. */
static inline bool neo__name_release_unless_last(neo__name *name) {
    if (name && name->holders == 1)
        return false;
    if (name)
        name->holders--;
    return true;
}

static inline const char *neo__name_text(const neo__name *name) { return name ? name->text : ""; }

#endif
