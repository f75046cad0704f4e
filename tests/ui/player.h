/* What the UI's suites share: building plain elements, and playing the part of the player. The screen is 320 x 240, so
 * the theme's font has lines of 12 and a control is 16 high. */
#ifndef NEO_TESTS_UI_PLAYER_H
#define NEO_TESTS_UI_PLAYER_H

#include "support.h"

#define NO_UI NEO_NULL(neo_ui)
#define assert_ui(actual, expected) assert_true(neo_ui_equals((actual), (expected)))
#define assert_bounds(element, x, y, w, h) assert_rect(neo_ui_bounds(element), x, y, w, h)
#define assert_focus(text) assert_string_equal(neo_ui_text(neo_ui_focus()), (text))

static inline neo_ui start_ui(void) {
    start_game((neo_game_desc){.width = 320, .height = 240});
    return neo_ui_canvas_create(NULL);
}

static inline neo_ui sized(neo_ui element, float width, float height) {
    neo_ui_style_of(element)->size = neo_v2(width, height);
    return element;
}

/* Places an element from its parent's top left corner, and sizes it. */
static inline neo_ui put(neo_ui element, float x, float y, float width, float height) {
    neo_ui_place(element, neo_v2(0, 0), neo_v2(x, y));
    return sized(element, width, height);
}

static inline neo_ui box(neo_ui parent, float width, float height) {
    return sized(neo_ui_panel_add(parent), width, height);
}

static inline neo_ui painted(neo_ui element, neo_color color) {
    neo_ui_style_of(element)->background = color;
    return element;
}

static inline void trace_text(neo_ui element, void *user) { trace("%s", neo_ui_text(element)); }
static inline void trace_value(neo_ui element, void *user) { trace("%g", (double)neo_ui_value(element)); }
static inline neo_ui button(neo_ui parent, const char *text) {
    return neo_ui_button_add(parent, text, trace_text, NULL);
}

static inline void hold(neo_button key, bool down) {
    neo_input_send_button(key, down);
    tick(1);
}

/* Presses and releases a key within one tick. */
static inline void tap(neo_button key) {
    neo_input_send_button(key, true);
    hold(key, false);
}

static inline void point_at(float x, float y) {
    neo_input_send_mouse(neo_v2(x, y));
    tick(1);
}

static inline void click_at(float x, float y) {
    neo_input_send_mouse(neo_v2(x, y));
    tap(NEO_MOUSE_LEFT);
}

static inline void click(neo_ui element) {
    neo_vec2 middle = neo_rect_center(neo_ui_screen_bounds(element));
    click_at(middle.x, middle.y);
}

static inline void type(const char *text) {
    neo_input_send_text(text);
    tick(1);
}

static inline void turn_wheel(float across, float down) {
    neo_input_send_wheel(neo_v2(across, down));
    tick(1);
}

#endif
