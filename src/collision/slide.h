#ifndef NEO_COLLISION_SLIDE_H
#define NEO_COLLISION_SLIDE_H

#include "collision/traveller.h"

/* Moves it by its velocity for one step, along whatever it meets, and finds what it stands on afterwards. */
void neo__slide(neo__traveller *traveller);

#endif
