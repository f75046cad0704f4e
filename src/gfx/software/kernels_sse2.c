/* The kernels in SSE2, which every x86-64 CPU has. */
#include "base/compiler.h"
#include "gfx/software/kernels.h"

#ifdef NEO__HAS_X86_KERNELS
#include <emmintrin.h>

typedef __m128i vec;
enum { LANES = 4 };
#define OP static NEO__ALWAYS_INLINE
#define LOOP static

OP vec load(const uint32_t *from) { return _mm_loadu_si128((const void *)from); }
OP void store(uint32_t *to, vec a) { _mm_storeu_si128((void *)to, a); }
OP vec splat(uint32_t value) { return _mm_set1_epi32((int)value); }
OP vec and_(vec a, vec b) { return _mm_and_si128(a, b); }
OP vec or_(vec a, vec b) { return _mm_or_si128(a, b); }
OP vec xor_(vec a, vec b) { return _mm_xor_si128(a, b); }
OP vec add32(vec a, vec b) { return _mm_add_epi32(a, b); }
OP vec sub32(vec a, vec b) { return _mm_sub_epi32(a, b); }
OP vec mul32(vec a, vec b) {
    vec even = _mm_mul_epu32(a, b);
    vec odd = _mm_mul_epu32(_mm_srli_epi64(a, 32), _mm_srli_epi64(b, 32));
    return or_(and_(even, _mm_set_epi32(0, -1, 0, -1)), _mm_slli_epi64(odd, 32));
}
OP vec greater32(vec a, vec b) { return _mm_cmpgt_epi32(a, b); }
OP vec min32(vec a, vec b) { return xor_(a, and_(xor_(a, b), greater32(a, b))); }
OP vec max32(vec a, vec b) { return xor_(b, and_(xor_(a, b), greater32(a, b))); }
OP vec high16(vec a) { return _mm_srli_epi32(a, 16); }

OP vec add16(vec a, vec b) { return _mm_add_epi16(a, b); }
OP vec sub16(vec a, vec b) { return _mm_sub_epi16(a, b); }
OP vec half16(vec a) { return _mm_srli_epi16(a, 1); }
OP vec mul15(vec a, vec b) {
    return _mm_srai_epi16(add16(_mm_mulhi_epi16(_mm_slli_epi16(a, 2), b), _mm_set1_epi16(1)), 1);
}
OP vec low8(vec a) { return and_(a, _mm_set1_epi16(255)); }
OP vec high8(vec a) { return _mm_srli_epi16(a, 8); }
OP vec up8(vec a) { return _mm_slli_epi16(a, 8); }
OP vec add8_saturating(vec a, vec b) { return _mm_adds_epu8(a, b); }

OP vec alphas(vec a) {
    vec in_halves = _mm_shufflehi_epi16(_mm_shufflelo_epi16(high8(a), 0xF5), 0xF5);
    return or_(in_halves, up8(in_halves));
}
OP vec both16(vec a) { return _mm_shufflehi_epi16(_mm_shufflelo_epi16(a, 0xA0), 0xA0); }
OP vec offsets(vec x, vec y, uint32_t pitch) { return add32(_mm_madd_epi16(y, splat(pitch)), x); }
OP bool is_zero(vec a) { return _mm_movemask_epi8(_mm_cmpeq_epi32(a, splat(0))) == 0xFFFF; }
OP bool is_opaque(vec a) { return (_mm_movemask_epi8(_mm_cmpeq_epi8(a, splat(UINT32_MAX))) & 0x8888) == 0x8888; }

OP vec gather(const uint32_t *base, vec at) {
    uint32_t places[LANES];
    store(places, at);
    return _mm_setr_epi32((int)base[places[0]], (int)base[places[1]], (int)base[places[2]], (int)base[places[3]]);
}
OP vec gather_dense(const uint32_t *base, vec at, int32_t lowest) {
    (void)lowest;
    return gather(base, at);
}
OP __m128 two_pairs(const uint32_t *first, const uint32_t *second) {
    return _mm_castsi128_ps(
        _mm_unpacklo_epi64(_mm_loadl_epi64((const void *)first), _mm_loadl_epi64((const void *)second)));
}
OP void gather_pairs(const uint32_t *base, vec at, vec *first, vec *second) {
    uint32_t places[LANES];
    store(places, at);
    __m128 low = two_pairs(base + places[0], base + places[1]);
    __m128 high = two_pairs(base + places[2], base + places[3]);
    *first = _mm_castps_si128(_mm_shuffle_ps(low, high, 0x88));
    *second = _mm_castps_si128(_mm_shuffle_ps(low, high, 0xDD));
}

#include "gfx/software/kernel_loops.h"

const neo__kernels neo__sse2_kernels = NEO__KERNELS_NAMED("SSE2");
#endif
