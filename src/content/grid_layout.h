/* Grid layouts: where the cells of an orthogonal, isometric, staggered, hexagonal or oblique grid are.
 *
 * A layout numbers its cells, and places them, as a map editor does: in "grid" coordinates, which may be negative. A
 * tilemap covers a rectangle of those cells, and has "local" coordinates, in which its first cell is (0, 0) and the top
 * left of its bounds is the origin. Staggered and hexagonal grids use offset coordinates, and a staggered grid is a
 * hexagonal one whose flat sides have no length. */
#ifndef NEO_CONTENT_GRID_LAYOUT_H
#define NEO_CONTENT_GRID_LAYOUT_H

#include "base/math/aabb.h"

#include <neo/tilemap.h>

typedef enum neo__grid_kind {
    NEO__GRID_ORTHOGONAL,
    NEO__GRID_ISOMETRIC,
    NEO__GRID_STAGGERED,
    NEO__GRID_HEXAGONAL,
    NEO__GRID_OBLIQUE
} neo__grid_kind;

typedef struct neo__grid_layout {
    neo__grid_kind kind;
    neo_vec2 tile;   /* the size of a cell's bounding box */
    neo_vec2 pitch;  /* the distance from one column, and from one row, to the next */
    float top_x;     /* on an isometric grid, the x of the top corner of grid cell (0, 0) */
    neo_vec2 skew;   /* on an oblique grid, how far right each row is of the one before, and how far down each column */
    bool staggers_x; /* every other column is shifted by half a cell, and not every other row */
    bool staggers_even;      /* the even ones are shifted, and not the odd */
    bool leftwards, upwards; /* the order in which cells are drawn */
    neo_cell first_cell;     /* the grid cell that is local cell (0, 0) */
    neo_rect bounds;         /* the box around the tilemap's cells, in grid coordinates */
} neo__grid_layout;

/* Returns the orthogonal layout of a tilemap that starts at grid cell (0, 0). */
neo__grid_layout neo__grid_orthogonal(neo_cell size, neo_vec2 tile);
/* Sets the rectangle of grid cells that a tilemap covers, and computes its bounds. */
void neo__grid_set_extent(neo__grid_layout *layout, neo_cell first, neo_cell size);

/* Returns whether a column, or a row, of the grid is among those that are shifted by half a cell. */
static inline bool neo__grid_is_staggered(const neo__grid_layout *layout, int64_t index) {
    return (index % 2 != 0) != layout->staggers_even;
}

/* Returns whether an oblique grid's cells have an area that points can be told apart in. */
static inline bool neo__grid_is_invertible(const neo__grid_layout *layout) {
    return fabsf(layout->pitch.x * layout->pitch.y - layout->skew.x * layout->skew.y) >= 1;
}

/* The rest take and return local coordinates. A cell may be outside the tilemap. */

/* Returns the top left of a cell's bounding box. On an oblique grid, that is the box of a tile which stands on the
 * cell's bottom left corner. */
neo_vec2 neo__grid_cell_corner(const neo__grid_layout *layout, neo_cell cell);
neo_vec2 neo__grid_cell_center(const neo__grid_layout *layout, neo_cell cell);
/* Returns the cell that contains a point. */
neo_cell neo__grid_cell_at(const neo__grid_layout *layout, neo_vec2 point);
/* Gets the corners of a rectangle of cells that has all those which an AABB touches. */
void neo__grid_cells_under(const neo__grid_layout *layout, neo__aabb aabb, neo_cell *first, neo_cell *last);

#endif
