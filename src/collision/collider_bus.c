/* The collider bus's part in the game's life: its two phases of a tick, the colliders that come and go, and shutdown.
 * collider_bus.h gives the outline of a pass. */
#include "collision/collider_bus.h"

#include "collision/broadphase/broad_phase.h"
#include "collision/contacts/contacts.h"
#include "collision/proxies.h"
#include "collision/queries/unindexed.h"

#include <string.h>

neo__collision_state neo__collision;

static bool concerns(const neo_component_type *type) { return type == NEO_TYPE(neo_collider); }

/* A clone starts with its original's pieces, and gets a copy. */
static bool add_collider(neo_component *component) {
    neo_collider *collider = (neo_collider *)component;
    const neo__pieces *pieces = collider->pieces_;
    const size_t size = pieces ? sizeof *pieces + (size_t)pieces->count * sizeof(neo__piece) : 0;
    neo__pieces *copy = pieces ? neo__alloc(NEO__SIM, size) : NULL;
    collider->pieces_ = copy ? memcpy(copy, pieces, size) : NULL;
    if ((copy || !pieces) && neo__proxy_add(collider))
        return true;
    neo__free(copy);
    collider->pieces_ = NULL;
    return false;
}

static void remove_collider(neo_component *component) {
    neo_collider *collider = (neo_collider *)component;
    neo__proxy_remove(collider);
    neo__free(collider->pieces_);
    collider->pieces_ = NULL;
}

static void note_placed(uint32_t index) {
    const neo__object *object = neo__object_at(index);
    if (!neo__object_has(object, NEO__NODE_COLLISION_HAD_COLLIDER))
        return;
    object->node->flags |= NEO__NODE_COLLISION_PLACED;
    neo__collision.proxies.any_placed = true;
    neo__unindexed_add(object);
}

/* One that wakes, or comes from another world, has not travelled from where it last was. */
static void note_jump(uint32_t index) {
    neo__node *node = neo__object_at(index)->node;
    node->flags |= node->flags & NEO__NODE_COLLISION_HAD_COLLIDER ? NEO__NODE_COLLISION_TELEPORTED : 0U;
    note_placed(index);
}

static void release_object(uint32_t object) {
    if (neo__collision.contacts.count == 0)
        return;
    NEO__EACH_COMPONENT (component, neo__object_at(object)) {
        if (component->type == NEO_TYPE(neo_collider) && !(component->state_ & NEO__COMPONENT_REMOVED))
            neo__release_contacts((neo_collider *)component);
    }
}

/* Drops the last tick's results. Proxy ids change here or not at all, so they hold for the rest of the tick. */
static void prepare_pass(void) {
    neo__collision.out_of_memory = false;
    neo__pairs_begin();
    neo__sweep_contacts_begin();
    if (neo__collision.proxies.holes > neo__collision.proxies.all.count / 4)
        neo__contacts_compact_proxies();
}

static bool refresh(void) {
    if (!neo__poses_begin_pass(1))
        return false;
    neo__proxies_refresh();
    return true;
}

static bool find_contacts(void) {
    if (neo__collision.proxies.all.count == 0)
        return true;
    if (!refresh() || neo__collision.out_of_memory)
        return false;
    neo__proxies_settle_placed();
    const bool has_fast_ones = neo__crossings_begin();
    const bool is_built = neo__broad_phase_build(neo__collision.proxies.aabbs.items);
    neo__crossings_restore_aabbs();
    if (!has_fast_ones || !is_built || !neo__pairs_find() || !neo__contacts_update())
        return false;
    neo__sweep_contacts_sort();
    return true;
}

static void run_pass(void) {
    if (!neo__collision.out_of_memory && find_contacts()) {
        neo__send_contact_events();
    } else {
        neo__broad_phase_invalidate();
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; collisions are skipped this tick");
    }
    neo__proxies_end_pass();
}

void neo_collision_sync(void) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return;
    /* The events that are still to be sent are filled in from the AABBs that the pass saw. */
    if (neo__is_sending_contact_events())
        neo__fail(__func__, NEO_ERROR_STATE, "not allowed while collision hooks are running");
    else if (!refresh() || !neo__broad_phase_build(neo__collision.proxies.aabbs.items))
        neo__fail_memory(__func__);
}

static void validate(void) {
    neo__proxies_validate();
    neo__broad_phase_validate();
    neo__pairs_validate();
    neo__contacts_validate();
}

static void shut_down(void) {
    neo__proxies_shutdown();
    neo__broad_phase_shutdown();
    neo__contacts_shutdown();
    NEO__ARRAY_FREE(neo__collision.pairs);
    NEO__ARRAY_FREE(neo__collision.pairs_by_later);
    NEO__ARRAY_FREE(neo__collision.sort_buffer);
    neo__unindexed_shutdown();
    NEO__ARRAY_FREE(neo__collision.fast);
    NEO__ARRAY_FREE(neo__collision.query_shapes);
    NEO__ARRAY_FREE(neo__collision.hits);
    NEO__ARRAY_FREE(neo__collision.hit_order);
    neo__collision = (neo__collision_state){0};
}

static void drop_caches(void) {
    neo__collision.moving_blocks.count = neo__collision.pairs_by_later.count = 0;
    neo__unindexed_drop();
}

const neo__bus neo__collider_bus = {.name = "collision",
                                    .state = &neo__collision,
                                    .sim_size = offsetof(neo__collision_state, moving_blocks),
                                    .shutdown = shut_down,
                                    .restored = drop_caches,
                                    .phases = {[NEO__PHASE_BEGIN] = neo__unindexed_drop,
                                               [NEO__PHASE_PREPARE_COLLISION] = prepare_pass,
                                               [NEO__PHASE_COLLISION] = run_pass},
                                    .validate = NEO__HAS_ASSERTIONS ? validate : NULL,
                                    .concerns = concerns,
                                    .component_added = add_collider,
                                    .component_removed = remove_collider,
                                    .object_moved = note_jump,
                                    .object_placed = note_placed,
                                    .object_tearing_down = release_object};
