#include "controls.h"

#include "theme.h"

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
    BIND("launch", NEO_KEY_SPACE, NEO_KEY_UP, NEO_KEY_W, NEO_MOUSE_LEFT, NEO_PAD_SOUTH);
    BIND("pause", NEO_KEY_ESCAPE, NEO_KEY_P, NEO_MOUSE_RIGHT, NEO_PAD_START);
}

void controls_add_on_screen(neo_world world) {
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world});
    neo_ui pause = neo_ui_touch_button_add(canvas, "II", 0, NEO_PAD_START);
    neo_ui_place(pause, neo_v2(0, 0), neo_v2(2, BAR_HEIGHT + 2));
    neo_ui_style_of(pause)->size = neo_v2(26, 26);
}

bool controls_wants_launch(void) {
    return neo_input_uses_touch() ? neo_action_is_released(play_controls, "launch")
                                  : neo_action_is_pressed(play_controls, "launch");
}
