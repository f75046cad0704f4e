/* A trimmed frame is drawn and measured as if it had its empty edges. */
#include "sheets.h"

#define TRIMMED(x, place)                                                \
    "{'frame': {'x': " #x ", 'y': 0, 'w': 8, 'h': 4}, 'trimmed': true, " \
    "'spriteSourceSize': {" place "}, 'sourceSize': {'w': 20, 'h': 12}}"

/* The whole frame covers (22, 26) to (42, 38). The last has one pixel of inner padding. */
static neo_sprite *add_hero(void) {
    neo_sheet sheet = load_sheet("{'frames': [" TRIMMED(0, "'x': 2, 'y': 1, 'w': 8, 'h': 4") ", " TRIMMED(
        8, "'x': 11, 'y': 7, 'w': 6, 'h': 2") "]}");
    neo_object hero = spawn("hero", 32, 32);
    neo_animator_play(neo_sheet_apply(sheet, hero), neo_sheet_animation(sheet, NULL));
    neo_texture_set_filter(neo_sheet_texture(sheet), NEO_FILTER_NEAREST);
    return NEO_GET(hero, neo_sprite);
}

static void each_frame_is_in_its_place_and_the_bounds_hold_still(void **state) {
    neo_sprite *sprite = add_hero();
    capture();
    assert_rect(extent_of(NEO_RED), 24, 27, 4, 4);
    assert_rect(extent_except(NEO_BLACK), 24, 27, 8, 4);
    assert_rect(neo_sprite_bounds(sprite), 22, 26, 20, 12);
    tick(7);
    capture();
    assert_rect(extent_of(NEO_BLUE), 32, 32, 4, 4);
    assert_rect(neo_sprite_screen_bounds(sprite), 22, 26, 20, 12);
    assert_true(neo_sprite_contains(sprite, neo_v2(23, 27)));
}

static void flips_mirror_the_whole_frame(void **state) {
    neo_sprite *sprite = add_hero();
    sprite->flip_x = true;
    capture();
    assert_rect(extent_of(NEO_RED), 36, 27, 4, 4);
    assert_rect(extent_of(NEO_GREEN), 32, 27, 4, 4);
    sprite->flip_y = true;
    capture();
    assert_rect(extent_of(NEO_RED), 36, 33, 4, 4);
}

static void size_anchor_and_rotation_go_by_the_whole_frame(void **state) {
    neo_sprite *sprite = add_hero();
    sprite->anchor = neo_v2(0, 0);
    sprite->size = neo_v2(40, 24);
    capture();
    assert_rect(extent_of(NEO_RED), 36, 34, 8, 8);
    sprite->base.transform->rotation = NEO_TAU / 2;
    capture();
    assert_pixel(24, 26, NEO_RED);
    assert_pixel(16, 26, NEO_GREEN);
}

static void an_outline_goes_round_the_pixels(void **state) {
    neo_sprite *sprite = add_hero();
    sprite->flip_x = true;
    neo_outline_add(sprite->base.object);
    capture();
    assert_rect(extent_of(NEO_WHITE), 30, 25, 12, 8);
    assert_rect(extent_of(NEO_RED), 36, 27, 4, 4);
}

static void a_trim_is_ignored_if_it_is_empty_or_the_source_is_the_whole_texture(void **state) {
    neo_sprite *sprite = add_hero();
    sprite->trim.h = 0;
    capture();
    assert_rect(extent_except(NEO_BLACK), 28, 30, 8, 4);
    assert_rect(neo_sprite_bounds(sprite), 28, 30, 8, 4);
    sprite->trim.h = 12;
    sprite->source = (neo_rect){0};
    capture();
    assert_rect(extent_except(NEO_BLACK), 24, 30, 16, 4);
}

static void an_untrimmed_animation_clears_the_trim(void **state) {
    neo_sprite *sprite = add_hero();
    neo_animator_play(NEO_GET(sprite->base.object, neo_animator),
                      neo_animation_from_grid(&(neo_animation_grid){4, 1, 4, 4, .frame_duration = 1}));
    assert_rect(neo_sprite_bounds(sprite), 30, 30, 4, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(each_frame_is_in_its_place_and_the_bounds_hold_still),
        PIXEL_TEST(flips_mirror_the_whole_frame),
        PIXEL_TEST(size_anchor_and_rotation_go_by_the_whole_frame),
        PIXEL_TEST(an_outline_goes_round_the_pixels),
        PIXEL_TEST(a_trim_is_ignored_if_it_is_empty_or_the_source_is_the_whole_texture),
        GAME_TEST(an_untrimmed_animation_clears_the_trim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
