/** @file
 * Random numbers that repeat for a seed, on every machine. Not for secrets. */
#ifndef NEO_RANDOM_H
#define NEO_RANDOM_H

#include <neo/vec2.h>

NEO_BEGIN_C_

/** A random number generator. Copy it to save its state. Pass NULL in its place for the game's own, which the game's
 * seed starts; in a draw hook NULL means a separate one, so that drawing never changes the simulation. */
typedef struct neo_random {
    uint64_t state; /**< The generator's whole state. Any value is valid. */
} neo_random;

/** Makes a generator from a seed. Any seed will do, 0 included. */
neo_random neo_random_from_seed(uint64_t seed);
/** Returns 32 random bits. */
uint32_t neo_random_bits(neo_random *random);
/** Returns a random integer from `low` to `high`. Both ends are included, and may come in either order. */
int neo_random_int(neo_random *random, int low, int high);
/** Returns a random number in [low, high). */
float neo_random_float(neo_random *random, float low, float high);
/** Returns true with a probability from 0 to 1. */
bool neo_random_chance(neo_random *random, float probability);
/** Returns a unit vector in a random direction. */
neo_vec2 neo_random_direction(neo_random *random);
/** Shuffles `count` items of `item_size` bytes in place. */
void neo_random_shuffle(neo_random *random, void *items, int count, size_t item_size);

NEO_END_C_

#endif
