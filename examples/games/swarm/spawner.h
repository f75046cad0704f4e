/* Keeps the swarm at the size that the clock calls for. */
#ifndef SWARM_SPAWNER_H
#define SWARM_SPAWNER_H

#include <neo/neo.h>

enum { MOST_ENEMIES = 5000, SECONDS_TO_MOST = 180 };

typedef struct spawner {
    neo_component base;
    neo_object hero;
} spawner;
NEO_DECLARE(spawner);

int spawner_count(neo_world world);

#endif
