/* Timing, and the chores that every family has. */
#include "bench.h"

#include <SDL_timer.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 7 };

void bench_advance(bench_side side) {
    if (side.prepare)
        side.prepare(side.user);
    side.frame(side.user);
}

static double milliseconds_a_frame(bench_side side, int frames) {
    bench_advance(side); /* the other side has just had the caches and the GL context */
    Uint64 total = 0;
    for (int i = 0; i < frames; i++) {
        if (side.prepare)
            side.prepare(side.user);
        Uint64 start = SDL_GetPerformanceCounter();
        side.frame(side.user);
        total += SDL_GetPerformanceCounter() - start;
    }
    return 1000 * (double)total / (double)SDL_GetPerformanceFrequency() / frames;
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
