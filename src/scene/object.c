/* Creating and destroying objects. */
#include "scene/lifetime.h"
#include "scene/storage.h"
#include "scene/tree.h"

#include <neo/hierarchy.h>
#include <neo/object.h>

static NEO__ALWAYS_INLINE neo__object *create_root(const char *caller, neo_world world, const char *name,
                                                   neo_transform local) {
    neo__world *home = neo__require_world(caller, world);
    if (!home || !neo__require_unlocked(caller) || !neo__require_open(caller, home))
        return NULL;
    neo__name *interned;
    return neo__optional_name(caller, name, &interned) ? neo__object_allocate(caller, home, interned, &local) : NULL;
}

neo_object neo_object_create(neo_world world, const char *name, neo_vec2 position) {
    const neo__object *object = create_root(__func__, world, name, neo_transform_at(position));
    return neo__object_handle(object ? neo__object_index(object) : 0);
}

static bool require_parent_in(const char *caller, neo_object parent, neo_world world) {
    const neo__world *home = neo__require_world(caller, world);
    const neo__object *record = home ? neo__require_changeable(caller, parent) : NULL;
    return record && (record->world == world.index ||
                      neo__fail(caller, NEO_ERROR_ARGUMENT, "the parent \"%s\" is not in the world \"%s\"",
                                neo__name_text(record->name), home->name->text));
}

neo_object neo_object_instantiate(neo_world world, const neo_object_desc *desc) {
    neo_object_desc wanted = desc ? *desc : (neo_object_desc){0};
    bool has_parent = !neo_object_is_null(wanted.parent);
    if (has_parent && !require_parent_in(__func__, wanted.parent, world))
        return NEO_NULL(neo_object);
    if (neo_vec2_equals(wanted.transform.scale, neo_v2(0, 0)))
        wanted.transform.scale = neo_v2(1, 1);
    neo__object *object = create_root(__func__, world, wanted.name, wanted.transform);
    if (!object)
        return NEO_NULL(neo_object);
    object->user = wanted.user;
    neo__set_flag(&object->node->flags, NEO__NODE_INACTIVE << NEO__OWN_SHIFT, wanted.inactive);
    if (has_parent)
        neo__tree_link(object, neo__object_at(wanted.parent.index));
    neo__tree_inherit(object);
    neo_object handle = neo__object_handle(neo__object_index(object));
    neo__scene_enter();
    if (wanted.on_instantiate)
        wanted.on_instantiate(handle, wanted.user);
    neo__scene_leave();
    return handle;
}

neo_object neo_object_create_child(neo_object parent, const char *name, neo_vec2 position) {
    neo__object *above = neo__require_changeable(__func__, parent);
    neo__object *object =
        above ? create_root(__func__, neo__world_at(above->world)->handle, name, neo_transform_at(position)) : NULL;
    if (!object)
        return NEO_NULL(neo_object);
    neo__tree_link(object, above);
    neo__tree_inherit(object);
    return neo__object_handle(neo__object_index(object));
}

static NEO__ALWAYS_INLINE void destroy(const char *caller, neo_object object, bool immediately) {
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
