/* The public calls on objects: creating and destroying them, and their settings, names, ids and tags. */
#include "scene/hierarchy/hierarchy.h"
#include "scene/object/lifetime.h"
#include "scene/query/index.h"
#include "scene/world/schedule.h"

#include <neo/hierarchy.h>
#include <neo/object.h>

static NEO__ALWAYS_INLINE neo__object *create_root(const char *caller, neo_world world, const char *name,
                                                   neo_transform local) {
    neo__world *home = neo__require_world(caller, world);
    if (!home || !neo__require_unlocked(caller) || !neo__require_open(caller, home))
        return NULL;
    neo__name *interned;
    return neo__optional_name(caller, NEO__SIM, name, &interned) ? neo__object_allocate(caller, home, interned, &local)
                                                                 : NULL;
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
        neo__queue_destroy(record, 0);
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
    const neo__object *record = neo__require_object(__func__, object);
    if (record && neo__scene.on_transform_lent)
        neo__scene.on_transform_lent(record);
    if (record)
        return &record->node->local;
    neo__scene.dummy_transform = neo_transform_at(neo_v2(0, 0));
    return &neo__scene.dummy_transform;
}

/* ---- Flags, layer, update order and user pointer ---- */

static void set_own_flag(const char *caller, neo_object object, uint32_t flag, bool on) {
    neo__object *record = neo__require_object(caller, object);
    if (!record || !neo__require_unlocked(caller))
        return;
    neo__set_flag(&record->node->flags, flag << NEO__OWN_SHIFT, on);
    neo__tree_inherit(record);
}

/* Tests a node flag against `on`. A stale handle gives false either way. */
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

/* ---- Names, which objects may share, and ids, which they may not ---- */

bool neo_object_set_name(neo_object object, const char *name) {
    neo__object *record = neo__require_changeable(__func__, object);
    neo__name *interned;
    if (!record || !neo__optional_name(__func__, NEO__SIM, name, &interned))
        return false;
    if (interned && interned != record->name &&
        !neo__index_add(neo__world_at(record->world), record, neo__name_key(interned, NEO__KEY_NAME))) {
        neo__name_release(interned);
        return neo__fail_memory(__func__);
    }
    neo__name_release(record->name);
    record->name = interned;
    return true;
}

static const neo__object *object_with_id(const char *id) {
    const neo__name *name = neo__name_find(NEO__SIM, id);
    return name ? neo__hashmap_get(&neo__scene.objects_by_id, name->id) : NULL;
}

bool neo_object_set_id(neo_object object, const char *id) {
    neo__object *record = neo__require_changeable(__func__, object);
    const neo__object *holder = object_with_id(id);
    if (!record || holder == record)
        return record != NULL;
    if (holder)
        return neo__fail(__func__, NEO_ERROR_EXISTS, "the id \"%s\" belongs to the object \"%s\"", id,
                         neo__name_text(holder->name));
    neo__name *interned;
    if (!neo__optional_name(__func__, NEO__SIM, id, &interned))
        return false;
    if (interned && !neo__hashmap_put(NEO__SIM, &neo__scene.objects_by_id, interned->id, record)) {
        neo__name_release(interned);
        return neo__fail_memory(__func__);
    }
    if (record->id)
        neo__hashmap_remove(&neo__scene.objects_by_id, record->id->id);
    neo__name_release(record->id);
    record->id = interned;
    return true;
}

const char *neo_object_id(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    return neo__name_text(record ? record->id : NULL);
}

neo_object neo_object_find(const char *id) {
    const neo__object *holder = object_with_id(id);
    return neo__object_handle(holder ? neo__object_index(holder) : 0);
}

/* ---- Tags ---- */

static size_t tags_size(uint32_t capacity) { return sizeof(neo__tags) + capacity * sizeof(neo__name *); }

static bool make_room(neo__object *object) {
    neo__tags *old = object->tags;
    if (old && old->count < old->capacity)
        return true;
    uint32_t capacity = old ? old->capacity * 2 : 2;
    neo__tags *tags = neo__alloc_zeroed(NEO__SIM, tags_size(capacity));
    if (!tags)
        return false;
    if (old) {
        memcpy(tags, old, tags_size(old->capacity));
        neo__free(old);
    }
    tags->capacity = capacity;
    object->tags = tags;
    return true;
}

bool neo__tag_add(neo__object *object, neo__name *tag) {
    if (!make_room(object) || !neo__index_add(neo__world_at(object->world), object, neo__name_key(tag, NEO__KEY_TAG)))
        return false;
    object->tags->names[object->tags->count++] = neo__name_retain(tag);
    return true;
}

static neo__name **find_tag(const neo__object *object, const char *tag) {
    for (uint32_t i = 0; tag && object->tags && i < object->tags->count; i++)
        if (strcmp(object->tags->names[i]->text, tag) == 0)
            return &object->tags->names[i];
    return NULL;
}

bool neo_object_add_tag(neo_object object, const char *tag) {
    neo__object *record = neo__require_changeable(__func__, object);
    if (!record || !neo__require_name(__func__, tag, "the tag"))
        return false;
    if (find_tag(record, tag))
        return true;
    neo__name *name = neo__name_intern(NEO__SIM, tag);
    bool added = name && neo__tag_add(record, name);
    neo__name_release(name);
    return added || neo__fail_memory(__func__);
}

bool neo_object_remove_tag(neo_object object, const char *tag) {
    neo__object *record = neo__require_object(__func__, object);
    neo__name **found = record && neo__require_unlocked(__func__) ? find_tag(record, tag) : NULL;
    if (!found)
        return false;
    neo__name_release(*found);
    *found = record->tags->names[--record->tags->count];
    return true;
}

bool neo_object_has_tag(neo_object object, const char *tag) {
    const neo__object *record = NEO__FIND(neo__scene.objects, object);
    return record && find_tag(record, tag);
}
