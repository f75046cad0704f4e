/* neo_object_child, in every order and while children come and go. Its cost is the benchmark children-backwards. */
#include "support.h"

enum { PARENTS = 10, CHILDREN = 120, STEPS = 40000 };

static struct family {
    neo_object parent, children[CHILDREN];
    int count, at;
} families[PARENTS];

static void change_or_check(neo_random *random) {
    struct family *family = &families[neo_random_int(random, 0, neo_random_chance(random, 0.9f) ? 1 : PARENTS - 1)];
    int choice = neo_random_int(random, 0, 9);
    if (family->count == 0 || (choice < 3 && family->count < CHILDREN)) {
        family->children[family->count++] = neo_object_create_child(family->parent, "child", neo_v2(0, 0));
        return;
    }
    int jump = neo_random_chance(random, 0.9f) ? neo_random_int(random, -2, 2) : neo_random_int(random, 0, CHILDREN);
    family->at = (family->at + jump + 2 * family->count) % family->count;
    neo_object *child = &family->children[family->at];
    if (choice > 4) {
        assert_same(neo_object_child(family->parent, family->at), *child);
        return;
    }
    if (choice == 3)
        neo_object_destroy(*child);
    else
        neo_object_set_parent(*child, NEO_NULL(neo_object));
    memmove(child, child + 1, (size_t)(--family->count - family->at) * sizeof *child);
}

/* Makes some changes and checks. It also runs as a timer, since in a tick destroyed children stay linked until the end.
 */
static void play_some(neo_timer timer, neo_object owner, void *random) {
    for (int step = 0; step < STEPS / 100; step++)
        change_or_check(random);
}

static void an_index_gives_the_child_that_a_plain_array_would(void **state) {
    neo_random random = neo_random_from_seed(3);
    for (int i = 0; i < PARENTS; i++)
        families[i] = (struct family){.parent = spawn("parent", 0, 0)};
    neo_timer_every(NEO_NULL(neo_object), STEP, play_some, &random);
    for (int round = 0; round < 100; round++) {
        play_some(NEO_NULL(neo_timer), NEO_NULL(neo_object), &random);
        tick(1);
    }
    assert_true(families[0].count > 50);
    assert_int_equal(neo_object_child_count(families[0].parent), families[0].count);
}

int main(void) {
    const struct CMUnitTest tests[] = {GAME_TEST(an_index_gives_the_child_that_a_plain_array_would)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
