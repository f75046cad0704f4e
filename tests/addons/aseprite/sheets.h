/* Helpers that write and load small sheets. */
#ifndef NEO_TESTS_SHEETS_H
#define NEO_TESTS_SHEETS_H

#include "support.h"

#include <neo/sheet.h>

/* Writes an image of 16 x 4 in stripes of red, green, blue and yellow. It is QOI, whatever its name says. */
static inline void write_stripes(const char *path) {
    const neo_color colors[] = {NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW};
    unsigned char file[14 + 4 * 64 + 8] = "qoif\0\0\0\x10\0\0\0\4\4";
    for (int i = 0; i < 64; i++) {
        neo_color color = colors[i % 16 / 4];
        memcpy(&file[14 + 4 * i], (unsigned char[]){0xFE, color.r, color.g, color.b}, 4);
    }
    file[sizeof file - 1] = 1;
    write_file(path, file, sizeof file);
}

/* Writes a JSON file from a text in which ' stands for a double quote. */
static inline void write_json(const char *path, const char *text) {
    char *json = strdup(text);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    write_file(path, json, strlen(json));
    free(json);
}

/* Loads a sheet from a text, in place of the one loaded before. */
static inline neo_sheet load_sheet(const char *text) {
    static neo_sheet latest;
    if (neo_sheet_is_loaded(latest))
        neo_sheet_destroy(latest);
    write_stripes("sheet.png");
    write_json("sheet.json", text);
    latest = neo_sheet_load("sheet.json");
    return latest;
}

#endif
