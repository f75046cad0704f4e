#ifndef NEO_MOVEMENT_MOVER_H
#define NEO_MOVEMENT_MOVER_H

#include <neo/mover.h>

/* Sets the body's velocity for a step. */
void neo__mover_steer(neo_mover *mover, neo_body *body, float dt);

#endif
