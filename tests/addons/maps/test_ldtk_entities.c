/* LDtk's entities and fields. */
#include "levels.h"

static neo_map load_fields(const char *fields) {
    char layer[2048];
    (void)snprintf(layer, sizeof layer, ENTITIES(ENTITY("Chest", "c", ",'fieldInstances':[%s]")), fields);
    return try_layers(layer);
}

static const neo_properties *fields_of(const char *fields) {
    return &neo_map_object_at(load_fields(fields), 0)->properties;
}

static void note_entity(neo_object object, const neo_map_object *source, void *user) {
    trace("%s %s %d", neo_object_name(object), source->iid, neo_object_has_tag(object, "loot"));
    neo_map_add_collider(object, source);
}

static void an_entity_is_placed_by_its_pivot_and_goes_to_its_prefab(void **state) {
    const neo_map map = try_layers(
        ENTITIES(ENTITY("Chest", "c", ",'__tags':['loot'],'__tile':{'tilesetUid':1,'x':8,'y':0,'w':8,'h':8}")));
    const neo_map_object *chest = neo_map_find_entity(map, "c");
    assert_vec2(chest->center, 12, 10);
    assert_vec2(chest->pivot, 0.5, 1);
    assert_true(neo_texture_equals(chest->texture, neo_texture_load("sheet.qoi")));
    assert_rect(chest->source, 8, 0, 8, 8);
    assert_null(neo_map_find_entity(map, "d"));
    neo_map_set_prefab("Chest", note_entity, NULL);
    built(map);
    assert_non_null(strstr(take_trace(), "Chest c 1"));
    assert_rect(neo_collider_bounds(NEO_GET(neo_map_instance(map, chest->id), neo_collider)), 8, 4, 8, 12);
}

static void plain_fields_have_their_types(void **state) {
    const neo_properties *fields = fields_of(
        FIELD("gold", "Int", "12") "," FIELD("mass", "Float", "1.5") "," FIELD("locked", "Bool", "true") "," FIELD(
            "note", "Multilines",
            "'a\\nZoë'") "," FIELD("glow", "Color",
                                   "'#FF8000'") "," FIELD("item", "LocalEnum.Item",
                                                          "'Sword'") "," FIELD("icon", "FilePath",
                                                                               "'sheet.qoi'") "," FIELD("unset", "Int",
                                                                                                        "null"));
    assert_int_equal(neo_properties_int(fields, "gold", 0), 12);
    assert_near(neo_properties_float(fields, "mass", 0), 1.5);
    assert_true(neo_properties_bool(fields, "locked", false));
    assert_string_equal(neo_properties_string(fields, "note", ""), "a\nZoë");
    assert_color(neo_properties_color(fields, "glow", NEO_BLACK), neo_rgb(255, 128, 0));
    assert_string_equal(neo_properties_string(fields, "item", ""), "Sword");
    assert_string_equal(neo_properties_find(fields, "item")->custom_type, "Item");
    assert_vec2(neo_texture_size(neo_texture_load(neo_properties_string(fields, "icon", ""))), 32, 8);
    assert_int_equal(neo_properties_int(fields, "unset", 7), 7);
}

static void points_tiles_and_lists_have_members(void **state) {
    const neo_properties *fields =
        fields_of(FIELD("path", "Array<Point>", "[{'cx':1,'cy':2},{'cx':3,'cy':0}]") "," FIELD(
            "items", "Array<ExternEnum.Item>",
            "['Sword',null]") "," FIELD("look", "Tile", "{'tilesetUid':1,'x':16,'y':0,'w':8,'h':4}"));
    const neo_properties *second = &neo_properties_find(fields, "path")->members.items[1]->members;
    assert_int_equal(neo_properties_int(second, "column", 0), 3);
    assert_vec2(neo_v2(neo_properties_float(second, "x", 0), neo_properties_float(second, "y", 0)), 28, 4);
    const neo_properties *items = &neo_properties_find(fields, "items")->members;
    assert_int_equal(items->count, 2);
    assert_string_equal(items->items[0]->custom_type, "Item");
    assert_string_equal(items->items[1]->text, "");
    const neo_properties *look = &neo_properties_find(fields, "look")->members;
    assert_int_equal(neo_properties_int(look, "x", 0) + neo_properties_int(look, "height", 0), 20);
    assert_non_null(strstr(neo_properties_string(look, "image", ""), "sheet.qoi"));
}

#define REFERENCE(name, iid, level) FIELD(name, "EntityRef", "{'entityIid':'" iid "','levelIid':'id-" level "'}")

static void a_reference_finds_its_entity_here_or_in_another_level(void **state) {
    const neo_map map = built(try_levels(LEVEL(
        "One", 0,
        ENTITIES(ENTITY("Lever", "l",
                        ",'fieldInstances':[" REFERENCE("near", "d", "One") "," REFERENCE(
                            "far", "g", "Two") "]") "," ENTITY("Door", "d", ""))) "," LEVEL("Two", 32,
                                                                                            ENTITIES(ENTITY("Gate", "g",
                                                                                                            "")))));
    const neo_properties *fields = &neo_map_find_entity(map, "l")->properties;
    assert_string_equal(neo_object_name(neo_map_instance(map, neo_properties_int(fields, "near", 0))), "Door");
    const neo_property *distant = neo_properties_find(fields, "far");
    assert_true(neo_object_is_null(neo_map_instance(map, (int)distant->number)));
    const neo_map other = neo_map_load_level("world.ldtk", neo_properties_string(&distant->members, "level", ""));
    assert_string_equal(neo_map_find_entity(other, distant->text)->name, "Gate");
}

static void a_level_has_fields_too(void **state) {
    const neo_map map = try_levels(
        LEVEL_WITH("One", 0, "'layerInstances':[],'fieldInstances':[" FIELD("title", "String", "'Caves'") "]"));
    assert_string_equal(neo_properties_string(&neo_map_describe(map)->properties, "title", ""), "Caves");
}

static void a_field_of_the_wrong_type_is_refused_by_name(void **state) {
    assert_refused(load_fields(FIELD("gold", "Int", "'plenty'")), NEO_ERROR_FORMAT, "\"gold\"");
    assert_refused(load_fields(FIELD("path", "Array<Point>", "3")), NEO_ERROR_FORMAT, "not a list");
}

static void entities_that_share_an_iid_have_ids_of_their_own(void **state) {
    const neo_map map = built(try_layers(ENTITIES(ENTITY("First", "a", "") "," ENTITY("Second", "a", ""))));
    assert_string_equal(neo_map_find_entity(map, "a")->name, "First");
    assert_string_equal(neo_object_name(neo_map_instance(map, neo_map_object_at(map, 1)->id)), "Second");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(an_entity_is_placed_by_its_pivot_and_goes_to_its_prefab),
        GAME_TEST(plain_fields_have_their_types),
        GAME_TEST(points_tiles_and_lists_have_members),
        GAME_TEST(a_reference_finds_its_entity_here_or_in_another_level),
        GAME_TEST(a_level_has_fields_too),
        GAME_TEST(a_field_of_the_wrong_type_is_refused_by_name),
        GAME_TEST(entities_that_share_an_iid_have_ids_of_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
