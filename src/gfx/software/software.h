/* The software rasteriser's state, and what its files share. It draws what OpenGL would: a pixel belongs to a shape if
 * its centre does, and shapes that share an edge work it out from the same numbers, so there is never a seam.
 *
 * A draw list's instances are projected into primitives (primitives.c), which are binned into horizontal bands of the
 * target. Each band is then cleared and drawn whole while it is in the CPU's cache (bands.c). A primitive is cut into
 * rows (upright.c and polygon.c), which go through the SIMD loops of kernels.h. */
#ifndef NEO_GFX_SOFTWARE_SOFTWARE_H
#define NEO_GFX_SOFTWARE_SOFTWARE_H

#include "base/compiler.h"
#include "base/memory/memory.h"
#include "gfx/backend.h"
#include "gfx/software/kernels.h"

/* Rows are worked on in pieces of at most NEO__PIECE pixels, so that the buffers for them fit on the stack. */
enum {
    NEO__PIECE = 512,
    NEO__PIECE_BUFFER = NEO__PIECE + NEO__ROW_SLACK,
    NEO__TALLEST_BAND = 256,
    NEO__STRETCHED_PIXELS = 8192
};

/* Premultiplied pixels (0xAARRGGBB), with slack after each row and a spare row at the end. */
typedef struct neo__bitmap {
    neo__gpu_texture size;
    int pitch;
    int first_row;            /* the one that `pixels` starts with; see draw_last_row in bands.c */
    bool has_seam;            /* the column and the row past the end are copies of the first, as a repeat needs */
    bool has_mipmap;          /* `half` is up to date */
    struct neo__bitmap *half; /* the next mipmap level, or NULL */
    uint32_t *pixels;
} neo__bitmap;

typedef enum neo__primitive_kind {
    NEO__PRIMITIVE_CLEAR,
    NEO__PRIMITIVE_BLIT,    /* upright, and a solid or one texel to a pixel */
    NEO__PRIMITIVE_UPRIGHT, /* upright, at any scale */
    NEO__PRIMITIVE_QUAD,
    NEO__PRIMITIVE_TRIANGLE
} neo__primitive_kind;

/* An instance, or the three of a triangle, on the target. */
typedef struct neo__primitive {
    const neo__command *command;
    const neo__instance *instance;
    int16_t left, top, right, bottom; /* the pixels that it may cover, within the scissor; the last two are exclusive */
    uint32_t tint;                    /* premultiplied */
    neo__primitive_kind kind;
    union {
        neo_vec2 corners[4]; /* of its frame: top left, top right, bottom right and bottom left; or of a triangle */
        struct {
            const uint32_t *first; /* the texel for the pixel at (left, top); NULL for a solid */
            int pitch;
        } blit;
    };
} neo__primitive;

typedef struct neo__software_state {
    const neo__kernels *kernels;
    neo__bitmap *pages[NEO__MOST_ATLAS_PAGES];
    int page_side;
    neo__bitmap window;                        /* its surface, which has no slack */
    NEO__ARRAY(NEO__ASSET, uint32_t) last_row; /* room for a row of that, with slack */
    NEO__ARRAY(NEO__ASSET, neo__primitive) primitives;
    NEO__ARRAY(NEO__ASSET, uint32_t) bins; /* for each band, a bit for each primitive that reaches into it */
    uint32_t stretched[NEO__STRETCHED_PIXELS + NEO__ROW_SLACK]; /* rows of the upright quad that is being drawn */
} neo__software_state;

NEO__HIDDEN extern neo__software_state neo__software;

static inline uint32_t neo__pixel_of(neo_color color) {
    return (uint32_t)color.a << 24 | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

static inline uint32_t *neo__bitmap_at(const neo__gpu_texture *texture, int x, int y) {
    const neo__bitmap *bitmap = (const neo__bitmap *)texture;
    return bitmap->pixels + (ptrdiff_t)(y - bitmap->first_row) * bitmap->pitch + x;
}

/* Returns the bitmap that an instance's image lies in. */
static inline neo__bitmap *neo__bitmap_of(const neo__command *command, const neo__instance *instance) {
    return command->key.texture ? (neo__bitmap *)command->key.texture : neo__software.pages[instance->image.page];
}

/* Returns the first pixel whose centre is at or past an edge, but from `low` to `high`. */
static inline int neo__pixel_edge(double edge, int low, int high) {
    double shifted = edge - 0.5;
    shifted = shifted > low ? shifted : low;
    shifted = shifted < high ? shifted : high;
    int whole = (int)shifted;
    return whole + (whole < shifted);
}

/* The texels that a frame touches, to which sampling is clamped, or in which it repeats. */
typedef struct neo__frame_texels {
    neo__texels texels;
    int x, y, width, height; /* within the image */
    bool repeats_x, repeats_y;
} neo__frame_texels;

/* Finds an instance's frame in a bitmap: its own, or a mipmap level of that. */
void neo__frame_in(neo__bitmap *bitmap, const neo__instance *instance, neo__frame_texels *out);

/* Returns what is added to a texel coordinate before the kernels take it, at so many texels to a pixel. The linear
 * filter counts from the centre of the first texel. */
static inline double neo__texel_bias(double texels, bool smooth) {
    return smooth ? -0.5 : texels * NEO__PIXEL_BIAS > NEO__TEXEL_BIAS ? NEO__TEXEL_BIAS : texels * NEO__PIXEL_BIAS;
}

/* Converts to 32.32 fixed point, held to a size of which a thousand can be added up. */
static inline int64_t neo__fixed_32(double value) {
    const double most = 1 << 20;
    value = value > -most ? value : -most;
    return (int64_t)((value < most ? value : most) * 4294967296.0);
}

/* Whether a command's pixels go through a light map or a mask. */
static inline bool neo__is_modulated(const neo__command *command) {
    return command->pass.mask || (command->key.is_lit && command->pass.light);
}

/* Converts a texel coordinate within a repeating frame to 16.16 fixed point, from 0 up to its size. */
static inline int32_t neo__wrapped(double texel, int size) {
    double within = texel - floor(texel / size) * size;
    return within > 0 && within < size ? (int32_t)(within * 65536) : 0;
}

/* bitmaps.c */
/* Returns a bitmap's next mipmap level, which is made if need be. NULL after the last, or without memory. */
neo__bitmap *neo__bitmap_half(neo__bitmap *bitmap);
/* Notes that a bitmap's pixels have changed. */
static inline void neo__bitmap_touch(neo__bitmap *bitmap) { bitmap->has_seam = bitmap->has_mipmap = false; }

/* primitives.c: projects `count` of a command's quads or triangles, and returns how many of them cover a pixel. */
uint32_t neo__project_primitives(const neo__command *command, const neo__instance *instances, uint32_t count,
                                 neo__primitive *out);

/* bands.c */
void neo__software_submit(const neo__draw_list *list);
/* Blends a rectangle into a primitive's target at (x, y), through its light map and mask. It fills in the blit's target
 * and operation. */
void neo__paint(const neo__primitive *primitive, int x, int y, neo__blit *blit);

/* upright.c and polygon.c: these draw the rows of a primitive from `top` up to `bottom`. */
void neo__draw_upright(const neo__primitive *primitive, int top, int bottom);
void neo__draw_polygon(const neo__primitive *primitive, int top, int bottom);

#endif
