/* Keeping schedules in update order. Only the displaced entries are sorted, and then merged with the rest. */
#include "scene/world/schedule.h"

#include "base/containers/sort.h"

static bool belongs_in(const neo_component_type *type, int kind) {
    return kind == NEO__UPDATE ? type->on_start || type->on_update : type->on_late_update != NULL;
}

static unsigned displaced_flag(const neo__schedule *schedule) {
    return (unsigned)NEO__COMPONENT_DISPLACED << schedule->list.kind;
}

static neo__update_key key_of(const neo_component *component) {
    const neo__object *object = neo__owner_of(component);
    const neo__component_record *record = neo__record_of(component);
    return (neo__update_key){object->update_order, record->update_order, object->object_key, record->add_number};
}

static bool key_precedes(neo__update_key a, neo__update_key b) {
    if (a.object_order != b.object_order)
        return a.object_order < b.object_order;
    if (a.object_key != b.object_key)
        return a.object_key < b.object_key;
    if (a.component_order != b.component_order)
        return a.component_order < b.component_order;
    return a.add_number < b.add_number;
}

bool neo__updates_before(const neo_component *a, const neo_component *b) { return key_precedes(key_of(a), key_of(b)); }

static bool entry_precedes(const void *a, const void *b) {
    return neo__updates_before(*(neo_component *const *)a, *(neo_component *const *)b);
}

static void displace(neo__schedule *schedule, neo_component *component) {
    neo__mark(component, displaced_flag(schedule));
    schedule->is_unsorted = true;
}

bool neo__schedule_reserve(neo__world *world, const neo_component_type *type, size_t extra) {
    for (int kind = NEO__UPDATE; kind <= NEO__LATE_UPDATE; kind++) {
        neo__schedule *schedule = &world->schedules[kind];
        if (!belongs_in(type, kind))
            continue;
        /* Between ticks nothing else would close the holes of a game that spawns and destroys but never ticks. */
        if (schedule->due == 0 && neo__component_list_is_sparse(&schedule->list))
            neo__component_list_compact(&schedule->list);
        if (!NEO__RESERVE_MORE(schedule->list.entries, extra))
            return false;
    }
    return true;
}

void neo__schedule_add(neo__world *world, neo_component *component) {
    for (int kind = NEO__UPDATE; kind <= NEO__LATE_UPDATE; kind++) {
        neo__schedule *schedule = &world->schedules[kind];
        bool has_only_started =
            kind == NEO__UPDATE && component->state_ & NEO__COMPONENT_STARTED && !component->type->on_update;
        if (!belongs_in(component->type, kind) || has_only_started)
            continue;
        neo__update_key key = key_of(component);
        if (schedule->list.entries.count > 0 && key_precedes(key, schedule->last))
            displace(schedule, component);
        else
            schedule->last = key;
        neo__component_list_append(&schedule->list, component);
    }
}

void neo__schedule_remove(neo__world *world, const neo_component *component) {
    for (int kind = NEO__UPDATE; kind <= NEO__LATE_UPDATE; kind++)
        neo__component_list_remove(&world->schedules[kind].list, component);
}

void neo__schedule_displace(neo__world *world, neo_component *component) {
    for (int kind = NEO__UPDATE; kind <= NEO__LATE_UPDATE; kind++)
        if (neo__record_of(component)->list_index[kind])
            displace(&world->schedules[kind], component);
}

/* Moves the displaced entries to the end, and returns how many others there are. Those keep their order. */
static uint32_t partition_displaced(neo__schedule *schedule) {
    neo_component **entries = schedule->list.entries.items;
    uint32_t in_place = 0;
    for (uint32_t i = 0; i < schedule->list.entries.count; i++) {
        neo_component *component = entries[i];
        if (component->state_ & displaced_flag(schedule)) {
            neo__unmark(component, displaced_flag(schedule));
        } else {
            entries[i] = entries[in_place];
            entries[in_place++] = component;
        }
    }
    return in_place;
}

static void restore_order(neo__schedule *schedule) {
    neo__component_list *list = &schedule->list;
    uint32_t count = list->entries.count;
    neo__sort_tail(list->entries.items, sizeof(neo_component *), partition_displaced(schedule), count, entry_precedes);
    neo__component_list_renumber(list);
    if (count > 0)
        schedule->last = key_of(list->entries.items[count - 1]);
    schedule->is_unsorted = false;
}

void neo__schedule_sort(neo__schedule *schedule) {
    if (schedule->is_unsorted || neo__component_list_is_sparse(&schedule->list))
        neo__component_list_compact(&schedule->list);
    if (schedule->is_unsorted)
        restore_order(schedule);
}
