/* The log of characters that no font has. */
#include "support.h"

static void assert_logged(int lines, const char *last) {
    assert_int_equal(logged.complaints, lines);
    assert_non_null(strstr(logged.last, last));
    logged.complaints = 0;
}

static void each_missing_glyph_is_logged_once_with_its_font(void **state) {
    neo_text_add(spawn("label", 32, 32), neo_font_default(), "aЖЖ");
    neo_game_draw();
    neo_game_draw();
    neo_font_measure(neo_font_builtin(3), "Ж");
    assert_logged(1, "the built-in font has no glyph for U+0416");
    neo_font_measure(neo_font_load(dejavu_sans(), 16), "一丁丂七丄丅");
    neo_font_measure_wrapped(neo_font_load(dejavu_sans(), 20), "一丁", 5);
    assert_logged(6, "DejaVuSans.ttf\" has no glyph for U+4E05");
    assert_int_equal(neo_error_last(), NEO_OK);
}

static void controls_and_what_a_fallback_has_are_not_logged(void **state) {
    neo_text *text = neo_text_add(spawn("label", 32, 32), neo_font_default(), "Ж\t\r\n\x01\x7F\xC2\x85\xEF\xBB\xBF");
    neo_text_bounds(text);
    neo_font_set_fallback(neo_font_default(), neo_font_load(dejavu_sans(), 12));
    neo_game_draw();
    assert_int_equal(logged.complaints, 0);
    neo_font_set_fallback(neo_font_default(), NEO_NULL(neo_font));
    neo_game_draw();
    assert_logged(1, "U+0416");
}

static neo_text *console;

static void show_line(neo_log_level level, const char *message, void *user) {
    neo_text_set(console, message);
    trace("%d", neo_font_measure(neo_font_default(), "Я").x > 0);
}

static void on_log_may_replace_the_text_that_is_measured(void **state) {
    start_game((neo_game_desc){.on_log = show_line});
    console = neo_text_add(spawn("console", 0, 0), neo_font_default(), "Ж and Д");
    neo_font_measure(neo_font_default(), neo_text_string(console));
    assert_trace("1 1");
    assert_non_null(strstr(neo_text_string(console), "U+0414"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_missing_glyph_is_logged_once_with_its_font),
        GAME_TEST(controls_and_what_a_fallback_has_are_not_logged),
        GAME_TEST(on_log_may_replace_the_text_that_is_measured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
