/* Lights and a camera's ambient colour: their shapes, their sums, and what stays unlit. */
#include "lit_scene.h"

static neo_sprite *square(float x, float y, int side, neo_color color) {
    return neo_sprite_add(spawn("square", x, y), plain_texture(side, side, color));
}

static void the_ambient_multiplies_all_that_the_camera_draws(void **state) {
    neo_camera *camera = darken();
    square(8, 8, 8, NEO_YELLOW);
    square(24, 8, 8, neo_rgba(0, 0, 0, 128));
    camera->ambient = neo_rgba(128, 64, 255, 0);
    capture();
    assert_area(4, 4, 8, 8, neo_rgb(128, 64, 0));
    assert_area(20, 4, 8, 8, neo_rgb(64, 32, 127));
    assert_area(0, 16, 64, 48, neo_rgb(128, 64, 255));
    camera->background = NEO_CYAN;
    capture();
    assert_area(0, 16, 64, 48, neo_rgb(0, 64, 255));
}

static void a_light_adds_nothing_to_a_white_ambient(void **state) {
    darken()->ambient = NEO_WHITE;
    square(32, 32, 64, NEO_GRAY);
    hard_light(32, 32, 20)->intensity = 4;
    capture();
    assert_area(0, 0, 64, 64, NEO_GRAY);
}

static void a_hard_light_is_a_disc_that_follows_the_larger_scale(void **state) {
    darken();
    neo_light *light = hard_light(30, 24, 10);
    capture();
    assert_rect(extent_of(NEO_WHITE), 20, 14, 20, 20);
    assert_within(count_pixels(NEO_WHITE), NEO_PI * 100, 12);
    light->base.transform->scale = neo_v2(0.5f, -2);
    capture();
    assert_rect(extent_except(NEO_BLACK), 10, 4, 40, 40);
}

static void softness_is_the_share_of_the_radius_that_fades(void **state) {
    darken();
    neo_light *light = neo_light_add(spawn("light", 0.5f, 0.5f), 40);
    const float softnesses[] = {1, 0.5f, 0.25f};
    for (int i = 0; i < COUNT_OF(softnesses); i++) {
        light->softness = softnesses[i];
        capture();
        for (int x = 0; x < 64; x++) {
            float t = neo_clamp((1 - (float)x / 40) / light->softness, 0, 1);
            assert_within(pixel_at(x, 0).r, 255 * t * t * (3 - 2 * t), 3);
            assert_within(pixel_at(0, x).r, pixel_at(x, 0).r, 1);
        }
    }
}

static void colours_add_up_to_white_and_intensity_scales_them(void **state) {
    darken()->ambient = neo_rgb(0, 0, 40);
    neo_light *left = hard_light(24, 32, 16);
    left->color = neo_rgb(200, 40, 0);
    hard_light(40, 32, 16)->color = neo_rgba(200, 200, 0, 128);
    capture();
    assert_pixel(12, 32, neo_rgb(200, 40, 40));
    assert_pixel(32, 32, neo_rgb(255, 140, 40));
    assert_pixel(52, 32, neo_rgb(100, 100, 40));
    left->color = neo_rgb(20, 10, 0);
    const float intensities[][2] = {{0.5f, 0.5f}, {2.5f, 2.5f}, {8, 8}, {100, 8}, {0, 0}, {-1, 0}};
    for (int i = 0; i < COUNT_OF(intensities); i++) {
        left->intensity = intensities[i][0];
        capture();
        assert_pixel(12, 32, neo_rgb((uint8_t)(20 * intensities[i][1]), (uint8_t)(10 * intensities[i][1]), 40));
    }
}

/* Asserts that a hard cone in the middle of the screen points at an angle. */
static void assert_cone(float angle, float spread) {
    capture();
    for (int i = 0; i < 64 * 64; i++) {
        const neo_cell at = {i % 64, i / 64};
        neo_vec2 offset = neo_vec2_rotate(neo_v2((float)at.column - 31.5f, (float)at.row - 31.5f), -angle);
        float distance = neo_vec2_length(offset);
        float inside = neo_min(28 - distance, (spread / 2 - fabsf(neo_vec2_angle(offset))) * distance);
        if (fabsf(inside) > 1)
            assert_pixel(at.column, at.row, inside > 0 ? NEO_WHITE : NEO_BLACK);
    }
}

static void a_cone_turns_and_mirrors_with_its_object(void **state) {
    darken();
    neo_light *light = hard_light(32, 32, 28);
    const float spreads[] = {0.3f, NEO_PI / 2, NEO_PI, 5};
    for (int i = 0; i < COUNT_OF(spreads); i++) {
        light->spread = spreads[i];
        *light->base.transform = neo_transform_at(neo_v2(32, 32));
        light->direction = 0.5f;
        assert_cone(0.5f, spreads[i]);
        light->base.transform->rotation = 1;
        assert_cone(1.5f, spreads[i]);
        light->base.transform->scale.x = -1;
        assert_cone(NEO_PI + 0.5f, spreads[i]);
    }
    light->spread = 0;
    capture();
    assert_area(0, 0, 64, 64, NEO_BLACK);
}

static void a_cone_may_open_for_ever_in_bounded_memory(void **state) {
    darken();
    neo_light *light = hard_light(32, 32, 28);
    size_t early = 0;
    for (int i = 1; i <= 240; i++) {
        light->spread = (float)i / 50;
        tick(1);
        neo_game_draw();
        early = i == 120 ? memory.bytes : early;
    }
    assert_cone(0, light->spread);
    assert_true(memory.bytes < early + early / 2);
}

static void lights_follow_a_zoomed_and_rotated_camera(void **state) {
    neo_camera *camera = darken();
    hard_light(42, 32, 4);
    neo_camera_set_zoom(camera, 2);
    capture();
    assert_rect(extent_except(NEO_BLACK), 44, 24, 16, 16);
    camera->base.transform->rotation = NEO_PI / 2;
    capture();
    assert_rect(extent_except(NEO_BLACK), 24, 4, 16, 16);
}

static void each_half_of_a_split_screen_has_its_own_light(void **state) {
    neo_camera *left = darken();
    neo_camera *right = darken();
    left->viewport = neo_rect_make(0, 0, 0.5f, 1);
    right->viewport = neo_rect_make(0.5f, 0, 0.5f, 1);
    right->ambient = NEO_BLUE;
    right->base.transform->position = neo_v2(64, 42);
    hard_light(48, 32, 8)->color = NEO_RED;
    capture();
    assert_rect(extent_of(NEO_RED), 24, 24, 8, 16);
    assert_rect(extent_of(NEO_MAGENTA), 32, 14, 8, 16);
    assert_area(0, 0, 24, 64, NEO_BLACK);
    assert_area(40, 0, 24, 64, NEO_BLUE);
}

static void an_overlay_camera_darkens_only_what_it_draws(void **state) {
    neo_camera *under = darken();
    neo_camera *over = darken();
    under->ambient = NEO_YELLOW;
    under->culling_mask = 1;
    over->ambient = NEO_BLUE;
    over->culling_mask = 2;
    square(32, 32, 16, NEO_WHITE)->layer = 2;
    neo_light *light = hard_light(24, 32, 6);
    light->color = NEO_GREEN;
    light->layer = 2;
    capture();
    assert_area(0, 0, 24, 64, NEO_YELLOW);
    assert_area(24, 30, 4, 4, NEO_CYAN);
    assert_area(32, 24, 8, 16, NEO_BLUE);
    light->layer = 1;
    capture();
    assert_area(24, 24, 16, 16, NEO_BLUE);
}

static void a_render_target_and_a_letterbox_are_lit_in_place(void **state) {
    start_game((neo_game_desc){.window_width = 192, .window_height = 128, .scale_mode = NEO_SCALE_FIT});
    neo_camera *camera = darken();
    neo_window_set_letterbox_color(NEO_BLUE);
    hard_light(16, 24, 8);
    capture();
    assert_rect(extent_of(NEO_WHITE), 48, 32, 32, 32);
    assert_int_equal(count_pixels(NEO_BLUE), 64 * 128);
    camera->target = neo_texture_create_target(64, 64);
    camera->background = NEO_RED;
    capture();
    assert_true(colors_match(neo_texture_pixel(camera->target, 16, 24), NEO_RED));
    assert_true(colors_match(neo_texture_pixel(camera->target, 16, 40), NEO_BLACK));
}

static void unlit_layers_keep_their_colours_and_their_place(void **state) {
    neo_camera *camera = darken();
    camera->ambient = NEO_GRAY;
    camera->unlit_layers = 2;
    square(16, 32, 16, NEO_RED);
    square(24, 32, 16, NEO_GREEN)->layer = 2;
    square(32, 32, 16, NEO_BLUE);
    neo_text *text = neo_text_add(spawn("text", 8, 4), neo_font_default(), "Hi");
    text->color = NEO_YELLOW;
    capture();
    assert_area(8, 24, 8, 16, neo_rgb(128, 0, 0));
    assert_area(16, 24, 8, 16, NEO_GREEN);
    assert_area(24, 24, 16, 16, neo_rgb(0, 0, 128));
    const int letters = count_pixels(neo_rgb(128, 128, 0));
    assert_true(letters > 0);
    text->layer = 3;
    capture();
    assert_int_equal(count_pixels(NEO_YELLOW), letters);
}

static void added_sprites_are_lit_and_multiplied_ones_are_not_lit_twice(void **state) {
    darken()->ambient = neo_rgb(100, 100, 100);
    square(8, 8, 8, NEO_RED)->blend = NEO_BLEND_ADD;
    square(24, 8, 8, NEO_RED)->blend = NEO_BLEND_MULTIPLY;
    capture();
    assert_area(4, 4, 8, 8, neo_rgb(200, 100, 100));
    assert_area(20, 4, 8, 8, neo_rgb(100, 0, 0));
}

static void draw_in_world(void *user) { neo_draw_rect(neo_rect_make(0, 0, 8, 8), NEO_RED); }

static void draw_in_ui(void *user) { neo_draw_rect(neo_rect_make(8, 0, 8, 8), NEO_GREEN); }

static void the_ui_and_screen_space_are_unlit(void **state) {
    start_game((neo_game_desc){.on_draw = draw_in_world, .on_draw_ui = draw_in_ui});
    darken()->ambient = NEO_GRAY;
    neo_object_set_screen_space(square(20, 4, 8, NEO_BLUE)->base.object, true);
    capture();
    assert_area(0, 0, 8, 8, neo_rgb(128, 0, 0));
    assert_area(8, 0, 8, 8, NEO_GREEN);
    assert_area(16, 0, 8, 8, NEO_BLUE);
}

static void only_lights_that_are_shown_shine_and_so_do_clones(void **state) {
    darken();
    hard_light(8, 8, 4)->base.enabled = false;
    neo_object_set_visible(hard_light(24, 8, 4)->base.object, false);
    neo_object_set_active(hard_light(40, 8, 4)->base.object, false);
    neo_object original = hard_light(56, 8, 4)->base.object;
    neo_object_transform(neo_object_clone(original))->position = neo_v2(32, 32);
    neo_object_destroy(original);
    tick(1);
    capture();
    assert_rect(extent_except(NEO_BLACK), 28, 28, 8, 8);
}

static void bad_numbers_are_refused(void **state) {
    darken();
    const float radii[] = {-1, NAN, INFINITY};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        assert_null(neo_light_add(spawn("light", 0, 0), radii[i]));
        assert_complaint(NEO_ERROR_ARGUMENT, "radius");
    }
    hard_light(32, 32, 20)->spread = NAN;
    capture();
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN");
    assert_area(0, 0, 64, 64, NEO_BLACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_ambient_multiplies_all_that_the_camera_draws),
        PIXEL_TEST(a_light_adds_nothing_to_a_white_ambient),
        PIXEL_TEST(a_hard_light_is_a_disc_that_follows_the_larger_scale),
        PIXEL_TEST(softness_is_the_share_of_the_radius_that_fades),
        PIXEL_TEST(colours_add_up_to_white_and_intensity_scales_them),
        PIXEL_TEST(a_cone_turns_and_mirrors_with_its_object),
        PIXEL_TEST(a_cone_may_open_for_ever_in_bounded_memory),
        PIXEL_TEST(lights_follow_a_zoomed_and_rotated_camera),
        PIXEL_TEST(each_half_of_a_split_screen_has_its_own_light),
        PIXEL_TEST(an_overlay_camera_darkens_only_what_it_draws),
        PIXEL_TEST(a_render_target_and_a_letterbox_are_lit_in_place),
        PIXEL_TEST(unlit_layers_keep_their_colours_and_their_place),
        PIXEL_TEST(added_sprites_are_lit_and_multiplied_ones_are_not_lit_twice),
        PIXEL_TEST(the_ui_and_screen_space_are_unlit),
        PIXEL_TEST(only_lights_that_are_shown_shine_and_so_do_clones),
        GAME_TEST(bad_numbers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
