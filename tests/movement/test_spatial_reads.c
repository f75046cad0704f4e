/* Reading collision and movement writes nothing in the simulation, so a draw hook may do it. The scene has a member of
 * each of the broad phase's sets, and each read is the first since a pass, when the lazy caches are empty. */
#include "room.h"
#include "simulation.h"

enum { BULLETS = 80, BULLET_LAYER = 2 };

static neo_mover *mover;
static neo_collider *hero, *coin;
static int draws;

static void build_scene(void) {
    room("....|"
         "....|"
         "####|");
    for (int i = 0; i < BULLETS; i++) {
        neo_collider *bullet = block((float)i * 4, -100, 2, 2);
        bullet->layer = BULLET_LAYER;
        bullet->mask = 1;
    }
    hero = block(8, 22, 10, 10);
    mover = neo_mover_add(object_of(hero), NEO_MOVER_PLATFORM);
    watch(hero);
    coin = neo_collider_add_circle(spawn("coin", 14, 26), 3);
    coin->is_trigger = true;
    tick(3);
    mover->direction.x = 1;
    block(40, 0, 4, 4); /* the broad phase does not hold this one yet */
}

static void run_queries(void) {
    neo_hit hit;
    neo_hit_filter bullets = {.mask = BULLET_LAYER};
    assert_int_equal(neo_overlap_point(neo_v2(41, 1), NULL, &hit, 1), 1);
    assert_int_equal(neo_overlap_box(neo_rect_make(-1, -101, 1000, 4), &bullets, &hit, 1), BULLETS);
    assert_int_equal(neo_overlap_circle(neo_v2(14, 26), 1, NULL, &hit, 1), 2);
    assert_int_equal(neo_cast_ray(neo_v2(30, 0), neo_v2(30, 60), NULL, &hit, 1), 1);
    assert_vec2(hit.point, 30, 32);
    assert_int_equal(neo_cast_box(neo_rect_make(50, 0, 4, 4), neo_v2(0, 60), NULL, &hit, 1), 1);
    assert_true(neo_collision_nearest(neo_v2(1, -300), INFINITY, NULL, &hit));
    assert_near(hit.distance, 200);
}

static void read_contacts(void) {
    neo_collider *other;
    assert_int_equal(neo_collider_contacts(coin, &other, 1), 1);
    assert_ptr_equal(other, hero);
    assert_int_equal(neo_collision_pairs(NULL, 0), 2);
    assert_rect(neo_collider_bounds(hero), 8, 22, 10, 10);
}

static void read_movement(void) {
    const neo_body *body = NEO_GET(object_of(mover), neo_body);
    assert_true(neo_body_is_touching(body, NEO_SIDE_DOWN));
    assert_false(neo_body_is_crushed(body));
    assert_true(neo_mover_is_grounded(mover));
    assert_false(neo_mover_has_jumped(mover));
    assert_false(neo_mover_has_landed(mover));
    assert_false(neo_mover_is_at_edge(mover));
    assert_vec2(neo_collision_gravity(), 0, 2000);
}

static void queries_write_nothing(void **state) {
    build_scene();
    assert_simulation_untouched(run_queries());
}

static void contact_lists_write_nothing(void **state) {
    build_scene();
    assert_simulation_untouched(read_contacts());
}

static void body_and_mover_getters_write_nothing(void **state) {
    build_scene();
    assert_simulation_untouched(read_movement());
}

static void reads_with_no_memory_write_nothing(void **state) {
    build_scene();
    run_queries();
    mover->direction.x = 0;
    for (int i = 0; i < 1000; i++)
        block((float)i * 8, 1000, 4, 4);
    tick(1);
    memory.refuse_from = memory.requests + 1;
    assert_simulation_untouched(run_queries(), read_contacts());
    assert_true(memory.requests >= memory.refuse_from);
    memory.refuse_from = 0;
}

static void read_everything(void *user) {
    run_queries();
    read_contacts();
    read_movement();
    neo_collision_sync();
    assert_complaint(NEO_ERROR_STATE, "neo_collision_sync");
    draws++;
}

static void a_draw_with_queries_and_the_overlay_writes_nothing(void **state) {
    start_game((neo_game_desc){.width = 320, .height = 240, .on_draw = read_everything});
    block(290, 210, 20, 20); /* outlined clear of the overlay's panel */
    build_scene();
    neo_debug_set_overlay(true);
    draws = 0;
    assert_simulation_untouched(capture());
    assert_int_equal(draws, 1);
    assert_true(count_pixels(NEO_GREEN) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(queries_write_nothing),
        GAME_TEST(contact_lists_write_nothing),
        GAME_TEST(body_and_mover_getters_write_nothing),
        GAME_TEST(reads_with_no_memory_write_nothing),
        PIXEL_TEST(a_draw_with_queries_and_the_overlay_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
