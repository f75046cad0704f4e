/* Image layers that repeat. */
#include "maps.h"

enum { WIDTH = 1280, HEIGHT = 96 };

/* Draws an image layer whose corner is at (0, 0), with the view's centre at `focus`. */
static void show(const char *repeats, bool pixel_art, neo_vec2 focus, float zoom, float rotation) {
    write_text("map.tmx", "<map " GRID(1, 1) "><imagelayer %s><image source='sky.qoi'/></imagelayer></map>", repeats);
    start_game((neo_game_desc){.width = WIDTH, .height = HEIGHT, .pixel_art = pixel_art});
    built(neo_map_load("map.tmx"));
    neo_object camera = spawn("camera", focus.x, focus.y);
    neo_camera_set_zoom(neo_camera_add(camera), zoom);
    neo_object_transform(camera)->rotation = rotation;
    tick(2);
    capture();
    assert_in_range(neo_game_stats().quads, 1, 1000);
}

#define BOTH "repeatx='1' repeaty='1'"

static void an_image_of_any_size_fills_the_view_at_any_zoom(void **state) {
    const float zooms[] = {0.001f, 0.02f, 0.3f, 1, 7.3f};
    const int sides[] = {1, 3, 37};
    for (int i = 0; i < COUNT_OF(zooms) * COUNT_OF(sides); i++) {
        write_image("sky.qoi", sides[i % 3], "B|");
        show(BOTH, i % 2, neo_v2(-5000.5f, 777), zooms[i / 3], 0);
        assert_area(0, 0, WIDTH, HEIGHT, NEO_BLUE);
    }
    write_image("sky.qoi", 1, "B|");
    show(BOTH, true, neo_v2(0, 0), 0.01f, 0.7f);
    assert_area(0, 0, WIDTH, HEIGHT, NEO_BLUE);
}

static void a_small_pattern_keeps_every_texel_in_its_place(void **state) {
    const neo_color inks[] = {NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW, NEO_WHITE, NEO_RED};
    write_image("sky.qoi", 1, "RGB|YWR|");
    for (int i = 0; i < 3; i++) {
        int zoom = i == 2 ? 2 : 1;
        show(BOTH, i > 0, neo_v2(1, 1), (float)zoom, 0);
        for (int y = 0; y < HEIGHT; y++)
            for (int x = 0; x < WIDTH; x++)
                assert_pixel(x, y, inks[(y / zoom + 1) % 2 * 3 + (x / zoom + 1 + 1200 - WIDTH / 2 / zoom) % 3]);
    }
}

static void a_strip_repeats_along_its_own_axis_only(void **state) {
    write_image("sky.qoi", 1, "R|G|");
    show("repeatx='1'", true, neo_v2(0, 0), 1, 0);
    assert_area(0, HEIGHT / 2.0f, WIDTH, 1, NEO_RED);
    assert_area(0, HEIGHT / 2.0f + 1, WIDTH, 1, NEO_GREEN);
    assert_int_equal(count_pixels(NEO_BLACK), WIDTH * (HEIGHT - 2));
}

static void copies_smaller_than_a_pixel_show_their_average(void **state) {
    write_image("sky.qoi", 1, "RB|BR|");
    show(BOTH, true, neo_v2(0, 0), 0.01f, 0);
    assert_area(0, 0, WIDTH, HEIGHT, neo_rgba(127, 0, 127, 255));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(an_image_of_any_size_fills_the_view_at_any_zoom),
        PIXEL_TEST(a_small_pattern_keeps_every_texel_in_its_place),
        PIXEL_TEST(a_strip_repeats_along_its_own_axis_only),
        PIXEL_TEST(copies_smaller_than_a_pixel_show_their_average),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
