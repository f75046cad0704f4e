/* A save's values, its name and its file. */
#include "saving.h"

#include <float.h>
#include <locale.h>

static void every_type_comes_back_exactly(void **state) {
    static const double floats[] = {0.1, 1.0 / 3, 3, -1e300, DBL_MAX, DBL_MIN, DBL_TRUE_MIN};
    static const char text[] = "Zoë \"said\"\\\n\t\x01 🦊";
    neo_save save = open_slot();
    assert_int_equal(neo_save_opened_as(save), NEO_SAVE_NEW);
    assert_true(neo_save_set_int(save, "least", INT64_MIN) && neo_save_set_int(save, "most", INT64_MAX));
    assert_true(neo_save_set_bool(save, "no", false) && neo_save_set_string(save, "clé", text));
    assert_false(exists(SAVE_FILE));
    for (int i = 0; i < COUNT_OF(floats); i++) {
        assert_true(neo_save_set_float(save, "float", floats[i]) && neo_save_write(save));
        save = reopen(save);
        assert_true(neo_save_float(save, "float", 0) == floats[i]);
    }
    assert_true(neo_save_int(save, "least", 0) == INT64_MIN && neo_save_int(save, "most", 0) == INT64_MAX);
    assert_false(neo_save_bool(save, "no", true));
    assert_string_equal(neo_save_string(save, "clé", ""), text);
}

static void a_missing_key_is_silent_and_a_wrong_type_warns(void **state) {
    neo_save save = open_slot();
    neo_save_set_int(save, "coins", 3);
    assert_int_equal(neo_save_int(save, "gems", 7), 7);
    assert_near(neo_save_float(save, "coins", 0), 3);
    assert_int_equal(neo_error_last(), NEO_OK);
    assert_string_equal(neo_save_string(save, "coins", "none"), "none");
    assert_complaint(NEO_ERROR_ARGUMENT, "\"coins\" is not a string");
}

static void what_could_not_be_read_back_is_refused(void **state) {
    neo_save save = open_slot();
    assert_false(neo_save_set_float(save, "a", (double)NAN));
    assert_complaint(NEO_ERROR_ARGUMENT, "NaN");
    assert_false(neo_save_set_string(save, "a", "caf\xE9"));
    assert_complaint(NEO_ERROR_ARGUMENT, "UTF-8");
    assert_false(neo_save_set_int(save, "\xED\xA0\x80", 1));
    assert_complaint(NEO_ERROR_ARGUMENT, "UTF-8");
    assert_int_equal(neo_save_keys(save, NULL, 0), 0);
}

static void keys_keep_their_order(void **state) {
    neo_save save = open_slot();
    const char *keys[] = {"z", "m", "a", "k", "z"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        neo_save_set_int(save, keys[i], i);
    neo_save_remove(save, "m");
    neo_save_write(save);
    save = reopen(save);
    assert_true(neo_save_has(save, "z") && !neo_save_has(save, "m"));
    assert_int_equal(neo_save_keys(save, keys + 1, 2), 3);
    trace("%s%s%s", keys[1], keys[2], keys[3]);
    assert_trace("zak");
}

static void opening_twice_shares_and_destroying_forgets(void **state) {
    store_level(1);
    neo_save save = open_slot();
    assert_true(neo_save_equals(open_slot(), save));
    neo_save_set_int(save, "level", 2);
    neo_save_close(save);
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 1);
}

static void erasing_leaves_no_copy(void **state) {
    store_level(1);
    store_level(2);
    write_file(SAVE_FILE ".tmp", "{", 1);
    write_file(SAVE_FILE ".bak.tmp", "{", 1);
    assert_true(neo_save_erase(open_slot()));
    assert_false(exists(SAVE_FILE ".bak") || exists(SAVE_FILE ".tmp") || exists(SAVE_FILE ".bak.tmp"));
    assert_int_equal(neo_save_keys(reopen(open_slot()), NULL, 0), 0);
    assert_int_equal(stored_level(NEO_SAVE_NEW), -1);
}

static void a_file_from_an_editor_opens(void **state) {
    put_save("\xEF\xBB\xBF{\"values\":\t{\"level\": 4},\r\n\"version\": 1, \"format\": \"neo-save\"}\r\n");
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 4);
    put_save("{\"format\": \"neo-save\", \"version\": 1.0, \"values\": {\"level\": 5.0, \"half\": 0.5}}");
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 5);
    assert_int_equal(neo_save_int(open_slot(), "half", 7), 7);
    assert_complaint(NEO_ERROR_ARGUMENT, "not an int");
}

static void a_newer_version_is_never_overwritten(void **state) {
    static const char newer[] = "{\"format\": \"neo-save\", \"version\": 3, \"shelves\": []}";
    store_level(1);
    neo_save save = open_slot();
    write_file(SAVE_FILE, newer, strlen(newer));
    assert_false(neo_save_write(save));
    assert_complaint(NEO_ERROR_FORMAT, "newer libneo");
    assert_true(neo_save_is_null(reopen(save)));
    assert_complaint(NEO_ERROR_FORMAT, "version 3");
    assert_true(file_holds(SAVE_FILE, newer));
}

static void numbers_have_a_point_in_a_locale_that_uses_a_comma(void **state) {
    if (!setlocale(LC_ALL, "de_DE.UTF-8")) {
        print_message("the locale de_DE.UTF-8 is not installed\n");
        skip();
    }
    neo_save save = open_slot();
    neo_save_set_float(save, "speed", 10.5);
    neo_save_write(save);
    save = reopen(save);
    assert_non_null(setlocale(LC_ALL, "C"));
    assert_near(neo_save_float(save, "speed", 0), 10.5);
    assert_true(file_holds(SAVE_FILE, "\"speed\": 10.5\n"));
}

static void a_name_cannot_leave_the_folder_or_trouble_another_system(void **state) {
    char too_long[102] = {0};
    memset(too_long, 'a', 101);
    const char *names[] = {NULL, "",   ".",    "..",  "../a",     "a/b", "/a",      "..\\a",     "C:a",   "a.",
                           "a ", "a*", "a\nb", "NUL", "com1.txt", ".a",  "caf\xE9", "nul .save", too_long};
    for (int i = 0; i < COUNT_OF(names); i++) {
        start_game((neo_game_desc){0});
        assert_true(neo_save_is_null(neo_save_open("game", names[i])));
        assert_complaint(NEO_ERROR_ARGUMENT, "the slot's name");
        assert_true(neo_save_is_null(neo_save_open(names[i], "slot")));
        assert_complaint(NEO_ERROR_ARGUMENT, "the game's name");
    }
    assert_true(neo_save_write(neo_save_open("Zoë's game", "console 1.5")));
    assert_int_equal(unlink("data-home/Zoë's game/console 1.5.json"), 0);
}

/* The variable that names the player's folder, and the way from there to where games keep their data. */
#ifdef _WIN32
#define HOME "APPDATA"
#define UNDER_HOME ""
#else
#define HOME "HOME"
#define UNDER_HOME "/.local/share"
#endif

static void the_folder_is_the_data_home_or_else_under_the_home(void **state) {
    stop_game();
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    neo_game_desc windowed = test_desc((neo_game_desc){0});
    windowed.headless = false;
    assert_true(neo_game_init(&windowed));
    setenv(HOME, "/no/home", 1);
    setenv("XDG_DATA_HOME", "/no/data/", 1);
    assert_string_equal(neo_save_path(open_slot()), "/no/data/game/slot.json");
    setenv("XDG_DATA_HOME", "", 1);
    assert_string_equal(neo_save_path(open_slot()), "/no/home" UNDER_HOME "/game/slot.json");
    unsetenv(HOME);
    assert_true(neo_save_is_null(open_slot()));
    assert_complaint(NEO_ERROR_IO, "no folder for saves");
}

static void each_allocation_may_fail_and_loses_nothing(void **state) {
    int failures = 0;
    for (;; failures++) {
        store_level(1);
        start_game((neo_game_desc){0});
        memory.refuse_from = memory.refuse_to = memory.requests + failures + 1;
        neo_save save = open_slot();
        if (!neo_save_is_null(save) && neo_save_set_int(save, "level", 2) && neo_save_write(save)) {
            if (sweep_is_over())
                break;
            continue;
        }
        assert_complaint(NEO_ERROR_MEMORY, "neo_save_");
        if (neo_save_is_open(save))
            neo_save_close(save);
        start_game((neo_game_desc){0});
        assert_int_equal(stored_level(NEO_SAVE_LOADED), 1);
    }
    assert_true(failures > 3);
}

static void shutdown_writes_what_has_changed_and_nothing_else(void **state) {
    neo_save_int(open_slot(), "level", 0);
    start_game((neo_game_desc){0});
    assert_false(exists(SAVE_FILE));
    neo_save_set_int(open_slot(), "level", 3);
    start_game((neo_game_desc){0});
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 3);
    neo_save_set_int(open_slot(), "level", 3);
    start_game((neo_game_desc){0});
    assert_false(exists(SAVE_FILE ".bak"));
    neo_save_remove(open_slot(), "level");
    start_game((neo_game_desc){0});
    assert_int_equal(stored_level(NEO_SAVE_LOADED), -1);
}

static void change_a_save_that_cannot_be_written(void *user) {
    neo_save_set_int(open_slot(), "level", 2);
    write_file(SAVE_FILE, "{\"format\": \"neo-save\", \"version\": 3}", 36);
    neo_game_quit();
}

static void a_failed_write_at_shutdown_fails_the_run(void **state) {
    store_level(1);
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){.on_load = change_a_save_that_cannot_be_written});
    assert_int_equal(neo_game_run(&desc), 1);
    assert_complaint(NEO_ERROR_FORMAT, "neo_game_shutdown: ");
}

static void clearing_keeps_a_copy_that_later_writes_leave_alone(void **state) {
    store_level(40);
    neo_save save = open_slot();
    neo_save_set_int(save, "coins", 7);
    assert_true(neo_save_clear(save) && neo_save_clear(save));
    assert_int_equal(neo_save_keys(save, NULL, 0), 0);
    neo_save_close(save);
    assert_int_equal(stored_level(NEO_SAVE_LOADED), -1);
    store_level(1);
    store_level(2);
    assert_int_equal(rename(SAVE_FILE ".cleared", SAVE_FILE), 0);
    assert_int_equal(neo_save_int(open_slot(), "coins", 0), 7);
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 40);
    assert_true(neo_save_clear(open_slot()) && neo_save_erase(open_slot()));
    assert_false(exists(SAVE_FILE ".cleared"));
}

static void a_headless_game_leaves_the_players_folder_alone(void **state) {
    static const char real[] = "{\"format\": \"neo-save\", \"version\": 1, \"values\": {\"level\": 40}}";
    static const char *const folders[] = {"home", "home/.local", "home/.local/share", "home" UNDER_HOME "/game"};
    const char *file = "home" UNDER_HOME "/game/slot.json";
    char working[2048];
    char text[4096];
    for (int i = 0; i < COUNT_OF(folders); i++)
        mkdir(folders[i], 0700);
    write_file(file, real, strlen(real));
    (void)snprintf(text, sizeof text, "%s/home", getcwd(working, sizeof working));
    setenv(HOME, text, 1);
    (void)snprintf(text, sizeof text, "%s/home/." UNDER_HOME "/", working);
    for (int is_named = 0; is_named < 2; is_named++) {
        setenv("XDG_DATA_HOME", is_named ? text : "", 1);
        assert_int_equal(stored_level(NEO_SAVE_NEW), -1);
        assert_string_equal(neo_save_path(open_slot()), "");
        neo_save_set_int(open_slot(), "level", 2);
        start_game((neo_game_desc){0});
        assert_int_equal(stored_level(NEO_SAVE_LOADED), 2);
        assert_true(neo_save_clear(open_slot()) && neo_save_erase(open_slot()));
        neo_save_close(open_slot());
        assert_true(file_holds(file, real) && !exists("home" UNDER_HOME "/game/slot.json.bak"));
    }
}

static void a_game_that_fails_keeps_its_last_write(void **state) {
    store_level(1);
    neo_save_set_int(open_slot(), "level", 0);
    neo_game_fail("half way");
    logged.complaints = 0;
    start_game((neo_game_desc){0});
    assert_non_null(strstr(logged.last, "are not written"));
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_TEST(every_type_comes_back_exactly),
        SAVE_TEST(a_missing_key_is_silent_and_a_wrong_type_warns),
        SAVE_TEST(what_could_not_be_read_back_is_refused),
        SAVE_TEST(keys_keep_their_order),
        SAVE_TEST(opening_twice_shares_and_destroying_forgets),
        SAVE_TEST(erasing_leaves_no_copy),
        SAVE_TEST(a_file_from_an_editor_opens),
        SAVE_TEST(a_newer_version_is_never_overwritten),
        SAVE_TEST(numbers_have_a_point_in_a_locale_that_uses_a_comma),
        SAVE_TEST(a_name_cannot_leave_the_folder_or_trouble_another_system),
        SAVE_TEST(the_folder_is_the_data_home_or_else_under_the_home),
        SAVE_TEST(each_allocation_may_fail_and_loses_nothing),
        SAVE_TEST(shutdown_writes_what_has_changed_and_nothing_else),
        SAVE_TEST(a_failed_write_at_shutdown_fails_the_run),
        SAVE_TEST(clearing_keeps_a_copy_that_later_writes_leave_alone),
        SAVE_TEST(a_headless_game_leaves_the_players_folder_alone),
        SAVE_TEST(a_game_that_fails_keeps_its_last_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
