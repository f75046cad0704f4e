/* Worlds hold objects. A world is created once, with a builder; loading it runs the builder and starts its ticks, and
 * unloading it destroys its objects. Any number may be loaded at once, and they tick in the order they were loaded. */
#ifndef NEO_WORLD_H
#define NEO_WORLD_H

#include <neo/handles.h>

NEO_BEGIN_C_

typedef void neo_world_builder(neo_world world, void *user);

/** Registers a world, unloaded. The name must be unique. `build` may be NULL. */
neo_world neo_world_create(const char *name, neo_world_builder *build, void *user);
/** Null if there is none. */
neo_world neo_world_find(const char *name);
/** "" for a stale handle. */
const char *neo_world_name(neo_world world);

/** Runs the builder at once and clears the pause. The world counts as loaded from the start of its builder, and
 * updates from the next tick. True, and nothing else, if it is loaded already. */
bool neo_world_load(neo_world world);
/** Destroys every object in the world. True, and nothing else, if it is not loaded. */
bool neo_world_unload(neo_world world);
bool neo_world_is_loaded(neo_world world);
/** Unloads `from` and loads `to` when the tick ends; outside a tick, when the next one does. The last request for a
 * `from` wins. The same world twice restarts it, and a null or unloaded `from` only loads. `to` must not be
 * null. */
void neo_world_change(neo_world from, neo_world to);

/** A paused world is still drawn. Its updates and timers stop, and its contacts freeze. */
void neo_world_set_paused(neo_world world, bool paused);
bool neo_world_is_paused(neo_world world);

/** Living objects, children and inactive ones included. */
int neo_world_object_count(neo_world world);
/** The earliest created living object of that name, or null. It does not scan the world. */
neo_object neo_world_find_object(neo_world world, const char *name);

NEO_END_C_

#endif
