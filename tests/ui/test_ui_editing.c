/* Editing in a text field: clusters, selection, the clipboard, undo, words, several lines and input methods. */
#include "devices.h"
#include "player.h"
#include "simulation.h"

#define assert_text(expected) assert_string_equal(neo_ui_text(field), (expected))
#define assert_selection(from, to)                                    \
    do {                                                              \
        assert_int_equal(neo_ui_field_selection(field).anchor, from); \
        assert_int_equal(neo_ui_field_selection(field).caret, to);    \
    } while (0)

static neo_ui field;

static void trace_submit(neo_ui element, void *user) { trace("submit"); }

/* Its text starts at (4, 2). */
static void add_field(neo_ui parent, neo_ui_field_desc desc) {
    desc.on_submit = trace_submit;
    field = put(neo_ui_field_add(parent, &desc), 0, 0, 100, 0);
    neo_ui_set_focus(field);
}

static void start_field(const char *text, int lines) {
    add_field(start_ui(), (neo_ui_field_desc){text, .lines = lines});
}

static void chord(neo_button modifier, neo_button key) {
    neo_input_send_button(modifier, true);
    tap(key);
    hold(modifier, false);
}

static void control(neo_button key) { chord(NEO_KEY_LEFT_CTRL, key); }
static float x_after(const char *text) { return 4 + neo_font_measure(neo_font_default(), text).x; }

static void assert_clipboard(const char *expected) {
    char *text = SDL_GetClipboardText();
    assert_string_equal(text, expected);
    SDL_free(text);
}

static void the_caret_and_erasing_go_by_clusters(void **state) {
    start_field("ae\u0301👨\u200D👩\u200D👧🇯🇵", 1);
    tap(NEO_KEY_BACKSPACE);
    tap(NEO_KEY_LEFT);
    assert_selection(4, 4);
    tap(NEO_KEY_DELETE);
    assert_text("ae\u0301");
    assert_true(neo_ui_field_select(field, 2, 99));
    assert_selection(1, 4);
}

static void a_limit_takes_no_part_of_a_cluster(void **state) {
    add_field(start_ui(), (neo_ui_field_desc){"ab", .max_length = 4});
    type("c🇯🇵");
    assert_text("abc");
    neo_ui_field_select(field, 0, 3);
    type("12345");
    assert_text("1234");
}

static void shift_selects_and_typing_replaces(void **state) {
    start_field("one two", 1);
    chord(NEO_KEY_RIGHT_SHIFT, NEO_KEY_LEFT);
    chord(NEO_KEY_LEFT_SHIFT, NEO_KEY_LEFT);
    assert_selection(7, 5);
    type("en");
    assert_text("one ten");
    chord(NEO_KEY_LEFT_SHIFT, NEO_KEY_HOME);
    tap(NEO_KEY_RIGHT);
    assert_selection(7, 7);
    control(NEO_KEY_A);
    tap(NEO_KEY_DELETE);
    assert_text("");
}

static void control_goes_by_words(void **state) {
    start_field("it's a  café, no?", 1);
    control(NEO_KEY_LEFT);
    assert_selection(15, 15);
    control(NEO_KEY_BACKSPACE);
    assert_text("it's a  no?");
    tap(NEO_KEY_HOME);
    chord(NEO_KEY_LEFT_ALT, NEO_KEY_RIGHT);
    assert_selection(4, 4);
}

static void the_mouse_selects_by_dragging_and_by_a_double_click(void **state) {
    start_field("one two six", 1);
    point_at(x_after("o"), 8);
    hold(NEO_MOUSE_LEFT, true);
    point_at(x_after("one t"), 50);
    hold(NEO_MOUSE_LEFT, false);
    assert_selection(1, 5);
    capture();
    assert_true(pixel_at((int)x_after("one") + 1, 3).r > pixel_at((int)x_after("one two") + 1, 3).r + 50);
    tick(60);
    click_at(x_after("one tw"), 8);
    assert_selection(6, 6);
    click_at(x_after("one tw"), 8);
    assert_selection(4, 7);
}

static void cutting_and_pasting_use_the_clipboard(void **state) {
    start_field("one two", 1);
    neo_ui_field_select(field, 3, 0);
    control(NEO_KEY_X);
    assert_clipboard("one");
    control(NEO_KEY_C);
    assert_clipboard("one");
    tap(NEO_KEY_END);
    neo_input_send_button(NEO_KEY_LEFT_SUPER, true);
    neo_input_send_button(NEO_KEY_V, true);
    type("!");
    tick(1);
    assert_text(" twoone!");
}

static void a_paste_keeps_words_apart_and_is_one_step(void **state) {
    const char *const copied = "a long first line, of more than one event\r\nsecond\tline\a\r\n";
    start_field("", 1);
    SDL_SetClipboardText(copied);
    control(NEO_KEY_V);
    assert_text("a long first line, of more than one event second line");
    control(NEO_KEY_Z);
    assert_text("");
    start_field("", 3);
    SDL_SetClipboardText(copied);
    chord(NEO_KEY_LEFT_SHIFT, NEO_KEY_INSERT);
    assert_text("a long first line, of more than one event\nsecond line\n");
}

static void alt_gr_is_no_shortcut(void **state) {
    start_field("text", 1);
    neo_input_send_button(NEO_KEY_RIGHT_ALT, true);
    control(NEO_KEY_A);
    assert_selection(4, 4);
}

static void undo_goes_by_words_and_redo_comes_back(void **state) {
    add_field(start_ui(), (neo_ui_field_desc){.on_change = trace_text});
    for (const char *at = "ab cd"; *at; at++)
        type((char[]){*at, 0});
    tap(NEO_KEY_BACKSPACE);
    tap(NEO_KEY_BACKSPACE);
    take_trace();
    for (int i = 0; i < 4; i++)
        control(NEO_KEY_Z);
    assert_text("");
    control(NEO_KEY_Y);
    neo_input_send_button(NEO_KEY_LEFT_SHIFT, true);
    control(NEO_KEY_Z);
    hold(NEO_KEY_LEFT_SHIFT, false);
    assert_text("ab cd");
    assert_non_null(strstr(take_trace(), "ab cd"));
    type("!");
    control(NEO_KEY_Y);
    assert_text("ab cd!");
    neo_ui_set_text(field, "new");
    control(NEO_KEY_Z);
    assert_text("new");
}

static void undo_keeps_the_latest_hundred_steps(void **state) {
    start_field("", 1);
    for (int i = 0; i < 103; i++) {
        type("x");
        tap(NEO_KEY_END);
    }
    for (int i = 0; i < 105; i++)
        control(NEO_KEY_Z);
    assert_text("xxx");
}

static void several_lines_take_enter_and_the_vertical_arrows(void **state) {
    const neo_ui menu = neo_ui_menu_add(start_ui());
    add_field(menu, (neo_ui_field_desc){"HHHH\nH\nHHHH", .lines = 2});
    button(menu, "OK");
    assert_near(neo_ui_bounds(field).h, 28);
    tap(NEO_KEY_LEFT);
    tap(NEO_KEY_UP);
    assert_selection(6, 6);
    tap(NEO_KEY_UP);
    assert_selection(3, 3);
    tap(NEO_KEY_ENTER);
    assert_text("HHH\nH\nH\nHHHH");
    control(NEO_KEY_ENTER);
    assert_trace("submit");
    tap(NEO_KEY_PAGE_DOWN);
    assert_selection(8, 8);
    tap(NEO_KEY_DOWN);
    assert_focus("OK");
}

static void long_lines_wrap_and_the_view_follows_the_caret(void **state) {
    start_field("aaaa bbbb cccc dddd eeee ffff gggg hhhh iiii jjjj", 2);
    tap(NEO_KEY_HOME);
    const int last_line = neo_ui_field_selection(field).caret;
    assert_true(last_line > 30);
    click_at(4, 20);
    assert_selection(last_line, last_line);
    turn_wheel(0, -9);
    click_at(4, 4);
    assert_selection(0, 0);
}

static void the_arrows_follow_a_right_to_left_text(void **state) {
    start_field("אבג", 1);
    tap(NEO_KEY_RIGHT);
    assert_selection(4, 4);
    click_at(80, 8);
    assert_selection(0, 0);
    tap(NEO_KEY_LEFT);
    assert_selection(2, 2);
}

static void compose(const char *text) {
    SDL_Event event = {.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text), .start = 1}};
    push_event(event);
    neo_game_frame(STEP); /* NOLINT(clang-analyzer-unix.Malloc): the library frees the text */
}

static void a_composition_is_shown_but_is_not_the_text(void **state) {
    skip_on_sdl2_compat();
    start_field("ab", 1);
    compose("HH");
    capture();
    assert_area(x_after("ab"), 13, x_after("HH") - 4, 1, neo_ui_current_theme().accent);
    tap(NEO_KEY_BACKSPACE);
    tap(NEO_KEY_ENTER);
    assert_text("ab");
    assert_trace("");
    type("é");
    assert_text("abé");
    compose("x");
    neo_ui_set_focus(NO_UI);
    tick(1);
    neo_ui_set_focus(field);
    tap(NEO_KEY_BACKSPACE);
    assert_text("ab");
}

static void open_with(neo_game_desc desc) {
    desc.width = 320;
    desc.height = 240;
    start_game(desc);
    add_field(neo_ui_canvas_create(NULL), (neo_ui_field_desc){.text = "mine"});
}

static void a_replay_has_the_paste_and_leaves_the_clipboard_alone(void **state) {
    skip_on_sdl2_compat();
    open_with((neo_game_desc){.record = "edit.replay"});
    SDL_SetClipboardText("pasted \"text\" that is longer than an event");
    control(NEO_KEY_V);
    compose("a composition that is longer than an event");
    compose("");
    stop_game();
    open_with((neo_game_desc){.replay = "edit.replay"});
    SDL_SetClipboardText("the tester's own");
    while (neo_game_frame(STEP)) {
    }
    assert_text("minepasted \"text\" that is longer than an event");
    const char cut[] = "neo-replay 2\n0 shortcut select_all\n0 shortcut cut\n0 shortcut paste\n3 end\n";
    write_file("cut.replay", cut, strlen(cut));
    open_with((neo_game_desc){.replay = "cut.replay"});
    SDL_SetClipboardText("the tester's own");
    tick(3);
    assert_text("");
    assert_clipboard("the tester's own");
}

static void the_clipboard_is_not_recorded_unless_a_field_takes_it(void **state) {
    size_t size;
    open_with((neo_game_desc){.record = "secret.replay"});
    neo_ui_set_focus(NO_UI);
    SDL_SetClipboardText("hunter2");
    control(NEO_KEY_V);
    stop_game();
    char *recorded = (char *)read_file("secret.replay", &size);
    assert_non_null(strstr(recorded, "down v"));
    assert_null(strstr(recorded, "hunter2"));
    free(recorded);
}

static void editing_rewinds_and_drawing_leaves_it_alone(void **state) {
    start_field("one", 2);
    type(" two");
    const neo_snapshot snapshot = neo_snapshot_take();
    control(NEO_KEY_A);
    type("gone");
    assert_true(neo_snapshot_restore(snapshot));
    assert_simulation_untouched(neo_game_draw());
    assert_text("one two");
    control(NEO_KEY_Z);
    assert_text("one");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_caret_and_erasing_go_by_clusters),
        GAME_TEST(a_limit_takes_no_part_of_a_cluster),
        GAME_TEST(shift_selects_and_typing_replaces),
        GAME_TEST(control_goes_by_words),
        PIXEL_TEST(the_mouse_selects_by_dragging_and_by_a_double_click),
        GAME_TEST(cutting_and_pasting_use_the_clipboard),
        GAME_TEST(a_paste_keeps_words_apart_and_is_one_step),
        GAME_TEST(alt_gr_is_no_shortcut),
        GAME_TEST(undo_goes_by_words_and_redo_comes_back),
        GAME_TEST(undo_keeps_the_latest_hundred_steps),
        GAME_TEST(several_lines_take_enter_and_the_vertical_arrows),
        GAME_TEST(long_lines_wrap_and_the_view_follows_the_caret),
        GAME_TEST(the_arrows_follow_a_right_to_left_text),
        PIXEL_TEST(a_composition_is_shown_but_is_not_the_text),
        GAME_TEST(a_replay_has_the_paste_and_leaves_the_clipboard_alone),
        GAME_TEST(the_clipboard_is_not_recorded_unless_a_field_takes_it),
        GAME_TEST(editing_rewinds_and_drawing_leaves_it_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
