/* The keyboard and the mouse: edges, focus, the wheel and text entry. */
#include "devices.h"

static void watch_w(float dt, void *user) {
    trace_edges(neo_input_is_down(NEO_KEY_W), neo_input_is_pressed(NEO_KEY_W), neo_input_is_released(NEO_KEY_W));
}

static void a_press_is_seen_by_exactly_one_tick(void **state) {
    start_game((neo_game_desc){.on_update = watch_w});
    push_key(SDL_SCANCODE_W, true);
    neo_game_frame(0.002);
    assert_trace("");
    neo_game_frame(3 * STEP);
    assert_trace("dp. d. d.");
    for (int i = 0; i < 10; i++)
        push_repeat(SDL_SCANCODE_W);
    neo_game_frame(STEP);
    push_key(SDL_SCANCODE_W, false);
    neo_game_frame(2 * STEP);
    assert_trace("d. r. .");
}

static void taps_within_one_frame_all_count(void **state) {
    start_game((neo_game_desc){.on_update = watch_w});
    for (int i = 0; i < 4; i++)
        push_key(SDL_SCANCODE_W, i % 2 == 0);
    neo_game_frame(3 * STEP);
    assert_trace("pr. pr. .");
}

static void losing_focus_releases_everything_once(void **state) {
    start_game((neo_game_desc){.on_update = watch_w});
    push_key(SDL_SCANCODE_W, true);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    neo_game_frame(STEP);
    assert_true(neo_input_is_down(NEO_MOUSE_RIGHT));
    push_focus(false);
    neo_game_frame(STEP);
    assert_true(neo_input_is_released(NEO_MOUSE_RIGHT));
    push_key(SDL_SCANCODE_W, false);
    neo_game_frame(STEP);
    assert_trace("dp. r. .");
}

static void two_direction_keys_give_length_one(void **state) {
    neo_input_send_button(NEO_KEY_D, true);
    neo_input_send_button(NEO_KEY_W, true);
    assert_false(neo_input_is_down(NEO_KEY_D));
    tick(1);
    assert_vec2(neo_input_vector(NEO_KEY_A, NEO_KEY_D, NEO_KEY_W, NEO_KEY_S), 0.7071, -0.7071);
    neo_input_send_button(NEO_KEY_A, true);
    tick(1);
    assert_vec2(neo_input_vector(NEO_KEY_A, NEO_KEY_D, NEO_KEY_W, NEO_KEY_S), 0, -1);
    assert_false(neo_input_is_down((neo_button)9999));
    assert_complaint(NEO_ERROR_ARGUMENT, "9999 is not a neo_button");
}

static void the_mouse_is_in_screen_coordinates(void **state) {
    start_game((neo_game_desc){
        .width = 32, .height = 32, .window_width = 100, .window_height = 64, .scale_mode = NEO_SCALE_INTEGER});
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 17, .y = 10}});
    neo_game_frame(STEP);
    assert_vec2(neo_input_mouse_position(), -0.5, 5);
    neo_input_send_mouse(neo_v2(30, 30));
    neo_input_send_mouse(neo_v2(50, 32));
    tick(1);
    assert_vec2(neo_input_mouse_position(), 16, 16);
    assert_vec2(neo_input_mouse_delta(), 16.5, 11);
    tick(1);
    assert_vec2(neo_input_mouse_delta(), 0, 0);
}

static void a_key_is_known_by_its_place_and_not_its_letter(void **state) {
    push_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_Z, .sym = 'w'}}});
    neo_game_frame(STEP);
    assert_vec2(neo_input_vector(NEO_KEY_A, NEO_KEY_D, NEO_KEY_W, NEO_KEY_S), 0, 0);
    push_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = 'z'}}});
    neo_game_frame(STEP);
    assert_vec2(neo_input_vector(NEO_KEY_A, NEO_KEY_D, NEO_KEY_W, NEO_KEY_S), 0, -1);
    assert_near(neo_input_value(NEO_KEY_W), 1);
    assert_near(neo_input_value(NEO_KEY_S), 0);
}

static void focus_is_reported_and_a_key_works_again_after_it(void **state) {
    assert_true(neo_input_has_focus());
    push_key(SDL_SCANCODE_RIGHT, true);
    push_focus(false);
    neo_game_frame(STEP);
    assert_false(neo_input_has_focus());
    assert_true(neo_input_is_pressed(NEO_KEY_RIGHT) && neo_input_is_released(NEO_KEY_RIGHT));
    push_focus(true);
    push_key(SDL_SCANCODE_RIGHT, true);
    neo_game_frame(STEP);
    assert_true(neo_input_has_focus() && neo_input_is_pressed(NEO_KEY_RIGHT));
}

static void each_mouse_button_is_itself_and_says_where_it_was_pressed(void **state) {
    const Uint8 raw[] = {SDL_BUTTON_LEFT, SDL_BUTTON_MIDDLE, SDL_BUTTON_RIGHT, SDL_BUTTON_X1, SDL_BUTTON_X2};
    const neo_button ours[] = {NEO_MOUSE_LEFT, NEO_MOUSE_MIDDLE, NEO_MOUSE_RIGHT, NEO_MOUSE_BACK, NEO_MOUSE_FORWARD};
    for (int i = 0; i < COUNT_OF(raw); i++) {
        push_event((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = raw[i], .x = 10 + i, .y = 7}});
        neo_game_frame(STEP);
        assert_true(neo_input_is_pressed(ours[i]));
        assert_vec2(neo_input_mouse_position(), 10 + i, 7);
        assert_vec2(neo_input_mouse_delta(), i > 0, 0);
    }
    push_event((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_X2 + 1}});
    neo_game_frame(STEP);
    assert_false(neo_input_is_down(NEO_MOUSE_WHEEL_UP));
}

static void the_wheel_adds_up_within_a_tick_and_points_down_the_page(void **state) {
    skip_on_sdl2_compat();
    push_event((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = 1, .preciseY = 1}});
    push_event((SDL_Event){
        .wheel = {SDL_MOUSEWHEEL, .direction = SDL_MOUSEWHEEL_FLIPPED, .preciseX = 0.25f, .preciseY = 0.5f}});
    neo_game_frame(STEP);
    assert_vec2(neo_input_wheel(), 0.25, -1.5);
    assert_true(neo_input_is_pressed(NEO_MOUSE_WHEEL_UP) && neo_input_is_released(NEO_MOUSE_WHEEL_UP));
    assert_false(neo_input_is_down(NEO_MOUSE_WHEEL_UP) || neo_input_is_pressed(NEO_MOUSE_WHEEL_RIGHT));
    neo_game_frame(STEP);
    assert_vec2(neo_input_wheel(), 0, 0);
    assert_false(neo_input_is_pressed(NEO_MOUSE_WHEEL_UP));
}

static void fractions_of_a_notch_make_a_press_when_they_reach_one(void **state) {
    const float moves[] = {0.5f, 0.25f, 0.25f, 0.75f, -0.5f, -0.5f};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        neo_input_send_wheel(neo_v2(moves[i], 0));
        tick(1);
        trace("%d", neo_input_is_pressed(NEO_MOUSE_WHEEL_RIGHT) - neo_input_is_pressed(NEO_MOUSE_WHEEL_LEFT));
    }
    assert_trace("0 0 1 0 0 -1");
}

static void the_keyboard_types_only_when_asked_to(void **state) {
    skip_on_sdl2_compat();
    assert_false(SDL_IsTextInputActive());
    neo_input_set_text_entry(true);
    assert_true(SDL_IsTextInputActive());
    push_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = "Zoë "}});
    push_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = "日本"}});
    neo_game_frame(STEP);
    assert_string_equal(neo_input_text(), "Zoë 日本");
    neo_game_frame(STEP);
    assert_string_equal(neo_input_text(), "");
    neo_input_set_text_entry(false);
    assert_false(SDL_IsTextInputActive());
}

static void long_and_broken_text_arrives_whole(void **state) {
    const char *text = "a日本語日本語日本語日本語日本語日本語日本語日本語 \xC0\x80\xFF and a cut \xE6\x97";
    neo_input_send_text(text);
    tick(1);
    assert_string_equal(neo_input_text(), text);
}

static void only_a_held_key_repeats(void **state) {
    for (int i = 0; i < 6; i++) {
        if (i == 1 || i == 4)
            push_key(SDL_SCANCODE_BACKSPACE, i == 1);
        else if (i != 2)
            push_repeat(SDL_SCANCODE_BACKSPACE);
        neo_game_frame(STEP);
        trace("%d%d", neo_input_is_pressed(NEO_KEY_BACKSPACE), neo_input_is_repeated(NEO_KEY_BACKSPACE));
    }
    assert_trace("00 11 00 01 00 00");
}

static void bad_input_is_not_queued(void **state) {
    start_game((neo_game_desc){.window_width = 16, .window_height = 16, .scale_mode = NEO_SCALE_FIT});
    neo_input_send_mouse(neo_v2(NAN, 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_input_send_mouse");
    neo_input_send_mouse(neo_v2(3e38f, 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "too far");
    neo_input_send_wheel(neo_v2(1, INFINITY));
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_input_send_wheel");
    neo_input_send_text(NULL);
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_input_send_text");
    neo_input_send_button((neo_button)600, true);
    assert_complaint(NEO_ERROR_ARGUMENT, "600 is not a neo_button");
    neo_input_send_button(NEO_BUTTON_NONE, true);
    tick(1);
    assert_vec2(neo_input_mouse_position(), 0, 0);
    assert_vec2(neo_input_wheel(), 0, 0);
    assert_false(neo_input_is_down(NEO_BUTTON_NONE));
}

static void input_waits_when_memory_runs_out(void **state) {
    neo_input_send_text("late");
    neo_pad_send_button(3, NEO_PAD_NORTH, true);
    memory.refuse_from = memory.requests + 1;
    tick(1);
    assert_complaint(NEO_ERROR_MEMORY, "input waits");
    memory.refuse_from = 0;
    tick(1);
    assert_string_equal(neo_input_text(), "late");
    assert_true(neo_pad_is_pressed(3, NEO_PAD_NORTH));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_press_is_seen_by_exactly_one_tick),
        GAME_TEST(taps_within_one_frame_all_count),
        GAME_TEST(losing_focus_releases_everything_once),
        GAME_TEST(two_direction_keys_give_length_one),
        GAME_TEST(the_mouse_is_in_screen_coordinates),
        GAME_TEST(a_key_is_known_by_its_place_and_not_its_letter),
        GAME_TEST(focus_is_reported_and_a_key_works_again_after_it),
        GAME_TEST(each_mouse_button_is_itself_and_says_where_it_was_pressed),
        GAME_TEST(the_wheel_adds_up_within_a_tick_and_points_down_the_page),
        GAME_TEST(fractions_of_a_notch_make_a_press_when_they_reach_one),
        GAME_TEST(the_keyboard_types_only_when_asked_to),
        GAME_TEST(long_and_broken_text_arrives_whole),
        GAME_TEST(only_a_held_key_repeats),
        GAME_TEST(bad_input_is_not_queued),
        GAME_TEST(input_waits_when_memory_runs_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
