/* Running a component's lifecycle hooks. Each step sets a flag in the component before it calls out, so a hook that
 * re-enters the same step, by any route, finds nothing left to do. */
#ifndef NEO_SCENE_COMPONENT_COMPONENT_H
#define NEO_SCENE_COMPONENT_COMPONENT_H

#include "scene/scene.h"

/* Runs on_awake and then on_world_attached. */
void neo__component_wake(neo_component *component);
/* Runs on_world_attached, if the component is awake and detached. */
void neo__component_attach(neo_component *component);
/* Runs on_world_detached, if the component is attached. */
void neo__component_detach(neo_component *component);
/* Runs on_world_detached and then on_destroy. */
void neo__component_close(neo_component *component);

/* Does what neo_object_add does, but reports failures in `caller`'s name. It is for the built-in components. */
void *neo__add_component(const char *caller, neo_object object, const neo_component_type *type, const void *initial);

#endif
