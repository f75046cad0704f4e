/* Each world has a scaled and an unscaled clock, each with a heap of timers, and so has the game. A tick advances the
 * clocks and looks only at the tops of the heaps. */
#ifndef NEO_LOGIC_TIMER_H
#define NEO_LOGIC_TIMER_H

#include "logic/timer_heap.h"

/* Takes it off its clock, if it is on one, so that `due` is the time left. */
void neo__timer_suspend(neo__timer *timer);
/* Puts it on its owner's clock if it should be counting, and pins it if not. */
void neo__timer_refresh(neo__timer *timer);
/* The first tick in which a timer that starts now may fire. */
uint64_t neo__timers_first_tick(void);
double neo__timer_left(const neo__timer *timer);
void neo__timer_free(neo__timer *timer);

/* Timers that start between these two wait for the next tick. */
void neo__timers_tick(void);
void neo__timers_end_tick(void);
void neo__timers_shutdown(void);

#endif
