/* Tilemaps, maps and sheets keep their simulation state apart: drawing and reading write none of it. */
#include "maps.h"
#include "simulation.h"

#include <neo/sheet.h>

#define ANIMATED \
    "<tile id='0'><animation><frame tileid='1' duration='20'/><frame tileid='2' duration='20'/></animation></tile>"
#define TILE_LAYER LAYER("a", 2, 2, "1,2,3,4")
#define OBJECT_LAYER "<objectgroup parallaxx='0.5'><object id='7' type='door' gid='1' x='8' y='24'/></objectgroup>"
#define IMAGE_LAYER "<imagelayer repeatx='1'>" SHEET "</imagelayer>"
#define CONTENTS TILESET_WITH("", ANIMATED) TILE_LAYER OBJECT_LAYER IMAGE_LAYER

static void read_tilemap(const neo_tilemap *tiles) {
    assert_int_not_equal(neo_tilemap_get(tiles, 1, 1), NEO_NO_TILE);
    assert_cell(neo_tilemap_size(tiles), 2, 2);
    assert_cell(neo_tilemap_cell_at(tiles, neo_tilemap_cell_center(tiles, 1, 1)), 1, 1);
    assert_false(neo_rect_is_empty(neo_tilemap_bounds(tiles)));
}

static void read_map(neo_map map) {
    assert_true(neo_object_is_alive(neo_map_instance(map, 7)));
    assert_ptr_equal(neo_map_find_object(map, 7), neo_map_object_at(map, 0));
    assert_string_equal(neo_map_layer_at(map, 0)->name, "a");
    assert_string_equal(neo_map_tile_class(map, 1), "");
    assert_null(neo_map_tile_properties(map, 1));
}

static neo_tilemap *add_plain_tilemap(neo_texture sheet) {
    return neo_tilemap_add(spawn("plain", 0, 0),
                           &(neo_tilemap_desc){2, 2, 8, 8, sheet, .tiles = (neo_tile[]){0, 1, 2, 3}});
}

static void drawing_and_reading_a_plain_tilemap_write_nothing(void **state) {
    neo_tilemap *tiles = add_plain_tilemap(quartered_texture(16));
    neo_animation_grid grid = {.columns = 2, .cell_width = 8, .cell_height = 8, .frame_duration = 0.1f};
    assert_true(neo_tilemap_set_animation(tiles, 3, neo_animation_from_grid(&grid)));
    tick(7);
    assert_simulation_untouched(capture());
    assert_area(8, 8, 8, 8, NEO_GREEN);
    assert_simulation_untouched(read_tilemap(tiles));
}

static void a_late_sheet_limits_the_tiles_whether_or_not_it_was_drawn(void **state) {
    neo_tilemap *tiles = add_plain_tilemap(neo_texture_load("missing.png"));
    assert_complaint(neo_error_last(), "missing.png");
    tiles->texture = quartered_texture(16);
    assert_false(neo_tilemap_set(tiles, 0, 0, 4));
    assert_complaint(NEO_ERROR_ARGUMENT, "not among the sheet's 4");
    tick(1);
    assert_simulation_untouched(capture());
    assert_area(8, 8, 8, 8, NEO_BLUE);
}

static void drawing_and_reading_a_map_write_nothing(void **state) {
    static const char *const grids[] = {GRID(2, 2), GRID(2, 2) "orientation='isometric'",
                                        GRID(2, 2) "orientation='staggered' staggeraxis='x'",
                                        GRID(2, 2) "orientation='hexagonal' hexsidelength='4'"};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        neo_map map = build_tmx(grids[i], CONTENTS);
        tick(2);
        assert_simulation_untouched(capture());
        assert_true(neo_game_stats().quads > 5);
        assert_simulation_untouched(read_tilemap(tiles_named("a")));
        assert_simulation_untouched(read_map(map));
    }
}

static void loading_a_map_or_a_sheet_writes_nothing(void **state) {
    try_tmx(GRID(2, 2), CONTENTS);
    write_text("other.tmx", "<map " GRID(2, 2) ">" CONTENTS "</map>");
    write_text("sheet.json", "{'frames':[{'frame':{'x':0,'y':0,'w':8,'h':8}}],'meta':{'image':'sheet.qoi'}}");
    neo_sheet_destroy(neo_sheet_load("sheet.json")); /* so that its bus has joined */
    assert_simulation_untouched(assert_true(neo_map_is_loaded(neo_map_load("other.tmx"))));
    assert_simulation_untouched(assert_int_equal(neo_sheet_frame_count(neo_sheet_load("sheet.json")), 1));
}

static void prefabs_are_simulation_state(void **state) {
    assert_true(neo_map_set_prefab("door", NULL, NULL));
    copy_simulation();
    assert_true(neo_map_set_prefab("door", NULL, state));
    assert_non_null(simulation_change());
}

static void set_prefab(void *user) { assert_false(neo_map_set_prefab("door", NULL, NULL)); }

static void a_draw_cannot_set_a_prefab(void **state) {
    start_game((neo_game_desc){.on_draw = set_prefab});
    tick(1);
    capture();
    assert_complaint(NEO_ERROR_STATE, "neo_map_set_prefab");
}

static void each_map_has_the_instances_of_its_own_latest_build(void **state) {
    neo_map first = build_tmx(GRID(2, 2), CONTENTS);
    write_text("other.tmx", "<map " GRID(2, 2) ">" CONTENTS "</map>");
    neo_map second = neo_map_load("other.tmx");
    assert_true(neo_object_is_null(neo_map_instance(second, 7)));
    neo_object earlier = neo_map_instance(built(second), 7);
    neo_object later = neo_map_instance(built(second), 7);
    assert_false(neo_object_equals(earlier, later));
    neo_map_destroy(first);
    assert_same(neo_map_instance(second, 7), later);
    assert_true(neo_object_is_null(neo_map_instance(neo_map_load("map.tmx"), 7)));
    read_tilemap(tiles_named("a")); /* the first map's layer, which keeps its cells and their layout */
    tick(1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(drawing_and_reading_a_plain_tilemap_write_nothing),
        PIXEL_TEST(a_late_sheet_limits_the_tiles_whether_or_not_it_was_drawn),
        PIXEL_TEST(drawing_and_reading_a_map_write_nothing),
        GAME_TEST(loading_a_map_or_a_sheet_writes_nothing),
        GAME_TEST(prefabs_are_simulation_state),
        GAME_TEST(a_draw_cannot_set_a_prefab),
        GAME_TEST(each_map_has_the_instances_of_its_own_latest_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
