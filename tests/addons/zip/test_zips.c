/* Zips as mounts: as tools write them, damaged, and with paths that would lead out of them. */
#include "zips.h"

#define assert_reads(path, expected) assert_string_equal(text_of(path), (expected))

static const char *text_of(const char *path) {
    const char *text = neo_asset_read(path, NULL);
    return text ? text : "(nothing)";
}

static void zips_hide_each_other_and_the_root(void **state) {
    write_file("a.txt", "root", 4);
    write_file("c.txt", "root", 4);
    WRITE_ZIP("one.zip", {.name = "a.txt", "one"}, {.name = "deep/", ""},
              {.name = "deep/b.txt", "one's b", .method = 8}, {.name = "empty", ""});
    WRITE_ZIP("two.pak", {.name = "a.txt", "two", .method = 8});
    assert_reads("a.txt", "root");
    assert_true(neo_asset_mount("one.zip") && neo_asset_mount("two.pak"));
    assert_reads("a.txt", "two");
    assert_reads("deep/b.txt", "one's b");
    assert_reads("c.txt", "root");
    assert_reads("empty", "");
    assert_true(neo_asset_mount("one.zip"));
    assert_reads("a.txt", "one");
}

/* Made by zlib at level 9, so that one file here is really compressed: "na" 500 times. */
static void huffman_codes_are_unpacked(void **state) {
    zip_bytes zip = {0};
    static const unsigned char packed[] = {0xCB, 0x4B, 0xCC, 0x1B, 0x85, 0xA3, 0x70, 0x14, 0x0E, 0x73, 0x08, 0x00};
    char expected[1001] = "";
    for (int i = 0; i < 1000; i++)
        expected[i] = "na"[i % 2];
    uint32_t crc = zip_crc((unsigned char *)expected, 1000);
    ZIP_PUT(&zip, "42224444221", 0x04034b50, 20, 0, 8, 0, crc, sizeof packed, 1000, 1, 0, 'n');
    zip_put(&zip, packed, sizeof packed);
    size_t start = zip.size;
    ZIP_PUT(&zip, "42222444422222441", 0x02014b50, 20, 20, 0, 8, 0, crc, sizeof packed, 1000, 1, 0, 0, 0, 0, 0, 0, 'n');
    ZIP_PUT(&zip, "42222442", 0x06054b50, 0, 0, 1, 1, zip.size - start, start, 0);
    zip_save("real.zip", zip);
    assert_true(neo_asset_mount("real.zip"));
    assert_reads("n", expected);
}

static void names_are_taken_as_any_tool_writes_them(void **state) {
    WRITE_ZIP("names.zip", {.name = "./", ""}, {.name = "./tar.txt", "tar"},
              {.name = "win\\dows.txt", "windows", .unix_mode = 0100644}, {.name = "two//slashes", "slashes"},
              {.name = ".hidden", "dot"}, {.name = "12:30.txt", "colon"}, {.name = "Zoë/日本.txt", "utf-8"},
              {.name = "streamed", "later", .method = 8, .flags = 8}, {.name = "__MACOSX/._tar.txt", "litter"});
    assert_true(neo_asset_mount("names.zip"));
    assert_reads("tar.txt", "tar");
    assert_reads("win/dows.txt", "windows");
    assert_reads("two/slashes", "slashes");
    assert_reads(".hidden", "dot");
    assert_reads("12:30.txt", "colon");
    assert_reads("Zoë/日本.txt", "utf-8");
    assert_reads("streamed", "later");
}

static void names_in_the_code_page_of_windows_are_decoded(void **state) {
    WRITE_ZIP("explorer.zip", {.name = "caf\x82.txt", "acute"}, {.name = "caf\x8A.txt", "grave"},
              {.name = "\x80/gr\x81\xE1\xFF", "ends"});
    assert_true(neo_asset_mount("explorer.zip"));
    assert_reads("café.txt", "acute");
    assert_reads("cafè.txt", "grave");
    assert_reads("Ç/grüß\xC2\xA0", "ends");
}

static void zeros_after_a_zip_are_passed_over(void **state) {
    static const char padding[10240] = {0};
    for (int is_zip64 = 0; is_zip64 < 2; is_zip64++) {
        zip_bytes zip = zip_make((const zip_file[]){{.name = "piped", "tar"}, {0}}, is_zip64, "");
        zip_put(&zip, padding, sizeof padding - zip.size);
        start_game((neo_game_desc){0});
        zip_save("padded.zip", zip);
        assert_true(neo_asset_mount("padded.zip"));
        assert_reads("piped", "tar");
    }
}

static void zip64_a_comment_and_an_empty_zip_are_taken(void **state) {
    zip_save("64.zip", zip_make((const zip_file[]){{.name = "wide", "64"}, {0}}, true, ""));
    zip_save("comment.zip", zip_make((const zip_file[]){{.name = "said", "yes"}, {0}}, false, "Made by a tool"));
    zip_save("empty.zip", zip_make((const zip_file[]){{0}}, false, ""));
    assert_true(neo_asset_mount("64.zip") && neo_asset_mount("comment.zip") && neo_asset_mount("empty.zip"));
    assert_reads("wide", "64");
    assert_reads("said", "yes");
}

static void a_missing_file_names_the_one_that_was_meant(void **state) {
    WRITE_ZIP("hints.zip", {.name = "pack/hero.txt", "x"}, {.name = "Coin.txt", "x"});
    assert_true(neo_asset_mount("hints.zip"));
    assert_reads("hero.txt", "(nothing)");
    assert_complaint(NEO_ERROR_NOT_FOUND, "hints.zip/pack/hero.txt\"");
    assert_reads("coin.txt", "(nothing)");
    assert_complaint(NEO_ERROR_NOT_FOUND, "hints.zip/Coin.txt\"");
}

static void assert_refused(zip_bytes zip, const char *cause) {
    zip_save("bad.zip", zip);
    assert_false(neo_asset_mount("bad.zip"));
    assert_non_null(strstr(neo_error_message(), "bad.zip"));
    assert_complaint(NEO_ERROR_FORMAT, cause);
}

static void a_zip_that_cannot_be_used_is_refused_with_its_cause(void **state) {
    write_file("kept.txt", "root", 4);
    assert_refused((zip_bytes){(unsigned char *)strdup("<html>404</html>"), 16}, "neither a zip nor a folder");
    zip_bytes cut = ZIP_OF({.name = "kept.txt", "zip"});
    cut.size -= 30;
    assert_refused(cut, "cut short");
    zip_bytes scratched = ZIP_OF({.name = "kept.txt", "zip"});
    scratched.data[30 + 8 + 3] = 'X';
    assert_refused(scratched, "list of files is damaged");
    assert_refused(ZIP_OF({.name = "kept.txt", "zip"}, {.name = "b", "x", .flags = 1}), "\"b\" needs a password");
    assert_refused(ZIP_OF({.name = "kept.txt", "zip"}, {.name = "b", "x", .method = 14}),
                   "another method than Deflate");
    assert_refused(ZIP_OF({.name = "kept.txt", "zip"}, {.name = "./kept.txt", "x"}), "\"kept.txt\" is there twice");
    assert_refused(ZIP_OF({.name = "", "x"}), "name of one of its files is damaged");
    assert_reads("kept.txt", "root");
}

/* Its offsets then point past its records, on which PhysicsFS would abort. */
static void a_zip64_that_lacks_its_first_bytes_is_refused(void **state) {
    for (size_t left = 22 + 20;; left++) {
        zip_bytes zip = zip_make((const zip_file[]){{.name = "a", "text"}, {0}}, true, "");
        bool is_last = left + 1 == zip.size;
        memmove(zip.data, zip.data + zip.size - left, left);
        zip.size = left;
        start_game((neo_game_desc){0});
        assert_refused(zip, "end is damaged");
        if (is_last)
            break;
    }
}

static void no_path_leads_out_of_a_zip(void **state) {
    static const char *const names[] = {"../up.txt", "a/../../up.txt", "..\\up.txt", "/etc/up.txt", "C:\\up.txt"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_refused(ZIP_OF({.name = names[i], "x"}), "has a path that leads out of the zip");
    write_file("secret.txt", "secret", 6);
    WRITE_ZIP("link.zip", {.name = "link", "../secret.txt", .unix_mode = 0120777});
    assert_true(neo_asset_mount("link.zip"));
    assert_reads("link", "(nothing)");
    assert_complaint(NEO_ERROR_FORMAT, "links in a zip are not followed");
}

static void ignore_log(neo_log_level level, const char *message, void *user) {}

/* Damage to a name gives a file of another name, and some bytes of a zip mean nothing. */
static void no_damaged_byte_gives_other_contents(void **state) {
    int refusals = 0;
    zip_bytes zip = ZIP_OF({.name = "s", "stored text"}, {.name = "d", "deflated text", .method = 8});
    for (size_t at = 0; at < zip.size; at++) {
        start_game((neo_game_desc){.on_log = ignore_log});
        zip.data[at] ^= 0x40;
        write_file("damaged.zip", zip.data, zip.size);
        zip.data[at] ^= 0x40;
        bool is_mounted = neo_asset_mount("damaged.zip");
        const char *stored = neo_asset_read("s", NULL);
        const char *deflated = neo_asset_read("d", NULL);
        assert_true(!stored || (is_mounted && strcmp(stored, "stored text") == 0));
        assert_true(!deflated || (is_mounted && strcmp(deflated, "deflated text") == 0));
        refusals += !stored || !deflated;
    }
    assert_true(refusals > (int)zip.size / 2);
    zip.data[30 + 1] ^= 1;
    start_game((neo_game_desc){0});
    zip_save("damaged.zip", zip);
    assert_true(neo_asset_mount("damaged.zip"));
    assert_reads("s", "(nothing)");
    assert_complaint(NEO_ERROR_FORMAT, "damaged.zip/s\": the zip is damaged; the file does not match its checksum");
}

static void a_file_past_its_limit_is_refused_before_it_is_unpacked(void **state) {
    zip_bytes zip = ZIP_OF({.name = "bomb", "x", .method = 8, .flags = 8});
    zip.data[zip.size - 22 - 4 - 46 + 27] = 0x7F; /* the top byte of its size, in the directory */
    zip_save("bomb.zip", zip);
    assert_true(neo_asset_mount("bomb.zip"));
    assert_reads("bomb", "(nothing)");
    assert_complaint(NEO_ERROR_LIMIT, "the limit is 1073741824");
}

static void each_allocation_may_be_refused(void **state) {
    WRITE_ZIP("memory.zip", {.name = "m", "zip"}, {.name = "n/o", "x"});
    bool is_read = false;
    int refusal = 0;
    while (!is_read) {
        start_game((neo_game_desc){.on_log = ignore_log});
        memory.refuse_from = memory.refuse_to = memory.requests + ++refusal;
        is_read = neo_asset_mount("memory.zip") && neo_asset_read("m", NULL) && memory.requests < memory.refuse_from;
        assert_true(is_read || neo_error_last() == NEO_ERROR_MEMORY || neo_error_last() == NEO_OK);
        memory.refuse_from = 0;
    }
    assert_true(refusal > 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(zips_hide_each_other_and_the_root),
        GAME_TEST(huffman_codes_are_unpacked),
        GAME_TEST(names_are_taken_as_any_tool_writes_them),
        GAME_TEST(names_in_the_code_page_of_windows_are_decoded),
        GAME_TEST(zeros_after_a_zip_are_passed_over),
        GAME_TEST(zip64_a_comment_and_an_empty_zip_are_taken),
        GAME_TEST(a_missing_file_names_the_one_that_was_meant),
        GAME_TEST(a_zip_that_cannot_be_used_is_refused_with_its_cause),
        GAME_TEST(a_zip64_that_lacks_its_first_bytes_is_refused),
        GAME_TEST(no_path_leads_out_of_a_zip),
        GAME_TEST(no_damaged_byte_gives_other_contents),
        GAME_TEST(a_file_past_its_limit_is_refused_before_it_is_unpacked),
        GAME_TEST(each_allocation_may_be_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
