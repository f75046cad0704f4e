/** @file
 * Action maps, which bind buttons to named actions. An action is down while any of its buttons is, and its presses and
 * releases are those of the action as a whole: a second button adds no press. Asking about an action that the map lacks
 * warns. */
#ifndef NEO_ACTIONS_H
#define NEO_ACTIONS_H

#include <neo/buttons.h>
#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** Creates an empty map, which is destroyed when its owner is unloaded. With a null owner it lasts for the game. */
neo_input_map neo_input_map_create(neo_world owner);
/** Destroys the map and its actions. */
void neo_input_map_destroy(neo_input_map map);
/** Returns whether the map exists. It never warns. */
bool neo_input_map_is_alive(neo_input_map map);
/** Enables or disables the map. A disabled map's actions are at rest, and neither change gives a press or a release.
 * Default: enabled. */
void neo_input_map_set_enabled(neo_input_map map, bool enabled);
/** Returns whether the map is enabled. */
bool neo_input_map_is_enabled(neo_input_map map);
/** Sets whose gamepad the map listens to. Its keys and mouse buttons always count. Default: NEO_ANY_PLAYER. */
void neo_input_map_set_player(neo_input_map map, int player);
/** Returns the player whose gamepad the map listens to, or NEO_ANY_PLAYER. */
int neo_input_map_player(neo_input_map map);

/** Adds a button to an action, which it creates if need be; NEO_BUTTON_NONE only creates it. A button that is held
 * already gives no press. */
bool neo_input_map_bind(neo_input_map map, const char *action, neo_button button);
/** Binds a button as neo_input_map_bind does, in place of the action's other buttons on that device: the gamepad, or
 * the keyboard and mouse. */
bool neo_input_map_rebind(neo_input_map map, const char *action, neo_button button);
/** Removes a button from an action. The action stays, even with no buttons. */
void neo_input_map_unbind(neo_input_map map, const char *action, neo_button button);
/** Removes an action and all its bindings. */
void neo_input_map_remove_action(neo_input_map map, const char *action);
/** Returns whether the map has an action of that name. It does not warn about a missing one. */
bool neo_input_map_has_action(neo_input_map map, const char *action);
/** Fills `out` with the names of up to `capacity` actions, in the order of binding, and returns how many there are in
 * all. A name lasts as long as its action. */
int neo_input_map_actions(neo_input_map map, const char **out, int capacity);
/** Fills `out` with up to `capacity` of an action's buttons, in the order of binding, and returns how many there are in
 * all. */
int neo_input_map_buttons(neo_input_map map, const char *action, neo_button *out, int capacity);

/** Writes the bindings as text, for storing. As snprintf, it returns the length of the whole; but if that and its
 * terminator do not fit, it writes "". */
int neo_input_map_to_text(neo_input_map map, char *out, int capacity);
/** Sets the buttons of the actions that the text names, and leaves the rest, so a game's new action keeps its default.
 * A fault is reported with its line, and changes nothing. */
bool neo_input_map_from_text(neo_input_map map, const char *text);

/** Returns whether any of an action's buttons is held. */
bool neo_action_is_down(neo_input_map map, const char *action);
/** Returns whether an action went down this tick. */
bool neo_action_is_pressed(neo_input_map map, const char *action);
/** Returns whether an action went up this tick. */
bool neo_action_is_released(neo_input_map map, const char *action);
/** Returns the greatest neo_input_value of an action's buttons. */
float neo_action_value(neo_input_map map, const char *action);

/** The range of an axis. Each lists what the axis gives for the negative action, for neither or both, and for the
 * positive one. */
typedef enum neo_axis_range {
    NEO_AXIS_FULL = 0,          /**< Both ways: -1, 0, 1. */
    NEO_AXIS_POSITIVE,          /**< The positive half: 0, 0, 1. */
    NEO_AXIS_NEGATIVE,          /**< The negative half: -1, 0, 0. */
    NEO_AXIS_FULL_INVERTED,     /**< Both ways, inverted: 1, 0, -1. */
    NEO_AXIS_POSITIVE_INVERTED, /**< The positive half, inverted: 1, 1, 0. */
    NEO_AXIS_NEGATIVE_INVERTED  /**< The negative half, inverted: 0, -1, -1. */
} neo_axis_range;

/** @name Axes
 * In these two, an action may be NULL for none. @{ */

/** Returns the positive action's value less the negative one's, mapped into a range. */
float neo_action_axis(neo_input_map map, const char *negative, const char *positive, neo_axis_range range);
/** Returns the direction that four actions point in, with a length of 1 at most. */
neo_vec2 neo_action_vector(neo_input_map map, const char *left, const char *right, const char *up, const char *down);
/** @} */

NEO_END_C_

#endif
