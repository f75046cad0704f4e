/* The labels of buttons, for showing to players. Unlike the names in buttons.c they are never stored, so their wording
 * may change. They have a file of their own so that a game which shows none does not link them. */
#include "base/compiler.h"
#include "input/buttons.h"

/* clang-format off */
static const char *const labels[] = {
    [NEO_KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T",
    "U", "V", "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Enter", "Escape", "Backspace",
    "Tab", "Space", "Minus", "Equals", "Left bracket", "Right bracket", "Backslash",
    [NEO_KEY_SEMICOLON] = "Semicolon", "Apostrophe", "Grave", "Comma", "Period", "Slash", "Caps lock", "F1", "F2", "F3",
    "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "Print screen", "Scroll lock", "Pause", "Insert", "Home",
    "Page up", "Delete", "End", "Page down", "Right", "Left", "Down", "Up", "Num lock", "Keypad divide",
    "Keypad multiply", "Keypad minus", "Keypad plus", "Keypad enter", "Keypad 1", "Keypad 2", "Keypad 3", "Keypad 4",
    "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad period", "Non-US backslash", "Menu",
    [NEO_KEY_LEFT_CTRL] = "Left ctrl", "Left shift", "Left alt", "Left super", "Right ctrl", "Right shift", "Right alt",
    "Right super",
    [NEO_MOUSE_LEFT] = "Mouse left", "Mouse middle", "Mouse right", "Mouse back", "Mouse forward", "Mouse wheel up",
    "Mouse wheel down", "Mouse wheel left", "Mouse wheel right",
    [NEO_PAD_SOUTH] = "South", "East", "West", "North", "Back", "Guide", "Start", "Left stick click",
    "Right stick click", "Left shoulder", "Right shoulder", "D-pad up", "D-pad down", "D-pad left", "D-pad right",
    "Share", "Paddle 1", "Paddle 2", "Paddle 3", "Paddle 4", "Touchpad",
    [NEO_PAD_LEFT_STICK_LEFT] = "Left stick left", "Left stick right", "Left stick up", "Left stick down",
    "Right stick left", "Right stick right", "Right stick up", "Right stick down", "Left trigger", "Right trigger",
};
/* clang-format on */

static const char numbered_keys[][sizeof "Key 511"] = {NEO__NUMBERED_KEYS("Key ")};

const char *neo_button_label(neo_button button) {
    unsigned code = (unsigned)button;
    if (code < NEO__COUNT_OF(labels) && labels[code])
        return labels[code];
    return code > 0 && code < NEO__COUNT_OF(numbered_keys) ? numbered_keys[code] : "";
}
