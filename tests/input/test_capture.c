/* Capturing the next press, for rebinding. */
#include "devices.h"

static void note_press(neo_button button, int player, void *user) {
    trace("%s/%d", neo_button_name(button), player);
    if (user)
        neo_input_map_rebind(*(neo_input_map *)user, "jump", button);
}

static void the_next_press_goes_to_the_callback_alone_and_once(void **state) {
    neo_input_send_button(NEO_KEY_ENTER, true);
    tick(1);
    neo_input_map map = neo_input_map_create(world);
    neo_input_capture(note_press, &map);
    push_repeat(SDL_SCANCODE_RETURN);
    push_key(SDL_SCANCODE_RETURN, false);
    neo_game_frame(STEP);
    assert_true(neo_input_is_capturing() && neo_input_is_released(NEO_KEY_ENTER));
    push_key(SDL_SCANCODE_J, true);
    push_repeat(SDL_SCANCODE_J);
    push_key(SDL_SCANCODE_K, true);
    neo_game_frame(STEP);
    assert_trace("j/-1");
    assert_false(neo_input_is_capturing() || neo_input_is_down(NEO_KEY_J) || neo_input_is_repeated(NEO_KEY_J));
    assert_true(neo_input_is_pressed(NEO_KEY_K));
    for (int i = 0; i < 2; i++) {
        neo_input_send_button(NEO_KEY_J, i == 1);
        tick(1);
        trace_edges(neo_action_is_down(map, "jump"), neo_action_is_pressed(map, "jump"),
                    neo_action_is_released(map, "jump"));
    }
    assert_trace(". dp.");
}

static void a_pad_is_captured_with_its_player_but_not_when_it_drifts(void **state) {
    neo_input_capture(note_press, NULL);
    neo_pad_send_stick(2, NEO_STICK_RIGHT, neo_v2(0.3f, 0));
    tick(1);
    assert_trace("");
    neo_pad_send_stick(2, NEO_STICK_RIGHT, neo_v2(0, -1));
    tick(1);
    assert_trace("pad_right_stick_up/2");
    assert_vec2(neo_pad_stick(2, NEO_STICK_RIGHT), 0, 0);
}

static void the_wheel_is_captured_in_each_direction(void **state) {
    const neo_vec2 ways[] = {{0, -1}, {0.1f, 1}, {-1, 0}, {1, 0.1f}};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        neo_input_capture(note_press, NULL);
        neo_input_send_wheel(ways[i]);
        tick(1);
        assert_vec2(neo_input_wheel(), 0, 0);
    }
    assert_trace("mouse_wheel_up/-1 mouse_wheel_down/-1 mouse_wheel_left/-1 mouse_wheel_right/-1");
}

static void a_captured_escape_does_not_quit(void **state) {
    start_game((neo_game_desc){.exit_on_escape = true});
    neo_input_capture(note_press, NULL);
    push_key(SDL_SCANCODE_ESCAPE, true);
    assert_true(neo_game_frame(STEP));
    assert_trace("escape/-1");
}

static void a_capture_can_be_cancelled_and_ends_with_its_game(void **state) {
    neo_input_capture(note_press, NULL);
    neo_input_capture(NULL, NULL);
    neo_input_send_button(NEO_MOUSE_LEFT, true);
    tick(1);
    assert_true(neo_input_is_pressed(NEO_MOUSE_LEFT));
    assert_trace("");
    neo_input_capture(note_press, NULL);
    start_game((neo_game_desc){0});
    assert_false(neo_input_is_capturing());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_next_press_goes_to_the_callback_alone_and_once),
        GAME_TEST(a_pad_is_captured_with_its_player_but_not_when_it_drifts),
        GAME_TEST(the_wheel_is_captured_in_each_direction),
        GAME_TEST(a_captured_escape_does_not_quit),
        GAME_TEST(a_capture_can_be_cancelled_and_ends_with_its_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
