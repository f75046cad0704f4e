#include "base/resources.h"

#include "base/base.h"

/* Returns a table's set, or else the first that is not in use. */
static neo__resource_set *set_of(const neo__table *table) {
    neo__resource_set *set = neo__base.resources;
    while (set->kind.table && set->kind.table != table)
        set++;
    NEO__ASSERT(set < neo__base.resources + NEO__MOST_RESOURCE_KINDS - 1);
    return set;
}

uint32_t neo__resource_add(neo__resource_kind kind) {
    set_of(kind.table)->kind = kind;
    neo__status.has_left_marks = true;
    return neo__table_add(kind.table);
}

void neo__resource_release(const neo__resource_set *set, uint32_t index) {
    if (set->kind.release)
        set->kind.release(neo__table_at(set->kind.table, index));
    neo__table_recycle(set->kind.table, index);
}

bool neo__resource_is_pinned(const neo__table *table, uint32_t index) {
    const neo__resource_set *set = set_of(table);
    return index < set->pins.count && set->pins.items[index].count > 0;
}

void neo__resource_destroy(neo__table *table, uint32_t index) {
    const neo__resource_set *set = set_of(table);
    neo__status.has_left_marks = true;
    if (set->kind.retire)
        set->kind.retire(neo__table_at(table, index));
    neo__table_invalidate(table, index);
    if (!neo__resource_is_pinned(table, index))
        neo__resource_release(set, index);
}

void neo__resources_shutdown(void) {
    for (neo__resource_set *set = neo__base.resources; set->kind.table; set++) {
        neo__free(set->pins.items);
        *set = (neo__resource_set){0};
    }
}
