/* The cached neighbour query, which joins the results of the broad phase and of the overflow grid. The cache lasts
 * until a query asks for another proxy or a larger area, or another object's proxy leaves its fat AABB. */
#include "movement/solver/neighbours.h"

#include "collision/broadphase/broad_phase.h"

/* The margin of a query, in pixels: enough for a walking body to follow a slope and find the ground without another. */
#define QUERY_MARGIN 4.0f

bool neo__neighbours_begin(uint32_t bodies) {
    neo__movement.neighbours.is_current = false;
    return NEO__RESERVE(neo__movement.neighbours.fat_aabbs, neo__collision.proxies.all.count) &&
           NEO__RESERVE(neo__movement.neighbours.found, neo__collision.proxies.all.count) &&
           neo__overflow_grid_begin(bodies);
}

static bool fat_aabb_overlaps_query(uint32_t id) {
    return neo__aabbs_overlap(neo__movement.neighbours.fat_aabbs.items[id], neo__movement.neighbours.queried);
}

static void keep(uint32_t id) {
    NEO__ASSERT(neo__movement.neighbours.found.count < neo__collision.proxies.all.count);
    if (neo__proxies_should_collide(neo__movement.neighbours.querier, id))
        neo__movement.neighbours.found.items[neo__movement.neighbours.found.count++] = id;
}

static void keep_from_broad_phase(uint32_t id, void *context) {
    (void)context;
    if (fat_aabb_overlaps_query(id))
        keep(id);
}

static void keep_from_overflow_grid(uint32_t id, void *context) {
    (void)context;
    if (neo__aabbs_overlap(*neo__proxy_aabb(id), neo__movement.neighbours.queried) && !fat_aabb_overlaps_query(id))
        keep(id);
}

const neo__id_scratch *neo__neighbours_in(uint32_t querier, neo__aabb area) {
    neo__neighbour_cache *cache = &neo__movement.neighbours;
    if (cache->is_current && cache->querier == querier && neo__aabb_is_within(area, cache->queried))
        return &cache->found;
    cache->queried = (neo__aabb){area.left - QUERY_MARGIN, area.top - QUERY_MARGIN, area.right + QUERY_MARGIN,
                                 area.bottom + QUERY_MARGIN};
    cache->querier = querier;
    cache->is_current = true;
    cache->found.count = 0;
    neo__broad_phase_query(cache->queried, neo__proxy_at(querier)->layer, neo__proxy_at(querier)->mask,
                           keep_from_broad_phase, NULL);
    neo__overflow_grid_query(querier, cache->queried, keep_from_overflow_grid, NULL);
    return &cache->found;
}

void neo__neighbour_move(uint32_t id, neo__aabb aabb) {
    const neo__proxy *proxy = neo__proxy_at(id);
    *neo__proxy_aabb(id) = aabb;
    if (!(neo__proxy_flags(id) & NEO__PROXY_OVERFLOWED) &&
        neo__aabb_is_within(aabb, neo__movement.neighbours.fat_aabbs.items[id]))
        return;
    neo__overflow_grid_insert(id);
    if (neo__movement.neighbours.is_current && proxy->object != neo__proxy_at(neo__movement.neighbours.querier)->object)
        neo__movement.neighbours.is_current = false;
}

void neo__neighbours_shutdown(void) {
    NEO__ARRAY_FREE(neo__movement.neighbours.fat_aabbs);
    NEO__ARRAY_FREE(neo__movement.neighbours.found);
    neo__overflow_grid_shutdown();
}
