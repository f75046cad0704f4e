/* Players keep these files, so every later libneo must open them. Never edit one: add new ones beside it.
 * The hashes of version 1 were worked out apart from the library, by the formula in docs/formats.md. */
#include "support.h"

static neo_object pointer;

static void load(void *user) {
    assert_vec2(neo_window_size(), 200, 100);
    assert_vec2(neo_screen_size(), 100, 50);
    neo_window_set_size(81, 41);
    assert_vec2(neo_window_size(), 80, 40);
}

static void update(float dt, void *user) {
    neo_random_bits(NULL);
    neo_object_transform(pointer)->position = neo_input_mouse_position();
}

static void make_objects(void) {
    pointer = spawn("pointer", 0, 0);
    neo_object odd = spawn("odd", 0, 0);
    *neo_object_transform(odd) = (neo_transform){{1, 2}, 0.5f, {3, 4}, {5, 6}};
    neo_object_set_active(odd, false);
    neo_object_set_visible(odd, false);
    neo_object_set_screen_space(odd, true);
}

static void a_recording_of_version_1_plays(void **state) {
    start_game((neo_game_desc){.replay = STORED_FOLDER "/format-1/input.replay", .on_load = load, .on_update = update});
    make_objects();
    assert_true(neo_game_frame(STEP));
    assert_true(neo_input_is_pressed(NEO_KEY_RIGHT));
    assert_true(neo_game_frame(STEP));
    assert_true(neo_input_is_repeated(NEO_KEY_RIGHT) && neo_pad_is_pressed(1, NEO_PAD_SOUTH));
    assert_vec2(neo_input_wheel(), 0, -1.5);
    assert_string_equal(neo_input_text(), "a \"\\\té");
    assert_vec2(neo_pad_stick(1, NEO_STICK_LEFT), 0.5, 0);
    assert_near(neo_pad_value(0, NEO_PAD_RIGHT_TRIGGER), 1);
    assert_true(neo_game_frame(STEP));
    assert_vec2(neo_window_size(), 30, 20);
    assert_within(neo_time_step(), 0.02, 1e-6);
    assert_true(neo_input_is_released(NEO_KEY_RIGHT));
    assert_false(neo_input_has_focus() || neo_pad_is_connected(1));
    assert_false(neo_game_frame(STEP));
    assert_true(neo_input_has_focus());
    assert_int_equal(neo_error_last(), NEO_OK);
}

static void a_recording_of_version_2_plays(void **state) {
    start_game((neo_game_desc){.replay = STORED_FOLDER "/format-2/input.replay"});
    neo_touch touches[2];
    tick(1);
    assert_true(neo_input_uses_touch() && !neo_input_has_mouse());
    tick(1);
    assert_int_equal(neo_input_touches(touches, 2), 2);
    assert_true(touches[0].is_pressed && touches[1].finger == 9);
    tick(1);
    assert_int_equal(neo_input_touches(touches, 2), 2);
    assert_true(touches[0].is_released && !touches[0].is_cancelled);
    assert_vec2(touches[1].delta, 0.5, 2);
    assert_int_equal(neo_window_current_mode(), NEO_WINDOW_BORDERLESS);
    tick(1);
    assert_int_equal(neo_input_touches(touches, 2), 1);
    assert_true(touches[0].is_cancelled);
    assert_int_equal(neo_window_current_mode(), NEO_WINDOW_WINDOWED);
}

static void hashes_of_version_2_still_match(void **state) {
    start_game((neo_game_desc){.replay = STORED_FOLDER "/format-2/hashes.replay"});
    pointer = spawn("pointer", 0, 0);
    neo_collider_add_box(pointer, neo_v2(4, 4));
    neo_text_add(pointer, neo_font_builtin(1), "Zoë");
    neo_timer_after(pointer, 1, NULL, NULL);
    assert_true(neo_game_frame(STEP));
    assert_true(neo_input_is_down(NEO_KEY_RIGHT) && !neo_input_is_pressed(NEO_KEY_RIGHT));
    neo_object_transform(pointer)->position.x = 1;
    assert_true(neo_game_frame(STEP));
    assert_false(neo_game_frame(STEP));
    assert_int_equal(neo_error_last(), NEO_OK);
}

static void assert_bound(neo_input_map map, const char *action, const neo_button expected[10]) {
    neo_button buttons[10] = {0};
    neo_input_map_buttons(map, action, buttons, COUNT_OF(buttons));
    assert_memory_equal(buttons, expected, sizeof buttons);
}

static void bindings_of_version_1_open(void **state) {
    neo_input_map map = neo_input_map_create(world);
    size_t size;
    char *text = (char *)read_file(STORED_FOLDER "/format-1/bindings.txt", &size);
    assert_true(neo_input_map_from_text(map, text));
    free(text);
    assert_bound(map, "jump", (neo_button[10]){NEO_KEY_SPACE, NEO_PAD_SOUTH});
    assert_bound(map, "look \"up\"\t#", (neo_button[10]){NEO_MOUSE_WHEEL_UP, NEO_PAD_RIGHT_STICK_UP, (neo_button)135});
    assert_bound(map, "unbound", (neo_button[10]){0});
    assert_bound(map, "ends",
                 (neo_button[10]){NEO_KEY_Z, NEO_KEY_0, NEO_KEY_BACKSLASH, NEO_KEY_SEMICOLON, NEO_KEY_F12, NEO_KEY_UP,
                                  NEO_KEY_KEYPAD_0, NEO_KEY_MENU, NEO_KEY_RIGHT_SUPER, NEO_PAD_TOUCHPAD});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_recording_of_version_1_plays),
        GAME_TEST(a_recording_of_version_2_plays),
        GAME_TEST(hashes_of_version_2_still_match),
        GAME_TEST(bindings_of_version_1_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
