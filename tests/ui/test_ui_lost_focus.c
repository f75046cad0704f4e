/* Focus recovery: where the focus goes when its element is removed, disabled, hidden or moved away. */
#include "player.h"

enum { ROWS = 40, PITCH = 18 };
enum { DESTROY, DISABLE, HIDE, MOVE_AWAY, WAYS };

static neo_ui canvas, menu, list, rows[ROWS];

static neo_ui numbered(neo_ui parent, int number) {
    neo_ui row = button(parent, "");
    neo_ui_set_textf(row, "%d", number);
    return row;
}

static void fill(int count) {
    for (int i = 0; i < count; i++)
        rows[i] = numbered(list, i);
}

static void empty(neo_ui parent) {
    for (neo_ui first; neo_ui_children(parent, &first, 1) > 0;)
        neo_ui_destroy(first);
}

/* A menu with a button before and after its list. The focused row is the third in view, if the list goes that far. */
static void open_list(int focused) {
    canvas = neo_ui_canvas_create(NULL);
    menu = neo_ui_menu_add(canvas);
    button(menu, "before");
    list = neo_ui_scroll_add(menu, 6 * PITCH);
    button(menu, "after");
    fill(ROWS);
    assert_true(neo_ui_set_focus(rows[focused]));
    neo_ui_set_value(list, (float)(focused - 2) * PITCH);
    tick(1);
}

static void take_away(neo_ui element, int way) {
    if (way == DESTROY)
        neo_ui_destroy(element);
    else if (way == MOVE_AWAY)
        assert_true(neo_ui_set_parent(element, canvas));
    else
        *(way == HIDE ? &neo_ui_style_of(element)->visible : &neo_ui_style_of(element)->enabled) = false;
}

static void assert_settled(const char *text, float offset) {
    tick(1);
    assert_focus(text);
    assert_near(neo_ui_value(list), offset);
}

static void the_next_row_takes_over_and_the_list_stays(void **state) {
    start_ui();
    for (int way = 0; way < WAYS; way++) {
        open_list(25);
        take_away(rows[25], way);
        assert_settled("26", 23 * PITCH);
        neo_ui_destroy(canvas);
    }
}

static void the_last_row_hands_back_within_its_list(void **state) {
    start_ui();
    for (int way = 0; way < WAYS; way++) {
        open_list(ROWS - 1);
        float end = neo_ui_value(list);
        take_away(rows[ROWS - 1], way);
        assert_settled("38", way == DISABLE ? end : end - PITCH);
        neo_ui_destroy(canvas);
    }
}

static void several_rows_may_go_at_once(void **state) {
    start_ui();
    for (int way = 0; way < WAYS; way++) {
        open_list(25);
        for (int i = 23; i <= 26; i++)
            take_away(rows[i], way);
        assert_settled("27", 23 * PITCH);
        neo_ui_destroy(canvas);
    }
}

static void the_nearer_side_of_disabled_rows_wins(void **state) {
    start_ui();
    open_list(25);
    for (int i = 25; i < 35; i++)
        take_away(rows[i], DISABLE);
    assert_settled("24", 23 * PITCH);
    for (int i = 0; i < 25; i++)
        take_away(rows[i], DISABLE);
    assert_settled("35", 30 * PITCH - 2); /* just into view */
}

static void a_list_scrolled_away_from_the_focus_stays_there(void **state) {
    start_ui();
    open_list(25);
    neo_ui_set_value(list, 10);
    neo_ui_destroy(rows[25]);
    assert_settled("26", 10);
    neo_ui_destroy(rows[26]);
    assert_settled("27", 10);
}

static void a_refilled_list_keeps_the_index(void **state) {
    start_ui();
    open_list(25);
    empty(list);
    fill(ROWS);
    assert_settled("25", 23 * PITCH);
    empty(menu);
    button(menu, "before");
    list = neo_ui_scroll_add(menu, 6 * PITCH);
    fill(ROWS);
    assert_settled("25", 23 * PITCH);
    empty(list);
    fill(3);
    assert_settled("2", 0);
}

static void a_list_may_stay_empty_for_a_while(void **state) {
    menu = neo_ui_menu_add(start_ui());
    list = neo_ui_scroll_add(menu, 6 * PITCH);
    fill(ROWS);
    neo_ui_set_focus(rows[25]);
    neo_ui_set_value(list, 23 * PITCH);
    tick(1);
    empty(list);
    tick(3);
    assert_ui(neo_ui_focus(), NO_UI);
    fill(ROWS);
    assert_settled("25", 23 * PITCH);
}

static void a_row_keeps_the_focus_while_its_list_is_sorted(void **state) {
    start_ui();
    open_list(25);
    for (int i = ROWS; i-- > 0;)
        neo_ui_set_parent(rows[i], list);
    assert_settled("25", 23 * PITCH);
}

static void a_whole_list_hands_over_to_its_neighbour(void **state) {
    start_ui();
    for (int way = 0; way < WAYS; way++) {
        open_list(25);
        take_away(list, way);
        tick(1);
        assert_focus("after");
        neo_ui_destroy(canvas);
    }
}

static void a_neighbouring_list_is_entered_where_it_shows(void **state) {
    start_ui();
    open_list(25);
    neo_ui first;
    neo_ui_children(menu, &first, 1);
    neo_ui_set_focus(first);
    neo_ui_destroy(first);
    assert_settled("23", 23 * PITCH);
}

static void a_grid_keeps_the_line_or_else_the_column(void **state) {
    start_ui();
    for (int way = 0; way < WAYS; way++) {
        canvas = neo_ui_canvas_create(NULL);
        menu = neo_ui_menu_add(canvas);
        neo_ui lines[4];
        for (int i = 0; i < 12; i++) {
            if (i % 3 == 0)
                lines[i / 3] = neo_ui_flex_add(menu, NEO_UI_ROW, 2);
            rows[i] = numbered(lines[i / 3], i);
        }
        neo_ui_set_focus(rows[5]);
        const neo_ui going[] = {lines[1], rows[8], lines[2], lines[3]};
        const char *heirs[] = {"8", "7", "10", "1"};
        for (int i = 0; i < COUNT_OF(going); i++) {
            take_away(going[i], way);
            tick(1);
            assert_focus(heirs[i]);
        }
        neo_ui_destroy(canvas);
    }
}

static void an_anchored_grid_goes_by_distance(void **state) {
    neo_ui grid = box(neo_ui_menu_add(start_ui()), 100, 100);
    for (int i = 0; i < 9; i++) {
        int line = i / 3;
        rows[i] = put(numbered(grid, i), (float)(i % 3) * 20, (float)line * 30, 18, 18);
    }
    neo_ui_set_focus(rows[5]);
    neo_ui_destroy(rows[5]);
    tick(1);
    assert_focus("4");
    neo_ui_destroy(rows[3]);
    neo_ui_destroy(rows[4]);
    tick(1);
    assert_focus("7");
}

static void confirm_removal(neo_ui yes, void *user) {
    neo_ui_destroy(rows[25]);
    neo_ui_destroy(neo_ui_parent(yes));
}

static void a_dialog_keeps_the_focus_and_gives_it_back_nearby(void **state) {
    start_ui();
    open_list(25);
    neo_ui dialog = neo_ui_menu_add(neo_ui_canvas_create(NULL));
    neo_ui no = button(dialog, "no");
    neo_ui_button_add(dialog, "yes", confirm_removal, NULL);
    tick(1);
    neo_ui_set_parent(no, menu);
    assert_settled("yes", 23 * PITCH);
    tap(NEO_KEY_ENTER);
    assert_settled("26", 23 * PITCH);
}

static void without_a_menu_the_focus_stays_in_its_list_or_goes(void **state) {
    canvas = start_ui();
    button(canvas, "hud");
    list = neo_ui_scroll_add(canvas, 6 * PITCH);
    fill(2);
    neo_ui_set_focus(rows[0]);
    neo_ui_destroy(rows[0]);
    assert_settled("1", 0);
    neo_ui_destroy(rows[1]);
    tick(1);
    assert_ui(neo_ui_focus(), NO_UI);

    neo_ui chat = neo_ui_field_add(list, NULL);
    button(list, "send");
    neo_ui_set_focus(chat);
    take_away(chat, HIDE);
    tick(1);
    assert_ui(neo_ui_focus(), NO_UI);
}

static void disturb(neo_random *dice, neo_ui *element, neo_ui parent) {
    int choice = neo_random_int(dice, 0, 7);
    if (!neo_ui_is_alive(*element))
        *element = choice == 0   ? neo_ui_scroll_add(parent, 20)
                   : choice == 1 ? neo_ui_panel_add(parent)
                   : choice == 2 ? neo_ui_flex_add(parent, NEO_UI_ROW, 0)
                                 : neo_ui_button_add(parent, "", NULL, NULL);
    else if (choice < MOVE_AWAY)
        take_away(*element, choice);
    else if (choice < 6)
        neo_ui_set_parent(*element, choice == MOVE_AWAY ? canvas : parent);
    else
        neo_ui_style_of(*element)->visible = neo_ui_style_of(*element)->enabled = true;
}

static void whatever_changes_the_focus_stays_on_a_usable_part_of_the_top_menu(void **state) {
    canvas = start_ui();
    button(neo_ui_menu_add(canvas), "under");
    menu = neo_ui_menu_add(neo_ui_canvas_create(NULL));
    button(menu, "always");
    neo_ui parts[ROWS] = {menu};
    neo_random dice = neo_random_from_seed(5);
    for (int round = 0; round < 3000; round++) {
        int i = neo_random_int(&dice, 1, ROWS - 1);
        neo_ui parent = parts[neo_random_int(&dice, 0, i / 4)];
        disturb(&dice, &parts[i], neo_ui_is_alive(parent) ? parent : menu);
        tap(round % 2 ? NEO_KEY_TAB : NEO_KEY_W);
        for (neo_ui each = neo_ui_focus(); !neo_ui_equals(each, menu); each = neo_ui_parent(each))
            assert_true(neo_ui_is_alive(each) && neo_ui_style_of(each)->visible && neo_ui_style_of(each)->enabled);
    }
}

static void without_memory_the_focus_still_moves(void **state) {
    list = neo_ui_menu_add(start_ui());
    fill(3);
    neo_ui_bounds(list);
    memory.refuse_from = memory.requests + 1;
    assert_true(neo_ui_set_focus(rows[1]));
    memory.refuse_from = 0;
    assert_complaint(NEO_ERROR_MEMORY, "focus");
    neo_ui_destroy(rows[1]);
    tick(1);
    assert_focus("0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_next_row_takes_over_and_the_list_stays),
        GAME_TEST(the_last_row_hands_back_within_its_list),
        GAME_TEST(several_rows_may_go_at_once),
        GAME_TEST(the_nearer_side_of_disabled_rows_wins),
        GAME_TEST(a_list_scrolled_away_from_the_focus_stays_there),
        GAME_TEST(a_refilled_list_keeps_the_index),
        GAME_TEST(a_list_may_stay_empty_for_a_while),
        GAME_TEST(a_row_keeps_the_focus_while_its_list_is_sorted),
        GAME_TEST(a_whole_list_hands_over_to_its_neighbour),
        GAME_TEST(a_neighbouring_list_is_entered_where_it_shows),
        GAME_TEST(a_grid_keeps_the_line_or_else_the_column),
        GAME_TEST(an_anchored_grid_goes_by_distance),
        GAME_TEST(a_dialog_keeps_the_focus_and_gives_it_back_nearby),
        GAME_TEST(without_a_menu_the_focus_stays_in_its_list_or_goes),
        GAME_TEST(whatever_changes_the_focus_stays_on_a_usable_part_of_the_top_menu),
        GAME_TEST(without_memory_the_focus_still_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
