/* Drawing with a crowded atlas, against libneo itself with an empty one. Each filter has its own pages, so the crowd
 * and the hard side have the linear one and the peer the nearest, and textures are plain, which both draw alike. */
#include "canvas.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_SIDE = 8, SIDES = 40, FRESH = 500, CHOSEN = 64, SPRITES = 5000, SETTLING_DRAWS = 6 };

typedef struct scene {
    void (*prepare)(void *filter);
    void (*draw)(neo_filter filter);
} scene;

static neo_filter hard = NEO_FILTER_LINEAR, easy = NEO_FILTER_NEAREST;
static neo_texture *crowd;
static int crowd_size;
static const scene *chosen;
static neo_texture twins[CHOSEN];
static void (*draw_scene)(neo_filter filter);
static neo_filter side_drawn;
static neo_texture fresh[FRESH];

static neo_texture make_texture(int number, neo_filter filter) {
    static neo_color pixels[(LEAST_SIDE + SIDES) * (LEAST_SIDE + SIDES)];
    int width = LEAST_SIDE + (number * 7 % SIDES & ~1);
    int height = LEAST_SIDE + (number / 3 * 11 % SIDES & ~1); /* even, so that its edges are on whole pixels */
    for (int i = 0; i < width * height; i++)
        pixels[i] = neo_rgb(number % 256, number * 5 % 256, number / 256 % 256);
    neo_texture texture = neo_texture_create(width, height, pixels);
    neo_texture_set_filter(texture, filter);
    return texture;
}

static void draw_at(neo_texture texture, int place) {
    neo_draw_texture(texture, neo_v2((float)(place * 53 % BENCH_WIDTH), (float)(place * 29 % BENCH_HEIGHT)), NEO_WHITE,
                     NULL);
}

static void draw_crowd(neo_filter filter) {
    for (int i = 0; i < crowd_size; i++)
        neo_draw_texture(crowd[i], neo_v2(0, 0), NEO_WHITE, &(neo_draw_texture_desc){.size = {1, 1}});
}

static void draw_fresh(neo_filter filter) {
    for (int i = 0; i < FRESH; i++)
        draw_at(fresh[i], i);
}

/* Each is a fifth of the crowd on from the one before, so on another page. */
static int number_of_chosen(int i) { return (i * (crowd_size / 5) + i * 7) % crowd_size; }

static void draw_chosen(neo_filter filter) {
    for (int i = 0; i < SPRITES; i++)
        draw_at(filter == hard ? crowd[number_of_chosen(i % CHOSEN)] : twins[i % CHOSEN], i);
}

static void on_draw(void *user) { draw_scene(side_drawn); }

static void choose_side(void *filter) { side_drawn = *(neo_filter *)filter; }

static void renew(void *filter) {
    choose_side(filter);
    for (int i = 0; i < FRESH; i++) {
        if (!neo_texture_is_null(fresh[i]))
            neo_texture_destroy(fresh[i]);
        fresh[i] = make_texture(i, side_drawn);
    }
}

static void open_scene(int count, const void *wanted) {
    chosen = wanted;
    bench_start_game((neo_game_desc){
        .width = BENCH_WIDTH, .height = BENCH_HEIGHT, .renderer = NEO_RENDERER_OPENGL, .on_draw = on_draw});
    crowd_size = count;
    crowd = bench_allocate(count, sizeof *crowd);
    for (int i = 0; i < count; i++)
        crowd[i] = make_texture(i, hard);
    for (int i = 0; i < CHOSEN; i++)
        twins[i] = make_texture(number_of_chosen(i), easy);
    draw_scene = draw_crowd;
    neo_game_draw();
    draw_scene = chosen->draw;
}

static neo_color *picture_of(neo_filter *filter) {
    for (int i = 0; i < SETTLING_DRAWS; i++)
        bench_advance((bench_side){chosen->prepare, bench_draw, filter});
    return bench_picture();
}

static void check_pixels(void) {
    neo_color *ours = picture_of(&hard);
    neo_color *theirs = picture_of(&easy);
    bench_require_same_pictures(ours, theirs);
}

static bench_times time_frames(void) {
    return bench_race((bench_side){chosen->prepare, bench_draw, &hard},
                      &(bench_side){chosen->prepare, bench_draw, &easy}, 1, 4);
}

static void close_scene(void) { free(crowd); }

static const scene renewed = {renew, draw_fresh}, scattered = {choose_side, draw_chosen};

static const bench_row rows[] = {{"atlas-full", 40000, &renewed}, {"atlas-scattered", 30000, &scattered}, {0}};

const bench_family bench_atlas = {
    .rows = rows, .open = open_scene, .check = check_pixels, .time = time_frames, .close = close_scene};
