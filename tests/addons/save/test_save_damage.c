/* A save whose file is damaged, and its backup. */
#include "saving.h"

static void assert_recovered(const void *damaged, size_t size, int level) {
    start_game((neo_game_desc){0});
    write_file(SAVE_FILE, damaged, size);
    assert_int_equal(stored_level(NEO_SAVE_RECOVERED), level);
    assert_complaint(NEO_ERROR_FORMAT, "slot.json\" is damaged");
}

static void a_file_that_is_cut_or_zeroed_is_damaged_and_the_backup_is_used(void **state) {
    store_level(1);
    store_level(2);
    size_t size;
    unsigned char *whole = read_file(SAVE_FILE, &size);
    for (size_t length = 0; length < size; length++)
        assert_recovered(whole, length, 1);
    for (size_t kept = size; kept-- > 0;) {
        whole[kept] = 0;
        assert_recovered(whole, size, 1);
    }
    free(whole);
    assert_recovered("{\"level\": 2}", 12, 1);
}

static void a_damaged_file_is_kept_and_never_replaces_the_backup(void **state) {
    store_level(1);
    store_level(2);
    write_file(SAVE_FILE, "rubble", 6);
    store_level(3);
    assert_complaint(NEO_ERROR_FORMAT, "its backup is used");
    assert_int_equal(stored_level(NEO_SAVE_LOADED), 3);
    assert_true(file_holds(SAVE_FILE ".damaged", "rubble"));
    assert_recovered("", 0, 1);
}

static void with_no_good_backup_it_is_damaged_and_not_new(void **state) {
    put_save("{");
    assert_int_equal(stored_level(NEO_SAVE_DAMAGED), -1);
    assert_complaint(NEO_ERROR_FORMAT, "no good backup");
    write_file(SAVE_FILE ".bak", "{", 1);
    assert_int_equal(stored_level(NEO_SAVE_DAMAGED), -1);
    assert_complaint(NEO_ERROR_FORMAT, "no good backup");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_TEST(a_file_that_is_cut_or_zeroed_is_damaged_and_the_backup_is_used),
        SAVE_TEST(a_damaged_file_is_kept_and_never_replaces_the_backup),
        SAVE_TEST(with_no_good_backup_it_is_damaged_and_not_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
