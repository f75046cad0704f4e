/* Records that are named by generational handles and never move. Index 0 is never used, so it means "none" in links.
 * A slot's generation is odd while it is in use. A record can be retired, which makes its handles stale, some time
 * before it is recycled, which lets its memory be used again. */
#ifndef NEO_BASE_CONTAINERS_TABLE_H
#define NEO_BASE_CONTAINERS_TABLE_H

#include "base/error.h"
#include "base/memory/memory.h"

enum { NEO__TABLE_PAGE = 128 };

typedef struct neo__table {
    neo__heap heap;
    size_t record_size;
    const char *kind; /* what a record is called in messages */
    struct {
        char **items;
        uint32_t count, capacity;
    } pages;
    struct {
        uint32_t *items;
        uint32_t count, capacity;
    } generations;
    uint32_t first_free, live;
    uint32_t highest_generation; /* outlasts a clear, so that handles from an earlier game stay stale */
    uint32_t first_generation;
} neo__table;

#define NEO__TABLE(in_heap, T, name) \
    { .heap = (in_heap), .record_size = sizeof(T), .kind = (name) }

/* The index of a zeroed record, or 0 without memory. */
uint32_t neo__table_add(neo__table *table);
void neo__table_recycle(neo__table *table, uint32_t index);
/* Retires and recycles. */
void neo__table_remove(neo__table *table, uint32_t index);
/* The index of the record that an address lies in, or 0. It looks at every page. */
uint32_t neo__table_index_around(const neo__table *table, const void *address);
void neo__table_clear(neo__table *table);

static inline void neo__table_invalidate(neo__table *table, uint32_t index) {
    table->generations.items[index]++;
    table->live--;
}

static inline void neo__table_occupy(neo__table *table, uint32_t index) {
    uint32_t generation = ++table->generations.items[index];
    if (generation > table->highest_generation)
        table->highest_generation = generation;
    table->live++;
}

/* For an owner that keeps its retired records itself: puts one in use again, as it is. False if the slot's generations
 * have run out; it must then be left unused, or its oldest handles would work again. */
static inline bool neo__table_revive(neo__table *table, uint32_t index) {
    if (table->generations.items[index] == 0)
        return false;
    neo__table_occupy(table, index);
    return true;
}

/* The same as neo__table_at, but with the record's size known to the compiler. */
#define NEO__TABLE_AT(T, table, index) \
    ((T *)(void *)(table).pages.items[(index) / NEO__TABLE_PAGE] + (index) % NEO__TABLE_PAGE)

static inline void *neo__table_at(const neo__table *table, uint32_t index) {
    return table->pages.items[index / NEO__TABLE_PAGE] + (index % NEO__TABLE_PAGE) * table->record_size;
}

static inline bool neo__table_holds(const neo__table *table, uint32_t index, uint32_t generation) {
    return index < table->generations.count && table->generations.items[index] == generation && (generation & 1);
}

static inline void *neo__table_find(const neo__table *table, uint32_t index, uint32_t generation) {
    return neo__table_holds(table, index, generation) ? neo__table_at(table, index) : NULL;
}

static inline bool neo__table_holds_or_warn(const neo__table *table, const char *caller, uint32_t index,
                                            uint32_t generation) {
    if (neo__table_holds(table, index, generation))
        return true;
    neo__report_stale(caller, table->kind, index, generation);
    return false;
}

static inline void *neo__table_require(const neo__table *table, const char *caller, uint32_t index,
                                       uint32_t generation) {
    return neo__table_holds_or_warn(table, caller, index, generation) ? neo__table_at(table, index) : NULL;
}

/* The first slot in use after `index`, or 0. */
static inline uint32_t neo__table_next(const neo__table *table, uint32_t index) {
    while (++index < table->generations.count)
        if (table->generations.items[index] & 1)
            return index;
    return 0;
}

/* The record of a handle, or NULL: silently, or with a warning in the caller's name. */
#define NEO__FIND(table, handle) neo__table_find(&(table), (handle).index, (handle).generation)
#define NEO__REQUIRE(table, caller, handle) neo__table_require(&(table), (caller), (handle).index, (handle).generation)
#define NEO__IS_HELD(table, caller, handle) \
    neo__table_holds_or_warn(&(table), (caller), (handle).index, (handle).generation)
#define NEO__HANDLE(T, table, slot) ((T){(slot), (table).generations.items[slot]})
#define NEO__EACH_SLOT(slot, table) \
    for (uint32_t slot = neo__table_next(&(table), 0); (slot) != 0; (slot) = neo__table_next(&(table), slot))

#endif
