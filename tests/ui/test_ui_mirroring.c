/* Margins, and the mirrored layout of a right-to-left language. */
#include "player.h"

static void margins_are_kept_clear_on_each_side(void **state) {
    const neo_ui column = put(neo_ui_flex_add(start_ui(), NEO_UI_COLUMN, 0), 0, 0, 0, 0);
    const neo_ui first = box(column, 10, 10);
    const neo_ui second = box(column, 0, 10);
    neo_ui_style_of(first)->margin = neo_insets_from_sides(1, 2, 30, 4);
    neo_ui_style_of(second)->margin = neo_insets_make(5, 0);
    neo_ui_style_of(second)->width_mode = NEO_UI_FILL;
    assert_bounds(column, 0, 0, 41, 26);
    assert_bounds(first, 1, 2, 10, 10);
    assert_bounds(second, 5, 16, 31, 10);
}

static void anchors_rows_and_insets_are_mirrored(void **state) {
    const neo_ui canvas = start_ui();
    const neo_ui row = put(neo_ui_flex_add(canvas, NEO_UI_ROW, 2), 10, 0, 0, 0);
    const neo_ui first = box(row, 10, 10);
    const neo_ui kept = neo_ui_flex_add(row, NEO_UI_ROW, 0);
    const neo_ui inner = box(kept, 5, 10);
    box(kept, 15, 10);
    const neo_ui map = put(neo_ui_panel_add(canvas), 7, 50, 10, 10);
    const neo_ui stick = put(neo_ui_touch_stick_add(canvas, 0, NEO_STICK_LEFT), 3, 100, 40, 40);
    neo_ui_style_of(row)->padding = neo_insets_from_sides(4, 0, 0, 0);
    neo_ui_style_of(kept)->ignore_mirroring = neo_ui_style_of(map)->ignore_mirroring = true;
    load_language("ar", "");
    for (int round = 0; round < 2; round++, tick(1)) {
        assert_bounds(row, 274, 0, 36, 10);
        assert_bounds(first, 296, 0, 10, 10);
        assert_bounds(inner, 274, 0, 5, 10);
        assert_near(neo_ui_bounds(map).x, 7);
        assert_near(neo_ui_bounds(stick).x, 3);
    }
    neo_language_load(NULL);
    assert_bounds(first, 14, 0, 10, 10);
}

static void bars_and_text_start_at_the_right(void **state) {
    const neo_ui canvas = start_ui();
    neo_ui_style_of(put(neo_ui_progress_add(canvas, 0.25f), 0, 0, 102, 10))->color = NEO_RED;
    neo_ui_style_of(put(neo_ui_label_add(canvas, "H"), 0, 20, 100, 12))->color = NEO_BLUE;
    load_language("he", "");
    capture();
    assert_rect(extent_of(NEO_RED), 294, 1, 25, 8);
    assert_true(extent_of(NEO_BLUE).x > 310);
}

static void a_slider_rises_to_the_left(void **state) {
    const neo_ui slider = put(neo_ui_slider_add(start_ui(), &(neo_ui_slider_desc){.max = 10, .step = 1}), 0, 0, 106, 0);
    load_language("fa", "");
    click_at(297, 8);
    assert_near(neo_ui_value(slider), 2);
    neo_ui_set_focus(slider);
    tap(NEO_KEY_LEFT);
    assert_near(neo_ui_value(slider), 3);
}

static void a_row_scrolls_from_the_right(void **state) {
    const neo_ui view = put(neo_ui_scroll_add(start_ui(), 100), 0, 0, 0, 0);
    neo_ui_style_of(view)->direction = NEO_UI_ROW;
    neo_ui_style_of(view)->gap = 0;
    neo_ui cells[10];
    for (int i = 0; i < COUNT_OF(cells); i++)
        cells[i] = sized(button(view, "x"), 50, 20);
    load_language("ar", "");
    assert_near(neo_ui_screen_bounds(cells[0]).x, 270);
    neo_ui_set_focus(cells[4]);
    assert_near(neo_ui_value(view), 150);
    assert_near(neo_ui_screen_bounds(cells[4]).x, 220);
    tap(NEO_KEY_LEFT);
    assert_ui(neo_ui_focus(), cells[5]);
    click_at(221, 24);
    assert_near(neo_ui_value(view), 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(margins_are_kept_clear_on_each_side), GAME_TEST(anchors_rows_and_insets_are_mirrored),
        PIXEL_TEST(bars_and_text_start_at_the_right),   GAME_TEST(a_slider_rises_to_the_left),
        GAME_TEST(a_row_scrolls_from_the_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
