/* The particle emitter. Particles are kept oldest first in an array that the emitter owns. Each late update integrates
 * them, drops the expired, and emits the bursts that are due. Each emitter has its own random stream, seeded from the
 * cosmetic one, so particles never disturb the game's random numbers. */
#include "content/emitter.h"

#include "content/content_bus.h"
#include "scene/component/component.h"
#include "scene/hierarchy/pose.h"

#include <neo/object.h>

#include <float.h>

enum { DEFAULT_MAX_PARTICLES = 1000000 };

/* Makes room for `count` particles, and for their traits if the emitter has or `needs_traits`. False without memory. */
static bool reserve(neo_emitter *emitter, size_t count, bool needs_traits) {
    bool had_traits = emitter->private_.traits != NULL;
    if (!NEO__RESERVE_IN(NEO__SIM, emitter->private_, count))
        return false;
    if (!had_traits && (!needs_traits || count == 0))
        return true;
    if (!neo__array_ensure(NEO__SIM, &emitter->private_.traits, &emitter->private_.traits_capacity,
                           sizeof(neo__particle_traits), count))
        return false;
    NEO__ASSERT(emitter->private_.traits);
    if (!had_traits)
        memset(emitter->private_.traits, 0, emitter->private_.count * sizeof(neo__particle_traits));
    return true;
}

void neo__emitter_release(neo_component *component) {
    neo_emitter *emitter = (neo_emitter *)component;
    NEO__ARRAY_FREE(emitter->private_);
    neo__free(emitter->private_.traits);
    emitter->private_.traits = NULL;
    emitter->private_.traits_capacity = 0;
}

/* Gives a byte-for-byte copy of an emitter its own particles and random stream. */
bool neo__emitter_acquire(neo_component *component) {
    neo_emitter *emitter = (neo_emitter *)component;
    const neo__particle_motion *motions = emitter->private_.items;
    const neo__particle_traits *traits = emitter->private_.traits;
    uint32_t count = emitter->private_.count;
    emitter->private_.items = NULL;
    emitter->private_.traits = NULL;
    emitter->private_.capacity = emitter->private_.traits_capacity = 0;
    emitter->private_.has_moved = false;
    if (!reserve(emitter, count, traits != NULL)) {
        neo__emitter_release(component);
        return false;
    }
    if (count > 0)
        memcpy(emitter->private_.items, motions, count * sizeof *motions);
    if (count > 0 && traits)
        memcpy(emitter->private_.traits, traits, count * sizeof *traits);
    emitter->private_.random = neo_random_bits(&neo__base.cosmetic_random);
    return true;
}

/* The terms of one integration step, which are the same for every particle. */
typedef struct time_step {
    float seconds, damping;
    neo_vec2 velocity_change, gravity_offset;
} time_step;

static time_step time_step_of(const neo_emitter *emitter, float seconds) {
    neo_vec2 velocity_change = neo_vec2_scale(emitter->gravity, seconds);
    return (time_step){seconds, emitter->drag > 0 ? neo_exp(-emitter->drag * seconds) : 1, velocity_change,
                       neo_vec2_scale(velocity_change, seconds / 2)};
}

static neo__particle_motion integrate(neo__particle_motion particle, const time_step *step) {
    particle.position = neo_vec2_add(
        particle.position, neo_vec2_add(neo_vec2_scale(particle.velocity, step->seconds), step->gravity_offset));
    particle.velocity = neo_vec2_add(neo_vec2_scale(particle.velocity, step->damping), step->velocity_change);
    particle.age += step->seconds;
    return particle;
}

/* Adds a particle's own gravity to a step. */
static time_step step_with(const time_step *step, neo_vec2 gravity) {
    neo_vec2 change = neo_vec2_scale(gravity, step->seconds);
    return (time_step){step->seconds, step->damping, neo_vec2_add(step->velocity_change, change),
                       neo_vec2_add(step->gravity_offset, neo_vec2_scale(change, step->seconds / 2))};
}

static bool is_alive(neo__particle_motion particle) { return particle.age < particle.lifetime - 1e-5f; }

/* Moves every particle, and removes the expired without changing the order of the rest. */
static void integrate_all(neo_emitter *emitter, float dt) {
    const time_step step = time_step_of(emitter, dt);
    neo__particle_motion *particles = emitter->private_.items;
    neo__particle_traits *traits = emitter->private_.traits;
    const uint32_t count = emitter->private_.count;
    uint32_t kept = 0;
    for (uint32_t i = 0; !traits && i < count; i++) {
        neo__particle_motion particle = integrate(particles[i], &step);
        particles[kept] = particle;
        kept += is_alive(particle);
    }
    for (uint32_t i = 0; traits && i < count; i++) {
        const time_step own_step = step_with(&step, traits[i].gravity);
        particles[kept] = integrate(particles[i], &own_step);
        traits[kept] = traits[i];
        kept += is_alive(particles[kept]);
    }
    emitter->private_.count = kept;
}

/* Returns a uniform random number within `variation` of `value`. */
static float vary(neo_random *random, float value, float variation) {
    return value + neo_random_float(random, -1, 1) * variation;
}

static neo__particle_motion new_particle(const neo_emitter *emitter, neo_random *random, const neo__pose *pose) {
    neo_vec2 offset;
    offset.x = vary(random, 0, emitter->area.x / 2);
    offset.y = vary(random, 0, emitter->area.y / 2);
    neo_vec2 direction = neo_vec2_from_angle(vary(random, emitter->direction, emitter->spread / 2));
    direction =
        neo__rotate(neo_vec2_multiply(direction, neo_v2(neo_sign(pose->scale.x), neo_sign(pose->scale.y))), pose->rot);
    float speed = vary(random, emitter->speed, emitter->speed_variation);
    return (neo__particle_motion){neo__pose_point(pose, offset), neo_vec2_scale(direction, speed), 0,
                                  vary(random, emitter->lifetime, emitter->lifetime_variation)};
}

static bool has_tints(const neo_emitter *emitter) {
    return !neo_color_equals(emitter->tints[0], NEO_TRANSPARENT) ||
           !neo_color_equals(emitter->tints[1], NEO_TRANSPARENT);
}

static bool varies_traits(const neo_emitter *emitter) {
    return has_tints(emitter) || emitter->scale_variation != 0 ||
           !neo_vec2_equals(emitter->gravity_variation, neo_v2(0, 0));
}

/* An emitter that varies none takes no random numbers for them. */
static neo__particle_traits new_traits(const neo_emitter *emitter, neo_random *random) {
    neo__particle_traits traits = {0};
    if (!varies_traits(emitter))
        return traits;
    traits.color = neo_color_lerp(emitter->tints[neo_color_equals(emitter->tints[0], NEO_TRANSPARENT)],
                                  emitter->tints[!neo_color_equals(emitter->tints[1], NEO_TRANSPARENT)],
                                  neo_random_float(random, 0, 1));
    /* All-zero would mean no tint, and 0 no scaling. */
    traits.color.r |= has_tints(emitter) && neo_color_equals(traits.color, NEO_TRANSPARENT);
    traits.scale = neo_max(vary(random, 1, emitter->scale_variation), FLT_MIN);
    traits.gravity.x = vary(random, 0, emitter->gravity_variation.x);
    traits.gravity.y = vary(random, 0, emitter->gravity_variation.y);
    return traits;
}

/* Emits one burst from `pose`, as if `age` seconds ago. False if the emitter is full, or without memory. */
static bool burst(const char *caller, neo_emitter *emitter, neo__pose pose, float age) {
    int64_t room = (int64_t)emitter->max_particles - emitter->private_.count;
    int count = emitter->burst_count < room ? emitter->burst_count : (int)room;
    emitter->private_.has_emitted = true;
    if (count <= 0)
        return false;
    if (!reserve(emitter, emitter->private_.count + (size_t)count, varies_traits(emitter)))
        return neo__warn(caller, NEO_ERROR_MEMORY, "out of memory; %d particles are not emitted", count);
    if (emitter->local_space)
        pose = (neo__pose){.scale = {1, 1}, .rot = {1, 0}};
    const time_step since = time_step_of(emitter, age);
    neo_random random = {emitter->private_.random};
    for (int i = 0; i < count; i++) {
        const neo__particle_traits traits = new_traits(emitter, &random);
        const time_step own_step = step_with(&since, traits.gravity);
        neo__particle_motion particle = integrate(new_particle(emitter, &random, &pose), &own_step);
        if (emitter->private_.traits)
            emitter->private_.traits[emitter->private_.count] = traits;
        NEO__ASSERT(emitter->private_.count < emitter->private_.capacity);
        emitter->private_.items[emitter->private_.count] = particle;
        emitter->private_.count += is_alive(particle);
    }
    emitter->private_.random = random.state;
    return true;
}

/* Whether `last_position` is from the world's previous step. An older one is no start for a path, because an emitter
 * that was switched off may have been put anywhere. */
static bool has_path(const neo_emitter *emitter, const neo__world *world) {
    return emitter->private_.has_moved &&
           fabs(world->scaled_timers.clock.now - world->step - emitter->private_.moved_at) < NEO__DUE_WITHIN;
}

/* Emits the bursts that `rate` makes due in this tick. Each is placed and aged for its moment within the tick, so that
 * a stream has no clumps. */
static void emit_over_time(neo_emitter *emitter, const neo__pose *pose, const neo__world *world) {
    double step = world->step;
    double due = (double)emitter->rate * step;
    if (!(due > 0 && isfinite(due)))
        return;
    double before = emitter->private_.owed;
    double bursts = floor(before + due + 1e-6);
    emitter->private_.owed = before + due - bursts;
    neo_vec2 from = has_path(emitter, world) ? emitter->private_.last_position : pose->origin;
    /* Particles that are dead by the tick's end take no room, so a full emitter is not enough to bound the work. */
    const double each = fmin(fmax(emitter->burst_count, 1), fmax(emitter->max_particles, 1));
    bursts = fmin(bursts, ceil(fmax(emitter->max_particles, DEFAULT_MAX_PARTICLES) / each));
    for (int number = 1; number <= bursts && number <= emitter->max_particles; number++) {
        double fraction = fmin((number - before) / due, 1);
        neo__pose then = *pose;
        then.origin = neo_vec2_lerp(from, pose->origin, (float)fraction);
        if (!burst("neo_game_tick", emitter, then, (float)((1 - fraction) * step)))
            return;
    }
}

static void emit(neo_emitter *emitter, const neo__world *world) {
    neo__pose pose = neo__pose_of(neo__owner_of(&emitter->base));
    if (emitter->one_shot) {
        if (!emitter->private_.has_emitted)
            burst("neo_game_tick", emitter, pose, 0);
    } else {
        if (emitter->auto_emit)
            emit_over_time(emitter, &pose, world);
        if (emitter->loop && emitter->private_.count == 0)
            burst("neo_game_tick", emitter, pose, 0);
    }
    emitter->private_.last_position = pose.origin;
}

static void late_update(neo_component *self, float dt) {
    neo_emitter *emitter = (neo_emitter *)self;
    const neo__world *world = neo__world_at(neo__owner_of(self)->world);
    neo__note_teleport(self);
    integrate_all(emitter, dt);
    /* An idle emitter skips working out its pose, whose cost grows with the object's depth in the hierarchy. */
    bool is_emitting = emitter->active && (emitter->one_shot || emitter->auto_emit || emitter->loop);
    if (is_emitting)
        emit(emitter, world);
    emitter->private_.has_moved = is_emitting;
    emitter->private_.moved_in_tick = neo__base.time.ticks;
    emitter->private_.moved_at = world->scaled_timers.clock.now;
    if (emitter->one_shot && emitter->private_.has_emitted && emitter->private_.count == 0)
        neo_object_destroy(self->object);
}

static const char *read_particle(neo_component *self, const void *item) {
    neo_emitter *emitter = (neo_emitter *)self;
    const neo_particle *particle = item;
    const neo__particle_traits traits = {particle->color, particle->scale, particle->gravity};
    bool has_traits = !neo_color_equals(traits.color, NEO_TRANSPARENT) || traits.scale != 0 ||
                      !neo_vec2_equals(traits.gravity, neo_v2(0, 0));
    if (!reserve(emitter, (size_t)emitter->private_.count + 1, has_traits))
        return neo__no_memory;
    if (emitter->private_.traits)
        emitter->private_.traits[emitter->private_.count] = traits;
    emitter->private_.items[emitter->private_.count++] =
        (neo__particle_motion){particle->position, particle->velocity, particle->age, particle->lifetime};
    return NULL;
}

static const neo__line_kind particle_kind = {"particle",
                                             (const neo_field[]){NEO__FIELD(neo_particle, position),
                                                                 NEO__FIELD(neo_particle, velocity),
                                                                 NEO__FIELD(neo_particle, age),
                                                                 NEO__FIELD(neo_particle, lifetime),
                                                                 NEO__FIELD(neo_particle, color),
                                                                 NEO__FIELD(neo_particle, scale),
                                                                 NEO__FIELD(neo_particle, gravity),
                                                                 {0}},
                                             sizeof(neo_particle), read_particle};

/* Particles are only seen, and may be a great many, so they are saved but not hashed. */
static void walk_particles(const neo_component *self, neo__state_walk *walk) {
    const neo_emitter *emitter = (const neo_emitter *)self;
    for (uint32_t i = 0; walk->is_saving && i < emitter->private_.count; i++) {
        const neo__particle_motion *motion = &emitter->private_.items[i];
        const neo__particle_traits traits =
            emitter->private_.traits ? emitter->private_.traits[i] : (neo__particle_traits){0};
        walk->emit(walk, &particle_kind,
                   &(neo_particle){motion->position, motion->velocity, motion->age, motion->lifetime, traits.color,
                                   traits.scale, traits.gravity});
    }
}

static const char *check(const neo_component *self) {
    double owed = ((const neo_emitter *)self)->private_.owed;
    return owed >= 0 && owed <= INT32_MAX ? NULL : "the count of particles that it owes is out of range";
}

static const neo_field fields[] = {NEO__FIELD(neo_emitter, active),
                                   NEO__FIELD(neo_emitter, auto_emit),
                                   NEO__FIELD(neo_emitter, loop),
                                   NEO__FIELD(neo_emitter, one_shot),
                                   NEO__FIELD(neo_emitter, burst_count),
                                   NEO__FIELD(neo_emitter, rate),
                                   NEO__FIELD(neo_emitter, max_particles),
                                   NEO__FIELD(neo_emitter, lifetime),
                                   NEO__FIELD(neo_emitter, lifetime_variation),
                                   NEO__FIELD(neo_emitter, speed),
                                   NEO__FIELD(neo_emitter, speed_variation),
                                   NEO__FIELD(neo_emitter, direction),
                                   NEO__FIELD(neo_emitter, spread),
                                   NEO__FIELD(neo_emitter, area),
                                   NEO__FIELD(neo_emitter, gravity),
                                   NEO__FIELD(neo_emitter, drag),
                                   NEO__FIELD(neo_emitter, local_space),
                                   NEO__FIELD(neo_emitter, start_color),
                                   NEO__FIELD(neo_emitter, end_color),
                                   NEO__FIELD(neo_emitter, start_scale),
                                   NEO__FIELD(neo_emitter, end_scale),
                                   NEO__FIELD(neo_emitter, texture),
                                   NEO__FIELD(neo_emitter, source),
                                   NEO__FIELD(neo_emitter, size),
                                   NEO__FIELD(neo_emitter, blend),
                                   NEO__FIELD(neo_emitter, depth),
                                   NEO__FIELD(neo_emitter, layer),
                                   NEO__FIELD(neo_emitter, material),
                                   NEO__FIELD(neo_emitter, tints),
                                   NEO__FIELD(neo_emitter, scale_variation),
                                   NEO__FIELD(neo_emitter, gravity_variation),
                                   NEO__PRIVATE(neo_emitter, random),
                                   NEO__PRIVATE(neo_emitter, owed),
                                   NEO__PRIVATE(neo_emitter, moved_at),
                                   NEO__PRIVATE(neo_emitter, last_position),
                                   NEO__PRIVATE(neo_emitter, has_moved),
                                   NEO__PRIVATE(neo_emitter, has_emitted),
                                   {0}};
static const neo__parts parts = {.part = NEO__PART_BUILT_INS,
                                 .walk = walk_particles,
                                 .kinds = (const neo__line_kind *const[]){&particle_kind, NULL},
                                 .check = check};

const neo_component_type neo_type_of_neo_emitter = {.name = "neo_emitter",
                                                    .size = sizeof(neo_emitter),
                                                    .on_late_update = late_update,
                                                    .fields = fields,
                                                    .parts_ = &parts};

neo_emitter *neo_emitter_add(neo_object object) {
    neo_emitter defaults = {.active = true,
                            .burst_count = 8,
                            .max_particles = DEFAULT_MAX_PARTICLES,
                            .lifetime = 0.75f,
                            .speed = 80,
                            .speed_variation = 20,
                            .direction = -NEO_PI / 2,
                            .spread = NEO_PI,
                            .start_color = NEO_WHITE,
                            .end_color = {255, 255, 255, 0},
                            .start_scale = 1,
                            .end_scale = 1,
                            .layer = 1};
    return neo__add_component(__func__, object, NEO_TYPE(neo_emitter), &defaults);
}

static bool require_emitter(const char *caller, const neo_emitter *emitter) {
    return neo__require_component(caller, emitter, NEO_TYPE(neo_emitter));
}

void neo_emitter_burst(neo_emitter *emitter) {
    if (require_emitter(__func__, emitter) && neo__require_unlocked(__func__) && emitter->active)
        burst(__func__, emitter, neo__pose_of(neo__owner_of(&emitter->base)), 0);
}

void neo_emitter_clear(neo_emitter *emitter) {
    if (require_emitter(__func__, emitter) && neo__require_unlocked(__func__))
        emitter->private_.count = 0;
}

int neo_emitter_count(const neo_emitter *emitter) {
    return require_emitter(__func__, emitter) ? (int)emitter->private_.count : 0;
}

static bool require_particle(const char *caller, const neo_emitter *emitter, int index) {
    return require_emitter(caller, emitter) &&
           ((index >= 0 && (uint32_t)index < emitter->private_.count) ||
            neo__fail(caller, NEO_ERROR_ARGUMENT, "there is no particle %d among %u", index, emitter->private_.count));
}

neo_particle neo_emitter_particle(const neo_emitter *emitter, int index) {
    if (!require_particle(__func__, emitter, index))
        return (neo_particle){0};
    neo__particle_motion motion = emitter->private_.items[index];
    neo__particle_traits traits =
        emitter->private_.traits ? emitter->private_.traits[index] : (neo__particle_traits){0};
    return (neo_particle){motion.position, motion.velocity, motion.age,    motion.lifetime,
                          traits.color,    traits.scale,    traits.gravity};
}

bool neo_emitter_set_particle(neo_emitter *emitter, int index, neo_particle particle) {
    if (!require_particle(__func__, emitter, index) || !neo__require_unlocked(__func__))
        return false;
    const char *unbounded = !neo_vec2_is_finite(particle.position)   ? "position"
                            : !neo_vec2_is_finite(particle.velocity) ? "velocity"
                            : !neo_vec2_is_finite(particle.gravity)  ? "gravity"
                            : !isfinite(particle.scale)              ? "scale"
                                                                     : NULL;
    if (unbounded)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "a particle's %s must be finite", unbounded);
    if (!(particle.age >= 0 && particle.lifetime > 0 && isfinite(particle.age + particle.lifetime)))
        return neo__fail(__func__, NEO_ERROR_ARGUMENT,
                         "a particle must have a finite age (%g) of 0 or more, and a finite lifetime (%g) above 0",
                         (double)particle.age, (double)particle.lifetime);
    bool has_traits = !neo_color_equals(particle.color, NEO_TRANSPARENT) || particle.scale != 0 ||
                      !neo_vec2_equals(particle.gravity, neo_v2(0, 0));
    if (!reserve(emitter, emitter->private_.count, has_traits))
        return neo__fail_memory(__func__);
    emitter->private_.items[index] =
        (neo__particle_motion){particle.position, particle.velocity, particle.age, particle.lifetime};
    if (emitter->private_.traits)
        emitter->private_.traits[index] = (neo__particle_traits){particle.color, particle.scale, particle.gravity};
    return true;
}
