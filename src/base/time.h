/* The tick's time. */
#ifndef NEO_BASE_TIME_H
#define NEO_BASE_TIME_H

#include <neo/time.h>

/* Whatever is this close to its time counts as due, so that 0.1f seconds is six ticks and not seven. */
#define NEO__DUE_WITHIN 1e-6

/* Seconds that are added up with their rounding error carried along, so that hours of steps do not drift. */
typedef struct neo__kahan_sum {
    double now, carry;
} neo__kahan_sum;

static inline void neo__kahan_add(neo__kahan_sum *clock, double seconds) {
    double step = seconds - clock->carry;
    double sum = clock->now + step;
    clock->carry = (sum - clock->now) - step;
    clock->now = sum;
}

typedef struct neo__time_state {
    double step;        /* of the current tick, or else of the latest */
    double scaled_step; /* the same under the global scale as it was when that tick began */
    float scale;
    uint64_t ticks;
    neo__kahan_sum total;
} neo__time_state;

extern neo__time_state neo__time;

void neo__time_start(double step);
void neo__time_begin_tick(double step);
void neo__time_end_tick(void);
bool neo__require_time_scale(const char *caller, float scale);
bool neo__require_clock(const char *caller, neo_clock clock);

#endif
