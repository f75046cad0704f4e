/* The asset cache and the file layer under it, mostly through neo_asset_read. */
#include "support.h"

static void assert_refused(const char *path, neo_error code, const char *cause) {
    size_t size = 99;
    assert_null(neo_asset_read(path, &size));
    assert_int_equal(size, 0);
    assert_complaint(code, cause);
}

static void a_file_is_read_as_it_is_with_a_zero_after_it(void **state) {
    static const char bytes[] = "\xEF\xBB\xBFone\r\n\0two\x1A\xFF";
    write_file("bytes é.bin", bytes, sizeof bytes - 1);
    size_t size = 0;
    const char *read = neo_asset_read("bytes é.bin", &size);
    assert_int_equal(size, sizeof bytes - 1);
    assert_memory_equal(read, bytes, sizeof bytes);
    assert_ptr_equal(neo_asset_read("bytes é.bin", NULL), read);
}

static void an_empty_file_is_an_empty_string(void **state) {
    write_file("empty.txt", "", 0);
    size_t size = 99;
    assert_string_equal(neo_asset_read("empty.txt", &size), "");
    assert_int_equal(size, 0);
}

static void the_bytes_last_until_shutdown(void **state) {
    write_file("story.txt", "first", 5);
    const char *story = neo_asset_read("story.txt", NULL);
    write_file("story.txt", "second", 6);
    neo_world_unload_all();
    tick(2);
    assert_ptr_equal(neo_asset_read("story.txt", NULL), story);
    assert_string_equal(story, "first");
    start_game((neo_game_desc){0});
    assert_string_equal(neo_asset_read("story.txt", NULL), "second");
}

static void every_spelling_of_a_file_is_one_asset(void **state) {
    char folder[2048];
    char path[2100];
    assert_non_null(getcwd(folder, sizeof folder));
    mkdir("root", 0777);
    mkdir("root/text", 0777);
    mkdir("rooted", 0777);
    write_file("root/text/a.txt", "inside", 6);
    write_file("rooted/a.txt", "beside", 6);
    start_game((neo_game_desc){.asset_root = "root/"});
    const char *inside = neo_asset_read("text/a.txt", NULL);
    const char *beside = neo_asset_read("../rooted/a.txt", NULL);
    assert_string_equal(inside, "inside");
    assert_string_equal(beside, "beside");
    long requests = memory.requests;
    assert_ptr_equal(neo_asset_read(".\\text\\\\a.txt", NULL), inside);
    assert_ptr_equal(neo_asset_read("../root/text/a.txt", NULL), inside);
    (void)snprintf(path, sizeof path, "%s/root/text/a.txt", folder);
    assert_ptr_equal(neo_asset_read(path, NULL), inside);
    (void)snprintf(path, sizeof path, "%s/rooted/a.txt", folder);
    assert_ptr_equal(neo_asset_read(path, NULL), beside);
    assert_int_equal(memory.requests, requests);

    strchr(folder, '/')[1] = '\0'; /* leaves "/", or a drive */
    start_game((neo_game_desc){.asset_root = folder});
    assert_string_equal(neo_asset_read(path, NULL), "beside");
    assert_ptr_equal(neo_asset_read(path + strlen(folder), NULL), neo_asset_read(path, NULL));
}

static void one_file_can_be_assets_of_two_types(void **state) {
    assert_true(neo_game_screenshot("shot.png"));
    const char *bytes = neo_asset_read("shot.png", NULL);
    neo_texture texture = neo_texture_load("shot.png");
    assert_vec2(neo_texture_size(texture), 64, 64);
    neo_texture_destroy(texture);
    assert_ptr_equal(neo_asset_read("shot.png", NULL), bytes);
    assert_memory_equal(bytes, "\x89PNG", 4);
}

static void a_failure_names_its_cause_and_is_not_remembered(void **state) {
    char folder[2048];
    char expected[2200];
    (void)snprintf(expected, sizeof expected, "neo_asset_read: cannot read \"%s/late.txt\": No such file",
                   getcwd(folder, sizeof folder));
    unlink("late.txt");
    assert_refused("late.txt", NEO_ERROR_NOT_FOUND, expected);
    write_file("late.txt", "here", 4);
    assert_string_equal(neo_asset_read("late.txt", NULL), "here");
    assert_refused(".", NEO_ERROR_IO, "a folder");
#ifndef _WIN32
    assert_refused("Late.TXT", NEO_ERROR_NOT_FOUND, "on disk it is \"late.txt\"");
    mkfifo("pipe", 0666);
    assert_refused("pipe", NEO_ERROR_IO, "a device or a pipe");
#endif
    assert_refused("", NEO_ERROR_ARGUMENT, "empty");
    assert_refused(NULL, NEO_ERROR_ARGUMENT, "NULL");
    start_game((neo_game_desc){.asset_root = "nowhere"});
    assert_refused("late.txt", NEO_ERROR_NOT_FOUND, "the asset root is missing");
}

static void a_file_that_may_not_be_read_says_so(void **state) {
    unlink("locked.txt");
    write_file("locked.txt", "secret", 6);
    assert_int_equal(chmod("locked.txt", 0), 0);
    uid_t user = geteuid();
    if (user == 0 && seteuid(65534) != 0) /* root may read anything */
        skip();
    const void *bytes = neo_asset_read("locked.txt", NULL);
    assert_int_equal(seteuid(user), 0);
    assert_null(bytes);
    assert_complaint(NEO_ERROR_IO, "Permission denied");
}

static void a_file_over_the_limit_is_refused_before_it_is_read(void **state) {
    write_file("huge.bin", "", 0);
    assert_int_equal(truncate("huge.bin", (1 << 30) + 1), 0);
    assert_refused("huge.bin", NEO_ERROR_LIMIT, "the limit is 1073741824");
    unlink("huge.bin");
}

static void each_allocation_of_a_read_may_fail(void **state) {
    write_file("small.txt", "small", 5);
    const char *text = NULL;
    int refused = 0;
    while (!text) {
        start_game((neo_game_desc){0});
        memory.refuse_from = memory.refuse_to = memory.requests + ++refused;
        text = neo_asset_read("small.txt", NULL);
        memory.refuse_from = 0;
        if (!text)
            assert_complaint(NEO_ERROR_MEMORY, "neo_asset_read");
        assert_string_equal(neo_asset_read("small.txt", NULL), "small");
    }
    assert_true(refused > 3);
}

static void grids_that_differ_in_any_field_are_different_animations(void **state) {
    const neo_animation_grid base = {.columns = 4, .rows = 4, .cell_width = 2, .cell_height = 2, .frame_count = 3};
    neo_animation_grid grids[19];
    for (int i = 0; i < COUNT_OF(grids); i++)
        grids[i] = base;
    grids[1].columns = grids[2].rows = grids[3].cell_width = grids[4].cell_height = 5;
    grids[5].start_frame = grids[6].frame_count = grids[7].margin_x = grids[8].margin_y = 1;
    grids[9].spacing_x = grids[10].spacing_y = 1;
    grids[11].once = grids[12].clear_at_end = grids[13].right_to_left = true;
    grids[14].bottom_to_top = grids[15].columns_first = true;
    grids[16].frame_duration = 1;
    grids[17].playback = NEO_PLAY_REVERSE;
    grids[18].texture = plain_texture(8, 8, NEO_RED);
    neo_animation made[COUNT_OF(grids)];
    for (int i = 0; i < COUNT_OF(grids); i++)
        made[i] = neo_animation_from_grid(&grids[i]);
    long requests = memory.requests;
    for (int i = 0; i < COUNT_OF(grids); i++)
        for (int j = 0; j < COUNT_OF(grids); j++)
            assert_int_equal(neo_animation_equals(neo_animation_from_grid(&grids[i]), made[j]), i == j);
    assert_int_equal(memory.requests, requests);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_file_is_read_as_it_is_with_a_zero_after_it),
        GAME_TEST(an_empty_file_is_an_empty_string),
        GAME_TEST(the_bytes_last_until_shutdown),
        GAME_TEST(every_spelling_of_a_file_is_one_asset),
        GAME_TEST(one_file_can_be_assets_of_two_types),
        GAME_TEST(a_failure_names_its_cause_and_is_not_remembered),
        GAME_TEST(a_file_that_may_not_be_read_says_so),
        GAME_TEST(a_file_over_the_limit_is_refused_before_it_is_read),
        GAME_TEST(each_allocation_of_a_read_may_fail),
        GAME_TEST(grids_that_differ_in_any_field_are_different_animations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
