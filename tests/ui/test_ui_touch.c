/* The UI under fingers: taps, dragging and flinging, and the on-screen stick and buttons. */
#include "player.h"

#include "devices.h"

static void touch_at(int finger, float x, float y) {
    neo_input_send_touch(finger, neo_v2(x, y));
    tick(1);
}

static void lift(int finger) {
    neo_input_send_lift(finger);
    tick(1);
}

static void tap_at(float x, float y) {
    neo_input_send_touch(0, neo_v2(x, y));
    lift(0);
}

/* Makes a column of 100 buttons, each 18 below the one before, of which 200 pixels show. */
static neo_ui start_list(void) {
    neo_ui scroll = neo_ui_scroll_add(start_ui(), 200);
    neo_ui_place(scroll, neo_v2(0, 0), neo_v2(0, 0));
    for (int i = 0; i < 100; i++)
        neo_ui_set_textf(sized(button(scroll, ""), 100, 0), "%d", i);
    return scroll;
}

/* Drags up from y = 190 at 600 pixels a second, for 10 ticks of 60. */
static void swipe_up(int rate) {
    for (int i = 0; i <= rate / 6; i++)
        touch_at(0, 50, 190 - 600 * (float)i / (float)rate);
}

static void a_tap_clicks_and_the_game_sees_none_of_it(void **state) {
    put(button(start_ui(), "go"), 10, 10, 60, 30);
    touch_at(0, 20, 20);
    assert_true(neo_input_touches(NULL, 0) == 0 && !neo_input_is_down(NEO_MOUSE_LEFT));
    touch_at(0, 23, 24);
    assert_trace("");
    lift(0);
    assert_trace("go");
    assert_true(neo_input_touches(NULL, 0) == 0 && neo_ui_is_null(neo_ui_hovered()));
}

static void a_finger_that_leaves_or_is_cancelled_clicks_nothing(void **state) {
    put(button(start_ui(), "go"), 10, 10, 60, 30);
    touch_at(0, 20, 20);
    touch_at(0, 200, 20);
    assert_int_equal(neo_input_touches(NULL, 0), 0);
    lift(0);
    touch_at(0, 20, 20);
    push_focus(false);
    neo_game_frame(STEP);
    lift(0);
    assert_trace("");
}

static void a_finger_that_lands_beside_the_ui_stays_the_games(void **state) {
    put(button(start_ui(), "go"), 10, 10, 60, 30);
    touch_at(0, 200, 20);
    touch_at(0, 20, 20);
    assert_true(neo_input_touches(NULL, 0) == 1 && neo_ui_is_null(neo_ui_hovered()));
    lift(0);
    assert_true(neo_input_is_released(NEO_MOUSE_LEFT));
    assert_trace("");
}

static void several_fingers_work_several_controls(void **state) {
    neo_ui canvas = start_ui();
    neo_ui sliders[2];
    for (int i = 0; i < 2; i++) {
        sliders[i] = put(neo_ui_slider_add(canvas, NULL), 0, 50 * (float)i, 106, 20);
        touch_at(i, 3, 10 + 50 * (float)i);
    }
    put(button(canvas, "go"), 200, 10, 60, 30);
    touch_at(0, 28, 90);
    touch_at(1, 78, 0);
    touch_at(2, 210, 20);
    lift(2);
    assert_near(neo_ui_value(sliders[0]), 0.25);
    assert_near(neo_ui_value(sliders[1]), 0.75);
    assert_trace("go");
}

static void a_drag_scrolls_with_the_finger_and_clicks_nothing(void **state) {
    neo_ui scroll = start_list();
    touch_at(0, 50, 100);
    touch_at(0, 50, 95);
    assert_near(neo_ui_value(scroll), 0);
    touch_at(0, 52, 60);
    assert_near(neo_ui_value(scroll), 40);
    tick(10);
    lift(0);
    tick(10);
    assert_near(neo_ui_value(scroll), 40);
    assert_trace("");
    tap_at(50, 5);
    assert_trace("2");
}

/* It coasts for its speed times the time constant, 195 pixels, less the slow tail that is cut. */
static void a_fling_coasts_as_far_at_any_tick_rate(void **state) {
    for (int rate = 30; rate <= 240; rate *= 2) {
        start_game((neo_game_desc){.width = 320, .height = 240, .tick_rate = rate});
        neo_ui scroll = put(neo_ui_scroll_add(neo_ui_canvas_create(NULL), 200), 0, 0, 100, 200);
        box(scroll, 50, 2000);
        swipe_up(rate);
        assert_near(neo_ui_value(scroll), 100);
        lift(0);
        tick(3 * rate);
        float rest = neo_ui_value(scroll);
        assert_within(rest, 288, 2);
        tick(rate);
        assert_near(neo_ui_value(scroll), rest);
    }
}

static void a_finger_catches_a_fling_without_clicking(void **state) {
    neo_ui scroll = start_list();
    swipe_up(60);
    lift(0);
    tick(3);
    float caught = neo_ui_value(scroll);
    assert_true(caught > 120);
    tap_at(50, 100);
    tick(10);
    assert_near(neo_ui_value(scroll), caught);
    assert_trace("");
}

static void setting_the_value_or_reaching_the_end_stops_a_fling(void **state) {
    neo_ui scroll = start_list();
    swipe_up(60);
    lift(0);
    neo_ui_set_value(scroll, 7);
    tick(5);
    assert_near(neo_ui_value(scroll), 7);
    neo_ui_set_value(scroll, 1480);
    swipe_up(60);
    lift(0);
    tick(10);
    assert_near(neo_ui_value(scroll), 1598);
    box(scroll, 1, 500);
    tick(10);
    assert_near(neo_ui_value(scroll), 1598);
}

static void the_direction_of_a_drag_picks_the_slider_or_the_view(void **state) {
    neo_ui scroll = put(neo_ui_scroll_add(start_ui(), 100), 0, 0, 112, 100);
    neo_ui slider = neo_ui_slider_add(scroll, NULL);
    box(scroll, 10, 500);
    touch_at(0, 30, 12);
    touch_at(0, 32, 2);
    tick(10);
    lift(0);
    assert_near(neo_ui_value(slider), 0);
    assert_near(neo_ui_value(scroll), 10);
    touch_at(0, 30, 2);
    touch_at(0, 53, 4);
    touch_at(0, 53, 60);
    lift(0);
    assert_near(neo_ui_value(slider), 0.5);
    assert_near(neo_ui_value(scroll), 10);
    tap_at(78, 2);
    assert_near(neo_ui_value(slider), 0.75);
}

static void a_row_inside_a_column_takes_only_sideways_drags(void **state) {
    neo_ui column = put(neo_ui_scroll_add(start_ui(), 100), 0, 0, 106, 100);
    neo_ui row = neo_ui_scroll_add(column, 100);
    neo_ui_style_of(row)->direction = NEO_UI_ROW;
    box(row, 400, 60);
    box(column, 10, 500);
    touch_at(0, 60, 40);
    touch_at(0, 30, 38);
    touch_at(1, 60, 40);
    touch_at(1, 58, 20);
    assert_near(neo_ui_value(row), 30);
    assert_near(neo_ui_value(column), 20);
}

static void a_tap_on_a_field_opens_the_virtual_keyboard(void **state) {
    neo_ui field = put(neo_ui_field_add(start_ui(), NULL), 0, 0, 100, 20);
    tap_at(10, 10);
    assert_false(neo_ui_equals(neo_ui_focus(), field));
    neo_vec2 key = neo_rect_center(neo_ui_screen_bounds(neo_ui_focus()));
    char expected[8];
    (void)snprintf(expected, sizeof expected, "%s", neo_ui_text(neo_ui_focus()));
    tap_at(key.x, key.y);
    assert_true(expected[0]);
    assert_string_equal(neo_ui_text(field), expected);
    tap_at(319, 0);
    assert_ui(neo_ui_focus(), field);
}

/* A stick of radius 50 about (50, 150), which is fully deflected at 30, and the buttons "a" and "b" to its right. */
static neo_ui start_pad(void) {
    neo_ui canvas = start_ui();
    put(neo_ui_touch_stick_add(canvas, 0, NEO_STICK_LEFT), 0, 100, 100, 100);
    put(neo_ui_touch_button_add(canvas, "a", 0, NEO_PAD_SOUTH), 200, 100, 40, 40);
    put(neo_ui_touch_button_add(canvas, "b", 0, NEO_KEY_SPACE), 250, 100, 40, 40);
    return canvas;
}

static void the_stick_and_a_button_feed_an_action_map_together(void **state) {
    start_pad();
    neo_input_map map = neo_input_map_create(NEO_NULL(neo_world));
    neo_input_map_bind(map, "right", NEO_PAD_LEFT_STICK_RIGHT);
    neo_input_map_bind(map, "jump", NEO_PAD_SOUTH);
    touch_at(0, 68, 150);
    assert_near(neo_action_value(map, "right"), 0.5);
    touch_at(0, 300, 150);
    touch_at(1, 220, 120);
    assert_near(neo_action_value(map, "right"), 1);
    assert_true(neo_action_is_pressed(map, "jump") && neo_pad_is_down(0, NEO_PAD_SOUTH));
    assert_true(neo_input_uses_touch() && neo_pad_count() == 0 && neo_input_touches(NULL, 0) == 0);
    lift(0);
    assert_true(neo_action_is_released(map, "right") && neo_action_is_down(map, "jump"));
    lift(1);
    assert_true(neo_action_is_released(map, "jump"));
    tap_at(220, 120);
    assert_true(neo_action_is_pressed(map, "jump") && neo_action_is_released(map, "jump"));
}

static void a_control_drives_the_player_and_the_stick_that_it_names(void **state) {
    neo_ui canvas = start_ui();
    put(neo_ui_touch_stick_add(canvas, 1, NEO_STICK_RIGHT), 0, 100, 100, 100);
    put(neo_ui_touch_button_add(canvas, "", 2, NEO_PAD_RIGHT_TRIGGER), 200, 100, 40, 40);
    touch_at(0, 50, 101);
    touch_at(1, 220, 120);
    assert_vec2(neo_pad_stick(1, NEO_STICK_RIGHT), 0, -1);
    assert_vec2(neo_pad_stick(0, NEO_STICK_RIGHT), 0, 0);
    assert_near(neo_pad_value(2, NEO_PAD_RIGHT_TRIGGER), 1);
}

static void a_thumb_rolls_from_one_button_to_the_next(void **state) {
    start_pad();
    touch_at(0, 220, 120);
    touch_at(0, 245, 120);
    assert_true(neo_input_is_down(NEO_PAD_SOUTH));
    touch_at(0, 270, 120);
    assert_true(neo_input_is_released(NEO_PAD_SOUTH) && neo_input_is_pressed(NEO_KEY_SPACE));
}

static void a_second_finger_on_a_control_takes_nothing_from_the_first(void **state) {
    start_pad();
    touch_at(0, 220, 120);
    touch_at(1, 225, 120);
    touch_at(2, 90, 150);
    touch_at(3, 10, 150);
    lift(1);
    lift(3);
    assert_true(neo_input_is_down(NEO_PAD_SOUTH));
    assert_vec2(neo_pad_stick(0, NEO_STICK_LEFT), 1, 0);
}

static void hide(neo_ui canvas) { neo_ui_style_of(canvas)->visible = false; }
static void disable(neo_ui canvas) { neo_ui_style_of(canvas)->enabled = false; }
static void open_a_menu(neo_ui canvas) { button(neo_ui_menu_add(canvas), "menu"); }
static void press_a_key(neo_ui canvas) { neo_input_send_button(NEO_KEY_A, true); }

static void a_control_that_goes_lets_go(void **state) {
    void (*const ways[])(neo_ui) = {neo_ui_destroy, hide, disable, open_a_menu, press_a_key};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        neo_ui canvas = start_pad();
        touch_at(0, 90, 150);
        touch_at(1, 220, 120);
        ways[i](canvas);
        tick(1);
        assert_true(neo_input_is_released(NEO_PAD_SOUTH));
        touch_at(0, 10, 150);
        assert_vec2(neo_pad_stick(0, NEO_STICK_LEFT), 0, 0);
        lift(1);
        assert_int_equal(neo_input_touches(NULL, 0), 0);
        assert_trace("");
    }
}

static void controls_show_only_to_those_who_touch(void **state) {
    neo_ui canvas = start_pad();
    painted(box(put(neo_ui_touch_button_add(canvas, "", 0, NEO_PAD_START), 0, 0, 40, 40), 10, 10), NEO_RED);
    click_at(20, 20);
    assert_true(neo_input_is_pressed(NEO_MOUSE_LEFT) && !neo_input_is_pressed(NEO_PAD_START));
    capture();
    assert_int_equal(count_pixels(NEO_BLACK), 320 * 240);

    touch_at(0, 20, 20);
    assert_true(neo_input_is_pressed(NEO_PAD_START));
    touch_at(1, 95, 150);
    capture();
    assert_pixel(20, 20, NEO_RED);
    assert_true(pixel_at(80, 150).r > 150 && pixel_at(50, 150).r < 50 && pixel_at(50, 150).b > 10);
    assert_pixel(2, 102, NEO_BLACK);
}

static void a_replay_drives_the_controls_once(void **state) {
    for (int pass = 0; pass < 2; pass++) {
        start_game((neo_game_desc){
            .width = 320, .height = 240, .record = pass ? NULL : "pad.replay", .replay = pass ? "pad.replay" : NULL});
        put(neo_ui_touch_button_add(neo_ui_canvas_create(NULL), "a", 0, NEO_PAD_SOUTH), 200, 100, 40, 40);
        tap_at(220, 120);
        assert_true(neo_input_is_pressed(NEO_PAD_SOUTH) && neo_pad_count() == 0);
        tick(1);
        assert_false(neo_input_is_pressed(NEO_PAD_SOUTH));
    }
}

static void controls_start_at_a_thumbs_size_and_check_their_arguments(void **state) {
    neo_ui canvas = start_ui();
    neo_ui_canvas_configure(canvas, &(neo_ui_canvas_desc){.scale = 2});
    assert_within(neo_ui_screen_bounds(neo_ui_touch_stick_add(canvas, 0, NEO_STICK_LEFT)).w, 92, 1);
    assert_true(neo_ui_is_null(neo_ui_touch_stick_add(canvas, NEO_ANY_PLAYER, NEO_STICK_LEFT)));
    assert_complaint(NEO_ERROR_ARGUMENT, "player -1");
    assert_true(neo_ui_is_null(neo_ui_touch_button_add(canvas, "", 0, NEO_BUTTON_NONE)));
    assert_complaint(NEO_ERROR_ARGUMENT, "0 is not a neo_button");
    assert_int_equal(neo_ui_children(canvas, NULL, 0), 1);
}

/* Whatever is touched, moved or destroyed, nothing is left held once every finger has lifted. */
static void random_fingers_leave_nothing_held(void **state) {
    neo_random random = neo_random_from_seed(16);
    for (int round = 0; round < 60; round++) {
        neo_ui canvas = start_pad();
        neo_ui scroll = put(neo_ui_scroll_add(canvas, 90), 100, 0, 100, 90);
        for (int i = 0; i < 4; i++) {
            neo_ui_slider_add(scroll, NULL);
            neo_ui_field_add(scroll, NULL);
        }
        for (int step = 0; step < 200; step++) {
            int finger = neo_random_int(&random, 0, 3);
            float x = neo_random_float(&random, 0, 320);
            if (neo_random_int(&random, 0, 2) == 0)
                neo_input_send_lift(finger);
            else
                neo_input_send_touch(finger, neo_v2(x, neo_random_float(&random, 0, 240)));
            neo_ui children[8];
            if (neo_random_int(&random, 0, 80) == 0 && neo_ui_children(canvas, children, 8) > 0)
                neo_ui_destroy(children[0]);
            tick(neo_random_int(&random, 0, 1));
        }
        for (int finger = 0; finger < 4; finger++)
            neo_input_send_lift(finger);
        tick(200);
        assert_false(neo_input_is_down(NEO_PAD_SOUTH) || neo_input_is_down(NEO_KEY_SPACE) ||
                     neo_input_is_down(NEO_MOUSE_LEFT) || neo_input_touches(NULL, 0) > 0);
        assert_vec2(neo_pad_stick(0, NEO_STICK_LEFT), 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_tap_clicks_and_the_game_sees_none_of_it),
        GAME_TEST(a_finger_that_leaves_or_is_cancelled_clicks_nothing),
        GAME_TEST(a_finger_that_lands_beside_the_ui_stays_the_games),
        GAME_TEST(several_fingers_work_several_controls),
        GAME_TEST(a_drag_scrolls_with_the_finger_and_clicks_nothing),
        GAME_TEST(a_fling_coasts_as_far_at_any_tick_rate),
        GAME_TEST(a_finger_catches_a_fling_without_clicking),
        GAME_TEST(setting_the_value_or_reaching_the_end_stops_a_fling),
        GAME_TEST(the_direction_of_a_drag_picks_the_slider_or_the_view),
        GAME_TEST(a_row_inside_a_column_takes_only_sideways_drags),
        GAME_TEST(a_tap_on_a_field_opens_the_virtual_keyboard),
        GAME_TEST(the_stick_and_a_button_feed_an_action_map_together),
        GAME_TEST(a_control_drives_the_player_and_the_stick_that_it_names),
        GAME_TEST(a_thumb_rolls_from_one_button_to_the_next),
        GAME_TEST(a_second_finger_on_a_control_takes_nothing_from_the_first),
        GAME_TEST(a_control_that_goes_lets_go),
        PIXEL_TEST(controls_show_only_to_those_who_touch),
        GAME_TEST(a_replay_drives_the_controls_once),
        GAME_TEST(controls_start_at_a_thumbs_size_and_check_their_arguments),
        GAME_TEST(random_fingers_leave_nothing_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
