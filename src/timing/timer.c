/* The public calls on timers. */
#include "timing/timer_clocks.h"

#define SHORTEST_PERIOD 0.001
/* Beyond this, microseconds no longer fit a double. */
#define LONGEST_WAIT 1e9

static uint64_t timers_created;

static void orphaned(neo__owned *owned) { neo__timer_free((neo__timer *)owned); }
static void moved(neo__owned *owned) { neo__timer_refresh((neo__timer *)owned); }
static const neo__owned_kind timer_kind = {orphaned, moved};

static bool require_duration(const char *caller, double seconds, bool repeats) {
    if (!(seconds >= 0 && seconds <= LONGEST_WAIT))
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%g seconds is not between 0 and %g", seconds, LONGEST_WAIT);
    /* A hair of slack, so that 0.001f passes. */
    return !repeats || seconds >= SHORTEST_PERIOD * 0.999999 ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "a period of %g seconds is under 1 ms", seconds);
}

static neo__timer *create(const char *caller, neo_object owner, const neo_component *component, double seconds,
                          bool repeats) {
    if (!require_duration(caller, seconds, repeats))
        return NULL;
    uint32_t index = neo__owned_create(caller, &neo__timers, &timer_kind, owner, component);
    if (!index)
        return NULL;
    neo__timer *timer = neo__timer_at(index);
    timer->handle = NEO__HANDLE(neo_timer, neo__timers, index);
    timer->number = ++timers_created;
    timer->seconds = seconds;
    timer->repeats = repeats;
    return timer;
}

static void wind(neo__timer *timer) {
    neo__timer_hold(timer);
    timer->due = (neo__clock){.now = timer->seconds};
    timer->running = true;
    timer->paused = false;
    neo__timer_refresh(timer);
}

static neo_timer start_simple(const char *caller, neo_object owner, double seconds, bool repeats,
                              neo_timer_callback *callback, void *user) {
    neo__timer *timer = create(caller, owner, NULL, seconds, repeats);
    if (!timer)
        return NEO_NULL(neo_timer);
    timer->frees_itself = !repeats;
    timer->on_finished = callback;
    timer->user = user;
    wind(timer);
    return timer->handle;
}

neo_timer neo_timer_after(neo_object owner, double seconds, neo_timer_callback *callback, void *user) {
    return start_simple(__func__, owner, seconds, false, callback, user);
}

neo_timer neo_timer_every(neo_object owner, double seconds, neo_timer_callback *callback, void *user) {
    return start_simple(__func__, owner, seconds, true, callback, user);
}

static neo__timer *require_changeable(const char *caller, neo_timer timer) {
    neo__timer *record = NEO__REQUIRE(neo__timers, caller, timer);
    return record && neo__require_unlocked(caller) ? record : NULL;
}

void neo_timer_destroy(neo_timer timer) {
    neo__timer *record = require_changeable(__func__, timer);
    if (record)
        neo__timer_free(record);
}

bool neo_timer_is_alive(neo_timer timer) { return NEO__FIND(neo__timers, timer) != NULL; }
