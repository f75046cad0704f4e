/* A light's visibility polygon, from a one-dimensional shadow map on the CPU. The plane is cut into four quarters
 * around the light. Across one, a ray is named by its slope, and the inverse of an edge's depth is linear in that, so
 * edges are rasterised as into an A-buffer: each ray gets a sorted list of the edges that it crosses. Neighbouring rays
 * that end on the same edge then become one triangle.
 *
 * A ray ends where it comes back into the open, after the first solid that it enters. So walls are lit, solids that
 * touch count as one, and a light that is inside one shines out. */
#include "render/lighting/lighting.h"

#include "base/containers/sort.h"

enum { MOST_RAYS = 2048, FEWEST_RAYS = 16, NO_EDGE = -1, NO_CROSSING = -1 };

/* Faces touch if they are parallel, to this cosine, and no more than this many pixels of the target apart. */
#define PARALLEL 0.999f
#define TOUCHING 0.05f

typedef struct shadow_map {
    int quarter, rays;
    float radius;
    int32_t nearest[MOST_RAYS]; /* the first of each ray's crossings */
} shadow_map;

/* Turns a point by quarter turns, anticlockwise. */
static neo_vec2 turned_back(neo_vec2 point, int quarters) {
    point = quarters & 1 ? neo_v2(point.y, -point.x) : point;
    return quarters & 2 ? neo_vec2_negate(point) : point;
}

/* Returns an edge in the quarter's own space, where x is the depth and y / x the slope, from -1 to 1. */
static neo__edge edge_in(const shadow_map *map, int32_t index) {
    const neo__edge *edge = &neo__lighting.edges.items[index];
    return (neo__edge){turned_back(edge->from, map->quarter), turned_back(edge->to, map->quarter)};
}

/* Returns the inverse depth of an edge's line at a slope. */
static float inverse_depth(neo__edge edge, float slope) {
    neo_vec2 along = neo_vec2_subtract(edge.to, edge.from);
    return (along.y - slope * along.x) / neo_vec2_cross(edge.from, along);
}

/* Returns the first ray at or past a point's slope. One that is outside the quarter counts as on its nearer side. */
static int ray_at(const shadow_map *map, neo_vec2 point, float side) {
    float slope = fabsf(point.y) < point.x ? point.y / point.x : side;
    return (int)ceilf((slope + 1) / 2 * (float)map->rays - 0.5f);
}

/* Finds the rays that an edge crosses. Its ends are in order of rising slope, and less than half a turn apart. */
static bool rays_across(const shadow_map *map, neo_vec2 low, neo_vec2 high, int *first, int *end) {
    const bool low_is_inside = fabsf(low.y) < low.x;
    const bool high_is_inside = fabsf(high.y) < high.x;
    /* With both ends outside, it crosses the whole quarter if it crosses the middle ray. */
    if (!low_is_inside && !high_is_inside && !(low.y < 0 && high.y > 0))
        return false;
    *first = ray_at(map, low, -1);
    *end = ray_at(map, high, 1);
    return true;
}

static float distance_squared(const neo__edge *edge) {
    return neo_min(neo_vec2_dot(edge->from, edge->from), neo_vec2_dot(edge->to, edge->to));
}

static bool is_farther(const void *a, const void *b) { return distance_squared(a) > distance_squared(b); }

/* Adds an edge's crossings within the light's reach. There must be room for one on each ray. */
static void rasterise(shadow_map *map, int32_t index) {
    const neo__edge edge = edge_in(map, index);
    const float facing = neo_vec2_cross(edge.from, neo_vec2_subtract(edge.to, edge.from));
    const bool is_exit = facing > 0;
    int first;
    int end;
    if (facing == 0 || !rays_across(map, is_exit ? edge.from : edge.to, is_exit ? edge.to : edge.from, &first, &end))
        return;
    const float start = inverse_depth(edge, 1 / (float)map->rays - 1);
    const float step = (edge.from.x - edge.to.x) / facing * 2 / (float)map->rays;
    neo__crossing *const crossings = neo__lighting.crossings.items;
    int32_t count = (int32_t)neo__lighting.crossings.count;
    for (int ray = first; ray < end; ray++) {
        const float near = start + step * (float)ray;
        if (!(near * map->radius > 1))
            continue;
        int32_t *link = &map->nearest[ray];
        while (*link != NO_CROSSING && crossings[*link].inverse_depth > near)
            link = &crossings[*link].next;
        crossings[count] = (neo__crossing){near, index, *link, is_exit};
        *link = count++;
    }
    neo__lighting.crossings.count = (uint32_t)count;
}

/* Returns how many solids the light is inside, which is the edges' winding number. */
static int solids_around_light(void) {
    int winding = 0;
    for (uint32_t i = 0; i < neo__lighting.edges.count; i++) {
        const neo__edge edge = neo__lighting.edges.items[i];
        const float facing = neo_vec2_cross(edge.from, neo_vec2_subtract(edge.to, edge.from));
        winding +=
            (edge.from.y <= 0 && edge.to.y > 0 && facing > 0) - (edge.to.y <= 0 && edge.from.y > 0 && facing < 0);
    }
    return winding;
}

/* Whether a ray that leaves a solid goes straight into another, with no gap but for rounding. */
static bool is_seam(const neo__crossing *exit) {
    const neo__crossing *next = exit->next == NO_CROSSING ? NULL : &neo__lighting.crossings.items[exit->next];
    if (!next || next->is_exit)
        return false;
    const neo__edge left = neo__lighting.edges.items[exit->edge];
    const neo__edge entered = neo__lighting.edges.items[next->edge];
    const neo_vec2 along = neo_vec2_direction(left.from, left.to);
    const float gap = fabsf(neo_vec2_cross(along, neo_vec2_subtract(entered.from, left.from)));
    return gap * neo__render.view.scale <= TOUCHING &&
           neo_vec2_dot(along, neo_vec2_direction(entered.to, entered.from)) > PARALLEL;
}

/* Returns the edge that a ray ends on, given how many solids it starts in. */
static int32_t end_of(const shadow_map *map, int ray, int inside) {
    const neo__crossing *const crossings = neo__lighting.crossings.items;
    bool has_been_outside = inside <= 0;
    for (int32_t at = map->nearest[ray]; at != NO_CROSSING; at = crossings[at].next) {
        inside += crossings[at].is_exit ? -1 : 1;
        if (inside > 0 || is_seam(&crossings[at]))
            continue;
        if (has_been_outside)
            return crossings[at].edge;
        has_been_outside = true;
    }
    return NO_EDGE;
}

/* Returns where the boundary before a ray meets an edge, or the light's reach. */
static neo_vec2 corner_at(const shadow_map *map, int ray, int32_t index) {
    const float slope = 2 * (float)ray / (float)map->rays - 1;
    float depth = map->radius;
    if (index != NO_EDGE) {
        /* The boundary may pass just beyond the edge's end, where its line can be anywhere. */
        const neo__edge edge = edge_in(map, index);
        const float farthest = neo_max(edge.from.x, edge.to.x);
        const float near = inverse_depth(edge, slope);
        depth = near * farthest > 1 ? neo_max(1 / near, neo_min(edge.from.x, edge.to.x)) : farthest;
    }
    return turned_back(neo_v2(depth, depth * slope), 4 - map->quarter);
}

static bool add_quarter(shadow_map *map, int inside) {
    NEO__ASSERT(map->rays > 0);
    neo__lighting.crossings.count = 0;
    for (int ray = 0; ray < map->rays; ray++)
        map->nearest[ray] = NO_CROSSING;
    for (int32_t index = 0; index < (int32_t)neo__lighting.edges.count; index++) {
        if (!NEO__RESERVE_MORE(neo__lighting.crossings, MOST_RAYS))
            return false;
        rasterise(map, index);
    }
    int32_t edge = end_of(map, 0, inside);
    for (int first = 0, ray = 1; ray <= map->rays; ray++) {
        const int32_t next = ray < map->rays ? end_of(map, ray, inside) : edge - 1;
        if (next == edge)
            continue;
        if (!NEO__PUSH(neo__lighting.polygons, (neo__edge){corner_at(map, first, edge), corner_at(map, ray, edge)}))
            return false;
        first = ray;
        edge = next;
    }
    return true;
}

bool neo__add_visibility_polygon(float radius) {
    /* Far edges go first, so that each crossing mostly belongs at the head of its list. */
    neo__sort_tail(neo__lighting.edges.items, sizeof(neo__edge), 0, neo__lighting.edges.count, is_farther);
    const int inside = solids_around_light();
    shadow_map map;
    map.radius = radius;
    /* Rays are a pixel apart at the light's rim. */
    map.rays = (int)neo_clamp(2 * radius * neo__render.view.scale, FEWEST_RAYS, MOST_RAYS);
    for (map.quarter = 0; map.quarter < 4; map.quarter++)
        if (!add_quarter(&map, inside))
            return false;
    return true;
}
