/* Bodies: velocity and gravity, time of impact on solids and tiles, bounces, depenetration, and the trigger sweep. */
#include "room.h"

static const neo_vec2 ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
static const neo_side sides[] = {NEO_SIDE_RIGHT, NEO_SIDE_DOWN, NEO_SIDE_LEFT, NEO_SIDE_UP};

static void restart(void) { start_game((neo_game_desc){0}); }

static void gravity_drag_and_the_flags(void **state) {
    assert_vec2(neo_collision_gravity(), 0, 2000);
    neo_body *body = neo_body_add(spawn("free", 0, 0));
    body->velocity = neo_v2(60, 0);
    tick(1);
    assert_vec2(body->base.transform->position, 1, 0);
    body->use_gravity = true;
    body->gravity_scale = 0.5f;
    neo_collision_set_gravity(neo_v2(0, 120));
    tick(60);
    assert_vec2(body->velocity, 60, 60);
    body->use_gravity = false;
    body->drag = 1;
    tick(60);
    assert_near(body->velocity.x, 60 / 2.7182818);
    body->is_static = true;
    neo_vec2 before = body->base.transform->position;
    tick(1);
    assert_true(neo_vec2_equals(body->base.transform->position, before));
    assert_null(neo_body_add(body->base.object));
    assert_complaint(NEO_ERROR_EXISTS, "has a body already");
    neo_collision_set_gravity(neo_v2(NAN, 0));
    assert_complaint(NEO_ERROR_ARGUMENT, "gravity");
}

static void a_fast_body_stops_at_a_thin_wall(void **state) {
    for (int i = 0; i < 4; i++) {
        restart();
        neo_vec2 way = ways[i];
        neo_body *body = body_at(-2, -2, 4, 4);
        witness *seen = watch(body);
        neo_vec2 center = neo_vec2_scale(way, 48.5f);
        witness *wall =
            watch(neo_collider_add_box(spawn("wall", center.x, center.y), i % 2 ? neo_v2(40, 1) : neo_v2(1, 40)));
        body->velocity = neo_vec2_scale(way, 6000);
        tick(1);
        assert_vec2(body->base.transform->position, 46 * way.x, 46 * way.y);
        assert_vec2(body->velocity, 0, 0);
        assert_true(seen->enters == 1 && seen->first.blocked && neo_body_is_touching(body, sides[i]));
        assert_vec2(seen->first.normal, -way.x, -way.y);
        assert_vec2(seen->first.impact_velocity, 6000 * way.x, 6000 * way.y);
        assert_vec2(wall->first.normal, way.x, way.y);
    }
}

static void a_fast_body_stops_at_a_tile_and_names_it(void **state) {
    for (int i = 0; i < 4; i++) {
        restart();
        neo_tilemap *map = room("  #  |     |#   #|     |  #  |");
        neo_body *body = body_at(38, 38, 4, 4);
        witness *seen = watch(body);
        body->velocity = neo_vec2_scale(ways[i], 6000);
        tick(1);
        assert_vec2(body->base.transform->position, 40 + 22 * ways[i].x, 40 + 22 * ways[i].y);
        assert_vec2(seen->first.normal, -ways[i].x, -ways[i].y);
        assert_same(seen->first.other, map->base.object);
        assert_int_equal(seen->first.cell.column, 2 + 2 * (int)ways[i].x);
        assert_int_equal(seen->first.cell.row, 2 + 2 * (int)ways[i].y);
    }
}

static void a_trigger_crossed_within_a_tick_fires(void **state) {
    neo_body *body = body_at(0, 0, 4, 4);
    neo_collider *triggers[] = {block(20, -10, 1, 20), block(60, -10, 1, 20), block(30, 4, 1, 20)};
    witness *seen[3];
    for (int i = 0; i < 3; i++) {
        triggers[i]->is_trigger = true;
        seen[i] = watch(triggers[i]);
    }
    block(50, -10, 1, 20);
    body->velocity.x = 6000;
    tick(1);
    assert_true(seen[0]->enters == 1 && !seen[0]->first.blocked);
    assert_int_equal(seen[1]->enters + seen[2]->enters, 0);
    tick(1);
    assert_true(seen[0]->enters == 1 && seen[0]->exits == 1);
}

static void run_over_seams(bool as_tiles, float unit, float start, bool down_a_wall) {
    restart();
    neo_vec2 along = down_a_wall ? neo_v2(0, 1) : neo_v2(1, 0);
    neo_vec2 into = neo_v2(along.y, along.x);
    neo_vec2 corner = neo_vec2_scale(along, start);
    neo_tilemap *map = as_tiles ? empty_room(down_a_wall ? 1 : 100, down_a_wall ? 100 : 1, corner) : NULL;
    for (int i = 0; i < 100; i++) {
        if (map)
            neo_tilemap_set(map, i * (int)along.x, i * (int)along.y, 0);
        else
            block(corner.x + along.x * (float)i * 16 * unit, corner.y + along.y * (float)i * 16 * unit, 16 * unit,
                  16 * unit);
    }
    if (map)
        map->base.transform->scale = neo_v2(unit, unit);
    neo_collision_set_gravity(neo_vec2_scale(into, 2000 * unit));
    neo_body *body = falling_body(corner.x - into.x * 12 * unit, corner.y - into.y * 12 * unit, 12 * unit, 12 * unit);
    body->velocity = neo_vec2_scale(along, 120 * unit);
    for (int step = 0; step < 600; step++) {
        tick(1);
        assert_true(neo_body_is_touching(body, down_a_wall ? NEO_SIDE_RIGHT : NEO_SIDE_DOWN));
        assert_false(neo_body_is_touching(body, down_a_wall ? NEO_SIDE_DOWN : NEO_SIDE_RIGHT));
    }
    assert_within(neo_vec2_dot(neo_rect_min(box_of(body)), along), start + 1200 * unit, 0.01);
}

static void seams_catch_nothing(void **state) {
    for (int i = 0; i < 16; i++)
        run_over_seams(i & 1, i & 2 ? 1.0f / 16 : 1, i & 4 ? 100000 : 0, i & 8);
}

static void a_shared_corner_is_no_hit(void **state) {
    block(16, 0, 32, 32);
    neo_body *body = body_at(0, 32, 16, 16);
    witness *seen = watch(body);
    body->velocity = neo_v2(-60, -60);
    tick(5);
    assert_rect(box_of(body), -5, 27, 16, 16);
    assert_int_equal(seen->enters, 0);
}

static void a_gap_of_its_own_width_lets_it_through(void **state) {
    room("# #|# #|# #|###|");
    neo_body *body = falling_body(16, -20, 16, 16);
    tick(60);
    assert_rect(box_of(body), 16, 32, 16, 16);
}

static void resting_is_one_contact_that_stays(void **state) {
    block(-50, 20, 100, 10);
    neo_body *body = falling_body(0, 0, 10, 10);
    body->bounce = 0.6f;
    tick(240);
    witness *seen = watch(body);
    tick(100);
    assert_true(seen->enters == 1 && seen->stays == 99 && seen->exits == 0);
    assert_true(feet_of(body) == 20);
}

static void a_bounce_keeps_its_restitution_and_the_rest_of_the_step(void **state) {
    block(20, -50, 10, 100);
    neo_body *body = body_at(0, 0, 10, 10);
    body->bounce = 0.5f;
    body->velocity = neo_v2(1200, 60);
    tick(1);
    assert_vec2(body->velocity, -600, 60);
    assert_rect(box_of(body), 5, 1, 10, 10);
}

static void one_that_starts_inside_takes_the_shortest_way_out(void **state) {
    room("####|####|");
    neo_body *body = body_at(14, -5, 8, 8);
    neo_body *deep = body_at(40, 14, 8, 8);
    tick(1);
    assert_rect(box_of(body), 14, -8, 8, 8);
    assert_rect(box_of(deep), 40, 32, 8, 8);
}

static void bodies_block_each_other_and_filters_let_them_by(void **state) {
    neo_body *left = body_at(0, 0, 10, 10);
    neo_body *right = body_at(100, 0, 10, 10);
    left->velocity.x = 30000;
    right->velocity.x = -30000;
    tick(1);
    assert_near(box_of(right).x - box_of(left).x, 10);
    NEO_GET(object_of(left), neo_collider)->mask = 2;
    left->velocity.x = 6000;
    tick(1);
    assert_true(box_of(left).x > box_of(right).x + 10);
}

static void a_circle_blocks_and_overlaps_as_a_circle(void **state) {
    neo_collider *circle = neo_collider_add_circle(spawn("circle", 50, 0), 10);
    neo_body *body = body_at(0, 8, 4, 4);
    const witness *deflected = watch(body);
    body->velocity.x = 6000;
    tick(1);
    assert_vec2(deflected->first.point, 44, 8);
    assert_vec2(deflected->first.normal, -0.6, 0.8);
    witness *corner = watch(block(57.5f, -11.5f, 4, 4));
    witness *side = watch(block(59, -2, 4, 4));
    tick(1);
    assert_true(corner->enters == 0 && side->enters == 1);
    assert_vec2(side->first.normal, 1, 0);
    circle->base.transform->scale = neo_v2(1, -2);
    assert_rect(neo_collider_bounds(circle), 30, -20, 40, 40);
}

static void a_child_s_velocity_is_in_the_world(void **state) {
    neo_object parent = spawn("parent", 100, 0);
    neo_object_transform(parent)->scale = neo_v2(-2, 2);
    neo_object_transform(parent)->rotation = NEO_PI / 2;
    neo_body *body = body_at(-2, -2, 4, 4);
    neo_object_set_parent(object_of(body), parent);
    neo_object_set_parent(object_of(block(-1, -1, 20, 20)), object_of(body));
    block(150, -50, 10, 100);
    body->velocity.x = 600;
    tick(2);
    assert_vec2(neo_object_world_position(object_of(body)), 120, 0);
    tick(10);
    assert_vec2(neo_object_world_position(object_of(body)), 146, 0);
}

static void a_paused_world_s_bodies_stop_and_its_colliders_block(void **state) {
    neo_world other = neo_world_create("other", NULL, NULL);
    neo_world_load(other);
    neo_body *frozen = falling_body(50, 0, 10, 10);
    neo_object_set_world(object_of(frozen), other);
    neo_world_set_paused(other, true);
    neo_world_set_time_scale(world, 0.5f);
    neo_body *body = body_at(0, 0, 10, 10);
    body->velocity.x = 120;
    tick(10);
    assert_near(box_of(body).x, 10);
    tick(100);
    assert_rect(box_of(body), 40, 0, 10, 10);
    assert_rect(box_of(frozen), 50, 0, 10, 10);
}

static void a_velocity_that_is_not_finite_is_skipped(void **state) {
    neo_body *body = body_at(0, 0, 10, 10);
    body->velocity.x = NAN;
    tick(1);
    assert_complaint(NEO_ERROR_ARGUMENT, "velocity that is NaN");
    assert_rect(box_of(body), 0, 0, 10, 10);
}

static void tile_edits_and_flips_take_effect(void **state) {
    neo_tilemap *map = room("/,|##|");
    neo_hit hit;
    const neo_tile flips[] = {0, NEO_TILE_FLIP_X, NEO_TILE_FLIP_Y, NEO_TILE_FLIP_X | NEO_TILE_FLIP_Y};
    const neo_vec2 corners[] = {{14, 14}, {2, 14}, {14, 2}, {2, 2}};
    for (int i = 0; i < 4; i++) {
        neo_tilemap_set(map, 0, 0, 3 | flips[i]);
        assert_int_equal(neo_overlap_point(corners[i], NULL, &hit, 1), 1);
        assert_int_equal(neo_overlap_point(corners[3 - i], NULL, &hit, 1), 0);
    }
    neo_body *body = falling_body(20, -20, 8, 8);
    tick(30);
    assert_near(feet_of(body), 16);
    neo_tilemap_set(map, 1, 1, NEO_NO_TILE);
    tick(30);
    assert_true(feet_of(body) > 100);
    assert_false(neo_tilemap_set_shape(map, 0, (neo_tile_shape){NEO_TILE_SLOPE, 0, 2}));
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_tilemap_set_shape");
}

static neo_collider *sensor;

static void check_leaver(neo_component *self, const neo_collision *hit) {
    trace("%s leaves %d", neo_object_name(hit->other), neo_collider_contacts(sensor, NULL, 0));
}
typedef struct {
    neo_component base;
} doorman;
NEO_DEFINE(doorman, .on_collision_exit = check_leaver);

static void a_destroyed_collider_is_readable_and_off_the_list(void **state) {
    sensor = block(0, 0, 100, 100);
    sensor->is_trigger = true;
    NEO_ADD(object_of(sensor), doorman);
    neo_body *bodies[] = {body_at(10, 10, 4, 4), body_at(30, 10, 4, 4), body_at(50, 10, 4, 4)};
    tick(1);
    neo_collider *inside[3];
    assert_int_equal(neo_collider_contacts(sensor, inside, 3), 3);
    assert_same(object_of(inside[2]), object_of(bodies[2]));
    assert_int_equal(neo_collider_contacts(inside[1], inside, 3), 1);
    assert_ptr_equal(inside[0], sensor);
    sensor->size = neo_v2(300, 300);
    tick(1);
    assert_trace("");
    neo_object_destroy(object_of(bodies[0]));
    tick(1);
    assert_trace("block leaves 2");
    neo_object_set_active(object_of(bodies[1]), false);
    tick(2);
    assert_trace("block leaves 1");
    neo_world_unload(world);
    assert_trace("");
}

static void a_body_keeps_up_with_one_that_goes_its_way(void **state) {
    neo_body *rear = body_at(0, 0, 10, 10);
    neo_body *front = body_at(10, 0, 10, 10);
    rear->velocity.x = 120;
    front->velocity.x = 100;
    neo_body *upper = falling_body(0, 100, 10, 10);
    neo_body *lower = falling_body(0, 110, 10, 10);
    tick(30);
    assert_vec2(rear->velocity, 100, 0);
    assert_within(feet_of(upper), box_of(lower).y, 0.01);
}

static void a_heap_comes_apart_and_the_newcomer_gives_way(void **state) {
    block(-500, 100, 1000, 8);
    neo_body *heap[12] = {falling_body(0, 84, 16, 16)};
    tick(2);
    for (int i = 1; i < COUNT_OF(heap); i++)
        heap[i] = falling_body((float)(i % 3), 84, 16, 16);
    tick(1);
    assert_rect(box_of(heap[0]), 0, 84, 16, 16);
    for (int i = 0; i < COUNT_OF(heap); i++)
        for (int j = 0; j < i; j++)
            assert_false(neo_rect_overlaps(neo_rect_grow(box_of(heap[i]), -0.01f), box_of(heap[j])));
}

static void any_bounce_below_one_dies_away(void **state) {
    const float bounces[] = {0.5f, 0.9f, 0.95f, 0.99f};
    neo_body *balls[COUNT_OF(bounces)];
    block(-500, 100, 1000, 8);
    for (int i = 0; i < COUNT_OF(bounces); i++)
        (balls[i] = falling_body(20 * (float)i, 0, 4, 4))->bounce = bounces[i];
    tick(60 * 90);
    for (int i = 0; i < COUNT_OF(bounces); i++)
        assert_true(neo_body_is_touching(balls[i], NEO_SIDE_DOWN) && balls[i]->velocity.y == 0);
}

static void mirroring_an_offset_box_does_not_cross_a_wall(void **state) {
    block(10, -50, 2, 100);
    neo_body *body = body_at(5, 0, 8, 8);
    NEO_GET(object_of(body), neo_collider)->offset.x = -3;
    tick(1);
    body->base.transform->scale.x = -1;
    tick(1);
    assert_rect(box_of(body), 2, 0, 8, 8);
}

static void bad_sizes_and_impulses_are_refused(void **state) {
    neo_object object = spawn("hero", 0, 0);
    assert_null(neo_collider_add_box(object, neo_v2(NAN, 1)));
    assert_complaint(NEO_ERROR_ARGUMENT, "negative, NaN or infinite");
    assert_null(neo_collider_add_circle(object, -1));
    assert_complaint(NEO_ERROR_ARGUMENT, "negative");
    neo_mover_add_impulse(neo_mover_add(object, NEO_MOVER_TOP_DOWN), neo_v2(INFINITY, 0));
    assert_complaint(NEO_ERROR_ARGUMENT, "impulse");
    assert_vec2(NEO_GET(object, neo_body)->velocity, 0, 0);
    assert_null(neo_mover_add(object, NEO_MOVER_PLATFORM));
    assert_complaint(NEO_ERROR_EXISTS, "has a mover already");
}

static void a_bounce_takes_only_the_speed_that_the_other_really_has(void **state) {
    const struct {
        bool paused;
        float time_scale, rebound;
    } cases[] = {{true, 1, -100}, {false, 0, -100}, {false, 0.01f, -120}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start_game((neo_game_desc){0});
        neo_world other = neo_world_create("other", NULL, NULL);
        neo_world_load(other);
        neo_body *wall = neo_body_add(neo_object_create(other, "wall", neo_v2(50, 0)));
        neo_collider_add_box(object_of(wall), neo_v2(10, 100));
        wall->velocity.x = -1000;
        wall->is_kinematic = true;
        neo_world_set_paused(other, cases[i].paused);
        neo_world_set_time_scale(other, cases[i].time_scale);
        neo_body *ball = body_at(0, 0, 10, 10);
        ball->bounce = 1;
        ball->velocity.x = 100;
        tick(40);
        assert_vec2(ball->velocity, cases[i].rebound, 0);
    }
}

static void a_pause_freezes_the_lists_of_pairs(void **state) {
    neo_collider *spares[8];
    for (int i = 0; i < COUNT_OF(spares); i++)
        spares[i] = block(500, 0, 4, 4);
    neo_collider *floor = block(0, 10, 100, 10);
    neo_collider *own = NEO_GET(object_of(falling_body(0, 0, 10, 10)), neo_collider);
    tick(3);
    neo_world_set_paused(world, true);
    block(50, 12, 4, 4);
    tick(2);
    assert_int_equal(neo_collision_pairs(NULL, 0), 28 + 1);
    for (int i = 0; i < COUNT_OF(spares); i++)
        neo_object_destroy(object_of(spares[i]));
    tick(2);
    neo_collider *other = NULL;
    assert_int_equal(neo_collision_pairs(NULL, 0), 1);
    assert_int_equal(neo_collider_contacts(own, &other, 1), 1);
    assert_ptr_equal(other, floor);
    neo_world_set_paused(world, false);
    tick(1);
    assert_int_equal(neo_collider_contacts(floor, NULL, 0), 2);
}

static void a_convoy_is_not_blocked_whatever_its_order(void **state) {
    enum { COUNT = 50 };
    for (int variant = 0; variant < 4; variant++) {
        start_game((neo_game_desc){0});
        bool falls = variant & 1;
        float speed = variant & 2 ? -200 : 200;
        block(-1000, 16, 3000, 10)->layer = falls;
        neo_body *bodies[COUNT];
        for (int i = 0; i < COUNT; i++) {
            bodies[i] = body_at((float)i * 18, 0, 16, 16);
            bodies[i]->velocity.x = speed;
            bodies[i]->use_gravity = falls;
        }
        for (int t = 0; t < 30; t++) {
            tick(1);
            assert_int_equal(neo_collision_pairs(NULL, 0), falls ? COUNT : 0);
        }
        for (int i = 0; i < COUNT; i++)
            assert_within(box_of(bodies[i]).x, (float)i * 18 + speed / 2, 0.01);
    }
}

static void a_body_that_will_be_gone_by_then_does_not_block(void **state) {
    neo_body *body = body_at(0, 0, 4, 4);
    neo_body *crosser = body_at(20, 0, 4, 4);
    body->velocity.x = crosser->velocity.y = 1200;
    tick(1);
    assert_int_equal(neo_collision_pairs(NULL, 0), 0);
    assert_rect(box_of(body), 20, 0, 4, 4);
}

static neo_body *trigger_body(float x, float y, neo_vec2 velocity) {
    neo_body *body = body_at(x, y, 4, 4);
    NEO_GET(object_of(body), neo_collider)->is_trigger = true;
    body->velocity = velocity;
    return body;
}

enum { TRIGGER, SOLID, KINEMATIC_TRIGGER, KINEMATIC_SOLID, KINDS };

static neo_body *body_of_kind(int kind, neo_vec2 corner, neo_vec2 velocity) {
    neo_body *body = trigger_body(corner.x, corner.y, velocity);
    NEO_GET(object_of(body), neo_collider)->is_trigger = kind == TRIGGER || kind == KINEMATIC_TRIGGER;
    body->is_kinematic = kind >= KINEMATIC_TRIGGER;
    return body;
}

static void bodies_cross_triggers_by_their_relative_motion(void **state) {
    const struct {
        neo_vec2 corners[2], velocities[2];
        int enters;
    } cases[] = {{{{0, 0}, {12, 0}}, {{600, 0}, {600, 0}}, 0},      /* in convoy */
                 {{{-10, 0}, {0, -10}}, {{1200, 0}, {0, 1200}}, 1}, /* they meet in the middle of a tick */
                 {{{-18, 0}, {0, -2}}, {{1200, 0}, {0, 1200}}, 0},  /* one has gone by then */
                 {{{0, 0}, {100, 0}}, {{4800, 0}, {-4800, 0}}, 1},  /* head on */
                 {{{0, 0}, {10, 0}}, {{1200, 0}, {0, 0}}, 1}};      /* one stands still */
    for (int i = 0; i < COUNT_OF(cases); i++) {
        for (int variant = 0; variant < KINDS * KINDS * 2; variant++) {
            int kinds[] = {variant % KINDS, variant / KINDS % KINDS};
            int first = variant / (KINDS * KINDS);
            if (kinds[0] % 2 == SOLID && kinds[1] % 2 == SOLID)
                continue;
            neo_body *a = body_of_kind(kinds[0], cases[i].corners[first], cases[i].velocities[first]);
            neo_body *b = body_of_kind(kinds[1], cases[i].corners[!first], cases[i].velocities[!first]);
            witness *seen = watch(a);
            tick(4);
            assert_int_equal(seen->enters, cases[i].enters);
            assert_int_equal(seen->stays, 0);
            neo_object_destroy(object_of(a));
            neo_object_destroy(object_of(b));
        }
    }
}

static void a_moving_trigger_is_met_along_a_bounce(void **state) {
    block(40, -50, 10, 100);
    neo_body *ball = body_at(0, 0, 4, 4);
    ball->bounce = 1;
    ball->velocity.x = 72 * 60; /* to the wall and back */
    witness *met = watch(trigger_body(34, -20, neo_v2(0, 40 * 60)));
    witness *missed = watch(trigger_body(4, -20, neo_v2(0, 40 * 60)));
    tick(1);
    assert_int_equal(met->enters, 1);
    assert_int_equal(missed->enters, 0);
}

static void a_body_does_not_cross_triggers_that_keep_ahead_of_it(void **state) {
    neo_body *body = body_at(0, 0, 4, 4);
    neo_body *ahead = body_at(30, 0, 4, 4);
    neo_collider *tail = neo_collider_add_box(object_of(ahead), neo_v2(4, 4));
    neo_collider *child =
        neo_collider_add_box(neo_object_create_child(object_of(body), "child", neo_v2(8, 0)), neo_v2(2, 2));
    tail->offset.x = -16;
    tail->is_trigger = child->is_trigger = true;
    body->velocity.x = ahead->velocity.x = 1200;
    witness *seen = watch(body);
    tick(5);
    assert_int_equal(seen->enters, 0);
}

static void a_kinematic_body_fires_the_triggers_that_it_crosses(void **state) {
    neo_collider *trigger = block(10, 0, 4, 4);
    neo_collider *reached = block(24, 0, 4, 4);
    trigger->is_trigger = reached->is_trigger = trigger->is_static = true;
    neo_body *body = body_of_kind(KINEMATIC_SOLID, neo_v2(0, 0), neo_v2(1200, 0));
    witness *seen = watch(body);
    tick(1);
    assert_int_equal(seen->enters, 1);
    assert_ptr_equal(seen->first.other_collider, trigger);
    assert_vec2(seen->first.normal, -1, 0);
    assert_false(seen->first.blocked);
}

static void a_deep_chain_of_resting_bodies_follows_its_root(void **state) {
    enum { DEPTH = 4000 };
    neo_body *root = body_at(-2, -2, 4, 4);
    neo_object last = object_of(root);
    for (int i = 0; i < DEPTH; i++) {
        last = neo_object_create_child(last, NULL, neo_v2(32, 0));
        neo_collider_add_box(last, neo_v2(4, 4));
        neo_body_add(last);
    }
    tick(10);
    assert_vec2(neo_object_world_position(last), DEPTH * 32, 0);
    root->velocity.y = 60;
    tick(2);
    assert_vec2(neo_object_world_position(last), DEPTH * 32, 2);
}

static void slow_down(neo_component *self, const neo_collision *hit) {
    trace("%g", (double)hit->impact_velocity.x);
    NEO_GET(self->object, neo_body)->velocity.x /= 2;
}

typedef struct {
    neo_component base;
} brake;
NEO_DEFINE(brake, .on_collision_enter = slow_down);

static void an_overlap_reports_the_velocity_that_earlier_hooks_left(void **state) {
    neo_body *body = body_at(0, 0, 10, 10);
    NEO_ADD(object_of(body), brake);
    for (int i = 0; i < 2; i++)
        block(0, 0, 20, 20)->is_trigger = true;
    body->velocity.x = 60;
    tick(1);
    assert_trace("60 30");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(gravity_drag_and_the_flags),
        GAME_TEST(a_fast_body_stops_at_a_thin_wall),
        GAME_TEST(a_fast_body_stops_at_a_tile_and_names_it),
        GAME_TEST(a_trigger_crossed_within_a_tick_fires),
        GAME_TEST(seams_catch_nothing),
        GAME_TEST(a_shared_corner_is_no_hit),
        GAME_TEST(a_gap_of_its_own_width_lets_it_through),
        GAME_TEST(resting_is_one_contact_that_stays),
        GAME_TEST(a_bounce_keeps_its_restitution_and_the_rest_of_the_step),
        GAME_TEST(one_that_starts_inside_takes_the_shortest_way_out),
        GAME_TEST(bodies_block_each_other_and_filters_let_them_by),
        GAME_TEST(a_circle_blocks_and_overlaps_as_a_circle),
        GAME_TEST(a_child_s_velocity_is_in_the_world),
        GAME_TEST(a_paused_world_s_bodies_stop_and_its_colliders_block),
        GAME_TEST(a_velocity_that_is_not_finite_is_skipped),
        GAME_TEST(tile_edits_and_flips_take_effect),
        GAME_TEST(a_destroyed_collider_is_readable_and_off_the_list),
        GAME_TEST(a_body_keeps_up_with_one_that_goes_its_way),
        GAME_TEST(a_heap_comes_apart_and_the_newcomer_gives_way),
        GAME_TEST(any_bounce_below_one_dies_away),
        GAME_TEST(mirroring_an_offset_box_does_not_cross_a_wall),
        GAME_TEST(bad_sizes_and_impulses_are_refused),
        GAME_TEST(a_bounce_takes_only_the_speed_that_the_other_really_has),
        GAME_TEST(a_pause_freezes_the_lists_of_pairs),
        GAME_TEST(a_convoy_is_not_blocked_whatever_its_order),
        GAME_TEST(a_body_that_will_be_gone_by_then_does_not_block),
        GAME_TEST(bodies_cross_triggers_by_their_relative_motion),
        GAME_TEST(a_moving_trigger_is_met_along_a_bounce),
        GAME_TEST(a_body_does_not_cross_triggers_that_keep_ahead_of_it),
        GAME_TEST(a_kinematic_body_fires_the_triggers_that_it_crosses),
        GAME_TEST(a_deep_chain_of_resting_bodies_follows_its_root),
        GAME_TEST(an_overlap_reports_the_velocity_that_earlier_hooks_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
