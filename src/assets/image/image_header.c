/* Image headers. Each format has a function that walks its chunks or segments with bounds-checked reads, fills in the
 * header, and returns what is wrong with the file, or NULL. */
#include "assets/image/image_header.h"

#include "base/compiler.h"

#include <string.h>

typedef struct reader {
    const uint8_t *data;
    size_t size;
} reader;

static const char cut_short[] = "it is cut short";

/* Reads an unsigned number of 1 to 4 bytes. Bytes past the end read as 0. */
static uint32_t read_number(reader file, size_t at, int bytes, bool big_endian) {
    uint32_t value = 0;
    for (int i = 0; i < bytes; i++) {
        size_t place = at + (size_t)(big_endian ? i : bytes - 1 - i);
        value = value << 8 | (place < file.size ? file.data[place] : 0U);
    }
    return value;
}

static uint32_t read_be(reader file, size_t at, int bytes) { return read_number(file, at, bytes, true); }
static uint32_t read_le(reader file, size_t at, int bytes) { return read_number(file, at, bytes, false); }

static bool has_text(reader file, size_t at, const char *text) {
    return at <= file.size && strlen(text) <= file.size - at && memcmp(file.data + at, text, strlen(text)) == 0;
}

/* Returns the orientation in a block of EXIF data, which is laid out as a TIFF file. 0 if it has none, or is damaged.
 */
static int exif_orientation(reader exif) {
    enum { TIFF_MAGIC = 42, ENTRY_SIZE = 12, ORIENTATION_TAG = 0x112, TYPE_SHORT = 3, TYPE_LONG = 4 };
    bool is_big = has_text(exif, 0, "MM");
    size_t directory = read_number(exif, 4, 4, is_big);
    if (!(is_big || has_text(exif, 0, "II")) || read_number(exif, 2, 2, is_big) != TIFF_MAGIC || directory >= exif.size)
        return 0;
    size_t at = directory + 2;
    for (uint32_t left = read_number(exif, directory, 2, is_big); left > 0 && at + ENTRY_SIZE <= exif.size;
         left--, at += ENTRY_SIZE) {
        if (read_number(exif, at, 2, is_big) != ORIENTATION_TAG)
            continue;
        uint32_t type = read_number(exif, at + 2, 2, is_big);
        uint32_t value = read_number(exif, at + 8, type == TYPE_LONG ? 4 : 2, is_big);
        bool is_one_number = (type == TYPE_SHORT || type == TYPE_LONG) && read_number(exif, at + 4, 4, is_big) == 1;
        return is_one_number && value <= 8 ? (int)value : 0;
    }
    return 0;
}

/* Keeps the first orientation that a file gives. The block may start with JPEG's label, which some PNGs keep too. */
static void inspect_exif(reader block, neo__image_header *header) {
    enum { LABEL_SIZE = 6 };
    if (block.size >= LABEL_SIZE && has_text(block, 0, "Exif"))
        block = (reader){block.data + LABEL_SIZE, block.size - LABEL_SIZE};
    if (header->orientation == 0)
        header->orientation = exif_orientation(block);
}

/* The CRC-32 table. A CRC is linear, so each entry is the XOR of the entries of its index's bits. */
#define CRC_1(i)                                                                                                     \
    (((i)&1 ? 0x77073096U : 0) ^ ((i)&2 ? 0xEE0E612CU : 0) ^ ((i)&4 ? 0x076DC419U : 0) ^ ((i)&8 ? 0x0EDB8832U : 0) ^ \
     ((i)&16 ? 0x1DB71064U : 0) ^ ((i)&32 ? 0x3B6E20C8U : 0) ^ ((i)&64 ? 0x76DC4190U : 0) ^                          \
     ((i)&128 ? 0xEDB88320U : 0))
#define CRC_4(i) CRC_1(i), CRC_1((i) + 1), CRC_1((i) + 2), CRC_1((i) + 3)
#define CRC_16(i) CRC_4(i), CRC_4((i) + 4), CRC_4((i) + 8), CRC_4((i) + 12)
#define CRC_64(i) CRC_16(i), CRC_16((i) + 16), CRC_16((i) + 32), CRC_16((i) + 48)
static const uint32_t crc_table[256] = {CRC_64(0), CRC_64(64), CRC_64(128), CRC_64(192)};

/* Returns the CRC-32 of a PNG chunk. SDL_crc32 has no table: it takes five times as long, which is more than decoding
 * does. */
static uint32_t png_crc32(const uint8_t *data, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++)
        crc = crc >> 8 ^ crc_table[(crc ^ data[i]) & 255];
    return ~crc;
}

static bool is_chunk_intact(reader file, size_t at, size_t length) {
    return png_crc32(file.data + at + 4, length + 4) == read_be(file, at + 8 + length, 4);
}

static void inspect_exif_chunk(reader file, size_t at, size_t length, neo__image_header *header) {
    if (has_text(file, at + 4, "eXIf") && is_chunk_intact(file, at, length))
        inspect_exif((reader){file.data + at + 8, length}, header);
}

static const char *inspect_png(reader file, neo__image_header *header) {
    enum { FIRST_CHUNK = 8, CHUNK_FRAME = 12, BEST_DEFLATE_RATIO = 1032, GRAY = 0, RGB = 2, PALETTE = 3, RGBA = 6 };
    header->width = read_be(file, 16, 4);
    header->height = read_be(file, 20, 4);
    uint32_t depth = read_be(file, 24, 1);
    uint32_t color_type = read_be(file, 25, 1);
    header->is_gray_png = color_type == GRAY;
    double compressed = 0;
    for (size_t at = FIRST_CHUNK; !has_text(file, at + 4, "IEND"); at += CHUNK_FRAME + (size_t)read_be(file, at, 4)) {
        size_t length = read_be(file, at, 4);
        if (file.size - at < CHUNK_FRAME || length > file.size - at - CHUNK_FRAME)
            return cut_short;
        bool is_critical = !(file.data[at + 4] & 0x20);
        if (is_critical && !is_chunk_intact(file, at, length))
            return "a checksum is wrong";
        inspect_exif_chunk(file, at, length, header);
        compressed += has_text(file, at + 4, "IDAT") ? (double)length : 0;
        if (has_text(file, at + 4, "tRNS") && color_type == RGB && depth == 16 && length == 6) {
            header->has_color_key_16 = true;
            for (size_t channel = 0; channel < 3; channel++)
                header->color_key_16[channel] = file.data[at + 8 + 2 * channel];
        }
    }
    if (!has_text(file, FIRST_CHUNK + 4, "IHDR"))
        return "it has no header";
    double channels = color_type == GRAY || color_type == PALETTE ? 1
                      : color_type == RGB                         ? 3
                      : color_type == RGBA                        ? 4
                                                                  : 2;
    double decoded = (double)header->width * header->height * channels * depth / 8;
    return decoded > compressed * BEST_DEFLATE_RATIO ? "it has too little data for its size" : NULL;
}

static const char *inspect_jpeg(reader file, neo__image_header *header) {
    enum { START_OF_SCAN = 0xDA, END_OF_IMAGE = 0xD9, APP1 = 0xE1 };
    size_t at = 2;
    for (uint32_t marker = 0; marker != START_OF_SCAN; at += 2 + read_be(file, at + 2, 2)) {
        while (read_be(file, at, 2) == 0xFFFF)
            at++;
        if (read_be(file, at, 1) != 0xFF)
            return at >= file.size ? cut_short : "its segments are broken";
        marker = read_be(file, at + 1, 1);
        size_t length = read_be(file, at + 2, 2); /* which counts its own two bytes */
        if (marker == APP1 && has_text(file, at + 4, "Exif") && length >= 2 && length <= file.size - at - 2)
            inspect_exif((reader){file.data + at + 4, length - 2}, header);
        bool starts_frame = (marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (starts_frame && header->width == 0) {
            header->height = read_be(file, at + 5, 2);
            header->width = read_be(file, at + 7, 2);
            header->is_cmyk = read_be(file, at + 9, 1) == 4;
        }
    }
    for (; at + 1 < file.size; at++)
        if (file.data[at] == 0xFF && file.data[at + 1] == END_OF_IMAGE)
            return NULL;
    return cut_short;
}

static const char *inspect_bmp(reader file, neo__image_header *header) {
    bool is_os2 = read_le(file, 14, 4) == 12;
    header->width = read_le(file, 18, is_os2 ? 2 : 4);
    header->height = read_le(file, is_os2 ? 20 : 22, is_os2 ? 2 : 4);
    if (header->height > INT32_MAX) /* negative: stored top down */
        header->height = 0U - header->height;
    uint32_t compression = is_os2 ? 0 : read_le(file, 30, 4);
    double pixel_bytes = (double)header->width * header->height * read_le(file, is_os2 ? 24 : 28, 2) / 8;
    bool is_run_length = compression == 1 || compression == 2;
    return !is_run_length && read_le(file, 10, 4) + pixel_bytes > (double)file.size ? cut_short : NULL;
}

static const char *inspect_qoi(reader file, neo__image_header *header) {
    enum { HEADER = 14, ENDING = 8, LONGEST_RUN = 62 };
    header->width = read_be(file, 4, 4);
    header->height = read_be(file, 8, 4);
    bool ends = file.size >= HEADER + ENDING && read_be(file, file.size - ENDING, 4) == 0 &&
                read_be(file, file.size - 4, 4) == 1;
    return !ends || (double)header->width * header->height > (double)file.size * LONGEST_RUN ? cut_short : NULL;
}

/* GIF is left out on purpose: SDL_image 2.6 corrupts the heap on GIFs with one wrong byte, in more ways than a check
 * short of a decoder can catch. */
neo__image_header neo__image_inspect(const uint8_t *data, size_t size) {
    static const struct {
        const char *signature, *format;
        const char *(*inspect)(reader, neo__image_header *);
    } formats[] = {{"\x89PNG\r\n\x1A\n", "PNG", inspect_png},
                   {"\xFF\xD8\xFF", "JPG", inspect_jpeg},
                   {"BM", "BMP", inspect_bmp},
                   {"qoif", "QOI", inspect_qoi}};
    reader file = {data, size};
    neo__image_header header = {0};
    for (size_t i = 0; i < NEO__COUNT_OF(formats); i++) {
        if (has_text(file, 0, formats[i].signature)) {
            header.format = formats[i].format;
            header.damage = formats[i].inspect(file, &header);
        }
    }
    if (header.format && !header.damage && (header.width == 0 || header.height == 0))
        header.damage = "its size is zero";
    return header;
}
