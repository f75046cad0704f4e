/* Streams: ring buffers with one writer and one reader, through which music and the game's own samples reach the audio
 * thread with no lock. And the streamer, a thread that decodes music ahead of the mixer, so that neither a slow disk
 * nor a long tick is heard. Where the mixer runs on the game's thread there is no streamer, and that thread decodes. */
#ifndef NEO_AUDIO_MIX_STREAM_H
#define NEO_AUDIO_MIX_STREAM_H

#include "addons/audio/decode/sound_file.h"
#include "addons/audio/mix/atomic.h"

typedef struct neo__stream {
    int rate, channels;
    int64_t length;        /* in frames from where it started; INT64_MAX if it has no end */
    uint32_t capacity;     /* a power of two */
    SDL_atomic_t written;  /* the frames so far, modulo 2^32 */
    SDL_atomic_t released; /* those that the reader has done with */

    /* The writer's. */
    int64_t total;         /* `written`, in full */
    int64_t start;         /* the frame of the file that it started from */
    neo__decoder *decoder; /* NULL if the game fills it */
    neo__sound_format format;
    struct neo__stream *next;
    uint32_t appetite; /* the frames that must be ready for the next block; only the game's thread uses it */

    float samples[]; /* the left side's ring, and then the right's */
} neo__stream;

typedef struct neo__streamer {
    neo__stream *streams; /* those that decode */
    SDL_mutex *mutex;     /* over that list and all decoding; the audio thread never takes it */
    SDL_cond *wake;
    SDL_Thread *thread;
    bool must_end;
} neo__streamer;

/* Starts the thread, if it has not been. False after reporting the failure. */
bool neo__streamer_start(const char *caller, neo__streamer *streamer);
/* Ends the thread. Every stream must have been destroyed. */
void neo__streamer_stop(neo__streamer *streamer);
/* Decodes for each stream's appetite, for a streamer with no thread. */
void neo__streamer_pump(neo__streamer *streamer);

/* Starts streaming a file from a frame, and decodes the first frames at once. NULL after reporting the failure. */
neo__stream *neo__stream_from_file(const char *caller, neo__streamer *streamer, const char *path, neo__sound_file *file,
                                   int64_t start, bool loops);
/* Makes a stream for the game to fill, with room for some seconds. NULL without memory. */
neo__stream *neo__stream_create(int rate, int channels, double seconds);
void neo__stream_destroy(neo__streamer *streamer, neo__stream *stream);

/* ---- The writer ---- */

/* Returns how many frames must be written for so many to be ready, within the room that there is. */
uint32_t neo__stream_shortfall(neo__stream *stream, uint32_t ready);
void neo__stream_write(neo__stream *stream, const float *left, const float *right, int count);

/* ---- The reader ---- */

/* Returns whether the frames before one have been written, or all that there are. */
bool neo__stream_has(neo__stream *stream, int64_t end);
/* Copies one side's frames. Those that are not there are silence. */
void neo__stream_get(neo__stream *stream, int side, int64_t first, float *out, int count);

#endif
