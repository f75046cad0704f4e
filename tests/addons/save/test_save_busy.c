/* A save whose file another program holds open, as virus scanners do. Only Windows refuses to touch such a file. */
#include "saving.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static HANDLE hold(const char *path, DWORD sharing) {
    HANDLE file = CreateFileA(path, GENERIC_READ, sharing, NULL, OPEN_ALWAYS, 0, NULL);
    assert_true((intptr_t)file != -1);
    return file;
}

static DWORD WINAPI let_go_soon(void *file) {
    Sleep(100);
    return CloseHandle(file);
}

static void hold_for_a_moment(const char *path, DWORD sharing) {
    assert_true(CloseHandle(CreateThread(NULL, 0, let_go_soon, hold(path, sharing), 0, NULL)));
}

static void a_write_waits_for_any_of_its_files(void **state) {
    static const char *const files[] = {SAVE_FILE, SAVE_FILE ".bak", SAVE_FILE ".tmp"};
    store_level(1);
    for (int i = 0; i < 2 * COUNT_OF(files); i++) {
        neo_save save = open_slot();
        hold_for_a_moment(files[i / 2], i % 2 ? FILE_SHARE_READ : 0);
        assert_true(neo_save_set_int(save, "level", 10 + i) && neo_save_write(save));
        neo_save_close(save);
        assert_int_equal(stored_level(NEO_SAVE_LOADED), 10 + i);
    }
}

static void opening_and_erasing_wait_too(void **state) {
    store_level(1);
    store_level(2);
    hold_for_a_moment(SAVE_FILE, 0);
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 2);
    neo_save save = open_slot();
    hold_for_a_moment(SAVE_FILE, FILE_SHARE_READ);
    assert_true(neo_save_erase(save));
    assert_false(neo_save_has(reopen(save), "level"));
}

static void a_file_that_stays_busy_is_an_error_and_the_old_save_stays(void **state) {
    store_level(1);
    neo_save save = open_slot();
    HANDLE file = hold(SAVE_FILE, FILE_SHARE_READ);
    neo_save_set_int(save, "level", 2);
    assert_false(neo_save_write(save));
    assert_complaint(NEO_ERROR_IO, "slot.json");
    neo_save_close(save);
    CloseHandle(file);
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 1);
    assert_false(exists(SAVE_FILE ".tmp"));
}

static void a_file_that_stays_locked_is_not_taken_for_a_new_or_damaged_one(void **state) {
    store_level(1);
    store_level(2);
    HANDLE file = hold(SAVE_FILE, 0);
    assert_false(neo_save_is_open(open_slot()));
    assert_complaint(NEO_ERROR_IO, "slot.json");
    CloseHandle(file);
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_TEST(a_write_waits_for_any_of_its_files),
        SAVE_TEST(opening_and_erasing_wait_too),
        SAVE_TEST(a_file_that_stays_busy_is_an_error_and_the_old_save_stays),
        SAVE_TEST(a_file_that_stays_locked_is_not_taken_for_a_new_or_damaged_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
