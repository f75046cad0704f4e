#include "collision/collider_bus.h"

#include "collision/broadphase/broad_phase.h"
#include "collision/broadphase/pairs.h"
#include "collision/cast.h"
#include "collision/contacts/contact_events.h"
#include "collision/contacts/contacts.h"
#include "collision/contacts/sweep_contacts.h"
#include "collision/proxies.h"
#include "movement/body.h"
#include "movement/solver/solver.h"

#include <neo/cast.h>

static bool concerns(const neo_component_type *type) {
    return type == NEO_TYPE(neo_body) || type == NEO_TYPE(neo_collider);
}

static bool add_component(neo_component *component) {
    if (component->type == NEO_TYPE(neo_body))
        return neo__component_list_add(&neo__bodies, component);
    return component->type != NEO_TYPE(neo_collider) || neo__proxy_add((neo_collider *)component);
}

static void remove_component(neo_component *component) {
    if (component->type == NEO_TYPE(neo_body))
        neo__component_list_remove(&neo__bodies, component);
    if (component->type == NEO_TYPE(neo_collider))
        neo__proxy_remove((neo_collider *)component);
}

static void release_object(uint32_t object) {
    if (neo__contacts.count == 0)
        return;
    NEO__EACH_COMPONENT (component, neo__object_at(object)) {
        if (component->type == NEO_TYPE(neo_collider) && !(component->state_ & NEO__COMPONENT_REMOVED))
            neo__release_contacts((neo_collider *)component);
    }
}

static bool read_and_index(void) {
    if (!neo__poses_begin_pass(1))
        return false;
    neo__proxies_refresh();
    return neo__broad_phase_build(neo__proxies.aabbs.items);
}

static bool find_contacts(void) {
    bool has_bodies = neo__bodies.entries.count > neo__bodies.holes;
    neo__sweep_contacts_begin();
    if (has_bodies && !neo__solve_bodies())
        return false;
    neo__sweep_contacts_sort();
    return neo__proxies.all.count == 0 || (read_and_index() && neo__pairs_find() && neo__contacts_update());
}

static void tick(void) {
    neo__pairs_begin();
    if (neo__proxies.holes > neo__proxies.all.count / 4)
        neo__contacts_compact_proxies();
    if (find_contacts())
        neo__send_contact_events();
    else
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; collisions are skipped this tick");
    neo__proxies_end_pass(neo__bodies.entries.count > neo__bodies.holes);
}

void neo_collision_sync(void) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return;
    /* The events that are still to come are described from the boxes as the pass saw them. */
    if (neo__is_sending_contact_events())
        neo__fail(__func__, NEO_ERROR_STATE, "not allowed while collision hooks are running");
    else if (!read_and_index())
        neo__fail_memory(__func__);
}

static void shut_down(void) {
    neo__entered_listeners_shutdown();
    neo__contacts_shutdown();
    neo__pairs_shutdown();
    neo__broad_phase_shutdown();
    neo__sweep_contacts_shutdown();
    neo__casts_shutdown();
    neo__motion_shutdown();
    neo__bodies_reset();
    neo__proxies_shutdown();
}

const neo__bus neo__collider_bus = {.name = "collision",
                                    .shutdown = shut_down,
                                    .phases = {[NEO__PHASE_COLLISION] = tick},
                                    .concerns = concerns,
                                    .component_added = add_component,
                                    .component_removed = remove_component,
                                    .object_tearing_down = release_object};
