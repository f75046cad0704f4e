/* Timers, and the pairing heaps that they wait in. Each timer has its links from the start, so pausing, resuming and
 * moving one between worlds never need memory. */
#ifndef NEO_LOGIC_TIMER_HEAP_H
#define NEO_LOGIC_TIMER_HEAP_H

#include "logic/owners.h"

#include <neo/timer.h>

typedef struct neo__timer {
    neo__owned owned;
    neo_timer handle;
    uint64_t number; /* in order of creation */
    double seconds;
    bool repeats, frees_itself;
    bool running, paused, is_unscaled;
    uint64_t first_tick; /* it does not fire in an earlier one */
    neo_timer_callback *on_finished, *on_start, *on_stop, *on_pause, *on_resume;
    void *user;

    /* While it is counting, `due` is on the clock of `world` (NULL: the game's). Otherwise it is the time left. */
    neo__kahan_sum due;
    neo__world *world;
    uint32_t *heap; /* the root of the heap that it is in; NULL unless it is counting */
} neo__timer;

extern neo__table neo__timers;

static inline neo__timer *neo__timer_at(uint32_t index) { return neo__table_at(&neo__timers, index); }

/* Makes room for the links of a new timer. False without memory. */
bool neo__timer_heap_reserve(uint32_t index);
void neo__timer_heap_insert(uint32_t *heap, neo__timer *timer);
void neo__timer_heap_remove(neo__timer *timer);
void neo__timer_heap_shutdown(void);

#endif
