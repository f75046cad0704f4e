#include "movement/solver/neighbours.h"

#include "collision/broadphase/broad_phase.h"
#include "collision/shapes/shape.h"
#include "movement/solver/overflow_grid.h"

/* Enough for a walker to follow a slope and look for the ground without another search. */
#define SPARE_SEARCH 4.0f

neo__neighbourhood neo__neighbours;

bool neo__neighbours_begin(uint32_t bodies) {
    neo__neighbours.is_current = false;
    return NEO__RESERVE(neo__neighbours.reaches, neo__proxies.all.count) &&
           NEO__RESERVE(neo__neighbours.found, neo__proxies.all.count) && neo__overflow_grid_begin(bodies);
}

static bool is_filed_here(uint32_t id) {
    return neo__aabbs_overlap(neo__neighbours.reaches.items[id], neo__neighbours.searched);
}

static void keep(uint32_t id) {
    if (neo__proxies_may_meet(neo__neighbours.seeker, id))
        neo__neighbours.found.items[neo__neighbours.found.count++] = id;
}

static void keep_filed(uint32_t id, void *context) {
    (void)context;
    if (is_filed_here(id))
        keep(id);
}

static void keep_stray(uint32_t id, void *context) {
    (void)context;
    if (neo__aabbs_overlap(neo__proxies.boxes.items[id], neo__neighbours.searched) && !is_filed_here(id))
        keep(id);
}

const neo__ids *neo__neighbours_in(uint32_t seeker, neo__aabb area) {
    neo__neighbourhood *kept = &neo__neighbours;
    if (kept->is_current && kept->seeker == seeker && neo__lies_within(area, kept->searched))
        return &kept->found;
    kept->searched = (neo__aabb){area.left - SPARE_SEARCH, area.top - SPARE_SEARCH, area.right + SPARE_SEARCH,
                                 area.bottom + SPARE_SEARCH};
    kept->seeker = seeker;
    kept->is_current = true;
    kept->found.count = 0;
    neo__broad_phase_visit(kept->searched, neo__proxy_at(seeker)->layer, neo__proxy_at(seeker)->mask, keep_filed, NULL);
    neo__overflow_grid_visit(seeker, kept->searched, keep_stray, NULL);
    return &kept->found;
}

void neo__neighbour_move(uint32_t id, neo__aabb box) {
    const neo__proxy *proxy = neo__proxy_at(id);
    neo__proxies.boxes.items[id] = box;
    if (!(neo__proxy_flags(id) & NEO__PROXY_OVERFLOWED) && neo__lies_within(box, neo__neighbours.reaches.items[id]))
        return;
    neo__overflow_grid_insert(id);
    if (neo__neighbours.is_current && proxy->object != neo__proxy_at(neo__neighbours.seeker)->object)
        neo__neighbours.is_current = false;
}

void neo__neighbours_shutdown(void) {
    NEO__ARRAY_FREE(neo__neighbours.reaches);
    NEO__ARRAY_FREE(neo__neighbours.found);
    neo__overflow_grid_shutdown();
}
