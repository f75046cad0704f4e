/** @file
 * One set of names for keys, mouse buttons and gamepad buttons. A key is named by its position on a US keyboard, so
 * W, A, S and D form the same cluster on every layout. Its value is its USB usage id. */
#ifndef NEO_BUTTONS_H
#define NEO_BUTTONS_H

#include <neo/common.h>

NEO_BEGIN_C_

/* clang-format off */
/** A key, a mouse button, or a gamepad's button, trigger or stick direction. */
typedef enum neo_button {
    NEO_BUTTON_NONE = 0, /**< No button. It is never down. */

    /** @{ A key, by its position. */
    NEO_KEY_A = 4, NEO_KEY_B, NEO_KEY_C, NEO_KEY_D, NEO_KEY_E, NEO_KEY_F, NEO_KEY_G, NEO_KEY_H, NEO_KEY_I, NEO_KEY_J,
    NEO_KEY_K, NEO_KEY_L, NEO_KEY_M, NEO_KEY_N, NEO_KEY_O, NEO_KEY_P, NEO_KEY_Q, NEO_KEY_R, NEO_KEY_S, NEO_KEY_T,
    NEO_KEY_U, NEO_KEY_V, NEO_KEY_W, NEO_KEY_X, NEO_KEY_Y, NEO_KEY_Z, NEO_KEY_1, NEO_KEY_2, NEO_KEY_3, NEO_KEY_4,
    NEO_KEY_5, NEO_KEY_6, NEO_KEY_7, NEO_KEY_8, NEO_KEY_9, NEO_KEY_0, NEO_KEY_ENTER, NEO_KEY_ESCAPE, NEO_KEY_BACKSPACE,
    NEO_KEY_TAB, NEO_KEY_SPACE, NEO_KEY_MINUS, NEO_KEY_EQUALS, NEO_KEY_LEFT_BRACKET, NEO_KEY_RIGHT_BRACKET,
    NEO_KEY_BACKSLASH, NEO_KEY_SEMICOLON = 51, NEO_KEY_APOSTROPHE, NEO_KEY_GRAVE, NEO_KEY_COMMA, NEO_KEY_PERIOD,
    NEO_KEY_SLASH, NEO_KEY_CAPS_LOCK, NEO_KEY_F1, NEO_KEY_F2, NEO_KEY_F3, NEO_KEY_F4, NEO_KEY_F5, NEO_KEY_F6,
    NEO_KEY_F7, NEO_KEY_F8, NEO_KEY_F9, NEO_KEY_F10, NEO_KEY_F11, NEO_KEY_F12, NEO_KEY_PRINT_SCREEN,
    NEO_KEY_SCROLL_LOCK, NEO_KEY_PAUSE, NEO_KEY_INSERT, NEO_KEY_HOME, NEO_KEY_PAGE_UP, NEO_KEY_DELETE, NEO_KEY_END,
    NEO_KEY_PAGE_DOWN, NEO_KEY_RIGHT, NEO_KEY_LEFT, NEO_KEY_DOWN, NEO_KEY_UP, NEO_KEY_NUM_LOCK, NEO_KEY_KEYPAD_DIVIDE,
    NEO_KEY_KEYPAD_MULTIPLY, NEO_KEY_KEYPAD_MINUS, NEO_KEY_KEYPAD_PLUS, NEO_KEY_KEYPAD_ENTER, NEO_KEY_KEYPAD_1,
    NEO_KEY_KEYPAD_2, NEO_KEY_KEYPAD_3, NEO_KEY_KEYPAD_4, NEO_KEY_KEYPAD_5, NEO_KEY_KEYPAD_6, NEO_KEY_KEYPAD_7,
    NEO_KEY_KEYPAD_8, NEO_KEY_KEYPAD_9, NEO_KEY_KEYPAD_0, NEO_KEY_KEYPAD_PERIOD, NEO_KEY_NON_US_BACKSLASH, NEO_KEY_MENU,
    NEO_KEY_LEFT_CTRL = 224, NEO_KEY_LEFT_SHIFT, NEO_KEY_LEFT_ALT, NEO_KEY_LEFT_SUPER, NEO_KEY_RIGHT_CTRL,
    NEO_KEY_RIGHT_SHIFT, NEO_KEY_RIGHT_ALT, NEO_KEY_RIGHT_SUPER,
    /** @} */

    /** A button of the mouse. */
    NEO_MOUSE_LEFT = 512, NEO_MOUSE_MIDDLE, NEO_MOUSE_RIGHT, NEO_MOUSE_BACK, NEO_MOUSE_FORWARD,
    /** A turn of the wheel. A notch is a press and a release. Several in one tick are one; neo_input_wheel counts
     * them. */
    NEO_MOUSE_WHEEL_UP, NEO_MOUSE_WHEEL_DOWN, NEO_MOUSE_WHEEL_LEFT, NEO_MOUSE_WHEEL_RIGHT,

    /** @{ A gamepad's button, by its position: south is A on an Xbox pad, and the cross on a PlayStation's. */
    NEO_PAD_SOUTH = 576, NEO_PAD_EAST, NEO_PAD_WEST, NEO_PAD_NORTH, NEO_PAD_BACK, NEO_PAD_GUIDE, NEO_PAD_START,
    NEO_PAD_LEFT_STICK_CLICK, NEO_PAD_RIGHT_STICK_CLICK, NEO_PAD_LEFT_SHOULDER, NEO_PAD_RIGHT_SHOULDER, NEO_PAD_UP,
    NEO_PAD_DOWN, NEO_PAD_LEFT, NEO_PAD_RIGHT, NEO_PAD_SHARE, NEO_PAD_PADDLE_1, NEO_PAD_PADDLE_2, NEO_PAD_PADDLE_3,
    NEO_PAD_PADDLE_4, NEO_PAD_TOUCHPAD,
    /** @} */
    /** @{ A stick's direction or a trigger. It has a value from 0 to 1, and is down from half way. */
    NEO_PAD_LEFT_STICK_LEFT = 608, NEO_PAD_LEFT_STICK_RIGHT, NEO_PAD_LEFT_STICK_UP, NEO_PAD_LEFT_STICK_DOWN,
    NEO_PAD_RIGHT_STICK_LEFT, NEO_PAD_RIGHT_STICK_RIGHT, NEO_PAD_RIGHT_STICK_UP, NEO_PAD_RIGHT_STICK_DOWN,
    NEO_PAD_LEFT_TRIGGER, NEO_PAD_RIGHT_TRIGGER
    /** @} */
} neo_button;
/* clang-format on */

/** Stands for all gamepads together, in place of a player's number. */
#define NEO_ANY_PLAYER (-1)

/** Returns a button's name, as recordings and bindings spell it: "a", "left_shift", "mouse_left", "pad_south", or
 * "key_135" for a key with no constant above. "" if it is no button. */
const char *neo_button_name(neo_button button);
/** Returns the button with a name, in upper or lower case, or NEO_BUTTON_NONE if there is none. */
neo_button neo_button_from_name(const char *name);
/** Returns a button's label, to show to players, in English and by the US layout: "A", "Left shift", "Mouse left",
 * "D-pad up", "Right trigger". "" if it is no button. The string lasts for good, but its wording may change between
 * releases, so store the name instead. */
const char *neo_button_label(neo_button button);

/** The kind of device that a button is on. */
typedef enum neo_device { NEO_DEVICE_NONE = 0, NEO_DEVICE_KEYBOARD, NEO_DEVICE_MOUSE, NEO_DEVICE_PAD } neo_device;

/** Returns the kind of device that a button is on, or NEO_DEVICE_NONE if it is no button. */
neo_device neo_button_device(neo_button button);

NEO_END_C_

#endif
