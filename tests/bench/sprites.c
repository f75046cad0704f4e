/* Moving sprites, all in view, against a loop of SDL_RenderCopyF. A frame is timed from its clear to its present; the
 * moving is done between frames, on both sides. */
#include "canvas.h"
#include "motion.h"

#include <stdlib.h>

enum { SIDE = 16, MOST_TEXTURES = 64, SHEET_COLUMNS = 8, SHEET_SIDE = SHEET_COLUMNS * SIDE };
#define LOW neo_v2(SIDE, SIDE)
#define HIGH neo_v2(BENCH_WIDTH - SIDE, BENCH_HEIGHT - SIDE)

typedef struct sprite_scene {
    neo_renderer renderer;
    int texture_count;
    bool y_sort;
    bool is_sheet; /* its one texture is a sheet, and each sprite shows a cell of that */
} sprite_scene;

typedef struct wanderer {
    neo_component base;
    neo_vec2 velocity;
} wanderer;

/* The peer keeps what it draws apart from what it moves, and sorts small keys rather than sprites. */
typedef struct plain_motion {
    neo_vec2 position, velocity;
} plain_motion;

typedef struct plain_sprite {
    SDL_FRect rect;
    SDL_Texture *texture;
} plain_sprite;

typedef struct sort_key {
    float y;
    int index;
} sort_key;

static sprite_scene scene;
static bench_canvas canvas;
static int sprite_count;
static plain_motion *motions;
static plain_sprite *sprites;
static SDL_Rect *cells;
static sort_key *order;

static void wander(neo_component *self, float dt) {
    bench_move(&self->transform->position, &((wanderer *)self)->velocity, LOW, HIGH, dt);
}
NEO_DEFINE(wanderer, .on_update = wander);

static void move_plain_sprites(void *user) {
    for (int i = 0; i < sprite_count; i++) {
        bench_move(&motions[i].position, &motions[i].velocity, LOW, HIGH, BENCH_STEP);
        sprites[i].rect =
            (SDL_FRect){motions[i].position.x - SIDE / 2.0f, motions[i].position.y - SIDE / 2.0f, SIDE, SIDE};
    }
    for (int i = 0; scene.y_sort && i < sprite_count; i++)
        order[i].y = motions[order[i].index].position.y;
}

static int compare_keys(const void *first, const void *second) {
    const sort_key *a = first;
    const sort_key *b = second;
    return a->y == b->y ? a->index - b->index : (a->y > b->y) - (a->y < b->y);
}

static SDL_Rect cell_of(int index) {
    return (SDL_Rect){index % SHEET_COLUMNS * SIDE, index / SHEET_COLUMNS % SHEET_COLUMNS * SIDE, SIDE, SIDE};
}

static void draw_plain_sprites(void) {
    if (scene.y_sort)
        qsort(order, (size_t)sprite_count, sizeof *order, compare_keys);
    SDL_RenderClear(canvas.renderer);
    for (int i = 0; i < sprite_count; i++) {
        const plain_sprite *sprite = &sprites[scene.y_sort ? order[i].index : i];
        SDL_RenderCopyF(canvas.renderer, sprite->texture, scene.is_sheet ? &cells[i] : NULL, &sprite->rect);
    }
}

static void plain_frame(void *user) {
    draw_plain_sprites();
    SDL_RenderPresent(canvas.renderer);
}

/* A disc with translucent corners, shaded so that a wrong texture, flip or order shows. */
static void paint(int variant, neo_color *pixels, int pitch) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) {
            bool inside = hypot(x - (SIDE - 1) / 2.0, y - (SIDE - 1) / 2.0) < SIDE / 2.0;
            pixels[y * pitch + x] = neo_rgba(x * 16, y * 16, 255 - variant * 4, inside ? 255 : 96);
        }
}

static void add_sprite(int index, neo_texture texture, SDL_Texture *plain_texture, neo_random *random) {
    /* Between pixels the software renderer truncates where libneo rounds, and SDL lets a cell's neighbours bleed into
     * it where libneo does not. So those scenes keep to whole pixels. */
    float grid = scene.renderer == NEO_RENDERER_SOFTWARE || scene.is_sheet ? 1 : 1.0f / 256;
    motions[index].position = bench_random_point(random, LOW, HIGH, grid);
    motions[index].velocity = bench_random_velocity(random, grid);
    sprites[index].texture = plain_texture;
    order[index].index = index;

    neo_object object = neo_object_create(canvas.world, NULL, motions[index].position);
    neo_sprite *sprite = neo_sprite_add(object, texture);
    sprite->y_sort = scene.y_sort;
    cells[index] = cell_of(index);
    if (scene.is_sheet)
        sprite->source = neo_rect_make((float)cells[index].x, (float)cells[index].y, SIDE, SIDE);
    NEO_ADD(object, wanderer, .velocity = motions[index].velocity);
}

static void open_scene(int count, const void *wanted) {
    scene = *(const sprite_scene *)wanted;
    canvas = bench_canvas_open((neo_game_desc){.renderer = scene.renderer});
    sprite_count = count;
    motions = bench_allocate(count, sizeof *motions);
    sprites = bench_allocate(count, sizeof *sprites);
    cells = bench_allocate(count, sizeof *cells);
    order = bench_allocate(count, sizeof *order);

    neo_texture textures[MOST_TEXTURES] = {{0}};
    SDL_Texture *plain_textures[MOST_TEXTURES] = {0};
    for (int i = 0; i < scene.texture_count; i++) {
        static neo_color pixels[SHEET_SIDE * SHEET_SIDE];
        int side = scene.is_sheet ? SHEET_SIDE : SIDE;
        for (int cell = 0; cell < (side / SIDE) * (side / SIDE); cell++)
            paint(i + cell, &pixels[cell_of(cell).y * side + cell_of(cell).x], side);
        textures[i] = neo_texture_create(side, side, pixels);
        plain_textures[i] = bench_canvas_texture(canvas, side, side, pixels);
    }
    neo_random random = neo_random_from_seed(1);
    for (int i = 0; i < count; i++)
        add_sprite(i, textures[i % scene.texture_count], plain_textures[i % scene.texture_count], &random);
}

static void check_pixels(void) {
    /* Draws between the moves, so that a stale order or position would show. */
    for (int frame = 0; frame < 2; frame++) {
        neo_game_draw();
        neo_game_tick();
        move_plain_sprites(NULL);
    }
    draw_plain_sprites();
    bench_canvas_require_same_pixels(canvas);
    int quads = neo_game_stats().quads;
    bench_require(quads == sprite_count, "libneo drew %d of %d sprites", quads, sprite_count);
}

static bench_times time_frames(void) {
    bench_side peer = {.prepare = move_plain_sprites, .frame = plain_frame};
    return bench_race((bench_side){.prepare = bench_tick, .frame = bench_draw}, &peer, 1, 8);
}

static void close_scene(void) {
    bench_canvas_close(canvas);
    free(motions);
    free(sprites);
    free(cells);
    free(order);
}

static const bench_row rows[] = {
    {"sprites-64", 50000, &(const sprite_scene){NEO_RENDERER_OPENGL, MOST_TEXTURES, .y_sort = false}},
    {"sprites-1", 50000, &(const sprite_scene){NEO_RENDERER_OPENGL, 1, .y_sort = false}},
    {"sprites-cells", 50000, &(const sprite_scene){NEO_RENDERER_OPENGL, 1, .is_sheet = true}},
    {"sprites-ysort", 50000, &(const sprite_scene){NEO_RENDERER_OPENGL, 1, .y_sort = true}},
    {"sprites-software", 5000, &(const sprite_scene){NEO_RENDERER_SOFTWARE, 1, .y_sort = false}},
    {0},
};

const bench_family bench_sprites = {
    .rows = rows, .open = open_scene, .check = check_pixels, .time = time_frames, .close = close_scene};
