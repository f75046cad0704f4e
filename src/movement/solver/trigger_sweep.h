/* Moving a body regardless of solids, and noting what it passes through on the way. */
#ifndef NEO_MOVEMENT_SOLVER_TRIGGER_SWEEP_H
#define NEO_MOVEMENT_SOLVER_TRIGGER_SWEEP_H

#include "movement/solver/body_sim.h"

/* A move that takes no time, such as a push. */
void neo__advance(neo__body_sim *body_sim, neo__dvec move);
/* A straight part of its own move, between two shares of the tick. */
void neo__advance_during(neo__body_sim *body_sim, neo__dvec move, double start, double end);

#endif
