/* Jumps at any tick rate, off walls and in the air; and riding on what is tweened, turns or walks. */
#include "room.h"

static neo_mover *hero_at(float x, float feet) {
    return neo_mover_add(object_of(block(x, feet - 12, 10, 12)), NEO_MOVER_PLATFORM);
}

static neo_body *body_of(const neo_mover *mover) { return NEO_GET(mover->base.object, neo_body); }

static void a_jump_and_a_bounce_are_as_high_at_any_tick_rate(void **state) {
    for (int rate = 30; rate <= 480; rate *= 2) {
        start_game((neo_game_desc){.tick_rate = rate});
        block(-100, 0, 200, 10);
        neo_mover *mover = hero_at(0, 0);
        neo_body *ball = falling_body(50, -108, 8, 8);
        ball->bounce = 1;
        tick(2 * rate);
        neo_mover_jump(mover);
        float tops[] = {0, 0};
        for (int step = 0; step < rate; step++) {
            tick(1);
            tops[0] = neo_min(tops[0], feet_of(mover));
            tops[1] = neo_min(tops[1], feet_of(ball));
        }
        assert_within(tops[0], -90, 0.3);
        assert_within(tops[1], -100, 0.3);
    }
}

static bool jumps(neo_mover *mover) {
    neo_mover_jump(mover);
    tick(1);
    const bool has_jumped = neo_mover_has_jumped(mover);
    tick(10);
    return has_jumped;
}

static void air_jumps_are_counted_until_it_lands(void **state) {
    block(-100, 0, 200, 10);
    neo_mover *mover = hero_at(0, 0);
    for (int allowed = 0; allowed < 3; allowed++) {
        tick(120);
        for (int i = 0; i <= allowed + 1; i++)
            assert_int_equal(jumps(mover), i <= allowed);
        mover->air_jumps++;
    }
}

static void it_slides_down_a_wall_and_jumps_off_only_if_asked(void **state) {
    block(10, -1000, 10, 5000);
    neo_mover *mover = hero_at(0, 0);
    mover->direction.x = 1;
    mover->snappiness = 0;
    tick(10);
    assert_true(body_of(mover)->velocity.y > 300 && !neo_mover_is_wall_sliding(mover) && !jumps(mover));
    mover->wall_slide_speed = 60;
    mover->wall_jump = neo_v2(150, 500);
    const float before = feet_of(mover);
    tick(30);
    assert_near(feet_of(mover) - before, 30);
    assert_true(neo_mover_is_wall_sliding(mover));
    neo_mover_jump(mover);
    tick(6);
    assert_vec2(body_of(mover)->velocity, -150, -300);
    assert_near(box_of(mover).x, -15);
    tick(60);
    mover->direction.x = -1;
    tick(3);
    assert_true(!neo_mover_is_wall_sliding(mover) && jumps(mover) && !jumps(mover));
}

static void a_stack_stays_on_a_tweened_lift_and_out_of_walls(void **state) {
    neo_collider *lift = block(0, 0, 64, 8);
    const neo_body *top = falling_body(20, -20, 8, 8);
    const neo_mover *mover = hero_at(20, 0);
    block(70, -400, 10, 395);
    tick(2);
    neo_tween_vec2(&lift->base.transform->position, neo_v2(32 + 5, -200),
                   &(neo_tween_desc){.seconds = 0.5, .yoyo = true});
    for (int step = 0; step < 70; step++) {
        tick(1);
        assert_within(feet_of(mover), box_of(lift).y, 0.01);
        assert_within(box_of(mover).x - box_of(lift).x, 20, 0.01);
        assert_within(feet_of(top), box_of(mover).y, 0.01);
    }
    neo_tween_float(&lift->base.transform->position.x, 32 + 55, &(neo_tween_desc){.seconds = 0.2});
    for (int step = 0; step < 14; step++) {
        tick(1);
        assert_within(box_of(mover).x, neo_min(box_of(lift).x + 20, 60), 0.01);
    }
}

static void a_rider_keeps_its_speed_when_it_jumps_and_loses_it_on_landing(void **state) {
    neo_body *ferry = body_at(0, 0, 30, 8);
    ferry->is_kinematic = true;
    neo_mover *mover = hero_at(10, 0);
    tick(2);
    ferry->velocity.x = 180;
    tick(5);
    neo_mover_jump(mover);
    for (int step = 0; step < 60; step++) {
        tick(1);
        assert_within(box_of(mover).x - box_of(ferry).x, 10, 3.01);
    }
    assert_true(neo_mover_is_grounded(mover));
    assert_vec2(body_of(mover)->velocity, 0, 0);
}

static void a_walking_body_carries_its_rider(void **state) {
    block(-100, 0, 1000, 10);
    const neo_body *hat = falling_body(1, -20, 8, 8);
    neo_mover *mover = hero_at(0, 0);
    tick(2);
    mover->direction.x = 1;
    tick(60);
    assert_true(box_of(mover).x > 150);
    assert_within(box_of(hat).x - box_of(mover).x, 1, 0.01);
}

static void a_plank_that_tilts_keeps_its_rider(void **state) {
    neo_collider *plank = block(-100, 0, 200, 8);
    const neo_mover *mover = hero_at(55, 0);
    tick(2);
    for (int step = 0; step < 90; step++) {
        plank->base.transform->rotation += step < 30 ? 0.015f : -0.015f;
        tick(1);
        assert_true(neo_mover_is_grounded(mover));
        assert_within(neo_vec2_length(neo_v2(box_of(mover).x + 5, feet_of(mover) - 4)), 60, 6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_jump_and_a_bounce_are_as_high_at_any_tick_rate),
        GAME_TEST(air_jumps_are_counted_until_it_lands),
        GAME_TEST(it_slides_down_a_wall_and_jumps_off_only_if_asked),
        GAME_TEST(a_stack_stays_on_a_tweened_lift_and_out_of_walls),
        GAME_TEST(a_rider_keeps_its_speed_when_it_jumps_and_loses_it_on_landing),
        GAME_TEST(a_walking_body_carries_its_rider),
        GAME_TEST(a_plank_that_tilts_keeps_its_rider),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
