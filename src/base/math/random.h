#ifndef NEO_BASE_MATH_RANDOM_H
#define NEO_BASE_MATH_RANDOM_H

#include <neo/random.h>

extern neo_random neo__simulation_random;
/* The stream for what is only seen, such as particles and camera shake. Only ticks use it, because
 * a one-shot emitter's end must not depend on how often the game was drawn. */
extern neo_random neo__cosmetic_random;

void neo__random_start(uint64_t seed);

#endif
