#include "controls.h"

enum { MOST_BUTTONS = 4 };

static const struct {
    const char *action;
    neo_button buttons[MOST_BUTTONS];
} bindings[] = {
    {"left", {NEO_KEY_A, NEO_KEY_LEFT, NEO_PAD_LEFT_STICK_LEFT, NEO_PAD_LEFT}},
    {"right", {NEO_KEY_D, NEO_KEY_RIGHT, NEO_PAD_LEFT_STICK_RIGHT, NEO_PAD_RIGHT}},
    {"up", {NEO_KEY_W, NEO_KEY_UP, NEO_PAD_LEFT_STICK_UP, NEO_PAD_UP}},
    {"down", {NEO_KEY_S, NEO_KEY_DOWN, NEO_PAD_LEFT_STICK_DOWN, NEO_PAD_DOWN}},
    {"pause", {NEO_KEY_ESCAPE, NEO_KEY_P, NEO_PAD_START}},
};

static neo_input_map controls;

void controls_create(void) {
    controls = neo_input_map_create(NEO_NULL(neo_world));
    for (size_t i = 0; i < sizeof bindings / sizeof *bindings; i++)
        for (int j = 0; j < MOST_BUTTONS; j++)
            neo_input_map_bind(controls, bindings[i].action, bindings[i].buttons[j]);
}

void controls_add_on_screen(neo_ui canvas) {
    neo_ui_place(neo_ui_touch_stick_add(canvas, 0, NEO_STICK_LEFT), neo_v2(0, 1), neo_v2(10, -10));
    neo_ui pause = neo_ui_touch_button_add(canvas, "II", 0, NEO_PAD_START);
    neo_ui_place(pause, neo_v2(1, 1), neo_v2(-10, -10));
    neo_ui_style_of(pause)->size = neo_v2(48, 48);
    neo_ui_style_of(pause)->font = neo_font_builtin(2);
}

neo_vec2 controls_direction(void) { return neo_action_vector(controls, "left", "right", "up", "down"); }

bool controls_wants_pause(void) { return neo_action_is_pressed(controls, "pause"); }

const char *controls_pause_label(neo_device device) {
    neo_button buttons[MOST_BUTTONS] = {0};
    neo_input_map_buttons(controls, "pause", buttons, MOST_BUTTONS);
    for (int i = 0; i < MOST_BUTTONS; i++)
        if (neo_button_device(buttons[i]) == device)
            return neo_button_label(buttons[i]);
    return "";
}
