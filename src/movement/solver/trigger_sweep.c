#include "movement/solver/trigger_sweep.h"

#include "collision/contacts/sweep_contacts.h"
#include "movement/solver/neighbours.h"

/* Coming to rest against an edge is no crossing, even if rounding makes it a hair early. */
#define LATEST_CROSSING (1 - 1e-9)

typedef struct leg {
    const neo__traveller *traveller;
    neo__extent from;
    neo__dvec move;
    double start, end; /* as shares of the tick */
} leg;

static bool is_zero(neo__dvec v) { return v.x == 0 && v.y == 0; }

static neo__dvec plus(neo__dvec a, neo__dvec b, double factor) {
    return (neo__dvec){a.x + b.x * factor, a.y + b.y * factor};
}

static bool note_if_crossed(const neo__solid *solid, void *context) {
    const leg *way = context;
    neo__impact impact;
    const neo_collider *own = neo__proxy_at(way->traveller->id)->collider;
    bool is_round = own->shape_ == NEO__SHAPE_CIRCLE && !solid->has_slope;
    bool crossed = (is_round ? neo__circle_cast : neo__solid_cast)(solid, way->from, way->move, &impact);
    if (!crossed || impact.starts_inside || impact.time >= LATEST_CROSSING)
        return true;
    neo__touch_note(way->traveller->id, solid->id,
                    (neo__touch){.normal = neo__vec2_of(impact.normal),
                                 .impact_velocity = neo__closing_velocity(way->traveller, solid->id),
                                 .cell = solid->cell});
    return false;
}

/* A solid body's path may bend, so only it can tell what it crosses. One that nothing stops leaves that to it. */
static bool is_left_to_other(const neo__traveller *traveller, uint32_t id) {
    const neo__traveller *other = neo__traveller_of(id);
    return other && other->is_solid && other->id == id && (!traveller->is_solid || traveller->body->is_kinematic);
}

static bool can_cross(const neo__traveller *traveller, uint32_t id) {
    return !neo__can_block(traveller, id) && !is_left_to_other(traveller, id) &&
           !neo__is_under(neo__proxy_at(id)->collider, traveller->body);
}

/* The leg as seen from another body, taken to stay where it is now. Shoves count as spread over the tick. */
static leg relative_to(leg way, const neo__traveller *other) {
    if (neo__is_under(neo__proxy_at(way.traveller->id)->collider, other->body)) {
        /* It goes along, but its box has not followed a turn that the other has just had. */
        if (other->has_had_turn && !other->body->is_kinematic)
            way.from = neo__shifted(way.from, other->course);
        return way;
    }
    double span = way.end - way.start;
    neo__dvec shoved = plus(way.traveller->shoved, other->shoved, -1);
    way.from = neo__shifted(way.from,
                            plus(neo__scaled(shoved, way.start - 1), other->course, other->has_had_turn - way.start));
    way.move = span > 0 ? plus(way.move, plus(shoved, other->course, -1), span) : (neo__dvec){0};
    return way;
}

/* Most neighbours are only near by the room that they were filed with, and this rules them out cheaply. */
static bool is_out_of_reach(const leg *way, const neo__traveller *other, neo__extent box) {
    neo__dvec shoved = plus(way->traveller->shoved, other->shoved, -1);
    double across = fabs(way->move.x) + fabs(other->course.x) + fabs(shoved.x);
    double down = fabs(way->move.y) + fabs(other->course.y) + fabs(shoved.y);
    return neo__dmax(neo__dmax(box.left - way->from.right, way->from.left - box.right) - across,
                     neo__dmax(box.top - way->from.bottom, way->from.top - box.bottom) - down) > 0;
}

static void cross_one_on_course(const leg *own, uint32_t id) {
    const neo__traveller *other = &neo__traffic.travellers.items[neo__traffic.drivers.items[id]];
    neo__box box = neo__proxies.boxes.items[id];
    if (is_out_of_reach(own, other, neo__extent_of(box)))
        return;
    leg way = is_zero(other->course) ? *own : relative_to(*own, other);
    if (!is_zero(way.move) && neo__boxes_overlap(box, neo__path_box(way.from, way.move)) &&
        can_cross(way.traveller, id))
        neo__visit_pieces(id, box, way.from, way.move, note_if_crossed, &way);
}

static void note_crossings(leg way) {
    neo__box path = neo__path_box(way.from, way.move);
    neo__box area = path;
    if (neo__traffic.any_trigger_on_course && way.end > way.start)
        area = neo__path_box(neo__extent_of(path), neo__scaled(way.traveller->shoved, way.start - 1));
    const neo__ids *around = neo__neighbours_in(way.traveller->id, area);
    for (uint32_t i = 0; i < around->count; i++) {
        uint32_t id = around->items[i];
        neo__box box = neo__proxies.boxes.items[id];
        if (neo__proxy_flags(id) & NEO__PROXY_ON_COURSE)
            cross_one_on_course(&way, id);
        else if (neo__boxes_overlap(box, path) && !is_zero(way.move) && can_cross(way.traveller, id))
            neo__visit_pieces(id, box, way.from, way.move, note_if_crossed, &way);
    }
}

void neo__advance_during(neo__traveller *traveller, neo__dvec move, double start, double end) {
    if (is_zero(move) && !(neo__traffic.any_trigger_on_course && traveller->is_solid && end > start))
        return;
    note_crossings((leg){traveller, traveller->box, move, start, end});
    traveller->box = neo__shifted(traveller->box, move);
    traveller->moved = plus(traveller->moved, move, 1);
}

void neo__advance(neo__traveller *traveller, neo__dvec move) { neo__advance_during(traveller, move, 0, 0); }
