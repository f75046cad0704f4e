/* Helpers that write small .aseprite files, chunk by chunk. */
#ifndef NEO_TESTS_ASE_FILES_H
#define NEO_TESTS_ASE_FILES_H

#include "support.h"

#include <neo/sheet.h>

enum { ASE_HIDDEN = 0, ASE_VISIBLE = 1, ASE_GROUP = 1, ASE_TILEMAP = 2, ASE_COMPOSES_GROUPS = 2 };

static struct {
    unsigned char bytes[1 << 16];
    size_t size, frame, chunk; /* the last two are where the open ones start, or 0 */
} ase;

static inline void ase_set(size_t at, size_t size, uint32_t value) {
    for (size_t i = 0; i < size; i++)
        ase.bytes[at + i] = (unsigned char)(i < 4 ? value >> 8 * i : 0);
}

/* Appends a number for each digit of `sizes`, in that many bytes, and renews the sizes of all that is open. */
static inline void ase_put(const char *sizes, const int *values) {
    for (; *sizes; sizes++) {
        assert_true(ase.size + 9 < sizeof ase.bytes);
        ase_set(ase.size, (size_t)(*sizes - '0'), (uint32_t)*values++);
        ase.size += (size_t)(*sizes - '0');
    }
    ase_set(ase.frame, 4, (uint32_t)(ase.size - ase.frame));
    ase_set(ase.chunk, 4, (uint32_t)(ase.size - ase.chunk));
    ase_set(0, 4, (uint32_t)ase.size);
}
#define ASE_PUT(sizes, ...) ase_put(sizes, (const int[]){__VA_ARGS__})

static inline void ase_text(const char *text) {
    ASE_PUT("2", (int)strlen(text));
    for (; *text; text++)
        ASE_PUT("1", *text);
}

static inline void ase_frame(int milliseconds) {
    ase.bytes[6]++;
    ase.frame = ase.size;
    ase.chunk = 0;
    ASE_PUT("42226", 0, 0xF1FA, 0, milliseconds, 0);
}

/* Starts an RGBA file, and its first frame. */
static inline void ase_start(int width, int height, int flags) {
    memset(&ase, 0, sizeof ase);
    ASE_PUT("4222224", 0, 0xA5E0, 0, width, height, 32, 1 | flags);
    ase.size = 128;
    ase_frame(100);
}

static inline void ase_chunk(int kind) {
    ase.bytes[ase.frame + 6]++;
    ase.chunk = ase.size;
    ASE_PUT("42", 0, kind);
}

static inline void ase_layer(const char *name, int flags, int type, int depth, int blend_mode, int opacity) {
    ase_chunk(0x2004);
    ASE_PUT("222424", flags, type, depth, 0, blend_mode, opacity);
    ase_text(name);
}

static inline void ase_plain_layer(const char *name, int depth) { ase_layer(name, ASE_VISIBLE, 0, depth, 0, 255); }

static inline void ase_cel_start(int layer, int x, int type, int z_index) {
    ase_chunk(0x2005);
    ASE_PUT("2221225", layer, x, 0, 255, type, z_index, 0);
}

/* Adds an uncompressed cel of one colour. */
static inline void ase_cel(int layer, int x, int side, int z_index, neo_color color) {
    ase_cel_start(layer, x, 0, z_index);
    ASE_PUT("22", side, side);
    for (int i = 0; i < side * side; i++)
        ASE_PUT("1111", color.r, color.g, color.b, color.a);
}

/* Appends bytes as a zlib stream of one stored block, which is 11 bytes longer. */
static inline void ase_packed(const void *data, int size) {
    int low = 1;
    int high = 0;
    ASE_PUT("11122", 0x78, 1, 1, size, ~size);
    for (int i = 0; i < size; i++) {
        ASE_PUT("1", ((const unsigned char *)data)[i]);
        low = (low + ((const unsigned char *)data)[i]) % 65521;
        high = (high + low) % 65521;
    }
    ASE_PUT("1111", high >> 8, high, low >> 8, low);
}

static inline void ase_user_data(const char *text) {
    ase_chunk(0x2020);
    ASE_PUT("4", 1);
    ase_text(text);
}

/* Two frames of 8 x 8. The body is red, then green, and a hidden group has a blue sword. */
static inline void write_hero(const char *path) {
    ase_start(8, 8, 0);
    ase_chunk(0x2019);
    ASE_PUT("444824", 1, 0, 0, 0, 0, 0);
    ase_user_data("hero");
    ase_plain_layer("Body", 0);
    ase_user_data("skin");
    ase_layer("Arms", ASE_HIDDEN, ASE_GROUP, 0, 0, 255);
    ase_plain_layer("Sword", 1);
    ase_cel(0, 0, 8, 0, NEO_RED);
    ase_cel(2, 4, 2, 0, NEO_BLUE);
    ase_user_data("swish");
    ase_chunk(0x2018);
    ASE_PUT("28221264", 1, 0, 0, 1, NEO_SHEET_PING_PONG, 3, 0, 0);
    ase_text("walk");
    ase_user_data("steps");
    ase_chunk(0x2022);
    ASE_PUT("444", 2, 3, 0);
    ase_text("hit");
    ASE_PUT("44444444444", 0, 1, 2, 6, 5, 1, 1, 4, 3, -2, 4);
    ASE_PUT("44444444444", 1, 2, 2, 6, 5, 1, 1, 4, 3, 0, 0);
    ase_user_data("ouch");
    ase_frame(250);
    ase_cel(0, 0, 8, 0, NEO_GREEN);
    ase_cel_start(2, 4, 1, 0);
    ASE_PUT("2", 0);
    write_file(path, ase.bytes, ase.size);
}

#endif
