/* What each kind of sound file implements, and what it is given to do that with: a window on the file's bytes, and a
 * block to decode into, which mixes any layout of speakers down to stereo. */
#ifndef NEO_AUDIO_DECODE_CODEC_H
#define NEO_AUDIO_DECODE_CODEC_H

#include "addons/audio/decode/sound_file.h"

#include <string.h>

enum { NEO__MOST_CHANNELS = 8, NEO__BYTE_WINDOW = 1 << 16, NEO__USUAL_BLOCK = 2048 };

typedef struct neo__codec {
    /* Sets the decoder's format and makes its state. False after a refusal. */
    bool (*open)(neo__decoder *decoder);
    /* Decodes the next block, which may be empty. False at the end. */
    bool (*decode)(neo__decoder *decoder);
    /* Goes to a frame or to one before it, and returns which. It may decode the block that starts there. */
    int64_t (*seek)(neo__decoder *decoder, int64_t frame);
    /* Optional. Goes from the loop's end to its start while the notes ring on, as a synthesiser can. */
    void (*repeat)(neo__decoder *decoder);
    /* Optional. Frees what the state holds, even after `open` has failed. */
    void (*close)(void *state);
} neo__codec;

extern const neo__codec neo__wav_codec, neo__aiff_codec, neo__pcm_codec, neo__vorbis_codec, neo__opus_codec,
    neo__flac_codec, neo__mp3_codec, neo__module_codec, neo__midi_codec;

struct neo__decoder {
    neo__sound_file *file;
    const neo__codec *codec;
    void *state;
    neo__sound_format format;
    int longest_seconds;   /* a codec that has to count its frames may stop once it is past this */
    const char *damage;    /* what is wrong with a file that plays all the same, or NULL */
    char loop_tags[3][32]; /* the values of LOOPSTART, LOOPEND and LOOPLENGTH */

    struct {
        neo_error code;
        char text[200]; /* the rest of a sentence that starts with the file's name */
    } refusal;

    struct {
        int64_t begin, size; /* the part of the file that the codec sees */
        int64_t cursor;      /* in that part, for neo__encoded_read and neo__encoded_seek */
        int64_t window_start;
        size_t window_size;
        uint8_t window[NEO__BYTE_WINDOW];
    } bytes;

    struct {
        float *sides[2];
        int capacity, count, used;
        float gains[NEO__MOST_CHANNELS][2]; /* of each of the file's channels in each side */
    } block;
    int64_t to_skip; /* the frames between where a seek landed and where it was meant to */
};

/* ---- Refusals. Each returns false. ---- */

void neo__refusal_set(neo__decoder *decoder, neo_error code, const char *format, ...) NEO_PRINTF_(3);
#define neo__refuse(decoder, ...) (neo__refusal_set((decoder), __VA_ARGS__), neo__false())
#define neo__refuse_damaged(decoder, ...) neo__refuse((decoder), NEO_ERROR_FORMAT, "is damaged: " __VA_ARGS__)
#define neo__refuse_unsupported(decoder, ...) neo__refuse((decoder), NEO_ERROR_FORMAT, "is not supported: " __VA_ARGS__)
#define neo__refuse_for_memory(decoder) neo__refuse((decoder), NEO_ERROR_MEMORY, "could not be opened: out of memory")

#define NEO__CUT_SHORT "it is cut short"
#define NEO__UNDECODABLE "a part of it cannot be decoded"

/* ---- encoded.c ---- */

/* Returns up to NEO__BYTE_WINDOW bytes, which last until the next call, or NULL if they are not all there. */
const uint8_t *neo__encoded_at(neo__decoder *decoder, int64_t offset, size_t count);
/* Copies bytes from the cursor on, and returns how many there were. */
size_t neo__encoded_read(neo__decoder *decoder, void *out, size_t count);
/* Moves the cursor as fseek does, and returns 0 or -1. */
int neo__encoded_seek(neo__decoder *decoder, int64_t offset, int whence);
/* Returns whether a text, without its zero, is at an offset. */
bool neo__encoded_match(neo__decoder *decoder, int64_t offset, const char *text);
/* Leaves the codec only a part of what it sees now. */
void neo__encoded_narrow(neo__decoder *decoder, int64_t offset, int64_t size);

static inline uint64_t neo__unsigned_at(const uint8_t *bytes, int size, bool is_big_endian) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++)
        value = value << 8 | bytes[is_big_endian ? i : size - 1 - i];
    return value;
}

/* ---- decoded.c ---- */

/* The speakers of a file's channels are a letter for each: M for mono; L, R and C at the front; l, r and c for the
 * surround; and E for low-frequency effects. These give the orders of WAV and FLAC, and of Vorbis and Opus. */
const char *neo__wav_speakers(int channels);
const char *neo__vorbis_speakers(int channels);
void neo__decoded_set_speakers(neo__decoder *decoder, const char *speakers);

/* Checks and takes what a header says. */
bool neo__decoder_set_format(neo__decoder *decoder, double rate, int channels);
/* Makes the codec's state, zeroed, and returns it. NULL after a refusal. */
void *neo__decoder_make_state(neo__decoder *decoder, size_t size);
/* Makes room for the longest block. */
bool neo__decoded_reserve(neo__decoder *decoder, int capacity);
/* Starts a block of silence, for neo__decoded_add. */
void neo__decoded_begin(neo__decoder *decoder, int count);
/* Makes a whole block from interleaved samples. */
void neo__decoded_set(neo__decoder *decoder, const float *samples, int count, int channels);

static inline void neo__decoded_add(neo__decoder *decoder, int channel, int frame, float sample) {
    decoder->block.sides[0][frame] += sample * decoder->block.gains[channel][0];
    decoder->block.sides[1][frame] += sample * decoder->block.gains[channel][1];
}

/* ---- identify.c ---- */

/* Steps over any tags, and sets the codec from what follows. False after a refusal. */
bool neo__identify(neo__decoder *decoder);
/* Notes damage if an Ogg file does not end with its last page. Returns the granule position of the last that it has. */
int64_t neo__check_ogg_end(neo__decoder *decoder);

/* ---- tags.c ---- */

/* Notes a comment, NAME=value, if it is about the loop. */
void neo__loop_tags_note(neo__decoder *decoder, const char *comment, size_t size);
/* Sets the format's loop from the comments that were noted, if they give one. */
void neo__loop_tags_apply(neo__decoder *decoder);
/* Returns the size of the ID3v2 tag at an offset, or 0 if there is none. */
int64_t neo__id3_size(neo__decoder *decoder, int64_t offset);
/* Notes the user-defined texts (TXXX) of the ID3v2 tag at the start. */
void neo__id3_read(neo__decoder *decoder);

/* ---- For identify.c, from the codecs whose files have no signature at the start ---- */

bool neo__is_mp3(neo__decoder *decoder);
bool neo__is_module(neo__decoder *decoder);

#endif
