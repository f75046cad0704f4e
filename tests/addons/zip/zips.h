/* Writes zips for the tests, byte by byte, so that one can be made as any tool would make it, or damaged. */
#ifndef NEO_TESTS_ZIPS_H
#define NEO_TESTS_ZIPS_H

#include "support.h"

typedef struct zip_file {
    const char *name;
    const void *data;
    size_t size;   /* 0 for the length of a text */
    int method;    /* 0 is stored. Any other is written as Deflate's uncompressed blocks */
    int flags;     /* 8 leaves the sizes and the CRC for after the data, as a tool that streams does */
    int unix_mode; /* with one, the zip says that Unix made it */
} zip_file;

typedef struct zip_bytes {
    unsigned char *data;
    size_t size;
} zip_bytes;

static inline void zip_put(zip_bytes *zip, const void *data, size_t size) {
    zip->data = realloc(zip->data, zip->size + size + 1);
    assert_non_null(zip->data);
    if (size > 0)
        memcpy(zip->data + zip->size, data, size);
    zip->size += size;
}

/* Appends little-endian numbers, whose sizes are the digits of `layout`. */
static inline void zip_put_numbers(zip_bytes *zip, const char *layout, const uint64_t *numbers) {
    for (; *layout; layout++, numbers++)
        for (int i = 0; i < *layout - '0'; i++)
            zip_put(zip, &(unsigned char){(unsigned char)(*numbers >> 8 * i)}, 1);
}
#define ZIP_PUT(zip, layout, ...) zip_put_numbers((zip), (layout), (const uint64_t[]){__VA_ARGS__})

static inline uint32_t zip_crc(const unsigned char *data, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < 8 * size; i++)
        crc = crc >> 1 ^ ((crc ^ data[i / 8] >> i % 8) & 1 ? 0xEDB88320 : 0);
    return ~crc;
}

static inline void zip_add(zip_bytes *zip, zip_bytes *directory, zip_file file) {
    size_t size = file.size ? file.size : strlen(file.data);
    zip_bytes packed = {0};
    for (size_t done = 0, part; file.method && (done < size || packed.size == 0); done += part) {
        part = size - done < 0xFFFF ? size - done : 0xFFFF;
        ZIP_PUT(&packed, "122", done + part == size, part, ~part);
        zip_put(&packed, (const char *)file.data + done, part);
    }
    zip_put(&packed, file.data, file.method ? 0 : size);
    uint32_t crc = zip_crc(file.data, size);
    uint64_t known = file.flags & 8 ? 0 : 1;
    ZIP_PUT(directory, "42222444422222224", 0x02014b50, file.unix_mode ? 0x314 : 0x14, 20, file.flags, file.method,
            0x58210000, crc, packed.size, size, strlen(file.name), 0, 0, 0, 0, 0, file.unix_mode, zip->size);
    zip_put(directory, file.name, strlen(file.name));
    ZIP_PUT(zip, "4222444422", 0x04034b50, 20, file.flags, file.method, 0x58210000, known * crc, known * packed.size,
            known * size, strlen(file.name), 0);
    zip_put(zip, file.name, strlen(file.name));
    zip_put(zip, packed.data, packed.size);
    if (!known)
        ZIP_PUT(zip, "4444", 0x08074b50, crc, packed.size, size);
    free(packed.data);
}

/* Makes a zip of files, which end with one that has no name. Free its data. */
static inline zip_bytes zip_make(const zip_file *files, bool is_zip64, const char *comment) {
    zip_bytes zip = {0};
    zip_bytes directory = {0};
    uint64_t count = 0;
    for (; files[count].name; count++)
        zip_add(&zip, &directory, files[count]);
    size_t start = zip.size;
    zip_put(&zip, directory.data, directory.size);
    if (is_zip64) {
        ZIP_PUT(&zip, "4822448888", 0x06064b50, 44, 45, 45, 0, 0, count, count, directory.size, start);
        ZIP_PUT(&zip, "4484", 0x07064b50, 0, start + directory.size, 1);
    }
    uint64_t unknown = is_zip64 ? UINT64_MAX : 0;
    ZIP_PUT(&zip, "42222442", 0x06054b50, 0, 0, count | unknown, count | unknown, directory.size | unknown,
            start | unknown, strlen(comment));
    zip_put(&zip, comment, strlen(comment));
    free(directory.data);
    return zip;
}

static inline void zip_save(const char *path, zip_bytes zip) {
    write_file(path, zip.data, zip.size);
    free(zip.data);
}

#define ZIP_OF(...) zip_make((const zip_file[]){__VA_ARGS__, {0}}, false, "")
#define WRITE_ZIP(path, ...) zip_save((path), ZIP_OF(__VA_ARGS__))

#endif
