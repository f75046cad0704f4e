#include "controls.h"

#include <stdio.h>
#include <string.h>

enum { MOST_BUTTONS = 8 };

neo_input_map controls;

void controls_create(void) {
    controls = neo_input_map_create(NEO_NULL(neo_world));
    controls_reset();
}

static void bind_action(const char *action, const neo_button *buttons) {
    if (neo_input_map_has_action(controls, action))
        neo_input_map_remove_action(controls, action);
    for (; *buttons != NEO_BUTTON_NONE; buttons++)
        neo_input_map_bind(controls, action, *buttons);
}
#define BIND(action, ...) bind_action(action, (const neo_button[]){__VA_ARGS__, NEO_BUTTON_NONE})

void controls_reset(void) {
    BIND("left", NEO_KEY_LEFT, NEO_KEY_A, NEO_PAD_LEFT, NEO_PAD_LEFT_STICK_LEFT);
    BIND("right", NEO_KEY_RIGHT, NEO_KEY_D, NEO_PAD_RIGHT, NEO_PAD_LEFT_STICK_RIGHT);
    BIND("up", NEO_KEY_UP, NEO_KEY_W, NEO_PAD_UP, NEO_PAD_LEFT_STICK_UP);
    BIND("down", NEO_KEY_DOWN, NEO_KEY_S, NEO_PAD_DOWN, NEO_PAD_LEFT_STICK_DOWN);
    BIND("act", NEO_KEY_SPACE, NEO_PAD_SOUTH);
    BIND("drink", NEO_KEY_Q, NEO_PAD_WEST);
    BIND("rewind", NEO_KEY_R, NEO_PAD_EAST);
    BIND("bag", NEO_KEY_E, NEO_PAD_NORTH);
    BIND("pause", NEO_KEY_ESCAPE, NEO_PAD_START);
}

static bool is_on_pad(neo_button button) { return neo_button_device(button) == NEO_DEVICE_PAD; }

neo_button controls_button(const char *action, bool on_pad) {
    neo_button buttons[MOST_BUTTONS];
    int count = neo_input_map_buttons(controls, action, buttons, MOST_BUTTONS);
    for (int i = 0; i < count && i < MOST_BUTTONS; i++)
        if (is_on_pad(buttons[i]) == on_pad)
            return buttons[i];
    return NEO_BUTTON_NONE;
}

bool controls_is_bound(const char *action, neo_button button) {
    neo_button buttons[MOST_BUTTONS];
    int count = neo_input_map_buttons(controls, action, buttons, MOST_BUTTONS);
    for (int i = 0; i < count && i < MOST_BUTTONS; i++)
        if (buttons[i] == button)
            return true;
    return false;
}

static const struct {
    const char *action, *icon;
    neo_vec2 corner;
    float size;
} on_screen[] = {
    {"act", "[image=sword]", {-10, -12}, 50},
    {"drink", "[image=potion]", {-66, -8}, 30},
    {"rewind", "[image=hourglass]", {-54, -56}, 30},
    {"bag", "[image=bag]", {-12, -70}, 30},
    {"pause", "II", {-180, -192}, 22},
};
enum { ON_SCREEN = sizeof on_screen / sizeof *on_screen };

prompt controls_prompt(const char *action) {
    prompt shown;
    snprintf(shown.markup, sizeof shown.markup, "[button=%s]",
             neo_button_name(controls_button(action, neo_input_uses_pad())));
    for (int i = 0; i < ON_SCREEN && neo_input_uses_touch(); i++)
        if (strcmp(on_screen[i].action, action) == 0)
            snprintf(shown.markup, sizeof shown.markup, "%s", on_screen[i].icon);
    return shown;
}

void controls_rebind(const char *action, neo_button button) {
    const char *actions[16];
    neo_button old = controls_button(action, is_on_pad(button));
    int count = neo_input_map_actions(controls, actions, 16);
    for (int i = 0; i < count && i < 16; i++) {
        neo_input_map_unbind(controls, actions[i], button);
        if (strcmp(actions[i], action) != 0 && controls_button(actions[i], is_on_pad(button)) == NEO_BUTTON_NONE)
            neo_input_map_bind(controls, actions[i], old);
    }
    neo_input_map_rebind(controls, action, button);
}

neo_ui controls_add_on_screen(neo_ui canvas) {
    neo_ui panel = neo_ui_panel_add(canvas);
    neo_ui_style_of(panel)->width_mode = neo_ui_style_of(panel)->height_mode = NEO_UI_FILL;
    neo_ui stick = neo_ui_touch_stick_add(panel, 0, NEO_STICK_LEFT);
    neo_ui_set_name(stick, "walk");
    neo_ui_place(stick, neo_v2(0, 1), neo_v2(6, -6));
    for (int i = 0; i < ON_SCREEN; i++) {
        neo_ui button =
            neo_ui_touch_button_add(panel, on_screen[i].icon, 0, controls_button(on_screen[i].action, true));
        neo_ui_set_name(button, on_screen[i].action);
        neo_ui_place(button, neo_v2(1, 1), on_screen[i].corner);
        neo_ui_style_of(button)->size = neo_v2(on_screen[i].size, on_screen[i].size);
        neo_ui_style_of(button)->markup = true;
    }
    return panel;
}
