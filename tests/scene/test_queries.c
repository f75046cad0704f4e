/* Queries and cursors, also while the world changes under them. */
#include "support.h"

typedef struct {
    neo_component base;
    int value;
} marker;
NEO_DEFINE(marker);

static neo_object foe(const char *name) {
    neo_object object = spawn(name, 0, 0);
    neo_object_add_tag(object, "foe");
    return object;
}

static const char *names_of(neo_query query) {
    neo_object found[8];
    int count = neo_world_find_all(world, &query, found, COUNT_OF(found));
    assert_in_range(count, 0, COUNT_OF(found));
    for (int i = 0; i < count; i++)
        trace("%s", neo_object_name(found[i]));
    return take_trace();
}

static void names_match_exactly_and_within_one_world(void **state) {
    neo_object_create(neo_world_create("other", NULL, NULL), "bat", neo_v2(0, 0));
    spawn("Bat", 0, 0);
    spawn("bats", 0, 0);
    assert_true(neo_object_is_null(neo_world_find_object(world, "bat")));
    neo_object first = spawn("bat", 0, 0);
    spawn("bat", 0, 0);
    assert_same(neo_world_find_object(world, "bat"), first);
    assert_string_equal(names_of((neo_query){.name = "bat"}), "bat bat");
}

static void a_renamed_object_is_found_in_creation_order(void **state) {
    neo_object early = spawn("egg", 0, 0);
    spawn("bat", 0, 0);
    assert_true(neo_object_set_name(early, "bat"));
    assert_same(neo_world_find_object(world, "bat"), early);
    assert_string_equal(names_of((neo_query){.name = "egg"}), "");
}

static void every_field_of_a_query_must_match(void **state) {
    neo_object a = spawn("a", 0, 0);
    NEO_ADD(foe("b"), marker);
    foe("c");
    NEO_ADD(spawn("d", 0, 0), marker);
    neo_object_add_tag(a, "foe");
    assert_string_equal(names_of((neo_query){0}), "a b c d");
    assert_string_equal(names_of((neo_query){.tag = "foe"}), "a b c");
    assert_string_equal(names_of((neo_query){.tag = "foe", .type = NEO_TYPE(marker)}), "b");
    assert_string_equal(names_of((neo_query){.name = "d", .tag = "foe"}), "");
    assert_string_equal(names_of((neo_query){.tag = "unheard of"}), "");
}

static void an_object_matches_once_for_as_long_as_it_has_the_type(void **state) {
    neo_object object = spawn("a", 0, 0);
    NEO_ADD(object, marker, .value = 1);
    NEO_ADD(object, marker, .value = 2);
    neo_component *found[2];
    assert_int_equal(neo_world_find_components(world, NEO_TYPE(marker), found, 2), 2);
    assert_int_equal(((marker *)found[1])->value, 2);
    assert_string_equal(names_of((neo_query){.type = NEO_TYPE(marker)}), "a");
    NEO_REMOVE(object, marker);
    assert_int_equal(NEO_FIND(world, marker)->value, 2);
    NEO_REMOVE(object, marker);
    assert_null(NEO_FIND(world, marker));
}

static void the_loop_skips_the_dead_and_the_new(void **state) {
    foe("a");
    neo_object b = foe("b");
    foe("c");
    NEO_EACH (object, world, .tag = "foe") {
        trace("%s", neo_object_name(object));
        if (neo_object_is_alive(b))
            neo_object_destroy(b);
        neo_object_destroy(object);
        foe("new");
    }
    assert_trace("a c");
    assert_string_equal(names_of((neo_query){.tag = "foe"}), "new new");
}

static void the_loop_nests_and_can_be_left(void **state) {
    foe("a");
    foe("b");
    foe("c");
    assert_string_equal(names_of((neo_query){.tag = "foe"}), "a b c"); /* the first query builds the index */
    size_t bytes = memory.bytes;
    NEO_EACH (outer, world) {
        NEO_EACH (inner, world, .tag = "foe") {
            if (neo_object_equals(inner, outer))
                break;
            trace("%s%s", neo_object_name(outer), neo_object_name(inner));
        }
    }
    assert_trace("ba ca cb");
    assert_int_equal(memory.bytes, bytes);
}

static void the_loop_survives_its_objects_leaving(void **state) {
    neo_world other = neo_world_create("other", NULL, NULL);
    foe("a");
    foe("b");
    NEO_EACH (object, world, .tag = "foe") {
        trace("%s", neo_object_name(object));
        neo_object_set_world(object, other);
    }
    NEO_EACH (object, other, .tag = "foe") {
        trace("%s", neo_object_name(object));
        neo_object_remove_tag(object, "foe");
    }
    assert_trace("a b a b");
}

static void the_loop_ends_quietly_with_its_world(void **state) {
    foe("a");
    foe("b");
    NEO_EACH (object, world, .tag = "foe") {
        trace("%s", neo_object_name(object));
        neo_world_destroy(world);
    }
    assert_trace("a");
}

static void queries_give_the_same_answers_without_memory(void **state) {
    for (long granted = 0, asked = 1; asked > granted; granted++) {
        start_game((neo_game_desc){0});
        foe("a");
        NEO_ADD(spawn("b", 0, 0), marker);
        NEO_ADD(foe("c"), marker);
        long before = memory.requests;
        memory.refuse_from = before + granted + 1;
        assert_string_equal(names_of((neo_query){.tag = "foe"}), "a c");
        asked = memory.requests - before;
        assert_string_equal(names_of((neo_query){.tag = "foe", .type = NEO_TYPE(marker)}), "c");
        assert_string_equal(names_of((neo_query){.name = "b"}), "b");
        memory.refuse_from = 0;
        assert_string_equal(names_of((neo_query){.type = NEO_TYPE(marker)}), "b c");
        assert_true(granted > 0 || asked > 0);
    }
}

static void a_cursor_outlasts_its_tag_being_dropped_and_taken_again(void **state) {
    neo_object only = foe("only");
    neo_cursor cursor = neo_cursor_begin(world, &(neo_query){.tag = "foe"});
    neo_object_remove_tag(only, "foe");
    neo_object_add_tag(only, "foe");
    assert_same(neo_cursor_next(&cursor), only);
}

static void the_loop_over_components_skips_the_removed_and_the_new(void **state) {
    neo_object object = spawn("object", 0, 0);
    marker *markers[5];
    for (int i = 0; i < COUNT_OF(markers); i++)
        markers[i] = NEO_ADD(object, marker, .value = i);
    NEO_EACH_COMPONENT (component, object) {
        int value = ((marker *)component)->value;
        trace("%d", value);
        neo_component_remove(component);
        if (value == 0)
            neo_component_remove(&markers[1]->base);
        NEO_ADD(object, marker, .value = 9);
    }
    assert_trace("0 2 3 4");

    neo_component_cursor cursor = neo_component_cursor_begin(object);
    assert_non_null(neo_component_cursor_next(&cursor));
    neo_object_destroy(object);
    assert_null(neo_component_cursor_next(&cursor));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(names_match_exactly_and_within_one_world),
        GAME_TEST(a_renamed_object_is_found_in_creation_order),
        GAME_TEST(every_field_of_a_query_must_match),
        GAME_TEST(an_object_matches_once_for_as_long_as_it_has_the_type),
        GAME_TEST(the_loop_skips_the_dead_and_the_new),
        GAME_TEST(the_loop_nests_and_can_be_left),
        GAME_TEST(the_loop_survives_its_objects_leaving),
        GAME_TEST(the_loop_ends_quietly_with_its_world),
        GAME_TEST(queries_give_the_same_answers_without_memory),
        GAME_TEST(a_cursor_outlasts_its_tag_being_dropped_and_taken_again),
        GAME_TEST(the_loop_over_components_skips_the_removed_and_the_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
