/* A benchmark gives libneo and a peer the same work. A family is one file of them, with a row for each scene.
 *
 * To add a row, extend its family's table. To add a family, write a file like update.c and list it in main.c.
 * A process runs one row, once, so a family may keep its state in statics. */
#ifndef BENCH_H
#define BENCH_H

#include <neo/neo.h>

/* With a step of 1/64 s, motion is exact in floats and doubles alike, so the two sides cannot drift apart. */
enum { BENCH_TICK_RATE = 64 };
#define BENCH_STEP (1.0f / BENCH_TICK_RATE)

typedef struct bench_row {
    const char *name;
    int count;         /* of things in the scene */
    const void *scene; /* whatever else the family wants to know */
} bench_row;

/* Milliseconds of the process's CPU time a frame. */
typedef struct bench_times {
    double neo, peer;
} bench_times;

typedef struct bench_family {
    const bench_row *rows; /* ends with one that has no name */
    const char *missing;   /* a package that was not there to build with; the rows are then skipped */
    int most_checked;      /* if not 0, every check has the row's count or this, whichever is less */
    void (*open)(int count, const void *scene); /* starts the game, and builds the scene on both sides */
    void (*check)(void);                        /* runs both, and calls bench_require on their results */
    bench_times (*time)(void);
    void (*close)(void); /* before the game is shut down */
} bench_family;

typedef struct bench_side {
    void (*prepare)(void *user); /* optional; before each frame, and not timed */
    void (*frame)(void *user);
    void *user;
} bench_side;

/* Times the sides in turn, `frames` at a go, and gives each one's best go. Of several peers, the fastest counts. */
bench_times bench_race(bench_side neo, const bench_side *peers, int peer_count, int frames);
/* One frame, untimed. */
void bench_advance(bench_side side);

/* neo_game_tick and neo_game_draw, as a side's hooks. */
void bench_tick(void *user);
void bench_draw(void *user);

/* Starts a headless game at BENCH_TICK_RATE, and returns an empty, loaded world. */
neo_world bench_start_game(neo_game_desc desc);
/* Ends the process with the message, unless the condition holds. */
void bench_require(bool condition, const char *format, ...) NEO_PRINTF_(2);
/* Zeroed, and never NULL. */
void *bench_allocate(int count, size_t size);

#endif
