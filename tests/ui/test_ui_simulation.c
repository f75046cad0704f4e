/* Drawing the UI and querying it write nothing in the simulation, and change no answer that a tick gets. */
#include "player.h"
#include "simulation.h"

enum { ROWS = 200, TICKS = 120, QUERIES = 60 };

static neo_ui view, label, field, rows[ROWS];
static neo_ui_style *kept[ROWS];

static void call_every_getter(void) {
    neo_ui children[4];
    for (int i = 0; i < ROWS; i += 7) {
        neo_ui_bounds(rows[i]);
        neo_ui_screen_bounds(rows[i]);
    }
    neo_ui_bounds(label);
    neo_ui_value(view);
    neo_ui_text(field);
    neo_ui_children(neo_ui_parent(view), children, COUNT_OF(children));
    assert_string_equal(neo_ui_name(neo_ui_find("row")), "row");
    neo_ui_canvas_to_screen(view, neo_ui_screen_to_canvas(view, neo_v2(neo_ui_canvas_scale(view), 0)));
    neo_ui_focus();
    neo_ui_hovered();
    neo_ui_current_theme();
}

/* A draw hook that also reads the styles whose addresses no tick has asked for. */
static void query_while_drawing(neo_ui element, neo_rect bounds, void *user) {
    for (int i = 1; i < ROWS; i += 2)
        assert_true(neo_ui_style_of(rows[i])->visible);
    call_every_getter();
}

/* Builds a menu that fills the screen, with wrapped text, a field and a long list. The even rows' styles are kept. */
static void build_menu(void) {
    neo_ui menu = neo_ui_menu_add(start_ui());
    neo_ui_style_of(menu)->width_mode = neo_ui_style_of(menu)->height_mode = NEO_UI_FILL;
    label = neo_ui_label_add(menu, "A line that is long enough to wrap in a narrow window, but not in a wide one.");
    neo_ui_style_of(label)->wrap = true;
    view = neo_ui_scroll_add(menu, 0);
    neo_ui_style_of(view)->height_mode = NEO_UI_FILL;
    for (int i = 0; i < ROWS; i++) {
        rows[i] = neo_ui_button_add(view, "row", NULL, NULL);
        neo_ui_set_name(rows[i], "row");
        kept[i] = i % 2 ? NULL : neo_ui_style_of(rows[i]);
    }
    field = neo_ui_field_add(menu, &(neo_ui_field_desc){.text = "text"});
    neo_ui_custom_add(menu, &(neo_ui_custom_desc){.on_draw = query_while_drawing});
}

static void a_draw_that_lays_out_writes_nothing(void **state) {
    build_menu();
    assert_simulation_untouched(neo_game_draw());
    assert_int_equal(neo_game_stats().ui_layouts, 1);
    point_at(100, 100);
    neo_ui_set_value(view, INFINITY);
    neo_ui_set_text(label, "Short.");
    kept[4]->size.y = 50;
    neo_ui_destroy(neo_ui_label_add(view, "gone"));
    assert_simulation_untouched(neo_game_draw());
    neo_window_set_size(700, 700);
    int layouts = neo_game_stats().ui_layouts;
    assert_simulation_untouched(neo_game_draw());
    assert_int_equal(neo_game_stats().ui_layouts, layouts + 1);
}

static void a_query_that_lays_out_writes_nothing(void **state) {
    build_menu();
    assert_simulation_untouched(call_every_getter());
    tick(1);
    kept[0]->size.y = 50;
    assert_simulation_untouched(call_every_getter());
    assert_near(neo_ui_bounds(rows[0]).h, 50);
}

static void a_draw_clamps_a_bad_style_and_leaves_its_repair_to_the_tick(void **state) {
    neo_ui_style *style = neo_ui_style_of(painted(put(neo_ui_panel_add(start_ui()), 10, 10, 20, 20), NEO_RED));
    tick(1);
    style->pivot.x = 5;
    assert_simulation_untouched(capture());
    assert_rect(extent_of(NEO_RED), 0, 10, 10, 20);
    assert_int_equal(logged.complaints, 0);
    tick(1);
    assert_complaint(NEO_ERROR_ARGUMENT, "pivot is 5");
    assert_near(style->pivot.x, 1);
}

static void a_hidden_style_is_repaired_although_a_draw_saw_it_first(void **state) {
    neo_ui_style *style = neo_ui_style_of(neo_ui_panel_add(start_ui()));
    style->visible = false;
    style->slices.left = -3;
    assert_simulation_untouched(neo_game_draw());
    tick(1);
    assert_complaint(NEO_ERROR_ARGUMENT, "slices is -3");
    assert_near(style->slices.left, 0);
}

/* Plays seeded input and style writes, with enough queries to spend their budget, and stores every answer. */
static void play(bool draws, float answers[TICKS][QUERIES + 3]) {
    static const neo_button keys[] = {NEO_KEY_DOWN, NEO_KEY_DOWN, NEO_KEY_UP, NEO_KEY_TAB};
    neo_random random = neo_random_from_seed(7);
    build_menu();
    for (int now = 0; now < TICKS; now++) {
        neo_input_send_mouse(neo_v2(100, (float)neo_random_int(&random, 0, 240)));
        neo_input_send_wheel(neo_v2(0, (float)neo_random_int(&random, -1, 9)));
        tap(keys[now % COUNT_OF(keys)]);
        for (int i = 0; i < QUERIES; i++) {
            int even_row = neo_random_int(&random, 0, ROWS - 1) & ~1;
            if (i > QUERIES - 5)
                kept[even_row]->size.y = (float)neo_random_int(&random, 10, 40);
            answers[now][i] = neo_ui_screen_bounds(rows[neo_random_int(&random, 0, ROWS - 1)]).y;
        }
        answers[now][QUERIES] = neo_ui_value(view);
        answers[now][QUERIES + 1] = (float)neo_ui_focus().index;
        answers[now][QUERIES + 2] = (float)neo_ui_hovered().index;
        if (draws && now % 3) {
            neo_window_set_size(200 + 5 * now, 400 - now);
            neo_game_draw();
            neo_window_set_size(320, 240);
        }
    }
}

static void ticks_get_the_same_answers_with_and_without_draws(void **state) {
    static float undrawn[TICKS][QUERIES + 3];
    static float drawn[TICKS][QUERIES + 3];
    play(false, undrawn);
    play(true, drawn);
    assert_memory_equal(drawn, undrawn, sizeof drawn);
    int scrolls = 0;
    for (int now = 1; now < TICKS; now++)
        scrolls += drawn[now][QUERIES] != drawn[now - 1][QUERIES];
    assert_true(scrolls > TICKS / 4); /* so the input did reach the list */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_draw_that_lays_out_writes_nothing),
        GAME_TEST(a_query_that_lays_out_writes_nothing),
        PIXEL_TEST(a_draw_clamps_a_bad_style_and_leaves_its_repair_to_the_tick),
        GAME_TEST(a_hidden_style_is_repaired_although_a_draw_saw_it_first),
        GAME_TEST(ticks_get_the_same_answers_with_and_without_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
