#include "scene/world/loading.h"

#include "scene/object/lifetime.h"
#include "scene/query/index.h"

typedef struct world_change {
    neo_world from, to;
} world_change;

static NEO__ARRAY(NEO__SIM, world_change) changes;
static uint32_t changes_under_way; /* the first so many are being carried out, and no request replaces them */

static neo__object *next_object(neo__world *world, const neo__object *after, uint32_t *hint) {
    return neo__index_next(world, NEO__KEY_ALL, after ? after->object_key : 0, hint);
}

static bool require_loadable(const char *caller, const neo__world *world) {
    if (neo__status.shutting_down)
        return neo__fail(caller, NEO_ERROR_STATE, "\"%s\" cannot be loaded during shutdown", world->name->text);
    if (world->destroyed)
        return neo__fail(caller, NEO_ERROR_STALE, "the world \"%s\" has been destroyed", world->name->text);
    return world->state != NEO__WORLD_LEAVING ||
           neo__fail(caller, NEO_ERROR_STATE, "\"%s\" cannot be loaded from its own unload hook", world->name->text);
}

bool neo__world_load(const char *caller, neo__world *world) {
    if (world->state == NEO__WORLD_UNLOADED && !neo__status.shutting_down)
        neo__flush_world(world);
    if (!require_loadable(caller, world))
        return false;
    if (world->state == NEO__WORLD_LOADED)
        return true;
    world->state = NEO__WORLD_LOADED;
    world->load_number = ++neo__scene.worlds_loaded;
    world->paused = false;
    neo__scene.loaded.items[neo__scene.loaded.count++] = world;
    uint32_t hint = 0;
    for (neo__object *early = next_object(world, NULL, &hint); early; early = next_object(world, early, &hint))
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
    uint32_t hint = 0;
    for (neo__object *object = next_object(world, NULL, &hint); object; object = next_object(world, object, &hint))
        if (!object->parent)
            neo__queue_destroy(object, reason);
    world->emptying = world->dying > 0 || neo__status.shutting_down;
    neo__expect_mass_destroy(world->dying);
    neo__indexes_free(world);
    NEO__BROADCAST(world_unloaded, world->handle);
}

void neo__world_unload(neo__world *world) {
    if (world->state != NEO__WORLD_LOADED)
        return;
    world->state = NEO__WORLD_LEAVING;
    if (world->on_unload)
        world->on_unload(world->handle, world->user);
    if (world->state == NEO__WORLD_LEAVING)
        neo__world_empty(world);
}

/* How many loaded worlds have a load number of at most `number`. */
static uint32_t loaded_up_to(uint64_t number) {
    uint32_t low = 0;
    uint32_t high = neo__scene.loaded.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (neo__scene.loaded.items[middle]->load_number > number)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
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
    bool loaded = neo__world_load(__func__, record);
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
    for (uint32_t i = changes_under_way; i < changes.count; i++) {
        if (neo_world_equals(changes.items[i].from, from) &&
            (!only_loads || neo_world_equals(changes.items[i].to, to))) {
            NEO__REMOVE_AT(changes, i);
            break;
        }
    }
    if (!NEO__PUSH(changes, (world_change){from, to}))
        neo__fail_memory(__func__);
}

static void apply_change(world_change change) {
    neo__world *from = neo__find_world(change.from);
    if (!neo__require_world("neo_world_change", change.to))
        return;
    if (from) {
        neo__world_unload(from);
        neo__flush();
    }
    neo__world *to = neo__require_world("neo_world_change", change.to);
    if (to)
        neo__world_load("neo_world_change", to);
    neo__flush();
}

void neo__world_apply_changes(void) {
    for (changes_under_way = changes.count; changes_under_way > 0; changes_under_way--) {
        apply_change(changes.items[0]);
        NEO__REMOVE_AT(changes, 0);
    }
}

void neo__loading_shutdown(void) { NEO__ARRAY_FREE(changes); }
