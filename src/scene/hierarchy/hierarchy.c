/* The tree of objects, and the public calls on parents and children. Siblings form a linked list, so finding a child by
 * position would be linear. A small cache of cursors remembers where the latest searches ended, which makes a loop over
 * the positions linear as a whole. */
#include "scene/hierarchy/hierarchy.h"

#include <neo/hierarchy.h>
#include <neo/object.h>

enum { FEW_CHILDREN = 16 };

static neo__child_cursor *cursor_of(const neo__object *parent) {
    for (uint32_t i = 0; i < neo__scene.child_cursors.count; i++)
        if (neo__scene.child_cursors.items[i].parent == parent)
            return &neo__scene.child_cursors.items[i];
    return NULL;
}

static void drop_cursor(neo__child_cursor *cursor) {
    memmove(cursor, cursor + 1,
            (size_t)(neo__scene.child_cursors.items + --neo__scene.child_cursors.count - cursor) * sizeof *cursor);
}

static void keep_cursor(neo__child_cursor cursor) {
    neo__child_cursor *old = cursor_of(cursor.parent);
    if (old || neo__scene.child_cursors.count == NEO__CHILD_CURSORS)
        drop_cursor(old ? old : &neo__scene.child_cursors.items[NEO__CHILD_CURSORS - 1]);
    memmove(neo__scene.child_cursors.items + 1, neo__scene.child_cursors.items,
            neo__scene.child_cursors.count++ * sizeof cursor);
    neo__scene.child_cursors.items[0] = cursor;
}

/* Returns whether `later` is found within a few siblings after `earlier`. */
static bool shortly_follows(const neo__object *later, const neo__object *earlier) {
    for (int steps = 0; steps < FEW_CHILDREN && earlier->next_sibling; steps++) {
        earlier = neo__object_at(earlier->next_sibling);
        if (earlier == later)
            return true;
    }
    return false;
}

/* Takes a child off its parent's count of the living. The parent's cursor is corrected, or dropped if that would take a
 * search. */
static void uncount_child(neo__object *parent, const neo__object *child) {
    neo__child_cursor *cursor = cursor_of(parent);
    parent->living_children--;
    if (!cursor || cursor->child == child || !child->next_sibling || shortly_follows(child, cursor->child))
        return;
    if (parent->first_child == neo__object_index(child) || shortly_follows(cursor->child, child))
        cursor->position--;
    else
        drop_cursor(cursor);
}

void neo__tree_link(neo__object *child, neo__object *parent) {
    NEO__ASSERT(!child->parent && child != parent && !neo__is_dying(child) && !neo__is_dying(parent));
    uint32_t index = neo__object_index(child);
    child->parent = neo__object_index(parent);
    child->next_sibling = 0;
    if (parent->first_child) {
        neo__object *first = neo__object_at(parent->first_child);
        child->previous_sibling = first->previous_sibling;
        neo__object_at(first->previous_sibling)->next_sibling = index;
        first->previous_sibling = index;
    } else {
        parent->first_child = child->previous_sibling = index;
    }
    parent->living_children++;
    child->node->flags |= NEO__NODE_CHILD;
    neo__scene.child_objects++;
}

void neo__tree_unlink(neo__object *child) {
    if (!child->parent)
        return;
    neo__object *parent = neo__object_at(child->parent);
    if (!neo__is_dying(child))
        uncount_child(parent, child);
    neo__child_cursor *cursor = cursor_of(parent);
    if (cursor && cursor->child == child && child->next_sibling)
        cursor->child = neo__object_at(child->next_sibling);
    else if (cursor && cursor->child == child)
        drop_cursor(cursor);
    neo__object_at(child->next_sibling ? child->next_sibling : parent->first_child)->previous_sibling =
        child->previous_sibling;
    if (parent->first_child == neo__object_index(child))
        parent->first_child = child->next_sibling;
    else
        neo__object_at(child->previous_sibling)->next_sibling = child->next_sibling;
    child->parent = child->next_sibling = child->previous_sibling = 0;
    child->node->flags &= ~(uint32_t)NEO__NODE_CHILD;
    neo__scene.child_objects--;
}

void neo__tree_child_dying(const neo__object *child) { uncount_child(neo__object_at(child->parent), child); }

neo__object *neo__tree_living_from(uint32_t sibling) {
    while (sibling && neo__is_dying(neo__object_at(sibling)))
        sibling = neo__object_at(sibling)->next_sibling;
    return sibling ? neo__object_at(sibling) : NULL;
}

neo__object *neo__tree_next(const neo__object *root, const neo__object *object, bool enter) {
    neo__object *next = enter ? neo__tree_living_from(object->first_child) : NULL;
    for (; !next && object != root; object = neo__object_at(object->parent))
        next = neo__tree_living_from(object->next_sibling);
    return next;
}

/* Returns the previous living sibling, wrapping from the first to the last. There must be one. */
static neo__object *living_before(const neo__object *sibling) {
    neo__object *previous = neo__object_at(sibling->previous_sibling);
    while (neo__is_dying(previous))
        previous = neo__object_at(previous->previous_sibling);
    return previous;
}

/* Picks where to search from: either end, or the parent's cursor. The cursor is preferred, since a run of dying
 * children may lie between an end and the living. */
static neo__child_cursor nearest_start(const neo__object *parent, uint32_t position) {
    const neo__child_cursor *cursor = cursor_of(parent);
    uint32_t from_end = parent->living_children - position;
    uint32_t to_nearer_end = position < from_end ? position : from_end;
    if (cursor && (cursor->position > position ? cursor->position - position : position - cursor->position) <=
                      to_nearer_end + FEW_CHILDREN)
        return *cursor;
    return (neo__child_cursor){parent, neo__object_at(parent->first_child),
                               position < from_end ? 0 : parent->living_children};
}

neo__object *neo__tree_child_at(const neo__object *parent, uint32_t position) {
    if (position >= parent->living_children)
        return NULL;
    neo__child_cursor at = nearest_start(parent, position);
    for (; at.position > position; at.position--)
        at.child = living_before(at.child);
    neo__object *child = neo__tree_living_from(neo__object_index(at.child));
    for (; at.position < position; at.position++)
        child = neo__tree_living_from(child->next_sibling);
    if (parent->living_children > FEW_CHILDREN || cursor_of(parent))
        keep_cursor((neo__child_cursor){parent, child, position});
    return child;
}

bool neo__tree_contains(const neo__object *root, const neo__object *object) {
    NEO__ASSERT(!neo__is_dying(root) && !neo__is_dying(object));
    /* The way up to `root` cannot be longer than its subtree is large. Walking both at once ends with the shorter,
     * so that building a chain from either end stays linear. */
    for (const neo__object *inside = root; inside; inside = neo__tree_next(root, inside, true)) {
        if (object == root)
            return true;
        if (!object->parent)
            return false;
        object = neo__object_at(object->parent);
    }
    return false;
}

/* Recomputes one object's inherited flags. Returns whether they changed. */
static bool inherit_from_parent(neo__object *object) {
    uint32_t before = object->node->flags;
    uint32_t inherited = before >> NEO__OWN_SHIFT | (object->parent ? neo__object_at(object->parent)->node->flags : 0);
    object->node->flags = (before & ~(uint32_t)NEO__NODE_INHERITED) | (inherited & NEO__NODE_INHERITED);
    if ((before ^ object->node->flags) & NEO__NODE_INACTIVE)
        NEO__BROADCAST(object_moved, neo__object_index(object));
    return before != object->node->flags;
}

void neo__tree_inherit(neo__object *root) {
    for (neo__object *object = root; object;)
        object = neo__tree_next(root, object, inherit_from_parent(object));
}

/* ---- The public calls ---- */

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
    const neo__name *name = neo__name_find(NEO__SIM, text);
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
