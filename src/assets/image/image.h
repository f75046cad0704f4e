/* Images: RGBA pixels in memory, and decoding and saving image files with SDL2_image. Each function here that takes a
 * `caller` reports its own failure, and calls the image `name`. */
#ifndef NEO_ASSETS_IMAGE_IMAGE_H
#define NEO_ASSETS_IMAGE_IMAGE_H

#include <neo/color.h>

enum { NEO__LARGEST_IMAGE_SIDE = 16384 };
enum { NEO__UPRIGHT = 1 }; /* the EXIF orientation that changes nothing */
#define NEO__LARGEST_IMAGE_FILE ((size_t)1 << 30)

typedef struct neo__image {
    int width, height;
    neo_color *pixels; /* row by row, with no padding */
} neo__image;

/* Makes an image whose pixels are not set. False without memory. */
bool neo__image_allocate(neo__image *image, int width, int height);
void neo__image_free(neo__image *image);

static inline neo_color *neo__image_row(const neo__image *image, int y) {
    return image->pixels + (size_t)y * (size_t)image->width;
}

/* Checks that neither side is over the limit, or over what the GPU takes. */
bool neo__require_image_size(const char *caller, const char *name, int64_t width, int64_t height);
static inline bool neo__is_aseprite(const uint8_t *data, size_t size) {
    return size >= 6 && data[4] == 0xE0 && data[5] == 0xA5;
}

/* Reads an image file through the VFS, and turns it upright by its EXIF orientation. It is not cached. */
bool neo__image_load(const char *caller, const char *path, neo__image *out);
/* Decodes an image file with its pixels as they are stored, and gives the orientation for neo__image_orient. */
bool neo__image_decode_stored(const char *caller, const char *name, const void *data, size_t size, neo__image *out,
                              int *orientation);
/* Applies an EXIF orientation. Frees the image if that fails. */
bool neo__image_orient(const char *caller, const char *name, neo__image *image, int orientation);
bool neo__image_save_png(const char *caller, const char *path, const neo__image *image);
void neo__images_shutdown(void);

#endif
