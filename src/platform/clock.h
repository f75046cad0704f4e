/* The wall clock. Only the loop reads it; the simulation never does. */
#ifndef NEO_PLATFORM_CLOCK_H
#define NEO_PLATFORM_CLOCK_H

#include <stdint.h>

/* From an arbitrary start. */
double neo__wall_seconds(void);
/* In whole milliseconds, rounded down; it may oversleep. */
void neo__sleep(double seconds);
/* Different for every run, and never 0. */
uint64_t neo__seed_from_clock(void);

#endif
