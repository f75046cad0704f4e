/* Working through a long list row by row takes work in proportion to its length, and gives the right answers. */
#include "player.h"

#include "ui/element.h"

enum { FEW = 400, MANY = 4000, LINE = 12, PITCH = LINE + 2, WINDOW = 100 };

static neo_ui view, rows[MANY];
static neo_ui_style *styles[MANY];

static void add_line(int i) {
    rows[i] = neo_ui_label_add(view, "a line");
    styles[i] = neo_ui_style_of(rows[i]);
    styles[i]->color = NEO_RED;
}

static float end_of(int lines) { return neo_max((float)(lines * PITCH - 2 - WINDOW), 0); }

static void open_view(int lines) {
    view = put(neo_ui_scroll_add(neo_ui_canvas_create(NULL), WINDOW), 0, 0, 0, 0);
    for (int i = 0; i < lines; i++)
        add_line(i);
    tick(1);
}

typedef void row_step(int i, int count);

/* Asserts that ten times the rows take at most twenty times the work, which allows for a logarithm. Quadratic growth
 * would take a hundred times. */
static void assert_linear(bool starts_full, row_step *step) {
    uint64_t work[2];
    start_ui();
    for (int size = 0; size < 2; size++) {
        int count = size ? MANY : FEW;
        open_view(starts_full ? count : 0);
        uint64_t before = neo__ui.work;
        int layouts = neo_game_stats().ui_layouts;
        for (int i = 0; i < count; i++)
            step(i, count);
        work[size] = neo__ui.work - before;
        assert_int_equal(neo_game_stats().ui_layouts, layouts);
        neo_ui_destroy(neo_ui_parent(view));
    }
    assert_in_range(work[1], work[0], 20 * work[0]);
}

#define LINEAR_TEST(name, starts_full)                                          \
    static row_step name##_step;                                                \
    static void name(void **state) { assert_linear(starts_full, name##_step); } \
    static void name##_step(int i, int count)

LINEAR_TEST(a_log_scrolls_to_each_new_line, false) {
    add_line(i);
    neo_ui_set_value(view, INFINITY);
    assert_near(neo_ui_value(view), end_of(i + 1));
}

LINEAR_TEST(a_log_of_wrapped_lines_drops_its_oldest, true) {
    neo_ui oldest;
    assert_int_equal(neo_ui_children(view, &oldest, 1), count);
    neo_ui_destroy(oldest);
    neo_ui_style_of(view)->size.x = 200;
    add_line(i);
    styles[i]->wrap = true;
    neo_ui_set_value(view, INFINITY);
    assert_near(neo_ui_value(view), end_of(count));
}

LINEAR_TEST(each_styled_row_is_asked_for_its_bounds, true) {
    int scattered = i * 37 % count;
    assert_near(neo_ui_bounds(rows[i]).y, i * PITCH);
    assert_near(neo_ui_screen_bounds(rows[scattered]).y, scattered * PITCH);
}

LINEAR_TEST(each_new_row_is_asked_for_its_bounds, false) {
    add_line(i);
    assert_near(neo_ui_bounds(rows[i]).y, i * PITCH);
}

LINEAR_TEST(each_row_is_scrolled_to, true) {
    neo_ui_set_value(view, neo_ui_bounds(rows[i]).y);
    assert_near(neo_ui_screen_bounds(rows[i]).y, neo_max((float)(i * PITCH) - end_of(count), 0));
}

LINEAR_TEST(each_row_is_resized_and_the_last_is_asked, true) {
    neo_ui_style_of(rows[i])->size.y = LINE + 1;
    assert_near(neo_ui_bounds(rows[count - 1]).y, (count - 1) * PITCH + (i + 1 < count ? i + 1 : i));
}

LINEAR_TEST(each_row_is_resized_through_a_kept_address_and_asked, true) {
    styles[i]->size.y = LINE + 1;
    neo_rect bounds = neo_ui_bounds(rows[i]);
    assert_vec2(neo_v2(bounds.y, bounds.h), i * (PITCH + 1), LINE + 1);
}

LINEAR_TEST(each_row_gets_a_second_line, true) {
    neo_ui_set_text(rows[i], "a\nb");
    assert_near(neo_ui_bounds(rows[i]).y, i * (PITCH + LINE));
}

LINEAR_TEST(rows_are_removed_from_both_ends, true) {
    neo_ui_destroy(rows[i % 2 ? i / 2 : count - 1 - i / 2]);
    neo_ui_set_value(view, INFINITY);
    assert_near(neo_ui_value(view), end_of(count - 1 - i));
}

LINEAR_TEST(rows_are_moved_to_the_end, true) {
    neo_ui_set_parent(rows[i], view);
    assert_near(neo_ui_bounds(rows[i]).y, (count - 1) * PITCH);
}

/* The labels and the disabled buttons before it must not be visited to learn that the new row is the first control. */
LINEAR_TEST(each_new_row_is_focused, true) {
    if (i > 0)
        neo_ui_style_of(rows[i - 1])->enabled = false;
    rows[i] = button(view, "new");
    assert_true(neo_ui_set_focus(rows[i]));
    neo_rect bounds = neo_ui_screen_bounds(rows[i]);
    assert_near(bounds.y + bounds.h, WINDOW);
}

LINEAR_TEST(rows_of_one_name_are_found_in_turn, true) {
    for (int row = 0; i == 0 && row < count; row++)
        neo_ui_set_name(rows[row], "to do");
    assert_ui(neo_ui_find("to do"), rows[i]);
    if (i % 2)
        neo_ui_destroy(rows[i]);
    else
        neo_ui_set_name(rows[i], NULL);
}

static void a_search_by_name_goes_back_for_a_new_or_moved_namesake(void **state) {
    start_ui();
    open_view(4);
    for (int i = 3; i > 0; i--) {
        neo_ui_set_name(rows[i], "same");
        assert_ui(neo_ui_find("same"), rows[i]);
    }
    neo_ui_set_parent(rows[3], rows[0]);
    assert_ui(neo_ui_find("same"), rows[3]);
}

static void a_far_row_resized_through_a_kept_address_is_seen(void **state) {
    start_ui();
    open_view(FEW);
    for (int i = 0; i < FEW; i++)
        neo_ui_bounds(rows[i]);
    for (int i = 0; i < FEW / 2; i++) {
        styles[i]->size.y = LINE + 1;
        assert_near(neo_ui_bounds(rows[FEW - 1]).y, (FEW - 1) * PITCH + i + 1);
    }
}

static void after_any_number_of_queries_what_is_promised_is_seen(void **state) {
    start_ui();
    open_view(MANY);
    neo_ui last = rows[MANY - 1];
    neo_ui_style *part = neo_ui_style_of(box(last, 1, 1));
    for (int i = 0; i < 100; i++)
        neo_ui_bounds(rows[i]);
    neo_ui_style *fetched = neo_ui_style_of(rows[500]);
    for (int i = 0; i < 100; i++)
        neo_ui_bounds(last);
    part->size.y = 50;
    assert_near(neo_ui_bounds(last).h, 50);
    fetched->size.y = LINE + 1;
    assert_near(neo_ui_bounds(last).y, (MANY - 1) * PITCH + 1);
    styles[1000]->size.y = LINE + 1;
    tick(1);
    assert_near(neo_ui_bounds(last).y, (MANY - 1) * PITCH + 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_log_scrolls_to_each_new_line),
        GAME_TEST(a_log_of_wrapped_lines_drops_its_oldest),
        GAME_TEST(each_styled_row_is_asked_for_its_bounds),
        GAME_TEST(each_new_row_is_asked_for_its_bounds),
        GAME_TEST(each_row_is_scrolled_to),
        GAME_TEST(each_row_is_resized_and_the_last_is_asked),
        GAME_TEST(each_row_is_resized_through_a_kept_address_and_asked),
        GAME_TEST(each_row_gets_a_second_line),
        GAME_TEST(rows_are_removed_from_both_ends),
        GAME_TEST(rows_are_moved_to_the_end),
        GAME_TEST(each_new_row_is_focused),
        GAME_TEST(rows_of_one_name_are_found_in_turn),
        GAME_TEST(a_search_by_name_goes_back_for_a_new_or_moved_namesake),
        GAME_TEST(a_far_row_resized_through_a_kept_address_is_seen),
        GAME_TEST(after_any_number_of_queries_what_is_promised_is_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
