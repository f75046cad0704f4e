/* Fires volleys at the nearest enemy, by itself. */
#ifndef SWARM_WAND_H
#define SWARM_WAND_H

#include <neo/neo.h>

typedef struct wand {
    neo_component base;
    float ready_in;
} wand;
NEO_DECLARE(wand);

#endif
