/* The kernels in AVX2. Only these functions are compiled for it, and they run only on a CPU that has it. */
#include "base/compiler.h"
#include "gfx/software/kernels.h"

#ifdef NEO__HAS_X86_KERNELS
#include <immintrin.h>

typedef __m256i vec;
enum { LANES = 8 };
#if defined(__GNUC__) || defined(__clang__)
#define LOOP static __attribute__((target("avx2")))
#else
#define LOOP static
#endif
#define OP LOOP NEO__ALWAYS_INLINE

OP vec load(const uint32_t *from) {
    vec loaded = _mm256_loadu_si256((const void *)from);
    NEO__KEEP_IN_REGISTER(loaded);
    return loaded;
}
OP void store(uint32_t *to, vec a) { _mm256_storeu_si256((void *)to, a); }
OP vec splat(uint32_t value) { return _mm256_set1_epi32((int)value); }
OP vec and_(vec a, vec b) { return _mm256_and_si256(a, b); }
OP vec or_(vec a, vec b) { return _mm256_or_si256(a, b); }
OP vec xor_(vec a, vec b) { return _mm256_xor_si256(a, b); }
OP vec add32(vec a, vec b) { return _mm256_add_epi32(a, b); }
OP vec sub32(vec a, vec b) { return _mm256_sub_epi32(a, b); }
OP vec mul32(vec a, vec b) { return _mm256_mullo_epi32(a, b); }
OP vec greater32(vec a, vec b) { return _mm256_cmpgt_epi32(a, b); }
OP vec min32(vec a, vec b) { return _mm256_min_epi32(a, b); }
OP vec max32(vec a, vec b) { return _mm256_max_epi32(a, b); }
OP vec high16(vec a) { return _mm256_srli_epi32(a, 16); }

OP vec add16(vec a, vec b) { return _mm256_add_epi16(a, b); }
OP vec sub16(vec a, vec b) { return _mm256_sub_epi16(a, b); }
OP vec half16(vec a) { return _mm256_srli_epi16(a, 1); }
OP vec mul15(vec a, vec b) { return _mm256_mulhrs_epi16(a, b); }
OP vec low8(vec a) { return and_(a, _mm256_set1_epi16(255)); }
OP vec high8(vec a) { return _mm256_srli_epi16(a, 8); }
OP vec up8(vec a) { return _mm256_slli_epi16(a, 8); }
OP vec add8_saturating(vec a, vec b) { return _mm256_adds_epu8(a, b); }

/* Shuffles each pixel's bytes as `first` does the first pixel's. */
OP vec shuffle_each(vec a, uint32_t first) {
    const vec steps = _mm256_setr_epi32(0, 0x04040404, 0x08080808, 0x0C0C0C0C, 0, 0x04040404, 0x08080808, 0x0C0C0C0C);
    return _mm256_shuffle_epi8(a, add32(splat(first), steps));
}
OP vec alphas(vec a) { return shuffle_each(a, 0x03030303); }
OP vec both16(vec a) { return shuffle_each(a, 0x01000100); }
OP vec offsets(vec x, vec y, uint32_t pitch) { return add32(_mm256_madd_epi16(y, splat(pitch)), x); }
OP bool is_zero(vec a) { return _mm256_testz_si256(a, a); }
OP bool is_opaque(vec a) { return _mm256_testc_si256(a, splat(0xFF000000)); }

/* Plain loads are quicker than the gather instruction, on AMD's CPUs and on Intel's since their microcode of 2023. */
OP vec gather(const uint32_t *base, vec at) {
    uint32_t places[LANES];
    store(places, at);
    NEO__KEEP_IN_MEMORY(places);
    vec low = _mm256_blend_epi32(_mm256_blend_epi32(splat(base[places[0]]), splat(base[places[1]]), 0x02),
                                 _mm256_blend_epi32(splat(base[places[2]]), splat(base[places[3]]), 0x08), 0x0C);
    vec high = _mm256_blend_epi32(_mm256_blend_epi32(splat(base[places[4]]), splat(base[places[5]]), 0x20),
                                  _mm256_blend_epi32(splat(base[places[6]]), splat(base[places[7]]), 0x80), 0xC0);
    return _mm256_blend_epi32(low, high, 0xF0);
}
OP vec gather_dense(const uint32_t *base, vec at, int32_t lowest) {
    return _mm256_permutevar8x32_epi32(load(base + lowest), sub32(at, splat((uint32_t)lowest)));
}
OP vec pair_at(const uint32_t *from) { return _mm256_broadcastq_epi64(_mm_loadl_epi64((const void *)from)); }
OP __m256 four_pairs(const uint32_t *base, const uint32_t *places) {
    return _mm256_castsi256_ps(
        _mm256_blend_epi32(_mm256_blend_epi32(pair_at(base + places[0]), pair_at(base + places[1]), 0x0C),
                           _mm256_blend_epi32(pair_at(base + places[4]), pair_at(base + places[5]), 0xC0), 0xF0));
}
OP void gather_pairs(const uint32_t *base, vec at, vec *first, vec *second) {
    uint32_t places[LANES];
    store(places, at);
    NEO__KEEP_IN_MEMORY(places);
    __m256 low = four_pairs(base, places);
    __m256 high = four_pairs(base, places + 2);
    *first = _mm256_castps_si256(_mm256_shuffle_ps(low, high, 0x88));
    *second = _mm256_castps_si256(_mm256_shuffle_ps(low, high, 0xDD));
}

#include "gfx/software/kernel_loops.h"

const neo__kernels neo__avx2_kernels = NEO__KERNELS_NAMED("AVX2");
#endif
