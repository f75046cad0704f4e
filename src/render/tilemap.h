#ifndef NEO_RENDER_TILEMAP_H
#define NEO_RENDER_TILEMAP_H

#include <neo/tilemap.h>

/* Gives a byte-for-byte copy its own cells. False without memory. */
bool neo__tilemap_acquire(neo_component *component);
void neo__tilemap_release(neo_component *component);
void neo__tilemap_draw(neo_component *component);

#endif
