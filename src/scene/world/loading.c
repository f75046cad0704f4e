/* Loading and unloading worlds, at once or through the queue of changes that the end of a tick applies. Hooks may load
 * and unload other worlds at any point, so walks go by load number and not by position. */
#include "scene/object/lifetime.h"
#include "scene/query/index.h"
#include "scene/world/world.h"

static bool require_loadable(const char *caller, const neo__world *world) {
    if (neo__status.shutting_down)
        return neo__fail(caller, NEO_ERROR_STATE, "\"%s\" cannot be loaded during shutdown", world->name->text);
    if (world->destroyed)
        return neo__fail(caller, NEO_ERROR_STALE, "the world \"%s\" has been destroyed", world->name->text);
    return world->state != NEO__WORLD_LEAVING ||
           neo__fail(caller, NEO_ERROR_STATE, "\"%s\" cannot be loaded from its own unload hook", world->name->text);
}

static bool load(const char *caller, neo__world *world) {
    NEO__ASSERT(neo__status.depth > 0);
    if (world->state == NEO__WORLD_UNLOADED && !neo__status.shutting_down)
        neo__flush_world(world);
    if (!require_loadable(caller, world))
        return false;
    if (world->state == NEO__WORLD_LOADED)
        return true;
    world->state = NEO__WORLD_LOADED;
    world->load_number = ++neo__scene.worlds_loaded;
    world->paused = false;
    NEO__ASSERT(neo__scene.loaded.count < neo__scene.loaded.capacity);
    neo__scene.loaded.items[neo__scene.loaded.count++] = world;
    uint32_t position = 0;
    for (neo__object *early = neo__members_next(world, &position); early; early = neo__members_next(world, &position))
        early->node->flags &= ~(uint32_t)NEO__NODE_UNLOADED;
    if (world->build)
        world->build(world->handle, world->user);
    return true;
}

void neo__world_empty(neo__world *world) {
    uint32_t reason = neo__status.shutting_down ? NEO__NODE_BY_SHUTDOWN : NEO__NODE_BY_UNLOAD;
    if (world->state != NEO__WORLD_UNLOADED) {
        uint32_t slot = 0;
        while (neo__scene.loaded.items[slot] != world)
            slot++;
        NEO__REMOVE_AT(neo__scene.loaded, slot);
        world->state = NEO__WORLD_UNLOADED;
    }
    uint32_t position = 0;
    for (neo__object *object = neo__members_next(world, &position); object;
         object = neo__members_next(world, &position))
        if (!object->parent)
            neo__queue_destroy(object, reason);
    world->emptying = world->dying > 0 || neo__status.shutting_down;
    neo__expect_mass_destroy(world->dying);
    neo__members_free(world);
    NEO__BROADCAST(world_unloaded, world->handle);
}

void neo__world_unload(neo__world *world) {
    NEO__ASSERT(neo__status.depth > 0);
    if (world->state != NEO__WORLD_LOADED)
        return;
    world->state = NEO__WORLD_LEAVING;
    if (world->on_unload)
        world->on_unload(world->handle, world->user);
    if (world->state == NEO__WORLD_LEAVING)
        neo__world_empty(world);
}

/* Returns how many loaded worlds have a load number of at most `number`. */
static uint32_t loaded_up_to(uint64_t number) {
    uint32_t slot;
    NEO__LOWER_BOUND(slot, neo__scene.loaded.count, neo__scene.loaded.items[slot]->load_number <= number);
    return slot;
}

neo__world *neo__world_loaded_after(uint64_t after) {
    uint32_t slot = loaded_up_to(after);
    return slot < neo__scene.loaded.count ? neo__scene.loaded.items[slot] : NULL;
}

void neo__world_unload_all(void) {
    for (uint32_t left = neo__scene.loaded.count; left > 0;) {
        neo__world *world = neo__scene.loaded.items[left - 1];
        uint64_t number = world->load_number;
        neo__world_unload(world);
        left = loaded_up_to(number - 1);
    }
}

bool neo_world_load(neo_world world) {
    neo__world *record = neo__require_world(__func__, world);
    if (!record || !neo__require_unlocked(__func__))
        return false;
    neo__scene_enter();
    bool loaded = load(__func__, record);
    neo__scene_leave();
    return loaded;
}

bool neo_world_unload(neo_world world) {
    neo__world *record = neo__require_world(__func__, world);
    if (!record || !neo__require_unlocked(__func__))
        return false;
    neo__scene_enter();
    neo__world_unload(record);
    neo__scene_leave();
    return true;
}

void neo_world_unload_all(void) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return;
    neo__scene_enter();
    neo__world_unload_all();
    neo__scene_leave();
}

int neo_world_list_loaded(neo_world *out, int capacity) {
    if (!neo__require_game(__func__) || !neo__require_buffer(__func__, out, capacity))
        return 0;
    int count = (int)neo__scene.loaded.count;
    for (int i = 0; i < count && i < capacity; i++)
        out[i] = neo__scene.loaded.items[i]->handle;
    return count;
}

bool neo_world_is_loaded(neo_world world) {
    const neo__world *record = neo__find_world(world);
    return record && record->state != NEO__WORLD_UNLOADED;
}

void neo_world_change(neo_world from, neo_world to) {
    bool only_loads = neo_world_is_null(from);
    if ((!only_loads && !neo__require_world(__func__, from)) || !neo__require_world(__func__, to) ||
        !neo__require_unlocked(__func__))
        return;
    for (uint32_t i = neo__scene.changes_under_way; i < neo__scene.world_changes.count; i++) {
        if (neo_world_equals(neo__scene.world_changes.items[i].from, from) &&
            (!only_loads || neo_world_equals(neo__scene.world_changes.items[i].to, to))) {
            NEO__REMOVE_AT(neo__scene.world_changes, i);
            break;
        }
    }
    if (!NEO__PUSH(neo__scene.world_changes, (neo__world_change){from, to}))
        neo__fail_memory(__func__);
}

static void apply_change(neo__world_change change) {
    neo__world *from = neo__find_world(change.from);
    if (!neo__require_world("neo_world_change", change.to))
        return;
    if (from) {
        neo__world_unload(from);
        neo__flush();
    }
    neo__world *to = neo__require_world("neo_world_change", change.to);
    if (to)
        load("neo_world_change", to);
    neo__flush();
}

void neo__world_apply_changes(void) {
    for (neo__scene.changes_under_way = neo__scene.world_changes.count; neo__scene.changes_under_way > 0;
         neo__scene.changes_under_way--) {
        apply_change(neo__scene.world_changes.items[0]);
        NEO__REMOVE_AT(neo__scene.world_changes, 0);
    }
}
