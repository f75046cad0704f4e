/* The ways in which a layer's cells are stored, and changing them. */
#include "maps.h"

/* The same six ids: 1, 0, 2, then 3 flipped across, 4 with the fourth flag, and 1 flipped down and diagonally. */
#define IDS "1,0,2,2147483651,268435460,1610612737"
static const char *const packed[][2] = {{"", "AQAAAAAAAAACAAAAAwAAgAQAABABAABg"},
                                        {"zlib", "eJxjZIAAJiBmZmBoYGFgEGBkYEgAAAXIAPw="},
                                        {"gzip", "H4sIAAAAAAACA2NkgAAmIGZmYGhgYWAQYGRgSAAAnscrpRgAAAA="},
                                        {"zstd", "KLUv/QRYwQAAAQAAAAAAAAACAAAAAwAAgAQAABABAABgIb/dXQ=="}};

static void check_six(int column, int row) {
    const neo_tile tiles[] = {1, NEO_NO_TILE, 2, 3 | NEO_TILE_FLIP_X, 4, 1 | NEO_TILE_FLIP_Y | NEO_TILE_FLIP_DIAGONAL};
    for (int i = 0; i < 6; i++)
        assert_int_equal(neo_tilemap_get(tiles_named("a"), column + i % 3, row + i / 3), tiles[i]);
}

static neo_map try_packed(const char *compression, const char *data) {
    char text[512];
    (void)snprintf(
        text, sizeof text,
        TILESET
        "<layer name='a' width='3' height='2'><data encoding='base64' compression='%s'>\n  %s\n </data></layer>",
        compression, data);
    return try_tmx(GRID(3, 2), text);
}

static void every_encoding_of_tmx_gives_the_same_tiles(void **state) {
    build_tmx(GRID(3, 2), TILESET LAYER("a", 3, 2, "\n" IDS "\n"));
    check_six(0, 0);
    build_tmx(GRID(3, 2),
              TILESET "<layer name='a' width='3' height='2'><data><tile gid='1'/><tile/><tile gid='2'/>"
                      "<tile gid='2147483651'/> <tile gid='268435460'/><tile gid='1610612737'/></data></layer>");
    check_six(0, 0);
    for (int i = 0; i < COUNT_OF(packed); i++) {
        built(try_packed(packed[i][0], packed[i][1]));
        check_six(0, 0);
    }
}

static void every_encoding_of_json_gives_the_same_tiles(void **state) {
    build_json("'tilesets':[" JSON_TILESET
               "],'layers':[{'type':'tilelayer','name':'a','width':3,'height':2,'data':[" IDS "]}]");
    check_six(0, 0);
    for (int i = 0; i < COUNT_OF(packed); i++) {
        char text[512];
        (void)snprintf(text, sizeof text,
                       "'tilesets':[" JSON_TILESET "],'layers':[{'type':'tilelayer','name':'a','width':3,'height':2,"
                       "'encoding':'base64','compression':'%s','data':'%s'}]",
                       packed[i][0], packed[i][1]);
        build_json(text);
        check_six(0, 0);
    }
}

static void check_chunks(neo_map map) {
    assert_cell(neo_map_describe(map)->first_cell, -16, -16);
    assert_cell(neo_map_describe(map)->size, 19, 18);
    assert_rect(neo_map_describe(map)->bounds, -128, -128, 152, 144);
    check_six(0, 0);
    check_six(16, 16);
    assert_vec2(neo_tilemap_cell_center(tiles_named("a"), 16, 16), 4, 4);
    assert_int_equal(neo_tilemap_get(tiles_named("empty"), 0, 0), NEO_NO_TILE);
}

static void an_infinite_map_has_all_its_chunks(void **state) {
    check_chunks(build_tmx(GRID(3, 2) "infinite='1'",
                           TILESET "<layer name='a' width='3' height='2'><data encoding='csv'>"
                                   "<chunk x='-16' y='-16' width='3' height='2'>" IDS
                                   "</chunk><chunk x='0' y='0' width='3' height='2'>" IDS
                                   "</chunk></data></layer>" LAYER("empty", 3, 2, "")));
    check_chunks(build_json("'infinite':true,'tilesets':[" JSON_TILESET "],'layers':[{'type':'tilelayer','name':'a',"
                            "'startx':-16,'starty':-16,'width':32,'height':32,'x':0,'y':0,'chunks':["
                            "{'x':-16,'y':-16,'width':3,'height':2,'data':[" IDS
                            "]},{'x':0,'y':0,'width':3,'height':2,'data':[" IDS "]}]},"
                            "{'type':'tilelayer','name':'empty','width':0,'height':0,'chunks':[]}]"));
}

static void an_old_layer_may_be_moved_by_whole_cells(void **state) {
    build_tmx(GRID(8, 8), TILESET "<layer name='a' x='2' y='1' width='3' height='2'>" CSV(IDS) "</layer>");
    check_six(2, 1);
}

static void all_four_flags_are_masked_in_layers_and_on_objects(void **state) {
    neo_map map = build_tmx(GRID(2, 1),
                            TILESET "<tileset firstgid='338' tilewidth='8' tileheight='8'>" SHEET
                                    "<tile id='1' type='it'/></tileset>" LAYER("a", 2, 1, "2147483987,4026532179")
                                        OBJECTS("<object id='1' gid='2147483987'/><object id='2' gid='1342177619'/>"));
    assert_int_equal(neo_tilemap_get(tiles_named("a"), 0, 0), 339 | NEO_TILE_FLIP_X);
    assert_int_equal(neo_tilemap_get(tiles_named("a"), 1, 0) & NEO_TILE_NUMBER, 339);
    assert_string_equal(neo_map_tile_class(map, neo_tilemap_get(tiles_named("a"), 1, 0)), "it");
    for (int id = 1; id <= 2; id++) {
        assert_rect(sprite_of(map, id)->source, 8, 0, 8, 8);
        assert_int_equal(sprite_of(map, id)->flip_x, id == 1);
        assert_int_equal(sprite_of(map, id)->flip_y, id == 2);
    }
}

static void data_that_cannot_be_read_says_why(void **state) {
    assert_refused(try_packed("lzma", "AAAA"), NEO_ERROR_FORMAT,
                   "\"lzma\" is not supported; change the map's Tile Layer Format");
    assert_refused(try_packed("zlib", "eJxjZIAAJiBm"), NEO_ERROR_FORMAT, "cut short");
    assert_refused(try_packed("zstd", "KLUv/QRYwQAAAQAA"), NEO_ERROR_FORMAT, "cut short");
    assert_refused(try_packed("", "AQ*A"), NEO_ERROR_FORMAT, "not base64");
    assert_refused(try_tmx(GRID(3, 1), TILESET LAYER("a", 3, 1, "1,2")), NEO_ERROR_FORMAT,
                   "at \"a\": the data has 2 whole cells");
    assert_refused(try_tmx(GRID(2, 1), TILESET LAYER("a", 2, 1, "1,x")), NEO_ERROR_FORMAT, "cell 1");
}

static void a_layer_is_edited_and_cloned_without_changing_the_map(void **state) {
    neo_map map = build_tmx(GRID(2, 1), TILESET LAYER("a", 2, 1, "1,1"));
    neo_tilemap *first = tiles_named("a");
    assert_true(neo_tilemap_set(first, 1, 0, 2));
    neo_object clone = neo_object_clone(first->base.object);
    neo_object_set_world_position(clone, neo_v2(0, 8));
    assert_true(neo_tilemap_set(NEO_GET(clone, neo_tilemap), 0, 0, 3));
    capture();
    assert_area(0, 0, 8, 8, NEO_RED);
    assert_area(0, 8, 8, 8, NEO_BLUE);
    assert_area(8, 0, 8, 16, NEO_GREEN);

    neo_object_destroy(first->base.object);
    neo_object_destroy(clone);
    built(map);
    assert_int_equal(neo_tilemap_get(tiles_named("a"), 1, 0), 1);
    neo_map_destroy(map);
    tick(1);
    capture();
    assert_area(0, 0, 64, 64, NEO_BLACK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_encoding_of_tmx_gives_the_same_tiles),
        GAME_TEST(every_encoding_of_json_gives_the_same_tiles),
        GAME_TEST(an_infinite_map_has_all_its_chunks),
        GAME_TEST(an_old_layer_may_be_moved_by_whole_cells),
        GAME_TEST(all_four_flags_are_masked_in_layers_and_on_objects),
        GAME_TEST(data_that_cannot_be_read_says_why),
        PIXEL_TEST(a_layer_is_edited_and_cloned_without_changing_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
