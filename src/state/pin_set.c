/* Pin sets, which keep alive the resources that a snapshot may need; see base/resources.h. A pin set lists all that
 * existed at some time. Resources seldom come or go, so snapshots share one until they do. */
#include "state/state_bus.h"

typedef struct member {
    uint32_t set, index;
} member;

typedef struct neo__pin_set {
    uint32_t refcount, count;
    uint64_t number;
    member members[]; /* sorted */
} neo__pin_set;

static neo__resource_set *set_of(member each) { return &neo__base.resources[each.set]; }

static neo__resource_pin *pin_of(member each) { return &set_of(each)->pins.items[each.index]; }

static uint32_t count_resources(void) {
    uint32_t count = 0;
    for (const neo__resource_set *set = neo__base.resources; set->kind.table; set++)
        count += set->kind.table->live;
    return count;
}

/* A pinned slot is never reused, so a pin set whose members all exist, and are all that do, is still right. */
static bool is_current(const neo__pin_set *pin_set) {
    for (uint32_t i = 0; i < pin_set->count; i++)
        if (!neo__table_is_used(set_of(pin_set->members[i])->kind.table, pin_set->members[i].index))
            return false;
    return pin_set->count == count_resources();
}

static bool make_room_for_pins(void) {
    for (neo__resource_set *set = neo__base.resources; set->kind.table; set++) {
        uint32_t slots = set->kind.table->generations.count;
        if (!NEO__RESERVE(set->pins, slots))
            return false;
        while (set->pins.count < slots)
            set->pins.items[set->pins.count++] = (neo__resource_pin){0};
    }
    return true;
}

neo__pin_set *neo__pin_set_take(void) {
    if (neo__state_bus.pin_set && is_current(neo__state_bus.pin_set)) {
        neo__state_bus.pin_set->refcount++;
        return neo__state_bus.pin_set;
    }
    neo__pin_set *pin_set =
        make_room_for_pins() ? neo__alloc(NEO__ASSET, sizeof *pin_set + count_resources() * sizeof(member)) : NULL;
    if (!pin_set)
        return NULL;
    *pin_set = (neo__pin_set){.refcount = 1, .number = ++neo__state_bus.pin_sets_made};
    for (uint32_t set = 0; neo__base.resources[set].kind.table; set++) {
        NEO__EACH_SLOT (index, *neo__base.resources[set].kind.table) {
            neo__resource_pin *pin = pin_of(pin_set->members[pin_set->count++] = (member){set, index});
            if (pin->count++ == 0)
                pin->first_pin_set = pin_set->number;
        }
    }
    return neo__state_bus.pin_set = pin_set;
}

void neo__pin_set_restore(const neo__pin_set *pin_set) {
    uint64_t restore = ++neo__state_bus.restores;
    for (uint32_t i = 0; i < pin_set->count; i++)
        pin_of(pin_set->members[i])->seen = restore;
    /* One that is newer than the pin set stays: the game may have its handle in a variable that is not tracked. */
    for (neo__resource_set *set = neo__base.resources; set->kind.table; set++) {
        for (uint32_t index = 1; index < set->pins.count; index++) {
            const neo__resource_pin *pin = &set->pins.items[index];
            if (pin->count > 0 && pin->seen != restore && pin->first_pin_set < pin_set->number &&
                neo__table_is_used(set->kind.table, index))
                neo__resource_destroy(set->kind.table, index);
        }
    }
    for (uint32_t i = 0; i < pin_set->count; i++) {
        const neo__resource_kind *kind = &set_of(pin_set->members[i])->kind;
        if (neo__table_is_used(kind->table, pin_set->members[i].index))
            continue;
        neo__table_revalidate(kind->table, pin_set->members[i].index);
        if (kind->revive)
            kind->revive(neo__table_at(kind->table, pin_set->members[i].index));
    }
}

void neo__pin_set_release(neo__pin_set *pin_set) {
    if (--pin_set->refcount > 0)
        return;
    for (uint32_t i = 0; i < pin_set->count; i++) {
        member each = pin_set->members[i];
        if (--pin_of(each)->count == 0 && !neo__table_is_used(set_of(each)->kind.table, each.index))
            neo__resource_release(set_of(each), each.index);
    }
    if (neo__state_bus.pin_set == pin_set)
        neo__state_bus.pin_set = NULL;
    neo__free(pin_set);
}
