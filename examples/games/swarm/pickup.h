/* What enemies leave behind. It flies to the hero once she is near. */
#ifndef SWARM_PICKUP_H
#define SWARM_PICKUP_H

#include <neo/neo.h>

typedef enum pickup_kind { PICKUP_GEM, PICKUP_HEART } pickup_kind;

void pickup_create(neo_object hero, pickup_kind kind, neo_vec2 position);
/* A gem or, now and then, a heart. */
void pickup_drop(neo_object hero, neo_vec2 position);

#endif
