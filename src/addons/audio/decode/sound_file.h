/* Sound files, and decoders that read them as floats at their own sample rate. Sounds and music both come through
 * here, so whatever plays as one plays as the other, and is as long.
 *
 * Opening and closing are for the game's thread. Reading and seeking allocate nothing from libneo's heaps and log
 * nothing, so the streamer may do them. A file's decoders share its stream, and only one may be at work at a time. */
#ifndef NEO_AUDIO_DECODE_SOUND_FILE_H
#define NEO_AUDIO_DECODE_SOUND_FILE_H

#include "assets/asset_cache.h"

#include <math.h>

/* What a file decodes to. A frame is one sample of each channel. */
typedef struct neo__sound_format {
    int rate;
    int channels; /* 1 or 2: more are mixed down */
    int64_t frames;
    int64_t loop_start, loop_end; /* the frame that a loop goes back to, and the first that is not in it */
} neo__sound_format;

/* Returns the frame that is reached after so many have been played in a loop. */
static inline int64_t neo__looped_frame(const neo__sound_format *format, int64_t played) {
    return played < format->loop_end
               ? played
               : format->loop_start + (played - format->loop_start) % (format->loop_end - format->loop_start);
}

typedef struct neo__decoder neo__decoder;

/* An open file. It is reference counted, because a stream may fade out after its music has been destroyed. */
typedef struct neo__sound_file {
    neo__sound_format format;
    struct SDL_RWops *stream;
    int64_t size;
    neo__decoder *spare; /* one that is not in use, kept since opening one may read the whole file */
    int users;
} neo__sound_file;

/* Opens an asset's file, finds its kind from its contents, and checks that it starts to decode. NULL after reporting
 * the failure. */
neo__sound_file *neo__sound_file_open(const char *caller, const neo__asset *asset, size_t largest, int longest_seconds);
/* Ends one use of a file. NULL is ignored. */
void neo__sound_file_release(neo__sound_file *file);

/* Returns a decoder for a file, which it keeps open. It is at the start the first time, and then anywhere. NULL after
 * reporting the failure. */
neo__decoder *neo__decoder_take(const char *caller, const char *path, neo__sound_file *file);
void neo__decoder_give_back(neo__decoder *decoder);

/* Goes to a frame, exactly. */
void neo__decoder_seek(neo__decoder *decoder, int64_t frame);
/* Goes from the loop's end to its start. */
void neo__decoder_repeat(neo__decoder *decoder);
/* Gives the next frames, finite and within ±NEO__LOUDEST_SAMPLE. What cannot be decoded is silence. */
void neo__decoder_read(neo__decoder *decoder, float *left, float *right, int count);
/* Deals with any damage that a decoder has met: at a first load it warns, and what is there plays, but a reload fails,
 * since the file may be half written. */
bool neo__decoder_excuse_damage(const char *caller, const neo__asset *asset, neo__decoder *decoder);

#define NEO__LOUDEST_SAMPLE 16.0f

/* Brings a sample within that. One NaN would silence a filter or a reverb for good. */
static inline float neo__tame_sample(float sample) {
    return fabsf(sample) <= NEO__LOUDEST_SAMPLE ? sample : isnan(sample) ? 0 : copysignf(NEO__LOUDEST_SAMPLE, sample);
}

#endif
