/* A heap is a linked list of blocks, each of which comes straight from the game's allocator with a header in front. So
 * the allocator sees, and may refuse, every request, and a heap's contents can still be walked. A block that is freed
 * while it is pinned leaves the list, but goes back to the allocator only with its last pin. */
#include "base/memory/memory.h"

#include "base/compiler.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_ARRAY = 4, LARGE_ARRAY = 1024 };

typedef struct header {
    _Alignas(neo__max_align) struct header *newer;
    struct header *older;
    size_t size;
    uint32_t pins;
    uint8_t heap;
    bool is_live;    /* it is in its heap's list */
    bool is_unowned; /* see neo__block_set_unowned */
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

static void link_block(header *block) {
    *(block->newer ? &block->newer->older : &heaps.newest[block->heap]) = block;
    if (block->older)
        block->older->newer = block;
}

static void give_back(header *block) {
    NEO__UNPOISON(block + 1, block->size);
    if (heaps.resize)
        heaps.resize(block, sizeof *block + block->size, 0, heaps.user);
    else
        free(block);
}

/* Allocates a block, or with `old` changes the size of one that is not pinned. */
static void *resize_block(neo__heap heap, header *old, size_t size) {
    NEO__ASSERT(!old || (old->heap == heap && old->is_live && old->pins == 0));
    if (size > SIZE_MAX - sizeof *old)
        return NULL;
    header *block = heaps.resize ? heaps.resize(old, old ? sizeof *old + old->size : 0, sizeof *old + size, heaps.user)
                                 : realloc(old, sizeof *old + size);
    if (!block)
        return NULL;
    if (!old)
        *block = (header){.older = heaps.newest[heap], .heap = (uint8_t)heap, .is_live = true};
    block->size = size;
    link_block(block);
    return block + 1;
}

void *neo__resize(neo__heap heap, void *block, size_t size) {
    header *old = block ? header_of(block) : NULL;
    if (!old || old->pins == 0)
        return resize_block(heap, old, size);
    void *moved = resize_block(heap, NULL, size);
    if (!moved)
        return NULL;
    memcpy(moved, block, size < old->size ? size : old->size);
    header_of(moved)->is_unowned = old->is_unowned;
    neo__free(block);
    return moved;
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
    NEO__ASSERT(freed->is_live);
    *(freed->newer ? &freed->newer->older : &heaps.newest[freed->heap]) = freed->older;
    if (freed->older)
        freed->older->newer = freed->newer;
    freed->is_live = false;
    if (freed->pins == 0)
        give_back(freed);
    else
        NEO__POISON(block, freed->size);
}

void *neo__heap_next_block(neo__heap heap, const void *block) {
    header *next = block ? header_of(block)->older : heaps.newest[heap];
    return next ? next + 1 : NULL;
}

size_t neo__block_size(const void *block) { return header_of(block)->size; }

bool neo__block_is_live(const void *block) { return header_of(block)->is_live; }

void neo__block_pin(void *block) { header_of(block)->pins++; }

void neo__block_unpin(void *block) {
    header *pinned = header_of(block);
    NEO__ASSERT(pinned->pins > 0);
    if (--pinned->pins == 0 && !pinned->is_live)
        give_back(pinned);
}

void neo__heap_empty(neo__heap heap) {
    for (header *block = heaps.newest[heap], *older; block; block = older) {
        older = block->older;
        neo__free(block + 1);
    }
}

void neo__block_revive(void *block) {
    header *revived = header_of(block);
    NEO__ASSERT(revived->pins > 0 && !revived->is_live);
    NEO__UNPOISON(block, revived->size);
    revived->is_live = true;
    revived->newer = NULL;
    revived->older = heaps.newest[revived->heap];
    link_block(revived);
}

void neo__block_set_unowned(void *block) { header_of(block)->is_unowned = true; }

bool neo__block_is_unowned(const void *block) { return header_of(block)->is_unowned; }

void neo__heap_free_unowned(neo__heap heap) {
    for (header *block = heaps.newest[heap], *older; block; block = older) {
        older = block->older;
        if (block->is_unowned)
            neo__free(block + 1);
    }
}

bool neo__array_grow(neo__heap heap, void *items, uint32_t *capacity, size_t item_size, size_t wanted) {
    /* Large arrays grow by an eighth: an object sits in a dozen of them, and their slack counts against it. */
    size_t grown = wanted + (wanted < LARGE_ARRAY ? wanted : wanted / 8);
    if (grown < SMALLEST_ARRAY)
        grown = SMALLEST_ARRAY;
    if (grown < wanted || grown > INT32_MAX || grown > SIZE_MAX / item_size)
        return false;
    void *block;
    memcpy(&block, items, sizeof block);
    block = neo__resize(heap, block, grown * item_size);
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
