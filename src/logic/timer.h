/* Timers. The game and each world have a scaled and an unscaled clock, each with a pairing heap of timers ordered by
 * due time. A tick advances the clocks and looks only at the roots of the heaps, so a waiting timer costs nothing. */
#ifndef NEO_LOGIC_TIMER_H
#define NEO_LOGIC_TIMER_H

#include "logic/owners.h"

#include <neo/timer.h>

typedef struct neo__timer {
    neo__owned owned;
    neo_timer handle;
    double seconds;
    bool repeats, frees_itself;
    bool running, paused, is_unscaled;
    uint64_t first_tick; /* it does not fire in an earlier tick */
    neo_timer_callback *on_finished, *on_start, *on_stop, *on_pause, *on_resume;
    void *user;

    /* While it is counting, `due` is a time on a clock of `world` (NULL: the game's). Otherwise it is the time left. */
    neo__kahan_sum due;
    neo__world *world;
    uint32_t *heap; /* the root of the heap that it is in; NULL unless it is counting */
} neo__timer;

/* A timer's node in a pairing heap. Nodes are kept apart from the timers, which are several times the size, because a
 * heap is walked in no order and so has to fit the cache. */
typedef struct neo__timer_node {
    double rank; /* the due time in whole microseconds, so that rounding errors do not decide a tie */
    uint64_t number;
    uint32_t child, sibling;
    uint32_t before; /* its previous sibling, or its parent if it is the first */
} neo__timer_node;

static inline bool neo__fires_before(const neo__timer_node *a, const neo__timer_node *b) {
    return a->rank != b->rank ? a->rank < b->rank : a->number < b->number;
}

/* Inserts a timer that is in no heap, in O(1). Its node was reserved when it was created, so this needs no memory. */
void neo__timer_heap_insert(uint32_t *heap, neo__timer *timer);
/* Removes a timer from its heap, in amortised O(log n). */
void neo__timer_heap_remove(neo__timer *timer);

/* The callback of neo_object_destroy_after, which saved worlds need a name for. */
void neo__timer_destroy_owner(neo_timer timer, neo_object owner, void *user);
/* Puts a timer from a saved world on its clock. If it was counting, `due` is a time on that clock. */
void neo__timer_resume_saved(neo__timer *timer, bool was_counting);

/* Advances the clocks, and fires the timers that are due. Timers started from now on wait for the next tick. */
void neo__timers_tick(void);
/* Puts the timers that were started since neo__timers_tick on their clocks. */
void neo__timers_end_tick(void);

#endif
