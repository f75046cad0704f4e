/* neo_texture_update: what it changes, when, and what it refuses. */
#include "shading.h"

#include <limits.h>

static neo_texture subject;

static void paint(neo_texture texture, int x, int y, int width, int height, neo_color color) {
    neo_color *pixels = calloc((size_t)width * height, sizeof *pixels);
    for (int i = 0; i < width * height; i++)
        pixels[i] = color;
    assert_true(neo_texture_update(texture, x, y, width, height, pixels));
    free(pixels);
}

static void only_the_part_changes_before_or_after_a_draw(void **state) {
    sprite_in(plain_texture(8, 8, NEO_GRAY), 8, 0, 8, 8);
    subject = plain_texture(8, 8, NEO_BLUE);
    sprite_in(subject, 0, 0, 8, 8);
    paint(subject, 0, 0, 1, 1, NEO_WHITE);
    capture();
    const neo_color rows[] = {NEO_RED, NEO_RED, NEO_GREEN, NEO_YELLOW, NEO_YELLOW, neo_rgba(255, 0, 255, 128)};
    assert_true(neo_texture_update(subject, 5, 6, 3, 2, rows));
    capture();
    assert_rect(extent_of(NEO_WHITE), 0, 0, 1, 1);
    assert_rect(extent_of(NEO_RED), 5, 6, 2, 1);
    assert_rect(extent_of(NEO_GREEN), 7, 6, 1, 1);
    assert_rect(extent_of(NEO_YELLOW), 5, 7, 2, 1);
    assert_pixel(7, 7, neo_rgb(128, 0, 128));
    assert_int_equal(count_pixels(NEO_BLUE), 64 - 7);
    assert_area(8, 0, 8, 8, NEO_GRAY);
    assert_texel(subject, 7, 7, rows[5]);
    assert_int_equal(neo_game_stats().draw_calls, 1);
}

static void draw_in_three_colors(void *user) {
    const neo_color colors[] = {NEO_RED, NEO_GREEN, NEO_BLUE};
    for (int i = 0; i < COUNT_OF(colors); i++) {
        paint(subject, 0, 0, 8, 8, colors[i]);
        neo_draw_texture(subject, neo_v2(8 * (float)i, 0), NEO_WHITE, NULL);
    }
}

static void in_a_hook_what_is_drawn_already_keeps_its_pixels(void **state) {
    start_game((neo_game_desc){.on_draw = draw_in_three_colors});
    subject = plain_texture(8, 8, NEO_WHITE);
    for (int stands_alone = 0; stands_alone < 2; stands_alone++) {
        neo_texture_set_repeat(subject, stands_alone);
        capture();
        assert_area(0, 0, 8, 8, NEO_RED);
        assert_area(8, 0, 8, 8, NEO_GREEN);
        assert_area(16, 0, 8, 8, NEO_BLUE);
    }
}

static void a_silhouette_follows_its_texture(void **state) {
    subject = plain_texture(8, 8, NEO_BLUE);
    neo_texture silhouette = neo_texture_silhouette(subject);
    sprite_in(silhouette, 0, 0, 8, 8);
    capture();
    paint(subject, 0, 0, 8, 3, NEO_TRANSPARENT);
    capture();
    assert_rect(extent_of(NEO_WHITE), 0, 3, 8, 5);
    assert_int_equal(neo_texture_pixel(silhouette, 0, 2).a, 0);
}

static void a_texture_too_large_for_the_atlas_is_updated(void **state) {
    subject = plain_texture(4000, 40, NEO_BLUE);
    sprite_in(subject, 64 - 4000, 0, 4000, 40);
    capture();
    paint(subject, 1, 2, 3998, 37, NEO_RED);
    capture();
    assert_rect(extent_of(NEO_RED), 0, 2, 63, 37);
    assert_int_equal(count_pixels(NEO_RED), 63 * 37);
}

static void an_update_outlasts_a_device_reset(void **state) {
    subject = plain_texture(8, 8, NEO_BLUE);
    sprite_in(subject, 0, 0, 8, 8);
    capture();
    paint(subject, 2, 3, 4, 5, NEO_RED);
    reset_device();
    capture();
    assert_rect(extent_of(NEO_RED), 2, 3, 4, 5);
}

static void a_target_keeps_what_was_drawn_around_the_part(void **state) {
    neo_camera *camera = target_camera(8, 1);
    camera->background = NEO_BLUE;
    subject = camera->target;
    capture();
    neo_object_destroy(camera->base.object);
    tick(1);
    paint(subject, 0, 0, 8, 2, NEO_RED);
    assert_texel(subject, 0, 1, NEO_RED);
    assert_texel(subject, 0, 2, NEO_BLUE);
    sprite_in(subject, 0, 0, 8, 8);
    capture();
    assert_rect(extent_of(NEO_RED), 0, 0, 8, 2);
    assert_rect(extent_of(NEO_BLUE), 0, 2, 8, 6);
}

static void a_part_outside_the_texture_changes_nothing(void **state) {
    static const int parts[][4] = {{-1, 0, 2, 2},      {0, -1, 2, 2},      {3, 0, 2, 2},
                                   {0, 3, 2, 2},       {0, 0, -1, 2},      {0, 0, 2, -1},
                                   {INT_MAX, 0, 2, 2}, {1, 1, INT_MAX, 1}, {0, INT_MIN, 1, 1}};
    const neo_color clear[4] = {0};
    subject = plain_texture(4, 4, NEO_BLUE);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_false(neo_texture_update(subject, parts[i][0], parts[i][1], parts[i][2], parts[i][3], clear));
        assert_complaint(NEO_ERROR_ARGUMENT, "is not within the texture of 4 x 4");
    }
    assert_false(neo_texture_update(subject, 0, 0, 1, 1, NULL));
    assert_complaint(NEO_ERROR_ARGUMENT, "pixels");
    assert_true(neo_texture_update(subject, 4, 4, 0, 0, clear));
    for (int i = 0; i < 16; i++)
        assert_texel(subject, i % 4, i / 4, NEO_BLUE);
}

static void shared_textures_and_silhouettes_are_refused(void **state) {
    const neo_color red = NEO_RED;
    assert_false(neo_texture_update(neo_texture_white(), 0, 0, 1, 1, &red));
    assert_complaint(NEO_ERROR_ARGUMENT, "the shared white texture cannot be changed");
    assert_texel(neo_texture_white(), 0, 0, NEO_WHITE);
    assert_false(neo_texture_update(neo_texture_silhouette(plain_texture(2, 2, NEO_BLUE)), 0, 0, 1, 1, &red));
    assert_complaint(NEO_ERROR_ARGUMENT, "a silhouette cannot be changed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(only_the_part_changes_before_or_after_a_draw),
        PIXEL_TEST(in_a_hook_what_is_drawn_already_keeps_its_pixels),
        PIXEL_TEST(a_silhouette_follows_its_texture),
        PIXEL_TEST(a_texture_too_large_for_the_atlas_is_updated),
        PIXEL_TEST(an_update_outlasts_a_device_reset),
        PIXEL_TEST(a_target_keeps_what_was_drawn_around_the_part),
        GAME_TEST(a_part_outside_the_texture_changes_nothing),
        GAME_TEST(shared_textures_and_silhouettes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
