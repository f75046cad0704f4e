/* Memory that is handed out in pieces and freed all at once. All-zero is empty. */
#ifndef NEO_BASE_MEMORY_ARENA_H
#define NEO_BASE_MEMORY_ARENA_H

#include <neo/common.h>

typedef struct neo__arena {
    struct neo__arena_block *latest;
    size_t used;  /* of that block */
    size_t total; /* of all pieces */
} neo__arena;

/* Zeroed. NULL without memory. */
void *neo__arena_take(neo__arena *arena, size_t size);
void neo__arena_free(neo__arena *arena);

#endif
