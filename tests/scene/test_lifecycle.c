/* The order of a component's lifecycle hooks, and what each may do. */
#include "support.h"

/* A component that traces each hook under its label, and runs `act` in the hook named by `when`. */
typedef struct {
    neo_component base;
    const char *label, *when;
    void (*act)(neo_component *self);
} spy;
NEO_DECLARE(spy);

static void note(neo_component *self, const char *hook) {
    const spy *me = (spy *)self;
    trace("%s.%s", me->label, hook);
    if (me->when && strcmp(me->when, hook) == 0)
        me->act(self);
}

static void awake(neo_component *self) { note(self, "awake"); }
static void attached(neo_component *self) { note(self, "in"); }
static void start(neo_component *self) { note(self, "start"); }
static void update(neo_component *self, float dt) { note(self, "update"); }
static void detached(neo_component *self) { note(self, "out"); }
static void destroy(neo_component *self) { note(self, "destroy"); }
static void cloned(neo_component *self, const neo_component *source) { note(self, "clone"); }
NEO_DEFINE(spy, .on_awake = awake, .on_world_attached = attached, .on_start = start, .on_update = update,
           .on_world_detached = detached, .on_destroy = destroy, .on_clone = cloned);

static neo_object watched(const char *label, const char *when, void (*act)(neo_component *)) {
    neo_object object = spawn(label, 0, 0);
    NEO_ADD(object, spy, .label = label, .when = when, .act = act);
    return object;
}

#define assert_tick(expected) (take_trace(), tick(1), assert_trace(expected))

static void hooks_run_in_the_promised_order(void **state) {
    neo_object object = watched("a", NULL, NULL);
    NEO_ADD(object, spy, .label = "b");
    assert_trace("a.awake a.in b.awake b.in");
    assert_tick("a.start a.update b.start b.update");
    assert_tick("a.update b.update");
    neo_object child = watched("c", NULL, NULL);
    neo_object_set_parent(child, object);
    assert_same(neo_object_parent(child), object);
    take_trace();
    neo_object_destroy(object);
    assert_trace("c.out c.destroy b.out b.destroy a.out a.destroy");
    assert_false(neo_object_is_alive(child));
    assert_int_equal(neo_world_object_count(world), 0);
}

static void a_disabled_or_inactive_component_does_not_start(void **state) {
    neo_object object = watched("a", NULL, NULL);
    NEO_GET(object, spy)->base.enabled = false;
    assert_tick("");
    NEO_GET(object, spy)->base.enabled = true;
    neo_object_set_active(object, false);
    assert_false(neo_object_is_active(object));
    assert_tick("");
    assert_same(neo_world_find_object(world, "a"), object);
    neo_object_set_active(object, true);
    assert_tick("a.start a.update");
}

static void remove_self(neo_component *self) {
    assert_true(neo_component_remove(self));
    assert_string_equal(((spy *)self)->label, "a"); /* still readable */
}

static void a_component_that_removes_itself_hears_no_more(void **state) {
    assert_null(NEO_ADD(spawn("x", 0, 0), spy, .label = "a", .when = "awake", .act = remove_self));
    assert_trace("a.awake a.destroy");
    neo_object object = watched("a", "start", remove_self);
    assert_tick("a.start a.out a.destroy");
    assert_null(NEO_GET(object, spy));
    assert_false(NEO_REMOVE(object, spy));
    assert_complaint(NEO_ERROR_ARGUMENT, "component is NULL");
}

static void destroy_b(neo_component *self) {
    neo_object victim = neo_world_find_object(world, "b");
    neo_object_destroy(victim);
    neo_object_destroy(victim);
    assert_false(neo_object_is_alive(victim));
    assert_true(neo_object_is_null(neo_world_find_object(world, "b")));
    assert_string_equal(neo_object_name(victim), "b");
    assert_non_null(NEO_GET(victim, spy));
    assert_null(NEO_ADD(victim, spy));
    assert_complaint(NEO_ERROR_STATE, "the object \"b\" is dying");
    assert_true(neo_object_is_null(neo_object_clone(victim)));
    assert_complaint(NEO_ERROR_STATE, "dying");
    assert_false(neo_object_set_parent(self->object, victim));
    assert_complaint(NEO_ERROR_STATE, "dying");
}

static void a_dying_object_is_readable_until_the_flush(void **state) {
    watched("a", "update", destroy_b);
    watched("b", NULL, NULL);
    watched("c", NULL, NULL);
    assert_tick("a.start a.update c.start c.update b.out b.destroy");
}

static void destroy_self_now(neo_component *self) {
    neo_object_destroy_immediate(self->object);
    trace("returned at %g", (double)self->transform->position.x);
}

static void destroy_immediate_works_under_the_objects_own_hook(void **state) {
    NEO_ADD(watched("a", "update", destroy_self_now), spy, .label = "b");
    assert_tick("a.start a.update b.out b.destroy a.out a.destroy returned at 0");
    assert_null(NEO_ADD(spawn("x", 3, 0), spy, .label = "a", .when = "awake", .act = destroy_self_now));
    assert_trace("a.awake a.destroy returned at 3");
}

static void spawn_another(neo_component *self) { watched("new", NULL, NULL); }

static void what_is_made_in_a_tick_updates_from_the_next(void **state) {
    watched("a", "start", spawn_another);
    assert_tick("a.start new.awake new.in a.update");
    assert_tick("a.update new.start new.update");
}

static void a_clone_runs_every_on_clone_and_then_every_on_awake(void **state) {
    neo_object source = watched("a", NULL, NULL);
    neo_object_set_parent(watched("b", NULL, NULL), source);
    neo_object_transform(source)->position.x = 7;
    take_trace();
    neo_object clone = neo_object_clone(source);
    assert_trace("a.clone b.clone a.awake a.in b.awake b.in");
    assert_vec2(neo_object_world_position(clone), 7, 0);
    assert_int_equal(neo_world_object_count(world), 4);
}

static void components_never_move_and_a_bad_type_is_refused(void **state) {
    neo_object first = spawn("first", 1, 2);
    const neo_transform *transform = neo_object_transform(first);
    const neo_sprite *sprite = neo_sprite_add(first, neo_texture_white());
    for (int i = 0; i < 5000; i++)
        neo_sprite_add(spawn(NULL, 0, 0), neo_texture_white());
    assert_ptr_equal(neo_object_get(first, NEO_TYPE(neo_sprite)), sprite);
    assert_ptr_equal(sprite->base.transform, transform);
    static const neo_component_type tiny = {.name = "tiny", .size = 4};
    assert_null(neo_object_add(first, &tiny, NULL));
    assert_complaint(NEO_ERROR_ARGUMENT, "\"tiny\" has 4 bytes");
}

static void build(neo_world built, void *user) {
    assert_true(neo_world_is_loaded(built));
    NEO_ADD(neo_object_create(built, "made", neo_v2(0, 0)), spy, .label = user);
}

static void a_world_is_built_at_each_load(void **state) {
    neo_world level = neo_world_create("level", build, "l");
    assert_true(neo_world_equals(neo_world_find("level"), level));
    assert_true(neo_world_is_null(neo_world_create("level", NULL, NULL)));
    assert_complaint(NEO_ERROR_EXISTS, "\"level\" exists already");
    assert_trace("");
    assert_true(neo_world_load(level));
    assert_true(neo_world_load(level));
    assert_string_equal(neo_world_name(neo_object_world(neo_world_find_object(level, "made"))), "level");
    neo_world_set_paused(level, true);
    assert_true(neo_world_is_paused(level));
    tick(1);
    assert_true(neo_world_unload(level));
    assert_true(neo_world_load(level));
    tick(1);
    assert_trace("l.awake l.in l.start l.out l.destroy l.awake l.in l.start l.update");
}

static void restart_world(neo_component *self) {
    neo_world_unload(world);
    assert_true(neo_object_is_null(spawn("too late", 0, 0)));
    assert_complaint(NEO_ERROR_STATE, "is being unloaded");
    trace("unloaded");
    neo_world_load(world);
    watched("fresh", NULL, NULL);
}

static void a_world_can_be_restarted_from_inside(void **state) {
    watched("a", "update", restart_world);
    watched("b", NULL, NULL);
    assert_tick("a.start a.update unloaded a.out a.destroy b.out b.destroy fresh.awake fresh.in fresh.start");
    assert_tick("fresh.update");
}

static void a_teardown_set_off_by_a_removal_finishes_that_removal_first(void **state) {
    neo_object object = watched("a", NULL, NULL);
    spy *removed = NEO_ADD(object, spy, .label = "b", .when = "out", .act = destroy_self_now);
    take_trace();
    assert_true(neo_component_remove(&removed->base));
    assert_trace("b.out b.destroy a.out a.destroy returned at 0");
}

static void queries_give_matches_in_creation_order(void **state) {
    neo_object early = spawn("x", 0, 0);
    neo_object late = watched("x", NULL, NULL);
    spawn("y", 0, 0);
    const spy *first = NEO_ADD(early, spy, .label = "e");
    neo_query query = {.name = "x", .type = NEO_TYPE(spy)};
    neo_object found[1];
    assert_int_equal(neo_world_find_all(world, &query, found, 1), 2);
    assert_same(found[0], early);
    assert_same(neo_world_find_first(world, &query), early);
    assert_ptr_equal(neo_world_find_component(world, NEO_TYPE(spy)), first);
    assert_int_equal(neo_world_find_components(world, NEO_TYPE(spy), NULL, 0), 2);
    neo_cursor cursor = neo_cursor_begin(world, &query);
    neo_object_destroy(early);
    watched("x", NULL, NULL);
    assert_same(neo_cursor_next(&cursor), late);
    assert_true(neo_object_is_null(neo_cursor_next(&cursor)));
}

static void move_away(neo_component *self) { neo_object_set_world(self->object, neo_world_find("other")); }
static void pause_own_world(neo_component *self) { neo_world_set_paused(neo_object_world(self->object), true); }

static void no_update_follows_a_start_that_moves_or_pauses(void **state) {
    neo_world_load(neo_world_create("other", NULL, NULL));
    watched("a", "start", move_away);
    watched("b", "start", pause_own_world);
    assert_tick("a.start a.out a.in b.start");
    neo_world_set_paused(world, false);
    assert_tick("b.update a.update");
}

static void handles_compare_by_index_and_generation(void **state) {
    assert_true(neo_component_ref_is_null(NEO_NULL(neo_component_ref)) &&
                !neo_input_map_is_null((neo_input_map){1, 1}));
    assert_false(neo_component_ref_equals((neo_component_ref){1, 1}, (neo_component_ref){1, 3}));
    assert_false(neo_input_map_equals((neo_input_map){1, 1}, (neo_input_map){2, 1}));
    assert_true(neo_timer_equals((neo_timer){2, 5}, (neo_timer){2, 5}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(hooks_run_in_the_promised_order),
        GAME_TEST(a_disabled_or_inactive_component_does_not_start),
        GAME_TEST(a_component_that_removes_itself_hears_no_more),
        GAME_TEST(a_dying_object_is_readable_until_the_flush),
        GAME_TEST(destroy_immediate_works_under_the_objects_own_hook),
        GAME_TEST(what_is_made_in_a_tick_updates_from_the_next),
        GAME_TEST(no_update_follows_a_start_that_moves_or_pauses),
        GAME_TEST(a_clone_runs_every_on_clone_and_then_every_on_awake),
        GAME_TEST(components_never_move_and_a_bad_type_is_refused),
        GAME_TEST(a_world_is_built_at_each_load),
        GAME_TEST(a_world_can_be_restarted_from_inside),
        GAME_TEST(a_teardown_set_off_by_a_removal_finishes_that_removal_first),
        GAME_TEST(queries_give_matches_in_creation_order),
        GAME_TEST(handles_compare_by_index_and_generation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
