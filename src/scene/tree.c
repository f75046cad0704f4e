#include "scene/tree.h"

/* Where the latest search among one parent's children ended: `position` living children come before `child`. */
static struct {
    const neo__object *parent, *child;
    uint32_t position;
} bookmark;

void neo__tree_link(neo__object *child, neo__object *parent) {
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
    neo__object_at(child->next_sibling ? child->next_sibling : parent->first_child)->previous_sibling =
        child->previous_sibling;
    if (parent->first_child == neo__object_index(child))
        parent->first_child = child->next_sibling;
    else
        neo__object_at(child->previous_sibling)->next_sibling = child->next_sibling;
    parent->living_children -= !neo__is_dying(child);
    child->parent = child->next_sibling = child->previous_sibling = 0;
    child->node->flags &= ~(uint32_t)NEO__NODE_CHILD;
    neo__scene.child_objects--;
    if (bookmark.parent == parent)
        bookmark.parent = NULL;
}

void neo__tree_child_dying(const neo__object *child) {
    neo__object *parent = neo__object_at(child->parent);
    parent->living_children--;
    if (bookmark.parent == parent && bookmark.child != child)
        bookmark.parent = NULL;
}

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

neo__object *neo__tree_child_at(const neo__object *parent, uint32_t position) {
    if (position >= parent->living_children)
        return NULL;
    bool resume = bookmark.parent == parent && bookmark.position <= position;
    neo__object *child = neo__tree_living_from(resume ? neo__object_index(bookmark.child) : parent->first_child);
    for (uint32_t at = resume ? bookmark.position : 0; at < position; at++)
        child = neo__tree_living_from(child->next_sibling);
    bookmark.parent = parent;
    bookmark.child = child;
    bookmark.position = position;
    return child;
}

bool neo__tree_contains(const neo__object *root, const neo__object *object) {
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

static bool inherit_from_parent(neo__object *object) {
    uint32_t before = object->node->flags;
    uint32_t inherited = before >> NEO__OWN_SHIFT | (object->parent ? neo__object_at(object->parent)->node->flags : 0);
    object->node->flags = (before & ~(uint32_t)NEO__NODE_INHERITED) | (inherited & NEO__NODE_INHERITED);
    if ((before ^ object->node->flags) & NEO__NODE_INACTIVE)
        neo__scene.observer.object_moved(neo__object_index(object));
    return before != object->node->flags;
}

void neo__tree_inherit(neo__object *root) {
    for (neo__object *object = root; object;)
        object = neo__tree_next(root, object, inherit_from_parent(object));
}
