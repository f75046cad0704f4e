/* Bodies move one at a time, so one that is about to leave another's way must go first, or it would block it. */
#ifndef NEO_MOVEMENT_SOLVER_SOLVER_H
#define NEO_MOVEMENT_SOLVER_SOLVER_H

#include "movement/solver/body_sim.h"

#include <stdbool.h>

/* The bodies' part of the collider pass. No callback of the user's runs in it. */

/* False, with nothing moved or slowed, without memory. */
bool neo__solve_bodies(void);
void neo__motion_shutdown(void);

#endif
