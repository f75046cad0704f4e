/* Aseprite's blend modes. The formulas are those of the W3C's Compositing and Blending, in bytes. Where the backdrop is
 * translucent, Aseprite fades from the mode's result to plain alpha blending. */
#include "addons/aseprite/ase_file.h"

#include <stdlib.h>

typedef enum blend_mode {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE
} blend_mode;

static int screen(int back, int front) { return back + front - neo__ase_multiply(back, front); }
static int hard_light(int back, int front) {
    return front < 128 ? neo__ase_multiply(back, 2 * front) : screen(back, 2 * front - 255);
}

/* Divides two fractions of 255, up to 1. */
static int divide(int part, int whole) {
    return part == 0 ? 0 : part >= whole ? 255 : (part * 255 + whole / 2) / whole;
}

static int soft_light(int back, int front) {
    const double b = back / 255.0;
    const double f = front / 255.0;
    const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt(b);
    return (int)((f <= 0.5 ? b - (1 - 2 * f) * b * (1 - b) : b + (2 * f - 1) * (lifted - b)) * 255 + 0.5);
}

static int blend_channel(blend_mode mode, int below, int above) {
    switch (mode) {
    case MULTIPLY: return neo__ase_multiply(below, above);
    case SCREEN: return screen(below, above);
    case OVERLAY: return hard_light(above, below);
    case DARKEN: return below < above ? below : above;
    case LIGHTEN: return below > above ? below : above;
    case COLOR_DODGE: return divide(below, 255 - above);
    case COLOR_BURN: return 255 - divide(255 - below, above);
    case HARD_LIGHT: return hard_light(below, above);
    case SOFT_LIGHT: return soft_light(below, above);
    case DIFFERENCE: return abs(below - above);
    case EXCLUSION: return below + above - 2 * neo__ase_multiply(below, above);
    case ADDITION: return below + above < 255 ? below + above : 255;
    case SUBTRACT: return below > above ? below - above : 0;
    default: return divide(below, above);
    }
}

/* ---- The modes that mix a colour's channels ---- */

typedef struct rgb {
    double of[3];
} rgb;

static rgb rgb_of(neo_color color) { return (rgb){{color.r / 255.0, color.g / 255.0, color.b / 255.0}}; }
static double least(rgb c) { return fmin(fmin(c.of[0], c.of[1]), c.of[2]); }
static double most(rgb c) { return fmax(fmax(c.of[0], c.of[1]), c.of[2]); }
static double luminosity(rgb c) { return 0.3 * c.of[0] + 0.59 * c.of[1] + 0.11 * c.of[2]; }

static rgb with_saturation_of(rgb color, rgb other) {
    const double low = least(color);
    const double range = most(color) - low;
    for (int i = 0; i < 3; i++)
        color.of[i] = range > 0 ? (color.of[i] - low) * (most(other) - least(other)) / range : 0;
    return color;
}

static rgb with_luminosity_of(rgb color, rgb other) {
    const double shift = luminosity(other) - luminosity(color);
    for (int i = 0; i < 3; i++)
        color.of[i] += shift;
    const double light = luminosity(color);
    const double low = least(color);
    const double high = most(color);
    for (int i = 0; i < 3; i++) {
        color.of[i] = low < 0 && light > low ? light + (color.of[i] - light) * light / (light - low) : color.of[i];
        color.of[i] =
            high > 1 && high > light ? light + (color.of[i] - light) * (1 - light) / (high - light) : color.of[i];
    }
    return color;
}

static neo_color blend_color(blend_mode mode, neo_color backdrop, neo_color source) {
    if (mode < HUE || mode > LUMINOSITY)
        return neo_rgba((uint8_t)blend_channel(mode, backdrop.r, source.r),
                        (uint8_t)blend_channel(mode, backdrop.g, source.g),
                        (uint8_t)blend_channel(mode, backdrop.b, source.b), source.a);
    const rgb back = rgb_of(backdrop);
    const rgb front = rgb_of(source);
    rgb mixed = mode == HUE          ? with_saturation_of(front, back)
                : mode == SATURATION ? with_saturation_of(back, front)
                : mode == COLOR      ? front
                                     : back;
    mixed = with_luminosity_of(mixed, mode == LUMINOSITY ? front : back);
    uint8_t bytes[3];
    for (int i = 0; i < 3; i++)
        bytes[i] = (uint8_t)(255 * fmin(fmax(mixed.of[i], 0), 1));
    return neo_rgba(bytes[0], bytes[1], bytes[2], source.a);
}

/* ---- Compositing ---- */

/* The backdrop must not be transparent. */
static neo_color over(neo_color backdrop, neo_color source, int alpha) {
    const int total = screen(backdrop.a, alpha);
    return neo_rgba((uint8_t)(backdrop.r + (source.r - backdrop.r) * alpha / total),
                    (uint8_t)(backdrop.g + (source.g - backdrop.g) * alpha / total),
                    (uint8_t)(backdrop.b + (source.b - backdrop.b) * alpha / total), (uint8_t)total);
}

static neo_color mix(neo_color from, neo_color to, int share) {
    return neo_rgba((uint8_t)(from.r + neo__ase_multiply(to.r - from.r, share)),
                    (uint8_t)(from.g + neo__ase_multiply(to.g - from.g, share)),
                    (uint8_t)(from.b + neo__ase_multiply(to.b - from.b, share)), from.a);
}

neo_color neo__ase_blend(neo_color backdrop, neo_color source, int mode, int opacity) {
    const int alpha = neo__ase_multiply(source.a, opacity);
    if (alpha == 0)
        return backdrop;
    if (backdrop.a == 0)
        return neo_rgba(source.r, source.g, source.b, (uint8_t)alpha);
    const neo_color plain = over(backdrop, source, alpha);
    if (mode == NORMAL)
        return plain;
    const neo_color blended = over(backdrop, blend_color((blend_mode)mode, backdrop, source), alpha);
    return mix(mix(plain, blended, backdrop.a), blended, neo__ase_multiply(backdrop.a, alpha));
}
