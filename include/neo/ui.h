/** @file
 * A tree of elements on canvases, drawn over the worlds. It runs before the game's update, in unscaled time, and the
 * input that it takes is not seen by the game. Callbacks run once the tick's input is settled, and may change anything.
 * The kinds of element are in ui_widgets.h, and what can be set on all of them in ui_style.h. */
#ifndef NEO_UI_H
#define NEO_UI_H

#include <neo/handles.h>
#include <neo/rect.h>

NEO_BEGIN_C_

/** How a canvas's units become screen pixels. */
typedef enum neo_ui_scaling {
    NEO_UI_CONSTANT_SIZE = 0, /**< one of its units is `scale` screen pixels */
    NEO_UI_SCALE_WITH_SCREEN  /**< it looks as it does on a screen of `reference` size */
} neo_ui_scaling;

/** Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_ui_canvas_desc {
    neo_world owner;        /**< it dies when that unloads; null to last for the game */
    int order;              /**< higher is on top; among equals, the later */
    neo_ui_scaling scaling; /**< constant size */
    float scale;            /**< 1 */
    neo_vec2 reference;     /**< 1280 x 720 */
    float match;            /**< from 0, to follow the screen's width, to 1, for its height */
    bool pixel_perfect; /**< rounds the scale down to a whole number, at least 1, and draws with the nearest filter */
} neo_ui_canvas_desc;

/** The root of a tree. It always covers the screen, so its own place and size are ignored. */
neo_ui neo_ui_canvas_create(const neo_ui_canvas_desc *desc);
/** Replaces all its settings. */
bool neo_ui_canvas_configure(neo_ui canvas, const neo_ui_canvas_desc *desc);
/** @name Canvas and screen
 * These three take any element of the canvas. @{ */

/** Screen pixels to each of the canvas's units. */
float neo_ui_canvas_scale(neo_ui element);
/** From screen coordinates to the canvas's units. */
neo_vec2 neo_ui_screen_to_canvas(neo_ui element, neo_vec2 screen);
/** From the canvas's units to screen coordinates. */
neo_vec2 neo_ui_canvas_to_screen(neo_ui element, neo_vec2 point);
/** @} */

/** At once, with all that is under it. */
void neo_ui_destroy(neo_ui element);
/** Never warns. */
bool neo_ui_is_alive(neo_ui element);
/** Null for a canvas. Never warns. */
neo_ui neo_ui_parent(neo_ui element);
/** Makes it the last child, which is drawn on top. Cycles, and a canvas as a child, are refused. */
bool neo_ui_set_parent(neo_ui element, neo_ui parent);
/** Fills `out` with up to `capacity` children, in order, and returns how many there are in all. Never warns of a stale
 * handle. */
int neo_ui_children(neo_ui element, neo_ui *out, int capacity);
/** A name to find it by; NULL for none. */
bool neo_ui_set_name(neo_ui element, const char *name);
/** "" if it has none. */
const char *neo_ui_name(neo_ui element);
/** The first with that name, in drawing order, or null. */
neo_ui neo_ui_find(const char *name);

/** Where the layout puts it, in its canvas's units, before any scrolling, rotation or scale. */
neo_rect neo_ui_bounds(neo_ui element);
/** The upright box around it as it is drawn. Both are all zero while it is hidden, and both take in any change
 * made since the last layout. In a long list, a write to another row through a style pointer kept from earlier may not
 * show until the next tick or draw. */
neo_rect neo_ui_screen_bounds(neo_ui element);

/** While an element has the focus, the UI takes the arrows, Tab, Enter and Space, and a gamepad's d-pad, left stick and
 * south button; a text field takes every key but Escape and F1 to F12. Null gives them back, unless a menu is showing.
 * False if it cannot have the focus: it is hidden, disabled, or no control. When the element goes, a control near it in
 * its menu or list takes the focus. */
bool neo_ui_set_focus(neo_ui element);
/** The element that has it, or null. */
neo_ui neo_ui_focus(void);
/** The element that a click would go to, or null if it would go to the game. */
neo_ui neo_ui_hovered(void);

NEO_END_C_

#endif
