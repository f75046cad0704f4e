/* One body while bodies move, and what it can see of the solids around it. Other bodies are solids like any, at
 * wherever they have got to. */
#ifndef NEO_MOVEMENT_SOLVER_BODY_SIM_H
#define NEO_MOVEMENT_SOLVER_BODY_SIM_H

#include "collision/shapes/child_shapes.h"
#include "movement/movement_bus.h"

enum { NEO__NO_PROXY = INT32_MAX };
/* An overlap of up to this many skins may be the work of rounding. */
enum { NEO__SHALLOW = 4 };

/* Which of the other bodies count as obstacles. */
typedef enum neo__blocking {
    NEO__BLOCKED_BY_ALL,
    NEO__BLOCKED_BY_SOLVED, /* those that it must make way for: they have had their turn, or were there first */
    NEO__BLOCKED_BY_NONE
} neo__blocking;

typedef struct neo__body_sim {
    neo_body *body;
    uint32_t id;   /* of the collider that is swept */
    bool is_solid; /* else it only has a trigger, and nothing stops it */
    bool walks;    /* it keeps its pace up slopes, and stays on the ground down them */
    bool falls;    /* gravity pulls it down, so it can stand on things */
    bool was_grounded;
    uint8_t touched_sides; /* the sides that solids were against after its last turn */
    bool was_placed;       /* it is new, or the game has moved it since its last turn */
    bool is_being_pushed, is_solved;
    bool is_waiting; /* for another to take its turn first */
    bool is_stuck;   /* inside something, with no way out */
    neo__blocking blocking;
    neo__dvec reshaped; /* how far its box's feet have moved from its position since its last turn */
    double step;
    neo__dvec gravity;
    neo__aabb_d aabb;
    neo__dvec moved;              /* so far, and not yet put in its transform */
    neo__dvec carried_and_pushed; /* how far its parents and solids have moved it since its last turn */
    neo__dvec
        displacement; /* how far its own velocity takes it in this tick; 0 while it is not known what will stop it */
    uint32_t ignored_proxy; /* a solid that is carrying or pushing it just now, which does not block it */
} neo__body_sim;

typedef struct neo__obstacle {
    neo__shape shape;
    neo__toi_result toi;
} neo__obstacle;

/* NULL unless the collider belongs to one. */
neo__body_sim *neo__body_sim_of(uint32_t id);

static inline neo__dvec neo__intended_move(const neo__body_sim *body_sim) {
    return neo__scaled(neo__dvec_of(body_sim->body->velocity), body_sim->step);
}

/* Visits the pieces of whatever can block it, which it may touch on a move from `from`. */
void neo__visit_obstacles(const neo__body_sim *body_sim, neo__aabb_d from, neo__dvec move, neo__shape_visitor *visit,
                          void *context);
/* The proxies in `area` that would block it if it were solid. It stops when `out` is full. */
uint32_t neo__list_obstacles(const neo__body_sim *body_sim, neo__aabb area, uint32_t *out, uint32_t capacity);
/* A child goes wherever the body goes, so it can never be in its way. */
bool neo__is_under_body(const neo_collider *collider, const neo_body *body);
bool neo__can_block(const neo__body_sim *body_sim, uint32_t id);
/* Whether a one-way solid holds it up when it comes down on it. */
bool neo__one_way_supports(const neo__body_sim *body_sim, const neo__shape *shape);

/* A collider's velocity by the body's clock, since their worlds' time scales may differ. */
neo_vec2 neo__velocity_seen_by(const neo__body_sim *body_sim, uint32_t id);
neo_vec2 neo__relative_velocity(const neo__body_sim *body_sim, uint32_t other);

/* The first thing in the way. What it is well inside already is not, unless it is stuck. */
bool neo__first_obstacle(const neo__body_sim *body_sim, neo__dvec move, neo__obstacle *out);
/* Notes that something stopped it: the contact, the side, and a crush. */
void neo__record_blocking_contact(neo__body_sim *body_sim, const neo__shape *shape, neo__dvec normal, bool crushed);
/* Bodies read their poses from the pass's cache, or a deep chain of them would cost its square. Call this on moving
 * one. */
void neo__invalidate_poses_after_move(const neo__object *object);
/* Reads the boxes of all its colliders from its transform. */
void neo__body_sim_read_aabbs(neo__body_sim *body_sim);
/* Puts its move into its transform, and reads them back. */
void neo__body_sim_commit(neo__body_sim *body_sim);

/* Slopes of up to 45 degrees are ground, or ceiling. */
static inline bool neo__is_ground(neo__dvec normal) { return normal.y < -0.7; }

#endif
