/** @file
 * Worlds hold objects. A world is created once, with a builder; loading it runs the builder and starts its ticks, and
 * unloading it destroys its objects. Any number may be loaded at once, and they tick in the order they were loaded. */
#ifndef NEO_WORLD_H
#define NEO_WORLD_H

#include <neo/handles.h>

NEO_BEGIN_C_

/** A callback that fills a world as it loads. An unload hook has the same form. */
typedef void neo_world_builder(neo_world world, void *user);

/** Creates a world, unloaded. The name must be unique. `build` may be NULL. */
neo_world neo_world_create(const char *name, neo_world_builder *build, void *user);
/** Destroys a world: unloads it, tears its objects down before it returns, and frees its name. */
void neo_world_destroy(neo_world world);
/** Returns whether the world still exists, loaded or not. Never warns. */
bool neo_world_is_alive(neo_world world);
/** Returns the world with that name, or null if there is none. */
neo_world neo_world_find(const char *name);
/** Returns the world's name, or "" for a stale handle. */
const char *neo_world_name(neo_world world);
/** Renames a world. The new name must be free. Everything else about the world stays. */
bool neo_world_set_name(neo_world world, const char *name);
/** Sets the pointer that the world's builder and unload hook are given. */
void neo_world_set_user(neo_world world, void *user);
/** Returns the pointer that the world's builder and unload hook are given. */
void *neo_world_user(neo_world world);
/** Sets the hook that runs at each unload, while the world is still loaded and its objects are alive. Default: NULL,
 * for none. */
void neo_world_set_on_unload(neo_world world, neo_world_builder *on_unload);

/** Loads a world: clears its pause, and runs its builder at once. The world counts as loaded from the start of its
 * builder, and updates from the next tick. If this is called during a tick, its on_start hooks run as that tick ends.
 * If it is loaded already, this only returns true. It fails in the world's own unload hook. */
bool neo_world_load(neo_world world);
/** Unloads a world, which destroys every object in it. If it is not loaded, this only returns true. */
bool neo_world_unload(neo_world world);
/** Unloads every world, in reverse load order. A world that a hook loads meanwhile stays loaded. */
void neo_world_unload_all(void);
/** Returns whether the world is loaded. Never warns. */
bool neo_world_is_loaded(neo_world world);
/** Fills `out` with up to `capacity` loaded worlds, in load order, and returns how many there are in all. */
int neo_world_list_loaded(neo_world *out, int capacity);
/** Unloads `from` and loads `to` when the tick ends; outside a tick, when the next one does. The last request for a
 * `from` wins. The same world twice restarts it, and a null or unloaded `from` only loads, so two such requests both
 * do. `to` must not be null. */
void neo_world_change(neo_world from, neo_world to);

/** Pauses or resumes a world. A paused world is still drawn. Its updates and timers stop, and its contacts freeze. */
void neo_world_set_paused(neo_world world, bool paused);
/** Returns whether the world is paused. */
bool neo_world_is_paused(neo_world world);
/** Sets the world's time scale, from 0 to 1,000, which multiplies the global one for its updates and timers. It applies
 * from the next tick, and outlasts an unload. Default: 1. */
void neo_world_set_time_scale(neo_world world, float scale);
/** Returns the world's own time scale. */
float neo_world_time_scale(neo_world world);
/** Sets the world's collision group. Colliders meet only if their worlds are in the same group, or both in none. NULL
 * or "" means none. Default: none. */
bool neo_world_set_collision_group(neo_world world, const char *group);
/** Returns the world's collision group, or "" for none. */
const char *neo_world_collision_group(neo_world world);

/** Returns the number of living objects in the world, children and inactive ones included. */
int neo_world_object_count(neo_world world);
/** Returns the world's earliest created living object of that name, or null. It does not scan the world. */
neo_object neo_world_find_object(neo_world world, const char *name);

NEO_END_C_

#endif
