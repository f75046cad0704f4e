/* The UI's input: focus and its navigation, keys and gamepads, the mouse and fingers. Only ticks and the game's own
 * calls reach any of it. Callbacks are queued until the tick's input has been handled, so no pass sees the game change
 * the tree. */
#ifndef NEO_UI_INPUT_UI_INPUT_H
#define NEO_UI_INPUT_UI_INPUT_H

#include "input/input_bus.h"
#include "ui/element.h"

/* ---- Focus: focus.c ---- */

static inline neo__ui_element *neo__ui_focused(void) { return neo__ui_find_element(neo__ui.focused); }

/* Returns whether a visible element can take the focus, as of the latest refresh. */
bool neo__ui_can_focus(neo__ui_element *element);
/* Focuses an element, or nothing for NULL. `reveal` scrolls it into view. */
void neo__ui_give_focus(neo__ui_element *element, bool reveal);
/* Moves the focus off an element that can no longer hold it, and into a menu that has come to the top. The layout must
 * have been refreshed. */
void neo__ui_resolve_focus(void);
/* Moves the focus to the nearest control in a direction, wrapping round at the edge. Something must have the focus. */
void neo__ui_navigate(int axis, float sign);
/* Moves the focus along the tab order, which is tree order, wrapping round. Something must have the focus. */
void neo__ui_navigate_tab(bool backwards);

/* ---- Focus paths: focus_path.c. In each call, `top` is the menu or the list that keeps the path. ---- */

typedef bool neo__ui_predicate(neo__ui_element *element);

/* Records the path to a descendant of `top`. Without memory it warns, and leaves the path empty. */
void neo__ui_path_record(neo__ui_element *top, const neo__ui_element *element);
/* Returns whether an element has been moved out of `top`, or out of a scroll view on the path. */
bool neo__ui_path_is_left(const neo__ui_element *top, const neo__ui_element *element);
/* Returns the child of `parent` that passes the test and is nearest to the path. `parent` is `depth` levels under
 * `top`. */
neo__ui_element *neo__ui_path_follow(const neo__ui_element *top, uint32_t depth, const neo__ui_element *parent,
                                     neo__ui_predicate *passes);
/* Gives the path's scroll offsets to the rebuilt scroll views around `successor`, and with `is_returning` also to those
 * that were emptied meanwhile. Returns true if the focus was in view and the game has not scrolled elsewhere since. */
bool neo__ui_path_restore_scroll(const neo__ui_element *top, const neo__ui_element *successor, bool is_returning);

/* ---- Keys and gamepads: keys.c ---- */

/* Returns the key that a button stands for. */
int neo__ui_key_for(int button);
static inline bool neo__ui_is_arrow(int key) { return key >= NEO_KEY_RIGHT && key <= NEO_KEY_UP; }
/* Returns whether a modifier, given as its left key, was held on either side when an event happened. */
bool neo__ui_was_held(int left_key, const neo__tick_event *when);
static inline bool neo__ui_is_press(const neo__event *event) { return event->kind == NEO__EVENT_BUTTON && event->down; }
/* Handles a key, gamepad or text event. Returns true if the UI consumes it. */
bool neo__ui_handle_key(const neo__tick_event *tick_event);
/* Auto-repeats a direction that is held on a gamepad. The system does that for the keyboard. */
void neo__ui_repeat_pad(void);

/* ---- The pointer: pointer.c ---- */

/* Takes the pointer's state from before this tick's events. */
void neo__ui_pointer_begin_tick(void);
/* Handles a mouse event, or the window's gain or loss of focus. Returns true if the UI consumes it. */
bool neo__ui_handle_pointer(const neo__event *event);
/* Hit-tests the pointer again, since elements may have moved under it. */
void neo__ui_update_hover(void);
/* Does what a press on `target`, which may be NULL, does to the focus and the virtual keyboard. Returns whether the
 * pointer now holds it: a control, or a scroll bar, whose thumb is then held at `*grab_offset`. */
bool neo__ui_press(neo__ui_element *target, neo_vec2 screen, float *grab_offset);
/* Moves a slider's knob or a scroll bar's thumb to a screen point. */
void neo__ui_drag(neo__ui_element *element, neo_vec2 screen, float grab_offset);
/* Activates a control as a click does: it toggles a checkbox, and queues the callback. */
void neo__ui_activate(neo__ui_element *control);

/* ---- Fingers: fingers.c ---- */

/* Handles a finger's event. Returns true if the UI consumes it. It may move the tick events. */
bool neo__ui_handle_finger(neo__event event);
/* Lets go of the elements that have gone, and measures the fingers' velocities. Call it after each tick's events. */
void neo__ui_fingers_end_input(void);
/* Moves a scroll view that has a velocity on by one tick. */
void neo__ui_fling(neo__ui_element *scroll);
/* Returns how far a tap may stray, in screen coordinates. */
float neo__ui_slop(void);
/* Returns the innermost view around an element that has somewhere to scroll, along `axis` unless that is -1. */
neo__ui_element *neo__ui_scroll_around(neo__ui_element *element, int axis);
/* Returns a finger that holds an element down, or NULL. */
const neo__ui_finger *neo__ui_finger_on(const neo__ui_element *element);

/* ---- Deferred callbacks: callback_queue.c ---- */

/* Queues one of an element's callbacks, unless that is already the last in the queue. */
void neo__ui_queue_callback(const neo__ui_element *element, neo__ui_callback_kind kind);
/* Queues one of an element's hooks. */
void neo__ui_queue_hook(neo_ui element, neo__ui_callback_kind kind, neo_ui_drag drag);
/* Runs the queued callbacks, including any queued meanwhile, and skips destroyed elements. False if there were none. */
bool neo__ui_run_callbacks(void);

#endif
