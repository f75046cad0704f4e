/* The resampler: a polyphase windowed-sinc filter. One pass takes a voice from its file's rate and its pitch to the
 * device's rate. A faster step needs a lower cutoff, or it would alias, so there is a kernel for each eighth of an
 * octave.
 */
#ifndef NEO_AUDIO_MIX_RESAMPLER_H
#define NEO_AUDIO_MIX_RESAMPLER_H

#include "addons/audio/mix/ramp.h"

enum {
    NEO__KERNELS = 25,    /* past three octaves the widest serves */
    NEO__MOST_TAPS = 256, /* of that one */
    NEO__MOST_STEP = 80   /* source frames for each frame of output */
};

/* A step or a position within a frame is a fixed-point number, with 32 bits after the point. */
#define NEO__WHOLE_STEP ((uint64_t)1 << 32)

typedef struct neo__kernel {
    int taps; /* a multiple of 8 */
    int phase_bits;
    float *weights; /* for each phase its taps, and then their differences from the next phase's */
} neo__kernel;

/* Returns which kernel a step needs. */
int neo__kernel_for(double step);
/* Works out a kernel, which the caller frees. NULL without memory. */
neo__kernel *neo__kernel_create(int index);

/* Returns how many frames before a position a kernel reads. */
static inline int neo__kernel_history(const neo__kernel *kernel) { return kernel->taps / 2 - 1; }

/* Returns how many source frames one block reads, with that history. */
static inline int neo__kernel_span(const neo__kernel *kernel, uint32_t fraction, uint64_t step) {
    return (int)((fraction + step * (NEO__MIX_BLOCK - 1)) >> 32) + kernel->taps;
}

/* Makes a block from a span of source frames. With a NULL `right`, only the left side is made. */
void neo__resample(const neo__kernel *kernel, const float *left, const float *right, uint32_t fraction, uint64_t step,
                   neo__stereo_block *out);

#endif
