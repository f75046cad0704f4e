/* Where the cells of each kind of map are. Cells are numbered as Tiled numbers them. */
#ifndef NEO_TILED_GRID_LAYOUT_H
#define NEO_TILED_GRID_LAYOUT_H

#include "addons/tiled/tiled_map.h"

/* Whether a column, or a row, is one of those that are shifted by half a cell. */
static inline bool neo__is_staggered(const neo__grid_layout *layout, int index) {
    return (index % 2 != 0) != layout->staggers_even;
}

/* The top left of a cell's box. */
neo_vec2 neo__grid_layout_corner(const neo__grid_layout *layout, neo_cell cell);
neo_cell neo__grid_layout_cell_at(const neo__grid_layout *layout, neo_vec2 point);
neo_rect neo__grid_layout_bounds(const neo__grid_layout *layout, neo_cell first, neo_cell size);
/* An object's coordinates in map pixels. They differ on an isometric map, where they run along its axes. */
neo_vec2 neo__grid_layout_project(const neo__grid_layout *layout, neo_vec2 point);

#endif
