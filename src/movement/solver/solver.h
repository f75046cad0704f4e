/* The character solver and its steps. It moves bodies one at a time as AABBs, with no mass and no joints, and stops
 * each at its time of impact, so nothing tunnels at any speed. Each dynamic body is first carried and pushed by the
 * solids that have moved, then depenetrated, and last moved by its own velocity, sliding along what it hits. No
 * callback of the game's runs meanwhile. */
#ifndef NEO_MOVEMENT_SOLVER_SOLVER_H
#define NEO_MOVEMENT_SOLVER_SOLVER_H

#include "movement/solver/body_sim.h"

/* ---- The whole step: solver.c ---- */

/* Moves every body for one tick. Without memory it changes no position or velocity, and returns false. */
bool neo__solve_bodies(void);
void neo__solver_shutdown(void);

/* ---- Moving solids: carry_and_push.c ---- */

/* Moves a body with its ground, and out of the way of moving solids, along with any bodies that it runs into. */
void neo__carry_and_push(neo__body_sim *body_sim);

/* ---- Depenetration: depenetrate.c ---- */

/* Finds the child shape of proxy `id` that a body is deepest in. False if it is in none by more than the skin. */
bool neo__deepest_child_shape(const neo__body_sim *body_sim, uint32_t id, neo__shape *out);
/* Moves a body out of the solids that it is in, by the shortest way that crosses no other solid. With no such way it
 * is stuck, unless the game has just put it there. */
void neo__depenetrate(neo__body_sim *body_sim);
/* Nudges a body out of any solid that rounding its position to floats has left it in. */
void neo__depenetrate_after_rounding(neo__body_sim *body_sim);

/* ---- Move and slide: slide.c ---- */

/* Bounces a body off the proxy `solid`, which has run into it. */
void neo__rebound(neo__body_sim *body_sim, uint32_t solid, neo__dvec normal);
/* Moves a body by its velocity for one step, sliding along what it hits, and then finds its ground. */
void neo__slide(neo__body_sim *body_sim);

/* ---- The trigger sweep: trigger_sweep.c ---- */

/* Moves a body regardless of solids, and records what it crosses. The move takes no time, as a push does. */
void neo__advance(neo__body_sim *body_sim, neo__dvec move);
/* Does the same for a straight segment of the body's own move, which lasts between two fractions of the tick. */
void neo__advance_during(neo__body_sim *body_sim, neo__dvec move, double start, double end);

#endif
