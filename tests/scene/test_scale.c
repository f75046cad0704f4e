/* Scenes so large that a quadratic step would run into the suite's time limit, and recursion would overflow. */
#include "support.h"

enum { MANY = 1000000, DEEP = 100000 };

typedef struct {
    neo_component base;
} counter;

static long updates, deaths;

static void count_update(neo_component *self, float dt) { updates++; }
static void count_death(neo_component *self) { deaths++; }
NEO_DEFINE(counter, .on_update = count_update, .on_destroy = count_death);

static void build_many(neo_world big, void *user) {
    for (int i = 0; i < MANY; i++)
        NEO_ADD(neo_object_create(big, i == MANY - 1 ? "last" : "one of many", neo_v2(0, 0)), counter);
}

static void a_million_objects_load_and_unload(void **state) {
    updates = deaths = 0;
    neo_world big = neo_world_create("big", build_many, NULL);
    neo_world_load(big);
    tick(1);
    for (int i = 0; i < MANY / 10; i++) {
        assert_true(neo_object_is_alive(neo_world_find_object(big, "last")));
        neo_object_destroy(NEO_FIND(big, counter)->base.object);
    }
    neo_world_unload(big);
    assert_int_equal(updates, MANY);
    assert_int_equal(deaths, MANY);
}

static neo_object make_link(void) {
    neo_object link = spawn("link", 1.0f / 4096, 0);
    neo_sprite_add(link, neo_texture_white())->color = NEO_RED;
    neo_emitter_add(link);
    NEO_ADD(link, counter);
    return link;
}

static void a_deep_chain_is_built_drawn_cloned_and_destroyed(void **state) {
    deaths = 0;
    neo_object top = make_link();
    neo_object bottom = top;
    for (int i = 1; i < DEEP; i++) {
        neo_object link = make_link();
        assert_true(i % 2 ? neo_object_set_parent(link, bottom) : neo_object_set_parent(top, link));
        *(i % 2 ? &bottom : &top) = link;
    }
    assert_false(neo_object_set_parent(top, bottom));
    assert_complaint(NEO_ERROR_ARGUMENT, "its own ancestor");
    assert_near(neo_object_world_position(bottom).x, DEEP / 4096.0);
    neo_object_transform(top)->position.y = 10.5f;
    neo_object clone = neo_object_clone(top);
    neo_object_transform(clone)->position.y = 20.5f;
    tick(1);
    capture();
    assert_area(0, 10, 25, 1, NEO_RED);
    assert_area(0, 20, 25, 1, NEO_RED);
    assert_int_equal(count_pixels(NEO_RED), 50);
    neo_object_set_active(top, false);
    assert_false(neo_object_is_active_in_hierarchy(bottom));
    assert_true(neo_object_set_world(clone, neo_world_create("other", NULL, NULL)));
    neo_object_destroy(top);
    neo_object_destroy(clone);
    assert_int_equal(deaths, 2 * DEEP);
}

static void thin_out(neo_timer timer, neo_object parent, void *user) {
    for (int i = 0; i < neo_object_child_count(parent); i++)
        NEO_ADD(neo_object_child(parent, i), counter);
    while (neo_object_child_count(parent) > 0)
        neo_object_destroy(neo_object_first_child(parent));
}

static void very_many_children_are_walked_and_destroyed_in_a_callback(void **state) {
    deaths = 0;
    neo_object parent = spawn("parent", 0, 0);
    for (int i = 0; i < 3 * DEEP; i++)
        neo_object_instantiate(world, &(neo_object_desc){.parent = parent});
    neo_timer_after(parent, 0, thin_out, NULL);
    tick(1);
    assert_int_equal(deaths, 3 * DEEP);
}

static void churn_with_ever_new_names_does_not_grow_memory(void **state) {
    size_t settled = 0;
    for (int i = 0; i < 200000; i++) {
        char name[32];
        (void)snprintf(name, sizeof name, "bullet %d", i);
        neo_object object = spawn(name, 0, 0);
        neo_object_add_tag(object, name);
        neo_object_set_id(object, name);
        NEO_ADD(object, counter);
        neo_object_destroy_after(object, 0.01);
        if (i % 100 == 0)
            tick(1);
        settled = i < 50000 && memory.bytes > settled ? memory.bytes : settled;
    }
    assert_true(memory.bytes < settled + settled / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_million_objects_load_and_unload),
        PIXEL_TEST(a_deep_chain_is_built_drawn_cloned_and_destroyed),
        GAME_TEST(very_many_children_are_walked_and_destroyed_in_a_callback),
        GAME_TEST(churn_with_ever_new_names_does_not_grow_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
