#include "base/containers/table.h"

#include <string.h>

static size_t page_size(const neo__table *table) { return NEO__TABLE_PAGE * table->record_size; }

static bool add_page(neo__table *table) {
    if (!NEO__RESERVE_IN(table->heap, table->pages, table->pages.count + 1))
        return false;
    char *page = neo__alloc(table->heap, page_size(table));
    if (!page)
        return false;
    NEO__POISON(page, page_size(table));
    table->pages.items[table->pages.count++] = page;
    return true;
}

static uint32_t add_slot(neo__table *table) {
    uint32_t index = table->generations.count ? table->generations.count : 1;
    if (!NEO__RESERVE_IN(table->heap, table->generations, index + 1))
        return 0;
    if (index / NEO__TABLE_PAGE == table->pages.count && !add_page(table))
        return 0;
    table->generations.items[0] = 0;
    table->generations.items[index] = table->first_generation;
    table->generations.count = index + 1;
    return index;
}

uint32_t neo__table_add(neo__table *table) {
    uint32_t index = table->first_free ? table->first_free : add_slot(table);
    if (!index)
        return 0;
    void *record = neo__table_at(table, index);
    NEO__UNPOISON(record, table->record_size);
    if (table->first_free)
        memcpy(&table->first_free, record, sizeof table->first_free);
    memset(record, 0, table->record_size);
    neo__table_occupy(table, index);
    return index;
}

void neo__table_recycle(neo__table *table, uint32_t index) {
    void *record = neo__table_at(table, index);
    if (table->generations.items[index] != 0) { /* or its generations have run out */
        memcpy(record, &table->first_free, sizeof table->first_free);
        table->first_free = index;
    }
    NEO__POISON(record, table->record_size);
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
    table->first_free = table->live = 0;
    table->first_generation = (table->highest_generation + 1) & ~UINT32_C(1);
}
