/* What the suites for saves share. */
#ifndef NEO_TESTS_SAVING_H
#define NEO_TESTS_SAVING_H

#include "support.h"

#include <neo/save.h>

#define SAVE_FILE "data-home/game/slot.json"

/* A game with no save. The folder is set here too, so that a suite which is run by hand leaves the user's alone. */
static inline int set_up_saves(void **state) {
    char working[2048];
    char folder[4096];
    assert_non_null(getcwd(working, sizeof working));
    (void)snprintf(folder, sizeof folder, "%s/data-home", working);
    setenv("XDG_DATA_HOME", folder, 1);
    unlink(SAVE_FILE);
    unlink(SAVE_FILE ".bak");
    unlink(SAVE_FILE ".damaged");
    unlink(SAVE_FILE ".cleared");
    return set_up(state);
}

#define SAVE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_saves, tear_down)

static inline neo_save open_slot(void) { return neo_save_open("game", "slot"); }

static inline neo_save reopen(neo_save save) {
    neo_save_close(save);
    return open_slot();
}

static inline void store_level(int level) {
    neo_save save = open_slot();
    assert_true(neo_save_set_int(save, "level", level) && neo_save_write(save));
    neo_save_close(save);
}

static inline int stored_level(neo_save_origin expected) {
    neo_save save = open_slot();
    assert_true(neo_save_is_open(save));
    assert_int_equal(neo_save_opened_as(save), expected);
    int level = (int)neo_save_int(save, "level", -1);
    neo_save_close(save);
    return level;
}

static inline void put_save(const char *text) {
    store_level(0); /* for its folder */
    write_file(SAVE_FILE, text, strlen(text));
}

static inline bool file_holds(const char *path, const char *fragment) {
    size_t size;
    char *text = (char *)read_file(path, &size);
    bool is_found = strstr(text, fragment) != NULL;
    free(text);
    return is_found;
}

static inline bool exists(const char *path) { return access(path, F_OK) == 0; }

#endif
