/* Getting a body out of solids that it is inside. */
#ifndef NEO_MOVEMENT_SOLVER_DEPENETRATE_H
#define NEO_MOVEMENT_SOLVER_DEPENETRATE_H

#include "movement/solver/body_sim.h"

/* The piece of one collider that it is deepest in. False if it is in none by more than the skin. */
bool neo__deepest_piece(const neo__traveller *traveller, uint32_t id, neo__solid *out);
/* By the shortest way that crosses no other solid. With none, it is stuck, unless the game has just put it there. */
void neo__push_out(neo__traveller *traveller);
/* After its move has been rounded to floats: takes it out of anything that it is in by a hair. */
void neo__clear_rounding(neo__traveller *traveller);

#endif
