/* The public calls on timers. */
#include "scene/lifetime.h"
#include "timing/timer_clocks.h"

#include <neo/object.h>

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
    if (!neo__heap_reserve(index)) {
        neo__timer_free(timer);
        neo__fail_memory(caller);
        return NULL;
    }
    timer->number = ++timers_created;
    timer->seconds = seconds;
    timer->repeats = repeats;
    return timer;
}

static void wind(neo__timer *timer) {
    neo__timer_hold(timer);
    timer->due = (neo__clock){.now = timer->seconds};
    timer->first_tick = neo__timers_first_tick();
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

static void destroy_owner(neo_timer timer, neo_object owner, void *user) {
    (void)timer;
    (void)user;
    neo_object_destroy(owner);
}

neo_timer neo_object_destroy_after(neo_object object, double seconds) {
    const neo__object *record = neo__require_object(__func__, object);
    if (!record || neo__is_dying(record))
        return NEO_NULL(neo_timer);
    return start_simple(__func__, object, seconds, false, destroy_owner, NULL);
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
    wind(record);
    notify(record, record->on_start);
}

void neo_timer_stop(neo_timer timer) {
    neo__timer *record = require_changeable(__func__, timer);
    if (!record || !record->running)
        return;
    record->running = record->paused = false;
    neo__timer_hold(record);
    notify(record, record->on_stop);
}

static void set_paused(const char *caller, neo_timer timer, bool paused) {
    neo__timer *record = require_changeable(caller, timer);
    if (!record || !record->running || record->paused == paused)
        return;
    record->paused = paused;
    neo__timer_refresh(record);
    notify(record, paused ? record->on_pause : record->on_resume);
}

void neo_timer_pause(neo_timer timer) { set_paused(__func__, timer, true); }

void neo_timer_resume(neo_timer timer) { set_paused(__func__, timer, false); }

bool neo_timer_is_running(neo_timer timer) {
    const neo__timer *record = NEO__REQUIRE(neo__timers, __func__, timer);
    return record && record->running;
}

bool neo_timer_is_paused(neo_timer timer) {
    const neo__timer *record = NEO__REQUIRE(neo__timers, __func__, timer);
    return record && record->paused;
}

double neo_timer_time_left(neo_timer timer) {
    const neo__timer *record = NEO__REQUIRE(neo__timers, __func__, timer);
    return record && record->running ? fmax(neo__timer_left(record), 0) : 0;
}

bool neo_timer_set_duration(neo_timer timer, double seconds) {
    neo__timer *record = require_changeable(__func__, timer);
    if (!record || !require_duration(__func__, seconds, record->repeats))
        return false;
    record->seconds = seconds;
    return true;
}

double neo_timer_duration(neo_timer timer) {
    const neo__timer *record = NEO__REQUIRE(neo__timers, __func__, timer);
    return record ? record->seconds : 0;
}

bool neo_timer_set_clock(neo_timer timer, neo_clock clock) {
    neo__timer *record = require_changeable(__func__, timer);
    if (!record || !neo__require_clock(__func__, clock))
        return false;
    neo__timer_hold(record);
    record->is_unscaled = clock == NEO_CLOCK_UNSCALED;
    neo__timer_refresh(record);
    return true;
}

neo_clock neo_timer_clock(neo_timer timer) {
    const neo__timer *record = NEO__REQUIRE(neo__timers, __func__, timer);
    return !record ? NEO_CLOCK_DEFAULT : record->is_unscaled ? NEO_CLOCK_UNSCALED : NEO_CLOCK_SCALED;
}
