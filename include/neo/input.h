/** @file
 * The keyboard, the mouse and all gamepads together, as of this tick. Each press and each release is seen by exactly
 * one tick, however frames and ticks line up, and a tap within one frame counts. Losing focus releases everything. What
 * the UI takes is not seen here. */
#ifndef NEO_INPUT_H
#define NEO_INPUT_H

#include <neo/buttons.h>
#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** Returns whether a button is held, as of this tick. */
bool neo_input_is_down(neo_button button);
/** Returns whether a button went down this tick. Key repeat does not count. */
bool neo_input_is_pressed(neo_button button);
/** Returns whether a button went up this tick. */
bool neo_input_is_released(neo_button button);
/** Returns whether a button was pressed this tick, or repeated by the keyboard because it is held. Use it for editing
 * text. */
bool neo_input_is_repeated(neo_button button);
/** Returns how far a button is pushed, from 0 to 1. Only a trigger or a stick's direction is ever in between. */
float neo_input_value(neo_button button);
/** Returns the direction that four buttons point in. Keys give a length of 1 or 0, and a stick's directions give
 * lengths in between. */
neo_vec2 neo_input_vector(neo_button left, neo_button right, neo_button up, neo_button down);

/** Returns the mouse's position in screen coordinates. It is outside the screen when the mouse is over a letterbox
 * bar. */
neo_vec2 neo_input_mouse_position(void);
/** Returns how far the mouse moved this tick, in screen coordinates. Its first appearance is not a move. */
neo_vec2 neo_input_mouse_delta(void);
/** Returns whether the mouse is in the window. While it is not, its position is the last one that was seen. */
bool neo_input_has_mouse(void);
/** Returns the notches scrolled this tick, to the right and down the page. A touchpad gives fractions. */
neo_vec2 neo_input_wheel(void);

/** Turns text entry on or off. The keyboard only types while it is on, because an input method would swallow a game's
 * keys. A text field turns it on for itself. Default: off. */
void neo_input_set_text_entry(bool on);
/** Returns the text that was typed this tick, or "". It is valid until the next tick. */
const char *neo_input_text(void);
/** Returns whether the window has the keyboard focus. */
bool neo_input_has_focus(void);

/** Receives the press that neo_input_capture has waited for. `player` is the gamepad's, or NEO_ANY_PLAYER for a key or
 * the mouse. */
typedef void neo_capture_callback(neo_button button, int player, void *user);
/** Captures the next press of any button, for rebinding. The press goes to `on_press` alone, once. NULL cancels. */
void neo_input_capture(neo_capture_callback *on_press, void *user);
/** Returns whether a capture is still waiting for its press. */
bool neo_input_is_capturing(void);

/** @name Sending input
 * Sent input is queued like real events, and seen by the next tick: this is how a test plays a game. A replay ignores
 * it. @{ */

/** Presses or releases a button. A gamepad's button goes to player 0. */
void neo_input_send_button(neo_button button, bool down);
/** Moves the mouse, in window coordinates. */
void neo_input_send_mouse(neo_vec2 window_position);
/** Takes the mouse out of the window, until its next move. */
void neo_input_send_mouse_leave(void);
/** Scrolls the wheel, by notches to the right and down the page. */
void neo_input_send_wheel(neo_vec2 notches);
/** Sends text as if it were typed. */
void neo_input_send_text(const char *utf8);
/** @} */

NEO_END_C_

#endif
