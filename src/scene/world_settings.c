/* The public calls on a world's own settings. */
#include "scene/records.h"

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
    if (!record || !neo__optional_name(__func__, group, &name))
        return false;
    neo__name_release(record->collision_group);
    record->collision_group = name;
    return true;
}

const char *neo_world_collision_group(neo_world world) {
    const neo__world *record = neo__require_world(__func__, world);
    return neo__name_text(record ? record->collision_group : NULL);
}
