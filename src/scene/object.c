/* Creating and destroying objects, and their flags. */
#include "scene/lifetime.h"
#include "scene/storage.h"
#include "scene/tree.h"

#include <neo/object.h>

static neo__object *create_root(const char *caller, neo_world world, const char *name, neo_transform local) {
    neo__world *home = neo__require_world(caller, world);
    if (!home || !neo__require_unlocked(caller) || !neo__require_open(caller, home))
        return NULL;
    bool is_named = name && name[0];
    neo__name *interned = is_named ? neo__name_intern(name) : NULL;
    if (is_named && !interned) {
        neo__fail_memory(caller);
        return NULL;
    }
    return neo__object_allocate(caller, home, interned, local);
}

neo_object neo_object_create(neo_world world, const char *name, neo_vec2 position) {
    const neo__object *object = create_root(__func__, world, name, neo_transform_at(position));
    return neo__object_handle(object ? neo__object_index(object) : 0);
}

static void destroy(const char *caller, neo_object object, bool immediately) {
    neo__object *record = neo__require_object(caller, object);
    if (!record || !neo__require_unlocked(caller))
        return;
    neo__scene_enter();
    if (!neo__is_dying(record))
        neo__doom(record, 0);
    if (immediately && !neo__object_has(record, NEO__NODE_TEARING_DOWN))
        neo__tear_down(record);
    neo__scene_leave();
}

void neo_object_destroy(neo_object object) { destroy(__func__, object, false); }

void neo_object_destroy_immediate(neo_object object) { destroy(__func__, object, true); }

bool neo_object_is_alive(neo_object object) {
    const neo__object *record = NEO__FIND(neo__scene.objects, object);
    return record && !neo__is_dying(record);
}

const char *neo_object_name(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    return neo__name_text(record ? record->name : NULL);
}

neo_world neo_object_world(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    return record ? neo__world_at(record->world)->handle : NEO_NULL(neo_world);
}

neo_transform *neo_object_transform(neo_object object) {
    static neo_transform scratch;
    const neo__object *record = neo__require_object(__func__, object);
    if (record)
        return &record->node->local;
    scratch = neo_transform_at(neo_v2(0, 0));
    return &scratch;
}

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
