/* Hashes for the library's tables. No order that a game can observe may depend on them. */
#ifndef NEO_BASE_HASH_H
#define NEO_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* FNV-1a. */
#define NEO__HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t neo__hash_byte(uint64_t hash, uint8_t byte) { return (hash ^ byte) * UINT64_C(0x100000001B3); }

static inline uint64_t neo__hash_text(const char *text) {
    uint64_t hash = NEO__HASH_START;
    for (; *text; text++)
        hash = neo__hash_byte(hash, (uint8_t)*text);
    return hash;
}

/* Spreads keys that differ in few bits, such as addresses, over 32 bits. */
static inline uint32_t neo__hash_spread(uint64_t key) {
    return (uint32_t)(((key ^ (key >> 32)) * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

#endif
