/* Random numbers, by SplitMix64: a counter passed through a mixing function. Its sequence is part of the API, because
 * recorded games depend on it. */
#include "base/base.h"
#include "base/error.h"

neo_random neo_random_from_seed(uint64_t seed) { return (neo_random){seed}; }

uint32_t neo_random_bits(neo_random *random) {
    if (!random)
        random = neo__status.drawing ? &neo__base.drawing_random : &neo__base.random;
    uint64_t mixed = random->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((mixed ^ (mixed >> 31)) >> 32);
}

int neo_random_int(neo_random *random, int low, int high) {
    int64_t least = low < high ? low : high;
    uint64_t choices = (uint64_t)((low < high ? high : low) - least) + 1;
    /* Draws from the last, partial round of choices would favour the low ones. */
    uint64_t fair_draws = (UINT64_C(1) << 32) / choices * choices;
    uint64_t draw = neo_random_bits(random);
    while (draw >= fair_draws)
        draw = neo_random_bits(random);
    return (int)(least + (int64_t)(draw % choices));
}

float neo_random_float(neo_random *random, float low, float high) {
    double unit = (double)(neo_random_bits(random) >> 8) / (1 << 24);
    float value = (float)((double)low + ((double)high - (double)low) * unit);
    return value == high ? low : value; /* rounding can reach the end that is left out */
}

bool neo_random_chance(neo_random *random, float probability) { return neo_random_float(random, 0, 1) < probability; }

neo_vec2 neo_random_direction(neo_random *random) { return neo_vec2_from_angle(neo_random_float(random, 0, NEO_TAU)); }

void neo_random_shuffle(neo_random *random, void *items, int count, size_t item_size) {
    if (!neo__require_buffer(__func__, items, count))
        return;
    for (int last = count - 1; last > 0; last--) {
        unsigned char *a = (unsigned char *)items + (size_t)last * item_size;
        unsigned char *b = (unsigned char *)items + (size_t)neo_random_int(random, 0, last) * item_size;
        for (size_t i = 0; i < item_size; i++) {
            unsigned char held = a[i];
            a[i] = b[i];
            b[i] = held;
        }
    }
}
