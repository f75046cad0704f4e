/** @file
 * An object is a name, a transform and a list of components. It is alive, dying or gone. A dying object is no longer
 * updated, drawn, found or collided, but can still be read until the next flush tears it down. */
#ifndef NEO_OBJECT_H
#define NEO_OBJECT_H

#include <neo/handles.h>
#include <neo/transform.h>

NEO_BEGIN_C_

/** Creates an object in a world. The name may be NULL, and need not be unique. An object that is created during a tick
 * updates from the next. */
neo_object neo_object_create(neo_world world, const char *name, neo_vec2 position);

/** The description of an object, for neo_object_instantiate. Zero means the default, for every field. */
typedef struct neo_object_desc {
    const char *name;        /**< The object's name, which need not be unique. Default: none. */
    neo_transform transform; /**< The local transform. Default: at (0, 0), with a scale of (1, 1). */
    neo_object parent;       /**< The parent, which must be in the same world. Default: none. */
    bool inactive;           /**< Whether it starts inactive; see neo_object_set_active. Default: false. */
    /** The prefab, which runs last, to add components and children. Default: none. */
    void (*on_instantiate)(neo_object object, void *user);
    void *user; /**< The object's user pointer, which the prefab is also given. Default: NULL. */
} neo_object_desc;

/** Creates an object from a description, and runs its prefab. If the prefab destroys the object, the handle is that of
 * a dying or gone one. */
neo_object neo_object_instantiate(neo_world world, const neo_object_desc *desc);
/** Copies the object and everything under it, as its last sibling. Components are copied byte for byte; then every
 * `on_clone` runs, then every `on_awake`. Unique ids, timers and contacts are not copied. A copy that a hook removes
 * before its `on_clone`, or whose source a hook removes, gets no hooks at all. */
neo_object neo_object_clone(neo_object source);
/** Destroys the object and everything under it. They are dying at once, and are torn down at the next flush, which
 * outside any callback is before this returns. Silent if the object is dying already. */
void neo_object_destroy(neo_object object);
/** Destroys the object and everything under it, and tears them down before it returns, even from the object's own
 * callback. From the object's own teardown it does nothing. */
void neo_object_destroy_immediate(neo_object object);
/** Returns whether the object is alive, which a dying one is not. Never warns. */
bool neo_object_is_alive(neo_object object);

/** Returns the object's name, or "" if it has none or the handle is stale. The text is valid until the object is
 * renamed or gone. */
const char *neo_object_name(neo_object object);
/** Sets the object's name, which need not be unique. NULL or "" clears it. */
bool neo_object_set_name(neo_object object, const char *name);
/** Sets the object's id, which is unique among the living objects of all worlds. One that is taken is refused. NULL or
 * "" clears it. */
bool neo_object_set_id(neo_object object, const char *id);
/** Returns the object's id, or "" if it has none. */
const char *neo_object_id(neo_object object);
/** Returns the living object with that id, or null. */
neo_object neo_object_find(const char *id);

/** Adds a tag to the object. Its tags are a case-sensitive set. Returns true if it has the tag afterwards. */
bool neo_object_add_tag(neo_object object, const char *tag);
/** Removes a tag from the object. Returns false, silently, if it did not have the tag. */
bool neo_object_remove_tag(neo_object object, const char *tag);
/** Returns whether the object has the tag. Never warns. */
bool neo_object_has_tag(neo_object object, const char *tag);

/** Sets the object's user pointer, which is for the game's own use. Default: NULL. */
void neo_object_set_user(neo_object object, void *user);
/** Returns the object's user pointer. */
void *neo_object_user(neo_object object);
/** Sets the object's layer mask, which its children do not inherit. A camera must match both it and the renderer's
 * layer, and it is ANDed with a collider's layer. Default: all bits. */
void neo_object_set_layer(neo_object object, uint32_t layer);
/** Returns the object's layer mask. */
uint32_t neo_object_layer(neo_object object);
/** Sets the object's update order, from the next tick. Objects update by this, lowest first, and then in creation
 * order. Default: 0. */
void neo_object_set_update_order(neo_object object, int order);
/** Returns the object's update order. */
int neo_object_update_order(neo_object object);

/** Returns the world that the object is in now. */
neo_world neo_object_world(neo_object object);
/** Moves the object and everything under it to another world, which is how it outlives an unload. Handles, pointers,
 * order, contacts and timers stay. A child leaves its parent and keeps its local transform. An object that is moved
 * during a tick next updates in the following one. Moving it to its own world changes nothing. */
bool neo_object_set_world(neo_object object, neo_world world);
/** Returns the object's local transform, which never moves in memory. For a stale handle, it returns a dummy identity
 * transform that is safe to write. */
neo_transform *neo_object_transform(neo_object object);

/** Activates or deactivates the object. One that is inactive, or under one that is, can be found but is not updated,
 * drawn or collided, and its timers hold. Default: true. */
void neo_object_set_active(neo_object object, bool active);
/** Returns the object's own active flag, whatever its ancestors' are. */
bool neo_object_is_active(neo_object object);
/** Returns whether the object and all its ancestors are active. */
bool neo_object_is_active_in_hierarchy(neo_object object);
/** Shows or hides the object. One that is hidden, or under one that is, is not drawn. Default: true. */
void neo_object_set_visible(neo_object object, bool visible);
/** Returns the object's own visible flag, whatever its ancestors' are. */
bool neo_object_is_visible(neo_object object);
/** Returns whether the object and all its ancestors are visible. */
bool neo_object_is_visible_in_hierarchy(neo_object object);
/** Sets whether the object is in screen space. If it is, it and its children ignore cameras and are drawn after them,
 * in screen coordinates. Default: false. */
void neo_object_set_screen_space(neo_object object, bool screen_space);
/** Returns the object's own screen space flag, whatever its ancestors' are. */
bool neo_object_is_screen_space(neo_object object);

NEO_END_C_

#endif
