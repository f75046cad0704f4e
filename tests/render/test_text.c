/* Text: measuring, wrapping and drawing it, and the text component's string. */
#include "support.h"

static neo_text *text_at(float x, float y, neo_font font, const char *string) {
    neo_text *text = neo_text_add(spawn("text", x, y), font, string);
    text->anchor = neo_v2(0, 0);
    return text;
}

static neo_color *copy_picture(void) {
    capture();
    size_t size = (size_t)picture.width * picture.height * sizeof(neo_color);
    return memcpy(malloc(size), picture.pixels, size);
}

static void assert_picture_is(neo_color *expected) {
    capture();
    assert_memory_equal(picture.pixels, expected, (size_t)picture.width * picture.height * sizeof(neo_color));
    free(expected);
}

static void the_builtin_font_has_capitals_of_seven_pixels_and_scales(void **state) {
    neo_text *text = text_at(4, 4, neo_font_default(), "H");
    text->color = NEO_RED;
    capture();
    neo_rect small = extent_of(NEO_RED);
    int ink = count_pixels(NEO_RED);
    assert_rect(small, 4, 7, neo_font_measure(text->font, "H").x - 1, 7);
    text->font = neo_font_builtin(3);
    capture();
    assert_rect(extent_of(NEO_RED), 4, 13, small.w * 3, 21);
    assert_int_equal(count_pixels(NEO_RED), ink * 9);
    assert_near(neo_font_line_height(text->font), 36);
}

static void the_builtin_font_covers_latin_1(void **state) {
    neo_text *text = text_at(4, 4, neo_font_default(), "\xEF\xBF\xBD");
    neo_color *missing = copy_picture();
    for (int c = '!'; c <= 0xFF; c++) {
        if ((c >= 0x7F && c <= 0xA0) || c == 0xAD)
            continue;
        char encoded[] = {(char)(c < 0x80 ? c : 0xC0 | c >> 6), (char)(c < 0x80 ? 0 : 0x80 | (c & 63)), 0};
        neo_text_set(text, encoded);
        capture();
        assert_true(count_pixels(NEO_WHITE) > 0);
        assert_memory_not_equal(picture.pixels, missing, sizeof(neo_color) * 64 * 64);
    }
    free(missing);
}

static void malformed_text_draws_as_replacement_characters(void **state) {
    neo_text *text = text_at(4, 4, neo_font_default(), "a\xEF\xBF\xBDz\xEF\xBF\xBD");
    neo_color *expected = copy_picture();
    char *cut = strdup("a\xFFz\xE2\x82"); /* on the heap, so that a read past its end is caught */
    neo_text_set(text, cut);
    assert_vec2(neo_font_measure(text->font, cut), neo_text_bounds(text).w, 12);
    free(cut);
    assert_picture_is(expected);
}

static void texts_are_in_front_of_sprites_unless_they_ask(void **state) {
    neo_text *text = text_at(4, 4, neo_font_default(), "Hi");
    text->depth = 5;
    neo_sprite_add(spawn("cover", 32, 32), plain_texture(64, 64, NEO_BLUE));
    capture();
    assert_true(count_pixels(NEO_WHITE) > 10);
    text->sort_among_sprites = true;
    capture();
    assert_int_equal(count_pixels(NEO_WHITE), 0);
}

static void the_anchor_is_a_fraction_of_the_measured_box(void **state) {
    neo_text *text = neo_text_add(spawn("text", 32, 32), neo_font_default(), "one\nthree");
    neo_vec2 size = neo_font_measure(text->font, "one\nthree");
    assert_vec2(size, neo_font_measure(text->font, "three").x, 24);
    assert_rect(neo_text_bounds(text), 32 - size.x / 2, 20, size.x, 24);
    capture();
    assert_true(neo_rect_encloses(neo_rect_grow(neo_text_bounds(text), 0.5f), extent_of(NEO_WHITE)));
    assert_vec2(neo_font_measure(text->font, ""), 0, 0);
}

static void strings_are_copied_and_clones_keep_their_own(void **state) {
    char buffer[] = "first";
    neo_text *text = text_at(0, 0, neo_font_default(), buffer);
    buffer[0] = 'X';
    neo_text *copy = NEO_GET(neo_object_clone(text->base.object), neo_text);
    neo_text_setf(text, "%s %0400d", neo_text_string(text), 7);
    assert_int_equal(strlen(neo_text_string(text)), 406);
    assert_string_equal(neo_text_string(copy), "first");
    neo_text_set(copy, neo_text_string(copy) + 2);
    assert_string_equal(neo_text_string(copy), "rst");
    neo_text_set(copy, NULL);
    assert_string_equal(neo_text_string(copy), "");
}

static bool draws_directly;

static void draw_label(void *user) {
    if (!draws_directly)
        return;
    neo_draw_text(neo_v2(2, 2), NEO_WHITE, NULL, "Score");
    neo_draw_text(neo_v2(2, 40), neo_color_fade(NEO_BLACK, 0), NULL, "faded out");
    neo_draw_textf(neo_v2(62, 30), NEO_RED, &(neo_draw_text_desc){.anchor = {1, 0}}, "%d", 42);
}

static void immediate_text_matches_the_component(void **state) {
    start_game((neo_game_desc){.on_draw_ui = draw_label});
    draws_directly = true;
    neo_color *expected = copy_picture();
    assert_true(count_pixels(NEO_RED) > 10);
    draws_directly = false;
    text_at(2, 2, neo_font_default(), "Score");
    neo_text *number = text_at(62, 30, neo_font_default(), "42");
    number->color = NEO_RED;
    number->anchor.x = 1;
    assert_picture_is(expected);
}

static void outline_fonts_are_kerned_and_stay_in_their_box(void **state) {
    neo_font font = neo_font_load(dejavu_sans(), 32);
    assert_true(neo_font_is_loaded(font));
    assert_within(neo_font_measure(font, "To").x, 35, 1);
    neo_text *text = text_at(4, 4, font, "Tg");
    capture();
    neo_rect ink = extent_except(NEO_BLACK);
    assert_true(neo_rect_encloses(neo_rect_grow(neo_text_bounds(text), 1), ink));
    assert_within(ink.y, 4 + 30 - 23, 1); /* the ascent, less the height of a capital */
    assert_true(count_pixels(NEO_WHITE) > 100);
}

static void text_is_as_sharp_under_a_virtual_resolution(void **state) {
    start_game((neo_game_desc){.width = 96, .height = 96});
    text_at(8, 4, neo_font_load(dejavu_sans(), 48), "R");
    capture();
    int solid = count_pixels(NEO_WHITE);
    int empty = count_pixels(NEO_BLACK);
    start_game((neo_game_desc){
        .width = 24, .height = 24, .window_width = 96, .window_height = 96, .scale_mode = NEO_SCALE_FIT});
    text_at(2, 1, neo_font_load(dejavu_sans(), 12), "R");
    capture();
    assert_int_equal(count_pixels(NEO_WHITE), solid);
    assert_int_equal(count_pixels(NEO_BLACK), empty);
}

static void a_partly_revealed_word_is_where_the_whole_will_be(void **state) {
    neo_text *text = text_at(0, 0, neo_font_default(), "Hé HHHH");
    text->wrap_width = neo_font_measure(text->font, "Hé HH").x;
    text->revealed = 4;
    neo_color *revealed = copy_picture();
    text->revealed = 0;
    capture();
    assert_int_equal(count_pixels(NEO_BLACK), 64 * 64);
    text->revealed = 99;
    neo_text_set(text, "Hé\nH");
    assert_picture_is(revealed);
}

static void draw_outlined(void *user) {
    neo_draw_text(neo_v2(4, 4), NEO_RED, &(neo_draw_text_desc){.outline_color = NEO_BLUE}, "H");
}

static void assert_outlined(float thickness) {
    capture();
    neo_rect ink = extent_of(NEO_RED);
    assert_near(ink.h, 7 * thickness);
    assert_true(neo_rect_equals(extent_of(NEO_BLUE), neo_rect_grow(ink, thickness)));
}

static void an_outline_goes_all_round_and_fades_with_the_text(void **state) {
    neo_text *text = text_at(4, 4, neo_font_builtin(2), "H");
    text->color = NEO_RED;
    text->outline_color = NEO_BLUE;
    assert_outlined(2);
    text->color.a = 0;
    capture();
    assert_area(0, 0, 64, 64, NEO_BLACK);
    neo_ui_style *label = neo_ui_style_of(neo_ui_label_add(neo_ui_canvas_create(NULL), "H"));
    label->color = NEO_RED;
    label->outline_color = NEO_BLUE;
    assert_outlined(1);
    start_game((neo_game_desc){.on_draw_ui = draw_outlined});
    assert_outlined(1);
}

static void each_text_keeps_its_own_size_as_others_come_and_go(void **state) {
    const char *strings[] = {"a", "bbb", "ccccc", "ddddddd"};
    neo_text *texts[3] = {0};
    for (int round = 0; round < 24; round++) {
        neo_text **changed = &texts[round * 2 % 3];
        if (*changed && round % 5 == 0) {
            neo_text_set(*changed, strings[round % 4]);
        } else {
            if (*changed)
                neo_component_remove(&(*changed)->base);
            *changed = neo_text_add(spawn("label", 0, 0), neo_font_default(), strings[round % 4]);
        }
        for (int i = 0; i < COUNT_OF(texts); i++)
            if (texts[i])
                assert_near(neo_text_bounds(texts[i]).w, neo_font_measure(texts[i]->font, neo_text_string(texts[i])).x);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_builtin_font_has_capitals_of_seven_pixels_and_scales),
        PIXEL_TEST(the_builtin_font_covers_latin_1),
        PIXEL_TEST(malformed_text_draws_as_replacement_characters),
        PIXEL_TEST(texts_are_in_front_of_sprites_unless_they_ask),
        PIXEL_TEST(the_anchor_is_a_fraction_of_the_measured_box),
        GAME_TEST(strings_are_copied_and_clones_keep_their_own),
        PIXEL_TEST(immediate_text_matches_the_component),
        PIXEL_TEST(outline_fonts_are_kerned_and_stay_in_their_box),
        PIXEL_TEST(text_is_as_sharp_under_a_virtual_resolution),
        PIXEL_TEST(a_partly_revealed_word_is_where_the_whole_will_be),
        PIXEL_TEST(an_outline_goes_all_round_and_fades_with_the_text),
        GAME_TEST(each_text_keeps_its_own_size_as_others_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
