/* Maps that are very large or hostile, and running out of memory. */
#include "maps.h"

static char text[1 << 16];

static const char *repeated(const char *start, const char *middle, int count, const char *end) {
    size_t used = (size_t)snprintf(text, sizeof text, "%s", start);
    for (int i = 0; i <= count; i++) {
        used += (size_t)snprintf(text + used, sizeof text - used, "%s", i < count ? middle : end);
        assert_true(used < sizeof text);
    }
    return text;
}

/* A zstd frame of blocks that each repeat the byte 1 for 128 KB, which makes the id 0x01010101. */
#define ZSTD_LAYER(side)                                                            \
    "<tileset firstgid='16843009' tilewidth='8' tileheight='8'>" SHEET "</tileset>" \
    "<layer name='a' width='" #side "' height='" #side "'><data encoding='base64' compression='zstd'>KLUv/QA4"
#define THREE_BLOCKS "AgAQAQIAEAECABAB"
#define LAST_TWO_BLOCKS "AgAQAQMAEAE=</data></layer>"

static void a_map_of_4096_cells_a_side_loads(void **state) {
    build_tmx(GRID(4096, 4096), repeated(ZSTD_LAYER(4096), THREE_BLOCKS, 170, LAST_TWO_BLOCKS));
    assert_int_equal(neo_tilemap_get(tiles_named("a"), 4095, 4095), 0x01010101);
}

static void a_compression_bomb_is_refused_at_the_first_cell_too_many(void **state) {
    assert_refused(try_tmx(GRID(4, 4), repeated(ZSTD_LAYER(4), THREE_BLOCKS, 4000, LAST_TWO_BLOCKS)), NEO_ERROR_FORMAT,
                   "more than the 16 cells");
    assert_refused(
        try_tmx(
            GRID(4, 4),
            repeated("<layer width='4' height='4'><data encoding='base64' compression='zlib'>eNrswQEBAAAAgJD+r+4ICgAA",
                     "AAAA", 15000, "</data></layer>")),
        NEO_ERROR_FORMAT, "more than the 16 cells");
}

static void sizes_are_checked_before_anything_is_decoded(void **state) {
    assert_refused(try_tmx(GRID(60000, 60000), LAYER("a", 60000, 60000, "x")), NEO_ERROR_LIMIT, "cells together");
    assert_refused(try_tmx(GRID(65537, 1), ""), NEO_ERROR_LIMIT, "65536 a side");
    assert_refused(try_tmx(GRID(1, 1) "infinite='1'",
                           "<layer><data encoding='csv'><chunk x='0' y='0' width='1' height='1'>x</chunk>"
                           "<chunk x='100000' y='0' width='1' height='1'>x</chunk></data></layer>"),
                   NEO_ERROR_LIMIT, "65536 a side");
}

static void an_entity_bomb_is_refused(void **state) {
    write_text("bomb.tmx",
               "<!DOCTYPE map [<!ENTITY a 'aaaaaaaa'><!ENTITY b '&a;&a;&a;&a;'><!ENTITY c '&b;&b;&b;&b;'>]><map " GRID(
                   1, 1) "class='&c;'/>");
    assert_refused(try_file("bomb.tmx"), NEO_ERROR_FORMAT, "entities");
}

static void a_template_cycle_is_refused(void **state) {
    write_text("a.tx", "<template><object template='b.tx'/></template>");
    write_text("b.tx", "<template><object template='a.tx'/></template>");
    assert_refused(try_tmx(GRID(1, 1), OBJECTS("<object template='a.tx'/>")), NEO_ERROR_FORMAT, "cycle");
}

static void deep_nesting_is_refused(void **state) {
    assert_refused(try_tmx(GRID(1, 1), repeated("", "<group>", 5000, "")), NEO_ERROR_LIMIT, "200");
    assert_refused(try_json(repeated("", "'layers':[{", 5000, "")), NEO_ERROR_LIMIT, "200");
}

/* Refuses one allocation, and returns whether the map was loaded and built in full. */
static bool survives_refusal(const char *path, long request) {
    start_game((neo_game_desc){0});
    memory.refuse_from = memory.refuse_to = memory.requests + request;
    neo_map map = neo_map_load(path);
    bool is_built = !neo_map_is_null(map) && neo_map_build(map, world, NULL);
    bool was_refused = memory.requests >= memory.refuse_from;
    memory.refuse_from = 0;
    if (!is_built) {
        assert_complaint(NEO_ERROR_MEMORY, "memory");
        assert_int_equal(neo_world_object_count(world), 0);
        map = built(neo_map_load(path));
    }
    assert_int_equal(neo_world_object_count(world), 5);
    assert_int_equal(neo_tilemap_get(tiles_named("a"), 2, 0), 2);
    assert_true(neo_object_has_tag(neo_map_instance(map, 1), "bat"));
    return !was_refused;
}

static void any_allocation_may_fail(void **state) {
    write_sheet("sheet.qoi");
    write_text("set.tsj", "{'tilewidth':8,'tileheight':8,'image':'sheet.qoi','transparentcolor':'#ff0000',"
                          "'tiles':[{'id':0,'type':'one_way','animation':[{'tileid':1,'duration':50}]}]}");
    write_text("bat.tx", "<template><tileset firstgid='1' source='set.tsj'/><object type='bat' gid='1'>" PROPERTY(
                             "cry", "file", "a.wav") "</object></template>");
    write_text("all.tmx",
               "<map " GRID(3, 2) "><tileset firstgid='1' source='set.tsj'/><group><imagelayer class='sky'>" SHEET
                                  "</imagelayer></group>"
                                  "<layer name='a' width='3' height='2'><data encoding='base64' "
                                  "compression='zlib'>eJxjZIAAJiBmZmBoYGFgEGBkYEgAAAXIAPw=</data></layer>"
                                  "<objectgroup parallaxx='2'><object id='1' "
                                  "template='bat.tx'/><object><text>Hello</text></object></objectgroup></map>");
    long request = 1;
    while (!survives_refusal("all.tmx", request))
        request++;
    assert_true(request > 20);
}

static void a_value_of_the_wrong_kind_is_named(void **state) {
    static const char *const faults[][2] = {
        {"'layers':[{'type':'tilelayer','width':'wide','height':1,'data':[0]}]", "width"},
        {"'layers':[{'type':'objectgroup','visible':'perhaps'}]", "true or false"},
        {"'layers':[{'type':'objectgroup','name':[]}]", "a string"},
        {"'layers':7", "a list of objects"},
        {"'layers':[],'backgroundcolor':'mauve'", "#RRGGBB"},
        {"'layers':[],'properties':3", "properties must be"},
        {"'layers':[],'tilesets':[{'firstgid':1,'image':'sheet.qoi'}]", "no tilewidth"},
        {"'layers':[{'type':'tilelayer','width':2,'height':1,'data':[0,0.5]}]", "cell 1"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++)
        assert_refused(try_json(faults[i][0]), NEO_ERROR_FORMAT, faults[i][1]);
}

static void cells_may_be_written_as_decimals(void **state) {
    build_json("'tilesets':[" JSON_TILESET
               "],'layers':[{'type':'tilelayer','name':'a','width':2,'height':1,'data':[2.0,3e0]}]");
    assert_int_equal(neo_tilemap_get(tiles_named("a"), 0, 0), 2);
    assert_int_equal(neo_tilemap_get(tiles_named("a"), 1, 0), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_map_of_4096_cells_a_side_loads),
        GAME_TEST(a_compression_bomb_is_refused_at_the_first_cell_too_many),
        GAME_TEST(sizes_are_checked_before_anything_is_decoded),
        GAME_TEST(an_entity_bomb_is_refused),
        GAME_TEST(a_template_cycle_is_refused),
        GAME_TEST(deep_nesting_is_refused),
        GAME_TEST(any_allocation_may_fail),
        GAME_TEST(a_value_of_the_wrong_kind_is_named),
        GAME_TEST(cells_may_be_written_as_decimals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
