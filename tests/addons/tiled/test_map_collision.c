/* Tiles' collision shapes, as a body finds them. */
#include "maps.h"

#define SHAPE(id, objects) "<tile id='" #id "'>" OBJECTS(objects) "</tile>"
#define FULL "<object width='8' height='8'/>"
#define BALL "<object width='8' height='8'><ellipse/></object>"
#define FLOOR(cells) LAYER("a", 1, 3, "0,0," cells)
#define FLOOR_WITH(solid, cells) \
    "<layer name='a' width='1' height='3'>" PROPERTY("solid", "bool", solid) CSV("0,0," cells) "</layer>"

/* Drops or throws a small box, and returns where its lower edge ends up. The floor's cell spans 16 to 24. */
static float travel(float x, float y, float speed) {
    neo_object box = spawn("box", x, y);
    neo_collider *collider = neo_collider_add_box(box, neo_v2(0.5f, 2));
    if (speed == 0)
        neo_mover_add(box, NEO_MOVER_PLATFORM); /* which falls, and does not slide off a slope */
    else
        neo_body_add(box)->velocity.y = speed;
    tick(40);
    float feet = neo_rect_max(neo_collider_bounds(collider)).y;
    neo_object_destroy(box);
    return feet;
}

static float drop(void) { return travel(4, 0, 0); }
#define assert_stands_at(y) assert_within(drop(), y, 0.3)

static void a_body_stands_on_a_box_or_a_slab(void **state) {
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(0, FULL)) FLOOR("1"));
    assert_stands_at(16);
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(0, "<object x='0.2' y='4' width='7.7' height='4.3'/>")) FLOOR("1"));
    assert_stands_at(20);
    build_json("'tilesets':[{'firstgid':1,'tilewidth':8,'tileheight':8,'image':'sheet.qoi','tiles':{'0':{'objectgroup':"
               "{'objects':"
               "[{'x':0,'y':4,'width':8,'height':4}]}}}}],'layers':[{'type':'tilelayer','width':1,'height':2,'offsety':"
               "10,'data':[0,1]}]");
    assert_stands_at(22);
}

static void a_slope_turns_with_its_tile(void **state) {
#define SLOPE TILESET_WITH("", SHAPE(0, "<object x='0' y='8'><polygon points='0,0 8,-8 8,0'/></object>"))
    build_tmx(GRID(1, 3), SLOPE FLOOR("1"));
    assert_within(travel(6, 0, 0), 18, 0.5);
    build_tmx(GRID(1, 3), SLOPE FLOOR("2147483649"));
    assert_within(travel(6, 0, 0), 22, 0.5);
}

static void one_way_is_a_class_or_a_property_of_the_tile_or_its_shape(void **state) {
    const char *const maps[] = {
        TILESET_WITH("", "<tile id='0' type='one_way'/>") FLOOR("1"),
        TILESET_WITH("", "<tile id='0'>" PROPERTY("one_way", "bool", "true") "</tile>") FLOOR("1"),
        TILESET_WITH("", SHAPE(0, "<object class='one_way' width='8' height='2'/>")) FLOOR("1")};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        build_tmx(GRID(1, 3), maps[i]);
        assert_stands_at(16);
        assert_true(travel(4, 30, -60) < 0);
    }
}

static void a_layers_solid_property_takes_in_all_its_tiles_or_none(void **state) {
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(0, FULL)) LAYER("a", 1, 3, "0,2,1"));
    assert_stands_at(16);
    build_tmx(GRID(1, 3), TILESET FLOOR_WITH("true", "2"));
    assert_stands_at(16);
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(0, BALL)) FLOOR_WITH("false", "1"));
    assert_true(drop() > 30);
}

static void edits_to_cells_and_shapes_are_felt(void **state) {
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(0, FULL)) LAYER("a", 1, 3, "0,2,1"));
    assert_true(neo_tilemap_set_shape(tiles_named("a"), 3, (neo_tile_shape){.kind = NEO_TILE_SOLID}));
    assert_stands_at(16);
    assert_true(neo_tilemap_set(tiles_named("a"), 0, 1, 3));
    assert_stands_at(8);
}

static void an_infinite_maps_cells_collide_where_they_are_drawn(void **state) {
    build_tmx(GRID(1, 1) "infinite='1'",
              TILESET_WITH("", SHAPE(0, FULL)) "<layer><data encoding='csv'><chunk x='-2' y='-1' width='1' "
                                               "height='1'>1</chunk></data></layer>");
    assert_within(travel(-12, -20, 0), -8, 0.3);
}

static void a_point_or_an_empty_box_is_no_shape(void **state) {
#define STRAYS "<object x='3' y='3'/><object><point/></object>"
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(0, STRAYS) SHAPE(1, STRAYS "<object y='4' width='8' height='4'/>"))
                              LAYER("a", 1, 3, "0,1,2"));
    assert_stands_at(20);
}

static void any_other_shape_fills_its_cell_and_warns_where_it_is_used(void **state) {
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(1, BALL)) FLOOR("1") OBJECTS("<object gid='2'/>"));
    assert_int_equal(logged.complaints, 0);
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(1, BALL)) FLOOR("2"));
    assert_complaint(NEO_ERROR_FORMAT, "at \"a\": the collision shape of tile 2");
    assert_stands_at(16);
    build_tmx("width='1' height='3' tilewidth='4' tileheight='4'", TILESET_WITH("", SHAPE(0, FULL)) FLOOR("1"));
    assert_complaint(NEO_ERROR_FORMAT, "across one cell");
}

static void a_trigger_layer_stops_nothing_but_is_felt(void **state) {
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(0, FULL)) "<layer name='a' width='1' height='3'>" PROPERTY(
                              "trigger", "bool", "true") CSV("0,2,1") "</layer>");
    assert_true(drop() > 100);
    assert_int_equal(neo_overlap_point(neo_v2(4, 20), NULL, NULL, 0), 1);
    assert_int_equal(neo_overlap_point(neo_v2(4, 12), NULL, NULL, 0), 0);
}

static void only_an_orthogonal_map_collides(void **state) {
    build_tmx(GRID(1, 3) "orientation='isometric'", TILESET FLOOR_WITH("true", "1"));
    assert_complaint(NEO_ERROR_FORMAT, "only on an orthogonal map");
    assert_null(NEO_FIND(world, neo_collider));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_body_stands_on_a_box_or_a_slab),
        GAME_TEST(a_slope_turns_with_its_tile),
        GAME_TEST(one_way_is_a_class_or_a_property_of_the_tile_or_its_shape),
        GAME_TEST(a_layers_solid_property_takes_in_all_its_tiles_or_none),
        GAME_TEST(edits_to_cells_and_shapes_are_felt),
        GAME_TEST(an_infinite_maps_cells_collide_where_they_are_drawn),
        GAME_TEST(a_point_or_an_empty_box_is_no_shape),
        GAME_TEST(any_other_shape_fills_its_cell_and_warns_where_it_is_used),
        GAME_TEST(a_trigger_layer_stops_nothing_but_is_felt),
        GAME_TEST(only_an_orthogonal_map_collides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
