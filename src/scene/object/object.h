#ifndef NEO_SCENE_OBJECT_OBJECT_H
#define NEO_SCENE_OBJECT_OBJECT_H

#include "scene/scene.h"

/* Gives an object a tag that it does not have, with a hold of its own on the name. False without memory. */
bool neo__tag_add(neo__object *object, neo__name *tag);

#endif
