/* Action maps: the edges and values of actions, whose gamepad a map listens to, and editing a map. */
#include "devices.h"

static neo_input_map map;

static void watch_fire(float dt, void *user) {
    trace_edges(neo_action_is_down(map, "fire"), neo_action_is_pressed(map, "fire"),
                neo_action_is_released(map, "fire"));
}

static void make_map(neo_button fire) {
    map = neo_input_map_create(world);
    assert_true(neo_input_map_bind(map, "fire", fire));
}

static void send_and_watch(int player, neo_button button, bool down) {
    neo_pad_send_button(player, button, down);
    tick(1);
    watch_fire(0, NULL);
}

static void assert_buttons(const char *expected) {
    neo_button buttons[8];
    int count = neo_input_map_buttons(map, "fire", buttons, COUNT_OF(buttons));
    for (int i = 0; i < count; i++)
        trace("%s", neo_button_name(buttons[i]));
    assert_trace(expected);
}

static void an_action_has_edges_of_its_own(void **state) {
    start_game((neo_game_desc){.on_update = watch_fire});
    map = neo_input_map_create(NEO_NULL(neo_world));
    assert_true(neo_input_map_bind(map, "fire", NEO_KEY_SPACE));
    assert_true(neo_input_map_bind(map, "fire", NEO_KEY_SPACE));
    assert_true(neo_input_map_bind(map, "fire", NEO_MOUSE_LEFT));
    const neo_button buttons[] = {NEO_KEY_SPACE, NEO_MOUSE_LEFT};
    for (int i = 0; i < 4; i++) {
        neo_input_send_button(buttons[i % 2], i < 2);
        tick(1);
    }
    neo_input_send_button(NEO_MOUSE_LEFT, true);
    neo_input_send_button(NEO_MOUSE_LEFT, false);
    tick(2);
    assert_trace("dp. d. d. r. pr. .");
    assert_false(neo_action_is_down(map, "frie"));
    assert_complaint(NEO_ERROR_NOT_FOUND, "no action \"frie\"");
    neo_input_map_destroy(map);
    assert_false(neo_input_map_is_alive(map));
}

static void a_held_button_gives_no_press_and_a_map_dies_with_its_world(void **state) {
    neo_input_send_button(NEO_KEY_ENTER, true);
    tick(1);
    map = neo_input_map_create(world);
    neo_input_map_bind(map, "fire", NEO_KEY_ENTER);
    watch_fire(0, NULL);
    tick(1);
    watch_fire(0, NULL);
    assert_trace("d. d.");
    neo_world_unload(world);
    assert_false(neo_input_map_is_alive(map));
}

static void each_range_of_an_axis_is_as_in_neogamelib(void **state) {
    static const struct {
        neo_axis_range range;
        float negative, neither, positive;
    } table[] = {{NEO_AXIS_POSITIVE, 0, 0, 1},
                 {NEO_AXIS_NEGATIVE, -1, 0, 0},
                 {NEO_AXIS_FULL, -1, 0, 1},
                 {NEO_AXIS_POSITIVE_INVERTED, 1, 1, 0},
                 {NEO_AXIS_NEGATIVE_INVERTED, 0, -1, -1},
                 {NEO_AXIS_FULL_INVERTED, 1, 0, -1}};
    make_map(NEO_KEY_D);
    neo_input_map_bind(map, "back", NEO_KEY_A);
    for (int keys = 0; keys < 4; keys++) {
        neo_input_send_button(NEO_KEY_A, keys & 1);
        neo_input_send_button(NEO_KEY_D, keys & 2);
        tick(1);
        for (int i = 0; i < COUNT_OF(table); i++) {
            const float expected[] = {table[i].neither, table[i].negative, table[i].positive, table[i].neither};
            assert_near(neo_action_axis(map, "back", "fire", table[i].range), expected[keys]);
        }
    }
    assert_near(neo_action_axis(map, "back", NULL, NEO_AXIS_FULL), -1);
    assert_near(neo_action_axis(map, NULL, "fire", (neo_axis_range)6), 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "6 is not a neo_axis_range");
}

static void a_vector_comes_from_keys_or_a_stick(void **state) {
    map = neo_input_map_create(world);
    assert_true(neo_input_map_from_text(
        map, "neo-bindings 1\nl a pad_left_stick_left\nr d pad_left_stick_right\nu w pad_left_stick_up"));
    neo_pad_send_stick(0, NEO_STICK_LEFT, neo_v2(0.36f, -0.48f));
    tick(1);
    assert_vec2(neo_action_vector(map, "l", "r", "u", NULL), 0.3, -0.4);
    assert_near(neo_action_value(map, "u"), 0.4);
    assert_near(neo_action_axis(map, "l", "r", NEO_AXIS_POSITIVE_INVERTED), 0.7);
    neo_input_send_button(NEO_KEY_D, true);
    neo_input_send_button(NEO_KEY_W, true);
    tick(1);
    assert_vec2(neo_action_vector(map, "l", "r", "u", NULL), 0.7071, -0.7071);
}

static void a_players_map_hears_that_pad_and_its_own_keys(void **state) {
    make_map(NEO_PAD_SOUTH);
    neo_input_map_bind(map, "fire", NEO_KEY_SPACE);
    assert_int_equal(neo_input_map_player(map), NEO_ANY_PLAYER);
    neo_input_map_set_player(map, 1);
    neo_input_map_set_player(map, -2);
    assert_complaint(NEO_ERROR_ARGUMENT, "-2 is not a player");
    assert_int_equal(neo_input_map_player(map), 1);
    send_and_watch(0, NEO_PAD_SOUTH, true);
    send_and_watch(1, NEO_PAD_SOUTH, true);
    send_and_watch(1, NEO_PAD_SOUTH, false);
    send_and_watch(0, NEO_KEY_SPACE, true);
    assert_trace(". dp. r. dp.");
}

static void a_second_pad_adds_no_press_to_a_map_for_anyone(void **state) {
    make_map(NEO_PAD_SOUTH);
    for (int i = 0; i < 4; i++)
        send_and_watch(i % 2, NEO_PAD_SOUTH, i < 2);
    assert_trace("dp. d. d. r.");
}

static void a_notch_of_the_wheel_taps_an_action(void **state) {
    make_map(NEO_MOUSE_WHEEL_DOWN);
    neo_input_send_wheel(neo_v2(0, 1));
    for (int i = 0; i < 2; i++) {
        tick(1);
        watch_fire(0, NULL);
    }
    assert_trace("pr. .");
}

static void a_disabled_map_rests_and_comes_back_without_a_press(void **state) {
    make_map(NEO_KEY_SPACE);
    send_and_watch(0, NEO_KEY_SPACE, true);
    neo_input_map_set_enabled(map, false);
    assert_false(neo_input_map_is_enabled(map));
    watch_fire(0, NULL);
    assert_near(neo_action_value(map, "fire"), 0);
    send_and_watch(0, NEO_KEY_SPACE, false);
    send_and_watch(0, NEO_KEY_SPACE, true);
    neo_input_map_set_enabled(map, true);
    assert_true(neo_input_map_is_enabled(map));
    watch_fire(0, NULL);
    send_and_watch(0, NEO_KEY_SPACE, false);
    assert_trace("dp. . . . d. r.");
}

static void rebinding_replaces_the_buttons_of_one_device(void **state) {
    make_map(NEO_KEY_SPACE);
    neo_input_map_bind(map, "fire", NEO_PAD_SOUTH);
    neo_input_map_bind(map, "fire", NEO_MOUSE_LEFT);
    assert_true(neo_input_map_rebind(map, "fire", NEO_BUTTON_NONE));
    assert_buttons("space pad_south mouse_left");
    assert_true(neo_input_map_rebind(map, "fire", NEO_KEY_J));
    assert_buttons("pad_south j");
    assert_true(neo_input_map_rebind(map, "fire", NEO_PAD_LEFT_TRIGGER));
    assert_buttons("j pad_left_trigger");
    assert_false(neo_input_map_rebind(map, "fire", (neo_button)9999));
    assert_complaint(NEO_ERROR_ARGUMENT, "9999");
    neo_input_map_unbind(map, "fire", NEO_KEY_J);
    assert_buttons("pad_left_trigger");
    send_and_watch(0, NEO_KEY_SPACE, true);
    send_and_watch(0, NEO_PAD_LEFT_TRIGGER, true);
    assert_trace(". dp.");
}

static void actions_are_listed_in_order_and_can_be_removed(void **state) {
    make_map(NEO_KEY_SPACE);
    neo_input_map_bind(map, "zoom", NEO_BUTTON_NONE);
    neo_input_map_bind(map, "aim", NEO_KEY_A);
    assert_false(neo_input_map_bind(map, "", NEO_KEY_A));
    assert_complaint(NEO_ERROR_ARGUMENT, "the action's name");
    const char *names[] = {"", "", "untouched"};
    assert_int_equal(neo_input_map_actions(map, names, 2), 3);
    assert_string_equal(names[2], "untouched");
    neo_input_map_remove_action(map, "fire");
    assert_false(neo_input_map_has_action(map, "fire"));
    assert_true(neo_input_map_has_action(map, "zoom"));
    assert_int_equal(neo_input_map_actions(map, names, 2), 2);
    trace("%s %s", names[0], names[1]);
    assert_trace("zoom aim");
    neo_input_map_remove_action(map, "fire");
    assert_complaint(NEO_ERROR_NOT_FOUND, "no action \"fire\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(an_action_has_edges_of_its_own),
        GAME_TEST(a_held_button_gives_no_press_and_a_map_dies_with_its_world),
        GAME_TEST(each_range_of_an_axis_is_as_in_neogamelib),
        GAME_TEST(a_vector_comes_from_keys_or_a_stick),
        GAME_TEST(a_players_map_hears_that_pad_and_its_own_keys),
        GAME_TEST(a_second_pad_adds_no_press_to_a_map_for_anyone),
        GAME_TEST(a_notch_of_the_wheel_taps_an_action),
        GAME_TEST(a_disabled_map_rests_and_comes_back_without_a_press),
        GAME_TEST(rebinding_replaces_the_buttons_of_one_device),
        GAME_TEST(actions_are_listed_in_order_and_can_be_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
