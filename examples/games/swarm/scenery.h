/* The moor: its ground, and what stands on it. */
#ifndef SWARM_SCENERY_H
#define SWARM_SCENERY_H

#include <neo/neo.h>

void scenery_add(neo_world world);

#endif
