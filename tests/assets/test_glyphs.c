/* The caches of glyphs and of their metrics, and text too long to draw whole. */
#include "support.h"

static neo_color earlier[64 * 64];

static void remember_picture(void) {
    capture();
    assert_true(count_pixels(NEO_BLACK) < COUNT_OF(earlier));
    memcpy(earlier, picture.pixels, sizeof earlier);
}

static void assert_same_picture(void) {
    capture();
    assert_memory_equal(earlier, picture.pixels, sizeof earlier);
}

static void a_font_looks_the_same_whatever_other_sizes_come_and_go(void **state) {
    neo_text *text = neo_text_add(spawn(NULL, 32, 32), neo_font_load(dejavu_sans(), 24), "Ag");
    remember_picture();
    neo_font_destroy(text->font);
    neo_font first = neo_font_load(dejavu_sans(), 12);
    neo_font second = neo_font_load(dejavu_sans(), 30);
    neo_text *doubled = neo_text_add(spawn(NULL, 32, 32), first, "Ag");
    doubled->base.transform->scale = neo_v2(2, 2);
    neo_game_draw();
    neo_object_destroy(doubled->base.object);
    text->font = neo_font_load(dejavu_sans(), 24);
    assert_same_picture();
    neo_font_destroy(first);
    assert_same_picture();
    neo_font_destroy(second);
    assert_same_picture();
}

static void a_size_whose_glyphs_another_font_has_drawn_needs_no_memory(void **state) {
    neo_text *text = neo_text_add(spawn(NULL, 32, 32), neo_font_load(dejavu_sans(), 24), "Ag");
    neo_game_draw();
    text->font = neo_font_load(dejavu_sans(), 12);
    text->base.transform->scale = neo_v2(2, 2);
    neo_text_bounds(text);
    long requests = memory.requests;
    neo_game_draw();
    assert_int_equal(neo_game_stats().quads, 2);
    assert_int_equal(memory.requests, requests);
}

static void a_font_file_that_has_changed_shares_no_glyphs_with_its_old_self(void **state) {
    size_t size;
    unsigned char *bytes = read_file(dejavu_sans(), &size);
    write_file("changing.ttf", bytes, size);
    neo_text *text = neo_text_add(spawn(NULL, 32, 32), neo_font_load("changing.ttf", 24), "Ag");
    neo_game_draw();
    bytes[size - 1] ^= 1;
    write_file("changing.ttf", bytes, size);
    free(bytes);
    text->font = neo_font_load("changing.ttf", 12);
    text->base.transform->scale = neo_v2(2, 2);
    neo_text_bounds(text);
    long requests = memory.requests;
    neo_game_draw();
    assert_true(memory.requests > requests);
}

static void kerning_takes_bounded_memory_and_stays_right(void **state) {
    enum { FIRST = 0x100, CHARACTERS = 560 };
    neo_font font = neo_font_load(dejavu_sans(), 16);
    float width = neo_font_measure(font, "AVATAR").x;
    size_t before = memory.bytes;
    for (int pair = 0; pair < CHARACTERS * CHARACTERS; pair++) {
        int left = FIRST + pair / CHARACTERS;
        int right = FIRST + pair % CHARACTERS;
        const unsigned char text[] = {0xC0 | left >> 6, 0x80 | (left & 63), 0xC0 | right >> 6, 0x80 | (right & 63), 0};
        neo_font_measure(font, (const char *)text);
    }
    logged.complaints = 0; /* the font lacks a few of them */
    assert_true(memory.bytes - before < (size_t)12 << 20);
    assert_near(neo_font_measure(font, "AVATAR").x, width);
}

static void set_lines(neo_text *text, int first, int last) {
    char string[2048];
    int length = 0;
    for (int line = first; line <= last; line++)
        length += snprintf(string + length, sizeof string - (size_t)length, line < last ? "%03d\n" : "%03d", line);
    neo_text_set(text, string);
}

static void the_middle_of_a_long_text_looks_as_it_does_by_itself(void **state) {
    neo_text *text = neo_text_add(spawn(NULL, 32, 32), neo_font_default(), "");
    for (int way = 0; way < 8; way++) {
        text->wrap_width = way & 1 ? 40 : 0;
        text->base.transform->scale.y = way & 2 ? -1 : 1;
        text->base.transform->rotation = way & 4 ? NEO_PI / 2 : 0;
        set_lines(text, 196, 204);
        neo_game_draw();
        int quads = neo_game_stats().quads;
        remember_picture();
        set_lines(text, 0, 400);
        assert_same_picture();
        assert_int_equal(neo_game_stats().quads, quads);
    }
}

static void a_zoom_that_keeps_changing_does_not_fill_the_atlas(void **state) {
    neo_text *text = neo_text_add(spawn(NULL, 32, 32), neo_font_load(dejavu_sans(), 24), "Ag");
    remember_picture();
    text->anchor = neo_v2(0, 0.5f);
    for (int frame = 0; frame < 300; frame++) {
        float scale = 8.1f + (float)(frame % 10);
        text->base.transform->scale = neo_v2(scale, scale);
        neo_text_setf(text, "%c", 'A' + frame / 10);
        neo_game_draw();
        assert_in_range(neo_game_stats().atlas_pages, 1, 2);
    }
    neo_object_destroy(text->base.object);
    neo_text_add(spawn(NULL, 32, 32), neo_font_load(dejavu_sans(), 24), "Ag");
    assert_same_picture();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(a_font_looks_the_same_whatever_other_sizes_come_and_go),
        GAME_TEST(a_size_whose_glyphs_another_font_has_drawn_needs_no_memory),
        GAME_TEST(a_font_file_that_has_changed_shares_no_glyphs_with_its_old_self),
        GAME_TEST(kerning_takes_bounded_memory_and_stays_right),
        GAME_TEST(the_middle_of_a_long_text_looks_as_it_does_by_itself),
        PIXEL_TEST(a_zoom_that_keeps_changing_does_not_fill_the_atlas),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
