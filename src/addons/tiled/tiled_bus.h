/* The bus for Tiled maps. */
#ifndef NEO_TILED_TILED_BUS_H
#define NEO_TILED_TILED_BUS_H

#include "base/bus.h"

extern const neo__bus neo__tiled_bus;

void neo__place_parallax_layers(void);
void neo__prefabs_shutdown(void);
void neo__tiled_maps_shutdown(void);

#endif
