/* The dissolve, which both renderers have and must agree on. */
#include "shading.h"

enum { PIXELS = 64 * 64 };

static neo_material dissolve;

static neo_sprite *dissolving(neo_texture texture, float side, float value) {
    dissolve = neo_material_create_builtin(NEO_SHADER_DISSOLVE);
    neo_sprite *sprite = sprite_in(texture, 0, 0, side, side);
    sprite->material = dissolve;
    sprite->material_value = value;
    return sprite;
}

static void it_goes_from_whole_to_nothing_and_no_pixel_comes_back(void **state) {
    neo_sprite *sprite = dissolving(plain_texture(64, 64, NEO_RED), 64, 0);
    bool is_gone[PIXELS] = {0};
    for (int step = -1; step <= 11; step++) {
        sprite->material_value = (float)step / 10;
        capture();
        for (int i = 0; i < PIXELS; i++) {
            assert_true(!is_gone[i] || picture.pixels[i].r == 0);
            is_gone[i] = picture.pixels[i].r == 0;
        }
        const int left = count_pixels(NEO_RED);
        assert_int_equal(left + count_pixels(NEO_BLACK), PIXELS);
        assert_int_equal(left == PIXELS, step <= 0);
        assert_int_equal(left == 0, step >= 10);
        if (step == 5)
            assert_within(left, PIXELS / 2.0, PIXELS / 10.0);
    }
}

static void a_small_sprite_is_half_gone_half_way(void **state) {
    neo_sprite *sprite = dissolving(neo_texture_white(), 0, 0.5f);
    for (int side = 8; side <= 32; side *= 2) {
        sprite->size = neo_v2((float)side, (float)side);
        capture();
        assert_within((double)count_pixels(NEO_WHITE) / (side * side), 0.5, 0.1);
    }
}

static void the_edge_is_untinted_and_within_the_picture(void **state) {
    neo_sprite *sprite = dissolving(neo_texture_create(2, 1, (neo_color[2]){NEO_WHITE}), 64, 0.5f);
    neo_texture_set_repeat(sprite->texture, true);
    sprite->source = neo_rect_make(0, 0, 64, 64);
    sprite->color = NEO_RED;
    assert_true(neo_material_set_color(dissolve, "edge_color", NEO_CYAN));
    capture();
    const int narrow = count_pixels(NEO_CYAN);
    assert_in_range(narrow, PIXELS / 40, PIXELS / 10);
    for (int x = 1; x < 64; x += 2)
        assert_area(x, 0, 1, 64, NEO_BLACK);
    assert_true(neo_material_set_float(dissolve, "edge_width", 0.3f));
    capture();
    assert_true(count_pixels(NEO_CYAN) > 2 * narrow);
    for (int value = 0; value < 2; value++) {
        sprite->material_value = (float)value;
        capture();
        assert_int_equal(count_pixels(NEO_CYAN), 0);
    }
}

static int count_changes(void) {
    int changes = 0;
    capture();
    for (int i = 1; i < PIXELS; i++)
        changes += picture.pixels[i].r != picture.pixels[i - 1].r;
    return changes;
}

static void the_grain_sets_the_size_of_the_blotches(void **state) {
    dissolving(neo_texture_white(), 64, 0.5f);
    assert_within(count_changes(), PIXELS / 8.0, 150);
    assert_true(neo_material_set_float(dissolve, "grain", -5));
    assert_within(count_changes(), PIXELS / 2.0, 200);
    assert_true(neo_material_set_float(dissolve, "grain", 16));
    assert_in_range(count_changes(), 30, 250);
}

static void the_pattern_stays_with_the_frame(void **state) {
    dissolving(plain_texture(64, 64, NEO_RED), 16, 0.7f)->source = neo_rect_make(0, 0, 16, 16);
    neo_sprite *other = dissolving(plain_texture(64, 64, NEO_RED), 32, 0.7f);
    other->source = neo_rect_make(21, 7, 16, 16);
    other->base.transform->position = neo_v2(19, 23);
    capture();
    for (int i = 0; i < 256; i++)
        assert_area(19 + i % 16 * 2, 23 + (i >> 4) * 2, 2, 2, pixel_at(i % 16, i / 16));
    assert_in_range(count_pixels(NEO_RED), 5 * 50, 5 * 200);
}

static void the_pattern_is_the_same_in_a_trimmed_frame(void **state) {
    neo_color pixels[32][32] = {0};
    for (int i = 0; i < 16 * 12; i++)
        pixels[9 + i / 16][5 + i % 16] = NEO_RED;
    const neo_material dissolve = neo_material_create_builtin(NEO_SHADER_DISSOLVE);
    neo_sprite *whole = sprite_in(neo_texture_create(32, 32, pixels[0]), 0, 0, 32, 32);
    neo_sprite *trimmed = sprite_in(plain_texture(20, 20, NEO_RED), 32, 0, 32, 32);
    trimmed->source = neo_rect_make(2, 3, 16, 12);
    trimmed->trim = neo_rect_make(5, 9, 32, 32);
    whole->material = trimmed->material = dissolve;
    whole->material_value = trimmed->material_value = 0.5f;
    neo_outline_add(whole->base.object)->thickness = neo_outline_add(trimmed->base.object)->thickness = 1;
    capture();
    assert_in_range(count_pixels(NEO_RED), 2 * 40, 2 * 150);
    for (int i = 0; i < 32 * 32; i++)
        assert_true(colors_match(pixel_at(i % 32, i / 32), pixel_at(32 + i % 32, i / 32)));
}

static void a_dissolved_sprite_leaves_no_outline_or_flash(void **state) {
    neo_sprite *sprite = dissolving(plain_texture(16, 16, NEO_RED), 16, 1);
    neo_outline_add(sprite->base.object)->color = NEO_GREEN;
    neo_object_flash(sprite->base.object, NEO_BLUE, 1);
    capture();
    assert_area(0, 0, 64, 64, NEO_BLACK);
}

static void draw_shapes(void *user) {
    neo_draw_set_material(dissolve, 0.5f);
    neo_draw_rect(neo_rect_make(0, 48, 16, 16), NEO_CYAN);
    neo_draw_circle(neo_v2(24, 56), 8, NEO_MAGENTA);
    neo_draw_text(neo_v2(34, 50), NEO_WHITE, NULL, "MWM");
}

static void capture_everything_half_dissolved(void) {
    start_game((neo_game_desc){.on_draw = draw_shapes, .clear_color = neo_rgb(0, 0, 60)});
    neo_texture sheet = quartered_texture(16);
    neo_sprite *sprite = dissolving(sheet, 24, 0.45f);
    sprite->base.transform->position = neo_v2(24, 12);
    sprite->flip_x = true;
    sprite->color.a = 200;
    neo_material_set_color(dissolve, "edge_color", neo_rgba(255, 128, 0, 200));
    neo_material_set_float(dissolve, "grain", 3);
    neo_tilemap *map =
        neo_tilemap_add(spawn("map", 0, 0),
                        &(neo_tilemap_desc){2, 1, 8, 8, sheet, .tiles = (neo_tile[]){1, 2 | NEO_TILE_FLIP_DIAGONAL}});
    map->material = dissolve;
    map->material_value = 0.5f;
    neo_sprite *turned = sprite_in(sheet, 44, 8, 22, 22);
    turned->material = dissolve;
    turned->material_value = 0.5f;
    turned->blend = NEO_BLEND_ADD;
    turned->base.transform->rotation = 0.6f;
    capture();
}

static void the_renderers_agree(void **state) {
    static neo_color in_software[PIXELS];
    capture_everything_half_dissolved();
    memcpy(in_software, picture.pixels, sizeof in_software);
    assert_in_range(count_pixels(NEO_CYAN), 40, 200);
    assert_in_range(count_pixels(NEO_MAGENTA), 30, 160);
    set_up_opengl(state);
    capture_everything_half_dissolved();
    int different = 0;
    for (int i = 0; i < PIXELS; i++)
        different += !colors_match(in_software[i], picture.pixels[i]);
    assert_in_range(different, 0, 8); /* on slanted edges */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(it_goes_from_whole_to_nothing_and_no_pixel_comes_back),
        PIXEL_TEST(a_small_sprite_is_half_gone_half_way),
        PIXEL_TEST(the_edge_is_untinted_and_within_the_picture),
        PIXEL_TEST(the_grain_sets_the_size_of_the_blotches),
        PIXEL_TEST(the_pattern_stays_with_the_frame),
        PIXEL_TEST(the_pattern_is_the_same_in_a_trimmed_frame),
        PIXEL_TEST(a_dissolved_sprite_leaves_no_outline_or_flash),
        GAME_TEST(the_renderers_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
