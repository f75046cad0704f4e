/* Converting between cells and points for each kind of grid. grid_layout.h describes the coordinates. */
#include "content/grid_layout.h"

#include "base/compiler.h"

/* Cell coordinates are clamped to this, which leaves an int room for the first cell's offset. */
#define FARTHEST_CELL 0x1p30f

/* Returns the top left of a grid cell's bounding box, in grid coordinates. */
static neo_vec2 grid_corner(const neo__grid_layout *layout, int64_t grid_column, int64_t grid_row) {
    float column = (float)grid_column;
    float row = (float)grid_row;
    if (layout->kind == NEO__GRID_ISOMETRIC)
        return neo_v2(layout->top_x + (column - row - 1) * layout->pitch.x, (column + row) * layout->pitch.y);
    if (layout->kind == NEO__GRID_OBLIQUE)
        return neo_v2(column * layout->pitch.x + (row + 1) * layout->skew.x,
                      row * layout->pitch.y + column * layout->skew.y);
    if (layout->kind != NEO__GRID_ORTHOGONAL &&
        neo__grid_is_staggered(layout, layout->staggers_x ? grid_column : grid_row))
        *(layout->staggers_x ? &row : &column) += 0.5f;
    return neo_v2(column * layout->pitch.x, row * layout->pitch.y);
}

neo__grid_layout neo__grid_orthogonal(neo_cell size, neo_vec2 tile) {
    return (neo__grid_layout){
        .tile = tile, .pitch = tile, .bounds = {0, 0, (float)size.column * tile.x, (float)size.row * tile.y}};
}

void neo__grid_set_extent(neo__grid_layout *layout, neo_cell first, neo_cell size) {
    NEO__ASSERT(size.column > 0 && size.row > 0);
    /* In any layout, the outermost cells are among the two at each end of each side. */
    const int columns[] = {0, size.column > 1, size.column - 1 - (size.column > 1), size.column - 1};
    const int rows[] = {0, size.row > 1, size.row - 1 - (size.row > 1), size.row - 1};
    neo_vec2 low = grid_corner(layout, first.column, first.row);
    neo_vec2 high = low;
    for (int i = 0; i < 16; i++) {
        neo_vec2 corner = grid_corner(layout, first.column + columns[i % 4], first.row + rows[i / 4]);
        low = neo_vec2_min(low, corner);
        high = neo_vec2_max(high, corner);
    }
    const neo_vec2 lean = {-layout->skew.x, layout->skew.y}; /* how far a parallelogram reaches out of its tile's box */
    low = neo_vec2_add(low, neo_vec2_min(lean, neo_v2(0, 0)));
    high = neo_vec2_add(high, neo_vec2_max(lean, neo_v2(0, 0)));
    layout->first_cell = first;
    layout->bounds = neo_rect_from_corners(low, neo_vec2_add(high, layout->tile));
}

neo_vec2 neo__grid_cell_corner(const neo__grid_layout *layout, neo_cell cell) {
    neo_vec2 corner = grid_corner(layout, (int64_t)cell.column + layout->first_cell.column,
                                  (int64_t)cell.row + layout->first_cell.row);
    return neo_vec2_subtract(corner, neo_rect_min(layout->bounds));
}

neo_vec2 neo__grid_cell_center(const neo__grid_layout *layout, neo_cell cell) {
    if (layout->kind == NEO__GRID_ORTHOGONAL)
        return neo_vec2_multiply(neo_v2((float)cell.column + 0.5f, (float)cell.row + 0.5f), layout->tile);
    return neo_vec2_add(neo__grid_cell_corner(layout, cell),
                        neo_v2((layout->tile.x - layout->skew.x) / 2, (layout->tile.y + layout->skew.y) / 2));
}

static neo_cell floor_to_cell(float column, float row) {
    return (neo_cell){(int)floorf(neo_clamp(column, -FARTHEST_CELL, FARTHEST_CELL)),
                      (int)floorf(neo_clamp(row, -FARTHEST_CELL, FARTHEST_CELL))};
}

/* Returns a point's distance from the centre of a hexagon or a diamond, in a metric that is the same all along the
 * cell's outline. So the point is in the cell for which this is least. */
static float cell_distance(const neo__grid_layout *layout, neo_cell cell, neo_vec2 point) {
    neo_vec2 center = neo_vec2_add(grid_corner(layout, cell.column, cell.row), neo_vec2_scale(layout->tile, 0.5f));
    neo_vec2 away = neo_vec2_abs(neo_vec2_subtract(point, center));
    if (layout->staggers_x)
        away = neo_v2(away.y, away.x);
    /* The outline has a flat side towards the next cell in its line, and a slanting one towards the next line. */
    float width = layout->staggers_x ? layout->tile.y : layout->tile.x;
    float height = layout->staggers_x ? layout->tile.x : layout->tile.y;
    float slant = height - (layout->staggers_x ? layout->pitch.x : layout->pitch.y);
    return neo_max(away.x / width, (away.y + away.x * 2 * slant / width) / height);
}

/* Returns the grid cell that contains a point in grid coordinates. */
static neo_cell grid_cell_at(const neo__grid_layout *layout, neo_vec2 point) {
    neo_vec2 steps = neo_vec2_divide(neo_v2(point.x - layout->top_x, point.y), layout->pitch);
    if (layout->kind == NEO__GRID_ISOMETRIC)
        return floor_to_cell((steps.y + steps.x) / 2, (steps.y - steps.x) / 2);
    if (layout->kind == NEO__GRID_OBLIQUE) {
        const float area = layout->pitch.x * layout->pitch.y - layout->skew.x * layout->skew.y;
        return floor_to_cell((point.x * layout->pitch.y - point.y * layout->skew.x) / area,
                             (point.y * layout->pitch.x - point.x * layout->skew.y) / area);
    }
    neo_cell guess = floor_to_cell(steps.x, steps.y);
    neo_cell best = guess;
    for (int i = 1; i < 4 && layout->kind != NEO__GRID_ORTHOGONAL; i++) {
        neo_cell cell = {guess.column - i % 2, guess.row - i / 2};
        if (cell_distance(layout, cell, point) < cell_distance(layout, best, point))
            best = cell;
    }
    return best;
}

neo_cell neo__grid_cell_at(const neo__grid_layout *layout, neo_vec2 point) {
    neo_cell cell = grid_cell_at(layout, neo_vec2_add(point, neo_rect_min(layout->bounds)));
    return (neo_cell){cell.column - layout->first_cell.column, cell.row - layout->first_cell.row};
}

void neo__grid_cells_under(const neo__grid_layout *layout, neo__aabb aabb, neo_cell *first, neo_cell *last) {
    const int slack = layout->kind == NEO__GRID_STAGGERED || layout->kind == NEO__GRID_HEXAGONAL;
    *first = (neo_cell){INT32_MAX, INT32_MAX};
    *last = (neo_cell){INT32_MIN, INT32_MIN};
    for (int i = 0; i < 4; i++) {
        const neo_cell cell =
            neo__grid_cell_at(layout, neo_v2(i & 1 ? aabb.right : aabb.left, i & 2 ? aabb.bottom : aabb.top));
        first->column = cell.column - slack < first->column ? cell.column - slack : first->column;
        first->row = cell.row - slack < first->row ? cell.row - slack : first->row;
        last->column = cell.column + slack > last->column ? cell.column + slack : last->column;
        last->row = cell.row + slack > last->row ? cell.row + slack : last->row;
    }
}
