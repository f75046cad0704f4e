/** @file
 * Worlds hold objects. A world is created once, with a builder; loading it runs the builder and starts its ticks, and
 * unloading it destroys its objects. Any number may be loaded at once, and they tick in the order they were loaded. */
#ifndef NEO_WORLD_H
#define NEO_WORLD_H

#include <neo/handles.h>

NEO_BEGIN_C_

/** Fills a world as it loads. An unload hook has the same form. */
typedef void neo_world_builder(neo_world world, void *user);

/** Registers a world, unloaded. The name must be unique. `build` may be NULL. */
neo_world neo_world_create(const char *name, neo_world_builder *build, void *user);
/** Unloads it, tears its objects down before it returns, and frees its name. */
void neo_world_destroy(neo_world world);
/** Whether it is still registered, loaded or not. Never warns. */
bool neo_world_is_alive(neo_world world);
/** Null if there is none. */
neo_world neo_world_find(const char *name);
/** "" for a stale handle. */
const char *neo_world_name(neo_world world);
/** The new name must be free. Everything else about the world stays. */
bool neo_world_set_name(neo_world world, const char *name);
/** @{ What the builder and the unload hook are given. */
void neo_world_set_user(neo_world world, void *user);
void *neo_world_user(neo_world world);
/** @} */
/** Runs at each unload, while the world is still loaded and its objects are alive. NULL for none. */
void neo_world_set_on_unload(neo_world world, neo_world_builder *on_unload);

/** Runs the builder at once and clears the pause. The world counts as loaded from the start of its builder, and
 * updates from the next tick. If this is called during a tick, its on_start hooks run as that tick ends. True, and
 * nothing else, if it is loaded already. It fails in the world's own unload hook. */
bool neo_world_load(neo_world world);
/** Destroys every object in the world. True, and nothing else, if it is not loaded. */
bool neo_world_unload(neo_world world);
/** In reverse load order. A world that a hook loads meanwhile stays loaded. */
void neo_world_unload_all(void);
/** Never warns. */
bool neo_world_is_loaded(neo_world world);
/** Fills `out` with up to `capacity` loaded worlds, in load order, and returns how many there are in all. */
int neo_world_list_loaded(neo_world *out, int capacity);
/** Unloads `from` and loads `to` when the tick ends; outside a tick, when the next one does. The last request for a
 * `from` wins. The same world twice restarts it, and a null or unloaded `from` only loads, so two such requests both
 * do. `to` must not be null. */
void neo_world_change(neo_world from, neo_world to);

/** @{ A paused world is still drawn. Its updates and timers stop, and its contacts freeze. */
void neo_world_set_paused(neo_world world, bool paused);
bool neo_world_is_paused(neo_world world);
/** @} */
/** @{ Multiplies the global time scale for this world's updates and timers, from the next tick. From 0 to 1,000; it
 * starts at 1, and outlasts an unload. */
void neo_world_set_time_scale(neo_world world, float scale);
float neo_world_time_scale(neo_world world);
/** @} */
/** Colliders meet only if their worlds are in the same group, or both in none. NULL or "" is none, the default. */
bool neo_world_set_collision_group(neo_world world, const char *group);
/** "" for none. */
const char *neo_world_collision_group(neo_world world);

/** Living objects, children and inactive ones included. */
int neo_world_object_count(neo_world world);
/** The earliest created living object of that name, or null. It does not scan the world. */
neo_object neo_world_find_object(neo_world world, const char *name);

NEO_END_C_

#endif
