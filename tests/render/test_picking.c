/* Picking, and the other questions about where a sprite is on the screen. */
#include "support.h"

/* Adds a sprite of 16 x 8. It is transparent, which picking must ignore. */
static neo_sprite *sprite_at(float x, float y) {
    return neo_sprite_add(spawn("sprite", x, y), plain_texture(16, 8, NEO_TRANSPARENT));
}

static void screen_bounds_go_through_rotation_and_the_camera(void **state) {
    neo_sprite *sprite = sprite_at(20, 30);
    assert_rect(neo_sprite_screen_bounds(sprite), 12, 26, 16, 8);
    sprite->base.transform->rotation = NEO_PI / 2;
    assert_rect(neo_sprite_screen_bounds(sprite), 16, 22, 8, 16);
    neo_camera *camera = neo_camera_add(spawn("camera", 10, 30));
    neo_camera_set_zoom(camera, 2);
    assert_rect(neo_sprite_screen_bounds(sprite), 44, 16, 16, 32);
    camera->base.transform->rotation = NEO_PI / 2;
    assert_rect(neo_sprite_screen_bounds(sprite), 16, 4, 32, 16);
    neo_object_set_screen_space(sprite->base.object, true);
    assert_rect(neo_sprite_screen_bounds(sprite), 16, 22, 8, 16);
}

static void touching_an_edge_is_on_screen_and_not_past_it(void **state) {
    const neo_side sides[] = {NEO_SIDE_RIGHT, NEO_SIDE_DOWN, NEO_SIDE_LEFT, NEO_SIDE_UP};
    const neo_vec2 ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const float distances[] = {24, 24.25f, 40, 40.25f};
    neo_sprite *sprite = sprite_at(0, 0);
    sprite->size = neo_v2(16, 16);
    for (int i = 0; i < 16; i++) {
        sprite->base.transform->position = neo_vec2_add(neo_v2(32, 32), neo_vec2_scale(ways[i / 4], distances[i % 4]));
        assert_int_equal(neo_sprite_is_within_screen(sprite), i % 4 == 0);
        assert_int_equal(neo_sprite_is_on_screen(sprite), i % 4 < 3);
        for (int side = 0; side < 4; side++)
            assert_int_equal(neo_sprite_is_past_edge(sprite, sides[side]), side == i / 4 && i % 4 > 0);
    }
}

static void the_screen_is_the_main_camera_s_viewport(void **state) {
    neo_camera_add(spawn("camera", 0, 0))->viewport = neo_rect_make(0.5f, 0, 0.5f, 1);
    neo_sprite *sprite = sprite_at(-16, 0);
    assert_rect(neo_sprite_screen_bounds(sprite), 24, 28, 16, 8);
    assert_true(neo_sprite_is_past_edge(sprite, NEO_SIDE_LEFT));
    assert_ptr_equal(neo_render_pick(neo_v2(36, 32)), sprite);
    assert_null(neo_render_pick(neo_v2(28, 32)));
}

static void contains_takes_the_edges_the_flip_and_the_turn(void **state) {
    neo_sprite *sprite = sprite_at(32, 32);
    sprite->anchor = neo_v2(0, 0);
    assert_true(neo_sprite_contains(sprite, neo_v2(32, 32)));
    assert_true(neo_sprite_contains(sprite, neo_v2(48, 40)));
    assert_false(neo_sprite_contains(sprite, neo_v2(48.1f, 40)));
    sprite->flip_x = true;
    sprite->base.transform->scale.y = -2;
    assert_true(neo_sprite_contains(sprite, neo_v2(17, 17)));
    assert_false(neo_sprite_contains(sprite, neo_v2(33, 33)));
    neo_sprite *turned = sprite_at(32, 32);
    turned->base.transform->rotation = NEO_PI / 4;
    assert_true(neo_sprite_contains(turned, neo_v2(37, 37)));
    assert_false(neo_sprite_contains(turned, neo_v2(37, 27)));
}

static void a_sprite_that_covers_nothing_is_nowhere(void **state) {
    neo_sprite *sprites[] = {sprite_at(9, 9), sprite_at(9, 9), sprite_at(9, 9)};
    sprites[0]->texture = NEO_NULL(neo_texture);
    sprites[1]->source = neo_rect_make(1, 1, 4, 0);
    sprites[2]->base.transform->scale.y = 0;
    for (int i = 0; i < COUNT_OF(sprites); i++) {
        assert_rect(neo_sprite_screen_bounds(sprites[i]), 0, 0, 0, 0);
        assert_false(neo_sprite_is_on_screen(sprites[i]));
        assert_false(neo_sprite_is_within_screen(sprites[i]));
        assert_false(neo_sprite_contains(sprites[i], neo_v2(9, 9)));
    }
    assert_null(neo_render_pick(neo_v2(9, 9)));
}

static void the_mouse_goes_through_the_letterbox(void **state) {
    start_game((neo_game_desc){.window_width = 256, .window_height = 128, .scale_mode = NEO_SCALE_FIT});
    neo_sprite *sprite = sprite_at(0, 32);
    const float window_x[] = {60, 70, 82}; /* on the bar, on the sprite, past it */
    for (int i = 0; i < COUNT_OF(window_x); i++) {
        neo_input_send_mouse(neo_v2(window_x[i], 64));
        tick(1);
        assert_int_equal(neo_sprite_is_under_mouse(sprite), i == 1);
    }
}

static void pick_gives_the_frontmost_that_is_drawn(void **state) {
    const neo_vec2 point = {32, 32};
    neo_sprite *first = sprite_at(32, 33);
    neo_sprite *second = sprite_at(32, 32);
    assert_ptr_equal(neo_render_pick(point), second);
    first->y_sort = second->y_sort = true;
    assert_ptr_equal(neo_render_pick(point), first);
    first->depth = 1;
    assert_ptr_equal(neo_render_pick(point), second);
    neo_camera_add(spawn("camera", 32, 32))->culling_mask = 1;
    second->layer = 2;
    assert_ptr_equal(neo_render_pick(point), first);
    second->layer = 1;
    neo_object_set_screen_space(first->base.object, true);
    assert_ptr_equal(neo_render_pick(point), first);
    neo_object_set_visible(first->base.object, false);
    assert_ptr_equal(neo_render_pick(point), second);
    second->base.enabled = false;
    assert_null(neo_render_pick(point));
}

static void picking_goes_through_the_camera_that_shows_the_point(void **state) {
    neo_camera_add(spawn("left", 0, 0))->viewport = neo_rect_make(0, 0, 0.5f, 1);
    neo_camera *right = neo_camera_add(spawn("right", 1000, 0));
    right->viewport = neo_rect_make(0.5f, 0, 0.5f, 1);
    neo_sprite *near = sprite_at(0, 0);
    neo_sprite *far = sprite_at(1000, 0);
    assert_ptr_equal(neo_render_pick(neo_v2(16, 32)), near);
    assert_ptr_equal(neo_render_pick(neo_v2(48, 32)), far);
    neo_input_send_mouse(neo_v2(48, 32));
    tick(1);
    assert_true(neo_sprite_is_under_mouse(far));
    assert_false(neo_sprite_is_under_mouse(near));
    neo_input_send_mouse_leave();
    tick(1);
    assert_false(neo_sprite_is_under_mouse(far));
    neo_input_send_mouse(neo_v2(48, 32));
    tick(1);
    right->culling_mask = 2;
    assert_false(neo_sprite_is_under_mouse(far));

    right->viewport = neo_rect_make(0, 0, 1, 1);
    assert_ptr_equal(neo_render_pick(neo_v2(16, 32)), near);
    right->background = NEO_BLUE;
    assert_null(neo_render_pick(neo_v2(16, 32)));
}

static neo_sprite *picked_in_draw;

static void pick_in_draw(void *user) { picked_in_draw = neo_render_pick(neo_v2(50, 32)); }

static void a_draw_hook_picks_as_of_the_latest_tick(void **state) {
    start_game((neo_game_desc){.interpolate = true, .on_draw = pick_in_draw});
    neo_sprite *sprite = neo_sprite_add(spawn("mover", 10, 32), plain_texture(8, 8, NEO_RED));
    neo_game_frame(STEP * 2.25);
    assert_null(picked_in_draw);
    sprite->base.transform->position.x = 50; /* it is drawn only a part of the way there */
    neo_game_frame(0);
    assert_ptr_equal(picked_in_draw, sprite);
}

static void pick_agrees_with_the_picture(void **state) {
    neo_random random = neo_random_from_seed(1);
    neo_texture white = plain_texture(16, 16, NEO_WHITE);
    for (int i = 1; i <= 40; i++) {
        neo_vec2 position = {floorf(neo_random_float(&random, 0, 8)) * 8, 0};
        position.y = floorf(neo_random_float(&random, 0, 16)) * 4;
        neo_sprite *sprite = neo_sprite_add(spawn("sprite", position.x, position.y), white);
        sprite->color = neo_rgb((uint8_t)(i * 6), 0, 0);
        sprite->depth = floorf(neo_random_float(&random, -1, 2));
        sprite->y_sort = neo_random_chance(&random, 0.5f);
        neo_object_set_screen_space(sprite->base.object, i % 13 == 0);
    }
    capture();
    for (int y = 2; y < 64; y += 4) {
        for (int x = 2; x < 64; x += 4) {
            const neo_sprite *picked = neo_render_pick(neo_v2((float)x, (float)y));
            assert_pixel(x, y, picked ? picked->color : NEO_BLACK);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(screen_bounds_go_through_rotation_and_the_camera),
        GAME_TEST(touching_an_edge_is_on_screen_and_not_past_it),
        GAME_TEST(the_screen_is_the_main_camera_s_viewport),
        GAME_TEST(contains_takes_the_edges_the_flip_and_the_turn),
        GAME_TEST(a_sprite_that_covers_nothing_is_nowhere),
        GAME_TEST(the_mouse_goes_through_the_letterbox),
        GAME_TEST(pick_gives_the_frontmost_that_is_drawn),
        GAME_TEST(picking_goes_through_the_camera_that_shows_the_point),
        GAME_TEST(a_draw_hook_picks_as_of_the_latest_tick),
        PIXEL_TEST(pick_agrees_with_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
