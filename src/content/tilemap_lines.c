/* A tilemap's storage as lines, for the hash and for saved worlds: its grid, then its cells a chunk's row at a time,
 * and then what the game has set for each tile. */
#include "content/tilemap.h"
#include "content/tiles.h"

#include <string.h>

enum { LARGEST_SIDE = 65536, FARTHEST_CELL = 1 << 30 };

typedef struct cells_line {
    neo_cell first;
    neo_tile tiles[NEO__CHUNK_SIDE]; /* each one more than it is, so that an empty cell is 0 */
} cells_line;

static bool is_between(int value, int least, int most) { return value >= least && value <= most; }

static bool is_size(neo_vec2 size) { return size.x > 0 && size.y > 0 && size.x <= 1e9f && size.y <= 1e9f; }

static bool is_shape(neo_tile_shape shape) {
    return (unsigned)shape.kind <= NEO__TILE_OUTLINED && shape.left >= 0 && shape.left <= 1 && shape.right >= 0 &&
           shape.right <= 1;
}

static bool is_valid_grid(const neo__tiles *grid) {
    const neo__grid_layout *layout = &grid->layout;
    return is_between(grid->columns, 1, LARGEST_SIDE) && is_between(grid->rows, 1, LARGEST_SIDE) &&
           is_between(grid->tile_width, 1, LARGEST_SIDE) && is_between(grid->tile_height, 1, LARGEST_SIDE) &&
           is_between(grid->margin, 0, LARGEST_SIDE) && is_between(grid->spacing, 0, LARGEST_SIDE) &&
           is_between(grid->sheet_columns, neo__tiles_are_plain(grid), LARGEST_SIDE) && grid->sheet_tiles >= 0 &&
           (unsigned)layout->kind <= NEO__GRID_OBLIQUE &&
           fabsf(layout->skew.x) + fabsf(layout->skew.y) <= LARGEST_SIDE &&
           (layout->kind != NEO__GRID_OBLIQUE || neo__grid_is_invertible(layout)) && is_size(layout->tile) &&
           is_size(layout->pitch) && isfinite(layout->top_x) &&
           is_between(layout->first_cell.column, -FARTHEST_CELL, FARTHEST_CELL) &&
           is_between(layout->first_cell.row, -FARTHEST_CELL, FARTHEST_CELL) && is_shape(grid->default_shape) &&
           grid->clock.now >= 0 && isfinite(grid->clock.now + grid->clock.carry);
}

static const char *read_grid(neo_component *self, const void *item) {
    neo_tilemap *map = (neo_tilemap *)self;
    neo__tiles grid = *(const neo__tiles *)item;
    if (map->tiles_ || !is_valid_grid(&grid))
        return map->tiles_ ? "the tilemap has a grid already" : "a number of the grid's is out of range";
    neo__grid_set_extent(&grid.layout, grid.layout.first_cell, (neo_cell){grid.columns, grid.rows});
    map->tiles_ = neo__tiles_create(NEO__SIM, &grid);
    return map->tiles_ ? NULL : neo__no_memory;
}

static const char *read_cells(neo_component *self, const void *item) {
    neo__tiles *tiles = ((neo_tilemap *)self)->tiles_;
    const cells_line *line = item;
    if (!tiles || !neo__tiles_contain(tiles, line->first.column, line->first.row))
        return "the cells are outside the grid";
    for (int i = 0; i < NEO__CHUNK_SIDE && line->first.column + i < tiles->columns; i++) {
        neo_tile tile = (neo_tile)((uint32_t)line->tiles[i] - 1);
        if (tile < NEO_NO_TILE)
            return "a tile is negative";
        if (!neo__tiles_set(tiles, line->first.column + i, line->first.row, tile))
            return neo__no_memory;
    }
    return NULL;
}

static const char *read_shape(neo_component *self, const void *item) {
    neo__tiles *tiles = ((neo_tilemap *)self)->tiles_;
    if (!tiles || !is_shape(*(const neo_tile_shape *)item))
        return tiles ? "that is no shape" : "the tilemap has no grid";
    return NEO__PUSH(tiles->shapes, *(const neo_tile_shape *)item) ? NULL : neo__no_memory;
}

static const char *read_animation(neo_component *self, const void *item) {
    neo__tiles *tiles = ((neo_tilemap *)self)->tiles_;
    const neo__tile_animation *line = item;
    if (!tiles)
        return "the tilemap has no grid";
    return neo__tiles_set_animation(tiles, line->number, line->animation) ? NULL : neo__no_memory;
}

static const neo__line_kind grid_kind = {
    "grid",
    (const neo_field[]){NEO__FIELD(neo__tiles, columns),
                        NEO__FIELD(neo__tiles, rows),
                        NEO__FIELD(neo__tiles, tile_width),
                        NEO__FIELD(neo__tiles, tile_height),
                        NEO__FIELD(neo__tiles, margin),
                        NEO__FIELD(neo__tiles, spacing),
                        NEO__FIELD(neo__tiles, sheet_columns),
                        NEO__FIELD(neo__tiles, sheet_tiles),
                        NEO__FIELD(neo__tiles, parallax_origin),
                        NEO__FIELD_AS(neo__tiles, "palette", palette, NEO__FIELD_PALETTE, 0),
                        NEO__NAMED(neo__tiles, "layer_key", layer_key, NEO__FIELD_HIDDEN),
                        NEO__NAMED(neo__tiles, "kind", layout.kind, 0),
                        NEO__NAMED(neo__tiles, "tile", layout.tile, 0),
                        NEO__NAMED(neo__tiles, "pitch", layout.pitch, 0),
                        NEO__NAMED(neo__tiles, "top_x", layout.top_x, 0),
                        NEO__NAMED(neo__tiles, "staggers_x", layout.staggers_x, 0),
                        NEO__NAMED(neo__tiles, "staggers_even", layout.staggers_even, 0),
                        NEO__NAMED(neo__tiles, "leftwards", layout.leftwards, 0),
                        NEO__NAMED(neo__tiles, "upwards", layout.upwards, 0),
                        NEO__NAMED(neo__tiles, "first_cell", layout.first_cell, 0),
                        NEO__NAMED(neo__tiles, "shape_kind", default_shape.kind, 0),
                        NEO__NAMED(neo__tiles, "shape_left", default_shape.left, 0),
                        NEO__NAMED(neo__tiles, "shape_right", default_shape.right, 0),
                        NEO__CLOCK(neo__tiles, "clock", clock, 0),
                        NEO__NAMED(neo__tiles, "skew", layout.skew, 0),
                        {0}},
    sizeof(neo__tiles), read_grid};
static const neo__line_kind cells_kind = {
    "cells", (const neo_field[]){NEO__FIELD(cells_line, first), NEO__FIELD(cells_line, tiles), {0}}, sizeof(cells_line),
    read_cells};
static const neo__line_kind shape_kind = {
    "shape",
    (const neo_field[]){
        NEO__FIELD(neo_tile_shape, kind), NEO__FIELD(neo_tile_shape, left), NEO__FIELD(neo_tile_shape, right), {0}},
    sizeof(neo_tile_shape), read_shape};
static const neo__line_kind animation_kind = {
    "animated_tile",
    (const neo_field[]){NEO__FIELD(neo__tile_animation, number), NEO__FIELD(neo__tile_animation, animation), {0}},
    sizeof(neo__tile_animation), read_animation};

static void walk_chunk(const neo__chunk *chunk, neo_cell corner, neo__state_walk *walk) {
    for (int row = 0; row < NEO__CHUNK_SIDE; row++) {
        cells_line line = {.first = {corner.column, corner.row + row}};
        neo_tile any = 0;
        for (int i = 0; i < NEO__CHUNK_SIDE; i++)
            any |= line.tiles[i] = (neo_tile)((uint32_t)chunk->cells[row][i] + 1);
        if (any)
            walk->emit(walk, &cells_kind, &line);
    }
}

static void walk_tiles(const neo_component *self, neo__state_walk *walk) {
    const neo__tiles *tiles = ((const neo_tilemap *)self)->tiles_;
    if (!tiles)
        return;
    walk->emit(walk, &grid_kind, tiles);
    for (int row = 0; row < tiles->rows; row += NEO__CHUNK_SIDE)
        for (int column = 0; column < tiles->columns; column += NEO__CHUNK_SIDE)
            if (*neo__chunk_around(tiles, column, row))
                walk_chunk(*neo__chunk_around(tiles, column, row), (neo_cell){column, row}, walk);
    for (uint32_t i = 0; i < tiles->shapes.count; i++)
        walk->emit(walk, &shape_kind, &tiles->shapes.items[i]);
    for (uint32_t i = 0; i < tiles->animations.count; i++)
        walk->emit(walk, &animation_kind, &tiles->animations.items[i]);
}

const neo__parts neo__tilemap_parts = {
    .part = NEO__PART_BUILT_INS,
    .walk = walk_tiles,
    .kinds = (const neo__line_kind *const[]){&grid_kind, &cells_kind, &shape_kind, &animation_kind, NULL}};
