/* One screen from the middle of a huge map, against libneo itself on a small one with the same tiles in view. */
#include "canvas.h"

#include <stdlib.h>
#include <string.h>

enum { TILE = 16, SHEET_TILES = 8, SHEET = TILE * SHEET_TILES, SMALL_SIDE = 128 };
enum { PIXEL_COUNT = BENCH_WIDTH * BENCH_HEIGHT, TILES_IN_VIEW = PIXEL_COUNT / (TILE * TILE) };

static neo_tilemap *huge, *small;

static neo_texture make_sheet(void) {
    static neo_color pixels[SHEET][SHEET];
    for (int y = 0; y < SHEET; y++)
        for (int x = 0; x < SHEET; x++)
            pixels[y][x] = neo_rgb(x * 2, y * 2, (x ^ y) % TILE * 16);
    return neo_texture_create(SHEET, SHEET, pixels[0]);
}

/* Every cell is filled, by its place relative to the map's middle, which is at the world's origin. */
static neo_tilemap *add_map(neo_world world, neo_texture sheet, int side) {
    int half = side / 2;
    neo_object object = neo_object_create(world, NULL, neo_v2((float)(-half * TILE), (float)(-half * TILE)));
    neo_tilemap *map = neo_tilemap_add(object, &(neo_tilemap_desc){side, side, TILE, TILE, .texture = sheet});
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            neo_tilemap_set(map, column, row,
                            abs((column - half) * 7 + (row - half) * 13) % (SHEET_TILES * SHEET_TILES));
    return map;
}

static void open_scene(int side, const void *scene) {
    neo_world world = bench_start_game(
        (neo_game_desc){.width = BENCH_WIDTH, .height = BENCH_HEIGHT, .renderer = NEO_RENDERER_OPENGL});
    neo_texture sheet = make_sheet();
    huge = add_map(world, sheet, side);
    small = add_map(world, sheet, SMALL_SIDE);
    neo_camera_add(neo_object_create(world, NULL, neo_v2(0, TILE / 2.0f))); /* whole tiles fill the view */
}

static void show_only(void *map) {
    huge->base.enabled = map == huge;
    small->base.enabled = map == small;
}

static neo_color *picture_of(neo_tilemap *map) {
    neo_color *pixels = bench_allocate(PIXEL_COUNT, sizeof *pixels);
    show_only(map);
    bench_require(neo_game_read_pixels(0, 0, BENCH_WIDTH, BENCH_HEIGHT, pixels), "the pixels could not be read");
    int quads = neo_game_stats().quads;
    bench_require(quads == TILES_IN_VIEW, "%d of %d tiles were drawn", quads, TILES_IN_VIEW);
    return pixels;
}

static void check_pixels(void) {
    neo_color *ours = picture_of(huge);
    neo_color *theirs = picture_of(small);
    bench_require(memcmp(ours, ours + 1, (PIXEL_COUNT - 1) * sizeof *ours) != 0, "the picture is blank");
    bench_require(memcmp(ours, theirs, PIXEL_COUNT * sizeof *ours) == 0, "the two maps look different");
    free(ours);
    free(theirs);
}

static bench_times time_frames(void) {
    return bench_race((bench_side){show_only, bench_draw, huge}, &(bench_side){show_only, bench_draw, small}, 1, 64);
}

static void close_scene(void) {}

static const bench_row rows[] = {{"tilemap", 4096, NULL}, {0}};

const bench_family bench_tilemap = {
    .rows = rows, .open = open_scene, .check = check_pixels, .time = time_frames, .close = close_scene};
