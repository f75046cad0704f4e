/* Custom properties, in every spelling that Tiled has used. */
#include "maps.h"

static const neo_properties *of(neo_map map) { return &neo_map_describe(map)->properties; }

static void check_plain(const neo_properties *all) {
    assert_string_equal(neo_properties_string(all, "words", ""), "one\ntwo");
    assert_int_equal(neo_properties_int(all, "count", 0), -3);
    assert_near(neo_properties_float(all, "speed", 0), 0.5);
    assert_true(neo_properties_bool(all, "lit", false));
    assert_color(neo_properties_color(all, "ink", NEO_BLACK), neo_rgba(0x11, 0x22, 0x33, 0x80));
}

static void check_typed(const neo_properties *all) {
    check_plain(all);
    const char *const names[] = {"words", "count", "speed", "lit", "ink", "art"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(neo_properties_find(all, names[i])->type, NEO_PROPERTY_STRING + i);
    const char *path = neo_properties_string(all, "art", "");
    assert_int_equal(path[IS_WINDOWS ? strlen("C:") : 0], '/');
    assert_true(neo_texture_is_loaded(neo_texture_load(path)));
}

static void each_type_is_read_from_tmx_and_json(void **state) {
    check_typed(of(
        build_tmx(GRID(1, 1),
                  "<properties><property name='words'>one\ntwo</property><property name='count' type='int' value='-3'/>"
                  "<property name='speed' type='float' value='0.5'/><property name='lit' type='bool' value='true'/>"
                  "<property name='ink' type='color' value='#80112233'/><property name='art' type='file' "
                  "value='sheet.qoi'/></properties>")));
    check_typed(of(build_json(
        "'layers':[],'properties':[{'name':'words','type':'string','value':'one\\ntwo'},{'name':'count','type':'int','"
        "value':-3},"
        "{'name':'speed','type':'float','value':0.5},{'name':'lit','type':'bool','value':true},"
        "{'name':'ink','type':'color','value':'#80112233'},{'name':'art','type':'file','value':'sheet.qoi'}]")));
}

static void old_json_has_an_object_of_values_and_perhaps_one_of_types(void **state) {
    check_typed(of(build_json(
        "'layers':[],'properties':{'words':'one\\ntwo','count':-3,'speed':0.5,'lit':true,'ink':'#80112233','art':'"
        "sheet.qoi'},"
        "'propertytypes':{'words':'string','count':'int','speed':'float','lit':'bool','ink':'color','art':'file'}")));
    check_plain(of(build_json(
        "'layers':[],'properties':{'words':'one\\ntwo','count':'-3','speed':'0.5','lit':'true','ink':'#80112233'}")));
}

static void old_json_keys_its_tiles_by_id(void **state) {
    neo_map map = build_json(
        "'version':1,'tilesets':[{'firstgid':1,'tilewidth':8,'tileheight':8,'tiles':{'10':{'image':'sheet.qoi','type':'"
        "wide'}},"
        "'tileproperties':{'10':{'cost':'4'},'2':{'wet':true}},'tilepropertytypes':{'10':{'cost':'int'},'2':{'wet':'"
        "bool'}}}],"
        "'layers':[{'type':'objectgroup','objects':[{'id':1,'gid':11,'width':0,'height':0,'properties':{}}]}]");
    assert_string_equal(neo_map_tile_class(map, 11), "wide");
    assert_int_equal(neo_properties_find(neo_map_tile_properties(map, 11), "cost")->type, NEO_PROPERTY_INT);
    assert_true(neo_properties_bool(neo_map_tile_properties(map, 3), "wet", false));
    assert_vec2(neo_map_find_object(map, 1)->size, 32, 8);
}

static void check_nested(const neo_properties *all) {
    const neo_property *stats = neo_properties_find(all, "stats");
    assert_int_equal(stats->type, NEO_PROPERTY_CLASS);
    assert_string_equal(stats->custom_type, "Stats");
    assert_int_equal(neo_properties_int(&stats->members, "life", 0), 5);
    assert_near(neo_properties_float(&neo_properties_find(&stats->members, "reach")->members, "x", 0), 1.5);
    assert_int_equal(neo_properties_find(all, "untouched")->members.count, 0);

    const neo_property *loot = neo_properties_find(all, "loot");
    assert_int_equal(loot->type, NEO_PROPERTY_LIST);
    assert_int_equal(loot->members.count, 3);
    assert_string_equal(loot->members.items[0]->text, "gem");
    assert_int_equal(loot->members.items[1]->type, NEO_PROPERTY_OBJECT);
    assert_near(loot->members.items[2]->members.items[0]->number, 7);
    assert_string_equal(neo_properties_find(all, "way")->custom_type, "Way");
}

static void classes_and_lists_nest(void **state) {
    check_nested(of(build_tmx(
        GRID(1, 1),
        "<properties><property name='stats' type='class' propertytype='Stats'>\n<properties>"
        "<property name='life' type='int' value='5'/><property name='reach' type='class'>" PROPERTY(
            "x", "float",
            "1.5") "</property></properties></property>"
                   "<property name='untouched' type='class'/><property name='way' propertytype='Way' value='up'/>"
                   "<property name='loot' type='list'>\n<item value='gem'/><item type='object' value='4'/><item "
                   "type='list'><item type='int' value='7'/></item></property></properties>")));
    check_nested(of(build_json("'layers':[],'properties':[{'name':'stats','type':'class','propertytype':'Stats','value'"
                               ":{'life':5,'reach':{'x':1.5}}},"
                               "{'name':'untouched','type':'class','value':{}},{'name':'way','type':'string','"
                               "propertytype':'Way','value':'up'},"
                               "{'name':'loot','type':'list','value':[{'type':'string','value':'gem'},{'type':'object',"
                               "'value':4},{'type':'list','value':[{'type':'int','value':7}]}]}]")));
}

static void an_unset_colour_or_file_is_empty(void **state) {
    assert_string_equal(neo_properties_string(of(build_tmx(GRID(1, 1), PROPERTY("a", "file", ""))), "a", "?"), "");
    assert_color(neo_properties_color(of(build_tmx(GRID(1, 1), PROPERTY("a", "color", ""))), "a", NEO_RED),
                 NEO_TRANSPARENT);
}

static void a_tile_and_its_objects_inherit_from_the_tileset(void **state) {
    neo_map map = build_tmx(
        GRID(1, 1),
        TILESET_WITH("",
                     "<properties><property name='cost' value='1'/><property name='theme' value='ice'/></properties>"
                     "<tile id='1'>" PROPERTY("cost", "int", "5") "</tile>") OBJECTS("<object id='1' gid='3'/>"));
    assert_int_equal(neo_properties_int(neo_map_tile_properties(map, 1), "cost", 0), 1);
    assert_int_equal(neo_properties_int(neo_map_tile_properties(map, 2 | NEO_TILE_FLIP_X), "cost", 0), 5);
    assert_string_equal(neo_properties_string(neo_map_tile_properties(map, 2), "theme", ""), "ice");
    assert_string_equal(neo_properties_string(&neo_map_find_object(map, 1)->properties, "theme", ""), "ice");
    assert_null(neo_map_tile_properties(map, NEO_NO_TILE));
    assert_null(neo_map_tile_properties(build_tmx(GRID(1, 1), TILESET_WITH("", "<tile id='0' type='bare'/>")), 1));
}

static void a_missing_property_is_silent_and_one_of_another_type_warns(void **state) {
    const neo_properties *all = of(build_tmx(GRID(1, 1), PROPERTY("speed", "float", "0.5")));
    assert_int_equal(neo_properties_int(all, "other", 7), 7);
    assert_int_equal(neo_properties_int(NULL, "speed", 7), 7);
    assert_int_equal(logged.complaints, 0);
    assert_int_equal(neo_properties_int(all, "speed", 7), 7);
    assert_complaint(NEO_ERROR_ARGUMENT, "\"speed\" is not an int");
    assert_false(neo_properties_bool(all, "speed", false));
    assert_complaint(NEO_ERROR_ARGUMENT, "not a bool");
    assert_string_equal(neo_properties_string(all, "speed", "?"), "?");
    assert_complaint(NEO_ERROR_ARGUMENT, "not a string");
    assert_color(neo_properties_color(all, "speed", NEO_RED), NEO_RED);
    assert_complaint(NEO_ERROR_ARGUMENT, "not a colour");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_type_is_read_from_tmx_and_json),
        GAME_TEST(old_json_has_an_object_of_values_and_perhaps_one_of_types),
        GAME_TEST(old_json_keys_its_tiles_by_id),
        GAME_TEST(classes_and_lists_nest),
        GAME_TEST(an_unset_colour_or_file_is_empty),
        GAME_TEST(a_tile_and_its_objects_inherit_from_the_tileset),
        GAME_TEST(a_missing_property_is_silent_and_one_of_another_type_warns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
