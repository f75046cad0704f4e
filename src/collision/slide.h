#ifndef NEO_COLLISION_SLIDE_H
#define NEO_COLLISION_SLIDE_H

#include "collision/traveller.h"

/* Bounces it off a solid that has run into it. */
void neo__rebound(neo__traveller *traveller, uint32_t solid, neo__dvec normal);
/* Moves it by its velocity for one step, along whatever it meets, and finds what it stands on afterwards. */
void neo__slide(neo__traveller *traveller);

#endif
