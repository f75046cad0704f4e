#include "base/bus.h"

#include "base/error.h"

neo__bus_table neo__buses;

void neo__bus_join(neo__bus_id id, const neo__bus *bus) {
    NEO__ASSERT(!neo__buses.all[id] || neo__buses.all[id] == bus);
    if (neo__buses.all[id])
        return;
    NEO__ASSERT(!bus->concerns || (bus->component_added && bus->component_removed));
    NEO__ASSERT(id <= NEO__BUS_GAME || !bus->start);
    neo__buses.all[id] = bus;
    for (int phase = 0; phase < NEO__PHASES; phase++)
        neo__buses.in_phase[phase] |= bus->phases[phase] ? 1U << id : 0;
#define LISTEN(event) (neo__buses.listeners.event |= bus->event ? 1U << id : 0)
    LISTEN(component_unlinked);
    LISTEN(object_dying);
    LISTEN(object_tearing_down);
    LISTEN(object_moved);
    LISTEN(object_placed);
    LISTEN(world_unloaded);
    LISTEN(input_taken);
#undef LISTEN
}

void neo__buses_run(neo__phase phase) {
    neo__status.phase = (uint8_t)phase;
    for (uint32_t left = neo__buses.in_phase[phase]; left; left &= left - 1)
        if (neo__buses.run_timed)
            neo__buses.run_timed((neo__bus_id)neo__lowest_bit(left), phase);
        else
            neo__buses.all[neo__lowest_bit(left)]->phases[phase]();
}

void neo__buses_validate(void) {
    for (int id = 0; id < NEO__BUS_COUNT; id++)
        if (neo__buses.all[id] && neo__buses.all[id]->validate)
            neo__buses.all[id]->validate();
}

void neo__buses_shut_down(void) {
    for (int id = NEO__BUS_COUNT - 1; id >= 0; id--)
        if (neo__buses.all[id] && neo__buses.all[id]->shutdown)
            neo__buses.all[id]->shutdown();
    neo__buses = (neo__bus_table){0};
}

uint32_t neo__buses_concerned_by(const neo_component_type *type) {
    uint32_t buses = 0;
    for (int id = 0; id < NEO__BUS_COUNT; id++)
        if (neo__buses.all[id] && neo__buses.all[id]->concerns && neo__buses.all[id]->concerns(type))
            buses |= 1U << id;
    return buses;
}

bool neo__buses_add_component(uint32_t buses, neo_component *component) {
    for (uint32_t waiting = buses; waiting; waiting &= waiting - 1) {
        if (!neo__buses.all[neo__lowest_bit(waiting)]->component_added(component)) {
            NEO__TELL(buses & ~waiting, component_removed, component);
            return false;
        }
    }
    return true;
}
