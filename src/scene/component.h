#ifndef NEO_SCENE_COMPONENT_H
#define NEO_SCENE_COMPONENT_H

#include "scene/records.h"

/* neo_object_add in another function's name, for the built-in components. */
void *neo__add_component(const char *caller, neo_object object, const neo_component_type *type, const void *initial);

#endif
