/* The registry of worlds: loading, unloading, changing and pausing them. */
#include "support.h"

/* A component that traces its object's name in each hook, and keeps the latest dt. */
typedef struct {
    neo_component base;
    float dt;
} resident;

static void note(const neo_component *self, const char *hook) { trace("%s.%s", neo_object_name(self->object), hook); }
static void update(neo_component *self, float dt) {
    ((resident *)self)->dt = dt;
    note(self, "update");
}
static void destroy(neo_component *self) { note(self, "destroy"); }
static void enter(neo_component *self, const neo_collision *hit) { note(self, "enter"); }
static void leave(neo_component *self, const neo_collision *hit) { note(self, "exit"); }
NEO_DEFINE(resident, .on_update = update, .on_destroy = destroy, .on_collision_enter = enter,
           .on_collision_exit = leave);

/* A component that runs `act` in its first tick. */
typedef struct {
    neo_component base;
    void (*act)(void);
} actor;

static void act(neo_component *self) { ((actor *)self)->act(); }
NEO_DEFINE(actor, .on_start = act);

#define assert_tick(expected) (take_trace(), tick(1), assert_trace(expected))

static void build(neo_world built, void *user) {
    trace("%s.build", neo_world_name(built));
    NEO_ADD(neo_object_create(built, neo_world_name(built), neo_v2(0, 0)), resident);
}

static neo_world registered(const char *name) { return neo_world_create(name, build, NULL); }

static neo_world loaded(const char *name) {
    neo_world level = registered(name);
    assert_true(neo_world_load(level));
    take_trace();
    return level;
}

static neo_object resident_of(neo_world level) { return neo_world_find_first(level, NULL); }

static int pairs_after_a_tick(void) {
    tick(1);
    return neo_collision_pairs(NULL, 0);
}

static void worlds_tick_and_are_listed_in_load_order(void **state) {
    neo_world b = registered("b");
    neo_world a = loaded("a");
    neo_world_load(b);
    assert_tick("a.update b.update");
    neo_world_unload(a);
    neo_world_load(a);
    assert_tick("b.update a.update");
    neo_world listed[3] = {0};
    assert_int_equal(neo_world_list_loaded(listed, 2), 3);
    assert_true(neo_world_equals(listed[0], world) && neo_world_equals(listed[1], b));
    assert_true(neo_world_is_null(listed[2]));
}

static void unload_all_goes_backwards_and_keeps_the_registry(void **state) {
    neo_world a = loaded("a");
    loaded("b");
    neo_world_unload_all();
    assert_trace("b.destroy a.destroy");
    assert_int_equal(neo_world_list_loaded(NULL, 0), 0);
    assert_true(neo_world_equals(neo_world_find("a"), a));
    assert_true(neo_world_load(a));
    assert_trace("a.build");
}

static void what_was_made_outside_the_builder_is_gone_after_a_reload(void **state) {
    neo_world a = loaded("a");
    neo_object built = resident_of(a);
    neo_object_create(a, "extra", neo_v2(0, 0));
    neo_world_unload(a);
    neo_world_load(a);
    assert_false(neo_object_is_alive(built));
    assert_int_equal(neo_world_object_count(a), 1);
}

static void a_rename_keeps_the_group_and_needs_a_free_name(void **state) {
    neo_world a = loaded("a");
    neo_world_set_collision_group(a, "arena");
    assert_true(neo_world_set_name(a, "b"));
    assert_true(neo_world_is_null(neo_world_find("a")));
    assert_true(neo_world_equals(neo_world_find("b"), a) && neo_world_is_loaded(a));
    assert_string_equal(neo_world_collision_group(a), "arena");
    assert_false(neo_world_set_name(a, "test"));
    assert_complaint(NEO_ERROR_EXISTS, "test");
    assert_string_equal(neo_world_name(a), "b");
}

static void a_destroyed_world_frees_its_objects_and_its_name(void **state) {
    neo_world a = loaded("a");
    neo_world_destroy(a);
    assert_trace("a.destroy");
    assert_false(neo_world_is_alive(a) || neo_world_is_loaded(a));
    assert_true(neo_world_is_alive(registered("a")));
}

static void count_survivors(neo_world leaving, void *user) {
    trace("%s:%d", (const char *)user, neo_world_object_count(leaving));
}

static void the_unload_hook_sees_living_objects_and_the_latest_user(void **state) {
    neo_world a = loaded("a");
    neo_world_set_on_unload(a, count_survivors);
    neo_world_set_user(a, "saved");
    assert_string_equal(neo_world_user(a), "saved");
    neo_world_unload(a);
    neo_world_unload(a);
    assert_trace("saved:1 a.destroy");
}

static void an_object_in_an_unloaded_world_sleeps(void **state) {
    neo_world asleep = neo_world_create("asleep", NULL, NULL);
    neo_object object = neo_object_create(asleep, "s", neo_v2(32, 32));
    NEO_ADD(object, resident);
    neo_sprite_add(object, plain_texture(4, 4, NEO_RED));
    neo_collider_add_box(object, neo_v2(4, 4));
    neo_collider_add_box(spawn("other", 32, 32), neo_v2(4, 4));
    neo_timer timer = neo_object_destroy_after(object, 1);
    assert_tick("");
    capture();
    assert_int_equal(count_pixels(NEO_RED), 0);
    assert_near(neo_timer_time_left(timer), 1);
    assert_same(neo_world_find_object(asleep, "s"), object);
    neo_world_load(asleep);
    assert_tick("s.update s.enter");
}

static void a_paused_world_is_drawn_but_not_updated(void **state) {
    neo_world a = loaded("a");
    neo_sprite_add(resident_of(a), plain_texture(4, 4, NEO_RED));
    neo_world_set_paused(a, true);
    assert_tick("");
    capture();
    assert_pixel(0, 0, NEO_RED);
    neo_world_set_paused(a, false);
    assert_tick("a.update");
}

static void a_worlds_time_scale_multiplies_the_global_one(void **state) {
    neo_world slow = loaded("slow");
    neo_world plain = loaded("plain");
    neo_world_set_time_scale(slow, 0.5f);
    neo_time_set_scale(3);
    tick(1);
    assert_near(neo_world_time_scale(slow), 0.5);
    assert_near(NEO_FIND(slow, resident)->dt, 1.5 * STEP);
    assert_near(NEO_FIND(plain, resident)->dt, 3 * STEP);
}

static void swap_a_for_b_now(void) {
    neo_world_unload(neo_world_find("a"));
    neo_world_load(neo_world_find("b"));
}

static void a_load_in_a_tick_builds_at_once_and_updates_from_the_next(void **state) {
    loaded("a");
    registered("b");
    NEO_ADD(spawn(NULL, 0, 0), actor, .act = swap_a_for_b_now);
    assert_tick("b.build a.destroy");
    assert_tick("b.update");
}

static void change_a_for_b(void) { neo_world_change(neo_world_find("a"), neo_world_find("b")); }

static void a_change_waits_for_updates_and_collisions(void **state) {
    neo_collider_add_box(resident_of(loaded("a")), neo_v2(4, 4));
    registered("b");
    neo_object other = spawn(NULL, 0, 0);
    neo_collider_add_box(other, neo_v2(4, 4));
    NEO_ADD(other, actor, .act = change_a_for_b);
    assert_tick("a.update a.enter a.destroy b.build");
    assert_tick("b.update");
}

static void the_last_change_asked_for_wins(void **state) {
    neo_world a = loaded("a");
    neo_world_change(a, registered("b"));
    neo_world_change(a, registered("c"));
    assert_tick("a.update a.destroy c.build");
}

static void a_change_can_restart_or_only_load(void **state) {
    neo_world a = loaded("a");
    neo_world_change(a, a);
    assert_tick("a.update a.destroy a.build");
    neo_world_change(NEO_NULL(neo_world), registered("b"));
    neo_world_change(registered("unloaded"), registered("c"));
    assert_tick("a.update b.build c.build");
}

static void move_on(neo_world built, void *user) { neo_world_change(built, neo_world_find("b")); }

static void a_change_asked_for_during_a_change_waits_a_tick(void **state) {
    neo_world passage = neo_world_create("passage", move_on, NULL);
    registered("b");
    neo_world_change(world, passage);
    assert_tick("");
    assert_true(neo_world_is_loaded(passage));
    assert_tick("b.build");
    assert_false(neo_world_is_loaded(passage));
}

static void colliders_meet_only_within_a_group(void **state) {
    neo_world a = loaded("a");
    neo_world b = loaded("b");
    neo_collider_add_box(resident_of(a), neo_v2(4, 4));
    neo_collider_add_box(resident_of(b), neo_v2(4, 4));
    assert_int_equal(pairs_after_a_tick(), 1);
    neo_world_set_collision_group(a, "arena");
    assert_tick("a.update b.update a.exit b.exit");
    neo_world_set_collision_group(b, "lobby");
    assert_int_equal(pairs_after_a_tick(), 0);
    neo_world_set_collision_group(b, "arena");
    assert_int_equal(pairs_after_a_tick(), 1);
    neo_world_set_collision_group(a, NULL);
    assert_int_equal(pairs_after_a_tick(), 0);
    neo_world_set_collision_group(b, "");
    assert_int_equal(pairs_after_a_tick(), 1);
}

static void a_moved_object_keeps_its_contacts_and_outlives_the_unload(void **state) {
    neo_world a = loaded("a");
    neo_object traveller = resident_of(a);
    const neo_collider *box = neo_collider_add_box(traveller, neo_v2(4, 4));
    neo_collider_add_box(spawn("wall", 0, 0), neo_v2(4, 4));
    assert_tick("a.update a.enter");
    assert_true(neo_object_set_world(traveller, world));
    neo_world_unload(a);
    tick(1);
    assert_trace("a.update");
    assert_int_equal(neo_collision_pairs(NULL, 0), 1);
    assert_ptr_equal(NEO_GET(traveller, neo_collider), box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(worlds_tick_and_are_listed_in_load_order),
        GAME_TEST(unload_all_goes_backwards_and_keeps_the_registry),
        GAME_TEST(what_was_made_outside_the_builder_is_gone_after_a_reload),
        GAME_TEST(a_rename_keeps_the_group_and_needs_a_free_name),
        GAME_TEST(a_destroyed_world_frees_its_objects_and_its_name),
        GAME_TEST(the_unload_hook_sees_living_objects_and_the_latest_user),
        GAME_TEST(an_object_in_an_unloaded_world_sleeps),
        GAME_TEST(a_paused_world_is_drawn_but_not_updated),
        GAME_TEST(a_worlds_time_scale_multiplies_the_global_one),
        GAME_TEST(a_load_in_a_tick_builds_at_once_and_updates_from_the_next),
        GAME_TEST(a_change_waits_for_updates_and_collisions),
        GAME_TEST(the_last_change_asked_for_wins),
        GAME_TEST(a_change_can_restart_or_only_load),
        GAME_TEST(a_change_asked_for_during_a_change_waits_a_tick),
        GAME_TEST(colliders_meet_only_within_a_group),
        GAME_TEST(a_moved_object_keeps_its_contacts_and_outlives_the_unload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
