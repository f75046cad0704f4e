/* How an emitter stores its particles, for it and for their drawing. What a particle has of its own is in an array
 * apart, which exists only once some particle has any, so that the usual emitter moves little memory. */
#ifndef NEO_CONTENT_EMITTER_H
#define NEO_CONTENT_EMITTER_H

#include <neo/particles.h>

typedef struct neo_particle_motion_ {
    neo_vec2 position, velocity;
    float age, lifetime;
} neo__particle_motion;

/* These are as in neo_particle, so all-zero is none. */
typedef struct neo_particle_traits_ {
    neo_color color;
    float scale;
    neo_vec2 gravity;
} neo__particle_traits;

#endif
