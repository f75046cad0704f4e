/* The outline, and render features in general. */
#include "support.h"

static neo_sprite *sprite;

static neo_outline *outlined(neo_texture texture) {
    neo_texture_set_filter(texture, NEO_FILTER_NEAREST);
    sprite = neo_sprite_add(spawn("sprite", 32, 32), texture);
    return neo_outline_add(sprite->base.object);
}

static void by_default_it_is_white_two_thick_and_behind(void **state) {
    outlined(plain_texture(8, 8, NEO_YELLOW));
    sprite->color = NEO_RED;
    capture();
    assert_area(28, 28, 8, 8, NEO_RED);
    assert_rect(extent_of(NEO_WHITE), 26, 26, 12, 12);
    assert_int_equal(neo_game_stats().quads, 9);
    assert_int_equal(neo_game_stats().draw_calls, 1);
}

static void the_diagonals_are_as_long_as_the_rest(void **state) {
    neo_outline *outline = outlined(plain_texture(2, 2, NEO_RED));
    outline->thickness = 10;
    outline->color = NEO_GOLD;
    capture();
    const int offsets[][2] = {{10, 0}, {-10, 0}, {0, 10}, {0, -10}, {7, 7}, {-7, 7}, {7, -7}, {-7, -7}};
    for (int i = 0; i < COUNT_OF(offsets); i++)
        assert_area(31 + offsets[i][0], 31 + offsets[i][1], 2, 2, NEO_GOLD);
    assert_int_equal(count_pixels(NEO_GOLD), 8 * 4);
}

static void thickness_follows_the_zoom_but_not_the_sprite(void **state) {
    outlined(plain_texture(4, 2, NEO_RED));
    sprite->base.transform->scale = neo_v2(-3, 3);
    sprite->base.transform->rotation = NEO_PI / 2;
    capture();
    assert_rect(extent_of(NEO_WHITE), 27, 24, 10, 16);
    neo_camera_set_zoom(neo_camera_add(spawn("camera", 32, 32)), 2);
    capture();
    assert_rect(extent_of(NEO_WHITE), 22, 16, 20, 32);
}

static void it_follows_the_shape_the_frame_and_the_flip(void **state) {
    outlined(neo_texture_create(4, 1, (neo_color[4]){NEO_GREEN, NEO_GREEN, NEO_RED}));
    sprite->source = neo_rect_make(2, 0, 2, 1);
    sprite->size = neo_v2(16, 8);
    capture();
    assert_rect(extent_of(NEO_WHITE), 22, 26, 12, 12);
    sprite->flip_x = true;
    capture();
    assert_rect(extent_of(NEO_WHITE), 30, 26, 12, 12);
}

static void it_is_skipped_when_off_thin_or_without_its_sprite(void **state) {
    neo_outline *outline = outlined(plain_texture(8, 8, NEO_RED));
    for (int reason = 0; reason < 3; reason++) {
        outline->base.enabled = reason != 0;
        outline->thickness = reason == 1 ? 0 : 2;
        sprite->base.enabled = reason != 2;
        capture();
        assert_int_equal(neo_game_stats().quads, sprite->base.enabled);
    }
}

static void it_shows_while_its_sprite_is_just_out_of_view(void **state) {
    outlined(plain_texture(8, 8, NEO_RED));
    sprite->base.transform->position.x = -4;
    capture();
    assert_area(0, 28, 2, 8, NEO_WHITE);
}

static void a_silhouette_is_white_cached_and_goes_with_its_texture(void **state) {
    neo_texture texture = neo_texture_create(2, 1, (neo_color[]){NEO_RED, neo_rgba(0, 9, 0, 100)});
    neo_texture silhouette = neo_texture_silhouette(texture);
    assert_true(colors_match(neo_texture_pixel(silhouette, 0, 0), NEO_WHITE));
    assert_true(colors_match(neo_texture_pixel(silhouette, 1, 0), neo_rgba(255, 255, 255, 100)));
    assert_true(neo_texture_equals(neo_texture_silhouette(texture), silhouette));
    neo_texture_destroy(silhouette);
    silhouette = neo_texture_silhouette(texture);
    assert_true(neo_texture_is_loaded(silhouette));
    neo_texture_destroy(texture);
    assert_false(neo_texture_is_loaded(silhouette));
}

static void a_hit_flash_keeps_the_outline(void **state) {
    outlined(plain_texture(8, 8, NEO_RED))->color = NEO_BLUE;
    sprite->texture = neo_texture_silhouette(sprite->texture);
    capture();
    assert_rect(extent_of(NEO_WHITE), 28, 28, 8, 8);
    assert_rect(extent_of(NEO_BLUE), 26, 26, 12, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(by_default_it_is_white_two_thick_and_behind),
        PIXEL_TEST(the_diagonals_are_as_long_as_the_rest),
        PIXEL_TEST(thickness_follows_the_zoom_but_not_the_sprite),
        PIXEL_TEST(it_follows_the_shape_the_frame_and_the_flip),
        PIXEL_TEST(it_is_skipped_when_off_thin_or_without_its_sprite),
        PIXEL_TEST(it_shows_while_its_sprite_is_just_out_of_view),
        GAME_TEST(a_silhouette_is_white_cached_and_goes_with_its_texture),
        PIXEL_TEST(a_hit_flash_keeps_the_outline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
