/* A slot map: records in pages that never move, named by generational handles. Index 0 is never used, so it means
 * "none" in links. A slot's generation is odd while it is in use.
 *
 * Removal has two steps, which may be far apart. Invalidating a slot makes its handles stale, and recycling it puts it
 * on a free list. In between, its record is still valid memory. Free lists are linked through an array beside the
 * records, so a free record keeps its bytes, and its owner may leave a pointer in it for its next use. */
#ifndef NEO_BASE_CONTAINERS_TABLE_H
#define NEO_BASE_CONTAINERS_TABLE_H

#include "base/error.h"
#include "base/memory/memory.h"

enum { NEO__TABLE_PAGE = 128 };

/* A deferred free list of one table's slots, reused last in, first out. Invalidated slots wait on the pending list,
 * which has the same links as the free list, so recycling them all is one O(1) splice. All-zero is empty. */
typedef struct neo__free_list {
    uint32_t first_free;
    uint32_t first_pending, last_pending;
} neo__free_list;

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
    struct {
        uint32_t *items; /* for each slot that is on a list, the next on that list, or 0 */
        uint32_t capacity;
    } links;
    neo__free_list free_list; /* the table's own; an owner may keep more, such as one for each kind of record */
    uint32_t live;
    uint32_t highest_generation; /* outlasts a clear, so that handles from an earlier game stay stale */
    uint32_t first_generation;   /* of a new slot */
} neo__table;

#define NEO__TABLE(in_heap, T, name) \
    { .heap = (in_heap), .record_size = sizeof(T), .kind = (name) }

/* Adds a zeroed record and returns its index, or 0 without memory. */
uint32_t neo__table_add(neo__table *table);
/* Puts an invalidated slot on the table's own free list. */
void neo__table_recycle(neo__table *table, uint32_t index);
/* Invalidates a slot and recycles it at once. */
void neo__table_remove(neo__table *table, uint32_t index);
/* Returns the index of the record that an address lies in, or 0. It looks at every page. */
uint32_t neo__table_index_around(const neo__table *table, const void *address);
/* Frees the table's memory, and leaves it empty and usable. */
void neo__table_clear(neo__table *table);

/* Moves all of a list's pending slots to the front of its free slots. */
void neo__table_recycle_pending(neo__table *table, neo__free_list *list);
/* Rebuilds free lists so that their slots are reused in address order. `list_of` gives the list for an unused record.
 * The caller empties the lists first, and no slot may be pending. */
void neo__table_sort_free(neo__table *table, neo__free_list *(*list_of)(const void *record));

/* Asserts that a list holds only unused slots and has no loop. Returns how many of them, pending or free, can be
 * reused. */
uint32_t neo__table_validate_list(const neo__table *table, const neo__free_list *list);
/* Asserts that the counts, the generations and the table's own free list agree. Returns the number of unused slots
 * that are not on that list, and could still be reused, for the owner to account for. */
uint32_t neo__table_validate(const neo__table *table);

/* neo__table_at, with the record's size known to the compiler. */
#define NEO__TABLE_AT(T, table, index) \
    ((T *)(void *)(table).pages.items[(index) / NEO__TABLE_PAGE] + (index) % NEO__TABLE_PAGE)

static inline void *neo__table_at(const neo__table *table, uint32_t index) {
    NEO__ASSERT(index > 0 && index < table->generations.count);
    return table->pages.items[index / NEO__TABLE_PAGE] + (index % NEO__TABLE_PAGE) * table->record_size;
}

static inline bool neo__table_is_used(const neo__table *table, uint32_t index) {
    return table->generations.items[index] & 1;
}

/* Makes a slot's handles stale. Its record stays valid memory until the slot is recycled. */
static inline void neo__table_invalidate(neo__table *table, uint32_t index) {
    NEO__ASSERT(neo__table_is_used(table, index));
    table->generations.items[index]++;
    table->live--;
}

/* Undoes neo__table_invalidate, for a slot that has not been recycled. */
static inline void neo__table_revalidate(neo__table *table, uint32_t index) {
    NEO__ASSERT(!neo__table_is_used(table, index));
    table->generations.items[index]--;
    table->live++;
}

/* Adds an invalidated slot to a list's pending slots. */
static inline void neo__table_defer(neo__table *table, neo__free_list *list, uint32_t index) {
    NEO__ASSERT(!neo__table_is_used(table, index));
    uint32_t next = list->first_pending;
    if (!next)
        list->last_pending = index;
    list->first_pending = index;
    table->links.items[index] = next;
}

/* Puts an unused slot in use, under its next generation. */
static inline void neo__table_occupy(neo__table *table, uint32_t index) {
    NEO__ASSERT(!neo__table_is_used(table, index));
    uint32_t generation = ++table->generations.items[index];
    if (generation > table->highest_generation)
        table->highest_generation = generation;
    table->live++;
    if (NEO__IS_POISONING)
        NEO__UNPOISON(neo__table_at(table, index), table->record_size);
}

/* Takes a slot from a free list, with its record as it was left. Returns its index, or 0 if the list has none. A slot
 * whose generation has wrapped to 0 is dropped for good, or its oldest handles would work again. */
static inline uint32_t neo__table_reuse(neo__table *table, neo__free_list *list) {
    for (uint32_t index = list->first_free; index; index = list->first_free) {
        list->first_free = table->links.items[index];
        if (table->generations.items[index] != 0) {
            neo__table_occupy(table, index);
            return index;
        }
    }
    return 0;
}

/* Returns whether a handle is valid. */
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

/* Returns the first slot in use after `index`, or 0. */
static inline uint32_t neo__table_next(const neo__table *table, uint32_t index) {
    while (++index < table->generations.count)
        if (neo__table_is_used(table, index))
            return index;
    return 0;
}

/* These give a handle's record, or NULL: silently, or with a warning in the caller's name. */
#define NEO__FIND(table, handle) neo__table_find(&(table), (handle).index, (handle).generation)
#define NEO__REQUIRE(table, caller, handle) neo__table_require(&(table), (caller), (handle).index, (handle).generation)
#define NEO__IS_HELD(table, caller, handle) \
    neo__table_holds_or_warn(&(table), (caller), (handle).index, (handle).generation)
#define NEO__HANDLE(T, table, slot) ((T){(slot), (table).generations.items[slot]})
#define NEO__EACH_SLOT(slot, table) \
    for (uint32_t slot = neo__table_next(&(table), 0); (slot) != 0; (slot) = neo__table_next(&(table), slot))
/* Walks a list's pending slots, newest first. The body must leave their links alone. */
#define NEO__EACH_PENDING(slot, table, list) \
    for (uint32_t slot = (list).first_pending; (slot) != 0; (slot) = (table).links.items[slot])

#endif
