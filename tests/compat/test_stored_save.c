/* Players keep these files, so every later libneo must open them. Never edit one: add new ones beside it. */
#include "../addons/save/saving.h"

static void put_stored(const char *stored, const char *path) {
    size_t size;
    unsigned char *text = read_file(stored, &size);
    store_level(0); /* for its folder */
    write_file(path, text, size);
    free(text);
}

static void assert_whole(neo_save save) {
    const char *keys[8];
    assert_int_equal(neo_save_keys(save, keys, COUNT_OF(keys)), 6);
    assert_string_equal(keys[0], "level");
    assert_int_equal(neo_save_int(save, "level", 0), 12);
    assert_true(neo_save_float(save, "volume", 0) == 0.8 && neo_save_bool(save, "hard", false));
    assert_string_equal(neo_save_string(save, "name", ""), "Zoë");
    assert_true(neo_save_int(save, "lowest", 0) == INT64_MIN);
    assert_string_equal(neo_save_string(save, "a \"key\"", ""), "two\nlines\\");
}

static void a_save_of_version_1_opens_and_outlasts_a_write(void **state) {
    put_stored(STORED_FOLDER "/format-1/save.json", SAVE_FILE);
    neo_save save = open_slot();
    assert_int_equal(neo_save_opened_as(save), NEO_SAVE_LOADED);
    assert_whole(save);
    assert_true(neo_save_write(save));
    assert_whole(reopen(save));
}

static void a_save_of_version_2_has_its_lists_and_sections(void **state) {
    put_stored(STORED_FOLDER "/format-2/save.json", SAVE_FILE);
    neo_save save = open_slot();
    int times[3];
    float shares[2];
    const char *friends[2];
    assert_true(neo_save_ints(save, "times", times, 3) == 3 && times[1] == -2);
    assert_true(neo_save_floats(save, "shares", shares, 2) == 2 && shares[0] == 0.1f);
    assert_int_equal(neo_save_strings(save, "friends", friends, 2), 2);
    assert_string_equal(friends[0], "Zoë");
    assert_true(neo_save_bool(neo_save_section(neo_save_section(save, "options"), "video"), "full", false));
    assert_string_equal(neo_save_string(neo_save_item(save, "bag", 1), "kind", ""), "key");
}

/* The stored world's game. None of its callbacks is run. */
typedef struct {
    neo_component base;
    int bumps, stays, starts;
    float glow;
    neo_object partner;
    neo_component_ref partner_body;
    neo_timer fuse;
    neo_machine mood;
    char name[12];
} critter;
NEO_DEFINE(critter, .fields = NEO_FIELDS(critter, bumps, stays, starts, glow, partner, partner_body, fuse, mood, name));

static struct tally {
    int score, exits, pings;
    neo_object hero;
    float fade;
} tally;

#define CALLBACK_NAMED(name) \
    static void name(void) { fail_msg("%s ran", #name); }
CALLBACK_NAMED(is_bored)
CALLBACK_NAMED(light_up)
CALLBACK_NAMED(hear_bump)
CALLBACK_NAMED(hatch)
CALLBACK_NAMED(has_scored)
CALLBACK_NAMED(stroll)

static const char *world_text(neo_save save, const char *key) {
    return neo_save_string(neo_save_section(save, key), "neo-world", "");
}

/* A later release may write more than is stored, but every stored word must come back, in its order. */
static void assert_has_every_word(const char *text, const char *stored) {
    for (size_t length; *stored; stored += length + (stored[length] != '\0')) {
        length = strcspn(stored, " \n");
        while (*text && (strcspn(text, " \n") != length || memcmp(text, stored, length) != 0))
            text += strcspn(text, " \n") + 1;
        if (!*text)
            fail_msg("this is lost: %.80s", stored);
        text += length + 1;
    }
}

static void a_world_of_version_1_is_restored_whole(void **state) {
    put_stored(STORED_FOLDER "/format-2/save.json", SAVE_FILE);
    neo_game_screenshot("sheet.png");
    neo_state_describe("tally", &tally, sizeof tally, NEO_FIELDS(struct tally, score, exits, pings, hero, fade));
    assert_true(neo_component_register(NEO_TYPE(critter)) && NEO_REGISTER_CALLBACK(is_bored) &&
                NEO_REGISTER_CALLBACK(light_up) && NEO_REGISTER_CALLBACK(hear_bump) && NEO_REGISTER_CALLBACK(hatch) &&
                NEO_REGISTER_CALLBACK(has_scored) && NEO_REGISTER_CALLBACK(stroll));
    neo_input_map_bind(neo_input_map_create(NEO_NULL(neo_world)), "left", NEO_KEY_LEFT);
    neo_save save = open_slot();
    assert_true(neo_save_restore_world(save, "level", world));
    assert_string_equal(NEO_GET(tally.hero, critter)->name, "hero");
    assert_true(neo_save_set_world(save, "again", world));
    assert_true(strlen(world_text(save, "level")) > 30000);
    assert_has_every_word(world_text(save, "again"), world_text(save, "level"));
}

static void a_recording_of_version_1_gives_back_its_save(void **state) {
    start_game((neo_game_desc){.replay = STORED_FOLDER "/format-1/save.replay"});
    neo_save save = open_slot();
    assert_int_equal(neo_save_opened_as(save), NEO_SAVE_LOADED);
    assert_whole(save);
}

static void a_recording_of_version_2_gives_back_what_was_read(void **state) {
    start_game((neo_game_desc){.replay = STORED_FOLDER "/format-2/save.replay"});
    neo_save save = open_slot();
    assert_int_equal(neo_save_opened_as(save), NEO_SAVE_LOADED);
    assert_true(neo_save_has(save, "unread"));
    neo_save_remove(save, "unread");
    assert_whole(save);
    tick(1);
    assert_true(neo_input_has_mouse());
    tick(1);
    assert_false(neo_input_has_mouse());
    save = reopen(save);
    assert_int_equal(neo_save_opened_as(save), NEO_SAVE_RECOVERED);
    assert_true(!neo_save_has(save, "level") && neo_save_bool(save, "hard", false));
    assert_true(neo_save_is_null(neo_save_open("game", "other")));
    assert_complaint(NEO_ERROR_IO, "game/other.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SAVE_TEST(a_save_of_version_1_opens_and_outlasts_a_write),
        SAVE_TEST(a_save_of_version_2_has_its_lists_and_sections),
        SAVE_TEST(a_world_of_version_1_is_restored_whole),
        SAVE_TEST(a_recording_of_version_1_gives_back_its_save),
        SAVE_TEST(a_recording_of_version_2_gives_back_what_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
