/* Moving sprites, each an object with a sprite and one component, against a plain SDL_Renderer loop. A frame is timed
 * from its clear to its present, and the moving is done between frames, except in the bunnymarks, which time both. */
#include "sprites.h"

#include <stdlib.h>

enum { SHEET_CELLS = 4, MOST_CHECKED = 2000, CHECKED_TICKS = 30 };

typedef struct bunny {
    neo_component base;
    float vx, vy, spin;
} bunny;

static sprite_scene scene;
static neo_vec2 world_size;
static bench_canvas canvas;
static neo_texture textures[SPRITE_MOST_TEXTURES];
static sprite_peer peer;

static void hop(neo_component *self, float dt) {
    bunny *b = (bunny *)self;
    sprite_bounce(&self->transform->position.x, &b->vx, world_size.x, dt);
    sprite_bounce(&self->transform->position.y, &b->vy, world_size.y, dt);
    self->transform->rotation += b->spin * dt;
}
NEO_DEFINE(bunny, .on_update = hop);

/* A shaded disc with a soft rim and clear corners; for a sheet, a row of them. */
static void add_texture(int number) {
    int width = scene.side * (scene.sheet ? SHEET_CELLS : 1);
    float radius = (float)scene.side / 2;
    neo_color *pixels = bench_allocate(width * scene.side, sizeof *pixels);
    for (int y = 0; y < scene.side; y++)
        for (int x = 0; x < width; x++) {
            float inside = radius - hypotf((float)(x % scene.side) + 0.5f - radius, (float)y + 0.5f - radius);
            int alpha = scene.opaque ? 255 : (int)(fminf(fmaxf(inside / 1.5f, 0), 1) * 255);
            pixels[y * width + x] = neo_rgba(255 - number * 3, 60 + x * 190 / width, 60 + y * 190 / scene.side, alpha);
        }
    textures[number] = neo_texture_create(width, scene.side, pixels);
    peer.textures[number] = bench_canvas_texture(canvas, width, scene.side, pixels);
    SDL_SetTextureScaleMode(peer.textures[number], scene.linear ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    free(pixels);
}

/* From 0 to 1. It is not libneo's generator, so the scenes are the same whatever version is measured. */
static float random_unit(uint32_t *state) {
    *state = *state * 1664525U + 1013904223U;
    return (float)(*state >> 8) / 16777216.0f;
}

static plain_sprite random_sprite(int index, uint32_t *state) {
    plain_sprite sprite = {.tint = {255, 255, 255, 255}, .texture = (short)(index % scene.textures)};
    sprite.x = sprite.last_x = random_unit(state) * world_size.x;
    sprite.y = sprite.last_y = random_unit(state) * world_size.y;
    sprite.vx = random_unit(state) * 240 - 120;
    sprite.vy = random_unit(state) * 240 - 120;
    if (scene.rotated) {
        sprite.angle = random_unit(state) * 6.28f;
        sprite.spin = random_unit(state) * 2 - 1;
    }
    if (scene.tinted) {
        sprite.tint.r = (Uint8)(50 + random_unit(state) * 190);
        sprite.tint.g = (Uint8)(80 + random_unit(state) * 160);
        sprite.tint.b = (Uint8)(100 + random_unit(state) * 140);
    }
    if (scene.sheet)
        sprite.cell = (unsigned char)(random_unit(state) * SHEET_CELLS);
    sprite.depth = (unsigned char)(random_unit(state) * (float)scene.depths);
    return sprite;
}

static void add_twin(const plain_sprite *plain) {
    neo_object object = neo_object_create(canvas.world, NULL, neo_v2(plain->x, plain->y));
    neo_sprite *sprite = neo_sprite_add(object, textures[plain->texture]);
    sprite->base.transform->rotation = plain->angle;
    sprite->base.transform->scale = neo_v2(scene.scale, scene.scale);
    sprite->color = neo_rgba(plain->tint.r, plain->tint.g, plain->tint.b, plain->tint.a);
    sprite->y_sort = scene.y_sorted;
    sprite->depth = (float)plain->depth;
    if (scene.sheet)
        sprite->source = neo_rect_make((float)(plain->cell * scene.side), 0, (float)scene.side, (float)scene.side);
    NEO_ADD(object, bunny, .vx = plain->vx, .vy = plain->vy, .spin = plain->spin);
}

static void open_scene(int count, const void *wanted) {
    scene = *(const sprite_scene *)wanted;
    scene.textures = SDL_max(scene.textures, 1);
    scene.scale = scene.scale > 0 ? scene.scale : 1;
    world_size = neo_vec2_scale(neo_v2(BENCH_WIDTH, BENCH_HEIGHT), fmaxf(scene.screens, 1));
    canvas = bench_canvas_open((neo_game_desc){.renderer = scene.software ? NEO_RENDERER_SOFTWARE : NEO_RENDERER_OPENGL,
                                               .pixel_art = !scene.linear,
                                               .interpolate = scene.interpolated});
    peer = (sprite_peer){.scene = scene, .world_size = world_size, .renderer = canvas.renderer, .count = count};
    peer.sprites = bench_allocate(count, sizeof *peer.sprites);
    peer.order = bench_allocate(count, sizeof(const plain_sprite *));
    for (int i = 0; i < scene.textures; i++)
        add_texture(i);
    uint32_t state = 1;
    for (int i = 0; i < count; i++) {
        peer.sprites[i] = random_sprite(i, &state);
        peer.order[i] = &peer.sprites[i];
        add_twin(&peer.sprites[i]);
    }
    sprite_peer_sort(&peer);
    if (scene.interpolated)
        neo_game_frame(BENCH_STEP / 2.0); /* so that every frame falls half way between two ticks */
}

static void whole_frame(void *user) { neo_game_frame(BENCH_STEP); }

static void plain_move(void *user) { sprite_peer_move(&peer); }

static void plain_draw(void *user) {
    sprite_peer_draw(&peer);
    SDL_RenderPresent(canvas.renderer);
}

static void plain_whole_frame(void *user) {
    plain_move(user);
    plain_draw(user);
}

static bench_side our_side(void) {
    return scene.whole_frame ? (bench_side){.frame = whole_frame}
                             : (bench_side){.prepare = bench_tick, .frame = bench_draw};
}

static void check_pixels(void) {
    /* The first tick is in a frame like the timed ones, so that a stale order or position would show. */
    bench_advance(our_side());
    for (int tick = 1; tick < CHECKED_TICKS; tick++)
        neo_game_tick();
    for (int tick = 0; tick < CHECKED_TICKS; tick++)
        sprite_peer_move(&peer);
    peer.scene.interpolated = false; /* libneo reads back only the latest state */
    sprite_peer_draw(&peer);
    bench_canvas_require_similar_pixels(canvas, scene.tolerance);
}

static bench_times time_frames(void) {
    bench_side plain = scene.whole_frame ? (bench_side){.frame = plain_whole_frame}
                                         : (bench_side){.prepare = plain_move, .frame = plain_draw};
    return bench_race(our_side(), &plain, 1, 3);
}

static void close_scene(void) {
    bench_canvas_close(canvas);
    free(peer.sprites);
    free(peer.order);
}

#define SCENE(...) (&(const sprite_scene){__VA_ARGS__})

/* Tolerances, as percentages of the drawn pixels. Each is below what moving its scenes by one pixel changes. */
/* OpenGL does the same sums for both sides, when the filter is linear or the quad is rotated. */
#define SAME 0.2
/* The nearest filter rounds a tie differently, which moves a few sprites by a pixel: every pixel of a small one
 * changes, but only the rim of a large one. */
#define TIES 7.0
#define RIM_TIES 3.0
/* SDL's software renderer places rotated quads and filters linearly in its own way, 15 to 18% from OpenGL's picture. */
#define INEXACT 19.0

static const bench_row rows[] = {
    {"tex1", 100000, SCENE(.side = 16, .tolerance = TIES)},
    {"tex64", 100000, SCENE(.side = 16, .textures = 64, .tolerance = TIES)},
    {"rotated", 100000, SCENE(.side = 16, .rotated = true, .tolerance = SAME)},
    {"rotated64", 100000, SCENE(.side = 16, .textures = 64, .rotated = true, .tolerance = SAME)},
    {"ysort", 100000, SCENE(.side = 16, .y_sorted = true, .tolerance = TIES)},
    {"ysort64", 100000, SCENE(.side = 16, .textures = 64, .y_sorted = true, .tolerance = TIES)},
    {"depths8", 100000, SCENE(.side = 16, .depths = 8, .tolerance = TIES)},
    {"sheet-linear", 100000, SCENE(.side = 16, .sheet = true, .linear = true, .tolerance = SAME)},
    {"culled", 100000, SCENE(.side = 16, .screens = 4, .tolerance = TIES)},
    {"bunnymark", 100000, SCENE(.side = 32, .tinted = true, .linear = true, .whole_frame = true, .tolerance = SAME)},
    {"bunnymark-interp", 100000,
     SCENE(.side = 32, .tinted = true, .linear = true, .whole_frame = true, .interpolated = true, .tolerance = SAME)},
    {"soft-16", 10000, SCENE(.side = 16, .software = true, .tolerance = TIES)},
    {"soft-64", 2000, SCENE(.side = 64, .software = true, .tolerance = RIM_TIES)},
    {"soft-opaque", 5000, SCENE(.side = 32, .opaque = true, .software = true, .tolerance = RIM_TIES)},
    {"soft-tinted", 3000, SCENE(.side = 32, .tinted = true, .software = true, .tolerance = RIM_TIES)},
    {"soft-scaled", 3000, SCENE(.side = 16, .scale = 2, .software = true, .tolerance = RIM_TIES)},
    {"soft-scaled-linear", 3000, SCENE(.side = 16, .scale = 2, .linear = true, .software = true, .tolerance = INEXACT)},
    {"soft-rotated", 2000, SCENE(.side = 32, .rotated = true, .software = true, .tolerance = INEXACT)},
    {"soft-rotated-linear", 2000,
     SCENE(.side = 32, .rotated = true, .linear = true, .software = true, .tolerance = INEXACT)},
    {0},
};

const bench_family bench_sprites = {.rows = rows,
                                    .most_checked = MOST_CHECKED,
                                    .open = open_scene,
                                    .check = check_pixels,
                                    .time = time_frames,
                                    .close = close_scene};
