/* Saves in recordings. */
#include "saving.h"

static void play(const char *recording, neo_game_desc desc) {
    write_file("typed.replay", recording, strlen(recording));
    desc.replay = "typed.replay";
    start_game(desc);
}

static void advance(void *user) {
    neo_save save = open_slot();
    int level = (int)neo_save_int(save, "level", 0);
    trace("%d/%d", level, (int)neo_save_opened_as(save));
    store_level(level + 1);
}

static void advance_in_tick_2(float dt, void *user) {
    if (neo_time_ticks() == 2)
        advance(user);
}

static void run(neo_game_desc desc) {
    desc.on_load = desc.on_shutdown = advance;
    desc.on_update = advance_in_tick_2;
    stop_game();
    desc = test_desc(desc);
    assert_true(neo_game_init(&desc));
    tick(4);
    stop_game();
}

static void a_replay_reads_the_recorded_save_and_leaves_the_real_one(void **state) {
    store_level(5);
    run((neo_game_desc){.record = "saves.replay"});
    assert_trace("5/1 6/1 7/1");
    assert_true(file_holds("saves.replay",
                           "\n0 file game/slot.json \"{\\\"origin\\\":1,\\\"values\\\":{\\\"level\\\":5}}\"\n"));
    start_game((neo_game_desc){0});
    store_level(40);
    run((neo_game_desc){.replay = "saves.replay"});
    assert_trace("5/1 6/1 7/1");
    assert_true(file_holds(SAVE_FILE, "\"level\": 40") && file_holds(SAVE_FILE ".bak", "\"level\": 8"));
}

static void without_a_file_line_a_replay_has_only_what_it_wrote(void **state) {
    store_level(5);
    play("neo-replay 1\n9 end\n", (neo_game_desc){0});
    assert_int_equal(stored_level(NEO_SAVE_NEW), -1);
    store_level(2);
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 2);
    assert_true(neo_save_erase(open_slot()));
    assert_int_equal(neo_save_opened_as(reopen(open_slot())), NEO_SAVE_NEW);
    assert_true(file_holds(SAVE_FILE, "\"level\": 5") && !exists(SAVE_FILE ".bak"));
}

static void a_replay_writes_nothing_after_its_end_either(void **state) {
    play("neo-replay 1\n2 end\n", (neo_game_desc){.on_shutdown = advance});
    while (neo_game_frame(STEP)) {
    }
    stop_game();
    assert_trace("0/0");
    assert_false(exists(SAVE_FILE));
}

static void a_replay_needs_no_folder_for_saves(void **state) {
    unsetenv("XDG_DATA_HOME");
    unsetenv("HOME");
    play("neo-replay 1\n0 file game/slot.json \"{\\\"origin\\\":2,\\\"values\\\":{\\\"level\\\":3}}\"\n",
         (neo_game_desc){0});
    assert_int_equal(stored_level(NEO_SAVE_RECOVERED), 3);
}

static void any_name_and_text_survive_a_recording(void **state) {
    static const char text[] = "# \"Zoë\" \\ \n";
    neo_save save = neo_save_open("my game", "été #1");
    assert_true(neo_save_set_string(save, "name", text) && neo_save_write(save));
    start_game((neo_game_desc){.record = "text.replay"});
    assert_true(neo_save_erase(neo_save_open("my game", "été #1")));
    start_game((neo_game_desc){.replay = "text.replay"});
    assert_string_equal(neo_save_string(neo_save_open("my game", "été #1"), "name", ""), text);
}

static void a_save_that_could_not_be_opened_cannot_be_in_the_replay(void **state) {
    put_save("{\"format\": \"neo-save\", \"version\": 2}");
    start_game((neo_game_desc){.record = "newer.replay"});
    assert_true(neo_save_is_null(open_slot()));
    assert_complaint(NEO_ERROR_FORMAT, "newer libneo");
    start_game((neo_game_desc){.replay = "newer.replay"});
    assert_true(neo_save_is_null(open_slot()));
    assert_complaint(NEO_ERROR_IO, "game/slot.json");
}

static void a_recording_that_lacks_a_save_for_want_of_memory_says_so(void **state) {
    store_level(5);
    int failures = 0;
    for (;; failures++) {
        start_game((neo_game_desc){.record = "short.replay"});
        memory.refuse_from = memory.refuse_to = memory.requests + failures + 1;
        open_slot();
        if (memory.requests < memory.refuse_from)
            break;
        assert_complaint(NEO_ERROR_MEMORY, "out of memory");
    }
    assert_true(failures > 3 && file_holds("short.replay", "level"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_TEST(a_replay_reads_the_recorded_save_and_leaves_the_real_one),
        SAVE_TEST(without_a_file_line_a_replay_has_only_what_it_wrote),
        SAVE_TEST(a_replay_writes_nothing_after_its_end_either),
        SAVE_TEST(a_replay_needs_no_folder_for_saves),
        SAVE_TEST(any_name_and_text_survive_a_recording),
        SAVE_TEST(a_save_that_could_not_be_opened_cannot_be_in_the_replay),
        SAVE_TEST(a_recording_that_lacks_a_save_for_want_of_memory_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
