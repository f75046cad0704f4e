/* The mover component, a character controller. Just before bodies move, it turns a direction and jump requests into its
 * body's velocity, with jump buffering, coyote time, variable jump height, and the moves on walls and in the air. */
#include "input/actions/action_map.h"
#include "input/input_bus.h"
#include "movement/movement_bus.h"
#include "scene/component/component.h"

#include <neo/cast.h>
#include <neo/collider.h>
#include <neo/object.h>

/* The tolerance on a mover's times, so that six ticks count as a tenth of a second. */
#define TIME_SLACK 1e-4f
/* The seconds after a wall jump for which steering cannot bring the mover back to that wall. */
#define WALL_JUMP_TIME 0.15f

static void start_in_the_air(neo_component *self, const neo_component *source) {
    (void)source;
    memset(&((neo_mover *)self)->private_, 0, sizeof((neo_mover *)self)->private_);
    ((neo_mover *)self)->private_.air_time = INFINITY;
}

static const neo_field fields[] = {NEO__FIELD(neo_mover, mode),           NEO__FIELD(neo_mover, direction),
                                   NEO__FIELD(neo_mover, controls),       NEO__FIELD(neo_mover, speed),
                                   NEO__FIELD(neo_mover, snappiness),     NEO__FIELD(neo_mover, gravity),
                                   NEO__FIELD(neo_mover, jump_velocity),  NEO__FIELD(neo_mover, jump_cut),
                                   NEO__FIELD(neo_mover, max_fall_speed), NEO__FIELD(neo_mover, coyote_time),
                                   NEO__FIELD(neo_mover, jump_buffer),    NEO__FIELD(neo_mover, wall_slide_speed),
                                   NEO__FIELD(neo_mover, wall_jump),      NEO__FIELD(neo_mover, air_jumps),
                                   NEO__SHOWN(neo_mover, air_jumps_used), NEO__PRIVATE(neo_mover, wall_grace),
                                   NEO__PRIVATE(neo_mover, wall_side),    NEO__PRIVATE(neo_mover, unsteered),
                                   NEO__SHOWN(neo_mover, air_time),       NEO__SHOWN(neo_mover, is_jumping),
                                   NEO__PRIVATE(neo_mover, waited),       NEO__PRIVATE(neo_mover, wants_jump),
                                   NEO__PRIVATE(neo_mover, holds_jump),   NEO__PRIVATE(neo_mover, has_jumped),
                                   NEO__PRIVATE(neo_mover, was_in_air),   {0}};

const neo_component_type neo_type_of_neo_mover = {
    .name = "neo_mover", .size = sizeof(neo_mover), .on_clone = start_in_the_air, .fields = fields};

static neo_body *body_of(const neo_mover *mover) { return NEO_GET(mover->base.object, neo_body); }

static bool is_grounded(const neo_body *body) { return body && body->private_.touching & 1U << NEO_SIDE_DOWN; }

static void press_jump(neo_mover *mover) {
    mover->private_.wants_jump = mover->private_.holds_jump = true;
    mover->private_.waited = 0;
}

/* Stops a mover whose input map has died, as if every button were released. Forgetting the map keeps that to one
 * warning, and lets code steer again. */
static void lose_controls(neo_mover *mover) {
    mover->controls = NEO_NULL(neo_input_map);
    mover->direction = neo_v2(0, 0);
    mover->private_.holds_jump = false;
    neo__warn("neo_game_tick", NEO_ERROR_STALE, "the input map of the mover of \"%s\" is gone; it stops",
              neo__name_text(neo__owner_of(&mover->base)->name));
}

static void read_controls(neo_mover *mover, neo_body *body) {
    neo__action left = neo__action_state(mover->controls, "left");
    neo__action right = neo__action_state(mover->controls, "right");
    neo__action up = neo__action_state(mover->controls, "up");
    neo__action down = neo__action_state(mover->controls, "down");
    neo__action jump = neo__action_state(mover->controls, "jump");
    bool is_top_down = mover->mode == NEO_MOVER_TOP_DOWN;
    if (left.exists || right.exists || up.exists || down.exists)
        mover->direction = neo__direction_vector(
            (float[]){left.value, right.value, is_top_down ? up.value : 0, is_top_down ? down.value : 0});
    if (jump.pressed && down.down && is_grounded(body) && body->private_.stands_on_one_way)
        neo_body_drop_through(body);
    else if (jump.pressed)
        press_jump(mover);
    if (jump.exists && (jump.released || jump.pressed) && !jump.down)
        mover->private_.holds_jump = false;
}

/* Returns -1 or 1 for a wall that is against a body's left or right, or 0. */
static int wall_beside(const neo_body *body) {
    return (body->private_.touching >> NEO_SIDE_RIGHT & 1) - (body->private_.touching >> NEO_SIDE_LEFT & 1);
}

static bool is_on_a_wall(const neo_mover *mover, const neo_body *body) {
    return mover->wall_slide_speed > 0 && !is_grounded(body) && (float)wall_beside(body) * mover->direction.x > 0;
}

/* A wall has coyote time too, so that the player may turn away from it and then jump. */
static void remember_wall(neo_mover *mover, const neo_body *body, float dt) {
    mover->private_.wall_grace = neo_max(mover->private_.wall_grace - dt, -1);
    if (mover->private_.wall_grace < -TIME_SLACK)
        mover->private_.wall_side = 0;
    if (wall_beside(body) && !neo_vec2_equals(mover->wall_jump, neo_v2(0, 0))) {
        mover->private_.wall_side = wall_beside(body);
        mover->private_.wall_grace = mover->coyote_time;
    }
}

/* Jumps from the ground, or else a wall, or else the air. Returns false if it can do none. */
static bool take_off(neo_mover *mover, neo_body *body) {
    const bool stands = is_grounded(body);
    if (stands || (mover->coyote_time > 0 && mover->private_.air_time <= mover->coyote_time + TIME_SLACK)) {
        body->velocity.y = (stands ? body->private_.lift_speed : 0) - mover->jump_velocity;
    } else if (mover->private_.wall_side) {
        body->velocity = neo_v2((float)-mover->private_.wall_side * mover->wall_jump.x, -mover->wall_jump.y);
        mover->private_.unsteered = WALL_JUMP_TIME;
        mover->private_.air_jumps_used = 0;
    } else if (mover->private_.air_jumps_used < mover->air_jumps) {
        body->velocity.y = -mover->jump_velocity;
        mover->private_.air_jumps_used++;
    } else {
        return false;
    }
    return true;
}

/* Starts a buffered jump, if the mover has something to jump from. */
static void try_jump(neo_mover *mover, neo_body *body, float dt) {
    bool stands = is_grounded(body);
    mover->private_.air_time = body->private_.is_dropping ? INFINITY : stands ? 0 : mover->private_.air_time + dt;
    mover->private_.was_in_air = !stands;
    if (stands)
        mover->private_.air_jumps_used = 0;
    remember_wall(mover, body, dt);
    mover->private_.has_jumped = mover->private_.wants_jump && take_off(mover, body);
    if (mover->private_.has_jumped) {
        mover->private_.wants_jump = false;
        mover->private_.is_jumping = true;
        mover->private_.air_time = INFINITY;
        mover->private_.wall_side = 0;
    }
    mover->private_.waited += dt;
    mover->private_.wants_jump &= mover->private_.waited <= mover->jump_buffer + TIME_SLACK;
}

/* Cuts a released jump short, and applies gravity and the limits on falling speed. Returns what gravity has added. */
static float fall(neo_mover *mover, neo_body *body, float dt) {
    if (mover->private_.is_jumping && !mover->private_.holds_jump && body->velocity.y < 0)
        body->velocity.y *= neo_clamp(mover->jump_cut, 0, 1);
    mover->private_.is_jumping &= mover->private_.holds_jump && body->velocity.y < 0;
    float fastest = mover->max_fall_speed > 0 ? mover->max_fall_speed : INFINITY;
    if (is_on_a_wall(mover, body))
        fastest = neo_min(fastest, mover->wall_slide_speed);
    const float before = body->velocity.y > fastest ? fastest : body->velocity.y;
    const float after = before + mover->gravity * dt;
    body->velocity.y = after > fastest ? fastest : after;
    return body->velocity.y - before;
}

float neo__mover_steer(neo_mover *mover, neo_body *body, float dt) {
    mover->private_.has_jumped = mover->private_.was_in_air = false;
    if (!neo_input_map_is_null(mover->controls)) {
        if (neo_input_map_is_alive(mover->controls))
            read_controls(mover, body);
        else
            lose_controls(mover);
    }
    neo_vec2 wanted = neo_vec2_scale(mover->direction, mover->speed);
    wanted.x += body->private_.drift;
    neo_vec2 steered = mover->snappiness > 0 ? neo_vec2_damp(body->velocity, wanted, mover->snappiness, dt) : wanted;
    mover->private_.unsteered = is_grounded(body) ? 0 : neo_max(mover->private_.unsteered - dt, 0);
    /* Damping never quite arrives, so it snaps at the end, or the mover would creep and press on walls for ever. */
    if (mover->private_.unsteered <= TIME_SLACK)
        body->velocity.x = fabsf(steered.x - wanted.x) < 0.01f ? wanted.x : steered.x;
    if (mover->mode == NEO_MOVER_TOP_DOWN) {
        body->velocity.y = fabsf(steered.y - wanted.y) < 0.01f ? wanted.y : steered.y;
        return 0;
    }
    try_jump(mover, body, dt);
    return fall(mover, body, dt);
}

neo_mover *neo_mover_add(neo_object object, neo_mover_mode mode) {
    if (!neo__require_changeable(__func__, object))
        return NULL;
    if ((unsigned)mode > NEO_MOVER_TOP_DOWN) {
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_mover_mode", (int)mode);
        return NULL;
    }
    if (NEO_GET(object, neo_mover)) {
        neo__fail(__func__, NEO_ERROR_EXISTS, "\"%s\" has a mover already",
                  neo__name_text(neo__object_at(object.index)->name));
        return NULL;
    }
    neo_mover defaults = {.mode = mode,
                          .speed = 200,
                          .snappiness = 10,
                          .gravity = 2000,
                          .jump_velocity = 600,
                          .jump_cut = 0.5f,
                          .coyote_time = 0.1f,
                          .jump_buffer = 0.1f,
                          .private_.air_time = INFINITY};
    neo_mover *mover = neo__add_component(__func__, object, NEO_TYPE(neo_mover), &defaults);
    if (!mover || body_of(mover) || neo_body_add(object))
        return mover;
    neo_component_remove(&mover->base);
    return NULL;
}

static bool require_mover(const char *caller, const neo_mover *mover) {
    return neo__require_component(caller, mover, NEO_TYPE(neo_mover));
}

void neo_mover_jump(neo_mover *mover) {
    if (require_mover(__func__, mover))
        press_jump(mover);
}

void neo_mover_release_jump(neo_mover *mover) {
    if (require_mover(__func__, mover))
        mover->private_.holds_jump = false;
}

void neo_mover_add_impulse(neo_mover *mover, neo_vec2 impulse) {
    neo_body *body = require_mover(__func__, mover) ? body_of(mover) : NULL;
    if (!body ||
        !(neo_vec2_is_finite(impulse) || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the impulse is NaN or infinite")))
        return;
    body->velocity = neo_vec2_add(body->velocity, impulse);
    mover->private_.is_jumping &= impulse.y >= 0; /* releasing jump must not cut a spring's throw */
}

void neo_mover_launch(neo_mover *mover, float speed) {
    neo_body *body = require_mover(__func__, mover) ? body_of(mover) : NULL;
    if (!body || !(isfinite(speed) || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the speed is NaN or infinite")))
        return;
    body->velocity.y = -speed;
    /* It has left the ground, so it must not jump from there in the next tick. */
    body->private_.touching &= (uint8_t) ~(1U << NEO_SIDE_DOWN);
    mover->private_.wants_jump = mover->private_.is_jumping = false;
    mover->private_.air_jumps_used = 0;
    mover->private_.air_time = INFINITY;
}

bool neo_mover_is_wall_sliding(const neo_mover *mover) {
    const neo_body *body = require_mover(__func__, mover) && mover->base.enabled ? body_of(mover) : NULL;
    return body && mover->mode == NEO_MOVER_PLATFORM && is_on_a_wall(mover, body) && body->velocity.y > 0;
}

bool neo_mover_has_jumped(const neo_mover *mover) {
    return require_mover(__func__, mover) && mover->base.enabled && mover->private_.has_jumped;
}

bool neo_mover_has_landed(const neo_mover *mover) {
    return require_mover(__func__, mover) && mover->base.enabled && mover->private_.was_in_air &&
           is_grounded(body_of(mover));
}

/* Returns the solid collider that reaches lowest, which is the one that it stands on. */
static const neo_collider *solid_collider_of(const neo_mover *mover) {
    const neo_collider *lowest = NULL;
    NEO__EACH_COMPONENT (component, neo__owner_of(&mover->base)) {
        const neo_collider *collider = (neo_collider *)component;
        if (component->type == NEO_TYPE(neo_collider) && component->enabled && !collider->is_trigger &&
            (!lowest || neo_rect_max(neo_collider_bounds(collider)).y > neo_rect_max(neo_collider_bounds(lowest)).y))
            lowest = collider;
    }
    return lowest;
}

/* Casts a ray down just ahead of a collider, to look for ground. The ray is a width long: a box stands on a slope by
 * one corner, so on the way down the ground under its other corner is up to a width lower. */
static bool has_ground_ahead(const neo_collider *collider, bool goes_right) {
    enum { MAX_HITS = 16 };
    neo_object object = collider->base.object;
    neo_rect box = neo_collider_bounds(collider);
    neo_vec2 toe = neo_v2(goes_right ? box.x + box.w + 0.5f : box.x - 0.5f, box.y + box.h - 1);
    neo_hit_filter filter = {
        .mask = collider->mask, .ignore_triggers = true, .ignore = object, .world = neo_object_world(object)};
    neo_hit hits[MAX_HITS];
    int count = neo_cast_ray(toe, neo_v2(toe.x, toe.y + box.w + 2), &filter, hits, MAX_HITS);
    for (int i = 0; i < count && i < MAX_HITS; i++)
        if (hits[i].collider->mask & collider->layer & neo_object_layer(object))
            return true;
    return false;
}

bool neo_mover_is_at_edge(const neo_mover *mover) {
    const neo_body *body = require_mover(__func__, mover) ? body_of(mover) : NULL;
    const neo_collider *collider = body && is_grounded(body) ? solid_collider_of(mover) : NULL;
    if (!collider || !(fabsf(mover->direction.x) > 0))
        return false;
    bool goes_right = mover->direction.x > 0;
    return body->private_.touching & 1U << (goes_right ? NEO_SIDE_RIGHT : NEO_SIDE_LEFT) ||
           !has_ground_ahead(collider, goes_right);
}

bool neo_mover_is_grounded(const neo_mover *mover) {
    return require_mover(__func__, mover) && is_grounded(body_of(mover));
}
