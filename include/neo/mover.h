/** @file
 * Movers: character controllers for platform and top-down games. A mover sets the velocity of its object's body just
 * before bodies move. It is steered from code, or from an input map. */
#ifndef NEO_MOVER_H
#define NEO_MOVER_H

#include <neo/body.h>

NEO_BEGIN_C_

/** The kind of movement that a mover has. */
typedef enum neo_mover_mode {
    NEO_MOVER_PLATFORM = 0, /**< Runs, falls and jumps, and keeps to slopes of up to 45 degrees. */
    NEO_MOVER_TOP_DOWN      /**< Moves in any direction, with no gravity. */
} neo_mover_mode;

/** The mover component. Add it with neo_mover_add, which sets the defaults. */
typedef struct neo_mover {
    neo_component base;  /**< The fields that every component has. */
    neo_mover_mode mode; /**< The kind of movement, as given to neo_mover_add. */
    /** The direction to move in, which holds until it is changed. It is not normalised, and a platform mover uses only
     * x. Default: (0, 0). */
    neo_vec2 direction;
    /** The input map that steers the mover. Whichever of the actions "left", "right", "up" and "down" it has set
     * `direction` in each tick. "jump" jumps, or drops through a one-way platform while "down" is held. If the map
     * dies, this and `direction` are cleared, with a warning. Default: none. */
    neo_input_map controls;
    float speed; /**< The speed at a `direction` of length 1, in pixels a second. Default: 200. */
    /** How fast it takes up a new direction, as neo_damp's rate. At 0 it does so at once. Default: 10. */
    float snappiness;

    float gravity;        /**< Its gravity in pixels a second squared, in place of the body's. Default: 2000. */
    float jump_velocity;  /**< The upward speed at the start of a jump, in pixels a second. Default: 600. */
    float jump_cut;       /**< The fraction of upward speed that is kept when a jump is released. Default: 0.5. */
    float max_fall_speed; /**< The terminal velocity, in pixels a second. Default: 0, for no limit. */
    float coyote_time;    /**< The seconds for which it can still jump after leaving the ground. Default: 0.1. */
    float jump_buffer;    /**< The seconds for which a requested jump waits for a landing. Default: 0.1. */
    /** The fastest that it falls while it steers into a wall, in pixels a second. Default: 0, for no wall slides. */
    float wall_slide_speed;
    /** The speeds away from a wall and upward of a jump off it, in pixels a second. For 0.15 seconds after one, it does
     * not steer. Default: (0, 0), for no wall jumps. */
    neo_vec2 wall_jump;
    /** How many more times it can jump in the air. A landing, a wall jump or a launch gives them back. Default: 0. */
    int air_jumps;

    struct {
        float air_time, waited, wall_grace, unsteered;
        int wall_side, air_jumps_used;
        bool wants_jump, holds_jump, is_jumping, has_jumped, was_in_air;
    } private_;
} neo_mover;
NEO_DECLARE_BUILTIN_(neo_mover);

/** Adds a mover to an object, and a body too if it has none. It fails if the object has a mover already. Without a
 * collider, the object moves freely. */
neo_mover *neo_mover_add(neo_object object, neo_mover_mode mode);
/** Presses the jump button: the mover jumps in the next collider pass, or as soon as the jump buffer allows. */
void neo_mover_jump(neo_mover *mover);
/** Releases the jump button, which cuts a rising jump short. */
void neo_mover_release_jump(neo_mover *mover);
/** Adds to the velocity of the mover's body. The part that the mover steers fades at its snappiness, and is lost if
 * that is 0. */
void neo_mover_add_impulse(neo_mover *mover, neo_vec2 impulse);
/** Throws the mover upward at `speed`, however fast it was falling: off a spring, or an enemy's head. That ends any
 * jump that is under way or buffered, and its coyote time, so the button neither cuts the throw nor replaces it. */
void neo_mover_launch(neo_mover *mover, float speed);
/** Returns whether the mover's body stands on something. */
bool neo_mover_is_grounded(const neo_mover *mover);
/** Returns whether the mover is sliding down a wall at its `wall_slide_speed` or less. */
bool neo_mover_is_wall_sliding(const neo_mover *mover);
/** Returns whether the mover jumped in the latest collider pass, for a sound or a puff of dust. A jump may come later
 * than its press, or after the ground has ended. A launch is not a jump. */
bool neo_mover_has_jumped(const neo_mover *mover);
/** Returns whether the mover landed in the latest collider pass. */
bool neo_mover_has_landed(const neo_mover *mover);
/** Returns whether the mover stands facing a solid or a drop, by its `direction`, so that a patrol can turn round. A
 * slope that it can walk is neither, nor is a step down of less than its width. */
bool neo_mover_is_at_edge(const neo_mover *mover);

NEO_END_C_

#endif
