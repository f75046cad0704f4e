/* Trails: their shape and colours, and when they grow, fade and are dropped. */
#include "support.h"

static neo_trail *trail;

static void move(int ticks, float x, float y) {
    for (int i = 0; i < ticks; i++) {
        trail->base.transform->position = neo_vec2_add(trail->base.transform->position, neo_v2(x, y));
        tick(1);
    }
}

/* Starts a white trail at (4, 32) that is 8 pixels wide all along, and lasts 10 ticks. */
static void start_band(void) {
    trail = neo_trail_add(spawn("comet", 4, 32), 8, (float)(10 * STEP));
    trail->end_width = 8;
    trail->end_color = NEO_WHITE;
    tick(1);
}

static neo_rect drawn(void) {
    capture();
    return extent_except(NEO_BLACK);
}

static void it_reaches_back_for_its_lifetime_and_shrinks_at_rest(void **state) {
    start_band();
    move(5, 4, 0);
    assert_rect(drawn(), 4, 28, 20, 8);
    move(9, 4, 0);
    assert_rect(drawn(), 20, 28, 40, 8);
    assert_area(20, 28, 40, 8, NEO_WHITE);
    tick(5);
    assert_rect(drawn(), 40, 28, 20, 8);
    tick(6);
    assert_rect(drawn(), 0, 0, 0, 0);
}

static void a_slow_trail_is_as_long_as_its_lifetime(void **state) {
    start_band();
    trail->spacing = 5;
    move(30, 1, 0);
    for (int i = 1; i <= 12; i++) {
        move(1, 1, 0);
        assert_rect(drawn(), 24 + i, 28, 10, 8);
    }
}

static void by_default_it_tapers_and_fades(void **state) {
    trail = neo_trail_add(spawn("comet", 0, 32), 16, (float)(10 * STEP));
    move(15, 4, 0);
    capture();
    for (int x = 24; x < 60; x++) {
        const float life = ((float)x + 0.5f - 20) / 40;
        assert_within(pixel_at(x, 32).r, 255 * life, 3);
        assert_true(pixel_at(x, 32 + (int)(8 * life - 0.6f)).r > 0);
        assert_pixel(x, 33 + (int)(8 * life), NEO_BLACK);
    }
}

static void a_texture_s_left_edge_is_at_the_object(void **state) {
    start_band();
    trail->texture = quartered_texture(8);
    move(14, 4, 0);
    capture();
    assert_rect(neo_rect_union(extent_of(NEO_RED), extent_of(NEO_YELLOW)), 40, 28, 20, 8);
    assert_rect(extent_of(NEO_GREEN), 20, 28, 20, 4);
}

static void a_translucent_one_is_even_round_a_corner(void **state) {
    start_band();
    trail->start_color = trail->end_color = neo_rgba(255, 255, 255, 128);
    move(3, 8, 0);
    move(3, 0, 8);
    assert_rect(drawn(), 4, 28, 28, 28);
    assert_int_equal(count_pixels(NEO_GRAY), 48 * 8);
}

static void a_wide_one_does_not_fold_over_at_turns(void **state) {
    static const neo_vec2 ways[][3] = {
        {{2, 0}, {0, 2}, {0, 2}}, {{3, 0}, {2, 2}, {0, 3}}, {{1, 0}, {0, -1}, {0, -1}}, {{3, 0}, {-1, 2}, {-1, 2}}};
    for (int way = 0; way < COUNT_OF(ways); way++) {
        start_game((neo_game_desc){0});
        trail = neo_trail_add(spawn("comet", 4, 32), 16, 1);
        trail->end_width = 16;
        trail->start_color = trail->end_color = neo_rgba(255, 255, 255, 128);
        tick(1);
        move(30 / (int)ways[way][0].x, ways[way][0].x, 0);
        for (int i = 0; i < 12; i++) {
            move(1, ways[way][i < 2 ? 1 : 2].x, ways[way][i < 2 ? 1 : 2].y);
            capture();
            assert_area(4, 24, 16, 16, NEO_GRAY);
            assert_area(4, 31, 29, 2, NEO_GRAY);
            assert_int_equal(count_pixels(NEO_GRAY) + count_pixels(NEO_BLACK), 64 * 64);
        }
    }
}

static void nothing_is_left_a_lifetime_after_any_stop(void **state) {
    for (int moves = 20; moves < 28; moves++) {
        start_game((neo_game_desc){0});
        start_band();
        trail->spacing = 16;
        move(moves, 1.5f, 0);
        tick(11);
        assert_rect(drawn(), 0, 0, 0, 0);
        move(4, 1, 0);
        assert_near(drawn().w, 4);
    }
}

typedef struct {
    neo_component base;
} bullet;

static void fly(neo_component *self, float dt) { self->transform->position.x += 20; }
NEO_DEFINE(bullet, .on_update = fly);

static void it_starts_where_its_object_was_placed(void **state) {
    const neo_object shot = spawn("shot", 0, 0);
    NEO_ADD(shot, bullet);
    trail = neo_trail_add(shot, 8, 1);
    trail->end_width = 8;
    neo_object_teleport(shot, neo_v2(10, 32));
    tick(2);
    assert_rect(drawn(), 10, 28, 40, 8);
}

static void it_keeps_its_width_where_it_bounces_back(void **state) {
    for (int i = 0; i < 2; i++) {
        start_game((neo_game_desc){0});
        start_band();
        move(4, 10, 0);
        move(2, -10, (float)i * 0.1f);
        assert_rect(drawn(), 4, 28, 40, 8);
        assert_area(4, 28, 40, 8, NEO_WHITE);
    }
}

static void after_a_rest_it_starts_fresh(void **state) {
    start_band();
    tick(100);
    move(1, 20, 0);
    assert_rect(drawn(), 4, 28, 20, 8);
    tick(5);
    assert_rect(drawn(), 4, 28, 20, 8);
}

static void a_teleport_or_a_clear_drops_it(void **state) {
    start_band();
    move(5, 4, 0);
    neo_object_teleport(trail->base.object, neo_v2(4, 8));
    assert_rect(drawn(), 0, 0, 0, 0);
    tick(1);
    move(2, 4, 0);
    assert_rect(drawn(), 4, 4, 8, 8);
    neo_trail_clear(trail);
    assert_rect(drawn(), 0, 0, 0, 0);
}

static void switched_off_it_fades_and_leaves_no_streak(void **state) {
    start_band();
    move(10, 4, 0);
    trail->active = false;
    move(5, 0, -4);
    assert_rect(drawn(), 24, 28, 20, 8);
    trail->active = true;
    move(3, 4, 0);
    assert_rect(drawn(), 48, 8, 8, 8);
    neo_object_set_active(trail->base.object, false);
    move(2, -20, 0);
    neo_object_set_active(trail->base.object, true);
    move(2, 4, 0);
    assert_rect(drawn(), 20, 8, 4, 8);
}

static void a_pause_holds_it(void **state) {
    start_band();
    move(5, 4, 0);
    neo_world_set_paused(world, true);
    tick(30);
    neo_world_set_paused(world, false);
    neo_time_set_scale(0);
    tick(30);
    neo_time_set_scale(1);
    move(1, 4, 0);
    assert_rect(drawn(), 4, 28, 24, 8);
}

static void a_clone_starts_with_no_points(void **state) {
    start_band();
    move(5, 4, 0);
    neo_object original = trail->base.object;
    trail = NEO_GET(neo_object_clone(original), neo_trail);
    neo_object_destroy_immediate(original);
    assert_rect(drawn(), 0, 0, 0, 0);
    tick(1);
    move(2, 4, 0);
    assert_rect(drawn(), 24, 28, 8, 8);
}

static void bad_numbers_are_refused(void **state) {
    const float bad[][2] = {{-1, 1}, {1, -1}, {NAN, 1}, {1, INFINITY}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_null(neo_trail_add(spawn("comet", 0, 0), bad[i][0], bad[i][1]));
        assert_complaint(NEO_ERROR_ARGUMENT, "a trail of");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(it_reaches_back_for_its_lifetime_and_shrinks_at_rest),
        PIXEL_TEST(a_slow_trail_is_as_long_as_its_lifetime),
        PIXEL_TEST(by_default_it_tapers_and_fades),
        PIXEL_TEST(a_texture_s_left_edge_is_at_the_object),
        PIXEL_TEST(a_translucent_one_is_even_round_a_corner),
        PIXEL_TEST(a_wide_one_does_not_fold_over_at_turns),
        GAME_TEST(nothing_is_left_a_lifetime_after_any_stop),
        GAME_TEST(it_starts_where_its_object_was_placed),
        PIXEL_TEST(it_keeps_its_width_where_it_bounces_back),
        GAME_TEST(after_a_rest_it_starts_fresh),
        GAME_TEST(a_teleport_or_a_clear_drops_it),
        GAME_TEST(switched_off_it_fades_and_leaves_no_streak),
        GAME_TEST(a_pause_holds_it),
        GAME_TEST(a_clone_starts_with_no_points),
        GAME_TEST(bad_numbers_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
