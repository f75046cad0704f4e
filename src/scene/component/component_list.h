/* Flat lists of components with removal in constant time. */
#ifndef NEO_SCENE_COMPONENT_COMPONENT_LIST_H
#define NEO_SCENE_COMPONENT_COMPONENT_LIST_H

#include "scene/scene.h"

/* There must be room. */
static inline void neo__component_list_append(neo__component_list *list, neo_component *component) {
    list->entries.items[list->entries.count++] = component;
    neo__record_of(component)->list_index[list->kind] = list->entries.count;
}

/* Does nothing if the component is in no component list of this kind. */
static inline void neo__component_list_remove(neo__component_list *list, const neo_component *component) {
    uint32_t *slot = &neo__record_of(component)->list_index[list->kind];
    if (*slot) {
        list->entries.items[*slot - 1] = NULL;
        list->holes++;
        *slot = 0;
    }
}

static inline bool neo__component_list_is_sparse(const neo__component_list *list) {
    return list->holes > list->entries.count / 4;
}

/* Closes the holes and keeps the order. Not during a pass over the component list. */
void neo__component_list_compact(neo__component_list *list);
/* Tells every entry its slot, after they have been rearranged. */
void neo__component_list_renumber(neo__component_list *list);
/* For a component list that is never added to during a pass over it. */
bool neo__component_list_add(neo__component_list *list, neo_component *component);
void neo__component_list_free(neo__component_list *list);

/* Whether a pass over it jumps about in memory, and so should fetch ahead. Judged by a sample. `order` may give the
 * list_index to go through, in its low halves. */
bool neo__component_list_is_scattered(const neo__component_list *list, const uint64_t *order);

#endif
