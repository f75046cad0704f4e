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

/** Held, as of this tick. */
bool neo_input_is_down(neo_button button);
/** Went down this tick. Key repeat does not count. */
bool neo_input_is_pressed(neo_button button);
/** Went up this tick. */
bool neo_input_is_released(neo_button button);
/** Pressed, or repeated by the keyboard because it is held: for editing text. */
bool neo_input_is_repeated(neo_button button);
/** From 0 to 1. Only a trigger or a stick's direction is ever in between. */
float neo_input_value(neo_button button);
/** Of length 1 or zero from keys; a stick's directions give lengths in between. */
neo_vec2 neo_input_vector(neo_button left, neo_button right, neo_button up, neo_button down);

/** In screen coordinates; outside the screen when the mouse is over a letterbox bar. */
neo_vec2 neo_input_mouse_position(void);
/** How far it moved this tick, in screen coordinates. Its first appearance is not a move. */
neo_vec2 neo_input_mouse_delta(void);
/** Returns whether the mouse is in the window. While it is not, its position is the last one that was seen. */
bool neo_input_has_mouse(void);
/** Notches scrolled this tick, to the right and down the page. A touchpad gives fractions. */
neo_vec2 neo_input_wheel(void);

/** The keyboard only types while this is on, because an input method would swallow a game's keys. A text field turns it
 * on for itself. */
void neo_input_set_text_entry(bool on);
/** What was typed this tick. Valid until the next. */
const char *neo_input_text(void);
/** Whether the window has the keyboard. */
bool neo_input_has_focus(void);

/** `player` is the gamepad's, or NEO_ANY_PLAYER for a key or the mouse. */
typedef void neo_capture_callback(neo_button button, int player, void *user);
/** For rebinding: the next press of anything goes to `on_press` alone, once. NULL cancels. */
void neo_input_capture(neo_capture_callback *on_press, void *user);
/** Whether a capture is still waiting for its press. */
bool neo_input_is_capturing(void);

/** @name Sending input
 * Queued like real events, and seen by the next tick: this is how a test plays a game. A replay ignores them. @{ */

/** A gamepad's button goes to player 0. */
void neo_input_send_button(neo_button button, bool down);
/** Moves the mouse, in window coordinates. */
void neo_input_send_mouse(neo_vec2 window_position);
/** Takes the mouse out of the window, until its next move. */
void neo_input_send_mouse_leave(void);
/** As neo_input_wheel counts them. */
void neo_input_send_wheel(neo_vec2 notches);
/** As if it were typed. */
void neo_input_send_text(const char *utf8);
/** @} */

NEO_END_C_

#endif
