/* Every allocation of the library's own goes through here to the game's allocator, and any of them may fail. Nothing
 * here logs: the public function that needed the memory does. */
#ifndef NEO_BASE_MEMORY_MEMORY_H
#define NEO_BASE_MEMORY_MEMORY_H

#include <neo/common.h>

typedef void *neo__resize_function(void *block, size_t old_size, size_t new_size, void *user);

/* NULL means the C library's. */
void neo__memory_use(neo__resize_function *resize, void *user);

void *neo__alloc(size_t size);
void *neo__alloc_zeroed(size_t size);
void neo__free(void *block, size_t size);

char *neo__text_copy(const char *text);
void neo__text_free(char *text);

/* A growable array. All-zero is empty. Growing may move the items. */
#define NEO__ARRAY(T)             \
    struct {                      \
        T *items;                 \
        uint32_t count, capacity; \
    }

/* `items` is the address of the array's pointer. On failure the array is as it was. */
bool neo__array_grow(void *items, uint32_t *capacity, size_t item_size, size_t wanted);

static inline bool neo__array_ensure(void *items, uint32_t *capacity, size_t item_size, size_t wanted) {
    return wanted <= *capacity || neo__array_grow(items, capacity, item_size, wanted);
}

/* NOLINTBEGIN(bugprone-sizeof-expression): the items of an array may well be pointers */
#define NEO__RESERVE(array, wanted) \
    neo__array_ensure(&(array).items, &(array).capacity, sizeof *(array).items, (size_t)(wanted))
#define NEO__RESERVE_MORE(array, extra) NEO__RESERVE(array, (size_t)(array).count + (extra))
#define NEO__PUSH(array, ...) \
    (NEO__RESERVE_MORE(array, 1) && ((array).items[(array).count] = (__VA_ARGS__), (array).count++, true))
#define NEO__ARRAY_FREE(array)                                                                 \
    (neo__free((array).items, (array).capacity * sizeof *(array).items), (array).items = NULL, \
     (array).count = (array).capacity = 0)
/* Keeps the order of the rest. */
#define NEO__REMOVE_AT(array, index) neo__array_remove((array).items, &(array).count, sizeof *(array).items, (index))
/* NOLINTEND(bugprone-sizeof-expression) */

void neo__array_remove(void *items, uint32_t *count, size_t item_size, uint32_t index);

#endif
