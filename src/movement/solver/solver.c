#include "movement/solver/solver.h"

#include "collision/broadphase/broad_phase.h"
#include "movement/body.h"
#include "movement/mover.h"
#include "movement/solver/carry_and_push.h"
#include "movement/solver/depenetrate.h"
#include "movement/solver/neighbours.h"
#include "movement/solver/slide.h"
#include "movement/solver/trigger_sweep.h"

/* It would be hit where it stands, but it is going the same way, or will be gone by then. */
static bool is_leaving_the_way(const neo__body_sim *body_sim, neo__dvec move, uint32_t id) {
    neo__shape solid = neo__whole_shape(id, neo__proxies.boxes.items[id]);
    neo__dvec skin = neo__skin_at(body_sim->box);
    neo__dvec its_move = neo__intended_move(neo__body_sim_of(id));
    neo__toi_result impact;
    if (!neo__shape_sweep(&solid, body_sim->box, move, skin, &impact) || impact.starts_inside)
        return false;
    return neo__dot(its_move, impact.normal) < 0 ||
           !neo__shape_sweep(&solid, body_sim->box, (neo__dvec){move.x - its_move.x, move.y - its_move.y}, skin,
                             &impact);
}

/* A body that nothing stops is swept by its course, so its turn may come at any time. */
static bool may_lead(const neo__body_sim *body_sim, uint32_t id) {
    const neo__body_sim *other = neo__body_sim_of(id);
    return other->is_solid && !other->has_had_turn && !other->is_waiting && (body_sim->is_solid || id != other->id);
}

neo__body_sim *neo__leader_of(const neo__body_sim *body_sim) {
    neo__dvec move = neo__intended_move(body_sim);
    if (move.x == 0 && move.y == 0)
        return NULL;
    neo__aabb path = neo__path_aabb(body_sim->box, move);
    const neo__ids *around = neo__neighbours_in(body_sim->id, path);
    uint32_t first = NEO__NO_PROXY;
    for (uint32_t i = 0; i < around->count; i++) {
        uint32_t id = around->items[i];
        if (neo__proxy_flags(id) & NEO__PROXY_DRIVEN && id < first &&
            neo__aabbs_overlap(neo__proxies.boxes.items[id], path) && may_lead(body_sim, id) &&
            is_leaving_the_way(body_sim, move, id))
            first = id;
    }
    return first == NEO__NO_PROXY ? NULL : neo__body_sim_of(first);
}

/* First every velocity is settled and the kinematic bodies move, so that platforms are where they will be. Then moving
 * solids shove the other bodies, and last those move by their own velocities. Both go from the lowest body up, so that
 * a stack stays together. Each is filed in the broad phase under a box that covers all that it is likely to reach. */

/* Room in a body's filed box for being carried or nudged, so that it seldom strays. */
#define SPARE_REACH 8.0

static neo__u64_array turns, scratch; /* the bodies' places, under their order */
static neo__ids kinematics;           /* the places among the bodies of those that have moved */

static const neo__world *world_of(const neo_body *body) { return neo__world_at(neo__owner_of(&body->base)->world); }

static neo_body *active_body(uint32_t place) {
    neo_body *body = (neo_body *)neo__bodies.entries.items[place];
    bool is_active = body && body->base.enabled && !body->is_static &&
                     !(neo__node_of(&body->base)->flags & NEO__NODE_ASLEEP) && !world_of(body)->paused;
    return is_active ? body : NULL;
}

static neo_mover *mover_of(const neo_body *body) {
    neo_mover *mover = (neo_mover *)neo__first_of_type(neo__owner_of(&body->base), NEO_TYPE(neo_mover));
    return mover && mover->base.enabled ? mover : NULL;
}

static neo_vec2 pull_on(const neo_body *body, const neo_mover *mover) {
    if (mover)
        return neo_v2(0, mover->mode == NEO_MOVER_PLATFORM ? mover->gravity : 0);
    return body->use_gravity ? neo_vec2_scale(neo__gravity, body->gravity_scale) : neo_v2(0, 0);
}

static void accelerate(neo_body *body) {
    float dt = (float)world_of(body)->step;
    neo_mover *mover = mover_of(body);
    if (neo__node_of(&body->base)->flags & NEO__NODE_COLLISION_TELEPORTED) {
        memset(&body->private_, 0, sizeof body->private_);
        if (mover)
            mover->private_.air_time = INFINITY;
    }
    if (mover)
        neo__mover_steer(mover, body, dt);
    else
        body->velocity = neo_vec2_add(body->velocity, neo_vec2_scale(pull_on(body, NULL), dt));
    if (body->drag > 0)
        body->velocity = neo_vec2_scale(body->velocity, neo_exp(-body->drag * dt));
}

/* Its first solid collider, or else its first trigger. */
static const neo_collider *swept_collider(const neo_body *body) {
    const neo_collider *trigger = NULL;
    NEO__EACH_COMPONENT (component, neo__owner_of(&body->base)) {
        const neo_collider *collider = (neo_collider *)component;
        if (component->type != NEO_TYPE(neo_collider) || collider->shape_ == NEO__SHAPE_TILES ||
            !(neo__proxy_flags(collider->proxy_) & NEO__PROXY_PRESENT))
            continue;
        if (!collider->is_trigger)
            return collider;
        trigger = trigger ? trigger : collider;
    }
    return trigger;
}

static void move_freely(const neo_body *body) {
    neo__dvec move = neo__scaled(neo__dvec_of(body->velocity), world_of(body)->step);
    if (move.x == 0 && move.y == 0)
        return;
    neo__move_in_world(neo__owner_of(&body->base), move.x, move.y);
    neo__forget_poses_after_move(neo__owner_of(&body->base));
}

static void move_kinematic(const neo_body *body, uint32_t place) {
    move_freely(body);
    if (body->velocity.x != 0 || body->velocity.y != 0)
        kinematics.items[kinematics.count++] = place;
}

static void settle_velocities(void) {
    kinematics.count = 0;
    for (uint32_t i = 0; i < neo__bodies.entries.count; i++) {
        neo_body *body = active_body(i);
        if (!body)
            continue;
        accelerate(body);
        if (!neo__has_sane_velocity(body))
            neo__warn("neo_game_tick", NEO_ERROR_ARGUMENT,
                      "the body of \"%s\" has a velocity that is NaN or over 1e15; skipped",
                      neo__name_text(neo__owner_of(&body->base)->name));
        else if (body->is_kinematic)
            move_kinematic(body, i);
    }
}

static neo_body *dynamic_body(uint32_t place) {
    neo_body *body = active_body(place);
    return body && !body->is_kinematic && neo__has_sane_velocity(body) ? body : NULL;
}

static void file_body(const neo_body *body) {
    /* In any direction, since a bounce or a slope may turn it. */
    double reach = (double)neo_vec2_length(body->velocity) * world_of(body)->step + SPARE_REACH;
    NEO__EACH_COMPONENT (component, neo__owner_of(&body->base)) {
        if (component->type != NEO_TYPE(neo_collider))
            continue;
        uint32_t id = ((neo_collider *)component)->proxy_;
        uint32_t on_course = ((neo_collider *)component)->is_trigger ? NEO__PROXY_SWEPT : 0;
        neo__proxy_change(id, NEO__PROXY_DRIVEN | on_course, NEO__PROXY_STILL | NEO__PROXY_INDEXED);
        neo__solver_context.drivers.items[id] = body->private_.body_sim;
        neo__aabb_d box = neo__shifted(neo__aabb_d_of(neo__proxies.boxes.items[id]), (neo__dvec){-reach, -reach});
        neo__neighbours.reaches.items[id] = neo__path_aabb(box, (neo__dvec){2 * reach, 2 * reach});
    }
}

static neo__dvec change_in(neo_vec2 now, neo_vec2 before, neo__dvec least) {
    neo__dvec change = {(double)now.x - (double)before.x, (double)now.y - (double)before.y};
    return (neo__dvec){fabs(change.x) > least.x ? change.x : 0, fabs(change.y) > least.y ? change.y : 0};
}

static neo_vec2 stance_of(const neo__body_sim *body_sim, neo_vec2 position) {
    neo__aabb_d box = body_sim->box;
    return neo__vec2_of((neo__dvec){(box.left + box.right) / 2 - (double)position.x, box.bottom - (double)position.y});
}

/* What the game has done to it since its last turn. */
static void notice_changes(neo__body_sim *body_sim) {
    const neo_body *body = body_sim->body;
    neo_vec2 position = neo__pass_pose(&body->base).position;
    neo__dvec inherited = change_in(position, body->private_.world_position, (neo__dvec){0});
    body_sim->was_placed = !body->private_.has_moved ||
                           !neo_vec2_equals(body->base.transform->position, body->private_.position) ||
                           neo__dmax(fabs(inherited.x), fabs(inherited.y)) > NEO__LONGEST_SHIFT;
    if (body_sim->was_placed)
        return;
    body_sim->shoved = inherited;
    body_sim->reshaped =
        change_in(stance_of(body_sim, position), body->private_.stance, neo__scaled(neo__skin_at(body_sim->box), 2));
}

static void remember_turn(const neo__body_sim *body_sim) {
    neo_body *body = body_sim->body;
    body->private_.position = body->base.transform->position;
    body->private_.world_position = neo__pass_pose(&body->base).position;
    body->private_.stance = stance_of(body_sim, body->private_.world_position);
    body->private_.feet = (float)body_sim->box.bottom;
    body->private_.lift_speed = body_sim->step > 0 ? (float)(neo__dmin(body_sim->shoved.y, 0) / body_sim->step) : 0;
    body->private_.has_moved = true;
}

static void add_body_sim(neo_body *body, const neo_collider *collider) {
    const neo_mover *mover = mover_of(body);
    neo_vec2 pull = pull_on(body, mover);
    neo__aabb box = neo__proxies.boxes.items[collider->proxy_];
    body->private_.body_sim = neo__solver_context.body_sims.count++;
    neo__solver_context.body_sims.items[body->private_.body_sim] =
        (neo__body_sim){.body = body,
                        .id = collider->proxy_,
                        .is_solid = !collider->is_trigger,
                        .walks = mover && mover->mode == NEO_MOVER_PLATFORM,
                        .falls = pull.y > 0,
                        .was_grounded = body->private_.touching & 1U << NEO_SIDE_DOWN,
                        .touched = body->private_.touching,
                        .step = world_of(body)->step,
                        .pull = neo__dvec_of(pull),
                        .box = neo__aabb_d_of(box),
                        .passing = NEO__NO_PROXY};
    neo__body_sim *body_sim = &neo__solver_context.body_sims.items[body->private_.body_sim];
    notice_changes(body_sim);
    if (!body_sim->is_solid) {
        body_sim->course = neo__intended_move(body_sim);
        neo__solver_context.any_trigger_on_course |= body_sim->course.x != 0 || body_sim->course.y != 0;
    }
    turns.items[turns.count++] = neo__pack_u64(neo__float_order(-box.bottom), body->private_.body_sim);
    body->private_.touching = 0;
    body->private_.is_crushed = false;
    file_body(body);
}

/* A body with no collider has nothing to sweep, and just moves. */
static void gather_body_sims(void) {
    neo__solver_context.body_sims.count = turns.count = 0;
    neo__solver_context.any_trigger_on_course = false;
    for (uint32_t i = 0; i < neo__bodies.entries.count; i++) {
        neo_body *body = dynamic_body(i);
        const neo_collider *collider = body ? swept_collider(body) : NULL;
        if (collider) {
            add_body_sim(body, collider);
        } else if (body) {
            memset(&body->private_, 0, sizeof body->private_);
            move_freely(body);
        }
    }
    neo__sort_by_high_half(turns.items, scratch.items, turns.count);
}

static void file_other_colliders(void) {
    neo__proxies.any_shifted = false;
    for (uint32_t id = 0; id < neo__proxies.all.count; id++) {
        if (neo__proxy_flags(id) & NEO__PROXY_DRIVEN)
            continue;
        neo__dvec shift;
        neo__proxy_shift(id, &shift.x, &shift.y);
        neo__neighbours.reaches.items[id] = neo__proxies.boxes.items[id];
        if (shift.x == 0 && shift.y == 0)
            continue;
        /* With the way that it came, so that the bodies which it passed over find it. */
        neo__neighbours.reaches.items[id] =
            neo__path_aabb(neo__aabb_d_of(neo__neighbours.reaches.items[id]), neo__scaled(shift, -1));
        neo__proxy_change(id, 0, NEO__PROXY_STILL | NEO__PROXY_INDEXED);
        neo__proxies.any_shifted = true;
    }
}

/* It is at the end of its course already, and is filed with the way that it came. */
static void file_kinematic(const neo__body_sim *body_sim, uint32_t place) {
    NEO__EACH_COMPONENT (component, neo__owner_of(&body_sim->body->base)) {
        const neo_collider *collider = (neo_collider *)component;
        if (component->type != NEO_TYPE(neo_collider) || !(neo__proxy_flags(collider->proxy_) & NEO__PROXY_PRESENT))
            continue;
        neo__aabb *reach = &neo__neighbours.reaches.items[collider->proxy_];
        neo__aabb way = neo__path_aabb(neo__aabb_d_of(neo__proxies.boxes.items[collider->proxy_]),
                                       neo__scaled(body_sim->course, -1));
        *reach = (neo__aabb){neo_min(reach->left, way.left), neo_min(reach->top, way.top),
                             neo_max(reach->right, way.right), neo_max(reach->bottom, way.bottom)};
        neo__proxy_change(collider->proxy_, NEO__PROXY_SWEPT, NEO__PROXY_STILL | NEO__PROXY_INDEXED);
        neo__solver_context.drivers.items[collider->proxy_] = place;
        neo__solver_context.any_trigger_on_course |= collider->is_trigger;
    }
}

/* They follow the other bodies, and take no turns: they are there only to cross and be crossed. */
static void gather_kinematics(void) {
    for (uint32_t i = 0; i < kinematics.count; i++) {
        neo_body *body = (neo_body *)neo__bodies.entries.items[kinematics.items[i]];
        const neo_collider *collider = swept_collider(body);
        if (!collider)
            continue;
        neo__body_sim *body_sim = &neo__solver_context.body_sims.items[neo__solver_context.body_sims.count];
        *body_sim = (neo__body_sim){.body = body,
                                    .id = collider->proxy_,
                                    .is_solid = !collider->is_trigger,
                                    .has_had_turn = true,
                                    .step = world_of(body)->step};
        body_sim->course = neo__intended_move(body_sim);
        body_sim->box =
            neo__shifted(neo__aabb_d_of(neo__proxies.boxes.items[body_sim->id]), neo__scaled(body_sim->course, -1));
        file_kinematic(body_sim, neo__solver_context.body_sims.count++);
    }
}

static void take_turn(neo__body_sim *body_sim) {
    if (!body_sim->body->private_.is_crushed)
        neo__depenetrate(body_sim);
    neo__slide(body_sim);
    neo__commit(body_sim);
    neo__clear_rounding(body_sim);
    remember_turn(body_sim);
    body_sim->has_had_turn = true;
}

/* A convoy may be of any length, so those that wait are kept in the sort's scratch array and not on the stack. The
 * search for a leader covers the whole move, and so serves the turn that follows too. */
static void take_turn_after_leaders(neo__body_sim *body_sim) {
    uint32_t waiting = 0;
    while (!body_sim->has_had_turn) {
        neo__body_sim *leader = neo__leader_of(body_sim);
        if (leader) {
            body_sim->is_waiting = true;
            scratch.items[waiting++] = body_sim->body->private_.body_sim;
            body_sim = leader;
            continue;
        }
        take_turn(body_sim);
        if (waiting > 0)
            body_sim = &neo__solver_context.body_sims.items[scratch.items[--waiting]];
    }
}

static bool reserve_traffic(void) {
    uint32_t proxies = neo__proxies.all.count;
    uint32_t bodies = neo__bodies.entries.count;
    return neo__neighbours_begin(bodies) && NEO__RESERVE(neo__solver_context.drivers, proxies) &&
           NEO__RESERVE(neo__solver_context.body_sims, bodies) && NEO__RESERVE(turns, bodies) &&
           NEO__RESERVE(scratch, bodies) && NEO__RESERVE(kinematics, bodies) && neo__proxies_reserve_history();
}

bool neo__move_bodies(void) {
    if (neo__component_list_is_sparse(&neo__bodies))
        neo__component_list_compact(&neo__bodies);
    if (!reserve_traffic() || !neo__poses_begin_pass(1))
        return false;
    settle_velocities();
    neo__proxies_refresh();
    gather_body_sims();
    file_other_colliders();
    gather_kinematics();
    neo__broad_phase_build(
        neo__neighbours.reaches.items); /* if that fails, bodies look at every collider: slow but right */
    for (uint32_t i = 0; i < turns.count; i++)
        neo__carry_and_push(&neo__solver_context.body_sims.items[neo__low_half(turns.items[i])]);
    for (uint32_t i = 0; i < turns.count; i++)
        take_turn_after_leaders(&neo__solver_context.body_sims.items[neo__low_half(turns.items[i])]);
    for (uint32_t i = turns.count; i < neo__solver_context.body_sims.count; i++)
        neo__advance_during(&neo__solver_context.body_sims.items[i], neo__solver_context.body_sims.items[i].course, 0,
                            1);
    return true;
}

void neo__motion_shutdown(void) {
    NEO__ARRAY_FREE(neo__solver_context.body_sims);
    NEO__ARRAY_FREE(neo__solver_context.drivers);
    neo__neighbours_shutdown();
    NEO__ARRAY_FREE(turns);
    NEO__ARRAY_FREE(scratch);
    NEO__ARRAY_FREE(kinematics);
}
