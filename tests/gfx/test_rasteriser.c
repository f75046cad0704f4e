/* What both back ends must get right: no seams and no overlaps, and the same picture as each other. */
#include "support.h"

#include <neo/sdl.h>

#include <SDL.h>

static neo_random random_stream;

static float between(float low, float high) { return neo_random_float(&random_stream, low, high); }
static bool sometimes(void) { return neo_random_chance(&random_stream, 0.3f); }

static neo_vec2 pair_between(float low, float high) {
    float x = between(low, high);
    return neo_v2(x, between(low, high));
}

/* The cells are translucent, so a pixel that is drawn twice shows as well as one that is missed. */
static void assert_seamless_at_any_rotation_and_zoom(neo_transform *turned) {
    neo_object eye = spawn("eye", 0, 0);
    neo_camera *camera = neo_camera_add(eye);
    random_stream = neo_random_from_seed(2);
    for (int i = 0; i < 40; i++) {
        neo_object_transform(eye)->position = pair_between(-9, 9);
        neo_object_transform(eye)->rotation = i % 4 ? between(-7, 7) : (float)i * NEO_PI / 16;
        neo_camera_set_zoom(camera, between(0.7f, 5));
        if (turned)
            turned->rotation = i % 2 ? between(-7, 7) : 0;
        capture();
        assert_area(0, 0, 64, 64, neo_rgb(128, 128, 128));
    }
}

static void tiles_leave_no_seams(void **state) {
    static const neo_tile tiles[32 * 32] = {0};
    for (int filter = NEO_FILTER_NEAREST; filter <= NEO_FILTER_LINEAR; filter++) {
        start_game((neo_game_desc){0});
        neo_object object = spawn("map", -112, -112);
        neo_object_transform(object)->pivot = neo_v2(112, 112);
        neo_tilemap_add(object, &(neo_tilemap_desc){32, 32, 7, 7, plain_texture(14, 7, neo_rgba(255, 255, 255, 128)),
                                                    .tiles = tiles})
            ->filter = (neo_filter)filter;
        assert_seamless_at_any_rotation_and_zoom(neo_object_transform(object));
    }
}

static void sprites_side_by_side_leave_no_seams(void **state) {
    neo_texture texture = plain_texture(8, 8, neo_rgba(255, 255, 255, 128));
    for (int row = -12; row < 12; row++)
        for (int column = -12; column < 12; column++)
            neo_sprite_add(spawn(NULL, (float)column * 8, (float)row * 8), texture);
    assert_seamless_at_any_rotation_and_zoom(NULL);
}

static neo_texture smooth_texture(int width, int height) {
    neo_color *pixels = calloc((size_t)width * height, sizeof *pixels);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            pixels[y * width + x] =
                neo_rgba(255 * x / width, 255 * y / height, (x + y) % 2 * 255, 255 - x * y % 3 * 60);
    neo_texture texture = neo_texture_create(width, height, pixels);
    free(pixels);
    return texture;
}

static void add_random_sprite(neo_texture texture) {
    neo_sprite *sprite = neo_sprite_add(neo_object_create(world, NULL, pair_between(-70, 70)), texture);
    sprite->size = sometimes() ? neo_v2(0, 0) : pair_between(3, 90);
    sprite->base.transform->rotation = sometimes() ? between(-9, 9) : sometimes() ? NEO_PI / 2 : 0;
    sprite->source = sometimes() ? neo_rect_make(2, 3.5f, 9.25f, 6) : (neo_rect){0};
    sprite->flip_x = sometimes();
    sprite->flip_y = sometimes();
    sprite->filter = (neo_filter)neo_random_int(&random_stream, NEO_FILTER_NEAREST, NEO_FILTER_EXACT);
    sprite->blend =
        sometimes() ? (neo_blend)neo_random_int(&random_stream, NEO_BLEND_ADD, NEO_BLEND_MULTIPLY) : NEO_BLEND_ALPHA;
    sprite->color = sometimes() ? neo_rgba(200, 90, 255, 150) : NEO_WHITE;
}

enum { WIDTH = 701, HEIGHT = 150, SCENES = 24 };

static void draw_random_scenes(neo_color *out) {
    start_game((neo_game_desc){.width = WIDTH, .height = HEIGHT, .clear_color = {40, 80, 120, 255}});
    const neo_texture textures[] = {smooth_texture(16, 16), smooth_texture(33, 12), smooth_texture(600, 20),
                                    neo_texture_white()};
    random_stream = neo_random_from_seed(3);
    for (int scene = 0; scene < SCENES; scene++, out += (size_t)WIDTH * HEIGHT) {
        neo_object eye = neo_object_create(world, NULL, pair_between(-9, 9));
        neo_camera_set_zoom(neo_camera_add(eye), scene % 2 ? between(0.5f, 8) : 1);
        neo_object_transform(eye)->rotation = sometimes() ? between(-3, 3) : 0;
        for (int i = 0; i < 12; i++)
            add_random_sprite(textures[i % COUNT_OF(textures)]);
        assert_true(neo_game_read_pixels(0, 0, WIDTH, HEIGHT, out));
        neo_world_unload(world);
        neo_world_load(world);
    }
}

/* A GPU rounds corners to a 256th of a pixel, so a few pixels on edges may go either way. */
static void the_two_back_ends_draw_the_same_picture(void **state) {
    neo_color *pictures[2];
    for (int i = 0; i < 2; i++) {
        (i ? set_up_opengl : set_up)(state);
        pictures[i] = calloc((size_t)SCENES * WIDTH * HEIGHT, sizeof(neo_color));
        draw_random_scenes(pictures[i]);
    }
    for (int scene = 0; scene < SCENES; scene++) {
        int drawn = 0;
        int different = 0;
        for (int i = scene * WIDTH * HEIGHT; i < (scene + 1) * WIDTH * HEIGHT; i++) {
            drawn += !colors_match(pictures[0][i], neo_rgb(40, 80, 120));
            different += !colors_match(pictures[0][i], pictures[1][i]);
        }
        assert_true(drawn > 1000);
        assert_in_range(different, 0, drawn / 100);
    }
    free(pictures[0]);
    free(pictures[1]);
}

/* Its surface has no room after its last row, and a narrow one is not drawn into directly. */
static void the_software_renderer_shows_its_picture_in_the_windows_surface(void **state) {
    for (int width = 3; width < 70; width += 11) {
        start_game((neo_game_desc){.width = width, .height = 9});
        neo_sprite *sprite = neo_sprite_add(spawn("corner", (float)width, 9), plain_texture(4, 4, NEO_RED));
        sprite->color.a = 128;
        neo_game_draw();
        const SDL_Surface *surface = SDL_GetWindowSurface(neo_sdl_window());
        for (int y = 0; y < 9; y++)
            for (int x = 0; x < width; x++)
                assert_int_equal(((const uint32_t *)surface->pixels)[y * surface->pitch / 4 + x] & 0xFFFFFF,
                                 x >= width - 2 && y >= 7 ? 0x800000 : 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(tiles_leave_no_seams),
        PIXEL_TEST(sprites_side_by_side_leave_no_seams),
        GAME_TEST(the_two_back_ends_draw_the_same_picture),
        GAME_TEST(the_software_renderer_shows_its_picture_in_the_windows_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
