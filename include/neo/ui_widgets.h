/** @file
 * The kinds of UI element. Each is added as its parent's last child; a callback may be NULL. Only the player's doing
 * runs a callback: the setters here never do. */
#ifndef NEO_UI_WIDGETS_H
#define NEO_UI_WIDGETS_H

#include <neo/ui_style.h>

NEO_BEGIN_C_

/** `element` is the one that the callback was given to. */
typedef void neo_ui_callback(neo_ui element, void *user);

/** Unseen, until it is given a background or a texture. */
neo_ui neo_ui_panel_add(neo_ui parent);
/** A panel that lines its children up. */
neo_ui neo_ui_flex_add(neo_ui parent, neo_ui_direction direction, float gap);
/** A framed column that stretches its children. Whenever it becomes the topmost menu with a control, it takes the
 * focus, where it last was, and the keys do not lead out of it. */
neo_ui neo_ui_menu_add(neo_ui parent);
/** Runs when Escape or the east button is pressed while the focus is in the menu, and the game does not see that press.
 * NULL leaves both to a menu around this one, or to the game. */
bool neo_ui_set_on_back(neo_ui menu, neo_ui_callback *on_back, void *user);
/** A column, or a row if its direction is changed, that shows `length` of its children and scrolls: by the wheel, by
 * its bar, and after the focus. */
neo_ui neo_ui_scroll_add(neo_ui parent, float length);

/** Text. NULL counts as "". */
neo_ui neo_ui_label_add(neo_ui parent, const char *text);
/** The texture may be null, to be set later in its style. */
neo_ui neo_ui_image_add(neo_ui parent, neo_texture texture);
/** A bar that is filled from 0 to 1. */
neo_ui neo_ui_progress_add(neo_ui parent, float value);

/** A click is a press and a release of the left mouse button over it, or a press of Enter, Space or the south button.
 */
neo_ui neo_ui_button_add(neo_ui parent, const char *text, neo_ui_callback *on_click, void *user);
/** In `on_change`, neo_ui_is_checked gives the new state. */
neo_ui neo_ui_checkbox_add(neo_ui parent, const char *text, bool checked, neo_ui_callback *on_change, void *user);

/** Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_ui_slider_desc {
    float value;                /**< to start at; it is put on a step, and within the range */
    float min, max;             /**< 0 to 1, if both are 0 */
    float step;                 /**< none for the mouse, and a twentieth of the range for a key */
    neo_ui_callback *on_change; /**< neo_ui_value gives the new value */
    void *user;                 /**< given to `on_change` */
} neo_ui_slider_desc;

/** Null unless `min` is below `max` and the step is 0 or more. */
neo_ui neo_ui_slider_add(neo_ui parent, const neo_ui_slider_desc *desc);

/** Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_ui_field_desc {
    const char *text;           /**< to start with */
    const char *placeholder;    /**< shown dim while it is empty */
    int max_length;             /**< in characters, of what can be typed: no limit */
    neo_ui_callback *on_change; /**< neo_ui_text gives the new text */
    neo_ui_callback *on_submit; /**< on Enter */
    void *user;                 /**< given to both callbacks */
} neo_ui_field_desc;

/** One line of text. The south button, or a click on the icon at its end, opens a keyboard on the screen. */
neo_ui neo_ui_field_add(neo_ui parent, const neo_ui_field_desc *desc);

/** Every callback is optional, and the desc may be NULL. */
typedef struct neo_ui_custom_desc {
    void (*on_update)(neo_ui element, float dt, void *user); /**< each tick that it is visible and enabled */
    /** A draw hook, in the canvas's units, under the element's rotation, scale and clipping. */
    void (*on_draw)(neo_ui element, neo_rect bounds, void *user);
    neo_ui_callback *on_click; /**< with one, it acts as a button */
    void *user;                /**< given to every callback */
} neo_ui_custom_desc;

/** An element that the game updates and draws. Its style's `content_size` says how much room it needs. */
neo_ui neo_ui_custom_add(neo_ui parent, const neo_ui_custom_desc *desc);

/** @name Text
 * Of a label, a button, a checkbox or a field. NULL counts as "". @{ */

/** Copies it. */
bool neo_ui_set_text(neo_ui element, const char *text);
/** Formats it as printf does. */
bool neo_ui_set_textf(neo_ui element, const char *format, ...) NEO_PRINTF_(2);
/** Valid until it changes. "" on failure. */
const char *neo_ui_text(neo_ui element);
/** @} */

/** @{ Of a slider or a progress bar, or how far a scroll view has scrolled. It is kept within its range. */
void neo_ui_set_value(neo_ui element, float value);
float neo_ui_value(neo_ui element);
/** @} */

/** @{ Any other kind of element warns, and counts as not checked. */
void neo_ui_set_checked(neo_ui checkbox, bool checked);
bool neo_ui_is_checked(neo_ui checkbox);
/** @} */

NEO_END_C_

#endif
