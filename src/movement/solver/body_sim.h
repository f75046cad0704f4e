/* A body's working state while the solver runs, and its queries of the solids around it. Other bodies are solids like
 * any, at wherever they have got to. */
#ifndef NEO_MOVEMENT_SOLVER_BODY_SIM_H
#define NEO_MOVEMENT_SOLVER_BODY_SIM_H

#include "collision/shapes/child_shapes.h"
#include "movement/movement_bus.h"

enum { NEO__NO_PROXY = INT32_MAX };

/* Which of the other bodies count as obstacles. */
typedef enum neo__blocking {
    NEO__BLOCKED_BY_ALL,
    NEO__BLOCKED_BY_SOLVED, /* only the bodies that have begun to move, or that were there before it was placed */
    NEO__BLOCKED_BY_NONE
} neo__blocking;

typedef struct neo__body_sim {
    neo_body *body;
    uint32_t id;     /* the proxy of its first solid collider, or else of the one trigger that is swept */
    bool is_one_box; /* all that is swept is one upright box */
    bool is_solid;   /* false if it has only a trigger, so that nothing stops it */
    bool walks;      /* it is a platform mover: it keeps its pace up slopes, and snaps to the ground down them */
    bool falls;      /* gravity pulls it down, so it can stand on things */
    bool was_grounded;
    uint8_t touched_sides; /* a bit for each side that a solid was against in the last tick */
    bool was_placed;       /* it is new, or the game has moved it since the last tick */
    bool is_being_pushed, has_begun, is_solved;
    uint8_t meetings; /* with other bodies, in mid-tick */
    bool is_waiting;  /* it is waiting for another body to be solved first */
    bool is_stuck;    /* it is inside a solid, with no way out */
    neo__blocking blocking;
    neo__dvec reshaped; /* how far a change of its AABB has moved its feet since the last tick */
    double step;
    double friction;
    neo__dvec gained;    /* the part of its velocity that gravity adds in the course of this step */
    neo__dvec drive;     /* the velocity that its mover steers for */
    neo__aabb_d aabb;    /* around all that is swept */
    neo__aabb placed_at; /* that AABB as its proxies have it */
    double when;         /* the fraction of the tick that it has moved for */
    neo__dvec intended, rest,
        travelled;              /* its own move if nothing stopped it, what is left of that, and how far it has come */
    uint32_t ridden_proxy;      /* what it stood on as the tick began */
    neo__dvec foothold, ridden; /* where it stood on that, and how far that has carried it */
    neo__dvec moved;            /* the movement that is not yet committed to its transform */
    neo__dvec carried_and_pushed; /* how far its parents and moving solids have moved it since the last tick */
    neo__dvec displacement; /* how far its own velocity takes it in this tick; 0 for a solid body until it is solved */
    uint32_t ignored_proxy; /* a solid that is carrying or pushing it just now, and so does not block it */
} neo__body_sim;

/* A shape that a sweep hit, and its time of impact. */
typedef struct neo__obstacle {
    neo__shape shape;
    neo__toi_result toi;
    uint32_t own; /* the body's proxy that hit it */
    neo_vec2 point;
} neo__obstacle;

/* ---- probes.c ---- */

typedef void neo__probe_visitor(const neo__probe *probe, void *context);
/* A callback for another's shape, and one of the body's own. */
typedef void neo__pair_visitor(const neo__shape *shape, const neo__probe *probe, void *context);

/* Whether a component of a body's object is a collider that the body sweeps. */
bool neo__is_swept(const neo__body_sim *body_sim, const neo_component *component);
/* Sets a body's AABB from its proxies. */
void neo__body_sim_gather_aabb(neo__body_sim *body_sim);
/* Visits a body's own shapes, as they are when its AABB is `at`. */
void neo__visit_probes(const neo__body_sim *body_sim, neo__aabb_d at, neo__probe_visitor *visit, void *context);
/* Visits the child shapes that can block a body, and that it may touch on a move from `at`. */
void neo__visit_obstacles(const neo__body_sim *body_sim, neo__aabb_d at, neo__dvec move, neo__pair_visitor *visit,
                          void *context);
/* Does the same for one proxy's shapes, whether or not they block. */
void neo__visit_pairs_with(const neo__body_sim *body_sim, uint32_t id, neo__aabb_d at, neo__dvec move,
                           neo__pair_visitor *visit, void *context);
/* Visits, in no order and perhaps twice, the proxies near an area that may collide with a body. The visitor must not
 * ask for neighbours. */
void neo__visit_neighbours(const neo__body_sim *body_sim, neo__aabb area, neo__id_visitor *visit, void *context);
/* Lists up to `capacity` of the proxies in `area` that can block a body of one box, and returns how many it listed. */
uint32_t neo__list_obstacles(const neo__body_sim *body_sim, neo__aabb area, uint32_t *out, uint32_t capacity);

/* ---- body_sim.c ---- */

/* Returns the dynamic body that a proxy belongs to, or NULL. */
neo__body_sim *neo__body_sim_of(uint32_t id);
/* Whether a proxy can block a body: both are solid, and it does not move with the body. */
bool neo__can_block(const neo__body_sim *body_sim, uint32_t id);
/* Whether a one-way shape stops a body: one that comes down on its top, and is not dropping through it. */
bool neo__one_way_supports(const neo__body_sim *body_sim, const neo__shape *shape, neo__dvec normal);

/* Whether a proxy with no dynamic body has turned since the previous pass. */
bool neo__is_turning(uint32_t id);
/* Returns how far such a proxy has moved at a point, which differs from place to place if it is turning. */
neo__dvec neo__displacement_at(uint32_t id, neo__dvec point);
/* Returns a proxy's velocity by the body's clock, since their worlds' time scales may differ. */
neo_vec2 neo__velocity_seen_by(const neo__body_sim *body_sim, uint32_t id);
/* Returns a body's velocity relative to a proxy. */
neo_vec2 neo__relative_velocity(const neo__body_sim *body_sim, uint32_t other);

/* Sweeps a body along a move, and finds the obstacle with the earliest time of impact. A solid that the body is already
 * deep inside does not count, unless the body is stuck. */
bool neo__first_obstacle(const neo__body_sim *body_sim, neo__dvec move, neo__obstacle *out);
/* Sweeps a body from `at` against one proxy, and finds the first shape that it hits from outside. */
bool neo__sweep_against(const neo__body_sim *body_sim, uint32_t id, neo__aabb_d at, neo__dvec move, neo__obstacle *out);
/* Whether a body touches a proxy, to within rounding. If so it gives the point. */
bool neo__is_against(const neo__body_sim *body_sim, uint32_t id, neo_vec2 *point);
/* Returns a shape as an obstacle that a probe has hit on a move. */
neo__obstacle neo__obstacle_at(const neo__shape *shape, const neo__probe *probe, neo__dvec move, neo__toi_result toi);
/* Whether a hit comes before an obstacle. Ids break a tie, because the broad phase gives its results in no order. */
static inline bool neo__comes_before(const neo__shape *shape, const neo__toi_result *toi, const neo__obstacle *other) {
    return toi->order < other->toi.order || (toi->order == other->toi.order && shape->id < other->shape.id);
}
/* Records that an obstacle stopped a body: the sweep contact, the side that it touches, and whether it is crushed. */
void neo__record_blocking_contact(neo__body_sim *body_sim, const neo__obstacle *obstacle, bool crushed);
/* Drops the cached poses after an object in a hierarchy has moved. Bodies read their poses from that cache, or a deep
 * chain of them would take quadratic time. */
void neo__invalidate_poses_after_move(const neo__object *object);
/* Recomputes the AABBs of all of a body's colliders from its transform. */
void neo__body_sim_read_aabbs(neo__body_sim *body_sim);
/* Adds a body's uncommitted movement to its transform, and recomputes its AABBs. */
void neo__body_sim_commit(neo__body_sim *body_sim);

/* Whether a surface with this normal is ground: level, or a slope of up to 45 degrees. */
static inline bool neo__is_ground(neo__dvec normal) { return normal.y < -0.7; }

/* Whether a push along a unit direction slides along a surface, as it does at up to 45 degrees, and is not stopped. */
static inline bool neo__is_glancing(neo__dvec normal, neo__dvec direction) {
    return neo__dot(normal, direction) > -0.715;
}

/* Returns the widest gap across which two shapes still count as touching, and the deepest overlap that rounding may
 * cause. */
static inline double neo__touching_gap(neo__aabb_d aabb) {
    return 0.01 + 4 * (neo__skin_at(aabb).x + neo__skin_at(aabb).y);
}

#endif
