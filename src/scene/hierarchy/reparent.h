#ifndef NEO_SCENE_HIERARCHY_REPARENT_H
#define NEO_SCENE_HIERARCHY_REPARENT_H

#include "scene/scene.h"

/* Where a subtree is to go: under `parent` if that is not null, else as a root of `world`, or of its own world if that
 * is null too. */
typedef struct neo__destination {
    neo_object parent;
    neo_world world;
    bool keep_world_pose;
} neo__destination;

bool neo__reparent(const char *caller, neo_object object, neo__destination destination);

#endif
