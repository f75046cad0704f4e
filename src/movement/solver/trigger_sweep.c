#include "movement/solver/trigger_sweep.h"

#include "collision/contacts/sweep_contacts.h"
#include "movement/solver/neighbours.h"

/* Coming to rest against an edge is no crossing, even if rounding makes it a hair early. */
#define LATEST_CROSSING (1 - 1e-9)

typedef struct leg {
    const neo__body_sim *body_sim;
    neo__aabb_d from;
    neo__dvec move;
    double start, end; /* as shares of the tick */
} leg;

static bool is_zero(neo__dvec v) { return v.x == 0 && v.y == 0; }

static neo__dvec plus(neo__dvec a, neo__dvec b, double factor) {
    return (neo__dvec){a.x + b.x * factor, a.y + b.y * factor};
}

static bool note_if_crossed(const neo__shape *solid, void *context) {
    const leg *way = context;
    neo__toi_result impact;
    const neo_collider *own = neo__proxy_at(way->body_sim->id)->collider;
    bool is_round = own->shape_ == NEO__SHAPE_CIRCLE && !solid->has_slope;
    bool crossed = (is_round ? neo__circle_cast : neo__shape_cast)(solid, way->from, way->move, &impact);
    if (!crossed || impact.starts_inside || impact.time >= LATEST_CROSSING)
        return true;
    neo__sweep_contact_note(way->body_sim->id, solid->id,
                            (neo__sweep_contact){.normal = neo__vec2_of(impact.normal),
                                                 .impact_velocity = neo__closing_velocity(way->body_sim, solid->id),
                                                 .cell = solid->cell});
    return false;
}

/* A solid body's path may bend, so only it can tell what it crosses. One that nothing stops leaves that to it. */
static bool is_left_to_other(const neo__body_sim *body_sim, uint32_t id) {
    const neo__body_sim *other = neo__body_sim_of(id);
    return other && other->is_solid && other->id == id && (!body_sim->is_solid || body_sim->body->is_kinematic);
}

static bool can_cross(const neo__body_sim *body_sim, uint32_t id) {
    return !neo__can_block(body_sim, id) && !is_left_to_other(body_sim, id) &&
           !neo__is_under(neo__proxy_at(id)->collider, body_sim->body);
}

/* The leg as seen from another body, taken to stay where it is now. Shoves count as spread over the tick. */
static leg relative_to(leg way, const neo__body_sim *other) {
    if (neo__is_under(neo__proxy_at(way.body_sim->id)->collider, other->body)) {
        /* It goes along, but its box has not followed a turn that the other has just had. */
        if (other->has_had_turn && !other->body->is_kinematic)
            way.from = neo__shifted(way.from, other->course);
        return way;
    }
    double span = way.end - way.start;
    neo__dvec shoved = plus(way.body_sim->shoved, other->shoved, -1);
    way.from = neo__shifted(way.from,
                            plus(neo__scaled(shoved, way.start - 1), other->course, other->has_had_turn - way.start));
    way.move = span > 0 ? plus(way.move, plus(shoved, other->course, -1), span) : (neo__dvec){0};
    return way;
}

/* Most neighbours are only near by the room that they were filed with, and this rules them out cheaply. */
static bool is_out_of_reach(const leg *way, const neo__body_sim *other, neo__aabb_d box) {
    neo__dvec shoved = plus(way->body_sim->shoved, other->shoved, -1);
    double across = fabs(way->move.x) + fabs(other->course.x) + fabs(shoved.x);
    double down = fabs(way->move.y) + fabs(other->course.y) + fabs(shoved.y);
    return neo__dmax(neo__dmax(box.left - way->from.right, way->from.left - box.right) - across,
                     neo__dmax(box.top - way->from.bottom, way->from.top - box.bottom) - down) > 0;
}

static void cross_one_on_course(const leg *own, uint32_t id) {
    const neo__body_sim *other = &neo__solver_context.body_sims.items[neo__solver_context.drivers.items[id]];
    neo__aabb box = neo__proxies.boxes.items[id];
    if (is_out_of_reach(own, other, neo__aabb_d_of(box)))
        return;
    leg way = is_zero(other->course) ? *own : relative_to(*own, other);
    if (!is_zero(way.move) && neo__aabbs_overlap(box, neo__path_aabb(way.from, way.move)) &&
        can_cross(way.body_sim, id))
        neo__visit_child_shapes(id, box, way.from, way.move, note_if_crossed, &way);
}

static void note_crossings(leg way) {
    neo__aabb path = neo__path_aabb(way.from, way.move);
    neo__aabb area = path;
    if (neo__solver_context.any_trigger_on_course && way.end > way.start)
        area = neo__path_aabb(neo__aabb_d_of(path), neo__scaled(way.body_sim->shoved, way.start - 1));
    const neo__ids *around = neo__neighbours_in(way.body_sim->id, area);
    for (uint32_t i = 0; i < around->count; i++) {
        uint32_t id = around->items[i];
        neo__aabb box = neo__proxies.boxes.items[id];
        if (neo__proxy_flags(id) & NEO__PROXY_SWEPT)
            cross_one_on_course(&way, id);
        else if (neo__aabbs_overlap(box, path) && !is_zero(way.move) && can_cross(way.body_sim, id))
            neo__visit_child_shapes(id, box, way.from, way.move, note_if_crossed, &way);
    }
}

void neo__advance_during(neo__body_sim *body_sim, neo__dvec move, double start, double end) {
    if (is_zero(move) && !(neo__solver_context.any_trigger_on_course && body_sim->is_solid && end > start))
        return;
    note_crossings((leg){body_sim, body_sim->box, move, start, end});
    body_sim->box = neo__shifted(body_sim->box, move);
    body_sim->moved = plus(body_sim->moved, move, 1);
}

void neo__advance(neo__body_sim *body_sim, neo__dvec move) { neo__advance_during(body_sim, move, 0, 0); }
