/* Translations: reading .po files, answering from them, and the texts that follow the language. */
#include "support.h"

static const char polish[] = "\xEF\xBB\xBF# A comment\r\n"
                             "msgid \"\"\r\nmsgstr \"\"\r\n\"Language: pl_PL\\n\"\r\n"
                             "\"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 "
                             "\"\r\n\"|| n%100>=20) ? 1 : 2);\\n\"\r\n\r\n"
                             "msgid \"Open\"\r\nmsgstr \"Otwórz\"\r\n"
                             "msgctxt \"a shop\"\r\nmsgid \"Open\"\r\nmsgstr \"Czynne\"\r\n"
                             "#, fuzzy\r\nmsgid \"Shut\"\r\nmsgstr \"Zgadywane\"\r\n"
                             "msgid \"Empty\"\r\nmsgstr \"\"\r\n"
                             "#~ msgid \"Old\"\r\n#~ msgstr \"Stare\"\r\n"
                             "msgid \"a\\n\\\"b\\\"\"\r\nmsgstr \"\\t\\101\"\r\n\"\\x42\"\r\n"
                             "msgid \"%s hits %s\"\r\nmsgstr \"%2$s obrywa od: %1$s\"\r\n"
                             "msgid \"%d cat\"\r\nmsgid_plural \"%d cats\"\r\nmsgstr[0] \"kot\"\r\nmsgstr[1] \"%d "
                             "koty\"\r\nmsgstr[2] \"%d kotów\"";

static void speak_polish(void) {
    write_file("pl.po", polish, strlen(polish));
    assert_true(neo_language_load("pl.po"));
}

static const char *cats(int64_t count) { return neo_tr_plural(NULL, "%d cat", "%d cats", count); }

static void messages_go_by_context_and_count(void **state) {
    assert_string_equal(cats(1), "%d cat");
    assert_string_equal(cats(0), "%d cats");
    speak_polish();
    assert_string_equal(neo_language_code(), "pl_PL");
    assert_string_equal(neo_tr("Open"), "Otwórz");
    assert_string_equal(neo_tr_in("a shop", "Open"), "Czynne");
    assert_string_equal(neo_tr_in("a door", "Open"), "Open");
    assert_string_equal(neo_tr("a\n\"b\""), "\tAB");
    const char *const untouched[] = {"Shut", "Empty", "Old", "Unknown", ""};
    for (int i = 0; i < COUNT_OF(untouched); i++)
        assert_string_equal(neo_tr(untouched[i]), untouched[i]);
    assert_string_equal(cats(1), "kot");
    assert_string_equal(cats(22), "%d koty");
    assert_string_equal(cats(-3), "%d koty");
    assert_string_equal(cats(112), "%d kotów");
    const char *kept = neo_tr("Open");
    assert_true(neo_language_load(NULL));
    assert_string_equal(neo_tr("Open"), "Open");
    assert_string_equal(neo_language_code(), "");
    assert_string_equal(kept, "Otwórz");
}

static void texts_and_labels_follow_the_language(void **state) {
    neo_text *plain = neo_text_add(spawn(NULL, 0, 0), neo_font_default(), neo_tr("Open"));
    neo_text *formatted = neo_text_add(spawn(NULL, 0, 0), neo_font_default(), NULL);
    const neo_ui canvas = neo_ui_canvas_create(NULL);
    const neo_ui label = neo_ui_label_add(canvas, NULL);
    const neo_ui name = neo_ui_label_add(canvas, "Open");
    const neo_ui field = neo_ui_field_add(canvas, &(neo_ui_field_desc){.text = neo_tr("Open")});
    char player[] = "Open";
    neo_text_setf(formatted, neo_tr("%s hits %s"), player, neo_tr("Open"));
    neo_ui_set_textf(label, neo_tr_plural(NULL, "%d cat", "%d cats", 5), 5);
    player[0] = 'X';
    cats(1);
    const float width = neo_ui_bounds(label).w;
    speak_polish();
    assert_string_equal(neo_text_string(plain), "Otwórz");
    assert_string_equal(neo_text_string(formatted), "Otwórz obrywa od: Open");
    assert_string_equal(neo_ui_text(label), "5 kotów");
    assert_true(neo_ui_bounds(label).w > width);
    assert_string_equal(neo_ui_text(name), "Open");
    assert_string_equal(neo_ui_text(field), "Open");
    neo_text_set(plain, "Otwórz");
    neo_language_load(NULL);
    assert_string_equal(neo_text_string(plain), "Otwórz");
    assert_string_equal(neo_text_string(formatted), "Open hits Open");
    assert_string_equal(neo_ui_text(label), "5 cats");
}

static void the_language_rewinds_with_its_labels(void **state) {
    const neo_ui label = neo_ui_label_add(neo_ui_canvas_create(NULL), neo_tr("Open"));
    const neo_snapshot before = neo_snapshot_take();
    speak_polish();
    const neo_snapshot after = neo_snapshot_take();
    assert_true(neo_snapshot_restore(before));
    assert_string_equal(neo_ui_text(label), "Open");
    assert_string_equal(neo_tr("Open"), "Open");
    assert_true(neo_snapshot_restore(after));
    assert_string_equal(neo_ui_text(label), "Otwórz");
    assert_string_equal(neo_tr("Open"), "Otwórz");
}

static void a_wrong_placeholder_gives_the_games_own_text(void **state) {
    const char *const wrong[] = {"%s", "%d %d", "%n", "%2$d", "%f", "%1$s", "100%", "%*d", "%lld", "%99999999999$d"};
    const neo_ui label = neo_ui_label_add(neo_ui_canvas_create(NULL), NULL);
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        char messages[128];
        (void)snprintf(messages, sizeof messages, "msgid \"%%d gold\"\nmsgstr \"%s\"\n", wrong[i]);
        load_language("fr", messages);
        assert_int_equal(logged.complaints--, 1);
        assert_non_null(strstr(logged.last, "line 4"));
        neo_ui_set_textf(label, neo_tr("%d gold"), 7);
        assert_string_equal(neo_ui_text(label), "7 gold");
    }
}

static void a_bad_file_names_its_line_and_changes_nothing(void **state) {
    static const char *const cases[][2] = {
        {"msgid \"a\"\nmsgstr \"b\n", "line 2: a string has no closing"},
        {"\nmsgid \"a\"\nmsgid \"b\"\n", "line 3: msgstr should come here"},
        {"msgid \"a\"\nmsgstr \"\\q\"\n", "line 2: a backslash"},
        {"msgid \"a\"\nmsgstr \"caf\xE9\"\n", "line 2: this is not UTF-8"},
        {"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n", "line 4: this message has been translated above"},
        {"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"\n", "line 3: the forms of a plural"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n +;\"\n", "line 2: the header's Plural-Forms"},
        {"\xDE\x12\x04\x95", "a compiled .mo file"}};
    speak_polish();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file("bad.po", cases[i][0], strlen(cases[i][0]));
        assert_false(neo_language_load("bad.po"));
        assert_complaint(NEO_ERROR_FORMAT, cases[i][1]);
        assert_string_equal(neo_tr("Open"), "Otwórz");
    }
}

static void a_plural_rule_that_divides_by_zero_gives_a_form(void **state) {
    load_language("xx", "\"Plural-Forms: nplurals=2; plural=7 / n + n % 0;\\n\"\nmsgid \"a\"\nmsgid_plural "
                        "\"b\"\nmsgstr[0] \"c\"\nmsgstr[1] \"d\"\n");
    assert_string_equal(neo_tr_plural(NULL, "a", "b", 0), "c");
    assert_string_equal(neo_tr_plural(NULL, "a", "b", 1), "c");
}

static void the_direction_comes_from_the_language(void **state) {
    const char *const codes[] = {"ar", "he_IL", "fa", "pa-Arab", "en", "ast", "ks@latin", ""};
    for (int i = 0; i < COUNT_OF(codes); i++) {
        load_language(codes[i], "");
        assert_int_equal(neo_language_is_right_to_left(), i < 4);
    }
}

static void an_edited_file_is_loaded_again(void **state) {
    const char edited[] = "msgid \"Open\"\nmsgstr \"Otwieraj\"\n";
    speak_polish();
    const neo_ui label = neo_ui_label_add(neo_ui_canvas_create(NULL), neo_tr("Open"));
    write_file("pl.po", edited, strlen(edited));
    assert_int_equal(neo_asset_reload(), 1);
    assert_string_equal(neo_ui_text(label), "Otwieraj");
}

static void a_percentage_is_no_placeholder(void **state) {
    load_language("de", "#, c-format\nmsgid \"50% off\"\nmsgstr \"50% Rabatt\"\n");
    assert_string_equal(neo_tr("50% off"), "50% Rabatt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(messages_go_by_context_and_count),
        GAME_TEST(texts_and_labels_follow_the_language),
        GAME_TEST(the_language_rewinds_with_its_labels),
        GAME_TEST(a_wrong_placeholder_gives_the_games_own_text),
        GAME_TEST(a_bad_file_names_its_line_and_changes_nothing),
        GAME_TEST(a_plural_rule_that_divides_by_zero_gives_a_form),
        GAME_TEST(the_direction_comes_from_the_language),
        GAME_TEST(an_edited_file_is_loaded_again),
        GAME_TEST(a_percentage_is_no_placeholder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
