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

int neo__typeface_ascent(const neo__typeface *face);
int neo__typeface_line_height(const neo__typeface *face);

/* The calls on an open typeface, to which it starts with a pointer. Only opening one names them, so a game that loads
 * no font links neither FreeType nor HarfBuzz. */
typedef struct neo__typeface_calls {
    void (*close)(neo__typeface *face);
    bool (*has)(neo__typeface *face, uint32_t character);
    float (*advance)(neo__typeface *face, uint32_t character);
    float (*kerning)(neo__typeface *face, uint32_t left, uint32_t right);
    /* Rasterises a glyph at `size` pixels to the em. The caller frees the image. False without memory. */
    bool (*render)(neo__typeface *face, uint32_t character, int size, neo__glyph_image *out);
} neo__typeface_calls;

static inline const neo__typeface_calls *neo__calls_of(const neo__typeface *face) {
    return *(const neo__typeface_calls *const *)(const void *)face;
}

#endif
