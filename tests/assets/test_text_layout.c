/* Text layout: UTF-8, word wrap, alignment, kerning, fallbacks and tabs. */
#include "support.h"

static neo_text *label(neo_font font, const char *string) {
    neo_text *text = neo_text_add(spawn("label", 2, 2), font, string);
    text->anchor = neo_v2(0, 0);
    return text;
}

static float width_of(const char *string) { return neo_font_measure(neo_font_default(), string).x; }

static void assert_drawn_as(const char *string, float wrap_width, const char *lines) {
    neo_text *text = label(neo_font_default(), lines);
    neo_color expected[64 * 64];
    assert_true(neo_game_read_pixels(0, 0, 64, 64, expected));
    neo_text_set(text, string);
    text->wrap_width = wrap_width;
    capture();
    assert_true(count_pixels(NEO_WHITE) > 0);
    if (memcmp(picture.pixels, expected, sizeof expected) != 0)
        fail_msg("\"%s\" is not drawn as \"%s\"", string, lines);
    neo_vec2 size = neo_font_measure(text->font, lines);
    assert_vec2(neo_font_measure_wrapped(text->font, string, wrap_width), size.x, size.y);
    neo_object_destroy(text->base.object);
    tick(1);
}

static void utf8_is_cut_between_characters(void **state) {
    char typed[] = "aé€";
    assert_int_equal(neo_utf8_length(typed), 3);
    assert_int_equal(neo_utf8_offset(typed, 2), 3);
    assert_int_equal(neo_utf8_offset(typed, 9), 6);
    assert_int_equal(neo_utf8_offset(typed, -1), 0);
    const char *const left[] = {"aé", "a", "", ""};
    for (int i = 0; i < COUNT_OF(left); i++) {
        neo_utf8_pop(typed);
        assert_string_equal(typed, left[i]);
    }
    char limited[] = "aé€";
    neo_utf8_truncate(limited, 4);
    assert_string_equal(limited, "aé");
    neo_utf8_pop(NULL);
    neo_utf8_truncate(NULL, 1);
    assert_int_equal(neo_utf8_length(NULL) + neo_utf8_offset(NULL, 1), 0);
}

static void a_malformed_sequence_is_one_replacement_character(void **state) {
    assert_drawn_as("a\xFFz", 0, "a\uFFFDz");
    char *cut = strdup("a\xE2\x82"); /* on the heap, where a sanitizer sees a read past the end */
    assert_int_equal(neo_utf8_length(cut), 2);
    assert_drawn_as(cut, 50, "a\uFFFD");
    neo_utf8_pop(cut);
    assert_string_equal(cut, "a");
    free(cut);
}

static void words_break_at_spaces_and_hyphens_and_else_anywhere(void **state) {
    float five = width_of("nnnnn");
    assert_drawn_as("nnnnnnnnnnnn", five, "nnnnn\nnnnnn\nnn");
    assert_drawn_as("nn nnnn   n", five, "nn\nnnnn\nn");
    assert_drawn_as("nn-nnnn", five, "nn-\nnnnn");
    assert_drawn_as("n nn\u00A0nn", five, "n\nnn\u00A0nn");
    assert_drawn_as("nn\u200Bnnnn", five, "nn\nnnnn");
    assert_drawn_as("nnnnn \r\nn", five, "nnnnn\nn");
    assert_drawn_as("abé", 1, "a\nb\né");
}

static void han_breaks_anywhere_but_before_closing_marks(void **state) {
    float five = width_of("一二三四五");
    assert_drawn_as("一二三四五六七八九十百千", five, "一二三四五\n六七八九十\n百千");
    assert_drawn_as("一二三四五。六", five, "一二三四\n五。六");
    assert_drawn_as("一二三四「五」", five, "一二三四\n「五」");
    logged.complaints = 0; /* the built-in font lacks these characters */
}

static void invisible_characters_do_not_change_where_lines_break(void **state) {
    float five = width_of("一二三四五");
    assert_drawn_as("一二三四五\uFE00。六", five, "一二三四\n五。六");
    assert_drawn_as("一二三四「\uFEFF五」", five, "一二三四\n「五」");
    assert_drawn_as("一二三四五\u2060六", five, "一二三四\n五六");
    logged.complaints = 0; /* the built-in font lacks these characters */
}

static neo_font dejavu(int size) { return neo_font_load(dejavu_sans(), size); }

static void three_lines_measure_three_lines_and_hold_their_ink(void **state) {
    const neo_font fonts[] = {neo_font_default(), dejavu(14)};
    const char *const strings[] = {"a\nb\nc", "a\r\nb\r\nc"};
    for (int i = 0; i < 4; i++) {
        neo_text *text = label(fonts[i / 2], strings[i % 2]);
        float line = neo_font_line_height(text->font);
        neo_rect box = neo_text_bounds(text);
        assert_rect(box, 2, 2, neo_font_measure(text->font, "b").x, 3 * line);
        capture();
        assert_true(extent_except(NEO_BLACK).h > 2 * line);
        assert_true(neo_rect_equals(neo_rect_union(box, extent_except(NEO_BLACK)), box));
        text->base.enabled = false;
    }
}

static void lines_align_within_the_box(void **state) {
    neo_text *text = label(neo_font_default(), "H");
    capture();
    float start = extent_of(NEO_WHITE).x;
    text->wrap_width = width_of("H") + 40;
    for (int align = NEO_ALIGN_START; align <= NEO_ALIGN_END; align++) {
        text->align = (neo_align)align;
        capture();
        assert_near(extent_of(NEO_WHITE).x, start + 20.0f * (float)align);
    }
    text->wrap_width = 0;
    neo_text_set(text, "H\n     ");
    capture();
    assert_near(extent_of(NEO_WHITE).x, start + width_of("     ") - width_of("H"));
}

static void write_font_without_kern_table(const char *path) {
    size_t size;
    unsigned char *file = read_file(dejavu_sans(), &size);
    int renamed = 0;
    for (size_t table = 0; table < file[5]; table++) {
        unsigned char *tag = file + 12 + 16 * table;
        if (memcmp(tag, "kern", 4) == 0) {
            tag[3] = 'x';
            renamed++;
        }
    }
    write_file(path, file, size);
    free(file);
    assert_int_equal(renamed, 1);
}

static void kerning_works_from_either_table(void **state) {
    write_font_without_kern_table("gpos.ttf");
    const neo_font fonts[] = {dejavu(32), neo_font_load("gpos.ttf", 32)};
    for (int i = 0; i < COUNT_OF(fonts); i++) {
        assert_within(neo_font_measure(fonts[i], "To").x, 35, 1);
        assert_near(neo_font_measure(fonts[i], "HH").x, 2 * neo_font_measure(fonts[i], "H").x);
        neo_text *text = label(fonts[i], "To");
        capture();
        assert_true(neo_rect_max(extent_except(NEO_BLACK)).x <= 2 + 36);
        text->base.enabled = false;
    }
}

static void a_fallback_supplies_what_is_missing_until_it_goes(void **state) {
    neo_font fallback = dejavu(12);
    neo_text *text = label(neo_font_default(), "aЖ");
    float own = width_of("a");
    float without = width_of("a\uFFFD");
    assert_near(neo_text_bounds(text).w, without);
    assert_true(neo_font_set_fallback(text->font, neo_font_builtin(2)));
    assert_true(neo_font_set_fallback(neo_font_builtin(2), fallback));
    assert_near(neo_text_bounds(text).w, own + neo_font_measure(fallback, "Ж").x);
    capture();
    assert_within(neo_rect_max(extent_except(NEO_BLACK)).x, 2 + neo_text_bounds(text).w, 1);
    assert_false(neo_font_set_fallback(fallback, text->font));
    assert_complaint(NEO_ERROR_ARGUMENT, "itself");
    neo_font_destroy(fallback);
    assert_near(neo_text_bounds(text).w, without);
}

static void a_tab_goes_to_the_next_stop_of_four_spaces(void **state) {
    float stop = width_of("    x") - width_of("x");
    assert_near(width_of("\tx"), stop + width_of("x"));
    assert_near(width_of("i\tx"), stop + width_of("x"));
    assert_near(width_of("    \tx"), 2 * stop + width_of("x"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(utf8_is_cut_between_characters),
        PIXEL_TEST(a_malformed_sequence_is_one_replacement_character),
        PIXEL_TEST(words_break_at_spaces_and_hyphens_and_else_anywhere),
        PIXEL_TEST(han_breaks_anywhere_but_before_closing_marks),
        PIXEL_TEST(invisible_characters_do_not_change_where_lines_break),
        PIXEL_TEST(three_lines_measure_three_lines_and_hold_their_ink),
        PIXEL_TEST(lines_align_within_the_box),
        PIXEL_TEST(kerning_works_from_either_table),
        PIXEL_TEST(a_fallback_supplies_what_is_missing_until_it_goes),
        GAME_TEST(a_tab_goes_to_the_next_stop_of_four_spaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
