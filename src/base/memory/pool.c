#include "base/memory/pool.h"

#include "base/containers/sort.h"

/* Blocks start on a cache line, which also suits any alignment that a user's struct asks for up to that size. */
enum { ALIGNMENT = 64, FIRST_PAGE_BYTES = 1024, DOUBLINGS = 6 };

/* The number of pages that start at or before an address. */
static uint32_t pages_up_to(const neo__pool *pool, uintptr_t address) {
    uint32_t index;
    NEO__LOWER_BOUND(index, pool->pages.count, (uintptr_t)pool->pages.items[index].memory <= address);
    return index;
}

static char *first_block_of(char *memory) { return memory + (ALIGNMENT - (uintptr_t)memory % ALIGNMENT) % ALIGNMENT; }

void *neo__pool_first_block(const neo__pool_page *page) { return first_block_of(page->memory); }

bool neo__pool_add_page(neo__pool *pool) {
    size_t wanted = (size_t)FIRST_PAGE_BYTES << (pool->pages.count < DOUBLINGS ? pool->pages.count : DOUBLINGS);
    uint32_t blocks = wanted > pool->block_size ? (uint32_t)(wanted / pool->block_size) : 1;
    size_t block_bytes = blocks * pool->block_size;
    char *memory = NEO__RESERVE_IN(pool->heap, pool->pages, pool->pages.count + 1)
                       ? neo__alloc(pool->heap, ALIGNMENT + block_bytes)
                       : NULL;
    if (!memory)
        return false;
    uint32_t place = pages_up_to(pool, (uintptr_t)memory);
    neo__pool_page *page = pool->pages.items + place;
    memmove(page + 1, page, (pool->pages.count++ - place) * sizeof *page);
    *page = (neo__pool_page){memory, pool->blocks, blocks};
    pool->blocks += blocks;
    pool->fresh = first_block_of(memory);
    pool->fresh_end = pool->fresh + block_bytes;
    NEO__POISON(pool->fresh, block_bytes);
    return true;
}

void *neo__pool_block_around(const neo__pool *pool, const void *address, uint32_t *number) {
    uint32_t place = pages_up_to(pool, (uintptr_t)address);
    if (place == 0)
        return NULL;
    const neo__pool_page *page = &pool->pages.items[place - 1];
    char *first = first_block_of(page->memory);
    uintptr_t block = ((uintptr_t)address - (uintptr_t)first) / pool->block_size;
    size_t unused = (size_t)(pool->fresh_end - pool->fresh) / pool->block_size;
    if (block >= page->blocks || page->first_number + block >= pool->blocks - unused)
        return NULL;
    *number = page->first_number + (uint32_t)block;
    return first + block * pool->block_size;
}

void neo__pool_clear(neo__pool *pool) {
    for (uint32_t i = 0; i < pool->pages.count; i++) {
        const neo__pool_page *page = &pool->pages.items[i];
        NEO__UNPOISON(page->memory, ALIGNMENT + page->blocks * pool->block_size);
        neo__free(page->memory);
    }
    NEO__ARRAY_FREE(pool->pages);
    *pool = (neo__pool){.heap = pool->heap, .block_size = pool->block_size};
}
