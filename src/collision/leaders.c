#include "collision/leaders.h"

#include "collision/neighbours.h"

/* It would be hit where it stands, but it is going the same way, or will be gone by then. */
static bool is_leaving_the_way(const neo__traveller *traveller, neo__dvec move, uint32_t id) {
    neo__solid solid = neo__whole_solid(id, neo__proxies.boxes.items[id]);
    neo__dvec skin = neo__skin_at(traveller->box);
    neo__dvec its_move = neo__intended_move(neo__traveller_of(id));
    neo__impact impact;
    if (!neo__solid_sweep(&solid, traveller->box, move, skin, &impact) || impact.starts_inside)
        return false;
    return neo__dot(its_move, impact.normal) < 0 ||
           !neo__solid_sweep(&solid, traveller->box, (neo__dvec){move.x - its_move.x, move.y - its_move.y}, skin,
                             &impact);
}

/* A body that nothing stops is swept by its course, so its turn may come at any time. */
static bool may_lead(const neo__traveller *traveller, uint32_t id) {
    const neo__traveller *other = neo__traveller_of(id);
    return other->is_solid && !other->has_had_turn && !other->is_waiting && (traveller->is_solid || id != other->id);
}

neo__traveller *neo__leader_of(const neo__traveller *traveller) {
    neo__dvec move = neo__intended_move(traveller);
    if (move.x == 0 && move.y == 0)
        return NULL;
    neo__box path = neo__path_box(traveller->box, move);
    const neo__ids *around = neo__neighbours_in(traveller->id, path);
    uint32_t first = NEO__NO_PROXY;
    for (uint32_t i = 0; i < around->count; i++) {
        uint32_t id = around->items[i];
        if (neo__proxy_flags(id) & NEO__PROXY_DRIVEN && id < first &&
            neo__boxes_overlap(neo__proxies.boxes.items[id], path) && may_lead(traveller, id) &&
            is_leaving_the_way(traveller, move, id))
            first = id;
    }
    return first == NEO__NO_PROXY ? NULL : neo__traveller_of(first);
}
