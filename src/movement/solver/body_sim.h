/* A body's working state while the solver runs, and its queries of the solids around it. Other bodies are solids like
 * any, at wherever they have got to. */
#ifndef NEO_MOVEMENT_SOLVER_BODY_SIM_H
#define NEO_MOVEMENT_SOLVER_BODY_SIM_H

#include "collision/shapes/child_shapes.h"
#include "movement/movement_bus.h"

enum { NEO__NO_PROXY = INT32_MAX };
/* The depth, in skins, up to which a penetration may be only the work of rounding. */
enum { NEO__SHALLOW = 4 };

/* Which of the other bodies count as obstacles. */
typedef enum neo__blocking {
    NEO__BLOCKED_BY_ALL,
    NEO__BLOCKED_BY_SOLVED, /* only the bodies that are solved already, or that were there before it was placed */
    NEO__BLOCKED_BY_NONE
} neo__blocking;

typedef struct neo__body_sim {
    neo_body *body;
    uint32_t id;   /* the proxy of the collider that is swept */
    bool is_solid; /* false if it has only a trigger, so that nothing stops it */
    bool walks;    /* it is a platform mover: it keeps its pace up slopes, and snaps to the ground down them */
    bool falls;    /* gravity pulls it down, so it can stand on things */
    bool was_grounded;
    uint8_t touched_sides; /* a bit for each side that a solid was against in the last tick */
    bool was_placed;       /* it is new, or the game has moved it since the last tick */
    bool is_being_pushed, is_solved;
    bool is_waiting; /* it is waiting for another body to be solved first */
    bool is_stuck;   /* it is inside a solid, with no way out */
    neo__blocking blocking;
    neo__dvec reshaped; /* how far a change of its AABB has moved its feet since the last tick */
    double step;
    neo__dvec gravity;
    neo__aabb_d aabb;
    neo__dvec moved;              /* the movement that is not yet committed to its transform */
    neo__dvec carried_and_pushed; /* how far its parents and moving solids have moved it since the last tick */
    neo__dvec displacement; /* how far its own velocity takes it in this tick; 0 for a solid body until it is solved */
    uint32_t ignored_proxy; /* a solid that is carrying or pushing it just now, and so does not block it */
} neo__body_sim;

/* A shape that a sweep hit, and its time of impact. */
typedef struct neo__obstacle {
    neo__shape shape;
    neo__toi_result toi;
} neo__obstacle;

/* Returns the dynamic body that a proxy belongs to, or NULL. */
neo__body_sim *neo__body_sim_of(uint32_t id);

/* Returns how far a body's velocity would take it in this tick if nothing stopped it. */
static inline neo__dvec neo__intended_move(const neo__body_sim *body_sim) {
    return neo__scaled(neo__dvec_of(body_sim->body->velocity), body_sim->step);
}

/* Visits the child shapes that can block a body, and that it may touch on a move from `from`. */
void neo__visit_obstacles(const neo__body_sim *body_sim, neo__aabb_d from, neo__dvec move, neo__shape_visitor *visit,
                          void *context);
/* Lists up to `capacity` of the proxies in `area` that can block a body, and returns how many it listed. */
uint32_t neo__list_obstacles(const neo__body_sim *body_sim, neo__aabb area, uint32_t *out, uint32_t capacity);
/* Whether a collider is on a descendant of a body's object. It then moves with the body, and is never in its way. */
bool neo__is_under_body(const neo_collider *collider, const neo_body *body);
/* Whether a proxy can block a body: both are solid, and it does not move with the body. */
bool neo__can_block(const neo__body_sim *body_sim, uint32_t id);
/* Whether a one-way shape stops a body that comes down on it, which it does unless the body is dropping through it. */
bool neo__one_way_supports(const neo__body_sim *body_sim, const neo__shape *shape);

/* Returns a proxy's velocity by the body's clock, since their worlds' time scales may differ. */
neo_vec2 neo__velocity_seen_by(const neo__body_sim *body_sim, uint32_t id);
/* Returns a body's velocity relative to a proxy. */
neo_vec2 neo__relative_velocity(const neo__body_sim *body_sim, uint32_t other);

/* Sweeps a body along a move, and finds the obstacle with the earliest time of impact. A solid that the body is already
 * deep inside does not count, unless the body is stuck. */
bool neo__first_obstacle(const neo__body_sim *body_sim, neo__dvec move, neo__obstacle *out);
/* Records that a shape stopped a body: the sweep contact, the side that it touches, and whether it is crushed. */
void neo__record_blocking_contact(neo__body_sim *body_sim, const neo__shape *shape, neo__dvec normal, bool crushed);
/* Drops the cached poses after an object in a hierarchy has moved. Bodies read their poses from that cache, or a deep
 * chain of them would take quadratic time. */
void neo__invalidate_poses_after_move(const neo__object *object);
/* Recomputes the AABBs of all of a body's colliders from its transform. */
void neo__body_sim_read_aabbs(neo__body_sim *body_sim);
/* Adds a body's uncommitted movement to its transform, and recomputes its AABBs. */
void neo__body_sim_commit(neo__body_sim *body_sim);

/* Whether a surface with this normal is ground: level, or a slope of up to 45 degrees. */
static inline bool neo__is_ground(neo__dvec normal) { return normal.y < -0.7; }

#endif
