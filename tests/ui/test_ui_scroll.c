/* Scroll views: their range, the wheel, the scroll bar, and following the focus. */
#include "player.h"

/* Makes a list of buttons "0" to "9", each 18 below the one before: 178 in all. */
static neo_ui list_of_ten(neo_ui parent, float length) {
    neo_ui scroll = neo_ui_scroll_add(parent, length);
    for (int i = 0; i < 10; i++)
        sized(button(scroll, (char[]){(char)('0' + i), '\0'}), 50, 0);
    return scroll;
}

static neo_ui start_list(void) {
    neo_ui scroll = list_of_ten(start_ui(), 89);
    neo_ui_place(scroll, neo_v2(0, 0), neo_v2(0, 0));
    return scroll;
}

static void the_wheel_scrolls_two_lines_a_notch(void **state) {
    neo_ui scroll = start_list();
    point_at(10, 2);
    turn_wheel(0, 1.5f);
    assert_near(neo_ui_value(scroll), 36);
    assert_vec2(neo_input_wheel(), 0, 0);
    tap(NEO_MOUSE_LEFT);
    assert_trace("2");
    assert_near(neo_ui_bounds(neo_ui_hovered()).y, 36);
    assert_near(neo_ui_screen_bounds(neo_ui_hovered()).y, 0);
    turn_wheel(0, 99);
    assert_near(neo_ui_value(scroll), 89);
    point_at(200, 2);
    turn_wheel(0, -1);
    assert_near(neo_ui_value(scroll), 89);
    assert_vec2(neo_input_wheel(), 0, -1);
}

/* Half of the content shows, so the thumb is half the bar, and the content moves twice as far as it does. */
static void the_bar_is_dragged_or_jumped_along(void **state) {
    neo_ui scroll = start_list();
    point_at(54, 5);
    hold(NEO_MOUSE_LEFT, true);
    assert_near(neo_ui_value(scroll), 0);
    point_at(200, 15);
    hold(NEO_MOUSE_LEFT, false);
    assert_near(neo_ui_value(scroll), 20);
    click_at(54, 60);
    assert_near(neo_ui_value(scroll), 2 * (60 - 89 / 4.0));
    assert_trace("");
}

static void the_value_stays_within_the_content(void **state) {
    neo_ui scroll = start_list();
    neo_ui extra = box(scroll, 1, 98);
    neo_ui_set_value(scroll, INFINITY);
    assert_near(neo_ui_value(scroll), 189);
    neo_ui_destroy(extra);
    tick(1);
    box(scroll, 1, 98);
    assert_near(neo_ui_value(scroll), 89);
}

static void a_hidden_view_keeps_the_value_that_it_is_given(void **state) {
    neo_ui scroll = start_list();
    neo_ui_style_of(scroll)->visible = false;
    neo_ui_set_value(scroll, 40);
    tick(1);
    assert_near(neo_ui_value(scroll), 40);
    neo_ui_set_value(scroll, INFINITY);
    neo_ui_style_of(scroll)->visible = true;
    assert_near(neo_ui_value(scroll), 89);
}

static void as_a_row_its_length_is_its_width(void **state) {
    neo_ui scroll = start_list();
    neo_ui_style_of(scroll)->direction = NEO_UI_ROW;
    assert_bounds(scroll, 0, 0, 89, 22);
    point_at(5, 5);
    turn_wheel(1, 0);
    turn_wheel(0, 2);
    assert_near(neo_ui_value(scroll), 72);
    assert_bounds(sized(scroll, 60, 0), 0, 0, 60, 22);
}

static void the_wheel_passes_outwards_at_the_end(void **state) {
    neo_ui outer = put(neo_ui_scroll_add(start_ui(), 0), 0, 0, 0, 100);
    neo_ui inner = list_of_ten(outer, 170);
    point_at(5, 5);
    turn_wheel(0, 1);
    assert_vec2(neo_v2(neo_ui_value(inner), neo_ui_value(outer)), 8, 0);
    turn_wheel(0, 1);
    assert_vec2(neo_v2(neo_ui_value(inner), neo_ui_value(outer)), 8, 24);
}

static void keys_pass_through_every_row_and_keep_it_in_view(void **state) {
    neo_ui menu = neo_ui_menu_add(start_ui());
    button(menu, "a");
    neo_ui scroll = list_of_ten(menu, 40);
    button(menu, "z");
    const char *order = "0123456789za0123456789z9876543210az9";
    for (int i = 0; order[i]; i++) {
        tap(i < 23 ? NEO_KEY_DOWN : NEO_PAD_UP);
        assert_focus(((char[]){order[i], '\0'}));
        neo_rect view = neo_ui_screen_bounds(order[i] <= '9' ? scroll : menu);
        neo_rect row = neo_ui_screen_bounds(neo_ui_focus());
        assert_true(row.y >= view.y && row.y + row.h <= view.y + view.h);
    }
}

static void keys_reach_the_text_before_and_after_the_controls(void **state) {
    neo_ui scroll = neo_ui_scroll_add(neo_ui_menu_add(start_ui()), 40);
    neo_ui_label_add(scroll, "heading");
    for (int i = 0; i < 4; i++)
        button(scroll, "row");
    neo_ui_label_add(scroll, "footnote");
    tap(NEO_KEY_UP);
    assert_near(neo_ui_value(scroll), 14 + 4 * 18 + 12 - 40);
    tap(NEO_KEY_DOWN);
    assert_near(neo_ui_value(scroll), 0);
}

static void plain_text_takes_the_focus_and_scrolls_by_lines(void **state) {
    neo_ui menu = neo_ui_menu_add(start_ui());
    neo_ui scroll = neo_ui_scroll_add(menu, 30);
    neo_ui_label_add(scroll, "1\n2\n3\n4");
    button(menu, "back");
    tap(NEO_KEY_DOWN);
    assert_near(neo_ui_value(scroll), 12);
    tap(NEO_PAD_DOWN);
    assert_near(neo_ui_value(scroll), 18);
    assert_ui(neo_ui_focus(), scroll);
    tap(NEO_KEY_DOWN);
    assert_focus("back");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_wheel_scrolls_two_lines_a_notch),
        GAME_TEST(the_bar_is_dragged_or_jumped_along),
        GAME_TEST(the_value_stays_within_the_content),
        GAME_TEST(a_hidden_view_keeps_the_value_that_it_is_given),
        GAME_TEST(as_a_row_its_length_is_its_width),
        GAME_TEST(the_wheel_passes_outwards_at_the_end),
        GAME_TEST(keys_pass_through_every_row_and_keep_it_in_view),
        GAME_TEST(keys_reach_the_text_before_and_after_the_controls),
        GAME_TEST(plain_text_takes_the_focus_and_scrolls_by_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
