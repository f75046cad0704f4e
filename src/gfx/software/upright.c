/* Drawing an upright quad at any scale. Every row of it samples the same columns, so each row of texels is stretched
 * once, and then serves all the rows of pixels that need it. */
#include "gfx/software/software.h"

#include <stdlib.h>

/* One axis: the texel coordinate of pixel 0's centre, from the frame's first texel, and its step. */
typedef struct axis {
    double start, step;
    int size;
    bool repeats;
} axis;

/* Returns the axis on which pixel edges `from` and `to` have the texel coordinates `texel` and `texel + texels`. */
static axis axis_of(float from, float to, double texel, float texels, bool smooth) {
    double step = (double)texels / ((double)to - (double)from);
    return (axis){.start = texel + (0.5 - (double)from) * step + NEO__TEXEL_BIAS - (smooth ? 0.5 : 0), .step = step};
}

/* Returns a pixel's texel coordinate, within the frame, in 16.16 fixed point. */
static inline int32_t texel_at(const axis *along, int pixel) {
    double texel = along->start + along->step * pixel;
    if (along->repeats)
        return neo__wrapped(texel, along->size);
    texel = texel > 0 ? texel : 0;
    return (int32_t)((texel < along->size - 1 ? texel : along->size - 1) * 65536);
}

/* A strip of at most NEO__PIECE columns, and the two rows of texels that were last stretched across it. */
typedef struct strip {
    const neo__texels *texels;
    int width;
    bool is_dense;
    int held[2]; /* an even row and an odd one; -1 for none */
    int32_t columns[NEO__PIECE_BUFFER];
    uint32_t rows[2][NEO__PIECE_BUFFER];
} strip;

static const uint32_t *stretched_row(strip *part, int row) {
    if (part->held[row & 1] != row)
        neo__software.kernels->stretch(part->rows[row & 1], part->texels->corner + (ptrdiff_t)row * part->texels->pitch,
                                       part->columns, part->width, part->texels->smooth, part->is_dense);
    part->held[row & 1] = row;
    return part->rows[row & 1];
}

static void draw_strip(const neo__primitive *primitive, strip *part, const axis *down, int left, int top, int bottom) {
    /* Rows of pixels are drawn together for as long as they agree in these bits of their coordinate. */
    const int32_t bits = part->texels->smooth ? ~0xFF : ~0xFFFF;
    uint32_t mixed[NEO__PIECE_BUFFER];
    neo__blit blit = {.width = part->width, .tint = primitive->tint};
    int32_t next = texel_at(down, top) & bits;
    for (int y = top; y < bottom; y += blit.height) {
        const int32_t row = next;
        for (blit.height = 0; next == row && y + blit.height < bottom;)
            next = texel_at(down, y + ++blit.height) & bits;
        blit.from = stretched_row(part, row >> 16);
        if (row & 0xFFFF) {
            neo__software.kernels->mix(mixed, blit.from, stretched_row(part, (row >> 16) + 1),
                                       (uint32_t)row >> 8 & 0xFF, part->width);
            blit.from = mixed;
        }
        neo__paint(primitive, left, y, &blit);
    }
}

void neo__draw_upright(const neo__primitive *primitive, int top, int bottom) {
    const neo_rect source = primitive->instance->source;
    const neo_vec2 *corners = primitive->corners;
    const neo__frame_texels frame =
        neo__frame_in(neo__bitmap_of(primitive->command, primitive->instance), primitive->instance);
    axis across = axis_of(corners[0].x, corners[2].x, (double)source.x - frame.x, source.w, frame.texels.smooth);
    axis down = axis_of(corners[0].y, corners[2].y, (double)source.y - frame.y, source.h, frame.texels.smooth);
    across.size = frame.width;
    across.repeats = frame.repeats_x;
    down.size = frame.height;
    down.repeats = frame.repeats_y;
    strip part;
    part.texels = &frame.texels;
    for (int left = primitive->left; left < primitive->right; left += NEO__PIECE) {
        part.width = primitive->right - left < NEO__PIECE ? primitive->right - left : NEO__PIECE;
        part.held[0] = part.held[1] = -1;
        part.is_dense = !across.repeats;
        /* The kernel reads whole vectors of columns. */
        for (int x = 0; x < (part.width + 7) / 8 * 8; x++) {
            part.columns[x] = texel_at(&across, left + x);
            part.is_dense &= x == 0 || abs((part.columns[x] >> 16) - (part.columns[x - 1] >> 16)) <= 1;
        }
        draw_strip(primitive, &part, &down, left, top, bottom);
    }
}
