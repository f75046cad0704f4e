/* Text that is hard to draw, against libneo itself on easy text that ends in the same picture. */
#include "canvas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FONTS = 8, ZOOM_FRAMES = 60, LINES_IN_VIEW = 50, LINE_BYTES = 64 };
#define SENTENCE "The quick brown fox jumps over 13 lazy DOGS!"

typedef struct scene {
    void (*build)(neo_world world, int count);
    void (*prepare)(void *side);
    int frames;
} scene;

static const scene *chosen;
static char hard, easy; /* their addresses name the sides */
static neo_camera *camera;
static neo_text *whole, *excerpt;
static int zoom_frame;

static void build_labels(neo_world world, int count) {
    camera = neo_camera_add(neo_object_create(world, NULL, neo_v2(0, 0)));
    for (int i = 0; i < count; i++)
        neo_text_add(neo_object_create(world, NULL, neo_v2(0, (float)(i * 4 - 80))),
                     neo_font_load(BENCH_FONT, 12 + i % FONTS * 4), SENTENCE);
}

/* From 1 to 4 and back, or still at 1. */
static void zoom(void *side) {
    zoom_frame = side == &hard ? (zoom_frame + 1) % ZOOM_FRAMES : 0;
    neo_camera_set_zoom(camera, 4 - fabsf((float)zoom_frame * 6 / ZOOM_FRAMES - 3));
}

/* The last lines of `total`, ending at the bottom of the screen. */
static neo_text *add_log(neo_world world, int lines, int total) {
    char *string = bench_allocate(lines, LINE_BYTES);
    char *end = string;
    for (int i = total - lines; i < total; i++)
        end += snprintf(end, LINE_BYTES, "\n%d: %s", i, SENTENCE);
    neo_text *text =
        neo_text_add(neo_object_create(world, NULL, neo_v2(0, BENCH_HEIGHT)), neo_font_load(BENCH_FONT, 16), string);
    text->anchor = neo_v2(0, 1);
    free(string);
    return text;
}

static void build_logs(neo_world world, int count) {
    whole = add_log(world, count, count);
    excerpt = add_log(world, LINES_IN_VIEW, count);
}

static void show_log(void *side) {
    whole->base.enabled = side == &hard;
    excerpt->base.enabled = side == &easy;
}

static void open_scene(int count, const void *wanted) {
    chosen = wanted;
    chosen->build(bench_start_game(
                      (neo_game_desc){.width = BENCH_WIDTH, .height = BENCH_HEIGHT, .renderer = NEO_RENDERER_OPENGL}),
                  count);
}

static neo_color *picture_after(void *side, int frames) {
    for (int frame = 0; frame < frames; frame++)
        bench_advance((bench_side){chosen->prepare, bench_draw, side});
    return bench_picture();
}

/* The peer goes first, so its glyphs are from before any zooming. */
static void check_pixels(void) {
    neo_color *theirs = picture_after(&easy, 1);
    neo_color *ours = picture_after(&hard, chosen->frames);
    bench_require_same_pictures(ours, theirs);
}

static bench_times time_frames(void) {
    return bench_race((bench_side){chosen->prepare, bench_draw, &hard},
                      &(bench_side){chosen->prepare, bench_draw, &easy}, 1, chosen->frames);
}

static void close_scene(void) {}

static const scene zooming = {build_labels, zoom, ZOOM_FRAMES}, long_log = {build_logs, show_log, 16};

static const bench_row rows[] = {{"text-zoom", 20, &zooming}, {"text-long", 10000, &long_log}, {0}};

const bench_family bench_lettering = {.rows = rows,
                                      .missing = sizeof BENCH_FONT > 1 ? NULL : "DejaVu Sans (fonts-dejavu-core)",
                                      .open = open_scene,
                                      .check = check_pixels,
                                      .time = time_frames,
                                      .close = close_scene};
