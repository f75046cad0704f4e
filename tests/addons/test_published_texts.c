/* Public .po and BMFont files in $NEO_TEST_CONTENT, against the answers that GNU gettext and other readers gave. They
 * are read with jansson. Skipped without that folder. */
#include "support.h"

#include <jansson.h>

static char path[4096];

static json_t *answers_for(const char *name) {
    size_t size;
    if (!getenv("NEO_TEST_CONTENT"))
        skip();
    (void)snprintf(path, sizeof path, "%s/%s.answer.json", getenv("NEO_TEST_CONTENT"), name);
    char *text = (char *)read_file(path, &size);
    json_t *answers = json_loadb(text, size, 0, NULL);
    free(text);
    assert_non_null(answers);
    *strstr(path, ".answer.json") = '\0';
    return answers;
}

static const char *text_in(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}
static int number_at(const json_t *array, size_t index) {
    return (int)json_integer_value(json_array_get(array, index));
}

static int check_messages(const char *name) {
    json_t *answers = answers_for(name);
    const json_t *entries = json_object_get(answers, "entries");
    int checked = 0;
    assert_true(neo_language_load(path));
    for (size_t i = 0; i < json_array_size(entries); i++) {
        const json_t *entry = json_array_get(entries, i);
        const json_t *forms = json_object_get(entry, "by_n");
        if (!forms && ++checked)
            assert_string_equal(neo_tr_in(text_in(entry, "ctx"), text_in(entry, "id")), text_in(entry, "str"));
        for (size_t n = 0; n < json_array_size(forms); n++, checked++)
            assert_string_equal(neo_tr_plural(text_in(entry, "ctx"), text_in(entry, "id"), text_in(entry, "plural"),
                                              number_at(json_object_get(answers, "n"), n)),
                                json_string_value(json_array_get(forms, n)));
    }
    json_decref(answers);
    return checked;
}

static void every_answer_is_gettexts(void **state) {
    const char *const names[] = {"po/gnome-mines/ar.po", "po/gnome-mines/ja.po",  "po/gnome-mines/pl.po",
                                 "po/gnome-mines/ru.po", "po/supertuxkart/ar.po", "po/supertuxkart/ru.po"};
    int checked = 0;
    for (int i = 0; i < COUNT_OF(names); i++)
        checked += check_messages(names[i]);
    print_message("%d answers\n", checked);
    assert_true(checked > 3000);
}

/* Writes a character as UTF-8, and returns its end. */
static char *encode(int c, char *out) {
    const int more = (c >= 0x80) + (c >= 0x800) + (c >= 0x10000);
    *out++ = (char)(more ? 0xFF80 >> more | c >> 6 * more : c);
    for (int i = more - 1; i >= 0; i--)
        *out++ = (char)(0x80 | (c >> 6 * i & 0x3F));
    *out = '\0';
    return out;
}

static float width_of(neo_font font, int first, int second) {
    char text[9];
    encode(second, encode(first, text));
    return neo_font_measure(font, text).x;
}

static bool is_printed(int c) { return c >= ' ' && (c < 0x7F || c >= 0xA0) && c != 0xAD && c < 0x300; }

/* Some of the files come without their pages, so they are copied to beside blank ones. */
static neo_font load_with_blank_pages(const json_t *answers) {
    size_t size;
    unsigned char *bytes = read_file(path, &size);
    write_file("copy.fnt", bytes, size);
    free(bytes);
    start_game((neo_game_desc){.width = (int)json_integer_value(json_object_get(answers, "scaleW")),
                               .height = (int)json_integer_value(json_object_get(answers, "scaleH"))});
    const json_t *pages = json_object_get(answers, "pages");
    for (size_t i = 0; i < json_array_size(pages); i++)
        assert_true(neo_game_screenshot(json_string_value(json_array_get(pages, i))));
    return neo_font_load("copy.fnt", 0);
}

static void check_font(const char *name, bool has_pages) {
    json_t *answers = answers_for(name);
    const neo_font font = has_pages ? neo_font_load(path, 0) : load_with_blank_pages(answers);
    const json_t *characters = json_object_get(answers, "chars");
    const json_t *kernings = json_object_get(answers, "kernings");
    assert_near(neo_font_line_height(font), (double)json_integer_value(json_object_get(answers, "lineHeight")));
    assert_true(json_array_size(characters) > 0);
    for (size_t i = 0; i < json_array_size(characters); i++)
        if (is_printed(number_at(json_array_get(characters, i), 0)))
            assert_near(width_of(font, number_at(json_array_get(characters, i), 0), 0),
                        number_at(json_array_get(characters, i), 7));
    for (size_t i = 0; i < json_array_size(kernings); i++) {
        const int first = number_at(json_array_get(kernings, i), 0);
        const int second = number_at(json_array_get(kernings, i), 1);
        if (is_printed(first) && is_printed(second))
            assert_near(width_of(font, first, second) - width_of(font, first, 0) - width_of(font, second, 0),
                        number_at(json_array_get(kernings, i), 2));
    }
    json_decref(answers);
}

static void every_advance_and_kerning_is_as_published(void **state) {
    const char *const whole[] = {"bmfont/bmfont-rs/examples/anton_latin.fnt",
                                 "bmfont/monogame-extended/test-font-binary.fnt",
                                 "bmfont/monogame-extended/test-font-text.fnt",
                                 "bmfont/monogame-extended/test-font-xml.fnt",
                                 "bmfont/pixijs/Roboto-Regular.fnt",
                                 "bmfont/three-bmfont-text/Norwester-Multi-32.fnt",
                                 "bmfont/three-bmfont-text/Norwester-Multi-64.fnt"};
    const char *const bare[] = {"bmfont/bmfont-rs/ok/medium.bin", "bmfont/bmfont-rs/ok/medium.txt",
                                "bmfont/bmfont-rs/ok/medium.xml", "bmfont/sharpfnt/Binary.fnt",
                                "bmfont/sharpfnt/Text.fnt"};
    for (int i = 0; i < COUNT_OF(whole); i++)
        check_font(whole[i], true);
    for (int i = 0; i < COUNT_OF(bare); i++)
        check_font(bare[i], false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(every_answer_is_gettexts),
        GAME_TEST(every_advance_and_kerning_is_as_published),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
