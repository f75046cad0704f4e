/** @file
 * Path finding over a grid of costs, which is called a nav. Stepping into a cell costs that cell's cost times the
 * step's length, and a cost of 0 is a wall. The same grid gives the same answers on every platform, ties included.
 *
 * A nav is simulation state. One that is on an object lies in the world, keeps up with the tiles and the static
 * colliders there, and is saved with that world. A draw hook may run any query. */
#ifndef NEO_NAV_H
#define NEO_NAV_H

#include <neo/tilemap.h>

NEO_BEGIN_C_

/** Creates a nav that belongs to no world, of up to 4096 x 4096 cells. Every cell starts with a cost of 1. Its cells
 * count as 1 x 1 in the world, from the origin. Null on failure. */
neo_nav neo_nav_create(int columns, int rows);

/** The grid of a nav that is on an object. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_nav_desc {
    int columns, rows;  /**< Its size. Default: it has the cells of the object's first tilemap, in any layout. */
    neo_vec2 cell_size; /**< The size of a cell, with the first one's top left on the object. Required with a size. */
    /** Whether those cells are hexagons, with their points up and the odd rows shifted right. Default: false. */
    bool is_hexagonal;
    uint32_t mask; /**< The layers whose colliders are walls. Default: all. */
} neo_nav_desc;

/** Puts a nav on an object, which it dies with. A cell is a wall while a static collider overlaps it that is solid and
 * not one-way, in any world of the same collision group. Tiles count through their tilemap's collider. */
neo_nav neo_nav_add(neo_object object, const neo_nav_desc *desc);
/** Returns the first nav on an object, or null. */
neo_nav neo_nav_of(neo_object object);
/** Destroys a nav. */
void neo_nav_destroy(neo_nav nav);
/** Returns whether the nav still exists. Never warns. */
bool neo_nav_is_alive(neo_nav nav);

/** Sets a cell's own cost, from 0 to 10,000. It is multiplied by its tile's, and is kept to 1/4096. */
bool neo_nav_set_cost(neo_nav nav, int column, int row, float cost);
/** Sets the cost of every cell in which the object's tilemap has this tile number, or NEO_NO_TILE. Default: 1. */
bool neo_nav_set_tile_cost(neo_nav nav, int number, float cost);
/** Returns what a cell costs in all. That is 0 for a wall, and outside the grid. */
float neo_nav_cost(neo_nav nav, int column, int row);
/** Returns the number of columns and rows. */
neo_cell neo_nav_size(neo_nav nav);
/** Returns the cell under a point of the world. The cell may be outside the grid. */
neo_cell neo_nav_cell_at(neo_nav nav, neo_vec2 point);
/** Returns the centre of a cell, in the world. */
neo_vec2 neo_nav_cell_center(neo_nav nav, int column, int row);

/** Who is walking, and what is wanted. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_path_desc {
    /** Whether a square cell has four neighbours and not eight. A hexagon always has six. A diagonal step never cuts a
     * wall's corner. Default: false. */
    bool no_diagonals;
    /** The walker's width in cells, up to 32. An even one reaches further right and down from its cell, or among
     * hexagons counts as the next odd one. Default: 1. */
    int size;
    /** Whether to give only the corners of straight lines at any angle, which the walker clears and which cross no
     * dearer cells than the path did. Default: false. */
    bool smooth;
    /** Whether to go as near as can be, where there is no way to the goal. Default: false. */
    bool or_nearest;
} neo_path_desc;

/** Finds a cheapest path, as every cell from `from` to `to`, both included. Fills `out` with up to `capacity`, and
 * returns how many there are; 0 if there is no way, as from a wall or from outside the grid. */
int neo_nav_find_path(neo_nav nav, neo_cell from, neo_cell to, const neo_path_desc *desc, neo_cell *out, int capacity);
/** Gets the next cell of a cheapest path from a flow field, which all who ask about that goal share. At the goal it is
 * the goal. Returns the cost of the rest of the way, or -1 if there is none. `next` may be NULL, and `smooth` and
 * `or_nearest` do not count. */
float neo_nav_flow(neo_nav nav, neo_cell from, neo_cell to, const neo_path_desc *desc, neo_cell *next);
/** Returns whether the line between two cells' centres touches no wall, even at a corner. The two ends may be walls,
 * which can be seen. It is the same both ways. */
bool neo_nav_has_line_of_sight(neo_nav nav, neo_cell from, neo_cell to);

NEO_END_C_

#endif
