#ifndef NEO_TESTS_PLAIN_IMAGE_H
#define NEO_TESTS_PLAIN_IMAGE_H

#include "support.h"

/* Writes an image of one colour, 4 high and at most 16 wide, less its last `missing` bytes. It is QOI, whatever its
 * name says. */
static inline void write_plain_image(const char *path, int width, neo_color color, size_t missing) {
    unsigned char file[14 + 4 * 64 + 8] = "qoif\0\0\0.\0\0\0\4\4";
    size_t size = 14 + 16 * (size_t)width + 8;
    file[7] = (unsigned char)width;
    for (int i = 0; i < 4 * width; i++)
        memcpy(&file[14 + 4 * i], (unsigned char[]){0xFE, color.r, color.g, color.b}, 4);
    file[size - 1] = 1;
    write_file(path, file, size - missing);
}

#endif
