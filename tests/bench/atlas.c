/* Drawing with a crowded atlas, against libneo itself with an empty one. Each side has a game of its own. */
#include "canvas.h"

#include <stdlib.h>

enum { LEAST_SIDE = 8, SIDES = 40, FRESH = 500, CHOSEN = 64, SPRITES = 5000 };

typedef struct scene {
    void (*prepare)(void *is_crowded);
    void (*draw)(void);
} scene;

static bool crowded = true, empty = false;
static const bool *running;
static neo_texture *crowd;
static int crowd_size;
static const scene *chosen;
static void (*draw_scene)(void);
static neo_texture few[CHOSEN];
static neo_texture fresh[FRESH];

static neo_texture make_texture(int number) {
    static neo_color pixels[(LEAST_SIDE + SIDES) * (LEAST_SIDE + SIDES)];
    int width = LEAST_SIDE + (number * 7 % SIDES & ~1);
    int height = LEAST_SIDE + (number / 3 * 11 % SIDES & ~1); /* even, so that its edges are on whole pixels */
    for (int i = 0; i < width * height; i++)
        pixels[i] = neo_rgb(number % 256, number * 5 % 256, number / 256 % 256);
    return neo_texture_create(width, height, pixels);
}

static void draw_at(neo_texture texture, int place) {
    neo_draw_texture(texture, neo_v2((float)(place * 53 % BENCH_WIDTH), (float)(place * 29 % BENCH_HEIGHT)), NEO_WHITE,
                     NULL);
}

static void draw_crowd(void) {
    for (int i = 0; *running && i < crowd_size; i++)
        neo_draw_texture(crowd[i], neo_v2(0, 0), NEO_WHITE, &(neo_draw_texture_desc){.size = {1, 1}});
}

static void draw_fresh(void) {
    for (int i = 0; i < FRESH; i++)
        draw_at(fresh[i], i);
}

static void draw_few(void) {
    for (int i = 0; i < SPRITES; i++)
        draw_at(few[i % CHOSEN], i);
}

static void on_draw(void *user) { draw_scene(); }

static void choose_side(void *is_crowded) {
    if (running == is_crowded)
        return;
    running = is_crowded;
    neo_game_shutdown();
    bench_start_game((neo_game_desc){
        .width = BENCH_WIDTH, .height = BENCH_HEIGHT, .renderer = NEO_RENDERER_OPENGL, .on_draw = on_draw});
    for (int i = 0; *running && i < crowd_size; i++)
        crowd[i] = make_texture(i);
    for (int i = 0; i < CHOSEN; i++) {
        /* Each is a fifth of the crowd on from the one before, so on another page. */
        int number = (i * (crowd_size / 5) + i * 7) % crowd_size;
        few[i] = *running ? crowd[number] : make_texture(number);
    }
    for (int i = 0; i < FRESH; i++)
        fresh[i] = make_texture(i);
    draw_scene = draw_crowd;
    neo_game_draw();
    draw_scene = chosen->draw;
    neo_game_draw();
}

static void renew(void *is_crowded) {
    choose_side(is_crowded);
    for (int i = 0; i < FRESH; i++) {
        neo_texture_destroy(fresh[i]);
        fresh[i] = make_texture(i);
    }
}

static void open_scene(int count, const void *wanted) {
    chosen = wanted;
    crowd_size = count;
    crowd = bench_allocate(count, sizeof *crowd);
}

static neo_color *picture_of(bool *is_crowded) {
    bench_advance((bench_side){chosen->prepare, bench_draw, is_crowded});
    return bench_picture();
}

static void check_pixels(void) {
    neo_color *ours = picture_of(&crowded);
    neo_color *theirs = picture_of(&empty);
    bench_require_same_pictures(ours, theirs);
}

static bench_times time_frames(void) {
    return bench_race((bench_side){chosen->prepare, bench_draw, &crowded},
                      &(bench_side){chosen->prepare, bench_draw, &empty}, 1, 4);
}

static void close_scene(void) { free(crowd); }

static const scene renewed = {renew, draw_fresh}, scattered = {choose_side, draw_few};

static const bench_row rows[] = {{"atlas-full", 40000, &renewed}, {"atlas-scattered", 30000, &scattered}, {0}};

const bench_family bench_atlas = {
    .rows = rows, .open = open_scene, .check = check_pixels, .time = time_frames, .close = close_scene};
