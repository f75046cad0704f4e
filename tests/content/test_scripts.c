/* Text in other scripts: shaping, directions, marks, emoji and fallbacks. Shaped phrases are compared with hb-view's
 * pictures. */
#include "support.h"

enum { WIDTH = 640, HEIGHT = 120, SIZE = 40 };
static neo_color remembered[WIDTH * HEIGHT];

static neo_text *show(neo_font font, const char *string) {
    neo_text *text = NEO_FIND(world, neo_text);
    text = text ? text : neo_text_add(spawn(NULL, 20, 20), font, NULL);
    text->font = font;
    text->anchor = neo_v2(0, 0);
    neo_text_set(text, string);
    capture();
    return text;
}

static void start_wide(void) { start_game((neo_game_desc){.width = WIDTH, .height = HEIGHT}); }
static void remember(void) { memcpy(remembered, picture.pixels, sizeof remembered); }

static void assert_drawn_alike(neo_font font, const char *one, const char *other) {
    const float width = neo_text_bounds(show(font, one)).w;
    remember();
    assert_true(extent_except(NEO_BLACK).w > 0);
    show(font, other);
    if (memcmp(remembered, picture.pixels, sizeof remembered) != 0)
        fail_msg("\"%s\" is not drawn as \"%s\"", one, other);
    assert_near(width, neo_font_measure(font, other).x);
    forgive_a_lack_of_packages();
}

/* Counts the ink of one picture that has none within a pixel in the other, once that is moved. */
static int stray_ink(const neo_color *one, const neo_color *other, int right, int down) {
    int mismatches = 0;
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        bool is_met = one[at].r < 160;
        for (int i = 0; i < 9 && !is_met; i++) {
            const int near = at + (down + i / 3 - 1) * WIDTH + right + i % 3 - 1;
            is_met = near >= 0 && near < WIDTH * HEIGHT && other[near].r > 40;
        }
        mismatches += !is_met;
    }
    return mismatches;
}

static void compare_with_hb_view(const char *file, const char *phrase) {
    char command[512];
    start_wide();
    write_file("phrase.txt", phrase, strlen(phrase));
    (void)snprintf(
        command, sizeof command,
        "hb-view --font-size=%d --background=000000 --foreground=ffffff --text-file=phrase.txt -o peer.png %s", SIZE,
        system_font(file));
    assert_int_equal(system(command), 0); /* NOLINT(cert-env33-c) */
    neo_sprite *peer = neo_sprite_add(spawn(NULL, 0, 0), neo_texture_load("peer.png"));
    peer->anchor = neo_v2(0, 0);
    capture();
    remember();
    const neo_rect theirs = extent_except(NEO_BLACK);
    peer->color = NEO_TRANSPARENT;
    show(neo_font_load(system_font(file), SIZE), phrase);
    const neo_rect ours = extent_except(NEO_BLACK);
    assert_within(ours.w, theirs.w, 2);
    assert_within(ours.h, theirs.h, 2);
    const int right = (int)(theirs.x - ours.x);
    const int down = (int)(theirs.y - ours.y);
    const int mismatches =
        stray_ink(picture.pixels, remembered, right, down) + stray_ink(remembered, picture.pixels, -right, -down);
    if (mismatches > 20)
        fail_msg("%d pixels of \"%s\" are not where hb-view has them", mismatches, phrase);
    forgive_a_lack_of_packages();
}

static void shaped_phrases_look_as_hb_view_draws_them(void **state) {
    if (!getenv("NEO_TEST_UNICODE") || system("hb-view --version") != 0) /* NOLINT(cert-env33-c) */
        skip();
    compare_with_hb_view("noto/NotoNaskhArabic-Regular.ttf", "السلام عليكم");
    compare_with_hb_view("noto/NotoNaskhArabic-Regular.ttf", "بِسْمِ ٱللَّٰهِ");
    compare_with_hb_view("noto/NotoSansArabic-Regular.ttf", "می\u200Cخواهم بروم");
    compare_with_hb_view("noto/NotoSansHebrew-Regular.ttf", "שָׁלוֹם עוֹלָם");
    compare_with_hb_view("noto/NotoSansDevanagari-Regular.ttf", "क्षत्रिय किताब");
    compare_with_hb_view("noto/NotoSansDevanagari-Regular.ttf", "श्री कर्मचारी");
    compare_with_hb_view("noto/NotoSansTamil-Regular.ttf", "கொடுங்கள்");
    compare_with_hb_view("noto/NotoSansBengali-Regular.ttf", "শ্রীকৃষ্ণ কোথায়");
    compare_with_hb_view("noto/NotoSansThai-Regular.ttf", "ปู่ญี่ปุ่นดื่มน้ำ");
    compare_with_hb_view("vlgothic/VL-Gothic-Regular.ttf", "「こんにちは」世界。");
    compare_with_hb_view("noto/NotoSans-Regular.ttf", "AVATAR To");
    compare_with_hb_view("noto/NotoSans-Regular.ttf", "q\u0323\u0307 Vie\u0323\u0302t");
}

static void invisible_characters_draw_nothing(void **state) {
    start_wide();
    const neo_font fonts[] = {neo_font_builtin(2), neo_font_load(dejavu_sans(), 24)};
    for (int i = 0; i < COUNT_OF(fonts); i++)
        assert_drawn_alike(fonts[i], "\uFEFFso\u00ADft\u200B \u2060x\u200Ey\uFE0F", "soft xy");
}

static void a_decomposed_accent_is_drawn_as_the_composed_one(void **state) {
    start_wide();
    assert_drawn_alike(neo_font_builtin(2), "Zoe\u0308 A\u030Angstro\u0308m", "Zoë Ångström");
    assert_drawn_alike(neo_font_load(dejavu_sans(), 24), "Zoe\u0308 n\u0303", "Zoë ñ");
}

static void arabic_letters_join(void **state) {
    const neo_font font = neo_font_load(dejavu_sans(), 40);
    assert_true(neo_font_measure(font, "ببب").x < 0.7f * 3 * neo_font_measure(font, "ب").x);
    assert_near(neo_font_measure(font, "بَبُبِ").x, neo_font_measure(font, "ببب").x);
    forgive_a_lack_of_packages();
}

static void assert_left_to_right(neo_text *text, const char *markup, neo_color left, neo_color middle,
                                 neo_color right) {
    text->markup = true;
    show(text->font, markup);
    assert_true(count_pixels(left) && count_pixels(middle) && count_pixels(right));
    assert_true(extent_of(left).x < extent_of(middle).x && extent_of(middle).x < extent_of(right).x);
}

static void mixed_directions_are_put_in_order(void **state) {
    start_wide();
    neo_text *text = show(neo_font_load(dejavu_sans(), 40), "");
    assert_left_to_right(text, "[color=red]one[/color] [color=green]שתים[/color] [color=blue]שלוש[/color]", NEO_RED,
                         NEO_BLUE, NEO_GREEN);
    assert_left_to_right(text, "[color=red]אחת[/color] [color=green]two[/color] [color=blue]three[/color]", NEO_GREEN,
                         NEO_BLUE, NEO_RED);
    assert_left_to_right(text, "[color=red]عدد[/color] [color=green]1[/color][color=blue]2[/color]", NEO_GREEN,
                         NEO_BLUE, NEO_RED);
    forgive_a_lack_of_packages();
}

static void a_right_to_left_paragraph_starts_at_the_right(void **state) {
    start_wide();
    neo_text *text = show(neo_font_load(dejavu_sans(), 20), "שלום");
    text->wrap_width = 300;
    capture();
    assert_within(extent_except(NEO_BLACK).x + extent_except(NEO_BLACK).w, 320, 3);
    text->revealed = 1;
    capture();
    assert_true(extent_except(NEO_BLACK).x > 300);
    forgive_a_lack_of_packages();
}

static int count_colourful(void) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += abs(picture.pixels[i].r - picture.pixels[i].b) > 80;
    return count;
}

static void emoji_keep_their_colours_and_follow_the_size(void **state) {
    start_wide();
    const neo_font font = neo_font_load(dejavu_sans(), 16);
    neo_font_set_fallback(font, neo_font_load(system_font("noto/NotoColorEmoji.ttf"), 16));
    for (int size = 16; size <= 64; size *= 2) {
        neo_text *text = show(neo_font_load(dejavu_sans(), size), "😀");
        text->color = NEO_BLUE;
        capture();
        assert_within(extent_except(NEO_BLACK).h, size * 1.1, size * 0.15);
        assert_true(count_colourful() > size * size / 2);
        assert_true(pixel_at(20 + size / 2, (int)extent_except(NEO_BLACK).y + size / 6).r > 200);
    }
    const char *const sequences[] = {"👨\u200D👩\u200D👧", "🇯🇵", "👍🏽", "1\uFE0F\u20E3"};
    for (int i = 0; i < COUNT_OF(sequences); i++)
        assert_within(neo_font_measure(font, sequences[i]).x, neo_font_measure(font, "😀").x, 1);
    forgive_a_lack_of_packages();
}

static void sizes_share_a_file_and_a_fallback(void **state) {
    const size_t before = memory.bytes;
    const neo_font small = neo_font_load(dejavu_sans(), 10);
    const size_t first = memory.bytes - before;
    const neo_font large = neo_font_load(dejavu_sans(), 30);
    assert_true(memory.bytes - before - first < first / 20);
    neo_font_set_fallback(small, neo_font_load(system_font("vlgothic/VL-Gothic-Regular.ttf"), 10));
    assert_near(neo_font_measure(small, "日本").x, 20);
    assert_near(neo_font_measure(large, "日本").x, 60);
}

static void no_line_starts_with_a_closing_mark_or_ends_with_an_opening_one(void **state) {
    start_wide();
    const neo_font font = neo_font_load(system_font("vlgothic/VL-Gothic-Regular.ttf"), 20);
    const char *const cases[][2] = {
        {"あいう。え", "あい\nう。え"}, {"あいしょう", "あい\nしょう"}, {"あい「う」", "あい\n「う」"}};
    show(font, "")->wrap_width = 61;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        show(font, cases[i][0]);
        remember();
        show(font, cases[i][1]);
        assert_memory_equal(remembered, picture.pixels, sizeof remembered);
    }
}

static void popping_takes_a_whole_cluster(void **state) {
    char text[] = "ae\u0301🇯🇵🇫🇷👨\u200D👩\u200D👧👍🏽";
    const char *const left[] = {"ae\u0301🇯🇵🇫🇷👨\u200D👩\u200D👧", "ae\u0301🇯🇵🇫🇷", "ae\u0301🇯🇵", "ae\u0301", "a", ""};
    for (int i = 0; i < COUNT_OF(left); i++) {
        neo_utf8_pop(text);
        assert_string_equal(text, left[i]);
    }
}

static void a_word_that_is_cut_by_a_colour_or_a_reveal_keeps_its_shape(void **state) {
    start_wide();
    neo_text *text = show(neo_font_load(dejavu_sans(), 40), "");
    text->markup = true;
    assert_drawn_alike(text->font, "م[color=white]رح[/color]با שלו[color=white]ם[/color]", "مرحبا שלום");
    for (text->revealed = 1; text->revealed < 10; text->revealed++) {
        capture();
        const int from = (int)extent_except(NEO_BLACK).x;
        assert_true(from > 20);
        for (int y = 0; y < HEIGHT; y++)
            assert_memory_equal(&picture.pixels[y * WIDTH + from], &remembered[y * WIDTH + from],
                                (size_t)(WIDTH - from) * sizeof(neo_color));
    }
    forgive_a_lack_of_packages();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(shaped_phrases_look_as_hb_view_draws_them),
        PIXEL_TEST(invisible_characters_draw_nothing),
        PIXEL_TEST(a_decomposed_accent_is_drawn_as_the_composed_one),
        GAME_TEST(arabic_letters_join),
        PIXEL_TEST(mixed_directions_are_put_in_order),
        PIXEL_TEST(a_right_to_left_paragraph_starts_at_the_right),
        PIXEL_TEST(emoji_keep_their_colours_and_follow_the_size),
        GAME_TEST(sizes_share_a_file_and_a_fallback),
        GAME_TEST(no_line_starts_with_a_closing_mark_or_ends_with_an_opening_one),
        GAME_TEST(popping_takes_a_whole_cluster),
        PIXEL_TEST(a_word_that_is_cut_by_a_colour_or_a_reveal_keeps_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
