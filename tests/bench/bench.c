/* Timing, and the chores that every family has. */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 7 };

void bench_advance(bench_side side) {
    if (side.prepare)
        side.prepare(side.user);
    side.frame(side.user);
}

/* The process's own time, so that whatever else the machine is running counts against neither side. */
static double cpu_milliseconds(void) {
    struct timespec now;
    bench_require(clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now) == 0, "there is no CPU clock");
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double milliseconds_a_frame(bench_side side, int frames) {
    bench_advance(side); /* the other side has just had the caches and the GL context */
    /* Reading the clock is a system call, so it is read between frames only to leave out their preparation. */
    int at_once = side.prepare ? 1 : frames;
    double total = 0;
    for (int done = 0; done < frames; done += at_once) {
        if (side.prepare)
            side.prepare(side.user);
        double start = cpu_milliseconds();
        for (int i = 0; i < at_once; i++)
            side.frame(side.user);
        total += cpu_milliseconds() - start;
    }
    return total / frames;
}

bench_times bench_race(bench_side neo, const bench_side *peers, int peer_count, int frames) {
    bench_times best = {HUGE_VAL, HUGE_VAL};
    for (int round = 0; round < ROUNDS; round++) {
        best.neo = fmin(best.neo, milliseconds_a_frame(neo, frames));
        for (int i = 0; i < peer_count; i++)
            best.peer = fmin(best.peer, milliseconds_a_frame(peers[i], frames));
    }
    return best;
}

void bench_tick(void *user) { neo_game_tick(); }

void bench_draw(void *user) { neo_game_draw(); }

neo_world bench_start_game(neo_game_desc desc) {
    desc.headless = true;
    desc.ignore_environment = true;
    desc.tick_rate = BENCH_TICK_RATE;
    bench_require(neo_game_init(&desc), "the game did not start");
    neo_world world = neo_world_create("bench", NULL, NULL);
    bench_require(neo_world_load(world), "the world did not load");
    return world;
}

void bench_require(bool condition, const char *format, ...) {
    if (condition)
        return;
    va_list arguments;
    va_start(arguments, format);
    fputs("benchmark failed: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void *bench_allocate(int count, size_t size) {
    void *block = calloc((size_t)count, size);
    bench_require(block != NULL, "out of memory");
    return block;
}
