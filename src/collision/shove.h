/* What moving solids do to a body before it moves by its own velocity. */
#ifndef NEO_COLLISION_SHOVE_H
#define NEO_COLLISION_SHOVE_H

#include "collision/traveller.h"

/* Its ground carries it, and moving solids push it, along with any bodies that are in its way. */
void neo__shove(neo__traveller *traveller);

#endif
