/* Which of SDL's audio drivers a game gets. The disk driver stands for a real one. */
#include "support.h"

#include <neo/audio.h>

#include <SDL.h>

#define OUTPUT "heard.raw"

static bool is_driver_real;

/* Replaces SDL's function, so that the disk driver can pass for a sound card. */
const char *SDL_GetCurrentAudioDriver(void) { return is_driver_real ? "alsa" : "disk"; }

static int reset(void **state) {
    stop_game();
    SDL_Quit();
    SDL_LogSetOutputFunction(NULL, NULL); /* the disk driver announces itself each time */
    unsetenv("SDL_AUDIODRIVER");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_DISKAUDIOFILE", OUTPUT, 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    is_driver_real = false;
    return 0;
}

#define DRIVER_TEST(test) cmocka_unit_test_setup_teardown(test, reset, reset)

/* Starts a game that plays a steady level. Returns whether it got the disk driver. */
static bool play(bool headless) {
    stop_game();
    remove(OUTPUT);
    neo_game_desc desc = test_desc((neo_game_desc){0});
    desc.headless = headless;
    assert_true(neo_game_init(&desc));
    neo_sound sound = neo_sound_create((float[]){0.5f, 0.5f}, 2, 8000);
    assert_true(neo_voice_is_playing(neo_sound_play(sound, 1, &(neo_sound_desc){.loop = true})));
    return stat(OUTPUT, &(struct stat){0}) == 0;
}

static long bytes_written(void) {
    struct stat status;
    assert_int_equal(stat(OUTPUT, &status), 0);
    return (long)status.st_size;
}

/* Ends the game, once the sound has had time to reach the file. */
static bool was_heard(void) {
    long enough = bytes_written() + 32768;
    while (bytes_written() < enough)
        SDL_Delay(1);
    stop_game();
    size_t size = 0;
    unsigned char *bytes = read_file(OUTPUT, &size);
    bool is_loud = false;
    for (size_t i = 0; i < size; i++)
        is_loud |= bytes[i] != 0;
    free(bytes);
    return is_loud;
}

static void the_games_hint_holds_through_several_games(void **state) {
    SDL_SetHint(SDL_HINT_AUDIODRIVER, "none_such,disk");
    assert_true(play(false));
    assert_false(play(true));
    assert_true(play(false));
    assert_true(was_heard());
    assert_string_equal(SDL_GetHint(SDL_HINT_AUDIODRIVER), "none_such,disk");
}

static void a_headless_game_may_hint_at_a_silent_driver(void **state) {
    assert_false(play(true));
    assert_null(SDL_GetHint(SDL_HINT_AUDIODRIVER));
    assert_true(SDL_SetHint(SDL_HINT_AUDIODRIVER, "disk"));
    assert_true(play(true));
    assert_true(was_heard());
}

static void falling_back_to_silence_leaves_the_hint(void **state) {
    SDL_SetHint(SDL_HINT_AUDIODRIVER, "none_such");
    assert_false(play(false));
    assert_complaint(NEO_ERROR_PLATFORM, "no sound device");
    assert_string_equal(SDL_GetHint(SDL_HINT_AUDIODRIVER), "none_such");
}

static void a_headless_game_is_silent_on_a_hosts_real_driver(void **state) {
    SDL_SetHint(SDL_HINT_AUDIODRIVER, "disk");
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_AUDIO), 0);
    is_driver_real = true;
    assert_true(play(true));
    assert_false(was_heard());
    assert_true(play(false));
    assert_true(was_heard());
}

static void sound_does_not_keep_ctrl_c_from_a_headless_loop(void **state) {
    signal(SIGINT, SIG_DFL);
    play(true);
    assert_true(signal(SIGINT, SIG_DFL) == SIG_DFL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_games_hint_holds_through_several_games),
        DRIVER_TEST(a_headless_game_may_hint_at_a_silent_driver),
        DRIVER_TEST(falling_back_to_silence_leaves_the_hint),
        DRIVER_TEST(a_headless_game_is_silent_on_a_hosts_real_driver),
        DRIVER_TEST(sound_does_not_keep_ctrl_c_from_a_headless_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
