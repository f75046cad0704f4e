/** @file
 * A grid of tiles from one sheet, with its top-left corner on its object. Drawing it costs as much as is in view,
 * whatever its size, and empty parts take no memory. For layers, use one tilemap each. */
#ifndef NEO_TILEMAP_H
#define NEO_TILEMAP_H

#include <neo/animation.h>
#include <neo/sprite.h>

NEO_BEGIN_C_

/** A tile is the number of a cell of the sheet, from 0 along each row, with any of these flags ORed in. */
typedef int32_t neo_tile;
/** An empty cell. */
#define NEO_NO_TILE (-1)
/** @{ The diagonal flip swaps x and y, and comes first. With it, FLIP_X makes a quarter turn clockwise. */
#define NEO_TILE_FLIP_X (1 << 30)
#define NEO_TILE_FLIP_Y (1 << 29)
#define NEO_TILE_FLIP_DIAGONAL (1 << 28)
/** @} */
/** AND a tile with this for its number alone. */
#define NEO_TILE_NUMBER ((1 << 28) - 1)

/** For neo_tilemap_add. */
typedef struct neo_tilemap_desc {
    int columns, rows;           /**< of the map: up to 65,536 each */
    int tile_width, tile_height; /**< in texels, and in pixels before the object's scale; required */
    neo_texture texture;         /**< the sheet; required */
    int margin, spacing;         /**< in the sheet: before the first tile, and between tiles */
    const neo_tile *tiles;       /**< optional: `columns * rows` of them, row by row, which are copied */
} neo_tilemap_desc;

/** The component. Its defaults come from neo_tilemap_add. */
typedef struct neo_tilemap {
    neo_component base;  /**< what every component has */
    neo_texture texture; /**< may be changed for another with the same layout */
    neo_color color;     /**< a tint; white */
    float depth;         /**< as a sprite's: 0 */
    uint32_t layer;      /**< 1 */
    neo_vec2 parallax;   /**< how much it scrolls as a camera moves from (0, 0): 1 is with the world, 0 not at all */
    neo_filter filter;   /**< the texture's */
    neo_blend blend;     /**< alpha */
    struct neo_tiles_ *tiles_;
} neo_tilemap;
NEO_DECLARE_BUILTIN_(neo_tilemap);

/** Without `tiles`, every cell is empty. NULL on failure, as when no tile fits in the texture. */
neo_tilemap *neo_tilemap_add(neo_object object, const neo_tilemap_desc *desc);
/** A cell outside the map, or a tile that the sheet does not have, is an error. */
bool neo_tilemap_set(neo_tilemap *map, int column, int row, neo_tile tile);
/** NEO_NO_TILE for an empty cell, silently for one outside the map, and on failure. */
neo_tile neo_tilemap_get(const neo_tilemap *map, int column, int row);
/** Every cell with this tile number shows the animation's frames of the sheet, in step and looping. A null animation
 * ends that. It fails on a Tiled map's layer, whose tilesets give the animations. */
bool neo_tilemap_set_animation(neo_tilemap *map, int number, neo_animation animation);

/** How a tile collides. */
typedef enum neo_tile_kind {
    NEO_TILE_SOLID = 0, /**< the whole cell */
    NEO_TILE_PASSABLE,  /**< not at all */
    NEO_TILE_ONE_WAY,   /**< it stops only bodies that come down on its top */
    NEO_TILE_SLOPE      /**< solid below a line from one side to the other */
} neo_tile_kind;

/** What a tile is to the map's collider. It turns with the tile's flips, but a one-way tile always holds from above. */
typedef struct neo_tile_shape {
    neo_tile_kind kind; /**< solid */
    float left, right;  /**< a slope's height at each side, as a fraction of the tile's */
} neo_tile_shape;

/** For every cell with this tile number. Tiles are solid until they are given another shape. */
bool neo_tilemap_set_shape(neo_tilemap *map, int number, neo_tile_shape shape);

/** @name Cells and the world
 * These leave parallax out. @{ */

/** The number of columns and rows. */
neo_cell neo_tilemap_size(const neo_tilemap *map);
/** The cell under a point of the world, which may be outside the map. */
neo_cell neo_tilemap_cell_at(const neo_tilemap *map, neo_vec2 point);
/** In the world. */
neo_vec2 neo_tilemap_cell_center(const neo_tilemap *map, int column, int row);
/** In the world, without rotation. */
neo_rect neo_tilemap_bounds(const neo_tilemap *map);
/** @} */

NEO_END_C_

#endif
