/* A headless neo_game_run does not rasterise the software frames that nothing reads. */
#include "support.h"

#include <neo/sdl.h>

#include <SDL.h>

static int draws, ticks_that_saw_red, screenshot_at, quads_in_hook;

static uint32_t corner_of_window(void) {
    return *(const uint32_t *)SDL_GetWindowSurface(neo_sdl_window())->pixels & 0xFFFFFF;
}

static void update(float dt, void *user) {
    ticks_that_saw_red += corner_of_window() == 0xFF0000;
    if (neo_time_ticks() == 9)
        neo_game_quit();
}

static void draw(void *user) {
    quads_in_hook = neo_game_stats().quads;
    neo_draw_rect(neo_rect_make(0, 0, 8, 8), NEO_RED);
    if (++draws == screenshot_at)
        neo_game_screenshot("asked.png");
}

static void run(int screenshot_draw) {
    stop_game();
    draws = ticks_that_saw_red = 0;
    screenshot_at = screenshot_draw;
    neo_game_desc desc = test_desc((neo_game_desc){.on_update = update, .on_draw = draw});
    assert_int_equal(neo_game_run(&desc), 0);
}

static void the_hooks_run_and_are_counted_but_nothing_is_drawn(void **state) {
    run(0);
    assert_int_equal(draws, 10);
    assert_int_equal(quads_in_hook, 1);
    assert_int_equal(ticks_that_saw_red, 0);
}

static void a_screenshot_from_a_hook_is_of_a_real_frame(void **state) {
    remove("asked.png");
    run(4);
    assert_int_equal(ticks_that_saw_red, 6);
    start_game((neo_game_desc){0});
    assert_true(neo_color_equals(neo_texture_pixel(neo_texture_load("asked.png"), 7, 7), NEO_RED));
}

static void the_loops_own_calls_always_draw(void **state) {
    screenshot_at = 0;
    for (int by_frame = 0; by_frame < 2; by_frame++) {
        start_game((neo_game_desc){.on_draw = draw});
        if (by_frame)
            neo_game_frame(STEP);
        else
            neo_game_draw();
        assert_int_equal(corner_of_window(), 0xFF0000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_hooks_run_and_are_counted_but_nothing_is_drawn),
        GAME_TEST(a_screenshot_from_a_hook_is_of_a_real_frame),
        GAME_TEST(the_loops_own_calls_always_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
