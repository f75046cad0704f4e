/* Navs on Tiled's hexagonal and staggered layers, whichever lines are shifted. */
#include "../../paths/brute_force.h"
#include "../aseprite/sheets.h"

#include <neo/map.h>

static void paths_are_cheapest_in_every_layout(void **state) {
    neo_random random = neo_random_from_seed(9);
    write_stripes("stripes.png");
    for (int round = 0; round < 16; round++) {
        const bool is_hexagonal = round & 1;
        const bool staggers_x = round & 2;
        const int columns = 7 + round / 8;
        const int rows = 10 - round / 8;
        char text[2048];
        int length = snprintf(
            text, sizeof text,
            "<map orientation='%s' staggeraxis='%c' staggerindex='%s' hexsidelength='30' width='%d' height='%d' "
            "tilewidth='%d' "
            "tileheight='%d'><tileset firstgid='1' tilewidth='4' tileheight='4'><image source='stripes.png'/></tileset>"
            "<layer width='%d' height='%d'><data encoding='csv'>1",
            is_hexagonal ? "hexagonal" : "staggered", staggers_x ? 'x' : 'y', round & 4 ? "even" : "odd", columns, rows,
            is_hexagonal && !staggers_x ? 52 : 60, is_hexagonal && staggers_x ? 52 : 60, columns, rows);
        for (int i = 1; i < columns * rows; i++)
            length += snprintf(text + length, sizeof text - (size_t)length, ",1");
        length += snprintf(text + length, sizeof text - (size_t)length, "</data></layer></map>");
        write_file("level.tmx", text, (size_t)length);
        start_game((neo_game_desc){0});
        assert_true(neo_map_build(neo_map_load("level.tmx"), world, NULL));
        fill_grid(neo_nav_add(NEO_FIND(world, neo_tilemap)->base.object, NULL), is_hexagonal ? HEXAGONS : DIAMONDS,
                  is_hexagonal ? 52 : 42.426f, &random, 0.1f, round % 3 == 0);
        int found = 0;
        for (int i = 0; i < 4; i++)
            found += check_paths(&random, &(neo_path_desc){.no_diagonals = i == 3});
        assert_true(found > 20);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {GAME_TEST(paths_are_cheapest_in_every_layout)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
