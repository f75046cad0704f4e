/* The state of the keyboard, the mouse and the gamepads, as the game reads it. Triggers and sticks are stored as raw
 * axes, and the dead zone is applied as they are read. A stick's dead zone is radial, so its angle is kept. */
#include "input/input_bus.h"

#include "base/error.h"
#include "platform/events.h"

#include <neo/pad.h>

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

neo__button_state *neo__button_state_of(int player, int button) {
    NEO__ASSERT(button >= 0 && button < NEO__BUTTON_LIMIT && player >= NEO_ANY_PLAYER);
    if (!neo__is_pad_button(button) || player == NEO_ANY_PLAYER)
        return &neo__input.buttons[button];
    return (uint32_t)player < neo__input.pads.count ? &neo__input.pads.items[player].buttons[button - NEO_PAD_SOUTH]
                                                    : &neo__input.buttons[NEO_BUTTON_NONE];
}

/* Returns the axis behind an analog button. */
static int axis_of(int button) {
    NEO__ASSERT(neo__is_analog(button));
    return button >= NEO_PAD_LEFT_TRIGGER ? NEO__LEFT_TRIGGER + button - NEO_PAD_LEFT_TRIGGER
                                          : (button - NEO_PAD_LEFT_STICK_LEFT) / 2;
}

/* Returns which way along its axis an analog button points: -1 for a stick's left or up, and else 1. */
static float sign_of(int button) {
    return button < NEO_PAD_LEFT_TRIGGER && (button - NEO_PAD_LEFT_STICK_LEFT) % 2 == 0 ? -1 : 1;
}

float neo__analog_value(const neo__pad *pad, int button) {
    int axis = axis_of(button);
    float along = pad->axes[axis] * sign_of(button);
    float magnitude = axis >= NEO__LEFT_TRIGGER ? along : neo_vec2_length(neo_v2(along, pad->axes[axis ^ 1]));
    if (along <= 0 || magnitude <= neo__input.dead_zone)
        return 0;
    return along / magnitude * ((neo_min(magnitude, 1) - neo__input.dead_zone) / (1 - neo__input.dead_zone));
}

float neo__button_value(int player, int button) {
    if (!neo__is_analog(button))
        return neo__button_state_of(player, button)->down;
    float value = 0;
    for (int i = 0; i < (int)neo__input.pads.count; i++) {
        const neo__button_state *state = neo__button_state_of(i, button);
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

/* The public getters. */

static neo__button_state read_state(const char *caller, int player, neo_button button) {
    bool is_valid = neo__require_player(caller, player) && neo__require_button(caller, button);
    return is_valid ? *neo__button_state_of(player, (int)button) : (neo__button_state){0};
}

static float read_value(const char *caller, int player, neo_button button) {
    bool is_valid = neo__require_player(caller, player) && neo__require_button(caller, button);
    return is_valid ? neo__button_value(player, (int)button) : 0;
}

bool neo_input_is_down(neo_button button) { return read_state(__func__, NEO_ANY_PLAYER, button).down; }
bool neo_input_is_pressed(neo_button button) { return read_state(__func__, NEO_ANY_PLAYER, button).pressed; }
bool neo_input_is_released(neo_button button) { return read_state(__func__, NEO_ANY_PLAYER, button).released; }
bool neo_input_is_repeated(neo_button button) { return read_state(__func__, NEO_ANY_PLAYER, button).repeated; }
float neo_input_value(neo_button button) { return read_value(__func__, NEO_ANY_PLAYER, button); }

bool neo_pad_is_down(int player, neo_button button) { return read_state(__func__, player, button).down; }
bool neo_pad_is_pressed(int player, neo_button button) { return read_state(__func__, player, button).pressed; }
bool neo_pad_is_released(int player, neo_button button) { return read_state(__func__, player, button).released; }
float neo_pad_value(int player, neo_button button) { return read_value(__func__, player, button); }

static neo_vec2 read_vector(const char *caller, int player, const neo_button *buttons) {
    float values[4];
    for (int i = 0; i < 4; i++)
        values[i] = read_value(caller, player, buttons[i]);
    return neo__direction_vector(values);
}

neo_vec2 neo_input_vector(neo_button left, neo_button right, neo_button up, neo_button down) {
    return neo__require_game(__func__) ? read_vector(__func__, NEO_ANY_PLAYER, (neo_button[]){left, right, up, down})
                                       : neo_v2(0, 0);
}

neo_vec2 neo_pad_stick(int player, neo_stick stick) {
    static const neo_button directions[][4] = {
        {NEO_PAD_LEFT_STICK_LEFT, NEO_PAD_LEFT_STICK_RIGHT, NEO_PAD_LEFT_STICK_UP, NEO_PAD_LEFT_STICK_DOWN},
        {NEO_PAD_RIGHT_STICK_LEFT, NEO_PAD_RIGHT_STICK_RIGHT, NEO_PAD_RIGHT_STICK_UP, NEO_PAD_RIGHT_STICK_DOWN}};
    return neo__require_player(__func__, player) && neo__require_stick(__func__, stick)
               ? read_vector(__func__, player, directions[stick])
               : neo_v2(0, 0);
}

neo_vec2 neo_input_mouse_position(void) {
    neo__require_game(__func__);
    return neo__input.mouse;
}

neo_vec2 neo_input_mouse_delta(void) {
    neo__require_game(__func__);
    return neo_vec2_subtract(neo__input.mouse, neo__input.previous_mouse);
}

neo_vec2 neo_input_wheel(void) {
    neo__require_game(__func__);
    return neo__input.wheel;
}

const char *neo_input_text(void) {
    return neo__require_game(__func__) && neo__input.text.count > 0 ? neo__input.text.items : "";
}

bool neo_input_has_mouse(void) { return neo__require_game(__func__) && neo__input.has_mouse; }

bool neo_input_has_focus(void) { return neo__require_game(__func__) && neo__input.has_focus; }

bool neo_input_uses_pad(void) {
    return neo__require_game(__func__) && neo__input.uses_pad && !neo__input.uses_touch && neo_pad_count() > 0;
}

int neo_pad_count(void) {
    uint32_t count = neo__require_game(__func__) ? neo__input.pads.count : 0;
    while (count > 0 && !neo__input.pads.items[count - 1].connected)
        count--;
    return (int)count;
}

bool neo_pad_is_connected(int player) {
    if (!neo__require_player(__func__, player))
        return false;
    if (player == NEO_ANY_PLAYER)
        return neo_pad_count() > 0;
    return (uint32_t)player < neo__input.pads.count && neo__input.pads.items[player].connected;
}

void neo_pad_set_dead_zone(float dead_zone) {
    if (!(dead_zone >= 0 && dead_zone < 1))
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "the dead zone %g is not from 0 to below 1", (double)dead_zone);
    else if (neo__require_game(__func__))
        neo__input.dead_zone = dead_zone;
}

float neo_pad_dead_zone(void) {
    neo__require_game(__func__);
    return neo__input.dead_zone;
}

void neo_pad_rumble(int player, float low, float high, float seconds) {
    if (!neo__require_player(__func__, player))
        return;
    if (!(isfinite(low) && isfinite(high) && isfinite(seconds))) {
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "a strength or the time is NaN or infinite");
        return;
    }
    for (int i = 0; i < (int)neo__input.pads.count && !neo__input.is_replaying && !neo__status.is_muted; i++)
        if (player == NEO_ANY_PLAYER || player == i)
            neo__gamepads_rumble(i, low, high, seconds);
}
