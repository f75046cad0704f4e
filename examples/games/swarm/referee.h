/* Keeps the clock, and stops play for a new level or for the end. */
#ifndef SWARM_REFEREE_H
#define SWARM_REFEREE_H

#include <neo/neo.h>

typedef struct referee {
    neo_component base;
} referee;
NEO_DECLARE(referee);

#endif
