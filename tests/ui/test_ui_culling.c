/* A draw passes over the rows that are out of sight, and loses nothing that shows. */
#include "player.h"

#include "ui/element.h"

static void a_draw_visits_only_what_is_in_view(void **state) {
    uint64_t work[2];
    for (int size = 0; size < 2; size++) {
        const neo_ui view = neo_ui_scroll_add(start_ui(), 100);
        for (int i = 0; i < (size ? 5000 : 50); i++)
            button(view, "row");
        neo_ui_set_value(view, size ? 40000 : 400);
        neo_game_draw();
        const uint64_t before = neo__ui.work;
        neo_game_draw();
        work[size] = neo__ui.work - before;
    }
    assert_in_range(work[1], 1, 2 * work[0]);
}

static void draw_dot(neo_ui element, neo_rect bounds, void *user) {
    neo_draw_rect(neo_rect_make(50, 50, 2, 2), NEO_BLUE);
}

static void what_reaches_in_from_far_rows_is_drawn(void **state) {
    for (int way = 0; way < 4; way++) {
        const neo_ui column = put(neo_ui_flex_add(start_ui(), NEO_UI_COLUMN, 0), 0, -2000, 0, 0);
        neo_ui rows[200];
        for (int i = 0; i < COUNT_OF(rows); i++)
            rows[i] = box(column, 20, 20);
        neo_ui_style *kept = neo_ui_style_of(painted(rows[10], NEO_BLUE));
        neo_game_draw();
        if (way == 0)
            painted(put(neo_ui_panel_add(rows[190]), 0, -1750, 5, 5), NEO_BLUE);
        else if (way == 1)
            neo_ui_custom_add(rows[0], &(neo_ui_custom_desc){.on_draw = draw_dot});
        else if (way == 2)
            kept->scale = 190;
        else
            neo_ui_style_of(
                put(neo_ui_label_add(rows[80],
                                     "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\nH"),
                    0, 0, 5, 5))
                ->color = NEO_BLUE;
        capture();
        assert_true(count_pixels(NEO_BLUE) > 0);
    }
}

static void every_row_in_view_is_drawn_wherever_it_is_scrolled(void **state) {
    neo_random random = neo_random_from_seed(7);
    for (int round = 0; round < 24; round++) {
        const neo_ui view = put(neo_ui_scroll_add(start_ui(), 100), 0, 0, 0, 0);
        neo_ui_style_of(view)->direction = round % 2 ? NEO_UI_ROW : NEO_UI_COLUMN;
        neo_ui_style_of(view)->gap = 0;
        for (int i = 0; i < 150; i++) {
            const float length = (float)neo_random_int(&random, 1, 60);
            neo_ui_style_of(painted(box(view, round % 2 ? length : 10, round % 2 ? 10 : length), NEO_RED))->visible =
                neo_random_int(&random, 0, 3) > 0;
        }
        load_language(round % 4 < 2 ? "ar" : "en", "");
        neo_ui_set_value(view, (float)neo_random_int(&random, 0, 4000));
        capture();
        assert_int_equal(count_pixels(NEO_RED), 1000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_draw_visits_only_what_is_in_view),
        PIXEL_TEST(what_reaches_in_from_far_rows_is_drawn),
        GAME_TEST(every_row_in_view_is_drawn_wherever_it_is_scrolled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
