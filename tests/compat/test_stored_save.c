/* Players keep these files, so every later libneo must open them. Never edit one: add new ones beside it. */
#include "../addons/save/saving.h"

static void put_stored(const char *stored, const char *path) {
    size_t size;
    unsigned char *text = read_file(stored, &size);
    store_level(0); /* for its folder */
    write_file(path, text, size);
    free(text);
}

static void assert_whole(neo_save save) {
    const char *keys[8];
    assert_int_equal(neo_save_keys(save, keys, COUNT_OF(keys)), 6);
    assert_string_equal(keys[0], "level");
    assert_int_equal(neo_save_int(save, "level", 0), 12);
    assert_true(neo_save_float(save, "volume", 0) == 0.8 && neo_save_bool(save, "hard", false));
    assert_string_equal(neo_save_string(save, "name", ""), "Zoë");
    assert_true(neo_save_int(save, "lowest", 0) == INT64_MIN);
    assert_string_equal(neo_save_string(save, "a \"key\"", ""), "two\nlines\\");
}

static void a_save_of_version_1_opens_and_outlasts_a_write(void **state) {
    put_stored(STORED_FOLDER "/format-1/save.json", SAVE_FILE);
    neo_save save = open_slot();
    assert_int_equal(neo_save_opened_as(save), NEO_SAVE_LOADED);
    assert_whole(save);
    assert_true(neo_save_write(save));
    assert_whole(reopen(save));
}

static void a_recording_of_version_1_gives_back_its_save(void **state) {
    start_game((neo_game_desc){.replay = STORED_FOLDER "/format-1/save.replay"});
    neo_save save = open_slot();
    assert_int_equal(neo_save_opened_as(save), NEO_SAVE_LOADED);
    assert_whole(save);
}

static void a_recording_of_version_2_gives_back_what_was_read(void **state) {
    start_game((neo_game_desc){.replay = STORED_FOLDER "/format-2/save.replay"});
    neo_save save = open_slot();
    assert_int_equal(neo_save_opened_as(save), NEO_SAVE_LOADED);
    assert_true(neo_save_has(save, "unread"));
    neo_save_remove(save, "unread");
    assert_whole(save);
    tick(1);
    assert_true(neo_input_has_mouse());
    tick(1);
    assert_false(neo_input_has_mouse());
    save = reopen(save);
    assert_int_equal(neo_save_opened_as(save), NEO_SAVE_RECOVERED);
    assert_true(!neo_save_has(save, "level") && neo_save_bool(save, "hard", false));
    assert_true(neo_save_is_null(neo_save_open("game", "other")));
    assert_complaint(NEO_ERROR_IO, "game/other.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_TEST(a_save_of_version_1_opens_and_outlasts_a_write),
        SAVE_TEST(a_recording_of_version_1_gives_back_its_save),
        SAVE_TEST(a_recording_of_version_2_gives_back_what_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
