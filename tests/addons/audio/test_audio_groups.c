/* Named groups, with their volumes, pauses, ducking, filters, echo and reverb. */
#include "listening.h"

#define LOOP_IN(which) (&(neo_sound_desc){.loop = true, .group = (which)})

static void groups_are_found_by_name_and_multiply_through_their_parents(void **state) {
    assert_int_equal(neo_audio_find_group("music"), NEO_AUDIO_MUSIC);
    neo_audio_group world_group = neo_audio_add_group("world", NEO_AUDIO_EFFECTS);
    neo_audio_group steps = neo_audio_add_group("steps", world_group);
    assert_int_equal(neo_audio_add_group("steps", world_group), steps);
    assert_int_equal(neo_audio_find_group("steps"), steps);
    assert_int_equal(neo_audio_find_group("Steps"), NEO_AUDIO_NO_GROUP);
    neo_sound_play(level(0.8f), 1, LOOP_IN(steps));
    neo_audio_set_volume(steps, 0.5f);
    neo_audio_set_volume(world_group, 0.5f);
    neo_audio_set_volume(NEO_AUDIO_EFFECTS, 0.5f);
    assert_settles_at(0.1, 0.1);
    assert_near(neo_audio_volume(steps), 0.5);
}

static void bad_groups_are_refused(void **state) {
    assert_int_equal(neo_audio_add_group("music", NEO_AUDIO_EFFECTS), NEO_AUDIO_NO_GROUP);
    assert_complaint(NEO_ERROR_EXISTS, "\"music\" already, in \"master\"");
    assert_int_equal(neo_audio_add_group("a name that is a little too long", 0), NEO_AUDIO_NO_GROUP);
    assert_complaint(NEO_ERROR_LIMIT, "31 bytes");
    assert_true(neo_voice_is_null(neo_sound_play(level(1), 1, LOOP_IN(3))));
    assert_complaint(NEO_ERROR_ARGUMENT, "3 is not");
    neo_audio_set_volume(NEO_AUDIO_NO_GROUP, 1);
    assert_complaint(NEO_ERROR_ARGUMENT, "-1 is not");
    for (int i = 3; i < NEO_AUDIO_MAX_GROUPS; i++)
        assert_int_equal(neo_audio_add_group((char[]){(char)('0' + i), 0}, (neo_audio_group)(i - 1)), i);
    assert_int_equal(neo_audio_add_group("more", 0), NEO_AUDIO_NO_GROUP);
    assert_complaint(NEO_ERROR_LIMIT, "32 groups");
    neo_sound_play(level(0.5f), 1, LOOP_IN(NEO_AUDIO_MAX_GROUPS - 1));
    assert_settles_at(0.5, 0.5);
}

static void a_paused_group_holds_its_voices_and_leaves_the_others(void **state) {
    neo_voice step = neo_sound_play(level(0.5f), 1, LOOP_IN(neo_audio_add_group("steps", NEO_AUDIO_EFFECTS)));
    neo_voice shot = neo_sound_play(steady_sound(0.125f, RATE / 2, RATE), 1, NULL);
    neo_sound_play(level(0.25f), 1, LOOP_IN(neo_audio_add_group("menu", NEO_AUDIO_MASTER)));
    neo_voice_set_paused(step, true);
    neo_audio_set_paused(NEO_AUDIO_EFFECTS, true);
    play_for(1);
    assert_settles_at(0.25, 0.25);
    neo_audio_set_paused(NEO_AUDIO_EFFECTS, false);
    assert_true(neo_voice_is_playing(shot));
    assert_settles_at(0.375, 0.375);
}

static void music_ducks_while_a_voice_is_heard_in_another_group(void **state) {
    neo_audio_group speech = neo_audio_add_group("speech", NEO_AUDIO_MASTER);
    neo_audio_set_ducking(NEO_AUDIO_MUSIC, speech, &(neo_ducking_desc){.decibels = 20, .attack = 0.2f, .release = 1});
    neo_audio_set_ducking(NEO_AUDIO_MUSIC, NEO_AUDIO_EFFECTS, &(neo_ducking_desc){0});
    neo_music_play(steady_music("music.wav", 16384, RATE), NULL);
    neo_sound_play_at(level(1), 1, neo_v2(1e5f, 0), LOOP_IN(speech));
    play_for(0.1);
    assert_settles_at(0.5, 0.5);
    neo_sound_play(steady_sound(0, RATE, RATE), 1, &(neo_sound_desc){.group = neo_audio_add_group("hero", speech)});
    heard.count = 0;
    play_for(2.1);
    static const double expected[][2] = {{0.1, 0.275}, {0.25, 0.05}, {0.95, 0.05}, {1.5, 0.275}, {2.05, 0.5}};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_within(heard.frames[(int)(expected[i][0] * RATE) + DELAY][LEFT], expected[i][1], 0.005);
    neo_sound_play(level(0), 1, LOOP);
    play_for(0.1);
    assert_settles_at(0.1256, 0.1256);
    neo_audio_set_volume(NEO_AUDIO_EFFECTS, 0);
    play_for(0.5);
    assert_settles_at(0.5, 0.5);
    neo_audio_set_volume(NEO_AUDIO_EFFECTS, 1);
    play_for(0.2);
    neo_audio_set_ducking(NEO_AUDIO_MUSIC, NEO_AUDIO_EFFECTS, NULL);
    play_for(0.5);
    assert_settles_at(0.5, 0.5);
    neo_audio_set_ducking(NEO_AUDIO_MASTER, speech, &(neo_ducking_desc){0});
    assert_complaint(NEO_ERROR_ARGUMENT, "within the other");
}

static double response_at(int hertz) {
    neo_voice voice = neo_sound_play(tone(hertz), 1, LOOP);
    hear(RATE / 10);
    listen_for(RATE / 10);
    neo_voice_stop(voice, 0);
    return decibels(level_of(hertz) / 0.5);
}

static void filters_are_3_db_down_at_the_cutoff_and_fall_by_12_an_octave(void **state) {
    neo_audio_set_low_pass(NEO_AUDIO_EFFECTS, 500, 0);
    assert_within(response_at(50), 0, 0.05);
    assert_within(response_at(500), -3.01, 0.05);
    assert_within(response_at(2000), -24.2, 0.2);
    neo_audio_set_low_pass(NEO_AUDIO_EFFECTS, 0, 0);
    assert_within(response_at(19000), 0, 0.001);
    neo_audio_set_high_pass(NEO_AUDIO_MASTER, 2000, 0);
    assert_within(response_at(15000), 0, 0.05);
    assert_within(response_at(2000), -3.01, 0.05);
    assert_within(response_at(500), -24.2, 0.2);
    neo_audio_set_high_pass(NEO_AUDIO_MASTER, 5, 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "the cutoff is 5");
}

static void a_filter_glides_evenly_in_pitch(void **state) {
    neo_audio_set_low_pass(NEO_AUDIO_EFFECTS, 4000, 0);
    neo_sound_play(tone(1000), 1, LOOP);
    play_for(0.1);
    neo_audio_set_low_pass(NEO_AUDIO_EFFECTS, 250, 2);
    play_for(1.1);
    assert_within(decibels(fit_tone(LEFT, 1000, RATE * 11 / 10 - 441 + DELAY, 882).level / 0.5), -3, 0.2);
}

static void play_impulse(void) {
    static const float impulse[1000] = {[500] = 0.5f};
    neo_sound_play(neo_sound_create(impulse, COUNT_OF(impulse), RATE), 1, NULL);
}

static void an_echo_repeats_at_its_delay_and_rings_on_after_its_sound(void **state) {
    neo_audio_set_echo(NEO_AUDIO_EFFECTS, &(neo_echo_desc){.delay = 0.1f, .feedback = 0.5f, .volume = 0.8f});
    play_impulse();
    play_for(0.35);
    static const double repeats[] = {0.5, 0.4, 0.2, 0.1};
    for (int i = 0; i < COUNT_OF(repeats); i++)
        assert_near(heard.frames[DELAY + 500 + 4410 * i][RIGHT], repeats[i]);
    assert_int_equal(sounding_frames(), 4);
    neo_audio_set_echo(NEO_AUDIO_EFFECTS, NULL);
    play_for(0.1);
    neo_audio_set_echo(NEO_AUDIO_EFFECTS, &(neo_echo_desc){0});
    listen_for(RATE);
    assert_int_equal(sounding_frames(), 0);
    neo_audio_set_echo(NEO_AUDIO_EFFECTS, &(neo_echo_desc){.feedback = 1});
    assert_complaint(NEO_ERROR_ARGUMENT, "the feedback is 1");
}

/* Returns by how many decibels the reverb of a note falls in half a second. */
static double fall_of(neo_reverb_desc desc, int hertz) {
    start_game((neo_game_desc){0});
    neo_audio_set_reverb(NEO_AUDIO_EFFECTS, &desc);
    neo_sound_play(neo_sound_load(write_tone("pip.wav", RATE, 441, hertz)), 1, NULL);
    heard.count = 0;
    hear(RATE);
    return decibels(rms(LEFT, RATE / 4, RATE / 4) / rms(LEFT, 3 * RATE / 4, RATE / 4));
}

static void a_reverb_dies_away_in_its_time_and_high_notes_sooner(void **state) {
    assert_within(fall_of((neo_reverb_desc){.decay = 1}, 300), 30, 2);
    assert_within(fall_of((neo_reverb_desc){.decay = 5}, 300), 6, 1.5);
    assert_true(fall_of((neo_reverb_desc){.decay = 5}, 5000) > 20);
    assert_true(fall_of((neo_reverb_desc){.decay = 5, .damping = 0.01f}, 5000) < 12);
}

static void a_reverb_is_dense_wide_and_as_loud_as_it_is_set(void **state) {
    static float noise[2 * RATE];
    neo_random dice = neo_random_from_seed(1);
    for (int i = 1; i < COUNT_OF(noise); i++)
        noise[i] = 0.9f * noise[i - 1] + neo_random_float(&dice, -0.05f, 0.05f);
    neo_audio_set_reverb(NEO_AUDIO_EFFECTS, &(neo_reverb_desc){.volume = 1, .damping = 0.01f});
    neo_sound_play(neo_sound_create(noise, COUNT_OF(noise), RATE), 1, NULL);
    hear(2 * RATE);
    double dry = rms(LEFT, DELAY, 1000);
    assert_within(decibels(rms(LEFT, RATE, RATE) / dry), 3, 2);
    listen_for(RATE / 4);
    double alike = 0;
    for (int i = 0; i < heard.count; i++)
        alike += heard.frames[i][LEFT] * heard.frames[i][RIGHT];
    assert_true(fabs(alike) / heard.count < 0.4 * rms(LEFT, 0, heard.count) * rms(RIGHT, 0, heard.count));
    start_game((neo_game_desc){0});
    neo_audio_set_reverb(NEO_AUDIO_EFFECTS, &(neo_reverb_desc){0});
    play_impulse();
    hear(RATE / 8);
    listen_for(RATE / 10);
    assert_true(sounding_frames() > heard.count * 9 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HEARD_TEST(groups_are_found_by_name_and_multiply_through_their_parents),
        HEARD_TEST(bad_groups_are_refused),
        HEARD_TEST(a_paused_group_holds_its_voices_and_leaves_the_others),
        HEARD_TEST(music_ducks_while_a_voice_is_heard_in_another_group),
        HEARD_TEST(filters_are_3_db_down_at_the_cutoff_and_fall_by_12_an_octave),
        HEARD_TEST(a_filter_glides_evenly_in_pitch),
        HEARD_TEST(an_echo_repeats_at_its_delay_and_rings_on_after_its_sound),
        HEARD_TEST(a_reverb_dies_away_in_its_time_and_high_notes_sooner),
        HEARD_TEST(a_reverb_is_dense_wide_and_as_loud_as_it_is_set),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
