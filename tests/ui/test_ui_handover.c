/* The moments when input passes between the game, a capture and the UI. */
#include "player.h"

static neo_ui open_menu(neo_ui canvas) {
    neo_ui menu = neo_ui_menu_add(canvas);
    button(menu, "a");
    button(menu, "b");
    button(menu, "c");
    return menu;
}

static void note_capture(neo_button pressed, int player, void *user) { trace("%s", neo_button_name(pressed)); }

static void a_captured_key_does_not_repeat_into_the_menu(void **state) {
    const char *lines = "neo-replay 1\n1 down down\n2 repeat down\n3 up down\n4 down down\n5 repeat down\n9 end\n";
    write_file("held.replay", lines, strlen(lines));
    start_game((neo_game_desc){.width = 320, .height = 240, .replay = "held.replay"});
    open_menu(neo_ui_canvas_create(NULL));
    neo_input_capture(note_capture, NULL);
    tick(4);
    assert_trace("down");
    assert_focus("a");
    tick(2);
    assert_focus("c");
}

static void a_held_direction_rests_during_a_capture(void **state) {
    open_menu(start_ui());
    hold(NEO_PAD_DOWN, true);
    neo_input_capture(note_capture, NULL);
    tick(26);
    assert_focus("b");
}

static void open_menu_later(neo_timer timer, neo_object owner, void *user) { open_menu(neo_ui_canvas_create(NULL)); }

static void a_menu_has_the_focus_by_the_end_of_the_tick_that_made_it(void **state) {
    neo_timer_after(NEO_NULL(neo_object), 0, open_menu_later, NULL);
    tick(1);
    assert_focus("a");
}

static void start_closes_the_keyboard_and_goes_no_further(void **state) {
    neo_ui field = neo_ui_field_add(neo_ui_menu_add(start_ui()), NULL);
    tap(NEO_PAD_SOUTH);
    assert_focus("Q");
    tap(NEO_PAD_START);
    assert_ui(neo_ui_focus(), field);
    assert_false(neo_input_is_pressed(NEO_PAD_START));
}

static void a_replayed_window_can_grow(void **state) {
    const char *lines = "neo-replay 1\nwindow 64 64\n1 window 128 96\n3 end\n";
    write_file("grows.replay", lines, strlen(lines));
    start_game((neo_game_desc){.replay = "grows.replay"});
    painted(neo_ui_canvas_create(NULL), NEO_RED);
    assert_vec2(neo_window_size(), 64, 64);
    tick(2);
    capture();
    assert_area(0, 0, 128, 96, NEO_RED);
}

static void make_a_map(neo_component *self) { trace("%d", neo_input_map_is_alive(neo_input_map_create(world))); }
typedef struct {
    neo_component base;
} late_binder;
NEO_DEFINE(late_binder, .on_destroy = make_a_map);

static void a_world_that_is_tearing_down_cannot_own_a_map(void **state) {
    NEO_ADD(spawn("binder", 0, 0), late_binder);
    neo_world_unload(world);
    assert_trace("0");
    assert_complaint(NEO_ERROR_STATE, "neo_input_map_create");
}

static void a_mouse_that_lies_over_a_menu_takes_no_focus_until_it_moves(void **state) {
    neo_vec2 middle = neo_rect_center(neo_ui_screen_bounds(open_menu(start_ui())));
    point_at(middle.x, middle.y);
    assert_focus("a");
    point_at(middle.x + 1, middle.y);
    assert_focus("b");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_captured_key_does_not_repeat_into_the_menu),
        GAME_TEST(a_held_direction_rests_during_a_capture),
        GAME_TEST(a_menu_has_the_focus_by_the_end_of_the_tick_that_made_it),
        GAME_TEST(start_closes_the_keyboard_and_goes_no_further),
        PIXEL_TEST(a_replayed_window_can_grow),
        GAME_TEST(a_world_that_is_tearing_down_cannot_own_a_map),
        GAME_TEST(a_mouse_that_lies_over_a_menu_takes_no_focus_until_it_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
