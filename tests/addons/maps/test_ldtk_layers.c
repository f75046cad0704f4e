/* The tiles, backgrounds and IntGrid values of LDtk's levels. */
#include "levels.h"

static void the_first_layer_is_on_top_and_a_level_starts_at_the_origin(void **state) {
    const neo_map map = built(
        try_levels(LEVEL("One", 640, TILES("Top", TILE(0, 0, 8)) "," TILES("Low", TILE(0, 0, 0) "," TILE(8, 0, 0)))));
    capture();
    assert_area(0, 0, 8, 8, NEO_GREEN);
    assert_area(8, 0, 8, 8, NEO_RED);
    assert_string_equal(neo_map_layer_at(map, 0)->name, "Low");
    assert_cell(neo_map_find_layer(map, "Top")->size, 4, 4);
    assert_null(neo_map_find_layer(map, "Middle"));
    assert_rect(neo_map_describe(map)->level->place, 640, 0, 32, 32);
}

static void a_level_can_be_built_in_its_place(void **state) {
    const neo_map map = try_levels(LEVEL("One", 24, ENTITIES(ENTITY("Key", "k", "")) "," TILES("Low", TILE(8, 0, 0))));
    assert_true(neo_map_build(map, world, &(neo_map_build_desc){.in_place = true}));
    capture();
    assert_rect(extent_of(NEO_RED), 32, 0, 8, 8);
    assert_vec2(neo_object_world_position(neo_world_find_object(world, "Key")), 36, 10);
}

static void tiles_are_flipped_faded_stacked_and_off_the_grid(void **state) {
    const neo_map map = built(try_layers(
        TILES("t", TILE_WITH(0, 0, 24, ",'f':1") "," TILE_WITH(8, 0, 24, ",'f':2") "," TILE(16, 0, 0) "," TILE_WITH(
                       16, 0, 16, ",'a':0.5") "," TILE(3, 8, 8) "," TILE(8, 8, 16))));
    capture();
    assert_area(0, 0, 4, 4, NEO_GREEN);
    assert_area(8, 0, 4, 4, NEO_YELLOW);
    assert_area(16, 0, 8, 8, neo_color_lerp(NEO_RED, NEO_BLUE, 0.5f));
    assert_area(3, 8, 5, 8, NEO_GREEN);
    assert_area(8, 8, 8, 8, NEO_BLUE);
    neo_tile stack[2];
    assert_int_equal(neo_map_tiles_at(map, "t", 2, 0, stack, 2), 2);
    assert_int_equal(stack[1], stack[0] + 2);
    assert_int_equal(neo_map_tiles_at(map, "t", 9, 0, stack, 2), 0);
    neo_tilemap_set(tiles_named("t"), 2, 0, NEO_NO_TILE);
    capture();
    assert_area(16, 0, 8, 8, NEO_BLACK);
}

static void a_layer_has_its_offset_opacity_and_visibility(void **state) {
    built(try_layers(TILES_WITH("a", "'__pxTotalOffsetX':3,'__pxTotalOffsetY':5,'__opacity':0.5,",
                                TILE(0, 0, 0)) "," TILES_WITH("b", "'visible':false,", TILE(16, 16, 8))));
    capture();
    assert_rect(extent_except(NEO_BLACK), 3, 5, 8, 8);
    assert_pixel(4, 6, neo_color_lerp(NEO_BLACK, NEO_RED, 0.5f));
}

static void parallax_is_measured_from_the_levels_centre(void **state) {
    built(try_layers(TILES_WITH("far", "'layerDefUid':3,", TILE(16, 16, 0))));
    const neo_object eye = spawn("camera", 16, 16);
    neo_camera_add(eye);
    capture();
    assert_rect(extent_of(NEO_RED), 32, 32, 8, 8);
    neo_object_set_world_position(eye, neo_v2(24, 24));
    tick(2);
    capture();
    assert_rect(extent_of(NEO_RED), 28, 26, 8, 8);
}

static void a_background_is_cropped_and_scaled_under_the_layers(void **state) {
    const neo_map map = built(try_levels(LEVEL_WITH("One", 0,
                                                    "'__bgColor':'#102030','bgRelPath':'sheet.qoi','__bgPos':{'"
                                                    "topLeftPx':[2,4],'scale':[2,3],'cropRect':[8,0,8,8]},"
                                                    "'layerInstances':[" TILES("t", TILE(8, 8, 0)) "]")));
    capture();
    assert_rect(extent_of(NEO_GREEN), 2, 4, 16, 24);
    assert_area(8, 8, 8, 8, NEO_RED);
    assert_color(neo_map_describe(map)->background, neo_rgb(0x10, 0x20, 0x30));
}

static void enum_tags_and_custom_data_are_a_tiles_properties(void **state) {
    const neo_map map = built(try_layers(TILES("t", TILE_WITH(0, 0, 16, ",'f':3") "," TILE(8, 0, 8))));
    const neo_tile tile = neo_tilemap_get(tiles_named("t"), 0, 0);
    assert_string_equal(neo_map_tile_class(map, tile), "Hot");
    assert_true(neo_properties_bool(neo_map_tile_properties(map, tile), "Loud", false));
    assert_string_equal(neo_properties_string(neo_map_tile_properties(map, tile), "data", ""), "sizzle");
    assert_false(
        neo_properties_bool(neo_map_tile_properties(map, neo_tilemap_get(tiles_named("t"), 1, 0)), "Hot", false));
}

#define FLOORS VALUES("0,0,0,0, 0,0,0,0, 0,0,0,0, 1,2,7,0")

static void values_can_be_read_in_the_old_form_too(void **state) {
    const char *const forms[] = {
        FLOORS, LDTK_LAYER("Walls", "IntGrid", 4, 4, "'layerDefUid':2,'intGrid':[{'coordId':14,'v':6}]")};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const neo_map map = try_layers(forms[i]);
        assert_int_equal(neo_map_value(map, "Walls", 2, 3), 7);
        assert_int_equal(neo_map_value(map, "Walls", 3, 3), 0);
        assert_int_equal(neo_map_value(map, "Walls", -1, 3), 0);
        assert_string_equal(neo_map_value_name(map, "Walls", 7), "lava");
        assert_string_equal(neo_map_value_name(map, "Walls", 3), "");
    }
    assert_int_equal(neo_map_value(try_layers(TILES("t", "")), "t", 0, 0), 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "not an IntGrid");
}

/* Sends a small body along a column, and returns where it is a second later. */
static float travel(int column, float from, float speed) {
    const neo_object ball = spawn("ball", 8 * (float)column + 4, from);
    neo_collider_add_box(ball, neo_v2(4, 4));
    neo_body *body = neo_body_add(ball);
    body->gravity_scale = 0;
    body->velocity.y = speed;
    tick(60);
    const float y = neo_object_world_position(ball).y;
    neo_object_destroy(ball);
    tick(1);
    return y;
}

static void values_become_solid_one_way_or_triggers(void **state) {
    const neo_map map = try_layers(FLOORS);
    assert_true(neo_map_set_collision("Walls", 0, NEO_MAP_SOLID));
    assert_true(neo_map_set_collision("Walls", 2, NEO_MAP_ONE_WAY));
    assert_true(neo_map_set_collision("Walls", 7, NEO_MAP_TRIGGER));
    built(map);
    capture();
    assert_int_equal(count_pixels(NEO_BLACK), 64 * 64);
    const float down[] = {22, 22, 60, 60};
    const float up[] = {34, 0, 0, 0};
    for (int column = 0; column < 4; column++) {
        assert_within(travel(column, 0, 60), down[column], 0.1);
        assert_within(travel(column, 60, -60), up[column], 0.1);
    }
    neo_hit hit;
    assert_int_equal(neo_overlap_point(neo_v2(20, 28), NULL, &hit, 1), 1);
    assert_true(neo_object_has_tag(hit.object, "lava") && neo_object_has_tag(hit.object, "int_grid"));
}

static void values_do_not_collide_until_asked(void **state) {
    built(try_layers(FLOORS));
    assert_within(travel(0, 0, 60), 60, 0.1);
    assert_false(neo_map_set_collision("Walls", -1, NEO_MAP_SOLID));
    assert_complaint(NEO_ERROR_ARGUMENT, "value");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_first_layer_is_on_top_and_a_level_starts_at_the_origin),
        PIXEL_TEST(a_level_can_be_built_in_its_place),
        PIXEL_TEST(tiles_are_flipped_faded_stacked_and_off_the_grid),
        PIXEL_TEST(a_layer_has_its_offset_opacity_and_visibility),
        PIXEL_TEST(parallax_is_measured_from_the_levels_centre),
        PIXEL_TEST(a_background_is_cropped_and_scaled_under_the_layers),
        GAME_TEST(enum_tags_and_custom_data_are_a_tiles_properties),
        GAME_TEST(values_can_be_read_in_the_old_form_too),
        PIXEL_TEST(values_become_solid_one_way_or_triggers),
        GAME_TEST(values_do_not_collide_until_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
