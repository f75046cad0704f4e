/* The public calls on parents and children. */
#include "scene/reparent.h"
#include "scene/tree.h"

#include <neo/hierarchy.h>
#include <neo/object.h>

static neo__object *find(neo_object object) { return NEO__FIND(neo__scene.objects, object); }

static neo_object handle_of(const neo__object *object) {
    return neo__object_handle(object ? neo__object_index(object) : 0);
}

bool neo_object_set_parent(neo_object object, neo_object parent) {
    return neo__reparent(__func__, object, (neo__destination){.parent = parent});
}

bool neo_object_set_parent_in_place(neo_object object, neo_object parent) {
    return neo__reparent(__func__, object, (neo__destination){.parent = parent, .keep_world_pose = true});
}

bool neo_object_set_world(neo_object object, neo_world world) {
    const neo__object *record = neo__require_changeable(__func__, object);
    if (!record || !neo__require_world(__func__, world))
        return false;
    return record->world == world.index || neo__reparent(__func__, object, (neo__destination){.world = world});
}

void neo_object_detach_children(neo_object object) {
    const neo__object *record = neo__require_changeable(__func__, object);
    for (const neo__object *child = record ? neo__tree_living_from(record->first_child) : NULL; child;) {
        const neo__object *next = neo__tree_living_from(child->next_sibling);
        neo__reparent(__func__, handle_of(child), (neo__destination){0});
        child = next;
    }
}

neo_object neo_object_parent(neo_object object) {
    const neo__object *record = find(object);
    return neo__object_handle(record ? record->parent : 0);
}

neo_object neo_object_first_child(neo_object object) { return neo_object_child(object, 0); }

neo_object neo_object_next_sibling(neo_object object) {
    const neo__object *record = find(object);
    return handle_of(record ? neo__tree_living_from(record->next_sibling) : NULL);
}

neo_object neo_object_previous_sibling(neo_object object) {
    const neo__object *record = find(object);
    while (record && record->parent && neo__object_at(record->parent)->first_child != neo__object_index(record)) {
        record = neo__object_at(record->previous_sibling);
        if (!neo__is_dying(record))
            return handle_of(record);
    }
    return NEO_NULL(neo_object);
}

neo_object neo_object_child(neo_object object, int index) {
    const neo__object *record = find(object);
    return handle_of(record && index >= 0 ? neo__tree_child_at(record, (uint32_t)index) : NULL);
}

int neo_object_children(neo_object object, neo_object *out, int capacity) {
    const neo__object *record = find(object);
    if (!record || !neo__require_buffer(__func__, out, capacity))
        return 0;
    for (uint32_t i = 0; i < record->living_children && i < (uint32_t)capacity; i++)
        out[i] = handle_of(neo__tree_child_at(record, i));
    return (int)record->living_children;
}

static neo_object find_under(neo_object object, const char *text, bool at_any_depth) {
    const neo__object *root = find(object);
    const neo__name *name = neo__name_find(text);
    const neo__object *found = root && name ? neo__tree_next(root, root, true) : NULL;
    while (found && found->name != name)
        found = neo__tree_next(root, found, at_any_depth);
    return handle_of(found);
}

neo_object neo_object_find_child(neo_object object, const char *name) { return find_under(object, name, false); }

neo_object neo_object_find_descendant(neo_object object, const char *name) { return find_under(object, name, true); }

neo_object neo_object_root(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    while (record && record->parent)
        record = neo__object_at(record->parent);
    return handle_of(record);
}

bool neo_object_is_root(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    return record && !record->parent;
}

int neo_object_child_count(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    return record ? (int)record->living_children : 0;
}

bool neo_object_is_descendant_of(neo_object object, neo_object ancestor) {
    const neo__object *record = neo__require_object(__func__, object);
    if (!record || !neo__require_object(__func__, ancestor))
        return false;
    while (record->parent && record->parent != ancestor.index)
        record = neo__object_at(record->parent);
    return record->parent != 0;
}
