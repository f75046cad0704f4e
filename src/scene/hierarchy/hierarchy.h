/* The tree of objects: parent, first-child and sibling links, and reparenting. Nothing here recurses, so a deep tree
 * cannot overflow the stack. A dying child stays linked until it is torn down. */
#ifndef NEO_SCENE_HIERARCHY_HIERARCHY_H
#define NEO_SCENE_HIERARCHY_HIERARCHY_H

#include "scene/scene.h"

/* Appends a root to a parent's children. It does not update inherited flags. */
void neo__tree_link(neo__object *child, neo__object *parent);
/* Makes an object a root. It does not update inherited flags. */
void neo__tree_unlink(neo__object *child);
/* Tells a child's parent that the child is about to be marked as dying. */
void neo__tree_child_dying(const neo__object *child);

/* Returns the next living object under `root` in pre-order, or NULL. With `enter` false, it skips what is under
 * `object`. */
neo__object *neo__tree_next(const neo__object *root, const neo__object *object, bool enter);
#define NEO__EACH_IN_SUBTREE(object, root) \
    for (neo__object * (object) = (root); (object); (object) = neo__tree_next((root), (object), true))

/* Returns the first living object from this sibling on, or NULL. */
neo__object *neo__tree_living_from(uint32_t sibling);
/* Returns the living child at a position, or NULL. A walk through the positions, either way, costs O(1) a step. */
neo__object *neo__tree_child_at(const neo__object *parent, uint32_t position);
/* Returns whether `object` is `root` or is under it. Both must be alive. */
bool neo__tree_contains(const neo__object *root, const neo__object *object);
/* Brings the inherited flags of a subtree up to date after its root's own flags, or its parent, changed. */
void neo__tree_inherit(neo__object *root);

/* Where a subtree is to go: under `parent` if that is not null, else to the top of `world`, or of its own world if that
 * is null too. */
typedef struct neo__destination {
    neo_object parent;
    neo_world world;
    bool keep_world_pose;
} neo__destination;

/* Moves a subtree, and runs its components' hooks if it changes worlds. False after reporting why it cannot. */
bool neo__reparent(const char *caller, neo_object object, neo__destination destination);

#endif
