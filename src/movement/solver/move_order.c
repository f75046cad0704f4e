/* The order in which bodies move. They go one at a time, which by itself would let one be stopped by another that has
 * not left yet, or that comes later, and would let two cross unnoticed. So each first looks at the moves of those
 * around. It waits for one that should go first. With one that it is going to meet, it goes only as far as the meeting.
 */
#include "movement/solver/solver.h"

#include "movement/solver/neighbours.h"

/* The most meetings of one body in a tick, and the most that are followed back to find the earliest. */
enum { MAX_MEETINGS = 4, MAX_FOLLOWED = 8 };

/* What must happen before a body can move on. */
typedef struct precedent {
    neo__body_sim *body_sim;
    neo__aabb path;
    uint32_t first;     /* a proxy of a body that must be solved first, or NEO__NO_PROXY */
    neo__body_sim *met; /* the body that it meets soonest, or NULL */
    double time;        /* when, as a fraction of the tick */
    neo__obstacle meeting;
} precedent;

/* Returns how far the rest of a body's move takes it by a later fraction of the tick. */
static neo__dvec move_until(const neo__body_sim *body_sim, double time) {
    return time > body_sim->when ? neo__scaled(body_sim->rest, (time - body_sim->when) / (1 - body_sim->when))
                                 : (neo__dvec){0};
}

static bool hits(const neo__body_sim *body_sim, uint32_t id, neo__dvec offset, neo__dvec move) {
    neo__obstacle obstacle;
    return neo__sweep_against(body_sim, id, neo__aabb_d_translate(body_sim->aabb, offset), move, &obstacle);
}

static bool is_inert(const neo_body *body) { return !(body->bounce > 0) && !(body->mass > 0); }

/* Whether two bodies that are going to touch would do so wrongly, or not at all, if they moved one after the other. */
static bool must_meet(const neo__body_sim *own, const neo__body_sim *other, const neo__obstacle *touch) {
    const uint32_t id = touch->shape.id;
    if (own->meetings == MAX_MEETINGS || other->meetings == MAX_MEETINGS || touch->shape.one_way ||
        neo__proxy_at(touch->own)->collider->one_way ||
        neo__is_under_body(neo__proxy_at(touch->own)->collider, other->body))
        return false;
    const double own_approach = -neo__dot(own->rest, touch->toi.normal);
    const double its_approach = neo__dot(other->rest, touch->toi.normal);
    if (own_approach > 0 && its_approach > 0)
        return touch->toi.time * (own_approach + its_approach) > neo__touching_gap(own->aabb) || !is_inert(own->body) ||
               !is_inert(other->body);
    /* One follows the other. All is well if it would hit its leader wherever that has got to. */
    const neo__dvec back = neo__scaled(other->rest, -1);
    const neo__dvec follow = own_approach > 0 ? own->rest : back;
    return !hits(own, id, (neo__dvec){0}, follow) || !hits(own, id, own_approach > 0 ? back : own->rest, follow);
}

/* Whether another body should move first: it is leaving this one's way, or passes where this one ends before it is
 * there. */
static bool goes_first(const neo__body_sim *own, const neo__body_sim *other, uint32_t id, bool they_touch) {
    neo__obstacle standing;
    if (neo__sweep_against(own, id, own->aabb, own->rest, &standing))
        return !they_touch || neo__dot(other->rest, standing.toi.normal) < 0;
    const neo__dvec back = neo__scaled(other->rest, -1);
    return !they_touch && neo__can_block(own, id) && hits(own, id, own->rest, back) &&
           !hits(own, id, (neo__dvec){0}, back);
}

static void consider(uint32_t id, void *context) {
    precedent *found = context;
    const neo__body_sim *own = found->body_sim;
    neo__body_sim *other = neo__body_sim_of(id);
    /* A body that nothing stops need not be solved first: its displacement is known from the start. */
    if (!other || !other->is_solid || other->is_solved || neo__is_zero(other->rest) ||
        !(own->is_solid || id != other->id) ||
        !neo__aabbs_overlap(neo__swept_aabb(neo__aabb_d_of(*neo__proxy_aabb(id)), other->rest), found->path))
        return;
    const double start = neo__dmax(own->when, other->when);
    const neo__dvec lead = neo__minus(move_until(own, start), move_until(other, start));
    neo__obstacle touch;
    const bool they_touch = neo__sweep_against(own, id, neo__aabb_d_translate(own->aabb, lead),
                                               neo__minus(neo__minus(own->rest, other->rest), lead), &touch);
    if (they_touch && neo__can_block(own, id) && must_meet(own, other, &touch)) {
        const double time = start + (1 - start) * neo__dmax(touch.toi.time, 0);
        if (!found->met || time < found->time || (time == found->time && id < found->meeting.shape.id)) {
            found->met = other;
            found->time = time;
            found->meeting = touch;
        }
    } else if (id < found->first && !other->is_waiting && goes_first(own, other, id, they_touch)) {
        found->first = id;
    }
}

static void find_precedent(neo__body_sim *body_sim, precedent *out) {
    out->body_sim = body_sim;
    out->path = neo__swept_aabb(body_sim->aabb, body_sim->rest);
    out->first = NEO__NO_PROXY;
    out->met = NULL;
    if (!neo__is_zero(body_sim->rest))
        neo__visit_neighbours(body_sim, out->path, consider, out);
}

/* The body that this one is going to meet may have something to wait for, or a meeting of its own before then. */
static void find_earliest_precedent(neo__body_sim *body_sim, precedent *out) {
    find_precedent(body_sim, out);
    for (int i = 0; i < MAX_FOLLOWED && out->first == NEO__NO_PROXY && out->met; i++) {
        precedent its;
        find_precedent(out->met, &its);
        if (its.first == NEO__NO_PROXY && !(its.met && its.time < out->time - 1e-6))
            return;
        *out = its;
    }
}

static void begin(neo__body_sim *body_sim) {
    NEO__ASSERT(!body_sim->is_solved && !body_sim->is_being_pushed && body_sim->ignored_proxy == NEO__NO_PROXY);
    if (body_sim->has_begun)
        return;
    neo__ride_body(body_sim);
    if (!body_sim->body->private_.is_crushed)
        neo__depenetrate(body_sim);
    body_sim->has_begun = true;
}

/* Takes two bodies to where they meet, and has both respond if nothing has kept them apart. */
static void meet(const precedent *found) {
    neo__body_sim *pair[] = {found->body_sim, found->met};
    const uint32_t id = found->meeting.shape.id;
    const neo_vec2 velocities[] = {neo__velocity_seen_by(pair[0], id),
                                   neo__velocity_seen_by(pair[1], found->meeting.own)};
    const int leader = hits(pair[0], id, (neo__dvec){0}, move_until(pair[0], found->time));
    for (int i = 0; i < 2; i++) {
        neo__body_sim *each = pair[i ^ leader];
        each->meetings++;
        begin(each);
        neo__slide_until(each, found->time);
        neo__body_sim_commit(each);
    }
    neo__obstacle sides[] = {found->meeting, found->meeting};
    if (!neo__is_against(pair[0], id, &sides[0].point))
        return;
    sides[1] = (neo__obstacle){.shape.id = sides[0].own,
                               .toi.normal = neo__scaled(sides[0].toi.normal, -1),
                               .own = id,
                               .point = sides[0].point};
    for (int i = 0; i < 2; i++)
        neo__record_blocking_contact(pair[i], &sides[i], false);
    if (neo__push_by_mass(pair[0], &sides[0]) || neo__push_by_mass(pair[1], &sides[1]))
        return;
    for (int i = 0; i < 2; i++)
        neo__respond_to_hit(pair[i], &sides[i], velocities[i], pair[i]->when);
}

static void finish(neo__body_sim *body_sim) {
    begin(body_sim);
    neo__slide_to_the_end(body_sim);
    neo__body_sim_commit(body_sim);
    neo__depenetrate_after_rounding(body_sim);
    body_sim->is_solved = true;
}

/* A convoy may be of any length, so the waiting bodies are on an explicit stack. The neighbour query for a precedent
 * covers the whole move, so its cached result serves the move too. */
void neo__solve_in_move_order(neo__body_sim *body_sim) {
    neo__solver_context *solver = &neo__movement.solver;
    uint32_t waiting = 0;
    while (!body_sim->is_solved) {
        precedent next;
        body_sim->is_waiting = true;
        find_earliest_precedent(body_sim, &next);
        if (next.first != NEO__NO_PROXY) {
            NEO__ASSERT(waiting < solver->move_order.count);
            solver->stack.items[waiting++] = body_sim->body->private_.body_sim;
            body_sim = neo__body_sim_of(next.first);
        } else if (next.met) {
            meet(&next);
        } else {
            finish(body_sim);
            body_sim = waiting > 0 ? &solver->body_sims.items[solver->stack.items[--waiting]] : body_sim;
        }
    }
}
