/* How clean a tone is, from a file at any rate to an output at any rate. */
#include "listening.h"

static tone_fit measure(int file_rate, int output_rate, double hertz, float pitch, bool as_music) {
    start_game((neo_game_desc){0});
    heard.rate = output_rate;
    /* A tenth of a second, so that the loop's seam is measured too. */
    const char *path = write_tone("tone.wav", file_rate, file_rate / 10, hertz);
    neo_voice voice =
        as_music ? neo_music_play_layer(neo_music_load(path), 1, NULL) : neo_sound_play(neo_sound_load(path), 1, LOOP);
    neo_voice_set_pitch(voice, pitch);
    listen_for(output_rate / 4);
    return fit_tone(RIGHT, hertz * pitch, 0, heard.count);
}

static void a_kilohertz_is_clean_from_every_rate_to_every_rate(void **state) {
    static const int files[] = {8000, 22050, 32000, 44100, 48000, 96000, 192000};
    static const int outputs[] = {22050, 44100, 48000, 96000};
    for (int i = 0; i < 2 * COUNT_OF(files) * COUNT_OF(outputs); i++) {
        int file = files[i / 2 % COUNT_OF(files)];
        int output = outputs[i / 2 / COUNT_OF(files)];
        tone_fit fit = measure(file, output, 1000, 1, i % 2);
        if (file != 44100 && output == 44100 && i % 2)
            print_message("%d Hz: %.1f dB\n", file, fit.noise);
        if (fit.noise > -80 || fabs(fit.level - 0.5) > 0.001)
            fail_msg("from %d to %d Hz the level is %g and the noise %g dB", file, output, fit.level, fit.noise);
    }
}

static void it_is_clean_at_every_pitch(void **state) {
    static const float pitches[] = {0.0625f, 0.37f, 0.99f, 1.01f, 1.5f, 3.3f, 16};
    for (int i = 0; i < 2 * COUNT_OF(pitches); i++) {
        tone_fit fit = measure(48000, 44100, 1000, pitches[i / 2], i % 2);
        if (fit.noise > -75 || fabs(fit.level - 0.5) > 0.001)
            fail_msg("at a pitch of %g the level is %g and the noise %g dB", pitches[i / 2], fit.level, fit.noise);
    }
    assert_true(measure(192000, 44100, 500, 16, true).noise < -75);
}

static void high_notes_keep_their_level_and_have_no_images(void **state) {
    tone_fit up = measure(22050, 44100, 9000, 1, false);
    assert_true(up.level > 0.495 && up.noise < -70);
    tone_fit down = measure(48000, 44100, 18000, 1, true);
    assert_true(down.level > 0.495 && down.noise < -70);
}

static void what_is_too_high_for_the_output_does_not_alias(void **state) {
    measure(96000, 44100, 30000, 1, true);
    assert_true(decibels(rms(LEFT, 0, heard.count) / 0.354) < -70);
    measure(44100, 44100, 15000, 2, false);
    assert_true(decibels(rms(LEFT, 0, heard.count) / 0.354) < -70);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HEARD_TEST(a_kilohertz_is_clean_from_every_rate_to_every_rate),
        HEARD_TEST(it_is_clean_at_every_pitch),
        HEARD_TEST(high_notes_keep_their_level_and_have_no_images),
        HEARD_TEST(what_is_too_high_for_the_output_does_not_alias),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
