/* Loading sounds and music, from good files and bad. */
#include "wav.h"

static void assert_neither_loads(const char *path, neo_error code) {
    assert_true(neo_sound_is_null(neo_sound_load(path)));
    assert_complaint(code, path);
    assert_true(neo_music_is_null(neo_music_load(path)));
    assert_complaint(code, path);
}

static void a_path_gives_one_handle_however_it_is_spelt(void **state) {
    write_wav("café noir.wav", 22050, 11025, 0, 0, 0);
    neo_sound sound = neo_sound_load("café noir.wav");
    neo_music music = neo_music_load("café noir.wav");
    assert_near(neo_sound_duration(sound), 0.5);
    assert_true(neo_sound_equals(neo_sound_load("a\\..\\café noir.wav"), sound));
    assert_true(neo_music_is_loaded(music) && neo_music_equals(neo_music_load("./café noir.wav"), music));
    neo_sound_destroy(sound);
    assert_true(neo_sound_is_loaded(neo_sound_load("café noir.wav")));
}

static void a_path_in_the_wrong_case_is_refused_with_the_right_name(void **state) {
    skip_where_case_is_ignored();
    write_wav("Theme.wav", 22050, 100, 0, 0, 0);
    assert_true(neo_sound_is_null(neo_sound_load("theme.wav")));
    assert_complaint(NEO_ERROR_NOT_FOUND, "on disk it is \"Theme.wav\"");
    assert_true(neo_music_is_null(neo_music_load("Theme.WAV")));
    assert_complaint(NEO_ERROR_NOT_FOUND, "on disk it is \"Theme.wav\"");
}

static unsigned crc_of(const unsigned char *data, size_t size, int bits, unsigned polynomial) {
    unsigned crc = 0;
    for (size_t i = 0; i < size; i++) {
        crc ^= (unsigned)data[i] << (bits - 8);
        for (int bit = 0; bit < 8; bit++)
            crc = (crc << 1 ^ (crc >> (bits - 1) ? polynomial : 0)) & ((1U << bits) - 1);
    }
    return crc;
}

/* Writes a FLAC file with up to 127 mono blocks of equal samples: 4,096 at 44,100 Hz or, to last long, 32,768 at 4,096.
 */
static void write_flac(const char *path, int blocks) {
    unsigned char file[42 + 127 * 11] = "fLaC\x80\0\0\x22\x10\0\x10\0\0\0\0\0\0\0\x0A\xC4\x40\xF0\0\0\x10\0";
    if (blocks > 1)
        memcpy(file + 8, "\x80\0\x80\0\0\0\0\0\0\0\x01\0\0\xF0\0\0\0", 18);
    for (int i = 0; i < blocks; i++) {
        unsigned char *block = file + 42 + 11 * (size_t)i;
        memcpy(block, (unsigned char[]){0xFF, 0xF8, blocks > 1 ? 0xF0 : 0xC9, 0x08, (unsigned char)i, 0, 0, 0x10, 0},
               9);
        block[5] = (unsigned char)crc_of(block, 5, 8, 0x07);
        unsigned crc = crc_of(block, 9, 16, 0x8005);
        block[9] = (unsigned char)(crc >> 8);
        block[10] = (unsigned char)crc;
    }
    write_file(path, file, 42 + 11 * (size_t)blocks);
}

static void flac_and_mp3_are_decoded(void **state) {
    write_flac("block.flac", 1);
    assert_near(neo_sound_duration(neo_sound_load("block.flac")), 4096.0 / RATE);
    static unsigned char silence[20][417];
    for (int i = 0; i < COUNT_OF(silence); i++)
        put_little(silence[i], 3, 0x90FBFF);
    write_file("silence.mp3", silence, sizeof silence);
    assert_within(neo_sound_duration(neo_sound_load("silence.mp3")), 20 * 1152.0 / RATE, 1e-6);
    assert_true(neo_music_play(neo_music_load("silence.mp3"), NULL));
}

static void music_may_have_padding_or_a_tag_before_its_signature(void **state) {
    static unsigned char padded[21][417];
    for (int i = 1; i < COUNT_OF(padded); i++)
        put_little(padded[i], 3, 0x90FBFF);
    write_file("padded.MP3", padded, sizeof padded);
    assert_true(neo_music_play(neo_music_load("padded.MP3"), NULL));

    unsigned char tagged[128] = "ID3\3\0\0\0\0\0\x0A";
    size_t size;
    write_flac("plain.flac", 1);
    unsigned char *plain = read_file("plain.flac", &size);
    memcpy(tagged + 20, plain, size);
    free(plain);
    write_file("tagged.flac", tagged, 20 + size);
    assert_true(neo_music_play(neo_music_load("tagged.flac"), NULL));
}

static void a_sound_of_over_ten_minutes_is_refused(void **state) {
    write_flac("long.flac", 100);
    assert_true(neo_sound_is_null(neo_sound_load("long.flac")));
    assert_complaint(NEO_ERROR_LIMIT, "stream it as music");
    assert_near(neo_music_duration(neo_music_load("long.flac")), 800);
}

static void missing_empty_and_foreign_files_are_named(void **state) {
    assert_neither_loads("missing.wav", NEO_ERROR_NOT_FOUND);
    write_file("empty.wav", "", 0);
    assert_neither_loads("empty.wav", NEO_ERROR_FORMAT);
    write_file("words.wav", "These are only words.", 21);
    assert_neither_loads("words.wav", NEO_ERROR_FORMAT);
    write_file("stub.ogg", "OggS and no more", 16);
    assert_neither_loads("stub.ogg", NEO_ERROR_FORMAT);
    assert_neither_loads("/tmp", NEO_ERROR_IO);
}

/* Loads a file as a sound and as music. Each must play or be refused by name. Returns how many were refused. */
static int try_damaged(const unsigned char *file, size_t size) {
    write_file("damaged.wav", file, size);
    neo_sound sound = neo_sound_load("damaged.wav");
    if (neo_sound_is_null(sound)) {
        assert_complaint(neo_error_last(), "damaged.wav");
    } else {
        assert_true(neo_voice_is_playing(neo_sound_play(sound, 1, NULL)));
        neo_sound_destroy(sound);
    }
    neo_music music = neo_music_load("damaged.wav");
    if (neo_music_is_null(music) || !neo_music_play(music, &(neo_music_desc){.once = true}))
        assert_complaint(neo_error_last(), "damaged.wav");
    if (!neo_music_is_null(music))
        neo_music_destroy(music);
    return neo_sound_is_null(sound) + neo_music_is_null(music);
}

static void a_wav_that_is_cut_or_has_a_bad_header_does_no_harm(void **state) {
    size_t size;
    write_wav("good.wav", RATE, 8, 8, 1, 1);
    unsigned char *file = read_file("good.wav", &size);
    for (size_t length = 0; length < size; length++) {
        int refused = try_damaged(file, length);
        assert_true(length >= WAV_HEADER - 4 || refused == 2);
    }
    static const int values[] = {0, 1, 4, 17, 0x100, 0x7FFF, 0xFFFF};
    for (int at = 4; at < WAV_HEADER; at += 2) {
        int original = file[at] | file[at + 1] << 8;
        for (int i = 0; i < COUNT_OF(values); i++) {
            put_little(file + at, 2, values[i]);
            try_damaged(file, size);
        }
        put_little(file + at, 2, original);
    }
    free(file);
    neo_game_shutdown();
    logged.complaints = 0; /* the counts of repeated messages */
}

static void an_aiff_with_no_channels_or_no_rate_is_refused(void **state) {
    char file[] = "FORM\0\0\0\x32"
                  "AIFFCOMM\0\0\0\x12\0\1\0\0\0\2\0\x10\x40\x0E\xAC\x44\0\0\0\0\0\0"
                  "SSND\0\0\0\x0C\0\0\0\0\0\0\0\0\1\1\1\1";
    write_file("good.aiff", file, sizeof file - 1);
    assert_true(neo_music_is_loaded(neo_music_load("good.aiff")));
    file[21] = 0;
    write_file("bad.aiff", file, sizeof file - 1);
    assert_true(neo_music_is_null(neo_music_load("bad.aiff")));
    assert_complaint(NEO_ERROR_FORMAT, "0 channels at 44100 Hz");
    file[21] = 1;
    file[28] = 0;
    write_file("bad.aiff", file, sizeof file - 1);
    assert_true(neo_music_is_null(neo_music_load("bad.aiff")));
    assert_complaint(NEO_ERROR_FORMAT, "at 0 Hz");
}

static bool use_everything(void) {
    neo_sound loaded = neo_sound_load("good.wav");
    if (neo_sound_is_null(loaded) || neo_voice_is_null(neo_sound_play(loaded, 1, NULL)) ||
        neo_sound_is_null(steady_sound(0, 10, RATE)) || !neo_audio_set_voice_count(100))
        return false;
    neo_music music = neo_music_load("good.wav");
    return !neo_music_is_null(music) && neo_music_play(music, NULL);
}

static void each_allocation_may_fail(void **state) {
    write_wav("good.wav", RATE, 8, 8, 1, 1);
    int failures = 0;
    for (;; failures++) {
        start_game((neo_game_desc){0});
        memory.refuse_from = memory.refuse_to = memory.requests + failures + 1;
        if (!use_everything())
            assert_complaint(NEO_ERROR_MEMORY, "neo_");
        else if (sweep_is_over())
            break;
        assert_true(use_everything());
    }
    assert_true(failures > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_path_gives_one_handle_however_it_is_spelt),
        GAME_TEST(a_path_in_the_wrong_case_is_refused_with_the_right_name),
        GAME_TEST(flac_and_mp3_are_decoded),
        GAME_TEST(music_may_have_padding_or_a_tag_before_its_signature),
        GAME_TEST(a_sound_of_over_ten_minutes_is_refused),
        GAME_TEST(missing_empty_and_foreign_files_are_named),
        GAME_TEST(a_wav_that_is_cut_or_has_a_bad_header_does_no_harm),
        GAME_TEST(an_aiff_with_no_channels_or_no_rate_is_refused),
        GAME_TEST(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
