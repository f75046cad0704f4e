/* Making and freeing the records of objects and components. No hook of the user's runs in here. */
#ifndef NEO_SCENE_STORAGE_H
#define NEO_SCENE_STORAGE_H

#include "scene/records.h"

/* A root with no components. Takes over the caller's hold on `name`, also when it fails, which it reports. */
neo__object *neo__object_allocate(const char *caller, neo__world *world, neo__name *name, neo_transform local);
/* Makes the handles of a dying object stale. Its memory stays valid until the dead are buried. */
void neo__object_retire(neo__object *object);

/* Puts a component on an object and tells the buses. NULL, with nothing changed, without memory. */
neo_component *neo__component_allocate(neo__object *object, const neo_component_type *type, const void *initial);
/* Takes it off its object's list and out of the schedules. */
void neo__component_unlink(neo_component *component);
/* Tells the buses that an unlinked component is gone. Its memory stays valid until the dead are buried. */
void neo__component_retire(neo_component *component);

/* Lets the memory of everything retired be used again. */
void neo__bury_dead(void);
void neo__storage_shutdown(void);

#endif
