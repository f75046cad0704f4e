/* Text fields, and the virtual keyboard. */
#include "devices.h"
#include "player.h"

#include <SDL.h>

static void trace_submit(neo_ui field, void *user) { trace("<%s>", neo_ui_text(field)); }

/* Makes a field whose text starts at x = 4, and whose keyboard icon starts at 183. */
static neo_ui add_field(neo_ui parent, const char *text, int max_length) {
    neo_ui field =
        neo_ui_field_add(parent, &(neo_ui_field_desc){text, "hint", max_length, trace_text, trace_submit, NULL, 0});
    neo_ui_set_focus(field);
    return put(field, 0, 0, 200, 0);
}

static void backspace_takes_whole_characters(void **state) {
    neo_ui field = add_field(start_ui(), "aé€", 0);
    const char *left[] = {"aé", "a", "", ""};
    for (int i = 0; i < COUNT_OF(left); i++) {
        tap(NEO_KEY_BACKSPACE);
        assert_string_equal(neo_ui_text(field), left[i]);
    }
    assert_trace("aé a ");
}

static void the_limit_counts_characters(void **state) {
    skip_on_sdl2_compat();
    add_field(start_ui(), NULL, 2);
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "aé€"}});
    neo_game_frame(STEP);
    type("x");
    tap(NEO_KEY_ENTER);
    assert_trace("aé <aé>");
}

static void malformed_text_is_safe_and_cannot_be_typed(void **state) {
    neo_ui field = add_field(start_ui(),
                             "a\xFF"
                             "b\xE2\x82",
                             0);
    neo_game_draw();
    click_at(150, 8);
    for (int i = 0; i < 6; i++)
        tap(NEO_KEY_BACKSPACE);
    type("a\xFF\n\t"
         "b\xE2\x82");
    assert_string_equal(neo_ui_text(field), "ab");
}

static void keys_and_clicks_move_the_cursor(void **state) {
    add_field(start_ui(), "é€z", 0);
    tap(NEO_KEY_LEFT);
    tap(NEO_KEY_LEFT);
    type("1");
    tap(NEO_KEY_DELETE);
    tap(NEO_KEY_HOME);
    tap(NEO_KEY_LEFT);
    tap(NEO_KEY_RIGHT);
    type("2");
    tap(NEO_KEY_END);
    tap(NEO_KEY_RIGHT);
    tap(NEO_KEY_DELETE);
    type("3");
    click_at(5 + neo_font_measure(neo_font_default(), "é2").x, 8);
    type("4");
    assert_trace("é1€z é1z é21z é21z3 é241z3");
}

static void typing_is_kept_from_the_game_until_a_click_elsewhere(void **state) {
    neo_ui field = add_field(start_ui(), "", 0);
    neo_ui_set_focus(NO_UI);
    click(field);
    assert_true(SDL_IsTextInputActive());
    const neo_button keys[] = {NEO_KEY_W, NEO_KEY_SPACE, NEO_KEY_ENTER, NEO_KEY_ESCAPE, NEO_KEY_F1, NEO_KEY_F12};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        tap(keys[i]);
        assert_int_equal(neo_input_is_pressed(keys[i]), i >= 3);
    }
    type("w");
    assert_string_equal(neo_input_text(), "");
    click_at(300, 200);
    assert_false(SDL_IsTextInputActive());
    tap(NEO_KEY_W);
    assert_true(neo_input_is_pressed(NEO_KEY_W));
    assert_trace("<> w");
}

static void down_and_tab_lead_out_of_a_field(void **state) {
    neo_ui menu = neo_ui_menu_add(start_ui());
    neo_ui field = add_field(menu, "name", 0);
    button(menu, "ok");
    tap(NEO_KEY_DOWN);
    assert_focus("ok");
    tap(NEO_KEY_TAB);
    assert_ui(neo_ui_focus(), field);
    tap(NEO_KEY_TAB);
    assert_focus("ok");
}

static void a_gamepad_types_on_the_screen(void **state) {
    neo_ui field = add_field(neo_ui_menu_add(start_ui()), "", 0);
    const neo_button presses[] = {NEO_PAD_SOUTH, NEO_PAD_SOUTH, NEO_PAD_RIGHT, NEO_PAD_SOUTH,
                                  NEO_PAD_LEFT,  NEO_PAD_UP,    NEO_PAD_UP};
    for (int i = 0; i < COUNT_OF(presses); i++)
        tap(presses[i]);
    assert_trace("Q Qw");
    const char *row[] = {"Shift", "Space", "Delete", "Done"};
    for (int i = 0; i < COUNT_OF(row); i++) {
        assert_focus(row[i]);
        tap(NEO_PAD_SOUTH);
        tap(NEO_PAD_RIGHT);
    }
    assert_trace("Qw  Qw <Qw>");
    assert_ui(neo_ui_focus(), field);
    assert_int_equal(neo_game_stats().ui_elements, 3);
}

static void the_mouse_types_on_the_screen(void **state) {
    neo_ui field = add_field(start_ui(), "a", 0);
    click_at(190, 8);
    click(neo_ui_focus());
    click_at(1, 239);
    assert_false(neo_input_is_pressed(NEO_MOUSE_LEFT));
    assert_trace("aq");
    assert_int_equal(neo_game_stats().ui_elements, 2);
    assert_ui(neo_ui_focus(), field);
}

static void the_real_keyboard_still_types_while_it_is_open(void **state) {
    add_field(start_ui(), "a", 0);
    tap(NEO_PAD_SOUTH);
    assert_true(SDL_IsTextInputActive());
    tap(NEO_KEY_P);
    assert_false(neo_input_is_pressed(NEO_KEY_P));
    type("p");
    tap(NEO_KEY_SPACE);
    tap(NEO_KEY_BACKSPACE);
    tap(NEO_KEY_RIGHT);
    tap(NEO_KEY_ENTER);
    assert_trace("ap a aw");
}

static void it_closes_on_escape_and_with_its_field(void **state) {
    neo_ui field = add_field(start_ui(), "a", 0);
    for (int i = 0; i < 2; i++) {
        tap(NEO_PAD_SOUTH);
        tap(i ? NEO_KEY_ESCAPE : NEO_PAD_EAST);
        assert_false(neo_input_is_pressed(i ? NEO_KEY_ESCAPE : NEO_PAD_EAST));
        assert_ui(neo_ui_focus(), field);
    }
    tap(NEO_PAD_SOUTH);
    neo_ui_destroy(field);
    tick(1);
    assert_int_equal(neo_game_stats().ui_elements, 1);
    assert_trace("");
}

static void it_fits_a_narrow_screen(void **state) {
    start_game((neo_game_desc){.width = 300, .height = 500});
    add_field(neo_ui_canvas_create(NULL), "", 0);
    tap(NEO_PAD_SOUTH);
    assert_focus("Q");
    assert_true(neo_ui_screen_bounds(neo_ui_focus()).x > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(backspace_takes_whole_characters),
        GAME_TEST(the_limit_counts_characters),
        GAME_TEST(malformed_text_is_safe_and_cannot_be_typed),
        GAME_TEST(keys_and_clicks_move_the_cursor),
        GAME_TEST(typing_is_kept_from_the_game_until_a_click_elsewhere),
        GAME_TEST(down_and_tab_lead_out_of_a_field),
        GAME_TEST(a_gamepad_types_on_the_screen),
        GAME_TEST(the_mouse_types_on_the_screen),
        GAME_TEST(the_real_keyboard_still_types_while_it_is_open),
        GAME_TEST(it_closes_on_escape_and_with_its_field),
        GAME_TEST(it_fits_a_narrow_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
