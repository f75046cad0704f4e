/* Colliders that the game moves are swept for events, unless they jump. */
#include "figures.h"

static void moved_shapes_meet_as_by_brute_force(void **state) {
    int met = 0;
    int missed = 0;
    for (int seed = 0; seed < 400; seed++) {
        neo_random dice = neo_random_from_seed((uint64_t)seed);
        const sample a = random_sample(&dice, 50, 14);
        const sample b = random_sample(&dice, 50, 14);
        const witness *seen = watch(a.collider);
        const neo_vec2 moves[] = {neo_vec2_scale(a.collider->base.transform->position, -2.5f),
                                  neo_vec2_scale(b.collider->base.transform->position, seed % 2 ? -2.0f : 0)};
        const double distance = distance_to_hit(figure_of(&a), neo_vec2_subtract(moves[0], moves[1]), figure_of(&b));
        tick(1);
        neo_transform_move(a.collider->base.transform, moves[0], 1);
        neo_transform_move(b.collider->base.transform, moves[1], 1);
        tick(2);
        if (!isnan(distance))
            assert_int_equal(seen->enters, isfinite(distance) != 0);
        met += isfinite(distance) != 0;
        missed += isinf(distance) != 0;
        neo_world_unload(world);
        neo_world_load(world);
    }
    assert_true(met > 50 && missed > 50);
}

static void a_swung_sword_hits_all_that_it_passes_over(void **state) {
    for (int is_child = 0; is_child < 2; is_child++) {
        start_game((neo_game_desc){0});
        neo_object arm = spawn("arm", 0, 0);
        neo_collider *blade = neo_collider_add_box(is_child ? spawn("sword", 30, 0) : arm, neo_v2(40, 2));
        if (is_child)
            neo_object_set_parent(object_of(blade), arm);
        else
            blade->offset.x = 30;
        const witness *in_the_arc = watch(neo_collider_add_circle(spawn("near", 24, 41), 1));
        const witness *beyond = watch(neo_collider_add_circle(spawn("far", 27, 47), 1));
        const witness *under_the_hilt = watch(neo_collider_add_circle(spawn("close", 3, 5), 1));
        const witness *behind = watch(neo_collider_add_circle(spawn("behind", 20, -30), 1));
        tick(1);
        neo_object_transform(arm)->rotation = 2.2f;
        tick(2);
        assert_true(in_the_arc->enters == 1 && in_the_arc->exits == 1);
        assert_true(neo_vec2_distance(in_the_arc->first.point, neo_v2(24, 41)) < 3);
        assert_int_equal(beyond->enters + under_the_hilt->enters + behind->enters, 0);
    }
}

static void what_jumps_meets_nothing_on_the_way(void **state) {
    enum { MOVES, TELEPORTS, WAKES, GOES_FAR, WAYS };
    for (int way = 0; way < WAYS; way++) {
        start_game((neo_game_desc){0});
        neo_object bullet = object_of(block(0, 0, 4, 4));
        neo_body *bystander = body_at(100, -3, 10, 10);
        const witness *seen = watch(bystander);
        tick(2);
        neo_object_set_active(bullet, way != WAKES);
        neo_object_transform(bullet)->position.x = way == GOES_FAR ? 260 : 200;
        neo_object_set_active(bullet, true);
        if (way == TELEPORTS)
            neo_object_teleport(bullet, neo_v2(200, 2));
        tick(1);
        assert_int_equal(seen->enters, way == MOVES);
        assert_int_equal(box_of(bystander).x != 100, way == MOVES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(moved_shapes_meet_as_by_brute_force),
        GAME_TEST(a_swung_sword_hits_all_that_it_passes_over),
        GAME_TEST(what_jumps_meets_nothing_on_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
