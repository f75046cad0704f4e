/* Which of the audio's state is simulation: what is playing is, and loading, asking and hearing are not. */
#include "simulation.h"
#include "wav.h"

static neo_sound sound;
static neo_voice voice;
static neo_music music;

static void ask_everything(void *user) {
    assert_true(neo_voice_is_playing(voice));
    assert_true(neo_music_equals(neo_music_current(), music));
    assert_near(neo_sound_duration(sound), 1);
    assert_near(neo_audio_volume(NEO_AUDIO_MUSIC), 0.5);
    assert_true(neo_sound_is_loaded(neo_sound_load("tune.wav")));
    trace("asked");
}

static void start_playing(void) {
    start_game((neo_game_desc){.on_draw = ask_everything});
    sound = steady_sound(0.5f, 8000, 8000);
    voice = neo_sound_play(sound, 1, NULL);
    music = steady_music("tune.wav", 100, RATE);
    assert_true(neo_music_play(music, NULL));
    neo_audio_set_volume(NEO_AUDIO_MUSIC, 0.5f);
    tick(1);
}

static void a_draw_that_asks_about_sound_writes_nothing_in_the_simulation(void **state) {
    start_playing();
    assert_simulation_untouched(capture());
    assert_trace("asked");
}

#define assert_simulation_written(...)        \
    do {                                      \
        copy_simulation();                    \
        __VA_ARGS__;                          \
        assert_non_null(simulation_change()); \
    } while (0)

static void voices_music_and_volumes_are_in_the_simulation(void **state) {
    start_playing();
    assert_simulation_written(neo_voice_set_pitch(voice, 2));
    assert_simulation_written(neo_music_set_paused(true));
    assert_simulation_written(neo_audio_set_volume(NEO_AUDIO_EFFECTS, 0.25f));
    start_game((neo_game_desc){0});
    assert_near(neo_audio_volume(NEO_AUDIO_EFFECTS), 1);
    assert_true(neo_music_is_null(neo_music_current()));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_draw_that_asks_about_sound_writes_nothing_in_the_simulation),
        GAME_TEST(voices_music_and_volumes_are_in_the_simulation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
