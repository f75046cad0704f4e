#include "scenery.h"

#include "figure.h"
#include "theme.h"

/* The ground reaches past the clearing by more than a camera can see. */
enum { TILE = 16, TILES = 160, GRASS_TILES = 8 };
enum { PROP_WIDTH = 36, PROP_HEIGHT = 56 };
typedef enum prop { TALL_PINE, PINE, GRAVE, CROSS, TOADSTOOLS } prop;

/* Waves that bend each other make winding patches of earth. */
static bool is_bare(int column, int row) {
    float x = (float)column;
    float y = (float)row;
    return neo_sin(0.21f * x + 2 * neo_sin(0.17f * y)) + neo_sin(0.26f * y + 2 * neo_sin(0.13f * x)) > 0.9f;
}

/* The sheet has a tile for each set of bare corners, so the edges of the patches always meet. */
static neo_tile tile_at(int column, int row, neo_random *random) {
    int corners = is_bare(column, row) | is_bare(column + 1, row) << 1 | is_bare(column, row + 1) << 2 |
                  is_bare(column + 1, row + 1) << 3;
    if (corners)
        return GRASS_TILES + corners;
    return neo_random_int(random, 0, neo_random_chance(random, 0.3f) ? GRASS_TILES - 1 : 1);
}

static void add_ground(neo_world world, neo_random *random) {
    neo_object object = neo_object_create(world, "ground", neo_v2(-0.5f * TILES * TILE, -0.5f * TILES * TILE));
    neo_tilemap_desc desc = {.columns = TILES,
                             .rows = TILES,
                             .tile_width = TILE,
                             .tile_height = TILE,
                             .texture = neo_texture_load("ground.png")};
    neo_tilemap *ground = neo_tilemap_add(object, &desc);
    ground->depth = DEPTH_GROUND;
    for (int row = 0; row < TILES; row++)
        for (int column = 0; column < TILES; column++)
            neo_tilemap_set(ground, column, row, tile_at(column, row, random));
}

static neo_object add_prop(neo_world world, prop kind, neo_vec2 position) {
    neo_object object = neo_object_create(world, "prop", neo_vec2_round(position));
    figure_add(object, "props.png")->source = neo_rect_make((float)kind * PROP_WIDTH, 0, PROP_WIDTH, PROP_HEIGHT);
    if (kind == TOADSTOOLS)
        figure_add_glow(object, neo_color_fade(COLOR_CYAN, 0.3f), 80);
    return object;
}

static neo_vec2 somewhere(neo_random *random, float nearest, float farthest) {
    /* The root spreads them evenly over the ring's area. */
    float distance = sqrtf(neo_random_float(random, nearest * nearest, farthest * farthest));
    return neo_vec2_scale(neo_random_direction(random), distance);
}

void scenery_add(neo_world world) {
    neo_random random = neo_random_from_seed(11); /* the same moor every time */
    add_ground(world, &random);
    for (int i = 0; i < 260; i++) {
        neo_object object = add_prop(world, (prop)(i % (TOADSTOOLS + 1)), somewhere(&random, 170, CLEARING_RADIUS));
        figure_add_footprint(object, 6, IS_PROP, IS_HERO | IS_ENEMY)->is_static = true;
    }
    /* A wood shows where the clearing ends. It stops no enemy. */
    for (int i = 0; i < 900; i++) {
        neo_vec2 position = somewhere(&random, CLEARING_RADIUS + 12, CLEARING_RADIUS + 130);
        figure_add_blip(add_prop(world, i % 2 ? PINE : TALL_PINE, position), neo_color_from_hex(0x28626c), 40);
    }
}
