/* The Moving AI Lab's grid benchmarks (Nathan Sturtevant), in $NEO_TEST_CONTENT/path/hog2: every problem must give its
 * published length. Skipped without that folder. */
#include "support.h"

static char *read_content(const char *kind, const char *name, const char *suffix) {
    char path[4096];
    size_t size;
    (void)snprintf(path, sizeof path, "%s/path/hog2/%s/%s%s", getenv("NEO_TEST_CONTENT"), kind, name, suffix);
    return (char *)read_file(path, &size);
}

static neo_nav load_map(const char *name) {
    char *text = read_content("maps", name, ".map");
    const int rows = (int)strtol(strstr(text, "height") + strlen("height"), NULL, 10);
    const int columns = (int)strtol(strstr(text, "width") + strlen("width"), NULL, 10);
    const char *at = strstr(strstr(text, "width"), "map") + strlen("map");
    neo_nav nav = neo_nav_create(columns, rows);
    for (int i = 0; i < columns * rows; i++, at++) {
        at += strspn(at, "\r\n");
        if (*at != '.' && *at != 'G')
            assert_true(neo_nav_set_cost(nav, i % columns, i / columns, 0));
    }
    free(text);
    return nav;
}

/* A row is a bucket, a map's name, its width and height, the two ends, and the length. */
static void solve(neo_nav nav, char *row, bool asks_the_flow) {
    static neo_cell path[512 * 512];
    double numbers[7];
    char *at = strstr(row, ".map") + strlen(".map");
    for (int i = 0; i < 7; i++)
        numbers[i] = strtod(at, &at);
    const neo_cell from = {(int)numbers[2], (int)numbers[3]};
    const neo_cell to = {(int)numbers[4], (int)numbers[5]};
    const int count = neo_nav_find_path(nav, from, to, NULL, path, COUNT_OF(path));
    double length = 0;
    assert_true(count > 0);
    for (int i = 1; i < count; i++)
        length += hypot(path[i].column - path[i - 1].column, path[i].row - path[i - 1].row);
    assert_within(length, numbers[6], 0.01);
    if (asks_the_flow)
        assert_within(neo_nav_flow(nav, from, to, NULL, NULL), numbers[6], 0.01);
}

static void every_problem_has_its_published_length(void **state) {
    static const char *const maps[] = {"cities/Paris_1_256",  "cities/Berlin_0_256", "random/random512-25-0",
                                       "rooms/16room_000",    "mapf/maze-128-128-2", "mapf/warehouse-10-20-10-2-1",
                                       "mapf/maze-32-32-2",   "mapf/empty-16-16",    "mapf/room-64-64-8",
                                       "mapf/random-64-64-20"};
    int solved = 0;
    for (int i = 0; i < COUNT_OF(maps); i++) {
        neo_nav nav = load_map(maps[i]);
        const bool is_mapf = maps[i][0] == 'm';
        char *text = is_mapf ? read_content("scenarios/mapf/scen-even", maps[i] + strlen("mapf/"), "-even-1.scen")
                             : read_content("scenarios", maps[i], ".map.scen");
        for (char *row = strchr(text, '\n'); row && strstr(row, ".map"); row = strchr(row + 1, '\n'))
            solve(nav, row, solved++ % 200 == 0);
        free(text);
    }
    assert_int_equal(solved, 9558);
}

int main(void) {
    const struct CMUnitTest tests[] = {GAME_TEST(every_problem_has_its_published_length)};
    return getenv("NEO_TEST_CONTENT") ? cmocka_run_group_tests(tests, NULL, NULL) : 77;
}
