/** @file
 * Hooks for pressing, dragging and dropping any UI element, by mouse, by touch, and by keys or a gamepad.
 *
 * A drag starts when the mouse or a finger moves while it holds the element. Along a scroll view a finger scrolls,
 * unless it has first rested for a third of a second. Space or the west button picks up the focused element, or one in
 * it; so do Enter and the south button, if it has no `on_click`. The arrows then carry it, any of those drops it, and
 * Escape or the east button cancels. */
#ifndef NEO_UI_HOOKS_H
#define NEO_UI_HOOKS_H

#include <neo/ui_widgets.h>

NEO_BEGIN_C_

/** A drag, as its hooks see it. */
typedef struct neo_ui_drag {
    neo_ui source;     /**< The element that is dragged. */
    neo_ui target;     /**< The element under it that accepts it, or null. */
    neo_vec2 position; /**< Where it is held, in screen coordinates. */
    neo_vec2 move;     /**< For `on_drag`, how far it has gone since the last call, in the canvas's units. */
    bool
        is_over_world; /**< Whether the mouse or the finger is where no element stops it. Never for a cancelled drag. */
    bool is_cancelled; /**< For `on_drag_end`, whether it was given up and not let go. */
} neo_ui_drag;

/** A hook of a drag. */
typedef void neo_ui_drag_callback(const neo_ui_drag *drag, void *user);

/** An element's hooks. Every one is optional. */
typedef struct neo_ui_hooks {
    neo_ui_callback
        *on_press; /**< Runs when the left button, a finger, Enter, Space or the south button goes down on it. */
    neo_ui_callback *on_release; /**< Runs when that press ends, wherever and however it does. */
    /** The kinds of thing that it is, as bits of the game's choosing. With any, it can be dragged, and a copy of it is
     * drawn where it is held. Default: none. */
    uint32_t kinds;
    uint32_t accepts;                    /**< The kinds that can be dropped on it. Default: none. */
    neo_ui_drag_callback *on_drag_start; /**< Runs when it is picked up. */
    /** Runs when it is moved. With this and no `kinds`, it is dragged but not carried, as a window or a map is. */
    neo_ui_drag_callback *on_drag;
    neo_ui_drag_callback *on_drop;     /**< Runs when something that it accepts is dropped on it. */
    neo_ui_drag_callback *on_drag_end; /**< Runs when its drag ends, after the target's `on_drop`. */
    void *user;                        /**< The pointer that is passed to every hook. */
} neo_ui_hooks;

/** Sets an element's hooks, by copying. NULL removes them. With hooks, any element but a canvas, a menu or a scroll
 * view is a control: it stops the mouse, and can take the focus. */
bool neo_ui_set_hooks(neo_ui element, const neo_ui_hooks *hooks);
/** Returns the element that is being dragged, or null. */
neo_ui neo_ui_dragged(void);

NEO_END_C_

#endif
