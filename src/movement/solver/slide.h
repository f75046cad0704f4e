#ifndef NEO_MOVEMENT_SOLVER_SLIDE_H
#define NEO_MOVEMENT_SOLVER_SLIDE_H

#include "movement/solver/body_sim.h"

/* Bounces it off a solid that has run into it. */
void neo__rebound(neo__body_sim *body_sim, uint32_t shape, neo__dvec normal);
/* Moves it by its velocity for one step, along whatever it meets, and finds what it stands on afterwards. */
void neo__slide(neo__body_sim *body_sim);

#endif
