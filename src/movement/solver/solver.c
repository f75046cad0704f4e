/* The solver's step for one tick. First every velocity is integrated and the kinematic bodies move, so that platforms
 * are where they will be. Then the broad phase is built from fat AABBs. Moving solids carry and push the dynamic
 * bodies, and last those move by their own velocities. Both of those go from the lowest body up, so that a stack stays
 * together. */
#include "movement/solver/solver.h"

#include "collision/broadphase/broad_phase.h"
#include "collision/contacts/contacts.h"

#include "movement/solver/neighbours.h"

/* ---- Velocities, and the bodies that nothing stops ---- */

/* The margin of a body's fat AABB, in pixels, so that being carried or nudged seldom takes it outside. */
#define FAT_AABB_MARGIN 8.0
/* The pull that holds a body with no gravity to the floor of a top-down game, in pixels a second squared. */
#define FLOOR_GRAVITY 2000.0f

static const neo__world *world_of(const neo_body *body) { return neo__world_at(neo__owner_of(&body->base)->world); }

/* Returns the body at an index of the list, or NULL if there is none or it does not move in this tick. */
static neo_body *active_body(uint32_t index) {
    neo_body *body = (neo_body *)neo__movement.bodies.entries.items[index];
    return body && neo__body_is_active(body) ? body : NULL;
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

/* Returns the change in the velocity of a body with no mover: by gravity, or else by its friction with the floor. */
static neo_vec2 free_acceleration(const neo_body *body, float dt) {
    const neo_vec2 gravity = gravity_on(body, NULL);
    if (!neo_vec2_equals(gravity, neo_v2(0, 0)) || !(body->friction > 0) || body->is_kinematic)
        return neo_vec2_scale(gravity, dt);
    const float speed = neo_vec2_length(body->velocity);
    const float lost = body->friction * FLOOR_GRAVITY * dt;
    return neo_vec2_scale(body->velocity, speed > lost ? -lost / speed : -1);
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
    neo_vec2 gained = mover ? neo_v2(0, neo__mover_steer(mover, body, dt)) : free_acceleration(body, dt);
    if (!mover)
        body->velocity = neo_vec2_add(body->velocity, gained);
    if (body->drag > 0) {
        const neo_vec2 before = neo_vec2_subtract(body->velocity, gained);
        const float kept = neo_exp(-body->drag * dt);
        body->velocity = neo_vec2_scale(body->velocity, kept);
        body->private_.drift *= kept;
        gained =
            neo_v2(gained.x == 0 ? 0 : body->velocity.x - before.x, gained.y == 0 ? 0 : body->velocity.y - before.y);
    }
    body->private_.gained = gained;
}

/* Returns how far a body would go in this tick if nothing stopped it. It goes at the mean of the step's first and last
 * velocities, which is exact under gravity, so an arc is the same at any tick rate. */
static neo__dvec intended_move(const neo_body *body) {
    return neo__scaled(neo__along(neo__dvec_of(body->velocity), neo__dvec_of(body->private_.gained), -0.5),
                       world_of(body)->step);
}

/* Returns a body's first solid collider, or else its first trigger, or else NULL. */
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
    neo__dvec move = intended_move(body);
    if (neo__is_zero(move))
        return;
    neo__move_in_world(neo__owner_of(&body->base), move.x, move.y);
    neo__invalidate_poses_after_move(neo__owner_of(&body->base));
}

static void move_kinematic(const neo_body *body, uint32_t index) {
    move_freely(body);
    if (!neo__is_zero(intended_move(body)))
        neo__movement.solver.kinematics.items[neo__movement.solver.kinematics.count++] = index;
}

static void take_back_leads(void) {
    for (uint32_t i = 0; i < neo__movement.bodies.entries.count; i++)
        if (neo__movement.bodies.entries.items[i])
            neo__take_back_lead((neo_body *)neo__movement.bodies.entries.items[i]);
}

static void integrate_velocities(void) {
    neo__movement.solver.kinematics.count = 0;
    for (uint32_t i = 0; i < neo__movement.bodies.entries.count; i++) {
        neo_body *body = active_body(i);
        if (!body)
            continue;
        if (!(body->mass >= 0 && body->friction >= 0))
            neo__warn("neo_game_tick", NEO_ERROR_ARGUMENT,
                      "the body of \"%s\" has a mass or a friction that is negative or NaN, which counts as 0",
                      neo__name_text(neo__owner_of(&body->base)->name));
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
static void fatten_dynamic_aabbs(const neo__body_sim *body_sim) {
    const neo_body *body = body_sim->body;
    /* One that the game or a parent has moved is left to the collider bus too, which sweeps it for events. */
    const bool is_all_its_own = !body_sim->was_placed && neo__is_zero(body_sim->carried_and_pushed);
    /* The margin goes in every direction, since a bounce or a slope may turn the body. */
    double margin = neo__length(intended_move(body)) + FAT_AABB_MARGIN;
    NEO__EACH_COMPONENT (component, neo__owner_of(&body->base)) {
        if (component->type != NEO_TYPE(neo_collider))
            continue;
        uint32_t id = ((neo_collider *)component)->proxy_;
        uint32_t swept = ((neo_collider *)component)->is_trigger ? NEO__PROXY_SWEPT : 0;
        uint32_t solved = is_all_its_own && neo__is_swept(body_sim, component) ? NEO__PROXY_SOLVED : 0;
        neo__proxy_change_flags(id, NEO__PROXY_DYNAMIC | swept | solved, NEO__PROXY_STILL | NEO__PROXY_INDEXED);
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
    body_sim->carried_and_pushed = body_sim->was_placed ? neo__dvec_of(body->private_.lead) : inherited;
    /* The bounds of one that turns change in every tick, and its shape does not. */
    const neo__motion motion = body_sim->is_one_box ? (neo__motion){0} : neo__proxy_motion(body_sim->id);
    if (body_sim->was_placed || motion.turn != 0)
        return;
    body_sim->reshaped = change_in(feet_offset_of(body_sim, position), body->private_.feet_offset,
                                   neo__scaled(neo__skin_at(body_sim->aabb), 2));
}

/* A rider's velocity is relative to its ground. As it leaves, it gets the ground's too. The sideways part of that is
 * its *drift*, which steering leaves alone, and which it loses on landing. */
static void keep_riding_speed(const neo__body_sim *body_sim) {
    neo_body *body = body_sim->body;
    const unsigned walls = 1U << NEO_SIDE_LEFT | 1U << NEO_SIDE_RIGHT;
    if (body->private_.touching & 1U << NEO_SIDE_DOWN || !body_sim->falls) {
        const double drift = (double)body->private_.drift;
        body->velocity.x -=
            (float)(body_sim->walks ? drift : drift - neo__still_to_go(drift, (double)body->velocity.x));
        body->private_.drift = 0;
    } else if (body->private_.touching & walls) {
        body->private_.drift = 0;
    } else if (!neo__is_zero(body_sim->ridden) && body_sim->step > 0 && !body_sim->was_placed) {
        const neo_vec2 speed = neo__vec2_of(neo__scaled(body_sim->ridden, 1 / body_sim->step));
        const bool has_jumped = body->velocity.y < 0;
        body->private_.drift = speed.x;
        body->velocity.x += speed.x;
        /* A mover's jump has the lift's speed already, and no jump is weakened by a lift that is going down. */
        if (!body->private_.is_dropping && !(has_jumped && (body_sim->walks || speed.y > 0)))
            body->velocity.y += speed.y;
    }
}

static void store_results(const neo__body_sim *body_sim) {
    neo_body *body = body_sim->body;
    keep_riding_speed(body_sim);
    body->private_.lead = neo_v2(0, 0);
    body->private_.position = body->base.transform->position;
    body->private_.world_position = neo__pass_pose(&body->base).position;
    body->private_.feet_offset = feet_offset_of(body_sim, body->private_.world_position);
    body->private_.feet = (float)body_sim->aabb.bottom;
    body->private_.lift_speed =
        body_sim->step > 0 ? (float)(neo__dmin(body_sim->carried_and_pushed.y, 0) / body_sim->step) : 0;
    body->private_.has_moved = true;
}

static neo__dvec drive_of(const neo_mover *mover) {
    const neo_vec2 wanted = mover ? neo_vec2_scale(mover->direction, mover->speed) : neo_v2(0, 0);
    return (neo__dvec){(double)wanted.x, mover && mover->mode == NEO_MOVER_TOP_DOWN ? (double)wanted.y : 0};
}

static void add_body_sim(neo_body *body, const neo_collider *collider) {
    const neo_mover *mover = mover_of(body);
    body->private_.body_sim = neo__movement.solver.body_sims.count++;
    neo__body_sim *body_sim = &neo__movement.solver.body_sims.items[body->private_.body_sim];
    *body_sim = (neo__body_sim){.body = body,
                                .id = collider->proxy_,
                                .is_solid = !collider->is_trigger,
                                .walks = mover && mover->mode == NEO_MOVER_PLATFORM,
                                .falls = gravity_on(body, mover).y > 0,
                                .was_grounded = body->private_.touching & 1U << NEO_SIDE_DOWN,
                                .touched_sides = body->private_.touching,
                                .step = world_of(body)->step,
                                .friction = mover || !(body->friction > 0) ? 0 : neo__dmin((double)body->friction, 1e9),
                                .gained = neo__dvec_of(body->private_.gained),
                                .drive = drive_of(mover),
                                .foothold = neo__dvec_of(body->private_.contact_points[NEO_SIDE_DOWN]),
                                .ignored_proxy = NEO__NO_PROXY};
    neo__body_sim_gather_aabb(body_sim);
    notice_changes(body_sim);
    if (!body_sim->is_solid) {
        body_sim->displacement = intended_move(body);
        neo__movement.solver.any_trigger_moves |= !neo__is_zero(body_sim->displacement);
    }
    neo__movement.solver.move_order.items[neo__movement.solver.move_order.count++] =
        neo__pack_u64(neo__float_order(-body_sim->placed_at.bottom), body->private_.body_sim);
    body->private_.touching = 0;
    body->private_.is_crushed = false;
    fatten_dynamic_aabbs(body_sim);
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
            move_freely(body);
            memset(&body->private_, 0, sizeof body->private_);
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
        const neo__dvec displacement = neo__proxy_displacement(id);
        const bool is_turning = neo__is_turning(id);
        neo__aabb *fat_aabb = &neo__movement.neighbours.fat_aabbs.items[id];
        *fat_aabb = *neo__proxy_aabb(id);
        if (neo__is_zero(displacement) && !is_turning)
            continue;
        /* The fat AABB covers the path that it came by, so that the bodies which it passed over find it. */
        *fat_aabb = is_turning ? neo__path_of_proxy(id)
                               : neo__swept_aabb(neo__aabb_d_of(*fat_aabb), neo__scaled(displacement, -1));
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
        *fat_aabb = neo__aabb_union(*fat_aabb, swept_aabb);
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
        body_sim->displacement = intended_move(body);
        neo__body_sim_gather_aabb(body_sim);
        body_sim->aabb = neo__aabb_d_translate(body_sim->aabb, neo__scaled(body_sim->displacement, -1));
        fatten_kinematic_aabbs(body_sim, neo__movement.solver.body_sims.count++);
    }
}

/* ---- Solving ---- */

static neo__body_sim *in_move_order(uint32_t place) {
    return &neo__movement.solver.body_sims.items[neo__low_half(neo__movement.solver.move_order.items[place])];
}

static void solve_dynamic_bodies(void) {
    const uint32_t count = neo__movement.solver.move_order.count;
    for (uint32_t i = 0; i < count; i++)
        neo__carry_and_push(in_move_order(i));
    for (uint32_t i = 0; i < count; i++)
        in_move_order(i)->rest = in_move_order(i)->intended = intended_move(in_move_order(i)->body);
    for (uint32_t i = 0; i < count; i++)
        neo__solve_in_move_order(in_move_order(i));
    /* A crate may have been pushed after its rider was solved. */
    for (uint32_t i = 0; i < count; i++)
        if (in_move_order(i)->body->private_.touching & 1U << NEO_SIDE_DOWN)
            neo__ride_body(in_move_order(i));
    for (uint32_t i = 0; i < count; i++)
        store_results(&neo__movement.solver.body_sims.items[i]);
}

static bool reserve_context(void) {
    uint32_t proxies = neo__collision.proxies.all.count;
    uint32_t bodies = neo__movement.bodies.entries.count;
    return neo__neighbours_begin(bodies) && NEO__RESERVE(neo__movement.solver.proxy_to_body, proxies) &&
           NEO__RESERVE(neo__movement.solver.body_sims, bodies) &&
           NEO__RESERVE(neo__movement.solver.move_order, bodies) && NEO__RESERVE(neo__movement.solver.stack, bodies) &&
           NEO__RESERVE(neo__movement.solver.kinematics, bodies);
}

bool neo__solve_bodies(void) {
    if (neo__component_list_is_sparse(&neo__movement.bodies))
        neo__component_list_compact(&neo__movement.bodies);
    if (!reserve_context() || !neo__poses_begin_pass(1))
        return false;
    take_back_leads();
    integrate_velocities();
    neo__proxies_refresh();
    gather_body_sims();
    fatten_other_aabbs();
    gather_kinematics();
    /* If this fails, bodies test every collider, which is slow but right. */
    neo__broad_phase_build(neo__movement.neighbours.fat_aabbs.items);
    solve_dynamic_bodies();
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
