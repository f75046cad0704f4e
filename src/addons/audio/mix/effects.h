/* The effects of a group, and the limiter at the end of the mix. Each changes a block in place, on the audio thread,
 * and goes smoothly from its last settings to those that it is given. */
#ifndef NEO_AUDIO_MIX_EFFECTS_H
#define NEO_AUDIO_MIX_EFFECTS_H

#include "addons/audio/mix/ramp.h"

#include <neo/audio.h>

/* What is added in a feedback loop, so that a dying tail never becomes denormal, which is many times slower. */
#define NEO__NOT_DENORMAL 1e-20f

/* ---- filter.c ---- */

/* A filter is set in octaves from where it is wide open, so 0 is off, and a glide sounds even. */
#define NEO__OPEN_LOW_PASS 24000.0f
#define NEO__OPEN_HIGH_PASS 10.0f

typedef struct neo__filter {
    neo__ramp octaves;
    float states[2][2]; /* for each side, those of the two integrators */
} neo__filter;

static inline bool neo__filter_is_on(const neo__filter *filter) {
    return filter->octaves.value > 0 || filter->octaves.target > 0;
}

void neo__filter_apply(neo__filter *filter, bool is_high_pass, int rate, neo__stereo_block *block);

/* ---- echo.c and reverb.c. The game's thread makes them, and frees them with neo__free. A volume of 0 is off. ---- */

typedef struct neo__echo neo__echo;
typedef struct neo__reverb neo__reverb;

#define NEO__LONGEST_ECHO 2.0f

neo__echo *neo__echo_create(int rate);
neo__reverb *neo__reverb_create(int rate);
/* These return whether the effect is still on. */
bool neo__echo_apply(neo__echo *echo, const neo_echo_desc *desc, neo__stereo_block *block);
bool neo__reverb_apply(neo__reverb *reverb, const neo_reverb_desc *desc, neo__stereo_block *block);

/* ---- limiter.c ---- */

/* All-zero is one that is doing nothing. */
typedef struct neo__limiter {
    neo__stereo_block ahead; /* the block that comes out next */
    float ahead_needs;       /* the gain reduction that keeps it within full scale */
    float reduction;         /* 1 less the gain */
    int hold;                /* the blocks until that may ease */
} neo__limiter;

/* Takes a block, and writes the one before it, interleaved. */
void neo__limiter_apply(neo__limiter *limiter, const neo__stereo_block *block, int rate, float (*out)[2]);

#endif
