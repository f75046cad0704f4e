#include "controls.h"

neo_input_map play_controls, menu_controls;

static void bind_action(neo_input_map map, const char *action, const neo_button *buttons) {
    for (; *buttons != NEO_BUTTON_NONE; buttons++)
        neo_input_map_bind(map, action, *buttons);
}
#define BIND(map, action, ...) bind_action(map, action, (const neo_button[]){__VA_ARGS__, NEO_BUTTON_NONE})

void controls_create(void) {
    play_controls = neo_input_map_create(NEO_NULL(neo_world));
    BIND(play_controls, "left", NEO_KEY_LEFT, NEO_KEY_A);
    BIND(play_controls, "right", NEO_KEY_RIGHT, NEO_KEY_D);
    BIND(play_controls, "launch", NEO_KEY_SPACE, NEO_KEY_UP, NEO_KEY_W, NEO_MOUSE_LEFT);
    BIND(play_controls, "pause", NEO_KEY_ESCAPE, NEO_KEY_P, NEO_MOUSE_RIGHT);

    menu_controls = neo_input_map_create(NEO_NULL(neo_world));
    BIND(menu_controls, "previous", NEO_KEY_UP, NEO_KEY_W);
    BIND(menu_controls, "next", NEO_KEY_DOWN, NEO_KEY_S);
    BIND(menu_controls, "choose", NEO_KEY_ENTER, NEO_KEY_SPACE);
    BIND(menu_controls, "click", NEO_MOUSE_LEFT);
}

bool controls_mouse_moved(void) { return neo_vec2_length_squared(neo_input_mouse_delta()) > 0; }
