/* A camera's chain of effects: its order, and what it does and does not cover. */
#include "shading.h"

#define INVERT EFFECT("vec4(1.0 - neo_sample(uv).rgb, neo_sample(uv).a)")

static neo_material add_effect(neo_camera *camera, const char *source) {
    neo_material material = material_of(source);
    assert_true(neo_camera_add_effect(camera, material));
    return material;
}

static void effects_run_in_order_until_removed_or_destroyed(void **state) {
    neo_camera *camera = screen_camera(1);
    block_in(NEO_RED, 0, 0, 8, 8);
    neo_material rotate = add_effect(camera, ROTATE_CHANNELS);
    neo_material halve_green = add_effect(camera, EFFECT("neo_sample(uv) * vec4(1.0, 0.5, 1.0, 1.0)"));
    assert_true(neo_camera_add_effect(camera, rotate));
    capture();
    assert_rect(extent_of(neo_rgb(0, 0, 128)), 0, 0, 8, 8);
    assert_true(neo_camera_remove_effect(camera, rotate));
    capture();
    assert_rect(extent_of(NEO_GREEN), 0, 0, 8, 8);
    neo_material_destroy(rotate);
    capture();
    assert_rect(extent_of(NEO_RED), 0, 0, 8, 8);
    assert_true(neo_camera_remove_effect(camera, halve_green));
    assert_false(neo_camera_remove_effect(camera, halve_green));
}

static void a_plain_effect_changes_no_pixel_under_any_view(void **state) {
    static neo_color before[64 * 64];
    neo_camera *camera = neo_camera_add(spawn("camera", 100000.3f, -70000.7f));
    neo_material plain = material_of(EFFECT("neo_sample(uv) * tint"));
    sprite_in(quartered_texture(16), 99990, -70010, 20, 20);
    camera->viewport = neo_rect_make(0.1f, 0.2f, 0.77f, 0.61f);
    camera->background = neo_rgba(200, 100, 50, 100);
    const float angles[] = {0, 0.7f, NEO_PI / 2, NEO_PI, -2};
    for (int i = 0; i < COUNT_OF(angles); i++) {
        camera->base.transform->rotation = angles[i];
        neo_camera_set_zoom(camera, 0.7f + 0.4f * (float)i);
        capture();
        memcpy(before, picture.pixels, sizeof before);
        assert_true(neo_camera_add_effect(camera, plain) && neo_camera_add_effect(camera, plain));
        capture();
        for (int at = 0; at < COUNT_OF(before); at++)
            assert_pixel(at % 64, at >> 6, before[at]);
        assert_true(neo_camera_remove_effect(camera, plain) && neo_camera_remove_effect(camera, plain));
    }
}

static void an_effect_covers_its_viewport_and_is_given_that(void **state) {
    neo_camera *camera = neo_camera_add(spawn("camera", 500, 300));
    camera->viewport = neo_rect_make(0.5f, 0.25f, 0.5f, 0.75f);
    neo_camera_set_zoom(camera, 2);
    add_effect(camera, EFFECT("vec4(step(0.25, uv.y), step(504.0, neo_world.x), neo_size.y / 255.0, 1.0)"));
    capture();
    assert_rect(extent_except(NEO_BLACK), 32, 16, 32, 48);
    assert_rect(extent_of(neo_rgb(0, 0, 48)), 32, 16, 24, 12);
    assert_rect(extent_of(neo_rgb(255, 255, 48)), 56, 28, 8, 36);
}

static void the_clear_color_is_in_the_picture_but_the_bars_are_not(void **state) {
    start_game((neo_game_desc){.scale_mode = NEO_SCALE_FIT});
    neo_window_set_size(160, 128);
    neo_window_set_clear_color(NEO_RED);
    neo_window_set_letterbox_color(NEO_GRAY);
    add_effect(screen_camera(1), INVERT);
    capture();
    assert_rect(extent_of(NEO_CYAN), 16, 0, 128, 128);
    assert_int_equal(count_pixels(NEO_GRAY), 32 * 128);
}

static void an_overlay_cameras_effect_leaves_what_is_under_it(void **state) {
    screen_camera(1);
    block_in(NEO_BLUE, 0, 0, 64, 64);
    add_effect(screen_camera(2), INVERT);
    block_in(NEO_RED, 0, 0, 8, 8)->layer = 2;
    block_in(neo_rgba(0, 255, 255, 128), 8, 0, 8, 8)->layer = 2;
    capture();
    assert_area(0, 0, 8, 8, NEO_CYAN);
    assert_area(8, 0, 8, 8, neo_rgb(128, 0, 127));
    assert_int_equal(count_pixels(NEO_BLUE), 64 * 62);
}

static void an_overlay_cameras_effects_keep_added_light_and_multiplied_shade(void **state) {
    screen_camera(1);
    block_in(neo_rgb(100, 80, 60), 0, 0, 64, 64);
    neo_camera *overlay = screen_camera(2);
    neo_sprite *glow = block_in(neo_rgb(100, 50, 20), 0, 0, 32, 64);
    neo_sprite *shade = block_in(neo_rgba(0, 0, 0, 128), 32, 0, 32, 64);
    glow->layer = shade->layer = 2;
    glow->blend = NEO_BLEND_ADD;
    shade->blend = NEO_BLEND_MULTIPLY;
    const neo_material effects[] = {
        material_of(EFFECT("neo_sample(uv) * tint")), neo_material_create_builtin(NEO_SHADER_COLOR_GRADE),
        neo_material_create_builtin(NEO_SHADER_BLOOM), neo_material_create_builtin(NEO_SHADER_BLUR)};
    for (int i = 0; i < COUNT_OF(effects); i++) {
        neo_camera_add_effect(overlay, effects[i]);
        capture();
        assert_area(4, 24, 16, 16, neo_rgb(200, 130, 80));
        assert_area(44, 24, 16, 16, neo_rgb(50, 40, 30));
    }
    add_effect(overlay, EFFECT("neo_sample(uv) * vec4(1.0, 1.0, 1.0, 0.5)"));
    capture();
    assert_area(4, 24, 16, 16, neo_rgb(150, 105, 70));
}

static void draw_in_the_world(void *user) { neo_draw_rect(neo_rect_make(0, 0, 8, 8), NEO_RED); }
static void draw_on_the_screen(void *user) { neo_draw_rect(neo_rect_make(8, 0, 8, 8), NEO_RED); }

static void the_ui_and_screen_space_are_untouched(void **state) {
    start_game((neo_game_desc){.on_draw = draw_in_the_world, .on_draw_ui = draw_on_the_screen});
    add_effect(screen_camera(1), ROTATE_CHANNELS);
    neo_object_set_screen_space(block_in(NEO_RED, 16, 0, 8, 8)->base.object, true);
    capture();
    assert_rect(extent_of(NEO_GREEN), 0, 0, 8, 8);
    assert_rect(extent_of(NEO_RED), 8, 0, 16, 8);
}

static void an_effect_comes_after_the_light_and_works_on_a_target(void **state) {
    neo_camera *camera = target_camera(16, 2);
    camera->ambient = NEO_GRAY;
    block_in(NEO_RED, 0, 0, 16, 8)->layer = 2;
    add_effect(camera, INVERT);
    capture();
    assert_texel(camera->target, 0, 7, neo_rgb(127, 255, 255));
    assert_texel(camera->target, 0, 8, NEO_TRANSPARENT);
}

static void effects_outlast_a_device_reset_and_a_resize(void **state) {
    neo_camera *camera = screen_camera(1);
    add_effect(camera, INVERT);
    assert_true(neo_camera_add_effect(camera, neo_material_create_builtin(NEO_SHADER_BLUR)));
    capture();
    reset_device();
    capture();
    assert_area(0, 0, 64, 64, NEO_WHITE);
    neo_window_set_size(101, 101);
    capture();
    assert_area(0, 0, 101, 101, NEO_WHITE);
}

static void software_leaves_effects_out_and_says_so_once(void **state) {
    neo_camera *camera = screen_camera(1);
    block_in(NEO_RED, 0, 0, 8, 8);
    add_effect(camera, INVERT);
    assert_true(neo_camera_add_effect(camera, neo_material_create_builtin(NEO_SHADER_BLOOM)));
    capture();
    capture();
    assert_rect(extent_of(NEO_RED), 0, 0, 8, 8);
    assert_rect(extent_except(NEO_BLACK), 0, 0, 8, 8);
    assert_said_no_shaders();
}

static void what_cannot_be_an_effect_is_refused(void **state) {
    neo_camera *camera = screen_camera(1);
    const neo_color red = NEO_RED;
    assert_false(neo_camera_add_effect(camera, neo_material_create_palette_swap(&red, &red, 1)));
    assert_complaint(NEO_ERROR_ARGUMENT, "a palette swap changes textures");
    assert_false(neo_camera_add_effect(camera, neo_material_create_builtin(NEO_SHADER_DISSOLVE)));
    assert_complaint(NEO_ERROR_ARGUMENT, "a dissolve needs a material_value");
    neo_material last = {0};
    for (int i = 0; i < NEO_MAX_CAMERA_EFFECTS; i++)
        last = add_effect(camera, INVERT);
    assert_false(neo_camera_add_effect(camera, last));
    assert_complaint(NEO_ERROR_LIMIT, "a camera can have 16 effects");
    neo_material_destroy(last);
    add_effect(camera, INVERT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OPENGL_TEST(effects_run_in_order_until_removed_or_destroyed),
        OPENGL_TEST(a_plain_effect_changes_no_pixel_under_any_view),
        OPENGL_TEST(an_effect_covers_its_viewport_and_is_given_that),
        OPENGL_TEST(the_clear_color_is_in_the_picture_but_the_bars_are_not),
        OPENGL_TEST(an_overlay_cameras_effect_leaves_what_is_under_it),
        OPENGL_TEST(an_overlay_cameras_effects_keep_added_light_and_multiplied_shade),
        OPENGL_TEST(the_ui_and_screen_space_are_untouched),
        OPENGL_TEST(an_effect_comes_after_the_light_and_works_on_a_target),
        OPENGL_TEST(effects_outlast_a_device_reset_and_a_resize),
        GAME_TEST(software_leaves_effects_out_and_says_so_once),
        GAME_TEST(what_cannot_be_an_effect_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
