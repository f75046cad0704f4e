/* Making a world from a map: prefabs, references, depths and lifetime. */
#include "maps.h"

#define DOOR_AND_KEY                                                                               \
    OBJECTS("<object id='7' name='gate' type='door' x='10' y='20' width='4' height='8'>" PROPERTY( \
        "key", "object", "3") "</object>"                                                          \
                              "<object id='3' name='brass' type='key'/><object id='5' name='other'/>")

static void make_door(neo_object object, const neo_map_object *source, void *user) {
    neo_object key = neo_map_instance(source->map, neo_properties_int(&source->properties, "key", 0));
    neo_vec2 position = neo_object_world_position(object);
    trace("%s:%s@%g,%g>%s", (const char *)user, neo_object_name(object), (double)position.x, (double)position.y,
          neo_object_name(key));
}

static void note(neo_object object, const neo_map_object *source, void *user) { trace("%s", source->name); }
static void take_key(neo_object object, const neo_map_object *source, void *user) {
    neo_object_destroy(neo_map_instance(source->map, 3));
}
static void destroy_map(neo_object object, const neo_map_object *source, void *user) { neo_map_destroy(source->map); }

static void prefabs_run_in_the_files_order_and_can_follow_references(void **state) {
    neo_map map = try_tmx(GRID(1, 1), DOOR_AND_KEY);
    assert_true(neo_object_is_null(neo_map_instance(map, 7)));
    assert_true(neo_map_set_prefab("key", note, NULL));
    assert_true(neo_map_set_prefab("door", note, NULL));
    assert_true(neo_map_set_prefab("door", make_door, "oak"));
    built(map);
    assert_trace("oak:gate@12,24>brass brass");
    assert_true(neo_object_has_tag(neo_map_instance(map, 7), "door"));
    assert_null(neo_map_find_object(map, 4));
    assert_true(neo_object_is_null(neo_map_instance(map, 0)));

    assert_true(neo_map_set_prefab("door", NULL, NULL));
    built(map);
    assert_trace("brass");
}

static void an_object_that_a_prefab_destroys_gets_no_prefab(void **state) {
    neo_map map = try_tmx(GRID(1, 1), DOOR_AND_KEY);
    neo_map_set_prefab("door", take_key, NULL);
    neo_map_set_prefab("key", note, NULL);
    built(map);
    assert_trace("");
    assert_int_equal(neo_world_object_count(world), 2);
}

static void a_map_cannot_be_destroyed_while_it_is_built(void **state) {
    neo_map map = try_tmx(GRID(1, 1), DOOR_AND_KEY);
    neo_map_set_prefab("door", destroy_map, NULL);
    built(map);
    assert_complaint(NEO_ERROR_STATE, "being built");
    assert_true(neo_map_is_loaded(map));
}

static void a_map_is_a_worlds_builder_each_time_it_loads(void **state) {
    neo_map map = try_tmx(GRID(1, 1), DOOR_AND_KEY);
    neo_world level = neo_world_create("level", neo_map_builder, "map.tmx");
    for (int i = 0; i < 2; i++) {
        assert_true(neo_world_load(level));
        assert_int_equal(neo_world_object_count(level), 3);
        assert_same(neo_map_instance(map, 3), neo_world_find_object(level, "brass"));
        neo_world_unload(level);
    }
}

static void a_path_is_read_again_only_after_its_map_is_destroyed(void **state) {
    neo_map map = try_tmx(GRID(1, 1), "");
    write_text("map.tmx", "<map " GRID(5, 1) "backgroundcolor='#80ff0000'/>");
    assert_true(neo_map_equals(neo_map_load("./map.tmx"), map));
    neo_map_destroy(map);
    const neo_map_info *info = neo_map_describe(neo_map_load("map.tmx"));
    assert_cell(info->size, 5, 1);
    assert_color(info->background, neo_rgba(255, 0, 0, 128));
    assert_false(neo_map_is_loaded(map));
    assert_false(neo_map_build(map, world, NULL));
    assert_complaint(NEO_ERROR_STALE, "neo_map_build");
}

static void depths_count_back_from_the_topmost_object_layer(void **state) {
    neo_map map =
        build_tmx(GRID(1, 1),
                  TILESET LAYER("far", 1, 1, "1") OBJECTS("<object id='1' gid='1'/>") "<group>" LAYER("near", 1, 1, "1")
                      OBJECTS("<object id='2' gid='1'/>") "</group>" LAYER("roof", 1, 1, "1") "<imagelayer>" PROPERTY(
                          "depth", "float", "99.5") "</imagelayer>");
    assert_near(tiles_named("far")->depth, 30);
    assert_near(sprite_of(map, 1)->depth, 20);
    assert_near(tiles_named("near")->depth, 10);
    assert_near(sprite_of(map, 2)->depth, 0);
    assert_near(tiles_named("roof")->depth, -10);
    assert_near(neo_map_layer_at(map, 6)->depth, 99.5);
    assert_null(neo_map_layer_at(map, 7));
    assert_complaint(NEO_ERROR_ARGUMENT, "7");

    build_tmx(GRID(1, 1), TILESET LAYER("only", 1, 1, "1"));
    assert_near(tiles_named("only")->depth, 10);
}

static void objects_are_made_in_the_files_order(void **state) {
    built(try_tmx(GRID(1, 1), DOOR_AND_KEY));
    NEO_EACH (object, world)
        trace("%s", neo_object_name(object));
    assert_trace("gate brass other");
}

static neo_object cloud;

static void trace_cloud(void *user) { trace("%g", (double)neo_draw_position_of(cloud).x); }

static void parallax_objects_are_never_drawn_on_their_way_to_a_camera_that_jumped(void **state) {
    try_tmx(GRID(1, 1), TILESET "<objectgroup parallaxx='0.5'><object id='1' gid='2' y='8'/></objectgroup>");
    start_game((neo_game_desc){.interpolate = true, .on_draw = trace_cloud});
    cloud = neo_map_instance(built(neo_map_load("map.tmx")), 1);
    neo_object eye = spawn("camera", 1000, 0);
    neo_camera_add(eye);
    neo_game_frame(STEP / 2);
    assert_trace("");
    for (int frame = 0; frame < 3; frame++)
        neo_game_frame(STEP);
    neo_object_teleport(eye, neo_v2(2000, 0));
    neo_game_frame(STEP);
    assert_trace("504 504 504 1004");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(prefabs_run_in_the_files_order_and_can_follow_references),
        GAME_TEST(an_object_that_a_prefab_destroys_gets_no_prefab),
        GAME_TEST(a_map_cannot_be_destroyed_while_it_is_built),
        GAME_TEST(a_map_is_a_worlds_builder_each_time_it_loads),
        GAME_TEST(a_path_is_read_again_only_after_its_map_is_destroyed),
        GAME_TEST(depths_count_back_from_the_topmost_object_layer),
        GAME_TEST(objects_are_made_in_the_files_order),
        GAME_TEST(parallax_objects_are_never_drawn_on_their_way_to_a_camera_that_jumped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
