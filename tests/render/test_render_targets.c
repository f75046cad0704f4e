/* Render targets, and the cameras that draw into them. Layer 2 is what those see, and layer 1 what the screen shows. */
#include "shading.h"

static neo_camera *offscreen;

/* Makes a target of 16 x 16 and its camera, and shows it at (32, 32). */
static neo_texture shown_target(void) {
    screen_camera(1);
    offscreen = target_camera(16, 2);
    sprite_in(offscreen->target, 32, 32, 16, 16);
    return offscreen->target;
}

static void a_new_target_is_transparent(void **state) {
    neo_window_set_clear_color(NEO_BLUE);
    neo_texture target = neo_texture_create_target(20, 10);
    assert_vec2(neo_texture_size(target), 20, 10);
    sprite_in(target, 0, 0, 20, 10);
    capture();
    assert_area(0, 0, 64, 64, NEO_BLUE);
    assert_texel(target, 19, 9, NEO_TRANSPARENT);
}

static void bad_sizes_are_refused(void **state) {
    assert_true(neo_texture_is_null(neo_texture_create_target(0, 4)));
    assert_complaint(NEO_ERROR_ARGUMENT, "cannot be 0 x 4");
    assert_true(neo_texture_is_null(neo_texture_create_target(4, 16385)));
    assert_complaint(NEO_ERROR_LIMIT, "16385");
}

static void it_is_upright_and_shown_in_the_same_frame(void **state) {
    neo_texture target = shown_target();
    sprite_in(quartered_texture(16), 0, 0, 16, 16)->layer = 2;
    capture();
    assert_quarters(32, 32, 16);
    assert_rect(extent_except(NEO_BLACK), 32, 32, 16, 16);
    assert_texel(target, 0, 0, NEO_RED);
    assert_texel(target, 15, 0, NEO_GREEN);
    assert_texel(target, 0, 15, NEO_YELLOW);
    assert_texel(target, 16, 0, NEO_TRANSPARENT);
}

static void translucency_is_the_same_as_when_drawn_directly(void **state) {
    neo_window_set_clear_color(NEO_BLUE);
    neo_texture target = shown_target();
    block_in(neo_rgba(255, 0, 0, 128), 0, 0, 8, 16)->layer = 3;
    block_in(neo_rgba(0, 255, 0, 128), 4, 0, 8, 16)->layer = 3;
    neo_sprite *glow = block_in(neo_rgb(100, 0, 0), 12, 0, 4, 16);
    glow->layer = 3;
    glow->blend = NEO_BLEND_ADD;
    capture();
    const neo_color stripes[] = {neo_rgb(128, 0, 127), neo_rgb(64, 128, 63), neo_rgb(0, 128, 127),
                                 neo_rgb(100, 0, 255)};
    for (int i = 0; i < COUNT_OF(stripes); i++) {
        assert_area(4 * i, 0, 4, 16, stripes[i]);
        assert_area(32 + 4 * i, 32, 4, 16, stripes[i]);
    }
    assert_texel(target, 0, 0, neo_rgba(255, 0, 0, 128));
    assert_texel(target, 4, 0, neo_rgba(85, 170, 0, 192));
}

static void a_multiply_over_its_clear_part_still_darkens(void **state) {
    neo_window_set_clear_color(neo_rgb(200, 100, 40));
    sprite_in(target_camera(16, 2)->target, 0, 0, 16, 16);
    screen_camera(1);
    neo_sprite *shades[] = {block_in(neo_rgb(128, 128, 128), 0, 0, 8, 8), block_in(neo_rgba(0, 0, 0, 64), 8, 0, 8, 8),
                            block_in(NEO_WHITE, 0, 8, 8, 8), block_in(neo_rgb(255, 0, 255), 8, 8, 8, 8)};
    for (int i = 0; i < COUNT_OF(shades); i++) {
        shades[i]->layer = 2;
        shades[i]->blend = NEO_BLEND_MULTIPLY;
    }
    capture();
    assert_area(0, 0, 8, 8, neo_rgb(100, 50, 20));
    assert_area(8, 0, 8, 8, neo_rgb(150, 75, 30));
    assert_area(0, 8, 8, 8, neo_rgb(200, 100, 40));
    assert_area(8, 8, 8, 8, neo_rgb(100, 50, 20));
}

static void it_is_cleared_each_frame_and_kept_when_no_camera_draws(void **state) {
    neo_texture target = shown_target();
    neo_sprite *block = block_in(NEO_RED, 0, 0, 4, 4);
    block->layer = 2;
    capture();
    assert_texel(target, 0, 0, NEO_RED);
    block->base.transform->position.x = 8;
    capture();
    assert_rect(extent_of(NEO_RED), 40, 32, 4, 4);
    assert_texel(target, 0, 0, NEO_TRANSPARENT);
    neo_object_destroy(offscreen->base.object);
    block->color = NEO_GREEN;
    tick(1);
    capture();
    assert_rect(extent_of(NEO_RED), 40, 32, 4, 4);
}

static void two_cameras_share_a_target_by_their_viewports(void **state) {
    neo_texture target = shown_target();
    offscreen->background = NEO_RED;
    neo_camera *second = neo_camera_add(spawn("second", 1000, 0));
    second->target = target;
    second->viewport = neo_rect_make(0.5f, 0, 0.5f, 0.25f);
    second->background = NEO_GREEN;
    capture();
    assert_rect(extent_of(NEO_GREEN), 40, 32, 8, 4);
    assert_int_equal(count_pixels(NEO_RED), 256 - 32);
}

static void a_target_can_be_drawn_into_a_later_one(void **state) {
    shown_target();
    neo_camera *first = target_camera(16, 4);
    first->order = -1;
    sprite_in(quartered_texture(16), 0, 0, 16, 16)->layer = 4;
    sprite_in(first->target, 0, 0, 16, 16)->layer = 2;
    capture();
    assert_quarters(32, 32, 16);
}

static void a_target_is_left_out_of_its_own_picture(void **state) {
    neo_texture target = shown_target();
    block_in(NEO_RED, 0, 0, 4, 4)->layer = 2;
    sprite_in(target, 8, 8, 16, 16)->layer = 2;
    neo_tilemap_add(spawn("map", 8, 0), &(neo_tilemap_desc){1, 1, 8, 8, target, .tiles = (neo_tile[]){0}})->layer = 2;
    capture();
    capture();
    assert_rect(extent_except(NEO_BLACK), 32, 32, 4, 4);
}

static void its_camera_is_not_the_main_one_and_converts_to_its_pixels(void **state) {
    start_game((neo_game_desc){.scale_mode = NEO_SCALE_FIT});
    neo_window_set_size(128, 128);
    offscreen = target_camera(16, 2);
    offscreen->base.transform->position = neo_v2(100, 200);
    neo_camera_set_zoom(offscreen, 2);
    assert_null(neo_render_main_camera());
    assert_vec2(neo_render_world_to_screen(neo_v2(5, 6)), 5, 6);
    assert_vec2(neo_camera_world_to_screen(offscreen, neo_v2(101, 200)), 10, 8);
    assert_vec2(neo_camera_screen_to_world(offscreen, neo_v2(0, 0)), 96, 196);
    assert_rect(neo_camera_bounds(offscreen), 96, 196, 8, 8);
    block_in(NEO_RED, 101, 200, 1, 1)->layer = 2;
    sprite_in(offscreen->target, 0, 0, 16, 16)->filter = NEO_FILTER_NEAREST;
    capture();
    assert_rect(extent_of(NEO_RED), 20, 16, 4, 4);
    neo_camera *later = screen_camera(1);
    assert_ptr_equal(neo_render_main_camera(), later);
}

static void a_camera_with_a_stale_or_plain_texture_draws_nothing(void **state) {
    offscreen = target_camera(16, 2);
    offscreen->background = NEO_RED;
    capture();
    neo_texture_destroy(offscreen->target);
    capture();
    assert_area(0, 0, 64, 64, NEO_BLACK);
    offscreen->target = plain_texture(16, 16, NEO_BLUE);
    sprite_in(offscreen->target, 0, 0, 16, 16);
    capture();
    assert_complaint(NEO_ERROR_ARGUMENT, "the target of the camera on \"offscreen\" is not from");
    assert_area(0, 0, 16, 16, NEO_BLUE);
    assert_int_equal(count_pixels(NEO_RED), 0);
}

typedef struct destroyer {
    neo_component base;
} destroyer;

static void destroy_the_target(neo_component *self) {
    neo_draw_rect(neo_rect_make(0, 0, 4, 4), NEO_RED);
    if (neo_texture_is_loaded(offscreen->target))
        neo_texture_destroy(offscreen->target);
    neo_draw_texture(plain_texture(4, 4, NEO_GREEN), neo_v2(4, 0), NEO_WHITE, NULL);
}

NEO_DEFINE(destroyer, .on_draw = destroy_the_target);

static void a_hook_may_destroy_the_target_that_it_draws_into(void **state) {
    shown_target();
    offscreen->culling_mask = NEO_ALL_LAYERS;
    NEO_ADD(spawn("destroyer", 0, 0), destroyer);
    tick(1);
    capture();
    assert_false(neo_texture_is_loaded(offscreen->target));
    assert_rect(extent_except(NEO_BLACK), 0, 0, 8, 4);
}

static void its_silhouette_is_of_what_was_last_drawn(void **state) {
    neo_texture target = shown_target();
    neo_sprite *block = block_in(NEO_RED, 0, 0, 4, 4);
    block->layer = 2;
    capture();
    sprite_in(neo_texture_silhouette(target), 0, 0, 16, 16);
    block->size.x = 12;
    capture();
    neo_texture_silhouette(target);
    capture();
    assert_rect(extent_of(NEO_WHITE), 0, 0, 12, 4);
}

static void it_outlasts_a_device_reset_with_or_without_its_camera(void **state) {
    neo_texture target = shown_target();
    sprite_in(quartered_texture(16), 0, 0, 16, 16)->layer = 2;
    capture();
    reset_device();
    capture();
    assert_quarters(32, 32, 16);
    neo_object_destroy(offscreen->base.object);
    tick(1);
    reset_device();
    capture();
    assert_quarters(32, 32, 16);
    assert_texel(target, 15, 15, NEO_BLUE);
}

static void load_a_target(void *user) {
    world = neo_world_create("run", NULL, NULL);
    neo_world_load(world);
    offscreen = target_camera(16, 1);
    block_in(NEO_RED, 0, 0, 4, 4);
}

static void read_the_target(float dt, void *user) {
    if (neo_time_ticks() < 5)
        return;
    trace("%d %d", neo_texture_pixel(offscreen->target, 3, 3).r, neo_texture_pixel(offscreen->target, 4, 4).a);
    neo_game_quit();
}

static void it_is_drawn_in_a_headless_run(void **state) {
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){.on_load = load_a_target, .on_update = read_the_target});
    assert_int_equal(neo_game_run(&desc), 0);
    assert_trace("255 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_new_target_is_transparent),
        GAME_TEST(bad_sizes_are_refused),
        PIXEL_TEST(it_is_upright_and_shown_in_the_same_frame),
        PIXEL_TEST(translucency_is_the_same_as_when_drawn_directly),
        PIXEL_TEST(a_multiply_over_its_clear_part_still_darkens),
        PIXEL_TEST(it_is_cleared_each_frame_and_kept_when_no_camera_draws),
        PIXEL_TEST(two_cameras_share_a_target_by_their_viewports),
        PIXEL_TEST(a_target_can_be_drawn_into_a_later_one),
        PIXEL_TEST(a_target_is_left_out_of_its_own_picture),
        PIXEL_TEST(its_camera_is_not_the_main_one_and_converts_to_its_pixels),
        PIXEL_TEST(a_camera_with_a_stale_or_plain_texture_draws_nothing),
        PIXEL_TEST(a_hook_may_destroy_the_target_that_it_draws_into),
        PIXEL_TEST(its_silhouette_is_of_what_was_last_drawn),
        PIXEL_TEST(it_outlasts_a_device_reset_with_or_without_its_camera),
        PIXEL_TEST(it_is_drawn_in_a_headless_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
