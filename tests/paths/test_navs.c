#include "brute_force.h"

/* Makes a nav from rows of one length, in which # is a wall and a digit a cost. */
static neo_nav draw_nav(const char *text) {
    const int columns = (int)strcspn(text, "|");
    neo_nav nav = neo_nav_create(columns, (int)(strlen(text) + 1) / (columns + 1));
    for (int i = 0; text[i]; i++)
        if (text[i] != '|' && text[i] != '.')
            neo_nav_set_cost(nav, i % (columns + 1), i / (columns + 1), text[i] == '#' ? 0 : (float)(text[i] - '0'));
    return nav;
}

static const char *path_of(neo_nav nav, neo_cell from, neo_cell to, neo_path_desc desc) {
    neo_cell path[32];
    const int count = neo_nav_find_path(nav, from, to, &desc, path, COUNT_OF(path));
    for (int i = 0; i < count; i++)
        trace("%d%d", path[i].column, path[i].row);
    return take_trace();
}

#define PATH(nav, x0, y0, x1, y1, ...) \
    path_of(nav, (neo_cell){x0, y0}, (neo_cell){x1, y1}, (neo_path_desc){__VA_ARGS__})

static void a_path_has_both_ends_and_cuts_no_corner(void **state) {
    neo_nav nav = draw_nav("....|.##.|...#");
    assert_string_equal(PATH(nav, 0, 1, 3, 1, 0), "01 00 10 20 30 31");
    assert_string_equal(PATH(nav, 2, 2, 2, 2, 0), "22");
    assert_string_equal(PATH(nav, 1, 1, 0, 0, 0), "");
    assert_string_equal(PATH(nav, 0, 0, 3, 2, 0), "");
    assert_string_equal(PATH(nav, -1, 0, 0, 0, 0), "");
    assert_string_equal(PATH(nav, 0, 0, 4, 0, 0), "");
    neo_cell few[3] = {[2] = {7, 7}};
    assert_int_equal(neo_nav_find_path(nav, (neo_cell){0, 1}, (neo_cell){3, 1}, NULL, few, 2), 6);
    assert_true(few[1].row == 0 && few[2].row == 7);
    assert_int_equal(neo_nav_find_path(nav, (neo_cell){0, 1}, (neo_cell){3, 1}, NULL, NULL, 0), 6);
}

/* Recordings depend on these, so they may not differ between platforms or releases. */
static void ties_break_in_a_fixed_way(void **state) {
    neo_nav nav = neo_nav_create(5, 3);
    assert_string_equal(PATH(nav, 0, 0, 4, 2, 0), "00 11 22 32 42");
    assert_string_equal(PATH(nav, 0, 0, 4, 2, .no_diagonals = true), "00 10 20 30 40 41 42");
    neo_nav_set_cost(nav, 4, 0, 2);
    assert_string_equal(PATH(nav, 0, 0, 4, 2, 0), "00 11 22 32 42");
    neo_cell next;
    assert_near(neo_nav_flow(nav, (neo_cell){0, 0}, (neo_cell){4, 2}, NULL, &next), 2 + 2 * sqrt(2));
    assert_true(next.column == 1 && next.row == 1);
}

static void it_may_settle_for_the_nearest_cell(void **state) {
    neo_nav nav = draw_nav("..#..|..#..|..#..");
    assert_string_equal(PATH(nav, 0, 0, 4, 2, .or_nearest = true), "00 11 12");
    assert_string_equal(PATH(nav, 0, 0, 2, 0, .or_nearest = true), "00 10");
    assert_string_equal(PATH(nav, 0, 0, -9, 9, .or_nearest = true), "00 01 02");
}

static void smoothing_clears_walls_and_keeps_to_the_road(void **state) {
    assert_string_equal(PATH(neo_nav_create(9, 4), 0, 0, 8, 3, .smooth = true), "00 83");
    assert_string_equal(PATH(draw_nav("......|.####.|.####."), 0, 2, 5, 2, .smooth = true), "02 00 50 52");
    assert_string_equal(PATH(draw_nav("......|.9999.|.9999."), 0, 2, 5, 2, .smooth = true), "02 01 10 40 51 52");
    assert_string_equal(PATH(neo_nav_create(3, 3), 1, 1, 1, 1, .smooth = true), "11");
}

static void paths_and_flows_are_cheapest_among_squares(void **state) {
    neo_random random = neo_random_from_seed(18);
    int found = 0;
    for (int round = 0; round < 120; round++) {
        /* Long grids cross the 64-bit words in which rows and columns are scanned. */
        const int sides[] = {round % 3 == 0 ? neo_random_int(&random, 60, 150) : neo_random_int(&random, 2, 24),
                             neo_random_int(&random, 2, 12)};
        const neo_path_desc desc = {round % 5 == 1, .size = round % 7 < 2 ? 2 + round % 3 : 0};
        neo_nav nav = neo_nav_create(sides[round % 2], sides[1 - round % 2]);
        fill_grid(nav, SQUARES, 1, &random, neo_random_float(&random, 0, desc.size ? 0.04f : 0.3f), round % 4 == 3);
        found += check_paths(&random, &desc);
        neo_nav_destroy(nav);
    }
    assert_true(found > 1000);
}

static neo_nav add_hexagons(int columns, int rows) {
    return neo_nav_add(spawn("field", 5, 7), &(neo_nav_desc){columns, rows, {17.3205f, 20}, .is_hexagonal = true});
}

static void paths_and_flows_are_cheapest_among_hexagons(void **state) {
    neo_random random = neo_random_from_seed(6);
    int found = 0;
    for (int round = 0; round < 30; round++) {
        const neo_path_desc desc = {.size = round % 5 == 0 ? 2 + round % 4 : 0};
        neo_nav nav = add_hexagons(neo_random_int(&random, 2, 20), neo_random_int(&random, 1, 15));
        fill_grid(nav, HEXAGONS, 17.3205f, &random, desc.size ? 0.02f : 0.25f, round % 2);
        found += check_paths(&random, &desc);
    }
    assert_true(found > 200);
}

/* Returns whether a point on the line, or within `margin` of it on each axis, is in a wall that is neither end. */
static bool samples_a_wall(int from, int to, float margin) {
    for (int i = 0; i <= 4 * 840; i++) {
        const neo_vec2 point = neo_vec2_add(neo_vec2_lerp(the.centers[from], the.centers[to], (float)(i >> 2) / 840),
                                            neo_v2(i & 1 ? margin : -margin, i & 2 ? margin : -margin));
        const neo_cell cell = neo_nav_cell_at(the.nav, point);
        if (cost_near(point) == 0 &&
            !(cell.column >= 0 && cell.column < the.columns && (index_of(cell) == from || index_of(cell) == to)))
            return true;
    }
    return false;
}

static void sight_and_smooth_paths_agree_with_sampling(void **state) {
    neo_random random = neo_random_from_seed(3);
    int seen = 0;
    for (int round = 0; round < 16; round++) {
        const bool is_hexagonal = round % 2;
        fill_grid(is_hexagonal ? add_hexagons(9, 8) : neo_nav_create(9, 8), is_hexagonal ? HEXAGONS : SQUARES,
                  is_hexagonal ? 17.3205f : 1, &random, 0.15f, false);
        for (int i = 0; i < 30; i++) {
            const int from = neo_random_int(&random, 0, 71);
            const int to = neo_random_int(&random, 0, 71);
            const bool sees = neo_nav_has_line_of_sight(the.nav, cell_at(from), cell_at(to));
            assert_true(sees == neo_nav_has_line_of_sight(the.nav, cell_at(to), cell_at(from)));
            assert_true(sees != samples_a_wall(from, to, sees ? 0 : 0.02f * the.side));
            seen += sees;
            neo_cell path[72];
            const int count =
                neo_nav_find_path(the.nav, cell_at(from), cell_at(to), &(neo_path_desc){.smooth = true}, path, 72);
            for (int leg = 1; leg < count; leg++)
                assert_false(samples_a_wall(index_of(path[leg - 1]), index_of(path[leg]),
                                            (is_hexagonal ? 0.19f : 0.49f) * the.side));
        }
    }
    assert_in_range(seen, 100, 400);
}

static void a_flow_follows_edits_and_restores_and_outlasts_its_cache(void **state) {
    neo_nav nav = neo_nav_create(20, 1);
    const uint32_t hash = neo_state_hash();
    neo_snapshot snapshot = neo_snapshot_take();
    for (int i = 0; i < 60; i++)
        assert_near(neo_nav_flow(nav, (neo_cell){19, 0}, (neo_cell){i % 20, 0}, NULL, NULL), 19 - i % 20);
    neo_nav_set_cost(nav, 18, 0, 0.25f);
    assert_near(neo_nav_flow(nav, (neo_cell){19, 0}, (neo_cell){17, 0}, NULL, NULL), 1.25);
    assert_int_not_equal(neo_state_hash(), hash);
    neo_snapshot_restore(snapshot);
    assert_near(neo_nav_flow(nav, (neo_cell){19, 0}, (neo_cell){17, 0}, NULL, NULL), 2);
    assert_int_equal(neo_state_hash(), hash);
}

static void bad_arguments_are_refused(void **state) {
    neo_snapshot before_any = neo_snapshot_take();
    assert_true(neo_nav_is_null(neo_nav_create(0, 3)));
    assert_complaint(NEO_ERROR_ARGUMENT, "not 0 x 3");
    assert_true(neo_nav_is_null(neo_nav_create(2, 4097)));
    assert_complaint(NEO_ERROR_LIMIT, "1 to 4096");
    neo_nav nav = neo_nav_create(2, 2);
    const float bad_costs[] = {-1, NAN, INFINITY, 10001};
    for (int i = 0; i < COUNT_OF(bad_costs); i++) {
        assert_false(neo_nav_set_cost(nav, 0, 0, bad_costs[i]));
        assert_complaint(NEO_ERROR_ARGUMENT, "the cost is");
    }
    assert_false(neo_nav_set_cost(nav, 2, 0, 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "(2, 0) is outside the nav, which is 2 x 2");
    assert_false(neo_nav_set_tile_cost(nav, 0, 1));
    assert_complaint(NEO_ERROR_STATE, "not made from a tilemap");
    assert_string_equal(PATH(nav, 0, 0, 1, 1, .size = 33), "");
    assert_complaint(NEO_ERROR_ARGUMENT, "size is 33");
    assert_true(neo_nav_is_null(neo_nav_add(spawn("bare", 0, 0), NULL)));
    assert_complaint(NEO_ERROR_ARGUMENT, "\"bare\" has no tilemap");
    assert_true(neo_nav_is_null(neo_nav_add(spawn("flat", 0, 0), &(neo_nav_desc){2, .rows = 2})));
    assert_complaint(NEO_ERROR_ARGUMENT, "cell_size is 0 x 0");
    assert_true(neo_nav_set_cost(nav, 1, 1, 1e-9f) && neo_nav_cost(nav, 1, 1) > 0 && neo_nav_cost(nav, 2, 2) == 0);
    neo_snapshot_restore(before_any);
    assert_false(neo_nav_is_alive(nav));
    assert_true(neo_nav_is_alive(neo_nav_create(1, 1)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_path_has_both_ends_and_cuts_no_corner),
        GAME_TEST(ties_break_in_a_fixed_way),
        GAME_TEST(it_may_settle_for_the_nearest_cell),
        GAME_TEST(smoothing_clears_walls_and_keeps_to_the_road),
        GAME_TEST(paths_and_flows_are_cheapest_among_squares),
        GAME_TEST(paths_and_flows_are_cheapest_among_hexagons),
        GAME_TEST(sight_and_smooth_paths_agree_with_sampling),
        GAME_TEST(a_flow_follows_edits_and_restores_and_outlasts_its_cache),
        GAME_TEST(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
