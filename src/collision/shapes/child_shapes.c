/* Turning a tilemap's cells into shapes, and the narrow phase for a pair of proxies. The shapes are made on the fly
 * from the tiles, so an edit of the map needs no rebuilding. */
#include "collision/shapes/child_shapes.h"

#include "collision/proxies.h"
#include "content/tiles.h"

/* One axis of a tilemap in the world. Its cells count from `start`, and the step is negative if it is mirrored. */
typedef struct grid_axis {
    double start, step;
    double slack; /* a margin, in cells, for the rounding of their edges */
    int count;
} grid_axis;

/* An inclusive range of columns or rows. It is empty if `last` is less than `first`. */
typedef struct cell_range {
    int first, last;
} cell_range;

/* A tile collider's cells, laid out in the world. */
typedef struct grid {
    const neo__tiles *tiles;
    grid_axis x, y;
    uint32_t id;
    bool one_way;
} grid;

neo__shape neo__proxy_shape(uint32_t id, neo__aabb aabb) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    return (neo__shape){
        .aabb = aabb, .is_circle = collider->shape_ == NEO__SHAPE_CIRCLE, .one_way = collider->one_way, .id = id};
}

static grid_axis grid_axis_for(float low, float high, int count, bool mirrored) {
    double step = ((double)high - (double)low) / count;
    double start = (double)(mirrored ? high : low);
    return (grid_axis){start, mirrored ? -step : step, 1e-4 + 1e-6 * (fabs(start / step) + count), count};
}

static double edge_at(grid_axis axis, double cells) { return axis.start + axis.step * cells; }

/* Returns the cells that may touch what lies between two coordinates. */
static inline cell_range cells_between(grid_axis axis, double low, double high) {
    double a = (low - axis.start) / axis.step;
    double b = (high - axis.start) / axis.step;
    double end = neo__dmax(a, b) + axis.slack;
    return (cell_range){(int)neo__dmin(neo__dmax(neo__dmin(a, b) - axis.slack, 0), axis.count),
                        end < 0 ? -1 : (int)neo__dmin(end, axis.count - 1)};
}

/* Maps a point of a tile's picture, from 0 to 1 on each axis, through the tile's flips and into the world. */
static neo__dvec tile_to_world(const grid *map, neo_cell cell, neo_tile tile, double x, double y) {
    neo__dvec point = tile & NEO_TILE_FLIP_DIAGONAL ? (neo__dvec){y, x} : (neo__dvec){x, y};
    return (neo__dvec){edge_at(map->x, cell.column + (tile & NEO_TILE_FLIP_X ? 1 - point.x : point.x)),
                       edge_at(map->y, cell.row + (tile & NEO_TILE_FLIP_Y ? 1 - point.y : point.y))};
}

/* Cuts a shape along the line through `from` and `to`, and keeps the side that `inside` is on. */
static void cut_slope(neo__shape *shape, neo__dvec from, neo__dvec to, neo__dvec inside) {
    double length = sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
    shape->slope = (neo__dvec){(to.y - from.y) / length, (from.x - to.x) / length};
    if (neo__dot(inside, shape->slope) > neo__dot(from, shape->slope))
        shape->slope = neo__scaled(shape->slope, -1);
    shape->slope_offset = neo__dot(from, shape->slope);
    shape->has_slope = shape->slope.x != 0 && shape->slope.y != 0;
}

/* Makes the shape of a slope tile. Returns false if it has no height. */
static bool shape_slope(const grid *map, neo_tile tile, neo_tile_shape tile_shape, neo__shape *shape) {
    neo_cell cell = shape->cell;
    double left = (double)tile_shape.left;
    double right = (double)tile_shape.right;
    shape->aabb = neo__aabb_between(neo__vec2_of(tile_to_world(map, cell, tile, 0, 1 - neo__dmax(left, right))),
                                    neo__vec2_of(tile_to_world(map, cell, tile, 1, 1)));
    if (left != right)
        cut_slope(shape, tile_to_world(map, cell, tile, 0, 1 - left), tile_to_world(map, cell, tile, 1, 1 - right),
                  tile_to_world(map, cell, tile, 0.5, 1));
    return neo__dmax(left, right) != 0;
}

/* Makes the shape of a cell. Returns false if it has none. */
static bool shape_of_cell(const grid *map, neo_cell cell, neo_tile tile, neo__shape *out) {
    neo_tile_shape tile_shape = neo__tiles_shape(map->tiles, tile & NEO_TILE_NUMBER);
    if (tile_shape.kind == NEO_TILE_PASSABLE)
        return false;
    *out = (neo__shape){.one_way = tile_shape.kind == NEO_TILE_ONE_WAY || map->one_way, .id = map->id, .cell = cell};
    if (tile_shape.kind == NEO_TILE_SLOPE)
        return shape_slope(map, tile, tile_shape, out);
    /* No flip changes a whole square. */
    out->aabb = neo__aabb_between(neo__vec2_of(tile_to_world(map, cell, 0, 0, 0)),
                                  neo__vec2_of(tile_to_world(map, cell, 0, 1, 1)));
    return true;
}

static bool visit_row(const grid *map, int row, cell_range columns, neo__shape_visitor *visit, void *context) {
    for (int column = columns.first; column <= columns.last; column++) {
        const neo__chunk *chunk = *neo__chunk_around(map->tiles, column, row);
        if (!chunk) {
            column |= NEO__CHUNK_SIDE - 1;
            continue;
        }
        neo_tile tile = chunk->cells[(unsigned)row % NEO__CHUNK_SIDE][(unsigned)column % NEO__CHUNK_SIDE];
        neo__shape shape;
        if (tile != NEO_NO_TILE && shape_of_cell(map, (neo_cell){column, row}, tile, &shape) && !visit(&shape, context))
            return false;
    }
    return true;
}

/* Returns how far a diagonal move has gone in x when it has gone `down` in y. */
static double across_at(neo__dvec move, double down) { return move.x * neo__dmin(neo__dmax(down / move.y, 0), 1); }

static cell_range columns_passed(const grid *map, neo__aabb_d from, double margin, double displacement,
                                 double other_shift) {
    return cells_between(map->x, from.left + neo__dmin(displacement, other_shift) - margin,
                         from.right + neo__dmax(displacement, other_shift) + margin);
}

/* Visits the cells along a move. In each row it takes only the columns that the AABB passes while it is in that row, so
 * a long diagonal stays cheap. */
static void visit_cells(const grid *map, neo__aabb_d from, neo__dvec move, neo__shape_visitor *visit, void *context) {
    neo__aabb_d path = neo__aabb_d_of(neo__swept_aabb(from, move));
    neo__dvec margin = {from.left + neo__dmin(move.x, 0) - path.left, from.top + neo__dmin(move.y, 0) - path.top};
    cell_range rows = cells_between(map->y, path.top, path.bottom);
    cell_range columns = columns_passed(map, from, margin.x, 0, move.x);
    bool slants = move.x != 0 && move.y != 0;
    for (int row = rows.first; row <= rows.last; row++) {
        if (slants) {
            double top = neo__dmin(edge_at(map->y, row), edge_at(map->y, row + 1));
            double bottom = neo__dmax(edge_at(map->y, row), edge_at(map->y, row + 1));
            columns = columns_passed(map, from, margin.x, across_at(move, top - from.bottom - margin.y),
                                     across_at(move, bottom - from.top + margin.y));
        }
        if (!visit_row(map, row, columns, visit, context))
            return;
    }
}

void neo__visit_child_shapes(uint32_t id, neo__aabb aabb, neo__aabb_d from, neo__dvec move, neo__shape_visitor *visit,
                             void *context) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    if (collider->shape_ != NEO__SHAPE_TILES) {
        neo__shape shape = neo__proxy_shape(id, aabb);
        visit(&shape, context);
        return;
    }
    const neo_tilemap *tilemap = neo__tilemap_of(collider);
    if (!tilemap || !(aabb.left < aabb.right && aabb.top < aabb.bottom))
        return;
    neo_vec2 scale = neo__pose_of(neo__owner_of(&collider->base)).scale;
    grid map = {tilemap->tiles_, grid_axis_for(aabb.left, aabb.right, tilemap->tiles_->columns, scale.x < 0),
                grid_axis_for(aabb.top, aabb.bottom, tilemap->tiles_->rows, scale.y < 0), id, collider->one_way};
    visit_cells(&map, from, move, visit, context);
}

/* ---- The narrow phase for a pair ---- */

typedef struct overlap_search {
    neo__shape other;
    neo__overlap *out;
    bool found;
} overlap_search;

static bool until_overlap(const neo__shape *shape, void *context) {
    overlap_search *search = context;
    neo__dvec normal;
    search->found = neo__convex_shapes_overlap(shape, &search->other, &normal);
    if (search->found)
        *search->out =
            (neo__overlap){neo__aabb_intersection(shape->aabb, search->other.aabb), neo__vec2_of(normal), shape->cell};
    return !search->found;
}

static bool child_shapes_overlap(uint32_t first, uint32_t second, neo__overlap *out) {
    bool swapped = neo__proxy_at(first)->collider->shape_ == NEO__SHAPE_TILES;
    uint32_t simple = swapped ? second : first;
    uint32_t compound = swapped ? first : second;
    if (neo__proxy_at(simple)->collider->shape_ == NEO__SHAPE_TILES)
        return false;
    overlap_search search = {neo__proxy_shape(simple, *neo__proxy_aabb(simple)), out, false};
    neo__visit_child_shapes(compound, *neo__proxy_aabb(compound), neo__aabb_d_of(search.other.aabb), (neo__dvec){0},
                            until_overlap, &search);
    if (search.found && swapped)
        out->normal = neo_vec2_subtract(neo_v2(0, 0), out->normal);
    return search.found;
}

/* Crowds are often made of circles, so two circles skip the search. The arithmetic must be that of
 * neo__convex_shapes_overlap, to the bit. */
bool neo__narrow_phase(uint32_t first, uint32_t second, neo__overlap *out) {
    if (!(neo__proxy_flags(first) & neo__proxy_flags(second) & NEO__PROXY_CIRCLE))
        return child_shapes_overlap(first, second, out);
    neo__aabb_d a = neo__aabb_d_of(*neo__proxy_aabb(first));
    neo__aabb_d b = neo__aabb_d_of(*neo__proxy_aabb(second));
    neo__dvec offset = {(a.left + a.right) / 2 - (b.left + b.right) / 2,
                        (a.top + a.bottom) / 2 - (b.top + b.bottom) / 2};
    double distance = sqrt(neo__dot(offset, offset));
    if (distance == 0)
        return child_shapes_overlap(first, second, out);
    if (!(distance < (a.right - a.left) / 2 + (b.right - b.left) / 2))
        return false;
    out->area = neo__aabb_intersection(*neo__proxy_aabb(second), *neo__proxy_aabb(first));
    out->normal = neo__vec2_of(neo__scaled(offset, 1 / distance));
    out->cell = (neo_cell){0};
    return true;
}
