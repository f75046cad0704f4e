/* The tilemap component's ownership of its cells. */
#ifndef NEO_CONTENT_TILEMAP_H
#define NEO_CONTENT_TILEMAP_H

#include "scene/fields.h"

#include <neo/tilemap.h>

/* Gives a byte-for-byte copy of a tilemap its own cells. Returns false without memory. */
bool neo__tilemap_acquire(neo_component *component);
/* Frees a tilemap's cells. */
void neo__tilemap_release(neo_component *component);

/* Its cells and settings, as lines; see tilemap_lines.c. */
extern const neo__parts neo__tilemap_parts;

#endif
