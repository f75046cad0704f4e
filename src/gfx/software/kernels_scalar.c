/* The kernels in plain C, one pixel at a time: the twin that every vector set is tested against. */
#include "base/compiler.h"
#include "gfx/software/kernels.h"

typedef uint32_t vec;
enum { LANES = 1 };
#define OP static NEO__ALWAYS_INLINE
#define LOOP static

OP vec load(const uint32_t *from) { return *from; }
OP void store(uint32_t *to, vec a) { *to = a; }
OP vec splat(uint32_t value) { return value; }
OP vec and_(vec a, vec b) { return a & b; }
OP vec or_(vec a, vec b) { return a | b; }
OP vec xor_(vec a, vec b) { return a ^ b; }
OP vec add32(vec a, vec b) { return a + b; }
OP vec sub32(vec a, vec b) { return a - b; }
OP vec mul32(vec a, vec b) { return a * b; }
OP vec greater32(vec a, vec b) { return (a ^ 0x80000000U) > (b ^ 0x80000000U) ? UINT32_MAX : 0; }
OP vec min32(vec a, vec b) { return greater32(a, b) ? b : a; }
OP vec max32(vec a, vec b) { return greater32(a, b) ? a : b; }
OP vec high16(vec a) { return a >> 16; }

OP vec halves(uint32_t low, uint32_t high) { return (low & 0xFFFF) | high << 16; }
OP vec add16(vec a, vec b) { return halves(a + b, (a >> 16) + (b >> 16)); }
OP vec sub16(vec a, vec b) { return halves(a - b, (a >> 16) - (b >> 16)); }
OP vec half16(vec a) { return a >> 1 & 0x7FFF7FFF; }
/* The product is in two's complement, of which only the low 16 bits are kept. */
OP uint32_t product15(uint32_t a, uint32_t b) { return (((a ^ 0x8000) - 0x8000) * b + 16384) >> 15; }
OP vec mul15(vec a, vec b) { return halves(product15(a & 0xFFFF, b & 0xFFFF), product15(a >> 16, b >> 16)); }
OP vec low8(vec a) { return a & 0x00FF00FF; }
OP vec high8(vec a) { return low8(a >> 8); }
OP vec up8(vec a) { return a << 8; }

OP vec saturated(vec sums) { return low8(sums | (sums >> 8 & 0x00010001) * 255); }
OP vec add8_saturating(vec a, vec b) { return saturated(low8(a) + low8(b)) | up8(saturated(high8(a) + high8(b))); }

OP vec alphas(vec a) { return (a >> 24) * 0x01010101; }
OP vec both16(vec a) { return (a & 0xFFFF) * 0x00010001; }
OP vec offsets(vec x, vec y, uint32_t pitch) { return y * pitch + x; }
OP bool is_zero(vec a) { return a == 0; }
OP bool is_opaque(vec a) { return a >> 24 == 255; }

OP vec gather(const uint32_t *base, vec at) { return base[at]; }
OP vec gather_dense(const uint32_t *base, vec at, int32_t lowest) {
    (void)lowest;
    return base[at];
}
OP void gather_pairs(const uint32_t *base, vec at, vec *first, vec *second) {
    *first = base[at];
    *second = base[at + 1];
}

#include "gfx/software/kernel_loops.h"

const neo__kernels neo__scalar_kernels = NEO__KERNELS_NAMED("scalar");
