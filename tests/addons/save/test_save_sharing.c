/* Two processes on one save. */
#include "saving.h"

#ifdef _WIN32
#include <process.h>
#else
#include <spawn.h>
extern char **environ;
#endif

static char *program;

/* Starts this program again, to do one of the jobs that main knows. */
static intptr_t in_another_process(const char *job, int number) {
    char digit[] = {(char)('0' + number), '\0'};
    char *arguments[] = {"other", (char *)job, digit, NULL};
#ifdef _WIN32
    intptr_t other = _spawnv(_P_NOWAIT, program, (const char *const *)arguments);
#else
    pid_t other = -1;
    assert_int_equal(posix_spawn(&other, program, NULL, NULL, arguments, environ), 0);
#endif
    assert_true(other != -1);
    return other;
}

static void finish(intptr_t other) {
    int status = -1;
#ifdef _WIN32
    _cwait(&status, other, 0);
#else
    waitpid((pid_t)other, &status, 0);
#endif
    assert_int_equal(status, 0);
}

static bool play_on(neo_save save, int level) {
    neo_save_remove(save, "key");
    return neo_save_set_int(save, "level", level) && neo_save_set_bool(save, "won", true) && neo_save_write(save);
}

static void a_write_changes_only_its_own_keys(void **state) {
    static const char *const keys[] = {"level", "key", "volume", "hint"};
    neo_save save = open_slot();
    for (int i = 0; i < COUNT_OF(keys); i++)
        neo_save_set_int(save, keys[i], 1);
    assert_true(neo_save_write(save));
    finish(in_another_process("play_on", 9));
    neo_save_set_int(save, "level", 1); /* as a game that sets everything before each write does */
    neo_save_set_int(save, "volume", 2);
    assert_true(neo_save_write(save) && neo_save_write(save));
    neo_save_remove(save, "hint");
    start_game((neo_game_desc){0});
    save = open_slot();
    assert_true(neo_save_int(save, "level", 0) == 9 && neo_save_int(save, "volume", 0) == 2);
    assert_true(neo_save_has(save, "won") && !neo_save_has(save, "key") && !neo_save_has(save, "hint"));
}

enum { WRITERS = 3, WRITES = 25 };

static bool write_many(neo_save save, int writer) {
    bool is_written = true;
    for (int i = 0; i < WRITES && is_written; i++) {
        char key[32];
        (void)snprintf(key, sizeof key, "%d.%d", writer, i);
        is_written = neo_save_set_int(save, key, i) && neo_save_write(save);
    }
    return is_written;
}

static void writers_at_the_same_time_lose_nothing(void **state) {
    intptr_t writers[WRITERS];
    for (int i = 0; i < WRITERS; i++)
        writers[i] = in_another_process("write_many", i);
    for (int i = 0; i < WRITERS; i++)
        finish(writers[i]);
    assert_int_equal(neo_save_keys(open_slot(), NULL, 0), WRITERS * WRITES);
}

static void a_file_that_is_lost_is_written_whole(void **state) {
    store_level(3);
    store_level(4);
    neo_save save = open_slot();
    unlink(SAVE_FILE);
    assert_true(neo_save_set_int(save, "coins", 1) && neo_save_write(save));
    assert_int_equal(neo_save_keys(reopen(save), NULL, 0), 2);
}

static void what_another_process_has_erased_does_not_come_back(void **state) {
    store_level(3);
    store_level(4);
    neo_save save = open_slot();
    finish(in_another_process("erase", 0));
    assert_true(neo_save_set_int(save, "volume", 1) && neo_save_write(save));
    assert_false(neo_save_has(reopen(save), "level"));
    assert_true(neo_save_has(open_slot(), "volume"));
}

static bool do_job(const char *job, int number) {
    set_up(NULL);
    if (strcmp(job, "erase") == 0)
        return neo_save_erase(open_slot());
    return strcmp(job, "play_on") == 0 ? play_on(open_slot(), number) : write_many(open_slot(), number);
}

int main(int count, char **arguments) {
    if (count == 3)
        _exit(!do_job(arguments[1], arguments[2][0] - '0'));
    program = arguments[0];
    const struct CMUnitTest tests[] = {
        SAVE_TEST(a_write_changes_only_its_own_keys),
        SAVE_TEST(writers_at_the_same_time_lose_nothing),
        SAVE_TEST(a_file_that_is_lost_is_written_whole),
        SAVE_TEST(what_another_process_has_erased_does_not_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
