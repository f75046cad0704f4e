/* One-way platforms, and moving solids that carry, push and crush bodies. */
#include "room.h"

static neo_collider *ledge(float x, float top, float width) {
    neo_collider *collider = block(x, top, width, 8);
    collider->one_way = true;
    return collider;
}

/* Builds a one-way ledge at y = 100, from x = 0 to 64, as a box or as tiles. A second one is 16 lower. */
static void build_ledges(bool as_tiles, int count) {
    start_game((neo_game_desc){0});
    if (as_tiles)
        room(count == 1 ? "----|" : "----|----|")->base.transform->position.y = 100;
    for (int i = 0; i < count && !as_tiles; i++)
        ledge(0, 100 + 16 * (float)i, 64);
    block(-100, 160, 300, 10);
}

static float landing_after_peak_at(bool as_tiles, float peak) {
    build_ledges(as_tiles, 1);
    neo_body *body = body_at(20, 150, 10, 10);
    body->velocity.y = (peak - 160) * 6;
    tick(10);
    assert_near(feet_of(body), peak);
    body->velocity.y = 0;
    body->use_gravity = true;
    tick(60);
    return feet_of(body);
}

static void only_a_jump_that_clears_a_one_way_lands_on_it(void **state) {
    for (int as_tiles = 0; as_tiles < 2; as_tiles++) {
        assert_near(landing_after_peak_at(as_tiles, 103), 160);
        assert_near(landing_after_peak_at(as_tiles, 99), 100);
    }
}

static void a_one_way_is_free_from_the_side(void **state) {
    for (int as_tiles = 0; as_tiles < 2; as_tiles++) {
        build_ledges(as_tiles, 1);
        neo_body *body = body_at(-20, 95, 10, 10);
        body->velocity.x = 120;
        tick(60);
        assert_rect(box_of(body), 100, 95, 10, 10);
    }
}

static void dropping_through_is_for_one_body_and_one_platform(void **state) {
    for (int as_tiles = 0; as_tiles < 2; as_tiles++) {
        build_ledges(as_tiles, 2);
        neo_body *hero = falling_body(12, 80, 10, 10);
        neo_body *crate = falling_body(40, 80, 10, 10);
        tick(30);
        const float landings[] = {116, 160, 160};
        for (int i = 0; i < 3; i++) {
            neo_body_drop_through(hero);
            tick(30);
            assert_near(feet_of(hero), landings[i]);
            assert_near(feet_of(crate), 100);
        }
    }
}

static void ride(bool one_way, bool rider_first, bool is_kinematic, bool is_mover) {
    start_game((neo_game_desc){0});
    neo_body *rider = rider_first ? falling_body(20, 90, 10, 10) : NULL;
    neo_collider *platform = ledge(0, 100, 64);
    platform->one_way = one_way;
    neo_body *engine = neo_body_add(object_of(platform));
    engine->is_kinematic = true;
    engine->base.enabled = is_kinematic;
    rider = rider ? rider : falling_body(20, 90, 10, 10);
    if (is_mover)
        neo_mover_add(object_of(rider), NEO_MOVER_PLATFORM);
    tick(2);
    for (int step = 0; step < 3600; step++) {
        engine->velocity = neo_v2(step / 30 % 2 ? 120 : -120, (step + 15) / 30 % 2 ? 120 : -120);
        if (!is_kinematic)
            neo_transform_move(platform->base.transform, engine->velocity, (float)STEP);
        tick(1);
        assert_true(neo_body_is_touching(rider, NEO_SIDE_DOWN));
        assert_within(box_of(rider).x - box_of(platform).x, 20, 0.01);
        assert_within(feet_of(rider), box_of(platform).y, 0.01);
    }
}

static void a_rider_keeps_its_place(void **state) {
    for (int i = 0; i < 16; i++)
        ride(i & 1, i & 2, i & 4, i & 8);
}

static void a_stack_rides_together(void **state) {
    neo_collider *platform = block(0, 100, 64, 8);
    neo_body *top = falling_body(22, 80, 10, 10);
    neo_body *bottom = falling_body(20, 90, 10, 10);
    tick(2);
    for (int step = 0; step < 240; step++) {
        neo_transform_move(platform->base.transform, neo_v2(60, step / 30 % 2 ? 120 : -120), (float)STEP);
        tick(1);
        assert_within(feet_of(bottom), box_of(platform).y, 0.01);
        assert_within(feet_of(top), box_of(bottom).y, 0.01);
        assert_within(box_of(top).x - box_of(platform).x, 22, 0.01);
        assert_false(neo_body_is_crushed(top) || neo_body_is_crushed(bottom));
    }
}

static void a_solid_platform_crushes_and_a_one_way_passes(void **state) {
    for (int one_way = 0; one_way < 2; one_way++) {
        start_game((neo_game_desc){0});
        block(-50, 50, 200, 10);
        neo_collider *platform = ledge(0, 100, 64);
        platform->one_way = one_way;
        neo_body *rider = falling_body(20, 90, 10, 10);
        witness *seen = watch(rider);
        tick(2);
        for (int step = 1; step <= 18; step++) {
            platform->base.transform->position.y -= 2;
            tick(1);
            assert_true(box_of(rider).y >= 60);
            assert_int_equal(neo_body_is_crushed(rider), !one_way && step > 15);
        }
        assert_int_equal(seen->crushes, one_way ? 0 : 3);
    }
}

static void a_wall_pushes_a_body_and_then_crushes_it(void **state) {
    block(100, -50, 2, 100);
    neo_collider *piston = block(0, -20, 4, 40);
    neo_body *body = body_at(30, 0, 10, 10);
    tick(1);
    piston->base.transform->position.x += 60;
    tick(1);
    assert_rect(box_of(body), 64, 0, 10, 10);
    assert_false(neo_body_is_crushed(body));
    piston->base.transform->position.x += 30;
    tick(3);
    assert_rect(box_of(body), 90, 0, 10, 10);
    assert_true(neo_body_is_crushed(body));
    piston->base.transform->position.x -= 30;
    tick(1);
    assert_false(neo_body_is_crushed(body));
}

static void a_rider_is_scraped_off_by_a_wall_and_not_crushed(void **state) {
    block(60, 0, 10, 99);
    neo_collider *platform = block(0, 100, 64, 8);
    neo_body *rider = falling_body(40, 90, 10, 10);
    tick(2);
    for (int step = 0; step < 20; step++) {
        platform->base.transform->position.x += 2;
        tick(1);
        assert_false(neo_body_is_crushed(rider));
    }
    assert_rect(box_of(rider), 50, 90, 10, 10);
}

static void a_teleported_platform_carries_nobody(void **state) {
    neo_collider *platform = block(0, 100, 64, 8);
    neo_body *rider = falling_body(20, 90, 10, 10);
    tick(2);
    neo_object_teleport(object_of(platform), neo_v2(132, 104));
    tick(1);
    assert_near(box_of(rider).x, 20);
    assert_false(neo_body_is_touching(rider, NEO_SIDE_DOWN));
}

static void riders_side_by_side_keep_their_places(void **state) {
    neo_collider *platform = block(0, 100, 64, 8);
    neo_body *riders[] = {falling_body(20, 90, 10, 10), falling_body(10, 90, 10, 10), falling_body(30, 90, 10, 10)};
    const float places[] = {20, 10, 30};
    tick(2);
    for (int step = 0; step < 120; step++) {
        platform->base.transform->position.x += step / 30 % 2 ? 3 : -3;
        tick(1);
        for (int i = 0; i < 3; i++)
            assert_within(box_of(riders[i]).x - box_of(platform).x, places[i], 0.01);
    }
}

static void a_wall_pushes_a_row_of_bodies_until_there_is_no_room(void **state) {
    block(100, -50, 2, 100);
    neo_collider *piston = block(0, -20, 20, 40);
    neo_body *row[] = {body_at(60, 0, 10, 10), body_at(30, 0, 10, 10), body_at(45, 0, 10, 10)};
    tick(1);
    for (int step = 1; step <= 26; step++) {
        piston->base.transform->position.x += 2;
        tick(1);
        assert_int_equal(neo_body_is_crushed(row[1]), step > 25);
    }
    assert_rect(box_of(row[1]), 70, 0, 10, 10);
    assert_rect(box_of(row[2]), 80, 0, 10, 10);
    assert_rect(box_of(row[0]), 90, 0, 10, 10);
}

static void a_body_that_outgrows_its_cell_stays_there(void **state) {
    room("###|# #|###|");
    neo_body *body = falling_body(18, 20, 12, 12);
    tick(2);
    NEO_GET(object_of(body), neo_collider)->size.y = 20;
    tick(5);
    assert_false(neo_body_is_crushed(body));
    assert_near(feet_of(body), 32);
    assert_true(neo_rect_contains(neo_rect_make(16, 16, 16, 16), body->base.transform->position));
}

static void a_rider_that_moves_with_its_parent_is_not_carried_as_well(void **state) {
    for (int is_sibling = 0; is_sibling < 2; is_sibling++) {
        start_game((neo_game_desc){0});
        neo_collider *deck = block(-32, 0, 64, 8);
        neo_object parent = is_sibling ? spawn("ship", 0, 0) : object_of(deck);
        if (is_sibling)
            neo_object_set_parent(object_of(deck), parent);
        neo_body *rider = falling_body(0, -20, 10, 10);
        neo_object_set_parent(object_of(rider), parent);
        tick(20);
        for (int step = 0; step < 60; step++) {
            neo_transform_move(neo_object_transform(parent), neo_v2(120, step < 30 ? -60 : 60), (float)STEP);
            tick(1);
            assert_within(box_of(rider).x - box_of(deck).x, 32, 0.01);
            assert_within(feet_of(rider), box_of(deck).y, 0.01);
        }
    }
}

static void a_paddle_knocks_a_bouncy_ball_away(void **state) {
    for (int arriving = 0; arriving <= 100; arriving += 100) {
        start_game((neo_game_desc){0});
        neo_body *paddle = body_at(0, -20, 4, 40);
        paddle->is_kinematic = true;
        paddle->velocity.x = 300;
        neo_body *ball = body_at(31, 0, 4, 4);
        ball->bounce = 1;
        ball->velocity.x = (float)-arriving;
        tick(20);
        assert_vec2(ball->velocity, 600 + arriving, 0);
    }
}

static void a_jump_clears_a_rising_lift_by_its_usual_height(void **state) {
    neo_body *lift = body_at(0, 100, 64, 8);
    lift->is_kinematic = true;
    neo_mover *mover = neo_mover_add(object_of(block(20, 90, 10, 10)), NEO_MOVER_PLATFORM);
    tick(2);
    lift->velocity.y = -300;
    tick(5);
    neo_mover_jump(mover);
    tick(18);
    assert_within(box_of(lift).y - feet_of(mover), 90, 5.1);
}

static void a_box_that_grows_keeps_its_feet_and_lifts_a_crate(void **state) {
    for (int one_way = 0; one_way < 2; one_way++) {
        start_game((neo_game_desc){0});
        block(-500, 100, 1000, 8)->one_way = one_way;
        neo_body *hero = falling_body(0, 84, 16, 16);
        neo_body *crate = falling_body(0, 68, 16, 16);
        tick(3);
        NEO_GET(object_of(hero), neo_collider)->size.y = 18;
        tick(1);
        assert_rect(box_of(hero), 0, 82, 16, 18);
        assert_rect(box_of(crate), 0, 66, 16, 16);
        NEO_GET(object_of(hero), neo_collider)->size.y = 8;
        tick(1);
        assert_rect(box_of(hero), 0, 92, 16, 8);
    }
}

static void a_wall_pushes_as_long_a_row_as_the_manual_says(void **state) {
    neo_body *wall = body_at(-8, 0, 8, 8);
    wall->is_kinematic = true;
    neo_body *first = body_at(0, 0, 8, 8);
    for (int i = 1; i < 257; i++)
        body_at((float)i * 8, 0, 8, 8);
    tick(1);
    wall->velocity.x = 60;
    tick(5);
    assert_false(neo_body_is_crushed(first));
    assert_rect(box_of(first), 5, 0, 8, 8);
    body_at(257 * 8 + 5, 0, 8, 8);
    tick(1);
    assert_true(neo_body_is_crushed(first));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(only_a_jump_that_clears_a_one_way_lands_on_it),
        GAME_TEST(a_one_way_is_free_from_the_side),
        GAME_TEST(dropping_through_is_for_one_body_and_one_platform),
        GAME_TEST(a_rider_keeps_its_place),
        GAME_TEST(a_stack_rides_together),
        GAME_TEST(a_solid_platform_crushes_and_a_one_way_passes),
        GAME_TEST(a_wall_pushes_a_body_and_then_crushes_it),
        GAME_TEST(a_rider_is_scraped_off_by_a_wall_and_not_crushed),
        GAME_TEST(a_teleported_platform_carries_nobody),
        GAME_TEST(riders_side_by_side_keep_their_places),
        GAME_TEST(a_wall_pushes_a_row_of_bodies_until_there_is_no_room),
        GAME_TEST(a_body_that_outgrows_its_cell_stays_there),
        GAME_TEST(a_rider_that_moves_with_its_parent_is_not_carried_as_well),
        GAME_TEST(a_paddle_knocks_a_bouncy_ball_away),
        GAME_TEST(a_jump_clears_a_rising_lift_by_its_usual_height),
        GAME_TEST(a_box_that_grows_keeps_its_feet_and_lifts_a_crate),
        GAME_TEST(a_wall_pushes_as_long_a_row_as_the_manual_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
