/* Objects and their components: creating, cloning and destroying them, and their settings. */
#include "support.h"

typedef struct {
    neo_component base;
    int value;
} probe;
NEO_DECLARE(probe);

static void awake(neo_component *self) { trace("awake%d", ((probe *)self)->value); }
static void start(neo_component *self) { trace("start%d", ((probe *)self)->value); }
static void enter(neo_component *self, const neo_collision *hit) { trace("enter"); }
static void draw(neo_component *self) { trace("draw"); }
static void destroy(neo_component *self) {
    static const char *const reasons[] = {"none", "object", "removal", "unload", "shutdown"};
    trace("%s:%s", neo_object_name(self->object), reasons[neo_component_destroy_reason(self)]);
}
NEO_DEFINE(probe, .on_awake = awake, .on_start = start, .on_collision_enter = enter, .on_draw = draw,
           .on_destroy = destroy);

static neo_object red_square(void) {
    neo_object object = spawn("square", 32, 32);
    neo_sprite_add(object, plain_texture(4, 4, NEO_RED));
    return object;
}

static bool red_is_drawn(void) {
    capture();
    return count_pixels(NEO_RED) > 0;
}

static int pairs_after_a_tick(void) {
    tick(1);
    return neo_collision_pairs(NULL, 0);
}

static void a_new_object_has_the_defaults(void **state) {
    neo_object object = neo_object_instantiate(world, &(neo_object_desc){0});
    const neo_transform *transform = neo_object_transform(object);
    assert_vec2(transform->position, 0, 0);
    assert_vec2(transform->scale, 1, 1);
    assert_near(transform->rotation, 0);
    assert_true(neo_object_is_active(object) && neo_object_is_visible(object) && neo_object_is_root(object));
    assert_false(neo_object_is_screen_space(object));
    assert_int_equal(neo_object_layer(object), UINT32_MAX);
    assert_int_equal(neo_object_update_order(object), 0);
    assert_string_equal(neo_object_name(object), "");
    assert_string_equal(neo_object_id(object), "");
    assert_null(neo_object_user(object));
}

static void prefab(neo_object object, void *user) {
    trace("%s@%g", (const char *)user, (double)neo_object_world_position(object).x);
    NEO_ADD(object, probe, .value = 1);
}

static void a_prefab_runs_on_the_finished_object(void **state) {
    neo_object_desc desc = {.transform = {.position = {1, 2}, .rotation = 3, .scale = {4, 5}},
                            .parent = spawn("parent", 10, 0),
                            .inactive = true,
                            .on_instantiate = prefab,
                            .user = "prefab"};
    neo_object object = neo_object_instantiate(world, &desc);
    tick(1);
    assert_trace("prefab@11 awake1");
    assert_memory_equal(neo_object_transform(object), &desc.transform, sizeof desc.transform);
    assert_string_equal(neo_object_user(object), "prefab");
    neo_object_set_active(object, true);
    tick(1);
    assert_trace("start1");
}

static void an_id_is_unique_across_worlds(void **state) {
    neo_object holder = spawn(NULL, 0, 0);
    neo_object rival = neo_object_create(neo_world_create("other", NULL, NULL), NULL, neo_v2(0, 0));
    assert_true(neo_object_set_id(holder, "hero") && neo_object_set_id(rival, "rival"));
    assert_true(neo_object_set_id(holder, "hero"));
    assert_false(neo_object_set_id(rival, "hero"));
    assert_complaint(NEO_ERROR_EXISTS, "hero");
    assert_string_equal(neo_object_id(rival), "rival");
    assert_same(neo_object_find("hero"), holder);
    assert_same(neo_object_find("rival"), rival);
}

static void an_id_is_freed_by_clearing_it_or_by_death(void **state) {
    neo_object first = spawn(NULL, 0, 0);
    neo_object second = spawn(NULL, 0, 0);
    neo_object_set_id(first, "hero");
    assert_true(neo_object_set_id(first, ""));
    assert_true(neo_object_set_id(second, "hero"));
    neo_object_destroy(second);
    assert_true(neo_object_is_null(neo_object_find("hero")) && neo_object_is_null(neo_object_find("")));
    assert_true(neo_object_set_id(first, "hero"));
}

static void tags_are_a_case_sensitive_set(void **state) {
    neo_object object = spawn(NULL, 0, 0);
    assert_true(neo_object_add_tag(object, "foe") && neo_object_add_tag(object, "foe"));
    assert_true(neo_object_has_tag(object, "foe"));
    assert_false(neo_object_has_tag(object, "Foe"));
    assert_true(neo_object_remove_tag(object, "foe"));
    assert_false(neo_object_has_tag(object, "foe") || neo_object_remove_tag(object, "foe"));
}

static void a_camera_must_match_the_object_and_its_renderer(void **state) {
    neo_camera *camera = neo_camera_add(spawn("camera", 32, 32));
    neo_object object = red_square();
    NEO_GET(object, neo_sprite)->layer = 1;
    neo_object_set_layer(object, 2);
    camera->culling_mask = 1;
    assert_false(red_is_drawn());
    camera->culling_mask = 2;
    assert_false(red_is_drawn());
    camera->culling_mask = 3;
    assert_true(red_is_drawn());
}

static void the_layer_mask_hides_texts_and_draw_hooks_too(void **state) {
    neo_camera_add(spawn("camera", 0, 0))->culling_mask = 1;
    neo_object object = spawn("label", 0, 0);
    neo_text_add(object, neo_font_default(), "H")->color = NEO_RED;
    NEO_ADD(object, probe);
    assert_true(red_is_drawn());
    assert_trace("awake0 draw");
    neo_object_set_layer(object, 2);
    assert_false(red_is_drawn());
    assert_trace("");
}

static void the_layer_mask_is_anded_with_a_colliders_layer(void **state) {
    neo_object object = spawn("a", 0, 0);
    neo_collider *box = neo_collider_add_box(object, neo_v2(4, 4));
    box->layer = 3;
    box->is_static = true;
    neo_collider_add_box(spawn("b", 0, 0), neo_v2(4, 4))->mask = 2 | 4;
    assert_int_equal(pairs_after_a_tick(), 1);
    neo_object_set_layer(object, 1 | 4);
    assert_int_equal(pairs_after_a_tick(), 0);
    neo_object_set_layer(object, 2);
    assert_int_equal(pairs_after_a_tick(), 1);
}

static void an_inactive_ancestor_stops_drawing_collisions_and_timers(void **state) {
    neo_object parent = spawn("parent", 0, 0);
    neo_object child = red_square();
    neo_object_set_parent(child, parent);
    neo_collider_add_box(child, neo_v2(4, 4));
    neo_collider_add_box(spawn("other", 32, 32), neo_v2(4, 4));
    neo_timer timer = neo_object_destroy_after(child, 1);
    neo_object_set_active(parent, false);
    assert_int_equal(pairs_after_a_tick(), 0);
    assert_false(red_is_drawn());
    assert_near(neo_timer_time_left(timer), 1);
    neo_object_set_active(parent, true);
    assert_int_equal(pairs_after_a_tick(), 1);
    assert_true(red_is_drawn());
    assert_near(neo_timer_time_left(timer), 1 - STEP);
}

static void an_invisible_ancestor_stops_only_drawing(void **state) {
    neo_object parent = spawn("parent", 0, 0);
    neo_object child = red_square();
    neo_object_set_parent(child, parent);
    NEO_ADD(child, probe);
    neo_object_set_visible(parent, false);
    assert_true(neo_object_is_visible(child));
    assert_false(neo_object_is_visible_in_hierarchy(child));
    tick(1);
    assert_false(red_is_drawn());
    assert_trace("awake0 start0");
}

static void a_disabled_component_gets_no_collision_or_draw_hook(void **state) {
    neo_object object = spawn("a", 0, 0);
    neo_collider_add_box(object, neo_v2(4, 4));
    neo_collider_add_box(spawn("b", 0, 0), neo_v2(4, 4));
    probe *disabled = NEO_ADD(object, probe);
    disabled->base.enabled = false;
    assert_int_equal(pairs_after_a_tick(), 1);
    capture();
    assert_trace("awake0");
    assert_false(neo_component_is_started(&disabled->base));
    disabled->base.enabled = true;
    tick(1);
    assert_true(neo_component_is_started(&disabled->base));
}

static void meddle(neo_component *self) {
    assert_true(neo_object_is_null(spawn("new", 0, 0)));
    assert_complaint(NEO_ERROR_STATE, "neo_object_create");
    assert_null(NEO_ADD(self->object, probe));
    assert_complaint(NEO_ERROR_STATE, "neo_object_add");
    assert_false(neo_component_remove(self));
    assert_complaint(NEO_ERROR_STATE, "neo_component_remove");
    assert_false(neo_object_set_parent(self->object, neo_world_find_object(world, "parent")));
    assert_complaint(NEO_ERROR_STATE, "neo_object_set_parent");
    assert_false(neo_world_unload(world));
    assert_complaint(NEO_ERROR_STATE, "neo_world_unload");
    trace("refused");
}

static void a_draw_hook_cannot_change_the_scene(void **state) {
    static const neo_component_type meddler = {.name = "meddler", .size = sizeof(neo_component), .on_draw = meddle};
    spawn("parent", 0, 0);
    neo_object_add(spawn("a", 0, 0), &meddler, NULL);
    capture();
    assert_trace("refused");
}

static void get_and_remove_take_the_first_of_a_type(void **state) {
    neo_object object = spawn("a", 0, 0);
    neo_component_ref first = neo_component_to_ref(&NEO_ADD(object, probe, .value = 1)->base);
    const probe *second = NEO_ADD(object, probe, .value = 2);
    assert_int_equal(NEO_GET(object, probe)->value, 1);
    assert_ptr_equal(NEO_RESOLVE(first, probe), NEO_GET(object, probe));
    assert_null(NEO_RESOLVE(first, neo_sprite));
    assert_true(NEO_REMOVE(object, probe));
    assert_null(neo_component_resolve(first));
    neo_component *listed[2];
    assert_int_equal(neo_object_components(object, listed, 2), 1);
    assert_ptr_equal(listed[0], second);
    assert_true(neo_component_is_alive(listed[0]));
}

static void on_destroy_can_ask_why(void **state) {
    neo_object object = spawn("a", 0, 0);
    NEO_ADD(object, probe);
    NEO_ADD(object, probe);
    NEO_ADD(spawn("b", 0, 0), probe);
    take_trace();
    NEO_REMOVE(object, probe);
    neo_object_destroy(object);
    neo_world_unload(world);
    NEO_ADD(spawn("c", 0, 0), probe);
    neo_game_shutdown();
    assert_trace("a:removal a:object b:unload awake0 c:shutdown");
}

static void a_clone_copies_settings_but_not_the_id_or_timers(void **state) {
    neo_object source = spawn("source", 0, 0);
    NEO_ADD(source, probe, .value = 7);
    neo_text *text = neo_text_add(source, neo_font_default(), "old");
    neo_object_set_id(source, "only");
    neo_object_add_tag(source, "foe");
    neo_object_set_layer(source, 4);
    neo_object_set_update_order(source, 5);
    neo_object_set_visible(source, false);
    neo_object_set_user(source, text);
    neo_object_destroy_after(source, STEP);
    neo_object clone = neo_object_clone(source);
    neo_text_set(text, "new");
    assert_ptr_equal(neo_object_user(clone), text);
    tick(2);
    assert_false(neo_object_is_alive(source));
    assert_same(neo_world_find_first(world, &(neo_query){.name = "source", .tag = "foe"}), clone);
    assert_string_equal(neo_object_id(clone), "");
    assert_string_equal(neo_text_string(NEO_GET(clone, neo_text)), "old");
    assert_int_equal(NEO_GET(clone, probe)->value, 7);
    assert_int_equal(neo_object_layer(clone), 4);
    assert_int_equal(neo_object_update_order(clone), 5);
    assert_false(neo_object_is_visible(clone));
}

static void a_clone_of_a_started_component_starts_again(void **state) {
    neo_object source = spawn("source", 0, 0);
    NEO_ADD(source, probe, .value = 1);
    tick(1);
    NEO_GET(neo_object_clone(source), probe)->value = 2;
    tick(1);
    assert_trace("awake1 start1 awake1 start2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_new_object_has_the_defaults),
        GAME_TEST(a_prefab_runs_on_the_finished_object),
        GAME_TEST(an_id_is_unique_across_worlds),
        GAME_TEST(an_id_is_freed_by_clearing_it_or_by_death),
        GAME_TEST(tags_are_a_case_sensitive_set),
        GAME_TEST(a_camera_must_match_the_object_and_its_renderer),
        GAME_TEST(the_layer_mask_hides_texts_and_draw_hooks_too),
        GAME_TEST(the_layer_mask_is_anded_with_a_colliders_layer),
        GAME_TEST(an_inactive_ancestor_stops_drawing_collisions_and_timers),
        GAME_TEST(an_invisible_ancestor_stops_only_drawing),
        GAME_TEST(a_disabled_component_gets_no_collision_or_draw_hook),
        GAME_TEST(a_draw_hook_cannot_change_the_scene),
        GAME_TEST(get_and_remove_take_the_first_of_a_type),
        GAME_TEST(on_destroy_can_ask_why),
        GAME_TEST(a_clone_copies_settings_but_not_the_id_or_timers),
        GAME_TEST(a_clone_of_a_started_component_starts_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
