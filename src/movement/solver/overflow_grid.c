/* The overflow grid: a spatial hash of the proxies that have left their fat AABBs in this tick. It also keeps the
 * unions of their layers and masks, which spare most queries. */
#include "movement/solver/neighbours.h"

bool neo__overflow_grid_begin(uint32_t expected) {
    neo__movement.overflow.layers = neo__movement.overflow.masks = 0;
    return neo__spatial_hash_begin(&neo__movement.overflow.hash, neo__collision.proxies.all.count, expected);
}

void neo__overflow_grid_insert(uint32_t id) {
    neo__spatial_hash_insert(&neo__movement.overflow.hash, id, *neo__proxy_aabb(id),
                             neo__proxy_flags(id) & NEO__PROXY_OVERFLOWED);
    neo__proxy_change_flags(id, NEO__PROXY_OVERFLOWED, 0);
    neo__movement.overflow.layers |= neo__proxy_at(id)->layer;
    neo__movement.overflow.masks |= neo__proxy_at(id)->mask;
}

void neo__overflow_grid_query(uint32_t querier, neo__aabb area, neo__id_visitor *visit, void *context) {
    if (neo__proxy_at(querier)->mask & neo__movement.overflow.layers &&
        neo__proxy_at(querier)->layer & neo__movement.overflow.masks)
        neo__spatial_hash_query(&neo__movement.overflow.hash, area, visit, context);
}

void neo__overflow_grid_shutdown(void) { neo__spatial_hash_free(&neo__movement.overflow.hash); }
