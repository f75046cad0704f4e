/* Immediate drawing, checked by its pixels. */
#include "support.h"

#define HALF_WHITE neo_rgba(255, 255, 255, 128)

static neo_vec2 from, to;
static float thickness;
static neo_texture texture;
static neo_draw_texture_desc style;
static const neo_vec2 diamond[] = {{32, 12}, {52, 32}, {32, 52}, {12, 32}};

static void show(void (*draw)(void *user)) {
    start_game((neo_game_desc){.on_draw = draw, .pixel_art = true});
    texture = quartered_texture(8);
    capture();
}

/* Asserts that no pixel was drawn twice, and that about the expected number were drawn once. */
static void assert_even(double area, double tolerance) {
    assert_int_equal(count_pixels(NEO_GRAY) + count_pixels(NEO_BLACK), 64 * 64);
    assert_within(count_pixels(NEO_GRAY), area, tolerance);
}

/* Asserts that each pixel is grey or black by its distance from the middle, with a pixel of tolerance at each edge. */
static void assert_ring(float inner, float outer) {
    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 64; x++) {
            float distance = hypotf((float)x - 31.5f, (float)y - 31.5f);
            if (fabsf(distance - inner) > 1 && fabsf(distance - outer) > 1)
                assert_pixel(x, y, distance > inner && distance < outer ? NEO_GRAY : NEO_BLACK);
        }
    }
}

static void draw_rect(void *user) { neo_draw_rect(neo_rect_make(10, 20, 30, 8), HALF_WHITE); }
static void draw_frame(void *user) { neo_draw_rect_outline(neo_rect_make(10, 20, 30, 9), thickness, HALF_WHITE); }
static void draw_line(void *user) { neo_draw_line(from, to, thickness, HALF_WHITE); }
static void draw_disc(void *user) { neo_draw_circle(neo_v2(32, 32), 20, HALF_WHITE); }
static void draw_ring(void *user) { neo_draw_circle_outline(neo_v2(32, 32), 20, thickness, HALF_WHITE); }
static void draw_diamond_outline(void *user) { neo_draw_polygon_outline(diamond, 4, thickness, HALF_WHITE); }
static void draw_texture(void *user) { neo_draw_texture(texture, neo_v2(32, 32), NEO_WHITE, &style); }

static void a_rectangle_is_in_world_coordinates(void **state) {
    show(draw_rect);
    assert_rect(extent_of(NEO_GRAY), 10, 20, 30, 8);
    assert_even(30 * 8, 0);
    neo_camera_set_zoom(neo_camera_add(spawn("camera", 25, 24)), 2);
    capture();
    assert_rect(extent_of(NEO_GRAY), 2, 24, 60, 16);
}

static void a_rectangle_s_outline_lies_inside_it(void **state) {
    const float thicknesses[] = {0.1f, 2, 5, 100};
    const int holes[] = {28 * 7, 26 * 5, 0, 0};
    for (int i = 0; i < COUNT_OF(holes); i++) {
        thickness = thicknesses[i];
        show(draw_frame);
        assert_rect(extent_of(NEO_GRAY), 10, 20, 30, 9);
        assert_even(30 * 9 - holes[i], 0);
    }
}

static void a_line_is_centred_on_its_ends(void **state) {
    from = neo_v2(50, 10);
    to = neo_v2(10, 10);
    thickness = 4;
    show(draw_line);
    assert_rect(extent_of(NEO_GRAY), 10, 8, 40, 4);
    to = neo_v2(10, 40);
    capture();
    assert_even(50 * 4, 30);
    assert_pixel(30, 25, NEO_GRAY);
}

static void a_hairline_has_no_gaps_at_any_slope(void **state) {
    thickness = 0.01f;
    show(draw_line);
    for (int rise = 0; rise <= 40; rise++) {
        from = neo_v2(8, 10 + (float)rise / 40);
        to = neo_v2(56, from.y + (float)rise);
        capture();
        for (int x = 10; x < 54; x++) {
            int lit = 0;
            for (int y = 0; y < 64; y++)
                lit += colors_match(pixel_at(x, y), NEO_GRAY);
            assert_in_range(lit, 1, 3);
        }
    }
}

static void circles_are_round_and_even(void **state) {
    show(draw_disc);
    assert_ring(-2, 20);
    assert_even(NEO_PI * 400, 40);
    thickness = 5;
    show(draw_ring);
    assert_ring(15, 20);
    assert_even(NEO_PI * (400 - 225), 30);
    thickness = 50;
    capture();
    assert_even(NEO_PI * 400, 40);
    thickness = 1;
    capture();
    assert_even(NEO_PI * 39, 15);
}

static void draw_house(void *user) {
    const neo_vec2 points[] = {{10, 30}, {30, 10}, {50, 30}, {50, 50}, {10, 50}};
    neo_draw_polygon(points, COUNT_OF(points), HALF_WHITE);
}

static void draw_house_backwards(void *user) {
    const neo_vec2 points[] = {{10, 50}, {50, 50}, {50, 30}, {30, 10}, {10, 30}};
    neo_draw_polygon(points, COUNT_OF(points), HALF_WHITE);
}

static void a_polygon_may_go_round_either_way(void **state) {
    for (int backwards = 0; backwards < 2; backwards++) {
        show(backwards ? draw_house_backwards : draw_house);
        assert_area(10, 30, 40, 20, NEO_GRAY);
        assert_even(1200, 25);
    }
}

static void a_polygon_s_outline_is_centred_on_its_edges(void **state) {
    thickness = 4 * sqrtf(2);
    show(draw_diamond_outline);
    assert_even(2 * (24 * 24 - 16 * 16), 20);
    assert_area(41, 21, 2, 2, NEO_GRAY);
    assert_area(26, 26, 12, 12, NEO_BLACK);
}

static void draw_square_with_repeated_points(void *user) {
    const neo_vec2 points[] = {{10, 10}, {50, 10}, {50, 10}, {50, 50}, {10, 50}, {10, 10}};
    neo_draw_polygon_outline(points, COUNT_OF(points), 4, HALF_WHITE);
}

static void a_repeated_point_does_not_break_a_corner(void **state) {
    show(draw_square_with_repeated_points);
    assert_even(44 * 44 - 36 * 36, 0);
}

static void a_texture_takes_a_sprite_s_options(void **state) {
    style = (neo_draw_texture_desc){0};
    show(draw_texture);
    assert_rect(extent_of(NEO_RED), 32, 32, 4, 4);
    style = (neo_draw_texture_desc){.size = {16, 8}, .anchor = {0.5f, 0.5f}, .flip_x = true};
    capture();
    assert_rect(extent_of(NEO_RED), 32, 28, 8, 4);
    style = (neo_draw_texture_desc){.source = {4, 0, 4, 8}, .rotation = NEO_PI / 2};
    capture();
    assert_rect(extent_of(NEO_GREEN), 28, 32, 4, 4);
    assert_rect(extent_of(NEO_BLUE), 24, 32, 4, 4);
}

static void draw_everything(void *user) {
    draw_rect(user);
    neo_draw_texture(texture, neo_v2(0, 0), NEO_WHITE, NULL);
    draw_disc(user);
    neo_draw_texture(texture, neo_v2(28, 28), NEO_WHITE, NULL);
    draw_house(user);
    neo_draw_circle(neo_v2(500, 500), 20, NEO_RED);
}

static void shapes_and_textures_are_one_batch_in_order(void **state) {
    show(draw_everything);
    assert_int_equal(neo_game_stats().draw_calls, 1);
    assert_area(28, 28, 4, 4, neo_rgb(255, 128, 128));
}

static void draw_far_beyond_the_view(void *user) {
    neo_draw_circle(neo_v2(32, 32), 100000, NEO_BLUE);
    neo_draw_line(neo_v2(-100000, -100000), neo_v2(100000, 100000), 6, NEO_RED);
}

static void huge_shapes_are_cut_to_the_view(void **state) {
    show(draw_far_beyond_the_view);
    assert_area(40, 0, 24, 24, NEO_BLUE);
    assert_area(31, 31, 2, 2, NEO_RED);
    assert_int_equal(count_pixels(NEO_BLACK), 0);
}

static void drawing_outside_a_draw_hook_is_refused(void **state) {
    draw_rect(NULL);
    assert_complaint(NEO_ERROR_STATE, "draw");
    capture();
    assert_area(0, 0, 64, 64, NEO_BLACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_rectangle_is_in_world_coordinates),
        PIXEL_TEST(a_rectangle_s_outline_lies_inside_it),
        PIXEL_TEST(a_line_is_centred_on_its_ends),
        PIXEL_TEST(a_hairline_has_no_gaps_at_any_slope),
        PIXEL_TEST(circles_are_round_and_even),
        PIXEL_TEST(a_polygon_may_go_round_either_way),
        PIXEL_TEST(a_polygon_s_outline_is_centred_on_its_edges),
        PIXEL_TEST(a_repeated_point_does_not_break_a_corner),
        PIXEL_TEST(a_texture_takes_a_sprite_s_options),
        PIXEL_TEST(shapes_and_textures_are_one_batch_in_order),
        PIXEL_TEST(huge_shapes_are_cut_to_the_view),
        PIXEL_TEST(drawing_outside_a_draw_hook_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
