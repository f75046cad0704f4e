#include "assets/upload.h"

enum { BAND_TEXELS = 2 * NEO__LARGEST_IMAGE_SIDE };

static int clamp_into(int value, int start, int length) {
    return value < start ? start : value >= start + length ? start + length - 1 : value;
}

/* A linear filter mixes in the colour of clear texels too. Giving them their neighbours' avoids a dark fringe. */
static neo_color borrow_color(const neo__image *image, neo__pixel_rect part, int x, int y) {
    int sums[3] = {0};
    int weight = 0;
    for (int i = 0; i < 9; i++) {
        neo_color near =
            neo__image_row(image, clamp_into(y + i / 3 - 1, part.y, part.h))[clamp_into(x + i % 3 - 1, part.x, part.w)];
        sums[0] += near.r * near.a;
        sums[1] += near.g * near.a;
        sums[2] += near.b * near.a;
        weight += near.a;
    }
    if (weight == 0)
        return NEO_TRANSPARENT;
    return neo_rgba((uint8_t)(sums[0] / weight), (uint8_t)(sums[1] / weight), (uint8_t)(sums[2] / weight), 0);
}

static neo_color prepare(const neo__image *image, neo__pixel_rect part, int x, int y, int variant) {
    neo_color color = neo__image_row(image, y)[x];
    if (variant & NEO__PREMULTIPLIED)
        return neo_color_multiply(color, neo_rgb(color.a, color.a, color.a));
    return color.a == 0 && variant & NEO__SMOOTH ? borrow_color(image, part, x, y) : color;
}

bool neo__upload(neo__page *page, int x, int y, const neo__image *image, neo__pixel_rect part, int border,
                 int variant) {
    static neo_color band[BAND_TEXELS];
    int width = part.w + 2 * border;
    int height = part.h + 2 * border;
    for (int top = 0; top < height; top += BAND_TEXELS / width) {
        int rows = height - top < BAND_TEXELS / width ? height - top : BAND_TEXELS / width;
        neo_color *out = band;
        for (int row = top; row < top + rows; row++)
            for (int column = 0; column < width; column++)
                *out++ = prepare(image, part, clamp_into(part.x + column - border, part.x, part.w),
                                 clamp_into(part.y + row - border, part.y, part.h), variant);
        if (!neo__page_write(page, (neo__pixel_rect){x - border, y - border + top, width, rows}, band))
            return false;
    }
    return true;
}
