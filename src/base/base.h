/* The base bus: the tick's time, the random streams and the name tables, which every other bus uses. */
#ifndef NEO_BASE_BASE_H
#define NEO_BASE_BASE_H

#include "base/bus.h"
#include "base/containers/names.h"
#include "base/math/kahan.h"
#include "base/resources.h"

#include <neo/random.h>
#include <neo/time.h>

/* The tolerance within which a time counts as reached, so that 0.1f seconds is six ticks and not seven. */
#define NEO__DUE_WITHIN 1e-6

typedef struct neo__time_state {
    double step;        /* of the current tick, or else of the latest */
    double scaled_step; /* the same under the global scale as it was when that tick began */
    float scale;
    uint64_t ticks;
    neo__kahan_sum total;
} neo__time_state;

typedef struct neo__base_state {
    neo__time_state time;
    neo_random random; /* the game's own stream */
    /* The stream for what is only seen, such as particles and camera shake. Only ticks use it, because a one-shot
     * emitter's end must not depend on how often the game was drawn. */
    neo_random cosmetic_random;
    neo__name_table names;

    /* Not simulation, from here on. */
    neo_random drawing_random; /* what a draw hook gets in place of the game's stream */
    neo__name_table asset_names;
    uint64_t ticks_run; /* as `time.ticks`, but no restore turns it back; recordings and NEO_TICKS go by it */
    neo__resource_set resources[NEO__MOST_RESOURCE_KINDS]; /* those in use come first */
} neo__base_state;

NEO__HIDDEN extern neo__base_state neo__base;
extern const neo__bus neo__base_bus;

/* Sets the length of the tick that is about to run. */
void neo__time_begin_tick(double step);
bool neo__require_time_scale(const char *caller, float scale);
bool neo__require_clock(const char *caller, neo_clock clock);

#endif
