/* Works the options menu by each device alone, through sent input. Any warning from the library fails the test. */
#include "support.h"

/* An example is one file, so this is the only way to its settings. */
int options_main(void);
#define main options_main
#include "options_menu.c" /* NOLINT(bugprone-suspicious-include) */
#undef main

enum { SECOND = 60 };
enum { LEFT_ROW, RIGHT_ROW, JUMP_ROW, SPRINT_ROW, DUCK_ROW, BARK_ROW };
enum { STEPS_TO_NAME = 4, STEPS_TO_BINDINGS = 5 };

static void open_menu(int scale) {
    neo_game_desc desc = options_game;
    desc.asset_root = EXAMPLE_ASSETS;
    desc.window_width = scale * WIDTH;
    desc.window_height = scale * HEIGHT;
    start_game(desc);
    tick(1);
}

static void hold(neo_button button, int ticks) {
    neo_input_send_button(button, true);
    tick(ticks);
    neo_input_send_button(button, false);
    tick(1);
}

static void tap(neo_button button) { hold(button, 1); }

static void tap_times(neo_button button, int times) {
    for (int i = 0; i < times; i++)
        tap(button);
}

/* `across` is a fraction of its width. */
static void point_at(neo_ui element, float across) {
    neo_rect box = neo_ui_screen_bounds(element);
    assert_false(neo_rect_is_empty(box));
    neo_vec2 point = {box.x + across * box.w, box.y + box.h / 2};
    neo_input_send_mouse(neo_vec2_scale(point, neo_window_size().x / WIDTH));
    tick(1);
}

static void click(neo_ui element) {
    point_at(element, 0.5f);
    tap(NEO_MOUSE_LEFT);
}

static void drag(neo_ui slider, float from, float to) {
    point_at(slider, from);
    neo_input_send_button(NEO_MOUSE_LEFT, true);
    tick(1);
    point_at(slider, to);
    neo_input_send_button(NEO_MOUSE_LEFT, false);
    tick(1);
}

/* The keys of the keyboard on the screen have no names, so this feels for one with the mouse. */
static void click_key(const char *caption) {
    for (int y = HEIGHT / 3; y < HEIGHT; y += 8) {
        for (int x = WIDTH / 3; x < 2 * WIDTH / 3; x += 8) {
            neo_input_send_mouse(neo_vec2_scale(neo_v2((float)x, (float)y), neo_window_size().x / WIDTH));
            tick(1);
            if (neo_ui_equals(neo_ui_hovered(), neo_ui_focus()) && !strcmp(neo_ui_text(neo_ui_focus()), caption)) {
                tap(NEO_MOUSE_LEFT);
                return;
            }
        }
    }
    fail_msg("there is no key \"%s\"", caption);
}

static neo_ui cell(int row, int device) { return screen.bindings[row * DEVICES + device].cell; }
static bool is_open(void) { return neo_ui_style_of(screen.options)->visible; }
static const fox *the_fox(void) { return NEO_GET(neo_object_find("fox"), fox); }
static neo_vec2 fox_position(void) { return the_fox()->base.transform->position; }

#define assert_focus(element) assert_true(neo_ui_equals(neo_ui_focus(), (element)))

static void assert_bound(const char *action, neo_button key, neo_button pad) {
    neo_button buttons[DEVICES];
    assert_int_equal(neo_input_map_buttons(settings.controls, action, buttons, DEVICES), DEVICES);
    assert_true((buttons[0] == key && buttons[1] == pad) || (buttons[0] == pad && buttons[1] == key));
}

static void assert_volumes(float master, float music, float effects) {
    assert_near(settings.volumes[MASTER], master);
    assert_near(settings.volumes[MUSIC], music);
    assert_near(settings.volumes[EFFECTS], effects);
}

static void assert_nothing_was_rebound(void) {
    assert_null(prompt.target);
    assert_false(neo_input_is_capturing());
    assert_true(is_open());
    for (int i = 0; i < ACTIONS; i++)
        assert_bound(defaults[i].name, defaults[i].buttons[KEYS], defaults[i].buttons[PAD]);
}

static void assert_barks_only_on(neo_button button, neo_button old) {
    assert_false(is_open());
    tap(old);
    assert_near(the_fox()->bark, 0);
    tap(button);
    assert_true(the_fox()->bark > 0);
}

static void set_up_by_mouse(void) {
    drag(neo_ui_find("Master"), 0.8f, 0.5f);
    drag(neo_ui_find("Music"), 0.6f, 1.5f);
    drag(neo_ui_find("Effects"), 0.9f, -0.2f);
    assert_volumes(50, 100, 0);
    point_at(neo_ui_find("Name"), 0.96f);
    tap(NEO_MOUSE_LEFT);
    click_key("J");
    click_key("o");
    click_key("Done");
    assert_string_equal(settings.name, "Jo");
    click(neo_ui_find("Fullscreen"));
    assert_int_equal(neo_window_current_mode(), NEO_WINDOW_BORDERLESS);
}

static void rebind_by_mouse(void) {
    point_at(neo_ui_find("Bindings"), 0.5f);
    neo_input_send_wheel(neo_v2(0, 5));
    tick(SECOND);
    click(cell(BARK_ROW, KEYS));
    assert_non_null(prompt.target);
    click(prompt.cancel);
    assert_nothing_was_rebound();
    click(cell(BARK_ROW, KEYS));
    tap(NEO_MOUSE_RIGHT);
    assert_bound("Bark", NEO_MOUSE_RIGHT, NEO_PAD_WEST);
    assert_string_equal(neo_ui_text(cell(BARK_ROW, KEYS)), "Mouse right");
}

static void the_mouse_alone_works_it_at_both_sizes(void **state) {
    for (int scale = 1; scale <= 3; scale += 2) {
        open_menu(scale);
        set_up_by_mouse();
        rebind_by_mouse();
        click(neo_ui_find("Play"));
        assert_barks_only_on(NEO_MOUSE_RIGHT, NEO_MOUSE_LEFT);
        click(screen.reopen);
        click(neo_ui_find("Defaults"));
        assert_volumes(80, 60, 100);
        assert_nothing_was_rebound();
        click(neo_ui_find("Quit"));
        assert_false(neo_game_frame(0));
    }
}

/* Leaves the focus on the name. */
static void set_up_by_buttons(neo_button down, neo_button left, neo_button right, neo_button choose) {
    tap_times(left, 2);
    tap(down);
    tap_times(right, 3);
    tap(down);
    tap(left);
    assert_volumes(70, 75, 95);
    tap(down);
    tap(choose);
    assert_int_equal(neo_window_current_mode(), NEO_WINDOW_BORDERLESS);
    tap(choose);
    assert_int_equal(neo_window_current_mode(), NEO_WINDOW_WINDOWED);
    tap(down);
    assert_focus(neo_ui_find("Name"));
}

static void the_keyboard_alone_works_it(void **state) {
    open_menu(1);
    set_up_by_buttons(NEO_KEY_DOWN, NEO_KEY_LEFT, NEO_KEY_RIGHT, NEO_KEY_SPACE);
    neo_input_send_text("Renée the Redoubtable");
    tick(1);
    tap_times(NEO_KEY_BACKSPACE, 3);
    assert_string_equal(settings.name, "Renée the");

    tap_times(NEO_KEY_DOWN, ACTIONS);
    assert_true(
        neo_rect_encloses(neo_ui_screen_bounds(neo_ui_find("Bindings")), neo_ui_screen_bounds(cell(BARK_ROW, KEYS))));
    tap(NEO_KEY_ENTER);
    assert_non_null(prompt.target);
    tap(NEO_KEY_ESCAPE);
    assert_nothing_was_rebound();
    assert_focus(cell(BARK_ROW, KEYS));
    tap_times(NEO_KEY_ENTER, 2);
    assert_bound("Bark", NEO_KEY_ENTER, NEO_PAD_WEST);
    assert_null(prompt.target);

    tap(NEO_KEY_DOWN);
    tap(NEO_KEY_ENTER);
    assert_barks_only_on(NEO_KEY_ENTER, NEO_KEY_E);
    tap(NEO_KEY_ESCAPE);
    assert_true(is_open());
}

static void name_by_gamepad(void) {
    tap_times(NEO_PAD_SOUTH, 2);
    tap(NEO_PAD_RIGHT);
    tap(NEO_PAD_SOUTH);
    while (strcmp(neo_ui_text(neo_ui_focus()), "Shift") != 0 && neo_time_ticks() < 1000)
        tap(NEO_PAD_DOWN);
    tap_times(NEO_PAD_RIGHT, 3);
    tap(NEO_PAD_SOUTH);
    assert_string_equal(settings.name, "Qw");
    assert_focus(neo_ui_find("Name"));
}

static void a_gamepad_alone_works_it(void **state) {
    open_menu(1);
    set_up_by_buttons(NEO_PAD_DOWN, NEO_PAD_LEFT, NEO_PAD_LEFT_STICK_RIGHT, NEO_PAD_SOUTH);
    name_by_gamepad();

    tap_times(NEO_PAD_LEFT_STICK_DOWN, ACTIONS);
    tap(NEO_PAD_RIGHT);
    tap(NEO_PAD_SOUTH);
    assert_non_null(prompt.target);
    tap(NEO_PAD_START);
    assert_nothing_was_rebound();
    assert_focus(cell(BARK_ROW, PAD));
    tap(NEO_PAD_SOUTH);
    tap(NEO_PAD_LEFT_TRIGGER);
    assert_bound("Bark", NEO_KEY_E, NEO_PAD_LEFT_TRIGGER);

    tap(NEO_PAD_START);
    assert_barks_only_on(NEO_PAD_LEFT_TRIGGER, NEO_PAD_WEST);
    tap(NEO_PAD_START);
    assert_focus(cell(BARK_ROW, PAD));
}

static void a_button_that_is_taken_is_swapped(void **state) {
    open_menu(1);
    tap_times(NEO_KEY_DOWN, STEPS_TO_BINDINGS);
    tap(NEO_KEY_ENTER);
    tap(NEO_KEY_D);
    assert_bound("Left", NEO_KEY_D, NEO_PAD_LEFT_STICK_LEFT);
    assert_bound("Right", NEO_KEY_A, NEO_PAD_LEFT_STICK_RIGHT);
    assert_string_equal(neo_ui_text(cell(RIGHT_ROW, KEYS)), "A");

    float start = fox_position().x;
    hold(NEO_KEY_D, SECOND);
    assert_near(fox_position().x, start);
    tap(NEO_KEY_ESCAPE);
    hold(NEO_KEY_D, SECOND);
    assert_within(fox_position().x, start - 150, 0.1);
}

static void waiting_or_the_other_device_cancels_a_rebind(void **state) {
    open_menu(1);
    tap_times(NEO_PAD_DOWN, STEPS_TO_BINDINGS);
    tap(NEO_PAD_SOUTH);
    tick((PROMPT_SECONDS - 1) * SECOND);
    assert_non_null(prompt.target);
    tick(SECOND + 1);
    assert_nothing_was_rebound();
    tap_times(NEO_PAD_SOUTH, 2);
    assert_nothing_was_rebound();
}

static void leaving_the_keyboard_on_the_screen_keeps_the_menu(void **state) {
    static const neo_button ways_out[] = {NEO_KEY_ESCAPE, NEO_PAD_EAST};
    for (int i = 0; i < COUNT_OF(ways_out); i++) {
        open_menu(1);
        tap_times(NEO_PAD_DOWN, STEPS_TO_NAME);
        tap(NEO_PAD_SOUTH);
        tap(ways_out[i]);
        assert_true(is_open());
        assert_focus(neo_ui_find("Name"));
    }
}

static int music_meter_area(void) {
    capture();
    return count_pixels(neo_color_from_hex(0x5bc0eb));
}

static void the_meter_follows_the_volume(void **state) {
    open_menu(1);
    assert_true(music_meter_area() > 8 * 4 * METER_BARS);
    tap_times(NEO_KEY_LEFT, 16);
    assert_int_equal(music_meter_area(), 4 * METER_BARS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_mouse_alone_works_it_at_both_sizes),
        GAME_TEST(the_keyboard_alone_works_it),
        GAME_TEST(a_gamepad_alone_works_it),
        GAME_TEST(a_button_that_is_taken_is_swapped),
        GAME_TEST(waiting_or_the_other_device_cancels_a_rebind),
        GAME_TEST(leaving_the_keyboard_on_the_screen_keeps_the_menu),
        PIXEL_TEST(the_meter_follows_the_volume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
