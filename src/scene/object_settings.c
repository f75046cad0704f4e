/* The public calls on an object's flags, layer, update order and user pointer. */
#include "scene/schedule.h"
#include "scene/tree.h"

#include <neo/object.h>

static void set_own_flag(const char *caller, neo_object object, uint32_t flag, bool on) {
    neo__object *record = neo__require_object(caller, object);
    if (!record || !neo__require_unlocked(caller))
        return;
    neo__set_flag(&record->node->flags, flag << NEO__OWN_SHIFT, on);
    neo__tree_inherit(record);
}

/* False for a stale handle, whichever way the flag is asked for. */
static bool flag_is(const char *caller, neo_object object, uint32_t flag, bool on) {
    const neo__object *record = neo__require_object(caller, object);
    return record && neo__object_has(record, flag) == on;
}

void neo_object_set_active(neo_object object, bool active) {
    set_own_flag(__func__, object, NEO__NODE_INACTIVE, !active);
}

bool neo_object_is_active(neo_object object) {
    return flag_is(__func__, object, NEO__NODE_INACTIVE << NEO__OWN_SHIFT, false);
}

void neo_object_set_visible(neo_object object, bool visible) {
    set_own_flag(__func__, object, NEO__NODE_HIDDEN, !visible);
}

bool neo_object_is_visible(neo_object object) {
    return flag_is(__func__, object, NEO__NODE_HIDDEN << NEO__OWN_SHIFT, false);
}

void neo_object_set_screen_space(neo_object object, bool screen_space) {
    set_own_flag(__func__, object, NEO__NODE_SCREEN_SPACE, screen_space);
}

bool neo_object_is_screen_space(neo_object object) {
    return flag_is(__func__, object, NEO__NODE_SCREEN_SPACE << NEO__OWN_SHIFT, true);
}

bool neo_object_is_active_in_hierarchy(neo_object object) {
    return flag_is(__func__, object, NEO__NODE_INACTIVE, false);
}

bool neo_object_is_visible_in_hierarchy(neo_object object) {
    return flag_is(__func__, object, NEO__NODE_HIDDEN, false);
}

void neo_object_set_user(neo_object object, void *user) {
    neo__object *record = neo__require_object(__func__, object);
    if (record)
        record->user = user;
}

void *neo_object_user(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    return record ? record->user : NULL;
}

void neo_object_set_layer(neo_object object, uint32_t layer) {
    neo__object *record = neo__require_object(__func__, object);
    if (!record || !neo__require_unlocked(__func__))
        return;
    record->layer = layer;
    neo__set_flag(&record->node->flags, NEO__NODE_MASKED, layer != NEO_ALL_LAYERS);
}

uint32_t neo_object_layer(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    return record ? record->layer : 0;
}

void neo_object_set_update_order(neo_object object, int order) {
    neo__object *record = neo__require_object(__func__, object);
    if (!record || !neo__require_unlocked(__func__) || record->update_order == order)
        return;
    record->update_order = order;
    NEO__EACH_COMPONENT (component, record) {
        neo__schedule_displace(neo__world_at(record->world), component);
    }
}

int neo_object_update_order(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    return record ? record->update_order : 0;
}
