/* Bodies against each other: meeting in mid-tick, and pushing by mass and friction. */
#include "figures.h"

static void bodies_meet_when_their_relative_motion_does_in_either_order(void **state) {
    int met = 0;
    for (int seed = 0; seed < 600; seed++) {
        neo_random dice = neo_random_from_seed((uint64_t)seed / 2);
        const sample pair[] = {random_sample(&dice, 60, 12), random_sample(&dice, 60, 12)};
        neo_vec2 moves[2];
        for (int i = 0; i < 2; i++)
            moves[i] = neo_vec2_add(neo_vec2_scale(pair[i].collider->base.transform->position, -1.6f),
                                    random_point(&dice, 30));
        const figure start = figure_of(&pair[0]);
        const double distance = distance_to_hit(start, neo_vec2_subtract(moves[0], moves[1]), figure_of(&pair[1]));
        const witness *seen = watch(pair[0].collider);
        for (int i = 0; i < 2; i++)
            neo_body_add(object_of(pair[i ^ (seed & 1)].collider))->velocity =
                neo_vec2_scale(moves[i ^ (seed & 1)], 60);
        tick(1);
        if (!isnan(distance) && seen->enters != (isfinite(distance) != 0))
            fail_msg("seed %d had %d enters", seed, seen->enters);
        if (isinf(distance))
            assert_vec2(figure_of(&pair[0]).points[0], start.points[0].x + moves[0].x, start.points[0].y + moves[0].y);
        met += isfinite(distance) != 0;
        neo_world_unload(world);
        neo_world_load(world);
    }
    assert_true(met > 100);
}

static void head_on_they_meet_in_the_middle(void **state) {
    for (int i = 0; i < 4; i++) {
        start_game((neo_game_desc){0});
        const float side = i & 1 ? -1 : 1;
        neo_body *pair[] = {body_at(-15 * side - 5, 0, 10, 10), body_at(15 * side - 5, 0, 10, 10)};
        pair[0]->velocity.x = 1200 * side;
        pair[1]->velocity.x = -1200 * side;
        pair[0]->bounce = pair[1]->bounce = i < 2 ? 0 : 1;
        tick(1);
        assert_near(pair[0]->base.transform->position.x, (i < 2 ? -5 : -15) * side);
        assert_near(pair[1]->base.transform->position.x, (i < 2 ? 5 : 15) * side);
    }
}

static void a_collision_keeps_momentum_and_an_elastic_one_energy(void **state) {
    for (int is_elastic = 0; is_elastic < 2; is_elastic++) {
        start_game((neo_game_desc){0});
        neo_body *light = body_at(0, 0, 10, 10);
        neo_body *heavy = body_at(31, 0, 10, 10);
        light->mass = 1;
        heavy->mass = 3;
        light->bounce = (float)is_elastic;
        light->velocity.x = 400;
        tick(30);
        assert_vec2(light->velocity, is_elastic ? -200 : 100, 0);
        assert_vec2(heavy->velocity, is_elastic ? 200 : 100, 0);
        assert_within(box_of(light).x + 3 * box_of(heavy).x, 93 + 200, 0.01);
    }
}

static neo_body *crate_at(float x, float y) {
    neo_body *crate = falling_body(x, y, 16, 16);
    crate->mass = 1;
    crate->friction = 1;
    return crate;
}

static void a_mover_pushes_a_row_up_to_a_wall(void **state) {
    block(-100, 0, 1000, 10);
    block(300, -50, 10, 50);
    neo_body *row[] = {crate_at(30, -16), crate_at(50, -16), crate_at(70, -16)};
    const neo_body *on_top = crate_at(70, -32);
    neo_mover *mover = neo_mover_add(object_of(block(0, -14, 10, 14)), NEO_MOVER_PLATFORM);
    mover->direction.x = 1;
    tick(60);
    const witness *seen = watch(row[0]);
    const float before = box_of(row[2]).x;
    tick(60);
    assert_within(box_of(row[2]).x - before, 200.0 / 4, 0.5);
    assert_true(seen->exits == 0 && neo_mover_is_grounded(mover));
    tick(240);
    for (int i = 0; i < 3; i++)
        assert_rect(box_of(row[i]), 252 + 16 * i, -16, 16, 16);
    assert_rect(box_of(mover), 242, -14, 10, 14);
    assert_within(box_of(on_top).x, 284, 0.5);
    assert_false(neo_body_is_crushed(row[2]));
}

static void one_with_no_mass_is_never_pushed(void **state) {
    neo_body *pusher = body_at(0, 0, 10, 10);
    neo_body *crate = body_at(20, 0, 10, 10);
    const neo_body *post = body_at(60, 0, 10, 10);
    pusher->mass = crate->mass = 50;
    for (int step = 0; step < 60; step++) {
        pusher->velocity.x = 300;
        tick(1);
    }
    assert_true(box_of(post).x == 60 && post->velocity.x == 0);
    assert_near(box_of(crate).x, 50);
    assert_near(box_of(pusher).x, 40);
}

static void friction_brakes_by_coulomb_s_law(void **state) {
    for (int i = 0; i < 4; i++) {
        start_game((neo_game_desc){.tick_rate = i & 1 ? 240 : 30});
        block(-100, 0, 1000, 10);
        neo_body *crate = crate_at(0, -16);
        crate->use_gravity = i < 2;
        crate->friction = 0.25f;
        crate->velocity.x = 300;
        tick(240);
        assert_within(box_of(crate).x, 300.0 * 300 / (2 * 0.25 * 2000), 0.5);
        assert_vec2(crate->velocity, 0, 0);
    }
}

static void friction_holds_on_a_slope_that_is_not_too_steep(void **state) {
    for (int holds = 0; holds < 2; holds++) {
        start_game((neo_game_desc){0});
        block(-500, 0, 1000, 10)->base.transform->rotation = 0.4f; /* whose tangent is 0.42 */
        neo_body *crate = crate_at(0, -17);
        crate->friction = holds ? 0.5f : 0.35f;
        tick(30);
        const float before = box_of(crate).x;
        tick(60);
        assert_true(holds ? fabsf(box_of(crate).x - before) < 0.01f : box_of(crate).x - before > 50);
    }
}

static void a_mover_s_push_depends_only_on_the_masses(void **state) {
    for (int i = 0; i < 8; i++) {
        const int rate = i & 1 ? 240 : 30;
        start_game((neo_game_desc){.tick_rate = rate});
        block(-100, 0, 1000, 10);
        neo_body *crate = crate_at(10, -16);
        crate->mass = 9;
        crate->bounce = i & 4 ? 0.25f : 0;
        neo_mover *mover = neo_mover_add(object_of(block(0, -14, 10, 14)), NEO_MOVER_PLATFORM);
        mover->direction.x = 1;
        mover->snappiness = i & 2 ? 0 : 10;
        tick(rate);
        const float before = box_of(crate).x;
        tick(rate);
        assert_within(box_of(crate).x - before, 20, 0.5);
    }
    NEO_FIND(world, neo_body)->mass = NAN;
    tick(1);
    assert_complaint(NEO_ERROR_ARGUMENT, "a mass or a friction that is negative or NaN");
}

static void a_heap_of_balls_neither_overlaps_nor_stores_up_speed(void **state) {
    enum { BALLS = 24 };
    for (int seed = 0; seed < 2; seed++) {
        neo_random dice = neo_random_from_seed((uint64_t)seed);
        neo_body *balls[BALLS];
        start_game((neo_game_desc){0});
        for (int i = 0; i < 3; i++)
            block(i == 1 ? 370 : 290, i < 2 ? 0 : 400, i < 2 ? 10 : 90, 400);
        for (int i = 0; i < BALLS; i++) {
            neo_object ball = spawn("ball", neo_random_float(&dice, 310, 360), (float)(390 - 15 * i));
            neo_collider_add_circle(ball, neo_random_float(&dice, 5, 7));
            balls[i] = neo_body_add(ball);
            balls[i]->use_gravity = true;
            balls[i]->mass = (float)seed;
        }
        for (int step = 0; step < 240; step++) {
            tick(1);
            for (int i = 0; i < BALLS * BALLS; i++) {
                const neo_rect a = box_of(balls[i % BALLS]);
                const neo_rect b = box_of(balls[i / BALLS]);
                assert_true(i % BALLS == i / BALLS ||
                            neo_vec2_distance(neo_rect_center(a), neo_rect_center(b)) > (a.w + b.w) / 2 - 0.02f);
                assert_true(step < 180 || neo_vec2_length(balls[i % BALLS]->velocity) < 400);
            }
        }
    }
}

static void a_flipper_knocks_a_ball_away_however_fast_it_swings(void **state) {
    for (int drop = 0; drop < 24; drop++) {
        start_game((neo_game_desc){0});
        neo_collider *flipper = neo_collider_add_box(spawn("flipper", 0, 0), neo_v2(80, 8));
        flipper->offset.x = 40;
        neo_object ball = spawn("ball", (float)(40 + drop % 4 * 10), (float)(-10 - (drop & ~3) * 2));
        neo_collider_add_circle(ball, 6);
        neo_body *body = neo_body_add(ball);
        body->use_gravity = true;
        body->bounce = 0.5f;
        tick(2);
        for (int step = 0; step < 8; step++) {
            flipper->base.transform->rotation -= step < 3 ? 0.3f : 0;
            tick(1);
            assert_true(neo_vec2_rotate(body->base.transform->position, -flipper->base.transform->rotation).y < -9.9f);
        }
        assert_true(neo_vec2_length(body->velocity) > 250);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(bodies_meet_when_their_relative_motion_does_in_either_order),
        GAME_TEST(head_on_they_meet_in_the_middle),
        GAME_TEST(a_collision_keeps_momentum_and_an_elastic_one_energy),
        GAME_TEST(a_mover_pushes_a_row_up_to_a_wall),
        GAME_TEST(a_mover_s_push_depends_only_on_the_masses),
        GAME_TEST(a_heap_of_balls_neither_overlaps_nor_stores_up_speed),
        GAME_TEST(a_flipper_knocks_a_ball_away_however_fast_it_swings),
        GAME_TEST(one_with_no_mass_is_never_pushed),
        GAME_TEST(friction_brakes_by_coulomb_s_law),
        GAME_TEST(friction_holds_on_a_slope_that_is_not_too_steep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
