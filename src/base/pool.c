#include "base/pool.h"

#include "base/memory.h"

/* Blocks start on a cache line, which also suits any alignment that a user's struct asks for up to that size. */
enum { ALIGNMENT = 64, FIRST_PAGE_BYTES = 1024, LARGEST_PAGE_BYTES = 64 * 1024 };

typedef struct neo__pool_page {
    struct neo__pool_page *next;
    size_t size;
} page_header;

bool neo__pool_add_page(neo__pool *pool) {
    size_t wanted = pool->pages ? pool->pages->size * 2 : FIRST_PAGE_BYTES;
    size_t blocks = (wanted < LARGEST_PAGE_BYTES ? wanted : LARGEST_PAGE_BYTES) / pool->block_size;
    size_t block_bytes = (blocks ? blocks : 1) * pool->block_size;
    size_t size = sizeof(page_header) + ALIGNMENT + block_bytes;
    page_header *page = neo__alloc(size);
    if (!page)
        return false;
    *page = (page_header){pool->pages, size};
    pool->pages = page;
    char *start = (char *)(page + 1);
    pool->fresh = start + (ALIGNMENT - (uintptr_t)start % ALIGNMENT) % ALIGNMENT;
    pool->fresh_end = pool->fresh + block_bytes;
    NEO__POISON(pool->fresh, block_bytes);
    return true;
}

void neo__pool_clear(neo__pool *pool) {
    while (pool->pages) {
        page_header *page = pool->pages;
        pool->pages = page->next;
        NEO__UNPOISON(page, page->size);
        neo__free(page, page->size);
    }
    *pool = (neo__pool){.block_size = pool->block_size};
}
