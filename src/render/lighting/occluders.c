/* Finding what casts shadows: static solid colliders, and the solid tiles of tile colliders. They are read where they
 * are being drawn, and not from the latest collision pass, so a shadow never lags its wall. A block of tiles gives only
 * its outline. */
#include "render/lighting/lighting.h"

#include "collision/proxies.h"
#include "collision/shapes/child_shapes.h"

enum { CIRCLE_EDGES = 24 };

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
        if (neo__collider_aabb(collider, &pose, &occluder.aabb) && neo__aabb_is_finite(occluder.aabb) &&
            neo__aabbs_overlap(occluder.aabb, bounds) && occluder.aabb.left < occluder.aabb.right &&
            occluder.aabb.top < occluder.aabb.bottom && !NEO__PUSH(neo__lighting.occluders, occluder))
            return false;
    }
    return true;
}

static bool add_edge(neo_vec2 light, neo_vec2 from, neo_vec2 to) {
    return NEO__PUSH(neo__lighting.edges, (neo__edge){neo_vec2_subtract(from, light), neo_vec2_subtract(to, light)});
}

static bool add_circle(neo_vec2 light, neo__aabb box) {
    const neo_vec2 center = neo__aabb_center(box);
    const float radius = (box.right - box.left) / 2;
    neo_vec2 from = neo_v2(center.x + radius, center.y);
    for (int i = 1; i <= CIRCLE_EDGES; i++) {
        neo_vec2 to = neo_vec2_add(
            center, neo_vec2_scale(neo_vec2_from_angle(NEO_TAU * (float)(i % CIRCLE_EDGES) / CIRCLE_EDGES), radius));
        if (!add_edge(light, from, to))
            return false;
        from = to;
    }
    return true;
}

/* Returns how far a point is outside a shape's slope. */
static float above_slope(const neo__shape *shape, neo_vec2 point) {
    return shape->has_slope ? (float)(neo__dot(neo__dvec_of(point), shape->slope) - shape->slope_offset) : -1;
}

/* Adds the sides of a box that are not hidden, cut by its slope if it has one. */
static bool add_box(neo_vec2 light, const neo__shape *shape, unsigned hidden_sides) {
    const neo__aabb box = shape->aabb;
    const neo_vec2 corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    neo_vec2 cuts[2] = {0}; /* where the outline leaves the box's, and where it comes back */
    bool is_added = true;
    for (int side = 0; side < 4; side++) {
        neo_vec2 ends[] = {corners[side], corners[(side + 1) % 4]};
        const float heights[] = {above_slope(shape, ends[0]), above_slope(shape, ends[1])};
        if (heights[0] > 0 && heights[1] > 0)
            continue;
        for (int end = 0; end < 2; end++)
            if (heights[end] > 0)
                ends[end] = cuts[!end] = neo_vec2_lerp(ends[0], ends[1], heights[0] / (heights[0] - heights[1]));
        is_added &= hidden_sides & 1U << side || add_edge(light, ends[0], ends[1]);
    }
    return is_added && (!shape->has_slope || add_edge(light, cuts[0], cuts[1]));
}

/* ---- Tiles ---- */

static bool list_cell(const neo__shape *shape, void *has_memory) {
    return *(bool *)has_memory = shape->one_way || NEO__PUSH(neo__lighting.cells, (neo__solid_cell){*shape, 0});
}

/* Returns a bit for the side of `a` that a neighbour covers wholly, or 0. */
static unsigned side_covered(const neo__shape *a, const neo__shape *neighbour) {
    const neo__aabb own = a->aabb;
    const neo__aabb other = neighbour->aabb;
    if (neighbour->has_slope)
        return 0;
    if (other.left <= own.left && other.right >= own.right)
        return (other.bottom == own.top ? 1U : 0U) | (other.top == own.bottom ? 4U : 0U);
    if (other.top <= own.top && other.bottom >= own.bottom)
        return (other.left == own.right ? 2U : 0U) | (other.right == own.left ? 8U : 0U);
    return 0;
}

static void join_if_next_to(neo__solid_cell *cell, neo__solid_cell *earlier, int columns_back, int rows_back) {
    if (earlier->shape.cell.column + columns_back != cell->shape.cell.column ||
        earlier->shape.cell.row + rows_back != cell->shape.cell.row)
        return;
    cell->hidden_sides |= side_covered(&cell->shape, &earlier->shape);
    earlier->hidden_sides |= side_covered(&earlier->shape, &cell->shape);
}

static bool add_tiles(neo_vec2 light, const neo__occluder *map, neo__aabb bounds) {
    bool has_memory = true;
    neo__lighting.cells.count = 0;
    neo__visit_child_shapes(map->proxy, map->aabb, neo__aabb_d_of(bounds), (neo__dvec){0}, list_cell, &has_memory);
    neo__solid_cell *cells = neo__lighting.cells.items;
    /* The cells come row by row, so the one above each is found by a second index that trails the first. */
    for (uint32_t i = 1, above = 0; i < neo__lighting.cells.count; i++) {
        const neo_cell at = cells[i].shape.cell;
        while (cells[above].shape.cell.row < at.row - 1 ||
               (cells[above].shape.cell.row == at.row - 1 && cells[above].shape.cell.column < at.column))
            above++;
        join_if_next_to(&cells[i], &cells[i - 1], 1, 0);
        join_if_next_to(&cells[i], &cells[above], 0, 1);
    }
    for (uint32_t i = 0; has_memory && i < neo__lighting.cells.count; i++)
        has_memory = add_box(light, &cells[i].shape, cells[i].hidden_sides);
    return has_memory;
}

bool neo__find_edges(neo_vec2 light, neo__aabb bounds, uint32_t mask) {
    neo__lighting.edges.count = 0;
    for (uint32_t i = 0; i < neo__lighting.occluders.count; i++) {
        const neo__occluder *occluder = &neo__lighting.occluders.items[i];
        if (!(occluder->layer & mask) || !neo__aabbs_overlap(occluder->aabb, bounds))
            continue;
        const int shape = neo__proxy_at(occluder->proxy)->collider->shape_;
        if (!(shape == NEO__SHAPE_TILES    ? add_tiles(light, occluder, bounds)
              : shape == NEO__SHAPE_CIRCLE ? add_circle(light, occluder->aabb)
                                           : add_box(light, &(neo__shape){.aabb = occluder->aabb}, 0)))
            return false;
    }
    return true;
}
