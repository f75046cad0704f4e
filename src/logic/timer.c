/* Putting timers on their clocks, firing them in order across all the clocks, and the public calls on them. */
#include "logic/logic_bus.h"
#include "scene/object/lifetime.h"

#include <neo/object.h>

static neo__timer_queue *queue_of(const neo__timer *timer) {
    if (timer->world)
        return timer->is_unscaled ? &timer->world->unscaled_timers : &timer->world->scaled_timers;
    return timer->is_unscaled ? &neo__logic.game_unscaled : &neo__logic.game_scaled;
}

static double time_left(const neo__timer *timer) {
    return timer->due.now - (timer->heap ? queue_of(timer)->clock.now : 0);
}

/* Takes a timer off its clock, if it is on one, so that `due` is the time left. */
static void suspend(neo__timer *timer) {
    if (!timer->heap)
        return;
    timer->due = (neo__kahan_sum){.now = time_left(timer)};
    neo__timer_heap_remove(timer);
}

/* Puts a timer on its owner's clock if it should be counting, and suspends it if not. */
static void refresh(neo__timer *timer) {
    suspend(timer);
    if (!timer->running || timer->paused || neo__owner_is_inactive(&timer->owned))
        return;
    timer->world = neo__owner_world(&timer->owned);
    neo__kahan_add(&timer->due, queue_of(timer)->clock.now);
    neo__timer_heap_insert(neo__logic.firing && timer->first_tick > neo__base.time.ticks ? &neo__logic.deferred_timers
                                                                                         : &queue_of(timer)->heap,
                           timer);
}

static void free_timer(neo__timer *timer) {
    suspend(timer);
    neo__disown(&timer->owned);
    neo__table_remove(&neo__logic.timers, timer->handle.index);
}

/* The most overdue timer found so far. */
typedef struct candidate {
    neo__timer *timer;
    double lateness; /* in unscaled microseconds, so that different clocks compare */
} candidate;

/* Makes a queue's first timer the candidate, if it is due and more overdue than the best. `step` is how far the queue's
 * clock has moved in this tick. */
static void consider(candidate *best, const neo__timer_queue *queue, double step) {
    if (!queue->heap)
        return;
    neo__timer *timer = neo__timer_at(queue->heap);
    double left = time_left(timer);
    if (left > NEO__DUE_WITHIN)
        return;
    double lateness = step > 0 ? floor(-left / step * neo__base.time.step * 1e6 + 0.5) : 0;
    if (!best->timer || lateness > best->lateness ||
        (lateness == best->lateness && timer->owned.number < best->timer->owned.number))
        *best = (candidate){timer, lateness};
}

static neo__timer *earliest_due(void) {
    candidate best = {0};
    consider(&best, &neo__logic.game_scaled, neo__base.time.scaled_step);
    consider(&best, &neo__logic.game_unscaled, neo__base.time.step);
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++) {
        const neo__world *world = neo__scene.loaded.items[i];
        if (!world->paused)
            consider(&best, &world->scaled_timers, world->step);
        consider(&best, &world->unscaled_timers, neo__base.time.step);
    }
    return best.timer;
}

static void fire(neo__timer *timer) {
    neo_timer handle = timer->handle;
    bool frees_itself = timer->frees_itself;
    neo__timer_heap_remove(timer);
    if (timer->repeats) {
        neo__kahan_add(&timer->due, timer->seconds);
        neo__timer_heap_insert(&queue_of(timer)->heap, timer);
    } else {
        timer->due = (neo__kahan_sum){0};
        timer->running = false;
    }
    if (timer->on_finished)
        timer->on_finished(handle, timer->owned.object, timer->user);
    if (frees_itself && NEO__FIND(neo__logic.timers, handle) && !timer->running)
        free_timer(timer);
}

void neo__timers_tick(void) {
    neo__kahan_add(&neo__logic.game_scaled.clock, neo__base.time.scaled_step);
    neo__kahan_add(&neo__logic.game_unscaled.clock, neo__base.time.step);
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++) {
        neo__world *world = neo__scene.loaded.items[i];
        if (!world->paused)
            neo__kahan_add(&world->scaled_timers.clock, world->step);
        neo__kahan_add(&world->unscaled_timers.clock, neo__base.time.step);
    }
    neo__logic.firing = true;
    for (neo__timer *timer = earliest_due(); timer; timer = earliest_due())
        fire(timer);
}

void neo__timers_end_tick(void) {
    neo__logic.firing = false;
    while (neo__logic.deferred_timers) {
        neo__timer *timer = neo__timer_at(neo__logic.deferred_timers);
        neo__timer_heap_remove(timer);
        neo__timer_heap_insert(&queue_of(timer)->heap, timer);
    }
}

void neo__timer_resume_saved(neo__timer *timer, bool was_counting) {
    timer->first_tick = neo__base.time.ticks + neo__logic.firing;
    timer->world = neo__owner_world(&timer->owned);
    if (was_counting && timer->running)
        neo__timer_heap_insert(neo__logic.firing ? &neo__logic.deferred_timers : &queue_of(timer)->heap, timer);
    /* Refreshing one that counts would round its due time. */
    if (!timer->heap || timer->paused || neo__owner_is_inactive(&timer->owned))
        refresh(timer);
}

/* ---- The public calls ---- */

#define MIN_PERIOD 0.001
/* The longest duration in seconds, so that due times in microseconds still fit a double. */
#define MAX_DURATION 1e9

static void orphaned(neo__owned *owned) { free_timer((neo__timer *)owned); }
static void moved(neo__owned *owned) { refresh((neo__timer *)owned); }
static const neo__owned_kind timer_kind = {orphaned, moved};

static bool require_duration(const char *caller, double seconds, bool repeats) {
    if (!(seconds >= 0 && seconds <= MAX_DURATION))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%g seconds is not between 0 and %g", seconds, MAX_DURATION);
    /* The limit has a little slack, so that 0.001f passes. */
    return !repeats || seconds >= MIN_PERIOD * 0.999999 ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "a period of %g seconds is under 1 ms", seconds);
}

static neo__timer *create(const char *caller, neo_object owner, const neo_component *component, double seconds,
                          bool repeats) {
    if (!require_duration(caller, seconds, repeats))
        return NULL;
    uint32_t index = neo__owned_create(caller, &neo__logic.timers, &timer_kind, owner, component);
    if (!index)
        return NULL;
    neo__timer *timer = neo__timer_at(index);
    timer->handle = NEO__HANDLE(neo_timer, neo__logic.timers, index);
    if (!NEO__RESERVE(neo__logic.timer_nodes, index + 1)) {
        free_timer(timer);
        neo__fail_memory(caller);
        return NULL;
    }
    timer->seconds = seconds;
    timer->repeats = repeats;
    return timer;
}

static void restart(neo__timer *timer) {
    suspend(timer);
    timer->due = (neo__kahan_sum){.now = timer->seconds};
    timer->first_tick = neo__base.time.ticks + neo__logic.firing;
    timer->running = true;
    timer->paused = false;
    refresh(timer);
}

static neo_timer start_simple(const char *caller, neo_object owner, double seconds, bool repeats,
                              neo_timer_callback *callback, void *user) {
    neo__timer *timer = create(caller, owner, NULL, seconds, repeats);
    if (!timer)
        return NEO_NULL(neo_timer);
    timer->frees_itself = !repeats;
    timer->on_finished = callback;
    timer->user = user;
    restart(timer);
    return timer->handle;
}

neo_timer neo_timer_after(neo_object owner, double seconds, neo_timer_callback *callback, void *user) {
    return start_simple(__func__, owner, seconds, false, callback, user);
}

neo_timer neo_timer_every(neo_object owner, double seconds, neo_timer_callback *callback, void *user) {
    return start_simple(__func__, owner, seconds, true, callback, user);
}

static neo__timer *require_changeable(const char *caller, neo_timer timer) {
    neo__timer *record = NEO__REQUIRE(neo__logic.timers, caller, timer);
    return record && neo__require_unlocked(caller) ? record : NULL;
}

void neo_timer_destroy(neo_timer timer) {
    neo__timer *record = require_changeable(__func__, timer);
    if (record)
        free_timer(record);
}

bool neo_timer_is_alive(neo_timer timer) { return NEO__FIND(neo__logic.timers, timer) != NULL; }

void neo__timer_destroy_owner(neo_timer timer, neo_object owner, void *user) {
    (void)timer;
    (void)user;
    neo_object_destroy(owner);
}

neo_timer neo_object_destroy_after(neo_object object, double seconds) {
    const neo__object *record = neo__require_object(__func__, object);
    if (!record || neo__is_dying(record))
        return NEO_NULL(neo_timer);
    return start_simple(__func__, object, seconds, false, neo__timer_destroy_owner, NULL);
}

neo_timer neo_timer_create(const neo_timer_desc *desc) {
    neo__timer *timer = neo__require_pointer(__func__, desc, "desc") && neo__require_clock(__func__, desc->clock)
                            ? create(__func__, desc->owner, desc->component, desc->seconds, desc->loop)
                            : NULL;
    if (!timer)
        return NEO_NULL(neo_timer);
    timer->is_unscaled = desc->clock == NEO_CLOCK_UNSCALED;
    timer->on_finished = desc->on_finished;
    timer->on_start = desc->on_start;
    timer->on_stop = desc->on_stop;
    timer->on_pause = desc->on_pause;
    timer->on_resume = desc->on_resume;
    timer->user = desc->user;
    return timer->handle;
}

static void notify(const neo__timer *timer, neo_timer_callback *callback) {
    if (!callback)
        return;
    neo__scene_enter();
    callback(timer->handle, timer->owned.object, timer->user);
    neo__scene_leave();
}

void neo_timer_start(neo_timer timer) {
    neo__timer *record = require_changeable(__func__, timer);
    if (!record)
        return;
    restart(record);
    notify(record, record->on_start);
}

void neo_timer_stop(neo_timer timer) {
    neo__timer *record = require_changeable(__func__, timer);
    if (!record || !record->running)
        return;
    record->running = record->paused = false;
    suspend(record);
    notify(record, record->on_stop);
}

static void set_paused(const char *caller, neo_timer timer, bool paused) {
    neo__timer *record = require_changeable(caller, timer);
    if (!record || !record->running || record->paused == paused)
        return;
    record->paused = paused;
    refresh(record);
    notify(record, paused ? record->on_pause : record->on_resume);
}

void neo_timer_pause(neo_timer timer) { set_paused(__func__, timer, true); }

void neo_timer_resume(neo_timer timer) { set_paused(__func__, timer, false); }

bool neo_timer_is_running(neo_timer timer) {
    const neo__timer *record = NEO__REQUIRE(neo__logic.timers, __func__, timer);
    return record && record->running;
}

bool neo_timer_is_paused(neo_timer timer) {
    const neo__timer *record = NEO__REQUIRE(neo__logic.timers, __func__, timer);
    return record && record->paused;
}

double neo_timer_time_left(neo_timer timer) {
    const neo__timer *record = NEO__REQUIRE(neo__logic.timers, __func__, timer);
    return record && record->running ? fmax(time_left(record), 0) : 0;
}

bool neo_timer_set_duration(neo_timer timer, double seconds) {
    neo__timer *record = require_changeable(__func__, timer);
    if (!record || !require_duration(__func__, seconds, record->repeats))
        return false;
    record->seconds = seconds;
    return true;
}

double neo_timer_duration(neo_timer timer) {
    const neo__timer *record = NEO__REQUIRE(neo__logic.timers, __func__, timer);
    return record ? record->seconds : 0;
}

bool neo_timer_set_clock(neo_timer timer, neo_clock clock) {
    neo__timer *record = require_changeable(__func__, timer);
    if (!record || !neo__require_clock(__func__, clock))
        return false;
    suspend(record);
    record->is_unscaled = clock == NEO_CLOCK_UNSCALED;
    refresh(record);
    return true;
}

neo_clock neo_timer_clock(neo_timer timer) {
    const neo__timer *record = NEO__REQUIRE(neo__logic.timers, __func__, timer);
    return !record ? NEO_CLOCK_DEFAULT : record->is_unscaled ? NEO_CLOCK_UNSCALED : NEO_CLOCK_SCALED;
}
