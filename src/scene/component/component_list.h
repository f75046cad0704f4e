/* Flat lists of components with removal in constant time. */
#ifndef NEO_SCENE_COMPONENT_COMPONENT_LIST_H
#define NEO_SCENE_COMPONENT_COMPONENT_LIST_H

#include "scene/scene.h"

/* There must be room. */
static inline void neo__roster_append(neo__roster *roster, neo_component *component) {
    roster->entries.items[roster->entries.count++] = component;
    neo__record_of(component)->places[roster->kind] = roster->entries.count;
}

/* Does nothing if the component is in no roster of this kind. */
static inline void neo__roster_remove(neo__roster *roster, const neo_component *component) {
    uint32_t *place = &neo__record_of(component)->places[roster->kind];
    if (*place) {
        roster->entries.items[*place - 1] = NULL;
        roster->holes++;
        *place = 0;
    }
}

static inline bool neo__roster_is_sparse(const neo__roster *roster) {
    return roster->holes > roster->entries.count / 4;
}

/* Closes the holes and keeps the order. Not during a pass over the roster. */
void neo__roster_compact(neo__roster *roster);
/* Tells every entry its place, after they have been rearranged. */
void neo__roster_renumber(neo__roster *roster);
/* For a roster that is never added to during a pass over it. */
bool neo__roster_add(neo__roster *roster, neo_component *component);
void neo__roster_free(neo__roster *roster);

/* Whether a pass over it jumps about in memory, and so should fetch ahead. Judged by a sample. `order` may give the
 * places to go through, in its low halves. */
bool neo__roster_is_scattered(const neo__roster *roster, const uint64_t *order);

#endif
