/* Helpers that write, load and build small Tiled files. In their text, ' stands for a double quote. */
#ifndef NEO_TESTS_MAPS_H
#define NEO_TESTS_MAPS_H

#include "support.h"

#include <neo/map.h>

/* The sheet has tiles of 8 x 8: 1 is red, 2 green, 3 blue, and 4 has those in quarters, clockwise from the top left,
 * and yellow. */
#define SHEET "<image source='sheet.qoi'/>"
#define TILESET_WITH(attributes, tiles) \
    "<tileset firstgid='1' tilewidth='8' tileheight='8' " attributes ">" SHEET tiles "</tileset>"
#define TILESET TILESET_WITH("", "")
#define JSON_TILESET "{'firstgid':1,'tilewidth':8,'tileheight':8,'image':'sheet.qoi'}"
#define GRID(columns, rows) "width='" #columns "' height='" #rows "' tilewidth='8' tileheight='8' "
#define CSV(cells) "<data encoding='csv'>" cells "</data>"
#define LAYER(name, columns, rows, cells) \
    "<layer name='" name "' width='" #columns "' height='" #rows "'>" CSV(cells) "</layer>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define PROPERTY(name, type, value) \
    "<properties><property name='" name "' type='" type "' value='" value "'/></properties>"

static inline void NEO_PRINTF_(2) write_text(const char *path, const char *format, ...) {
    static char text[1 << 17];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_in_range(length, 0, sizeof text - 1);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    write_file(path, text, (size_t)length);
}

/* Writes a QOI image, from rows of letters that each end in a bar: Red, Green, Blue, Yellow or White. */
static inline void write_image(const char *path, int scale, const char *rows) {
    const neo_color inks[] = {NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW, NEO_WHITE};
    static const char letters[] = "RGBYW";
    int stride = (int)strcspn(rows, "|") + 1;
    int width = (stride - 1) * scale;
    int height = (int)strlen(rows) / stride * scale;
    uint8_t bytes[8192] = {'q', 'o', 'i', 'f', 0, 0, 0, (uint8_t)width, 0, 0, 0, (uint8_t)height, 4};
    size_t size = 14;
    for (int i = 0; i < width * height; i++, size += 5) {
        neo_color ink = inks[strchr(letters, rows[i / width / scale * stride + i % width / scale]) - letters];
        memcpy(bytes + size, (uint8_t[]){0xFF, ink.r, ink.g, ink.b, ink.a}, 5);
    }
    bytes[size + 7] = 1;
    write_file(path, bytes, size + 8);
}

static inline void write_sheet(const char *path) { write_image(path, 4, "RRGGBBRG|RRGGBBYB|"); }
static inline void make_folder(const char *path) { (void)mkdir(path, 0777); }

/* Each try_ function loads a map in a fresh game, whose view starts at (0, 0). It returns a null map if that is
 * refused. */
static inline neo_map try_file(const char *path) {
    start_game((neo_game_desc){.pixel_art = true});
    write_sheet("sheet.qoi");
    return neo_map_load(path);
}

static inline neo_map try_tmx(const char *attributes, const char *contents) {
    write_text("map.tmx", "<?xml version='1.0' encoding='UTF-8'?>\n<map %s>%s</map>", attributes, contents);
    return try_file("map.tmx");
}

static inline neo_map try_json(const char *members) {
    write_text("map.tmj", "{'width':3,'height':2,'tilewidth':8,'tileheight':8,%s}", members);
    return try_file("map.tmj");
}

static inline neo_map built(neo_map map) {
    if (neo_map_is_null(map) || !neo_map_build(map, world, NULL))
        fail_msg("%s", neo_error_message());
    return map;
}

static inline neo_map build_tmx(const char *attributes, const char *contents) {
    return built(try_tmx(attributes, contents));
}
static inline neo_map build_json(const char *members) { return built(try_json(members)); }
static inline neo_tilemap *tiles_named(const char *name) {
    return NEO_GET(neo_world_find_object(world, name), neo_tilemap);
}
static inline neo_sprite *sprite_of(neo_map map, int id) { return NEO_GET(neo_map_instance(map, id), neo_sprite); }

#define assert_color(actual, expected) assert_true(neo_color_equals((actual), (expected)))
#define assert_cell(actual, expected_column, expected_row) \
    do {                                                   \
        neo_cell cell_ = (actual);                         \
        assert_int_equal(cell_.column, (expected_column)); \
        assert_int_equal(cell_.row, (expected_row));       \
    } while (0)
#define assert_refused(map, code, fragment) \
    do {                                    \
        assert_true(neo_map_is_null(map));  \
        assert_complaint(code, fragment);   \
    } while (0)

#endif
