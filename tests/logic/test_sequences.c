#include "support.h"

static bool is_open;

static void say(neo_sequence sequence, neo_object owner, void *word) {
    trace("%s@%d", (const char *)word, (int)neo_time_ticks() + 1);
}

static bool door_is_open(neo_sequence sequence, neo_object owner, void *user) { return is_open; }

static void steps_run_in_turn_and_pass_on_the_time_left_over(void **state) {
    neo_object actor = spawn("actor", 10, 0);
    neo_sequence scene = neo_sequence_create(NULL);
    assert_true(neo_sequence_call(scene, say, "first") && neo_sequence_wait(scene, 2.5 * STEP) &&
                neo_sequence_move(scene, actor, neo_v2(50, 0), 4 * STEP, NEO_EASE_LINEAR) &&
                neo_sequence_call(scene, say, "there"));
    tick(2);
    neo_object_transform(actor)->position.x = 18; /* the move starts from wherever it is by then */
    tick(1);
    assert_vec2(neo_object_transform(actor)->position, 22, 0);
    tick(4);
    assert_true(neo_object_transform(actor)->position.x == 50);
    assert_trace("first@1 there@7");
    assert_false(neo_sequence_is_alive(scene));
}

static void a_parallel_group_ends_with_its_slowest_step(void **state) {
    neo_object quick = spawn("quick", 0, 0);
    neo_object slow = spawn("slow", 0, 0);
    neo_sequence scene = neo_sequence_create(NULL);
    for (int group = 1; group <= 2; group++) {
        assert_true(neo_sequence_begin_parallel(scene));
        neo_sequence_move(scene, quick, neo_v2(8.0f * (float)group, 0), 2 * STEP, NEO_EASE_LINEAR);
        neo_sequence_move(scene, slow, neo_v2(8.0f * (float)group, 0), 4 * STEP, NEO_EASE_LINEAR);
        neo_sequence_call(scene, say, "begun");
        assert_true(neo_sequence_end_parallel(scene));
    }
    neo_sequence_call(scene, say, "done");
    tick(3);
    assert_near(neo_object_transform(quick)->position.x, 8);
    assert_near(neo_object_transform(slow)->position.x, 6);
    tick(9);
    assert_trace("begun@1 begun@4 done@8");
}

static void a_condition_holds_it_and_the_next_step_counts_from_then(void **state) {
    is_open = false;
    neo_sequence scene = neo_sequence_create(NULL);
    assert_true(neo_sequence_wait_until(scene, door_is_open, NULL));
    neo_sequence_wait(scene, 3 * STEP);
    neo_sequence_wait_until(scene, door_is_open, NULL);
    neo_sequence_call(scene, say, "in");
    tick(10);
    is_open = true;
    tick(10);
    assert_trace("in@14");
}

static void it_follows_its_owners_clock_and_dies_with_it(void **state) {
    neo_object owner = spawn("owner", 0, 0);
    neo_sequence scenes[2];
    for (int i = 0; i < 2; i++) {
        scenes[i] = neo_sequence_create(
            &(neo_sequence_desc){.owner = owner, .clock = i ? NEO_CLOCK_UNSCALED : NEO_CLOCK_DEFAULT});
        neo_sequence_wait(scenes[i], 2 * STEP);
        neo_sequence_call(scenes[i], say, i ? "unscaled" : "scaled");
        neo_sequence_wait(scenes[i], 100);
    }
    neo_world_set_paused(world, true);
    tick(5);
    neo_world_set_paused(world, false);
    tick(5);
    assert_trace("unscaled@2 scaled@7");
    neo_sequence_destroy(scenes[0]);
    assert_true(!neo_sequence_is_alive(scenes[0]) && neo_sequence_is_alive(scenes[1]));
    neo_object_destroy(owner);
    assert_false(neo_sequence_is_alive(scenes[1]));
}

static void again(neo_sequence sequence, neo_object owner, void *count) {
    if (++*(int *)count == 50)
        neo_object_destroy(owner);
    else
        neo_sequence_call(sequence, again, count);
}

static void a_callback_may_add_steps_without_end_or_destroy_it(void **state) {
    int count = 0;
    neo_sequence scene = neo_sequence_create(&(neo_sequence_desc){.owner = spawn("owner", 0, 0)});
    neo_sequence_call(scene, again, &count);
    tick(20);
    assert_int_equal(count, 20);
    tick(40);
    assert_true(count == 50 && !neo_sequence_is_alive(scene));
}

static void skipping_runs_what_is_left_at_once_and_a_restore_undoes_that(void **state) {
    is_open = false;
    neo_object actor = spawn("actor", 0, 0);
    neo_object extra = spawn("extra", 0, 0);
    neo_sequence scene = neo_sequence_create(NULL);
    neo_sequence_move(scene, actor, neo_v2(60, 0), 1, NEO_EASE_LINEAR);
    neo_sequence_move(scene, extra, neo_v2(60, 0), 1, NEO_EASE_LINEAR);
    neo_sequence_wait_until(scene, door_is_open, NULL);
    neo_sequence_call(scene, say, "end");
    neo_object_destroy(extra);
    tick(10);
    neo_snapshot snapshot = neo_snapshot_take();
    neo_sequence_skip(scene);
    tick(1);
    assert_trace("end@11");
    assert_near(neo_object_transform(actor)->position.x, 60);
    neo_snapshot_restore(snapshot);
    tick(1);
    assert_true(neo_sequence_is_alive(scene));
    assert_near(neo_object_transform(actor)->position.x, 11);
}

static void bad_steps_are_refused(void **state) {
    neo_sequence scene = neo_sequence_create(NULL);
    assert_false(neo_sequence_wait(scene, -1));
    assert_complaint(NEO_ERROR_ARGUMENT, "-1 seconds");
    assert_false(neo_sequence_move(scene, spawn("actor", 0, 0), neo_v2(NAN, 0), 1, NEO_EASE_LINEAR));
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN");
    assert_false(neo_sequence_call(scene, NULL, NULL));
    assert_complaint(NEO_ERROR_ARGUMENT, "NULL");
    assert_false(neo_sequence_end_parallel(scene));
    assert_complaint(NEO_ERROR_STATE, "no group");
    tick(1);
    assert_false(neo_sequence_is_alive(scene) || neo_sequence_is_null(scene));
    assert_false(neo_sequence_equals(scene, neo_sequence_create(NULL)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(steps_run_in_turn_and_pass_on_the_time_left_over),
        GAME_TEST(a_parallel_group_ends_with_its_slowest_step),
        GAME_TEST(a_condition_holds_it_and_the_next_step_counts_from_then),
        GAME_TEST(it_follows_its_owners_clock_and_dies_with_it),
        GAME_TEST(a_callback_may_add_steps_without_end_or_destroy_it),
        GAME_TEST(skipping_runs_what_is_left_at_once_and_a_restore_undoes_that),
        GAME_TEST(bad_steps_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
