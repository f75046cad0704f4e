#include "addons/tiled/grid_layout.h"

#define FARTHEST_CELL 0x1p29f

neo_vec2 neo__grid_layout_corner(const neo__grid_layout *layout, neo_cell cell) {
    neo_vec2 pitch = layout->pitch;
    float column = (float)cell.column;
    float row = (float)cell.row;
    if (layout->orientation == NEO_MAP_ISOMETRIC)
        return neo_v2(layout->top_x + (column - row - 1) * pitch.x, (column + row) * pitch.y);
    if (layout->orientation != NEO_MAP_ORTHOGONAL &&
        neo__is_staggered(layout, layout->staggers_x ? cell.column : cell.row))
        *(layout->staggers_x ? &row : &column) += 0.5f;
    return neo_v2(column * pitch.x, row * pitch.y);
}

static neo_cell cell_of(float column, float row) {
    return (neo_cell){(int)floorf(neo_clamp(column, -FARTHEST_CELL, FARTHEST_CELL)),
                      (int)floorf(neo_clamp(row, -FARTHEST_CELL, FARTHEST_CELL))};
}

/* Of two cells, a point is in the one for which this is less. */
static float cell_distance(const neo__grid_layout *layout, neo_cell cell, neo_vec2 point) {
    neo_vec2 middle = neo_vec2_add(neo__grid_layout_corner(layout, cell), neo_vec2_scale(layout->tile, 0.5f));
    neo_vec2 away = neo_vec2_abs(neo_vec2_subtract(point, middle));
    if (layout->staggers_x)
        away = neo_v2(away.y, away.x);
    /* Across the lines of cells and along them: a flat side, and a slanting one that reaches the next line. */
    float width = layout->staggers_x ? layout->tile.y : layout->tile.x;
    float height = layout->staggers_x ? layout->tile.x : layout->tile.y;
    float slant = height - (layout->staggers_x ? layout->pitch.x : layout->pitch.y);
    return neo_max(away.x / width, (away.y + away.x * 2 * slant / width) / height);
}

neo_cell neo__grid_layout_cell_at(const neo__grid_layout *layout, neo_vec2 point) {
    neo_vec2 steps = neo_vec2_divide(neo_v2(point.x - layout->top_x, point.y), layout->pitch);
    if (layout->orientation == NEO_MAP_ISOMETRIC)
        return cell_of((steps.y + steps.x) / 2, (steps.y - steps.x) / 2);
    neo_cell rough = cell_of(steps.x, steps.y);
    neo_cell best = rough;
    for (int i = 1; i < 4 && layout->orientation != NEO_MAP_ORTHOGONAL; i++) {
        neo_cell cell = {rough.column - i % 2, rough.row - i / 2};
        if (cell_distance(layout, cell, point) < cell_distance(layout, best, point))
            best = cell;
    }
    return best;
}

/* The outermost cells are among the two at each end of each side. */
neo_rect neo__grid_layout_bounds(const neo__grid_layout *layout, neo_cell first, neo_cell size) {
    const int columns[] = {0, size.column > 1, size.column - 1 - (size.column > 1), size.column - 1};
    const int rows[] = {0, size.row > 1, size.row - 1 - (size.row > 1), size.row - 1};
    neo_vec2 low = neo__grid_layout_corner(layout, first);
    neo_vec2 high = low;
    for (int i = 0; i < 16; i++) {
        neo_vec2 corner =
            neo__grid_layout_corner(layout, (neo_cell){first.column + columns[i % 4], first.row + rows[i / 4]});
        low = neo_vec2_min(low, corner);
        high = neo_vec2_max(high, corner);
    }
    return neo_rect_from_corners(low, neo_vec2_add(high, layout->tile));
}

neo_vec2 neo__grid_layout_project(const neo__grid_layout *layout, neo_vec2 point) {
    if (layout->orientation != NEO_MAP_ISOMETRIC)
        return point;
    return neo_v2(layout->top_x + (point.x - point.y) / layout->tile.y * layout->pitch.x, (point.x + point.y) / 2);
}
