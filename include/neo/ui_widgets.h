/** @file
 * Widgets: the kinds of UI element. Each `_add` call makes one as its parent's last child, and returns null on failure.
 * Any callback may be NULL. Only the player's input runs a callback: the setters here never do. */
#ifndef NEO_UI_WIDGETS_H
#define NEO_UI_WIDGETS_H

#include <neo/pad.h>
#include <neo/ui_style.h>

NEO_BEGIN_C_

/** A widget's callback. `element` is the widget that it was given to. */
typedef void neo_ui_callback(neo_ui element, void *user);

/** Adds a panel: a container that draws nothing until it is given a background or a texture. */
neo_ui neo_ui_panel_add(neo_ui parent);
/** Adds a flex container: a panel that arranges its children in a row or a column, `gap` apart. */
neo_ui neo_ui_flex_add(neo_ui parent, neo_ui_direction direction, float gap);
/** Adds a menu: a framed column that stretches its children. Whenever it becomes the topmost menu with a control, it
 * takes the focus, where that last was in it, and the keys do not lead out of it. */
neo_ui neo_ui_menu_add(neo_ui parent);
/** Sets a menu's back callback. It runs when Escape or the east button is pressed while the focus is in the menu, and
 * the game does not see that press. NULL leaves both to a menu around this one, or to the game. */
bool neo_ui_set_on_back(neo_ui menu, neo_ui_callback *on_back, void *user);
/** Adds a scroll view: a column, or a row if its direction is changed, that shows `length` of its children. It scrolls
 * by the wheel, by its bar, by a finger's drag or fling, and to follow the focus. */
neo_ui neo_ui_scroll_add(neo_ui parent, float length);

/** Adds a label, which shows text. NULL counts as "". */
neo_ui neo_ui_label_add(neo_ui parent, const char *text);
/** Adds an image. The texture may be null, to be set later in its style. */
neo_ui neo_ui_image_add(neo_ui parent, neo_texture texture);
/** Adds a progress bar, whose value goes from 0 to 1. */
neo_ui neo_ui_progress_add(neo_ui parent, float value);

/** Adds a button. A click is a press and a release of the left mouse button over it, a tap, or a press of Enter, Space
 * or the south button while it has the focus. */
neo_ui neo_ui_button_add(neo_ui parent, const char *text, neo_ui_callback *on_click, void *user);
/** Adds a checkbox. In `on_change`, neo_ui_is_checked gives the new state. */
neo_ui neo_ui_checkbox_add(neo_ui parent, const char *text, bool checked, neo_ui_callback *on_change, void *user);

/** A slider's settings. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_ui_slider_desc {
    float value;    /**< The starting value, which is snapped to a step and clamped to the range. Default: 0. */
    float min, max; /**< The range. Default: 0 to 1, if both are 0. */
    float step;     /**< The step between values. Default: none for the mouse, and 1/20 of the range for a key. */
    neo_ui_callback *on_change; /**< Runs when the player changes the value, which neo_ui_value gives. */
    void *user;                 /**< The pointer that is passed to `on_change`. */
} neo_ui_slider_desc;

/** Adds a slider. It fails unless `min` is below `max` and the step is 0 or more. */
neo_ui neo_ui_slider_add(neo_ui parent, const neo_ui_slider_desc *desc);

/** A text field's settings. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_ui_field_desc {
    const char *text;        /**< The starting text. Default: "". */
    const char *placeholder; /**< Text that is shown dim while the field is empty. Default: none. */
    int max_length; /**< The most characters (code points) that can be typed. An emoji may be several. Default: no
                       limit. */
    neo_ui_callback *on_change; /**< Runs when the player changes the text, which neo_ui_text gives. */
    neo_ui_callback *on_submit; /**< Runs on Enter, or on the virtual keyboard's Done. */
    void *user;                 /**< The pointer that is passed to both callbacks. */
    /** How many lines it shows. With more than one the text wraps, Enter starts a line, and Ctrl+Enter submits.
     * Default: 1. */
    int lines;
} neo_ui_field_desc;

/** Adds a text field. The south button, a tap, or a click on the icon at its end, opens a virtual keyboard. */
neo_ui neo_ui_field_add(neo_ui parent, const neo_ui_field_desc *desc);

/** What is selected in a text field, in bytes. Where the two are equal, nothing is. */
typedef struct neo_ui_selection {
    int anchor; /**< The end that stays as the selection grows. */
    int caret;  /**< The end that moves, and where typing goes. */
} neo_ui_selection;

/** Returns a field's selection. */
neo_ui_selection neo_ui_field_selection(neo_ui field);
/** Selects a part of a field's text. Each end is clamped to the text, and moved to the start of its character. */
bool neo_ui_field_select(neo_ui field, int anchor, int caret);

/** @name On-screen controls
 * These stand in for a player's gamepad, so action maps need no change. They are drawn and can be touched only while
 * neo_input_uses_touch is true and no menu is open, and they let the mouse through. They connect no pad. Each starts at
 * a size that suits a thumb, as a circle in its style's `color` and `background`, or else as its `texture`. @{ */

/** Adds an on-screen stick. */
neo_ui neo_ui_touch_stick_add(neo_ui parent, int player, neo_stick stick);
/** Adds an on-screen button, which holds `button` down while a finger is on it. That may also be a key. */
neo_ui neo_ui_touch_button_add(neo_ui parent, const char *text, int player, neo_button button);
/** @} */

/** A custom element's callbacks. Every one is optional, and the desc may be NULL. */
typedef struct neo_ui_custom_desc {
    /** Runs in each tick that the element is visible and enabled. */
    void (*on_update)(neo_ui element, float dt, void *user);
    /** Draws the element. It is a draw hook, in the canvas's units, under the element's rotation, scale and clipping.
     */
    void (*on_draw)(neo_ui element, neo_rect bounds, void *user);
    neo_ui_callback *on_click; /**< Runs on a click. With it, the element acts as a button. */
    void *user;                /**< The pointer that is passed to every callback. */
} neo_ui_custom_desc;

/** Adds a custom element, which the game updates and draws. Its style's `content_size` says how much room it needs. */
neo_ui neo_ui_custom_add(neo_ui parent, const neo_ui_custom_desc *desc);

/** @name Text
 * These take a label, a button, a checkbox or a field. NULL counts as "". What is made from neo_tr follows the
 * language. @{ */

/** Sets an element's text to a copy of `text`. */
bool neo_ui_set_text(neo_ui element, const char *text);
/** Sets an element's text, formatted as by printf. */
bool neo_ui_set_textf(neo_ui element, const char *format, ...) NEO_PRINTF_(2);
/** Returns an element's text, which is valid until it changes. Returns "" on failure. */
const char *neo_ui_text(neo_ui element);
/** @} */

/** Gives an element a tooltip, which shows after half a second under the mouse or a finger, or with a focus that the
 * keys gave. NULL removes it. */
bool neo_ui_set_tooltip(neo_ui element, const char *text);
/** Returns the text of the tooltip that is showing, or "". */
const char *neo_ui_shown_tooltip(void);

/** Sets the value of a slider or a progress bar, or the offset of a scroll view. It is clamped to the range. */
void neo_ui_set_value(neo_ui element, float value);
/** Returns the value of a slider or a progress bar, or the offset of a scroll view. */
float neo_ui_value(neo_ui element);

/** Checks or unchecks a checkbox. Any other kind of element warns. */
void neo_ui_set_checked(neo_ui checkbox, bool checked);
/** Returns whether a checkbox is checked. Any other kind of element warns, and counts as not checked. */
bool neo_ui_is_checked(neo_ui checkbox);

NEO_END_C_

#endif
