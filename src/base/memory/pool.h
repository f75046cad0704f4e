/* A pool allocator: blocks of one size that never move, cut from pages, with a free list that runs through the free
 * blocks. Giving one back needs no memory, and poisons it under AddressSanitizer. */
#ifndef NEO_BASE_MEMORY_POOL_H
#define NEO_BASE_MEMORY_POOL_H

#include "base/compiler.h"
#include "base/memory/memory.h"

#include <neo/common.h>

#include <string.h>

typedef struct neo__pool_page {
    char *memory;
    uint32_t first_number, blocks;
} neo__pool_page;

typedef struct neo__pool {
    neo__heap heap;
    size_t block_size; /* a multiple of the size of a pointer; set these two and leave the rest zero */
    void *free_blocks;
    char *fresh, *fresh_end; /* the part of the newest page that has never been handed out */
    struct {
        neo__pool_page *items; /* sorted by address */
        uint32_t count, capacity;
    } pages;
    uint32_t blocks;
} neo__pool;

bool neo__pool_add_page(neo__pool *pool);
/* Finds the block that an address lies in, whether it is in use or was given back; NULL if there is none. Blocks are
 * numbered from 0 in the order that they were first handed out. */
void *neo__pool_block_around(const neo__pool *pool, const void *address, uint32_t *number);
/* Returns a page's first block, which the others follow. */
void *neo__pool_first_block(const neo__pool_page *page);
void neo__pool_clear(neo__pool *pool);

/* Allocates a block, which is not zeroed. NULL without memory. */
static inline void *neo__pool_take(neo__pool *pool) {
    void *block = pool->free_blocks;
    if (block) {
        NEO__UNPOISON(block, pool->block_size);
        memcpy(&pool->free_blocks, block, sizeof block);
        return block;
    }
    if (pool->fresh == pool->fresh_end && !neo__pool_add_page(pool))
        return NULL;
    block = pool->fresh;
    pool->fresh += pool->block_size;
    NEO__UNPOISON(block, pool->block_size);
    return block;
}

static inline void neo__pool_give_back(neo__pool *pool, void *block) {
    memcpy(block, &pool->free_blocks, sizeof block);
    pool->free_blocks = block;
    NEO__POISON(block, pool->block_size);
}

#endif
