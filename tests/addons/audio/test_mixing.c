/* Volumes, pans, fades, the limiter, and what is heard after a restore or a reload. */
#include "listening.h"

/* Asserts that a fade is linear: it spends as long in each tenth of its range. */
static void assert_fade(double from, double to, double seconds) {
    heard.count = 0;
    hear((int)(seconds * RATE) + SETTLING);
    double tenth = fabs(to - from) / 10;
    for (int i = 1; i < 9; i++)
        assert_within(frames_between(fmin(from, to) + i * tenth, fmin(from, to) + (i + 1) * tenth), seconds * RATE / 10,
                      3);
    assert_near(heard.frames[heard.count - 1][LEFT], to);
}

/* Asserts that every rise through a level comes one period after the one before. */
static void assert_period(int period) {
    listen_for(5 * period);
    int latest = 0;
    int rises = 0;
    for (int i = 1; i < heard.count; i++) {
        if (heard.frames[i - 1][LEFT] >= 0.2 || heard.frames[i][LEFT] < 0.2)
            continue;
        if (rises++ > 0)
            assert_int_equal(i - latest, period);
        latest = i;
    }
    assert_true(rises >= 4);
}

static void a_sound_that_starts_from_silence_is_heard_sample_for_sample(void **state) {
    static float samples[3000];
    neo_random dice = neo_random_from_seed(1);
    for (int i = 1; i < COUNT_OF(samples) - 1; i++)
        samples[i] = (float)neo_random_int(&dice, -32768, 32767) / 32768;
    neo_sound_play(neo_sound_create(samples, COUNT_OF(samples), RATE), 1, NULL);
    hear(4000);
    for (int i = 0; i < heard.count - DELAY; i++)
        assert_within(heard.frames[DELAY + i][RIGHT], i < COUNT_OF(samples) ? samples[i] : 0, 0);
}

static void a_sound_that_is_shorter_than_a_tick_is_heard(void **state) {
    hear(DELAY);
    neo_sound_play(steady_sound(0.5f, 200, RATE), 1, NULL);
    tick(2);
    hear(1000);
    assert_int_equal(sounding_frames(), 200);
}

static void a_stereo_file_keeps_its_sides(void **state) {
    write_wav("sides.wav", RATE, 500, 500, 4096, -8192);
    neo_sound_play(neo_sound_load("sides.wav"), 1, LOOP);
    assert_settles_at(0.125, -0.25);
}

static void volume_multiplies_and_voices_add_up(void **state) {
    neo_voice voice = neo_sound_play(level(0.5f), 0.25f, LOOP);
    assert_settles_at(0.125, 0.125);
    neo_voice_set_volume(voice, 1.5f, 0);
    assert_settles_at(0.75, 0.75);
    neo_sound_play(level(0.5f), 0.5f, LOOP);
    assert_settles_at(1, 1);
}

static void a_mix_that_is_too_loud_is_turned_down_without_distortion_and_comes_back(void **state) {
    static const int notes[] = {40, 1000};
    for (int i = 0; i < COUNT_OF(notes); i++) {
        heard.count = 0;
        neo_voice voice = neo_sound_play(tone(notes[i]), 1, LOOP);
        play_for(0.1);
        neo_voice_set_volume(voice, 12, 0);
        play_for(0.9);
        assert_int_equal(frames_between(-0.99, 0.99), heard.count);
        tone_fit fit = fit_tone(LEFT, notes[i], RATE / 2, RATE / 2);
        assert_true(fit.level > 0.95 && fit.noise < -70);
        neo_voice_set_volume(voice, 1, 0);
        play_for(1.5);
        assert_within(fit_tone(LEFT, notes[i], heard.count - 4410, 4410).level, 0.5, 1e-4);
        neo_voice_stop(voice, 0);
    }
}

static void each_group_scales_its_own_and_the_master_both(void **state) {
    neo_sound_play(level(0.5f), 1, &(neo_sound_desc){.loop = true, .pan = -1});
    write_wav("right.wav", RATE, RATE, RATE, 0, 8192);
    neo_music_play(neo_music_load("right.wav"), NULL);
    assert_settles_at(0.5, 0.25);
    neo_audio_set_volume(NEO_AUDIO_EFFECTS, 0.5f);
    assert_settles_at(0.25, 0.25);
    neo_audio_set_volume(NEO_AUDIO_MUSIC, 0.25f);
    assert_settles_at(0.25, 0.0625);
    neo_audio_set_volume(NEO_AUDIO_MASTER, 0.1f);
    assert_settles_at(0.025, 0.00625);
}

static void a_game_that_mutes_itself_and_then_plays_is_silent(void **state) {
    hear(1000);
    neo_audio_set_volume(NEO_AUDIO_MASTER, 0);
    neo_sound_play(level(0.5f), 1, LOOP);
    neo_music_play(tune(100), NULL);
    hear(1000);
    assert_int_equal(sounding_frames(), 0);
}

static void pan_turns_the_other_side_down(void **state) {
    neo_voice voice = neo_sound_play(level(0.5f), 1, &(neo_sound_desc){.loop = true, .pan = -1});
    assert_settles_at(0.5, 0);
    neo_voice_set_pan(voice, 0.75f);
    assert_settles_at(0.125, 0.5);
}

static void a_reused_voice_keeps_nothing_of_the_last_sound(void **state) {
    neo_audio_set_voice_count(1);
    neo_voice_set_paused(neo_sound_play(level(1), 0.1f, &(neo_sound_desc){.pan = 1, .pitch = 2, .loop = true}), true);
    hear(DELAY);
    neo_sound_play(steady_sound(0.5f, 2000, RATE), 1, NULL);
    assert_settles_at(0.5, 0.5);
}

static void of_a_burst_of_plays_the_latest_are_heard(void **state) {
    neo_sound early = level(-0.5f);
    neo_sound late = level(1.0f / 64);
    hear(DELAY);
    for (int i = 0; i < 1000; i++)
        neo_sound_play(i < 1000 - 32 ? early : late, 1, LOOP);
    hear(1000);
    assert_int_equal(frames_between(0, 0.5), heard.count);
    assert_settles_at(0.5, 0.5);
}

static void pitch_and_sample_rate_set_the_speed(void **state) {
    neo_sound_play(steady_sound(0.5f, 4000, RATE), 1, &(neo_sound_desc){.pitch = 2});
    hear(4000);
    assert_within(sounding_frames(), 2000, 16);
    heard.count = 0;
    neo_sound_play(steady_sound(0.5f, 1000, RATE / 2), 1, &(neo_sound_desc){.pitch = 0.5f});
    hear(5000);
    assert_within(sounding_frames(), 4000, 64);
}

static void a_loop_has_no_gap_and_follows_its_pitch(void **state) {
    write_wav("pulse.wav", RATE, 1000, 300, 16000, 16000);
    neo_voice voice = neo_sound_play(neo_sound_load("pulse.wav"), 1, LOOP);
    assert_period(1000);
    neo_voice_set_pitch(voice, 4);
    assert_period(250);
}

static void a_voice_fades_in_a_straight_line(void **state) {
    neo_voice voice = neo_sound_play(level(0.5f), 1, &(neo_sound_desc){.loop = true, .fade_in = 0.2f});
    assert_fade(0, 0.5, 0.2);
    neo_voice_set_volume(voice, 0.5f, 0.1f);
    assert_fade(0.5, 0.25, 0.1);
    neo_voice_stop(voice, 0.15f);
    neo_voice_set_volume(voice, 1, 0);
    assert_fade(0.25, 0, 0.15);
}

static void pausing_and_destroying_silence_a_voice(void **state) {
    neo_sound sound = level(0.5f);
    neo_voice voice = neo_sound_play(sound, 1, LOOP);
    neo_voice_set_paused(voice, true);
    assert_settles_at(0, 0);
    neo_voice_set_paused(voice, false);
    assert_settles_at(0.5, 0.5);
    neo_sound_destroy(sound);
    assert_settles_at(0, 0);
}

static void stopping_everything_includes_what_the_ticks_have_left_behind(void **state) {
    neo_voice voice = neo_sound_play(steady_sound(0.5f, RATE, RATE), 1, NULL);
    neo_music_play(steady_music("long.wav", 8192, RATE), ONCE);
    hear(DELAY);
    tick(70);
    assert_true(!neo_voice_is_playing(voice) && neo_music_is_null(neo_music_current()));
    assert_settles_at(0.75, 0.75);
    neo_audio_stop_sounds(0);
    assert_settles_at(0.25, 0.25);
    neo_music_stop(0);
    assert_settles_at(0, 0);
}

static void ticks_that_outrun_the_output_pile_nothing_up(void **state) {
    neo_sound sound = steady_sound(0.01f, 4000, RATE);
    neo_music pieces[] = {tune(100), tune(200)};
    hear(DELAY);
    size_t bytes = 0;
    for (int i = 0; i < 400; i++) {
        bytes = i == 200 ? memory.bytes : bytes;
        neo_sound_play(sound, 1, NULL);
        neo_music_play(pieces[i % 2], NULL);
        tick(1);
    }
    assert_int_equal(memory.bytes, bytes);
}

static void a_steady_tick_that_is_heard_allocates_nothing(void **state) {
    neo_sound sound = steady_sound(0.01f, 4000, 22050);
    neo_music_play(tune(100), NULL);
    long requests = 0;
    for (int i = 0; i < 200; i++) {
        requests = i == 100 ? memory.requests : requests;
        neo_sound_play(sound, 1, &(neo_sound_desc){.pitch_variation = 0.1f});
        play_for(STEP);
    }
    assert_int_equal(memory.requests, requests);
}

static void music_plays_once_or_loops(void **state) {
    write_wav("pulse.wav", RATE, 3000, 1000, 16000, 16000);
    neo_music music = neo_music_load("pulse.wav");
    neo_music_play(music, ONCE);
    hear(9000);
    assert_int_equal(sounding_frames(), 1000);
    neo_music_stop(0);
    neo_music_play(music, NULL);
    assert_period(3000);
}

static void music_fades_pauses_and_gives_way(void **state) {
    neo_music_play(steady_music("first.wav", 16384, RATE), &(neo_music_desc){.fade_in = 0.2f});
    assert_fade(0, 0.5, 0.2);
    tick(12);
    neo_music_set_paused(true);
    assert_settles_at(0, 0);
    neo_music_set_paused(false);
    assert_settles_at(0.5, 0.5);
    neo_music_stop(0.1f);
    neo_music_play(steady_music("second.wav", 4096, RATE), NULL);
    assert_fade(0.5, 0, 0.1);
    tick(6);
    assert_settles_at(0.125, 0.125);
}

static void a_fade_waits_while_the_music_is_paused(void **state) {
    neo_music_play(steady_music("music.wav", 16384, RATE), &(neo_music_desc){.fade_in = 1});
    play_for(0.5);
    neo_music_set_paused(true);
    play_for(1);
    neo_music_set_paused(false);
    listen_for(1);
    assert_within(heard.frames[0][LEFT], 0.25, 0.015);
}

static void a_second_game_starts_afresh(void **state) {
    neo_sound_play(level(0.5f), 1, LOOP);
    neo_music_play(steady_music("music.wav", 4096, RATE), NULL);
    neo_audio_set_paused(neo_audio_add_group("speech", NEO_AUDIO_MASTER), true);
    neo_audio_set_volume(NEO_AUDIO_MASTER, 0.5f);
    hear(1000);
    start_game((neo_game_desc){0});
    assert_int_equal(neo_audio_find_group("speech"), NEO_AUDIO_NO_GROUP);
    neo_music_play(neo_music_load("music.wav"), NULL);
    assert_settles_at(0.125, 0.125);
}

static void what_is_heard_follows_a_restore(void **state) {
    neo_snapshot silent = neo_snapshot_take();
    neo_sound sound = level(0.25f);
    neo_voice voice = neo_sound_play(sound, 1, LOOP);
    neo_voice_set_pan(voice, -1);
    neo_music_play(steady_music("first.wav", 4096, RATE), NULL);
    neo_snapshot playing = neo_snapshot_take();
    neo_sound_destroy(sound);
    neo_music_play(steady_music("second.wav", 8192, RATE), &(neo_music_desc){.group = neo_audio_add_group("new", 0)});
    neo_audio_set_volume(NEO_AUDIO_MASTER, 0.5f);
    assert_settles_at(0.125, 0.125);
    neo_snapshot_restore(playing);
    assert_true(neo_voice_is_playing(voice));
    assert_settles_at(0.375, 0.125);
    neo_snapshot_restore(silent);
    assert_settles_at(0, 0);
    neo_snapshot_restore(playing);
    assert_settles_at(0.375, 0.125);
    neo_voice_stop(voice, 0.001f);
    assert_settles_at(0.125, 0.125);
    neo_snapshot_restore(playing);
    assert_settles_at(0.375, 0.125);
}

static void a_sound_that_is_restored_plays_on_from_where_it_was(void **state) {
    neo_sound_play(steady_sound(0.25f, RATE / 2, RATE), 1, NULL);
    play_for(0.4);
    neo_snapshot late = neo_snapshot_take();
    neo_audio_stop_sounds(0);
    assert_settles_at(0, 0);
    neo_snapshot_restore(late);
    hear(RATE / 2);
    assert_within(sounding_frames(), RATE / 10.0, 2);
}

static void play_in_the_third_tick(float dt, void *user) {
    if (neo_time_ticks() == 2)
        neo_sound_play(*(neo_sound *)user, 1, LOOP);
}

static void the_snapshot_check_plays_each_sound_once(void **state) {
    static neo_sound sound;
    setenv("NEO_CHECK_SNAPSHOTS", "1", 1);
    start_game((neo_game_desc){.on_update = play_in_the_third_tick, .user = &sound});
    unsetenv("NEO_CHECK_SNAPSHOTS");
    sound = level(0.25f);
    play_for(0.2);
    assert_int_equal(frames_between(0, 0.25), heard.count);
    assert_settles_at(0.25, 0.25);
}

static void sounds_and_music_reload_unless_they_are_cut_short(void **state) {
    write_wav("loop.wav", RATE, 1000, 1000, 2048, 0);
    neo_sound_play(neo_sound_load("loop.wav"), 1, LOOP);
    neo_music_play(steady_music("tune.wav", 1024, RATE / 2), NULL);
    assert_settles_at(0.09375, 0.03125);
    write_wav("loop.wav", RATE, 2000, 2000, 0, 16384);
    write_wav("tune.wav", RATE, RATE, RATE, 4096, 4096);
    assert_int_equal(neo_asset_reload(), 2);
    assert_settles_at(0.125, 0.625);
    size_t size;
    write_wav("whole.wav", RATE, 2000, 2000, 7000, 7000);
    unsigned char *whole = read_file("whole.wav", &size);
    write_file("loop.wav", whole, size / 2);
    free(whole);
    assert_int_equal(neo_asset_reload(), 0);
    assert_complaint(NEO_ERROR_FORMAT, "loop.wav\" is damaged: it is cut short");
    assert_settles_at(0.125, 0.625);
}

static void render_in_a_tick(float dt, void *user) { assert_false(neo_audio_render((float[2]){0}, 1, RATE)); }

static void rendering_is_refused_in_a_tick_and_with_bad_arguments(void **state) {
    start_game((neo_game_desc){.on_update = render_in_a_tick});
    tick(1);
    assert_complaint(NEO_ERROR_STATE, "callback");
    assert_false(neo_audio_render(NULL, 1, RATE));
    assert_complaint(NEO_ERROR_ARGUMENT, "NULL");
    assert_false(neo_audio_render((float[2]){0}, 1, 100));
    assert_complaint(NEO_ERROR_ARGUMENT, "sample rate");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HEARD_TEST(a_sound_that_starts_from_silence_is_heard_sample_for_sample),
        HEARD_TEST(a_sound_that_is_shorter_than_a_tick_is_heard),
        HEARD_TEST(a_stereo_file_keeps_its_sides),
        HEARD_TEST(volume_multiplies_and_voices_add_up),
        HEARD_TEST(a_mix_that_is_too_loud_is_turned_down_without_distortion_and_comes_back),
        HEARD_TEST(each_group_scales_its_own_and_the_master_both),
        HEARD_TEST(a_game_that_mutes_itself_and_then_plays_is_silent),
        HEARD_TEST(pan_turns_the_other_side_down),
        HEARD_TEST(a_reused_voice_keeps_nothing_of_the_last_sound),
        HEARD_TEST(of_a_burst_of_plays_the_latest_are_heard),
        HEARD_TEST(pitch_and_sample_rate_set_the_speed),
        HEARD_TEST(a_loop_has_no_gap_and_follows_its_pitch),
        HEARD_TEST(a_voice_fades_in_a_straight_line),
        HEARD_TEST(pausing_and_destroying_silence_a_voice),
        HEARD_TEST(stopping_everything_includes_what_the_ticks_have_left_behind),
        HEARD_TEST(ticks_that_outrun_the_output_pile_nothing_up),
        HEARD_TEST(a_steady_tick_that_is_heard_allocates_nothing),
        HEARD_TEST(music_plays_once_or_loops),
        HEARD_TEST(music_fades_pauses_and_gives_way),
        HEARD_TEST(a_fade_waits_while_the_music_is_paused),
        HEARD_TEST(a_second_game_starts_afresh),
        HEARD_TEST(what_is_heard_follows_a_restore),
        HEARD_TEST(a_sound_that_is_restored_plays_on_from_where_it_was),
        HEARD_TEST(the_snapshot_check_plays_each_sound_once),
        HEARD_TEST(sounds_and_music_reload_unless_they_are_cut_short),
        HEARD_TEST(rendering_is_refused_in_a_tick_and_with_bad_arguments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
