#ifndef NEO_CONTENT_EMITTER_H
#define NEO_CONTENT_EMITTER_H

#include <neo/particles.h>

/* Gives a byte-for-byte copy its own particles and random numbers. False without memory. */
bool neo__emitter_acquire(neo_component *component);
void neo__emitter_release(neo_component *component);

#endif
