/* The names of buttons, as recordings and bindings spell them. Stored files hold them, so none may ever change. */
#include "input/buttons.h"

#include "base/text/tokenizer.h"

/* clang-format off */
static const char *const names[] = {
    [NEO_KEY_A] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t",
    "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "enter", "escape", "backspace",
    "tab", "space", "minus", "equals", "left_bracket", "right_bracket", "backslash",
    [NEO_KEY_SEMICOLON] = "semicolon", "apostrophe", "grave", "comma", "period", "slash", "caps_lock", "f1", "f2", "f3",
    "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12", "print_screen", "scroll_lock", "pause", "insert", "home",
    "page_up", "delete", "end", "page_down", "right", "left", "down", "up", "num_lock", "keypad_divide",
    "keypad_multiply", "keypad_minus", "keypad_plus", "keypad_enter", "keypad_1", "keypad_2", "keypad_3", "keypad_4",
    "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9", "keypad_0", "keypad_period", "non_us_backslash", "menu",
    [NEO_KEY_LEFT_CTRL] = "left_ctrl", "left_shift", "left_alt", "left_super", "right_ctrl", "right_shift", "right_alt",
    "right_super",
    [NEO_MOUSE_LEFT] = "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward", "mouse_wheel_up",
    "mouse_wheel_down", "mouse_wheel_left", "mouse_wheel_right",
    [NEO_PAD_SOUTH] = "pad_south", "pad_east", "pad_west", "pad_north", "pad_back", "pad_guide", "pad_start",
    "pad_left_stick_click", "pad_right_stick_click", "pad_left_shoulder", "pad_right_shoulder", "pad_up", "pad_down",
    "pad_left", "pad_right", "pad_share", "pad_paddle_1", "pad_paddle_2", "pad_paddle_3", "pad_paddle_4",
    "pad_touchpad",
    [NEO_PAD_LEFT_STICK_LEFT] = "pad_left_stick_left", "pad_left_stick_right", "pad_left_stick_up",
    "pad_left_stick_down", "pad_right_stick_left", "pad_right_stick_right", "pad_right_stick_up",
    "pad_right_stick_down", "pad_left_trigger", "pad_right_trigger",
};
/* clang-format on */

static const char numbered_keys[][sizeof "key_511"] = {NEO__NUMBERED_KEYS("key_")};
static_assert(NEO__COUNT_OF(numbered_keys) == NEO_MOUSE_LEFT, "each key code has a numbered name");

const char *neo_button_name(neo_button button) {
    unsigned code = (unsigned)button;
    if (code < NEO__COUNT_OF(names) && names[code])
        return names[code];
    return code > 0 && code < NEO_MOUSE_LEFT ? numbered_keys[code] : "";
}

neo_button neo_button_from_name(const char *name) {
    for (unsigned code = 1; name && code < NEO__COUNT_OF(names); code++)
        if ((names[code] && neo__equals_ignore_case(name, names[code])) ||
            (code < NEO_MOUSE_LEFT && neo__equals_ignore_case(name, numbered_keys[code])))
            return (neo_button)code;
    return NEO_BUTTON_NONE;
}

neo_device neo_button_device(neo_button button) {
    if (!*neo_button_name(button))
        return NEO_DEVICE_NONE;
    return button >= NEO_PAD_SOUTH ? NEO_DEVICE_PAD : button >= NEO_MOUSE_LEFT ? NEO_DEVICE_MOUSE : NEO_DEVICE_KEYBOARD;
}

bool neo__read_button(neo__tokenizer *tokenizer, neo_button *out) {
    if (!neo__read_token(tokenizer, "the button"))
        return false;
    *out = neo_button_from_name(tokenizer->token.items);
    return *out != NEO_BUTTON_NONE ||
           neo__tokenizer_fail(tokenizer, "\"%.40s\" is not a button, such as space, mouse_left or pad_south",
                               tokenizer->token.items);
}
