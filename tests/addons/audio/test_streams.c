/* Several streams at once: cross-fades, layers, seeking, the time that is heard, and streams that the game fills. */
#include "listening.h"

/* A piece whose level tells the place in it: it rises from 0 to a half in two seconds. */
static neo_music slope(const char *path, int rate) {
    size_t size;
    write_wav(path, rate, 2 * rate, 0, 0, 0);
    unsigned char *file = read_file(path, &size);
    for (int i = 0; i < 4 * rate; i++)
        put_little(&file[WAV_HEADER + 2 * i], 2, (int)lround(8192.0 * (i >> 1) / rate));
    write_file(path, file, size);
    free(file);
    return neo_music_load(path);
}

static double place_heard(void) { return 4 * heard.frames[heard.count - 1][LEFT]; }

static void a_cross_fade_keeps_the_loudness_and_takes_the_layers_with_it(void **state) {
    neo_music_play(tune(400), NULL);
    neo_voice old = neo_music_voice();
    neo_voice layer = neo_music_play_layer(tune(2000), 0.1f, NULL);
    neo_voice rain = neo_music_play_layer(tune(3000), 0.1f, &(neo_music_desc){.group = NEO_AUDIO_EFFECTS});
    play_for(0.1);
    neo_music_play(tune(1000), &(neo_music_desc){.cross_fade = 1});
    assert_true(neo_music_equals(neo_music_current(), neo_music_load("1000.wav")));
    heard.count = 0;
    play_for(0.9);
    assert_true(neo_voice_is_playing(old) && neo_voice_is_playing(layer));
    for (int first = DELAY; first < heard.count - 882; first += 4410) {
        double rising = fit_tone(LEFT, 1000, first, 882).level;
        assert_within(rising, 0.5 * sin(TAU / 4 * (first - DELAY + 441) / RATE), 0.01);
        assert_within(hypot(rising, fit_tone(LEFT, 400, first, 882).level), 0.5, 0.01);
    }
    play_for(0.1);
    assert_true(!neo_voice_is_playing(old) && !neo_voice_is_playing(layer) && neo_voice_is_playing(rain));
    listen_for(4410);
    assert_true(level_of(400) + level_of(2000) < 1e-4);
    assert_near(level_of(1000), 0.5);
    assert_near(level_of(3000), 0.05);
}

/* The two layers are each other's opposite, so any slip between them is heard. */
static void layers_stay_in_step_through_loops_pauses_seeks_and_restores(void **state) {
    size_t size;
    unsigned char *file = read_file(write_tone("up.wav", 48000, 96000, 5000), &size);
    for (size_t at = WAV_HEADER; at < size; at += 2)
        put_little(file + at, 2, -(file[at] | file[at + 1] << 8));
    write_file("down.wav", file, size);
    free(file);
    hear(1);
    neo_music_play(neo_music_load("up.wav"), NULL);
    neo_voice layer = neo_music_play_layer(neo_music_load("down.wav"), 1, NULL);
    play_for(2.2);
    neo_music_set_paused(true);
    play_for(0.1);
    neo_music_set_paused(false);
    neo_voice_seek(layer, 0.77);
    neo_voice_seek(neo_music_voice(), 0.77);
    play_for(0.1);
    neo_snapshot both = neo_snapshot_take();
    assert_int_equal(sounding_frames(), 0);
    neo_voice_stop(layer, 0);
    play_for(0.05);
    assert_true(sounding_frames() > 1000);
    neo_snapshot_restore(both);
    listen_for(RATE);
    assert_int_equal(sounding_frames(), 0);
}

static void layers_wait_with_a_piece_that_is_waiting_its_turn(void **state) {
    neo_music_play(steady_music("old.wav", 0, RATE), NULL);
    neo_music_stop(0.5f);
    neo_music_play(steady_music("new.wav", 16384, RATE), &(neo_music_desc){.fade_in = 0.2f});
    neo_voice voice = neo_music_voice();
    neo_voice_set_volume(voice, 0.5f, 0);
    neo_voice layer = neo_music_play_layer(steady_music("layer.wav", 4096, RATE), 1, NULL);
    play_for(0.5);
    assert_int_equal(sounding_frames(), 0);
    play_for(0.1);
    assert_within(heard.frames[heard.count - 1][LEFT], 0.125 + 0.125, 0.01);
    play_for(0.15);
    assert_settles_at(0.375, 0.375);
    assert_near(neo_voice_time(voice), 0.25);
    assert_near(neo_voice_time(layer), 0.25);
}

static void stopping_the_music_stops_its_layers_and_stopping_sounds_does_not(void **state) {
    neo_voice layer =
        neo_music_play_layer(tune(100), 1, &(neo_music_desc){.group = neo_audio_add_group("drums", NEO_AUDIO_MUSIC)});
    neo_music_play(tune(200), NULL);
    neo_audio_stop_sounds(0);
    assert_true(neo_audio_set_voice_count(1) && neo_voice_is_playing(layer));
    neo_music_stop(0);
    assert_true(!neo_voice_is_playing(layer) && neo_voice_is_null(neo_music_voice()));
}

static void there_are_at_most_64_streams_but_one_that_is_fading_gives_way(void **state) {
    neo_music music = tune(100);
    neo_voice last = {0};
    for (int i = 0; i < 64; i++)
        last = neo_music_play_layer(music, 1, NULL);
    assert_false(neo_music_play(music, NULL));
    assert_complaint(NEO_ERROR_LIMIT, "64");
    neo_voice_stop(last, 10);
    assert_true(neo_music_play(music, NULL) && !neo_voice_is_playing(last));
}

static void music_starts_and_seeks_where_it_is_told(void **state) {
    neo_music music = slope("slope.wav", 48000);
    assert_near(neo_music_duration(music), 2);
    neo_music_play(music, &(neo_music_desc){.start = 1.5});
    neo_voice voice = neo_music_voice();
    play_for(0.25);
    assert_near(neo_voice_time(voice), 1.75);
    assert_within(place_heard(), 1.75, 0.004);
    neo_voice_seek(voice, 4.5);
    assert_near(neo_voice_time(voice), 0.5);
    play_for(0.1);
    assert_within(place_heard(), 0.6, 0.007);
    neo_voice once = neo_music_play_layer(music, 1, ONCE);
    neo_voice_seek(once, 2.5);
    assert_false(neo_voice_is_playing(once));
    assert_true(neo_voice_is_null(neo_music_play_layer(music, 1, &(neo_music_desc){.once = true, .start = 3})));
    assert_complaint(NEO_ERROR_ARGUMENT, "the start is 3; it must be from 0 to 2");
}

static double time_in_tick, time_in_draw;
static void ask_in_tick(float dt, void *user) { time_in_tick = neo_voice_heard_time(neo_music_voice()); }
static void ask_in_draw(void *user) { time_in_draw = neo_voice_heard_time(neo_music_voice()); }

static void the_heard_time_follows_the_output_and_a_tick_never_sees_it(void **state) {
    start_game((neo_game_desc){.on_update = ask_in_tick, .on_draw = ask_in_draw});
    neo_music_play(slope("slope.wav", 22050), NULL);
    neo_voice_set_pitch(neo_music_voice(), 2);
    tick(6);
    assert_near(neo_voice_heard_time(neo_music_voice()), 0.2);
    hear(128 * 200);
    tick(1);
    capture();
    assert_near(time_in_tick, 0.2);
    assert_true(place_heard() > 1.3);
    assert_within(time_in_draw, place_heard(), 0.0005);
}

static struct {
    long frames;
    int channels;
} filled;

static void fill_with_tones(float *samples, int frames, void *user) {
    (void)neo_random_bits(NULL);
    for (int i = 0; i < frames; i++, filled.frames++)
        for (int side = 0; side < filled.channels; side++)
            *samples++ += (float)(0.5 * sin(TAU * (side ? 700 : 300) * (double)filled.frames / *(int *)user));
}

static void a_stream_that_the_game_fills_is_clean_at_any_rate(void **state) {
    static int rates[] = {11025, 44100, 192000};
    for (int i = 0; i < 2 * COUNT_OF(rates); i++) {
        filled.channels = 1 + i % 2;
        neo_voice voice = neo_stream_play(
            &(neo_stream_desc){fill_with_tones, &rates[i / 2], rates[i / 2], filled.channels, 0, 0}, 0.5f);
        listen_for(RATE);
        tone_fit left = fit_tone(LEFT, 300, 0, RATE);
        tone_fit right = fit_tone(RIGHT, i % 2 ? 700 : 300, 0, RATE);
        assert_true(left.noise < -80 && right.noise < -80);
        assert_near(right.level, 0.25);
        neo_voice_stop(voice, 0);
    }
}

static void filling_leaves_the_games_random_numbers_alone_and_needs_an_output(void **state) {
    uint32_t expected = neo_random_bits(NULL);
    start_game((neo_game_desc){0});
    filled.frames = 0;
    filled.channels = 1;
    neo_voice voice = neo_stream_play(&(neo_stream_desc){.fill = fill_with_tones, .user = &(int){RATE}}, 1);
    tick(30);
    assert_true(filled.frames == 0 && neo_voice_is_playing(voice));
    hear(RATE);
    assert_in_range(filled.frames, RATE, RATE + RATE / 10);
    assert_int_equal(neo_random_bits(NULL), expected);
}

static void fill_badly_and_stop(float *samples, int frames, void *user) {
    for (int i = 0; i < frames; i++)
        samples[i] = i % 2 ? NAN : INFINITY;
    neo_voice_stop(*(neo_voice *)user, 0);
}

static void a_fill_may_write_nonsense_and_stop_its_own_voice(void **state) {
    static neo_voice voice;
    neo_audio_set_reverb(NEO_AUDIO_MASTER, &(neo_reverb_desc){.decay = 0.1f});
    voice = neo_stream_play(&(neo_stream_desc){.fill = fill_badly_and_stop, .user = &voice}, 1);
    play_for(2);
    assert_false(neo_voice_is_playing(voice));
    assert_int_equal(frames_between(-1, 1), heard.count);
    assert_settles_at(0, 0);
}

static void a_bad_stream_is_refused(void **state) {
    assert_true(neo_voice_is_null(neo_stream_play(NULL, 1)));
    assert_complaint(NEO_ERROR_ARGUMENT, "desc");
    assert_true(neo_voice_is_null(neo_stream_play(&(neo_stream_desc){0}, 1)));
    assert_complaint(NEO_ERROR_ARGUMENT, "fill");
    assert_true(neo_voice_is_null(neo_stream_play(&(neo_stream_desc){.fill = fill_with_tones, .channels = 3}, 1)));
    assert_complaint(NEO_ERROR_ARGUMENT, "channels is 3");
    neo_voice_seek(neo_stream_play(&(neo_stream_desc){.fill = fill_with_tones}, 1), 1);
    assert_complaint(NEO_ERROR_STATE, "fills");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HEARD_TEST(a_cross_fade_keeps_the_loudness_and_takes_the_layers_with_it),
        HEARD_TEST(layers_stay_in_step_through_loops_pauses_seeks_and_restores),
        HEARD_TEST(layers_wait_with_a_piece_that_is_waiting_its_turn),
        HEARD_TEST(stopping_the_music_stops_its_layers_and_stopping_sounds_does_not),
        HEARD_TEST(there_are_at_most_64_streams_but_one_that_is_fading_gives_way),
        HEARD_TEST(music_starts_and_seeks_where_it_is_told),
        HEARD_TEST(the_heard_time_follows_the_output_and_a_tick_never_sees_it),
        HEARD_TEST(a_stream_that_the_game_fills_is_clean_at_any_rate),
        HEARD_TEST(filling_leaves_the_games_random_numbers_alone_and_needs_an_output),
        HEARD_TEST(a_fill_may_write_nonsense_and_stop_its_own_voice),
        HEARD_TEST(a_bad_stream_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
