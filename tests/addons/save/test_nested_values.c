#include "saving.h"

static void lists_and_sections_outlast_a_write(void **state) {
    neo_save save = open_slot();
    assert_true(neo_save_set_ints(save, "ranks", (int[]){1, INT32_MIN, 3}, 3) &&
                neo_save_set_floats(save, "none", NULL, 0));
    neo_save bag = neo_save_section(neo_save_section(save, "hero"), "bag");
    assert_false(neo_save_has(save, "hero"));
    assert_true(neo_save_set_floats(bag, "at", (float[]){0.1f, -2}, 2) &&
                neo_save_set_strings(bag, "keys", (const char *[]){"Zoë", ""}, 2));
    assert_true(neo_save_set_string(neo_save_item(bag, "items", 2), "name", "sword") && neo_save_write(bag));

    save = reopen(save);
    assert_false(neo_save_is_open(bag));
    bag = neo_save_section(neo_save_section(save, "hero"), "bag");
    int ranks[3] = {0};
    float at[2];
    const char *keys[3];
    assert_true(neo_save_ints(save, "ranks", ranks, 2) == 3 && ranks[1] == INT32_MIN && ranks[2] == 0);
    assert_true(neo_save_floats(bag, "at", at, 2) == 2 && at[0] == 0.1f && neo_save_has(save, "none"));
    assert_int_equal(neo_save_strings(bag, "keys", keys, 3), 2);
    assert_string_equal(keys[0], "Zoë");
    assert_int_equal(neo_save_count(bag, "items"), 3);
    assert_string_equal(neo_save_string(neo_save_item(bag, "items", 2), "name", ""), "sword");
    assert_int_equal(neo_save_int(neo_save_item(bag, "items", 9), "count", -1), -1);
    assert_true(neo_save_equals(neo_save_item(bag, "items", 2), neo_save_item(bag, "items", 2)));
    neo_save_remove(bag, "at");
    assert_int_equal(neo_save_keys(bag, keys, 3), 2);
    assert_string_equal(keys[1], "items");
}

static void wrong_uses_are_refused_and_cost_nothing(void **state) {
    neo_save save = open_slot();
    neo_save_set_floats(save, "list", (float[]){1, 2.5f}, 2);
    assert_int_equal(neo_save_ints(save, "list", NULL, 0), 0);
    assert_complaint(NEO_ERROR_ARGUMENT, "because of its item 1");
    assert_false(neo_save_set_floats(save, "list", (float[]){NAN}, 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN");
    assert_false(neo_save_set_strings(save, "list", (const char *[]){"\xff"}, 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "UTF-8");
    assert_false(neo_save_clear(neo_save_section(save, "part")));
    assert_complaint(NEO_ERROR_ARGUMENT, "a section");
    assert_int_equal(neo_save_count(save, "list"), 2);
    for (int depth = 0; depth < 33; depth++)
        save = neo_save_section(save, "deeper");
    assert_complaint(NEO_ERROR_LIMIT, "32 deep");
}

static void a_restore_takes_values_back_and_leaves_the_disk_alone(void **state) {
    neo_save save = open_slot();
    neo_save hero = neo_save_section(save, "hero");
    neo_save_set_int(save, "level", 1);
    neo_save_set_int(hero, "coins", 1);
    const uint32_t hash = neo_state_hash();
    neo_snapshot snapshot = neo_snapshot_take();
    neo_save_set_int(hero, "coins", 2);
    assert_int_not_equal(neo_state_hash(), hash);
    neo_save_set_int(save, "level", 2);
    neo_save_write(save);
    neo_save later = reopen(save);
    neo_snapshot_restore(snapshot);
    assert_true(neo_save_int(save, "level", 0) == 1 && neo_save_int(hero, "coins", 0) == 1 && neo_state_hash() == hash);
    assert_true(neo_save_equals(open_slot(), save) && !neo_save_is_open(later));
    start_game((neo_game_desc){0});
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 2);
}

static void a_write_after_a_restore_changes_only_what_the_game_has_set_since(void **state) {
    store_level(1);
    neo_save save = open_slot();
    neo_save_set_int(save, "best", 10);
    neo_snapshot snapshot = neo_snapshot_take();
    neo_save_set_int(save, "level", 2);
    neo_save_set_int(save, "best", 99);
    neo_save_set_bool(save, "unlocked", true);
    neo_save_write(save);
    neo_snapshot_restore(snapshot);
    neo_save_set_int(save, "volume", 3);
    assert_true(neo_save_write(save));
    neo_save_set_int(save, "level", 1); /* as it is in memory already */
    start_game((neo_game_desc){0});
    save = open_slot();
    assert_true(neo_save_int(save, "best", 0) == 99 && neo_save_bool(save, "unlocked", false));
    assert_true(neo_save_int(save, "volume", 0) == 3 && neo_save_int(save, "level", 0) == 1);
}

static void a_change_that_was_never_written_goes_with_its_snapshot(void **state) {
    store_level(1);
    neo_snapshot before = neo_snapshot_take();
    neo_save_set_int(open_slot(), "level", 2);
    neo_snapshot after = neo_snapshot_take();
    neo_snapshot_restore(before);
    neo_snapshot_restore(after);
    start_game((neo_game_desc){0});
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 2);
}

static void a_replay_has_the_sections_that_were_read_or_changed_through_a_restore(void **state) {
    neo_save_set_int(neo_save_section(open_slot(), "hero"), "coins", 4);
    neo_save_set_int(neo_save_section(open_slot(), "secret"), "pin", 1234);
    neo_save_set_int(open_slot(), "level", 3);
    for (int replays = 0; replays < 2; replays++) {
        start_game(replays ? (neo_game_desc){.replay = "nested.replay"} : (neo_game_desc){.record = "nested.replay"});
        neo_save hero = neo_save_section(open_slot(), "hero");
        neo_snapshot snapshot = neo_snapshot_take();
        neo_save_set_int(hero, "lives", 2);
        neo_save_set_int(open_slot(), "level", 9);
        neo_save_write(open_slot());
        tick(1);
        neo_snapshot_restore(snapshot);
        assert_true(neo_save_int(hero, "coins", 0) == 4 && neo_save_int(open_slot(), "level", 0) == 3);
        neo_save_write(open_slot());
        tick(1);
        assert_int_equal(neo_save_int(reopen(open_slot()), "level", 0), 9);
        tick(1);
    }
    assert_false(file_holds("nested.replay", "1234"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_TEST(lists_and_sections_outlast_a_write),
        SAVE_TEST(wrong_uses_are_refused_and_cost_nothing),
        SAVE_TEST(a_restore_takes_values_back_and_leaves_the_disk_alone),
        SAVE_TEST(a_write_after_a_restore_changes_only_what_the_game_has_set_since),
        SAVE_TEST(a_change_that_was_never_written_goes_with_its_snapshot),
        SAVE_TEST(a_replay_has_the_sections_that_were_read_or_changed_through_a_restore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
