/* Getting a body out of solids that it is inside. */
#ifndef NEO_MOVEMENT_SOLVER_DEPENETRATE_H
#define NEO_MOVEMENT_SOLVER_DEPENETRATE_H

#include "movement/solver/body_sim.h"

/* The piece of one collider that it is deepest in. False if it is in none by more than the skin. */
bool neo__deepest_child_shape(const neo__body_sim *body_sim, uint32_t id, neo__shape *out);
/* By the shortest way that crosses no other solid. With none, it is stuck, unless the game has just put it there. */
void neo__depenetrate(neo__body_sim *body_sim);
/* After its move has been rounded to floats: takes it out of anything that it is in by a hair. */
void neo__depenetrate_after_rounding(neo__body_sim *body_sim);

#endif
