/* Running a component's lifecycle hooks. Each step notes in the component that it has been taken before it calls out,
 * so a hook that sets off the same step again, by any route, finds nothing left to do. */
#ifndef NEO_SCENE_COMPONENT_COMPONENT_H
#define NEO_SCENE_COMPONENT_COMPONENT_H

#include "scene/scene.h"

/* on_awake, then on_world_attached. */
void neo__component_wake(neo_component *component);
void neo__component_attach(neo_component *component);
void neo__component_detach(neo_component *component);
/* on_world_detached, then on_destroy. */
void neo__component_close(neo_component *component);

/* neo_object_add in another function's name, for the built-in components. */
void *neo__add_component(const char *caller, neo_object object, const neo_component_type *type, const void *initial);

#endif
