/* Measures Swarm, and is not a test: `measure_swarm time [PICTURE]` or `measure_swarm soak`. docs/performance.md has
 * the method. */
#include "swarm/flow.h"
#include "swarm/run.h"
#include "swarm/spawner.h"
#include "swarm/swarm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SECOND = 60, MINUTE = 60 * SECOND, GOES = 31, FRAMES_A_GO = SECOND, SECONDS_TO_GATHER = 30 };

static size_t held, peak;

static void *count_bytes(void *block, size_t old_size, size_t new_size, void *user) {
    void *resized = NULL;
    if (new_size == 0)
        free(block);
    else
        resized = realloc(block, new_size);
    if (resized || new_size == 0)
        held += new_size - old_size;
    peak = held > peak ? held : peak;
    return resized;
}

static bool is_showing(const char *screen) { return neo_world_is_loaded(neo_world_find(screen)); }
static int enemies(void) { return is_showing("field") ? spawner_count(neo_world_find("field")) : 0; }

static double milliseconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

/* Heals the hero and takes the first card of any level-up, so that the next tick is one of play. */
static void keep_playing(void) {
    run.health = run_full_health();
    while (is_showing("level up")) {
        neo_input_send_button(NEO_KEY_ENTER, true);
        neo_input_send_button(NEO_KEY_ENTER, false);
        neo_game_tick();
    }
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* By the wall clock, and by the thread's own, which leaves out the time that other programs had the core. */
static void time_a_go(double *wall, double *own) {
    *wall = *own = 0;
    for (int i = 0; i < FRAMES_A_GO; i++) {
        keep_playing();
        double wall_start = milliseconds(CLOCK_MONOTONIC);
        double own_start = milliseconds(CLOCK_THREAD_CPUTIME_ID);
        neo_game_tick();
        neo_game_draw();
        *own += (milliseconds(CLOCK_THREAD_CPUTIME_ID) - own_start) / FRAMES_A_GO;
        *wall += (milliseconds(CLOCK_MONOTONIC) - wall_start) / FRAMES_A_GO;
    }
}

static void report(const char *clock, double *goes) {
    qsort(goes, GOES, sizeof *goes, compare);
    printf("%s: best %.2f ms, median %.2f ms, worst %.2f ms\n", clock, goes[0], goes[GOES / 2], goes[GOES - 1]);
}

/* The hero stands still, which packs the crowd tightest. */
static void time_the_crowd(const char *picture) {
    flow_start_run();
    while (run.seconds < SECONDS_TO_MOST + SECONDS_TO_GATHER) {
        keep_playing();
        neo_game_tick();
    }
    keep_playing();
    if (picture) {
        neo_game_screenshot(picture);
        return;
    }
    double wall[GOES];
    double own[GOES];
    for (int i = 0; i < GOES; i++)
        time_a_go(&wall[i], &own[i]);
    printf("%d enemies, %d contacts, %d quads\n", enemies(), neo_game_stats().pairs, neo_game_stats().quads);
    report("wall clock", wall);
    report("thread's clock", own);
}

static long resident_kib(void) {
    char line[128] = "";
    FILE *file = fopen("/proc/self/statm", "r");
    if (file) {
        (void)!fgets(line, sizeof line, file);
        fclose(file);
    }
    const char *second_figure = strchr(line, ' ');
    return second_figure ? strtol(second_figure, NULL, 10) * sysconf(_SC_PAGESIZE) / 1024 : 0;
}

/* Without the up and down arrows, which would soon find Give up and Quit. */
static void press_at_random(neo_random *random) {
    static const neo_button buttons[] = {NEO_KEY_W,     NEO_KEY_A,     NEO_KEY_S,     NEO_KEY_D,    NEO_KEY_LEFT,
                                         NEO_KEY_RIGHT, NEO_KEY_ENTER, NEO_PAD_SOUTH, NEO_PAD_EAST, NEO_KEY_SPACE};
    neo_button button = buttons[neo_random_int(random, 0, sizeof buttons / sizeof *buttons - 1)];
    if (neo_random_chance(random, 0.5f))
        neo_input_send_button(button, neo_random_chance(random, 0.5f));
    if (neo_random_chance(random, 0.001f)) {
        neo_input_send_button(NEO_KEY_ESCAPE, true);
        neo_input_send_button(NEO_KEY_ESCAPE, false);
    }
}

/* Random input dies long before the swarm is full, so the hero is healed until it has been full for a minute. */
static void soak(void) {
    neo_random random = neo_random_from_seed(1);
    puts("minute\tpeak KiB\tresident KiB\tmost enemies");
    for (int minute = 1; minute <= 60; minute++) {
        int most = 0;
        peak = held;
        for (int i = 0; i < MINUTE; i++) {
            if (run.seconds < SECONDS_TO_MOST + 60)
                run.health = run_full_health();
            press_at_random(&random);
            neo_game_tick();
            if (i % 10 == 0)
                neo_game_draw();
            most = enemies() > most ? enemies() : most;
        }
        printf("%d\t%zu\t%ld\t%d\n", minute, peak / 1024, resident_kib(), most);
        fflush(stdout);
    }
}

int main(int argc, char **argv) {
    bool soaks = argc == 2 && strcmp(argv[1], "soak") == 0;
    if (!soaks && !(argc >= 2 && argc <= 3 && strcmp(argv[1], "time") == 0)) {
        fputs("Usage: measure_swarm time [PICTURE] | soak\n", stderr);
        return 2;
    }
    /* As in tests/bench, Mesa drops the drawing unless a picture is wanted. */
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("GALLIUM_THREAD", "0", 1);
    setenv("GALLIUM_NOOP", argc == 3 ? "0" : "1", 1);
    setenv("XDG_DATA_HOME", SCRATCH_FOLDER, 1);
    neo_game_desc desc = swarm_desc();
    desc.headless = desc.ignore_environment = true;
    desc.renderer = NEO_RENDERER_OPENGL;
    desc.asset_root = SWARM_FOLDER "/assets";
    desc.allocator.resize = count_bytes;
    if (!neo_game_init(&desc))
        return 1;
    if (soaks)
        soak();
    else
        time_the_crowd(argv[2]);
    bool failed = neo_error_last() != NEO_OK;
    neo_game_shutdown();
    printf("%zu bytes are held after shutdown\n", held);
    return failed || held > 0;
}
