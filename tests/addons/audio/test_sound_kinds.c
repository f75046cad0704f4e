/* Every kind of file, as real tools save it; see make_files.sh. Each is as long, and sounds the same, as a sound and as
 * music. */
#include "listening.h"

typedef struct sample_file {
    const char *name;
    int rate, channels;
    int error;   /* the most that it may differ from the tones, in decibels */
    int filling; /* the frames that its format has no way to take off again */
} sample_file;

static const sample_file samples[] = {
    {"pcm_u8.wav", 8000, 2, -35, 0},         {"pcm_s24le.wav", 8000, 2, -80, 0},  {"pcm_s32le.wav", 8000, 2, -80, 0},
    {"pcm_f32le.wav", 8000, 2, -80, 0},      {"pcm_f64le.wav", 8000, 2, -80, 0},  {"pcm_alaw.wav", 8000, 2, -33, 0},
    {"pcm_mulaw.wav", 8000, 2, -33, 0},      {"ima.wav", 8000, 2, -18, 0},        {"microsoft.wav", 8000, 2, -20, 0},
    {"rifx.wav", 8000, 2, -80, 0},           {"rf64.wav", 8000, 2, -80, 0},       {"piped.wav", 8000, 2, -80, 0},
    {"surround.wav", 8000, 2, -75, 0},       {"pcm_s8.aiff", 8000, 2, -35, 0},    {"pcm_s16be.aiff", 8000, 2, -80, 0},
    {"pcm_s16le.aiff", 8000, 2, -80, 0},     {"pcm_s24be.aiff", 8000, 2, -80, 0}, {"pcm_f32be.aiff", 8000, 2, -80, 0},
    {"pcm_f64be.aiff", 8000, 2, -80, 0},     {"pcm_alaw.aiff", 8000, 2, -33, 0},  {"pcm_mulaw.aiff", 8000, 2, -33, 0},
    {"adpcm_ima_qt.aiff", 8000, 2, -18, 25}, {"piped.aiff", 8000, 2, -80, 0},     {"22050.flac", 22050, 2, -80, 0},
    {"96000.flac", 96000, 1, -80, 0},        {"piped.flac", 8000, 2, -80, 0},     {"flac.ogg", 8000, 2, -80, 0},
    {"surround.flac", 8000, 2, -75, 0},      {"48000.ogg", 48000, 2, -25, 0},     {"mono.ogg", 48000, 1, -25, 0},
    {"surround.ogg", 48000, 2, -25, 0},      {"opus.ogg", 48000, 2, -22, 0},      {"44100.mp3", 44100, 2, -26, 0},
    {"22050.mp3", 22050, 1, -26, 0},         {"free.mp3", 48000, 2, -26, 0},      {"8000.mp3", 8000, 1, -22, 0},
};

static unsigned char *read_sample(const char *name, size_t *size) {
    char path[512];
    (void)snprintf(path, sizeof path, "%s/%s", SOUND_FOLDER, name);
    return read_file(path, size);
}

/* Copies a part of a sample to the end of another, or of nothing, under a name that says nothing of its kind. */
static void join(const void *first, size_t first_size, const char *name, double share) {
    size_t size;
    unsigned char *file = read_sample(name, &size);
    unsigned char *joined = malloc(first_size + size);
    memcpy(joined, first, first_size);
    memcpy(joined + first_size, file, size);
    start_game((neo_game_desc){0});
    write_file("sample", joined, first_size + (size_t)((double)size * share));
    free(joined);
    free(file);
}

static void fetch(const char *name) { join("", 0, name, 1); }

/* Returns how far what was heard is from the tones, in decibels, away from its ends. */
static double error_from_tones(const sample_file *sample, int skipped, int frames) {
    double sum = 0;
    int first = 300 + sample->rate / 400;
    for (int i = 2 * first; i < 2 * (frames - skipped - 100); i++) {
        int frame = i / 2;
        double hertz = i % 2 && sample->channels > 1 ? 1000 : 440;
        sum += pow(heard.frames[DELAY + frame][i % 2] - 0.5 * sin(TAU * hertz * (skipped + frame) / sample->rate), 2);
    }
    return decibels(sqrt(sum / (frames - skipped - 100 - first)) / 0.5);
}

static void assert_plays(const sample_file *sample, bool as_music, int skipped) {
    int frames = sample->rate / 10 + 7;
    neo_sound sound = neo_sound_load("sample");
    neo_music music = neo_music_load("sample");
    long length = lround((as_music ? neo_music_duration(music) : neo_sound_duration(sound)) * sample->rate);
    neo_voice voice = as_music ? neo_music_play_layer(music, 1, ONCE) : neo_sound_play(sound, 1, NULL);
    neo_voice_seek(voice, (double)skipped / sample->rate);
    heard.rate = sample->rate;
    heard.count = 0;
    hear(DELAY * (frames / DELAY + 4));
    double error = error_from_tones(sample, skipped, frames);
    int end = DELAY + frames + sample->filling - skipped;
    if (length != frames + sample->filling || error > sample->error || rms(LEFT, end, DELAY) > 0 ||
        rms(LEFT, DELAY + frames - skipped - 20, 20) == 0)
        fail_msg("%s as %s from frame %d has %ld frames of %d, and is off by %.1f dB: %s", sample->name,
                 as_music ? "music" : "a sound", skipped, length, frames, error, neo_error_message());
}

static void every_kind_plays_as_a_sound_and_as_music_with_its_exact_length(void **state) {
    for (int i = 0; i < COUNT_OF(samples); i++) {
        fetch(samples[i].name);
        assert_plays(&samples[i], false, 0);
        assert_plays(&samples[i], true, 0);
        assert_plays(&samples[i], true, samples[i].rate / 30);
        assert_plays(&samples[i], true, 0);
    }
}

static void an_id3_tag_may_come_before_any_kind(void **state) {
    static const char tag[310] = "ID3\4\0\0\0\0\2\54";
    for (int i = 0; i < COUNT_OF(samples); i++) {
        join(tag, sizeof tag, samples[i].name, 1);
        assert_plays(&samples[i], true, 0);
    }
}

static void tags_after_the_sound_are_not_damage(void **state) {
    for (int i = 0; i < COUNT_OF(samples); i++) {
        if (strncmp(samples[i].name, "piped.", 6) == 0 && !strstr(samples[i].name, "flac"))
            continue;
        size_t size;
        unsigned char *file = read_sample(samples[i].name, &size);
        unsigned char *tagged = calloc(size + 128, 1);
        memcpy(tagged, file, size);
        memcpy(tagged + size, "TAGTones", 9);
        start_game((neo_game_desc){0});
        write_file("sample", tagged, size + 128);
        free(tagged);
        free(file);
        assert_plays(&samples[i], false, 0);
    }
}

static void a_chain_of_ogg_files_is_as_long_as_all(void **state) {
    size_t size;
    unsigned char *first = read_sample("48000.ogg", &size);
    join(first, size, "mono.ogg", 1);
    assert_int_equal(lroundf(neo_sound_duration(neo_sound_load("sample")) * 48000), 2 * 4807);
    neo_music_play(neo_music_load("sample"), ONCE);
    play_for(0.2);
    assert_within(fit_tone(RIGHT, 1000, 1000, 3000).level, 0.5, 0.03);
    assert_within(fit_tone(RIGHT, 440, 5400, 3000).level, 0.5, 0.03);
    free(first);
}

/* Returns the least level of a tone in any twentieth of a second, after the first. */
static double least_level(double hertz, int until, double *worst_noise) {
    double least = 1;
    *worst_noise = -200;
    for (int first = heard.rate / 20; first + heard.rate / 20 < until; first += heard.rate / 40) {
        tone_fit fit = fit_tone(LEFT, hertz, first, heard.rate / 20);
        least = fmin(least, fit.level);
        *worst_noise = fmax(*worst_noise, fit.noise);
    }
    return least;
}

static void loop_tags_are_followed_without_a_seam_unless_it_plays_once(void **state) {
    static const char *const names[] = {"loop.ogg", "loop.flac", "loop.opus", "loop.mp3"};
    heard.rate = 12000;
    for (int i = 0; i < 2 * COUNT_OF(names); i++) {
        fetch(names[i / 2]);
        neo_music music = neo_music_load("sample");
        neo_voice voice =
            i % 2 ? neo_music_play_layer(music, 1, NULL) : neo_sound_play(neo_sound_load("sample"), 1, LOOP);
        heard.count = 0;
        play_for(10);
        double noise;
        double least = least_level(250, heard.count, &noise);
        if (least < 0.45 || noise > (i / 2 == 1 ? -75 : -30))
            fail_msg("%s falls to %g, with noise at %g dB", names[i / 2], least, noise);
        assert_near(neo_voice_time(voice), 1);
        neo_voice_stop(voice, 0);
        neo_music_play(music, &(neo_music_desc){.once = true, .start = 4.5});
        heard.count = 0;
        play_for(2);
        assert_true(least_level(250, heard.rate * 9 / 10, &noise) > 0.45 &&
                    rms(LEFT, heard.rate * 5 / 4, 8000) < 0.001);
        assert_true(neo_music_is_null(neo_music_current()));
    }
}

static void a_wavs_loop_points_are_followed_unless_it_plays_once(void **state) {
    size_t size;
    unsigned char file[WAV_HEADER + 4 * 3000 + 68] = {0};
    unsigned char *plain = read_file(write_tone("marked.wav", 22050, 3000, 100), &size);
    memcpy(file, plain, size);
    free(plain);
    memcpy(file + size, "smpl\x3C", 6);
    put_little(file + size + 36, 4, 1);
    put_little(file + size + 52, 4, 700);
    put_little(file + size + 56, 4, 700 + 3 * 441 - 1);
    write_file("marked.wav", file, sizeof file);
    neo_sound_play(neo_sound_load("marked.wav"), 0.5f, LOOP);
    neo_music_play(neo_music_load("marked.wav"), NULL);
    listen_for(RATE);
    tone_fit fit = fit_tone(LEFT, 100, 0, RATE);
    assert_true(fabs(fit.level - 0.75) < 0.001 && fit.noise < -80);
    start_game((neo_game_desc){0});
    neo_sound_play(neo_sound_load("marked.wav"), 0.5f, NULL);
    neo_music_play(neo_music_load("marked.wav"), ONCE);
    heard.count = 0;
    hear(RATE);
    assert_within(sounding_frames(), 6000, 40);
}

static void assert_refused(const char *cause) {
    assert_true(neo_sound_is_null(neo_sound_load("sample")));
    assert_complaint(NEO_ERROR_FORMAT, cause);
    assert_true(neo_music_is_null(neo_music_load("sample")));
    assert_complaint(NEO_ERROR_FORMAT, cause);
}

static void an_unsupported_file_is_not_called_damaged(void **state) {
    fetch("refused.m4a");
    assert_refused("sample\" is not supported: it is MP4 or M4A");
    fetch("refused.ogg");
    assert_refused("sample\" is not supported: it is Ogg Speex");
    fetch("refused.wav");
    assert_refused("sample\" is not supported: it is a WAV file in encoding 0x31");
    size_t size;
    unsigned char *first = read_sample("44100.mp3", &size);
    join(first, size, "8000.mp3", 1);
    free(first);
    assert_refused("sample\" is not supported: it joins parts at 44100 and 8000 Hz");
}

static void a_file_that_ends_in_its_header_is_called_damaged(void **state) {
    static const char *const names[] = {"pcm_f64le.wav", "pcm_f64be.aiff", "loop.ogg",
                                        "loop.opus",     "loop.flac",      "flac.ogg"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        size_t size;
        unsigned char *file = read_sample(names[i], &size);
        for (size_t length = 14; length < 60; length += 15) {
            start_game((neo_game_desc){0});
            write_file("sample", file, length);
            assert_refused("sample\" is damaged");
        }
        free(file);
    }
}

static void a_file_that_is_cut_short_plays_what_it_has_with_a_warning(void **state) {
    static const char *const names[] = {"pcm_f64le.wav", "pcm_f64be.aiff", "loop.ogg", "loop.opus",
                                        "loop.flac",     "loop.mp3",       "loop.oga"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        fetch(names[i]);
        double whole = neo_music_duration(neo_music_load("sample"));
        join("", 0, names[i], 0.8);
        double part = neo_music_duration(neo_music_load("sample"));
        assert_complaint(NEO_ERROR_FORMAT, "is damaged: it is cut short");
        assert_true(part > 0.3 * whole && part < 0.9 * whole);
        assert_near(neo_sound_duration(neo_sound_load("sample")), part);
        assert_complaint(NEO_ERROR_FORMAT, "is damaged: it is cut short");
    }
}

static void damage_in_the_middle_is_told_and_the_length_is_kept(void **state) {
    static const char *const names[] = {"loop.ogg", "loop.opus", "loop.flac", "loop.oga", "loop.mp3"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        size_t size;
        unsigned char *file = read_sample(names[i], &size);
        memset(file + size * 6 / 10, 0x55, 400);
        start_game((neo_game_desc){0});
        write_file("sample", file, size);
        free(file);
        assert_within(neo_sound_duration(neo_sound_load("sample")), 6, strstr(names[i], "mp3") ? 0.25 : 1e-4);
        assert_complaint(NEO_ERROR_FORMAT, "is damaged: a part of it cannot be decoded");
    }
}

static void floats_past_full_scale_are_kept_and_nan_is_silence(void **state) {
    size_t size;
    unsigned char *file = read_sample("pcm_f32le.wav", &size);
    for (size_t i = 0; i < 800; i++)
        memcpy(file + size - 4 * (i + 1), &(float){i < 400 ? 3 : NAN}, 4);
    write_file("loud.wav", file, size);
    free(file);
    neo_sound_play(neo_sound_load("loud.wav"), 0.25f, NULL);
    heard.rate = 8000;
    hear(1000);
    assert_within(fit_tone(LEFT, 440, DELAY + 50, 300).level, 0.125, 0.001);
    assert_near(heard.frames[DELAY + 500][LEFT], 0);
    assert_near(heard.frames[DELAY + 700][LEFT], 0.75);
}

/* Returns whether "sample" loads. If not, the build must lack its optional package, or the system a SoundFont. */
static bool loads_unless_left_out(void) {
    if (!neo_music_is_null(neo_music_load("sample")))
        return true;
    assert_complaint(neo_error_last(), neo_error_last() == NEO_ERROR_NOT_FOUND ? "SoundFont" : "this build has no");
    return false;
}

static void a_tracker_module_plays_and_loops(void **state) {
    enum { SONG = 1084, PATTERN = 1024, WAVE = 32 };
    unsigned char file[SONG + PATTERN + WAVE] = {[43] = WAVE / 2, [45] = 64, [49] = WAVE / 2, [950] = 1};
    memcpy(file + 1080, "M.K.\x01\xAC\x10", 8); /* middle C, whose wave of 32 samples is at 259 Hz */
    for (int i = 0; i < WAVE; i++)
        file[SONG + PATTERN + i] = (unsigned char)lround(100 * sin(TAU * i / WAVE));
    write_file("sample", file, sizeof file);
    if (!loads_unless_left_out())
        skip();
    assert_within(neo_music_duration(neo_music_load("sample")), 64 * 0.12, 0.01);
    neo_music_play(neo_music_load("sample"), NULL);
    heard.rate = 12000;
    play_for(9);
    assert_true(fit_tone(LEFT, 259, 1000, 600).level > 0.05 &&
                fit_tone(LEFT, 259, heard.count - 600, 600).level > 0.05);
}

static void midi_plays_loops_and_seeks(void **state) {
    /* A flute plays A for a second, and then, at twice the tempo, the A above for half a second. */
    static const char file[] = "MThd\0\0\0\6\0\0\0\1\0\x30MTrk\0\0\0\x1E\0\xC0\x49\0\x90\x45\x7F\x60\x80\x45\0"
                               "\0\xFF\x51\3\3\xD0\x90\0\x90\x51\x7F\x60\x80\x51\0\0\xFF\x2F\0";
    write_file("sample", file, sizeof file - 1);
    if (!loads_unless_left_out())
        skip();
    assert_within(neo_music_duration(neo_music_load("sample")), 1.5 + 1, 0.02);
    neo_music_play(neo_music_load("sample"), NULL);
    play_for(2.2);
    neo_voice_seek(neo_music_voice(), 0.9);
    play_for(0.5);
    static const double times[] = {0.5, 1.3, 2.1, 2.6};
    for (int i = 0; i < COUNT_OF(times); i++) {
        double low = fit_tone(LEFT, 440, (int)(times[i] * RATE), 1000).level;
        double high = fit_tone(LEFT, 880, (int)(times[i] * RATE), 1000).level;
        assert_true(i % 2 ? high > 0.01 && low < high / 3 : low > 0.01);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HEARD_TEST(every_kind_plays_as_a_sound_and_as_music_with_its_exact_length),
        HEARD_TEST(an_id3_tag_may_come_before_any_kind),
        HEARD_TEST(tags_after_the_sound_are_not_damage),
        HEARD_TEST(a_chain_of_ogg_files_is_as_long_as_all),
        HEARD_TEST(loop_tags_are_followed_without_a_seam_unless_it_plays_once),
        HEARD_TEST(a_wavs_loop_points_are_followed_unless_it_plays_once),
        HEARD_TEST(an_unsupported_file_is_not_called_damaged),
        HEARD_TEST(a_file_that_ends_in_its_header_is_called_damaged),
        HEARD_TEST(a_file_that_is_cut_short_plays_what_it_has_with_a_warning),
        HEARD_TEST(damage_in_the_middle_is_told_and_the_length_is_kept),
        HEARD_TEST(floats_past_full_scale_are_kept_and_nan_is_silence),
        HEARD_TEST(a_tracker_module_plays_and_loops),
        HEARD_TEST(midi_plays_loops_and_seeks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
