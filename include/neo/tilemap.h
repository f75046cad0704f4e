/** @file
 * Tilemaps: grids of tiles from one sheet, with the top-left corner on the object. Only the cells in view cost anything
 * to draw, and empty regions take no memory. For layers, use one tilemap each. */
#ifndef NEO_TILEMAP_H
#define NEO_TILEMAP_H

#include <neo/animation.h>
#include <neo/sprite.h>

NEO_BEGIN_C_

/** A tile: its number in the sheet, counted from 0 along each row, with any of the flip flags ORed in. */
typedef int32_t neo_tile;
/** The tile of an empty cell. */
#define NEO_NO_TILE (-1)
/** The flag that mirrors a tile from left to right. */
#define NEO_TILE_FLIP_X (1 << 30)
/** The flag that mirrors a tile from top to bottom. */
#define NEO_TILE_FLIP_Y (1 << 29)
/** The flag that swaps a tile's x and y, before the other flips. With NEO_TILE_FLIP_X it is a quarter turn clockwise.
 */
#define NEO_TILE_FLIP_DIAGONAL (1 << 28)
/** The mask that strips a tile's flags and leaves its number. */
#define NEO_TILE_NUMBER ((1 << 28) - 1)

/** The size, sheet and first contents of a tilemap, for neo_tilemap_add. */
typedef struct neo_tilemap_desc {
    int columns, rows;           /**< The map's size in cells, up to 65,536 each way. Required. */
    int tile_width, tile_height; /**< A tile's size in texels, and in pixels before scaling. Required. */
    neo_texture texture;         /**< The sheet. Required. */
    int margin, spacing;         /**< The texels before the sheet's first tile, and between tiles. Default: 0. */
    const neo_tile *tiles;       /**< `columns * rows` tiles to copy, row by row. Default: all empty. */
} neo_tilemap_desc;

/** The tilemap component. neo_tilemap_add sets its defaults. */
typedef struct neo_tilemap {
    neo_component base;    /**< The fields that every component has. */
    neo_texture texture;   /**< The sheet. It may be changed for another with the same layout. */
    neo_color color;       /**< The tint. Default: white. */
    float depth;           /**< The drawing order, as for a sprite. Default: 0. */
    uint32_t layer;        /**< The layer bits that a camera's culling mask is tested against. Default: 1. */
    neo_vec2 parallax;     /**< The scroll factor from (0, 0): 1 is with the world, 0 not at all. Default: (1, 1). */
    neo_filter filter;     /**< The texture filter. Default: the texture's. */
    neo_blend blend;       /**< The blend mode. Default: NEO_BLEND_ALPHA. */
    neo_material material; /**< The material. With a null or stale one it is drawn plainly. Default: null. */
    /** A number of its own for the material: a shader's `neo_value`, or how far it has dissolved. Default: 0. */
    float material_value;
    struct neo_tiles_ *tiles_;
} neo_tilemap;
NEO_DECLARE_BUILTIN_(neo_tilemap);

/** Adds a tilemap to an object. Returns NULL on failure, as when no tile fits in the texture. */
neo_tilemap *neo_tilemap_add(neo_object object, const neo_tilemap_desc *desc);
/** Puts a tile in a cell. It fails for a cell outside the map, and for a tile that the sheet does not have. */
bool neo_tilemap_set(neo_tilemap *map, int column, int row, neo_tile tile);
/** Returns a cell's tile. That is NEO_NO_TILE for an empty cell, silently for one outside the map, and on failure. */
neo_tile neo_tilemap_get(const neo_tilemap *map, int column, int row);
/** Animates every cell that has this tile number with the animation's frames of the sheet, in step and looping. A null
 * animation ends that. It fails on a Tiled map's layer, whose tilesets give the animations. */
bool neo_tilemap_set_animation(neo_tilemap *map, int number, neo_animation animation);

/** How a tile collides. */
typedef enum neo_tile_kind {
    NEO_TILE_SOLID = 0, /**< The whole cell is solid. */
    NEO_TILE_PASSABLE,  /**< Nothing collides with it. */
    NEO_TILE_ONE_WAY,   /**< It stops only bodies that come down on its top. */
    NEO_TILE_SLOPE      /**< It is solid below a line from one side to the other. */
} neo_tile_kind;

/** A tile's collision shape. It follows the tile's flips, but a one-way tile always holds from above. */
typedef struct neo_tile_shape {
    neo_tile_kind kind; /**< How the tile collides. Default: NEO_TILE_SOLID. */
    float left, right;  /**< A slope's height at each side, as a fraction of the tile's. Default: 0. */
} neo_tile_shape;

/** Sets the collision shape of every cell that has this tile number. Tiles are solid until they are given another. */
bool neo_tilemap_set_shape(neo_tilemap *map, int number, neo_tile_shape shape);

/** @name Cells and the world
 * These functions ignore parallax. @{ */

/** Returns the number of columns and rows. */
neo_cell neo_tilemap_size(const neo_tilemap *map);
/** Returns the cell under a point of the world. The cell may be outside the map. */
neo_cell neo_tilemap_cell_at(const neo_tilemap *map, neo_vec2 point);
/** Returns the centre of a cell, in the world. */
neo_vec2 neo_tilemap_cell_center(const neo_tilemap *map, int column, int row);
/** Returns the map's bounding box in the world, as if its object were not rotated. */
neo_rect neo_tilemap_bounds(const neo_tilemap *map);
/** @} */

NEO_END_C_

#endif
