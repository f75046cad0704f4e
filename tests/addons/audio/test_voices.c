/* Voices and the music deck: what is playing, which goes by the ticks whatever the device does. */
#include "wav.h"

#define LOOP (&(neo_sound_desc){.loop = true})

static neo_sound half_second(void) { return steady_sound(0.5f, 4000, 8000); }

static int ticks_until_over(neo_voice voice) {
    int ticks = 0;
    for (; neo_voice_is_playing(voice) && ticks < 1000; ticks++)
        tick(1);
    return ticks;
}

static bool music_is(neo_music music) { return neo_music_equals(neo_music_current(), music); }

static void a_voice_lasts_by_its_length_and_pitch_in_unscaled_time(void **state) {
    neo_time_set_scale(0);
    assert_near(neo_sound_duration(half_second()), 0.5);
    assert_int_equal(ticks_until_over(neo_sound_play(half_second(), 1, NULL)), 30);
    assert_int_equal(ticks_until_over(neo_sound_play(half_second(), 1, &(neo_sound_desc){.pitch = 2})), 15);
    neo_voice voice = neo_sound_play(half_second(), 1, NULL);
    tick(10);
    neo_voice_set_pitch(voice, 0.5f);
    assert_int_equal(ticks_until_over(voice), 40);
}

static void a_paused_voice_waits(void **state) {
    neo_voice voice = neo_sound_play(half_second(), 1, NULL);
    neo_voice_set_paused(voice, true);
    tick(100);
    neo_voice_set_paused(voice, false);
    assert_int_equal(ticks_until_over(voice), 30);
}

static void a_loop_lasts_until_its_shortest_fade_is_over(void **state) {
    neo_voice voice = neo_sound_play(half_second(), 1, LOOP);
    tick(100);
    neo_voice_stop(voice, 10);
    neo_audio_stop_sounds(0.25f);
    neo_voice_stop(voice, 10);
    assert_int_equal(ticks_until_over(voice), 15);
}

static void the_oldest_of_32_voices_is_stolen(void **state) {
    neo_sound sound = half_second();
    neo_voice voices[34];
    for (int i = 0; i < COUNT_OF(voices); i++)
        voices[i] = neo_sound_play(sound, 1, NULL);
    assert_false(neo_voice_equals(voices[0], voices[32]));
    neo_voice_stop(voices[0], 0);
    for (int i = 0; i < COUNT_OF(voices); i++)
        assert_int_equal(neo_voice_is_playing(voices[i]), i >= 2);
}

static void a_loop_is_stolen_only_if_all_loop(void **state) {
    neo_sound sound = half_second();
    neo_voice earlier = neo_sound_play(sound, 1, LOOP);
    assert_true(neo_audio_set_voice_count(2));
    assert_false(neo_voice_is_playing(earlier));
    neo_voice wind = neo_sound_play(sound, 1, LOOP);
    neo_voice shot = neo_sound_play(sound, 1, NULL);
    neo_voice rain = neo_sound_play(sound, 1, LOOP);
    assert_true(neo_voice_is_playing(wind) && !neo_voice_is_playing(shot));
    neo_sound_play(sound, 1, NULL);
    assert_true(neo_voice_is_playing(rain) && !neo_voice_is_playing(wind));
}

static void destroying_a_sound_ends_only_its_voices(void **state) {
    neo_sound sound = half_second();
    neo_voice own = neo_sound_play(sound, 1, LOOP);
    neo_voice other = neo_sound_play(half_second(), 1, LOOP);
    neo_sound_destroy(sound);
    assert_true(!neo_sound_is_loaded(sound) && !neo_voice_is_playing(own) && neo_voice_is_playing(other));
}

static void music_that_plays_once_ends_and_is_not_restarted_by_asking_again(void **state) {
    neo_music music = steady_music("half.wav", 0, RATE / 2);
    for (int i = 0; i < 30; i++) {
        assert_true(neo_music_play(music, &(neo_music_desc){.once = true}));
        assert_true(music_is(music));
        tick(1);
    }
    assert_true(neo_music_is_null(neo_music_current()));
}

/* A call that waited for one of these fades would take more than a day. */
static void nothing_waits_for_a_fade(void **state) {
    neo_music first = steady_music("first.wav", 0, 100);
    neo_music second = steady_music("second.wav", 0, 100);
    neo_music_play(first, NULL);
    neo_music_stop(1e5f);
    assert_true(music_is(first) && neo_music_play(second, NULL) && music_is(second));
    neo_music_destroy(second);
    assert_true(music_is(first));
    neo_music_destroy(first);
    assert_true(neo_music_is_null(neo_music_current()) && !neo_music_is_loaded(first));
    neo_music_play(neo_music_load("first.wav"), NULL);
    neo_music_stop(1e5f);
}

static void values_out_of_range_are_refused(void **state) {
    neo_sound sound = half_second();
    assert_true(neo_voice_is_null(neo_sound_play(sound, NAN, NULL)));
    assert_complaint(NEO_ERROR_ARGUMENT, "the volume");
    assert_true(neo_voice_is_null(neo_sound_play(sound, 1, &(neo_sound_desc){.pan = 2})));
    assert_complaint(NEO_ERROR_ARGUMENT, "the pan");
    assert_true(neo_voice_is_null(neo_sound_play(sound, 1, &(neo_sound_desc){.pitch = -1})));
    assert_complaint(NEO_ERROR_ARGUMENT, "the pitch");
    neo_music_stop(-1);
    assert_complaint(NEO_ERROR_ARGUMENT, "the fade");
    neo_audio_set_volume(NEO_AUDIO_MUSIC, 1.5f);
    assert_complaint(NEO_ERROR_ARGUMENT, "1.5");
    assert_near(neo_audio_volume(NEO_AUDIO_MUSIC), 1);
    assert_false(neo_audio_set_voice_count(1025));
    assert_complaint(NEO_ERROR_ARGUMENT, "1025");
    assert_true(neo_sound_is_null(neo_sound_create((float[]){0}, 0, RATE)));
    assert_complaint(NEO_ERROR_ARGUMENT, "the count");
}

static void with_no_device_there_is_one_warning_and_waiting_ends(void **state) {
    setenv("SDL_AUDIODRIVER", "none_such", 1);
    write_wav("half.wav", RATE, RATE / 2, 0, 0, 0);
    neo_sound sound = neo_sound_load("half.wav");
    unsetenv("SDL_AUDIODRIVER");
    assert_complaint(NEO_ERROR_PLATFORM, "no sound device");
    neo_audio_set_volume(NEO_AUDIO_MASTER, 0.5f);
    assert_near(neo_audio_volume(NEO_AUDIO_MASTER), 0.5);
    assert_true(neo_music_play(neo_music_load("half.wav"), &(neo_music_desc){.once = true}));
    assert_int_equal(ticks_until_over(neo_sound_play(sound, 1, NULL)), 30);
    assert_true(neo_music_is_null(neo_music_current()));
}

static neo_voice speech;

static void speak_and_wait(float dt, void *user) {
    if (neo_input_is_pressed(NEO_KEY_SPACE))
        speech = neo_sound_play(half_second(), 1, NULL);
    if (!neo_voice_is_null(speech) && !neo_voice_is_playing(speech)) {
        trace("%d", (int)neo_time_ticks());
        spawn("answer", 1, 2);
        speech = NEO_NULL(neo_voice);
    }
}

static void a_game_that_waits_for_a_sound_replays(void **state) {
    start_game((neo_game_desc){.on_update = speak_and_wait, .record = "speech.replay"});
    tick(5);
    neo_input_send_button(NEO_KEY_SPACE, true);
    tick(45);
    assert_trace("35");
    start_game((neo_game_desc){.on_update = speak_and_wait, .replay = "speech.replay"});
    tick(50);
    assert_trace("35");
}

static void a_steady_tick_that_plays_sounds_allocates_nothing(void **state) {
    neo_sound sound = half_second();
    long requests = 0;
    for (int i = 0; i < 200; i++) {
        requests = i == 100 ? memory.requests : requests;
        neo_sound_play(sound, 1, NULL);
        tick(1);
    }
    assert_int_equal(memory.requests, requests);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_voice_lasts_by_its_length_and_pitch_in_unscaled_time),
        GAME_TEST(a_paused_voice_waits),
        GAME_TEST(a_loop_lasts_until_its_shortest_fade_is_over),
        GAME_TEST(the_oldest_of_32_voices_is_stolen),
        GAME_TEST(a_loop_is_stolen_only_if_all_loop),
        GAME_TEST(destroying_a_sound_ends_only_its_voices),
        GAME_TEST(music_that_plays_once_ends_and_is_not_restarted_by_asking_again),
        GAME_TEST(nothing_waits_for_a_fade),
        GAME_TEST(values_out_of_range_are_refused),
        GAME_TEST(with_no_device_there_is_one_warning_and_waiting_ends),
        GAME_TEST(a_game_that_waits_for_a_sound_replays),
        GAME_TEST(a_steady_tick_that_plays_sounds_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
