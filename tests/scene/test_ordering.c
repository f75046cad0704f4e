/* The order of updates within a tick, and when a change to it takes effect. */
#include "support.h"

/* A component that traces its label at each update, and runs `act` in the first. */
typedef struct {
    neo_component base;
    const char *label;
    void (*act)(neo_component *self);
} runner;

static void update(neo_component *self, float dt) {
    runner *me = (runner *)self;
    void (*act)(neo_component *) = me->act;
    me->act = NULL;
    trace("%s", me->label);
    if (act)
        act(self);
}
NEO_DEFINE(runner, .on_update = update);

typedef struct {
    neo_component base;
} straggler;

static void late_update(neo_component *self, float dt) { trace("late:%s", neo_object_name(self->object)); }
static void enter(neo_component *self, const neo_collision *hit) { trace("enter"); }
NEO_DEFINE(straggler, .on_late_update = late_update, .on_collision_enter = enter);

#define assert_tick(expected) (tick(1), assert_trace(expected))

static neo_object running(const char *label, void (*act)(neo_component *)) {
    neo_object object = spawn(label, 0, 0);
    NEO_ADD(object, runner, .label = label, .act = act);
    return object;
}

static neo_object named(const char *name) { return neo_world_find_object(world, name); }

static void objects_update_by_order_and_then_by_creation(void **state) {
    neo_object a = running("a", NULL);
    neo_object b = running("b", NULL);
    neo_object c = running("c", NULL);
    neo_object_set_update_order(c, INT32_MIN);
    neo_object_set_update_order(b, INT32_MAX);
    neo_object_set_update_order(a, INT32_MAX);
    assert_tick("c a b");
    neo_object_set_update_order(a, INT32_MIN);
    assert_tick("a c b");
}

static void neither_parents_nor_reused_slots_change_the_order(void **state) {
    neo_object gone = running("gone", NULL);
    neo_object child = running("child", NULL);
    neo_object_destroy(gone);
    neo_object_set_parent(child, running("parent", NULL));
    assert_tick("child parent");
}

static void components_are_ordered_only_within_their_object(void **state) {
    running("a", NULL);
    neo_object object = running("b1", NULL);
    NEO_ADD(object, runner, .label = "b2");
    neo_component *third = &NEO_ADD(object, runner, .label = "b3")->base;
    neo_component_set_update_order(third, -1);
    assert_int_equal(neo_component_update_order(third), -1);
    assert_tick("a b3 b1 b2");
    assert_string_equal(NEO_GET(object, runner)->label, "b1");
}

static void go_last(neo_component *self) { neo_object_set_update_order(self->object, 1); }
static void go_last_in_object(neo_component *self) { neo_component_set_update_order(self, 1); }

static void a_new_order_counts_from_the_next_tick(void **state) {
    running("a", go_last);
    NEO_ADD(running("b1", go_last_in_object), runner, .label = "b2");
    assert_tick("a b1 b2");
    assert_tick("b2 b1 a");
}

static void add_to_b(neo_component *self) { NEO_ADD(named("b"), runner, .label = "added"); }

static void a_component_added_ahead_of_the_pass_waits_for_the_next_tick(void **state) {
    running("a", add_to_b);
    running("b", NULL);
    assert_tick("a b");
    assert_tick("a b added");
}

static void stop_b_and_c(neo_component *self) {
    neo_object_set_active(named("b"), false);
    NEO_REMOVE(named("c"), runner);
    neo_object_destroy(self->object);
}

static void what_is_stopped_in_a_pass_is_skipped_at_once(void **state) {
    NEO_ADD(running("a1", stop_b_and_c), runner, .label = "a2");
    running("b", NULL);
    running("c", NULL);
    running("d", NULL);
    assert_tick("a1 d");
}

static void emigrate(neo_component *self) { neo_object_set_world(self->object, neo_world_find("later")); }

static void a_moved_object_keeps_its_order_and_never_updates_twice(void **state) {
    neo_world later = neo_world_create("later", NULL, NULL);
    neo_world_load(later);
    running("a", emigrate);
    running("b", NULL);
    NEO_ADD(neo_object_create(later, "c", neo_v2(0, 0)), runner, .label = "c");
    assert_tick("a b c");
    assert_tick("b a c");
}

static void game_update(float dt, void *user) { trace("game"); }
static void ring(neo_timer timer, neo_object owner, void *user) { trace("timer"); }

static void late_updates_follow_collisions_and_timers(void **state) {
    start_game((neo_game_desc){.on_update = game_update});
    neo_object a = running("a", NULL);
    neo_object b = running("b", NULL);
    NEO_ADD(a, straggler);
    NEO_ADD(b, straggler);
    neo_collider_add_box(a, neo_v2(4, 4));
    neo_collider_add_box(b, neo_v2(4, 4));
    neo_timer_after(a, STEP, ring, NULL);
    neo_object_set_update_order(a, 1);
    assert_tick("game b a enter enter timer late:b late:a");
}

static void build_level(neo_world level, void *user) {
    NEO_ADD(neo_object_create(level, NULL, neo_v2(0, 0)), runner, .label = "loaded");
}

static void populate(float dt, void *user) {
    if (neo_time_ticks() > 0)
        return;
    running("made", NULL);
    neo_world_load(neo_world_create("level", build_level, NULL));
}

static void what_the_games_update_makes_or_loads_waits_too(void **state) {
    start_game((neo_game_desc){.on_update = populate});
    assert_tick("");
    assert_tick("made loaded");
}

static void update_order_does_not_affect_drawing(void **state) {
    neo_object behind = spawn("behind", 32, 32);
    neo_sprite_add(behind, plain_texture(4, 4, NEO_RED));
    neo_sprite_add(spawn("in front", 32, 32), plain_texture(4, 4, NEO_BLUE));
    neo_object_set_update_order(behind, 1);
    tick(1);
    capture();
    assert_pixel(32, 32, NEO_BLUE);
}

static neo_object row[6];

static void disable_next(neo_component *self) { NEO_GET(row[3], runner)->base.enabled = false; }
static void deactivate_next(neo_component *self) { neo_object_set_active(row[3], false); }
static void destroy_next(neo_component *self) { neo_object_destroy(row[3]); }
static void remove_next(neo_component *self) { NEO_REMOVE(row[3], runner); }
static void pause_world(neo_component *self) { neo_world_set_paused(world, true); }

static void grow_the_schedule_and_remove_next(neo_component *self) {
    for (int i = 0; i < 1000; i++)
        NEO_ADD(spawn(NULL, 0, 0), runner, .label = "new");
    remove_next(self);
}

/* Started components of one type are updated by a loop of that type's own. */
static void a_change_in_the_middle_of_a_run_of_one_type_counts_at_once(void **state) {
    static const char *const labels[] = {"a", "b", "c", "d", "e", "f"};
    void (*const acts[])(neo_component *) = {
        disable_next, deactivate_next, destroy_next, remove_next, grow_the_schedule_and_remove_next, pause_world};
    for (int scene = 0; scene < COUNT_OF(acts); scene++) {
        start_game((neo_game_desc){0});
        for (int i = 0; i < COUNT_OF(row); i++)
            row[i] = running(labels[i], NULL);
        assert_tick("a b c d e f");
        NEO_GET(row[2], runner)->act = acts[scene];
        assert_tick(acts[scene] == pause_world ? "a b c" : "a b c e f");
    }
}

typedef struct {
    neo_component base;
} starter;

static void note_start(neo_component *self) { trace("start"); }
NEO_DEFINE(starter, .on_start = note_start);

static void a_component_that_only_starts_does_nothing_in_another_world(void **state) {
    neo_world other = neo_world_create("other", NULL, NULL);
    neo_world_load(other);
    neo_object object = spawn(NULL, 0, 0);
    NEO_ADD(object, starter);
    assert_tick("start");
    neo_object_set_world(object, other);
    assert_tick("");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(objects_update_by_order_and_then_by_creation),
        GAME_TEST(neither_parents_nor_reused_slots_change_the_order),
        GAME_TEST(components_are_ordered_only_within_their_object),
        GAME_TEST(a_new_order_counts_from_the_next_tick),
        GAME_TEST(a_component_added_ahead_of_the_pass_waits_for_the_next_tick),
        GAME_TEST(what_is_stopped_in_a_pass_is_skipped_at_once),
        GAME_TEST(a_moved_object_keeps_its_order_and_never_updates_twice),
        GAME_TEST(late_updates_follow_collisions_and_timers),
        GAME_TEST(what_the_games_update_makes_or_loads_waits_too),
        GAME_TEST(update_order_does_not_affect_drawing),
        GAME_TEST(a_change_in_the_middle_of_a_run_of_one_type_counts_at_once),
        GAME_TEST(a_component_that_only_starts_does_nothing_in_another_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
