/* The content bus: the built-in components that are drawn, without their drawing. */
#ifndef NEO_CONTENT_CONTENT_BUS_H
#define NEO_CONTENT_CONTENT_BUS_H

#include "base/bus.h"

extern const neo__bus neo__content_bus;

#endif
