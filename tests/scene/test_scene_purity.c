/* Draws, and the getters and queries that a draw hook may call, write nothing in the simulation. */
#include "simulation.h"

#include "scene/query/index.h"

enum { CHILDREN = 100, DEPTH = 1500 };

typedef struct {
    neo_component base;
    float value;
} marker;
NEO_DEFINE(marker);

static neo_object parent, children[CHILDREN], leaf;
static neo_timer timer;
static neo_tween tween;
static neo_machine machine;
static int reads;

/* Half of the children are left, and each has been to another world and back, so the world's lists are stale and out of
 * order. No query has been made yet. */
static void build_scene(void) {
    neo_world other = neo_world_create("other", NULL, NULL);
    parent = spawn("parent", 1, 2);
    for (int i = 0; i < CHILDREN; i++) {
        children[i] = neo_object_create_child(parent, "child", neo_v2((float)i, 0));
        neo_object_add_tag(children[i], "tagged");
        NEO_ADD(children[i], marker);
    }
    leaf = spawn("root", 0, 0);
    for (int i = 0; i < DEPTH; i++)
        leaf = neo_object_create_child(leaf, NULL, neo_v2(1, 0));
    for (int i = 0; i < CHILDREN; i += 2)
        neo_object_destroy(children[i]);
    neo_object_set_world(parent, other);
    neo_object_set_world(parent, world);
    timer = neo_timer_after(parent, 10, NULL, NULL);
    tween = neo_tween_float(&NEO_GET(children[1], marker)->value, 1, &(neo_tween_desc){.seconds = 10});
    machine = neo_machine_create(NULL);
    neo_machine_add_state(machine, "idle", NULL);
    neo_machine_start(machine, "idle");
}

static void assert_queries_are_right(void) {
    int next = 1;
    NEO_EACH (child, world, .name = "child", .tag = "tagged", .type = NEO_TYPE(marker)) {
        assert_same(child, children[next]);
        next += 2;
    }
    assert_int_equal(next, CHILDREN + 1);
    assert_same(neo_world_find_first(world, NULL), parent);
    assert_same(NEO_FIND(world, marker)->base.object, children[1]);
    assert_int_equal(neo_world_find_all(world, NULL, NULL, 0), 2 + CHILDREN / 2 + DEPTH);
    assert_true(neo_object_is_null(neo_world_find_object(world, "nobody")));
}

static void read_everything(void *user) {
    assert_queries_are_right();
    for (int i = CHILDREN / 2 - 1; i >= 0; i--)
        assert_same(neo_object_child(parent, i), children[2 * i + 1]);
    assert_vec2(neo_object_world_position(children[3]), 4, 2);
    assert_vec2(neo_object_world_position(leaf), DEPTH, 0);
    assert_true(neo_timer_time_left(timer) > 9 && neo_tween_is_alive(tween) && neo_machine_is_in(machine, "idle"));
    assert_vec2(neo_object_transform(children[0])->scale, 1, 1);
    assert_complaint(NEO_ERROR_STALE, "neo_object_transform");
    reads++;
}

static void a_draw_hook_reads_the_scene_without_writing_it(void **state) {
    start_game((neo_game_desc){.on_draw = read_everything, .interpolate = true});
    build_scene();
    neo_sprite_add(leaf, neo_texture_white());
    tick(1);
    reads = 0;
    assert_simulation_untouched(neo_game_draw());
    assert_int_equal(reads, 1);
}

static void queries_are_right_without_memory(void **state) {
    build_scene();
    memory.refuse_from = memory.requests + 1;
    assert_queries_are_right();
    memory.refuse_from = 0;
}

static void queries_are_right_after_the_indexes_are_dropped(void **state) {
    build_scene();
    assert_queries_are_right();
    assert_simulation_untouched(neo__indexes_drop());
    assert_queries_are_right();
}

static void count_entries(void *entries) {
    *(uint32_t *)entries = neo__index_size(neo__find_world(world), neo__type_key(NEO_TYPE(marker)));
}

static void a_query_in_a_draw_hook_walks_only_its_matches(void **state) {
    uint32_t entries = 0;
    start_game((neo_game_desc){.on_draw = count_entries, .user = &entries});
    build_scene();
    neo_game_draw();
    assert_int_equal(entries, CHILDREN / 2);
}

static void a_cursor_finds_a_tag_that_every_object_dropped_for_a_while(void **state) {
    neo_object first = spawn("first", 0, 0);
    neo_object second = spawn("second", 0, 0);
    neo_object_add_tag(first, "it");
    NEO_EACH (object, world, .tag = "it") {
        trace("%s", neo_object_name(object));
        neo_object_remove_tag(object, "it");
        neo_object_add_tag(second, "it");
    }
    assert_trace("first second");
}

/* A deep path is composed in pieces, and each link rotates, so that one which is skipped or out of order shows. */
static void a_pose_is_right_at_every_depth(void **state) {
    neo_object link = spawn("root", 0, 0);
    for (int depth = 1; depth <= DEPTH; depth++) {
        neo_vec2 offset = neo_v2((float)(depth % 7), (float)(depth % 5));
        neo_vec2 expected = neo_object_point_to_world(link, offset);
        link = neo_object_create_child(link, NULL, offset);
        neo_object_transform(link)->rotation = (float)(depth % 11) / 16;
        assert_true(neo_vec2_equals(neo_object_world_position(link), expected));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_draw_hook_reads_the_scene_without_writing_it),
        GAME_TEST(queries_are_right_without_memory),
        GAME_TEST(queries_are_right_after_the_indexes_are_dropped),
        GAME_TEST(a_query_in_a_draw_hook_walks_only_its_matches),
        GAME_TEST(a_cursor_finds_a_tag_that_every_object_dropped_for_a_while),
        GAME_TEST(a_pose_is_right_at_every_depth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
