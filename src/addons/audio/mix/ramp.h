/* Ramps, by which no change in the mix is sudden. The mixer works in blocks of a fixed size: each ramp is moved on once
 * a block, and gains go in a straight line across it. */
#ifndef NEO_AUDIO_MIX_RAMP_H
#define NEO_AUDIO_MIX_RAMP_H

#include "base/compiler.h"
#include "base/math/simd.h"

#include <math.h>

enum { NEO__MIX_BLOCK = 128 };

/* The seconds that even a change "at once" takes. */
#define NEO__SHORTEST_RAMP 0.004f

/* One block of sound, with the sides apart. */
typedef struct neo__stereo_block {
    float sides[2][NEO__MIX_BLOCK];
} neo__stereo_block;

/* The game's request for a ramp. A new serial number starts it. */
typedef struct neo__glide {
    float from; /* where to start if nothing is being heard; otherwise it starts from where it is */
    float target, seconds;
    uint32_t serial;
} neo__glide;

typedef struct neo__ramp {
    double value, target, step; /* the step is for a block */
    uint32_t serial;
} neo__ramp;

/* Returns how many blocks some seconds take. */
static inline double neo__blocks_in(float seconds, int rate) {
    return (double)fmaxf(seconds, NEO__SHORTEST_RAMP) * rate / NEO__MIX_BLOCK;
}

/* Heads a ramp for a target, unless it is on its way there. */
static inline void neo__ramp_to(neo__ramp *ramp, float target, float seconds, int rate) {
    if (ramp->target == (double)target)
        return;
    ramp->target = (double)target;
    ramp->step = fabs(ramp->target - ramp->value) / neo__blocks_in(seconds, rate);
}

static inline void neo__ramp_jump(neo__ramp *ramp, float value) { ramp->value = ramp->target = (double)value; }

static inline void neo__ramp_follow(neo__ramp *ramp, const neo__glide *glide, bool is_heard, int rate) {
    if (ramp->serial == glide->serial)
        return;
    ramp->serial = glide->serial;
    ramp->target = ramp->value = is_heard ? ramp->value : (double)glide->from;
    neo__ramp_to(ramp, glide->target, glide->seconds, rate);
}

/* Moves a ramp on by a block, and returns its new value. */
static inline float neo__ramp_advance(neo__ramp *ramp) {
    double left = ramp->target - ramp->value;
    ramp->value = fabs(left) <= ramp->step ? ramp->target : ramp->value + copysign(ramp->step, left);
    return (float)ramp->value;
}

/* Returns the value at a frame of a block, on the way from one value to another. The last frame has the second. */
static inline float neo__across_block(float from, float to, int frame) {
    return from + (to - from) * ((float)(frame + 1) / NEO__MIX_BLOCK);
}

/* Adds a block of one side to a sum, at a gain that goes from one value to another. */
static inline void neo__add_at_gain(float *sum, const float *samples, float from, float to) {
    float step = (to - from) / NEO__MIX_BLOCK;
    neo__f4 gain = neo__f4_make(from + step, from + 2 * step, from + 3 * step, from + 4 * step);
    NEO__UNROLL
    for (int i = 0; i < NEO__MIX_BLOCK; i += 4) {
        neo__f4_store(sum + i, neo__f4_add(neo__f4_load(sum + i), neo__f4_multiply(neo__f4_load(samples + i), gain)));
        gain = neo__f4_add(gain, neo__f4_all(4 * step));
    }
}

#endif
