/* The wall clock. The loop reads it to pace frames and to time the buses; the simulation never does. */
#ifndef NEO_PLATFORM_CLOCK_H
#define NEO_PLATFORM_CLOCK_H

#include <stdint.h>

/* Returns the seconds since an arbitrary start, from a monotonic clock. */
double neo__wall_seconds(void);
/* Sleeps for a time that is rounded down to whole milliseconds. It may oversleep. */
void neo__sleep(double seconds);
/* Returns a random seed that differs from run to run, and is never 0. */
uint64_t neo__seed_from_clock(void);

#endif
