/* The palette swap, which both renderers have. */
#include "shading.h"

static neo_material swap_of(neo_color from, neo_color to) { return neo_material_create_palette_swap(&from, &to, 1); }

static void colors_are_swapped_at_once_and_others_stay(void **state) {
    const neo_color from[] = {NEO_RED, NEO_GREEN, NEO_RED, neo_rgb(0, 0, 254)};
    const neo_color to[] = {NEO_GREEN, NEO_RED, NEO_WHITE, NEO_WHITE};
    neo_texture texture = quartered_texture(8);
    sprite_in(texture, 0, 0, 8, 8)->material = neo_material_create_palette_swap(from, to, COUNT_OF(from));
    sprite_in(texture, 8, 0, 8, 8);
    sprite_in(texture, 16, 0, 8, 8)->material = swap_of(NEO_BLUE, NEO_CYAN);
    capture();
    assert_area(0, 0, 4, 4, NEO_GREEN);
    assert_area(4, 0, 4, 4, NEO_RED);
    assert_area(4, 4, 4, 4, NEO_BLUE);
    assert_area(0, 4, 4, 4, NEO_YELLOW);
    assert_quarters(8, 0, 8);
    assert_rect(extent_of(NEO_CYAN), 20, 4, 4, 4);
    assert_int_equal(neo_game_stats().draw_calls, 1);
    assert_texel(texture, 0, 0, NEO_RED);
}

static void every_textured_drawable_is_swapped_but_not_text_or_shapes(void **state) {
    add_each_drawable(quartered_texture(16), swap_of(NEO_RED, NEO_CYAN));
    neo_material white_to_red = swap_of(NEO_WHITE, NEO_RED);
    block_in(NEO_WHITE, 0, 8, 8, 8)->material = white_to_red;
    neo_text_add(spawn("text", 8, 32), neo_font_default(), "Hi")->material = white_to_red;
    capture();
    assert_area(0, 0, 40, 8, NEO_CYAN);
    assert_int_equal(count_pixels(NEO_RED), 0);
    assert_true(count_pixels(NEO_WHITE) > 64);
}

static void alphas_multiply_and_the_tint_comes_after(void **state) {
    neo_sprite *sprite = sprite_in(plain_texture(2, 2, neo_rgba(255, 0, 0, 128)), 0, 0, 8, 8);
    sprite->material = swap_of(neo_rgba(255, 0, 0, 7), neo_rgba(0, 255, 255, 128));
    sprite->color = neo_rgb(255, 255, 128);
    capture();
    assert_area(0, 0, 8, 8, neo_rgb(0, 64, 32));
}

static void the_linear_filter_blends_the_new_colors(void **state) {
    neo_sprite *sprite = sprite_in(neo_texture_create(2, 1, (neo_color[]){NEO_RED, NEO_BLACK}), 0, 0, 3, 1);
    sprite->material = swap_of(NEO_RED, NEO_GREEN);
    capture();
    assert_pixel(0, 0, NEO_GREEN);
    assert_pixel(1, 0, neo_rgb(0, 128, 0));
}

static void it_follows_the_texture_and_outlasts_a_device_reset(void **state) {
    neo_sprite *sprite = sprite_in(quartered_texture(2), 0, 0, 0, 0);
    sprite->source = neo_rect_make(0, 0, 8, 8);
    sprite->material = swap_of(NEO_RED, NEO_CYAN);
    capture();
    assert_int_equal(count_pixels(NEO_CYAN), 1);
    assert_true(neo_texture_update(sprite->texture, 1, 1, 1, 1, (neo_color[]){NEO_RED}));
    capture();
    assert_int_equal(count_pixels(NEO_CYAN), 2);
    neo_texture_set_repeat(sprite->texture, true);
    capture();
    assert_int_equal(count_pixels(NEO_CYAN), 32);
    reset_device();
    capture();
    assert_int_equal(count_pixels(NEO_CYAN), 32);
}

static void a_target_is_swapped_as_it_is_in_each_frame(void **state) {
    neo_camera *camera = target_camera(8, 2);
    sprite_in(camera->target, 0, 0, 8, 8)->material = swap_of(NEO_RED, NEO_CYAN);
    camera->background = NEO_RED;
    capture();
    assert_area(0, 0, 8, 8, NEO_CYAN);
    camera->background = NEO_BLUE;
    capture();
    assert_area(0, 0, 8, 8, NEO_BLUE);
}

static void a_new_swap_each_frame_is_right_and_does_not_fill_the_atlas(void **state) {
    neo_sprite *sprite = sprite_in(plain_texture(256, 256, NEO_RED), 0, 0, 1, 1);
    for (int i = 0; i < 200; i++) {
        sprite->material = swap_of(NEO_RED, neo_rgb(0, (uint8_t)(i * 50), 255));
        capture();
        assert_pixel(0, 0, neo_rgb(0, (uint8_t)(i * 50), 255));
        neo_material_destroy(sprite->material);
    }
    capture();
    assert_pixel(0, 0, NEO_RED);
    assert_int_equal(neo_game_stats().atlas_pages, 1);
}

static void the_limit_is_4096_colors(void **state) {
    static neo_color from[4097];
    static neo_color to[4097];
    for (int i = 0; i < COUNT_OF(from); i++) {
        from[i] = neo_color_from_hex((uint32_t)(COUNT_OF(from) - i) * 4001);
        to[i] = i == 4095 ? NEO_GREEN : NEO_RED;
    }
    sprite_in(plain_texture(2, 2, from[4095]), 0, 0, 2, 2)->material = neo_material_create_palette_swap(from, to, 4096);
    capture();
    assert_area(0, 0, 2, 2, NEO_GREEN);
    assert_true(neo_material_is_null(neo_material_create_palette_swap(from, to, 4097)));
    assert_complaint(NEO_ERROR_LIMIT, "4097 colours");
    assert_true(neo_material_is_null(neo_material_create_palette_swap(from, to, -1)));
    assert_complaint(NEO_ERROR_ARGUMENT, "-1 colours");
    assert_false(neo_material_set_float(swap_of(NEO_RED, NEO_BLUE), "amount", 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "a palette swap has no uniforms");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(colors_are_swapped_at_once_and_others_stay),
        PIXEL_TEST(every_textured_drawable_is_swapped_but_not_text_or_shapes),
        PIXEL_TEST(alphas_multiply_and_the_tint_comes_after),
        PIXEL_TEST(the_linear_filter_blends_the_new_colors),
        PIXEL_TEST(it_follows_the_texture_and_outlasts_a_device_reset),
        PIXEL_TEST(a_target_is_swapped_as_it_is_in_each_frame),
        PIXEL_TEST(a_new_swap_each_frame_is_right_and_does_not_fill_the_atlas),
        GAME_TEST(the_limit_is_4096_colors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
