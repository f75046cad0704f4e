#include "addons/audio/mix/resampler.h"

#include "base/memory/memory.h"

/* With these the pass band is flat to 85% of the Nyquist frequency, and the stop band is 80 dB down. */
enum { FEWEST_TAPS = 32, KERNELS_IN_OCTAVE = 8 };
#define KAISER_BETA 7.9
#define PI 3.14159265358979323846

int neo__kernel_for(double step) {
    return step <= 1 ? 0 : (int)fmin(ceil(log2(step) * KERNELS_IN_OCTAVE), NEO__KERNELS - 1);
}

/* The modified Bessel function of order 0, by its series. */
static double bessel(double x) {
    double sum = 1;
    double term = 1;
    for (int k = 1; term > 1e-10 * sum; k++) {
        term *= x * x / (4.0 * k * k);
        sum += term;
    }
    return sum;
}

/* Writes the taps for a position between two frames. They add up to 1, so that a steady level stays so. */
static void make_phase(float *weights, int taps, double stretch, double fraction) {
    double wide[NEO__MOST_TAPS];
    double half = taps / 2.0;
    double sum = 0;
    for (int tap = 0; tap < taps; tap++) {
        double distance = tap - (half - 1) - fraction;
        double angle = PI * distance / stretch;
        double window = bessel(KAISER_BETA * sqrt(fmax(1 - distance * distance / (half * half), 0)));
        wide[tap] = window * (angle == 0 ? 1 : sin(angle) / angle);
        sum += wide[tap];
    }
    for (int tap = 0; tap < taps; tap++)
        weights[tap] = (float)(wide[tap] / sum);
}

neo__kernel *neo__kernel_create(int index) {
    double stretch = exp2((double)index / KERNELS_IN_OCTAVE);
    int taps = 4 * (int)ceil(FEWEST_TAPS * stretch / 4 - 1e-9);
    int phase_bits = 7 - index / KERNELS_IN_OCTAVE; /* a wider kernel is smoother */
    int phases = 1 << phase_bits;
    neo__kernel *kernel = neo__alloc(NEO__ASSET, sizeof *kernel + 2 * (size_t)(phases * taps) * sizeof(float));
    if (!kernel)
        return NULL;
    kernel->taps = taps;
    kernel->phase_bits = phase_bits;
    float next[NEO__MOST_TAPS] = {0};
    make_phase(next, taps, stretch, 0);
    for (int phase = 0; phase < phases; phase++) {
        float *weights = kernel->weights + 2 * (size_t)(phase * taps);
        memcpy(weights, next, (size_t)taps * sizeof *next);
        make_phase(next, taps, stretch, (phase + 1.0) / phases);
        for (int tap = 0; tap < taps; tap++)
            weights[taps + tap] = next[tap] - weights[tap];
    }
    return kernel;
}

static float sum_of(neo__f4 lanes) {
    neo__f4 pairs = neo__f4_add(lanes, neo__f4_swap_halves(lanes));
    return neo__f4_first(neo__f4_add(pairs, NEO__F4_PICK(pairs, 1, 0, pairs, 1, 0)));
}

static NEO__ALWAYS_INLINE void convolve(const neo__kernel *kernel, const float *left, const float *right,
                                        uint64_t position, uint64_t step, neo__stereo_block *out, int taps,
                                        bool is_stereo, bool interpolates) {
    int shift = 32 - kernel->phase_bits;
    float scale = ldexpf(1, -shift);
    for (int frame = 0; frame < NEO__MIX_BLOCK; frame++, position += step) {
        const float *weights = kernel->weights + 2 * (size_t)((uint32_t)position >> shift) * (size_t)taps;
        neo__f4 between = neo__f4_all((float)(int32_t)(position & ((1U << shift) - 1)) * scale);
        neo__f4 sums[2] = {neo__f4_all(0), neo__f4_all(0)};
        size_t first = (size_t)(position >> 32);
        NEO__UNROLL
        for (int tap = 0; tap < taps; tap += 4) {
            neo__f4 weight = neo__f4_load(weights + tap);
            if (interpolates)
                weight = neo__f4_add(weight, neo__f4_multiply(neo__f4_load(weights + taps + tap), between));
            sums[0] = neo__f4_add(sums[0], neo__f4_multiply(neo__f4_load(left + first + tap), weight));
            if (is_stereo)
                sums[1] = neo__f4_add(sums[1], neo__f4_multiply(neo__f4_load(right + first + tap), weight));
        }
        out->sides[0][frame] = sum_of(sums[0]);
        if (is_stereo)
            out->sides[1][frame] = sum_of(sums[1]);
    }
}

void neo__resample(const neo__kernel *kernel, const float *left, const float *right, uint32_t fraction, uint64_t step,
                   neo__stereo_block *out) {
    /* From a half or a quarter of the device's rate, every position is on a phase. */
    bool interpolates = (uint32_t)(fraction | step) << kernel->phase_bits != 0;
    if (right && interpolates)
        convolve(kernel, left, right, fraction, step, out, kernel->taps, true, true);
    else if (right)
        convolve(kernel, left, right, fraction, step, out, kernel->taps, true, false);
    else if (interpolates)
        convolve(kernel, left, right, fraction, step, out, kernel->taps, false, true);
    else
        convolve(kernel, left, right, fraction, step, out, kernel->taps, false, false);
}
