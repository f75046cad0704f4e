/* Sounds, which SDL2_mixer decodes whole to the mixer's format, and the check of WAV and AIFF headers that music
 * shares. */
#include "addons/audio/audio_bus.h"
#include "platform/sdl.h"

#include <SDL_mixer.h>
#include <math.h>
#include <string.h>

enum { LARGEST_FILE = 256 << 20, LONGEST_SECONDS = 600 };

static size_t size_of(neo__samples samples) { return samples.frames * (size_t)samples.channels * sizeof *samples.data; }

/* Gives a sound room for samples of some format and length, which are not set. */
static bool allocate_samples(const char *caller, neo__sound *sound, neo__samples format) {
    sound->samples = format;
    sound->samples.data = neo__alloc(NEO__ASSET, size_of(format));
    return sound->samples.data || neo__fail_memory(caller);
}

static bool has_known_signature(neo__bytes file) {
    const uint8_t *start = file.data;
    return file.size >= 4 &&
           (memcmp(start, "RIFF", 4) == 0 || memcmp(start, "OggS", 4) == 0 || memcmp(start, "fLaC", 4) == 0 ||
            memcmp(start, "ID3", 3) == 0 || (start[0] == 0xFF && (start[1] & 0xE0) == 0xE0));
}

/* Returns the duration that a file's header states, or a negative number. With it, hours of compressed silence are
 * refused without being decoded. */
static double stated_duration(neo__bytes file) {
    Mix_Music *stream = Mix_LoadMUS_RW(SDL_RWFromConstMem(file.data, (int)file.size), SDL_TRUE);
    double seconds = stream ? Mix_MusicDuration(stream) : -1;
    Mix_FreeMusic(stream);
    return seconds;
}

static bool require_short(const char *caller, const char *path, double seconds) {
    return !(seconds > LONGEST_SECONDS) ||
           neo__fail(caller, NEO_ERROR_LIMIT, "\"%s\" lasts over %d seconds; stream it as music", path,
                     LONGEST_SECONDS);
}

static Mix_Chunk *decode(const char *caller, const char *path, neo__bytes file) {
    if (!has_known_signature(file)) {
        neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is not a WAV, Ogg, FLAC or MP3 file", path);
        return NULL;
    }
    SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)file.size);
    bool has_valid_header = stream ? neo__require_sound_header(caller, path, stream) : neo__fail_memory(caller);
    if (stream)
        SDL_RWclose(stream);
    if (!has_valid_header || !require_short(caller, path, stated_duration(file)))
        return NULL;
    Mix_Chunk *chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), SDL_TRUE);
    if (!chunk || chunk->alen < 4)
        neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is damaged: %s", path,
                  chunk ? "it has no samples" : Mix_GetError());
    else if (require_short(caller, path, chunk->alen / (4.0 * NEO__MIX_RATE)))
        return chunk;
    Mix_FreeChunk(chunk);
    return NULL;
}

static bool load(const char *caller, void *record) {
    neo__sound *sound = record;
    neo__bytes file;
    if (!neo__asset_read_file(caller, &sound->asset, LARGEST_FILE, &file))
        return false;
    Mix_Chunk *chunk = decode(caller, neo__asset_file_name(&sound->asset), file);
    neo__bytes_free(&file);
    bool is_loaded = chunk && allocate_samples(caller, sound, (neo__samples){NULL, chunk->alen / 4, 2, NEO__MIX_RATE});
    if (is_loaded)
        memcpy(sound->samples.data, chunk->abuf, size_of(sound->samples));
    Mix_FreeChunk(chunk);
    return is_loaded;
}

static void retire(void *record) {
    if (((neo__sound *)record)->samples.data)
        neo__voices_end_sound(record);
}

static void unload(void *record) { neo__free(((neo__sound *)record)->samples.data); }

/* The old samples go with the fresh record, whose retiring silences their channels. */
static bool replace(const char *caller, void *record, void *fresh) {
    if (!neo__require_whole_sound(caller, fresh))
        return false;
    NEO__SWAP(neo__samples, ((neo__sound *)record)->samples, ((neo__sound *)fresh)->samples);
    neo__voices_follow();
    return true;
}

static const neo__asset_type sound_type = {NEO__ASSET_SOUND, &neo__audio.sounds, load, unload, retire, replace};

void neo__sounds_shutdown(void) { neo__asset_destroy_all(&sound_type); }

neo_sound neo_sound_load(const char *path) {
    const neo__sound *sound = neo__audio_start(__func__) ? neo__asset_load(__func__, &sound_type, path, 0) : NULL;
    return sound ? NEO__ASSET_HANDLE(neo_sound, sound->asset) : NEO_NULL(neo_sound);
}

static neo__sound *create(const char *caller, neo__samples format) {
    neo__sound *sound = neo__asset_create(&sound_type);
    if (!sound)
        neo__fail_memory(caller);
    else if (allocate_samples(caller, sound, format))
        return sound;
    else
        neo__asset_destroy(&sound->asset);
    return NULL;
}

neo_sound neo_sound_create(const float *samples, int count, int sample_rate) {
    bool is_valid = neo__require_pointer(__func__, samples, "samples") &&
                    neo__require_between(__func__, "the sample rate", (float)sample_rate, 1000, 192000) &&
                    neo__require_between(__func__, "the count", (float)count, 1, (float)sample_rate * LONGEST_SECONDS);
    neo__sound *sound = is_valid && neo__audio_start(__func__)
                            ? create(__func__, (neo__samples){NULL, (uint32_t)count, 1, sample_rate})
                            : NULL;
    for (int i = 0; sound && i < count; i++)
        sound->samples.data[i] = (int16_t)(isnan(samples[i]) ? 0 : lrintf(neo_clamp(samples[i], -1, 1) * INT16_MAX));
    return sound ? NEO__ASSET_HANDLE(neo_sound, sound->asset) : NEO_NULL(neo_sound);
}

void neo_sound_destroy(neo_sound sound) {
    neo__sound *record = NEO__REQUIRE(neo__audio.sounds, __func__, sound);
    if (record && neo__require_unlocked(__func__))
        neo__asset_destroy(&record->asset);
}

bool neo_sound_is_loaded(neo_sound sound) { return NEO__FIND(neo__audio.sounds, sound) != NULL; }

float neo_sound_duration(neo_sound sound) {
    const neo__sound *record = NEO__REQUIRE(neo__audio.sounds, __func__, sound);
    return record ? (float)((double)record->samples.frames / record->samples.rate) : 0;
}

neo_voice neo_sound_play(neo_sound sound, float volume, const neo_sound_desc *desc) {
    const neo__sound *record = NEO__REQUIRE(neo__audio.sounds, __func__, sound);
    return record && neo__require_unlocked(__func__)
               ? neo__voice_start(__func__, record, volume, desc ? *desc : (neo_sound_desc){0})
               : NEO_NULL(neo_voice);
}

/* ---- WAV and AIFF headers ---- */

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

/* Reads an AIFF file's COMM chunk, whose rate is an 80-bit float. */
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
    SDL_RWread(stream, start, 1, sizeof start);
    /* A MIDI file may come in a RIFF too. */
    bool is_wav = (memcmp(start, "RIFF", 4) == 0 && memcmp(start + 8, "RMID", 4) != 0) || memcmp(start, "WAVE", 4) == 0;
    bool is_aiff = memcmp(start, "FORM", 4) == 0 && memcmp(start + 8, "AIF", 3) == 0;
    bool is_valid = !(is_wav || is_aiff) || require_chunks(caller, path, stream, is_wav);
    SDL_RWseek(stream, 0, RW_SEEK_SET);
    return is_valid;
}

/* Returns whether an Ogg file is whole pages, of which the last ends its stream. */
static bool is_whole_ogg(neo__bytes file) {
    enum { FLAGS = 5, SEGMENT_COUNT = 26, HEADER = 27, END_OF_STREAM = 4 };
    bool has_ended = false;
    size_t at = 0;
    while (at + HEADER <= file.size && memcmp(file.data + at, "OggS", 4) == 0) {
        const uint8_t *page = file.data + at;
        size_t table_end = at + HEADER + page[SEGMENT_COUNT];
        has_ended = page[FLAGS] & END_OF_STREAM;
        at = table_end;
        for (int i = 0; table_end <= file.size && i < page[SEGMENT_COUNT]; i++)
            at += page[HEADER + i];
    }
    return has_ended && at <= file.size;
}

bool neo__require_whole_sound(const char *caller, const neo__asset *asset) {
    neo__bytes file;
    if (!neo__asset_read_file(caller, asset, INT32_MAX, &file))
        return false;
    uint32_t stated = 0;
    if (file.size >= 8)
        memcpy(&stated, file.data + 4, sizeof stated);
    const char *start = (const char *)file.data;
    stated = strncmp(start, "RIFF", 4) == 0   ? SDL_SwapLE32(stated)
             : strncmp(start, "FORM", 4) == 0 ? SDL_SwapBE32(stated)
                                              : 0;
    /* A file that was written to a pipe states a length of nearly 2 or 4 GiB. */
    bool is_whole = strncmp(start, "OggS", 4) == 0 ? is_whole_ogg(file)
                                                   : stated <= file.size - 7 || stated == 0 || stated >= 0x7FFF0000;
    neo__bytes_free(&file);
    return is_whole || neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is cut short", neo__asset_file_name(asset));
}
