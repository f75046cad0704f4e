#include "scene/component/component_list.h"

void neo__roster_compact(neo__roster *roster) {
    uint32_t count = roster->entries.count;
    roster->entries.count = 0;
    roster->holes = 0;
    for (uint32_t i = 0; i < count; i++) {
        neo_component *component = roster->entries.items[i];
        if (component && i == roster->entries.count)
            roster->entries.count++;
        else if (component)
            neo__roster_append(roster, component);
    }
}

void neo__roster_renumber(neo__roster *roster) {
    for (uint32_t i = 0; i < roster->entries.count; i++)
        neo__record_of(roster->entries.items[i])->places[roster->kind] = i + 1;
}

bool neo__roster_add(neo__roster *roster, neo_component *component) {
    if (neo__roster_is_sparse(roster))
        neo__roster_compact(roster);
    if (!NEO__RESERVE_MORE(roster->entries, 1))
        return false;
    neo__roster_append(roster, component);
    return true;
}

void neo__roster_free(neo__roster *roster) {
    NEO__ARRAY_FREE(roster->entries);
    roster->holes = 0;
}

static const neo_component *entry_in_turn(const neo__roster *roster, const uint64_t *order, uint32_t turn) {
    return roster->entries.items[order ? neo__low_half(order[turn]) : turn];
}

/* The processor follows a few steady streams by itself. Objects' nodes are one, unless their order has been lost. */
bool neo__roster_is_scattered(const neo__roster *roster, const uint64_t *order) {
    enum { SAMPLES = 32, FITS_IN_CACHE = 1024, NEARBY = 256 };
    uint32_t count = roster->entries.count;
    uint32_t jumps = 0;
    for (uint32_t i = 0; i < SAMPLES && count > FITS_IN_CACHE; i++) {
        uint32_t turn = (count - 1) / SAMPLES * i;
        const neo_component *first = entry_in_turn(roster, order, turn);
        const neo_component *second = entry_in_turn(roster, order, turn + 1);
        jumps +=
            first && second && (uintptr_t)second->transform - (uintptr_t)first->transform + NEARBY > NEARBY + NEARBY;
    }
    return jumps > SAMPLES / 8;
}
