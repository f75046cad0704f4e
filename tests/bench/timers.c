/* Many timers that each fire once a tick, against libneo itself on a tenth as many that fire ten times a tick. Each
 * side is a world, and the other's is paused. */
#include "bench.h"

enum { SHARE = 10, TICKS_CHECKED = 8 };

typedef struct side {
    neo_world world;
    long firings;
} side;

static side many, few;
static int firings_a_tick;

static void count_firing(neo_timer timer, neo_object owner, void *user) { ((side *)user)->firings++; }

static void start_timers(side *own, const char *name, int rate) {
    own->world = neo_world_create(name, NULL, NULL);
    bench_require(neo_world_load(own->world), "the world did not load");
    neo_object owner = neo_object_create(own->world, NULL, neo_v2(0, 0));
    for (int i = 0; i < firings_a_tick / rate; i++)
        neo_timer_every(owner, (double)BENCH_STEP / rate, count_firing, own);
}

static void open_scene(int count, const void *scene) {
    bench_start_game((neo_game_desc){0});
    firings_a_tick = count;
    start_timers(&many, "many", 1);
    start_timers(&few, "few", SHARE);
}

static void run_only(void *wanted) {
    neo_world_set_paused(many.world, wanted != &many);
    neo_world_set_paused(few.world, wanted != &few);
}

static void check_firings(void) {
    for (long tick = 1; tick <= TICKS_CHECKED; tick++) {
        bench_advance((bench_side){run_only, bench_tick, &many});
        bench_advance((bench_side){run_only, bench_tick, &few});
        bench_require(many.firings == few.firings && many.firings == tick * firings_a_tick,
                      "%ld firings against the peer's %ld, in %ld ticks", many.firings, few.firings, tick);
    }
}

static bench_times time_ticks(void) {
    return bench_race((bench_side){run_only, bench_tick, &many}, &(bench_side){run_only, bench_tick, &few}, 1, 4);
}

static void close_scene(void) {}

static const bench_row rows[] = {{"timers", 100000, NULL}, {0}};

const bench_family bench_timers = {
    .rows = rows, .open = open_scene, .check = check_firings, .time = time_ticks, .close = close_scene};
