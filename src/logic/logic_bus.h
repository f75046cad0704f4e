/* The logic bus: timers, tweens, events and state machines. */
#ifndef NEO_LOGIC_LOGIC_BUS_H
#define NEO_LOGIC_LOGIC_BUS_H

#include "base/bus.h"

extern const neo__bus neo__logic_bus;

#endif
