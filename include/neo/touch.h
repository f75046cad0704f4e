/** @file
 * Fingers on a touch screen, as of this tick. A finger that lands on the UI belongs to it until it lifts, and is not
 * seen here. The first of the others also acts as the mouse, with its left button down, so a game that is played with
 * the mouse needs nothing more. An on-screen stick and buttons are in ui_widgets.h. */
#ifndef NEO_TOUCH_H
#define NEO_TOUCH_H

#include <neo/vec2.h>

NEO_BEGIN_C_

/** The most fingers at once. Any more are ignored. */
#define NEO_MAX_FINGERS 10

/** A finger that is on the screen, or that left it in this tick. */
typedef struct neo_touch {
    /** Its number, below NEO_MAX_FINGERS. It keeps that until it lifts, and then a later finger may take it. */
    int finger;
    neo_vec2 position; /**< Where it is, in screen coordinates. Over a letterbox bar it is outside the screen. */
    neo_vec2 start;    /**< Where it landed. */
    neo_vec2 delta;    /**< How far it moved in this tick. Landing is not a move. */
    bool is_pressed;   /**< Whether it landed in this tick. */
    bool is_released;  /**< Whether it left in this tick. A quick tap is both pressed and released. */
    /** Whether it was released because the system took it away, as at a loss of focus. Do not count that as a tap. */
    bool is_cancelled;
} neo_touch;

/** Fills `out` with up to `capacity` touches, in order of finger, and returns how many there are in all. */
int neo_input_touches(neo_touch *out, int capacity);
/** Returns whether the player is playing by touch: the latest press was a finger's or, before any, the device is a
 * phone or a tablet. Use it to choose which hints to show. */
bool neo_input_uses_touch(void);
/** Sets whether the first finger also acts as the mouse. Default: true. */
void neo_input_set_touch_as_mouse(bool on);

/** @name Sending input
 * These queue input as neo_input_send_button does. @{ */

/** Puts a finger on the screen, or moves it, in window coordinates. */
void neo_input_send_touch(int finger, neo_vec2 window_position);
/** Lifts a finger. */
void neo_input_send_lift(int finger);
/** @} */

NEO_END_C_

#endif
