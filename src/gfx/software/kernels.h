/* The software rasteriser's inner loops, which work on rows of premultiplied pixels (0xAARRGGBB). They are written
 * once, in kernel_loops.h, over a few vector operations, and compiled for each instruction set. All the arithmetic is
 * in integers, so every set gives the same bits.
 *
 * A loop works on whole vectors, so every row that it is given must have NEO__ROW_SLACK more pixels after its end.
 * Those of a blend's target keep their values; those of an `out` do not. */
#ifndef NEO_GFX_SOFTWARE_KERNELS_H
#define NEO_GFX_SOFTWARE_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NEO__ROW_SLACK = 16 };
#define NEO__NO_TINT UINT32_MAX

typedef enum neo__blend_op {
    NEO__OP_OVER, /* which adds, if the tint's alpha is 0 */
    NEO__OP_MULTIPLY,
    NEO__OP_ERASE
} neo__blend_op;

/* A rectangle of source pixels, and the one of the target that they go to. Pitches are in pixels. */
typedef struct neo__blit {
    uint32_t *to;
    const uint32_t *from; /* NULL for a solid, of the tint's colour */
    ptrdiff_t to_pitch, from_pitch;
    int width, height;
    /* NULL, or for each row of the target, its place among the source's rows in 16.16 fixed point. */
    const int32_t *row_places;
    bool mixes_rows; /* a place with a fraction is interpolated from its row and the next */
    uint32_t tint;   /* premultiplied */
    neo__blend_op op;
    const uint32_t *upcoming; /* a like area of the target that is drawn next, to prefetch; or NULL */
} neo__blit;

/* One axis of a line through a frame. Coordinates are in 16.16 fixed point, from the frame's corner. */
typedef struct neo__walk {
    int32_t start, step;
    int32_t size; /* the frame's, in whole texels */
    bool repeats; /* then the start and the step are from 0 up to the size; otherwise the walk is clamped */
} neo__walk;

/* A frame's texels. The linear filter reads one column and one row past them. It gives those no weight, unless the
 * frame repeats, when they must be copies of the first. */
typedef struct neo__texels {
    const uint32_t *corner;
    int pitch;
    bool smooth;
} neo__texels;

/* Rows of texels to sample at the same columns. */
typedef struct neo__stretch {
    uint32_t *out;
    ptrdiff_t out_pitch;
    const neo__texels *texels;
    const int32_t *rows;    /* within the frame */
    const int32_t *columns; /* likewise, in 16.16 fixed point; there must be whole vectors of them */
    int row_count, width;
    bool is_dense; /* the columns never step by more than a texel, and only one way */
} neo__stretch;

/* The part of one row that a polygon covers, and the texel coordinates of its first pixel. */
typedef struct neo__scanline {
    int32_t x, count, u, v;
} neo__scanline;

/* Scanlines to sample from a frame that does not repeat, and to blend over a target's rows in turn. */
typedef struct neo__scanlines {
    uint32_t *to; /* the start of the first row */
    ptrdiff_t to_pitch;
    const neo__scanline *lines;
    int count;
    const neo__texels *texels;
    neo__walk across, down; /* but for their starts */
    uint32_t tint;
} neo__scanlines;

typedef struct neo__kernels {
    const char *name;
    void (*blend)(const neo__blit *blit);
    void (*stretch)(const neo__stretch *job);
    /* Does the work of `sample` and then `blend`, for the usual kind of polygon. */
    void (*scan)(const neo__scanlines *job);
    /* Interpolates two rows, by a weight in 65,536ths. */
    void (*mix)(uint32_t *out, const uint32_t *first, const uint32_t *second, uint32_t weight, int count);
    /* Samples along any line. */
    void (*sample)(uint32_t *out, const neo__texels *texels, const neo__walk *x, const neo__walk *y, int count);
    /* Multiplies each pixel by a factor's four channels, or all four by its alpha. */
    void (*modulate)(uint32_t *out, const uint32_t *row, const uint32_t *factors, int count, bool by_alpha);
} neo__kernels;

/* The sets that this build has. A build for x86 has AVX2's even if its CPU does not. */
extern const neo__kernels neo__scalar_kernels;
#if defined(NEO__PORTABLE)
#define NEO__BASE_KERNELS neo__scalar_kernels
#elif defined(__SSE2__) || defined(_M_X64)
#define NEO__HAS_X86_KERNELS
#define NEO__BASE_KERNELS neo__sse2_kernels
extern const neo__kernels neo__sse2_kernels, neo__avx2_kernels;
#elif defined(__aarch64__) || defined(_M_ARM64)
#define NEO__HAS_NEON_KERNELS
#define NEO__BASE_KERNELS neo__neon_kernels
extern const neo__kernels neo__neon_kernels;
#elif defined(__wasm_simd128__)
#define NEO__HAS_WASM_KERNELS
#define NEO__BASE_KERNELS neo__wasm_kernels
extern const neo__kernels neo__wasm_kernels;
#else
#define NEO__BASE_KERNELS neo__scalar_kernels
#endif

#endif
