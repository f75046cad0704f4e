/* Compacting component lists, and judging their locality. */
#include "scene/component/component_list.h"

void neo__component_list_compact(neo__component_list *list) {
    uint32_t count = list->entries.count;
    list->entries.count = 0;
    list->holes = 0;
    for (uint32_t i = 0; i < count; i++) {
        neo_component *component = list->entries.items[i];
        if (component && i == list->entries.count)
            list->entries.count++;
        else if (component)
            neo__component_list_append(list, component);
    }
}

void neo__component_list_renumber(neo__component_list *list) {
    for (uint32_t i = 0; i < list->entries.count; i++)
        neo__record_of(list->entries.items[i])->list_index[list->kind] = i + 1;
}

bool neo__component_list_add(neo__component_list *list, neo_component *component) {
    NEO__ASSERT(neo__record_of(component)->list_index[list->kind] == 0); /* it can be in only one list of a kind */
    if (neo__component_list_is_sparse(list))
        neo__component_list_compact(list);
    if (!NEO__RESERVE_MORE(list->entries, 1))
        return false;
    neo__component_list_append(list, component);
    return true;
}

void neo__component_list_free(neo__component_list *list) {
    NEO__ARRAY_FREE(list->entries);
    list->holes = 0;
}

/* The hardware prefetcher follows a few steady streams. The objects' nodes are one, unless their order has been lost.
 */
bool neo__component_list_is_scattered(const neo__component_list *list) {
    enum { SAMPLES = 32, FITS_IN_CACHE = 1024, NEARBY = 256 };
    uint32_t count = list->entries.count;
    uint32_t jumps = 0;
    for (uint32_t i = 0; i < SAMPLES && count > FITS_IN_CACHE; i++) {
        uint32_t position = (count - 1) / SAMPLES * i;
        const neo_component *first = list->entries.items[position];
        const neo_component *second = list->entries.items[position + 1];
        jumps +=
            first && second && (uintptr_t)second->transform - (uintptr_t)first->transform + NEARBY > NEARBY + NEARBY;
    }
    return jumps > SAMPLES / 8;
}

void neo__component_list_validate(const neo__component_list *list) {
    uint32_t holes = 0;
    for (uint32_t i = 0; i < list->entries.count; i++) {
        const neo_component *component = list->entries.items[i];
        holes += !component;
        NEO__ASSERT(!component || neo__record_of(component)->list_index[list->kind] == i + 1);
    }
    NEO__ASSERT(holes == list->holes);
}
