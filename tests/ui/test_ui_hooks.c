/* Pressing, dragging and dropping by mouse, touch and gamepad, and tooltips. */
#include "player.h"
#include "simulation.h"

enum { FOOD = 1, TOOL = 2 };
static neo_ui menu, slots[3], apple;

static void pressed(neo_ui element, void *user) { trace("press"); }
static void released(neo_ui element, void *user) { trace("release"); }
static void started(const neo_ui_drag *drag, void *user) { trace("start"); }
static void moved(const neo_ui_drag *drag, void *user) { trace("%g,%g", (double)drag->move.x, (double)drag->move.y); }
static void dropped(const neo_ui_drag *drag, void *user) {
    trace("drop");
    neo_ui_set_parent(drag->source, drag->target);
}
static void ended(const neo_ui_drag *drag, void *user) {
    trace("%s", drag->is_cancelled             ? "cancelled"
                : drag->is_over_world          ? "ground"
                : neo_ui_is_null(drag->target) ? "nowhere"
                                               : "end");
}

/* Three slots of 20, at x = 0, 30 and 60. The middle one takes only tools, and the first has an apple. */
static void build_slots(neo_ui parent) {
    const neo_ui row = put(neo_ui_flex_add(parent, NEO_UI_ROW, 10), 0, 0, 0, 0);
    for (int i = 0; i < 3; i++) {
        slots[i] = painted(box(row, 20, 20), NEO_BLUE);
        neo_ui_set_hooks(slots[i], &(neo_ui_hooks){.accepts = i == 1 ? TOOL : FOOD | TOOL, .on_drop = dropped});
    }
    apple = painted(box(slots[0], 10, 10), NEO_RED);
    neo_ui_set_hooks(apple, &(neo_ui_hooks){pressed, released, FOOD, .on_drag_start = started, .on_drag_end = ended});
}

static void start_menu(void) {
    menu = put(neo_ui_menu_add(start_ui()), 0, 0, 0, 0);
    neo_ui_style_of(menu)->padding = neo_insets_make(0, 0);
    build_slots(menu);
    tick(1);
}

static void drag_mouse(float x, float y, float to_x, float to_y) {
    point_at(x, y);
    hold(NEO_MOUSE_LEFT, true);
    point_at(to_x, to_y);
}

static void touch(float x, float y) {
    neo_input_send_touch(0, neo_v2(x, y));
    tick(1);
}

static void lift(void) {
    neo_input_send_lift(0);
    tick(1);
}

static void the_mouse_drops_only_where_it_is_accepted(void **state) {
    build_slots(start_ui());
    drag_mouse(10, 10, 12, 10);
    assert_trace("press");
    assert_ui(neo_ui_dragged(), NO_UI);
    point_at(40, 10);
    assert_ui(neo_ui_dragged(), apple);
    hold(NEO_MOUSE_LEFT, false);
    assert_trace("start release nowhere");
    drag_mouse(10, 10, 200, 200);
    hold(NEO_MOUSE_LEFT, false);
    assert_trace("press start release ground");
    drag_mouse(10, 10, 70, 10);
    hold(NEO_MOUSE_LEFT, false);
    assert_trace("press start release drop end");
    assert_ui(neo_ui_parent(apple), slots[2]);
    assert_false(neo_input_is_released(NEO_MOUSE_LEFT));
}

static void what_is_carried_is_drawn_at_the_pointer(void **state) {
    build_slots(start_ui());
    drag_mouse(10, 10, 70, 10);
    assert_simulation_untouched(capture());
    assert_rect(extent_of(NEO_RED), 65, 5, 10, 10);
    assert_pixel(70, 0, neo_ui_current_theme().accent);
    point_at(200, 100);
    capture();
    assert_rect(extent_of(NEO_RED), 195, 95, 10, 10);
    assert_pixel(70, 0, NEO_BLUE);
}

static void a_drag_is_no_click_and_a_click_is_no_drag(void **state) {
    const neo_ui item = put(button(start_ui(), "use"), 0, 0, 60, 20);
    neo_ui_set_hooks(item, &(neo_ui_hooks){.kinds = TOOL, .on_drag_end = ended});
    click_at(5, 5);
    assert_trace("use");
    drag_mouse(5, 5, 40, 5);
    hold(NEO_MOUSE_LEFT, false);
    assert_trace("nowhere");
    neo_ui_set_focus(item);
    tap(NEO_PAD_SOUTH);
    assert_trace("use");
    tap(NEO_PAD_WEST);
    assert_ui(neo_ui_dragged(), item);
}

static void escape_or_hiding_cancels_and_destroying_is_safe(void **state) {
    build_slots(start_ui());
    drag_mouse(10, 10, 70, 10);
    tap(NEO_KEY_ESCAPE);
    assert_false(neo_input_is_pressed(NEO_KEY_ESCAPE));
    hold(NEO_MOUSE_LEFT, false);
    assert_trace("press start release cancelled");
    drag_mouse(10, 10, 70, 10);
    neo_ui_style_of(slots[0])->visible = false;
    tick(1);
    hold(NEO_MOUSE_LEFT, false);
    assert_trace("press start release cancelled");
    neo_ui_style_of(slots[0])->visible = true;
    drag_mouse(10, 10, 70, 10);
    neo_ui_destroy(apple);
    neo_game_draw();
    hold(NEO_MOUSE_LEFT, false);
    assert_trace("press start");
    assert_ui(neo_ui_dragged(), NO_UI);
}

static void a_finger_drags_and_drops(void **state) {
    build_slots(start_ui());
    touch(10, 10);
    touch(70, 10);
    lift();
    assert_trace("press start release drop end");
}

static void along_a_list_a_finger_scrolls_unless_it_has_rested(void **state) {
    const neo_ui view = put(neo_ui_scroll_add(start_ui(), 100), 0, 0, 0, 0);
    box(view, 10, 50);
    build_slots(view);
    box(view, 10, 500);
    touch(10, 62);
    touch(10, 42);
    tick(10);
    lift();
    assert_trace("press release");
    assert_near(neo_ui_value(view), 20);
    touch(10, 42);
    tick(25);
    touch(10, 70);
    assert_trace("press start");
    assert_near(neo_ui_value(view), 20);
    touch(10, 99);
    tick(10);
    assert_true(neo_ui_value(view) > 30);
}

static void a_gamepad_carries_with_the_focus(void **state) {
    start_menu();
    assert_ui(neo_ui_focus(), slots[0]);
    tap(NEO_PAD_SOUTH);
    assert_ui(neo_ui_dragged(), apple);
    tap(NEO_PAD_RIGHT);
    tap(NEO_PAD_RIGHT);
    tap(NEO_PAD_SOUTH);
    assert_trace("start drop end");
    assert_ui(neo_ui_parent(apple), slots[2]);
    neo_ui_set_on_back(menu, pressed, NULL);
    tap(NEO_KEY_SPACE);
    tap(NEO_PAD_EAST);
    assert_trace("start cancelled");
}

static void a_press_by_keys_lasts_while_the_key_is_held(void **state) {
    const neo_ui charge = button(neo_ui_menu_add(start_ui()), "click");
    neo_ui_set_hooks(charge, &(neo_ui_hooks){pressed, .on_release = released});
    hold(NEO_KEY_ENTER, true);
    assert_trace("press click");
    hold(NEO_KEY_ENTER, false);
    assert_trace("release");
    neo_ui_set_hooks(charge, NULL);
    tap(NEO_KEY_ENTER);
    assert_trace("click");
}

static void a_window_is_moved_in_canvas_units_but_not_by_its_buttons(void **state) {
    start_ui();
    const neo_ui window = painted(
        put(neo_ui_panel_add(neo_ui_canvas_create(&(neo_ui_canvas_desc){.scale = 2})), 0, 0, 100, 60), NEO_BLUE);
    put(button(window, "x"), 0, 0, 20, 20);
    neo_ui_set_hooks(window, &(neo_ui_hooks){.on_drag = moved});
    drag_mouse(100, 100, 120, 90);
    point_at(122, 90);
    hold(NEO_MOUSE_LEFT, false);
    assert_trace("10,-5 1,0");
    drag_mouse(5, 5, 30, 30);
    hold(NEO_MOUSE_LEFT, false);
    assert_trace("x");
    neo_ui_set_focus(window);
    tap(NEO_KEY_SPACE);
    tap(NEO_KEY_UP);
    assert_trace("0,-12");
}

static void a_tooltip_waits_and_goes_at_a_press(void **state) {
    const neo_ui label = put(neo_ui_label_add(start_ui(), "Luck"), 0, 0, 40, 12);
    neo_ui_set_tooltip(label, "How often things go well.");
    point_at(5, 5);
    tick(25);
    assert_string_equal(neo_ui_shown_tooltip(), "");
    tick(6);
    assert_string_equal(neo_ui_shown_tooltip(), "How often things go well.");
    tap(NEO_MOUSE_LEFT);
    assert_true(neo_input_is_pressed(NEO_MOUSE_LEFT));
    assert_string_equal(neo_ui_shown_tooltip(), "");
}

static void a_tooltip_follows_the_focus_a_finger_and_the_language(void **state) {
    start_menu();
    neo_ui_set_tooltip(apple, neo_tr("Apple"));
    neo_ui_set_tooltip(slots[1], "Tools");
    tap(NEO_PAD_RIGHT);
    tick(31);
    assert_string_equal(neo_ui_shown_tooltip(), "Tools");
    tap(NEO_PAD_LEFT);
    tick(31);
    load_language("fr", "msgid \"Apple\"\nmsgstr \"Pomme\"\n");
    assert_string_equal(neo_ui_shown_tooltip(), "Pomme");
    touch(40, 10);
    tick(31);
    assert_string_equal(neo_ui_shown_tooltip(), "Tools");
    lift();
    assert_string_equal(neo_ui_shown_tooltip(), "");
}

static void a_tooltip_stays_on_the_screen(void **state) {
    const neo_ui corner = put(neo_ui_panel_add(start_ui()), 310, 230, 10, 10);
    neo_ui_set_tooltip(corner, "In the very corner");
    point_at(315, 235);
    tick(31);
    assert_simulation_untouched(capture());
    const neo_rect drawn = extent_except(NEO_BLACK);
    assert_rect(drawn, 320 - drawn.w, 212, neo_font_measure(neo_font_default(), "In the very corner").x + 8, 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_mouse_drops_only_where_it_is_accepted),
        PIXEL_TEST(what_is_carried_is_drawn_at_the_pointer),
        GAME_TEST(a_drag_is_no_click_and_a_click_is_no_drag),
        GAME_TEST(escape_or_hiding_cancels_and_destroying_is_safe),
        GAME_TEST(a_finger_drags_and_drops),
        GAME_TEST(along_a_list_a_finger_scrolls_unless_it_has_rested),
        GAME_TEST(a_gamepad_carries_with_the_focus),
        GAME_TEST(a_press_by_keys_lasts_while_the_key_is_held),
        GAME_TEST(a_window_is_moved_in_canvas_units_but_not_by_its_buttons),
        GAME_TEST(a_tooltip_waits_and_goes_at_a_press),
        GAME_TEST(a_tooltip_follows_the_focus_a_finger_and_the_language),
        PIXEL_TEST(a_tooltip_stays_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
