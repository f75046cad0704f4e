/* The solver's neighbour queries and its overflow grid, with bodies that end far outside their fat AABBs. */
#include "room.h"

#include "collision/proxies.h"
#include "movement/solver/neighbours.h"

enum { OVERFLOWED = 300 };

static void count_visit(uint32_t id, void *visits) { ((int *)visits)[id]++; }

static neo__aabb random_aabb(neo_random *random, float spread, float largest) {
    neo_vec2 corner = neo_v2(neo_random_float(random, -spread, spread), neo_random_float(random, -spread, spread));
    return (neo__aabb){corner.x, corner.y, corner.x + neo_random_float(random, 0, largest),
                       corner.y + neo_random_float(random, 0, largest)};
}

static void assert_query_finds_overlaps(neo__aabb area) {
    int visits[OVERFLOWED] = {0};
    neo__overflow_grid_query(0, area, count_visit, visits);
    for (int id = 0; id < OVERFLOWED; id++)
        assert_in_range(visits[id], neo__aabbs_overlap(*neo__proxy_aabb(id), area), 1);
}

static void the_overflow_grid_finds_aabbs_of_any_size_once_wherever_they_move(void **state) {
    const float spreads[] = {200, 5000, 1e12f};
    const float sizes[] = {20, 20, 20, 100, 700, 1e6f};
    neo_random random = neo_random_from_seed(1);
    for (int i = 0; i < OVERFLOWED; i++)
        block((float)i * 20, 0, 10, 10);
    for (int round = 0; round < COUNT_OF(spreads); round++) {
        tick(1);
        assert_true(neo__overflow_grid_begin(OVERFLOWED / 8));
        for (uint32_t i = 0; i < 10 * OVERFLOWED; i++) {
            uint32_t id = i < OVERFLOWED ? i : (uint32_t)neo_random_int(&random, 0, OVERFLOWED - 1);
            *neo__proxy_aabb(id) = random_aabb(&random, spreads[round], sizes[i % COUNT_OF(sizes)]);
            neo__overflow_grid_insert(id);
            if (i < OVERFLOWED)
                continue;
            assert_query_finds_overlaps(random_aabb(&random, spreads[round], i % 8 ? 40 : 3000));
            assert_query_finds_overlaps(*neo__proxy_aabb(id));
        }
    }
}

static void riders_of_a_quick_platform_still_block_each_other(void **state) {
    enum { PAIRS = 40 };
    neo_body *platform = body_at(0, 10, 4000, 10);
    neo_body *walkers[PAIRS];
    neo_body *standers[PAIRS];
    platform->is_kinematic = true;
    for (int i = 0; i < PAIRS; i++) {
        walkers[i] = falling_body((float)i * 100, 0, 10, 10);
        standers[i] = falling_body((float)i * 100 + 20, 0, 10, 10);
    }
    tick(2);
    platform->velocity.x = -1800;
    for (int i = 0; i < PAIRS; i++)
        walkers[i]->velocity.x = 180;
    tick(10);
    for (int i = 0; i < PAIRS; i++) {
        assert_near(box_of(standers[i]).x - box_of(platform).x, (float)i * 100 + 20);
        assert_near(box_of(standers[i]).x - box_of(walkers[i]).x, 10);
    }
}

static void bodies_put_on_one_spot_all_part_in_a_tick(void **state) {
    neo_body *bodies[201];
    for (int i = 0; i < COUNT_OF(bodies); i++)
        bodies[i] = body_at(0, 0, 10, 10);
    tick(1);
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        assert_int_equal(neo_overlap_box(box_of(bodies[i]), NULL, NULL, 0), 1);
        assert_true(fabsf(box_of(bodies[i]).x) + fabsf(box_of(bodies[i]).y) <= 500);
    }
}

static void a_body_gets_out_of_hundreds_of_small_solids(void **state) {
    for (int row = 0; row < 30; row++)
        for (int column = 0; column < 30; column++)
            block((float)column * 2, (float)row * 2, 2, 2)->is_static = true;
    neo_body *body = body_at(16, 10, 30, 30);
    tick(1);
    assert_rect(box_of(body), 16, -30, 30, 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_overflow_grid_finds_aabbs_of_any_size_once_wherever_they_move),
        GAME_TEST(riders_of_a_quick_platform_still_block_each_other),
        GAME_TEST(bodies_put_on_one_spot_all_part_in_a_tick),
        GAME_TEST(a_body_gets_out_of_hundreds_of_small_solids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
