/* Colliders as large, or as far out, as a float allows: a game makes an endless wall with FLT_MAX. */
#include "figures.h"

#include <float.h>

static void an_endless_wall_that_moves_meets_and_pushes_what_it_passes(void **state) {
    const float heights[] = {1e30f, FLT_MAX / 2, FLT_MAX};
    for (int i = 0; i < COUNT_OF(heights); i++) {
        start_game((neo_game_desc){0});
        neo_object wall = spawn("wall", 0, 0);
        neo_collider_add_box(wall, neo_v2(4, heights[i]));
        const witness *passed = watch(neo_collider_add_box(spawn("post", 30, 0), neo_v2(2, 2)));
        neo_object crate = spawn("crate", 60, 0);
        neo_collider_add_box(crate, neo_v2(8, 8));
        neo_body_add(crate);
        tick(1);
        neo_object_transform(wall)->position.x = 100;
        tick(2);
        assert_true(passed->enters == 1 && passed->exits == 1);
        assert_near(neo_object_transform(crate)->position.x, 106);
    }
}

static void what_is_farthest_out_still_meets(void **state) {
    const float far = FLT_MAX / 2;
    neo_object lift = spawn("lift", 0, far);
    neo_collider_add_box(lift, neo_v2(4, far));
    neo_object crate = spawn("crate", -50, 0);
    neo_collider_add_box(crate, neo_v2(8, 8));
    neo_body_add(crate);
    const witness *passed = watch(neo_collider_add_box(spawn("post", 30, far), neo_v2(2, far / 2)));
    tick(1);
    neo_object_transform(lift)->position.x = 100;
    tick(2);
    assert_true(passed->enters == 1 && passed->exits == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(an_endless_wall_that_moves_meets_and_pushes_what_it_passes),
        GAME_TEST(what_is_farthest_out_still_meets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
