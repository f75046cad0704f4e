/* Making JPEG files with EXIF data. */
#ifndef NEO_TESTS_ORIENTED_H
#define NEO_TESTS_ORIENTED_H

#include "support.h"

typedef struct image_file {
    uint8_t bytes[4096];
    size_t size;
} image_file;

static inline void put_bytes(image_file *file, const void *bytes, size_t size) {
    assert_true(size <= sizeof file->bytes - file->size);
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
}

static inline void put_number(image_file *file, uint32_t number, int size, bool big_endian) {
    for (int i = 0; i < size; i++)
        put_bytes(file, &(uint8_t){(uint8_t)(number >> 8 * (big_endian ? size - 1 - i : i))}, 1);
}

enum { END_OF_ORIENTATION = 34 }; /* in an exif_block */

/* A TIFF header and one directory, with a width and then the orientation. */
static inline image_file exif_block(int orientation, bool big_endian) {
    const uint32_t fields[][2] = {{42, 2},
                                  {8, 4},
                                  {2, 2},
                                  {0x100, 2},
                                  {4, 2},
                                  {1, 4},
                                  {32, 4},
                                  {0x112, 2},
                                  {3, 2},
                                  {1, 4},
                                  {(uint32_t)orientation, 2},
                                  {0, 2},
                                  {0, 4}};
    image_file exif = {0};
    put_bytes(&exif, big_endian ? "MM" : "II", 2);
    for (int i = 0; i < COUNT_OF(fields); i++)
        put_number(&exif, fields[i][0], (int)fields[i][1], big_endian);
    return exif;
}

/* Stored as 32 x 16 in quarters of gray 0, 80, 160 and 240, clockwise from the top left. The EXIF data comes after a
 * JFIF segment, and after an APP1 segment of another kind. */
static inline image_file jpeg_with(image_file exif) {
    static const char start[] = "\xFF\xD8\xFF\xE0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0\xFF\xE1\0\6http\xFF\xE1";
    static const uint8_t rest[] = {
        255, 219, 0,  67,  0,   1,  1,   1,   1,   1,  1,  1,  1, 1,   1,   1,  1, 1,   1, 1,   1,   1,   1,  1, 1,
        1,   1,   1,  1,   1,   1,  1,   1,   1,   1,  1,  1,  1, 1,   1,   1,  1, 1,   1, 1,   1,   1,   1,  1, 1,
        1,   1,   1,  1,   1,   1,  1,   1,   1,   1,  1,  1,  1, 1,   1,   1,  1, 1,   1, 255, 192, 0,   11, 8, 0,
        16,  0,   32, 1,   1,   17, 0,   255, 196, 0,  22, 0,  1, 1,   1,   0,  0, 0,   0, 0,   0,   0,   0,  0, 0,
        0,   0,   0,  0,   10,  11, 255, 196, 0,   20, 16, 1,  0, 0,   0,   0,  0, 0,   0, 0,   0,   0,   0,  0, 0,
        0,   0,   0,  255, 218, 0,  8,   1,   1,   0,  0,  63, 0, 207, 252, 84, 0, 212, 0, 75,  248, 255, 217};
    image_file file = {0};
    put_bytes(&file, start, sizeof start - 1);
    put_number(&file, (uint32_t)exif.size + 8, 2, true);
    put_bytes(&file, "Exif\0", 6);
    put_bytes(&file, exif.bytes, exif.size);
    put_bytes(&file, rest, sizeof rest);
    return file;
}

#endif
