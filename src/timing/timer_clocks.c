#include "timing/timer_clocks.h"

static neo__timer_queue game_scaled, game_unscaled; /* for the timers that have no owner */
static uint32_t newcomers;                          /* started while timers were firing; they wait for the next tick */
static bool firing;                                 /* the timer bus is at work */

static neo__timer_queue *queue_of(const neo__timer *timer) {
    if (timer->world)
        return timer->is_unscaled ? &timer->world->unscaled_timers : &timer->world->scaled_timers;
    return timer->is_unscaled ? &game_unscaled : &game_scaled;
}

uint64_t neo__timers_first_tick(void) { return neo__time.ticks + firing; }

double neo__timer_left(const neo__timer *timer) {
    return timer->due.now - (timer->heap ? queue_of(timer)->clock.now : 0);
}

void neo__timer_hold(neo__timer *timer) {
    if (!timer->heap)
        return;
    timer->due = (neo__clock){.now = neo__timer_left(timer)};
    neo__heap_remove(timer);
}

void neo__timer_refresh(neo__timer *timer) {
    neo__timer_hold(timer);
    if (!timer->running || timer->paused || neo__owner_is_inactive(&timer->owned))
        return;
    timer->world = neo__owner_world(&timer->owned);
    neo__clock_advance(&timer->due, queue_of(timer)->clock.now);
    neo__heap_insert(firing && timer->first_tick > neo__time.ticks ? &newcomers : &queue_of(timer)->heap, timer);
}

void neo__timer_free(neo__timer *timer) {
    neo__timer_hold(timer);
    neo__disown(&timer->owned);
    neo__table_remove(&neo__timers, timer->handle.index);
}

typedef struct candidate {
    neo__timer *timer;
    double lateness; /* in unscaled microseconds, so that different clocks compare */
} candidate;

/* `step` is how far the queue's clock has moved in this tick. */
static void consider(candidate *best, const neo__timer_queue *queue, double step) {
    if (!queue->heap)
        return;
    neo__timer *timer = neo__timer_at(queue->heap);
    double left = neo__timer_left(timer);
    if (left > NEO__DUE_WITHIN)
        return;
    double lateness = step > 0 ? floor(-left / step * neo__time.step * 1e6 + 0.5) : 0;
    if (!best->timer || lateness > best->lateness ||
        (lateness == best->lateness && timer->number < best->timer->number))
        *best = (candidate){timer, lateness};
}

static neo__timer *earliest_due(void) {
    candidate best = {0};
    consider(&best, &game_scaled, neo__time.scaled_step);
    consider(&best, &game_unscaled, neo__time.step);
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++) {
        const neo__world *world = neo__scene.loaded.items[i];
        if (!world->paused)
            consider(&best, &world->scaled_timers, world->step);
        consider(&best, &world->unscaled_timers, neo__time.step);
    }
    return best.timer;
}

static void fire(neo__timer *timer) {
    neo_timer handle = timer->handle;
    bool frees_itself = timer->frees_itself;
    neo__heap_remove(timer);
    if (timer->repeats) {
        neo__clock_advance(&timer->due, timer->seconds);
        neo__heap_insert(&queue_of(timer)->heap, timer);
    } else {
        timer->due = (neo__clock){0};
        timer->running = false;
    }
    if (timer->on_finished)
        timer->on_finished(handle, timer->owned.object, timer->user);
    if (frees_itself && NEO__FIND(neo__timers, handle) && !timer->running)
        neo__timer_free(timer);
}

void neo__timers_tick(void) {
    neo__clock_advance(&game_scaled.clock, neo__time.scaled_step);
    neo__clock_advance(&game_unscaled.clock, neo__time.step);
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++) {
        neo__world *world = neo__scene.loaded.items[i];
        if (!world->paused)
            neo__clock_advance(&world->scaled_timers.clock, world->step);
        neo__clock_advance(&world->unscaled_timers.clock, neo__time.step);
    }
    firing = true;
    for (neo__timer *timer = earliest_due(); timer; timer = earliest_due())
        fire(timer);
}

void neo__timers_end_tick(void) {
    firing = false;
    while (newcomers) {
        neo__timer *timer = neo__timer_at(newcomers);
        neo__heap_remove(timer);
        neo__heap_insert(&queue_of(timer)->heap, timer);
    }
}

void neo__timers_shutdown(void) {
    neo__heap_shutdown();
    game_scaled = game_unscaled = (neo__timer_queue){0};
}
