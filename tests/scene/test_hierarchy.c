/* Parents and children: reparenting, navigating, and what a subtree inherits. */
#include "support.h"

typedef struct {
    neo_component base;
    neo_object target;
} witness;

static void note(const neo_component *self, const char *hook) {
    trace("%s.%s(%s)", neo_object_name(self->object), hook, neo_world_name(neo_object_world(self->object)));
}
static void attached(neo_component *self) { note(self, "in"); }
static void detached(neo_component *self) { note(self, "out"); }
NEO_DEFINE(witness, .on_world_attached = attached, .on_world_detached = detached);

#define assert_none(object) assert_true(neo_object_is_null(object))

static neo_object child_of(neo_object parent, const char *name) {
    return neo_object_create_child(parent, name, neo_v2(1, 2));
}

/* A small tree: the root has the children a, b and c, and a has the leaf. */
typedef struct {
    neo_object root, a, b, c, leaf;
} family;

static family make_family(void) {
    family tree = {.root = spawn("root", 10, 20)};
    tree.a = child_of(tree.root, "a");
    tree.b = child_of(tree.root, "b");
    tree.c = child_of(tree.root, "c");
    tree.leaf = child_of(tree.a, "leaf");
    return tree;
}

static void navigation_goes_up(void **state) {
    family tree = make_family();
    assert_same(neo_object_parent(tree.leaf), tree.a);
    assert_none(neo_object_parent(tree.root));
    assert_same(neo_object_root(tree.leaf), tree.root);
    assert_same(neo_object_root(tree.root), tree.root);
    assert_true(neo_object_is_root(tree.root) && !neo_object_is_root(tree.a));
    assert_true(neo_object_is_descendant_of(tree.leaf, tree.root));
    assert_false(neo_object_is_descendant_of(tree.leaf, tree.b) || neo_object_is_descendant_of(tree.a, tree.a));
}

static void navigation_goes_down_and_across(void **state) {
    family tree = make_family();
    neo_object children[3] = {0};
    assert_int_equal(neo_object_children(tree.root, children, 2), 3);
    assert_same(children[1], tree.b);
    assert_none(children[2]);
    assert_int_equal(neo_object_child_count(tree.root), 3);
    assert_same(neo_object_first_child(tree.root), tree.a);
    assert_none(neo_object_first_child(tree.leaf));
    assert_same(neo_object_next_sibling(tree.a), tree.b);
    assert_same(neo_object_previous_sibling(tree.c), tree.b);
    assert_none(neo_object_next_sibling(tree.c));
    assert_none(neo_object_previous_sibling(tree.a));
}

static void indexes_start_at_zero_and_follow_changes(void **state) {
    family tree = make_family();
    assert_none(neo_object_child(tree.root, -1));
    assert_none(neo_object_child(tree.root, 3));
    assert_same(neo_object_child(tree.root, 0), tree.a);
    assert_same(neo_object_child(tree.root, 1), tree.b);
    neo_object_destroy(tree.a);
    assert_same(neo_object_child(tree.root, 1), tree.c);
}

static void a_search_by_name_is_direct_or_depth_first(void **state) {
    family tree = make_family();
    neo_object deep = child_of(tree.leaf, "b");
    assert_same(neo_object_find_child(tree.root, "b"), tree.b);
    assert_none(neo_object_find_child(tree.root, "leaf"));
    assert_same(neo_object_find_descendant(tree.root, "b"), deep);
    assert_none(neo_object_find_descendant(tree.root, "root"));
    assert_none(neo_object_find_descendant(tree.a, "c"));
}

static void a_stale_handle_is_silent_only_where_empty_is_a_fair_answer(void **state) {
    family tree = make_family();
    neo_object_destroy(tree.a);
    assert_none(neo_object_parent(tree.a));
    assert_none(neo_object_next_sibling(tree.a));
    assert_none(neo_object_find_descendant(tree.a, "leaf"));
    assert_int_equal(neo_object_children(tree.a, NULL, 0), 0);
    assert_int_equal(logged.complaints, 0);
    assert_none(neo_object_root(tree.a));
    assert_complaint(NEO_ERROR_STALE, "neo_object_root");
    assert_int_equal(neo_object_child_count(tree.a), 0);
    assert_complaint(NEO_ERROR_STALE, "neo_object_child_count");
    assert_false(neo_object_set_parent(tree.b, tree.a));
    assert_complaint(NEO_ERROR_STALE, "neo_object_set_parent");
    assert_same(neo_object_parent(tree.b), tree.root);
}

static void reparenting_keeps_the_local_transform(void **state) {
    family tree = make_family();
    assert_true(neo_object_set_parent(tree.leaf, tree.root));
    assert_vec2(neo_object_world_position(tree.leaf), 11, 22);
    assert_same(neo_object_next_sibling(tree.c), tree.leaf);
    assert_true(neo_object_set_parent(tree.leaf, NEO_NULL(neo_object)));
    assert_vec2(neo_object_world_position(tree.leaf), 1, 2);
    assert_true(neo_object_is_root(tree.leaf));
}

static void a_cycle_is_refused(void **state) {
    family tree = make_family();
    assert_false(neo_object_set_parent(tree.root, tree.leaf));
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_object_set_parent");
    assert_false(neo_object_set_parent_in_place(tree.a, tree.a));
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_object_set_parent_in_place");
    assert_same(neo_object_root(tree.leaf), tree.root);
    assert_vec2(neo_object_world_position(tree.leaf), 12, 24);
}

static void detached_children_become_roots_and_keep_their_own(void **state) {
    family tree = make_family();
    neo_object_detach_children(tree.root);
    neo_object_destroy(tree.root);
    assert_true(neo_object_is_root(tree.a) && neo_object_is_root(tree.c));
    assert_none(neo_object_next_sibling(tree.a));
    assert_vec2(neo_object_world_position(tree.leaf), 2, 4);
}

static void being_active_needs_every_ancestor(void **state) {
    family tree = make_family();
    neo_object_set_active(tree.b, false);
    neo_object_set_active(tree.root, false);
    assert_true(neo_object_is_active(tree.leaf) && !neo_object_is_active_in_hierarchy(tree.leaf));
    neo_object_set_active(tree.root, true);
    assert_true(neo_object_is_active_in_hierarchy(tree.leaf));
    assert_false(neo_object_is_active_in_hierarchy(tree.b));
    neo_object_set_parent(tree.a, tree.b);
    assert_false(neo_object_is_active_in_hierarchy(tree.leaf));
    neo_object_detach_children(tree.b);
    assert_true(neo_object_is_active_in_hierarchy(tree.leaf));
}

static void a_clone_is_the_last_sibling_and_its_handles_are_not_remapped(void **state) {
    family tree = make_family();
    NEO_ADD(tree.a, witness, .target = tree.leaf);
    neo_object clone = neo_object_clone(tree.a);
    assert_same(neo_object_next_sibling(tree.c), clone);
    assert_vec2(neo_object_world_position(neo_object_find_child(clone, "leaf")), 12, 24);
    assert_same(neo_object_parent(tree.leaf), tree.a);
    assert_same(NEO_GET(clone, witness)->target, tree.leaf);
}

static void a_parent_in_another_world_takes_the_subtree_there(void **state) {
    family tree = make_family();
    neo_world other = neo_world_create("other", NULL, NULL);
    NEO_ADD(tree.leaf, witness);
    take_trace();
    assert_true(neo_object_set_parent(tree.a, neo_object_create(other, "keeper", neo_v2(0, 0))));
    assert_trace("leaf.out(test) leaf.in(other)");
    neo_world_unload(world);
    assert_same(neo_world_find_object(other, "leaf"), tree.leaf);
    assert_false(neo_object_is_alive(tree.b));
}

static void a_child_sent_to_another_world_leaves_its_parent(void **state) {
    family tree = make_family();
    neo_world other = neo_world_create("other", NULL, NULL);
    assert_true(neo_object_set_world(tree.a, other));
    assert_same(neo_object_root(tree.leaf), tree.a);
    assert_int_equal(neo_world_object_count(other), 2);
    assert_int_equal(neo_world_object_count(world), 3);
}

static void destroy_b_and_look(neo_timer timer, neo_object owner, void *user) {
    const family *tree = user;
    neo_object_destroy(tree->b);
    trace("%d %s %s", neo_object_child_count(tree->root), neo_object_name(neo_object_next_sibling(tree->a)),
          neo_object_name(neo_object_child(tree->root, 1)));
    assert_none(neo_object_find_child(tree->root, "b"));
    assert_int_equal(neo_object_child_count(neo_object_clone(tree->root)), 2);
}

static void navigation_and_clones_skip_a_dying_child(void **state) {
    family tree = make_family();
    neo_timer_after(tree.root, STEP, destroy_b_and_look, &tree);
    tick(1);
    assert_trace("2 c c");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(navigation_goes_up),
        GAME_TEST(navigation_goes_down_and_across),
        GAME_TEST(indexes_start_at_zero_and_follow_changes),
        GAME_TEST(a_search_by_name_is_direct_or_depth_first),
        GAME_TEST(a_stale_handle_is_silent_only_where_empty_is_a_fair_answer),
        GAME_TEST(reparenting_keeps_the_local_transform),
        GAME_TEST(a_cycle_is_refused),
        GAME_TEST(detached_children_become_roots_and_keep_their_own),
        GAME_TEST(being_active_needs_every_ancestor),
        GAME_TEST(a_clone_is_the_last_sibling_and_its_handles_are_not_remapped),
        GAME_TEST(a_parent_in_another_world_takes_the_subtree_there),
        GAME_TEST(a_child_sent_to_another_world_leaves_its_parent),
        GAME_TEST(navigation_and_clones_skip_a_dying_child),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
