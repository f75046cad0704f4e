/* The built-in effects: each does what material.h says, with each of its uniforms. */
#include "shading.h"

static neo_material effect;

static void use(neo_builtin_shader shader) {
    effect = neo_material_create_builtin(shader);
    assert_true(neo_camera_add_effect(screen_camera(1), effect));
}

#define set(name, value) assert_true(neo_material_set_float(effect, (name), (value)))
#define assert_all(color) (capture(), assert_area(0, 0, 64, 64, color))

/* Asserts that a row rises through the middle as a step does under a Gaussian of 2.5 deviations' radius. */
static void assert_blurred_step(float radius) {
    capture();
    for (int x = 0; x < picture.width; x++) {
        const double deviations = (x + 0.5 - picture.width / 2.0) / ((double)radius / 2.5);
        assert_within(pixel_at(x, 32).r, 127.5 * (1 + erf(deviations / sqrt(2))), 8);
    }
}

static void the_blur_is_a_gaussian_of_its_radius(void **state) {
    use(NEO_SHADER_BLUR);
    block_in(NEO_WHITE, 32, 0, 32, 64);
    assert_blurred_step(8);
    const float radii[] = {3, 9, 20, 30};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        set("radius", radii[i]);
        assert_blurred_step(radii[i]);
    }
    set("radius", 0);
    capture();
    assert_rect(extent_of(NEO_WHITE), 32, 0, 32, 64);
    assert_rect(extent_of(NEO_BLACK), 0, 0, 32, 64);
}

static void the_blurs_radius_is_in_pixels_of_the_screen(void **state) {
    start_game((neo_game_desc){.scale_mode = NEO_SCALE_FIT});
    neo_window_set_size(190, 190);
    use(NEO_SHADER_BLUR);
    block_in(NEO_WHITE, 32, 0, 32, 64);
    assert_blurred_step(8 * 190.0f / 64);
}

static void the_blur_is_round_and_keeps_a_flat_color(void **state) {
    use(NEO_SHADER_BLUR);
    neo_sprite *block = block_in(NEO_WHITE, 28, 28, 8, 8);
    capture();
    for (int i = 0; i < 64; i++)
        assert_pixel(32, i, pixel_at(i, 32));
    assert_in_range(pixel_at(32, 25).r, 20, 80);
    block->color.a = 0;
    neo_window_set_clear_color(neo_rgb(10, 100, 200));
    set("radius", 1e9f);
    assert_all(neo_rgb(10, 100, 200));
}

static void the_blur_works_on_a_sprite(void **state) {
    sprite_in(quartered_texture(64), 0, 0, 64, 64)->material = neo_material_create_builtin(NEO_SHADER_BLUR);
    capture();
    assert_area(0, 0, 23, 23, NEO_RED);
    assert_in_range(pixel_at(29, 0).g, 30, 100);
    assert_in_range(pixel_at(34, 0).g, 155, 235);
}

static void the_bloom_spreads_only_what_is_bright(void **state) {
    use(NEO_SHADER_BLOOM);
    block_in(NEO_RED, 0, 0, 16, 64);
    block_in(neo_rgb(0, 170, 0), 48, 0, 16, 64);
    capture();
    const int glow = pixel_at(18, 32).r;
    assert_within(glow, 89, 12);
    assert_area(0, 0, 16, 64, NEO_RED);
    assert_area(34, 0, 14, 64, NEO_BLACK);
    assert_area(48, 0, 16, 64, neo_rgb(0, 170, 0));
    set("intensity", 2);
    set("threshold", 0.3f);
    capture();
    assert_within(pixel_at(18, 32).r, 2 * glow, 3);
    assert_true(pixel_at(46, 32).g > 40);
    set("radius", 4);
    capture();
    assert_area(21, 0, 22, 64, NEO_BLACK);
}

static void the_bloom_burns_colors_out_only_above_an_intensity_of_1(void **state) {
    use(NEO_SHADER_BLOOM);
    neo_window_set_clear_color(NEO_ORANGE);
    assert_all(NEO_ORANGE);
    set("intensity", 1.2f);
    assert_all(neo_rgb(255, 198, 0));
}

static void the_grade_has_exposure_contrast_saturation_and_tint(void **state) {
    use(NEO_SHADER_COLOR_GRADE);
    neo_window_set_clear_color(neo_rgb(100, 50, 200));
    assert_all(neo_rgb(100, 50, 200));
    set("exposure", -1);
    assert_all(neo_rgb(50, 25, 100));
    set("exposure", 0);
    set("contrast", 1.5f);
    assert_all(neo_rgb(86, 11, 236));
    set("contrast", 1);
    set("saturation", 0);
    assert_all(neo_rgb(71, 71, 71));
    set("saturation", 1);
    assert_true(neo_material_set_color(effect, "tint", neo_rgb(255, 0, 128)));
    assert_all(neo_rgb(100, 0, 100));
    set("saturation", 0);
    assert_all(neo_rgb(71, 0, 36));
}

static void the_grade_looks_colors_up_in_a_table(void **state) {
    neo_color rotating[4][16];
    for (int green = 0; green < 4; green++)
        for (int x = 0; x < 16; x++)
            rotating[green][x] = neo_rgb((uint8_t)(x / 4 * 85), (uint8_t)(x % 4 * 85), (uint8_t)(green * 85));
    use(NEO_SHADER_COLOR_GRADE);
    neo_window_set_clear_color(neo_rgb(100, 50, 255));
    assert_true(neo_material_set_texture(effect, "lut", neo_texture_create(16, 4, rotating[0])));
    assert_all(neo_rgb(255, 100, 50));
    assert_false(neo_material_set_texture(effect, "lut", plain_texture(8, 8, NEO_RED)));
    assert_complaint(NEO_ERROR_ARGUMENT, "such as 256 x 16, and not 8 x 8");
    set("lut_strength", 0.5f);
    assert_all(neo_rgb(178, 75, 152));
    assert_true(neo_material_set_texture(effect, "lut", NEO_NULL(neo_texture)));
    assert_all(neo_rgb(100, 50, 255));
}

static void the_vignette_darkens_toward_the_corners(void **state) {
    use(NEO_SHADER_VIGNETTE);
    neo_window_set_clear_color(NEO_WHITE);
    capture();
    assert_area(16, 16, 32, 32, NEO_WHITE);
    for (int corner = 0; corner < 4; corner++)
        assert_pixel(corner % 2 * 63, (corner >> 1) * 63, neo_rgb(102, 102, 102));
    assert_pixel(8, 8, neo_rgb(186, 186, 186));
    set("strength", 1);
    set("radius", 0.75f);
    assert_true(neo_material_set_color(effect, "color", NEO_RED));
    capture();
    assert_area(8, 8, 48, 48, NEO_WHITE);
    assert_pixel(0, 0, neo_rgb(255, 3, 3));
}

/* Returns the period, in rows, of the middle column; 0 if it has none. */
static int line_period(void) {
    capture();
    for (int period = 1; period < 16; period++) {
        bool repeats = true;
        for (int y = 0; y < 32; y++)
            repeats &= colors_match(pixel_at(32, y), pixel_at(32, y + period));
        if (repeats)
            return period;
    }
    return 0;
}

static void the_tube_has_curvature_scanlines_and_a_grille(void **state) {
    start_game((neo_game_desc){.scale_mode = NEO_SCALE_FIT});
    use(NEO_SHADER_CRT);
    neo_window_set_clear_color(NEO_GRAY);
    set("scanlines", 0);
    set("grille", 0);
    capture();
    assert_pixel(0, 0, NEO_BLACK);
    assert_area(3, 3, 58, 58, NEO_GRAY);
    assert_pixel(32, 0, NEO_GRAY);
    set("curvature", 0);
    assert_all(NEO_GRAY);
    set("grille", 1);
    capture();
    assert_area(0, 0, 1, 64, neo_rgb(179, 0, 0));
    assert_area(1, 0, 1, 64, neo_rgb(0, 179, 0));
    assert_area(62, 0, 1, 64, neo_rgb(0, 0, 179));
    set("grille", 0);
    set("scanlines", 0.5f);
    assert_int_equal(line_period(), 3);
    set("line_height", 4);
    assert_int_equal(line_period(), 4);
    neo_window_set_size(128, 128);
    assert_int_equal(line_period(), 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        OPENGL_TEST(the_blur_is_a_gaussian_of_its_radius),
        OPENGL_TEST(the_blurs_radius_is_in_pixels_of_the_screen),
        OPENGL_TEST(the_blur_is_round_and_keeps_a_flat_color),
        OPENGL_TEST(the_blur_works_on_a_sprite),
        OPENGL_TEST(the_bloom_spreads_only_what_is_bright),
        OPENGL_TEST(the_bloom_burns_colors_out_only_above_an_intensity_of_1),
        OPENGL_TEST(the_grade_has_exposure_contrast_saturation_and_tint),
        OPENGL_TEST(the_grade_looks_colors_up_in_a_table),
        OPENGL_TEST(the_vignette_darkens_toward_the_corners),
        OPENGL_TEST(the_tube_has_curvature_scanlines_and_a_grille),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
