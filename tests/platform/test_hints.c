/* SDL's hints: libneo's defaults, and the user's own, which go before them. */
#include "devices.h"

static const struct {
    const char *name, *value, *opposite;
} defaults[] = {{SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", "1"},
                {SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1", "0"},
                {SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1", "0"},
                {SDL_HINT_WINDOWS_DPI_SCALING, "1", "0"}};
static const char *const others[] = {SDL_HINT_VIDEODRIVER, SDL_HINT_RENDER_DRIVER, SDL_HINT_NO_SIGNAL_HANDLERS,
                                     SDL_HINT_WINDOWS_DPI_AWARENESS};

static const char *hint(const char *name) { return SDL_GetHint(name) ? SDL_GetHint(name) : "unset"; }

static int forget_hints(void **state) {
    stop_game();
    for (int i = 0; i < COUNT_OF(defaults); i++)
        unsetenv(defaults[i].name);
    for (int i = 0; i < COUNT_OF(others); i++)
        unsetenv(others[i]);
    SDL_Quit();
    return 0;
}

#define HINT_TEST(test) cmocka_unit_test_setup_teardown(test, forget_hints, forget_hints)

static bool start_windowed(neo_renderer renderer) {
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){0});
    desc.headless = false;
    desc.renderer = renderer;
    return neo_game_init(&desc);
}

static void assert_no_hint_is_set(void) {
    for (int i = 0; i < COUNT_OF(defaults); i++)
        assert_string_equal(hint(defaults[i].name), "unset");
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_string_equal(hint(others[i]), "unset");
}

static void the_defaults_last_as_long_as_the_game(void **state) {
    start_game((neo_game_desc){0});
    for (int i = 0; i < COUNT_OF(defaults); i++)
        assert_string_equal(hint(defaults[i].name), defaults[i].value);
    stop_game();
    assert_no_hint_is_set();
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_true(SDL_SetHintWithPriority(others[i], "", SDL_HINT_DEFAULT));
}

static void a_failed_start_leaves_no_hint(void **state) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "none_such");
    assert_false(start_windowed(NEO_RENDERER_SOFTWARE));
    assert_complaint(NEO_ERROR_PLATFORM, "\"none_such\" did not start");
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    assert_no_hint_is_set();
}

static void the_users_value_holds_through_two_games(void **state) {
    for (int i = 0; i < 2 * COUNT_OF(defaults); i++) {
        const char *name = defaults[i / 2].name;
        const char *value = defaults[i / 2].opposite;
        forget_hints(state);
        if (i % 2)
            setenv(name, value, 1);
        else
            SDL_SetHintWithPriority(name, value, SDL_HINT_DEFAULT);
        for (int game = 0; game < 2; game++) {
            start_game((neo_game_desc){0});
            assert_string_equal(hint(name), value);
        }
    }
}

static void a_hint_set_during_a_game_is_the_users(void **state) {
    start_game((neo_game_desc){0});
    assert_true(SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1"));
    assert_true(SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "1", SDL_HINT_DEFAULT));
    stop_game();
    assert_string_equal(hint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE), "1");
    assert_string_equal(hint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS), "1");
}

static void no_default_undoes_a_related_hint(void **state) {
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "unaware");
    start_game((neo_game_desc){0});
    assert_string_equal(hint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE), "unset");
    assert_string_equal(hint(SDL_HINT_WINDOWS_DPI_SCALING), "unset");
}

static void assert_video_driver_around_a_headless_game(const char *expected) {
    for (int round = 0; round < 2; round++) {
        assert_true(start_windowed(NEO_RENDERER_SOFTWARE));
        assert_string_equal(SDL_GetCurrentVideoDriver(), expected);
        start_game((neo_game_desc){0});
        assert_string_equal(SDL_GetCurrentVideoDriver(), "dummy");
    }
    stop_game();
}

static void the_video_driver_is_the_users_except_headless(void **state) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "none_such," OPENGL_VIDEO_DRIVER);
    assert_video_driver_around_a_headless_game(OPENGL_VIDEO_DRIVER);
    assert_false(SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_DEFAULT));
    assert_true(SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy"));
    setenv(SDL_HINT_VIDEODRIVER, OPENGL_VIDEO_DRIVER, 1);
    assert_video_driver_around_a_headless_game(OPENGL_VIDEO_DRIVER);
    setenv(SDL_HINT_VIDEODRIVER, "none_such", 1);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, OPENGL_VIDEO_DRIVER, SDL_HINT_OVERRIDE);
    assert_video_driver_around_a_headless_game(OPENGL_VIDEO_DRIVER);
}

static void the_render_driver_is_the_users_unless_the_game_picks_one(void **state) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, OPENGL_VIDEO_DRIVER);
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    assert_true(start_windowed(NEO_RENDERER_OPENGL));
    assert_string_equal(neo_window_renderer_name(), "opengl");
    assert_true(start_windowed(NEO_RENDERER_AUTO));
    assert_string_equal(neo_window_renderer_name(), "software");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HINT_TEST(the_defaults_last_as_long_as_the_game),
        HINT_TEST(a_failed_start_leaves_no_hint),
        HINT_TEST(the_users_value_holds_through_two_games),
        HINT_TEST(a_hint_set_during_a_game_is_the_users),
        HINT_TEST(no_default_undoes_a_related_hint),
        HINT_TEST(the_video_driver_is_the_users_except_headless),
        HINT_TEST(the_render_driver_is_the_users_unless_the_game_picks_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
