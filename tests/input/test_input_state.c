/* What is simulation state in input: reading, drawing and an idle frame write none of it, and the rest is all in it. */
#include "devices.h"
#include "simulation.h"

#include <neo/sdl.h>

static neo_input_map map;
static int reads;

static void ignore_press(neo_button button, int player, void *user) {}

/* Calls every getter of input, gamepads, action maps and the window. */
static void read_everything(void *user) {
    const char *actions[2];
    neo_button buttons[2];
    char text[64];
    assert_true(neo_input_is_down(NEO_KEY_A) && neo_input_is_pressed(NEO_KEY_A) && neo_input_is_repeated(NEO_KEY_A));
    assert_true(!neo_input_is_released(NEO_KEY_A) && neo_input_value(NEO_KEY_A) == 1);
    assert_vec2(neo_input_vector(NEO_KEY_A, NEO_KEY_D, NEO_KEY_W, NEO_KEY_S), -1, 0);
    assert_vec2(neo_vec2_add(neo_input_mouse_position(), neo_input_mouse_delta()), 3, 4);
    assert_vec2(neo_input_wheel(), 0, 1);
    assert_string_equal(neo_input_text(), "hi");
    assert_true(neo_input_has_mouse() && neo_input_has_focus() && !neo_input_is_capturing());
    assert_true(neo_pad_count() == 2 && neo_pad_is_connected(1) && neo_pad_dead_zone() > 0);
    assert_false(neo_pad_is_down(7, NEO_PAD_SOUTH) || neo_pad_is_pressed(7, NEO_PAD_SOUTH) ||
                 neo_pad_is_released(7, NEO_PAD_SOUTH) || neo_pad_value(7, NEO_PAD_LEFT_TRIGGER) > 0);
    assert_vec2(neo_pad_stick(1, NEO_STICK_LEFT), 1, 0);
    neo_pad_rumble(1, 1, 1, 1);
    assert_true(neo_action_is_down(map, "left") && neo_action_is_pressed(map, "left"));
    assert_true(!neo_action_is_released(map, "left") && neo_action_value(map, "left") == 1);
    assert_near(neo_action_axis(map, "left", NULL, NEO_AXIS_FULL), -1);
    assert_vec2(neo_action_vector(map, "left", NULL, NULL, NULL), -1, 0);
    assert_true(neo_input_map_is_alive(map) && neo_input_map_is_enabled(map) && neo_input_map_player(map) < 0);
    assert_false(neo_input_map_has_action(map, "a name that nothing has interned"));
    assert_true(neo_input_map_actions(map, actions, 2) == 1 && neo_input_map_buttons(map, "left", buttons, 2) == 1);
    assert_true(neo_input_map_to_text(map, text, sizeof text) > 0);
    assert_string_equal(neo_button_label(neo_button_from_name("key_135")), "Key 135");
    assert_true(neo_window_size().x == neo_screen_size().x && !neo_game_is_replaying());
    reads++;
}

static void reading_and_drawing_write_nothing(void **state) {
    start_game((neo_game_desc){.on_draw_ui = read_everything, .record = "input_state.replay"});
    map = neo_input_map_create(world);
    neo_input_map_bind(map, "left", NEO_KEY_A);
    neo_input_send_button(NEO_KEY_A, true);
    neo_input_send_mouse(neo_v2(3, 4));
    neo_input_send_wheel(neo_v2(0, 1));
    neo_input_send_text("hi");
    neo_pad_send_stick(1, NEO_STICK_LEFT, neo_v2(1, 0));
    tick(1);
    neo_input_send_button(NEO_KEY_A, false);
    reads = 0;
    assert_simulation_untouched(read_everything(NULL));
    SDL_SetWindowSize(neo_sdl_window(), 48, 32);
    assert_simulation_untouched(neo_game_draw());
    assert_int_equal(reads, 2);
}

static void polling_only_queues_input(void **state) {
    neo_game_frame(STEP);
    SDL_SetWindowSize(neo_sdl_window(), 48, 32);
    assert_simulation_untouched(neo_game_frame(0));
    push_key(SDL_SCANCODE_A, true);
    copy_simulation();
    neo_game_frame(0);
    assert_non_null(simulation_change());
    assert_false(neo_input_is_down(NEO_KEY_A));
    tick(1);
    assert_true(neo_input_is_pressed(NEO_KEY_A));
}

#define assert_simulation_changed(...)        \
    do {                                      \
        copy_simulation();                    \
        __VA_ARGS__;                          \
        assert_non_null(simulation_change()); \
    } while (0)

static void all_that_a_later_tick_reads_is_simulation_state(void **state) {
    assert_simulation_changed(neo_input_capture(ignore_press, NULL));
    assert_simulation_changed(neo_input_set_text_entry(true));
    assert_simulation_changed(neo_pad_set_dead_zone(0.5f));
    assert_simulation_changed(map = neo_input_map_create(world));
    assert_simulation_changed(neo_input_map_bind(map, "jump", NEO_KEY_W));
    assert_simulation_changed(neo_input_map_bind(map, "jump", NEO_KEY_UP));
}

static void a_map_of_an_earlier_game_stays_stale(void **state) {
    map = neo_input_map_create(world);
    start_game((neo_game_desc){0});
    assert_int_equal(neo_input_map_create(world).index, map.index);
    assert_false(neo_input_map_is_enabled(map));
    assert_complaint(NEO_ERROR_STALE, "input map");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(reading_and_drawing_write_nothing),
        GAME_TEST(polling_only_queues_input),
        GAME_TEST(all_that_a_later_tick_reads_is_simulation_state),
        GAME_TEST(a_map_of_an_earlier_game_stays_stale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
