/* Finding a map's files, and reading them however they were saved. */
#include "maps.h"

#include <locale.h>

#define HALVES_TMX(source)                                                                                 \
    "<?xml version='1.0' encoding='UTF-8'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>\n<map " GRID(                 \
        2, 2) ">\n<tileset firstgid='1' source='" source "'/>\n"                                           \
              "<layer name='prés' width='2' height='2' offsetx='0.5'>\n" PROPERTY("speed", "float", "0.5") \
                  CSV("\n1,2,\n3,4\n") "\n</layer>\n" OBJECTS(                                             \
                      "<object id='1' x='0.25'><polygon points='0,0 0.5,1.5'/></object>") "\n</map>\n"
#define HALVES_JSON(source)                                                                                            \
    "{'width':2,\n'height':2,\n'tilewidth':8,\n'tileheight':8,\n'tilesets':[{'firstgid':1,'source':'" source "'}],\n"  \
    "'layers':[{'type':'tilelayer','name':'pr\\u00e9s','width':2,'height':2,'offsetx':0.5,'properties':{'speed':'0.5'" \
    "},'data'\n:\n[\n1,2\n,\n3,4\n]},\n"                                                                               \
    "{'type':'objectgroup','objects':[{'id':1,'x':0.25,'polygon':[{'x':0,'y':0},{'x':0.5,'y':1.5}]}]}]}\n"

/* Writes a text with a byte order mark before it, and with other line ends. */
static void save_as(const char *path, const char *mark, const char *line_end, const char *text) {
    char saved[4096] = "";
    for (size_t used = 0; *text; text++)
        used += (size_t)(*text == '\n' ? snprintf(saved + used, sizeof saved - used, "%s", line_end)
                                       : snprintf(saved + used, sizeof saved - used, "%c", *text));
    write_text(path, "%s%s", mark, saved);
}

static void check_halves(const char *mark, const char *line_end, const char *text) {
    make_folder("maps");
    make_folder("mes décors");
    make_folder("mes décors/img");
    write_sheet("mes décors/img/été 1.qoi");
    save_as("mes décors/t.tsx", mark, line_end,
            "<tileset tilewidth='8'\ntileheight='8'>\n<image source='img\\été 1.qoi'/>\n</tileset>");
    save_as("mes décors/t.tsj", mark, line_end, "{'tilewidth':8,\n'tileheight':8,\n'image':'img\\/été 1.qoi'}");
    save_as("maps/forêt 1", mark, line_end, text);
    neo_map map = built(try_file("maps\\forêt 1"));
    assert_int_equal(neo_tilemap_get(tiles_named("prés"), 0, 1), 3);
    assert_near(neo_map_layer_at(map, 0)->offset.x, 0.5);
    assert_near(neo_properties_float(&neo_map_layer_at(map, 0)->properties, "speed", 0), 0.5);
    assert_vec2(neo_map_find_object(map, 1)->center, 0.5, 0.75);
}

static void check_both(const char *mark, const char *line_end) {
    check_halves(mark, line_end, HALVES_TMX("../mes décors/t.tsx"));
    check_halves(mark, line_end, HALVES_JSON("../mes décors/t.tsj"));
}

static void a_tilesets_image_is_sought_beside_the_tileset(void **state) { check_both("", "\n"); }

static void a_mark_line_ends_and_white_space_change_nothing(void **state) {
    check_both("\xEF\xBB\xBF", "\n");
    check_both("", "\r\n");
    check_both("", " \t\n\n\t ");
    check_both("", " ");
}

static void backslashes_separate_folders_and_formats_mix(void **state) {
    check_halves("", "\n", HALVES_TMX("..\\mes décors\\t.tsj"));
    check_halves("", "\n", HALVES_JSON("..\\\\mes décors\\\\t.tsx"));
}

static void numbers_have_a_point_in_a_locale_that_uses_a_comma(void **state) {
    if (!setlocale(LC_ALL, "de_DE.UTF-8")) {
        print_message("the locale de_DE.UTF-8 is not installed\n");
        skip();
    }
    check_both("", "\n");
    assert_string_equal(localeconv()->decimal_point, ",");
    assert_non_null(setlocale(LC_ALL, "C"));
}

static void check_missing(const char *contents, const char *missing, const char *asker) {
    assert_true(neo_map_is_null(try_tmx(GRID(1, 1), contents)));
    assert_non_null(strstr(neo_error_message(), asker));
    assert_complaint(NEO_ERROR_NOT_FOUND, missing);
}

static void a_missing_file_is_named_with_the_one_that_asked_for_it(void **state) {
    write_text("blind.tsx", "<tileset tilewidth='8' tileheight='8'><image source='gone.png'/></tileset>");
    write_text("lost.tx", "<template><tileset firstgid='1' source='gone.tsx'/><object gid='1'/></template>");
    check_missing("<tileset firstgid='1' source='gone.tsx'/>", "/gone.tsx", "/map.tmx");
    check_missing("<tileset firstgid='1' source='blind.tsx'/>", "/gone.png", "/blind.tsx");
    check_missing("<imagelayer><image source='gone.png'/></imagelayer>", "/gone.png", "/map.tmx");
    check_missing(OBJECTS("<object template='gone.tx'/>"), "/gone.tx", "/map.tmx");
    check_missing(OBJECTS("<object template='lost.tx'/>"), "/gone.tsx", "/lost.tx");
}

static void a_damaged_file_or_one_of_another_kind_says_so(void **state) {
    assert_refused(try_tmx(GRID(1, 1), "\n<layer>"), NEO_ERROR_FORMAT, "line 3");
    assert_refused(try_json("'layers':[{'data':[1,\n2]}\n,]"), NEO_ERROR_FORMAT, "line 3");
    assert_refused(try_tmx("width='1' height='1' tilewidth='8'", ""), NEO_ERROR_FORMAT, "tileheight is missing");
    assert_refused(try_tmx(GRID(1, 1), "<tileset firstgid='1' source='map.tmx'/>"), NEO_ERROR_FORMAT,
                   "not a Tiled tileset");
    write_text("set.tsx", TILESET);
    assert_refused(try_file("set.tsx"), NEO_ERROR_FORMAT, "not a Tiled map");
}

static void what_is_not_supported_is_named_in_a_warning(void **state) {
    static const char *const cases[][3] = {
        {GRID(1, 1) "orientation='spherical'", "", "\"spherical\""},
        {GRID(1, 1), "<novelty><layer/></novelty>", "<novelty>"},
        {GRID(1, 1), "<imagelayer mode='overlay'/>", "\"overlay\""},
        {GRID(2, 1), TILESET LAYER("a", 2, 1, "5,6"), "the tile 5"},
        {GRID(1, 1), TILESET OBJECTS("<object gid='536870913'/>"), "diagonal"},
        {GRID(1, 1), OBJECTS("<object><text bold='1'>a</text></object><object><text italic='1'>b</text></object>"),
         "bold"},
        {GRID(1, 1), PROPERTY("a", "matrix", "1"), "\"matrix\""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        build_tmx(cases[i][0], cases[i][1]);
        assert_int_equal(logged.complaints, 1);
        assert_complaint(NEO_ERROR_FORMAT, cases[i][2]);
    }
}

static void what_only_the_editor_needs_is_passed_over_in_silence(void **state) {
    build_tmx(GRID(1, 1), "<editorsettings><export target='a'/></editorsettings>" TILESET_WITH(
                              "", "<grid width='8' height='8'/><transformations hflip='1'/>"
                                  "<terraintypes><terrain tile='0'/></terraintypes><wangsets><wangset><wangtile "
                                  "tileid='0'/></wangset></wangsets>"));
    assert_int_equal(logged.complaints, 0);
}

static void an_image_may_be_embedded(void **state) {
#define EMBEDDED(data) "<image format='qoi'><data encoding='base64'>\n" data "\n</data></image>"
#define RED_SQUARE EMBEDDED("cW9pZgAAAAgAAAAIAwD+/wAA/cAAAAAAAAAAAQ==")
    build_tmx(GRID(2, 2),
              "<tileset firstgid='1' tilewidth='8' tileheight='8'>" RED_SQUARE "</tileset>"
              "<tileset firstgid='2' tilewidth='8' tileheight='8'><tile id='0'>" RED_SQUARE
              "</tile></tileset>" LAYER("a", 2, 2, "1,2,0,0") "<imagelayer offsetx='16'>" RED_SQUARE "</imagelayer>");
    capture();
    assert_area(0, 0, 24, 8, neo_rgb(255, 0, 0));
    assert_refused(try_tmx(GRID(1, 1), "<imagelayer>" EMBEDDED("AAAA") "</imagelayer>"), NEO_ERROR_FORMAT, "map.tmx");
}

static void a_template_may_have_a_template(void **state) {
    make_folder("kinds");
    write_text("kinds/base.tx", "<template><object name='base' type='chest' width='6' height='4'>" PROPERTY(
                                    "gold", "int", "3") "</object></template>");
    write_text("kinds/rich.tx",
               "<template><object template='base.tx' name='rich'>" PROPERTY("gems", "int", "5") "</object></template>");
    const neo_map_object *chest =
        neo_map_object_at(try_tmx(GRID(1, 1), OBJECTS("<object template='kinds/rich.tx' height='2'/>")), 0);
    assert_string_equal(chest->name, "rich");
    assert_string_equal(chest->class_name, "chest");
    assert_vec2(chest->size, 6, 2);
    assert_int_equal(
        neo_properties_int(&chest->properties, "gold", 0) + neo_properties_int(&chest->properties, "gems", 0), 8);
    write_text("kinds/base.tx", "<template><object template='rich.tx'/></template>");
    assert_true(neo_map_is_null(try_file("map.tmx")));
    assert_complaint(neo_error_last(), "template");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_tilesets_image_is_sought_beside_the_tileset),
        GAME_TEST(a_mark_line_ends_and_white_space_change_nothing),
        GAME_TEST(backslashes_separate_folders_and_formats_mix),
        GAME_TEST(numbers_have_a_point_in_a_locale_that_uses_a_comma),
        GAME_TEST(a_missing_file_is_named_with_the_one_that_asked_for_it),
        GAME_TEST(a_damaged_file_or_one_of_another_kind_says_so),
        GAME_TEST(what_is_not_supported_is_named_in_a_warning),
        GAME_TEST(what_only_the_editor_needs_is_passed_over_in_silence),
        PIXEL_TEST(an_image_may_be_embedded),
        GAME_TEST(a_template_may_have_a_template),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
