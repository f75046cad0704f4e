/* A sound's samples, whole in memory, at its file's own rate. They never change, and are reference counted by the
 * game's thread, because a channel may fade out after its sound has been destroyed. */
#ifndef NEO_AUDIO_MIX_SAMPLES_H
#define NEO_AUDIO_MIX_SAMPLES_H

#include "addons/audio/decode/sound_file.h"

#include <math.h>

typedef struct neo__samples {
    neo__sound_format format;
    float scale;  /* from a sample to a float; more than 1/32768 if the file goes past full scale */
    int soft_end; /* the last frames, which are faded out unless it loops */
    int users;
    int16_t data[]; /* all of the left side, and then any right side */
} neo__samples;

/* Makes samples that are not yet set. NULL without memory. */
neo__samples *neo__samples_create(neo__sound_format format);
/* Sets the next frames, from the first to the last. `right` is ignored for mono. */
void neo__samples_set(neo__samples *samples, int64_t first, const float *left, const float *right, int count);
/* Ends one use of them. NULL is ignored. */
void neo__samples_release(neo__samples *samples);
/* Writes one side's frames as floats, as they would be played from `first` on: silence outside the file, and round the
 * loop if it loops. The resampler thus sees across a loop's seam. */
void neo__samples_get(const neo__samples *samples, int side, bool loops, int64_t first, float *out, int count);

/* Returns over how many frames an edge is faded, where a file starts or ends at a level other than zero and so would
 * click. One that starts from zero keeps its whole attack. */
static inline int neo__soft_edge(float left, float right, int rate, int64_t frames) {
    float level = fminf(fmaxf(fabsf(left), fabsf(right)), 1);
    return (int)fminf(0.0029f * (float)rate * sqrtf(level), (float)frames / 4);
}

#endif
