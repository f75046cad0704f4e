/* Focus navigation, menus, and which keys are left for the game. */
#include "player.h"

#include <SDL.h>

/* Makes a menu with one button for each letter. */
static neo_ui menu_of(neo_ui parent, const char *letters) {
    neo_ui menu = neo_ui_menu_add(parent);
    for (; *letters; letters++)
        button(menu, (char[]){*letters, '\0'});
    return menu;
}

static neo_ui child_of(neo_ui parent, int index) {
    neo_ui children[8];
    assert_true(index < neo_ui_children(parent, children, COUNT_OF(children)));
    return children[index];
}

static void assert_walk(neo_button key, const char *letters) {
    for (; *letters; letters++) {
        tap(key);
        assert_focus(((char[]){*letters, '\0'}));
    }
}

static bool game_sees(neo_button key) {
    tap(key);
    assert_int_equal(neo_input_is_released(key), neo_input_is_pressed(key));
    return neo_input_is_pressed(key);
}

static void every_device_goes_round_a_menu(void **state) {
    neo_ui menu = menu_of(start_ui(), "axybc");
    neo_ui_style_of(child_of(menu, 1))->enabled = false;
    neo_ui_style_of(child_of(menu, 2))->visible = false;
    assert_walk(NEO_KEY_DOWN, "bca");
    assert_walk(NEO_KEY_UP, "cba");
    assert_walk(NEO_PAD_DOWN, "bca");
    assert_walk(NEO_PAD_LEFT_STICK_UP, "cba");
    assert_walk(NEO_KEY_RIGHT, "a");
    assert_walk(NEO_KEY_TAB, "bca");
    hold(NEO_KEY_RIGHT_SHIFT, true);
    assert_walk(NEO_KEY_TAB, "cba");
    tap(NEO_KEY_ENTER);
    tap(NEO_KEY_KEYPAD_ENTER);
    tap(NEO_KEY_SPACE);
    neo_pad_send_button(2, NEO_PAD_SOUTH, true);
    tick(1);
    assert_trace("a a a a");
}

static void shift_counts_as_it_was_when_tab_went_down(void **state) {
    menu_of(start_ui(), "abc");
    neo_input_send_button(NEO_KEY_LEFT_SHIFT, true);
    neo_input_send_button(NEO_KEY_TAB, true);
    neo_input_send_button(NEO_KEY_TAB, false);
    hold(NEO_KEY_LEFT_SHIFT, false);
    assert_focus("c");
    neo_input_send_button(NEO_KEY_TAB, true);
    hold(NEO_KEY_LEFT_SHIFT, true);
    assert_focus("a");
}

static void arrows_keep_to_the_lines_of_a_grid(void **state) {
    neo_ui menu = neo_ui_menu_add(start_ui());
    for (int y = 0; y < 3; y++) {
        neo_ui row = neo_ui_flex_add(menu, NEO_UI_ROW, 2);
        for (int x = 0; x < 3; x++)
            sized(button(row, (char[]){(char)('1' + 3 * y + x), '\0'}), 30, 0);
    }
    assert_walk(NEO_KEY_RIGHT, "2312");
    assert_walk(NEO_KEY_DOWN, "5825");
    assert_walk(NEO_KEY_LEFT, "46");
    assert_walk(NEO_KEY_UP, "39");
}

static void arrows_pass_over_no_row_of_a_form(void **state) {
    neo_ui menu = neo_ui_menu_add(start_ui());
    for (int y = 0; y < 5; y++) {
        neo_ui row = neo_ui_flex_add(menu, NEO_UI_ROW, 2);
        sized(neo_ui_panel_add(row), y == 0 || y == 3 ? 1 : 200, 1);
        sized(button(row, (char[]){(char)('1' + y), '\0'}), 30, 0);
    }
    assert_walk(NEO_KEY_DOWN, "2345");
    assert_walk(NEO_KEY_UP, "4321");
}

static void arrows_keep_to_one_of_two_columns(void **state) {
    neo_ui columns = neo_ui_flex_add(neo_ui_menu_add(start_ui()), NEO_UI_ROW, 40);
    neo_ui left = neo_ui_flex_add(columns, NEO_UI_COLUMN, 60);
    neo_ui right = neo_ui_flex_add(columns, NEO_UI_COLUMN, 1);
    for (int y = 0; y < 3; y++) {
        sized(button(left, (char[]){(char)('1' + y), '\0'}), 30, 20);
        sized(button(right, (char[]){(char)('a' + y), '\0'}), 30, 20);
    }
    assert_walk(NEO_KEY_DOWN, "23");
}

static void the_game_keeps_the_keys_that_the_ui_has_no_use_for(void **state) {
    const neo_button taken[] = {NEO_KEY_LEFT, NEO_KEY_TAB,   NEO_KEY_ENTER,          NEO_KEY_SPACE,
                                NEO_PAD_UP,   NEO_PAD_SOUTH, NEO_PAD_LEFT_STICK_DOWN};
    const neo_button left[] = {NEO_KEY_ESCAPE, NEO_KEY_W, NEO_PAD_EAST, NEO_PAD_START, NEO_PAD_RIGHT_STICK_UP};
    neo_ui hud = button(start_ui(), "hud");
    click(hud);
    for (int i = 0; i < COUNT_OF(taken); i++) {
        assert_true(game_sees(taken[i]));
        assert_true(neo_ui_set_focus(hud));
        assert_false(game_sees(taken[i]));
        assert_true(game_sees(left[i % COUNT_OF(left)]));
        assert_true(neo_ui_set_focus(NO_UI));
    }
}

static void repeat_key(SDL_Scancode scancode) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = scancode}}});
    neo_game_frame(STEP);
}

static void a_held_arrow_repeats_but_a_held_enter_does_not(void **state) {
    menu_of(start_ui(), "abc");
    hold(NEO_KEY_DOWN, true);
    repeat_key(SDL_SCANCODE_DOWN);
    hold(NEO_KEY_ENTER, true);
    repeat_key(SDL_SCANCODE_RETURN);
    assert_false(neo_input_is_repeated(NEO_KEY_ENTER));
    assert_trace("c");
}

static void a_key_held_from_before_a_menu_stays_the_games(void **state) {
    neo_ui canvas = start_ui();
    hold(NEO_KEY_DOWN, true);
    menu_of(canvas, "ab");
    repeat_key(SDL_SCANCODE_DOWN);
    assert_focus("a");
    hold(NEO_KEY_DOWN, false);
    assert_true(neo_input_is_released(NEO_KEY_DOWN));
}

static void a_held_stick_repeats_after_a_pause(void **state) {
    neo_ui canvas = start_ui();
    menu_of(canvas, "abcdefgh");
    neo_pad_send_stick(0, NEO_STICK_LEFT, neo_v2(0, 1));
    tick(24);
    assert_focus("b");
    assert_vec2(neo_pad_stick(0, NEO_STICK_LEFT), 0, 0);
    tick(1);
    assert_focus("c");
    tick(5);
    assert_focus("d");

    neo_ui_destroy(canvas);
    hold(NEO_PAD_LEFT_STICK_DOWN, false);
    hold(NEO_PAD_LEFT_STICK_DOWN, true);
    menu_of(neo_ui_canvas_create(NULL), "abcdefgh");
    tick(10);
    assert_focus("a");
}

static void the_top_menu_has_the_focus_and_each_remembers_it(void **state) {
    neo_ui canvas = start_ui();
    neo_ui title = menu_of(canvas, "abc");
    assert_walk(NEO_KEY_DOWN, "b");
    neo_ui options = menu_of(canvas, "xy");
    assert_walk(NEO_KEY_DOWN, "yxy");
    neo_ui_style_of(options)->visible = false;
    tick(1);
    assert_focus("b");
    neo_ui_style_of(options)->visible = true;
    neo_ui_set_focus(NO_UI);
    tick(1);
    assert_focus("y");
    neo_ui_destroy(options);
    neo_ui_destroy(title);
    assert_true(game_sees(NEO_KEY_DOWN));
}

static void the_game_may_choose_the_first_focus(void **state) {
    neo_ui menu = menu_of(start_ui(), "abc");
    assert_false(neo_ui_set_focus(menu));
    assert_complaint(NEO_ERROR_STATE, "not a control");
    neo_ui last = child_of(menu, 2);
    neo_ui_style *style = neo_ui_style_of(last);
    style->enabled = false;
    assert_false(neo_ui_set_focus(last));
    assert_complaint(NEO_ERROR_STATE, "disabled");
    style->enabled = true;
    assert_true(neo_ui_set_focus(last));
    tick(1);
    assert_focus("c");
    style->enabled = false;
    tick(1);
    assert_focus("b");
}

static void hide(neo_ui element, void *style) { ((neo_ui_style *)style)->visible = false; }

static void the_press_that_closes_a_menu_does_not_reach_the_game(void **state) {
    neo_ui menu = neo_ui_menu_add(start_ui());
    neo_ui_button_add(menu, "resume", hide, neo_ui_style_of(menu));
    hold(NEO_KEY_SPACE, true);
    assert_ui(neo_ui_focus(), NO_UI);
    repeat_key(SDL_SCANCODE_SPACE);
    assert_false(neo_input_is_down(NEO_KEY_SPACE));
    hold(NEO_KEY_SPACE, false);
    assert_true(game_sees(NEO_KEY_SPACE));
}

static void the_focus_follows_a_mouse_that_moves(void **state) {
    neo_vec2 middle = neo_rect_center(neo_ui_screen_bounds(child_of(menu_of(start_ui(), "abc"), 1)));
    point_at(0, 0);
    point_at(middle.x, middle.y);
    assert_focus("b");
    assert_walk(NEO_KEY_DOWN, "ca");
}

static void a_click_on_the_hud_leaves_the_focus_in_the_menu(void **state) {
    neo_ui canvas = start_ui();
    neo_ui mute = put(button(canvas, "mute"), 0, 0, 0, 0);
    neo_ui menu = menu_of(canvas, "ab");
    click(mute);
    assert_trace("mute");
    assert_focus("a");
    neo_ui_destroy(menu);
    assert_true(game_sees(NEO_KEY_LEFT));
}

static void on_capture(neo_button key, int player, void *user) { trace("%d", key == NEO_KEY_ENTER); }
static void rebind(neo_ui element, void *user) { neo_input_capture(on_capture, NULL); }

static void a_capture_comes_before_the_ui(void **state) {
    neo_ui_button_add(neo_ui_menu_add(start_ui()), "rebind", rebind, NULL);
    tap(NEO_KEY_ENTER);
    assert_trace("");
    tap(NEO_KEY_ENTER);
    assert_trace("1");
    assert_false(neo_input_is_capturing());
}

static void trace_back(neo_ui menu, void *name) { trace("%s", (const char *)name); }

static void going_back_is_for_the_menu_that_has_the_focus(void **state) {
    neo_ui canvas = start_ui();
    neo_ui under = menu_of(canvas, "a");
    assert_true(neo_ui_set_on_back(under, trace_back, "under"));
    assert_false(game_sees(NEO_KEY_ESCAPE));
    assert_false(game_sees(NEO_PAD_EAST));
    assert_trace("under under");
    click_at(neo_ui_screen_bounds(under).x + 2, neo_ui_screen_bounds(under).y + 2);
    neo_ui over = menu_of(canvas, "b");
    assert_true(game_sees(NEO_KEY_ESCAPE));
    assert_trace("");
    neo_ui_set_parent(over, under);
    assert_false(game_sees(NEO_KEY_ESCAPE));
    assert_trace("under");
    neo_ui_set_on_back(under, NULL, NULL);
    assert_true(game_sees(NEO_PAD_EAST));
    assert_false(neo_ui_set_on_back(canvas, trace_back, "canvas"));
    assert_complaint(NEO_ERROR_ARGUMENT, "not a menu");
}

static void going_back_first_closes_the_keyboard_on_the_screen(void **state) {
    neo_ui menu = neo_ui_menu_add(start_ui());
    neo_ui_field_add(menu, NULL);
    neo_ui_set_on_back(menu, trace_back, "back");
    tap(NEO_PAD_SOUTH);
    tap(NEO_PAD_EAST);
    assert_trace("");
    tap(NEO_KEY_ESCAPE);
    assert_trace("back");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_device_goes_round_a_menu),
        GAME_TEST(shift_counts_as_it_was_when_tab_went_down),
        GAME_TEST(arrows_keep_to_the_lines_of_a_grid),
        GAME_TEST(arrows_pass_over_no_row_of_a_form),
        GAME_TEST(arrows_keep_to_one_of_two_columns),
        GAME_TEST(the_game_keeps_the_keys_that_the_ui_has_no_use_for),
        GAME_TEST(a_held_arrow_repeats_but_a_held_enter_does_not),
        GAME_TEST(a_key_held_from_before_a_menu_stays_the_games),
        GAME_TEST(a_held_stick_repeats_after_a_pause),
        GAME_TEST(the_top_menu_has_the_focus_and_each_remembers_it),
        GAME_TEST(the_game_may_choose_the_first_focus),
        GAME_TEST(the_press_that_closes_a_menu_does_not_reach_the_game),
        GAME_TEST(the_focus_follows_a_mouse_that_moves),
        GAME_TEST(a_click_on_the_hud_leaves_the_focus_in_the_menu),
        GAME_TEST(a_capture_comes_before_the_ui),
        GAME_TEST(going_back_is_for_the_menu_that_has_the_focus),
        GAME_TEST(going_back_first_closes_the_keyboard_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
