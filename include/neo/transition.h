/** @file
 * Transitions: changing worlds behind a fade, a cross-fade, a wipe or an iris. They cover the UI too, and work on both
 * renderers. They run by unscaled ticks, so they go on in a pause, and replay exactly. */
#ifndef NEO_TRANSITION_H
#define NEO_TRANSITION_H

#include <neo/color.h>
#include <neo/handles.h>
#include <neo/transform.h>

NEO_BEGIN_C_

/** The look of a transition. */
typedef enum neo_transition_kind {
    NEO_TRANSITION_FADE = 0,   /**< Fades to a colour, changes worlds half way, and fades back. */
    NEO_TRANSITION_CROSS_FADE, /**< Changes worlds first, and fades the old one's last picture away. */
    NEO_TRANSITION_WIPE,       /**< Changes worlds first, and wipes the old one's last picture away. */
    NEO_TRANSITION_IRIS        /**< Closes a circle, changes worlds half way, and opens it. */
} neo_transition_kind;

/** The options of neo_transition_start. Zero means the default for every field, and so does a NULL desc. */
typedef struct neo_transition_desc {
    neo_transition_kind kind; /**< The look. Default: NEO_TRANSITION_FADE. */
    float duration;           /**< The whole time, in seconds. Default: 0.6. */
    neo_color color;          /**< The colour of a fade, or around an iris. Its alpha is ignored. Default: black. */
    neo_side towards;         /**< The side that a wipe moves to. Default: NEO_SIDE_RIGHT. */
    neo_vec2 offset;          /**< An iris's centre, in pixels from the middle of the screen. Default: (0, 0). */
} neo_transition_desc;

/** Changes worlds as neo_world_change does, behind a transition. A cross-fade or a wipe changes one tick later than
 * that would, and its duration counts from then. If the one before has not made its change yet, it goes on with its own
 * look and time, and makes this change instead. Returns false on failure. */
bool neo_transition_start(neo_world from, neo_world to, const neo_transition_desc *desc);
/** Returns whether a transition is under way, for a game that ignores input meanwhile. */
bool neo_transition_is_running(void);

NEO_END_C_

#endif
