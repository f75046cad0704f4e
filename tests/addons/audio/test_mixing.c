/* What is heard, as SDL's disk driver writes it. The signals hold one level, so that a sample tells the gain. Nothing
 * here depends on when a call reaches the device: a test waits for frames, and counts them by their level. */
#include "wav.h"

#include <SDL.h>

#define OUTPUT "heard.raw"
#define LOOP (&(neo_sound_desc){.loop = true})

/* The latency to allow for. A change may be behind what is mixed but not yet in the file, and takes a few milliseconds
 * itself. */
enum { LEVEL = 16000, SETTLING = 8192, LEFT = 0, RIGHT = 1 };

static struct {
    long start, count; /* in frames */
    int16_t (*frames)[2];
} heard;

static long frames_written(void) {
    struct stat status;
    return stat(OUTPUT, &status) == 0 ? (long)status.st_size / 4 : 0;
}

/* Gathers the output since the last call, going on until every change so far has been heard for that many frames. */
static void listen_for(long frames) {
    long end = frames_written() + SETTLING + frames;
    while (frames_written() < end)
        SDL_Delay(1);
    heard.count = end - heard.start;
    free(heard.frames);
    heard.frames = calloc((size_t)heard.count, 4);
    FILE *file = fopen(OUTPUT, "rb");
    assert_non_null(file);
    assert_int_equal(fseek(file, 4 * heard.start, SEEK_SET), 0);
    assert_int_equal(fread(heard.frames, 4, (size_t)heard.count, file), heard.count);
    assert_int_equal(fclose(file), 0);
    heard.start = end;
}

#define assert_settles_at(left, right)                                 \
    do {                                                               \
        listen_for(0);                                                 \
        assert_within(heard.frames[heard.count - 1][LEFT], left, 2);   \
        assert_within(heard.frames[heard.count - 1][RIGHT], right, 2); \
    } while (0)

static double frames_between(double least, double most) {
    int count = 0;
    for (long i = 0; i < heard.count; i++)
        count += heard.frames[i][LEFT] >= least && heard.frames[i][LEFT] <= most;
    return count;
}

static double sounding_frames(void) { return frames_between(1, INT16_MAX); }

/* Asserts that a fade is linear: it spends as long in each tenth of its range. */
static void assert_fade(double from, double to, double seconds) {
    listen_for((long)(seconds * RATE));
    double tenth = fabs(to - from) / 10;
    for (int i = 1; i < 9; i++)
        assert_within(frames_between(fmin(from, to) + i * tenth, fmin(from, to) + (i + 1) * tenth), seconds * RATE / 10,
                      6);
    assert_within(heard.frames[heard.count - 1][LEFT], to, 2);
}

/* Asserts that every rise from silence comes one period after the one before. */
static void assert_period(long period) {
    listen_for(4 * period);
    long latest = 0;
    int rises = 0;
    for (long i = 1; i < heard.count; i++) {
        if (heard.frames[i - 1][LEFT] != 0 || heard.frames[i][LEFT] == 0)
            continue;
        if (rises++ > 1)
            assert_int_equal(i - latest, period);
        latest = i;
    }
    assert_true(rises >= 4);
}

static neo_sound tone(int frames) { return steady_sound((float)LEVEL / INT16_MAX, frames, RATE); }

static void a_sound_is_heard_once_at_its_level(void **state) {
    neo_sound_play(tone(3000), 1, NULL);
    listen_for(3000);
    assert_near(frames_between(LEVEL, LEVEL), 3000);
    assert_near(sounding_frames(), 3000);
}

static void a_stereo_file_keeps_its_sides(void **state) {
    write_wav("sides.wav", RATE, 500, 500, 1000, -3000);
    neo_sound_play(neo_sound_load("sides.wav"), 1, LOOP);
    assert_settles_at(1000, -3000);
}

static void volume_multiplies_and_voices_add_up_until_they_clip(void **state) {
    neo_voice voice = neo_sound_play(tone(100), 0.25f, LOOP);
    assert_settles_at(4000, 4000);
    neo_voice_set_volume(voice, 1.5f, 0);
    assert_settles_at(24000, 24000);
    neo_sound_play(tone(100), 0.5f, LOOP);
    assert_settles_at(32000, 32000);
    neo_sound_play(tone(100), 1, LOOP);
    assert_settles_at(INT16_MAX, INT16_MAX);
}

static void each_group_scales_its_own_and_the_master_both(void **state) {
    neo_sound_play(tone(100), 1, &(neo_sound_desc){.loop = true, .pan = -1});
    write_wav("right.wav", RATE, RATE, RATE, 0, 8000);
    neo_music_play(neo_music_load("right.wav"), NULL);
    assert_settles_at(16000, 8000);
    neo_audio_set_volume(NEO_AUDIO_EFFECTS, 0.5f);
    assert_settles_at(8000, 8000);
    neo_audio_set_volume(NEO_AUDIO_MUSIC, 0.25f);
    assert_settles_at(8000, 2000);
    neo_audio_set_volume(NEO_AUDIO_MASTER, 0.1f);
    assert_settles_at(800, 200);
}

static void a_game_that_starts_muted_makes_no_click(void **state) {
    neo_sound sound = tone(100);
    neo_music music = steady_music("music.wav", LEVEL, RATE);
    neo_audio_set_volume(NEO_AUDIO_MASTER, 0);
    neo_sound_play(sound, 1, LOOP);
    neo_music_play(music, NULL);
    listen_for(0);
    assert_near(sounding_frames(), 0);
}

static void pan_turns_the_other_side_down(void **state) {
    neo_voice voice = neo_sound_play(tone(100), 1, &(neo_sound_desc){.loop = true, .pan = -1});
    assert_settles_at(LEVEL, 0);
    neo_voice_set_pan(voice, 0.75f);
    assert_settles_at(4000, LEVEL);
    neo_voice_set_pan(voice, 0);
    assert_settles_at(LEVEL, LEVEL);
}

static void a_reused_voice_keeps_nothing_of_the_last_sound(void **state) {
    neo_audio_set_voice_count(1);
    neo_voice_set_paused(neo_sound_play(tone(100), 0.1f, &(neo_sound_desc){.pan = 1, .pitch = 2, .loop = true}), true);
    neo_sound_play(tone(1000), 1, NULL);
    listen_for(1000);
    assert_near(frames_between(LEVEL, LEVEL), 1000);
}

static void pitch_and_sample_rate_set_the_speed(void **state) {
    neo_sound_play(tone(4000), 1, &(neo_sound_desc){.pitch = 2});
    listen_for(4000);
    assert_near(sounding_frames(), 2000);
    neo_sound_play(steady_sound(0.5f, 1000, RATE / 2), 1, &(neo_sound_desc){.pitch = 0.5f});
    listen_for(4000);
    assert_near(sounding_frames(), 4000);
}

static void a_loop_has_no_gap_and_follows_its_pitch(void **state) {
    write_wav("pulse.wav", RATE, 1000, 300, LEVEL, LEVEL);
    neo_voice voice = neo_sound_play(neo_sound_load("pulse.wav"), 1, LOOP);
    assert_period(1000);
    neo_voice_set_pitch(voice, 4);
    listen_for(0);
    assert_period(250);
}

static void a_voice_fades_in_a_straight_line(void **state) {
    neo_voice voice = neo_sound_play(tone(100), 1, &(neo_sound_desc){.loop = true, .fade_in = 0.2f});
    assert_fade(0, LEVEL, 0.2);
    neo_voice_set_volume(voice, 0.5f, 0.1f);
    assert_fade(LEVEL, 8000, 0.1);
    neo_voice_stop(voice, 0.15f);
    neo_voice_set_volume(voice, 1, 0);
    assert_fade(8000, 0, 0.15);
}

static void stopping_at_once_does_not_click(void **state) {
    neo_voice voice = neo_sound_play(tone(100), 1, LOOP);
    listen_for(0);
    neo_voice_stop(voice, 0);
    assert_settles_at(0, 0);
    assert_in_range((int)frames_between(1, LEVEL - 1), RATE / 1000, RATE / 100);
}

static void pausing_and_destroying_silence_a_voice(void **state) {
    neo_sound sound = tone(100);
    neo_voice voice = neo_sound_play(sound, 1, LOOP);
    neo_voice_set_paused(voice, true);
    assert_settles_at(0, 0);
    neo_voice_set_paused(voice, false);
    assert_settles_at(LEVEL, LEVEL);
    neo_sound_destroy(sound);
    assert_settles_at(0, 0);
}

/* The sounds here are so long that the device is far from their ends when the ticks reach them. */
static void stopping_everything_includes_what_the_ticks_have_left_behind(void **state) {
    start_game((neo_game_desc){.tick_rate = 1});
    neo_voice voice = neo_sound_play(steady_sound(0.5f, 500000, 1000), 1, NULL);
    neo_music_play(steady_music("long.wav", 1000, 60 * RATE), &(neo_music_desc){.once = true});
    tick(500);
    assert_true(!neo_voice_is_playing(voice) && neo_music_is_null(neo_music_current()));
    neo_audio_stop_sounds(0);
    neo_music_stop(0);
    assert_settles_at(0, 0);
}

static void music_plays_once_or_loops(void **state) {
    write_wav("pulse.wav", RATE, 3000, 1000, LEVEL, LEVEL);
    neo_music music = neo_music_load("pulse.wav");
    neo_music_play(music, &(neo_music_desc){.once = true});
    listen_for(9000);
    assert_near(frames_between(LEVEL, LEVEL), 1000);
    neo_music_stop(0);
    neo_music_play(music, NULL);
    assert_period(3000);
}

static void music_fades_pauses_and_gives_way(void **state) {
    neo_music_play(steady_music("first.wav", LEVEL, RATE), &(neo_music_desc){.fade_in = 0.2f});
    assert_fade(0, LEVEL, 0.2);
    neo_music_set_paused(true);
    assert_settles_at(0, 0);
    neo_music_set_paused(false);
    assert_settles_at(LEVEL, LEVEL);
    neo_music_stop(0.1f);
    neo_music_play(steady_music("second.wav", 5000, RATE), NULL);
    assert_fade(LEVEL, 0, 0.1);
    tick(6);
    assert_settles_at(5000, 5000);
}

static void a_fade_waits_while_the_music_is_paused(void **state) {
    neo_music_play(steady_music("music.wav", LEVEL, RATE), &(neo_music_desc){.fade_in = 1});
    neo_music_set_paused(true);
    listen_for(RATE);
    double before = frames_between(1000, 15000);
    neo_music_set_paused(false);
    listen_for(RATE);
    assert_within(before + frames_between(1000, 15000), RATE * 14000.0 / LEVEL, 6);
}

static void a_second_game_starts_afresh(void **state) {
    neo_sound_play(tone(100), 1, LOOP);
    neo_music_play(steady_music("music.wav", 1000, RATE), NULL);
    neo_music_set_paused(true);
    neo_audio_set_volume(NEO_AUDIO_MASTER, 0.5f);
    start_game((neo_game_desc){0});
    neo_music_play(neo_music_load("music.wav"), NULL);
    assert_settles_at(1000, 1000);
}

static int set_up_listening(void **state) {
    heard.start = 0;
    return set_up(state);
}

#define HEARD_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_listening, tear_down)

static void what_is_heard_follows_a_restore(void **state) {
    neo_snapshot silent = neo_snapshot_take();
    neo_sound sound = steady_sound(0.25f, 100, RATE);
    neo_voice voice = neo_sound_play(sound, 1, LOOP);
    neo_voice_set_pan(voice, -1);
    neo_music_play(steady_music("first.wav", 1000, RATE), NULL);
    neo_snapshot playing = neo_snapshot_take();
    neo_sound_destroy(sound);
    neo_music_play(steady_music("second.wav", 3000, RATE), NULL);
    neo_audio_set_volume(NEO_AUDIO_MASTER, 0.5f);
    assert_settles_at(1500, 1500);
    neo_snapshot_restore(playing);
    assert_true(neo_voice_is_playing(voice));
    assert_settles_at(9192, 1000);
    neo_snapshot_restore(silent);
    assert_settles_at(0, 0);
    neo_snapshot_restore(playing);
    assert_settles_at(9192, 1000);
}

static void a_sound_that_is_restored_plays_on_from_where_it_was(void **state) {
    neo_sound_play(steady_sound(0.25f, RATE / 2, RATE), 1, NULL);
    tick(24);
    neo_snapshot late = neo_snapshot_take();
    neo_audio_stop_sounds(0);
    assert_settles_at(0, 0);
    neo_snapshot_restore(late);
    listen_for(RATE / 2);
    assert_within(sounding_frames(), RATE / 10.0, 10);
}

static void sounds_and_music_reload_unless_they_are_cut_short(void **state) {
    write_wav("loop.wav", RATE, 1000, 1000, 2000, 0);
    neo_sound_play(neo_sound_load("loop.wav"), 1, LOOP);
    neo_music_play(steady_music("tune.wav", 100, RATE), NULL);
    write_wav("loop.wav", RATE, 2000, 2000, 0, 4000);
    write_wav("tune.wav", RATE, RATE, RATE, 300, 300);
    assert_int_equal(neo_asset_reload(), 2);
    assert_settles_at(300, 4300);
    size_t size;
    write_wav("whole.wav", RATE, 2000, 2000, 7000, 7000);
    unsigned char *whole = read_file("whole.wav", &size);
    write_file("loop.wav", whole, size / 2);
    free(whole);
    assert_int_equal(neo_asset_reload(), 0);
    assert_complaint(NEO_ERROR_FORMAT, "loop.wav");
    assert_settles_at(300, 4300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HEARD_TEST(a_sound_is_heard_once_at_its_level),
        HEARD_TEST(a_stereo_file_keeps_its_sides),
        HEARD_TEST(volume_multiplies_and_voices_add_up_until_they_clip),
        HEARD_TEST(each_group_scales_its_own_and_the_master_both),
        HEARD_TEST(a_game_that_starts_muted_makes_no_click),
        HEARD_TEST(pan_turns_the_other_side_down),
        HEARD_TEST(a_reused_voice_keeps_nothing_of_the_last_sound),
        HEARD_TEST(pitch_and_sample_rate_set_the_speed),
        HEARD_TEST(a_loop_has_no_gap_and_follows_its_pitch),
        HEARD_TEST(a_voice_fades_in_a_straight_line),
        HEARD_TEST(stopping_at_once_does_not_click),
        HEARD_TEST(pausing_and_destroying_silence_a_voice),
        HEARD_TEST(stopping_everything_includes_what_the_ticks_have_left_behind),
        HEARD_TEST(music_plays_once_or_loops),
        HEARD_TEST(music_fades_pauses_and_gives_way),
        HEARD_TEST(a_fade_waits_while_the_music_is_paused),
        HEARD_TEST(a_second_game_starts_afresh),
        HEARD_TEST(what_is_heard_follows_a_restore),
        HEARD_TEST(a_sound_that_is_restored_plays_on_from_where_it_was),
        HEARD_TEST(sounds_and_music_reload_unless_they_are_cut_short),
    };
    SDL_LogSetOutputFunction(NULL, NULL); /* the driver announces itself each time */
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", OUTPUT, 1);
    setenv("SDL_DISKAUDIODELAY", "1", 1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
