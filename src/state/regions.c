/* The regions that make up the simulation, and putting them back. Snapshots and histories both go through here. */
#include "state/state_bus.h"

#include "base/containers/sort.h"

#include <string.h>

static bool has_region(int id) { return neo__buses.all[id] && neo__buses.all[id]->sim_size > 0; }

/* Returns the first tracked variable whose number is at least `number`, or NULL. */
static const neo__tracked *tracked_from(uint64_t number) {
    uint32_t index;
    NEO__LOWER_BOUND(index, neo__state_bus.tracked.count, neo__state_bus.tracked.items[index].number < number);
    return index < neo__state_bus.tracked.count ? &neo__state_bus.tracked.items[index] : NULL;
}

bool neo__next_region(neo__region *region) {
    void *block = region->owner == NEO__HEAP_BLOCK ? neo__heap_next_block(NEO__SIM, region->address) : NULL;
    if (block) {
        *region = (neo__region){block, neo__block_size(block), NEO__HEAP_BLOCK};
        return true;
    }
    for (uint64_t owner = region->owner + 1; owner < NEO__FIRST_TRACKED; owner++) {
        int id = (int)(owner - NEO__FIRST_BUS);
        if (has_region(id)) {
            *region = (neo__region){neo__buses.all[id]->state, neo__buses.all[id]->sim_size, owner};
            return true;
        }
    }
    const neo__tracked *variable = tracked_from(region->owner + 1);
    if (variable)
        *region = (neo__region){variable->memory, variable->size, variable->number};
    return variable != NULL;
}

NEO__IGNORES_POISON void neo__region_read(void *out, const void *address, size_t size) {
    if (!NEO__IS_POISONING) {
        memcpy(out, address, size);
        return;
    }
    /* AddressSanitizer checks memcpy wherever it is called from. */
    size_t at = 0;
    for (; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t))
        *(uint64_t *)((char *)out + at) = *(const volatile uint64_t *)((const char *)address + at);
    for (; at < size; at++)
        ((char *)out)[at] = ((const volatile char *)address)[at];
}

bool neo__holds_take(neo__holds *holds) {
    *holds = (neo__holds){.pin_set = neo__pin_set_take()};
    bool has_all = holds->pin_set != NULL;
    for (int id = 0; has_all && id < NEO__BUS_COUNT; id++)
        has_all = !neo__buses.all[id] || !neo__buses.all[id]->keep || neo__buses.all[id]->keep(&holds->kept[id]);
    if (!has_all)
        neo__holds_release(holds);
    return has_all;
}

void neo__holds_release(neo__holds *holds) {
    for (int id = 0; id < NEO__BUS_COUNT; id++)
        if (holds->kept[id])
            neo__buses.all[id]->let_go(holds->kept[id]);
    if (holds->pin_set)
        neo__pin_set_release(holds->pin_set);
    *holds = (neo__holds){0};
}

/* An add-on that has joined since the image was taken has no region in it, so all of theirs start blank. */
void neo__restore_begin(void) {
    NEO__ASSERT(!neo__in_callback());
    neo__heap_empty(NEO__SIM);
    for (int id = NEO__BUS_GAME + 1; id < NEO__BUS_COUNT; id++) {
        if (has_region(id) && neo__buses.all[id]->blank)
            neo__buses.all[id]->blank();
        else if (has_region(id))
            memset(neo__buses.all[id]->state, 0, neo__buses.all[id]->sim_size);
    }
}

void neo__restore_region(neo__region region, const void *bytes) {
    if (region.owner == NEO__HEAP_BLOCK)
        neo__block_revive(region.address);
    if (region.owner >= NEO__FIRST_TRACKED) {
        const neo__tracked *variable = tracked_from(region.owner);
        if (!variable || variable->number != region.owner)
            return;
        region.size = variable->size < region.size ? variable->size : region.size;
    }
    memcpy(region.address, bytes, region.size);
}

void neo__restore_end(const neo__holds *holds) {
    neo__pin_set_restore(holds->pin_set);
    for (int id = 0; id < NEO__BUS_COUNT; id++) {
        const neo__bus *bus = neo__buses.all[id];
        if (bus && bus->put_back)
            bus->put_back(holds->kept[id]);
        if (bus && bus->restored)
            bus->restored();
    }
    if (NEO__HAS_ASSERTIONS && !neo__status.is_muted)
        neo__buses_validate();
}
