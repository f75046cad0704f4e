/* The trigger sweep: continuous collision detection for what does not block. Each straight segment of a body's move is
 * cast against the triggers along it, or against every collider if the body is itself a trigger, so that a fast body
 * misses none. When both move, the cast uses their relative motion. */
#include "movement/solver/solver.h"

#include "collision/contacts/contacts.h"
#include "movement/solver/neighbours.h"

/* The latest time of impact that is a crossing. Coming to rest against an edge is none, even if rounding makes it
 * early. */
#define MAX_TOI (1 - 1e-9)

/* A straight part of a body's move. */
typedef struct segment {
    const neo__body_sim *body_sim;
    neo__probe probe; /* one of its shapes, as the segment begins */
    neo__dvec move;
    double start, end; /* when it begins and ends, as fractions of the tick */
} segment;

static bool record_if_crossed(const neo__shape *shape, void *context) {
    const segment *part = context;
    neo__toi_result toi;
    /* Only upright boxes can be swept with no skin: any other would seem to dip into what it slides along. */
    const neo__dvec skin = neo__is_box(shape) && !part->probe.form ? (neo__dvec){0} : neo__skin_at(part->probe.aabb);
    if (!neo__shape_sweep(shape, &part->probe, part->move, skin, &toi) || toi.starts_inside || toi.order >= MAX_TOI)
        return true;
    neo__sweep_contact_add(part->probe.id, shape->id,
                           (neo__sweep_contact){.normal = neo__vec2_of(toi.normal),
                                                .impact_velocity = neo__relative_velocity(part->body_sim, shape->id),
                                                .point = neo__obstacle_at(shape, &part->probe, part->move, toi).point,
                                                .cell = shape->cell});
    return false;
}

/* Whether the other body of a pair runs the trigger sweep. Of two bodies, the solid one does, because sliding can bend
 * its path. */
static bool is_left_to_other(const neo__body_sim *body_sim, uint32_t id) {
    const neo__body_sim *other = neo__body_sim_of(id);
    return other && other->is_solid && neo__is_swept(other, &neo__proxy_at(id)->collider->base) &&
           (!body_sim->is_solid || body_sim->body->is_kinematic);
}

static bool can_cross(const neo__body_sim *body_sim, uint32_t id) {
    return !neo__can_block(body_sim, id) && !is_left_to_other(body_sim, id) &&
           !neo__is_under_body(neo__proxy_at(id)->collider, body_sim->body);
}

/* Returns a segment in the frame of another body, which is taken to stay where it is now. Carrying and pushing count as
 * spread over the tick. */
static segment relative_to(segment part, const neo__body_sim *other) {
    if (neo__is_under_body(neo__proxy_at(part.body_sim->id)->collider, other->body)) {
        /* The body is the other's descendant and moves with it, but its AABB has not followed the other's latest
         * move. */
        if (other->is_solved && !other->body->is_kinematic)
            part.probe.aabb = neo__aabb_d_translate(part.probe.aabb, other->displacement);
        return part;
    }
    double span = part.end - part.start;
    neo__dvec carried_and_pushed = neo__along(part.body_sim->carried_and_pushed, other->carried_and_pushed, -1);
    part.probe.aabb =
        neo__aabb_d_translate(part.probe.aabb, neo__along(neo__scaled(carried_and_pushed, part.start - 1),
                                                          other->displacement, other->is_solved - part.start));
    part.move = span > 0 ? neo__along(part.move, neo__along(carried_and_pushed, other->displacement, -1), span)
                         : (neo__dvec){0};
    return part;
}

/* Whether two moving bodies are too far apart to meet. Most neighbours are near only by their fat AABBs, and this rules
 * them out cheaply. */
static bool is_out_of_reach(const segment *part, const neo__body_sim *other, neo__aabb_d aabb) {
    neo__dvec carried_and_pushed = neo__along(part->body_sim->carried_and_pushed, other->carried_and_pushed, -1);
    double across = fabs(part->move.x) + fabs(other->displacement.x) + fabs(carried_and_pushed.x);
    double down = fabs(part->move.y) + fabs(other->displacement.y) + fabs(carried_and_pushed.y);
    return neo__dmax(neo__dmax(aabb.left - part->probe.aabb.right, part->probe.aabb.left - aabb.right) - across,
                     neo__dmax(aabb.top - part->probe.aabb.bottom, part->probe.aabb.top - aabb.bottom) - down) > 0;
}

static void sweep_against_moving(const segment *own, uint32_t id) {
    NEO__ASSERT(neo__movement.solver.proxy_to_body.items[id] < neo__movement.solver.body_sims.count);
    const neo__body_sim *other = &neo__movement.solver.body_sims.items[neo__movement.solver.proxy_to_body.items[id]];
    neo__aabb aabb = *neo__proxy_aabb(id);
    if (is_out_of_reach(own, other, neo__aabb_d_of(aabb)))
        return;
    segment part = neo__is_zero(other->displacement) ? *own : relative_to(*own, other);
    if (!neo__is_zero(part.move) && neo__aabbs_overlap(aabb, neo__swept_aabb(part.probe.aabb, part.move)) &&
        can_cross(part.body_sim, id))
        neo__visit_proxy_shapes(id, part.probe.aabb, part.move, record_if_crossed, &part);
}

/* Sweeps against a collider that has no body, and is where the game has left it. */
static void sweep_against_placed(segment part, uint32_t id) {
    if (!can_cross(part.body_sim, id))
        return;
    const neo__dvec displacement = part.end > part.start ? neo__proxy_displacement(id) : (neo__dvec){0};
    part.probe.aabb = neo__aabb_d_translate(part.probe.aabb, neo__scaled(displacement, 1 - part.start));
    part.move = neo__along(part.move, displacement, part.start - part.end);
    if (neo__aabbs_overlap(*neo__proxy_aabb(id), neo__swept_aabb(part.probe.aabb, part.move)))
        neo__visit_proxy_shapes(id, part.probe.aabb, part.move, record_if_crossed, &part);
}

static void sweep_segment(const neo__probe *probe, void *context) {
    segment part = *(const segment *)context;
    part.probe = *probe;
    neo__aabb path = neo__swept_aabb(probe->aabb, part.move);
    neo__aabb area = path;
    if (neo__movement.solver.any_trigger_moves && part.end > part.start)
        area = neo__swept_aabb(neo__aabb_d_of(path), neo__scaled(part.body_sim->carried_and_pushed, part.start - 1));
    const neo__id_scratch *around = neo__neighbours_in(probe->id, area);
    for (uint32_t i = 0; i < around->count; i++) {
        uint32_t id = around->items[i];
        if (neo__proxy_flags(id) & NEO__PROXY_SWEPT)
            sweep_against_moving(&part, id);
        else if (!neo__is_zero(part.move) && neo__is_near(id, path))
            sweep_against_placed(part, id);
    }
}

void neo__advance_during(neo__body_sim *body_sim, neo__dvec move, double start, double end) {
    if (neo__is_zero(move) && !(neo__movement.solver.any_trigger_moves && body_sim->is_solid && end > start))
        return;
    neo__visit_probes(body_sim, body_sim->aabb, sweep_segment,
                      &(segment){body_sim, .move = move, .start = start, .end = end});
    body_sim->aabb = neo__aabb_d_translate(body_sim->aabb, move);
    body_sim->moved = neo__along(body_sim->moved, move, 1);
}

void neo__advance(neo__body_sim *body_sim, neo__dvec move) { neo__advance_during(body_sim, move, 0, 0); }
