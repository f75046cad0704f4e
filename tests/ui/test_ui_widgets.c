/* Checkboxes, sliders, bars and custom elements. */
#include "player.h"

static void trace_check(neo_ui checkbox, void *user) { trace("%s%d", (const char *)user, neo_ui_is_checked(checkbox)); }

static void a_checkbox_flips_by_every_device(void **state) {
    static char name[] = "box";
    neo_ui checkbox = neo_ui_checkbox_add(neo_ui_menu_add(start_ui()), "Sound", true, trace_check, name);
    click(checkbox);
    tap(NEO_KEY_SPACE);
    tap(NEO_PAD_SOUTH);
    neo_ui_set_checked(checkbox, true);
    tick(1);
    assert_trace("box0 box1 box0");
    assert_true(neo_ui_is_checked(checkbox));
}

/* Makes a slider whose knob travels from x = 10 to 110. */
static neo_ui slider_of(neo_ui_slider_desc desc) {
    desc.on_change = trace_value;
    return put(neo_ui_slider_add(start_ui(), &desc), 7, 0, 106, 0);
}

static void a_slider_is_dragged_even_from_outside(void **state) {
    slider_of((neo_ui_slider_desc){.min = -50, .max = 150});
    point_at(60, 8);
    hold(NEO_MOUSE_LEFT, true);
    point_at(35, 200);
    point_at(300, 200);
    point_at(310, 200);
    hold(NEO_MOUSE_LEFT, false);
    point_at(20, 8);
    assert_trace("50 0 150");
}

static void a_slider_keeps_to_its_steps_and_reaches_its_end(void **state) {
    neo_ui slider = slider_of((neo_ui_slider_desc){.value = 4, .max = 10, .step = 3});
    assert_near(neo_ui_value(slider), 3);
    click_at(65, 8);
    neo_ui_set_focus(slider);
    tap(NEO_KEY_RIGHT);
    tap(NEO_PAD_RIGHT);
    tap(NEO_KEY_RIGHT);
    tap(NEO_PAD_LEFT_STICK_LEFT);
    tap(NEO_KEY_ENTER);
    neo_ui_set_value(slider, -INFINITY);
    tap(NEO_KEY_LEFT);
    assert_trace("6 9 10 9");
}

static void a_key_goes_to_the_next_twentieth(void **state) {
    neo_ui_set_focus(slider_of((neo_ui_slider_desc){.value = 0.53f}));
    tap(NEO_KEY_RIGHT);
    assert_trace("0.55");
    for (int i = 1; i <= 40; i++) {
        float max = 0.1f + 0.37f * (float)i;
        neo_ui slider = slider_of((neo_ui_slider_desc){.value = 0.1f, .min = 0.1f, .max = max});
        neo_ui_set_focus(slider);
        for (int press = 0; press < 40; press++) {
            tap(press < 20 ? NEO_KEY_RIGHT : NEO_KEY_LEFT);
            assert_int_equal(neo_ui_value(slider) == max, press == 19);
            assert_int_equal(neo_ui_value(slider) == 0.1f, press == 39);
        }
    }
}

static void a_progress_bar_stays_from_zero_to_one(void **state) {
    neo_ui bar = neo_ui_progress_add(start_ui(), 7);
    assert_near(neo_ui_value(bar), 1);
    neo_ui_set_value(bar, 0.25f);
    neo_ui_set_value(bar, NAN);
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN");
    click(bar);
    assert_near(neo_ui_value(bar), 0.25);
}

static void bad_arguments_add_nothing(void **state) {
    const neo_ui_slider_desc bad[] = {{.min = 2, .max = 1}, {.max = INFINITY}, {.step = -1}, {.value = NAN}};
    neo_ui canvas = start_ui();
    for (int i = 0; i < COUNT_OF(bad); i++) {
        neo_ui_slider_add(canvas, &bad[i]);
        assert_complaint(NEO_ERROR_ARGUMENT, "neo_ui_slider_add");
    }
    neo_ui_flex_add(canvas, (neo_ui_direction)3, 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_ui_direction");
    neo_ui_flex_add(canvas, NEO_UI_ROW, -1);
    assert_complaint(NEO_ERROR_ARGUMENT, "gap");
    neo_ui_scroll_add(canvas, NAN);
    assert_complaint(NEO_ERROR_ARGUMENT, "length");
    neo_ui_field_add(canvas, &(neo_ui_field_desc){.max_length = -1});
    assert_complaint(NEO_ERROR_ARGUMENT, "max_length");
    assert_int_equal(neo_ui_children(canvas, NULL, 0), 0);
}

static void the_wrong_kind_is_named(void **state) {
    neo_ui canvas = start_ui();
    assert_false(neo_ui_set_text(canvas, "text"));
    assert_complaint(NEO_ERROR_ARGUMENT, "not a label");
    neo_ui_set_value(canvas, 1);
    assert_complaint(NEO_ERROR_ARGUMENT, "not a slider");
    neo_ui_set_checked(canvas, true);
    assert_complaint(NEO_ERROR_ARGUMENT, "not a checkbox");
}

static void text_may_be_set_from_itself(void **state) {
    neo_ui label = neo_ui_label_add(start_ui(), "abcdef");
    neo_ui_set_text(label, neo_ui_text(label) + 2);
    neo_ui_set_textf(label, "%s, and then %s again", neo_ui_text(label), neo_ui_text(label));
    assert_string_equal(neo_ui_text(label), "cdef, and then cdef again");
}

static void trace_rate(neo_ui element, float dt, void *user) { trace("%.0f", 1 / (double)dt); }
static void trace_click(neo_ui element, void *user) { trace("click"); }
static void trace_game(float dt, void *user) { trace("game"); }

static void a_custom_element_updates_first_and_in_unscaled_time(void **state) {
    start_game((neo_game_desc){.on_update = trace_game});
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world});
    neo_ui custom = neo_ui_custom_add(canvas, &(neo_ui_custom_desc){.on_update = trace_rate, .on_click = trace_click});
    neo_time_set_scale(0);
    neo_world_set_paused(world, true);
    click(sized(custom, 9, 9));
    assert_trace("click 60 game");
    neo_ui_set_focus(custom);
    tap(NEO_PAD_SOUTH);
    assert_trace("click 60 game");
    neo_ui_style_of(canvas)->enabled = false;
    tick(1);
    neo_ui_style_of(canvas)->enabled = true;
    neo_ui_style_of(canvas)->visible = false;
    tick(1);
    assert_trace("game game");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_checkbox_flips_by_every_device),
        GAME_TEST(a_slider_is_dragged_even_from_outside),
        GAME_TEST(a_slider_keeps_to_its_steps_and_reaches_its_end),
        GAME_TEST(a_key_goes_to_the_next_twentieth),
        GAME_TEST(a_progress_bar_stays_from_zero_to_one),
        GAME_TEST(bad_arguments_add_nothing),
        GAME_TEST(the_wrong_kind_is_named),
        GAME_TEST(text_may_be_set_from_itself),
        GAME_TEST(a_custom_element_updates_first_and_in_unscaled_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
