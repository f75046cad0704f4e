/** @file
 * The UI: a retained tree of elements on canvases, drawn over the worlds. It runs before the game's update, in unscaled
 * time, and the input that it takes is not seen by the game. Callbacks run once the tick's input is settled, and may
 * change anything. The kinds of element are in ui_widgets.h, and what can be set on all of them in ui_style.h. */
#ifndef NEO_UI_H
#define NEO_UI_H

#include <neo/handles.h>
#include <neo/rect.h>

NEO_BEGIN_C_

/** How a canvas's units are scaled to screen pixels. */
typedef enum neo_ui_scaling {
    NEO_UI_CONSTANT_SIZE = 0, /**< One canvas unit is `scale` screen pixels. */
    NEO_UI_SCALE_WITH_SCREEN  /**< The canvas is scaled to look as it does on a screen of `reference` size. */
} neo_ui_scaling;

/** A canvas's settings. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_ui_canvas_desc {
    /** The world whose unloading destroys the canvas. Default: null, so that it lasts for the game. */
    neo_world owner;
    int order;              /**< Drawing order: higher is on top, and among equals the later is. Default: 0. */
    neo_ui_scaling scaling; /**< How its scale is chosen. Default: NEO_UI_CONSTANT_SIZE. */
    float scale;            /**< Screen pixels to each unit, under NEO_UI_CONSTANT_SIZE. Default: 1. */
    neo_vec2 reference;     /**< The reference resolution for NEO_UI_SCALE_WITH_SCREEN. Default: 1280 x 720. */
    /** Which side of the screen that scale follows, from 0 for the width to 1 for the height. Default: 0. */
    float match;
    /** Rounds the scale down to a whole number, at least 1, and draws with the nearest filter. Default: false. */
    bool pixel_perfect;
} neo_ui_canvas_desc;

/** Creates a canvas, the root of a tree of elements. It always covers the screen, so its own position and size are
 * ignored. Returns null on failure. */
neo_ui neo_ui_canvas_create(const neo_ui_canvas_desc *desc);
/** Replaces all of a canvas's settings. */
bool neo_ui_canvas_configure(neo_ui canvas, const neo_ui_canvas_desc *desc);
/** @name Canvas and screen
 * These three take any element of the canvas. @{ */

/** Returns the canvas's scale: the screen pixels to each of its units. */
float neo_ui_canvas_scale(neo_ui element);
/** Converts a point from screen coordinates to the canvas's units. */
neo_vec2 neo_ui_screen_to_canvas(neo_ui element, neo_vec2 screen);
/** Converts a point from the canvas's units to screen coordinates. */
neo_vec2 neo_ui_canvas_to_screen(neo_ui element, neo_vec2 point);
/** @} */

/** Destroys an element and all its descendants, at once. */
void neo_ui_destroy(neo_ui element);
/** Returns whether the element exists. Never warns. */
bool neo_ui_is_alive(neo_ui element);
/** Returns an element's parent, or null for a canvas. Never warns. */
neo_ui neo_ui_parent(neo_ui element);
/** Makes an element the last child of `parent`, so that it is drawn on top. A cycle, or a canvas as a child, is
 * refused. */
bool neo_ui_set_parent(neo_ui element, neo_ui parent);
/** Fills `out` with up to `capacity` children, in order, and returns how many there are in all. Never warns of a stale
 * handle. */
int neo_ui_children(neo_ui element, neo_ui *out, int capacity);
/** Sets the name by which neo_ui_find finds an element. NULL removes it. */
bool neo_ui_set_name(neo_ui element, const char *name);
/** Returns an element's name, or "" if it has none. */
const char *neo_ui_name(neo_ui element);
/** Returns the first element with a name, in drawing order, or null. */
neo_ui neo_ui_find(const char *name);

/** Returns an element's layout box, in its canvas's units, before any scrolling, rotation or scale. It is all zero
 * while the element is hidden, and reflects the changes made since the last layout. In a long list, a write to another
 * row through a style pointer kept from earlier may not show until the next tick or draw. */
neo_rect neo_ui_bounds(neo_ui element);
/** Returns the axis-aligned bounding box of an element as it is drawn, in screen coordinates. It treats hidden elements
 * and recent changes as neo_ui_bounds does. */
neo_rect neo_ui_screen_bounds(neo_ui element);

/** Gives an element the focus. While one has it, the UI takes the arrows, Tab, Enter and Space, and a gamepad's d-pad,
 * left stick and south button; a text field takes every key but Escape and F1 to F12. Null gives them back, unless a
 * menu is showing. Returns false if the element is hidden, disabled, or not a control. When the focused element goes, a
 * control near it in its menu or list takes the focus. */
bool neo_ui_set_focus(neo_ui element);
/** Returns the element that has the focus, or null. */
neo_ui neo_ui_focus(void);
/** Returns the element that a click would go to, or null if it would go to the game. */
neo_ui neo_ui_hovered(void);

NEO_END_C_

#endif
