#include "controls.h"

neo_input_map play_controls;

static void bind_action(const char *action, const neo_button *buttons) {
    for (; *buttons != NEO_BUTTON_NONE; buttons++)
        neo_input_map_bind(play_controls, action, *buttons);
}
#define BIND(action, ...) bind_action(action, (const neo_button[]){__VA_ARGS__, NEO_BUTTON_NONE})

void controls_create(void) {
    play_controls = neo_input_map_create(NEO_NULL(neo_world));
    BIND("left", NEO_KEY_LEFT, NEO_KEY_A, NEO_PAD_LEFT, NEO_PAD_LEFT_STICK_LEFT);
    BIND("right", NEO_KEY_RIGHT, NEO_KEY_D, NEO_PAD_RIGHT, NEO_PAD_LEFT_STICK_RIGHT);
    BIND("down", NEO_KEY_DOWN, NEO_KEY_S, NEO_PAD_DOWN, NEO_PAD_LEFT_STICK_DOWN);
    BIND("enter", NEO_KEY_UP, NEO_KEY_W, NEO_PAD_UP, NEO_PAD_LEFT_STICK_UP, NEO_PAD_WEST);
    BIND("jump", NEO_KEY_SPACE, NEO_KEY_Z, NEO_PAD_SOUTH);
    BIND("rewind", NEO_KEY_R, NEO_KEY_X, NEO_PAD_NORTH);
    BIND("pause", NEO_KEY_ESCAPE, NEO_KEY_P, NEO_PAD_START);
}

void controls_add_on_screen(neo_ui canvas) {
    neo_ui_place(neo_ui_touch_stick_add(canvas, 0, NEO_STICK_LEFT), neo_v2(0, 1), neo_v2(4, -4));
    neo_ui jump = neo_ui_touch_button_add(canvas, "Jump", 0, NEO_PAD_SOUTH);
    neo_ui_place(jump, neo_v2(1, 1), neo_v2(-8, -10));
    neo_ui_style_of(jump)->size = neo_v2(50, 50);
    neo_ui back = neo_ui_touch_button_add(canvas, "<<", 0, NEO_PAD_NORTH);
    neo_ui_place(back, neo_v2(1, 1), neo_v2(-18, -68));
    neo_ui_style_of(back)->size = neo_v2(30, 30);
    neo_ui pause = neo_ui_touch_button_add(canvas, "II", 0, NEO_PAD_START);
    neo_ui_place(pause, neo_v2(0.5f, 0), neo_v2(0, 2));
    neo_ui_style_of(pause)->size = neo_v2(20, 20);
}
