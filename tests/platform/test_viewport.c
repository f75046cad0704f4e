/* The viewport's arithmetic. It is tested directly, because no test machine has a HiDPI screen. */
#include "platform/viewport.h"
#include "support.h"

#define assert_pixel_rect(rect, left, top, width, height) \
    assert_rect(neo_rect_make((rect).x, (rect).y, (rect).w, (rect).h), left, top, width, height)

static void whole_factors_leave_even_bars(void **state) {
    neo__viewport_rule rule = {NEO_SCALE_INTEGER, 320, 180, 0};
    neo__viewport viewport = neo__viewport_for(rule, 1366, 768, 1366, 768);
    assert_near(viewport.scale, 4);
    assert_pixel_rect(viewport.area, 43, 24, 1280, 720);
    viewport = neo__viewport_for(rule, 200, 100, 200, 100);
    assert_pixel_rect(viewport.area, 11, 0, 178, 100);
    viewport = neo__viewport_for(rule, 0, 0, 0, 0);
    assert_true(viewport.scale > 0);
    assert_true(neo_vec2_is_finite(neo__window_to_screen(&viewport, neo_v2(5, 5))));
}

static void the_mouse_does_not_depend_on_the_pixel_density(void **state) {
    const int outputs[][2] = {{1280, 720}, {800, 450}};
    for (int i = 0; i < COUNT_OF(outputs); i++) {
        neo__viewport viewport =
            neo__viewport_for((neo__viewport_rule){NEO_SCALE_FIT, 320, 180, 0}, 640, 360, outputs[i][0], outputs[i][1]);
        assert_vec2(neo__window_to_screen(&viewport, neo_vec2_multiply(neo_v2(320, 180), viewport.density)), 160, 90);
    }
    neo__viewport unscaled = neo__viewport_for((neo__viewport_rule){0}, 640, 360, 1280, 720);
    assert_vec2(unscaled.screen_size, 640, 360);
    assert_near(unscaled.scale, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(whole_factors_leave_even_bars),
        GAME_TEST(the_mouse_does_not_depend_on_the_pixel_density),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
