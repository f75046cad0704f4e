/* The parts of reading a map. Each leaves any fault in the reading. */
#ifndef NEO_TILED_MAP_READER_H
#define NEO_TILED_MAP_READER_H

#include "addons/tiled/properties.h"
#include "addons/tiled/tiled_map.h"
#include "base/containers/hashmap.h"

#include <string.h>

enum { NEO__LARGEST_TILE = 16384, NEO__MOST_CELLS = 1 << 27 };

typedef struct neo__map_reader {
    neo__parser parser;
    neo__tiled_map *map;
    /* By the hash of a path, so that each file is read once. */
    neo__hashmap tilesets, templates, keyed_images;
    int64_t cells_read, cells_stored;
    bool is_infinite, has_warned_of_ids, has_warned_of_fonts;
} neo__map_reader;

typedef struct neo__cell_area {
    neo_cell first, size;
} neo__cell_area;

/* Of a map, a layer or a chunk. Only the oldest editors could move a layer by whole cells. */
neo__cell_area neo__read_cell_area(neo__parser *parser, const json_t *holder);

/* As against in chunks. An empty layer of an infinite map has a size, but no data. */
static inline bool neo__has_own_cells(const neo__map_reader *reader, const json_t *layer) {
    const char *text = json_string_value(neo__member(layer, "data"));
    bool is_blank = text ? !text[strspn(text, " \t\r\n")] : json_array_size(neo__member(layer, "data")) == 0;
    return !neo__member(layer, "chunks") && neo__member(layer, "data") && !(reader->is_infinite && is_blank);
}

/* Tiled's global id with its four flags, as a tile. NEO_NO_TILE for 0. */
static inline neo_tile neo__tile_from_gid(uint32_t gid) {
    uint32_t number = gid & 0x0FFFFFFF;
    uint32_t flags = (gid & 0xF0000000) >> 1;
    return number == 0 ? NEO_NO_TILE : (neo_tile)(flags | (number < NEO__LAST_GID ? number : NEO__LAST_GID));
}

/* Returns false after a fault. */
typedef bool neo__cell_sink(const uint32_t *gids, size_t count, void *context);

/* `layer` gives the encoding, and `holder`, which is it or one of its chunks, the data. It must hold exactly `count`
 * ids; decoding stops at the first one too many, so compressed data can never take longer than its size says. */
void neo__decode_cells(neo__parser *parser, const json_t *layer, const json_t *holder, size_t count,
                       neo__cell_sink *sink, void *context);

/* The texture of a node's image, with its colour made transparent if it has one. Null if it has no image. */
neo_texture neo__read_image(neo__map_reader *reader, const json_t *node);
/* An embedded tileset, or the file that it names. */
const neo__tileset *neo__read_tileset(neo__map_reader *reader, const json_t *node);
/* From a tile's collision objects. `fills_cell` is whether the tile is drawn over exactly its cell. */
void neo__read_tile_shape(neo__parser *parser, const json_t *tile, neo_vec2 size, bool fills_cell, neo__tile_info *info,
                          neo__tile_metadata *metadata);
/* Of a polygon or a polyline, in the arena. */
neo_vec2 *neo__read_points(neo__parser *parser, const json_t *outline, int *count);
void neo__read_tile_layer(neo__map_reader *reader, const json_t *node, neo__map_layer *layer);
void neo__read_object_layer(neo__map_reader *reader, const json_t *node, neo__map_layer *layer);
/* Once for a map. */
void neo__warn_of_id(neo__map_reader *reader, int number);
/* The map's handle and path are set. False after reporting the fault; the caller frees what there is. */
bool neo__read_map(const char *caller, neo__tiled_map *map);

#endif
