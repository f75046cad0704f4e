/* A heap is a linked list of blocks, each of which comes straight from the game's allocator with a header in front. So
 * the allocator sees, and may refuse, every request, and a heap's contents can still be walked. */
#include "base/memory/memory.h"

#include "base/compiler.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_ARRAY = 4, LARGE_ARRAY = 1024 };

typedef struct header {
    _Alignas(neo__max_align) struct header *newer;
    struct header *older;
    size_t size;
    neo__heap heap;
} header;

static struct {
    neo__resize_function *resize; /* NULL for the C library's */
    void *user;
    header *newest[NEO__HEAP_COUNT];
} heaps;

static header *header_of(const void *block) { return (header *)block - 1; }

void neo__memory_use(neo__resize_function *resize, void *user) {
    for (int heap = 0; heap < NEO__HEAP_COUNT; heap++)
        NEO__ASSERT(!heaps.newest[heap]);
    heaps.resize = resize;
    heaps.user = user;
}

/* Allocates a block, or with `old` changes the size of one. */
static void *resize_block(neo__heap heap, header *old, size_t size) {
    NEO__ASSERT(!old || old->heap == heap);
    if (size > SIZE_MAX - sizeof *old)
        return NULL;
    header *block = heaps.resize ? heaps.resize(old, old ? sizeof *old + old->size : 0, sizeof *old + size, heaps.user)
                                 : realloc(old, sizeof *old + size);
    if (!block)
        return NULL;
    if (!old)
        *block = (header){.older = heaps.newest[heap], .heap = heap};
    block->size = size;
    *(block->newer ? &block->newer->older : &heaps.newest[heap]) = block;
    if (block->older)
        block->older->newer = block;
    return block + 1;
}

void *neo__alloc(neo__heap heap, size_t size) { return resize_block(heap, NULL, size); }

void *neo__alloc_zeroed(neo__heap heap, size_t size) {
    void *block = neo__alloc(heap, size);
    return block ? memset(block, 0, size) : NULL;
}

char *neo__text_copy(neo__heap heap, const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = neo__alloc(heap, size);
    return copy ? memcpy(copy, text, size) : NULL;
}

void neo__free(void *block) {
    if (!block)
        return;
    header *freed = header_of(block);
    *(freed->newer ? &freed->newer->older : &heaps.newest[freed->heap]) = freed->older;
    if (freed->older)
        freed->older->newer = freed->newer;
    if (heaps.resize)
        heaps.resize(freed, sizeof *freed + freed->size, 0, heaps.user);
    else
        free(freed);
}

void *neo__heap_next_block(neo__heap heap, const void *block) {
    header *next = block ? header_of(block)->older : heaps.newest[heap];
    return next ? next + 1 : NULL;
}

size_t neo__block_size(const void *block) { return header_of(block)->size; }

bool neo__array_grow(neo__heap heap, void *items, uint32_t *capacity, size_t item_size, size_t wanted) {
    /* Large arrays grow by an eighth: an object sits in a dozen of them, and their slack counts against it. */
    size_t grown = wanted + (wanted < LARGE_ARRAY ? wanted : wanted / 8);
    if (grown < SMALLEST_ARRAY)
        grown = SMALLEST_ARRAY;
    if (grown < wanted || grown > INT32_MAX || grown > SIZE_MAX / item_size)
        return false;
    void *block;
    memcpy(&block, items, sizeof block);
    block = resize_block(heap, block ? header_of(block) : NULL, grown * item_size);
    if (!block)
        return false;
    memcpy(items, &block, sizeof block);
    *capacity = (uint32_t)grown;
    return true;
}

void neo__array_remove(void *items, uint32_t *count, size_t item_size, uint32_t index) {
    NEO__ASSERT(index < *count);
    char *item = (char *)items + index * item_size;
    --*count;
    memmove(item, item + item_size, (*count - index) * item_size);
}
