/* A sine and a cosine together, for the loops that need both of many angles. It is defined in scalar.c. */
#ifndef NEO_BASE_MATH_DIRECTION_H
#define NEO_BASE_MATH_DIRECTION_H

#include <neo/vec2.h>

/* Returns what neo_vec2_from_angle does, to the bit, with one reduction and no branch on the quadrant. */
neo_vec2 neo__direction_of(float angle);

#endif
