/** @file
 * Steers its object's body as a character, just before bodies move: from code, or from an input map. */
#ifndef NEO_MOVER_H
#define NEO_MOVER_H

#include <neo/body.h>

NEO_BEGIN_C_

/** How a mover gets about. */
typedef enum neo_mover_mode {
    NEO_MOVER_PLATFORM = 0, /**< runs, falls and jumps, and keeps to slopes of up to 45 degrees */
    NEO_MOVER_TOP_DOWN      /**< goes any way, with no gravity */
} neo_mover_mode;

/** The component. Its defaults come from neo_mover_add. */
typedef struct neo_mover {
    neo_component base;  /**< what every component has */
    neo_mover_mode mode; /**< as given to neo_mover_add */
    /** Where it wants to go, until it is changed. It is not normalised; a platform mover takes only x. */
    neo_vec2 direction;
    /** Optional. Whichever of the actions "left", "right", "up" and "down" it has then set `direction` each tick;
     * "jump" jumps, or with "down" held on a one-way platform drops through. If the map dies, this
     * and `direction` are cleared, with a warning. */
    neo_input_map controls;
    float speed;      /**< 200 pixels a second */
    float snappiness; /**< how fast it takes up a new direction, as neo_damp's rate: 10. At 0 it does so at once */

    float gravity;        /**< 2000, in place of the body's */
    float jump_velocity;  /**< 600 */
    float jump_cut;       /**< the share of its upward speed that it keeps when the jump is let go: 0.5 */
    float max_fall_speed; /**< 0, for no limit */
    float coyote_time;    /**< it can still jump so long after leaving the ground: 0.1 s */
    float jump_buffer;    /**< a jump that is asked for so long before landing still happens: 0.1 s */

    struct {
        float air_time, waited;
        bool wants_jump, holds_jump, is_jumping, has_jumped, was_in_air;
    } private_;
} neo_mover;
NEO_DECLARE_BUILTIN_(neo_mover);

/** One to an object. Also adds a body if the object has none. Without a collider it moves freely. */
neo_mover *neo_mover_add(neo_object object, neo_mover_mode mode);
/** As pressing the button: it jumps in the next collider pass, or as soon as the jump buffer allows. */
void neo_mover_jump(neo_mover *mover);
/** As letting go of it, which cuts a rising jump short. */
void neo_mover_release_jump(neo_mover *mover);
/** Adds to its velocity. The part that it steers fades at its snappiness, and is lost if that is 0. */
void neo_mover_add_impulse(neo_mover *mover, neo_vec2 impulse);
/** Throws it upward at that speed, however fast it was falling: off a spring, or an enemy's head. That ends any jump
 * that is under way or waiting, and its coyote time, so the button neither cuts the throw nor replaces it. */
void neo_mover_launch(neo_mover *mover, float speed);
/** Whether its body stands on something. */
bool neo_mover_is_grounded(const neo_mover *mover);
/** @{ Whether that happened in the latest collider pass, for a sound or a puff of dust. A jump may come later than its
 * press, or after the ground has ended, and a launch is none. */
bool neo_mover_has_jumped(const neo_mover *mover);
bool neo_mover_has_landed(const neo_mover *mover);
/** @} */
/** Whether it stands, and the way that its `direction` points is shut by a solid or ends in a drop: for a patrol to
 * turn round. A slope that it can walk is neither, nor is a step down of less than its width. */
bool neo_mover_is_at_edge(const neo_mover *mover);

NEO_END_C_

#endif
