/* Plays the platformer through sent input. Any warning from the library fails the test. */
#include "devices.h"

#include "platformer/hero.h"
#include "platformer/platformer.h"
#include "platformer/progress.h"
#include "platformer/rewind.h"
#include "platformer/settings.h"

#include <neo/audio.h>

enum { SECOND = 60 };

static void open_with(const char *replay) {
    neo_game_desc desc = platformer_desc();
    desc.asset_root = PLATFORMER_FOLDER "/assets";
    desc.window_width = desc.window_height = 0;
    desc.replay = replay;
    start_game(desc);
}

static void reopen(void) {
    open_with(NULL);
    tick(1);
}

/* With nothing saved. The folder is set here too, so that a suite which is run by hand leaves the user's alone. */
static void open_afresh(void) {
    char working[2048];
    char folder[4096];
    assert_non_null(getcwd(working, sizeof working));
    (void)snprintf(folder, sizeof folder, "%s/data-home", working);
    setenv("XDG_DATA_HOME", folder, 1);
    assert_true(neo_save_erase(neo_save_open("foxtrot", "progress")));
    assert_true(neo_save_erase(neo_save_open("foxtrot", "settings")));
    reopen();
}

static void hold(neo_button button, int ticks) {
    neo_input_send_button(button, true);
    tick(ticks);
    neo_input_send_button(button, false);
    tick(1);
}

static void tap(neo_button button) { hold(button, 1); }

static neo_world level(void) { return neo_world_find("level"); }
static bool is_showing(const char *screen) { return neo_world_is_loaded(neo_world_find(screen)); }
static neo_object fox(void) { return NEO_FIND(level(), hero)->base.object; }
static neo_vec2 place_of(neo_object object) { return neo_object_world_position(object); }
static int count(const char *tag) { return neo_world_find_all(level(), &(neo_query){.tag = tag}, NULL, 0); }
#define assert_focus(caption) assert_string_equal(neo_ui_text(neo_ui_focus()), caption)

/* From the left. */
static neo_object first(const char *tag) {
    neo_object found = NEO_NULL(neo_object);
    NEO_EACH (object, level(), .tag = tag) {
        if (neo_object_is_null(found) || place_of(object).x < place_of(found).x)
            found = object;
    }
    return found;
}

static void put_by(neo_object object, float x, float y) {
    hero_warp(NEO_GET(fox(), hero), neo_vec2_add(place_of(object), neo_v2(x, y)));
}

static void start_level(int number) {
    open_afresh();
    for (int i = 0; i < number; i++)
        progress_finish_level();
    reopen();
    tap(NEO_KEY_ENTER);
    tick(2);
    assert_true(is_showing("level") && !is_showing("title"));
    assert_int_equal(progress_level(), number);
}

static void the_playthrough_finishes_every_level_unhurt(void **state) {
    open_with(PLATFORMER_FOLDER "/playthrough.replay");
    assert_true(is_showing("title"));
    int latest = -1;
    for (int i = 0; i < 60 * SECOND && !is_showing("ending"); i++) {
        tick(1);
        if (!is_showing("level") || neo_world_is_paused(level()))
            continue;
        assert_true(neo_object_is_active(fox()));
        if (progress_level() != latest)
            trace("%d", latest = progress_level());
    }
    assert_trace("0 1 2");
    assert_true(is_showing("ending"));
    assert_true(progress_coins() > 20);
    assert_false(progress_can_continue());
}

static void a_beetle_patrols_and_is_stomped_from_above(void **state) {
    start_level(0);
    neo_object beetle = first("beetle");
    neo_vec2 post = place_of(beetle);
    neo_rect beat = {post.x, post.y, 0, 0};
    for (int i = 0; i < 10 * SECOND; i++) {
        tick(1);
        beat = neo_rect_from_corners(neo_vec2_min(neo_rect_min(beat), place_of(beetle)),
                                     neo_vec2_max(neo_rect_max(beat), place_of(beetle)));
    }
    assert_true(beat.w > 60 && beat.w < 100 && beat.h < 1);
    put_by(beetle, 0, -24);
    tick(12);
    assert_false(neo_object_is_alive(beetle));
    assert_true(neo_object_is_active(fox()) && NEO_GET(fox(), neo_body)->velocity.y < -100);
}

static void a_bat_is_stomped_from_above_and_hurts_from_below(void **state) {
    start_level(1);
    neo_object bat = first("bat");
    put_by(bat, 0, 14);
    neo_mover_launch(NEO_GET(fox(), neo_mover), 200);
    tick(3);
    assert_true(neo_object_is_alive(bat) && !neo_object_is_active(fox()));
    tick(SECOND);
    put_by(bat, 0, -16);
    tick(15);
    assert_true(!neo_object_is_alive(bat) && neo_object_is_active(fox()));
}

static void a_beetles_side_sends_the_hero_back_to_the_start(void **state) {
    start_level(0);
    neo_vec2 start = place_of(fox());
    neo_object beetle = first("beetle");
    put_by(beetle, -16, -2);
    tick(SECOND / 2);
    assert_true(neo_object_is_alive(beetle) && !neo_object_is_active(fox()));
    tick(SECOND);
    assert_true(neo_object_is_active(fox()));
    assert_vec2(place_of(fox()), start.x, start.y);
}

static void water_sends_it_back_to_the_checkpoint(void **state) {
    start_level(0);
    put_by(first("checkpoint"), 0, 0);
    tick(3);
    assert_string_equal(neo_animator_clip(NEO_GET(first("checkpoint"), neo_animator)), "flying");
    put_by(first("lift"), 48, 16);
    tick(SECOND / 2);
    assert_false(neo_object_is_active(fox()));
    tick(SECOND);
    assert_near(place_of(fox()).x, place_of(first("checkpoint")).x);
}

static void a_lift_carries_and_a_spring_throws(void **state) {
    start_level(0);
    put_by(first("lift"), 0, -13);
    tick(10);
    neo_vec2 boarded = place_of(fox());
    float seat = boarded.x - place_of(first("lift")).x;
    tick(SECOND);
    assert_true(place_of(fox()).x > boarded.x + 30);
    assert_within(place_of(fox()).x - place_of(first("lift")).x, seat, 0.01);
    put_by(first("spring"), 0, 0);
    tick(SECOND / 2);
    assert_true(place_of(fox()).y < place_of(first("spring")).y - 96);
}

static void doors_lead_to_each_other(void **state) {
    start_level(1);
    neo_object entrance = first("door");
    put_by(entrance, 0, 8);
    tick(3);
    hold(NEO_KEY_UP, 10);
    assert_near(place_of(fox()).x, place_of(entrance).x + 112);
    tap(NEO_PAD_UP);
    assert_near(place_of(fox()).x, place_of(entrance).x);
}

static void the_checkpoint_the_coins_and_the_level_are_saved(void **state) {
    start_level(0);
    int coins = count("coin");
    put_by(first("coin"), 0, 0);
    tick(2);
    put_by(first("checkpoint"), 0, 0);
    tick(2);

    reopen();
    assert_focus("Continue");
    tap(NEO_KEY_ENTER);
    assert_near(place_of(fox()).x, place_of(first("checkpoint")).x);
    assert_int_equal(progress_coins(), 1);
    assert_int_equal(count("coin"), coins - 1);
    put_by(first("door"), 0, 8);
    tick(3);
    tap(NEO_KEY_UP);

    reopen();
    assert_true(progress_level() == 1 && progress_checkpoint() == 0);
    tap(NEO_KEY_DOWN);
    assert_focus("New game");
    tap(NEO_KEY_ENTER);
    assert_focus("Keep it");
    tap(NEO_KEY_ENTER);
    assert_true(progress_level() == 1 && is_showing("title"));
    tap(NEO_KEY_ENTER);
    tap(NEO_KEY_DOWN);
    tap(NEO_KEY_ENTER);
    assert_true(progress_level() == 0 && progress_coins() == 0 && count("coin") == coins);
}

static void a_save_that_makes_no_sense_starts_at_the_beginning(void **state) {
    open_afresh();
    neo_save save = neo_save_open("foxtrot", "progress");
    assert_true(neo_save_set_int(save, "level", 99) && neo_save_set_int(save, "checkpoint", 4000));
    assert_true(neo_save_write(save));
    reopen();
    tap(NEO_KEY_ENTER);
    assert_true(progress_level() == 0 && place_of(fox()).x < 100);
}

static void a_gamepad_starts_runs_jumps_and_pauses(void **state) {
    open_afresh();
    assert_focus("New game");
    tap(NEO_PAD_SOUTH);
    tick(2);
    neo_vec2 start = place_of(fox());
    assert_true(neo_mover_is_grounded(NEO_GET(fox(), neo_mover))); /* the menu's press is no jump */
    neo_pad_send_stick(0, NEO_STICK_LEFT, neo_v2(1, 0));
    hold(NEO_PAD_SOUTH, 12);
    neo_pad_send_stick(0, NEO_STICK_LEFT, neo_v2(0, 0));
    tap(NEO_PAD_START);
    neo_vec2 paused = place_of(fox());
    assert_true(is_showing("pause") && paused.x > start.x + 10 && paused.y < start.y - 30);
    tick(SECOND);
    assert_vec2(place_of(fox()), paused.x, paused.y);
    tap(NEO_PAD_EAST);
    assert_false(is_showing("pause") || neo_world_is_paused(level()));
}

static void options_open_over_the_pause_menu_and_are_saved(void **state) {
    start_level(0);
    tap(NEO_KEY_ESCAPE);
    tap(NEO_KEY_DOWN);
    tap(NEO_KEY_ENTER);
    tap(NEO_KEY_LEFT);
    tap(NEO_KEY_DOWN);
    tap(NEO_KEY_DOWN);
    tap(NEO_KEY_ENTER);
    tap(NEO_KEY_ESCAPE);
    assert_true(is_showing("pause") && !is_showing("options"));
    assert_focus("Options");
    tap(NEO_KEY_DOWN);
    tap(NEO_KEY_ENTER);
    assert_true(is_showing("title") && !is_showing("level") && !is_showing("pause"));
    reopen();
    assert_near(neo_audio_volume(NEO_AUDIO_MUSIC), 0.6);
    assert_false(settings_shake);
}

static void holding_r_plays_the_level_backwards_with_its_coins(void **state) {
    start_level(0);
    tick(30);
    const uint32_t before = neo_state_hash();
    const int coins = count("coin");
    put_by(first("coin"), 0, 0);
    tick(40);
    assert_true(progress_coins() > 0 && count("coin") < coins);
    push_key(SDL_SCANCODE_R, true);
    for (int frame = 0; frame < 40; frame++)
        neo_game_frame(STEP);
    assert_true(neo_state_hash() == before && progress_coins() == 0 && count("coin") == coins);

    for (int frame = 0; frame < 60; frame++)
        neo_game_frame(STEP);
    assert_true(is_showing("level") && neo_history_length(rewind_history) == 0);
    push_key(SDL_SCANCODE_R, false);
    neo_game_frame(3 * STEP);
    assert_true(!neo_world_is_paused(level()) && neo_history_length(rewind_history) == 3);
}

static void ten_seconds_of_history_take_under_20_mb(void **state) {
    open_with(PLATFORMER_FOLDER "/playthrough.replay");
    size_t most = 0;
    int longest = 0;
    for (int i = 0; i < 2000; i++) {
        tick(1);
        most = neo_history_bytes(rewind_history) > most ? neo_history_bytes(rewind_history) : most;
        longest = neo_history_length(rewind_history) > longest ? neo_history_length(rewind_history) : longest;
    }
    print_message("at most %ld bytes\n", (long)most);
    assert_true(longest == 600 && most < 20000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_playthrough_finishes_every_level_unhurt),
        GAME_TEST(a_beetle_patrols_and_is_stomped_from_above),
        GAME_TEST(a_bat_is_stomped_from_above_and_hurts_from_below),
        GAME_TEST(a_beetles_side_sends_the_hero_back_to_the_start),
        GAME_TEST(water_sends_it_back_to_the_checkpoint),
        GAME_TEST(a_lift_carries_and_a_spring_throws),
        GAME_TEST(doors_lead_to_each_other),
        GAME_TEST(the_checkpoint_the_coins_and_the_level_are_saved),
        GAME_TEST(a_save_that_makes_no_sense_starts_at_the_beginning),
        GAME_TEST(a_gamepad_starts_runs_jumps_and_pauses),
        GAME_TEST(options_open_over_the_pause_menu_and_are_saved),
        GAME_TEST(holding_r_plays_the_level_backwards_with_its_coins),
        GAME_TEST(ten_seconds_of_history_take_under_20_mb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
