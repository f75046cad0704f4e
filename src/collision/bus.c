#include "collision/bus.h"

#include "collision/contacts.h"
#include "collision/delivery.h"
#include "collision/pairs.h"
#include "collision/proxies.h"

bool neo__collision_component_added(neo_component *component) {
    return component->type != NEO_TYPE(neo_collider) || neo__proxy_add((neo_collider *)component);
}

void neo__collision_component_removed(neo_component *component) {
    if (component->type == NEO_TYPE(neo_collider))
        neo__proxy_remove((neo_collider *)component);
}

void neo__collision_object_tearing_down(uint32_t object) {
    if (neo__contacts.count == 0)
        return;
    NEO__EACH_COMPONENT (component, neo__object_at(object)) {
        if (component->type == NEO_TYPE(neo_collider) && !(component->state_ & NEO__COMPONENT_REMOVED))
            neo__release_contacts((neo_collider *)component);
    }
}

void neo__collision_tick(void) {
    if (neo__proxies.holes > neo__proxies.all.count / 4)
        neo__contacts_compact_proxies();
    if (neo__proxies.all.count == 0) {
        neo__proxies.present = 0;
        return;
    }
    bool ready = neo__poses_begin_pass(1);
    if (ready)
        neo__proxies_refresh();
    if (ready && neo__pairs_find() && neo__contacts_update())
        neo__deliver_contacts();
    else
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; collisions are skipped this tick");
}

void neo__collision_shutdown(void) {
    neo__contacts_shutdown();
    neo__pairs_shutdown();
    neo__proxies_shutdown();
}
