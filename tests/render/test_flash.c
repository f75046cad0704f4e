/* The hit flash: what it covers, and how it fades and ends. */
#include "support.h"

/* Returns a sprite of 8 x 8 blue pixels beside as many transparent ones. */
static neo_sprite *half_clear_sprite(void) {
    neo_texture texture = neo_texture_create(2, 1, (neo_color[2]){NEO_BLUE});
    neo_texture_set_filter(texture, NEO_FILTER_NEAREST);
    neo_sprite *sprite = neo_sprite_add(spawn("sprite", 32, 32), texture);
    sprite->size = neo_v2(16, 8);
    return sprite;
}

static void it_covers_the_shape_fades_and_goes(void **state) {
    neo_object object = half_clear_sprite()->base.object;
    neo_object_flash(object, NEO_RED, 1);
    capture();
    assert_rect(extent_of(NEO_RED), 24, 28, 8, 8);
    tick(30);
    capture();
    assert_area(24, 28, 8, 8, neo_rgb(128, 0, 128));
    tick(31);
    capture();
    assert_area(24, 28, 8, 8, NEO_BLUE);
    assert_int_equal(neo_object_components(object, NULL, 0), 1);
}

static void a_second_replaces_the_first_and_no_time_ends_it(void **state) {
    neo_object object = half_clear_sprite()->base.object;
    neo_object_flash(object, NEO_RED, 1);
    tick(30);
    neo_object_flash(object, NEO_GREEN, 1);
    capture();
    assert_area(24, 28, 8, 8, NEO_GREEN);
    assert_int_equal(neo_game_stats().quads, 2);
    neo_object_flash(object, NEO_GREEN, 0);
    assert_int_equal(neo_object_components(object, NULL, 0), 1);
}

static void it_holds_in_a_pause_and_is_as_clear_as_its_sprite(void **state) {
    neo_sprite *sprite = half_clear_sprite();
    neo_object_flash(sprite->base.object, NEO_RED, 0.1f);
    neo_world_set_paused(world, true);
    tick(30);
    capture();
    assert_area(24, 28, 8, 8, NEO_RED);
    sprite->color.a = 0;
    capture();
    assert_area(24, 28, 8, 8, NEO_BLACK);
}

static void a_bad_time_is_refused(void **state) {
    neo_object object = spawn("bare", 0, 0);
    const float times[] = {-1, NAN, INFINITY};
    for (int i = 0; i < COUNT_OF(times); i++) {
        neo_object_flash(object, NEO_RED, times[i]);
        assert_complaint(NEO_ERROR_ARGUMENT, "a flash of");
    }
    assert_int_equal(neo_object_components(object, NULL, 0), 0);
}

static neo_object blue_child(neo_object parent, float y) {
    neo_object child = neo_object_create_child(parent, "child", neo_v2(0, y));
    neo_sprite_add(child, plain_texture(8, 8, NEO_BLUE));
    return child;
}

static void it_reaches_descendants_that_have_none_of_their_own(void **state) {
    neo_object root = spawn("root", 4, 4);
    neo_object grandchild = blue_child(blue_child(root, 0), 8);
    neo_object_flash(blue_child(root, 16), NEO_GREEN, 1);
    neo_object_flash(blue_child(root, 24), NEO_TRANSPARENT, 1);
    blue_child(spawn("stranger", 4, 4), 32);
    neo_object_flash(root, NEO_RED, 1);
    capture();
    assert_area(0, 0, 8, 16, NEO_RED);
    assert_area(0, 16, 8, 8, NEO_GREEN);
    assert_area(0, 24, 8, 16, NEO_BLUE);
    tick(30);
    neo_object_set_parent_in_place(grandchild, NEO_NULL(neo_object));
    capture();
    assert_area(0, 0, 8, 8, neo_rgb(128, 0, 128));
    assert_area(0, 8, 8, 8, NEO_BLUE);
    tick(31);
    capture();
    assert_area(0, 0, 8, 40, NEO_BLUE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(it_covers_the_shape_fades_and_goes),
        PIXEL_TEST(a_second_replaces_the_first_and_no_time_ends_it),
        PIXEL_TEST(it_holds_in_a_pause_and_is_as_clear_as_its_sprite),
        GAME_TEST(a_bad_time_is_refused),
        PIXEL_TEST(it_reaches_descendants_that_have_none_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
