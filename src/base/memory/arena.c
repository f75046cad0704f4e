#include "base/memory/arena.h"

#include "base/memory/memory.h"

enum { BLOCK_SIZE = 16 << 10, ALIGNMENT = 8 };

typedef struct neo__arena_block {
    struct neo__arena_block *previous;
    size_t size;
    _Alignas(ALIGNMENT) unsigned char bytes[];
} block;

void *neo__arena_take(neo__arena *arena, size_t size) {
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->latest || size > arena->latest->size - arena->used) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block *added = neo__alloc_zeroed(NEO__ASSET, sizeof(block) + room);
        if (!added)
            return NULL;
        added->previous = arena->latest;
        added->size = room;
        arena->latest = added;
        arena->used = 0;
    }
    arena->used += size;
    arena->total += size;
    return arena->latest->bytes + arena->used - size;
}

void neo__arena_absorb(neo__arena *arena, neo__arena *other) {
    block **oldest = &arena->latest;
    while (*oldest)
        oldest = &(*oldest)->previous;
    *oldest = other->latest;
    *other = (neo__arena){0};
}

void neo__arena_free(neo__arena *arena) {
    for (block *each = arena->latest, *previous; each; each = previous) {
        previous = each->previous;
        neo__free(each);
    }
    *arena = (neo__arena){0};
}
