/** @file
 * An object is a name, a transform and a list of components. It is alive, dying or gone. A dying object is no longer
 * updated, drawn, found or collided, but can still be read until the next flush tears it down. */
#ifndef NEO_OBJECT_H
#define NEO_OBJECT_H

#include <neo/handles.h>
#include <neo/transform.h>

NEO_BEGIN_C_

/** The name may be NULL and need not be unique. An object made during a tick updates from the next. */
neo_object neo_object_create(neo_world world, const char *name, neo_vec2 position);

/** Zero means the default, for every field. */
typedef struct neo_object_desc {
    const char *name;                                      /**< may be NULL, and need not be unique */
    neo_transform transform;                               /**< local; a scale of (0, 0) means (1, 1) */
    neo_object parent;                                     /**< it must be in the same world */
    bool inactive;                                         /**< see neo_object_set_active */
    void (*on_instantiate)(neo_object object, void *user); /**< a prefab: runs last, to add components and children */
    void *user;                                            /**< given to the prefab, and kept as the object's own */
} neo_object_desc;

/** If the prefab destroys the object, the handle is that of a dying or gone one. */
neo_object neo_object_instantiate(neo_world world, const neo_object_desc *desc);
/** Copies the object and everything under it, as its last sibling. Components are copied byte for byte; then every
 * `on_clone` runs, then every `on_awake`. Unique ids, timers and contacts are not copied. A copy that a hook removes
 * before its `on_clone`, or whose source a hook removes, gets no hooks at all. */
neo_object neo_object_clone(neo_object source);
/** Makes the object and its children dying. They are torn down at the next flush, which outside any callback is
 * before this returns. Silent if the object is dying already. */
void neo_object_destroy(neo_object object);
/** Also tears down before it returns, even from the object's own callback. From its own teardown it does nothing. */
void neo_object_destroy_immediate(neo_object object);
/** False for a dying object. Never warns. */
bool neo_object_is_alive(neo_object object);

/** "" if it has none, or for a stale handle. Valid until the object is renamed or gone. */
const char *neo_object_name(neo_object object);
/** NULL or "" clears it. It need not be unique. */
bool neo_object_set_name(neo_object object, const char *name);
/** An id is unique among the living objects of all worlds; one that is taken is refused. NULL or "" clears it. */
bool neo_object_set_id(neo_object object, const char *id);
/** "" if it has none. */
const char *neo_object_id(neo_object object);
/** The living object with that id, or null. */
neo_object neo_object_find(const char *id);

/** Tags are a case-sensitive set. True if it has the tag afterwards. */
bool neo_object_add_tag(neo_object object, const char *tag);
/** False, silently, if it did not have the tag. */
bool neo_object_remove_tag(neo_object object, const char *tag);
/** Never warns. */
bool neo_object_has_tag(neo_object object, const char *tag);

/** @{ A pointer of the game's own. */
void neo_object_set_user(neo_object object, void *user);
void *neo_object_user(neo_object object);
/** @} */
/** @{ A mask, all bits by default, and not inherited. A camera must match both it and the renderer's layer, and it is
 * ANDed with a collider's layer. */
void neo_object_set_layer(neo_object object, uint32_t layer);
uint32_t neo_object_layer(neo_object object);
/** @} */
/** @{ Objects update by this, lowest first, and then in creation order. Default 0. It takes effect from the next
 * tick. */
void neo_object_set_update_order(neo_object object, int order);
int neo_object_update_order(neo_object object);
/** @} */

/** The one that it is in now. */
neo_world neo_object_world(neo_object object);
/** Moves the object and everything under it, which is how it outlives an unload. Handles, pointers, order, contacts and
 * timers stay. A child leaves its parent and keeps its local transform. Moved in a tick, it next updates in the next.
 * Its own world changes nothing. */
bool neo_object_set_world(neo_object object, neo_world world);
/** The local transform, which never moves in memory. For a stale handle, a scratch identity that is safe to write. */
neo_transform *neo_object_transform(neo_object object);

/** An object that is inactive, or under one that is, can be found but is not updated, drawn or collided, and its
 * timers hold. */
void neo_object_set_active(neo_object object, bool active);
/** The object's own flag, whatever its ancestors'. */
bool neo_object_is_active(neo_object object);
/** Whether it and all its ancestors are active. */
bool neo_object_is_active_in_hierarchy(neo_object object);
/** An object that is not visible, or is under one that is not, is not drawn. */
void neo_object_set_visible(neo_object object, bool visible);
/** The object's own flag, whatever its ancestors'. */
bool neo_object_is_visible(neo_object object);
/** Whether it and all its ancestors are visible. */
bool neo_object_is_visible_in_hierarchy(neo_object object);
/** An object in screen space, with its children, ignores cameras and is drawn after them, in screen coordinates. */
void neo_object_set_screen_space(neo_object object, bool screen_space);
/** The object's own flag, whatever its ancestors'. */
bool neo_object_is_screen_space(neo_object object);

NEO_END_C_

#endif
