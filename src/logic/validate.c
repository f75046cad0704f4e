/* The logic bus's validator, which builds with assertions run between ticks. It is linear and allocates nothing. */
#include "logic/logic_bus.h"

#define EACH_ENTRY(entry, map)                                                                                       \
    for (const neo__hashmap_entry *(entry) = (map).entries; (map).count && (entry) < (map).entries + (map).capacity; \
         (entry)++)

/* Returns how many things the owners' lists hold. */
static uint32_t validate_owners(void) {
    uint32_t count = 0;
    EACH_ENTRY (entry, neo__logic.first_owned) {
        const neo__owned *previous = NULL;
        for (const neo__owned *owned = entry->key ? entry->value : NULL; owned; previous = owned, owned = owned->next) {
            const neo__object *object = NEO__FIND(neo__scene.objects, owned->object);
            NEO__ASSERT(owned->previous == previous && owned->object.index == entry->key);
            NEO__ASSERT(object && !neo__is_dying(object) && neo__object_has(object, NEO__NODE_WATCHED));
            NEO__ASSERT(!owned->component || (owned->component->object.index == entry->key &&
                                              !(owned->component->state_ & NEO__COMPONENT_REMOVED)));
            count++;
        }
    }
    return count;
}

/* Returns how many records of a table have an owner. Each must start with its neo__owned. */
static uint32_t count_owned(const neo__table *table) {
    uint32_t count = 0;
    NEO__EACH_SLOT (index, *table) {
        count += ((const neo__owned *)neo__table_at(table, index))->object.index != 0;
    }
    return count;
}

static const uint32_t *expected_heap(const neo__timer *timer) {
    const neo__world *world = neo__owner_world(&timer->owned);
    if (!timer->running || timer->paused || neo__owner_is_inactive(&timer->owned))
        return NULL;
    if (world)
        return timer->is_unscaled ? &world->unscaled_timers.heap : &world->scaled_timers.heap;
    return timer->is_unscaled ? &neo__logic.game_unscaled.heap : &neo__logic.game_scaled.heap;
}

/* Every counting timer is the root of the right heap, or a child of a timer in that heap which fires before it. */
static void validate_timers(void) {
    NEO__ASSERT(!neo__logic.firing && !neo__logic.deferred_timers && neo__table_validate(&neo__logic.timers) == 0);
    const neo__timer_node *nodes = neo__logic.timer_nodes.items;
    uint32_t counting = 0;
    uint32_t linked = 0;
    NEO__EACH_SLOT (index, neo__logic.timers) {
        const neo__timer *timer = neo__timer_at(index);
        NEO__ASSERT(timer->heap == expected_heap(timer));
        if (!timer->heap)
            continue;
        counting++;
        linked += *timer->heap == index;
        uint32_t before = index;
        for (uint32_t child = nodes[index].child; child; before = child, child = nodes[child].sibling) {
            NEO__ASSERT(neo__table_is_used(&neo__logic.timers, child) && neo__timer_at(child)->heap == timer->heap);
            NEO__ASSERT(nodes[child].before == before && neo__fires_before(&nodes[index], &nodes[child]));
            linked++;
        }
    }
    NEO__ASSERT(linked == counting);
}

/* Returns how many claims the lists hold. */
static uint32_t validate_claims(void) {
    uint32_t count = 0;
    EACH_ENTRY (entry, neo__logic.newest_claims) {
        const neo__tween_claim *newer = NULL;
        for (const neo__tween_claim *part = entry->key ? entry->value : NULL; part; newer = part, part = part->older) {
            NEO__ASSERT(part->tween && !part->tween->ended && part->newer == newer);
            NEO__ASSERT(neo__claim_key(part) == entry->key);
            count++;
        }
    }
    return count;
}

/* Returns how many tweens are tied to an object or a component as their host. */
static uint32_t validate_tweens(void) {
    uint32_t ended = 0;
    uint32_t claims = 0;
    uint32_t hosted = 0;
    for (uint32_t i = 0; i < neo__logic.running_tweens.count; i++) {
        const neo__tween *tween = neo__logic.running_tweens.items[i];
        uint32_t held = (uint32_t)((tween->claims[0].tween == tween) + (tween->claims[1].tween == tween));
        NEO__ASSERT(tween->ended == !NEO__FIND(neo__logic.tweens, tween->handle) && tween->ended == (held == 0));
        ended += tween->ended;
        claims += held;
        hosted += !tween->ended && tween->hosted.object.index;
    }
    NEO__ASSERT(!neo__logic.is_tweening && neo__logic.running_tweens.count == neo__logic.tweens.live + ended);
    NEO__ASSERT(neo__table_validate(&neo__logic.tweens) <= ended && validate_claims() == claims);
    return hosted;
}

static void validate_channels(void) {
    uint32_t subscribers = 0;
    EACH_ENTRY (entry, neo__logic.channels) {
        const neo__channel *channel = entry->key ? entry->value : NULL;
        if (!channel)
            continue;
        uint32_t alive = 0;
        for (uint32_t i = 0; i < channel->subscribers.count; i++) {
            const neo__subscriber *subscriber = NEO__FIND(neo__logic.subscribers, channel->subscribers.items[i]);
            NEO__ASSERT(!subscriber || subscriber->channel == channel);
            alive += subscriber != NULL;
        }
        NEO__ASSERT(channel->name->id == entry->key && channel->publishing == 0);
        NEO__ASSERT(alive > 0 && alive + channel->stale == channel->subscribers.count);
        subscribers += alive;
    }
    NEO__ASSERT(subscribers == neo__logic.subscribers.live && neo__table_validate(&neo__logic.subscribers) == 0);
}

static void validate_machines(void) {
    NEO__ASSERT(neo__table_validate(&neo__logic.machines) == 0);
    NEO__EACH_SLOT (index, neo__logic.machines) {
        const neo__machine *machine = neo__table_at(&neo__logic.machines, index);
        NEO__ASSERT(machine->pins == 0 && !machine->switching && !machine->destroyed);
        NEO__ASSERT(machine->current >= NEO__NO_STATE && machine->current < (int)machine->states.count);
    }
}

void neo__logic_validate(void) {
    validate_timers();
    validate_channels();
    validate_machines();
    uint32_t owned = validate_tweens() + count_owned(&neo__logic.timers) + count_owned(&neo__logic.tweens) +
                     count_owned(&neo__logic.subscribers) + count_owned(&neo__logic.machines) +
                     count_owned(&neo__logic.sequences);
    NEO__ASSERT(validate_owners() == owned);
}
