/* The collider bus: finds the pairs of colliders that overlap, and sends their contact events. */
#ifndef NEO_COLLISION_COLLIDER_BUS_H
#define NEO_COLLISION_COLLIDER_BUS_H

#include "base/bus.h"

extern const neo__bus neo__collider_bus;

#endif
