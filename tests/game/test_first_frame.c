/* What the first frame of a new world shows. */
#include "support.h"

typedef struct {
    neo_component base;
    int generations;
} dresser;
NEO_DECLARE(dresser);

/* Moves its object, and gives it a sprite only after a chain of on_start hooks. */
static void dress(neo_component *self) {
    int generations = ((dresser *)self)->generations;
    self->transform->position = neo_v2(10, 500);
    if (generations > 0)
        NEO_ADD(self->object, dresser, .generations = generations - 1);
    else
        neo_sprite_add(self->object, plain_texture(8, 8, NEO_RED));
}
NEO_DEFINE(dresser, .on_start = dress);

static neo_follow *add_camera(neo_world home, neo_object target) {
    neo_object eye = neo_object_create(home, "camera", neo_v2(0, 0));
    neo_camera_add(eye);
    neo_follow *follow = neo_follow_add(eye, target);
    follow->smoothing = 0.15f;
    follow->limits = neo_rect_make(0, 0, 1000, 1000);
    return follow;
}

static void build(neo_world room, void *pauses) {
    neo_follow *follow = add_camera(room, NEO_NULL(neo_object));
    follow->target = neo_object_create(room, "hero", neo_v2(300, 300));
    NEO_ADD(follow->target, dresser, .generations = 2);
    neo_world_set_paused(room, pauses != NULL);
}

static void assert_set_up(void) {
    capture();
    assert_rect(extent_of(NEO_RED), 6, 28, 8, 8);
}

static void a_world_that_a_tick_loads_has_started_when_it_ends(void **state) {
    neo_world room = neo_world_create("room", build, NULL);
    neo_world_change(world, room);
    tick(1);
    assert_set_up();
    neo_world_set_user(room, "paused");
    neo_world_change(room, room);
    tick(1);
    assert_set_up();
}

static void a_world_that_is_paused_before_its_first_tick_starts_all_the_same(void **state) {
    neo_world_load(neo_world_create("room", build, "paused"));
    tick(1);
    assert_set_up();
}

static void note_draw(void *user) { trace("draw@%d", (int)neo_time_ticks()); }

static void a_frame_with_no_tick_does_not_show_a_world_that_has_yet_to_start(void **state) {
    start_game((neo_game_desc){.on_draw = note_draw});
    neo_world_load(neo_world_create("room", build, NULL));
    for (int frame = 0; frame < 4; frame++)
        neo_game_frame(STEP * 0.4);
    assert_trace("draw@1 draw@1");
}

static void move_hero(neo_world room, void *hero) { neo_object_teleport(*(neo_object *)hero, neo_v2(700, 600)); }

static void a_camera_that_outlives_the_level_is_on_its_target(void **state) {
    neo_object hero = spawn("hero", 100, 100);
    neo_follow *follow = add_camera(world, hero);
    follow->smoothing = 0;
    tick(2);
    neo_world_change(NEO_NULL(neo_world), neo_world_create("room", move_hero, &hero));
    tick(1);
    assert_vec2(follow->base.transform->position, 700, 600);
}

static void add_late_camera(neo_timer timer, neo_object owner, void *user) { add_camera(world, owner); }

static void a_camera_that_a_tick_adds_is_within_its_limits(void **state) {
    tick(1);
    neo_timer_after(spawn("hero", 5, 5), 0, add_late_camera, NULL);
    tick(1);
    assert_rect(neo_camera_bounds(neo_render_main_camera()), 0, 0, 64, 64);
}

typedef struct {
    neo_component base;
} breeder;
NEO_DECLARE(breeder);
static void breed(neo_component *self) { NEO_ADD(self->object, breeder); }
NEO_DEFINE(breeder, .on_start = breed);

static void build_breeder(neo_world room, void *user) { NEO_ADD(neo_object_create(room, "b", neo_v2(0, 0)), breeder); }

static void an_endless_chain_of_starts_does_not_hang_the_tick(void **state) {
    neo_world room = neo_world_create("room", build_breeder, NULL);
    neo_world_change(world, room);
    tick(1);
    assert_in_range(neo_world_find_components(room, NEO_TYPE(breeder), NULL, 0), 2, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_world_that_a_tick_loads_has_started_when_it_ends),
        PIXEL_TEST(a_world_that_is_paused_before_its_first_tick_starts_all_the_same),
        GAME_TEST(a_frame_with_no_tick_does_not_show_a_world_that_has_yet_to_start),
        GAME_TEST(a_camera_that_outlives_the_level_is_on_its_target),
        GAME_TEST(a_camera_that_a_tick_adds_is_within_its_limits),
        GAME_TEST(an_endless_chain_of_starts_does_not_hang_the_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
