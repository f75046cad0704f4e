/* An arena, or bump allocator, in the asset heap: memory that is handed out in pieces and freed all at once. All-zero
 * is empty. */
#ifndef NEO_BASE_MEMORY_ARENA_H
#define NEO_BASE_MEMORY_ARENA_H

#include <neo/common.h>

typedef struct neo__arena {
    struct neo__arena_block *latest;
    size_t used;  /* bytes of the latest block */
    size_t total; /* bytes handed out in all */
} neo__arena;

/* Allocates zeroed bytes. NULL without memory. */
void *neo__arena_take(neo__arena *arena, size_t size);
/* Moves all of the memory of `other`, which is left empty, into an arena that is not empty. */
void neo__arena_absorb(neo__arena *arena, neo__arena *other);
void neo__arena_free(neo__arena *arena);

#endif
