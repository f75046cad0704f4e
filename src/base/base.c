#include "base/base.h"

#include "base/error.h"

/* A repeating timer fires as often as it is due, so an unbounded scale could hang a tick. */
#define LARGEST_TIME_SCALE 1000.0f

neo__base_state neo__base = {.time.scale = 1};

static bool start(const neo_game_desc *desc) {
    double step = 1.0 / desc->tick_rate;
    neo__base.time = (neo__time_state){.step = step, .scaled_step = step, .scale = 1};
    neo__base.random = neo_random_from_seed(desc->seed);
    neo__base.cosmetic_random = neo_random_from_seed(~desc->seed);
    neo__base.drawing_random = neo_random_from_seed(desc->seed ^ UINT32_MAX);
    return true;
}

static void shut_down(void) {
    NEO__ASSERT(neo__base.names.by_hash.count == 0 && neo__base.asset_names.by_hash.count == 0);
    neo__hashmap_clear(&neo__base.names.by_hash, NULL);
    neo__hashmap_clear(&neo__base.asset_names.by_hash, NULL);
    neo__resources_shutdown();
    neo__base.time = (neo__time_state){.scale = 1};
    neo__base.ticks_run = 0;
}

void neo__time_begin_tick(double step) {
    neo__base.time.step = step;
    neo__base.time.scaled_step = step * (double)neo__base.time.scale;
}

static void count_tick(void) {
    neo__base.time.ticks++;
    neo__base.ticks_run += !neo__status.is_muted;
    neo__kahan_add(&neo__base.time.total, neo__base.time.scaled_step);
}

const neo__bus neo__base_bus = {.name = "base",
                                .state = &neo__base,
                                .sim_size = offsetof(neo__base_state, drawing_random),
                                .start = start,
                                .shutdown = shut_down,
                                .phases = {[NEO__PHASE_COUNT_TICK] = count_tick}};

bool neo__require_time_scale(const char *caller, float scale) {
    return (scale >= 0 && scale <= LARGEST_TIME_SCALE) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "the time scale %g is not between 0 and %g", (double)scale,
                     (double)LARGEST_TIME_SCALE);
}

bool neo__require_clock(const char *caller, neo_clock clock) {
    return (unsigned)clock <= NEO_CLOCK_UNSCALED ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_clock", (int)clock);
}

float neo_time_step(void) { return (float)neo__base.time.step; }
uint64_t neo_time_ticks(void) { return neo__base.time.ticks; }
double neo_time_total(void) { return neo__base.time.total.now; }
float neo_time_scale(void) { return neo__base.time.scale; }

void neo_time_set_scale(float scale) {
    if (neo__require_game(__func__) && neo__require_unlocked(__func__) && neo__require_time_scale(__func__, scale))
        neo__base.time.scale = scale;
}
