/* neo_game_run, and the variables that steer it. */
#include "support.h"

static const char *const variables[] = {"NEO_HEADLESS",   "NEO_RENDERER", "NEO_TICKS",       "NEO_SEED",
                                        "NEO_SCREENSHOT", "DISPLAY",      "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"};
static uint32_t first_random;

static void note_end(void *user) {
    trace("%s ticks:%d seed:%d", neo_window_renderer_name(), (int)neo_time_ticks(), (int)neo_game_seed());
    first_random = neo_random_bits(NULL);
}

/* Runs a game with only the given NAME, VALUE pairs set. */
static int run_with(neo_game_desc desc, const char *const *settings) {
    stop_game();
    for (int i = 0; i < COUNT_OF(variables); i++)
        unsetenv(variables[i]);
    for (; *settings; settings += 2)
        setenv(settings[0], settings[1], 1);
    bool ignores = desc.ignore_environment;
    desc = test_desc(desc);
    desc.headless = desc.ignore_environment = ignores;
    desc.renderer = NEO_RENDERER_AUTO;
    desc.on_shutdown = note_end;
    return neo_game_run(&desc);
}

#define RUN(desc, ...) run_with((desc), (const char *const[]){__VA_ARGS__, NULL})
static const neo_game_desc plain = {0};

static void ticks_seed_and_renderer_are_obeyed(void **state) {
    assert_int_equal(RUN(plain, "NEO_HEADLESS", "1", "NEO_TICKS", "7"), 0);
    assert_trace("software ticks:7 seed:1");
    uint32_t with_default_seed = first_random;
    assert_int_equal(RUN((neo_game_desc){.seed = 5}, "NEO_HEADLESS", "1", "NEO_TICKS", "0", "NEO_SEED", "42",
                         "NEO_RENDERER", "opengl"),
                     0);
    assert_trace("opengl ticks:0 seed:42");
    assert_int_not_equal(first_random, with_default_seed);
    RUN(plain, "NEO_HEADLESS", "1", "NEO_TICKS", "1", "NEO_SEED", "1");
    assert_int_equal(first_random, with_default_seed);
}

static void draw_tick_count(void *user) { neo_draw_rect(neo_rect_make(0, 0, (float)neo_time_ticks(), 1), NEO_RED); }

static void the_screenshot_is_of_the_last_frame(void **state) {
    assert_int_equal(RUN((neo_game_desc){.on_draw = draw_tick_count}, "NEO_HEADLESS", "1", "NEO_TICKS", "9",
                         "NEO_SCREENSHOT", "last.png"),
                     0);
    assert_int_equal(RUN(plain, "NEO_HEADLESS", "1", "NEO_TICKS", "1", "NEO_SCREENSHOT", "no/folder.png"), 1);
    assert_complaint(NEO_ERROR_IO, "no/folder.png");
    start_game(plain);
    neo_texture shot = neo_texture_load("last.png");
    assert_true(neo_color_equals(neo_texture_pixel(shot, 8, 0), NEO_RED));
    assert_true(neo_color_equals(neo_texture_pixel(shot, 9, 0), NEO_BLACK));
}

static void quit_at_three(float dt, void *user) {
    if (neo_time_ticks() == 2)
        neo_game_quit();
}

static void fail_at_once(void *user) { neo_game_fail("level %d is missing", 3); }

static void a_game_can_quit_fail_and_ignore_the_environment(void **state) {
    assert_int_equal(RUN(((neo_game_desc){.on_update = quit_at_three, .ignore_environment = true}), "NEO_TICKS", "1",
                         "NEO_SEED", "x"),
                     0);
    assert_trace("software ticks:3 seed:1");
    assert_int_equal(RUN((neo_game_desc){.on_load = fail_at_once}, "NEO_HEADLESS", "1"), 1);
    assert_string_equal(logged.last, "level 3 is missing");
    logged.complaints--;
}

static void bad_settings_fail_at_init_with_the_value(void **state) {
    const char *const bad[][2] = {{"NEO_TICKS", "-3"},
                                  {"NEO_TICKS", "ten"},
                                  {"NEO_SEED", "99999999999999999999999"},
                                  {"NEO_RENDERER", "vulkan"},
                                  {"NEO_HEADLESS", "maybe"}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(RUN(plain, bad[i][0], bad[i][1]), 1);
        assert_complaint(NEO_ERROR_ARGUMENT, bad[i][1]);
    }
    assert_int_equal(RUN((neo_game_desc){.tick_rate = -60}, "NEO_HEADLESS", "1"), 1);
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_game_run: tick_rate is -60");
    assert_trace("");
}

static void no_display_gives_one_clear_message(void **state) {
    assert_int_equal(RUN(plain, "NEO_TICKS", "1", "DISPLAY", "", "SDL_VIDEODRIVER", "none_such"), 1);
    assert_complaint(NEO_ERROR_PLATFORM, "\"none_such\" did not start");
    if (RUN(plain, "NEO_TICKS", "1") == 0)
        skip(); /* a desktop that SDL finds without being told */
    assert_complaint(NEO_ERROR_PLATFORM, "no display to open a window on; set NEO_HEADLESS=1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(ticks_seed_and_renderer_are_obeyed),
        GAME_TEST(the_screenshot_is_of_the_last_frame),
        GAME_TEST(a_game_can_quit_fail_and_ignore_the_environment),
        GAME_TEST(bad_settings_fail_at_init_with_the_value),
        GAME_TEST(no_display_gives_one_clear_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
