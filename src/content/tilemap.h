/* The tilemap component's ownership of its cells. */
#ifndef NEO_CONTENT_TILEMAP_H
#define NEO_CONTENT_TILEMAP_H

#include <neo/tilemap.h>

/* Gives a byte-for-byte copy of a tilemap its own cells. Returns false without memory. */
bool neo__tilemap_acquire(neo_component *component);
/* Frees a tilemap's cells. */
void neo__tilemap_release(neo_component *component);

#endif
