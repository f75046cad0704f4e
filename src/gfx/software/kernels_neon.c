/* The kernels in NEON, which every 64-bit ARM CPU has. */
#include "base/compiler.h"
#include "gfx/software/kernels.h"

#ifdef NEO__HAS_NEON_KERNELS
#include <arm_neon.h>

typedef uint32x4_t vec;
enum { LANES = 4 };
#define OP static NEO__ALWAYS_INLINE
#define LOOP static

OP uint16x8_t halves(vec a) { return vreinterpretq_u16_u32(a); }
OP vec joined(uint16x8_t a) { return vreinterpretq_u32_u16(a); }
OP int32x4_t with_signs(vec a) { return vreinterpretq_s32_u32(a); }

OP vec load(const uint32_t *from) { return vld1q_u32(from); }
OP void store(uint32_t *to, vec a) { vst1q_u32(to, a); }
OP vec splat(uint32_t value) { return vdupq_n_u32(value); }
OP vec and_(vec a, vec b) { return vandq_u32(a, b); }
OP vec or_(vec a, vec b) { return vorrq_u32(a, b); }
OP vec xor_(vec a, vec b) { return veorq_u32(a, b); }
OP vec add32(vec a, vec b) { return vaddq_u32(a, b); }
OP vec sub32(vec a, vec b) { return vsubq_u32(a, b); }
OP vec mul32(vec a, vec b) { return vmulq_u32(a, b); }
OP vec greater32(vec a, vec b) { return vcgtq_s32(with_signs(a), with_signs(b)); }
OP vec min32(vec a, vec b) { return vreinterpretq_u32_s32(vminq_s32(with_signs(a), with_signs(b))); }
OP vec max32(vec a, vec b) { return vreinterpretq_u32_s32(vmaxq_s32(with_signs(a), with_signs(b))); }
OP vec high16(vec a) { return vshrq_n_u32(a, 16); }

OP vec add16(vec a, vec b) { return joined(vaddq_u16(halves(a), halves(b))); }
OP vec sub16(vec a, vec b) { return joined(vsubq_u16(halves(a), halves(b))); }
OP vec half16(vec a) { return joined(vshrq_n_u16(halves(a), 1)); }
OP vec mul15(vec a, vec b) {
    return vreinterpretq_u32_s16(vqrdmulhq_s16(vreinterpretq_s16_u32(a), vreinterpretq_s16_u32(b)));
}
OP vec low8(vec a) { return and_(a, splat(0x00FF00FF)); }
OP vec high8(vec a) { return joined(vshrq_n_u16(halves(a), 8)); }
OP vec up8(vec a) { return joined(vshlq_n_u16(halves(a), 8)); }
OP vec add8_saturating(vec a, vec b) {
    return vreinterpretq_u32_u8(vqaddq_u8(vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(b)));
}

OP vec alphas(vec a) { return vmulq_n_u32(vshrq_n_u32(a, 24), 0x01010101); }
OP vec both16(vec a) { return joined(vtrn1q_u16(halves(a), halves(a))); }
OP vec offsets(vec x, vec y, uint32_t pitch) { return vmlaq_n_u32(x, y, pitch); }
OP bool is_zero(vec a) { return vmaxvq_u32(a) == 0; }
OP bool is_opaque(vec a) { return vminvq_u32(a) >= 0xFF000000; }

OP vec gather(const uint32_t *base, vec at) {
    vec gathered = vld1q_dup_u32(base + vgetq_lane_u32(at, 0));
    gathered = vld1q_lane_u32(base + vgetq_lane_u32(at, 1), gathered, 1);
    gathered = vld1q_lane_u32(base + vgetq_lane_u32(at, 2), gathered, 2);
    return vld1q_lane_u32(base + vgetq_lane_u32(at, 3), gathered, 3);
}
OP vec gather_dense(const uint32_t *base, vec at, int32_t lowest) {
    vec bytes = vmlaq_n_u32(splat(0x03020100), sub32(at, splat((uint32_t)lowest)), 0x04040404);
    return vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(load(base + lowest)), vreinterpretq_u8_u32(bytes)));
}
OP void gather_pairs(const uint32_t *base, vec at, vec *first, vec *second) {
    vec low = vcombine_u32(vld1_u32(base + vgetq_lane_u32(at, 0)), vld1_u32(base + vgetq_lane_u32(at, 1)));
    vec high = vcombine_u32(vld1_u32(base + vgetq_lane_u32(at, 2)), vld1_u32(base + vgetq_lane_u32(at, 3)));
    *first = vuzp1q_u32(low, high);
    *second = vuzp2q_u32(low, high);
}

#include "gfx/software/kernel_loops.h"

const neo__kernels neo__neon_kernels = NEO__KERNELS_NAMED("NEON");
#endif
