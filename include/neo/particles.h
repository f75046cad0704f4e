/** @file
 * Particle emitters. An emitter keeps its particles in an array of its own; they are not objects, and they go when it
 * does. They move in the late update, and never use the game's random numbers. */
#ifndef NEO_PARTICLES_H
#define NEO_PARTICLES_H

#include <neo/sprite.h>

NEO_BEGIN_C_

/** One particle. Its position and velocity are in the world, or in the object's own space with `local_space`. */
typedef struct neo_particle {
    neo_vec2 position, velocity; /**< Its position in pixels, and its velocity in pixels a second. */
    float age, lifetime;         /**< Its age and lifetime in seconds. It goes when the two are equal. */
    /** Its own tint, which multiplies the emitter's colours. Default: all-zero, for none. */
    neo_color color;
    float scale;      /**< Its own scale, which multiplies the emitter's. Default: 0, which counts as 1. */
    neo_vec2 gravity; /**< Its own acceleration, which is added to the emitter's. Default: (0, 0). */
} neo_particle;

/** The emitter component. Its defaults come from neo_emitter_add. */
typedef struct neo_emitter {
    neo_component base; /**< The fields that every component has. */

    /** Whether it may emit. Its particles live on when this is off. Default: true. */
    bool active;
    /** Whether it bursts `rate` times a second, spread evenly over time and along its path. Default: false. */
    bool auto_emit;
    bool loop; /**< Whether it bursts whenever it has no particles. Default: false. */
    /** Whether it bursts once, unless it has emitted already, and destroys its object when its last particle goes.
     * Default: false. */
    bool one_shot;
    int burst_count;   /**< The particles in each burst. Default: 8. */
    float rate;        /**< The bursts a second, for `auto_emit`. Default: 0. */
    int max_particles; /**< The most particles that it has at once. Default: 1,000,000. */

    /** @name How a particle starts
     * Each variation is how far to either side of the value it may be. @{ */
    float lifetime, lifetime_variation; /**< The lifetime in seconds, and its variation. Default: 0.75 and 0. */
    float speed, speed_variation;       /**< The speed in pixels a second, and its variation. Default: 80 and 20. */
    /** The angle of emission, which rotates with the object. Default: -pi / 2, up. */
    float direction;
    float spread; /**< The whole angle of the fan around `direction`. Default: pi. */
    /** The size of a box round the object, anywhere in which a particle starts. Default: (0, 0). */
    neo_vec2 area;
    /** @} */

    /** @name Motion and looks
     * These act on the particles that exist too. @{ */
    neo_vec2 gravity; /**< The acceleration, in pixels a second squared. Default: (0, 0). */
    /** The linear damping: speed shrinks by a factor of e in 1 / drag seconds. Default: 0. */
    float drag;
    bool local_space; /**< Whether particles move with the object. Default: false. */
    /** The tint at the start and the end of a particle's life. Default: white, and transparent white. */
    neo_color start_color, end_color;
    float start_scale, end_scale; /**< The scale at the start and the end of a particle's life. Default: 1 and 1. */
    neo_texture texture;          /**< The texture. Default: null, for plain squares. */
    neo_rect source;              /**< The part of the texture, as a sprite's. Default: the whole. */
    /** The size in pixels. An axis that is 0 takes the source's, or 4 for plain squares. Default: (0, 0). */
    neo_vec2 size;
    neo_blend blend; /**< The blend mode. Default: NEO_BLEND_ALPHA. */
    float depth;     /**< The drawing order, as a sprite's. Default: 0. */
    uint32_t layer;  /**< The layer mask, as a sprite's. Default: 1. */
    /** @} */

    /** The material, whose `neo_value` is each particle's age as a fraction of its lifetime. Default: null. */
    neo_material material;

    /** @name What each particle has of its own
     * These are picked as it starts. @{ */
    /** Two colours, anywhere between which its own tint is. If one is all-zero, it is the other. Default: both
     * all-zero, for none. */
    neo_color tints[2];
    float scale_variation; /**< How far its own scale may be to either side of 1, from 0 to 1. Default: 0. */
    /** How far its own gravity may be to either side of zero, on each axis. Default: (0, 0). */
    neo_vec2 gravity_variation;
    /** @} */

    struct {
        struct neo_particle_motion_ *items;
        struct neo_particle_traits_ *traits;
        uint32_t traits_capacity;
        uint32_t count, capacity;
        uint64_t random, moved_in_tick;
        double owed, moved_at;
        neo_vec2 last_position;
        bool has_moved, has_emitted;
    } private_;
} neo_emitter;
NEO_DECLARE_BUILTIN_(neo_emitter);

/** Adds an emitter to an object. It emits nothing until it is told to burst, or `auto_emit`, `loop` or `one_shot` is
 * set. Returns NULL on failure. */
neo_emitter *neo_emitter_add(neo_object object);
/** Emits `burst_count` particles now, if the emitter is active. */
void neo_emitter_burst(neo_emitter *emitter);
/** Removes all of an emitter's particles at once. */
void neo_emitter_clear(neo_emitter *emitter);
/** Returns how many particles an emitter has now. */
int neo_emitter_count(const neo_emitter *emitter);
/** Returns a particle by its index, counting from the oldest. Returns all-zero on failure. */
neo_particle neo_emitter_particle(const neo_emitter *emitter, int index);
/** Replaces a particle. The new one must be finite, with a lifetime above 0; with an age past that, it goes at the next
 * tick. */
bool neo_emitter_set_particle(neo_emitter *emitter, int index, neo_particle particle);

NEO_END_C_

#endif
