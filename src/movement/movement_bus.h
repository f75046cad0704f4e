/* The movement bus: moves bodies, before the collider bus finds the pairs. */
#ifndef NEO_MOVEMENT_MOVEMENT_BUS_H
#define NEO_MOVEMENT_MOVEMENT_BUS_H

#include "base/bus.h"

extern const neo__bus neo__movement_bus;

#endif
