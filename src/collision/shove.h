/* What solids do to a body before it moves by its own velocity. */
#ifndef NEO_COLLISION_SHOVE_H
#define NEO_COLLISION_SHOVE_H

#include "collision/traveller.h"

/* Its ground carries it, moving solids push it, and it is put out of whatever it is still inside. */
void neo__shove(neo__traveller *traveller);
/* After its move has been rounded to floats: takes it out of anything that it is in by a hair. */
void neo__clear_rounding(neo__traveller *traveller);

#endif
