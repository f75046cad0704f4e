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
    assert_true(file_holds("saves.replay", "\n0 open game/slot.json loaded\n0 value game/slot.json level 5\n"));
    assert_false(file_holds("saves.replay", "level 6")); /* which the replay writes for itself */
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
    assert_string_equal(neo_save_string(neo_save_open("my game", "été #1"), "name", ""), text);
    assert_true(neo_save_erase(neo_save_open("my game", "été #1")));
    start_game((neo_game_desc){.replay = "text.replay"});
    assert_string_equal(neo_save_string(neo_save_open("my game", "été #1"), "name", ""), text);
}

static void a_save_that_could_not_be_opened_cannot_be_in_the_replay(void **state) {
    put_save("{\"format\": \"neo-save\", \"version\": 3}");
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
        neo_save save = open_slot();
        if (!neo_save_is_null(save))
            neo_save_int(save, "level", 0);
        if (logged.complaints > 0)
            assert_complaint(NEO_ERROR_MEMORY, "out of memory");
        else if (sweep_is_over())
            break;
    }
    assert_true(failures > 3 && file_holds("short.replay", "level"));
}

static int times_in(const char *path, const char *fragment) {
    size_t size;
    char *text = (char *)read_file(path, &size);
    int times = 0;
    for (const char *at = strstr(text, fragment); at; at = strstr(at + 1, fragment))
        times++;
    free(text);
    return times;
}

static void a_recording_holds_only_the_values_that_were_read_and_each_once(void **state) {
    put_save("{\"format\": \"neo-save\", \"version\": 1, \"values\": {\"unread\": \"secret\", \"tested\": \"secret\","
             "\"mistyped\": \"secret\", \"replaced\": \"secret\", \"name\": \"Zoë\"}}");
    start_game((neo_game_desc){.record = "private.replay"});
    for (int i = 0; i < 5; i++) {
        neo_save save = reopen(open_slot());
        neo_save_set_string(save, "replaced", "entered");
        assert_string_equal(neo_save_string(save, "replaced", ""), "entered");
        assert_string_equal(neo_save_string(save, "name", ""), "Zoë");
        assert_true(neo_save_has(save, "tested") && neo_save_write(save));
        tick(1);
    }
    assert_int_equal(neo_save_int(open_slot(), "mistyped", 1), 1);
    assert_complaint(NEO_ERROR_ARGUMENT, "not an int");
    assert_false(file_holds("private.replay", "unread"));
    assert_int_equal(neo_save_keys(open_slot(), NULL, 0), 5);
    assert_int_equal(times_in("private.replay", "Zoë"), 1);
    assert_false(file_holds("private.replay", "secret") || file_holds("private.replay", "entered"));
}

/* ---- Any use of a save replays, even while something else rewrites its file ---- */

static const char *const keys[] = {"a", "b", "c c", "d", "e"};

static void ignore_log(neo_log_level level, const char *message, void *user) {}

static void rewrite_file(neo_random *random) {
    static const char *const values[] = {"1",    "2",     "2.0",   "0.5",  "-0.0", "0.0",
                                         "true", "\"x\"", "\"y\"", "null", "[1]"};
    char text[512];
    int used = snprintf(text, sizeof text, "{\"format\": \"neo-save\", \"version\": 1, \"values\": {");
    for (int i = 0, count = neo_random_int(random, 0, 6); i < count; i++) {
        const char *key = keys[neo_random_int(random, 0, COUNT_OF(keys) - 1)];
        used += snprintf(text + used, sizeof text - (size_t)used, "%s\"%s\": %s", i ? ", " : "", key,
                         values[neo_random_int(random, 0, COUNT_OF(values) - 1)]);
    }
    used += snprintf(text + used, sizeof text - (size_t)used, "}}");
    write_file(SAVE_FILE, text, (size_t)used);
}

static void list_keys(neo_save save) {
    const char *listed[COUNT_OF(keys)];
    for (int i = 0, count = neo_save_keys(save, listed, COUNT_OF(listed)); i < count; i++)
        trace("<%s>", listed[i]);
}

static void use_at_random(neo_random *random) {
    neo_save save = open_slot();
    const char *key = keys[neo_random_int(random, 0, COUNT_OF(keys) - 1)];
    switch (neo_random_int(random, 0, 17)) {
    case 0: neo_save_set_int(save, key, neo_random_int(random, 1, 2)); break;
    case 1: neo_save_set_string(save, key, "x"); break;
    case 2: neo_save_remove(save, key); break;
    case 3: neo_save_write(save); break;
    case 4:
    case 5: trace("(%d)", (int)neo_save_opened_as(reopen(save))); break;
    case 6: trace("%d", (int)neo_save_int(save, key, -1)); break;
    case 7:
    case 8: trace("%g", neo_save_float(save, key, -1)); break;
    case 9: trace("%d", neo_save_bool(save, key, false)); break;
    case 10: trace("%s", neo_save_string(save, key, "-")); break;
    case 11:
    case 12: trace("%d", neo_save_has(save, key)); break;
    case 13: list_keys(save); break;
    case 14: tick(1); break;
    case 15:
        if (neo_random_chance(random, 0.2f))
            (neo_random_chance(random, 0.5f) ? neo_save_clear : neo_save_erase)(save);
        break;
    default: rewrite_file(random); break;
    }
}

static char *answers_of(uint64_t seed, neo_game_desc desc) {
    neo_random random = neo_random_from_seed(seed);
    desc.on_log = ignore_log;
    start_game(desc);
    rewrite_file(&random);
    for (int step = 0; step < 80; step++)
        use_at_random(&random);
    return strdup(take_trace());
}

static void a_replay_gives_every_answer_that_the_recorded_game_got(void **state) {
    store_level(0); /* for its folder */
    for (uint64_t seed = 1; seed <= 150; seed++) {
        char *recorded = answers_of(seed, (neo_game_desc){.record = "first.replay"});
        char *replayed = answers_of(seed, (neo_game_desc){.replay = "first.replay", .record = "second.replay"});
        char *again = answers_of(seed, (neo_game_desc){.replay = "second.replay"});
        assert_string_equal(replayed, recorded);
        assert_string_equal(again, recorded);
        free(recorded);
        free(replayed);
        free(again);
    }
}

static void a_recording_stops_with_an_error_before_it_is_too_large_to_replay(void **state) {
    enum { SIZE = 22 << 20 }; /* of a character that takes one byte in a save, and four in a recording */
    char *text = calloc(SIZE + 1, 1);
    memset(text, '\x7F', SIZE);
    start_game((neo_game_desc){0});
    assert_true(neo_save_set_string(open_slot(), "a", text) && neo_save_set_string(open_slot(), "b", text));
    start_game((neo_game_desc){.record = "large.replay"});
    neo_save_string(open_slot(), "a", "");
    tick(1);
    neo_save_string(open_slot(), "b", "");
    assert_complaint(NEO_ERROR_LIMIT, "stops at tick 1");
    start_game((neo_game_desc){.replay = "large.replay"});
    assert_true(strcmp(neo_save_string(open_slot(), "a", ""), text) == 0);
    free(text);
    unlink("large.replay");
    unlink(SAVE_FILE);
}

static void wrong_lines_about_a_save_are_refused(void **state) {
    static const char *const lines[][2] = {{"open game/slot.json old", "its origin must be"},
                                           {"open game/slot.json new\n0 value game/slot.json a {", "not a JSON value"},
                                           {"open game/slot.json new\n0 keys game/slot.json [1]", "array of keys"}};
    char text[256];
    for (int i = 0; i < COUNT_OF(lines); i++) {
        (void)snprintf(text, sizeof text, "neo-replay 2\n0 %s\n", lines[i][0]);
        play(text, (neo_game_desc){0});
        assert_true(neo_save_is_null(open_slot()));
        assert_complaint(NEO_ERROR_FORMAT, lines[i][1]);
    }
    stop_game();
    write_file("typed.replay", "neo-replay 2\n0 missing game/slot.json a\n", 40);
    neo_game_desc desc = test_desc((neo_game_desc){.replay = "typed.replay"});
    assert_false(neo_game_init(&desc));
    assert_complaint(NEO_ERROR_FORMAT, "line 2: no earlier line opens");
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
        SAVE_TEST(a_recording_holds_only_the_values_that_were_read_and_each_once),
        SAVE_TEST(a_replay_gives_every_answer_that_the_recorded_game_got),
        SAVE_TEST(a_recording_stops_with_an_error_before_it_is_too_large_to_replay),
        SAVE_TEST(wrong_lines_about_a_save_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
