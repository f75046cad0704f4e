/* LDtk's projects: finding levels, streaming them, reloading, and files that are damaged or too large. */
#include "../save/saving.h"
#include "levels.h"

#define RED_TILE TILES("t", TILE(0, 0, 0))
#define ROOM(name, x) LEVEL(name, x, ENTITIES(ENTITY("Key", name, "")) "," RED_TILE)
#define ROOMS ROOM("One", 0) "," ROOM("Two", 32) "," ROOM("Three", 64)

static void a_level_is_one_map_by_any_of_its_names(void **state) {
    const neo_map first = try_levels(ROOMS);
    assert_int_equal(neo_map_level_count(first), 3);
    assert_true(neo_map_equals(neo_map_load_level("world.ldtk", "One"), first));
    const neo_map second = neo_map_load("world.ldtk#Two");
    assert_ptr_equal(neo_map_describe(second)->level, neo_map_level_at(first, 1));
    assert_true(neo_map_equals(neo_map_load_level("world.ldtk", "id-Two"), second));
    assert_refused(neo_map_load_level("world.ldtk", "Four"), NEO_ERROR_NOT_FOUND, "no level \"Four\"");
    assert_int_equal(neo_map_level_count(try_tmx(GRID(1, 1), "")), 0);
    assert_refused(neo_map_load_level("map.tmx", "One"), NEO_ERROR_ARGUMENT, "map.tmx");
}

static void ask_for_levels(void *user) {
    neo_map *found = user;
    found[0] = neo_map_load_level("world.ldtk", "Two");
    found[1] = neo_map_load_level("world.ldtk", "Three");
}

static void a_draw_hook_gets_a_loaded_level_and_loads_no_other(void **state) {
    neo_map found[2] = {0};
    start_game((neo_game_desc){.on_draw = ask_for_levels, .user = found});
    write_sheet("sheet.qoi");
    write_levels(ROOMS);
    const neo_map second = neo_map_load_level("world.ldtk", "Two");
    assert_true(neo_map_is_loaded(second));
    neo_game_draw();
    assert_true(neo_map_equals(found[0], second) && neo_map_is_null(found[1]));
    assert_complaint(NEO_ERROR_STATE, "draw hook");
    assert_true(neo_map_is_loaded(neo_map_load_level("world.ldtk", "Three")));
}

static void worlds_have_their_own_levels_layouts_and_neighbors(void **state) {
    write_text(
        "world.ldtk",
        "{" DEFS ",'levels':[],'worlds':[{'identifier':'Land','levels':[" ROOM(
            "One", 5) "]},"
                      "{'identifier':'Sea','worldLayout':'LinearVertical','levels':[" ROOM("One", -1) "," LEVEL_WITH(
                          "Deep", -1, "'layerInstances':[],'__neighbours':[{'levelIid':'id-One','dir':'n'}]") "]}]}");
    const neo_map_level *deep = neo_map_describe(try_file("world.ldtk#Deep"))->level;
    assert_string_equal(deep->world, "Sea");
    assert_rect(deep->place, 0, 32, 32, 32);
    assert_int_equal(deep->neighbor_count, 1);
    assert_string_equal(deep->neighbors[0].direction, "n");
    assert_string_equal(deep->neighbors[0].level->iid, "id-One");
    assert_string_equal(neo_map_describe(neo_map_load("world.ldtk#Sea/One"))->level->world, "Sea");
    assert_string_equal(neo_map_describe(neo_map_load("world.ldtk#One"))->level->world, "Land");
}

static void an_external_level_is_read_only_when_asked_for_and_reloads(void **state) {
    make_folder("levels");
    write_text("levels/One.ldtkl", LEVEL("One", 0, RED_TILE));
    built(try_levels(LEVEL_WITH("One", 0, "'layerInstances':null,'externalRelPath':'levels/One.ldtkl'") "," LEVEL_WITH(
        "Two", 0, "'layerInstances':null,'externalRelPath':'levels/Two.ldtkl'")));
    assert_refused(neo_map_load("world.ldtk#Two"), NEO_ERROR_NOT_FOUND, "Two.ldtkl");
    write_text("levels/One.ldtkl", "{\n'layerInstances':[");
    assert_int_equal(neo_asset_reload(), 0);
    assert_complaint(NEO_ERROR_FORMAT, "One.ldtkl");
    capture();
    assert_area(0, 0, 8, 8, NEO_RED);
    write_text("levels/One.ldtkl", LEVEL("One", 0, TILES("t", TILE(0, 0, 8) "," TILE(4, 0, 16))));
    assert_int_equal(neo_asset_reload(), 1);
    capture();
    assert_area(0, 0, 4, 8, NEO_GREEN);
    assert_area(4, 0, 8, 8, NEO_BLUE);
}

static void a_reloaded_level_collides_as_it_now_is(void **state) {
    const neo_map map = try_layers(VALUES("1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"));
    const neo_map_level *old = neo_map_describe(map)->level;
    neo_map_set_collision("Walls", 1, NEO_MAP_SOLID);
    built(map);
    write_levels(LEVEL("One", 0, VALUES("0, 1,0,0,0,0,0,0,0,0,0,0,0,0,0,0")));
    assert_int_equal(neo_asset_reload(), 1);
    neo_hit hit;
    assert_int_equal(neo_overlap_point(neo_v2(4, 4), NULL, &hit, 1), 0);
    assert_int_equal(neo_overlap_point(neo_v2(12, 4), NULL, &hit, 1), 1);
    assert_string_equal(old->name, "One");
}

static const char *streamed(const neo_level_streamer *streamer) {
    static char marks[4];
    for (int i = 0; i < 3; i++)
        marks[i] =
            neo_world_is_null(neo_level_streamer_world(streamer, neo_map_level_at(streamer->map, i))) ? '-' : '#';
    return marks;
}

static neo_level_streamer *start_streaming(void) {
    write_levels(ROOMS);
    const neo_map map = try_file("world.ldtk");
    neo_level_streamer *streamer = neo_level_streamer_add(spawn("player", 4, 4), map);
    assert_string_equal(streamed(streamer), "###");
    streamer->reach = 10;
    tick(1);
    return streamer;
}

static const char *walk_to(const neo_level_streamer *streamer, float x) {
    neo_object_set_world_position(streamer->base.object, neo_v2(x, 4));
    tick(1);
    return streamed(streamer);
}

static void levels_stream_in_and_out_around_an_object(void **state) {
    const neo_level_streamer *streamer = start_streaming();
    assert_string_equal(walk_to(streamer, 21), "#--");
    assert_string_equal(walk_to(streamer, 23), "##-");
    assert_string_equal(walk_to(streamer, 18), "##-");
    assert_string_equal(neo_level_streamer_level(streamer)->name, "One");
    assert_string_equal(walk_to(streamer, 60), "-##");
    capture();
    assert_rect(extent_of(NEO_RED), 32, 0, 8, 8);
    const neo_world here = neo_level_streamer_world(streamer, neo_level_streamer_level(streamer));
    assert_vec2(neo_object_world_position(neo_world_find_object(here, "Key")), 44, 10);
    assert_string_equal(walk_to(streamer, 500), "---");
    assert_null(neo_level_streamer_level(streamer));
}

static void a_second_streamer_keeps_its_levels(void **state) {
    const neo_level_streamer *streamer = start_streaming();
    neo_level_streamer_add(spawn("friend", 4, 4), streamer->map)->reach = 10;
    assert_string_equal(walk_to(streamer, 90), "#-#");
}

static void streaming_rewinds(void **state) {
    const neo_level_streamer *streamer = start_streaming();
    const neo_snapshot before = neo_snapshot_take();
    assert_string_equal(walk_to(streamer, 90), "--#");
    const uint32_t hash = neo_state_hash();
    assert_true(neo_snapshot_restore(before));
    assert_string_equal(streamed(streamer), "#--");
    capture();
    assert_rect(extent_of(NEO_RED), 0, 0, 8, 8);
    assert_string_equal(walk_to(streamer, 90), "--#");
    assert_true(neo_state_hash() == hash);
}

static void a_saved_world_comes_back_with_its_level_and_its_streamer(void **state) {
    set_up_saves(NULL);
    const neo_map map = try_levels(ROOM("One", 0) "," LEVEL(
        "Two", 500, VALUES("1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0") "," TILES("t", TILE(0, 0, 0) "," TILE(4, 0, 16))));
    neo_map_set_collision("Walls", 1, NEO_MAP_SOLID);
    built(neo_map_load("world.ldtk#Two"));
    neo_level_streamer_add(spawn("player", 200, 4), map)->reach = 10;
    neo_save save = open_slot();
    assert_true(neo_save_set_world(save, "all", world) && neo_save_write(save));
    start_game((neo_game_desc){0});
    assert_true(neo_save_restore_world(open_slot(), "all", world));
    capture();
    assert_area(0, 0, 4, 8, NEO_RED);
    assert_area(4, 0, 8, 8, NEO_BLUE);
    neo_hit hit;
    assert_int_equal(neo_overlap_point(neo_v2(4, 4), NULL, &hit, 1), 1);
    const neo_level_streamer *streamer = NEO_GET(neo_world_find_object(world, "player"), neo_level_streamer);
    neo_object_set_world_position(streamer->base.object, neo_v2(4, 4));
    tick(1);
    assert_false(neo_world_is_null(neo_level_streamer_world(streamer, neo_map_level_at(streamer->map, 0))));
}

static void a_project_that_another_tool_saved_loads_the_same(void **state) {
    write_text("world.ldtk", "\xEF\xBB\xBF{\r\n 'levels' : [ {\r\n 'identifier': 'One', 'layerInstances': [ {\r\n"
                             "'__cHei': 1, '__cWid': 2.0, '__gridSize': 8, '__identifier': 'gridTiles', "
                             "'__tilesetDefUid': 1, '__type': 'IntGrid',\r\n"
                             "'autoLayerTiles'\r\n:\r\n[\r\n{\r\n'a': 1e0,\r\n'f': 0,\r\n'px': "
                             "[\r\n8,\r\n0\r\n],\r\n'src': [ 8.0, 0 ]\r\n}\r\n],\r\n"
                             "'intGridCsv': [\r\n0,\r\n12.0\r\n] } ], 'pxHei': 8, 'pxWid': 16 } ],\r\n" DEFS "}\r\n");
    const neo_map map = built(try_file("world.ldtk"));
    assert_int_equal(neo_map_value(map, "gridTiles", 1, 0), 12);
    capture();
    assert_rect(extent_of(NEO_GREEN), 8, 0, 8, 8);
}

static void damage_is_refused_with_its_place(void **state) {
    assert_refused(try_layers(VALUES("1,\n2,\n3") ",\n,"), NEO_ERROR_FORMAT, "line 5");
    assert_refused(try_layers(VALUES("1,2,3")), NEO_ERROR_FORMAT, "\"Walls\"");
    assert_refused(try_layers(VALUES("1 2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0")), NEO_ERROR_FORMAT, "\"Walls\"");
    assert_refused(try_layers(TILES("t", TILE(0, 0, 0) ",{'px':[0,,0]}")), NEO_ERROR_FORMAT, "item 2 of gridTiles");
    assert_refused(try_layers(TILES("t", "{'src':[0,0]}")), NEO_ERROR_FORMAT,
                   "level \"One\", at \"t\": a tile has no px");
    assert_refused(try_layers(ENTITIES("{'__identifier':'Key'}")), NEO_ERROR_FORMAT, "\"Key\": the entity has no px");
    assert_refused(try_layers(TILES_WITH("t", "'layerDefUid':9,", "")), NEO_ERROR_FORMAT, "layerDefUid");
    assert_refused(try_file("One.ldtkl"), NEO_ERROR_ARGUMENT, "only a level");
    assert_refused(try_levels(""), NEO_ERROR_FORMAT, "not an LDtk project with levels");
    write_text("world.ldtk", "{" DEFS_WITH("lost.png") ",'levels':[" ROOMS "]}");
    assert_refused(try_file("world.ldtk"), NEO_ERROR_NOT_FOUND, "lost.png");
}

static void limits_are_checked_before_allocating(void **state) {
    assert_refused(try_layers(LDTK_LAYER("t", "IntGrid", 65536, 65536, "'intGridCsv':[]")), NEO_ERROR_LIMIT, "cells");
    assert_refused(try_layers(VALUES("99999999,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0")), NEO_ERROR_LIMIT, "99999999");
}

/* Returns the allocations that loading and building every level of a project takes. */
static long cost_of_levels(int count) {
    FILE *file = fopen("many.ldtk", "wb");
    (void)fputs("{\"defs\":{},\"levels\":[", file);
    for (int i = 0; i < count; i++)
        (void)fprintf(file, "%s{\"identifier\":\"L%d\",\"pxWid\":8,\"pxHei\":8,\"layerInstances\":[]}", i ? "," : "",
                      i);
    (void)fputs("]}", file);
    (void)fclose(file);
    start_game((neo_game_desc){0});
    const long before = memory.requests;
    const neo_map first = neo_map_load("many.ldtk");
    for (int i = 0; i < count; i++)
        built(neo_map_load_level("many.ldtk", neo_map_level_at(first, i)->name));
    return memory.requests - before;
}

static void a_project_is_parsed_once_for_all_its_levels(void **state) {
    assert_true(cost_of_levels(300) < 11 * cost_of_levels(30));
}

static void what_cannot_be_shown_is_named_in_a_warning(void **state) {
    built(try_layers(TILES("t", TILE(0, 0, 9000))));
    assert_complaint(NEO_ERROR_FORMAT, "outside the tileset's image");
    write_text("world.ldtk", "{" DEFS_WITH("") ",'levels':[" ROOMS "]}");
    built(try_file("world.ldtk"));
    assert_complaint(NEO_ERROR_FORMAT, "the tileset has no image");
    write_text("world.ldtk", "{'jsonVersion':'2.0.0'," DEFS ",'levels':[" ROOMS "]}");
    built(try_file("world.ldtk"));
    assert_complaint(NEO_ERROR_FORMAT, "version 2.0.0");
}

static void a_renamed_level_still_reloads(void **state) {
    const neo_map map = built(try_levels(ROOMS));
    write_levels(
        "{'identifier':'Start','iid':'id-One','pxWid':32,'pxHei':32,'layerInstances':[" TILES("t", TILE(0, 0, 8)) "]}");
    assert_int_equal(neo_asset_reload(), 1);
    assert_string_equal(neo_map_describe(map)->level->name, "Start");
    capture();
    assert_area(0, 0, 8, 8, NEO_GREEN);
}

static void add_streamer(neo_object object, const neo_map_object *source, void *user) {
    assert_null(neo_level_streamer_add(object, source->map));
    assert_complaint(NEO_ERROR_STATE, "a world of your own");
    trace("refused");
}

static void a_levels_own_object_cannot_stream_it(void **state) {
    const neo_level_streamer *streamer = start_streaming();
    const neo_world level = neo_level_streamer_world(streamer, neo_level_streamer_level(streamer));
    add_streamer(neo_world_find_object(level, "Key"), neo_map_object_at(streamer->map, 0), NULL);
    take_trace();
    neo_map_set_prefab("Key", add_streamer, NULL);
    built(streamer->map);
    assert_non_null(strstr(take_trace(), "refused"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_level_is_one_map_by_any_of_its_names),
        GAME_TEST(a_draw_hook_gets_a_loaded_level_and_loads_no_other),
        GAME_TEST(worlds_have_their_own_levels_layouts_and_neighbors),
        PIXEL_TEST(an_external_level_is_read_only_when_asked_for_and_reloads),
        GAME_TEST(a_reloaded_level_collides_as_it_now_is),
        PIXEL_TEST(levels_stream_in_and_out_around_an_object),
        GAME_TEST(a_second_streamer_keeps_its_levels),
        PIXEL_TEST(streaming_rewinds),
        PIXEL_TEST(a_saved_world_comes_back_with_its_level_and_its_streamer),
        GAME_TEST(a_project_that_another_tool_saved_loads_the_same),
        GAME_TEST(damage_is_refused_with_its_place),
        GAME_TEST(limits_are_checked_before_allocating),
        GAME_TEST(a_project_is_parsed_once_for_all_its_levels),
        GAME_TEST(what_cannot_be_shown_is_named_in_a_warning),
        GAME_TEST(a_renamed_level_still_reloads),
        GAME_TEST(a_levels_own_object_cannot_stream_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
