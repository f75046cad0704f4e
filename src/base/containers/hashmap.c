#include "base/containers/hashmap.h"

#include "base/compiler.h"

enum { FIRST_CAPACITY = 16, LARGEST_CAPACITY = 1 << 27 };

static bool grow(neo__heap heap, neo__hashmap *map) {
    if (map->capacity == LARGEST_CAPACITY)
        return false;
    neo__hashmap grown = {.count = map->count, .capacity = map->capacity ? map->capacity * 2 : FIRST_CAPACITY};
    grown.entries = neo__alloc_zeroed(heap, grown.capacity * sizeof *grown.entries);
    if (!grown.entries)
        return false;
    for (uint32_t i = 0; i < map->capacity; i++)
        if (map->entries[i].key)
            *neo__hashmap_probe(&grown, map->entries[i].key) = map->entries[i];
    neo__free(map->entries);
    *map = grown;
    return true;
}

bool neo__hashmap_reserve(neo__heap heap, neo__hashmap *map, uint32_t extra) {
    while (extra > map->capacity / 2 - map->count)
        if (!grow(heap, map))
            return false;
    return true;
}

bool neo__hashmap_put(neo__heap heap, neo__hashmap *map, uint64_t key, void *value) {
    NEO__ASSERT(key != 0);
    if (!map->count || !neo__hashmap_probe(map, key)->key) {
        if (map->count >= map->capacity / 2 && !grow(heap, map))
            return false;
        map->count++;
    }
    *neo__hashmap_probe(map, key) = (neo__hashmap_entry){key, value};
    return true;
}

/* Backward-shift deletion: pulls later entries into the gap, so that there are no tombstones for a search to step over.
 */
static void remove_at(neo__hashmap *map, uint32_t gap) {
    uint32_t mask = map->capacity - 1;
    for (uint32_t at = (gap + 1) & mask; map->entries[at].key; at = (at + 1) & mask) {
        uint32_t home = neo__hash_spread(map->entries[at].key) & mask;
        if (((at - home) & mask) >= ((at - gap) & mask)) {
            map->entries[gap] = map->entries[at];
            gap = at;
        }
    }
    map->entries[gap] = (neo__hashmap_entry){0};
    map->count--;
}

void neo__hashmap_remove(neo__hashmap *map, uint64_t key) {
    neo__hashmap_entry *entry = map->count ? neo__hashmap_probe(map, key) : NULL;
    if (entry && entry->key)
        remove_at(map, (uint32_t)(entry - map->entries));
}

void neo__hashmap_remove_if(neo__hashmap *map, bool (*drop)(void *value, void *context), void *context) {
    for (uint32_t i = 0; i < map->capacity; i++)
        while (map->entries[i].key && drop(map->entries[i].value, context))
            remove_at(map, i);
}

void neo__hashmap_clear(neo__hashmap *map, void (*release)(void *value)) {
    for (uint32_t i = 0; release && i < map->capacity; i++)
        if (map->entries[i].key)
            release(map->entries[i].value);
    neo__free(map->entries);
    *map = (neo__hashmap){0};
}
