/* Resources: records outside the simulation that it names by handle, such as textures, materials and open saves. A
 * snapshot pins those that exist as it is taken. Destroying a pinned one *buries* it: its handles go stale, but its
 * record and its slot are kept, so that a restore can revive it. state/pin_set.c does the pinning. */
#ifndef NEO_BASE_RESOURCES_H
#define NEO_BASE_RESOURCES_H

#include "base/containers/table.h"

/* One table of resources, and what to do with its records. The functions are optional. */
typedef struct neo__resource_kind {
    neo__table *table;
    void (*retire)(void *record);  /* does all that the game can see of destroying it */
    void (*revive)(void *record);  /* undoes what it can of that; its parts are revived by themselves */
    void (*release)(void *record); /* frees the memory of one that has been retired */
} neo__resource_kind;

typedef struct neo__resource_pin {
    uint32_t count;         /* of the pin sets that list it */
    uint64_t first_pin_set; /* the number of the first of those */
    uint64_t seen;          /* the number of the latest restore whose pin set listed it */
} neo__resource_pin;

typedef struct neo__resource_set {
    neo__resource_kind kind;
    NEO__ARRAY(NEO__ASSET, neo__resource_pin) pins; /* by index in the table; may be shorter than that */
} neo__resource_set;

enum { NEO__MOST_RESOURCE_KINDS = 16 };

/* Adds a zeroed record to a kind's table, and returns its index; 0 without memory. Making one leaves a mark that a
 * second run of the tick would repeat, so a caller that caches it puts `has_left_marks` back. */
uint32_t neo__resource_add(neo__resource_kind kind);
bool neo__resource_is_pinned(const neo__table *table, uint32_t index);
/* Retires a record and makes its handles stale. Unless it is pinned, it also releases it. */
void neo__resource_destroy(neo__table *table, uint32_t index);
/* Releases a record that is retired and stale, and recycles its slot. */
void neo__resource_release(const neo__resource_set *set, uint32_t index);
void neo__resources_shutdown(void);

#endif
