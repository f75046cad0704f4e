/** @file
 * Parents and children. A child follows its parent's transform, lives in its parent's world, and dies with it. */
#ifndef NEO_HIERARCHY_H
#define NEO_HIERARCHY_H

#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** Creates an object in the parent's world, as its last child. The position is local. */
neo_object neo_object_create_child(neo_object parent, const char *name, neo_vec2 position);
/** Makes the object the parent's last child, unless it is its child already, and keeps its local transform, so it moves
 * in the world. A null parent makes it a root. A parent in another world takes it there. Cycles and dying objects are
 * refused. */
bool neo_object_set_parent(neo_object object, neo_object parent);
/** Reparents the object as neo_object_set_parent does, but changes its local transform so that it stays where it is in
 * the world. If it has a pivot, it is its points that stay, and its world position may change. */
bool neo_object_set_parent_in_place(neo_object object, neo_object parent);
/** Makes each of the object's children a root, with its local transform kept. */
void neo_object_detach_children(neo_object object);

/** @name Navigation
 * These give null or 0 where there is nothing, skip dying children, and never warn about a handle. @{ */

/** Returns the object's parent, or null for a root. */
neo_object neo_object_parent(neo_object object);
/** Returns the object's first child, which starts a walk with neo_object_next_sibling. */
neo_object neo_object_first_child(neo_object object);
/** Returns the next child of the same parent, or null for the last. Roots have no siblings. */
neo_object neo_object_next_sibling(neo_object object);
/** Returns the previous child of the same parent, or null for the first, and for a root. */
neo_object neo_object_previous_sibling(neo_object object);
/** Returns the child at an index, counted from 0. Going through the indexes in order costs constant time a step. */
neo_object neo_object_child(neo_object object, int index);
/** Fills `out` with up to `capacity` children, and returns how many there are in all. */
int neo_object_children(neo_object object, neo_object *out, int capacity);
/** Returns the first of the object's own children with that name. */
neo_object neo_object_find_child(neo_object object, const char *name);
/** Returns the first object with that name anywhere under this one. It searches depth first, parents before their
 * children. */
neo_object neo_object_find_descendant(neo_object object, const char *name);
/** @} */

/** @name Place in the tree
 * These do warn, because for them an empty answer and a stale handle differ. @{ */

/** Returns the object's topmost ancestor, or the object itself if it is a root. */
neo_object neo_object_root(neo_object object);
/** Returns whether the object has no parent. */
bool neo_object_is_root(neo_object object);
/** Returns the number of the object's own children, without the dying ones. */
int neo_object_child_count(neo_object object);
/** Returns whether the object is under `ancestor`, at any depth. An object is not its own descendant. */
bool neo_object_is_descendant_of(neo_object object, neo_object ancestor);
/** @} */

NEO_END_C_

#endif
