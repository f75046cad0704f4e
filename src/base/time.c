#include "base/time.h"

#include "base/error.h"

/* A repeating timer fires as often as it is due, so an unbounded scale could hang a tick. */
#define LARGEST_TIME_SCALE 1000.0f

neo__time_state neo__time = {.scale = 1};

void neo__time_start(double step) { neo__time = (neo__time_state){.step = step, .scaled_step = step, .scale = 1}; }

void neo__time_begin_tick(double step) {
    neo__time.step = step;
    neo__time.scaled_step = step * (double)neo__time.scale;
}

void neo__time_end_tick(void) {
    neo__time.ticks++;
    neo__kahan_add(&neo__time.total, neo__time.scaled_step);
}

bool neo__require_time_scale(const char *caller, float scale) {
    return (scale >= 0 && scale <= LARGEST_TIME_SCALE) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "the time scale %g is not between 0 and %g", (double)scale,
                     (double)LARGEST_TIME_SCALE);
}

bool neo__require_clock(const char *caller, neo_clock clock) {
    return (unsigned)clock <= NEO_CLOCK_UNSCALED ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_clock", (int)clock);
}

float neo_time_step(void) { return (float)neo__time.step; }

uint64_t neo_time_ticks(void) { return neo__time.ticks; }

double neo_time_total(void) { return neo__time.total.now; }

float neo_time_scale(void) { return neo__time.scale; }

void neo_time_set_scale(float scale) {
    if (neo__require_game(__func__) && neo__require_unlocked(__func__) && neo__require_time_scale(__func__, scale))
        neo__time.scale = scale;
}
