/* Plays Lantern through sent input. Any warning from the library fails the test. */
#include "lantern_player.h"
#include "support.h"

#include "lantern/controls.h"
#include "lantern/flow.h"
#include "lantern/hero.h"
#include "lantern/items.h"
#include "lantern/lantern.h"
#include "lantern/quest.h"
#include "lantern/room.h"
#include "lantern/talk.h"

static void open_with(const char *replay) {
    neo_game_desc desc = lantern_desc();
    desc.asset_root = LANTERN_FOLDER "/assets";
    desc.window_width = desc.window_height = 0;
    desc.replay = replay;
    start_game(desc);
}

static void reopen(player_device device) {
    open_with(NULL);
    player_start(device, NULL);
    player_wait(1);
}

static void open_afresh(player_device device) {
    assert_true(neo_save_erase(neo_save_open("lantern", "adventure")));
    assert_true(neo_save_erase(neo_save_open("lantern", "options")));
    reopen(device);
}

static bool is_showing(const char *world) { return neo_world_is_loaded(neo_world_find(world)); }

static void assert_untroubled(void) {
    if (player_trouble())
        fail_msg("The player gave up %s.", player_trouble());
}

/* Starts at the foot of a level's first stairs, with a sword. */
static void start_in(const char *room) {
    open_afresh(BY_KEYS);
    player_choose("New game");
    player_read();
    quest.chapter = FLAME_STOLEN;
    items_give(SWORD);
    neo_map map = neo_map_load_level("lantern.ldtk", room);
    int index = 0;
    while (strcmp(neo_map_object_at(map, index)->name, "Stairs") != 0)
        index++;
    flow_travel(room, neo_map_object_at(map, index)->iid);
    player_read();
}

static void play_through(void) {
    for (size_t i = 0; i < sizeof player_chapters / sizeof *player_chapters; i++)
        player_chapters[i]();
    assert_untroubled();
    assert_true(is_showing("ending"));
    assert_true(quest.chapter == BEACON_RELIT && quest.cat == CAT_FOUND && quest.slots[WEAPON_SLOT] == EMBER_BLADE);
    assert_true(quest.most_health == 10 && items_count(LENS) == 1 && timeless.ticks_rewound > 100);
}

static void its_playthrough_reaches_the_ending(void **state) {
    open_with(LANTERN_FOLDER "/playthrough.replay");
    for (int i = 0; i < 20000 && !is_showing("ending"); i++)
        tick(1);
    assert_true(is_showing("ending"));
}

static void it_is_played_through_by_gamepad_in_spanish(void **state) {
    open_afresh(BY_PAD);
    assert_true(neo_language_load("es.po"));
    play_through();
    assert_string_equal(neo_ui_text(neo_ui_find("The end")), "Fin");
    assert_string_equal(controls_prompt("act").markup, "[button=pad_south]");
}

static void it_is_played_through_by_touch(void **state) {
    open_afresh(BY_TOUCH);
    play_through();
    assert_string_equal(controls_prompt("rewind").markup, "[image=hourglass]");
    player_choose("The end");
    neo_input_send_button(NEO_KEY_ENTER, true); /* Save */
    player_read();
    assert_true(is_showing("title") && !is_showing("level") && flow_has_saved_game(NULL));
}

static int saves_checked;

/* Goes on for a while from this moment twice, once through a saved world, and then comes back. */
static void check_a_save(void) {
    if (neo_time_ticks() % 251 != 0 || !is_showing("level") || neo_world_is_paused(room_world()) || talk_is_open() ||
        neo_transition_is_running() || timeless.is_rewinding || room_index() == 3)
        return;
    neo_save save = neo_save_open("lantern", "checked");
    assert_true(neo_save_set_world(save, "level", room_world()));
    neo_snapshot now = neo_snapshot_take();
    uint32_t hashes[2];
    for (int restores = 0; restores < 2; restores++) {
        assert_true(!restores || neo_save_restore_world(save, "level", room_world()));
        tick(45);
        hashes[restores] = neo_state_hash();
        neo_snapshot_restore(now);
    }
    assert_int_equal(hashes[0], hashes[1]);
    neo_snapshot_destroy(now);
    neo_save_close(save);
    saves_checked++;
}

/* The clockworks are left out above, since the detour would be in the history that the player rewinds through. */
static void a_game_saved_anywhere_goes_on_the_same(void **state) {
    open_afresh(BY_KEYS);
    saves_checked = 0;
    player_start(BY_KEYS, check_a_save);
    play_through();
    assert_in_range(saves_checked, 20, 60);
}

static void a_save_outlasts_a_rewind_and_the_run(void **state) {
    start_in("Clockworks");
    player_use(4, 4);
    player_walk(9, 4);
    player_walk(19, 4);
    neo_vec2 island = hero_position();
    player_tap("pause");
    player_choose("Save");
    player_rewind_to(9, 4);
    assert_untroubled();
    reopen(BY_KEYS);
    player_choose("Continue");
    player_read();
    assert_true(room_index() == 3 && quest.has_hourglass && timeless.runes == 1);
    assert_true(neo_vec2_distance(hero_position(), island) < 6);
}

static void a_fall_is_no_way_round_the_hourglass(void **state) {
    start_in("Clockworks");
    neo_vec2 entrance = hero_position();
    player_walk(9, 4);
    player_walk(19, 4);
    assert_false(NEO_GET(neo_world_find_object(room_world(), "Gate"), neo_collider)->base.enabled);
    player_steer(neo_v2(0, 1));
    player_wait(140);
    player_read();
    assert_true(quest.falls == 1 && timeless.runes == 0 && neo_vec2_distance(hero_position(), entrance) < 1);
    assert_true(NEO_GET(neo_world_find_object(room_world(), "Gate"), neo_collider)->base.enabled);
}

static void a_rewind_passes_over_a_conversation(void **state) {
    for (int parity = 0; parity < 2; parity++) {
        start_in("Clockworks");
        player_use(4, 4);
        player_walk(5, 6);
        player_use(8, 4);
        player_wait(parity);
        player_rewind_to(5, 6);
        assert_untroubled();
        assert_false(talk_is_open());
    }
}

static void a_save_from_a_room_that_is_gone_starts_a_new_game(void **state) {
    start_in("Halls");
    strcpy(quest.room, "Attic");
    assert_true(flow_save_game());
    reopen(BY_KEYS);
    player_choose("Continue");
    player_read();
    assert_complaint(NEO_ERROR_NOT_FOUND, "Attic");
    assert_true(room_index() == 0 && quest.chapter == BEFORE_THE_THEFT && neo_object_is_alive(hero_object()));
}

static void the_bell_frees_a_wedged_crate_and_darkens_its_rune(void **state) {
    start_in("Clockworks");
    neo_object crate = neo_world_find_object(room_world(), "Crate");
    neo_vec2 home = neo_object_world_position(crate);
    neo_object_teleport(hero_object(), neo_v2(8.5f * CELL, 11.5f * CELL));
    player_push(8, 13, 7, 0);
    assert_int_not_equal(timeless.runes, 0);
    player_use(4, 12);
    player_wait(20);
    assert_untroubled();
    assert_true(timeless.runes == 0 && neo_vec2_equals(neo_object_world_position(crate), home));
}

static void enemies_find_their_way_to_wren_and_she_starts_again_when_beaten(void **state) {
    start_in("Halls");
    neo_vec2 entrance = hero_position();
    neo_object_teleport(hero_object(), neo_v2(20.5f * CELL, 4.5f * CELL));
    for (int i = 0; i < 3600 && quest.falls == 0; i++)
        player_wait(1);
    assert_true(quest.falls == 1 && quest.health == 0);
    player_wait(90);
    player_read();
    assert_true(quest.health == quest.most_health && neo_vec2_distance(hero_position(), entrance) < 1);
}

static void a_thing_goes_only_in_a_slot_that_it_fits(void **state) {
    start_in("Cellars");
    items_give(POTION);
    player_tap("bag");
    player_drag(WEAPON_SLOT, FIRST_BAG_SLOT); /* which would put the tonic in her hand */
    assert_true(quest.slots[WEAPON_SLOT] == SWORD && quest.slots[FIRST_BAG_SLOT] == POTION);
    player_drag(FIRST_BAG_SLOT, SLOTS - 1);
    assert_true(quest.slots[FIRST_BAG_SLOT] == NO_ITEM && quest.slots[SLOTS - 1] == POTION);
    neo_game_draw();
    player_tap("bag");
    assert_false(is_showing("bag") || neo_world_is_paused(room_world()));
}

static void press_key(neo_button key) {
    neo_input_send_button(key, true);
    neo_input_send_button(key, false);
    player_wait(2);
}

static void options_last_and_a_rebinding_leaves_no_action_without_a_button(void **state) {
    open_afresh(BY_KEYS);
    player_choose("Options");
    press_key(NEO_KEY_DOWN);
    press_key(NEO_KEY_ENTER);
    press_key(NEO_KEY_DOWN);
    press_key(NEO_KEY_ENTER);
    press_key(NEO_KEY_PAGE_DOWN);
    neo_ui_set_focus(neo_ui_find("act on keys"));
    press_key(NEO_KEY_ENTER);
    press_key(NEO_KEY_Q);
    press_key(NEO_KEY_ENTER);
    press_key(NEO_KEY_ESCAPE); /* which cancels */
    assert_string_equal(neo_ui_text(neo_ui_find("act on keys")), "Q");
    neo_game_draw();
    neo_input_send_button(NEO_KEY_ENTER, true);
    press_key(NEO_KEY_ESCAPE);
    assert_false(is_showing("options") || neo_input_is_capturing());
    reopen(BY_KEYS);
    assert_string_equal(neo_ui_text(neo_ui_focus()), "Nueva partida");
    assert_true(controls_button("act", false) == NEO_KEY_Q && controls_button("drink", false) == NEO_KEY_SPACE);
    assert_int_equal(controls_button("act", true), NEO_PAD_SOUTH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(its_playthrough_reaches_the_ending),
        GAME_TEST(it_is_played_through_by_gamepad_in_spanish),
        GAME_TEST(it_is_played_through_by_touch),
        GAME_TEST(a_game_saved_anywhere_goes_on_the_same),
        GAME_TEST(a_save_outlasts_a_rewind_and_the_run),
        GAME_TEST(a_fall_is_no_way_round_the_hourglass),
        GAME_TEST(a_rewind_passes_over_a_conversation),
        GAME_TEST(a_save_from_a_room_that_is_gone_starts_a_new_game),
        GAME_TEST(the_bell_frees_a_wedged_crate_and_darkens_its_rune),
        GAME_TEST(enemies_find_their_way_to_wren_and_she_starts_again_when_beaten),
        GAME_TEST(a_thing_goes_only_in_a_slot_that_it_fits),
        GAME_TEST(options_last_and_a_rebinding_leaves_no_action_without_a_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
