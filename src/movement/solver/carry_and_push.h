/* What moving solids do to a body before it moves by its own velocity. */
#ifndef NEO_MOVEMENT_SOLVER_CARRY_AND_PUSH_H
#define NEO_MOVEMENT_SOLVER_CARRY_AND_PUSH_H

#include "movement/solver/body_sim.h"

/* Its ground carries it, and moving solids push it, along with any bodies that are in its way. */
void neo__carry_and_push(neo__body_sim *body_sim);

#endif
