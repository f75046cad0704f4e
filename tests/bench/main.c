/* Checks or times one benchmark. run.sh is the way to call it. */
#include "bench.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

extern const bench_family bench_sprites, bench_voices, bench_particles, bench_text, bench_tilemap, bench_scrolling,
    bench_pairs, bench_grid, bench_update, bench_spawn, bench_growth, bench_lights, bench_worlds, bench_bodies,
    bench_atlas, bench_lettering, bench_timers, bench_snapshots, bench_paths, bench_spinners, bench_rays,
    bench_children, bench_ui;
static const bench_family *const families[] = {
    &bench_sprites,  &bench_particles, &bench_text,      &bench_tilemap, &bench_scrolling, &bench_pairs,
    &bench_grid,     &bench_update,    &bench_spawn,     &bench_growth,  &bench_lights,    &bench_worlds,
    &bench_bodies,   &bench_atlas,     &bench_lettering, &bench_timers,  &bench_snapshots, &bench_paths,
    &bench_spinners, &bench_rays,      &bench_children,  &bench_ui,      &bench_voices,    NULL};

enum { EXIT_USAGE = 2, EXIT_SKIPPED = 77, SMALL_DIVISOR = 20 };

typedef enum action { CHECK, CHECK_SMALL, TIME, ACTION_COUNT } action;
static const char *const action_names[ACTION_COUNT] = {"check", "check-small", "time"};

/* A timing is the CPU's cost under a fast GPU, so Mesa drops the drawing. A check needs the pixels. */
static void set_up_mesa(bool rasterise) {
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    SDL_setenv("GALLIUM_THREAD", "0", 1);
    SDL_setenv("GALLIUM_NOOP", rasterise ? "0" : "1", 1);
}

static void require_no_error(void) { bench_require(neo_error_last() == NEO_OK, "%s", neo_error_message()); }

static void print_times(const char *name, bench_times times) {
    require_no_error();
    if (strcmp(neo_window_renderer_name(), "opengl") == 0)
        fprintf(stderr, "# %s is the CPU's cost alone: OpenGL with no rasterising (GALLIUM_NOOP=1)\n", name);
    printf("%s\t%.3f\t%.3f\t%.2f\n", name, times.neo, times.peer, times.peer / times.neo);
}

static int count_for(const bench_family *family, const bench_row *row, action wanted) {
    if (wanted != TIME && family->most_checked > 0)
        return SDL_min(row->count, family->most_checked);
    return wanted == CHECK_SMALL ? row->count / SMALL_DIVISOR : row->count;
}

static int run_row(const bench_family *family, const bench_row *row, action wanted) {
    if (family->missing) {
        fprintf(stderr, "# %s is skipped: it needs %s\n", row->name, family->missing);
        return EXIT_SKIPPED;
    }
    set_up_mesa(wanted != TIME);
    family->open(count_for(family, row, wanted), row->scene);
    if (wanted == TIME)
        print_times(row->name, family->time());
    else
        family->check();
    require_no_error();
    family->close();
    neo_game_shutdown();
    return 0;
}

static int run_named(const char *name, action wanted) {
    for (const bench_family *const *family = families; *family; family++)
        for (const bench_row *row = (*family)->rows; row->name; row++)
            if (strcmp(row->name, name) == 0)
                return run_row(*family, row, wanted);
    fprintf(stderr, "There is no benchmark named \"%s\".\n", name);
    return EXIT_USAGE;
}

static int list_names(void) {
    for (const bench_family *const *family = families; *family; family++)
        for (const bench_row *row = (*family)->rows; row->name; row++)
            puts(row->name);
    return 0;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "list") == 0)
        return list_names();
    for (int i = 0; argc == 3 && i < ACTION_COUNT; i++)
        if (strcmp(argv[1], action_names[i]) == 0)
            return run_named(argv[2], (action)i);
    fputs("Usage: neo_bench list | check NAME | check-small NAME | time NAME\n", stderr);
    return EXIT_USAGE;
}
