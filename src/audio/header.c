#include "audio/header.h"

#include "base/error.h"

#include <math.h>
#include <string.h>

enum { MOST_CHANNELS = 8, LOWEST_RATE = 1000, HIGHEST_RATE = 768000 };

typedef struct sample_format {
    unsigned channels, bits;
    double rate;
} sample_format;

static sample_format read_wav_format(SDL_RWops *stream) {
    sample_format format;
    SDL_RWseek(stream, 2, RW_SEEK_CUR);
    format.channels = SDL_ReadLE16(stream);
    format.rate = SDL_ReadLE32(stream);
    SDL_RWseek(stream, 6, RW_SEEK_CUR);
    format.bits = SDL_ReadLE16(stream);
    return format;
}

/* Its rate is an 80-bit float. */
static sample_format read_aiff_format(SDL_RWops *stream) {
    sample_format format;
    format.channels = SDL_ReadBE16(stream);
    SDL_RWseek(stream, 4, RW_SEEK_CUR);
    format.bits = SDL_ReadBE16(stream);
    int exponent = SDL_ReadBE16(stream) - 16383;
    format.rate = ldexp(SDL_ReadBE32(stream), exponent - 31);
    return format;
}

static bool require_format(const char *caller, const char *path, sample_format format) {
    return (format.channels >= 1 && format.channels <= MOST_CHANNELS && format.bits > 0 && format.rate >= LOWEST_RATE &&
            format.rate <= HIGHEST_RATE) ||
           neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is damaged: it claims %u channels of %u bits at %g Hz", path,
                     format.channels, format.bits, format.rate);
}

static bool require_chunks(const char *caller, const char *path, SDL_RWops *stream, bool is_wav) {
    char tag[4];
    for (Sint64 at = 12; SDL_RWseek(stream, at, RW_SEEK_SET) == at && SDL_RWread(stream, tag, 4, 1) == 1;) {
        Sint64 size = is_wav ? SDL_ReadLE32(stream) : SDL_ReadBE32(stream);
        if (memcmp(tag, is_wav ? "fmt " : "COMM", 4) == 0)
            return require_format(caller, path, is_wav ? read_wav_format(stream) : read_aiff_format(stream));
        at += 8 + size + size % 2;
    }
    return neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is damaged: it does not say what its samples are", path);
}

bool neo__require_sound_header(const char *caller, const char *path, SDL_RWops *stream) {
    char start[12] = {0};
    if (!stream)
        return true;
    SDL_RWread(stream, start, 1, sizeof start);
    /* A MIDI file may come in a RIFF too. */
    bool is_wav = (memcmp(start, "RIFF", 4) == 0 && memcmp(start + 8, "RMID", 4) != 0) || memcmp(start, "WAVE", 4) == 0;
    bool is_aiff = memcmp(start, "FORM", 4) == 0 && memcmp(start + 8, "AIF", 3) == 0;
    bool is_sound = !(is_wav || is_aiff) || require_chunks(caller, path, stream, is_wav);
    SDL_RWclose(stream);
    return is_sound;
}
