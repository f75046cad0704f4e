/* Drawing an upright quad at any scale. Every row of it samples the same columns, so each row of texels is stretched
 * once, and then serves all the rows of pixels that need it. */
#include "gfx/software/software.h"

/* One axis: the texel coordinate of pixel 0's centre, from the frame's first texel, and its step. */
typedef struct axis {
    double start, step;
    int size;
    bool repeats;
} axis;

/* Returns the axis on which pixel edges `from` and `to` have the texel coordinates `texel` and `texel + texels`. */
static axis axis_of(float from, float to, double texel, float texels, bool smooth) {
    double step = (double)texels / ((double)to - (double)from);
    return (axis){.start = texel + (0.5 - (double)from) * step + neo__texel_bias(fabs(step), smooth), .step = step};
}

/* Writes the texel coordinates of some pixels, within the frame, in 16.16 fixed point. Returns whether they are dense.
 */
static bool walk_axis(const axis *along, int first, int count, int32_t *out) {
    const double start = along->start + along->step * first;
    if (along->repeats) {
        for (int i = 0; i < count; i++)
            out[i] = neo__wrapped(start + along->step * i, along->size);
        return false;
    }
    const int64_t last = (int64_t)(along->size - 1) << 16;
    const int64_t step = neo__fixed_32(along->step);
    int64_t at = neo__fixed_32(start);
    for (int i = 0; i < count; i++, at += step) {
        int64_t texel = at > 0 ? at >> 16 : 0;
        out[i] = (int32_t)(texel < last ? texel : last);
    }
    return step >= -(INT64_C(1) << 32) && step <= INT64_C(1) << 32;
}

enum { MOST_ROWS = 2 * NEO__TALLEST_BAND };

/* Lists the rows of texels that some rows of pixels need, as far as there is room for them, and turns the pixels'
 * places into places in that list. Returns how many rows of pixels that serves. */
static int list_rows(neo__stretch *job, int32_t *rows, int32_t *places, int count, bool is_dense) {
    const int more = job->texels->smooth;
    const int room = NEO__STRETCHED_PIXELS / (int)job->out_pitch;
    job->row_count = 0;
    if (is_dense) { /* so they are all the rows from the first to the last */
        count = count < room - 1 ? count : room - 1;
        const int32_t low = (places[0] < places[count - 1] ? places[0] : places[count - 1]) >> 16;
        const int32_t high = (places[0] < places[count - 1] ? places[count - 1] : places[0]) >> 16;
        for (; job->row_count <= high - low + more; job->row_count++)
            rows[job->row_count] = low + job->row_count;
        for (int i = 0; i < count; i++)
            places[i] -= low << 16;
        return count;
    }
    int served = 0;
    for (; served < count && job->row_count + 2 <= room; served++) {
        const int32_t row = places[served] >> 16;
        if (served == 0 || rows[job->row_count - 1 - more] != row)
            for (int i = 0; i <= more; i++)
                rows[job->row_count++] = row + i;
        places[served] = (job->row_count - 1 - more) << 16 | (places[served] & 0xFFFF);
    }
    return served;
}

void neo__draw_upright(const neo__primitive *primitive, int top, int bottom) {
    const neo_rect source = primitive->instance->source;
    const neo_vec2 *corners = primitive->corners;
    neo__frame_texels frame;
    neo__frame_in(neo__bitmap_of(primitive->command, primitive->instance), primitive->instance, &frame);
    axis across = axis_of(corners[0].x, corners[2].x, (double)source.x - frame.x, source.w, frame.texels.smooth);
    axis down = axis_of(corners[0].y, corners[2].y, (double)source.y - frame.y, source.h, frame.texels.smooth);
    across.size = frame.width;
    across.repeats = frame.repeats_x;
    down.size = frame.height;
    down.repeats = frame.repeats_y;
    int32_t columns[NEO__PIECE_BUFFER];
    int32_t places[NEO__TALLEST_BAND];
    int32_t rows[MOST_ROWS];
    NEO__ASSERT(top < bottom && bottom - top <= NEO__TALLEST_BAND);
    for (int left = primitive->left; left < primitive->right; left += NEO__PIECE) {
        const int width = primitive->right - left < NEO__PIECE ? primitive->right - left : NEO__PIECE;
        const int pitch = (width + 7) / 8 * 8;
        neo__stretch job = {neo__software.stretched, pitch, &frame.texels, rows, columns, 0, width, false};
        job.is_dense = walk_axis(&across, left, pitch, columns);
        const bool rows_are_dense = walk_axis(&down, top, bottom - top, places);
        neo__blit blit = {.from = job.out,
                          .from_pitch = pitch,
                          .width = width,
                          .mixes_rows = frame.texels.smooth,
                          .tint = primitive->tint};
        for (int y = top; y < bottom; y += blit.height) {
            blit.height = list_rows(&job, rows, &places[y - top], bottom - y, rows_are_dense);
            blit.row_places = &places[y - top];
            neo__software.kernels->stretch(&job);
            neo__paint(primitive, left, y, &blit);
        }
    }
}
