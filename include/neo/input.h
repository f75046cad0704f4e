/* The keyboard and the mouse, as of this tick. Each press and each release is seen by exactly one tick, however frames
 * and ticks line up, and a tap within one frame counts. Losing focus releases everything. */
#ifndef NEO_INPUT_H
#define NEO_INPUT_H

#include <neo/buttons.h>
#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

bool neo_input_is_down(neo_button button);
/** Went down this tick. Key repeat does not count. */
bool neo_input_is_pressed(neo_button button);
bool neo_input_is_released(neo_button button);
/** A direction of length 1, or zero. */
neo_vec2 neo_input_vector(neo_button left, neo_button right, neo_button up, neo_button down);
/** In screen coordinates; outside the screen when the mouse is over a letterbox bar. */
neo_vec2 neo_input_mouse_position(void);
/** How far it moved this tick, in screen coordinates. Its first appearance is not a move. */
neo_vec2 neo_input_mouse_delta(void);

/* Queued like real events, and seen by the next tick: this is how a test plays a game. */
void neo_input_send_button(neo_button button, bool down);
void neo_input_send_mouse(neo_vec2 window_position);

/* A map gives names to actions. An action is down while any of its buttons is, and its presses and releases are those
 * of the action as a whole: a second button adds no press. Asking for an action that was never bound warns. */

/** A map dies when its owner is unloaded. With a null owner it lasts for the game. */
neo_input_map neo_input_map_create(neo_world owner);
void neo_input_map_destroy(neo_input_map map);
/** Never warns. */
bool neo_input_map_is_alive(neo_input_map map);
/** Adds a button to an action, which it creates if need be. A button that is held already gives no press. */
bool neo_input_map_bind(neo_input_map map, const char *action, neo_button button);

bool neo_action_is_down(neo_input_map map, const char *action);
bool neo_action_is_pressed(neo_input_map map, const char *action);
bool neo_action_is_released(neo_input_map map, const char *action);

NEO_END_C_

#endif
