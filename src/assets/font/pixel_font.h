/* The built-in bitmap font: proportional, one bit a pixel, and covering Latin-1. */
#ifndef NEO_ASSETS_FONT_PIXEL_FONT_H
#define NEO_ASSETS_FONT_PIXEL_FONT_H

#include <neo/common.h>

/* Capitals are 7 rows tall and stand on row 9. The rows above them are for accents, and the two below for descenders.
 */
enum { NEO__PIXEL_FONT_ROWS = 12, NEO__PIXEL_FONT_ASCENT = 10 };

typedef struct neo__pixel_glyph {
    int width;                          /* at most 8; the pen moves on by one more */
    uint8_t rows[NEO__PIXEL_FONT_ROWS]; /* from the top; bit x is the pixel in column x */
} neo__pixel_glyph;

/* Gets a character's bitmap. False if the font has no such character. It has U+FFFD. */
bool neo__pixel_font_glyph(uint32_t character, neo__pixel_glyph *out);

#endif
