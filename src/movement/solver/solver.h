/* The character solver and its steps. It moves bodies one at a time, with no spin and no joints, and stops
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

/* ---- The move order: move_order.c ---- */

/* Moves a body by its own velocity, after those that must move before it. */
void neo__solve_in_move_order(neo__body_sim *body_sim);

/* ---- Pushing: mass.c ---- */

/* Has a body push the one that it has hit. Returns false, with nothing changed, if that acts as a wall. */
bool neo__push_by_mass(neo__body_sim *body_sim, const neo__obstacle *obstacle);

/* ---- Moving solids: carry_and_push.c ---- */

/* Moves a body with its ground, and out of the way of moving solids, along with any bodies that it runs into. */
void neo__carry_and_push(neo__body_sim *body_sim);
/* Moves a body as far as the body that it stood on has gone, if that has been solved. */
void neo__ride_body(neo__body_sim *body_sim);
/* Moves a body ahead of its pusher, along with at most so many others that it runs into and that have a mass. */
void neo__shove(neo__body_sim *pusher, neo__body_sim *body_sim, neo__dvec direction, double distance, int most);

/* ---- Depenetration: depenetrate.c ---- */

/* Finds the child shape of proxy `id` that a body is deepest in, and returns how far it must go along a direction to be
 * out of that proxy. That is 0 if it is in no shape by more than the skin. */
double neo__way_out_of(const neo__body_sim *body_sim, uint32_t id, neo__dvec direction, neo__obstacle *deepest);
/* Moves a body out of the solids that it is in, by the shortest way that crosses no other solid. With no such way it
 * is stuck, unless the game has just put it there. */
void neo__depenetrate(neo__body_sim *body_sim);
/* Nudges a body out of any solid that rounding its position to floats has left it in. */
void neo__depenetrate_after_rounding(neo__body_sim *body_sim);

/* ---- Move and slide: slide.c ---- */

/* Bounces a body off the proxy `solid`, which has run into it. */
void neo__rebound(neo__body_sim *body_sim, uint32_t solid, neo__dvec normal);
/* Changes a body's velocity, and the rest of its move, for a hit on what has that velocity. It has gone straight since
 * the fraction `since` of the tick. */
void neo__respond_to_hit(neo__body_sim *body_sim, const neo__obstacle *obstacle, neo_vec2 its_velocity, double since);
/* Moves a body on until a fraction of the tick, sliding along what it hits. */
void neo__slide_until(neo__body_sim *body_sim, double end);
/* Makes the rest of its move, and then finds its ground. */
void neo__slide_to_the_end(neo__body_sim *body_sim);

/* ---- The trigger sweep: trigger_sweep.c ---- */

/* Moves a body regardless of solids, and records what it crosses. The move takes no time, as a push does. */
void neo__advance(neo__body_sim *body_sim, neo__dvec move);
/* Does the same for a straight segment of the body's own move, which lasts between two fractions of the tick. */
void neo__advance_during(neo__body_sim *body_sim, neo__dvec move, double start, double end);

#endif
