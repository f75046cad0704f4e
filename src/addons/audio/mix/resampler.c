#include "addons/audio/mix/resampler.h"

#include "base/memory/memory.h"

/* Windows is left out, where gcc does not align the stack for AVX2's vectors. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32) && !defined(NEO__PORTABLE)
#include <immintrin.h>
#define HAS_AVX2 1
#define AVX2 __attribute__((target("avx2,fma")))
#else
#define HAS_AVX2 0
#endif

/* With these the pass band is flat to 85% of the Nyquist frequency, and the stop band is 80 dB down. */
enum { FEWEST_TAPS = 32, KERNELS_IN_OCTAVE = 8, CACHE_LINE = 64 };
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
    int taps = 8 * (int)lround(FEWEST_TAPS * stretch / 8);
    int phase_bits = 6 - index / KERNELS_IN_OCTAVE; /* a wider kernel is smoother */
    int phases = 1 << phase_bits;
    neo__kernel *kernel =
        neo__alloc(NEO__ASSET, sizeof *kernel + 2 * (size_t)(phases * taps) * sizeof(float) + CACHE_LINE);
    if (!kernel)
        return NULL;
    char *room = (char *)(kernel + 1);
    kernel->weights = (float *)(void *)(room + (0 - (uintptr_t)room) % CACHE_LINE);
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

/* ---- Convolving ---- */

/* One block's work. */
typedef struct job {
    const neo__kernel *kernel;
    const float *sides[2];
    uint64_t position, step;
    neo__stereo_block *out;
} job;

/* Where a frame of output finds its weights and its first sample. */
typedef struct place {
    const float *weights;
    float between; /* how far it is on the way to the next phase */
    size_t first;
} place;

static NEO__ALWAYS_INLINE place place_of(const neo__kernel *kernel, uint64_t position, int taps) {
    uint64_t phase = (uint64_t)(uint32_t)position << kernel->phase_bits;
    return (place){kernel->weights + 2 * (size_t)(phase >> 32) * (size_t)taps,
                   (float)(int32_t)((uint32_t)phase >> 1) * 0x1p-31f, (size_t)(position >> 32)};
}

/* Calls a convolution with constants for what is known of a job, so that each case is compiled by itself. From a half
 * or a quarter of the device's rate, every position is on a phase, and needs no interpolation. */
#define SPECIALISE(convolve, work, taps)                                                                 \
    do {                                                                                                 \
        bool interpolates = (uint32_t)((work).position | (work).step) << (work).kernel->phase_bits != 0; \
        if ((work).sides[1])                                                                             \
            interpolates ? convolve(work, taps, 2, true) : convolve(work, taps, 2, false);               \
        else                                                                                             \
            interpolates ? convolve(work, taps, 1, true) : convolve(work, taps, 1, false);               \
    } while (0)

static float sum_of(neo__f4 lanes) {
    neo__f4 pairs = neo__f4_add(lanes, neo__f4_swap_halves(lanes));
    return neo__f4_first(neo__f4_add(pairs, NEO__F4_PICK(pairs, 1, 0, pairs, 1, 0)));
}

static NEO__ALWAYS_INLINE void convolve(job work, int taps, int sides, bool interpolates) {
    for (int frame = 0; frame < NEO__MIX_BLOCK; frame++, work.position += work.step) {
        const place at = place_of(work.kernel, work.position, taps);
        neo__f4 sums[2] = {neo__f4_all(0), neo__f4_all(0)};
        for (int tap = 0; tap < taps; tap += 4) {
            neo__f4 weight = neo__f4_load(at.weights + tap);
            if (interpolates)
                weight = neo__f4_add(weight,
                                     neo__f4_multiply(neo__f4_load(at.weights + taps + tap), neo__f4_all(at.between)));
            NEO__UNROLL
            for (int side = 0; side < sides; side++)
                sums[side] =
                    neo__f4_add(sums[side], neo__f4_multiply(neo__f4_load(work.sides[side] + at.first + tap), weight));
        }
        NEO__UNROLL
        for (int side = 0; side < sides; side++)
            work.out->sides[side][frame] = sum_of(sums[side]);
    }
}

#if HAS_AVX2

/* The same, eight taps at a time. Four frames are made together, since adding up a vector's lanes is then nearly free.
 */
static NEO__ALWAYS_INLINE AVX2 void convolve_avx2(job work, int taps, int sides, bool interpolates) {
    for (int frame = 0; frame < NEO__MIX_BLOCK; frame += 4) {
        __m256 sums[2][4];
        NEO__UNROLL
        for (int i = 0; i < 4; i++, work.position += work.step) {
            const place at = place_of(work.kernel, work.position, taps);
            sums[0][i] = sums[1][i] = _mm256_setzero_ps();
            NEO__UNROLL
            for (int tap = 0; tap < taps; tap += 8) {
                __m256 weight = _mm256_loadu_ps(at.weights + tap);
                if (interpolates)
                    weight =
                        _mm256_fmadd_ps(_mm256_loadu_ps(at.weights + taps + tap), _mm256_set1_ps(at.between), weight);
                NEO__UNROLL
                for (int side = 0; side < sides; side++)
                    sums[side][i] =
                        _mm256_fmadd_ps(_mm256_loadu_ps(work.sides[side] + at.first + tap), weight, sums[side][i]);
            }
        }
        NEO__UNROLL
        for (int side = 0; side < sides; side++) {
            __m256 halves = _mm256_hadd_ps(_mm256_hadd_ps(sums[side][0], sums[side][1]),
                                           _mm256_hadd_ps(sums[side][2], sums[side][3]));
            _mm_storeu_ps(work.out->sides[side] + frame,
                          _mm_add_ps(_mm256_castps256_ps128(halves), _mm256_extractf128_ps(halves, 1)));
        }
    }
}

static AVX2 void resample_avx2(job work) {
    if (work.kernel->taps == FEWEST_TAPS)
        SPECIALISE(convolve_avx2, work, FEWEST_TAPS);
    else
        SPECIALISE(convolve_avx2, work, work.kernel->taps);
}

#endif

void neo__resample(const neo__kernel *kernel, const float *left, const float *right, uint32_t fraction, uint64_t step,
                   neo__stereo_block *out) {
    const job work = {kernel, {left, right}, fraction, step, out};
#if HAS_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        resample_avx2(work);
        return;
    }
#endif
    SPECIALISE(convolve, work, kernel->taps);
}
