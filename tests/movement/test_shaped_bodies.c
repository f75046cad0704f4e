/* Bodies of every shape, and of several colliders, among solids of every shape. */
#include "figures.h"

static void a_body_stops_where_brute_force_says(void **state) {
    int stopped = 0;
    for (int seed = 0; seed < 400; seed++) {
        neo_random dice = neo_random_from_seed((uint64_t)seed);
        const sample own = random_sample(&dice, 80, 14);
        const sample solid = random_sample(&dice, 14, 20);
        const witness *seen = watch(own.collider);
        const figure start = figure_of(&own);
        const neo_vec2 move = neo_vec2_scale(own.collider->base.transform->position, -2);
        const double distance = distance_to_hit(start, move, figure_of(&solid));
        neo_body *body = neo_body_add(object_of(own.collider));
        body->velocity = neo_vec2_scale(move, 60);
        body->friction = 1e6f; /* so that it sticks where it hits */
        body->use_gravity = true;
        body->corner_slip = 0;
        neo_collision_set_gravity(neo_v2(0, 1e-3f));
        tick(1);
        if (!isnan(distance)) {
            assert_int_equal(seen->enters, isfinite(distance) != 0);
            assert_within(neo_vec2_distance(figure_of(&own).points[0], start.points[0]),
                          fmin(distance, neo_vec2_length(move)), 0.06);
        }
        if (isfinite(distance)) {
            assert_true(seen->first.blocked &&
                        gap_between((figure){{seen->first.point}, 1, 0}, figure_of(&solid)) < 0.01);
            stopped++;
        }
        neo_world_unload(world);
        neo_world_load(world);
    }
    assert_true(stopped > 150);
}

static bool is_sunk_in(const sample *a, const sample *b) {
    return gap_between(figure_at(a, *a->collider->base.transform, 0.98f),
                       figure_at(b, *b->collider->base.transform, 0.98f)) < 0;
}

static bool is_sunk_in_another(const sample *all, int count, int which) {
    for (int i = 0; i < count; i++)
        if (i != which && is_sunk_in(&all[which], &all[i]))
            return true;
    return false;
}

static void add_random_body(neo_random *dice, neo_object object, int seed) {
    neo_body *body = neo_body_add(object);
    body->use_gravity = seed % 2;
    body->mass = neo_random_chance(dice, 0.6f) ? neo_random_float(dice, 0.5f, 4) : 0;
    body->bounce = neo_random_chance(dice, 0.3f) ? 0.8f : 0;
    body->friction = neo_random_chance(dice, 0.3f) ? 0.4f : 0;
    if (neo_random_chance(dice, 0.2f))
        neo_mover_add(object, seed % 2 ? NEO_MOVER_PLATFORM : NEO_MOVER_TOP_DOWN)->direction = random_point(dice, 1);
}

enum { SOLIDS = 6, ALL = 14 };

static void fill_a_pen(sample *all, neo_random *dice, int seed) {
    for (int i = 0; i < 4; i++)
        block(i == 1 ? 110 : -111, i == 3 ? 110 : -111, i < 2 ? 1 : 222, i < 2 ? 222 : 1);
    for (int count = 0; count < ALL; count++) {
        all[count] = random_sample(dice, 70, count < SOLIDS ? 22 : 11);
        if (count >= SOLIDS && is_sunk_in_another(all, count + 1, count))
            neo_object_destroy_immediate(object_of(all[count--].collider));
        else if (count >= SOLIDS)
            add_random_body(dice, object_of(all[count].collider), seed);
    }
}

static void jostling_bodies_never_sink_into_anything(void **state) {
    const char *effort = getenv("NEO_TEST_EFFORT");
    for (int seed = 0; seed < 12 * (effort ? (int)strtol(effort, NULL, 10) : 1); seed++) {
        neo_random dice = neo_random_from_seed((uint64_t)seed);
        sample all[ALL];
        start_game((neo_game_desc){0});
        fill_a_pen(all, &dice, seed);
        for (int step = 0; step < 120; step++) {
            NEO_GET(object_of(all[SOLIDS + step % (ALL - SOLIDS)].collider), neo_body)->velocity =
                random_point(&dice, step % 7 ? 300 : 4000);
            tick(1);
            for (int i = SOLIDS; i < ALL; i++) {
                if (is_sunk_in_another(all, ALL, i) ||
                    !neo_rect_contains(neo_rect_make(-110, -110, 220, 220), neo_rect_center(box_of(all[i].collider))))
                    fail_msg("body %d is in something, or has escaped, in step %d of seed %d", i, step, seed);
            }
        }
    }
}

static void every_solid_collider_stops_its_body(void **state) {
    block(190, 75, 20, 10);
    neo_body *body = body_at(95, 90, 10, 20);
    neo_collider *head = neo_collider_add_circle(object_of(body), 5);
    const witness *seen = watch(body);
    head->offset.y = -20;
    body->velocity.x = 120;
    tick(60);
    assert_near(body->base.transform->position.x, 185);
    assert_ptr_equal(seen->first.collider, head);
    head->mask = 2;
    body->velocity.x = 120;
    tick(30);
    assert_near(body->base.transform->position.x, 245);
}

static void round_bodies_cross_seams_and_climb_turned_ground(void **state) {
    for (int kind = 0; kind < 3; kind++) {
        start_game((neo_game_desc){0});
        room("            |############|");
        neo_collider *ramp = block(180, -31, 200, 10);
        ramp->base.transform->rotation = -0.5f;
        neo_object hero = spawn("hero", 10, 0);
        assert_non_null(kind == 0   ? neo_collider_add_circle(hero, 6)
                        : kind == 1 ? neo_collider_add_capsule(hero, 5, 20)
                                    : neo_collider_add_box(hero, neo_v2(10, 12)));
        neo_mover *mover = neo_mover_add(hero, NEO_MOVER_PLATFORM);
        mover->snappiness = 0;
        tick(20);
        for (int step = 0; step < 160; step++) {
            mover->direction.x = step < 80 ? 1 : -1;
            tick(1);
            assert_true(neo_mover_is_grounded(mover));
            assert_within(mover->base.transform->position.x, 10 + 200 * STEP * (step < 80 ? step + 1 : 159 - step),
                          0.05);
        }
    }
}

static void one_tilemap_is_both_a_floor_and_a_wall(void **state) {
    neo_tilemap *map = room("   #|####|");
    neo_mover *mover = neo_mover_add(object_of(block(4, 4, 10, 12)), NEO_MOVER_PLATFORM);
    const neo_body *body = NEO_GET(object_of(mover), neo_body);
    mover->direction.x = 1;
    tick(60);
    neo_hit floor = {0};
    neo_hit wall = {0};
    assert_true(neo_body_contact(body, NEO_SIDE_DOWN, &floor) && neo_body_contact(body, NEO_SIDE_RIGHT, &wall));
    assert_false(neo_body_contact(body, NEO_SIDE_LEFT, NULL));
    assert_same(wall.object, object_of(map));
    assert_true(floor.cell.column == 2 && floor.cell.row == 1 && wall.cell.column == 3 && wall.cell.row == 0);
    assert_vec2(floor.normal, 0, -1);
    assert_vec2(wall.normal, -1, 0);
    assert_vec2(wall.point, 48, 10);
}

static void a_body_slips_round_a_corner_that_it_barely_clips(void **state) {
    for (int clipped = 2; clipped <= 4; clipped++) {
        start_game((neo_game_desc){0});
        room("###  |");
        neo_body *body = body_at((float)(48 - clipped), 30, 16, 16);
        body->velocity.y = -300;
        tick(12);
        assert_rect(box_of(body), clipped < 4 ? 48 : 44, clipped < 4 ? -30 : 16, 16, 16);
    }
    neo_body *lander = falling_body(47, -40, 16, 16);
    tick(30);
    assert_rect(box_of(lander), 47, -16, 16, 16);
}

static neo_mover *capsule_hero(float x, float y) {
    neo_object hero = spawn("hero", x, y);
    neo_collider_add_capsule(hero, 6, 24);
    return neo_mover_add(hero, NEO_MOVER_PLATFORM);
}

static void a_mover_stands_between_steep_sides_and_gets_out_of_a_crack(void **state) {
    neo_collider_add_polygon(spawn("pit", 0, 0), (neo_vec2[]){{-20, -40}, {0, 0}, {20, -40}, {20, 10}, {-20, 10}}, 5);
    neo_mover *mover = capsule_hero(3, -60);
    tick(60);
    assert_true(neo_mover_is_grounded(mover));
    neo_mover_jump(mover);
    tick(15);
    assert_true(feet_of(mover) < -80);
    block(100, 0, 100, 10);
    block(209, 0, 400, 10);
    block(260, -3, 400, 10);
    mover = capsule_hero(204.5f, -20);
    tick(30);
    mover->direction.x = 1;
    tick(60);
    assert_true(box_of(mover).x > 330 && neo_mover_is_grounded(mover));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_body_stops_where_brute_force_says),
        GAME_TEST(jostling_bodies_never_sink_into_anything),
        GAME_TEST(every_solid_collider_stops_its_body),
        GAME_TEST(round_bodies_cross_seams_and_climb_turned_ground),
        GAME_TEST(a_mover_stands_between_steep_sides_and_gets_out_of_a_crack),
        GAME_TEST(one_tilemap_is_both_a_floor_and_a_wall),
        GAME_TEST(a_body_slips_round_a_corner_that_it_barely_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
