#include "support.h"

enum { SIDE = 20, CELL = 16 };
enum { BARE, WITH_BODY, WITH_MOVER };

static neo_tilemap *map;
static neo_nav nav;

static void add_level(void) {
    neo_object level = spawn("level", 0, 0);
    map = neo_tilemap_add(level,
                          &(neo_tilemap_desc){SIDE, SIDE, CELL, CELL, .texture = plain_texture(CELL, CELL, NEO_RED)});
    neo_collider_add_tilemap(level);
    nav = neo_nav_add(level, NULL);
}

static neo_agent *add_walker(neo_vec2 position, int kind, int size) {
    neo_object object = spawn("walker", position.x, position.y);
    if (kind != BARE)
        neo_collider_add_box(object, neo_v2((float)(size * CELL - 2), (float)(size * CELL - 2)));
    if (kind == WITH_BODY)
        neo_body_add(object);
    if (kind == WITH_MOVER)
        neo_mover_add(object, NEO_MOVER_TOP_DOWN);
    neo_agent *agent = neo_agent_add(object, nav);
    agent->size = size;
    return agent;
}

static neo_vec2 position_of(const neo_agent *agent) { return agent->base.transform->position; }

static int ticks_until_it_stops(const neo_agent *agent) {
    int ticks = 0;
    do {
        tick(1);
        assert_int_equal(
            neo_overlap_point(position_of(agent), &(neo_hit_filter){.ignore = agent->base.object}, NULL, 0), 0);
    } while (++ticks < 3000 && agent->status == NEO_AGENT_MOVING);
    return ticks;
}

static void it_keeps_its_speed_round_corners_and_stops_on_the_spot(void **state) {
    add_level();
    for (int row = 0; row < 3; row++)
        neo_tilemap_set(map, 1, row, 0);
    neo_agent *agent = add_walker(neo_v2(8, 8), BARE, 1);
    agent->speed = 150;
    neo_agent_go_to(agent, neo_v2(40, 6));
    assert_int_equal(ticks_until_it_stops(agent), (48 + 32 + 50) * 60 / 150);
    assert_int_equal(agent->status, NEO_AGENT_ARRIVED);
    assert_vec2(position_of(agent), 40, 6);
}

static void every_kind_of_walker_gets_through_random_levels_in_good_time(void **state) {
    neo_random random = neo_random_from_seed(2);
    int arrivals = 0;
    for (int round = 0; round < 72; round++) {
        start_game((neo_game_desc){0});
        add_level();
        const neo_path_desc desc = {round % 8 == 7, .size = 1 + (round % 4 == 1)};
        for (int i = 0; i < (desc.size == 1 ? 110 : 16); i++) {
            const int column = neo_random_int(&random, 0, SIDE - 1);
            neo_tilemap_set(map, column, neo_random_int(&random, 2, SIDE - 3), 0);
        }
        const neo_cell from = {neo_random_int(&random, 0, SIDE - 2), 0};
        const neo_cell to = {neo_random_int(&random, 0, SIDE - 2), SIDE - 2};
        const neo_vec2 offset = desc.size == 2 ? neo_v2(8, 8) : neo_v2(0, 0);
        const neo_vec2 goal = neo_vec2_add(neo_nav_cell_center(nav, to.column, to.row), offset);
        neo_agent *agent =
            add_walker(neo_vec2_add(neo_nav_cell_center(nav, from.column, from.row), offset), round % 3, desc.size);
        agent->uses_flow = round % 5 == 0;
        agent->no_diagonals = desc.no_diagonals;
        agent->speed = neo_random_float(&random, 60, 200);
        neo_agent_go_to(agent, goal);
        const float length = neo_nav_flow(nav, from, to, &desc, NULL) * CELL;
        const int ticks = ticks_until_it_stops(agent);
        assert_int_equal(agent->status, length < 0 ? NEO_AGENT_BLOCKED : NEO_AGENT_ARRIVED);
        /* A mover has inertia, so it overshoots its corners. */
        assert_true(length < 0 ||
                    (neo_vec2_distance(position_of(agent), goal) < 2 &&
                     (float)ticks < 60 * ((round % 3 == WITH_MOVER ? 2.4f : 1.6f) * length / agent->speed + 1)));
        arrivals += length >= 0;
    }
    assert_true(arrivals > 50);
}

static void it_waits_for_a_door_and_goes_round_a_new_wall(void **state) {
    add_level();
    for (int row = 0; row < SIDE; row++)
        neo_tilemap_set(map, 5, row, 0);
    neo_agent *agent = add_walker(neo_v2(8, 8), WITH_MOVER, 1);
    neo_agent_go_to(agent, neo_v2(200, 8));
    tick(5);
    assert_true(agent->status == NEO_AGENT_BLOCKED && position_of(agent).x == 8);
    neo_tilemap_set(map, 5, 0, NEO_NO_TILE);
    neo_tilemap_set(map, 5, 9, NEO_NO_TILE);
    tick(10);
    assert_true(agent->status == NEO_AGENT_MOVING && agent->velocity.x > 99);
    neo_tilemap_set(map, 5, 0, 0);
    assert_in_range(ticks_until_it_stops(agent), 180, 300);
    assert_true(neo_vec2_distance(position_of(agent), neo_v2(200, 8)) < 1);
}

static void it_chases_to_within_its_stop_distance_but_not_through_a_wall(void **state) {
    add_level();
    neo_tilemap_set(map, 1, 0, 0);
    neo_object prey = spawn("prey", 40, 8);
    neo_agent *agent = add_walker(neo_v2(8, 8), WITH_BODY, 1);
    agent->target = prey;
    agent->stop_distance = 34;
    assert_true(ticks_until_it_stops(agent) > 5 && agent->status == NEO_AGENT_ARRIVED && position_of(agent).y > 15);
    neo_object_transform(prey)->position = neo_v2(300, 300);
    tick(30);
    assert_near(neo_vec2_length(NEO_GET(agent->base.object, neo_body)->velocity), 100);
    neo_object_destroy(prey);
    tick(1);
    assert_int_equal(agent->status, NEO_AGENT_IDLE);
    assert_vec2(NEO_GET(agent->base.object, neo_body)->velocity, 0, 0);
}

static void it_stops_beside_a_goal_in_a_wall_and_finds_its_way_after_a_push(void **state) {
    add_level();
    for (int column = 0; column < 10; column++)
        neo_tilemap_set(map, column, 3, 0);
    neo_agent *agent = add_walker(neo_v2(8, 8), WITH_BODY, 1);
    neo_agent_go_to(agent, neo_v2(72, 50));
    tick(3);
    neo_object_teleport(agent->base.object, neo_v2(8, 200));
    assert_true(ticks_until_it_stops(agent) > 100 && neo_vec2_distance(position_of(agent), neo_v2(72, 40)) < 1);
    neo_agent_go_to(agent, neo_v2(300, 8));
    tick(3);
    neo_agent_stop(agent);
    const neo_vec2 stopped = position_of(agent);
    tick(3);
    assert_true(agent->status == NEO_AGENT_IDLE && neo_vec2_equals(position_of(agent), stopped));
    neo_nav_destroy(nav);
    neo_agent_go_to(agent, stopped);
    tick(3);
    assert_complaint(NEO_ERROR_STALE, "nav");
}

static void a_crowd_gets_through_a_door_and_a_pair_past_each_other(void **state) {
    neo_agent *crowd[14];
    add_level();
    for (int row = 0; row < SIDE; row++)
        neo_tilemap_set(map, 10, row, row == 9 || row == 10 ? NEO_NO_TILE : 0);
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        const float y = i < 12 ? (float)(56 + 18 * i) : 8;
        crowd[i] = add_walker(neo_v2(i == 13 ? 136 : 24, y), WITH_BODY, 1);
        neo_agent_go_to(crowd[i], neo_v2(i < 12    ? 296.0f
                                         : i == 12 ? 136.0f
                                                   : 24.0f,
                                         i < 12 ? (float)(24 * i + 24) : 8));
    }
    tick(1200);
    for (int i = 0; i < COUNT_OF(crowd); i++)
        assert_int_equal(crowd[i]->status, NEO_AGENT_ARRIVED);
    neo_body *bumped = NEO_GET(crowd[0]->base.object, neo_body);
    bumped->mass = 1;
    bumped->velocity.x = 100;
    tick(1);
    assert_vec2(bumped->velocity, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(it_keeps_its_speed_round_corners_and_stops_on_the_spot),
        GAME_TEST(every_kind_of_walker_gets_through_random_levels_in_good_time),
        GAME_TEST(a_crowd_gets_through_a_door_and_a_pair_past_each_other),
        GAME_TEST(it_waits_for_a_door_and_goes_round_a_new_wall),
        GAME_TEST(it_chases_to_within_its_stop_distance_but_not_through_a_wall),
        GAME_TEST(it_stops_beside_a_goal_in_a_wall_and_finds_its_way_after_a_push),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
