#include "support.h"

#define NOBODY NEO_NULL(neo_object)

static void say(neo_timer timer, neo_object owner, void *user) {
    trace("%s@%d", (const char *)user, (int)neo_time_ticks() + 1);
}
static void add_one(neo_timer timer, neo_object owner, void *user) { ++*(long *)user; }

static void a_timer_fires_on_the_tick_that_it_is_due(void **state) {
    neo_timer timer = neo_timer_after(NOBODY, 1, say, "a");
    neo_timer_after(NOBODY, 0.1f, say, "float");
    neo_timer_destroy(neo_timer_after(NOBODY, 0.5, say, "never"));
    tick(59);
    assert_true(neo_timer_is_alive(timer));
    tick(30);
    assert_trace("float@6 a@60");
    assert_false(neo_timer_is_alive(timer));
}

static void repeats_do_not_drift_and_fire_as_often_as_due(void **state) {
    long slow = 0;
    long fast = 0;
    neo_timer_every(NOBODY, 0.1, add_one, &slow);
    neo_timer_every(spawn("owner", 0, 0), 0.001, add_one, &fast);
    tick(60 * 600);
    assert_int_equal(slow, 6000);
    assert_int_equal(fast, 600000);
    assert_true(neo_timer_is_null(neo_timer_every(NOBODY, 0.0009, add_one, &fast)));
    assert_complaint(NEO_ERROR_ARGUMENT, "under 1 ms");
    assert_true(neo_timer_is_null(neo_timer_after(NOBODY, NAN, add_one, &fast)));
    assert_complaint(NEO_ERROR_ARGUMENT, "seconds is not between");
}

static void timers_fire_by_due_time_and_then_by_creation(void **state) {
    start_game((neo_game_desc){.tick_rate = 2});
    neo_object owner = spawn("owner", 0, 0);
    neo_timer_after(NOBODY, 0.45, say, "d");
    neo_timer_every(owner, 0.1 * 3, say, "b");
    neo_timer_after(NOBODY, 0.3, say, "c");
    neo_timer_after(owner, 0.2, say, "a");
    tick(1);
    assert_trace("a@1 b@1 c@1 d@1");
}

static void chain(neo_timer timer, neo_object owner, void *user) {
    say(timer, owner, user);
    neo_timer_after(owner, 0, chain, user);
}

static void a_timer_started_by_a_timer_waits_for_the_next_tick(void **state) {
    neo_timer_after(NOBODY, 0, chain, "a");
    tick(3);
    assert_trace("a@1 a@2 a@3");
}

static void an_owned_timer_follows_its_owner(void **state) {
    neo_object parent = spawn("parent", 0, 0);
    neo_object owner = spawn("owner", 0, 0);
    neo_object_set_parent(owner, parent);
    neo_timer timer = neo_timer_every(owner, 5 * STEP, say, "a");
    tick(2);
    neo_world_set_paused(world, true);
    tick(10);
    neo_world_set_paused(world, false);
    neo_object_set_active(parent, false);
    tick(100);
    neo_object_set_active(parent, true);
    tick(4);
    assert_trace("a@115");
    neo_object_destroy(parent);
    assert_false(neo_timer_is_alive(timer));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_timer_fires_on_the_tick_that_it_is_due),
        GAME_TEST(repeats_do_not_drift_and_fire_as_often_as_due),
        GAME_TEST(timers_fire_by_due_time_and_then_by_creation),
        GAME_TEST(a_timer_started_by_a_timer_waits_for_the_next_tick),
        GAME_TEST(an_owned_timer_follows_its_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
