/* A look-ahead limiter. It sees a block ahead, so it has turned the mix down before a peak comes, and never clips. A
 * mix that stays within full scale goes through untouched. */
#include "addons/audio/mix/effects.h"

#define CEILING 0.98f
/* The gain is held for longer than a cycle of the lowest note, or it would follow the wave and distort it. */
#define HOLD_SECONDS 0.05f
#define RELEASE_SECONDS 0.15f

static float reduction_for(const neo__stereo_block *block) {
    neo__f4 peaks = neo__f4_all(0);
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < NEO__MIX_BLOCK; i += 4)
            peaks = neo__f4_max(peaks, neo__f4_abs(neo__f4_load(block->sides[side] + i)));
    float lanes[4];
    neo__f4_store(lanes, peaks);
    float peak = fmaxf(fmaxf(lanes[0], lanes[1]), fmaxf(lanes[2], lanes[3]));
    return peak > 1 ? 1 - CEILING / peak : 0;
}

void neo__limiter_apply(neo__limiter *limiter, const neo__stereo_block *block, int rate, float (*out)[2]) {
    float needs = reduction_for(block);
    float from = limiter->reduction;
    /* A peak that is nearly as high renews the hold, since a steady note's samples do not all reach its top. */
    bool is_near_peak = needs > 0 && 1 - needs < (1 - from) * 1.01f;
    limiter->hold = is_near_peak ? (int)neo__blocks_in(HOLD_SECONDS, rate) : limiter->hold - (limiter->hold > 0);
    float eased = limiter->hold > 0 ? from : from - (from + 0.001f) / (float)neo__blocks_in(RELEASE_SECONDS, rate);
    limiter->reduction = fmaxf(eased, fmaxf(needs, limiter->ahead_needs));
    for (int i = 0; i < NEO__MIX_BLOCK; i++) {
        float gain = neo__across_block(1 - from, 1 - limiter->reduction, i);
        for (int side = 0; side < 2; side++)
            out[i][side] = neo_clamp(limiter->ahead.sides[side][i] * gain, -1, 1);
    }
    limiter->ahead = *block;
    limiter->ahead_needs = needs;
}
