/* The registry of worlds: creating, naming, finding and destroying them, and each world's own settings. */
#include "scene/world/world.h"

#include "scene/object/lifetime.h"

static neo__world *world_named(const char *text) {
    const neo__name *name = neo__name_find(NEO__SIM, text);
    return name ? neo__hashmap_get(&neo__scene.worlds_by_name, name->id) : NULL;
}

static bool require_free_name(const char *caller, const char *name) {
    return neo__require_name(caller, name, "the name") &&
           (!world_named(name) || neo__fail(caller, NEO_ERROR_EXISTS, "a world named \"%s\" exists already", name));
}

static bool give_name(const char *caller, neo__world *world, const char *text) {
    neo__name *name = neo__name_intern(NEO__SIM, text);
    if (!name || !neo__hashmap_put(NEO__SIM, &neo__scene.worlds_by_name, name->id, world)) {
        neo__name_release(name);
        return neo__fail_memory(caller);
    }
    if (world->name)
        neo__hashmap_remove(&neo__scene.worlds_by_name, world->name->id);
    neo__name_release(world->name);
    world->name = name;
    return true;
}

neo_world neo_world_create(const char *name, neo_world_builder *build, void *user) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) || !require_free_name(__func__, name))
        return NEO_NULL(neo_world);
    if (neo__status.shutting_down) {
        neo__fail(__func__, NEO_ERROR_STATE, "\"%s\" cannot be created during shutdown", name);
        return NEO_NULL(neo_world);
    }
    uint32_t index =
        NEO__RESERVE(neo__scene.loaded, neo__scene.worlds.live + 1) ? neo__table_add(&neo__scene.worlds) : 0;
    if (!index) {
        neo__fail_memory(__func__);
        return NEO_NULL(neo_world);
    }
    neo__world *world = neo__world_at(index);
    *world = (neo__world){.handle = NEO__HANDLE(neo_world, neo__scene.worlds, index),
                          .build = build,
                          .user = user,
                          .time_scale = 1,
                          .step = neo__base.time.scaled_step,
                          .schedules = {{.list.kind = NEO__UPDATE}, {.list.kind = NEO__LATE_UPDATE}}};
    if (give_name(__func__, world, name))
        return world->handle;
    neo__table_remove(&neo__scene.worlds, index);
    return NEO_NULL(neo_world);
}

/* Destroys a world. Its objects' hooks run first, while its handle still works. */
static void destroy_world(neo__world *world) {
    if (world->destroyed)
        return;
    world->destroyed = true;
    neo__world_unload(world);
    neo__world_empty(world);
    neo__flush_world(world);
    NEO__BROADCAST(world_unloaded, world->handle);
    neo__hashmap_remove(&neo__scene.worlds_by_name, world->name->id);
    neo__table_invalidate(&neo__scene.worlds, world->handle.index);
    neo__table_defer(&neo__scene.worlds, &neo__scene.worlds.free_list, world->handle.index);
}

void neo_world_destroy(neo_world world) {
    neo__world *record = neo__require_world(__func__, world);
    if (!record || !neo__require_unlocked(__func__))
        return;
    neo__scene_enter();
    destroy_world(record);
    neo__scene_leave();
}

bool neo_world_is_alive(neo_world world) { return neo__find_world(world) != NULL; }

bool neo_world_set_name(neo_world world, const char *name) {
    neo__world *record = neo__require_world(__func__, world);
    if (!record || !neo__require_unlocked(__func__))
        return false;
    return world_named(name) == record || (require_free_name(__func__, name) && give_name(__func__, record, name));
}

neo_world neo_world_find(const char *name) {
    const neo__world *world = world_named(name);
    return world ? world->handle : NEO_NULL(neo_world);
}

const char *neo_world_name(neo_world world) {
    const neo__world *record = neo__require_world(__func__, world);
    return neo__name_text(record ? record->name : NULL);
}

void neo__registry_empty(void) {
    neo__scene_enter();
    neo__world_unload_all();
    /* Everything is dying before anything is torn down, so that no contact has a side left to hear its exit. */
    NEO__EACH_SLOT (index, neo__scene.worlds) {
        neo__world_empty(neo__world_at(index));
    }
    neo__flush();
    NEO__EACH_SLOT (index, neo__scene.worlds) {
        destroy_world(neo__world_at(index));
    }
    neo__scene_leave();
}

/* ---- A world's settings ---- */

static neo__world *require_settable(const char *caller, neo_world world) {
    neo__world *record = neo__require_world(caller, world);
    return record && neo__require_unlocked(caller) ? record : NULL;
}

void neo_world_set_paused(neo_world world, bool paused) {
    neo__world *record = require_settable(__func__, world);
    if (record)
        record->paused = paused;
}

bool neo_world_is_paused(neo_world world) {
    const neo__world *record = neo__require_world(__func__, world);
    return record && record->paused;
}

int neo_world_object_count(neo_world world) {
    const neo__world *record = neo__require_world(__func__, world);
    return record ? (int)record->living : 0;
}

void neo_world_set_user(neo_world world, void *user) {
    neo__world *record = neo__require_world(__func__, world);
    if (record)
        record->user = user;
}

void *neo_world_user(neo_world world) {
    const neo__world *record = neo__require_world(__func__, world);
    return record ? record->user : NULL;
}

void neo_world_set_on_unload(neo_world world, neo_world_builder *on_unload) {
    neo__world *record = neo__require_world(__func__, world);
    if (record)
        record->on_unload = on_unload;
}

void neo_world_set_time_scale(neo_world world, float scale) {
    neo__world *record = require_settable(__func__, world);
    if (record && neo__require_time_scale(__func__, scale))
        record->time_scale = scale;
}

float neo_world_time_scale(neo_world world) {
    const neo__world *record = neo__require_world(__func__, world);
    return record ? record->time_scale : 0;
}

bool neo_world_set_collision_group(neo_world world, const char *group) {
    neo__world *record = require_settable(__func__, world);
    neo__name *name;
    if (!record || !neo__optional_name(__func__, NEO__SIM, group, &name))
        return false;
    neo__name_release(record->collision_group);
    record->collision_group = name;
    return true;
}

const char *neo_world_collision_group(neo_world world) {
    const neo__world *record = neo__require_world(__func__, world);
    return neo__name_text(record ? record->collision_group : NULL);
}
