/* Low-pass and high-pass filters: a Butterworth state-variable filter with trapezoidal integrators, which stays stable
 * and quiet while its cutoff moves. */
#include "addons/audio/mix/effects.h"

/* Returns the integrators' gain, prewarped. */
static float gain_at(float octaves, bool is_high_pass, int rate) {
    float hertz = is_high_pass ? NEO__OPEN_HIGH_PASS * exp2f(octaves) : NEO__OPEN_LOW_PASS / exp2f(octaves);
    return tanf(NEO_PI * fminf(hertz / (float)rate, 0.48f));
}

/* Over the last quarter of an octave it gives way to the plain sound, so that off is exactly that. */
static float share_at(float octaves) { return fminf(4 * octaves, 1); }

void neo__filter_apply(neo__filter *filter, bool is_high_pass, int rate, neo__stereo_block *block) {
    const float damping = 1.41421356f;
    float from = (float)filter->octaves.value;
    float to = neo__ramp_advance(&filter->octaves);
    const float gains[2] = {gain_at(from, is_high_pass, rate), gain_at(to, is_high_pass, rate)};
    const float shares[2] = {share_at(from), share_at(to)};
    for (int side = 0; side < 2; side++) {
        float *samples = block->sides[side];
        /* It starts as if it had been passing the sound all along. */
        float band_state = from > 0 ? filter->states[side][0] : 0;
        float low_state = from > 0 ? filter->states[side][1] : is_high_pass ? 0 : samples[0];
        for (int i = 0; i < NEO__MIX_BLOCK; i++) {
            float gain = neo__across_block(gains[0], gains[1], i);
            float high = (samples[i] - (damping + gain) * band_state - low_state) / (1 + gain * (damping + gain));
            float band = band_state + gain * high;
            float low = low_state + gain * band;
            band_state = band + gain * high;
            low_state = low + gain * band;
            samples[i] += ((is_high_pass ? high : low) - samples[i]) * neo__across_block(shares[0], shares[1], i);
        }
        filter->states[side][0] = band_state + NEO__NOT_DENORMAL;
        filter->states[side][1] = low_state + NEO__NOT_DENORMAL;
    }
}
