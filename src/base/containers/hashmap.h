/* Hash functions, and a hash map with open addressing and linear probing. No order that a game can observe may depend
 * on either. */
#ifndef NEO_BASE_CONTAINERS_HASHMAP_H
#define NEO_BASE_CONTAINERS_HASHMAP_H

#include "base/memory/memory.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The 64-bit FNV-1a hash. */
#define NEO__HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t neo__hash_byte(uint64_t hash, uint8_t byte) { return (hash ^ byte) * UINT64_C(0x100000001B3); }

static inline uint64_t neo__hash_text(const char *text) {
    uint64_t hash = NEO__HASH_START;
    for (; *text; text++)
        hash = neo__hash_byte(hash, (uint8_t)*text);
    return hash;
}

/* Adds a word to a hash. Recordings store its results, so it may never change. */
static inline uint64_t neo__hash_mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

/* Spreads keys that differ in few bits, such as addresses, over 32 bits. */
static inline uint32_t neo__hash_spread(uint64_t key) {
    return (uint32_t)(((key ^ (key >> 32)) * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

typedef struct neo__hashmap_entry {
    uint64_t key; /* 0 in an empty entry */
    void *value;
} neo__hashmap_entry;

/* Maps non-zero 64-bit keys to pointers. All-zero is empty. Removing needs no memory. */
typedef struct neo__hashmap {
    neo__hashmap_entry *entries;
    uint32_t count, capacity; /* the capacity is 0 or a power of two */
} neo__hashmap;

/* Sets a key's value, growing the table in `heap`, which must always be the same one. Replacing a value cannot fail. */
bool neo__hashmap_put(neo__heap heap, neo__hashmap *map, uint64_t key, void *value);
/* Makes room for `extra` more keys, so that putting them cannot fail. */
bool neo__hashmap_reserve(neo__heap heap, neo__hashmap *map, uint32_t extra);
void neo__hashmap_remove(neo__hashmap *map, uint64_t key);
/* Removes the entries for which `drop` is true, in no particular order. `drop` may see a kept entry twice. */
void neo__hashmap_remove_if(neo__hashmap *map, bool (*drop)(void *value, void *context), void *context);
/* Calls `release`, if given, on every value, and frees the table. */
void neo__hashmap_clear(neo__hashmap *map, void (*release)(void *value));

/* Finds the entry that holds `key`, or the empty one where it would go. The map must have a capacity. */
static inline neo__hashmap_entry *neo__hashmap_probe(const neo__hashmap *map, uint64_t key) {
    uint32_t mask = map->capacity - 1;
    uint32_t at = neo__hash_spread(key) & mask;
    while (map->entries[at].key != key && map->entries[at].key != 0)
        at = (at + 1) & mask;
    return &map->entries[at];
}

static inline void *neo__hashmap_get(const neo__hashmap *map, uint64_t key) {
    return map->count ? neo__hashmap_probe(map, key)->value : NULL;
}

static inline uint64_t neo__key_of(const void *pointer) { return (uint64_t)(uintptr_t)pointer; }

#endif
