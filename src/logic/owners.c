/* Owners' lists. Few objects own anything, so the heads of the lists are in a hash table and not in the objects. */
#include "logic/logic_bus.h"

static bool require_owner(const char *caller, neo_object *object, const neo_component *component) {
    if (!neo__require_game(caller) || !neo__require_unlocked(caller))
        return false;
    if (component) {
        if (!neo__require_component(caller, component, NULL))
            return false;
        if (component->state_ & NEO__COMPONENT_CLOSING)
            return neo__warn(caller, NEO_ERROR_STATE, "its owner, a %s, is being removed",
                             neo__type_name(component->type));
        *object = component->object;
    }
    return neo_object_is_null(*object) || neo__require_changeable(caller, *object);
}

static bool link_to_owner(neo__owned *owned, const neo__owned_kind *kind, neo_object object,
                          const neo_component *component) {
    neo__owned *first = object.index ? neo__hashmap_get(&neo__logic.first_owned, object.index) : NULL;
    if (object.index && !neo__hashmap_put(NEO__SIM, &neo__logic.first_owned, object.index, owned))
        return false;
    if (object.index)
        neo__object_at(object.index)->node->flags |= NEO__NODE_WATCHED;
    *owned = (neo__owned){
        .kind = kind, .next = first, .number = ++neo__logic.owned_created, .object = object, .component = component};
    if (first)
        first->previous = owned;
    return true;
}

bool neo__own(const char *caller, neo__owned *owned, const neo__owned_kind *kind, neo_object object,
              const neo_component *component) {
    return require_owner(caller, &object, component) &&
           (link_to_owner(owned, kind, object, component) || neo__fail_memory(caller));
}

uint32_t neo__owned_create(const char *caller, neo__table *table, const neo__owned_kind *kind, neo_object object,
                           const neo_component *component) {
    if (!require_owner(caller, &object, component))
        return 0;
    uint32_t index = neo__table_add(table);
    if (index && link_to_owner(neo__table_at(table, index), kind, object, component))
        return index;
    if (index)
        neo__table_remove(table, index);
    neo__fail_memory(caller);
    return 0;
}

void neo__disown(neo__owned *owned) {
    if (!owned->object.index)
        return;
    NEO__ASSERT(owned->previous ? owned->previous->next == owned
                                : neo__hashmap_get(&neo__logic.first_owned, owned->object.index) == owned);
    if (owned->next)
        owned->next->previous = owned->previous;
    if (owned->previous)
        owned->previous->next = owned->next;
    else if (owned->next)
        neo__hashmap_put(NEO__SIM, &neo__logic.first_owned, owned->object.index, owned->next);
    else
        neo__hashmap_remove(&neo__logic.first_owned, owned->object.index);
}

void neo__owners_object_dying(uint32_t object) {
    for (neo__owned *owned = neo__hashmap_get(&neo__logic.first_owned, object); owned;
         owned = neo__hashmap_get(&neo__logic.first_owned, object))
        owned->kind->orphaned(owned);
}

void neo__owners_object_moved(uint32_t object) {
    for (neo__owned *owned = neo__hashmap_get(&neo__logic.first_owned, object); owned; owned = owned->next)
        if (owned->kind->moved)
            owned->kind->moved(owned);
}

void neo__owners_component_removed(const neo_component *component) {
    for (neo__owned *owned = neo__hashmap_get(&neo__logic.first_owned, component->object.index); owned;) {
        if (owned->component != component) {
            owned = owned->next;
            continue;
        }
        /* `next` stays valid. A tween takes its followers with it, but they are newer, and so come earlier in the list.
         * At worst `next` is the same tween's other link, whose own `next` still holds. */
        neo__owned *next = owned->next;
        owned->kind->orphaned(owned);
        owned = next;
    }
}
