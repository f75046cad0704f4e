/* The mover, a character controller: steering, jumps, slopes, and control from an input map. */
#include "room.h"

static neo_mover *mover_at(float x, float feet, neo_mover_mode mode) {
    return neo_mover_add(object_of(block(x, feet - 12, 10, 12)), mode);
}

static neo_body *body_of(const neo_mover *mover) { return NEO_GET(mover->base.object, neo_body); }
static bool is_rising(const neo_mover *mover) { return body_of(mover)->velocity.y < -400; }

static neo_mover *standing_mover(void) {
    start_game((neo_game_desc){0});
    block(-1000, 0, 1100, 10);
    neo_mover *mover = mover_at(0, 0, NEO_MOVER_PLATFORM);
    tick(1);
    assert_true(neo_mover_is_grounded(mover));
    return mover;
}

static void it_takes_up_a_direction_at_its_snappiness(void **state) {
    neo_mover *mover = neo_mover_add(spawn("free", 0, 0), NEO_MOVER_TOP_DOWN);
    mover->direction = neo_v2(1, -0.5f);
    tick(6);
    assert_vec2(body_of(mover)->velocity, 200 * (1 - 1 / 2.7182818), -100 * (1 - 1 / 2.7182818));
    mover->snappiness = 0;
    tick(1);
    assert_vec2(body_of(mover)->velocity, 200, -100);
    assert_null(neo_mover_add(spawn("bad", 0, 0), (neo_mover_mode)7));
    assert_complaint(NEO_ERROR_ARGUMENT, "7 is not a neo_mover_mode");
}

static void top_down_slides_along_walls(void **state) {
    room("   #|   #|   #|####|");
    neo_mover *mover = mover_at(30, 12, NEO_MOVER_TOP_DOWN);
    mover->direction = neo_v2(1, 1);
    tick(60);
    assert_rect(box_of(mover), 38, 36, 10, 12);
    assert_true(neo_body_is_touching(body_of(mover), NEO_SIDE_RIGHT));
    assert_true(neo_body_is_touching(body_of(mover), NEO_SIDE_DOWN));
}

static float jump_height(int release_after) {
    neo_mover *mover = standing_mover();
    float highest = 0;
    neo_mover_jump(mover);
    for (int step = 0; step < 60; step++) {
        if (step == release_after)
            neo_mover_release_jump(mover);
        tick(1);
        highest = neo_max(highest, -feet_of(mover));
    }
    assert_true(neo_mover_is_grounded(mover));
    return highest;
}

static void letting_go_cuts_a_jump_short(void **state) {
    /* The height is 600 * 600 / (2 * 2000). */
    assert_within(jump_height(-1), 90, 0.1);
    /* It rises 27.5 px in three steps, and then keeps half of the 500 px/s that are left. */
    assert_within(jump_height(3), 27.5 + 15.6, 0.2);
    assert_within(jump_height(30), 90, 0.1);
}

static bool jumps_on_airborne_step(int step, float coyote_time) {
    neo_mover *mover = standing_mover();
    mover->coyote_time = coyote_time;
    mover->direction.x = 1;
    while (neo_mover_is_grounded(mover))
        tick(1);
    tick(step - 1);
    neo_mover_jump(mover);
    tick(1);
    return is_rising(mover);
}

static void coyote_time_lasts_as_long_as_it_says(void **state) {
    assert_true(jumps_on_airborne_step(6, 0.1f));
    assert_false(jumps_on_airborne_step(7, 0.1f));
    assert_false(jumps_on_airborne_step(1, 0));
}

static int jumps_after_early_press(int steps_early, float jump_buffer) {
    neo_mover *mover = standing_mover();
    mover->jump_buffer = jump_buffer;
    mover->max_fall_speed = 60;
    mover->coyote_time = 0;
    neo_object_teleport(object_of(mover), neo_v2(0, -6 - 20));
    tick(21 - steps_early);
    neo_mover_jump(mover);
    int jumps = 0;
    for (int step = 0; step < 300; step++) {
        bool stood = neo_mover_is_grounded(mover);
        tick(1);
        jumps += stood && is_rising(mover);
    }
    return jumps;
}

static void an_early_press_jumps_once(void **state) {
    assert_int_equal(jumps_after_early_press(4, 0.1f), 1);
    assert_int_equal(jumps_after_early_press(6, 0.1f), 1);
    assert_int_equal(jumps_after_early_press(7, 0.1f), 0);
    assert_int_equal(jumps_after_early_press(1, 0), 0);
}

static void a_second_press_is_no_second_jump(void **state) {
    neo_mover *mover = standing_mover();
    neo_mover_jump(mover);
    tick(2);
    neo_mover_jump(mover);
    tick(1);
    assert_near(body_of(mover)->velocity.y, -500);
    tick(60);
    assert_true(neo_mover_is_grounded(mover));
}

static void a_ceiling_ends_a_jump_and_the_fall_is_capped(void **state) {
    neo_mover *mover = standing_mover();
    block(-50, -30, 100, 10);
    mover->max_fall_speed = 50;
    neo_mover_jump(mover);
    tick(1);
    assert_true(neo_body_is_touching(body_of(mover), NEO_SIDE_UP));
    tick(3);
    assert_near(body_of(mover)->velocity.y, 50);
}

static void an_impulse_is_not_cut_by_letting_go(void **state) {
    neo_mover *mover = standing_mover();
    neo_mover_jump(mover);
    tick(3);
    neo_mover_add_impulse(mover, neo_v2(-100, -300));
    neo_mover_release_jump(mover);
    tick(1);
    assert_vec2(body_of(mover)->velocity, -100 * exp(-10 * STEP), -800 + 2000 * STEP);
}

static void an_input_map_steers_jumps_and_drops(void **state) {
    room("--------|        |########|");
    neo_mover *mover = mover_at(0, 0, NEO_MOVER_PLATFORM);
    mover->snappiness = 0;
    mover->controls = neo_input_map_create(world);
    neo_input_map_bind(mover->controls, "right", NEO_KEY_D);
    neo_input_map_bind(mover->controls, "down", NEO_KEY_S);
    neo_input_map_bind(mover->controls, "jump", NEO_KEY_SPACE);
    neo_input_send_button(NEO_KEY_D, true);
    neo_input_send_button(NEO_KEY_S, true);
    tick(3);
    assert_near(box_of(mover).x, 10);
    neo_input_send_button(NEO_KEY_D, false);
    neo_input_send_button(NEO_KEY_SPACE, true);
    tick(30);
    assert_near(feet_of(mover), 32);
    neo_input_send_button(NEO_KEY_SPACE, false);
    tick(1);
    neo_input_send_button(NEO_KEY_SPACE, true);
    tick(60);
    assert_rect(box_of(mover), 10, -12, 10, 12);
}

static void cross_hills(float speed, float way, float start) {
    start_game((neo_game_desc){0});
    room("       /\\        abcd       |"
         "      /##\\/#\\  ab####cd     |"
         "############################|")
        ->base.transform->position.x = start;
    neo_mover *mover = mover_at(start + (way > 0 ? 20.0f : 420.0f), 32, NEO_MOVER_PLATFORM);
    mover->snappiness = 0;
    mover->speed = speed;
    tick(1);
    mover->direction.x = way;
    float highest = 32;
    int steps = (int)(400 / speed * 60);
    for (int step = 0; step < steps; step++) {
        float before = box_of(mover).x;
        tick(1);
        assert_true(neo_mover_is_grounded(mover));
        assert_within(box_of(mover).x - before, way * speed * STEP, 0.02);
        assert_int_equal(neo_overlap_box(neo_rect_grow(box_of(mover), -0.02f),
                                         &(neo_hit_filter){.ignore = object_of(mover)}, NULL, 0),
                         0);
        highest = neo_min(highest, feet_of(mover));
    }
    assert_within(feet_of(mover), 32, 0.01);
    assert_within(highest, 0, 0.01);
}

static void it_walks_up_over_and_down_slopes_without_leaving_the_ground(void **state) {
    const float speeds[] = {17, 60, 133.3f, 200, 240, 555};
    for (int i = 0; i < 4 * COUNT_OF(speeds); i++)
        cross_hills(speeds[i / 4], i & 1 ? -1 : 1, i & 2 ? -30000 : 0);
}

static void it_stands_still_on_a_slope_and_jumps_from_it(void **state) {
    room("  /|"
         " /#|"
         "###|");
    neo_mover *mover = mover_at(20.3f, 0, NEO_MOVER_PLATFORM);
    tick(600);
    assert_rect(box_of(mover), 20.3f, 17.7f - 12, 10, 12);
    mover->direction.x = 1;
    tick(2);
    neo_mover_jump(mover);
    tick(2);
    assert_true(is_rising(mover) && !neo_mover_is_grounded(mover));
}

static void a_steeper_slope_is_a_wall(void **state) {
    room("   /|####|")->base.transform->scale.y = 3;
    neo_mover *mover = mover_at(0, 48, NEO_MOVER_PLATFORM);
    mover->direction.x = 1;
    for (int step = 0; step < 300; step++) {
        tick(1);
        assert_true(feet_of(mover) > 47.9f);
    }
    assert_true(neo_mover_is_grounded(mover) && neo_body_is_touching(body_of(mover), NEO_SIDE_RIGHT));
}

static void a_teleported_or_cloned_mover_cannot_jump_off_air(void **state) {
    block(-100, 100, 200, 8);
    neo_mover *mover = mover_at(0, 100, NEO_MOVER_PLATFORM);
    tick(2);
    neo_mover *twin = NEO_GET(neo_object_clone(object_of(mover)), neo_mover);
    twin->base.transform->position.y = -200;
    neo_object_teleport(object_of(mover), neo_v2(0, -100));
    neo_mover_jump(mover);
    neo_mover_jump(twin);
    tick(1);
    assert_true(body_of(mover)->velocity.y > 0 && body_of(twin)->velocity.y > 0);
}

static void a_wedge_between_slope_and_ceiling_is_a_wall(void **state) {
    room("######|      |   /##|######|");
    block(0, 16, 96, 10);
    neo_mover *mover = mover_at(0, 48, NEO_MOVER_PLATFORM);
    mover->direction.x = 1;
    tick(60);
    assert_true(neo_body_is_touching(body_of(mover), NEO_SIDE_RIGHT) && body_of(mover)->velocity.x == 0);
}

static void a_launch_is_the_same_whatever_the_fall_or_the_button(void **state) {
    for (int is_falling = 0; is_falling < 2; is_falling++) {
        neo_mover *mover = standing_mover();
        body_of(mover)->velocity.y = is_falling ? 500 : 0;
        neo_mover_jump(mover);
        neo_mover_launch(mover, 900);
        assert_false(neo_mover_is_grounded(mover));
        neo_mover_jump(mover);
        neo_mover_release_jump(mover);
        tick(3);
        assert_near(body_of(mover)->velocity.y, -800);
    }
    neo_mover_launch(standing_mover(), NAN);
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN");
}

static void a_patrol_turns_at_walls_and_drops_but_not_at_slopes(void **state) {
    room("             |#  /\\ abcd   |############ |");
    neo_mover *mover = mover_at(20, 32, NEO_MOVER_PLATFORM);
    mover->speed = 60;
    mover->snappiness = 0;
    tick(1);
    assert_false(neo_mover_is_at_edge(mover));
    /* Neither of these would hold it up. */
    block(192, 32, 50, 8)->is_trigger = true;
    block(192, 32, 50, 8)->mask = 2;
    mover->direction.x = 1;
    for (int step = 0; step < 400; step++) {
        tick(1);
        if (neo_mover_is_at_edge(mover)) {
            trace("%.0f", (double)box_of(mover).x);
            mover->direction.x *= -1;
        }
    }
    assert_trace("182 16");
    neo_mover_launch(mover, 100);
    assert_false(neo_mover_is_at_edge(mover));
}

static void each_jump_and_landing_is_told_for_one_tick(void **state) {
    neo_mover *mover = standing_mover();
    neo_mover_jump(mover);
    for (int step = 0; step < 100; step++) {
        if (step == 32 || step == 50) /* the first is buffered, and the second comes to nothing */
            neo_mover_jump(mover);
        tick(1);
        if (neo_mover_has_jumped(mover))
            trace("jump");
        if (neo_mover_has_landed(mover))
            trace("land");
    }
    assert_trace("jump land jump land");
    neo_mover_launch(mover, 300);
    tick(1);
    assert_false(neo_mover_has_jumped(mover));
}

static void it_stops_with_one_warning_when_its_map_dies(void **state) {
    neo_mover *mover = neo_mover_add(object_of(block(0, 0, 10, 10)), NEO_MOVER_TOP_DOWN);
    mover->controls = neo_input_map_create(world);
    neo_input_map_bind(mover->controls, "right", NEO_KEY_D);
    neo_input_send_button(NEO_KEY_D, true);
    tick(5);
    assert_vec2(mover->direction, 1, 0);
    neo_input_map_destroy(mover->controls);
    tick(120);
    assert_complaint(NEO_ERROR_STALE, "input map");
    assert_vec2(NEO_GET(object_of(mover), neo_body)->velocity, 0, 0);
    mover->direction.y = 1;
    tick(1);
    assert_vec2(mover->direction, 0, 1);
}

static void stopping_time_ends_no_blocked_contact(void **state) {
    neo_mover *mover = neo_mover_add(object_of(block(0, 0, 10, 10)), NEO_MOVER_TOP_DOWN);
    neo_collider *wall = block(10.3f, -50, 10, 100);
    block(-50, -10.7f, 60, 10);
    witness *seen = watch(mover);
    mover->direction = neo_v2(1, -1);
    tick(10);
    for (int scale = 0; scale < 2; scale++) {
        neo_world_set_time_scale(world, (float)scale);
        tick(3);
        assert_int_equal(seen->enters, 2);
        assert_int_equal(seen->exits, 0);
        assert_true(neo_body_is_touching(NEO_GET(object_of(mover), neo_body), NEO_SIDE_RIGHT));
    }
    neo_time_set_scale(0);
    wall->base.transform->position.x += 5;
    tick(3);
    assert_int_equal(seen->exits, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(it_takes_up_a_direction_at_its_snappiness),
        GAME_TEST(top_down_slides_along_walls),
        GAME_TEST(letting_go_cuts_a_jump_short),
        GAME_TEST(coyote_time_lasts_as_long_as_it_says),
        GAME_TEST(an_early_press_jumps_once),
        GAME_TEST(a_second_press_is_no_second_jump),
        GAME_TEST(a_ceiling_ends_a_jump_and_the_fall_is_capped),
        GAME_TEST(an_impulse_is_not_cut_by_letting_go),
        GAME_TEST(an_input_map_steers_jumps_and_drops),
        GAME_TEST(it_walks_up_over_and_down_slopes_without_leaving_the_ground),
        GAME_TEST(it_stands_still_on_a_slope_and_jumps_from_it),
        GAME_TEST(a_steeper_slope_is_a_wall),
        GAME_TEST(a_teleported_or_cloned_mover_cannot_jump_off_air),
        GAME_TEST(a_wedge_between_slope_and_ceiling_is_a_wall),
        GAME_TEST(a_launch_is_the_same_whatever_the_fall_or_the_button),
        GAME_TEST(a_patrol_turns_at_walls_and_drops_but_not_at_slopes),
        GAME_TEST(each_jump_and_landing_is_told_for_one_tick),
        GAME_TEST(it_stops_with_one_warning_when_its_map_dies),
        GAME_TEST(stopping_time_ends_no_blocked_contact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
