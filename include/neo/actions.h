/** @file
 * A map gives names to actions. An action is down while any of its buttons is, and its presses and releases are those
 * of the action as a whole: a second button adds no press. Asking about an action that the map lacks warns. */
#ifndef NEO_ACTIONS_H
#define NEO_ACTIONS_H

#include <neo/buttons.h>
#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** A map dies when its owner is unloaded. With a null owner it lasts for the game. */
neo_input_map neo_input_map_create(neo_world owner);
/** Its actions go with it. */
void neo_input_map_destroy(neo_input_map map);
/** Never warns. */
bool neo_input_map_is_alive(neo_input_map map);
/** @{ A map starts enabled. A disabled map's actions are at rest. Neither change gives a press or a release. */
void neo_input_map_set_enabled(neo_input_map map, bool enabled);
bool neo_input_map_is_enabled(neo_input_map map);
/** @} */
/** @{ Whose gamepad it hears: NEO_ANY_PLAYER by default. Its keys and mouse buttons always count. */
void neo_input_map_set_player(neo_input_map map, int player);
int neo_input_map_player(neo_input_map map);
/** @} */

/** Adds a button to an action, which it creates if need be; NEO_BUTTON_NONE only creates it. A button that is held
 * already gives no press. */
bool neo_input_map_bind(neo_input_map map, const char *action, neo_button button);
/** The same, in place of the action's other buttons on that device: the gamepad, or the keyboard and mouse. */
bool neo_input_map_rebind(neo_input_map map, const char *action, neo_button button);
/** The action stays, even with no buttons. */
void neo_input_map_unbind(neo_input_map map, const char *action, neo_button button);
/** With all its bindings. */
void neo_input_map_remove_action(neo_input_map map, const char *action);
/** Does not warn about a missing action. */
bool neo_input_map_has_action(neo_input_map map, const char *action);
/** @{ These fill `out` with up to `capacity`, in the order of binding, and return how many there are in all. A name
 * lasts as long as its action. */
int neo_input_map_actions(neo_input_map map, const char **out, int capacity);
int neo_input_map_buttons(neo_input_map map, const char *action, neo_button *out, int capacity);
/** @} */

/** Writes the bindings as text, for storing. As snprintf, it returns the length of the whole; but if that and its
 * terminator do not fit, it writes "". */
int neo_input_map_to_text(neo_input_map map, char *out, int capacity);
/** Sets the buttons of the actions that the text names, and leaves the rest, so a game's new action keeps its default.
 * A fault is reported with its line, and changes nothing. */
bool neo_input_map_from_text(neo_input_map map, const char *text);

/** @{ Whether it is held, went down this tick, or went up this tick. */
bool neo_action_is_down(neo_input_map map, const char *action);
bool neo_action_is_pressed(neo_input_map map, const char *action);
bool neo_action_is_released(neo_input_map map, const char *action);
/** @} */
/** The greatest neo_input_value of its buttons. */
float neo_action_value(neo_input_map map, const char *action);

/** What an axis gives for the negative action, for neither or both, and for the positive one. */
typedef enum neo_axis_range {
    NEO_AXIS_FULL = 0,          /**< -1, 0, 1 */
    NEO_AXIS_POSITIVE,          /**< 0, 0, 1 */
    NEO_AXIS_NEGATIVE,          /**< -1, 0, 0 */
    NEO_AXIS_FULL_INVERTED,     /**< 1, 0, -1 */
    NEO_AXIS_POSITIVE_INVERTED, /**< 1, 1, 0 */
    NEO_AXIS_NEGATIVE_INVERTED  /**< 0, -1, -1 */
} neo_axis_range;

/** @name Axes
 * In these two, an action may be NULL for none. @{ */

/** The positive action's value less the negative one's, put into the range. */
float neo_action_axis(neo_input_map map, const char *negative, const char *positive, neo_axis_range range);
/** As neo_input_vector. */
neo_vec2 neo_action_vector(neo_input_map map, const char *left, const char *right, const char *up, const char *down);
/** @} */

NEO_END_C_

#endif
