/* Folders as mounts. Zips have a suite with their add-on. */
#include "support.h"

#define assert_reads(path, expected) assert_string_equal(text_of(path), (expected))

static const char *text_of(const char *path) {
    const char *text = neo_asset_read(path, NULL);
    return text ? text : "(nothing)";
}

static void put_text(const char *path, const char *text) { write_file(path, text, strlen(text)); }

static void start_with_folders(void) {
    static const char *const folders[] = {"root", "root/hd", "first", "first/deep", "second"};
    for (int i = 0; i < COUNT_OF(folders); i++)
        mkdir(folders[i], 0700);
    put_text("root/all.txt", "root");
    put_text("root/own.txt", "root's own");
    put_text("root/hd/all.txt", "hd");
    put_text("first/all.txt", "first");
    put_text("first/deep/own.txt", "first's own");
    put_text("second/all.txt", "second");
    put_text("secret.txt", "secret");
    start_game((neo_game_desc){.asset_root = "root"});
}

static void later_mounts_hide_earlier_ones_and_the_root(void **state) {
    start_with_folders();
    assert_true(neo_asset_mount("first") && neo_asset_mount("second/"));
    assert_reads("all.txt", "second");
    assert_reads("deep/../deep\\own.txt", "first's own");
    assert_reads("own.txt", "root's own");
}

static void a_mount_changes_what_a_path_gives_but_not_what_was_loaded(void **state) {
    start_with_folders();
    const char *before = text_of("all.txt");
    const char *own = text_of("own.txt");
    assert_true(neo_asset_mount("first"));
    assert_reads("all.txt", "first");
    assert_string_equal(before, "root");
    assert_ptr_equal(text_of("own.txt"), own);
    assert_true(neo_asset_mount("second") && neo_asset_mount("first"));
    assert_reads("all.txt", "first");
}

static void a_folder_within_the_root_or_around_it_can_be_mounted(void **state) {
    start_with_folders();
    assert_true(neo_asset_mount("hd") && neo_asset_mount(".."));
    assert_reads("all.txt", "hd");
    assert_reads("hd/all.txt", "hd");
    assert_reads("own.txt", "root's own");
    assert_reads("secret.txt", "secret");
}

static void a_game_with_mounts_needs_no_root(void **state) {
    start_with_folders();
    start_game((neo_game_desc){.asset_root = "nowhere"});
    assert_true(neo_asset_mount("first"));
    assert_reads("all.txt", "first");
    assert_reads("lost.txt", "(nothing)");
    assert_complaint(NEO_ERROR_NOT_FOUND, "\"lost.txt\": it is in no mount, nor in the asset root");
}

static void mounts_end_with_the_game(void **state) {
    start_with_folders();
    assert_true(neo_asset_mount("first"));
    start_with_folders();
    assert_reads("all.txt", "root");
}

static void what_cannot_be_mounted_says_why_and_changes_nothing(void **state) {
    start_with_folders();
    assert_false(neo_asset_mount("third"));
    assert_complaint(NEO_ERROR_NOT_FOUND, "\"third\": there is no such file or folder in the asset root, beside");
    assert_false(neo_asset_mount("secret.txt"));
    assert_complaint(NEO_ERROR_FORMAT, "to mount a zip, link the add-on neo::zip");
    assert_false(neo_asset_mount(NULL));
    assert_complaint(NEO_ERROR_ARGUMENT, "NULL");
    assert_reads("all.txt", "root");
}

static void two_dots_do_not_climb_out_of_a_mount(void **state) {
    start_with_folders();
    assert_true(neo_asset_mount("first/deep"));
    assert_reads("../all.txt", "(nothing)");
    assert_complaint(NEO_ERROR_NOT_FOUND, "all.txt");
}

#ifndef _WIN32
static void a_link_is_followed_only_within_its_mount(void **state) {
    start_with_folders();
    static const char *const links[][2] = {
        {"all.txt", "first/near.txt"}, {"../secret.txt", "first/far.txt"}, {"..", "first/up"}, {"first", "alias"}};
    for (int i = 0; i < COUNT_OF(links); i++) {
        unlink(links[i][1]);
        assert_int_equal(symlink(links[i][0], links[i][1]), 0);
    }
    assert_true(neo_asset_mount("alias"));
    assert_reads("near.txt", "first");
    assert_reads("far.txt", "(nothing)");
    assert_complaint(NEO_ERROR_IO, "far.txt\": a link leads out of its mount");
    assert_reads("up/secret.txt", "(nothing)");
    assert_complaint(NEO_ERROR_IO, "secret.txt\": a link leads out of its mount");
}

static void a_wrong_letter_case_is_named(void **state) {
    start_with_folders();
    assert_false(neo_asset_mount("First"));
    assert_complaint(NEO_ERROR_NOT_FOUND, "the letter case is wrong");
    assert_true(neo_asset_mount("first"));
    assert_reads("Deep/own.txt", "(nothing)");
    assert_complaint(NEO_ERROR_NOT_FOUND, "first/deep/own.txt\"");
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(later_mounts_hide_earlier_ones_and_the_root),
        GAME_TEST(a_mount_changes_what_a_path_gives_but_not_what_was_loaded),
        GAME_TEST(a_folder_within_the_root_or_around_it_can_be_mounted),
        GAME_TEST(a_game_with_mounts_needs_no_root),
        GAME_TEST(mounts_end_with_the_game),
        GAME_TEST(what_cannot_be_mounted_says_why_and_changes_nothing),
        GAME_TEST(two_dots_do_not_climb_out_of_a_mount),
#ifndef _WIN32
        GAME_TEST(a_link_is_followed_only_within_its_mount),
        GAME_TEST(a_wrong_letter_case_is_named),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
