/* A light's visibility polygon, from a one-dimensional shadow map on the CPU. The plane is cut into four quarters
 * around the light. Across one, a ray is named by its slope, and the inverse of an edge's depth is linear in that, so
 * edges are rasterised as into a depth buffer. Neighbouring rays that end on the same edge then become one triangle.
 *
 * A ray ends where it leaves the first solid that it enters. So walls are lit, and a light that is inside one shines
 * out. */
#include "render/lighting/lighting.h"

enum { MOST_RAYS = 2048, FEWEST_RAYS = 16, NO_EDGE = -1 };

typedef struct shadow_map {
    int quarter, rays;
    float entry[MOST_RAYS]; /* the inverse depth at which each ray first enters a solid; 0 if it does not */
    float exit[MOST_RAYS];  /* and at which it next leaves one, or else of the light's reach */
    int32_t ends_on[MOST_RAYS];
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

static void rasterise(shadow_map *map, bool are_exits) {
    for (int32_t index = 0; index < (int32_t)neo__lighting.edges.count; index++) {
        const neo__edge edge = edge_in(map, index);
        const float facing = neo_vec2_cross(edge.from, neo_vec2_subtract(edge.to, edge.from));
        int first;
        int end;
        if (!(are_exits ? facing > 0 : facing < 0) ||
            !rays_across(map, are_exits ? edge.from : edge.to, are_exits ? edge.to : edge.from, &first, &end))
            continue;
        const float start = inverse_depth(edge, 1 / (float)map->rays - 1);
        const float step = (edge.from.x - edge.to.x) / facing * 2 / (float)map->rays;
        for (int ray = first; ray < end; ray++) {
            const float near = start + step * (float)ray;
            if (!are_exits) {
                map->entry[ray] = neo_max(near, map->entry[ray]);
            } else if (near > map->exit[ray] && near <= map->entry[ray] * 1.001f) {
                map->exit[ray] = near;
                map->ends_on[ray] = index;
            }
        }
    }
}

/* Returns where the boundary before a ray meets an edge, or the light's reach. */
static neo_vec2 corner_at(const shadow_map *map, int ray, int32_t index, float radius) {
    const float slope = 2 * (float)ray / (float)map->rays - 1;
    float depth = radius;
    if (index != NO_EDGE) {
        /* The boundary may pass just beyond the edge's end, where its line can be anywhere. */
        const neo__edge edge = edge_in(map, index);
        const float farthest = neo_max(edge.from.x, edge.to.x);
        const float near = inverse_depth(edge, slope);
        depth = near * farthest > 1 ? neo_max(1 / near, neo_min(edge.from.x, edge.to.x)) : farthest;
    }
    return turned_back(neo_v2(depth, depth * slope), 4 - map->quarter);
}

bool neo__add_visibility_polygon(float radius) {
    shadow_map map;
    /* Rays are a pixel apart at the light's rim. */
    map.rays = (int)neo_clamp(2 * radius * neo__render.view.scale, FEWEST_RAYS, MOST_RAYS);
    for (map.quarter = 0; map.quarter < 4; map.quarter++) {
        for (int ray = 0; ray < map.rays; ray++) {
            map.entry[ray] = 0;
            map.exit[ray] = 1 / radius;
            map.ends_on[ray] = NO_EDGE;
        }
        rasterise(&map, false);
        rasterise(&map, true);
        for (int first = 0, end; first < map.rays; first = end) {
            for (end = first + 1; end < map.rays && map.ends_on[end] == map.ends_on[first];)
                end++;
            if (!NEO__PUSH(neo__lighting.polygons, (neo__edge){corner_at(&map, first, map.ends_on[first], radius),
                                                               corner_at(&map, end, map.ends_on[first], radius)}))
                return false;
        }
    }
    return true;
}
