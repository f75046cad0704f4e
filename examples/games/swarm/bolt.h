/* A spark that flies straight until it has hit enough enemies. */
#ifndef SWARM_BOLT_H
#define SWARM_BOLT_H

#include <neo/neo.h>

void bolt_create(neo_world world, neo_vec2 position, float angle);

#endif
