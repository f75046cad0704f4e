/* Thick polylines: their corners and ends, and that a translucent one is even and has no gaps. */
#include "support.h"

#define EVEN neo_rgb(128, 0, 0)

static struct {
    neo_vec2 points[40];
    int count;
    float thickness;
    neo_draw_polyline_desc desc;
    bool is_mask;
} line;

static void draw_line(void *user) {
    if (line.is_mask)
        neo_draw_begin_mask(false);
    neo_draw_polyline(line.points, line.count, line.thickness, neo_rgba(255, 0, 0, 128), &line.desc);
    if (line.is_mask) {
        neo_draw_apply_mask();
        neo_draw_rect(neo_rect_make(0, 0, 64, 64), NEO_RED);
    }
}

static void start(float thickness, int count, const neo_vec2 *points) {
    start_game((neo_game_desc){.on_draw = draw_line});
    memset(&line, 0, sizeof line);
    memcpy(line.points, points, (size_t)count * sizeof *points);
    line.count = count;
    line.thickness = thickness;
}

/* Draws the line, asserts that it is even, and returns how many pixels it covers. */
static int even_area(void) {
    capture();
    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 64; x++)
            assert_pixel(x, y, pixel_at(x, y).r > 0 ? EVEN : NEO_BLACK);
    return count_pixels(EVEN);
}

static void corners_are_mitred_and_ends_are_square(void **state) {
    start(8, 5, (neo_vec2[]){{10, 10}, {50, 10}, {50, 10}, {50, 50}, {10, 50}});
    assert_int_equal(even_area(), 120 * 8);
    assert_rect(extent_of(EVEN), 10, 6, 44, 48);
    line.desc.closed = true;
    assert_int_equal(even_area(), 48 * 48 - 32 * 32);
    line.points[line.count++] = line.points[0];
    assert_int_equal(even_area(), 48 * 48 - 32 * 32);
    line.is_mask = true;
    assert_int_equal(even_area(), 48 * 48 - 32 * 32);
}

static void a_sharp_corner_is_bevelled(void **state) {
    start(6, 3, (neo_vec2[]){{2, 26}, {40, 32}, {2, 38}});
    even_area();
    assert_within(neo_rect_max(extent_of(EVEN)).x, 40.5, 0.5);
}

static void a_line_that_doubles_back_is_even(void **state) {
    start(8, 3, (neo_vec2[]){{10, 32}, {50, 32}, {30, 32}});
    assert_int_equal(even_area(), 40 * 8);
    neo_camera *camera = neo_camera_add(spawn("camera", 32, 32));
    camera->ambient = NEO_GRAY;
    camera->viewport = neo_rect_make(0.5f, 0, 0.5f, 1);
    neo_camera_set_zoom(camera, 0.5f);
    capture();
    assert_rect(extent_of(neo_rgb(64, 0, 0)), 37, 30, 20, 4);
    assert_int_equal(count_pixels(neo_rgb(64, 0, 0)), 80);
}

static void one_point_is_a_dot_only_if_round(void **state) {
    start(20, 2, (neo_vec2[]){{32, 32}, {32, 32}});
    assert_int_equal(even_area(), 0);
    line.desc.round = true;
    assert_within(even_area(), NEO_PI * 100, 12);
    line.count = 0;
    assert_int_equal(even_area(), 0);
    line.count = 2;
    line.points[1].x = NAN;
    assert_int_equal(even_area(), 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_draw_polyline: point 1 is NaN");
    line.count = -1;
    assert_int_equal(even_area(), 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "cannot have -1 points");
}

/* Returns how far a point is from the line. Unless the line is round, only a segment that it is beside counts. */
static float distance_to_line(neo_vec2 point) {
    float least = INFINITY;
    for (int i = 1; i < line.count; i++) {
        const neo_vec2 along = neo_vec2_subtract(line.points[i], line.points[i - 1]);
        const float t = neo_vec2_dot(neo_vec2_subtract(point, line.points[i - 1]), along) / neo_vec2_dot(along, along);
        const neo_vec2 nearest = neo_vec2_lerp(line.points[i - 1], line.points[i], neo_clamp(t, 0, 1));
        if (line.desc.round || (t > 0.05f && t < 0.95f))
            least = neo_min(least, neo_vec2_distance(point, nearest));
    }
    return least;
}

/* Makes a line that goes from left to right, and so never crosses itself, in long strides or in a mouse's jitter. */
static void wander(neo_random *random, bool is_jittery) {
    line.count = is_jittery ? 20 : 4;
    line.thickness = neo_random_float(random, 3, 12);
    line.points[0] = neo_v2(8, 32);
    for (int i = 1; i < line.count; i++) {
        const neo_vec2 heading = neo_vec2_from_angle(neo_random_float(random, -1.3f, 1.3f));
        const float stride = is_jittery ? neo_random_float(random, 1, 4) : neo_random_float(random, 12, 20);
        line.points[i] = neo_vec2_add(line.points[i - 1], neo_vec2_scale(heading, stride));
    }
}

static void random_lines_are_even_and_have_no_gaps(void **state) {
    start(1, 1, (neo_vec2[]){{0, 0}});
    for (int seed = 0; seed < 200; seed++) {
        neo_random random = neo_random_from_seed((uint64_t)seed);
        wander(&random, seed % 4 < 2);
        line.desc.round = seed % 2;
        even_area();
        for (int i = 0; i < 64 * 64; i++) {
            const neo_cell at = {i % 64, i / 64};
            const float out =
                distance_to_line(neo_v2((float)at.column + 0.5f, (float)at.row + 0.5f)) - line.thickness / 2;
            if (out < -0.5f || (out > 0.1f && line.desc.round))
                assert_pixel(at.column, at.row, out < 0 ? EVEN : NEO_BLACK);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(corners_are_mitred_and_ends_are_square), PIXEL_TEST(a_sharp_corner_is_bevelled),
        PIXEL_TEST(a_line_that_doubles_back_is_even),       PIXEL_TEST(one_point_is_a_dot_only_if_round),
        PIXEL_TEST(random_lines_are_even_and_have_no_gaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
