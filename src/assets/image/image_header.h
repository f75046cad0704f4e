/* Image headers: what can be learnt of a PNG, JPEG, BMP or QOI file without decoding it. SDL_image allocates whatever a
 * header asks for, and some of its decoders print to stderr or accept a file that was cut short, so files are checked
 * here first. */
#ifndef NEO_ASSETS_IMAGE_IMAGE_HEADER_H
#define NEO_ASSETS_IMAGE_IMAGE_HEADER_H

#include <neo/common.h>

typedef struct neo__image_header {
    const char *format;     /* SDL_image's name for it, or NULL if it is none that we load */
    const char *damage;     /* what is wrong with it, or NULL */
    uint32_t width, height; /* as stored, before any orientation */
    int orientation;        /* EXIF's, from 1 to 8, where 1 is upright; 0 if the file has none that can be read */
    bool is_gray_png, is_cmyk;
    bool has_color_key_16; /* a 16-bit RGB PNG with a transparent colour, whose high bytes are these */
    uint8_t color_key_16[3];
} neo__image_header;

/* Reads the header of a file in memory, and looks for damage. It allocates and logs nothing. */
neo__image_header neo__image_inspect(const uint8_t *data, size_t size);

#endif
