/* Routes: moving along waypoints, with loops, easing and waits, and following an object that the game moves. */
#include "room.h"

static const neo_vec2 corner[] = {{-5, -5}, {55, -5}, {55, 75}};

static neo_route *route_from(float x, float y) { return neo_route_add(spawn("guard", x, y), corner, 3); }

static neo_vec2 place_after(const neo_route *route, int ticks) {
    tick(ticks);
    return route->base.transform->position;
}

static void it_goes_there_and_back_from_where_the_object_is(void **state) {
    neo_route *route = route_from(100, 200);
    assert_vec2(place_after(route, 30), 130, 200);
    assert_vec2(route->motion, 1, 0);
    assert_vec2(place_after(route, 40), 160, 210);
    assert_vec2(place_after(route, 80), 160, 270);
    assert_vec2(place_after(route, 80), 150, 200);
    assert_vec2(place_after(route, 60), 110, 200);
}

static void a_loop_closes_and_keeps_time_over_corners(void **state) {
    neo_route *route = route_from(0, 0);
    route->loop = true;
    assert_vec2(place_after(route, 190), 30, 40);
    route->speed = 60 * (240 + 57); /* more than a lap a tick */
    assert_vec2(place_after(route, 1), 7, 0);
}

static void it_eases_waits_and_stops(void **state) {
    neo_route *route = route_from(0, 0);
    route->ease = NEO_EASE_QUAD_IN;
    route->wait = 0.5f;
    assert_vec2(place_after(route, 30), 15, 0);
    assert_vec2(place_after(route, 59), 60, 0);
    assert_vec2(place_after(route, 41), 60, 20);
    route->speed = 0;
    assert_vec2(place_after(route, 9), 60, 20);
    assert_vec2(route->motion, 0, 0);
}

static void a_rider_does_not_lag(void **state) {
    neo_route *route = neo_route_add(object_of(block(0, 100, 64, 8)), corner, 3);
    route->speed = 0;
    neo_body *rider = falling_body(20, 90, 10, 10);
    tick(2);
    route->speed = 90;
    for (int step = 0; step < 200; step++) {
        tick(1);
        assert_within(box_of(rider).x - box_of(route).x, 20, 0.01);
        assert_within(feet_of(rider), box_of(route).y, 0.01);
    }
}

static void a_clone_has_its_own_points(void **state) {
    neo_route *route = route_from(0, 0);
    tick(10);
    neo_route *twin = NEO_GET(neo_object_clone(object_of(route)), neo_route);
    neo_object_destroy(object_of(route));
    twin->origin.y = 7;
    assert_vec2(place_after(twin, 10), 20, 7);
}

static void bad_points_are_refused_and_equal_ones_stand_still(void **state) {
    neo_object guard = spawn("guard", 1, 2);
    assert_null(neo_route_add(guard, corner, 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "two points");
    assert_null(neo_route_add(guard, (neo_vec2[]){{0, 0}, {NAN, 0}}, 2));
    assert_complaint(NEO_ERROR_ARGUMENT, "point 1");
    assert_vec2(place_after(neo_route_add(guard, (neo_vec2[]){{3, 3}, {3, 3}}, 2), 2), 1, 2);
}

static void with_no_memory_nothing_is_added(void **state) {
    neo_object guard = object_of(route_from(0, 0));
    NEO_REMOVE(guard, neo_route);
    memory.refuse_from = memory.requests + 1;
    assert_null(neo_route_add(guard, corner, 3));
    memory.refuse_from = 0;
    assert_complaint(NEO_ERROR_MEMORY, "memory");
    assert_null(NEO_GET(guard, neo_route));
}

static void it_follows_its_object_wherever_the_game_puts_that(void **state) {
    neo_route *route = route_from(0, 300);
    tick(10);
    neo_route *twin = NEO_GET(neo_object_clone(object_of(route)), neo_route);
    neo_object_teleport(object_of(twin), neo_v2(500, 700));
    neo_object_set_parent_in_place(object_of(route), spawn("room", 1000, 1000));
    assert_vec2(place_after(twin, 1), 501, 700);
    assert_vec2(twin->motion, 1, 0);
    assert_vec2(twin->origin, 490, 700);
    assert_vec2(neo_object_world_position(object_of(route)), 11, 300);
    twin->base.transform->position.y = 5;
    assert_vec2(place_after(twin, 1), 502, 5);
    twin->base.transform->position = twin->origin = neo_v2(0, 0);
    assert_vec2(place_after(twin, 1), 13, 0);
}

static void a_bodys_own_motion_does_not_move_it_but_a_teleport_does(void **state) {
    neo_body *guard = falling_body(0, 0, 10, 10);
    neo_route *route = neo_route_add(object_of(guard), corner, 3);
    neo_vec2 origin = route->origin;
    tick(20);
    assert_vec2(route->origin, origin.x, origin.y);
    neo_object_teleport(object_of(guard), neo_v2(1020, 500));
    tick(5);
    assert_vec2(route->origin, 1000, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(it_goes_there_and_back_from_where_the_object_is),
        GAME_TEST(a_loop_closes_and_keeps_time_over_corners),
        GAME_TEST(it_eases_waits_and_stops),
        GAME_TEST(a_rider_does_not_lag),
        GAME_TEST(a_clone_has_its_own_points),
        GAME_TEST(bad_points_are_refused_and_equal_ones_stand_still),
        GAME_TEST(with_no_memory_nothing_is_added),
        GAME_TEST(it_follows_its_object_wherever_the_game_puts_that),
        GAME_TEST(a_bodys_own_motion_does_not_move_it_but_a_teleport_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
