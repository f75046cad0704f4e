#ifndef NEO_UI_INPUT_UI_INPUT_H
#define NEO_UI_INPUT_UI_INPUT_H

#include "input/input_bus.h"
#include "ui/element.h"

/* Which element the keys go to, and moving that about. */

static inline neo__ui_element *neo__ui_focused(void) { return neo__ui_find_element(neo__ui.focused); }

/* For a visible element, as of the latest refresh. */
bool neo__ui_can_focus(neo__ui_element *element);
/* NULL for none. `reveal` scrolls it into view. */
void neo__ui_give_focus(neo__ui_element *element, bool reveal);
/* Hands on a focus that can no longer be held, and gives it to a menu that has come to the top. It needs a refresh
 * first. */
void neo__ui_resolve_focus(void);

/* For when something has the focus. Both go round at the end. */
void neo__ui_navigate(int axis, float sign);
void neo__ui_navigate_tab(bool backwards);
void neo__focus_shutdown(void);

/* The trail of a menu or a list: the way from it down to the focus. Once the focused element is gone, the trail is
 * followed as closely as the tree still allows. In every call, `top` is the element that keeps the trail. */

/* Records the way to an element under `top`. Without memory it warns, and the trail is left empty. */
void neo__ui_path_record(neo__ui_element *top, const neo__ui_element *element);
/* Whether the element has been moved out of `top`, or out of a scroll view on the trail. */
bool neo__ui_path_is_left(const neo__ui_element *top, const neo__ui_element *element);

typedef bool neo__ui_predicate(neo__ui_element *element);
/* The child of `parent`, which is `depth` levels under `top`, that is nearest to the trail and passes the test. */
neo__ui_element *neo__ui_path_follow(const neo__ui_element *top, uint32_t depth, const neo__ui_element *parent,
                                     neo__ui_predicate *passes);
/* Scrolls the rebuilt views around `heir` as those on the trail were; with `is_returning`, also those that were emptied
 * meanwhile. True if the focus was in view, and the game has not scrolled elsewhere since. */
bool neo__ui_path_restore_scroll(const neo__ui_element *top, const neo__ui_element *successor, bool is_returning);

/* What the keyboard and gamepads do to the element that has the focus. */

/* True if the game is not to see it. */
bool neo__ui_handle_key(const neo__tick_event *tick_event);
/* Repeats a direction that is held on a gamepad, as the keyboard does by itself. */
void neo__ui_repeat_pad(void);
void neo__keys_shutdown(void);

/* What the mouse does to the UI. */

void neo__ui_pointer_begin_tick(void);
/* True if the game is not to see it. */
bool neo__ui_handle_pointer(const neo__event *event);
/* Finds what it is over, after things may have moved under it. */
void neo__ui_update_hover(void);
/* As a click on a button or a checkbox. */
void neo__ui_activate(neo__ui_element *control);

/* Editing a text field at its cursor. */

/* As much of it as fits, without control characters. */
void neo__ui_field_type(neo__ui_element *field, const char *text);
/* Does nothing for a key that is not for editing. */
void neo__ui_field_press(neo__ui_element *field, int key);
/* Puts the cursor nearest to an x in layout units. */
void neo__ui_field_point_at(neo__ui_element *field, float x);

/* A keyboard on the screen, so that a text field works by mouse or gamepad alone. It is made of ordinary elements. */

void neo__ui_keyboard_open(const neo__ui_element *field);
bool neo__ui_keyboard_is_open(void);
/* The field that it is open for, or else the one that has the focus, or NULL. */
neo__ui_element *neo__ui_edited_field(void);
void neo__ui_keyboard_close(void);
/* Shows the field's text, or closes if the field has gone. */
void neo__ui_keyboard_refresh(void);

/* Callbacks that are due. They wait until the input has been dealt with, so no pass ever sees the tree change. */

typedef enum neo__ui_callback_kind { NEO__UI_ACTIVATED, NEO__UI_SUBMITTED, NEO__UI_UPDATED } neo__ui_callback_kind;

void neo__ui_queue_callback(const neo__ui_element *element, neo__ui_callback_kind kind);
/* Also those that are added meanwhile. Elements that have gone are skipped. False if there were none. */
bool neo__ui_run_callbacks(void);
void neo__callback_queue_shutdown(void);

#endif
