/* Turning a tilemap's cells into shapes. They are made on the fly from the tiles, so an edit of the map needs no
 * rebuilding. An upright orthogonal grid gives boxes and slopes, whose shared edges are equal to the bit. A map with a
 * frame may also be turned, have diamonds or hexagons for cells, or have tiles with outlines of their own. */
#include "collision/shapes/child_shapes.h"

#include "content/tiles.h"

/* ---- Upright orthogonal grids ---- */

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
    if (tile_shape.kind == NEO_TILE_PASSABLE || tile_shape.kind == NEO__TILE_OUTLINED)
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

/* ---- Maps with a frame ---- */

/* A long move is taken in stretches of about this many cells, so that a diagonal does not cost its whole bounding box.
 */
enum { CELLS_A_STRETCH = 8, MOST_STRETCHES = 1 << 14 };

typedef struct framed_grid {
    grid upright; /* its axes are set only if `is_upright` */
    bool is_upright;
    const neo__shape_frame *frame;
    const neo__shape_search *search;
    neo__aabb area; /* around the stretch that is being visited */
} framed_grid;

/* Where a tile's picture is in its map: its centre, and where that picture's own axes point. */
typedef struct tile_place {
    neo_vec2 center, x, y;
} tile_place;

static tile_place flipped(neo_vec2 center, neo_vec2 scale, neo_tile tile) {
    const neo_vec2 signs = neo_v2(tile & NEO_TILE_FLIP_X ? -1.0f : 1.0f, tile & NEO_TILE_FLIP_Y ? -1.0f : 1.0f);
    if (tile & NEO_TILE_FLIP_DIAGONAL)
        return (tile_place){center, neo_v2(0, scale.x * signs.y), neo_v2(scale.y * signs.x, 0)};
    return (tile_place){center, neo_v2(scale.x * signs.x, 0), neo_v2(0, scale.y * signs.y)};
}

/* Places a tile's image as the tile renderer does, with a unit of one texel. */
static tile_place place_image(const neo__grid_layout *layout, neo__tile_ref ref, const neo__tile_info *info,
                              neo_cell cell, neo_tile tile) {
    const bool is_hexagonal = layout->kind == NEO__GRID_HEXAGONAL;
    neo_vec2 box = ref.tileset->sizing == NEO__TILE_OWN_SIZE ? info->outline_size : layout->tile;
    const neo_vec2 scale = neo_vec2_divide(neo__tileset_fit(ref.tileset, info->outline_size, box), info->outline_size);
    box = tile & NEO_TILE_FLIP_DIAGONAL && !is_hexagonal ? neo_v2(box.y, box.x) : box;
    const neo_vec2 corner =
        neo_vec2_add(neo__grid_cell_corner(layout, cell), neo_vec2_multiply(ref.tileset->offset, scale));
    const neo_vec2 center = neo_v2(corner.x + box.x / 2, corner.y + layout->tile.y - box.y / 2);
    if (!is_hexagonal)
        return flipped(center, scale, tile);
    const tile_place place = flipped(center, scale, tile & ~NEO_TILE_FLIP_DIAGONAL);
    const neo_vec2 rot = neo__rot_of((tile & NEO_TILE_FLIP_DIAGONAL ? NEO_TAU / 6 : 0) +
                                     (tile & NEO__TILE_THIRD_TURN ? NEO_TAU / 3 : 0));
    return (tile_place){center, neo__rotate(place.x, rot), neo__rotate(place.y, rot)};
}

/* Returns a cell's own outline, or a slope's, in a unit square about its centre. */
static neo__piece piece_of_cell(const neo__grid_layout *layout, neo_tile_shape shape) {
    if (shape.kind == NEO_TILE_SLOPE)
        return (neo__piece){{{-0.5f, 0.5f - shape.left}, {0.5f, 0.5f - shape.right}, {0.5f, 0.5f}, {-0.5f, 0.5f}},
                            .count = 4};
    if (layout->kind == NEO__GRID_ORTHOGONAL)
        return (neo__piece){{{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}}, .count = 4};
    if (layout->kind == NEO__GRID_OBLIQUE) {
        const neo_vec2 lean = neo_vec2_divide(neo_vec2_scale(layout->skew, 0.5f), layout->tile);
        /* A skew so great that it mirrors the grid reverses the winding. */
        const float turn = lean.x * lean.y < 0.25f ? 1 : -1;
        const neo_vec2 far = {0.5f + lean.x, 0.5f + lean.y};
        const neo_vec2 near = {turn * (0.5f - lean.x), turn * (lean.y - 0.5f)};
        return (neo__piece){{neo_vec2_negate(far), near, far, neo_vec2_negate(near)}, .count = 4};
    }
    /* This is half of a hexagon's flat side, which a diamond lacks. */
    const float side = neo_clamp(
        (layout->staggers_x ? layout->pitch.x / layout->tile.x : layout->pitch.y / layout->tile.y) - 0.5f, 0, 0.5f);
    if (layout->staggers_x && layout->kind != NEO__GRID_ISOMETRIC)
        return (neo__piece){{{-side, -0.5f}, {side, -0.5f}, {0.5f, 0}, {side, 0.5f}, {-side, 0.5f}, {-0.5f, 0}},
                            .count = 6};
    return (neo__piece){{{0, -0.5f}, {0.5f, -side}, {0.5f, side}, {0, 0.5f}, {-0.5f, side}, {-0.5f, -side}},
                        .count = 6};
}

static bool visit_piece(const framed_grid *map, const neo__piece *piece, tile_place place, neo__shape *shape) {
    const neo__shape_frame *frame = map->frame;
    const neo__piece mapped =
        neo__piece_mapped(piece, neo__frame_vector(frame, place.x), neo__frame_vector(frame, place.y));
    const neo__dvec across = neo__along(neo__dvec_of(frame->origin), neo__dvec_of(frame->x), (double)place.center.x);
    neo__shape_set_piece(shape, neo__along(across, neo__dvec_of(frame->y), (double)place.center.y), &mapped);
    return !neo__aabbs_overlap(shape->aabb, map->area) || map->search->visit(shape, map->search->context);
}

static bool visit_cell(const framed_grid *map, neo_cell cell, neo_tile tile) {
    const neo__tiles *tiles = map->upright.tiles;
    const neo_tile_shape kind = neo__tiles_shape(tiles, tile & NEO_TILE_NUMBER);
    if (kind.kind == NEO_TILE_PASSABLE || (kind.kind == NEO_TILE_SLOPE && kind.left == 0 && kind.right == 0))
        return true;
    neo__shape shape = {
        .one_way = map->upright.one_way || kind.kind == NEO_TILE_ONE_WAY, .id = map->upright.id, .cell = cell};
    if (kind.kind != NEO__TILE_OUTLINED && map->is_upright)
        return !shape_of_cell(&map->upright, cell, tile, &shape) || map->search->visit(&shape, map->search->context);
    if (kind.kind != NEO__TILE_OUTLINED) {
        const neo__piece piece = piece_of_cell(&tiles->layout, kind);
        const neo_tile flips = kind.kind == NEO_TILE_SLOPE ? tile : 0;
        const neo_vec2 size = tiles->layout.tile;
        return visit_piece(map, &piece,
                           flipped(neo__grid_cell_center(&tiles->layout, cell),
                                   flips & NEO_TILE_FLIP_DIAGONAL ? neo_v2(size.y, size.x) : size, flips),
                           &shape);
    }
    const neo__palette *palette = neo__palette_find(tiles->palette);
    const neo__tile_ref ref = palette ? neo__palette_lookup(palette, tile) : (neo__tile_ref){0};
    const neo__tile_info *info = ref.tileset ? neo__tile_info_of(ref) : NULL;
    for (int i = 0; info && i < info->piece_count; i++) {
        shape.one_way |= info->is_one_way;
        if (!visit_piece(map, &info->pieces[i], place_image(&tiles->layout, ref, info, cell, tile), &shape))
            return false;
    }
    return true;
}

static bool visit_area(const framed_grid *map) {
    const neo__tiles *tiles = map->upright.tiles;
    const neo_rect local =
        neo_rect_grow(neo__rect_of(neo__frame_to_local(map->frame, map->area)), neo__tiles_outline_reach(tiles));
    neo_cell first;
    neo_cell last;
    neo__grid_cells_under(&tiles->layout, neo__aabb_of(local), &first, &last);
    for (int row = first.row < 0 ? 0 : first.row; row <= last.row && row < tiles->rows; row++) {
        for (int column = first.column < 0 ? 0 : first.column; column <= last.column && column < tiles->columns;
             column++) {
            const neo_tile tile = neo__tiles_get(tiles, column, row);
            if (tile != NEO_NO_TILE && !visit_cell(map, (neo_cell){column, row}, tile))
                return false;
        }
    }
    return true;
}

static void visit_framed(grid plain, neo__aabb aabb, const neo__shape_frame *frame, const neo__shape_search *search) {
    const neo__grid_layout *layout = &plain.tiles->layout;
    framed_grid map = {plain, layout->kind == NEO__GRID_ORTHOGONAL && neo__frame_is_upright(frame), frame,
                       .search = search};
    map.upright.x = (grid_axis){.start = (double)frame->origin.x, .step = (double)frame->x.x * (double)layout->tile.x};
    map.upright.y = (grid_axis){.start = (double)frame->origin.y, .step = (double)frame->y.y * (double)layout->tile.y};
    const double cell = neo__length(neo__dvec_of(neo__frame_vector(frame, layout->tile)));
    const int stretches = (int)neo__dmin(1 + neo__length(search->move) / (CELLS_A_STRETCH * cell), MOST_STRETCHES);
    for (int i = 0; i < stretches && neo_vec2_cross(frame->x, frame->y) != 0; i++) {
        const neo__dvec step = neo__scaled(search->move, 1.0 / stretches);
        const neo__aabb passed = neo__swept_aabb(neo__aabb_d_translate(search->from, neo__scaled(step, i)), step);
        map.area = neo__aabb_intersection(passed, neo__swept_aabb(neo__aabb_d_of(aabb), (neo__dvec){0}));
        if (neo__aabbs_overlap(passed, aabb) && !visit_area(&map))
            return;
    }
}

/* ---- Either kind ---- */

void neo__visit_tile_shapes(uint32_t id, neo__aabb aabb, const neo__shape_frame *frame,
                            const neo__shape_search *search) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    const neo_tilemap *tilemap = neo__tilemap_of(collider);
    if (!tilemap || !(aabb.left < aabb.right && aabb.top < aabb.bottom))
        return;
    grid map = {tilemap->tiles_, .id = id, .one_way = collider->one_way};
    if (frame) {
        visit_framed(map, aabb, frame, search);
        return;
    }
    const neo_vec2 scale = neo__pose_of(neo__owner_of(&collider->base)).scale;
    map.x = grid_axis_for(aabb.left, aabb.right, map.tiles->columns, scale.x < 0);
    map.y = grid_axis_for(aabb.top, aabb.bottom, map.tiles->rows, scale.y < 0);
    visit_cells(&map, search->from, search->move, search->visit, search->context);
}

neo__aabb neo__cell_aabb(const neo_tilemap *map, const neo__shape_frame *frame, neo_cell cell) {
    const neo_vec2 corner = neo__grid_cell_corner(&map->tiles_->layout, cell);
    const neo_rect box = neo_rect_from_corners(corner, neo_vec2_add(corner, map->tiles_->layout.tile));
    return neo__frame_to_world(frame, neo__aabb_of(neo_rect_grow(box, neo__tiles_outline_reach(map->tiles_))));
}
