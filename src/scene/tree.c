#include "scene/tree.h"

enum { FEW_CHILDREN = 16, BOOKMARKS = 8 };

/* Where the latest search among a parent's children ended: `position` living children come before `child`. */
typedef struct bookmark {
    const neo__object *parent, *child;
    uint32_t position;
} bookmark;

/* Several, so that nested loops do not lose each other's place. The most recently used is first. */
static struct {
    bookmark items[BOOKMARKS];
    uint32_t count;
} bookmarks;

static bookmark *bookmark_of(const neo__object *parent) {
    for (uint32_t i = 0; i < bookmarks.count; i++)
        if (bookmarks.items[i].parent == parent)
            return &bookmarks.items[i];
    return NULL;
}

static void drop_bookmark(bookmark *mark) {
    memmove(mark, mark + 1, (size_t)(bookmarks.items + --bookmarks.count - mark) * sizeof *mark);
}

static void keep_bookmark(bookmark mark) {
    bookmark *old = bookmark_of(mark.parent);
    if (old || bookmarks.count == BOOKMARKS)
        drop_bookmark(old ? old : &bookmarks.items[BOOKMARKS - 1]);
    memmove(bookmarks.items + 1, bookmarks.items, bookmarks.count++ * sizeof mark);
    bookmarks.items[0] = mark;
}

/* Whether a sibling is found within a few steps after another. */
static bool shortly_follows(const neo__object *later, const neo__object *earlier) {
    for (int steps = 0; steps < FEW_CHILDREN && earlier->next_sibling; steps++) {
        earlier = neo__object_at(earlier->next_sibling);
        if (earlier == later)
            return true;
    }
    return false;
}

/* Keeps the parent's bookmark true as a child stops counting among the living, or drops it if that would take a search.
 */
static void uncount_child(neo__object *parent, const neo__object *child) {
    bookmark *mark = bookmark_of(parent);
    parent->living_children--;
    if (!mark || mark->child == child || !child->next_sibling || shortly_follows(child, mark->child))
        return;
    if (parent->first_child == neo__object_index(child) || shortly_follows(mark->child, child))
        mark->position--;
    else
        drop_bookmark(mark);
}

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
    if (!neo__is_dying(child))
        uncount_child(parent, child);
    bookmark *mark = bookmark_of(parent);
    if (mark && mark->child == child && child->next_sibling)
        mark->child = neo__object_at(child->next_sibling);
    else if (mark && mark->child == child)
        drop_bookmark(mark);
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

/* The living sibling before one, of which there must be one. Before the first comes the last. */
static neo__object *living_before(const neo__object *sibling) {
    neo__object *previous = neo__object_at(sibling->previous_sibling);
    while (neo__is_dying(previous))
        previous = neo__object_at(previous->previous_sibling);
    return previous;
}

/* Picks where to search from: either end, or the bookmark. That is preferred, since a run of dying children may lie
 * between an end and the living. */
static bookmark nearest_start(const neo__object *parent, uint32_t position) {
    const bookmark *mark = bookmark_of(parent);
    uint32_t from_end = parent->living_children - position;
    uint32_t to_nearer_end = position < from_end ? position : from_end;
    if (mark && (mark->position > position ? mark->position - position : position - mark->position) <=
                    to_nearer_end + FEW_CHILDREN)
        return *mark;
    return (bookmark){parent, neo__object_at(parent->first_child), position < from_end ? 0 : parent->living_children};
}

neo__object *neo__tree_child_at(const neo__object *parent, uint32_t position) {
    if (position >= parent->living_children)
        return NULL;
    bookmark at = nearest_start(parent, position);
    for (; at.position > position; at.position--)
        at.child = living_before(at.child);
    neo__object *child = neo__tree_living_from(neo__object_index(at.child));
    for (; at.position < position; at.position++)
        child = neo__tree_living_from(child->next_sibling);
    if (parent->living_children > FEW_CHILDREN || bookmark_of(parent))
        keep_bookmark((bookmark){parent, child, position});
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
