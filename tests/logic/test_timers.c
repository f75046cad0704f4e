/* Timers: when and in what order they fire, and how they follow their owners and clocks. */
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

static void on_start(neo_timer timer, neo_object owner, void *user) { trace("start"); }
static void on_stop(neo_timer timer, neo_object owner, void *user) { trace("stop"); }
static void on_pause(neo_timer timer, neo_object owner, void *user) { trace("pause"); }
static void on_resume(neo_timer timer, neo_object owner, void *user) { trace("resume"); }

static void a_created_timer_is_started_paused_and_stopped(void **state) {
    neo_timer timer = neo_timer_create(&(neo_timer_desc){.seconds = 0.5,
                                                         .on_finished = say,
                                                         .on_start = on_start,
                                                         .on_stop = on_stop,
                                                         .on_pause = on_pause,
                                                         .on_resume = on_resume,
                                                         .user = "end"});
    neo_timer_pause(timer);
    neo_timer_stop(timer);
    assert_true(neo_timer_time_left(timer) == 0 && !neo_timer_is_running(timer));
    neo_timer_start(timer);
    tick(12);
    neo_timer_pause(timer);
    neo_timer_pause(timer);
    assert_true(neo_timer_is_running(timer) && neo_timer_is_paused(timer));
    assert_true(neo_timer_set_duration(timer, 1));
    tick(100);
    assert_near(neo_timer_time_left(timer), 0.3);
    neo_timer_resume(timer);
    tick(100);
    assert_trace("start pause resume end@130");
    neo_timer_start(timer);
    assert_near(neo_timer_time_left(timer), neo_timer_duration(timer));
    neo_timer_stop(timer);
    tick(100);
    assert_trace("start stop");
    assert_true(neo_timer_is_alive(timer) && neo_timer_time_left(timer) == 0);
}

static void a_timer_follows_its_owner_to_another_worlds_clock(void **state) {
    neo_world fast = neo_world_create("fast", NULL, NULL);
    neo_world_load(fast);
    neo_world_set_time_scale(fast, 4);
    neo_object owner = spawn("owner", 0, 0);
    neo_timer_after(owner, 20 * STEP, say, "moved");
    neo_timer_after(NOBODY, 10.75 * STEP, say, "global");
    neo_timer_after(neo_object_create(fast, NULL, neo_v2(0, 0)), 42 * STEP, say, "native");
    tick(8);
    neo_object_set_world(owner, fast);
    neo_world_unload(world);
    tick(8);
    assert_trace("native@11 global@11 moved@11");
}

static void a_component_can_own_a_timer_and_an_object_can_be_given_a_lifetime(void **state) {
    neo_object object = spawn("object", 0, 0);
    neo_component *sprite = &neo_sprite_add(object, neo_texture_white())->base;
    neo_timer timer = neo_timer_create(&(neo_timer_desc){.seconds = 1, .loop = true, .component = sprite});
    neo_object_destroy_after(object, 2 * STEP);
    neo_component_remove(sprite);
    assert_false(neo_timer_is_alive(timer));
    tick(1);
    assert_true(neo_object_is_alive(object));
    tick(1);
    assert_false(neo_object_is_alive(object));
}

typedef struct alarm {
    neo_timer timer;
    long due; /* in thousandths of a tick; 0 when it is not running */
} alarm_clock;

static long latest_due;

static void check_alarm(neo_timer timer, neo_object owner, void *user) {
    alarm_clock *alarm = user;
    assert_int_equal((alarm->due + 999) / 1000, neo_time_ticks() + 1);
    assert_true(alarm->due >= latest_due);
    latest_due = alarm->due;
    alarm->due = 0;
}

static void many_timers_fire_in_order_while_others_come_and_go(void **state) {
    static alarm_clock alarms[500];
    neo_random dice = neo_random_from_seed(4);
    for (int i = 0; i < COUNT_OF(alarms); i++)
        alarms[i].timer = neo_timer_create(&(neo_timer_desc){.on_finished = check_alarm, .user = &alarms[i]});
    for (long now = 0; now < 2000000; now += 1000) {
        for (int change = 0; change < 10; change++) {
            alarm_clock *alarm = &alarms[neo_random_int(&dice, 0, COUNT_OF(alarms) - 1)];
            int wait = neo_random_int(&dice, 1, 60000);
            assert_true(alarm->due == 0 || alarm->due > now);
            neo_timer_set_duration(alarm->timer, wait * STEP / 1000);
            (change % 3 ? neo_timer_start : neo_timer_stop)(alarm->timer);
            alarm->due = change % 3 ? now + wait : 0;
        }
        tick(1);
    }
    assert_true(latest_due > 1990000);
}

static void move_owner(neo_timer timer, neo_object owner, void *user) {
    neo_object_set_world(owner, neo_world_find("other"));
}

static void a_due_timer_still_fires_when_another_moves_its_owner(void **state) {
    neo_world_load(neo_world_create("other", NULL, NULL));
    neo_object owner = spawn("owner", 0, 0);
    neo_timer_after(owner, STEP / 2, move_owner, NULL);
    neo_timer_after(owner, STEP, say, "due");
    tick(2);
    assert_trace("due@1");
}

static void a_timer_that_is_refused_any_of_its_memory_leaves_no_trace(void **state) {
    for (long allowed = 0;; allowed++) {
        start_game((neo_game_desc){0});
        neo_object owner = spawn("owner", 0, 0);
        memory.refuse_from = memory.requests + 1 + allowed;
        neo_timer timer = neo_timer_after(owner, 1, NULL, NULL);
        memory.refuse_from = 0;
        if (neo_timer_is_alive(timer))
            return;
        assert_complaint(NEO_ERROR_MEMORY, "neo_timer_after");
        neo_object_destroy(owner);
        tick(1);
    }
}

static void note(neo_timer timer, neo_object owner, void *user) { trace("%s", (const char *)user); }

static void ties_go_by_creation_when_a_tick_ends_on_half_a_microsecond(void **state) {
    start_game((neo_game_desc){.tick_rate = 128});
    for (int round = 0; round < 200; round++) {
        neo_timer_after(NOBODY, 0.3, note, "first");
        neo_timer repeating = neo_timer_every(NOBODY, 0.1, note, "every");
        neo_timer_after(NOBODY, 0.3, note, "last");
        tick(45 + round % 2);
        neo_timer_destroy(repeating);
        assert_trace("every every first every last");
    }
}

static void note_tick(neo_timer timer, neo_object owner, void *user) {
    trace("%s@%d", (const char *)user, (int)neo_time_ticks() + 1);
}

static void an_unscaled_timer_ignores_scales_and_pauses(void **state) {
    neo_object owner = spawn("owner", 0, 0);
    neo_timer loose = neo_timer_after(NEO_NULL(neo_object), 3 * STEP, note_tick, "loose");
    neo_timer owned = neo_timer_create(&(neo_timer_desc){
        .seconds = 2 * STEP, .owner = owner, .on_finished = note_tick, .user = "owned", .clock = NEO_CLOCK_UNSCALED});
    neo_timer_after(owner, 2 * STEP, note_tick, "scaled");
    assert_int_equal(neo_timer_clock(loose), NEO_CLOCK_SCALED);
    tick(1);
    assert_true(neo_timer_set_clock(loose, NEO_CLOCK_UNSCALED));
    assert_int_equal(neo_timer_clock(loose), NEO_CLOCK_UNSCALED);
    neo_timer_start(owned);
    neo_time_set_scale(0);
    neo_world_set_paused(world, true);
    tick(9);
    assert_trace("loose@3 owned@3");
    neo_timer_start(owned);
    neo_object_set_active(owner, false);
    tick(9);
    assert_near(neo_timer_time_left(owned), 2 * STEP);
    assert_false(neo_timer_set_clock(owned, (neo_clock)7));
    assert_complaint(NEO_ERROR_ARGUMENT, "7 is not a neo_clock");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_timer_that_is_refused_any_of_its_memory_leaves_no_trace),
        GAME_TEST(a_timer_fires_on_the_tick_that_it_is_due),
        GAME_TEST(repeats_do_not_drift_and_fire_as_often_as_due),
        GAME_TEST(timers_fire_by_due_time_and_then_by_creation),
        GAME_TEST(a_timer_started_by_a_timer_waits_for_the_next_tick),
        GAME_TEST(an_owned_timer_follows_its_owner),
        GAME_TEST(a_created_timer_is_started_paused_and_stopped),
        GAME_TEST(a_timer_follows_its_owner_to_another_worlds_clock),
        GAME_TEST(a_component_can_own_a_timer_and_an_object_can_be_given_a_lifetime),
        GAME_TEST(many_timers_fire_in_order_while_others_come_and_go),
        GAME_TEST(a_due_timer_still_fires_when_another_moves_its_owner),
        GAME_TEST(ties_go_by_creation_when_a_tick_ends_on_half_a_microsecond),
        GAME_TEST(an_unscaled_timer_ignores_scales_and_pauses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
