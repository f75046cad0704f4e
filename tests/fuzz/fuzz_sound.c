/* Fuzzes a sound file: how its kind is found, the headers of WAV and AIFF, ADPCM, MP3's frames, the tags, and the use
 * of each decoder. */
#include "harness.h"

#include <neo/audio.h>

#include <string.h>

static void hear(void) {
    float frames[512][2];
    REQUIRE(neo_audio_render(frames[0], 512, 22050));
    for (int i = 0; i < 512; i++)
        REQUIRE(fabsf(frames[i][0]) <= 1 && fabsf(frames[i][1]) <= 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* That is all FluidSynth's, and takes a second to load. */
    if (size >= 12 && (memcmp(data, "MThd", 4) == 0 || memcmp(data + 8, "RMID", 4) == 0))
        return 0;
    fuzz_write_files(data, size, (const char *[]){"sound", NULL});
    REQUIRE(fuzz_start((neo_game_desc){0}));
    neo_music music = neo_music_load("sound");
    if (fuzz_check_outcome(!neo_music_is_null(music))) {
        double seconds = neo_music_duration(music);
        REQUIRE(seconds > 0 && neo_music_play(music, NULL));
        hear();
        neo_voice_seek(neo_music_voice(), fmax(fmin(seconds, 20) - 0.01, 0));
        hear();
        if (seconds < 20) {
            neo_sound sound = neo_sound_load("sound");
            REQUIRE(neo_sound_duration(sound) == (float)seconds);
            neo_sound_play(sound, 1, &(neo_sound_desc){.loop = size % 2, .pitch = 16});
            hear();
        }
    }
    fuzz_stop();
    return 0;
}
