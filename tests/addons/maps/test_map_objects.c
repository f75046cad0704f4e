/* A map's objects as they are read, and their templates. */
#include "maps.h"

static void a_tile_object_stands_on_its_position_and_a_rectangle_hangs_from_it(void **state) {
    neo_map map = build_tmx(
        GRID(4, 4),
        TILESET OBJECTS("<object id='1' gid='1' x='0' y='32' width='32' height='32'/>"
                        "<object id='2' x='0' y='0' width='32' height='32'/><object id='3' gid='1' x='0' y='32'/>"));
    assert_rect(neo_sprite_bounds(sprite_of(map, 1)), 0, 0, 32, 32);
    for (int id = 1; id <= 2; id++) {
        assert_vec2(neo_object_world_position(neo_map_instance(map, id)), 16, 16);
        assert_vec2(neo_map_find_object(map, id)->size, 32, 32);
    }
    assert_rect(neo_sprite_bounds(sprite_of(map, 3)), 0, 24, 8, 8);
}

static void objects_turn_clockwise_about_their_position(void **state) {
    neo_map map =
        build_tmx(GRID(4, 4), TILESET "<objectgroup offsetx='100'><object id='1' width='20' height='10' rotation='90'/>"
                                      "<object id='2' gid='1' width='20' height='10' rotation='90'/></objectgroup>");
    assert_vec2(neo_map_find_object(map, 1)->center, 95, 10);
    assert_vec2(neo_map_find_object(map, 2)->center, 105, 10);
    assert_near(neo_object_transform(neo_map_instance(map, 1))->rotation, NEO_TAU / 4);
}

static void a_tileset_aligns_its_objects(void **state) {
    const char *const names[] = {"topleft", "top",        "topright", "left",       "center",
                                 "right",   "bottomleft", "bottom",   "bottomright"};
    for (int i = 0; i < 9; i++) {
        char text[256];
        (void)snprintf(text, sizeof text, TILESET_WITH("objectalignment='%s'", "") OBJECTS("<object id='1' gid='1'/>"),
                       names[i]);
        int row = i / 3;
        assert_vec2(neo_map_find_object(build_tmx(GRID(1, 1), text), 1)->center, 4 - i % 3 * 4, 4 - row * 4);
    }
}

static void check_shapes(neo_map map) {
    const neo_map_shape shapes[] = {NEO_MAP_SHAPE_ELLIPSE,  NEO_MAP_SHAPE_POINT, NEO_MAP_SHAPE_POLYGON,
                                    NEO_MAP_SHAPE_POLYLINE, NEO_MAP_SHAPE_TEXT,  NEO_MAP_SHAPE_CAPSULE,
                                    NEO_MAP_SHAPE_RECTANGLE};
    assert_int_equal(neo_map_describe(map)->object_count, COUNT_OF(shapes));
    for (int i = 0; i < COUNT_OF(shapes); i++)
        assert_int_equal(neo_map_object_at(map, i)->shape, shapes[i]);
    const neo_map_object *polygon = neo_map_object_at(map, 2);
    assert_vec2(polygon->center, 14, 17);
    assert_int_equal(polygon->point_count, 3);
    assert_vec2(polygon->points[2], 4, -3);
    assert_string_equal(neo_map_object_at(map, 4)->text, "a & b\nc");
    assert_color(NEO_FIND(world, neo_text)->color, NEO_RED);
    assert_false(neo_object_is_visible(neo_map_instance(map, 9)));
}

static void every_shape_is_read_from_both_formats(void **state) {
    check_shapes(
        build_tmx(GRID(1, 1), OBJECTS("<object><ellipse/></object><object><point/></object>"
                                      "<object x='10' y='20'><polygon points='0,0 8,0 "
                                      "8,-6'/></object><object><polyline points='0,0 1,1'/></object>"
                                      "<object><text color='#ff0000'>a &amp; "
                                      "b\nc</text></object><object><capsule/></object><object id='9' visible='0'/>")));
    check_shapes(
        build_json("'layers':[{'type':'objectgroup','objects':[{'ellipse':true},{'point':true},"
                   "{'x':10,'y':20,'polygon':[{'x':0,'y':0},{'x':8,'y':0},{'x':8,'y':-6}]},{'polyline':[{'x':0,'y':0},{"
                   "'x':1,'y':1}]},"
                   "{'text':{'text':'a & b\\nc','color':'#ff0000'}},{'capsule':true},{'id':9,'visible':false}]}]"));
}

static void check_classes(neo_map map) {
    const char *const classes[] = {"a", "b", "c", "d", "own"};
    for (int i = 0; i < COUNT_OF(classes); i++)
        assert_string_equal(neo_map_object_at(map, i)->class_name, classes[i]);
    assert_string_equal(neo_map_describe(map)->class_name, "level");
    assert_string_equal(neo_map_layer_at(map, 0)->class_name, "cast");
}

static void a_class_is_spelled_either_way_and_comes_from_the_tile(void **state) {
    check_classes(build_tmx(
        GRID(1, 1) "class='level'",
        TILESET_WITH(
            "",
            "<tile id='0' type='c'/><tile id='1' class='d'/>") "<objectgroup class='cast'><object type='a'/><object "
                                                               "class='b'/><object gid='1'/><object gid='2'/><object "
                                                               "gid='1' class='own'/></objectgroup>"));
    check_classes(
        build_json("'class':'level','tilesets':[{'firstgid':1,'tilewidth':8,'tileheight':8,'image':'sheet.qoi',"
                   "'tiles':[{'id':0,'type':'c'},{'id':1,'class':'d'}]}],'layers':[{'type':'objectgroup','class':'cast'"
                   ",'objects':["
                   "{'type':'a'},{'class':'b'},{'gid':1,'type':''},{'gid':2,'class':''},{'gid':1,'type':'own'}]}]"));
}

static void check_instances(neo_map map) {
    const neo_map_object *plain = neo_map_find_object(map, 1);
    assert_string_equal(plain->name, "bat");
    assert_string_equal(plain->class_name, "enemy");
    assert_vec2(plain->center, 18, 12);
    assert_rect(sprite_of(map, 1)->source, 8, 0, 8, 8);
    assert_int_equal(neo_properties_int(&plain->properties, "life", 0), 3);
    assert_int_equal(neo_properties_int(&plain->properties, "legs", 0), 2);

    const neo_map_object *changed = neo_map_find_object(map, 2);
    assert_string_equal(changed->name, "boss");
    assert_vec2(changed->size, 32, 16);
    assert_true(sprite_of(map, 2)->flip_x);
    assert_rect(sprite_of(map, 2)->source, 16, 0, 8, 8);
    assert_int_equal(neo_properties_int(&changed->properties, "life", 0), 9);
}

static void an_instance_takes_from_its_template_what_it_does_not_say(void **state) {
    make_folder("kinds");
    write_text("set.tsx", "<tileset tilewidth='8' tileheight='8'>" SHEET
                          "<tile id='1'><properties><property name='legs' value='2'/>"
                          "<property name='life' value='1'/></properties></tile></tileset>");
    write_text("kinds/bat.tx", "<template><tileset firstgid='1' source='../set.tsx'/><object name='bat' type='enemy' "
                               "gid='2' width='16' height='16'>" PROPERTY("life", "int", "3") "</object></template>");
    write_text("kinds/bat.tj", "{'type':'template','tileset':{'firstgid':1,'source':'../"
                               "set.tsx'},'object':{'name':'bat','type':'enemy','gid':2,"
                               "'width':16,'height':16,'properties':[{'name':'life','type':'int','value':3}]}}");
    check_instances(build_tmx(
        GRID(1, 1), "<tileset firstgid='50' source='set.tsx'/>" OBJECTS(
                        "<object id='1' template='kinds/bat.tx' x='10' y='20'/>"
                        "<object id='2' template='kinds/bat.tj' name='boss' gid='2147483700' width='32'>" PROPERTY(
                            "life", "int", "9") "</object>")));
    check_instances(
        build_json("'tilesets':[{'firstgid':50,'source':'set.tsx'}],'layers':[{'type':'objectgroup','objects':["
                   "{'id':1,'template':'kinds/bat.tj','x':10,'y':20},{'id':2,'template':'kinds/"
                   "bat.tx','name':'boss','gid':2147483700,'width':32,"
                   "'properties':[{'name':'life','type':'int','value':9}]}]}]"));
}

static void instances_of_a_polygon_each_have_their_own_place(void **state) {
    write_text("wedge.tx", "<template><object><polygon points='0,0 8,0 8,4'/></object></template>");
    neo_map map = build_tmx(GRID(1, 1), OBJECTS("<object template='wedge.tx'/><object template='wedge.tx' x='100'/>"));
    for (int i = 0; i < 2; i++) {
        assert_vec2(neo_map_object_at(map, i)->center, 100 * i + 4, 2);
        assert_vec2(neo_map_object_at(map, i)->points[0], -4, -2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_tile_object_stands_on_its_position_and_a_rectangle_hangs_from_it),
        GAME_TEST(objects_turn_clockwise_about_their_position),
        GAME_TEST(a_tileset_aligns_its_objects),
        GAME_TEST(every_shape_is_read_from_both_formats),
        GAME_TEST(a_class_is_spelled_either_way_and_comes_from_the_tile),
        GAME_TEST(an_instance_takes_from_its_template_what_it_does_not_say),
        GAME_TEST(instances_of_a_polygon_each_have_their_own_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
