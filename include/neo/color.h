/** @file
 * Colours: 8 bits a channel, with straight (not premultiplied) alpha. */
#ifndef NEO_COLOR_H
#define NEO_COLOR_H

#include <neo/scalar.h>

NEO_BEGIN_C_

/** An RGBA colour. All-zero is transparent. */
typedef struct neo_color {
    uint8_t r, g, b, a; /**< Red, green, blue and alpha, from 0 to 255. An alpha of 255 is opaque. */
} neo_color;

/** Initialises an opaque colour from 0xRRGGBB in a static initialiser, where a function cannot be called. */
#define NEO_COLOR_INIT(rgb) \
    { (uint8_t)(((rgb) >> 16) & 255), (uint8_t)(((rgb) >> 8) & 255), (uint8_t)((rgb)&255), 255 }

/** Makes a colour from four channels of 0 to 255. */
static inline neo_color neo_rgba(uint8_t r, uint8_t g, uint8_t b, uint8_t a) {
    neo_color color = {r, g, b, a};
    return color;
}
/** Makes an opaque colour from three channels of 0 to 255. */
static inline neo_color neo_rgb(uint8_t r, uint8_t g, uint8_t b) { return neo_rgba(r, g, b, 255); }
/** Makes an opaque colour from 0xRRGGBB. */
static inline neo_color neo_color_from_hex(uint32_t rgb) {
    neo_color color = NEO_COLOR_INIT(rgb);
    return color;
}

/** @{ A named colour. It is a call, so a static initialiser needs NEO_COLOR_INIT instead. */
#define NEO_TRANSPARENT neo_rgba(0, 0, 0, 0)
#define NEO_BLACK neo_rgb(0, 0, 0)
#define NEO_GRAY neo_rgb(128, 128, 128)
#define NEO_WHITE neo_rgb(255, 255, 255)
#define NEO_RED neo_rgb(255, 0, 0)
#define NEO_GREEN neo_rgb(0, 255, 0)
#define NEO_BLUE neo_rgb(0, 0, 255)
#define NEO_YELLOW neo_rgb(255, 255, 0)
#define NEO_CYAN neo_rgb(0, 255, 255)
#define NEO_MAGENTA neo_rgb(255, 0, 255)
#define NEO_ORANGE neo_rgb(255, 165, 0)
#define NEO_GOLD neo_rgb(255, 215, 0)
#define NEO_CORNFLOWER_BLUE neo_rgb(100, 149, 237)
/** @} */

/* NOLINTNEXTLINE(bugprone-incorrect-roundings): the value is not negative */
static inline uint8_t neo_channel_(float value) { return (uint8_t)(neo_clamp(value, 0, 255) + 0.5f); }

/** Returns whether two colours are equal in every channel, alpha included. */
static inline bool neo_color_equals(neo_color a, neo_color b) {
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}
/** Multiplies a colour's alpha by `opacity`, from 0 to 1. */
static inline neo_color neo_color_fade(neo_color color, float opacity) {
    return neo_rgba(color.r, color.g, color.b, neo_channel_((float)color.a * opacity));
}
/** Interpolates linearly between two colours. Each channel stops at 0 and 255, so `t` may overshoot. */
static inline neo_color neo_color_lerp(neo_color from, neo_color to, float t) {
    return neo_rgba(neo_channel_(neo_lerp(from.r, to.r, t)), neo_channel_(neo_lerp(from.g, to.g, t)),
                    neo_channel_(neo_lerp(from.b, to.b, t)), neo_channel_(neo_lerp(from.a, to.a, t)));
}
/** Multiplies two colours channel by channel, as a tint does to a texel. */
static inline neo_color neo_color_multiply(neo_color a, neo_color b) {
    return neo_rgba((uint8_t)((a.r * b.r + 127) / 255), (uint8_t)((a.g * b.g + 127) / 255),
                    (uint8_t)((a.b * b.b + 127) / 255), (uint8_t)((a.a * b.a + 127) / 255));
}

static inline uint8_t neo_hsv_channel_(float sector, float saturation, float value) {
    float k = neo_wrap(sector, 0, 6);
    return neo_channel_(255 * value * (1 - saturation * neo_clamp(neo_min(k, 4 - k), 0, 1)));
}
/** Makes an opaque colour from hue, saturation and value. The hue is an angle in radians, with red at 0, and the other
 * two go from 0 to 1. */
static inline neo_color neo_color_from_hsv(float hue, float saturation, float value) {
    float sector = hue * (6 / NEO_TAU);
    return neo_rgb(neo_hsv_channel_(sector + 5, saturation, value), neo_hsv_channel_(sector + 3, saturation, value),
                   neo_hsv_channel_(sector + 1, saturation, value));
}

NEO_END_C_

#endif
