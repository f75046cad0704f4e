/* Fingers as the game sees them, and the mouse that the first of them stands in for. */
#include "devices.h"

static neo_touch touches[NEO_MAX_FINGERS];

static int tick_and_count(void) {
    tick(1);
    return neo_input_touches(touches, NEO_MAX_FINGERS);
}

static int frame_and_count(void) {
    neo_game_frame(STEP);
    return neo_input_touches(touches, NEO_MAX_FINGERS);
}

static void push_finger(Uint32 type, SDL_FingerID id, float x, float y) {
    push_event((SDL_Event){.tfinger = {type, .touchId = 7, .fingerId = id, .x = x, .y = y}});
}

static void each_finger_lands_moves_and_lifts_by_itself(void **state) {
    neo_input_send_touch(3, neo_v2(10, 20));
    neo_input_send_touch(3, neo_v2(11, 22));
    neo_input_send_touch(0, neo_v2(40, 40));
    assert_int_equal(tick_and_count(), 2);
    assert_true(touches[0].finger == 0 && touches[1].finger == 3 && touches[0].is_pressed && touches[1].is_pressed);
    assert_vec2(touches[0].delta, 0, 0);
    assert_vec2(touches[1].delta, 1, 2);

    neo_input_send_touch(3, neo_v2(15, 22));
    neo_input_send_lift(0);
    assert_int_equal(tick_and_count(), 2);
    assert_true(touches[0].is_released && !touches[0].is_cancelled && !touches[1].is_pressed &&
                !touches[1].is_released);
    assert_vec2(touches[1].start, 10, 20);
    assert_vec2(touches[1].position, 15, 22);
    assert_vec2(touches[1].delta, 4, 0);

    assert_int_equal(tick_and_count(), 1);
    assert_int_equal(touches[0].finger, 3);
    assert_vec2(touches[0].delta, 0, 0);
    assert_int_equal(neo_input_touches(NULL, 0), 1);
}

static void two_taps_in_one_frame_take_a_tick_each(void **state) {
    for (int i = 0; i < 2; i++) {
        neo_input_send_touch(0, neo_v2(10 + (float)i, 10));
        neo_input_send_lift(0);
    }
    for (int i = 0; i < 2; i++) {
        assert_int_equal(tick_and_count(), 1);
        assert_true(touches[0].is_pressed && touches[0].is_released);
        assert_vec2(touches[0].position, 10 + i, 10);
    }
    assert_int_equal(tick_and_count(), 0);
    neo_input_send_lift(5);
    assert_int_equal(tick_and_count(), 0);
}

static void the_first_finger_is_the_mouse(void **state) {
    neo_input_send_mouse(neo_v2(1, 1));
    tick(1);
    neo_input_send_touch(0, neo_v2(10, 10));
    neo_input_send_touch(1, neo_v2(50, 50));
    tick(1);
    assert_true(neo_input_is_pressed(NEO_MOUSE_LEFT));
    assert_vec2(neo_input_mouse_position(), 10, 10);
    assert_vec2(neo_input_mouse_delta(), 0, 0);

    neo_input_send_touch(0, neo_v2(14, 10));
    neo_input_send_lift(1);
    tick(1);
    assert_true(neo_input_is_down(NEO_MOUSE_LEFT));
    assert_vec2(neo_input_mouse_delta(), 4, 0);

    neo_input_send_lift(0);
    tick(1);
    assert_true(neo_input_is_released(NEO_MOUSE_LEFT) && neo_input_has_mouse());
    tick(1);
    assert_false(neo_input_has_mouse());
    neo_input_send_mouse(neo_v2(2, 1));
    tick(1);
    assert_true(neo_input_has_mouse());
    assert_vec2(neo_input_mouse_delta(), 0, 0);
}

static void a_game_may_keep_fingers_from_the_mouse(void **state) {
    neo_input_set_touch_as_mouse(false);
    neo_input_send_touch(0, neo_v2(10, 10));
    assert_int_equal(tick_and_count(), 1);
    assert_false(neo_input_is_down(NEO_MOUSE_LEFT) || neo_input_has_mouse());
}

static void the_latest_press_says_whether_touch_is_in_use(void **state) {
    assert_false(neo_input_uses_touch());
    neo_input_send_touch(0, neo_v2(10, 10));
    neo_input_send_lift(0);
    neo_input_send_mouse(neo_v2(5, 5));
    tick(2);
    assert_true(neo_input_uses_touch());
    neo_input_send_button(NEO_KEY_A, true);
    tick(1);
    assert_false(neo_input_uses_touch());
}

static void losing_the_focus_cancels_every_finger(void **state) {
    neo_input_send_touch(0, neo_v2(10, 10));
    neo_input_send_touch(1, neo_v2(20, 10));
    tick(1);
    push_focus(false);
    assert_int_equal(frame_and_count(), 2);
    assert_true(touches[0].is_cancelled && touches[1].is_released && touches[1].is_cancelled);
    assert_true(neo_input_is_released(NEO_MOUSE_LEFT));
    assert_int_equal(frame_and_count(), 0);
}

static void real_fingers_take_the_lowest_free_number_and_are_scaled(void **state) {
    start_game((neo_game_desc){
        .width = 50, .height = 50, .window_width = 200, .window_height = 100, .scale_mode = NEO_SCALE_FIT});
    push_finger(SDL_FINGERDOWN, 900000000001, 0.5f, 0.5f);
    push_finger(SDL_FINGERDOWN, 900000000002, 0.1f, 1);
    assert_int_equal(frame_and_count(), 2);
    assert_vec2(touches[0].position, 25, 25);
    assert_vec2(touches[1].position, -15, 50);
    push_finger(SDL_FINGERUP, 900000000001, 0.5f, 0.5f);
    frame_and_count();
    push_finger(SDL_FINGERDOWN, 900000000003, 0.25f, 0);
    push_finger(SDL_FINGERMOTION, 900000000002, 0.75f, 1);
    assert_int_equal(frame_and_count(), 2);
    assert_vec2(touches[0].position, 0, 0);
    assert_vec2(touches[1].position, 50, 50);
}

static void a_finger_too_many_is_ignored_until_it_lifts(void **state) {
    for (int id = 0; id <= NEO_MAX_FINGERS; id++)
        push_finger(SDL_FINGERDOWN, id, 0, 0);
    assert_int_equal(frame_and_count(), NEO_MAX_FINGERS);
    push_finger(SDL_FINGERUP, 0, 0, 0);
    frame_and_count();
    push_finger(SDL_FINGERMOTION, NEO_MAX_FINGERS, 1, 1);
    assert_int_equal(frame_and_count(), NEO_MAX_FINGERS - 1);
}

static void the_mouse_that_sdl_makes_of_a_finger_is_dropped(void **state) {
    push_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = 5}});
    push_event((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT}});
    neo_game_frame(STEP);
    assert_false(neo_input_has_mouse() || neo_input_is_down(NEO_MOUSE_LEFT));
}

static void neo_touch_makes_the_mouse_a_finger(void **state) {
    stop_game();
    setenv("NEO_TOUCH", "1", 1);
    neo_game_desc desc = test_desc((neo_game_desc){0});
    desc.ignore_environment = false;
    assert_true(neo_game_init(&desc));
    unsetenv("NEO_TOUCH");
    push_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 5}});
    assert_int_equal(frame_and_count(), 0);
    push_event((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 7, .y = 8}});
    push_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK, .x = 9, .y = 8}});
    push_event((SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = 9, .y = 8}});
    assert_int_equal(frame_and_count(), 1);
    assert_true(touches[0].is_pressed && touches[0].is_released);
    assert_vec2(touches[0].delta, 2, 0);
}

static void a_bad_finger_or_position_is_refused(void **state) {
    neo_input_send_touch(NEO_MAX_FINGERS, neo_v2(0, 0));
    assert_complaint(NEO_ERROR_ARGUMENT, "no finger 10");
    neo_input_send_lift(-1);
    assert_complaint(NEO_ERROR_ARGUMENT, "no finger -1");
    neo_input_send_touch(0, neo_v2(NAN, 0));
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN");
    assert_int_equal(neo_input_touches(NULL, 1), 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "NULL");
    assert_int_equal(tick_and_count(), 0);
}

static void trace_touches(float dt, void *user) {
    int count = neo_input_touches(touches, NEO_MAX_FINGERS);
    for (int i = 0; i < count; i++)
        trace("%d:%g,%g%s%s%s", touches[i].finger, (double)touches[i].position.x, (double)touches[i].position.y,
              touches[i].is_pressed ? "p" : "", touches[i].is_released ? "r" : "", touches[i].is_cancelled ? "c" : "");
}

static void fingers_are_recorded_and_replayed(void **state) {
    start_game((neo_game_desc){.record = "fingers.replay", .on_update = trace_touches});
    neo_input_send_touch(0, neo_v2(1.25f, 2));
    neo_input_send_touch(4, neo_v2(30, 40));
    tick(1);
    neo_input_send_lift(0);
    tick(1);
    push_focus(false);
    neo_game_frame(STEP);
    char played[256];
    (void)snprintf(played, sizeof played, "%s", take_trace());
    assert_non_null(strstr(played, "4:30,40rc"));

    start_game((neo_game_desc){.replay = "fingers.replay", .on_update = trace_touches});
    tick(3);
    assert_trace(played);
}

static void a_typed_recording_may_name_a_touch_screen_and_fullscreen(void **state) {
    static const char text[] = "neo-replay 2\n0 touchscreen\n1 fullscreen\n2 windowed\n3 end\n";
    write_file("typed.replay", text, strlen(text));
    start_game((neo_game_desc){.replay = "typed.replay", .record = "again.replay"});
    tick(1);
    assert_true(neo_input_uses_touch());
    tick(1);
    assert_int_equal(neo_window_current_mode(), NEO_WINDOW_BORDERLESS);
    tick(1);
    assert_int_equal(neo_window_current_mode(), NEO_WINDOW_WINDOWED);
    stop_game();
    size_t size;
    char *again = (char *)read_file("again.replay", &size);
    assert_true(strstr(again, "\n0 touchscreen\n") && strstr(again, "\n1 fullscreen\n") &&
                strstr(again, "\n2 windowed\n"));
    free(again);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_finger_lands_moves_and_lifts_by_itself),
        GAME_TEST(two_taps_in_one_frame_take_a_tick_each),
        GAME_TEST(the_first_finger_is_the_mouse),
        GAME_TEST(a_game_may_keep_fingers_from_the_mouse),
        GAME_TEST(the_latest_press_says_whether_touch_is_in_use),
        GAME_TEST(losing_the_focus_cancels_every_finger),
        GAME_TEST(real_fingers_take_the_lowest_free_number_and_are_scaled),
        GAME_TEST(a_finger_too_many_is_ignored_until_it_lifts),
        GAME_TEST(the_mouse_that_sdl_makes_of_a_finger_is_dropped),
        GAME_TEST(neo_touch_makes_the_mouse_a_finger),
        GAME_TEST(a_bad_finger_or_position_is_refused),
        GAME_TEST(fingers_are_recorded_and_replayed),
        GAME_TEST(a_typed_recording_may_name_a_touch_screen_and_fullscreen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
