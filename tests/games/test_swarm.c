/* Plays Swarm through sent input. Any warning from the library fails the test. */
#include "support.h"

#include "swarm/best.h"
#include "swarm/cameras.h"
#include "swarm/enemy.h"
#include "swarm/pickup.h"
#include "swarm/run.h"
#include "swarm/spawner.h"
#include "swarm/swarm.h"
#include "swarm/theme.h"
#include "swarm/wand.h"

#include <neo/save.h>

enum { SECOND = 60, WINDOW_SCALE = 2 };

static neo_world field(void) { return neo_world_find("field"); }
static neo_object witch(void) { return neo_world_find_object(field(), "hero"); }
static bool is_showing(const char *screen) { return neo_world_is_loaded(neo_world_find(screen)); }
static neo_vec2 position_of(const enemy *one) { return one->base.transform->position; }

static void hold(neo_button button, int ticks) {
    neo_input_send_button(button, true);
    tick(ticks);
    neo_input_send_button(button, false);
    tick(1);
}

static void tap(neo_button button) { hold(button, 1); }

static void start_run(void) {
    neo_game_desc desc = swarm_desc();
    desc.asset_root = SWARM_FOLDER "/assets";
    start_game(desc);
    tap(NEO_KEY_ENTER);
    assert_true(is_showing("field"));
}

/* With no enemies but those that the test makes, and nothing to shoot them. */
static void start_quiet_run(void) {
    start_run();
    NEO_FIND(field(), spawner)->base.enabled = NEO_FIND(field(), wand)->base.enabled = false;
    NEO_EACH (object, field(), .name = "enemy")
        neo_object_destroy(object);
    neo_object_destroy(neo_world_find_object(field(), "bolt"));
}

static void enemies_chase_the_hero_wherever_she_goes_and_bite(void **state) {
    start_quiet_run();
    const enemy *slime = enemy_create(witch(), ENEMY_SLIME, neo_v2(100, 0), 1);
    tick(SECOND);
    assert_within(position_of(slime).x, 70, 2);
    assert_near(position_of(slime).y, 0);
    hold(NEO_PAD_LEFT_STICK_DOWN, SECOND);
    assert_vec2(neo_object_world_position(witch()), 0, 80);
    assert_int_equal(run.health, 100);
    tick(3 * SECOND);
    assert_true(neo_vec2_distance(position_of(slime), neo_v2(0, 80)) < 12);
    assert_in_range(run.health, 70, 94);
}

static void a_crowd_that_starts_on_one_spot_keeps_apart(void **state) {
    enum { CROWD = 300, DIAMETER = 12 };
    const enemy *crowd[CROWD];
    start_quiet_run();
    for (int i = 0; i < CROWD; i++)
        crowd[i] = enemy_create(witch(), ENEMY_SLIME, neo_v2(60, 0), 1);
    for (int i = 0; i < 15 * SECOND; i++) {
        run.health = 100;
        tick(1);
    }
    for (int i = 0; i < CROWD; i++) {
        assert_true(neo_vec2_length(position_of(crowd[i])) < 200);
        for (int j = 0; j < i; j++)
            assert_true(neo_vec2_distance(position_of(crowd[i]), position_of(crowd[j])) > 0.8f * DIAMETER);
    }
}

static void the_swarm_builds_up_to_five_thousand(void **state) {
    start_run();
    assert_in_range(spawner_count(field()), 1, 40);
    run.seconds = SECONDS_TO_MOST;
    tick(3 * SECOND);
    assert_int_equal(spawner_count(field()), 5000);
}

static void a_bolt_kills_and_leaves_a_number_and_a_pickup(void **state) {
    start_quiet_run();
    NEO_ADD(witch(), wand);
    neo_object bat = enemy_create(witch(), ENEMY_BAT, neo_v2(0, -120), 1)->base.object;
    tick(SECOND / 2);
    assert_false(neo_object_is_alive(bat));
    assert_int_equal(run.score, 15);
    assert_true(neo_object_is_alive(neo_world_find_object(field(), "number")));
    hold(NEO_KEY_W, 2 * SECOND);
    assert_int_equal(run.gems, 1);
    assert_false(neo_object_is_alive(neo_world_find_object(field(), "number")));
}

static int ranks_taken(void) {
    int sum = 0;
    for (int i = 0; i < UPGRADE_COUNT; i++)
        sum += run.ranks[i];
    return sum;
}

static void gems_bring_a_level_whose_menu_stops_play_until_a_choice(void **state) {
    start_quiet_run();
    for (int i = 0; i <= run_gems_needed(); i++)
        pickup_create(witch(), PICKUP_GEM, neo_v2(30, 0));
    tick(SECOND);
    assert_int_equal(run.level, 2);
    float seconds = run.seconds;
    tap(NEO_KEY_ESCAPE);
    tap(NEO_PAD_RIGHT);
    assert_true(is_showing("level up") && !is_showing("pause"));
    assert_near(run.seconds, seconds);
    assert_int_equal(ranks_taken(), 0);
    tap(NEO_PAD_SOUTH);
    assert_int_equal(ranks_taken(), 1);
    assert_int_equal(run.gems, 1);
    assert_false(is_showing("level up") || neo_world_is_paused(field()));
}

static void either_device_pauses_and_goes_back(void **state) {
    static const neo_button ways[][2] = {
        {NEO_KEY_ESCAPE, NEO_KEY_ESCAPE}, {NEO_PAD_START, NEO_PAD_EAST}, {NEO_PAD_START, NEO_PAD_START}};
    start_run();
    for (int i = 0; i < COUNT_OF(ways); i++) {
        tap(ways[i][0]);
        assert_true(is_showing("pause") && neo_world_is_paused(field()));
        tap(ways[i][1]);
        assert_false(is_showing("pause") || neo_world_is_paused(field()));
    }
}

static void lose_with(int score) {
    run.score = score;
    run.health = 0;
    tick(1);
    assert_true(is_showing("game over"));
}

static void only_a_better_score_is_saved_and_it_outlasts_the_game(void **state) {
    start_run();
    neo_save_erase(neo_save_open("libneo-swarm", "scores"));
    lose_with(500);
    start_run();
    assert_int_equal(best_score(), 500);
    lose_with(499);
    tap(NEO_PAD_EAST);
    assert_true(is_showing("title"));
    start_run();
    assert_int_equal(best_score(), 500);
}

static void the_minimap_shows_an_enemy_that_is_off_the_screen(void **state) {
    start_quiet_run();
    enemy_create(witch(), ENEMY_BRUTE, neo_v2(486, 6), 1);
    capture();
    neo_vec2 blip = neo_vec2_scale(neo_vec2_add(neo_rect_center(cameras_minimap_area()), neo_v2(30, 0)), WINDOW_SCALE);
    assert_pixel(blip.x, blip.y, COLOR_ROSE);
}

int main(void) {
    /* Set here too, so that running the suite by hand leaves the player's own best score alone. */
    setenv("XDG_DATA_HOME", SCRATCH_FOLDER, 1);
    const struct CMUnitTest tests[] = {
        GAME_TEST(enemies_chase_the_hero_wherever_she_goes_and_bite),
        GAME_TEST(a_crowd_that_starts_on_one_spot_keeps_apart),
        GAME_TEST(the_swarm_builds_up_to_five_thousand),
        GAME_TEST(a_bolt_kills_and_leaves_a_number_and_a_pickup),
        GAME_TEST(gems_bring_a_level_whose_menu_stops_play_until_a_choice),
        GAME_TEST(either_device_pauses_and_goes_back),
        GAME_TEST(only_a_better_score_is_saved_and_it_outlasts_the_game),
        PIXEL_TEST(the_minimap_shows_an_enemy_that_is_off_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
