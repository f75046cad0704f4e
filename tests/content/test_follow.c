/* Cameras that follow a target. */
#include "support.h"

static neo_camera *camera;
static neo_object target;

static neo_camera *camera_at(float x, float y) { return neo_camera_add(spawn("camera", x, y)); }

static neo_object block_at(float x, float y, neo_color color) {
    return neo_sprite_add(spawn("block", x, y), plain_texture(4, 4, color))->base.object;
}

static neo_follow *follow_block_at(float x, float y) {
    target = block_at(x, y, NEO_RED);
    camera = camera_at(0, 0);
    return neo_follow_add(camera->base.object, target);
}

static neo_vec2 center(void) { return neo_object_world_position(camera->base.object); }

static void move_and_tick(neo_object object, float x, float y) {
    neo_object_set_world_position(object, neo_v2(x, y));
    tick(1);
}

/* Finds a colour in one row of the frame; -1 if it is not there. It reads no more, since it runs for hundreds of
 * frames. */
static int first_column_of(neo_color color, int y) {
    neo_color row[321];
    int width = (int)neo_window_size().x;
    assert_true(neo_game_read_pixels(0, y, width, 1, row));
    for (int x = 0; x < width; x++)
        if (colors_match(row[x], color))
            return x;
    return -1;
}

static void the_followed_sprite_never_wobbles(void **state) {
    start_game((neo_game_desc){.width = 321, .height = 181});
    follow_block_at(-100, 0);
    camera->pixel_snap = true;
    block_at(0, 20, NEO_GREEN);
    int place = first_column_of(NEO_RED, 90);
    int scenery = first_column_of(NEO_GREEN, 110);
    assert_in_range(place, 158, 159);
    assert_int_equal(scenery, place + 100);
    for (int frame = 1; frame <= 600; frame++) {
        move_and_tick(target, -100 + 37.3f * (float)frame / 60, 0);
        assert_int_equal(first_column_of(NEO_RED, 90), place);
        int now = first_column_of(NEO_GREEN, 110);
        assert_true(now <= scenery);
        scenery = now;
    }
}

static void offsets_and_dead_zones_add_no_wobble(void **state) {
    neo_follow *follow = follow_block_at(-40, 0);
    camera->pixel_snap = true;
    follow->offset.x = 10.3f;
    follow->dead_zone.x = 15;
    tick(1);
    move_and_tick(target, -20, 0);
    int place = first_column_of(NEO_RED, 32);
    assert_in_range(place, 26, 28);
    for (int frame = 1; frame <= 160; frame++) {
        move_and_tick(target, -20 + 0.25f * (float)frame, 0);
        assert_int_equal(first_column_of(NEO_RED, 32), place);
    }
}

static void limits_allow_for_the_zoom_and_do_not_stick(void **state) {
    start_game((neo_game_desc){.width = 320, .height = 180});
    neo_follow *follow = follow_block_at(-500, -900);
    neo_camera_set_zoom(camera, 2);
    follow->limits = neo_rect_make(0, 0, 1000, 0);
    tick(1);
    assert_vec2(center(), 80, -900);
    move_and_tick(target, 5000, 0);
    assert_vec2(center(), 920, 0);
    follow->target = NEO_NULL(neo_object);
    move_and_tick(camera->base.object, 920 + 500, 0);
    move_and_tick(camera->base.object, center().x - 1, 0);
    assert_vec2(center(), 919, 0);
    follow->limits.w = 100;
    tick(1);
    assert_vec2(center(), 50, 0);
}

static void limits_allow_for_the_viewport_and_rotation(void **state) {
    follow_block_at(-500, -500)->limits = neo_rect_make(0, 0, 1000, 1000);
    camera->viewport = neo_rect_make(0.5f, 0, 0.5f, 1);
    tick(1);
    assert_rect(neo_camera_bounds(camera), 0, 0, 32, 64);
    camera->base.transform->rotation = NEO_PI / 2;
    tick(1);
    assert_rect(neo_camera_bounds(camera), 0, 0, 64, 32);
}

static void the_target_is_free_inside_the_dead_zone(void **state) {
    neo_follow *follow = follow_block_at(100, 100);
    assert_vec2(center(), 100, 100);
    follow->offset = neo_v2(0, -10);
    follow->dead_zone = neo_v2(20, 8);
    tick(1);
    move_and_tick(target, 109, 97);
    assert_vec2(center(), 100, 90);
    move_and_tick(target, 115, 90);
    assert_vec2(center(), 105, 84);
    neo_object_destroy(target);
    tick(2);
    assert_vec2(center(), 105, 84);
}

static void smoothing_is_the_same_at_any_tick_rate(void **state) {
    for (int rate = 30; rate <= 240; rate *= 2) {
        start_game((neo_game_desc){.tick_rate = rate});
        neo_follow *follow = follow_block_at(0, 0);
        follow->smoothing = 0.5f;
        tick(1);
        neo_object_set_world_position(target, neo_v2(100, 0));
        tick(rate / 2);
        assert_vec2(center(), 100 - 100 / exp(1), 0);
        neo_follow_jump(follow);
        assert_vec2(center(), 100, 0);
    }
}

static void a_shake_moves_only_the_picture_and_fades(void **state) {
    follow_block_at(0, 0);
    neo_camera_shake(camera, 10, 0.5f);
    neo_camera_shake(camera, 1, 9);
    float farthest = 0;
    for (int i = 0; i <= 30; i++) {
        tick(1);
        capture();
        float jolt = neo_vec2_distance(neo_rect_center(extent_except(NEO_BLACK)), neo_v2(32, 32));
        assert_true(jolt <= 11 - (float)i / 3);
        farthest = neo_max(farthest, jolt);
        assert_vec2(neo_render_world_to_screen(neo_v2(0, 0)), 32, 32);
    }
    assert_true(farthest > 5);
    assert_rect(extent_except(NEO_BLACK), 30, 30, 4, 4);
    neo_camera_shake(camera, NAN, 1);
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_camera_shake");
}

static void split_screens_meet_exactly_and_clip(void **state) {
    start_game((neo_game_desc){.width = 65});
    neo_camera *left = camera_at(0, 0);
    neo_camera *right = camera_at(1000, 0);
    left->viewport = neo_rect_make(0, 0, 0.5f, 1);
    right->viewport = neo_rect_make(0.5f, 0, 0.5f, 1);
    left->background = NEO_BLUE;
    neo_object_transform(block_at(1000, 0, NEO_GREEN))->scale = neo_v2(100, 100);
    capture();
    assert_within(count_pixels(NEO_BLUE), 32.5 * 64, 32);
    assert_int_equal(count_pixels(NEO_BLUE) + count_pixels(NEO_GREEN), 65 * 64);
    assert_pixel(0, 0, NEO_BLUE);
}

static void a_minimap_has_its_own_conversions_under_a_virtual_resolution(void **state) {
    start_game((neo_game_desc){
        .width = 32, .height = 32, .window_width = 80, .window_height = 64, .scale_mode = NEO_SCALE_FIT});
    camera_at(-999, 0);
    neo_camera *map = camera_at(100, 50);
    map->viewport = neo_rect_make(0.5f, 0.5f, 0.5f, 0.5f);
    map->background = neo_rgba(255, 255, 255, 128);
    neo_camera_set_zoom(map, 0.5f);
    block_at(108, 50, NEO_RED);
    capture();
    assert_rect(extent_except(NEO_BLACK), 40, 32, 32, 32);
    assert_pixel(40, 32, neo_rgb(128, 128, 128));
    assert_rect(extent_of(NEO_RED), 62, 46, 4, 4);
    assert_vec2(neo_camera_world_to_screen(map, neo_v2(108, 50)), 28, 24);
    assert_vec2(neo_camera_screen_to_world(map, neo_v2(28, 24)), 108, 50);
    assert_rect(neo_camera_bounds(map), 84, 34, 32, 32);
}

static void the_view_matrix_is_translate_rotate_zoom_centre(void **state) {
    neo_matrix view = neo_render_view_matrix();
    assert_vec2(view.x_axis, 1, 0);
    assert_vec2(view.y_axis, 0, 1);
    assert_vec2(view.origin, 0, 0);
    start_game((neo_game_desc){.window_width = 200, .window_height = 128, .scale_mode = NEO_SCALE_FIT});
    camera = camera_at(10, 20);
    camera->base.transform->rotation = NEO_PI / 2;
    neo_camera_set_zoom(camera, 3);
    view = neo_render_view_matrix();
    assert_vec2(view.x_axis, 0, -3);
    assert_vec2(view.y_axis, 3, 0);
    assert_vec2(view.origin, 32 - 60, 32 + 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_followed_sprite_never_wobbles),
        PIXEL_TEST(offsets_and_dead_zones_add_no_wobble),
        GAME_TEST(limits_allow_for_the_zoom_and_do_not_stick),
        GAME_TEST(limits_allow_for_the_viewport_and_rotation),
        GAME_TEST(the_target_is_free_inside_the_dead_zone),
        GAME_TEST(smoothing_is_the_same_at_any_tick_rate),
        PIXEL_TEST(a_shake_moves_only_the_picture_and_fades),
        PIXEL_TEST(split_screens_meet_exactly_and_clip),
        PIXEL_TEST(a_minimap_has_its_own_conversions_under_a_virtual_resolution),
        GAME_TEST(the_view_matrix_is_translate_rotate_zoom_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
