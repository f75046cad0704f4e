/* Where cells and objects lie on each orientation. */
#include "maps.h"

#define CELLS TILESET LAYER("a", 3, 3, "1,1,1,1,1,1,1,1,1")
#define SHAPED(orientation, width, height) \
    "orientation='" orientation "' width='3' height='3' tilewidth='" #width "' tileheight='" #height "' "
#define STAGGER(axis, index, side) "staggeraxis='" axis "' staggerindex='" index "' hexsidelength='" #side "' "

static const struct {
    const char *attributes;
    neo_vec2 size, centers[3]; /* of the cells (0, 0), (1, 0) and (0, 1) */
} grids[] = {
    {SHAPED("orthogonal", 15, 9), {45, 27}, {{7.5f, 4.5f}, {22.5f, 4.5f}, {7.5f, 13.5f}}},
    {SHAPED("isometric", 32, 16), {96, 48}, {{48, 8}, {64, 16}, {32, 16}}},
    {SHAPED("staggered", 32, 16), {112, 32}, {{16, 8}, {48, 8}, {32, 16}}},
    {SHAPED("staggered", 33, 17) STAGGER("y", "even", 6), {112, 32}, {{32, 8}, {64, 8}, {16, 16}}},
    {SHAPED("staggered", 32, 16) STAGGER("x", "odd", 0), {64, 56}, {{16, 8}, {32, 16}, {16, 24}}},
    {SHAPED("staggered", 32, 16) STAGGER("x", "even", 0), {64, 56}, {{16, 16}, {32, 8}, {16, 32}}},
    {SHAPED("hexagonal", 16, 16) STAGGER("y", "odd", 8), {56, 40}, {{8, 8}, {24, 8}, {16, 20}}},
    {SHAPED("hexagonal", 16, 16) STAGGER("y", "even", 8), {56, 40}, {{16, 8}, {32, 8}, {8, 20}}},
    {SHAPED("hexagonal", 16, 16) STAGGER("x", "odd", 8), {40, 56}, {{8, 8}, {20, 16}, {8, 24}}},
    {SHAPED("hexagonal", 16, 16) STAGGER("x", "even", 8), {40, 56}, {{8, 16}, {20, 8}, {8, 32}}},
    /* Tiled changed how it lays out hexagons with an odd side. */
    {SHAPED("hexagonal", 16, 17) STAGGER("y", "odd", 7) "version='1.9'", {56, 38}, {{8, 8}, {24, 8}, {16, 19}}},
    {SHAPED("hexagonal", 16, 17) STAGGER("y", "odd", 7) "version='1.10'",
     {56, 41},
     {{8, 8.5f}, {24, 8.5f}, {16, 20.5f}}},
};

static void cells_have_their_centres_on_every_orientation(void **state) {
    for (int i = 0; i < COUNT_OF(grids); i++) {
        neo_map map = build_tmx(grids[i].attributes, CELLS);
        assert_rect(neo_map_describe(map)->bounds, 0, 0, grids[i].size.x, grids[i].size.y);
        assert_rect(neo_tilemap_bounds(tiles_named("a")), 0, 0, grids[i].size.x, grids[i].size.y);
        for (int j = 0; j < 3; j++)
            assert_vec2(neo_tilemap_cell_center(tiles_named("a"), j % 2, j / 2), grids[i].centers[j].x,
                        grids[i].centers[j].y);
    }
}

/* Checks that the border of two cells that touch is halfway between their centres. */
static void check_border(const neo_tilemap *tiles, neo_cell a, neo_cell b) {
    neo_vec2 from = neo_tilemap_cell_center(tiles, a.column, a.row);
    neo_vec2 to = neo_tilemap_cell_center(tiles, b.column, b.row);
    assert_cell(neo_tilemap_cell_at(tiles, from), a.column, a.row);
    assert_cell(neo_tilemap_cell_at(tiles, neo_vec2_lerp(from, to, 0.48f)), a.column, a.row);
    assert_cell(neo_tilemap_cell_at(tiles, neo_vec2_lerp(from, to, 0.52f)), b.column, b.row);
}

static void a_point_finds_its_cell_inside_the_map_and_out(void **state) {
    for (int i = 0; i < COUNT_OF(grids); i++) {
        build_tmx(grids[i].attributes, CELLS);
        neo_object_set_world_position(tiles_named("a")->base.object, neo_v2(100, -50));
        for (int row = -3; row < 5; row++) {
            for (int column = -3; column < 5; column++) {
                check_border(tiles_named("a"), (neo_cell){column, row}, (neo_cell){column + 1, row});
                check_border(tiles_named("a"), (neo_cell){column, row}, (neo_cell){column, row + 1});
            }
        }
    }
}

static void an_infinite_map_keeps_the_stagger_of_tileds_rows(void **state) {
    build_tmx(SHAPED("staggered", 32, 16) "infinite='1'",
              TILESET "<layer name='a'><data encoding='csv'>"
                      "<chunk x='-1' y='-1' width='2' height='2'>1,1,1,1</chunk></data></layer>");
    assert_vec2(neo_tilemap_cell_center(tiles_named("a"), 0, 0), 0, 0);
    assert_vec2(neo_tilemap_cell_center(tiles_named("a"), 1, 1), 16, 8);
    assert_cell(neo_tilemap_cell_at(tiles_named("a"), neo_v2(16, 8)), 1, 1);
}

static void isometric_objects_run_along_the_axes_in_tile_heights(void **state) {
    neo_map map = build_tmx(
        SHAPED("isometric", 32, 16),
        TILESET OBJECTS("<object id='1' x='24' y='8'><point/></object>"
                        "<object id='2' x='16' y='0' width='16' height='16'/><object id='3' gid='1' x='16' y='16'/>"));
    assert_int_equal(neo_map_describe(map)->orientation, NEO_MAP_ISOMETRIC);
    assert_vec2(neo_map_find_object(map, 1)->center, 64, 16);
    const neo_map_object *diamond = neo_map_find_object(map, 2);
    assert_vec2(diamond->center, 64, 16);
    assert_int_equal(diamond->point_count, 4);
    assert_vec2(diamond->points[0], 0, -8);
    assert_vec2(diamond->points[1], 16, 0);
    assert_rect(neo_sprite_bounds(sprite_of(map, 3)), 44, 8, 8, 8);
}

static void isometric_tiles_stand_on_their_cells_with_the_nearer_in_front(void **state) {
    build_tmx("orientation='isometric' width='2' height='2' tilewidth='8' tileheight='4'",
              TILESET LAYER("a", 2, 2, "1,2,0,3"));
    capture();
    assert_area(4, 0, 4, 8, NEO_BLUE);
    assert_area(8, 0, 4, 8, NEO_BLUE);
    assert_area(12, 0, 4, 6, NEO_GREEN);
    assert_area(0, 0, 4, 8, NEO_BLACK);
}

static void the_fourth_flag_turns_a_hexagon_by_a_third(void **state) {
    /* The fourth flag's third of a turn and the diagonal flag's sixth make half a turn. */
    build_tmx(SHAPED("hexagonal", 8, 8) STAGGER("y", "odd", 4), TILESET LAYER("a", 1, 1, "805306372"));
    capture();
    assert_area(1, 1, 2, 2, NEO_BLUE);
    assert_area(5, 1, 2, 2, NEO_YELLOW);
    assert_area(5, 5, 2, 2, NEO_RED);
}

static void an_oblique_map_shifts_its_rows_and_its_objects(void **state) {
    const neo_map map =
        build_tmx(GRID(2, 2) "orientation='oblique' skewx='4'",
                  TILESET LAYER("a", 2, 2, "1,0,0,2") OBJECTS("<object id='1' x='8' y='16'><point/></object>"));
    assert_int_equal(neo_map_describe(map)->orientation, NEO_MAP_OBLIQUE);
    assert_rect(neo_map_describe(map)->bounds, 0, 0, 24, 16);
    assert_vec2(neo_map_find_object(map, 1)->center, 16, 16);
    assert_vec2(neo_tilemap_cell_center(tiles_named("a"), 1, 1), 18, 12);
    assert_cell(neo_tilemap_cell_at(tiles_named("a"), neo_v2(15, 15)), 0, 1);
    capture();
    assert_vec2(neo_vec2_subtract(neo_rect_min(extent_of(NEO_GREEN)), neo_rect_min(extent_of(NEO_RED))), 12, 8);
    assert_refused(try_tmx(GRID(2, 2) "orientation='oblique' skewx='8' skewy='8'", ""), NEO_ERROR_FORMAT, "flatten");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(cells_have_their_centres_on_every_orientation),
        GAME_TEST(a_point_finds_its_cell_inside_the_map_and_out),
        GAME_TEST(an_infinite_map_keeps_the_stagger_of_tileds_rows),
        GAME_TEST(isometric_objects_run_along_the_axes_in_tile_heights),
        PIXEL_TEST(isometric_tiles_stand_on_their_cells_with_the_nearer_in_front),
        PIXEL_TEST(the_fourth_flag_turns_a_hexagon_by_a_third),
        PIXEL_TEST(an_oblique_map_shifts_its_rows_and_its_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
