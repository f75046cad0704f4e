/* A tilemap's cells, in square chunks that exist only once something has been put in them. */
#ifndef NEO_CONTENT_TILES_H
#define NEO_CONTENT_TILES_H

#include "base/base.h"
#include "base/memory/memory.h"

#include <neo/tilemap.h>

enum { NEO__CHUNK_SIDE = 64 };

struct neo_tiles_;

typedef struct neo__chunk {
    neo_tile cells[NEO__CHUNK_SIDE][NEO__CHUNK_SIDE];
} neo__chunk;

typedef struct neo__tile_animation {
    int number;
    neo_animation animation;
    neo_rect shown; /* worked out once a draw */
} neo__tile_animation;

/* Lets an add-on give a tilemap's numbers another meaning, and its cells other places. Points are local. */
typedef struct neo__tile_scheme {
    void (*draw)(const neo_tilemap *map);
    neo_tile_shape (*shape_of)(const struct neo_tiles_ *tiles, int number);
    neo_cell (*cell_at)(const struct neo_tiles_ *tiles, neo_vec2 point);
    neo_vec2 (*cell_center)(const struct neo_tiles_ *tiles, neo_cell cell);
    neo_vec2 (*size)(const struct neo_tiles_ *tiles);
} neo__tile_scheme;

typedef struct neo_tiles_ {
    int columns, rows, tile_width, tile_height, margin, spacing;
    int sheet_columns, sheet_tiles; /* the count is 0 if the sheet failed to load, and then any tile is taken */
    int chunk_columns, chunk_rows;
    neo__chunk **chunks;
    NEO__ARRAY(NEO__SIM, neo__tile_animation) animations; /* by number */
    NEO__ARRAY(NEO__SIM, neo_tile_shape) shapes;          /* by number, up to the last that was set */
    neo__kahan_sum clock;
    const neo__tile_scheme *scheme; /* NULL for a plain grid from one sheet. The rest is the scheme's own */
    uint32_t source_index, source_generation;
    neo_tile_shape plain_shape;
} neo__tiles;

/* Empty. Of `shape`, only the sizes are read. NULL without memory. */
neo__tiles *neo__tiles_create(const neo__tiles *shape);
neo__tiles *neo__tiles_copy(const neo__tiles *source);
void neo__tiles_destroy(neo__tiles *tiles);
/* Counts the tiles in a sheet of that size; it may hold none. */
void neo__tiles_measure_sheet(neo__tiles *tiles, int width, int height);
/* The cell must be in the map. False without memory. */
bool neo__tiles_set(neo__tiles *tiles, int column, int row, neo_tile tile);
/* Where the animation of a tile number is in the list, or where it would go. */
uint32_t neo__tiles_animation_place(const neo__tiles *tiles, int number);

static inline neo__chunk **neo__chunk_around(const neo__tiles *tiles, int column, int row) {
    return &tiles->chunks[(size_t)(row / NEO__CHUNK_SIDE) * (size_t)tiles->chunk_columns +
                          (size_t)(column / NEO__CHUNK_SIDE)];
}

static inline neo_tile_shape neo__tiles_shape(const neo__tiles *tiles, int number) {
    if ((uint32_t)number < tiles->shapes.count)
        return tiles->shapes.items[number];
    return tiles->scheme ? tiles->scheme->shape_of(tiles, number) : (neo_tile_shape){0};
}

static inline bool neo__tiles_contain(const neo__tiles *tiles, int column, int row) {
    return column >= 0 && row >= 0 && column < tiles->columns && row < tiles->rows;
}

#endif
