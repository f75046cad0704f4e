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

static bool is_solid_at(float x, float y) { return neo_overlap_point(neo_v2(x, y), NULL, NULL, 0) > 0; }

static void any_shape_of_a_tile_collides_as_it_is_drawn(void **state) {
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(1, BALL)) FLOOR("2"));
    assert_true(is_solid_at(4, 16.1f) && is_solid_at(1.3f, 17.3f) && !is_solid_at(1, 17));
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(0, "<object x='4' width='4' height='4' rotation='45'/>")) FLOOR("1"));
    assert_true(is_solid_at(4, 21.5f) && is_solid_at(6.5f, 18.8f) && !is_solid_at(6, 17));
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(0, "<object y='5'><polyline points='0,0 8,0'/></object>")) FLOOR("1"));
    assert_stands_at(21);
    /* A tile that is larger than its cell stands on that cell's bottom left. */
    build_tmx("width='1' height='3' tilewidth='4' tileheight='4'", TILESET_WITH("", SHAPE(0, FULL)) FLOOR("1"));
    assert_true(is_solid_at(7.9f, 4.1f) && !is_solid_at(7.9f, 3.9f));
}

/* The tile's top left quarter is red, and its shape is that quarter in two parts. */
static void a_tile_s_shape_is_flipped_as_its_picture_is(void **state) {
    for (unsigned flips = 0; flips < 16; flips++) {
        char contents[1024];
        (void)snprintf(
            contents, sizeof contents,
            TILESET_WITH(
                "",
                SHAPE(3, "<object width='4' height='1'/><object y='1'><polygon points='0,0 4,0 4,3 0,3'/></object>"))
                LAYER("a", 2, 2, "0,0,0,%u"),
            (flips & 7) << 29 | 4);
        build_tmx(flips < 8 ? GRID(2, 2) : "width='2' height='2' tilewidth='12' tileheight='6' orientation='isometric'",
                  contents);
        capture();
        assert_int_equal(count_pixels(NEO_RED), 16);
        const neo_rect red = extent_of(NEO_RED);
        for (int i = 0; i < 24 * 24; i++) {
            const neo_vec2 point = neo_v2((float)(i % 24) + 0.5f, floorf((float)i / 24) + 0.5f);
            assert_int_equal(is_solid_at(point.x, point.y), neo_rect_contains(red, point));
        }
    }
}

static void a_shape_on_a_tileset_s_isometric_grid_is_projected(void **state) {
    build_tmx(GRID(1, 1), TILESET_WITH("", "<grid orientation='isometric' width='8' height='4'/>" SHAPE(
                                               0, "<object width='4' height='4'/>")) LAYER("a", 1, 1, "1"));
    assert_true(is_solid_at(4, 4.2f) && is_solid_at(0.4f, 6) && is_solid_at(7.6f, 6) && is_solid_at(4, 7.8f));
    assert_true(!is_solid_at(1, 5) && !is_solid_at(2, 2));
}

static void a_polygon_that_crosses_itself_warns_and_keeps_its_edges(void **state) {
    build_tmx(GRID(1, 3),
              TILESET_WITH("", SHAPE(0, "<object><polygon points='1,2 7,2 1,7 7,7'/></object>")) FLOOR("1"));
    assert_complaint(NEO_ERROR_FORMAT, "polygon of tile 0 crosses");
    assert_stands_at(18);
}

static void the_objects_of_a_solid_layer_collide_as_they_are_drawn(void **state) {
    build_tmx(
        GRID(20, 20),
        TILESET_WITH("", SHAPE(0, "<object width='2' height='8'/>")) "<objectgroup>" PROPERTY(
            "solid", "bool", "true") "<object x='10' y='10' width='40' height='10' rotation='90'/>"
                                     "<object x='20' y='0' width='40' height='20'><ellipse/></object>"
                                     "<object x='70' y='0'><polygon points='0,0 30,0 30,30 20,30 20,10 0,10'/></object>"
                                     "<object x='0' y='100' width='40' height='10'><capsule/></object>"
                                     "<object gid='2147483649' x='100' y='100' width='16' height='16'/>"
                                     "<object x='150' y='150'><point/></object></objectgroup>");
    assert_true(is_solid_at(1, 49) && !is_solid_at(12, 15));
    assert_true(is_solid_at(21, 10) && is_solid_at(53.5f, 16.7f) && !is_solid_at(54.7f, 17.4f));
    assert_true(is_solid_at(95, 25) && !is_solid_at(85, 15));
    assert_true(is_solid_at(6, 100.2f) && !is_solid_at(1, 101));
    assert_true(is_solid_at(113, 90) && !is_solid_at(111, 90) && !is_solid_at(101, 90));
    assert_int_equal(neo_overlap_circle(neo_v2(150, 150), 5, NULL, NULL, 0), 0);
}

static void a_prefab_can_ask_for_its_object_s_shape(void **state) {
    neo_map map = build_tmx("width='4' height='4' tilewidth='32' tileheight='16' orientation='isometric'",
                            OBJECTS("<object id='1' width='32' height='32'><ellipse/></object><object id='2' x='32' "
                                    "y='32' width='16' height='16'/>"));
    assert_null(NEO_FIND(world, neo_collider));
    for (int id = 1; id <= 2; id++)
        assert_true(neo_map_add_collider(neo_map_instance(map, id), neo_map_find_object(map, id))->is_static);
    /* The circle is projected to radii of 22.6 and 11.3 about (64, 16), and the square to a diamond about (64, 40). */
    assert_true(is_solid_at(86.3f, 16) && !is_solid_at(87, 16) && is_solid_at(64, 5) && !is_solid_at(64, 4.4f));
    assert_true(is_solid_at(79, 40) && is_solid_at(64, 47) && !is_solid_at(74, 45));
    assert_null(neo_map_add_collider(neo_map_instance(map, 1), NULL));
    assert_complaint(NEO_ERROR_ARGUMENT, "not an object of a loaded map");
}

static void a_trigger_layer_stops_nothing_but_is_felt(void **state) {
    build_tmx(GRID(1, 3), TILESET_WITH("", SHAPE(0, FULL)) "<layer name='a' width='1' height='3'>" PROPERTY(
                              "trigger", "bool", "true") CSV("0,2,1") "</layer>");
    assert_true(drop() > 100);
    assert_int_equal(neo_overlap_point(neo_v2(4, 20), NULL, NULL, 0), 1);
    assert_int_equal(neo_overlap_point(neo_v2(4, 12), NULL, NULL, 0), 0);
}

static void a_solid_cell_of_any_grid_is_the_points_that_are_in_it(void **state) {
#define CELLS "width='3' height='3' tilewidth='16' tileheight='12' "
    const char *const grids[] = {CELLS "orientation='isometric'",
                                 CELLS "orientation='staggered' staggeraxis='y' staggerindex='odd'",
                                 CELLS "orientation='hexagonal' hexsidelength='6' staggeraxis='y' staggerindex='even'",
                                 CELLS "orientation='hexagonal' hexsidelength='8' staggeraxis='x' staggerindex='odd'"};
    for (int i = 0; i < COUNT_OF(grids); i++) {
        build_tmx(grids[i], TILESET "<layer name='a' width='3' height='3'>" PROPERTY("solid", "bool", "true")
                                CSV("1,0,0,0,1,1,1,0,1") "</layer>");
        neo_random dice = neo_random_from_seed(1);
        int solid = 0;
        int wrong = 0;
        for (int try = 0; try < 1000; try++) {
            const float x = neo_random_float(&dice, -4, 60);
            const neo_vec2 point = neo_v2(x, neo_random_float(&dice, -4, 46));
            const neo_cell cell = neo_tilemap_cell_at(tiles_named("a"), point);
            solid += is_solid_at(point.x, point.y);
            wrong += is_solid_at(point.x, point.y) !=
                     (neo_tilemap_get(tiles_named("a"), cell.column, cell.row) != NEO_NO_TILE);
        }
        /* A hexagon's cell is that of the nearest centre, which differs a little from its outline unless it is regular.
         */
        assert_in_range(wrong, 0, i < 2 ? 0 : 20);
        assert_true(solid > 120);
    }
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
        GAME_TEST(any_shape_of_a_tile_collides_as_it_is_drawn),
        GAME_TEST(a_tile_s_shape_is_flipped_as_its_picture_is),
        GAME_TEST(a_shape_on_a_tileset_s_isometric_grid_is_projected),
        GAME_TEST(a_polygon_that_crosses_itself_warns_and_keeps_its_edges),
        GAME_TEST(the_objects_of_a_solid_layer_collide_as_they_are_drawn),
        GAME_TEST(a_prefab_can_ask_for_its_object_s_shape),
        GAME_TEST(a_trigger_layer_stops_nothing_but_is_felt),
        GAME_TEST(a_solid_cell_of_any_grid_is_the_points_that_are_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
