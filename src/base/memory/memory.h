/* The three heaps. Every allocation of the library's own goes through here to the game's allocator, and any of them may
 * fail. Nothing here logs: the public function that needed the memory does. */
#ifndef NEO_BASE_MEMORY_MEMORY_H
#define NEO_BASE_MEMORY_MEMORY_H

#include <neo/common.h>

typedef enum neo__heap {
    /* All that a tick reads from earlier ticks. Only ticks and the game's own calls write it, never drawing. It may
     * point into the other heaps only through handles. */
    NEO__SIM,
    /* Temporaries, and caches of what the simulation can work out again. Each bus's state says what must be reset if
     * the simulation is replaced. */
    NEO__SCRATCH,
    /* What stands for something outside the game: assets, files, the window and other devices. */
    NEO__ASSET,
    NEO__HEAP_COUNT
} neo__heap;

typedef void *neo__resize_function(void *block, size_t old_size, size_t new_size, void *user);

/* Sets the allocator behind all the heaps, which must be empty. NULL means the C library's. */
void neo__memory_use(neo__resize_function *resize, void *user);

void *neo__alloc(neo__heap heap, size_t size);
void *neo__alloc_zeroed(neo__heap heap, size_t size);
char *neo__text_copy(neo__heap heap, const char *text);
/* Changes a block's size as realloc does, and may move it. NULL, with the block as it was, without memory. */
void *neo__resize(neo__heap heap, void *block, size_t size);
/* Frees a block of any heap. NULL is ignored. */
void neo__free(void *block);

/* Walks a heap's blocks, from the newest. Start with NULL; it returns NULL after the last. */
void *neo__heap_next_block(neo__heap heap, const void *block);
size_t neo__block_size(const void *block);

/* Pins a block, for a snapshot. Until its last pin goes it keeps its address and size, even once it has been freed. */
void neo__block_pin(void *block);
void neo__block_unpin(void *block);
/* Returns whether a block, which may be a pinned one, has not been freed. */
bool neo__block_is_live(const void *block);
/* Frees every block of a heap. */
void neo__heap_empty(neo__heap heap);
/* Puts a pinned block that has been freed back in its heap. */
void neo__block_revive(void *block);

/* Marks a block as one that nothing in the library will free, such as the game's own. */
void neo__block_set_unowned(void *block);
bool neo__block_is_unowned(const void *block);
void neo__heap_free_unowned(neo__heap heap);

/* A growable array. All-zero is empty, and growing may move the items. `heap_` takes no room and is never read: its
 * type tells the macros below which heap to use. */
#define NEO__ARRAY(heap, T)            \
    struct {                           \
        union {                        \
            T *items;                  \
            char (*heap_)[(heap) + 1]; \
        };                             \
        uint32_t count, capacity;      \
    }
#define NEO__HEAP_OF(array) ((neo__heap)(sizeof *(array).heap_ - 1))

/* Grows an array to hold at least `wanted` items. `items` is the address of its pointer. On failure it is as it was. */
bool neo__array_grow(neo__heap heap, void *items, uint32_t *capacity, size_t item_size, size_t wanted);

static inline bool neo__array_ensure(neo__heap heap, void *items, uint32_t *capacity, size_t item_size, size_t wanted) {
    return wanted <= *capacity || neo__array_grow(heap, items, capacity, item_size, wanted);
}

/* NOLINTBEGIN(bugprone-sizeof-expression): the items of an array may well be pointers */
#define NEO__RESERVE(array, wanted) NEO__RESERVE_IN(NEO__HEAP_OF(array), array, wanted)
/* For a container whose heap is known only at run time. */
#define NEO__RESERVE_IN(heap, array, wanted) \
    neo__array_ensure((heap), &(array).items, &(array).capacity, sizeof *(array).items, (size_t)(wanted))
#define NEO__RESERVE_MORE(array, extra) NEO__RESERVE(array, (size_t)(array).count + (extra))
#define NEO__PUSH(array, ...) \
    (NEO__RESERVE_MORE(array, 1) && ((array).items[(array).count] = (__VA_ARGS__), (array).count++, true))
#define NEO__ARRAY_FREE(array) (neo__free((array).items), (array).items = NULL, (array).count = (array).capacity = 0)
/* Removes an item, and keeps the order of the rest. */
#define NEO__REMOVE_AT(array, index) neo__array_remove((array).items, &(array).count, sizeof *(array).items, (index))
/* NOLINTEND(bugprone-sizeof-expression) */

void neo__array_remove(void *items, uint32_t *count, size_t item_size, uint32_t index);

#endif
