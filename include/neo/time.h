/** @file
 * The simulation's time. It advances only with ticks, and never reads the wall clock. */
#ifndef NEO_TIME_H
#define NEO_TIME_H

#include <neo/common.h>

NEO_BEGIN_C_

/** The clock that a timer or a tween runs on. */
typedef enum neo_clock {
    NEO_CLOCK_DEFAULT = 0, /**< Unscaled for a tween of a UI element's style, and scaled for everything else. */
    NEO_CLOCK_SCALED,      /**< Follows the global time scale, and the time scale and pause of its owner's world. */
    NEO_CLOCK_UNSCALED     /**< Advances by one whole step each tick, whatever is slowed or paused. */
} neo_clock;

/** Returns the length of a tick in seconds, before any time scale. */
float neo_time_step(void);
/** Returns how many ticks have finished: 0 during the first. */
uint64_t neo_time_ticks(void);
/** Returns the seconds that finished ticks have covered, under the global time scale. */
double neo_time_total(void);
/** Sets the global time scale, from 0 to 1,000. From the next tick it multiplies every dt, and the pace of scaled
 * timers and tweens. At 0, callbacks still run, with a dt of 0. Default: 1. */
void neo_time_set_scale(float scale);
/** Returns the global time scale. */
float neo_time_scale(void);

NEO_END_C_

#endif
