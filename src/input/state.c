#include "input/state.h"

#include "base/error.h"

neo__input_state neo__input;

bool neo__require_button(const char *caller, neo_button button) {
    return neo__require_game(caller) && (button == NEO_BUTTON_NONE || neo_button_name(button)[0] ||
                                         neo__warn(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_button", (int)button));
}

bool neo__require_player(const char *caller, int player) {
    return neo__require_game(caller) &&
           (player >= NEO_ANY_PLAYER || neo__warn(caller, NEO_ERROR_ARGUMENT, "%d is not a player", player));
}

bool neo__require_stick(const char *caller, neo_stick stick) {
    return (unsigned)stick <= NEO_STICK_RIGHT ||
           neo__warn(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_stick", (int)stick);
}

neo__switch *neo__switch_of(int player, int button) {
    if (!neo__is_pad_button(button) || player == NEO_ANY_PLAYER)
        return &neo__input.buttons[button];
    return (uint32_t)player < neo__input.pads.count ? &neo__input.pads.items[player].buttons[button - NEO_PAD_SOUTH]
                                                    : &neo__input.buttons[NEO_BUTTON_NONE];
}

static int axis_of(int button) {
    return button >= NEO_PAD_LEFT_TRIGGER ? NEO__LEFT_TRIGGER + button - NEO_PAD_LEFT_TRIGGER
                                          : (button - NEO_PAD_LEFT_STICK_LEFT) / 2;
}

static float sign_of(int button) {
    return button < NEO_PAD_LEFT_TRIGGER && (button - NEO_PAD_LEFT_STICK_LEFT) % 2 == 0 ? -1 : 1;
}

float neo__analog_value(const neo__pad *pad, int button) {
    int axis = axis_of(button);
    float along = pad->axes[axis] * sign_of(button);
    float reach = axis >= NEO__LEFT_TRIGGER ? along : neo_vec2_length(neo_v2(along, pad->axes[axis ^ 1]));
    if (along <= 0 || reach <= neo__input.dead_zone)
        return 0;
    return along / reach * ((neo_min(reach, 1) - neo__input.dead_zone) / (1 - neo__input.dead_zone));
}

float neo__button_value(int player, int button) {
    if (!neo__is_analog(button))
        return neo__switch_of(player, button)->down;
    float value = 0;
    for (int i = 0; i < (int)neo__input.pads.count; i++) {
        const neo__switch *state = neo__switch_of(i, button);
        if ((player == NEO_ANY_PLAYER || player == i) && state->held == state->down)
            value = neo_max(value, neo__analog_value(&neo__input.pads.items[i], button));
    }
    return value;
}

neo__event neo__button_event(int player, int button, bool down) {
    if (neo__is_analog(button))
        return (neo__event){
            .kind = NEO__EVENT_AXIS, .code = axis_of(button), .player = player, .value = down ? sign_of(button) : 0};
    return (neo__event){.kind = NEO__EVENT_BUTTON, .code = button, .player = player, .down = down};
}
