/* The sound device: which of SDL's drivers a game gets, the threads, and losing it. The disk driver stands for a real
 * one. */
#include "listening.h"

#include <SDL.h>

#define OUTPUT "heard.raw"

static bool is_driver_real;
static bool is_unplugged;

/* Replaces SDL's function, so that the disk driver can pass for a sound card. */
const char *SDL_GetCurrentAudioDriver(void) { return is_driver_real ? "alsa" : "disk"; }

/* Likewise, so that the device can be lost. */
SDL_AudioStatus SDL_GetAudioDeviceStatus(SDL_AudioDeviceID dev) {
    return is_unplugged ? SDL_AUDIO_STOPPED : SDL_AUDIO_PLAYING;
}

static int reset(void **state) {
    stop_game();
    SDL_Quit();
    SDL_LogSetOutputFunction(NULL, NULL); /* the disk driver announces itself each time */
    unsetenv("SDL_AUDIODRIVER");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_DISKAUDIOFILE", OUTPUT, 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    is_driver_real = is_unplugged = false;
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
    assert_false(play(true));
    assert_true(play(false));
    assert_true(was_heard());
}

static void sound_does_not_keep_ctrl_c_from_a_headless_loop(void **state) {
    signal(SIGINT, SIG_DFL);
    play(true);
    assert_true(signal(SIGINT, SIG_DFL) == SIG_DFL);
}

static void a_headless_game_starts_none_of_sdls_audio(void **state) {
    assert_false(play(true));
    neo_music_play(tune(100), NULL);
    tick(10);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

static void wait_for_frames(long frames) {
    for (long enough = bytes_written() + 4 * frames; bytes_written() < enough;)
        SDL_Delay(1);
}

/* Ends the game, and makes what the device got into what has been heard. */
static void hear_the_device(void) {
    stop_game();
    size_t size = 0;
    int16_t *samples = (int16_t *)(void *)read_file(OUTPUT, &size);
    heard.rate = RATE;
    heard.count = (int)SDL_min(size / 4, LONGEST_HEARD);
    for (int i = 0; i < 2 * heard.count; i++)
        heard.frames[i / 2][i % 2] = (float)samples[i] / 32768;
    free(samples);
}

static void start_with_a_device(void) {
    setenv("SDL_AUDIODRIVER", "disk", 1);
    start_game((neo_game_desc){0});
    neo_audio_set_volume(NEO_AUDIO_MASTER, 1);
}

/* The device runs ten times too fast here, so the streamer may fall behind. That must not click either. */
static void music_streams_with_no_ticks_and_shutting_down_does_not_click(void **state) {
    start_with_a_device();
    neo_music_play(neo_music_load(write_tone("long.wav", 48000, 3 * 48000, 53)), NULL);
    assert_false(neo_audio_render((float[2]){0}, 1, RATE));
    assert_complaint(NEO_ERROR_STATE, "sound device");
    while (neo_voice_heard_time(neo_music_voice()) < 2)
        SDL_Delay(1);
    assert_true(bytes_written() > 4L * (2 * RATE - 4096));
    hear_the_device();
    assert_true(largest_step() < 0.012 && sounding_frames() > RATE);
}

static void fill_with_a_level(float *samples, int frames, void *user) {
    for (int i = 0; i < frames; i++)
        samples[i] = 0.5f;
    *(int *)user += frames;
}

static void a_stream_that_is_not_filled_in_time_fades_out_and_in(void **state) {
    int filled = 0;
    start_with_a_device();
    neo_stream_play(&(neo_stream_desc){.fill = fill_with_a_level, .user = &filled}, 1);
    for (int i = 0; i < 3; i++) {
        tick(1);
        wait_for_frames(RATE / 4);
    }
    hear_the_device();
    assert_true(largest_step() < 0.012 && filled > RATE / 5);
    assert_in_range(sounding_frames(), filled - 1000, filled);
}

static void losing_the_device_changes_nothing_that_a_game_sees_and_a_new_one_plays_on(void **state) {
    start_with_a_device();
    neo_music_play(steady_music("music.wav", 8192, RATE), NULL);
    neo_audio_set_reverb(NEO_AUDIO_EFFECTS, &(neo_reverb_desc){0});
    neo_voice voice = neo_sound_play(steady_sound(0.5f, RATE / 2, RATE), 1, NULL);
    is_unplugged = true;
    tick(29);
    assert_complaint(NEO_ERROR_PLATFORM, "the sound device has gone");
    assert_true(neo_voice_is_playing(voice));
    tick(1);
    assert_false(neo_voice_is_playing(voice));
    remove(OUTPUT);
    is_unplugged = false;
    while (stat(OUTPUT, &(struct stat){0}) != 0) {
        SDL_Delay(10);
        tick(1);
    }
    wait_for_frames(RATE / 2);
    hear_the_device();
    assert_true(frames_between(0.25, 0.25) > 2000);
}

/* For the sanitizers: every kind of change, while both threads run. */
static void changes_at_random_while_the_device_runs_leave_silence_in_the_end(void **state) {
    start_with_a_device();
    neo_random dice = neo_random_from_seed(7);
    neo_voice voices[8] = {{0}};
    write_tone("a.wav", 48000, 90000, 300);
    for (int i = 0; i < 3000; i++) {
        neo_voice *voice = &voices[neo_random_int(&dice, 0, COUNT_OF(voices) - 1)];
        float amount = neo_random_float(&dice, 0.1f, 2);
        switch (neo_random_int(&dice, 0, 9)) {
        case 0: *voice = neo_sound_play(neo_sound_load("a.wav"), 0.1f, &(neo_sound_desc){.pitch = amount}); break;
        case 1: neo_voice_stop(*voice, 0), *voice = neo_music_play_layer(neo_music_load("a.wav"), 0.1f, ONCE); break;
        case 2: neo_voice_seek(*voice, amount); break;
        case 3: neo_voice_set_pitch(*voice, 8 * amount); break;
        case 4: neo_voice_set_paused(*voice, amount > 1.5f); break;
        case 5:
            amount > 1.9f ? neo_sound_destroy(neo_sound_load("a.wav")) : neo_voice_stop(*voice, amount / 100);
            break;
        case 6: amount > 1.8f ? neo_music_destroy(neo_music_load("a.wav")) : SDL_Delay(1); break;
        case 7: neo_audio_set_echo(NEO_AUDIO_MASTER, amount > 1 ? &(neo_echo_desc){.delay = amount} : NULL); break;
        default: tick(1);
        }
    }
    neo_audio_stop_sounds(0);
    neo_music_stop(0);
    neo_audio_set_echo(NEO_AUDIO_MASTER, NULL);
    wait_for_frames(RATE / 2);
    stop_game();
    size_t size = 0;
    unsigned char *bytes = read_file(OUTPUT, &size);
    assert_memory_equal(bytes + size - 20000, (char[20000]){0}, 20000);
    free(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIVER_TEST(the_games_hint_holds_through_several_games),
        DRIVER_TEST(a_headless_game_may_hint_at_a_silent_driver),
        DRIVER_TEST(falling_back_to_silence_leaves_the_hint),
        DRIVER_TEST(a_headless_game_is_silent_on_a_hosts_real_driver),
        DRIVER_TEST(sound_does_not_keep_ctrl_c_from_a_headless_loop),
        DRIVER_TEST(a_headless_game_starts_none_of_sdls_audio),
        DRIVER_TEST(music_streams_with_no_ticks_and_shutting_down_does_not_click),
        DRIVER_TEST(a_stream_that_is_not_filled_in_time_fades_out_and_in),
        DRIVER_TEST(losing_the_device_changes_nothing_that_a_game_sees_and_a_new_one_plays_on),
        DRIVER_TEST(changes_at_random_while_the_device_runs_leave_silence_in_the_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
