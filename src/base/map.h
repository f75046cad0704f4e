/* A hash table from non-zero 64-bit keys to pointers. All-zero is empty. Removing needs no memory. */
#ifndef NEO_BASE_MAP_H
#define NEO_BASE_MAP_H

#include "base/hash.h"

#include <stdbool.h>

typedef struct neo__map_entry {
    uint64_t key; /* 0 in an empty entry */
    void *value;
} neo__map_entry;

typedef struct neo__map {
    neo__map_entry *entries;
    uint32_t count, capacity; /* the capacity is 0 or a power of two */
} neo__map;

/* Replacing the value of a key that is there cannot fail. */
bool neo__map_put(neo__map *map, uint64_t key, void *value);
void neo__map_remove(neo__map *map, uint64_t key);
/* Removes the entries for which `drop` is true, in no particular order. `drop` may see a kept entry twice. */
void neo__map_remove_if(neo__map *map, bool (*drop)(void *value, void *context), void *context);
/* Calls `release`, if given, on every value, and frees the table. */
void neo__map_clear(neo__map *map, void (*release)(void *value));

/* The entry that holds `key`, or the empty one where it would go. The map must have a capacity. */
static inline neo__map_entry *neo__map_probe(const neo__map *map, uint64_t key) {
    uint32_t mask = map->capacity - 1;
    uint32_t at = neo__hash_spread(key) & mask;
    while (map->entries[at].key != key && map->entries[at].key != 0)
        at = (at + 1) & mask;
    return &map->entries[at];
}

static inline void *neo__map_get(const neo__map *map, uint64_t key) {
    return map->count ? neo__map_probe(map, key)->value : NULL;
}

static inline uint64_t neo__key_of(const void *pointer) { return (uint64_t)(uintptr_t)pointer; }

#endif
