/* Saves when the disk or the process fails. The linker sends the library's system calls through the wrappers here. */
#include "saving.h"

#include <errno.h>

static struct {
    const char *call; /* the one to fail, or NULL */
    int turn;         /* on which use of it, from 1 */
    bool traces, dribbles;
    int calls, fatal_call; /* of any kind */
} faults;

ssize_t __real_write(int file, const void *data, size_t size);
int __real_close(int file);
int __real_rename(const char *from, const char *to);
ssize_t __wrap_write(int file, const void *data, size_t size);
int __wrap_fsync(int file);
int __wrap_close(int file);
int __wrap_rename(const char *from, const char *to);

static bool is_folder(int file) {
    struct stat status;
    return fstat(file, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool fails(const char *call) {
    if (faults.traces)
        trace("%s", call);
    if (++faults.calls == faults.fatal_call)
        (void)raise(SIGKILL);
    if (!faults.call || strcmp(call, faults.call) != 0 || --faults.turn != 0)
        return false;
    errno = ENOSPC;
    return true;
}

ssize_t __wrap_write(int file, const void *data, size_t size) {
    return fails("write") ? -1 : __real_write(file, data, faults.dribbles ? 1 : size);
}

/* Nothing here cuts the power, so a real sync would only take time. */
int __wrap_fsync(int file) { return fails(is_folder(file) ? "sync-folder" : "fsync") ? -1 : 0; }

int __wrap_close(int file) {
    bool is_file = !is_folder(file);
    int result = __real_close(file);
    return is_file && fails("close") ? -1 : result;
}

int __wrap_rename(const char *from, const char *to) { return fails("rename") ? -1 : __real_rename(from, to); }

static void a_file_is_synced_before_it_is_renamed_and_its_folder_after(void **state) {
    store_level(1);
    faults.traces = true;
    store_level(2);
    faults.traces = false;
    assert_trace("write fsync close rename sync-folder write fsync close rename sync-folder");
}

static void a_failed_call_is_reported_and_the_old_save_stays(void **state) {
    static const char *const calls[] = {"write", "fsync", "close", "rename"};
    for (int i = 0; i < 2 * COUNT_OF(calls); i++) {
        start_game((neo_game_desc){0});
        store_level(1);
        neo_save save = open_slot();
        neo_save_set_int(save, "level", 2);
        faults.call = calls[i / 2];
        faults.turn = 1 + i % 2; /* for the backup, then for the save */
        assert_false(neo_save_write(save));
        assert_complaint(NEO_ERROR_IO, strerror(ENOSPC));
        neo_save_close(save);
        assert_int_equal(stored_level(NEO_SAVE_LOADED), 1);
        assert_false(exists(SAVE_FILE ".tmp") || exists(SAVE_FILE ".bak.tmp"));
    }
}

static void write_and_be_killed(int level, int fatal_call) {
    pid_t writer = fork();
    assert_true(writer >= 0);
    if (writer == 0) {
        neo_save save = open_slot();
        neo_save_set_int(save, "level", level);
        faults.calls = 0;
        faults.fatal_call = fatal_call;
        neo_save_write(save);
        (void)raise(SIGKILL);
    }
    int status;
    assert_int_equal(waitpid(writer, &status, 0), writer);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

/* The moments are drawn from the system calls, of which each byte takes one, and not from the clock. */
static void a_writer_killed_at_any_moment_leaves_the_old_save_or_the_new(void **state) {
    faults.dribbles = true;
    store_level(1000);
    faults.calls = 0;
    store_level(1000);
    unsigned moments = (unsigned)faults.calls + 1;
    unsigned random = 1;
    int old = 1000;
    int renewals = 0;
    for (int level = 1001; level <= 2000; level++) {
        random = random * 1664525 + 1013904223;
        write_and_be_killed(level, 1 + (int)((random >> 8) % moments));
        int found = stored_level(NEO_SAVE_LOADED);
        assert_true(found == old || found == level);
        assert_true(file_holds(SAVE_FILE ".bak", "}\n}"));
        renewals += found == level;
        old = found;
    }
    faults.dribbles = false;
    assert_in_range(renewals, 1, 999);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_TEST(a_file_is_synced_before_it_is_renamed_and_its_folder_after),
        SAVE_TEST(a_failed_call_is_reported_and_the_old_save_stays),
        SAVE_TEST(a_writer_killed_at_any_moment_leaves_the_old_save_or_the_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
