/* Normal maps, by which OpenGL's lights shade a texture. */
#include "lit_scene.h"

/* Normals that are flat, and that lean by 45 degrees. */
#define FLAT neo_rgb(128, 128, 255)
#define TO_THE_RIGHT neo_rgb(218, 128, 218)
#define UPWARDS neo_rgb(128, 218, 218)

static neo_sprite *relief(neo_color normal) {
    neo_texture texture = plain_texture(16, 16, NEO_WHITE);
    assert_true(neo_texture_set_normal_map(texture, plain_texture(16, 16, normal)));
    return neo_sprite_add(spawn("relief", 32, 32), texture);
}

/* Adds a light that is far off to one side and level with the picture. */
static void side_light(float x, float y, neo_color color) {
    neo_light *light = hard_light(32 + 500 * x, 32 + 500 * y, 1000);
    light->color = color;
    light->height = 0;
}

/* Lights the middle with red from the right and green from above. */
static neo_camera *light_from_two_sides(void) {
    side_light(1, 0, neo_rgb(100, 0, 0));
    side_light(0, -1, neo_rgb(0, 100, 0));
    return darken();
}

/* Asserts which way the middle of the screen leans, in the world. */
static void assert_leans(float right, float up) {
    capture();
    assert_within(pixel_at(32, 32).r, neo_max(70.7f * (1 + 2 * right), 0), 4);
    assert_within(pixel_at(32, 32).g, neo_max(70.7f * (1 + 2 * up), 0), 4);
    assert_pixel(4, 4, neo_rgb(100, 100, 0));
}

static void a_trimmed_frame_keeps_its_normals_under_a_shader_and_is_flat_around_them(void **state) {
    light_from_two_sides();
    neo_sprite *sprite = relief(TO_THE_RIGHT);
    sprite->source = neo_rect_make(4, 4, 8, 8);
    sprite->trim = neo_rect_make(12, 12, 32, 32);
    sprite->material = neo_material_create(neo_shader_create("vec4 effect(vec4 tint, vec2 uv) { return tint; }"));
    assert_leans(1, 0);
    assert_pixel(20, 20, neo_rgb(100, 100, 0));
}

static void a_flat_map_changes_nothing(void **state) {
    darken()->ambient = neo_rgb(20, 30, 40);
    neo_light_add(spawn("light", 22, 28), 24)->color = NEO_ORANGE;
    neo_sprite *sprite = relief(FLAT);
    capture();
    neo_color mapped[64 * 64];
    memcpy(mapped, picture.pixels, sizeof mapped);
    neo_texture_set_normal_map(sprite->texture, NEO_NULL(neo_texture));
    capture();
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 64; x++)
            assert_pixel(x, y, mapped[y * 64 + x]);
}

static void each_light_shades_in_its_own_colour(void **state) {
    light_from_two_sides();
    relief(TO_THE_RIGHT);
    assert_leans(1, 0);
    relief(UPWARDS);
    assert_leans(0, 1);
}

static void normals_follow_flips_and_rotations(void **state) {
    neo_camera *camera = light_from_two_sides();
    neo_sprite *sprite = relief(TO_THE_RIGHT);
    sprite->flip_x = true;
    assert_leans(-1, 0);
    sprite->base.transform->rotation = NEO_PI / 2;
    assert_leans(0, 1);
    camera->base.transform->rotation = 1;
    neo_camera_set_zoom(camera, 2);
    assert_leans(0, 1);
    sprite = relief(UPWARDS);
    sprite->base.transform->scale = neo_v2(0.5f, -1);
    assert_leans(0, -1);
}

static void normals_hold_in_a_viewport_and_on_flipped_tiles(void **state) {
    light_from_two_sides()->viewport = neo_rect_make(0.05f, 0.05f, 0.95f, 0.8f);
    neo_sprite *sprite = relief(TO_THE_RIGHT);
    assert_leans(1, 0);
    neo_tilemap_add(spawn("map", 24, 24),
                    &(neo_tilemap_desc){1, 1, 16, 16, sprite->texture, .tiles = (neo_tile[]){NEO_TILE_FLIP_DIAGONAL}});
    assert_leans(0, -1);
}

static void a_higher_light_gives_less_relief(void **state) {
    darken();
    relief(TO_THE_RIGHT);
    neo_light *light = hard_light(332, 32, 1000);
    light->color = grey(100);
    light->height = 400;
    capture();
    assert_pixel(32, 32, grey(156)); /* 70.7 (1 + 2 x 0.6) */
}

static void the_ambient_and_unlit_layers_are_not_shaded(void **state) {
    neo_camera *camera = light_from_two_sides();
    camera->ambient = neo_rgb(0, 0, 90);
    relief(TO_THE_RIGHT)->flip_x = true;
    capture();
    assert_within(pixel_at(32, 32).b, 90, 1);
    camera->unlit_layers = 1;
    capture();
    assert_area(24, 24, 16, 16, NEO_WHITE);
}

static void software_lights_the_texture_as_if_flat(void **state) {
    light_from_two_sides();
    relief(TO_THE_RIGHT);
    capture();
    assert_area(0, 0, 64, 64, neo_rgb(100, 100, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OPENGL_TEST(a_flat_map_changes_nothing),
        OPENGL_TEST(each_light_shades_in_its_own_colour),
        OPENGL_TEST(normals_follow_flips_and_rotations),
        OPENGL_TEST(normals_hold_in_a_viewport_and_on_flipped_tiles),
        OPENGL_TEST(a_higher_light_gives_less_relief),
        OPENGL_TEST(the_ambient_and_unlit_layers_are_not_shaded),
        OPENGL_TEST(a_trimmed_frame_keeps_its_normals_under_a_shader_and_is_flat_around_them),
        GAME_TEST(software_lights_the_texture_as_if_flat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
