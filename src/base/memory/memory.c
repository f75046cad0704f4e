#include "base/memory/memory.h"

#include <stdlib.h>
#include <string.h>

enum { SMALLEST_ARRAY = 4, LARGE_ARRAY = 1024 };

static void *resize_with_libc(void *block, size_t old_size, size_t new_size, void *user) {
    (void)old_size;
    (void)user;
    if (new_size)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static neo__resize_function *resize_block = resize_with_libc;
static void *resize_user;

void neo__memory_use(neo__resize_function *resize, void *user) {
    resize_block = resize ? resize : resize_with_libc;
    resize_user = user;
}

void *neo__alloc(size_t size) { return resize_block(NULL, 0, size, resize_user); }

void *neo__alloc_zeroed(size_t size) {
    void *block = neo__alloc(size);
    return block ? memset(block, 0, size) : NULL;
}

void neo__free(void *block, size_t size) {
    if (block)
        resize_block(block, size, 0, resize_user);
}

char *neo__text_copy(const char *text) {
    size_t size = strlen(text) + 1;
    char *copy = neo__alloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

void neo__text_free(char *text) {
    if (text)
        neo__free(text, strlen(text) + 1);
}

bool neo__array_grow(void *items, uint32_t *capacity, size_t item_size, size_t wanted) {
    /* Large arrays grow by an eighth: an object sits in a dozen of them, and their slack counts against it. */
    size_t grown = wanted + (wanted < LARGE_ARRAY ? wanted : wanted / 8);
    if (grown < SMALLEST_ARRAY)
        grown = SMALLEST_ARRAY;
    if (grown < wanted || grown > INT32_MAX || grown > SIZE_MAX / item_size)
        return false;
    void *block;
    memcpy(&block, items, sizeof block);
    block = resize_block(block, *capacity * item_size, grown * item_size, resize_user);
    if (!block)
        return false;
    memcpy(items, &block, sizeof block);
    *capacity = (uint32_t)grown;
    return true;
}

void neo__array_remove(void *items, uint32_t *count, size_t item_size, uint32_t index) {
    char *item = (char *)items + index * item_size;
    --*count;
    memmove(item, item + item_size, (*count - index) * item_size);
}
