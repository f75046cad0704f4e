/* The readers that turn a Tiled file into a neo__tiled_map. TMX is first converted to the tree that the JSON format
 * gives, so one set of readers serves both. None returns an error: each leaves its fault in the parser. */
#ifndef NEO_MAPS_TILED_MAP_READER_H
#define NEO_MAPS_TILED_MAP_READER_H

#include "addons/maps/properties.h"
#include "addons/maps/tiled_map.h"
#include "base/containers/hashmap.h"

#include <string.h>

enum { NEO__LARGEST_TILE = 16384, NEO__MOST_CELLS = 1 << 27 };

typedef struct neo__map_reader {
    neo__parser parser;
    neo__tiled_map *map;
    /* What has been read already, so that each is read once: files by the hash of their path, and colour-keyed images
     * by their texture and colour. */
    neo__hashmap tilesets, templates, keyed_images;
    int64_t cells_read, cells_stored; /* each is limited to NEO__MOST_CELLS */
    int template_depth;               /* how many templates are being read, one within another */
    bool is_infinite, has_warned_of_ids, has_warned_of_fonts;
} neo__map_reader;

typedef struct neo__cell_area {
    neo_cell first, size;
} neo__cell_area;

/* Parses a Tiled file, as XML or as JSON by its content, in the manner of neo__json_parse. For XML, the root's "type"
 * is its element's name, and its "unknown" is the name of the first element that is not Tiled's. */
json_t *neo__tiled_parse(neo__bytes text, unsigned json_options, neo__parse_fault *fault);
/* Makes a file the parser's current one. Returns false, after a fault, unless the root's "type" is `kind` or, with no
 * type, the root has `required_key`. */
bool neo__enter_file(neo__parser *parser, const char *path, const json_t *root, const char *kind,
                     const char *required_key);
/* Goes back to the file that was current in `before`, and keeps any fault. */
void neo__leave_file(neo__parser *parser, const neo__parser *before);

/* Reads the position and size of a map, a layer or a chunk. Only the oldest editors could move a layer by whole cells.
 */
neo__cell_area neo__read_cell_area(neo__parser *parser, const json_t *holder);

/* Returns whether a layer holds its cells itself, and not in chunks. An empty layer of an infinite map has a size, but
 * no data. */
static inline bool neo__has_own_cells(const neo__map_reader *reader, const json_t *layer) {
    const char *text = json_string_value(neo__member(layer, "data"));
    bool is_blank = text ? !text[strspn(text, " \t\r\n")] : json_array_size(neo__member(layer, "data")) == 0;
    return !neo__member(layer, "chunks") && neo__member(layer, "data") && !(reader->is_infinite && is_blank);
}

/* Converts a global id with Tiled's four flag bits to a tile. 0 gives NEO_NO_TILE. */
static inline neo_tile neo__tile_from_gid(uint32_t gid) {
    uint32_t number = gid & 0x0FFFFFFF;
    uint32_t flags = (gid & 0xF0000000) >> 1;
    return number == 0 ? NEO_NO_TILE : (neo_tile)(flags | (number < NEO__LAST_GID ? number : NEO__LAST_GID));
}

/* Receives a batch of decoded global ids. Returns false after a fault. */
typedef bool neo__cell_sink(const uint32_t *gids, size_t count, void *context);

/* Decodes exactly `count` global ids into a sink. `layer` gives the encoding, which for NULL is CSV or a list. */
void neo__decode_cells(neo__parser *parser, const json_t *layer, const json_t *data, size_t count, neo__cell_sink *sink,
                       void *context);

/* Decodes base64 text. Free the result, which is empty after a fault. */
neo__bytes neo__from_base64(neo__parser *parser, const char *text);

/* Loads a node's image, and applies its colour key if it has one. Returns a null handle if it has no image. */
neo_texture neo__read_image(neo__map_reader *reader, const json_t *node);
/* Reads an embedded tileset, or the external one that the node names. Returns NULL after a fault. */
const neo__tileset *neo__read_tileset(neo__map_reader *reader, const json_t *node);
/* Reads what was drawn in Tiled's collision editor, for a tile whose `outline_size` is set. */
void neo__read_tile_shape(neo__map_reader *reader, const json_t *tileset, const neo__tileset *set, const json_t *tile,
                          neo__tile_info *info);
/* Reads the points of a polygon or a polyline into the arena. */
neo_vec2 *neo__read_points(neo__parser *parser, const json_t *outline, int *count);
/* Reads a tile layer's cells, and decides whether it collides. */
void neo__read_tile_layer(neo__map_reader *reader, const json_t *node, neo__map_layer *layer);
/* Reads an object layer, and appends its objects to the map's. */
void neo__read_object_layer(neo__map_reader *reader, const json_t *node, neo__map_layer *layer);
/* Warns that no tileset has a tile, unless the map has had that warning. */
void neo__warn_of_id(neo__map_reader *reader, int number);
/* Reads a map whose handle and path are set. Returns false after reporting the fault, and the caller then frees what
 * has been read. */
bool neo__read_tiled_map(const char *caller, neo__tiled_map *map);

#endif
