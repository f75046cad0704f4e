/* Making and freeing components and their records. No hook of the user's runs in here. */
#ifndef NEO_SCENE_COMPONENT_STORAGE_H
#define NEO_SCENE_COMPONENT_STORAGE_H

#include "scene/kinds.h"

/* Puts a component on an object and tells the buses. NULL, with nothing changed, without memory. */
neo_component *neo__component_allocate(neo__object *object, neo__kind *kind, const neo_component_type *type,
                                       const void *initial);
/* Takes it off its object, and tells the buses that it is gone. Its memory stays valid until the dead are buried. */
void neo__component_retire(neo_component *component);
/* The same for all of a dying object's. */
void neo__components_retire(neo__object *object);

/* Lets the memory of every retired component be used again. */
void neo__bury_components(void);
/* With none waiting to be buried: has the spare records used in the order of memory again. */
void neo__sort_spare_components(void);

#endif
