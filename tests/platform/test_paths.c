/* Paths in the wrong letter case, and a missing asset root. */
#include "oriented.h"

#include "platform/fs/letter_case.h"
#include "platform/fs/os.h"

/* The linker sends the library's file calls through these, to play a file system that ignores case. */
static bool ignores_case;
static int listings;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
neo__path_kind __real_neo__os_inspect(const char *path, uint64_t *size);
struct SDL_RWops *__real_neo__os_open_stream(const char *path);
bool __real_neo__os_list_folder(const char *path, neo__name_visitor *visit, void *context);
neo__path_kind __wrap_neo__os_inspect(const char *path, uint64_t *size);
struct SDL_RWops *__wrap_neo__os_open_stream(const char *path);
bool __wrap_neo__os_list_folder(const char *path, neo__name_visitor *visit, void *context);

static const char *on_disk(const char *path, neo__spelling *real) {
    if (!ignores_case)
        return path;
    int before = listings;
    ignores_case = false;
    bool has_twin = neo__find_other_case(path, real);
    ignores_case = true;
    listings = before;
    return has_twin ? real->path : path;
}

neo__path_kind __wrap_neo__os_inspect(const char *path, uint64_t *size) {
    return __real_neo__os_inspect(on_disk(path, &(neo__spelling){0}), size);
}

struct SDL_RWops *__wrap_neo__os_open_stream(const char *path) {
    return __real_neo__os_open_stream(on_disk(path, &(neo__spelling){0}));
}

bool __wrap_neo__os_list_folder(const char *path, neo__name_visitor *visit, void *context) {
    listings++;
    return __real_neo__os_list_folder(on_disk(path, &(neo__spelling){0}), visit, context);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void write_photo(const char *path) {
    image_file file = jpeg_with(exif_block(1, true));
    write_file(path, file.bytes, file.size);
}

static void assert_not_found(const char *path, const char *cause) {
    assert_false(neo_texture_is_loaded(neo_texture_load(path)));
    assert_complaint(NEO_ERROR_NOT_FOUND, cause);
}

static void the_wrong_case_in_any_component_is_refused_with_the_right_name(void **state) {
    skip_where_case_is_ignored();
    mkdir("art", 0777);
    mkdir("art/Trees", 0777);
    mkdir("Art", 0777); /* a dead end */
    write_photo("art/Trees/oak.jpg");
    write_photo("art/Érable Дуб.jpg");
    assert_not_found("art/Trees/Oak.JPG", "the letter case is wrong; on disk it is \"oak.jpg\"");
    assert_not_found("art\\trees\\oak.jpg", "on disk it is \"Trees/oak.jpg\"");
    assert_not_found("ART/TREES/OAK.JPG", "on disk it is \"art/Trees/oak.jpg\"");
    assert_not_found("Art/Trees/oak.jpg", "on disk it is \"art/Trees/oak.jpg\"");
    assert_not_found("art/érable дуб.jpg", "on disk it is \"Érable Дуб.jpg\"");
    assert_not_found("ART/Trees/oak.jp", "No such file");
    assert_not_found("art/Trees/oak.jpg/x", "Not a directory");
    assert_true(neo_font_is_null(neo_font_load("art/trees/oak.jpg", 12)));
    assert_complaint(NEO_ERROR_NOT_FOUND, "on disk it is \"Trees/oak.jpg\"");
    listings = 0;
    assert_true(neo_texture_is_loaded(neo_texture_load("art/Trees/oak.jpg")));
    assert_int_equal(listings, 0);
}

static void where_case_is_ignored_it_loads_with_a_warning(void **state) {
    char path[32];
    mkdir("Pics", 0777);
    for (int i = 0; i < 20; i++) {
        (void)snprintf(path, sizeof path, "Pics/p%d.jpg", i);
        write_photo(path);
    }
    ignores_case = true;
    listings = 0;
    for (int i = 0; i < 20; i++) {
        (void)snprintf(path, sizeof path, "Pics/p%d.jpg", i);
        assert_true(neo_texture_is_loaded(neo_texture_load(path)));
    }
    assert_int_equal(listings, 2);
    assert_int_equal(logged.complaints, 0);
    assert_true(neo_texture_is_loaded(neo_texture_load("pics/P3.jpg")));
    ignores_case = false;
    assert_int_equal(logged.complaints--, 1);
    assert_non_null(
        strstr(logged.last, "will not load on Linux: the letter case is wrong; on disk it is \"Pics/p3.jpg"));
    assert_int_equal(neo_error_last(), NEO_OK);
}

static neo_texture loaded_in_log;

static void load_again(neo_log_level level, const char *message, void *user) {
    if (neo_texture_is_null(loaded_in_log)) {
        loaded_in_log = neo_texture_white(); /* so that its own warning does not load again */
        loaded_in_log = neo_texture_load("TWICE.jpg");
    }
}

static void a_file_that_on_log_loads_during_its_own_load_is_one_asset(void **state) {
    write_photo("twice.jpg");
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){0});
    desc.on_log = load_again;
    assert_true(neo_game_init(&desc));
    ignores_case = true;
    neo_texture texture = neo_texture_load("TWICE.jpg");
    ignores_case = false;
    assert_true(neo_texture_is_loaded(texture));
    assert_true(neo_texture_equals(texture, loaded_in_log));
}

static void a_missing_root_is_reported_at_its_use_with_the_folders_tried(void **state) {
    char folder[2048];
    char text[4200];
    assert_non_null(getcwd(folder, sizeof folder));
    unlink("late/a.jpg");
    rmdir("late");
    start_game((neo_game_desc){.asset_root = "late"});
    assert_int_equal(logged.complaints, 0);
    (void)snprintf(text, sizeof text, "/late\" or \"%s/late\"", folder);
    assert_not_found("a.jpg", text);
    assert_true(neo_font_is_null(neo_font_load("a.ttf", 12)));
    assert_complaint(NEO_ERROR_NOT_FOUND, "\"a.ttf\": the asset root is missing");
    write_photo("outside.jpg");
    (void)snprintf(text, sizeof text, "%s/outside.jpg", folder);
    assert_true(neo_texture_is_loaded(neo_texture_load(text)));
    mkdir("late", 0777);
    write_photo("late/a.jpg");
    assert_true(neo_texture_is_loaded(neo_texture_load("a.jpg")));

    if (!IS_WINDOWS) {
        start_game((neo_game_desc){.asset_root = "Late"});
        (void)snprintf(text, sizeof text, "in another letter case there is \"%s/late\"", folder);
        assert_not_found("a.jpg", text);
    }
    (void)snprintf(text, sizeof text, "%s/nowhere", folder);
    start_game((neo_game_desc){.asset_root = text});
    assert_not_found("a.jpg", "the asset root is missing");
    assert_null(strstr(logged.last, " or "));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_wrong_case_in_any_component_is_refused_with_the_right_name),
        GAME_TEST(where_case_is_ignored_it_loads_with_a_warning),
        GAME_TEST(a_file_that_on_log_loads_during_its_own_load_is_one_asset),
        GAME_TEST(a_missing_root_is_reported_at_its_use_with_the_folders_tried),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
