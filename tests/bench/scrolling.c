/* A view that scrolls over three layers of tiles, against a loop of SDL_RenderCopy over the cells in view. A frame is
 * timed from moving the view to the present. */
#include "canvas.h"

#include <stdlib.h>

enum { TILE = 16, SHEET_TILES = 8, SHEET = TILE * SHEET_TILES, LAYERS = 3 };
enum { GROUND_TILES = SHEET_TILES * SHEET_TILES / 2 }; /* the sheet's upper half; as many see-through ones follow */
enum { SPEED_X = 3, SPEED_Y = 2 };                     /* in pixels a frame */

static bench_canvas canvas;
static SDL_Texture *plain_sheet;
static neo_tile *layers[LAYERS];
static neo_camera *camera;
static int map_side, neo_frames, plain_frames;

/* The view's top-left corner. It starts again at the map's edge. */
static SDL_Point corner_at(int frame) {
    return (SDL_Point){frame * SPEED_X % (map_side * TILE - BENCH_WIDTH),
                       frame * SPEED_Y % (map_side * TILE - BENCH_HEIGHT)};
}

static void scroll_and_draw(void *user) {
    SDL_Point corner = corner_at(++neo_frames);
    camera->base.transform->position =
        neo_v2((float)corner.x + BENCH_WIDTH / 2.0f, (float)corner.y + BENCH_HEIGHT / 2.0f);
    neo_game_draw();
}

static void draw_plain_layer(const neo_tile *tiles, SDL_Point corner) {
    const SDL_Point last = {(corner.x + BENCH_WIDTH - 1) / TILE, (corner.y + BENCH_HEIGHT - 1) / TILE};
    for (int row = corner.y / TILE; row <= last.y; row++)
        for (int column = corner.x / TILE; column <= last.x; column++) {
            neo_tile tile = tiles[row * map_side + column];
            if (tile == NEO_NO_TILE)
                continue;
            SDL_Rect from = {tile % SHEET_TILES * TILE, tile / SHEET_TILES * TILE, TILE, TILE};
            SDL_Rect to = {column * TILE - corner.x, row * TILE - corner.y, TILE, TILE};
            SDL_RenderCopy(canvas.renderer, plain_sheet, &from, &to);
        }
}

static void draw_plain_layers(void) {
    SDL_Point corner = corner_at(++plain_frames);
    SDL_RenderClear(canvas.renderer);
    for (int i = 0; i < LAYERS; i++)
        draw_plain_layer(layers[i], corner);
}

static void plain_frame(void *user) {
    draw_plain_layers();
    SDL_RenderPresent(canvas.renderer);
}

/* No two tiles are alike. Those that lie over the ground are discs, so that every layer shows. */
static void paint(neo_color *pixels) {
    const double middle = (TILE - 1) / 2.0;
    for (int y = 0; y < SHEET; y++)
        for (int x = 0; x < SHEET; x++) {
            bool is_solid = y < SHEET / 2 || hypot(x % TILE - middle, y % TILE - middle) < middle;
            pixels[y * SHEET + x] = neo_rgba(x * 2, y * 2, (x ^ y) % TILE * 16, is_solid ? 255 : 0);
        }
}

/* The ground is full, and each layer over it is half as full as the one below. */
static neo_tile *make_layer(int layer, neo_random *random) {
    neo_tile *tiles = bench_allocate(map_side * map_side, sizeof *tiles);
    for (int i = 0; i < map_side * map_side; i++) {
        int pick = (int)neo_random_float(random, 0, (float)(GROUND_TILES << layer));
        if (layer == 0)
            tiles[i] = pick % GROUND_TILES;
        else
            tiles[i] = pick < GROUND_TILES ? GROUND_TILES + pick : NEO_NO_TILE;
    }
    return tiles;
}

static void open_scene(int side, const void *scene) {
    canvas = bench_canvas_open((neo_game_desc){.renderer = NEO_RENDERER_OPENGL, .pixel_art = true});
    static neo_color pixels[SHEET * SHEET];
    paint(pixels);
    neo_texture sheet = neo_texture_create(SHEET, SHEET, pixels);
    plain_sheet = bench_canvas_texture(canvas, SHEET, SHEET, pixels);
    SDL_SetTextureScaleMode(plain_sheet, SDL_ScaleModeNearest);

    map_side = side;
    neo_random random = neo_random_from_seed(1);
    for (int i = 0; i < LAYERS; i++) {
        layers[i] = make_layer(i, &random);
        neo_tilemap_desc desc = {side, side, TILE, TILE, .texture = sheet, .tiles = layers[i]};
        neo_tilemap_add(neo_object_create(canvas.world, NULL, neo_v2(0, 0)), &desc)->depth = (float)-i;
    }
    camera = neo_camera_add(neo_object_create(canvas.world, NULL, neo_v2(0, 0)));
}

static void check_pixels(void) {
    /* Twice and far apart, so that stale cells would show. Tiles are cut by the view's edges both times. */
    for (int look = 0; look < 2; look++) {
        scroll_and_draw(NULL);
        draw_plain_layers();
        bench_canvas_require_same_pixels(canvas);
        neo_frames += 300;
        plain_frames += 300;
    }
}

static bench_times time_frames(void) {
    return bench_race((bench_side){.frame = scroll_and_draw}, &(bench_side){.frame = plain_frame}, 1, 64);
}

static void close_scene(void) {
    bench_canvas_close(canvas);
    for (int i = 0; i < LAYERS; i++)
        free(layers[i]);
}

enum { MAP_SIDE = 512 }; /* a small check has it too, since the map must be larger than the view */

static const bench_row rows[] = {{"tilemap-screen", MAP_SIDE, NULL}, {0}};

const bench_family bench_scrolling = {.rows = rows,
                                      .most_checked = MAP_SIDE,
                                      .open = open_scene,
                                      .check = check_pixels,
                                      .time = time_frames,
                                      .close = close_scene};
