/* Flat lists of components, which the schedules and the buses pass over. A component's record knows its index in the
 * list, so removal is O(1): it leaves a hole, and the holes are closed in bulk. */
#ifndef NEO_SCENE_COMPONENT_COMPONENT_LIST_H
#define NEO_SCENE_COMPONENT_COMPONENT_LIST_H

#include "scene/scene.h"

/* Appends a component. There must be room. */
static inline void neo__component_list_append(neo__component_list *list, neo_component *component) {
    NEO__ASSERT(list->entries.count < list->entries.capacity);
    list->entries.items[list->entries.count++] = component;
    neo__record_of(component)->list_index[list->kind] = list->entries.count;
}

/* Removes a component, and leaves a hole. Does nothing if it is in no list of this kind. */
static inline void neo__component_list_remove(neo__component_list *list, const neo_component *component) {
    uint32_t *slot = &neo__record_of(component)->list_index[list->kind];
    if (*slot) {
        NEO__ASSERT(*slot <= list->entries.count && list->entries.items[*slot - 1] == component);
        list->entries.items[*slot - 1] = NULL;
        list->holes++;
        *slot = 0;
    }
}

static inline bool neo__component_list_is_sparse(const neo__component_list *list) {
    return list->holes > list->entries.count / 4;
}

/* Closes the holes and keeps the order. It must not be called during a pass over the list. */
void neo__component_list_compact(neo__component_list *list);
/* Stores each entry's index in its record, after a list with no holes has been rearranged. */
void neo__component_list_renumber(neo__component_list *list);
/* Appends a component, and may compact the list first, so no pass may be under way. False without memory. */
bool neo__component_list_add(neo__component_list *list, neo_component *component);
void neo__component_list_free(neo__component_list *list);

/* Returns whether a pass over a list jumps about in memory, and so should prefetch, judging by a sample. */
bool neo__component_list_is_scattered(const neo__component_list *list);

/* Asserts that each entry knows its index, and that the holes are counted. */
void neo__component_list_validate(const neo__component_list *list);

#endif
