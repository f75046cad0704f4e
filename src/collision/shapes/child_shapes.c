#include "collision/shapes/child_shapes.h"

#include "collision/proxies.h"
#include "content/tiles.h"

/* One axis of a tilemap in the world. Its cells count from `start`, and the step is negative if it is mirrored. */
typedef struct ruler {
    double start, step;
    double slack; /* in cells, for the rounding of their edges */
    int count;
} ruler;

/* Of columns or rows. There are none if `last` is less than `first`. */
typedef struct stretch {
    int first, last;
} stretch;

typedef struct grid {
    const neo__tiles *tiles;
    ruler x, y;
    uint32_t id;
    bool one_way;
} grid;

neo__shape neo__whole_shape(uint32_t id, neo__aabb box) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    return (neo__shape){
        .box = box, .is_circle = collider->shape_ == NEO__SHAPE_CIRCLE, .one_way = collider->one_way, .id = id};
}

static ruler ruler_for(float low, float high, int count, bool mirrored) {
    double step = ((double)high - (double)low) / count;
    double start = (double)(mirrored ? high : low);
    return (ruler){start, mirrored ? -step : step, 1e-4 + 1e-6 * (fabs(start / step) + count), count};
}

static double edge_at(ruler axis, double cells) { return axis.start + axis.step * cells; }

/* The cells that may touch what lies between two coordinates. */
static inline stretch cells_between(ruler axis, double low, double high) {
    double a = (low - axis.start) / axis.step;
    double b = (high - axis.start) / axis.step;
    double end = neo__dmax(a, b) + axis.slack;
    return (stretch){(int)neo__dmin(neo__dmax(neo__dmin(a, b) - axis.slack, 0), axis.count),
                     end < 0 ? -1 : (int)neo__dmin(end, axis.count - 1)};
}

/* A point of a tile's picture, from 0 to 1, through the tile's flips and into the world. */
static neo__dvec place(const grid *map, neo_cell cell, neo_tile tile, double x, double y) {
    neo__dvec point = tile & NEO_TILE_FLIP_DIAGONAL ? (neo__dvec){y, x} : (neo__dvec){x, y};
    return (neo__dvec){edge_at(map->x, cell.column + (tile & NEO_TILE_FLIP_X ? 1 - point.x : point.x)),
                       edge_at(map->y, cell.row + (tile & NEO_TILE_FLIP_Y ? 1 - point.y : point.y))};
}

static void cut_slope(neo__shape *solid, neo__dvec from, neo__dvec to, neo__dvec inside) {
    double length = sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
    solid->slope = (neo__dvec){(to.y - from.y) / length, (from.x - to.x) / length};
    if (neo__dot(inside, solid->slope) > neo__dot(from, solid->slope))
        solid->slope = neo__scaled(solid->slope, -1);
    solid->reach = neo__dot(from, solid->slope);
    solid->has_slope = solid->slope.x != 0 && solid->slope.y != 0;
}

static bool shape_slope(const grid *map, neo_tile tile, neo_tile_shape shape, neo__shape *solid) {
    neo_cell cell = solid->cell;
    double left = (double)shape.left;
    double right = (double)shape.right;
    solid->box = neo__aabb_between(neo__vec2_of(place(map, cell, tile, 0, 1 - neo__dmax(left, right))),
                                   neo__vec2_of(place(map, cell, tile, 1, 1)));
    if (left != right)
        cut_slope(solid, place(map, cell, tile, 0, 1 - left), place(map, cell, tile, 1, 1 - right),
                  place(map, cell, tile, 0.5, 1));
    return neo__dmax(left, right) != 0;
}

static bool solid_of_cell(const grid *map, neo_cell cell, neo_tile tile, neo__shape *out) {
    neo_tile_shape shape = neo__tiles_shape(map->tiles, tile & NEO_TILE_NUMBER);
    if (shape.kind == NEO_TILE_PASSABLE)
        return false;
    *out = (neo__shape){.one_way = shape.kind == NEO_TILE_ONE_WAY || map->one_way, .id = map->id, .cell = cell};
    if (shape.kind == NEO_TILE_SLOPE)
        return shape_slope(map, tile, shape, out);
    /* No flip changes a whole square. */
    out->box = neo__aabb_between(neo__vec2_of(place(map, cell, 0, 0, 0)), neo__vec2_of(place(map, cell, 0, 1, 1)));
    return true;
}

static bool visit_row(const grid *map, int row, stretch columns, neo__shape_visitor *visit, void *context) {
    for (int column = columns.first; column <= columns.last; column++) {
        const neo__chunk *chunk = *neo__chunk_around(map->tiles, column, row);
        if (!chunk) {
            column |= NEO__CHUNK_SIDE - 1;
            continue;
        }
        neo_tile tile = chunk->cells[(unsigned)row % NEO__CHUNK_SIDE][(unsigned)column % NEO__CHUNK_SIDE];
        neo__shape solid;
        if (tile != NEO_NO_TILE && solid_of_cell(map, (neo_cell){column, row}, tile, &solid) && !visit(&solid, context))
            return false;
    }
    return true;
}

/* How far across a slanting move has gone when it has gone `down`. */
static double across_at(neo__dvec move, double down) { return move.x * neo__dmin(neo__dmax(down / move.y, 0), 1); }

static stretch columns_passed(const grid *map, neo__aabb_d from, double margin, double shift, double other_shift) {
    return cells_between(map->x, from.left + neo__dmin(shift, other_shift) - margin,
                         from.right + neo__dmax(shift, other_shift) + margin);
}

/* In each row, only the columns that the box passes while it is in that row, so a long diagonal stays cheap. */
static void visit_cells(const grid *map, neo__aabb_d from, neo__dvec move, neo__shape_visitor *visit, void *context) {
    neo__aabb_d path = neo__aabb_d_of(neo__path_aabb(from, move));
    neo__dvec margin = {from.left + neo__dmin(move.x, 0) - path.left, from.top + neo__dmin(move.y, 0) - path.top};
    stretch rows = cells_between(map->y, path.top, path.bottom);
    stretch columns = columns_passed(map, from, margin.x, 0, move.x);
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

void neo__visit_child_shapes(uint32_t id, neo__aabb box, neo__aabb_d from, neo__dvec move, neo__shape_visitor *visit,
                             void *context) {
    const neo_collider *collider = neo__proxy_at(id)->collider;
    if (collider->shape_ != NEO__SHAPE_TILES) {
        neo__shape solid = neo__whole_shape(id, box);
        visit(&solid, context);
        return;
    }
    const neo_tilemap *tilemap = neo__tilemap_of(collider);
    if (!tilemap || !(box.left < box.right && box.top < box.bottom))
        return;
    neo_vec2 scale = neo__pose_of(neo__owner_of(&collider->base)).scale;
    grid map = {tilemap->tiles_, ruler_for(box.left, box.right, tilemap->tiles_->columns, scale.x < 0),
                ruler_for(box.top, box.bottom, tilemap->tiles_->rows, scale.y < 0), id, collider->one_way};
    visit_cells(&map, from, move, visit, context);
}

typedef struct overlap_search {
    neo__shape other;
    neo__overlap *out;
    bool found;
} overlap_search;

static bool until_overlap(const neo__shape *solid, void *context) {
    overlap_search *search = context;
    neo__dvec normal;
    search->found = neo__convex_shapes_overlap(solid, &search->other, &normal);
    if (search->found)
        *search->out =
            (neo__overlap){neo__aabb_intersection(solid->box, search->other.box), neo__vec2_of(normal), solid->cell};
    return !search->found;
}

static bool pieces_overlap(uint32_t first, uint32_t second, neo__overlap *out) {
    bool swapped = neo__proxy_at(first)->collider->shape_ == NEO__SHAPE_TILES;
    uint32_t simple = swapped ? second : first;
    uint32_t pieced = swapped ? first : second;
    if (neo__proxy_at(simple)->collider->shape_ == NEO__SHAPE_TILES)
        return false;
    overlap_search search = {neo__whole_shape(simple, neo__proxies.boxes.items[simple]), out, false};
    neo__visit_child_shapes(pieced, neo__proxies.boxes.items[pieced], neo__aabb_d_of(search.other.box), (neo__dvec){0},
                            until_overlap, &search);
    if (search.found && swapped)
        out->normal = neo_vec2_subtract(neo_v2(0, 0), out->normal);
    return search.found;
}

/* A filter group is made of circles, so two of them skip the search. The sums are those of neo__convex_shapes_overlap,
 * to the bit. */
bool neo__shapes_overlap(uint32_t first, uint32_t second, neo__overlap *out) {
    if (!(neo__proxy_flags(first) & neo__proxy_flags(second) & NEO__PROXY_ROUND))
        return pieces_overlap(first, second, out);
    neo__aabb_d a = neo__aabb_d_of(neo__proxies.boxes.items[first]);
    neo__aabb_d b = neo__aabb_d_of(neo__proxies.boxes.items[second]);
    neo__dvec arm = {(a.left + a.right) / 2 - (b.left + b.right) / 2, (a.top + a.bottom) / 2 - (b.top + b.bottom) / 2};
    double distance = sqrt(neo__dot(arm, arm));
    if (distance == 0)
        return pieces_overlap(first, second, out);
    if (!(distance < (a.right - a.left) / 2 + (b.right - b.left) / 2))
        return false;
    out->area = neo__aabb_intersection(neo__proxies.boxes.items[second], neo__proxies.boxes.items[first]);
    out->normal = neo__vec2_of(neo__scaled(arm, 1 / distance));
    out->cell = (neo_cell){0};
    return true;
}
