/* The kernels in WebAssembly's SIMD, for a build with -msimd128. */
#include "base/compiler.h"
#include "gfx/software/kernels.h"

#ifdef NEO__HAS_WASM_KERNELS
#include <wasm_simd128.h>

typedef v128_t vec;
enum { LANES = 4 };
#define OP static NEO__ALWAYS_INLINE
#define LOOP static

OP vec load(const uint32_t *from) { return wasm_v128_load(from); }
OP void store(uint32_t *to, vec a) { wasm_v128_store(to, a); }
OP vec splat(uint32_t value) { return wasm_u32x4_splat(value); }
OP vec and_(vec a, vec b) { return wasm_v128_and(a, b); }
OP vec or_(vec a, vec b) { return wasm_v128_or(a, b); }
OP vec xor_(vec a, vec b) { return wasm_v128_xor(a, b); }
OP vec add32(vec a, vec b) { return wasm_i32x4_add(a, b); }
OP vec sub32(vec a, vec b) { return wasm_i32x4_sub(a, b); }
OP vec mul32(vec a, vec b) { return wasm_i32x4_mul(a, b); }
OP vec greater32(vec a, vec b) { return wasm_i32x4_gt(a, b); }
OP vec min32(vec a, vec b) { return wasm_i32x4_min(a, b); }
OP vec max32(vec a, vec b) { return wasm_i32x4_max(a, b); }
OP vec high16(vec a) { return wasm_u32x4_shr(a, 16); }

OP vec add16(vec a, vec b) { return wasm_i16x8_add(a, b); }
OP vec sub16(vec a, vec b) { return wasm_i16x8_sub(a, b); }
OP vec half16(vec a) { return wasm_u16x8_shr(a, 1); }
OP vec mul15(vec a, vec b) { return wasm_i16x8_q15mulr_sat(a, b); }
OP vec low8(vec a) { return and_(a, splat(0x00FF00FF)); }
OP vec high8(vec a) { return wasm_u16x8_shr(a, 8); }
OP vec up8(vec a) { return wasm_i16x8_shl(a, 8); }
OP vec add8_saturating(vec a, vec b) { return wasm_u8x16_add_sat(a, b); }

OP vec alphas(vec a) { return wasm_i8x16_shuffle(a, a, 3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15); }
OP vec both16(vec a) { return wasm_i16x8_shuffle(a, a, 0, 0, 2, 2, 4, 4, 6, 6); }
OP vec offsets(vec x, vec y, uint32_t pitch) { return add32(wasm_i32x4_dot_i16x8(y, splat(pitch)), x); }
OP bool is_zero(vec a) { return !wasm_v128_any_true(a); }
OP bool is_opaque(vec a) { return is_zero(wasm_v128_andnot(splat(0xFF000000), a)); }

OP vec gather(const uint32_t *base, vec at) {
    return wasm_u32x4_make(base[wasm_u32x4_extract_lane(at, 0)], base[wasm_u32x4_extract_lane(at, 1)],
                           base[wasm_u32x4_extract_lane(at, 2)], base[wasm_u32x4_extract_lane(at, 3)]);
}
OP vec gather_dense(const uint32_t *base, vec at, int32_t lowest) {
    vec bytes = add32(splat(0x03020100), mul32(sub32(at, splat((uint32_t)lowest)), splat(0x04040404)));
    return wasm_i8x16_swizzle(load(base + lowest), bytes);
}
OP void gather_pairs(const uint32_t *base, vec at, vec *first, vec *second) {
    *first = gather(base, at);
    *second = gather(base + 1, at);
}

#include "gfx/software/kernel_loops.h"

const neo__kernels neo__wasm_kernels = NEO__KERNELS_NAMED("wasm SIMD");
#endif
