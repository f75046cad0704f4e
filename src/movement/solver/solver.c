/* The solver's step for one tick. First every velocity is integrated and the kinematic bodies move, so that platforms
 * are where they will be. Then the broad phase is built from fat AABBs. Moving solids carry and push the dynamic
 * bodies, and last those move by their own velocities. Both of those go from the lowest body up, so that a stack stays
 * together. */
#include "movement/solver/solver.h"

#include "collision/broadphase/broad_phase.h"

#include "movement/solver/neighbours.h"

/* ---- The move order ----
 *
 * Bodies move one at a time, so one that is about to leave another's way must go first, or it would block it. */

/* Whether proxy `id` would be hit where it stands, but is going the same way or will be gone by then. */
static bool is_leaving_the_way(const neo__body_sim *body_sim, neo__dvec move, uint32_t id) {
    neo__shape shape = neo__proxy_shape(id, *neo__proxy_aabb(id));
    neo__dvec skin = neo__skin_at(body_sim->aabb);
    neo__dvec its_move = neo__intended_move(neo__body_sim_of(id));
    neo__toi_result toi;
    if (!neo__shape_sweep(&shape, body_sim->aabb, move, skin, &toi) || toi.starts_inside)
        return false;
    return neo__dot(its_move, toi.normal) < 0 ||
           !neo__shape_sweep(&shape, body_sim->aabb, (neo__dvec){move.x - its_move.x, move.y - its_move.y}, skin, &toi);
}

/* Whether the body of proxy `id` can be solved ahead of this one. One that nothing stops need not be: its displacement
 * is known from the start. */
static bool may_move_first(const neo__body_sim *body_sim, uint32_t id) {
    const neo__body_sim *other = neo__body_sim_of(id);
    return other->is_solid && !other->is_solved && !other->is_waiting && (body_sim->is_solid || id != other->id);
}

/* Returns a body that should be solved before this one, and is not waiting for it already; or NULL. */
static neo__body_sim *body_to_move_first(const neo__body_sim *body_sim) {
    neo__dvec move = neo__intended_move(body_sim);
    if (move.x == 0 && move.y == 0)
        return NULL;
    neo__aabb path = neo__swept_aabb(body_sim->aabb, move);
    const neo__id_scratch *around = neo__neighbours_in(body_sim->id, path);
    uint32_t first = NEO__NO_PROXY;
    for (uint32_t i = 0; i < around->count; i++) {
        uint32_t id = around->items[i];
        if (neo__proxy_flags(id) & NEO__PROXY_DYNAMIC && id < first && neo__aabbs_overlap(*neo__proxy_aabb(id), path) &&
            may_move_first(body_sim, id) && is_leaving_the_way(body_sim, move, id))
            first = id;
    }
    return first == NEO__NO_PROXY ? NULL : neo__body_sim_of(first);
}

/* ---- Velocities, and the bodies that nothing stops ---- */

/* The margin of a body's fat AABB, in pixels, so that being carried or nudged seldom takes it outside. */
#define FAT_AABB_MARGIN 8.0

static const neo__world *world_of(const neo_body *body) { return neo__world_at(neo__owner_of(&body->base)->world); }

/* Returns the body at an index of the list, or NULL if there is none or it does not move in this tick. */
static neo_body *active_body(uint32_t index) {
    neo_body *body = (neo_body *)neo__movement.bodies.entries.items[index];
    bool is_active = body && body->base.enabled && !body->is_static &&
                     !(neo__node_of(&body->base)->flags & NEO__NODE_ASLEEP) && !world_of(body)->paused;
    return is_active ? body : NULL;
}

static neo_mover *mover_of(const neo_body *body) {
    neo_mover *mover = (neo_mover *)neo__first_of_type(neo__owner_of(&body->base), NEO_TYPE(neo_mover));
    return mover && mover->base.enabled ? mover : NULL;
}

static neo_vec2 gravity_on(const neo_body *body, const neo_mover *mover) {
    if (mover)
        return neo_v2(0, mover->mode == NEO_MOVER_PLATFORM ? mover->gravity : 0);
    return body->use_gravity ? neo_vec2_scale(neo__movement.gravity, body->gravity_scale) : neo_v2(0, 0);
}

/* Applies a body's mover or its gravity, and then its drag. */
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
        body->velocity = neo_vec2_add(body->velocity, neo_vec2_scale(gravity_on(body, NULL), dt));
    if (body->drag > 0)
        body->velocity = neo_vec2_scale(body->velocity, neo_exp(-body->drag * dt));
}

/* Returns the collider that a body sweeps: its first solid one, or else its first trigger, or else NULL. */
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
    neo__invalidate_poses_after_move(neo__owner_of(&body->base));
}

static void move_kinematic(const neo_body *body, uint32_t index) {
    move_freely(body);
    if (body->velocity.x != 0 || body->velocity.y != 0)
        neo__movement.solver.kinematics.items[neo__movement.solver.kinematics.count++] = index;
}

static void integrate_velocities(void) {
    neo__movement.solver.kinematics.count = 0;
    for (uint32_t i = 0; i < neo__movement.bodies.entries.count; i++) {
        neo_body *body = active_body(i);
        if (!body)
            continue;
        accelerate(body);
        if (!neo__velocity_is_sane(body->velocity))
            neo__warn("neo_game_tick", NEO_ERROR_ARGUMENT,
                      "the body of \"%s\" has a velocity that is NaN or over 1e15; skipped",
                      neo__name_text(neo__owner_of(&body->base)->name));
        else if (body->is_kinematic)
            move_kinematic(body, i);
    }
}

/* ---- Gathering the bodies, and their fat AABBs ---- */

static neo_body *dynamic_body(uint32_t index) {
    neo_body *body = active_body(index);
    return body && !body->is_kinematic && neo__velocity_is_sane(body->velocity) ? body : NULL;
}

/* Marks a body's proxies as dynamic, and gives them fat AABBs that cover its move. */
static void fatten_dynamic_aabbs(const neo_body *body) {
    /* The margin goes in every direction, since a bounce or a slope may turn the body. */
    double margin = (double)neo_vec2_length(body->velocity) * world_of(body)->step + FAT_AABB_MARGIN;
    NEO__EACH_COMPONENT (component, neo__owner_of(&body->base)) {
        if (component->type != NEO_TYPE(neo_collider))
            continue;
        uint32_t id = ((neo_collider *)component)->proxy_;
        uint32_t swept = ((neo_collider *)component)->is_trigger ? NEO__PROXY_SWEPT : 0;
        neo__proxy_change_flags(id, NEO__PROXY_DYNAMIC | swept, NEO__PROXY_STILL | NEO__PROXY_INDEXED);
        neo__movement.solver.proxy_to_body.items[id] = body->private_.body_sim;
        neo__aabb_d aabb = neo__aabb_d_translate(neo__aabb_d_of(*neo__proxy_aabb(id)), (neo__dvec){-margin, -margin});
        neo__movement.neighbours.fat_aabbs.items[id] = neo__swept_aabb(aabb, (neo__dvec){2 * margin, 2 * margin});
    }
}

static neo__dvec change_in(neo_vec2 now, neo_vec2 before, neo__dvec least) {
    neo__dvec change = {(double)now.x - (double)before.x, (double)now.y - (double)before.y};
    return (neo__dvec){fabs(change.x) > least.x ? change.x : 0, fabs(change.y) > least.y ? change.y : 0};
}

static neo_vec2 feet_offset_of(const neo__body_sim *body_sim, neo_vec2 position) {
    neo__aabb_d aabb = body_sim->aabb;
    return neo__vec2_of(
        (neo__dvec){(aabb.left + aabb.right) / 2 - (double)position.x, aabb.bottom - (double)position.y});
}

/* Works out what the game has done to a body since the last tick: placed it, moved its parent, or changed its AABB. */
static void notice_changes(neo__body_sim *body_sim) {
    const neo_body *body = body_sim->body;
    neo_vec2 position = neo__pass_pose(&body->base).position;
    neo__dvec inherited = change_in(position, body->private_.world_position, (neo__dvec){0});
    body_sim->was_placed = !body->private_.has_moved ||
                           !neo_vec2_equals(body->base.transform->position, body->private_.position) ||
                           neo__dmax(fabs(inherited.x), fabs(inherited.y)) > NEO__TELEPORT_DISTANCE;
    if (body_sim->was_placed)
        return;
    body_sim->carried_and_pushed = inherited;
    body_sim->reshaped = change_in(feet_offset_of(body_sim, position), body->private_.feet_offset,
                                   neo__scaled(neo__skin_at(body_sim->aabb), 2));
}

static void store_results(const neo__body_sim *body_sim) {
    neo_body *body = body_sim->body;
    body->private_.position = body->base.transform->position;
    body->private_.world_position = neo__pass_pose(&body->base).position;
    body->private_.feet_offset = feet_offset_of(body_sim, body->private_.world_position);
    body->private_.feet = (float)body_sim->aabb.bottom;
    body->private_.lift_speed =
        body_sim->step > 0 ? (float)(neo__dmin(body_sim->carried_and_pushed.y, 0) / body_sim->step) : 0;
    body->private_.has_moved = true;
}

static void add_body_sim(neo_body *body, const neo_collider *collider) {
    const neo_mover *mover = mover_of(body);
    neo_vec2 gravity = gravity_on(body, mover);
    neo__aabb aabb = *neo__proxy_aabb(collider->proxy_);
    body->private_.body_sim = neo__movement.solver.body_sims.count++;
    neo__movement.solver.body_sims.items[body->private_.body_sim] =
        (neo__body_sim){.body = body,
                        .id = collider->proxy_,
                        .is_solid = !collider->is_trigger,
                        .walks = mover && mover->mode == NEO_MOVER_PLATFORM,
                        .falls = gravity.y > 0,
                        .was_grounded = body->private_.touching & 1U << NEO_SIDE_DOWN,
                        .touched_sides = body->private_.touching,
                        .step = world_of(body)->step,
                        .gravity = neo__dvec_of(gravity),
                        .aabb = neo__aabb_d_of(aabb),
                        .ignored_proxy = NEO__NO_PROXY};
    neo__body_sim *body_sim = &neo__movement.solver.body_sims.items[body->private_.body_sim];
    notice_changes(body_sim);
    if (!body_sim->is_solid) {
        body_sim->displacement = neo__intended_move(body_sim);
        neo__movement.solver.any_trigger_moves |= body_sim->displacement.x != 0 || body_sim->displacement.y != 0;
    }
    neo__movement.solver.move_order.items[neo__movement.solver.move_order.count++] =
        neo__pack_u64(neo__float_order(-aabb.bottom), body->private_.body_sim);
    body->private_.touching = 0;
    body->private_.is_crushed = false;
    fatten_dynamic_aabbs(body);
}

/* Makes a body sim for each dynamic body, and sorts the move order. A body with no collider has nothing to sweep, and
 * just moves. */
static void gather_body_sims(void) {
    neo__movement.solver.body_sims.count = neo__movement.solver.move_order.count = 0;
    neo__movement.solver.any_trigger_moves = false;
    for (uint32_t i = 0; i < neo__movement.bodies.entries.count; i++) {
        neo_body *body = dynamic_body(i);
        const neo_collider *collider = body ? swept_collider(body) : NULL;
        if (collider) {
            add_body_sim(body, collider);
        } else if (body) {
            memset(&body->private_, 0, sizeof body->private_);
            move_freely(body);
        }
    }
    neo__sort_by_high_half(neo__movement.solver.move_order.items, neo__movement.solver.stack.items,
                           neo__movement.solver.move_order.count);
}

static void fatten_other_aabbs(void) {
    neo__movement.solver.any_solid_moved = false;
    for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++) {
        if (neo__proxy_flags(id) & NEO__PROXY_DYNAMIC)
            continue;
        neo__dvec displacement;
        neo__proxy_displacement(id, &displacement.x, &displacement.y);
        neo__movement.neighbours.fat_aabbs.items[id] = *neo__proxy_aabb(id);
        if (displacement.x == 0 && displacement.y == 0)
            continue;
        /* The fat AABB covers the path that it came by, so that the bodies which it passed over find it. */
        neo__movement.neighbours.fat_aabbs.items[id] = neo__swept_aabb(
            neo__aabb_d_of(neo__movement.neighbours.fat_aabbs.items[id]), neo__scaled(displacement, -1));
        neo__proxy_change_flags(id, 0, NEO__PROXY_STILL | NEO__PROXY_INDEXED);
        neo__movement.solver.any_solid_moved = true;
    }
}

/* Extends a kinematic body's fat AABBs over the path that it came by. It has already moved. */
static void fatten_kinematic_aabbs(const neo__body_sim *body_sim, uint32_t index) {
    NEO__EACH_COMPONENT (component, neo__owner_of(&body_sim->body->base)) {
        const neo_collider *collider = (neo_collider *)component;
        if (component->type != NEO_TYPE(neo_collider) || !(neo__proxy_flags(collider->proxy_) & NEO__PROXY_PRESENT))
            continue;
        neo__aabb *fat_aabb = &neo__movement.neighbours.fat_aabbs.items[collider->proxy_];
        neo__aabb swept_aabb = neo__swept_aabb(neo__aabb_d_of(*neo__proxy_aabb(collider->proxy_)),
                                               neo__scaled(body_sim->displacement, -1));
        *fat_aabb =
            (neo__aabb){neo_min(fat_aabb->left, swept_aabb.left), neo_min(fat_aabb->top, swept_aabb.top),
                        neo_max(fat_aabb->right, swept_aabb.right), neo_max(fat_aabb->bottom, swept_aabb.bottom)};
        neo__proxy_change_flags(collider->proxy_, NEO__PROXY_SWEPT, NEO__PROXY_STILL | NEO__PROXY_INDEXED);
        neo__movement.solver.proxy_to_body.items[collider->proxy_] = index;
        neo__movement.solver.any_trigger_moves |= collider->is_trigger;
    }
}

/* Makes body sims for the kinematic bodies, after the dynamic ones. They are not solved, and are there only for the
 * trigger sweep. */
static void gather_kinematics(void) {
    for (uint32_t i = 0; i < neo__movement.solver.kinematics.count; i++) {
        neo_body *body = (neo_body *)neo__movement.bodies.entries.items[neo__movement.solver.kinematics.items[i]];
        const neo_collider *collider = swept_collider(body);
        if (!collider)
            continue;
        neo__body_sim *body_sim = &neo__movement.solver.body_sims.items[neo__movement.solver.body_sims.count];
        *body_sim = (neo__body_sim){.body = body,
                                    .id = collider->proxy_,
                                    .is_solid = !collider->is_trigger,
                                    .is_solved = true,
                                    .step = world_of(body)->step};
        body_sim->displacement = neo__intended_move(body_sim);
        body_sim->aabb = neo__aabb_d_translate(neo__aabb_d_of(*neo__proxy_aabb(body_sim->id)),
                                               neo__scaled(body_sim->displacement, -1));
        fatten_kinematic_aabbs(body_sim, neo__movement.solver.body_sims.count++);
    }
}

/* ---- Solving ---- */

static void solve_body(neo__body_sim *body_sim) {
    NEO__ASSERT(!body_sim->is_solved && !body_sim->is_being_pushed && body_sim->ignored_proxy == NEO__NO_PROXY);
    if (!body_sim->body->private_.is_crushed)
        neo__depenetrate(body_sim);
    neo__slide(body_sim);
    neo__body_sim_commit(body_sim);
    neo__depenetrate_after_rounding(body_sim);
    store_results(body_sim);
    body_sim->is_solved = true;
}

/* Solves a body after those that must move before it. A convoy may be of any length, so the waiting bodies are on an
 * explicit stack. The neighbour query for an earlier body covers the whole move, so its cached result serves the solve
 * too. */
static void solve_in_move_order(neo__body_sim *body_sim) {
    uint32_t waiting = 0;
    while (!body_sim->is_solved) {
        neo__body_sim *earlier = body_to_move_first(body_sim);
        if (earlier) {
            NEO__ASSERT(waiting < neo__movement.solver.move_order.count);
            body_sim->is_waiting = true;
            neo__movement.solver.stack.items[waiting++] = body_sim->body->private_.body_sim;
            body_sim = earlier;
            continue;
        }
        solve_body(body_sim);
        if (waiting > 0)
            body_sim = &neo__movement.solver.body_sims.items[neo__movement.solver.stack.items[--waiting]];
    }
}

static bool reserve_context(void) {
    uint32_t proxies = neo__collision.proxies.all.count;
    uint32_t bodies = neo__movement.bodies.entries.count;
    return neo__neighbours_begin(bodies) && NEO__RESERVE(neo__movement.solver.proxy_to_body, proxies) &&
           NEO__RESERVE(neo__movement.solver.body_sims, bodies) &&
           NEO__RESERVE(neo__movement.solver.move_order, bodies) && NEO__RESERVE(neo__movement.solver.stack, bodies) &&
           NEO__RESERVE(neo__movement.solver.kinematics, bodies) && neo__proxies_reserve_previous_aabbs();
}

bool neo__solve_bodies(void) {
    if (neo__component_list_is_sparse(&neo__movement.bodies))
        neo__component_list_compact(&neo__movement.bodies);
    if (!reserve_context() || !neo__poses_begin_pass(1))
        return false;
    integrate_velocities();
    neo__proxies_refresh();
    gather_body_sims();
    fatten_other_aabbs();
    gather_kinematics();
    /* If this fails, bodies test every collider, which is slow but right. */
    neo__broad_phase_build(neo__movement.neighbours.fat_aabbs.items);
    for (uint32_t i = 0; i < neo__movement.solver.move_order.count; i++)
        neo__carry_and_push(
            &neo__movement.solver.body_sims.items[neo__low_half(neo__movement.solver.move_order.items[i])]);
    for (uint32_t i = 0; i < neo__movement.solver.move_order.count; i++)
        solve_in_move_order(
            &neo__movement.solver.body_sims.items[neo__low_half(neo__movement.solver.move_order.items[i])]);
    for (uint32_t i = neo__movement.solver.move_order.count; i < neo__movement.solver.body_sims.count; i++)
        neo__advance_during(&neo__movement.solver.body_sims.items[i],
                            neo__movement.solver.body_sims.items[i].displacement, 0, 1);
    return true;
}

void neo__solver_shutdown(void) {
    NEO__ARRAY_FREE(neo__movement.solver.body_sims);
    NEO__ARRAY_FREE(neo__movement.solver.proxy_to_body);
    neo__neighbours_shutdown();
    NEO__ARRAY_FREE(neo__movement.solver.move_order);
    NEO__ARRAY_FREE(neo__movement.solver.stack);
    NEO__ARRAY_FREE(neo__movement.solver.kinematics);
}
