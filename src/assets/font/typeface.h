/* A typeface: a TrueType or OpenType file, opened through SDL2_ttf. It gives metrics in pixels at the size that it was
 * opened at, and rasterises glyphs at any size. */
#ifndef NEO_ASSETS_FONT_TYPEFACE_H
#define NEO_ASSETS_FONT_TYPEFACE_H

#include "assets/image/image.h"
#include "platform/fs/file.h"

typedef struct neo__typeface neo__typeface;

/* A rasterised glyph: white, with its coverage in the alpha. An empty image is a glyph without ink. */
typedef struct neo__glyph_image {
    neo__image image;
    int left, top; /* of the image, from the pen on the baseline */
} neo__glyph_image;

/* Opens a font file at `size` pixels to the em. It takes over `file`, also when it fails, which it reports. */
neo__typeface *neo__typeface_open(const char *caller, const char *name, neo__bytes file, int size);
void neo__typeface_close(neo__typeface *face);

int neo__typeface_ascent(const neo__typeface *face);
int neo__typeface_line_height(const neo__typeface *face);
bool neo__typeface_has(neo__typeface *face, uint32_t character);
float neo__typeface_advance(neo__typeface *face, uint32_t character);
float neo__typeface_kerning(neo__typeface *face, uint32_t left, uint32_t right);
/* Rasterises a glyph at `size` pixels to the em. The caller frees the image. False without memory. */
bool neo__typeface_render(neo__typeface *face, uint32_t character, int size, neo__glyph_image *out);

#endif
