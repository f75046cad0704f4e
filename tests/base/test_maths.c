#include "support.h"

#include <float.h>

#define assert_color(color, red, green, blue, alpha) \
    assert_true(neo_color_equals((color), neo_rgba(red, green, blue, alpha)))

static void assert_last_place(float actual, double exact) {
    assert_within(actual, exact, fmax(fabs(exact), 1e-3) * FLT_EPSILON);
}

static void our_own_functions_match_the_c_library(void **state) {
    neo_random dice = neo_random_from_seed(1);
    for (int i = 0; i < 100000; i++) {
        float angle = neo_random_float(&dice, -1, 1) * (i % 2 ? 10.0f : 1e6f);
        float x = neo_random_float(&dice, -80, 80);
        float y = neo_random_float(&dice, -80, 80);
        assert_last_place(neo_sin(angle), sin((double)angle));
        assert_last_place(neo_cos(angle), cos((double)angle));
        assert_last_place(neo_atan2(y, x), atan2((double)y, (double)x));
        assert_last_place(neo_exp(x), exp((double)x));
    }
    assert_true(neo_sin(0) == 0 && neo_cos(0) == 1 && neo_exp(0) == 1 && neo_atan2(0, 0) == 0 &&
                neo_atan2(0, -1) == NEO_PI);
    assert_true(isnan(neo_sin(INFINITY)) && isnan(neo_atan2(NAN, 1)) && isnan(neo_exp(NAN)));
    assert_true(neo_exp(-INFINITY) == 0 && isinf(neo_exp(89)) && fabsf(neo_cos(FLT_MAX)) <= 1);
}

static void numbers(void **state) {
    assert_true(neo_min(1, 2) == 1 && neo_max(1, 2) == 2 && neo_sign(-3) == -1 && neo_sign(0) == 0);
    assert_true(neo_clamp(5, 0, 2) == 2 && neo_clamp(NAN, 1, 2) == 1);
    assert_true(neo_lerp(1e8f, 0.1f, 1) == 0.1f && neo_lerp(2, 4, 1.5f) == 5);
    assert_true(neo_inverse_lerp(2, 4, 5) == 1.5f && neo_inverse_lerp(2, 2, 5) == 0);
    assert_true(neo_move_towards(0, -5, 2) == -2 && neo_move_towards(0, 1, 2) == 1);
    assert_true(neo_wrap(-1, 0, 10) == 9 && neo_wrap(10, 0, 10) == 0 && neo_wrap(-1e-9f, 0, 10) == 0 &&
                neo_wrap(3, 2, 2) == 2);
    assert_near(neo_damp(neo_damp(0, 10, 2, 0.25f), 10, 2, 0.25f), 10 - 10 / 2.71828);
    assert_near(neo_degrees(neo_angle_difference(neo_radians(350), neo_radians(10))), 20);
    assert_near(neo_degrees(neo_angle_lerp(neo_radians(10), neo_radians(350), 0.25f)), 5);
}

static void vector_arithmetic(void **state) {
    static const neo_vec2 a = NEO_VEC2_INIT(3, -4);
    neo_vec2 b = neo_v2(2, 0);
    assert_vec2(neo_vec2_add(a, b), 5, -4);
    assert_vec2(neo_vec2_subtract(a, b), 1, -4);
    assert_vec2(neo_vec2_scale(a, 2), 6, -8);
    assert_vec2(neo_vec2_multiply(a, b), 6, 0);
    assert_vec2(neo_vec2_divide(a, b), 1.5, 0);
    assert_vec2(neo_vec2_negate(a), -3, 4);
    assert_vec2(neo_vec2_abs(a), 3, 4);
    assert_vec2(neo_vec2_min(a, b), 2, -4);
    assert_vec2(neo_vec2_max(a, b), 3, 0);
    assert_vec2(neo_vec2_clamp(a, neo_v2(-1, -1), b), 2, -1);
    assert_vec2(neo_vec2_floor(neo_v2(1.5f, -1.5f)), 1, -2);
    assert_vec2(neo_vec2_round(neo_v2(1.5f, -1.5f)), 2, -1);
    assert_true(neo_vec2_dot(a, b) == 6 && neo_vec2_cross(a, b) == 8 && neo_vec2_length_squared(a) == 25);
    assert_true(neo_vec2_equals(a, a) && !neo_vec2_equals(a, b) && !neo_vec2_is_finite(neo_v2(0, NAN)));
}

static void vector_geometry(void **state) {
    neo_vec2 a = neo_v2(3, -4);
    neo_vec2 zero = neo_v2(0, 0);
    assert_true(neo_vec2_length(a) == 5 && neo_vec2_distance(a, neo_v2(3, 0)) == 4);
    assert_vec2(neo_vec2_normalize(zero), 0, 0);
    assert_vec2(neo_vec2_normalize(neo_vec2_scale(a, 1e30f)), 0.6, -0.8);
    assert_vec2(neo_vec2_direction(a, zero), -0.6, 0.8);
    assert_vec2(neo_vec2_limit(a, 1), 0.6, -0.8);
    assert_vec2(neo_vec2_limit(a, 9), 3, -4);
    assert_vec2(neo_vec2_lerp(zero, a, 0.5f), 1.5, -2);
    assert_vec2(neo_vec2_move_towards(zero, a, 2.5f), 1.5, -2);
    assert_vec2(neo_vec2_move_towards(zero, a, 99), 3, -4);
    assert_vec2(neo_vec2_damp(zero, a, 0.693147f, 1), 1.5, -2);
    assert_vec2(neo_vec2_reflect(a, neo_v2(0, 1)), 3, 4);
    assert_vec2(neo_vec2_project(a, neo_v2(0, 7)), 0, -4);
    assert_vec2(neo_vec2_perpendicular(a), 4, 3);
    assert_vec2(neo_vec2_rotate(a, NEO_PI / 2), 4, 3);
    assert_vec2(neo_vec2_from_angle(NEO_PI / 2), 0, 1);
    assert_near(neo_vec2_angle(neo_v2(0, -2)), -NEO_PI / 2);
    neo_transform transform = neo_transform_at(a);
    neo_transform_move(&transform, neo_v2(10, 0), 0.5f);
    assert_vec2(transform.position, 8, -4);
    assert_vec2(transform.scale, 1, 1);
}

static void rectangles(void **state) {
    static const neo_rect a = NEO_RECT_INIT(0, 0, 10, 4);
    neo_rect b = neo_rect_from_corners(neo_v2(12, 2), neo_v2(8, 9));
    assert_true(neo_rect_equals(b, neo_rect_make(8, 2, 4, 7)) && !neo_rect_equals(a, b));
    assert_rect(neo_rect_from_center(neo_rect_center(b), neo_rect_size(b)), 8, 2, 4, 7);
    assert_vec2(neo_rect_min(b), 8, 2);
    assert_vec2(neo_rect_max(b), 12, 9);
    assert_true(neo_rect_contains(a, neo_v2(0, 0)) && !neo_rect_contains(a, neo_v2(10, 0)));
    assert_true(neo_rect_encloses(a, a) && !neo_rect_encloses(a, b));
    assert_true(neo_rect_overlaps(a, b) && !neo_rect_overlaps(a, neo_rect_translate(b, neo_v2(2, 0))));
    assert_rect(neo_rect_intersection(a, b), 8, 2, 2, 2);
    assert_true(neo_rect_is_empty(neo_rect_intersection(a, neo_rect_translate(b, neo_v2(9, 0)))));
    assert_rect(neo_rect_union(a, b), 0, 0, 12, 9);
    assert_rect(neo_rect_grow(a, 1), -1, -1, 12, 6);
    assert_rect(neo_rect_grow(a, -3), 3, 2, 4, 0);
    assert_vec2(neo_rect_nearest(a, neo_v2(20, 1)), 10, 1);
}

static void colors(void **state) {
    assert_color(neo_color_from_hex(0x6495ED), 100, 149, 237, 255);
    assert_color(neo_color_fade(neo_rgb(1, 2, 3), 0.5f), 1, 2, 3, 128);
    assert_color(neo_color_lerp(NEO_TRANSPARENT, neo_rgb(200, 100, 0), 1.5f), 255, 150, 0, 255);
    assert_color(neo_color_multiply(neo_rgb(255, 128, 0), NEO_GRAY), 128, 64, 0, 255);
    assert_color(neo_color_from_hsv(0, 1, 1), 255, 0, 0, 255);
    assert_color(neo_color_from_hsv(neo_radians(-120), 0.6f, 1), 102, 102, 255, 255);
}

static void the_random_sequence_is_splitmix64(void **state) {
    /* The high halves of the generator's published outputs for this seed. */
    neo_random dice = neo_random_from_seed(1234567);
    assert_int_equal(neo_random_bits(&dice), UINT64_C(6457827717110365317) >> 32);
    assert_int_equal(neo_random_bits(&dice), UINT64_C(3203168211198807973) >> 32);
}

static void random_values_are_in_range_and_even(void **state) {
    enum { DRAWS = 60000 };
    int faces[6] = {0};
    int firsts[3] = {0};
    int hits = 0;
    neo_vec2 drift = {0, 0};
    for (int i = 0; i < DRAWS; i++) {
        faces[neo_random_int(NULL, 3, -2) + 2]++;
        hits += neo_random_chance(NULL, 0.25f);
        assert_true(neo_random_float(NULL, 16777215, 16777216) < 16777216);
        neo_vec2 direction = neo_random_direction(NULL);
        assert_near(neo_vec2_length(direction), 1);
        drift = neo_vec2_add(drift, direction);
        short cards[] = {0, 1, 2};
        neo_random_shuffle(NULL, cards, 3, sizeof *cards);
        assert_int_equal(1 << cards[0] | 1 << cards[1] | 1 << cards[2], 7);
        firsts[cards[0]]++;
    }
    for (int i = 0; i < 6; i++) {
        assert_within(faces[i], DRAWS / 6.0, 400);
        assert_within(firsts[i % 3], DRAWS / 3.0, 500);
    }
    assert_within(hits, DRAWS / 4.0, 450);
    assert_true(neo_vec2_length(drift) < 800);
    assert_int_not_equal(neo_random_int(NULL, INT32_MIN, INT32_MAX), neo_random_int(NULL, INT32_MIN, INT32_MAX));
}

static void draw_at_random(void *user) { neo_random_bits(NULL); }

static void drawing_does_not_use_up_the_games_random_numbers(void **state) {
    start_game((neo_game_desc){.seed = 8, .on_draw = draw_at_random});
    neo_game_draw();
    neo_random same = neo_random_from_seed(8);
    assert_int_equal(neo_random_bits(NULL), neo_random_bits(&same));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(our_own_functions_match_the_c_library),
        GAME_TEST(numbers),
        GAME_TEST(vector_arithmetic),
        GAME_TEST(vector_geometry),
        GAME_TEST(rectangles),
        GAME_TEST(colors),
        GAME_TEST(the_random_sequence_is_splitmix64),
        GAME_TEST(random_values_are_in_range_and_even),
        GAME_TEST(drawing_does_not_use_up_the_games_random_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
