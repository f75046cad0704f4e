/* Finding what casts shadows: static solid colliders, and the solid tiles of tile colliders. They are read where they
 * are being drawn, and not from the latest collision pass, so a shadow never lags its wall. A block of tiles gives only
 * its outline. Any other collider that holds the light is left out, so that a lamp does not shine through the floor
 * that it stands on. */
#include "render/lighting/lighting.h"

#include "collision/proxies.h"
#include "collision/shapes/child_shapes.h"
#include "collision/shapes/hull.h"

enum { TOP, RIGHT, BOTTOM, LEFT, SLOPE, SIDES };

/* How near to an edge a light counts as on it, in pixels. */
#define SURFACE 0.01f

bool neo__find_occluders(neo__aabb bounds) {
    neo__lighting.occluders.count = 0;
    for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++) {
        const neo_collider *collider = neo__proxy_at(id)->collider;
        if (!collider || !(collider->is_static || collider->shape_ == NEO__SHAPE_TILES) || collider->is_trigger ||
            collider->one_way || !collider->base.enabled ||
            neo__node_of(&collider->base)->flags & (NEO__NODE_ASLEEP | NEO__NODE_SCREEN_SPACE))
            continue;
        const neo__pose pose = neo__pass_pose(&collider->base);
        neo__occluder occluder = {.proxy = id, .layer = collider->layer};
        const neo__aabb *box = &occluder.at.aabb;
        if (neo__place_collider(collider, &pose, false, &occluder.at) && neo__aabb_is_finite(*box) &&
            neo__aabbs_overlap(*box, bounds) && box->left < box->right && box->top < box->bottom &&
            !NEO__PUSH(neo__lighting.occluders, occluder))
            return false;
    }
    return true;
}

static bool add_edge(neo_vec2 light, neo_vec2 from, neo_vec2 to) {
    return NEO__PUSH(neo__lighting.edges, (neo__edge){neo_vec2_subtract(from, light), neo_vec2_subtract(to, light)});
}

/* The edges of one occluder, as they are being added. */
typedef struct tracing {
    neo_vec2 light;
    bool has_memory, holds_light;
} tracing;

static bool trace_shape(const neo__shape *shape, void *context) {
    tracing *traced = context;
    neo_vec2 points[NEO__MOST_OUTLINE_POINTS];
    unsigned hidden;
    const int count = shape->one_way ? 0 : neo__shape_outline(shape, points, &hidden);
    for (int i = 0; i < count && traced->has_memory; i++, hidden >>= 1)
        traced->has_memory = hidden & 1 || add_edge(traced->light, points[i], points[(i + 1) % count]);
    return traced->has_memory;
}

static bool trace_unless_lit_inside(const neo__shape *shape, void *context) {
    tracing *traced = context;
    const neo__dvec light = neo__dvec_of(traced->light);
    neo__dvec normal;
    traced->holds_light = neo__shape_penetration(shape, &(neo__probe){.aabb = {light.x, light.y, light.x, light.y}},
                                                 &normal) > (double)SURFACE;
    return !traced->holds_light && trace_shape(shape, context);
}

static bool add_collider(neo_vec2 light, const neo__occluder *occluder, neo__aabb bounds) {
    const uint32_t before = neo__lighting.edges.count;
    tracing traced = {light, .has_memory = true};
    neo__visit_child_shapes(occluder->proxy, occluder->at.aabb, neo__frame_of(&occluder->at),
                            &(neo__shape_search){neo__aabb_d_of(bounds), {0, 0}, trace_unless_lit_inside, &traced});
    neo__lighting.edges.count = traced.holds_light ? before : neo__lighting.edges.count;
    return traced.has_memory;
}

/* Returns how far a point is outside a shape's slope. */
static float above_slope(const neo__shape *shape, neo_vec2 point) {
    return shape->has_slope ? (float)(neo__dot(neo__dvec_of(point), shape->slope) - shape->slope_offset) : -1;
}

/* Returns the outline of a box, cut by its slope if it has one. */
static neo__solid_cell outline_of(const neo__shape *shape) {
    const neo__aabb box = shape->aabb;
    const neo_vec2 corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    neo__solid_cell outline = {.cell = shape->cell};
    for (int side = TOP; side <= LEFT; side++) {
        const neo__edge whole = {corners[side], corners[(side + 1) % 4]};
        const float heights[] = {above_slope(shape, whole.from), above_slope(shape, whole.to)};
        if (heights[0] > 0 && heights[1] > 0)
            continue;
        outline.sides[side] = whole;
        if (heights[0] <= 0 && heights[1] <= 0)
            continue;
        const neo_vec2 cut = neo_vec2_add(whole.from, neo_vec2_scale(neo_vec2_subtract(whole.to, whole.from),
                                                                     heights[0] / (heights[0] - heights[1])));
        if (heights[0] > 0)
            outline.sides[side].from = outline.sides[SLOPE].to = cut;
        else
            outline.sides[side].to = outline.sides[SLOPE].from = cut;
    }
    return outline;
}

static bool add_outline(neo_vec2 light, const neo__solid_cell *outline) {
    for (const neo__edge *side = outline->sides; side < outline->sides + SIDES; side++)
        if (!neo_vec2_equals(side->from, side->to) && !add_edge(light, side->from, side->to))
            return false;
    return true;
}

/* ---- Tiles ---- */

/* A cell that is not upright gives all its edges. */
static bool list_cell(const neo__shape *shape, void *context) {
    tracing *traced = context;
    if (shape->is_hull || shape->is_circle)
        return trace_shape(shape, context);
    return traced->has_memory = shape->one_way || NEO__PUSH(neo__lighting.cells, outline_of(shape));
}

/* Returns the part of a side that a neighbour's side, which runs the other way, leaves bare. A tile's side reaches a
 * corner of its cell, so that is in one piece. */
static neo__edge bare_part(neo__edge side, neo__edge other) {
    const neo_vec2 along = neo_vec2_subtract(side.to, side.from);
    const bool are_in_line = along.x == 0 ? other.from.x == side.from.x : other.from.y == side.from.y;
    if (!are_in_line || neo_vec2_equals(other.from, other.to) ||
        neo_vec2_dot(neo_vec2_subtract(other.from, side.from), along) <= 0 ||
        neo_vec2_dot(neo_vec2_subtract(side.to, other.to), along) <= 0)
        return side;
    const float before = neo_vec2_dot(neo_vec2_subtract(other.to, side.from), along);
    const float after = neo_vec2_dot(neo_vec2_subtract(side.to, other.from), along);
    if (before <= 0 && after <= 0)
        return (neo__edge){0};
    return before > after ? (neo__edge){side.from, other.to} : (neo__edge){other.from, side.to};
}

/* Hides what two tiles share, if one is in the column or the row before the other. On a mirrored map, that is on the
 * opposite side, so both are tried. */
static void join_if_next_to(neo__solid_cell *cell, neo__solid_cell *earlier, int columns_back, int rows_back) {
    if (earlier->cell.column + columns_back != cell->cell.column || earlier->cell.row + rows_back != cell->cell.row)
        return;
    for (int side = rows_back ? TOP : RIGHT; side <= LEFT; side += 2) {
        const neo__edge own = cell->sides[side];
        neo__edge *other = &earlier->sides[(side + 2) % 4];
        cell->sides[side] = bare_part(own, *other);
        *other = bare_part(*other, own);
    }
}

static bool add_tiles(neo_vec2 light, const neo__occluder *map, neo__aabb bounds) {
    tracing traced = {light, .has_memory = true};
    neo__lighting.cells.count = 0;
    neo__visit_child_shapes(map->proxy, map->at.aabb, neo__frame_of(&map->at),
                            &(neo__shape_search){neo__aabb_d_of(bounds), {0, 0}, list_cell, &traced});
    bool has_memory = traced.has_memory;
    neo__solid_cell *cells = neo__lighting.cells.items;
    /* The cells come row by row, so the one above each is found by a second index that trails the first. */
    for (uint32_t i = 1, above = 0; i < neo__lighting.cells.count; i++) {
        const neo_cell at = cells[i].cell;
        while (cells[above].cell.row < at.row - 1 ||
               (cells[above].cell.row == at.row - 1 && cells[above].cell.column < at.column))
            above++;
        join_if_next_to(&cells[i], &cells[i - 1], 1, 0);
        join_if_next_to(&cells[i], &cells[above], 0, 1);
    }
    for (uint32_t i = 0; has_memory && i < neo__lighting.cells.count; i++)
        has_memory = add_outline(light, &cells[i]);
    return has_memory;
}

/* Moves the edges so that a light which is on one is just outside it. A light at a character's feet would otherwise
 * shine through the floor, or not, as rounding had it. */
static void step_off_surfaces(void) {
    neo__edge *const edges = neo__lighting.edges.items;
    const uint32_t count = neo__lighting.edges.count;
    neo_vec2 light = {0, 0};
    for (uint32_t i = 0; i < count; i++) {
        const neo_vec2 from = neo_vec2_subtract(edges[i].from, light);
        const neo_vec2 along = neo_vec2_subtract(edges[i].to, edges[i].from);
        const float facing = neo_vec2_cross(from, along);
        if (facing * facing <= SURFACE * SURFACE * neo_vec2_dot(along, along) &&
            neo_vec2_dot(from, neo_vec2_subtract(edges[i].to, light)) <= 0)
            light = neo_vec2_add(light, neo_vec2_scale(neo_vec2_normalize(neo_v2(along.y, -along.x)), 3 * SURFACE));
    }
    for (uint32_t i = 0; i < count && !neo_vec2_equals(light, neo_v2(0, 0)); i++)
        edges[i] = (neo__edge){neo_vec2_subtract(edges[i].from, light), neo_vec2_subtract(edges[i].to, light)};
}

bool neo__find_edges(neo_vec2 light, neo__aabb bounds, uint32_t mask) {
    neo__lighting.edges.count = 0;
    for (uint32_t i = 0; i < neo__lighting.occluders.count; i++) {
        const neo__occluder *occluder = &neo__lighting.occluders.items[i];
        if (!(occluder->layer & mask) || !neo__aabbs_overlap(occluder->at.aabb, bounds))
            continue;
        const bool is_tiles = neo__proxy_at(occluder->proxy)->collider->shape_ == NEO__SHAPE_TILES;
        if (!(is_tiles ? add_tiles : add_collider)(light, occluder, bounds))
            return false;
    }
    step_off_surfaces();
    return true;
}
