#include "assets/upload.h"

#include <string.h>

enum { BAND_TEXELS = 2 * NEO__LARGEST_IMAGE_SIDE };

static int clamp_into(int value, int start, int length) {
    return value < start ? start : value >= start + length ? start + length - 1 : value;
}

/* A linear filter mixes in the colour of clear texels too. Giving them their neighbours' avoids a dark fringe. */
static neo_color borrow_color(const neo_color *const *rows, int x, int width) {
    const int columns[3] = {x > 0 ? x - 1 : x, x, x + 1 < width ? x + 1 : x};
    int weight = 0;
    for (int row = 0; row < 3; row++)
        weight += rows[row][columns[0]].a + rows[row][columns[1]].a + rows[row][columns[2]].a;
    if (weight == 0)
        return NEO_TRANSPARENT;
    int sums[3] = {0};
    for (int i = 0; i < 9; i++) {
        neo_color near = rows[i / 3][columns[i % 3]];
        sums[0] += near.r * near.a;
        sums[1] += near.g * near.a;
        sums[2] += near.b * near.a;
    }
    return neo_rgba((uint8_t)(sums[0] / weight), (uint8_t)(sums[1] / weight), (uint8_t)(sums[2] / weight), 0);
}

static void prepare_row(neo_color *out, const neo__image *image, neo__pixel_rect part, int y, int variant) {
    const neo_color *rows[3];
    for (int i = 0; i < 3; i++)
        rows[i] = neo__image_row(image, clamp_into(y + i - 1, part.y, part.h)) + part.x;
    memcpy(out, rows[1], (size_t)part.w * sizeof *out);
    if (variant & NEO__PREMULTIPLIED) {
        for (int x = 0; x < part.w; x++)
            out[x] = neo_color_multiply(out[x], neo_rgb(out[x].a, out[x].a, out[x].a));
    } else if (variant == NEO__SMOOTH) {
        for (int x = 0; x < part.w; x++)
            if (out[x].a == 0)
                out[x] = borrow_color(rows, x, part.w);
    }
}

bool neo__upload(neo__page *page, int x, int y, const neo__image *image, neo__pixel_rect part, int border,
                 int variant) {
    static neo_color band[BAND_TEXELS];
    int width = part.w + 2 * border;
    int height = part.h + 2 * border;
    for (int top = 0; top < height; top += BAND_TEXELS / width) {
        int rows = height - top < BAND_TEXELS / width ? height - top : BAND_TEXELS / width;
        for (int row = 0; row < rows; row++) {
            neo_color *out = &band[row * width + border];
            prepare_row(out, image, part, clamp_into(part.y + top + row - border, part.y, part.h), variant);
            for (int i = 1; i <= border; i++) {
                out[-i] = out[0];
                out[part.w - 1 + i] = out[part.w - 1];
            }
        }
        if (!neo__page_write(page, (neo__pixel_rect){x - border, y - border + top, width, rows}, band))
            return false;
    }
    return true;
}
