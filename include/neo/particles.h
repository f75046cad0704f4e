/** @file
 * An emitter keeps its particles in an array of its own; they are not objects, and they go when it does. They move in
 * the late update, and never use the game's random numbers. */
#ifndef NEO_PARTICLES_H
#define NEO_PARTICLES_H

#include <neo/sprite.h>

NEO_BEGIN_C_

/** Position and velocity are in the world, or in the object's own space with `local_space`. */
typedef struct neo_particle {
    neo_vec2 position, velocity; /**< in pixels, and pixels a second */
    float age, lifetime;         /**< in seconds; it goes when its age reaches its lifetime */
} neo_particle;

/** The component. Its defaults come from neo_emitter_add. */
typedef struct neo_emitter {
    neo_component base; /**< what every component has */

    bool active;     /**< true; off, it emits nothing, and its particles live on */
    bool auto_emit;  /**< bursts `rate` times a second, spread evenly over time and along its path */
    bool loop;       /**< bursts whenever it has no particles */
    bool one_shot;   /**< bursts once, unless it has emitted already, and destroys its object with its last particle */
    int burst_count; /**< 8 */
    float rate;      /**< 0 */
    int max_particles; /**< 1,000,000; it emits no more while it has so many */

    /** @name How a particle starts
     * Each variation is how far to either side of the value it may be. @{ */
    float lifetime, lifetime_variation; /**< 0.75 and 0 seconds */
    float speed, speed_variation;       /**< 80 and 20 pixels a second */
    float direction;                    /**< an angle, which turns with the object: up */
    float spread;                       /**< the whole width of the fan around it: pi */
    neo_vec2 area;                      /**< the size of a box round the object, anywhere in which it starts: 0 */
    /** @} */

    /** @name Motion and looks
     * These act on the particles that exist too. @{ */
    neo_vec2 gravity;                 /**< in pixels a second squared: 0 */
    float drag;                       /**< speed shrinks by a factor of e in 1 / drag seconds: 0 */
    bool local_space;                 /**< particles move with the object */
    neo_color start_color, end_color; /**< white, to clear white */
    float start_scale, end_scale;     /**< 1 and 1 */
    neo_texture texture;              /**< a null one gives plain squares */
    neo_rect source;                  /**< as a sprite's */
    neo_vec2 size;                    /**< an axis that is 0 takes the source's, or 4 for plain squares */
    neo_blend blend;                  /**< alpha */
    float depth;                      /**< as a sprite's: 0 */
    uint32_t layer;                   /**< 1 */
    /** @} */

    struct {
        neo_particle *items;
        uint32_t count, capacity;
        uint64_t random, moved_in_tick;
        double owed, moved_at;
        neo_vec2 last_position;
        bool has_moved, has_emitted;
    } private_;
} neo_emitter;
NEO_DECLARE_BUILTIN_(neo_emitter);

/** It emits nothing until it is told to burst, or `auto_emit`, `loop` or `one_shot` is set. NULL on failure. */
neo_emitter *neo_emitter_add(neo_object object);
/** Emits `burst_count` particles now, if it is active. */
void neo_emitter_burst(neo_emitter *emitter);
/** Removes all its particles at once. */
void neo_emitter_clear(neo_emitter *emitter);
/** How many particles it has now. */
int neo_emitter_count(const neo_emitter *emitter);
/** Oldest first. All-zero on failure. */
neo_particle neo_emitter_particle(const neo_emitter *emitter, int index);
/** Replaces one. It must be finite, with a lifetime above 0; with an age past that, it goes at the next tick. */
bool neo_emitter_set_particle(neo_emitter *emitter, int index, neo_particle particle);

NEO_END_C_

#endif
