/* The links between parents and children. Nothing here recurses, so depth is no danger to the stack. A dying child
 * stays linked until it is torn down. */
#ifndef NEO_SCENE_HIERARCHY_HIERARCHY_H
#define NEO_SCENE_HIERARCHY_HIERARCHY_H

#include "scene/scene.h"

/* `child` must be a root. Neither of these updates inherited flags. */
void neo__tree_link(neo__object *child, neo__object *parent);
void neo__tree_unlink(neo__object *child);
/* Call it as a child becomes dying. */
void neo__tree_child_dying(const neo__object *child);

/* The next living object under `root`, parents before children. With `enter` false, what is under `object` is left
 * out. */
neo__object *neo__tree_next(const neo__object *root, const neo__object *object, bool enter);
#define NEO__EACH_IN_SUBTREE(object, root) \
    for (neo__object * (object) = (root); (object); (object) = neo__tree_next((root), (object), true))

/* The first living one from this sibling on, or NULL. */
neo__object *neo__tree_living_from(uint32_t sibling);
/* The living child at a position, or NULL. A walk through the positions, in either direction, costs constant time a
 * step. */
neo__object *neo__tree_child_at(const neo__object *parent, uint32_t position);
/* Whether `object` is `root` or is under it. Both must be alive. */
bool neo__tree_contains(const neo__object *root, const neo__object *object);
/* Brings the inherited flags of a subtree up to date after its root's own flags, or its parent, changed. */
void neo__tree_inherit(neo__object *root);

#endif
