/* An object is a name, a transform and a list of components. It is alive, dying or gone. A dying object is no longer
 * updated, drawn, found or collided, but can still be read until the next flush tears it down. */
#ifndef NEO_OBJECT_H
#define NEO_OBJECT_H

#include <neo/handles.h>
#include <neo/transform.h>

NEO_BEGIN_C_

/** The name may be NULL and need not be unique. An object made during a tick updates from the next. */
neo_object neo_object_create(neo_world world, const char *name, neo_vec2 position);
/** Copies the object and everything under it, as its last sibling. Components are copied byte for byte; then every
 * `on_clone` runs, then every `on_awake`. Unique ids, timers and contacts are not copied. */
neo_object neo_object_clone(neo_object source);
/** Makes the object and its children dying. They are torn down at the next flush, which outside any callback is
 * before this returns. Silent if the object is dying already. */
void neo_object_destroy(neo_object object);
/** Also tears down before it returns, even from the object's own callback. */
void neo_object_destroy_immediate(neo_object object);
/** False for a dying object. Never warns. */
bool neo_object_is_alive(neo_object object);

/** "" if it has none, or for a stale handle. Valid until the object is renamed or gone. */
const char *neo_object_name(neo_object object);
neo_world neo_object_world(neo_object object);
/** The local transform, which never moves in memory. For a stale handle, a scratch identity that is safe to write. */
neo_transform *neo_object_transform(neo_object object);

/** An object that is inactive, or under one that is, can be found but is not updated, drawn or collided, and its
 * timers hold. */
void neo_object_set_active(neo_object object, bool active);
/** The object's own flag, whatever its ancestors'. */
bool neo_object_is_active(neo_object object);
/** An object that is not visible, or is under one that is not, is not drawn. */
void neo_object_set_visible(neo_object object, bool visible);
/** The object's own flag, whatever its ancestors'. */
bool neo_object_is_visible(neo_object object);
/** An object in screen space, with its children, ignores cameras and is drawn after them, in screen coordinates. */
void neo_object_set_screen_space(neo_object object, bool screen_space);
/** The object's own flag, whatever its ancestors'. */
bool neo_object_is_screen_space(neo_object object);

NEO_END_C_

#endif
