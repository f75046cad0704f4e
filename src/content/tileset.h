/* Tilesets, which give each tile its image, its animation and its collision shape.
 *
 * A tileset is a sheet that is cut into a grid, or a collection of separate images. A palette is a list of tilesets
 * that share one range of global ids (GIDs), and a tilemap's tile numbers are the GIDs of its palette. A map loader
 * builds the tilesets in its own memory and registers a palette for them, which tilemaps name by handle. A plain
 * tilemap has no registered palette: it is drawn with one tileset that is made from its texture. */
#ifndef NEO_CONTENT_TILESET_H
#define NEO_CONTENT_TILESET_H

#include "base/math/convex.h"

#include <neo/tilemap.h>

/* In a registered palette, the top bit of a tile's number is a flag: a turn of 120 degrees on a hexagonal grid. */
enum { NEO__TILE_THIRD_TURN = 1 << 27, NEO__LAST_GID = NEO__TILE_THIRD_TURN - 1 };

/* The kind of shape that a tile has whose tileset gives it convex pieces. */
#define NEO__TILE_OUTLINED ((neo_tile_kind)(NEO_TILE_SLOPE + 1))

/* The part of a texture that shows a tile. */
typedef struct neo__tile_image {
    neo_texture texture; /* null if there is no such tile */
    neo_rect source;
} neo__tile_image;

/* One frame of a tile's animation. */
typedef struct neo__tile_frame {
    int id;         /* the tile that it shows, in the same tileset */
    double ends_at; /* seconds from the start; infinite from a frame on which the animation stops */
} neo__tile_frame;

/* What a tileset says about one of its tiles. Most tiles have none. */
typedef struct neo__tile_info {
    int id;
    neo__tile_image image; /* in a collection of images */
    const neo__tile_frame *frames;
    int frame_count;
    bool has_shape;
    neo_tile_shape shape;
    /* What was drawn for it to collide by, which NEO__TILE_OUTLINED uses: pieces, in texels from the centre of an image
     * of that size. */
    const neo__piece *pieces;
    int piece_count;
    neo_vec2 outline_size;
    bool is_one_way;
    const void *metadata; /* the loader's own */
} neo__tile_info;

/* How large a tileset's tiles are drawn. */
typedef enum neo__tile_sizing {
    NEO__TILE_OWN_SIZE,  /* as large as its image, standing on the cell's bottom left corner */
    NEO__TILE_GRID_SIZE, /* as large as the cell, but a diagonal flip swaps its width and height */
    NEO__TILE_FILLS_CELL /* over exactly its cell, however it is flipped */
} neo__tile_sizing;

typedef struct neo__tileset {
    neo_texture texture; /* the sheet; null for a collection of images */
    int tile_width, tile_height, margin, spacing;
    int columns, count; /* the tiles across the sheet, and in all */
    neo_vec2 offset;    /* added to the position of each tile */
    neo__tile_sizing sizing;
    bool keeps_aspect;     /* a resized tile is letterboxed, and not stretched */
    neo__tile_info *infos; /* sorted by id */
    uint32_t info_count;
    const void *metadata; /* the loader's own */
} neo__tileset;

/* A tileset, with the GID of its tile 0. */
typedef struct neo__tileset_range {
    int first_gid;
    const neo__tileset *tileset;
} neo__tileset_range;

typedef struct neo__palette {
    const neo__tileset_range *ranges; /* sorted by first GID */
    uint32_t range_count;
    int gid_mask;                         /* the bits of a tile that are its GID */
    neo_vec2 overhang;                    /* how far a tile may reach out of its cell */
    bool has_outlines;                    /* some tile's shape is NEO__TILE_OUTLINED */
    float outline_reach;                  /* how far such a shape may reach out of its cell */
    const struct neo__loose_tiles *loose; /* a list of those of the map's layers that have any */
    const struct neo__asset *map;         /* the asset that it is a part of */
} neo__palette;

typedef struct neo__palette_handle {
    uint32_t index, generation;
} neo__palette_handle;

/* A tile, as a tileset and an id within it. */
typedef struct neo__tile_ref {
    const neo__tileset *tileset; /* NULL for no tile */
    int id;
} neo__tile_ref;

/* Registers a copy of a palette, whose tilesets must last until it is removed. The handle is null without memory. */
neo__palette_handle neo__palette_add(const neo__palette *palette);
/* Gives a registered palette other tilesets. */
void neo__palette_replace(neo__palette_handle handle, const neo__palette *palette);
/* Removes a palette, so that its tilemaps are no longer drawn. A null or stale handle is ignored. */
void neo__palette_remove(neo__palette_handle handle);
/* Returns a registered palette, or NULL for a null or stale handle. */
const neo__palette *neo__palette_find(neo__palette_handle handle);
/* Asserts that a palette and its tilesets are sorted. */
void neo__palette_validate(const neo__palette *palette);

/* Finds the tileset that a tile's GID falls in, if any. The id may be past that tileset's end. */
neo__tile_ref neo__palette_lookup(const neo__palette *palette, neo_tile tile);

/* Sets `columns` and `count` for a sheet of that size, which may hold no tile. There is always at least one column. */
void neo__tileset_measure(neo__tileset *tileset, int width, int height);
/* Returns the size of an image that is resized to fit a box. */
neo_vec2 neo__tileset_fit(const neo__tileset *tileset, neo_vec2 image_size, neo_vec2 box);
/* Returns a tile's info, or NULL if it has none. */
const neo__tile_info *neo__tile_info_of(neo__tile_ref tile);
/* Returns the image that a tile shows so many seconds into its animation. */
neo__tile_image neo__tile_image_at(neo__tile_ref tile, double seconds);

#endif
