#include "input/buttons.h"

#include "base/error.h"

neo__input_state neo__input;

bool neo__require_button(const char *caller, neo_button button) {
    return neo__require_game(caller) && ((unsigned)button < NEO__BUTTON_LIMIT ||
                                         neo__warn(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_button", (int)button));
}

static bool is_down(const char *caller, neo_button button) {
    return neo__require_button(caller, button) && neo__input.down[button];
}

bool neo_input_is_down(neo_button button) { return is_down(__func__, button); }

bool neo_input_is_pressed(neo_button button) {
    return neo__require_button(__func__, button) && neo__input.pressed[button];
}

bool neo_input_is_released(neo_button button) {
    return neo__require_button(__func__, button) && neo__input.released[button];
}

neo_vec2 neo_input_vector(neo_button left, neo_button right, neo_button up, neo_button down) {
    if (!neo__require_game(__func__))
        return neo_v2(0, 0);
    int x = is_down(__func__, right) - is_down(__func__, left);
    int y = is_down(__func__, down) - is_down(__func__, up);
    return neo_vec2_normalize(neo_v2((float)x, (float)y));
}

neo_vec2 neo_input_mouse_position(void) {
    neo__require_game(__func__);
    return neo__input.mouse;
}

neo_vec2 neo_input_mouse_delta(void) {
    neo__require_game(__func__);
    return neo__input.mouse_delta;
}
