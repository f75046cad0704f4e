/* Cameras: their views, order, viewports and culling masks, and conversions between coordinates. */
#include "support.h"

static neo_camera *camera_at(float x, float y) { return neo_camera_add(spawn("camera", x, y)); }

static neo_sprite *block_at(float x, float y, neo_color color) {
    return neo_sprite_add(spawn("block", x, y), plain_texture(4, 4, color));
}

static void the_view_is_translate_rotate_zoom_centre(void **state) {
    neo_camera *camera = camera_at(100, 200);
    block_at(110, 200, NEO_RED);
    capture();
    assert_rect(extent_of(NEO_RED), 40, 30, 4, 4);
    neo_camera_set_zoom(camera, 2);
    capture();
    assert_rect(extent_of(NEO_RED), 48, 28, 8, 8);
    camera->base.transform->rotation = NEO_PI / 2; /* the world turns the other way */
    capture();
    assert_rect(extent_of(NEO_RED), 28, 8, 8, 8);
    assert_vec2(neo_render_world_to_screen(neo_v2(110, 200)), 32, 12);
    assert_vec2(neo_render_screen_to_world(neo_v2(32, 12)), 110, 200);
}

static void bad_zooms_are_refused(void **state) {
    neo_camera *camera = camera_at(0, 0);
    neo_camera_set_zoom(camera, 3);
    const float bad[] = {0, -1, NAN, INFINITY};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        neo_camera_set_zoom(camera, bad[i]);
        assert_complaint(NEO_ERROR_ARGUMENT, "neo_camera_set_zoom: the zoom");
        assert_near(neo_camera_zoom(camera), 3);
    }
}

static void draw_marker(void *user) {
    trace("on_draw");
    neo_draw_rect(neo_rect_make(0, 0, 8, 8), NEO_YELLOW);
}

static void cameras_stack_by_order_and_filter_by_layer(void **state) {
    start_game((neo_game_desc){.on_draw = draw_marker});
    assert_null(neo_render_main_camera());
    neo_camera *over = camera_at(1000, 0);
    neo_camera *under = camera_at(0, 0);
    over->order = 1;
    over->culling_mask = 1 << 3;
    assert_ptr_equal(neo_render_main_camera(), under);
    block_at(1002, 2, NEO_GREEN)->layer = 1 << 3 | 1 << 7;
    block_at(1010, 10, NEO_BLUE);
    block_at(-10, -10, NEO_RED);
    capture();
    assert_trace("on_draw");
    assert_area(32, 32, 4, 4, NEO_GREEN);
    assert_area(36, 36, 4, 4, NEO_YELLOW);
    assert_area(20, 20, 4, 4, NEO_RED);
    assert_int_equal(count_pixels(NEO_BLUE), 0);
    under->base.enabled = false;
    assert_ptr_equal(neo_render_main_camera(), over);
    neo_world_unload(world);
    assert_null(neo_render_main_camera());
    capture();
    assert_rect(extent_of(NEO_YELLOW), 0, 0, 8, 8);
}

static void draw_corner(void *user) { neo_draw_rect(neo_rect_make(0, 0, 2, 2), NEO_CYAN); }

static void screen_space_ignores_cameras_and_comes_after_them(void **state) {
    start_game((neo_game_desc){.on_draw_ui = draw_corner});
    neo_camera_set_zoom(camera_at(500, 500), 100);
    neo_object panel = spawn("panel", 1, 1);
    neo_object_set_screen_space(panel, true);
    assert_true(neo_object_is_screen_space(panel));
    neo_sprite *child = block_at(1, 1, NEO_GREEN);
    child->depth = 99;
    neo_object_set_parent(child->base.object, panel);
    block_at(500, 500, NEO_RED);
    capture();
    assert_area(0, 0, 2, 2, NEO_CYAN);
    assert_rect(extent_of(NEO_GREEN), 0, 0, 4, 4);
    assert_int_equal(count_pixels(NEO_RED), 64 * 64 - 16);
}

static void a_virtual_resolution_is_scaled_and_letterboxed(void **state) {
    start_game((neo_game_desc){.width = 32,
                               .height = 16,
                               .window_width = 80,
                               .window_height = 60,
                               .scale_mode = NEO_SCALE_FIT,
                               .clear_color = {0, 0, 255, 255}});
    block_at(2, 0, NEO_RED);
    capture();
    assert_rect(neo_window_viewport(), 0, 10, 80, 40);
    assert_vec2(neo_screen_size(), 32, 16);
    assert_vec2(neo_screen_center(), 16, 8);
    assert_rect(extent_except(NEO_BLACK), 0, 10, 80, 40);
    assert_rect(extent_of(NEO_RED), 0, 10, 10, 5);
    assert_vec2(neo_render_world_to_window(neo_v2(4, 2)), 10, 15);
    assert_vec2(neo_render_window_to_world(neo_v2(10, 15)), 4, 2);
    assert_vec2(neo_render_world_to_screen(neo_v2(4, 2)), 4, 2);
    camera_at(4, 2);
    assert_vec2(neo_render_world_to_window(neo_v2(4, 2)), 40, 30);
}

static void draw_veil(void *user) { neo_draw_rect(neo_rect_make(0, 0, 99, 99), neo_rgba(255, 255, 255, 128)); }

static void translucency_is_the_same_in_every_scale_mode(void **state) {
    for (int mode = NEO_SCALE_NONE; mode <= NEO_SCALE_INTEGER; mode++) {
        start_game((neo_game_desc){.width = 20,
                                   .height = 20,
                                   .window_width = 50,
                                   .window_height = 50,
                                   .scale_mode = (neo_scale_mode)mode,
                                   .on_draw = draw_veil});
        capture();
        assert_area(5, 5, 40, 40, neo_rgb(128, 128, 128));
    }
}

typedef struct {
    neo_component base;
} painter;

static void paint(neo_component *self) {
    neo_draw_rect(neo_rect_make(8, 8, 4, 4), NEO_GREEN);
    trace("%d", neo_object_is_null(spawn("illegal", 0, 0)));
}
NEO_DEFINE(painter, .on_draw = paint);

static void a_draw_hook_sorts_among_sprites_and_may_not_change_the_scene(void **state) {
    neo_component *hook = &NEO_ADD(spawn("far away", 9999, 0), painter)->base;
    block_at(10, 10, NEO_RED);
    capture();
    assert_pixel(10, 10, NEO_RED);
    assert_trace("1");
    assert_complaint(NEO_ERROR_STATE, "neo_object_create: not allowed in a draw hook");
    neo_component_set_draw_depth(hook, -1);
    assert_near(neo_component_draw_depth(hook), -1);
    capture();
    assert_pixel(10, 10, NEO_GREEN);
    assert_complaint(NEO_ERROR_STATE, "draw hook");
    take_trace();
    camera_at(32, 32)->culling_mask = 1;
    neo_component_set_draw_layer(hook, 2);
    assert_int_equal(neo_component_draw_layer(hook), 2);
    capture();
    assert_trace("");
    neo_draw_rect(neo_rect_make(0, 0, 1, 1), NEO_RED);
    assert_complaint(NEO_ERROR_STATE, "only allowed inside a draw hook");
}

typedef struct {
    neo_component base;
    neo_color color;
    float offset;
} echo;

static void draw_echo(neo_component *self, const neo_sprite_draw_info *info) {
    neo_draw_sprite_layer(info, neo_texture_white(), ((echo *)self)->color, neo_v2(((echo *)self)->offset, 0));
}
typedef echo shadow;
typedef echo gloss;
NEO_DEFINE(shadow, .on_draw_behind = draw_echo);
NEO_DEFINE(gloss, .on_draw_front = draw_echo);

static void features_draw_around_the_first_sprite_even_out_of_view(void **state) {
    neo_object object = block_at(10, 10, NEO_RED)->base.object;
    gloss *front = NEO_ADD(object, gloss, .color = NEO_GREEN, .offset = -3);
    NEO_ADD(object, shadow, .color = NEO_BLUE, .offset = 3);
    NEO_ADD(object, shadow, .color = NEO_CYAN, .offset = 5);
    capture();
    assert_area(5, 8, 4, 4, NEO_GREEN);
    assert_area(9, 8, 3, 4, NEO_RED);
    assert_area(12, 8, 1, 4, NEO_BLUE);
    assert_area(13, 8, 4, 4, NEO_CYAN);
    front->base.enabled = false;
    neo_object_transform(object)->position.x = -3;
    capture();
    assert_rect(extent_except(NEO_BLACK), 0, 8, 4, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_view_is_translate_rotate_zoom_centre),
        GAME_TEST(bad_zooms_are_refused),
        PIXEL_TEST(cameras_stack_by_order_and_filter_by_layer),
        PIXEL_TEST(screen_space_ignores_cameras_and_comes_after_them),
        PIXEL_TEST(a_virtual_resolution_is_scaled_and_letterboxed),
        PIXEL_TEST(translucency_is_the_same_in_every_scale_mode),
        PIXEL_TEST(a_draw_hook_sorts_among_sprites_and_may_not_change_the_scene),
        PIXEL_TEST(features_draw_around_the_first_sprite_even_out_of_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
