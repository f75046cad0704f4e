/* Sound files for the tests. */
#ifndef NEO_TESTS_WAV_H
#define NEO_TESTS_WAV_H

#include "support.h"

#include <neo/audio.h>

enum { RATE = 44100, WAV_HEADER = 44 };

static inline void put_little(unsigned char *at, int bytes, int value) {
    for (int i = 0; i < bytes; i++)
        at[i] = (unsigned char)((unsigned)value >> (8 * i));
}

/* Writes a stereo WAV file. Each side holds one level for the first `sounding` frames, and is silent for the rest. */
static inline void write_wav(const char *path, int rate, int frames, int sounding, int left, int right) {
    static const char header[] = "RIFF....WAVEfmt \x10\0\0\0\1\0\2\0........\4\0\x10\0data....";
    int size = WAV_HEADER + 4 * frames;
    unsigned char *file = calloc((size_t)size, 1);
    memcpy(file, header, WAV_HEADER);
    put_little(file + 4, 4, size - 8);
    put_little(file + 24, 4, rate);
    put_little(file + 28, 4, 4 * rate);
    put_little(file + 40, 4, 4 * frames);
    for (int i = 0; i < 2 * sounding; i++)
        put_little(&file[WAV_HEADER + 2 * i], 2, i % 2 ? right : left);
    write_file(path, file, (size_t)size);
    free(file);
}

static inline neo_sound steady_sound(float level, int frames, int rate) {
    float *samples = calloc((size_t)frames, sizeof *samples);
    for (int i = 0; i < frames; i++)
        samples[i] = level;
    neo_sound sound = neo_sound_create(samples, frames, rate);
    free(samples);
    return sound;
}

static inline neo_music steady_music(const char *path, int level, int frames) {
    write_wav(path, RATE, frames, frames, level, level);
    return neo_music_load(path);
}

#endif
