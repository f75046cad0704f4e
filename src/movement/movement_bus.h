/* The movement bus, which moves bodies before the collider bus finds the pairs, and its state.
 *
 * In each tick, movers steer their bodies (mover.c), and the character solver moves every body and stops it at solids
 * (solver/). It uses collision's proxies, broad phase and shapes, and hands what bodies ran into to the collider bus as
 * sweep contacts. Routes (route.c) are ordinary components, which move their objects in the update. */
#ifndef NEO_MOVEMENT_MOVEMENT_BUS_H
#define NEO_MOVEMENT_MOVEMENT_BUS_H

#include "base/bus.h"
#include "collision/broadphase/spatial_hash.h"
#include "collision/shapes/shape.h"
#include "scene/component/component_list.h"
#include "scene/scene.h"

#include <neo/collider.h>
#include <neo/mover.h>
#include <neo/route.h>

/* The solver's working arrays. See solver/solver.c. */
typedef struct neo__solver_context {
    NEO__ARRAY(NEO__SCRATCH, struct neo__body_sim) body_sims; /* the dynamic bodies, and then the kinematic ones */
    neo__id_scratch proxy_to_body; /* for each dynamic or swept proxy, the index of its body in `body_sims` */
    neo__u64_scratch move_order;   /* low halves are the indexes of the dynamic bodies, the lowest on screen first */
    neo__u64_scratch stack;        /* the buffer for sorting those, and then the bodies that wait for another */
    neo__id_scratch kinematics;    /* the indexes in `bodies` of the kinematic bodies that have moved */
    bool any_trigger_moves;        /* a trigger has a displacement, so even a body that stands still may be crossed */
    bool any_solid_moved;          /* a collider with no dynamic body has moved, so it may carry or push */
} neo__solver_context;

/* The result of the latest neighbour query. See solver/neighbours.h. */
typedef struct neo__neighbour_cache {
    NEO__ARRAY(NEO__SCRATCH, neo__aabb) fat_aabbs; /* the AABB that each proxy has in the broad phase */
    neo__id_scratch found;                         /* the proxies that the query found; it has room for all */
    neo__aabb queried;                             /* the area that the query covered */
    uint32_t querier;                              /* the proxy that it was made for */
    bool is_current;
} neo__neighbour_cache;

/* The proxies that have left their fat AABBs. See solver/overflow_grid.c. */
typedef struct neo__overflow_grid {
    neo__spatial_hash hash;
    uint32_t layers, masks; /* the unions of its proxies' layers and masks */
} neo__overflow_grid;

typedef struct neo__movement_state {
    neo__component_list bodies; /* in the order that they were added */
    neo_vec2 gravity;

    /* Not simulation, from here on. Each tick fills these before it reads them, so a restore resets nothing. */
    neo__solver_context solver;
    neo__neighbour_cache neighbours;
    neo__overflow_grid overflow;
} neo__movement_state;

NEO__HIDDEN extern neo__movement_state neo__movement;
extern const neo__bus neo__movement_bus;

/* Gives a byte-for-byte copy of a route its own copy of the points. False without memory. */
bool neo__route_acquire(neo_route *route);
void neo__route_release(neo_route *route);

/* Sets the velocity of a mover's body for a step of `dt` seconds, and returns how much of it gravity has just added. */
float neo__mover_steer(neo_mover *mover, neo_body *body, float dt);

/* Moves the riders of platforms that have moved since the collider pass. See riders.c. */
void neo__lead_riders(void);
/* Undoes that for one body. If the game has moved it since, it keeps its `lead`, for the solver to count as carried. */
void neo__take_back_lead(neo_body *body);

/* Whether a body moves in this tick. */
static inline bool neo__body_is_active(const neo_body *body) {
    return body->base.enabled && !body->is_static && !(neo__node_of(&body->base)->flags & NEO__NODE_ASLEEP) &&
           !neo__world_at(neo__owner_of(&body->base)->world)->paused;
}

/* Whether a collider is on a descendant of a body's object. It then moves with the body, and is never in its way. */
bool neo__is_under_body(const neo_collider *collider, const neo_body *body);

/* Returns what is left of the distance `wanted` after `done`. */
static inline double neo__still_to_go(double wanted, double done) {
    return wanted - neo__dmin(neo__dmax(done, neo__dmin(wanted, 0)), neo__dmax(wanted, 0));
}

#endif
