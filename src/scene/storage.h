/* Making and freeing the records of objects. No hook of the user's runs in here. */
#ifndef NEO_SCENE_STORAGE_H
#define NEO_SCENE_STORAGE_H

#include "scene/records.h"

/* A root with no components. Takes over the caller's hold on `name`, also when it fails, which it reports. */
neo__object *neo__object_allocate(const char *caller, neo__world *world, neo__name *name, const neo_transform *local);
/* Makes the handles of a dying object stale. Its memory stays valid until the dead are buried. */
void neo__object_retire(neo__object *object);

/* Lets the memory of every retired object be used again. */
void neo__bury_objects(void);
/* With none waiting to be buried: has the spare records used in the order of memory again. */
void neo__sort_spare_objects(void);
/* Finds the table index of the object, living or not, whose transform an address lies in; 0 if there is none. */
uint32_t neo__object_around(const void *address);
void neo__storage_shutdown(void);

#endif
