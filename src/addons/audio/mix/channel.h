/* A mixer channel, which plays one source once, from its start until it is done.
 *
 * The game's thread sets a channel up and cues it. The audio thread claims it with a compare-and-swap, and from then on
 * owns it and may read its source, until it marks it done. The game's thread may take back one that is not yet claimed
 * in the same way, so a device that has stalled piles nothing up. A serial number tells each use from the last. */
#ifndef NEO_AUDIO_MIX_CHANNEL_H
#define NEO_AUDIO_MIX_CHANNEL_H

#include "addons/audio/mix/resampler.h"
#include "addons/audio/mix/samples.h"
#include "addons/audio/mix/stream.h"

enum { NEO__BLOCKS_TO_FADE_OUT = 3 };

typedef struct neo__channel {
    SDL_atomic_t status;    /* the serial number, and in its low bits whether it is cued, playing or done */
    SDL_atomic_t played;    /* the source's frames since it started, modulo 2^32, as of the latest buffer */
    SDL_atomic_t played_at; /* when that was mixed, by SDL_GetTicks */

    neo__samples *samples; /* its source is one of these two */
    neo__stream *stream;
    bool loops;
    int64_t start; /* the frame of the file that it starts from */

    int64_t frame; /* counted from the start */
    uint32_t fraction;
    neo__ramp volume, blend, gate, pans[2];
    float gains[2]; /* all of those together, at the end of the last block */
    bool has_begun;
} neo__channel;

/* How a channel is to play now. */
typedef struct neo__cue {
    neo__channel *channel;
    uint32_t serial;
    neo__glide volume;
    neo__glide blend; /* from 0 to 1, for a cross-fade at equal power */
    float pans[2];    /* each side's gain, for its pan and its distance */
    float pan_seconds;
    uint64_t step;
    const neo__kernel *kernel;
    uint8_t group;
    bool is_paused;
    bool is_stopping; /* it is done once it has faded out */
    bool is_cut;      /* it is done as soon as can be without a click */
} neo__cue;

/* Room for what one channel reads for one block. */
typedef struct neo__source_span {
    float sides[2][NEO__MOST_STEP * NEO__MIX_BLOCK + NEO__MOST_TAPS];
} neo__source_span;

/* ---- The game's thread ---- */

/* Sets up a channel that is done, and returns the serial number for its cue. */
uint32_t neo__channel_cue(neo__channel *channel, neo__samples *samples, neo__stream *stream, int64_t start, bool loops);
/* Takes a channel back unless the audio thread has claimed it. */
void neo__channel_cancel(const neo__cue *cue);
bool neo__channel_is_done(const neo__cue *cue);

/* ---- The audio thread ---- */

/* Returns whether a cue's channel is this thread's to play, and claims it if it is new. */
bool neo__channel_claim(const neo__cue *cue);
/* Returns whether a stream has too little ready to go on and still fade out. */
bool neo__channel_is_starved(const neo__cue *cue);
/* Adds a block to a sum, and returns whether there was any sound in it. A channel that is held is as if paused. */
bool neo__channel_mix(const neo__cue *cue, bool is_held, int rate, neo__source_span *span, neo__stereo_block *sum);

#endif
