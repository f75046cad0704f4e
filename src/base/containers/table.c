/* The slot map's pages, free lists and validators; table.h says how it works. */
#include "base/containers/table.h"

#include <string.h>

static size_t page_size(const neo__table *table) { return NEO__TABLE_PAGE * table->record_size; }

/* Makes room for a page of slots: their records, generations and links. False without memory. */
static NEO__NEVER_INLINE bool add_page(neo__table *table) {
    size_t slots = ((size_t)table->pages.count + 1) * NEO__TABLE_PAGE;
    if (!NEO__RESERVE_IN(table->heap, table->generations, slots) ||
        !NEO__RESERVE_IN(table->heap, table->links, slots) ||
        !NEO__RESERVE_IN(table->heap, table->pages, table->pages.count + 1))
        return false;
    table->generations.items[0] = 0;
    char *page = neo__alloc(table->heap, page_size(table));
    if (!page)
        return false;
    NEO__POISON(page, page_size(table));
    table->pages.items[table->pages.count++] = page;
    return true;
}

static uint32_t add_slot(neo__table *table) {
    uint32_t index = table->generations.count ? table->generations.count : 1;
    if (index / NEO__TABLE_PAGE == table->pages.count && !add_page(table))
        return 0;
    table->generations.items[index] = table->first_generation;
    table->generations.count = index + 1;
    neo__table_occupy(table, index);
    return index;
}

uint32_t neo__table_add(neo__table *table) {
    uint32_t index = neo__table_reuse(table, &table->free_list);
    if (!index)
        index = add_slot(table);
    if (index)
        memset(neo__table_at(table, index), 0, table->record_size);
    return index;
}

static void push_free(neo__table *table, neo__free_list *list, uint32_t index) {
    NEO__ASSERT(!neo__table_is_used(table, index));
    table->links.items[index] = list->first_free;
    list->first_free = index;
    NEO__POISON(neo__table_at(table, index), table->record_size);
}

void neo__table_recycle(neo__table *table, uint32_t index) { push_free(table, &table->free_list, index); }

void neo__table_recycle_pending(neo__table *table, neo__free_list *list) {
    if (!list->first_pending)
        return;
    if (NEO__IS_POISONING) {
        NEO__EACH_PENDING (index, *table, *list) {
            NEO__POISON(neo__table_at(table, index), table->record_size);
        }
    }
    table->links.items[list->last_pending] = list->first_free;
    *list = (neo__free_list){.first_free = list->first_pending};
}

void neo__table_sort_free(neo__table *table, neo__free_list *(*list_of)(const void *record)) {
    for (uint32_t index = table->generations.count; index-- > 1;) {
        if (neo__table_is_used(table, index))
            continue;
        const void *record = neo__table_at(table, index);
        NEO__UNPOISON(record, table->record_size);
        neo__free_list *list = list_of(record);
        NEO__ASSERT(!list->first_pending);
        push_free(table, list, index);
    }
}

void neo__table_remove(neo__table *table, uint32_t index) {
    neo__table_invalidate(table, index);
    neo__table_recycle(table, index);
}

uint32_t neo__table_index_around(const neo__table *table, const void *address) {
    for (uint32_t page = 0; page < table->pages.count; page++) {
        uintptr_t offset = (uintptr_t)address - (uintptr_t)table->pages.items[page];
        if (offset < NEO__TABLE_PAGE * table->record_size)
            return page * NEO__TABLE_PAGE + (uint32_t)(offset / table->record_size);
    }
    return 0;
}

void neo__table_clear(neo__table *table) {
    for (uint32_t i = 0; i < table->pages.count; i++) {
        NEO__UNPOISON(table->pages.items[i], page_size(table));
        neo__free(table->pages.items[i]);
    }
    NEO__ARRAY_FREE(table->pages);
    NEO__ARRAY_FREE(table->generations);
    neo__free(table->links.items);
    table->links.items = NULL;
    table->links.capacity = table->live = 0;
    table->free_list = (neo__free_list){0};
    table->first_generation = (table->highest_generation + 1) & ~UINT32_C(1);
}

static uint32_t validate_chain(const neo__table *table, uint32_t first, uint32_t *last) {
    uint32_t length = 0;
    uint32_t reusable = 0;
    for (uint32_t index = first; index; index = table->links.items[index]) {
        length++;
        NEO__ASSERT(index < table->generations.count && length < table->generations.count);
        NEO__ASSERT(!neo__table_is_used(table, index));
        reusable += table->generations.items[index] != 0;
        *last = index;
    }
    return reusable;
}

uint32_t neo__table_validate_list(const neo__table *table, const neo__free_list *list) {
    uint32_t last = 0;
    uint32_t pending = validate_chain(table, list->first_pending, &last);
    NEO__ASSERT(!list->first_pending || last == list->last_pending);
    return pending + validate_chain(table, list->first_free, &last);
}

uint32_t neo__table_validate(const neo__table *table) {
    uint32_t slots = table->generations.count;
    NEO__ASSERT(slots <= table->pages.count * NEO__TABLE_PAGE && slots <= table->links.capacity);
    uint32_t used = 0;
    uint32_t reusable = 0;
    for (uint32_t index = 1; index < slots; index++) {
        uint32_t generation = table->generations.items[index];
        used += generation & 1;
        reusable += generation != 0 && !(generation & 1);
        NEO__ASSERT(!(generation & 1) || generation <= table->highest_generation);
    }
    uint32_t listed = neo__table_validate_list(table, &table->free_list);
    NEO__ASSERT(used == table->live && listed <= reusable);
    return reusable - listed;
}
