/* Tile storage: a tilemap's cells, its grid layout, and where its tiles come from.
 *
 * The cells are a sparse grid of square chunks, each allocated when a tile is first put in it. This is simulation
 * state: collision reads it, and the tile renderer reads it without ever writing to it. */
#ifndef NEO_CONTENT_TILES_H
#define NEO_CONTENT_TILES_H

#include "base/base.h"
#include "base/memory/memory.h"
#include "content/grid_layout.h"
#include "content/tileset.h"

enum { NEO__CHUNK_SIDE = 64, NEO__RECENT_EDITS = 32 };

typedef struct neo__chunk {
    neo_tile cells[NEO__CHUNK_SIDE][NEO__CHUNK_SIDE]; /* by row, then column */
} neo__chunk;

/* An animation that the game has given to a tile number. */
typedef struct neo__tile_animation {
    int number;
    neo_animation animation;
} neo__tile_animation;

/* A tile that no cell can hold, since it lies over another, off the grid, or is translucent. Those of a layer are drawn
 * in order over its cells, each for as long as the game has not changed the cell that it belongs to. */
typedef struct neo__loose_tile {
    neo_tile tile;
    neo_cell cell;
    neo_vec2 corner; /* in the tilemap's own pixels */
    uint8_t alpha;
} neo__loose_tile;

enum { NEO__LOOSE_RUN = 64 };

typedef struct neo__loose_tiles {
    const struct neo_tiles_ *layer; /* the loaded map's own cells */
    const neo__loose_tile *items;
    uint32_t count;
    const neo__aabb *run_bounds; /* around each NEO__LOOSE_RUN of them, for culling */
    const uint64_t *by_cell;     /* sorted; each has a cell's index in its high half and an item's in its low */
    const struct neo__loose_tiles *next;
} neo__loose_tiles;

typedef struct neo_tiles_ {
    int columns, rows;
    int tile_width, tile_height;
    /* A plain tilemap's sheet. Its size in tiles is 0 if the texture that it was added with had failed to load. */
    int margin, spacing, sheet_columns, sheet_tiles;
    neo__palette_handle palette; /* null for a plain tilemap */
    uint32_t layer_key;          /* which of its map's layers it was built from: a hash of that one's name */
    neo__grid_layout layout;
    neo_vec2 parallax_origin;     /* the camera position at which parallax shifts nothing */
    neo_tile_shape default_shape; /* for a tile to which neither the game nor its tileset gives one */
    neo__kahan_sum clock;         /* the seconds for which its animations have run */

    neo__heap heap; /* NEO__SIM in a component, and NEO__ASSET in the loaded map that components are copied from */
    int chunk_columns, chunk_rows;
    neo__chunk **chunks;                                  /* row by row; NULL for one that has never held a tile */
    NEO__ARRAY(NEO__SIM, neo__tile_animation) animations; /* sorted by number */
    NEO__ARRAY(NEO__SIM, neo_tile_shape) shapes;          /* indexed by number, up to the highest that was set */
    /* For what is derived from the cells: the number of edits so far, and the cells of the latest, by that number. */
    uint64_t revision;
    neo_cell recent[NEO__RECENT_EDITS];
} neo__tiles;

/* Creates storage with empty cells. It copies the fields of `settings` that come before `heap`. NULL without memory. */
neo__tiles *neo__tiles_create(neo__heap heap, const neo__tiles *settings);
/* Makes a deep copy in the simulation heap. NULL without memory. */
neo__tiles *neo__tiles_copy(const neo__tiles *source);
/* Frees the storage. NULL is ignored. */
void neo__tiles_destroy(neo__tiles *tiles);
/* Sets a cell, which must be in the map. Returns false without memory. */
bool neo__tiles_set(neo__tiles *tiles, int column, int row, neo_tile tile);

/* Returns a plain tilemap's one tileset, on a texture. Its count is 0 while the size of the sheet is unknown. */
neo__tileset neo__tiles_sheet(const neo__tiles *tiles, neo_texture texture);
/* Returns the animation that the game has given to a tile number, or a null handle. */
neo_animation neo__tiles_animation(const neo__tiles *tiles, int number);
/* Sets the animation of a tile number. Returns false without memory. */
bool neo__tiles_set_animation(neo__tiles *tiles, int number, neo_animation animation);
/* Returns the shape that the palette gives to a tile number, or else the default one. */
neo_tile_shape neo__tiles_palette_shape(const neo__tiles *tiles, int number);

/* Returns how far a tile's collision shape may reach out of its cell. */
static inline float neo__tiles_outline_reach(const neo__tiles *tiles) {
    const neo__palette *palette = neo__palette_find(tiles->palette);
    return palette ? palette->outline_reach : 0;
}

static inline bool neo__tiles_are_plain(const neo__tiles *tiles) { return tiles->palette.index == 0; }

static inline bool neo__tiles_contain(const neo__tiles *tiles, int column, int row) {
    return column >= 0 && row >= 0 && column < tiles->columns && row < tiles->rows;
}

/* Returns the slot of the chunk that holds a cell, which must be in the map. */
static inline neo__chunk **neo__chunk_around(const neo__tiles *tiles, int column, int row) {
    NEO__ASSERT(neo__tiles_contain(tiles, column, row));
    return &tiles->chunks[(size_t)(row / NEO__CHUNK_SIDE) * (size_t)tiles->chunk_columns +
                          (size_t)(column / NEO__CHUNK_SIDE)];
}

/* Returns the tile in a cell, which must be in the map. */
static inline neo_tile neo__tiles_get(const neo__tiles *tiles, int column, int row) {
    const neo__chunk *chunk = *neo__chunk_around(tiles, column, row);
    return chunk ? chunk->cells[row % NEO__CHUNK_SIDE][column % NEO__CHUNK_SIDE] : NEO_NO_TILE;
}

/* Returns a later revision than a tilemap's, which says that any cell may have changed. */
static inline uint64_t neo__tiles_next_era(const neo__tiles *tiles) { return tiles->revision + NEO__RECENT_EDITS + 1; }

/* Returns the collision shape of a tile number. */
static inline neo_tile_shape neo__tiles_shape(const neo__tiles *tiles, int number) {
    if ((uint32_t)number < tiles->shapes.count)
        return tiles->shapes.items[number];
    return neo__tiles_are_plain(tiles) ? (neo_tile_shape){0} : neo__tiles_palette_shape(tiles, number);
}

#endif
