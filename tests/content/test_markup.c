/* Markup, and reveals. */
#include "support.h"

static neo_text *show(const char *markup) {
    neo_text *text = NEO_FIND(world, neo_text);
    text = text ? text : neo_text_add(spawn(NULL, 2, 10), neo_font_default(), NULL);
    text->anchor = neo_v2(0, 0);
    text->markup = true;
    neo_text_set(text, markup);
    capture();
    return text;
}

static float plain_width(const char *text) { return neo_font_measure(neo_font_default(), text).x; }
static neo_vec2 size_of(const char *markup) { return neo_markup_measure(neo_font_default(), markup, 0); }

static void colours_nest_and_end(void **state) {
    neo_markup_set_color("poison", neo_rgb(10, 200, 30));
    show("H");
    const int letter = count_pixels(NEO_WHITE);
    show("[color=#f00]H[color=poison]H[/color]H[/color]H[color=#0000ffff]H[/color]");
    assert_int_equal(count_pixels(NEO_RED), 2 * letter);
    assert_int_equal(count_pixels(neo_rgb(10, 200, 30)), letter);
    assert_int_equal(count_pixels(NEO_WHITE), letter);
    assert_int_equal(count_pixels(neo_rgb(0, 0, 255)), letter);
}

static void plain_text_is_never_parsed(void **state) {
    neo_text *text = show("[color=red]H[/color]");
    text->markup = false;
    capture();
    assert_int_equal(count_pixels(NEO_RED), 0);
    assert_near(neo_text_bounds(text).w, plain_width("[color=red]H[/color]"));
    assert_near(plain_width("[["), 2 * plain_width("["));
}

static void bad_markup_shows_as_it_was_typed(void **state) {
    const char *const bad[] = {"[",
                               "[]",
                               "[b]x[/b]",
                               "[color=red]open",
                               "shut[/color]",
                               "[color=nope]x[/color]",
                               "[color=#12]x[/color]",
                               "[size=0]x[/size]",
                               "[size=big]x[/size]",
                               "[font=none]x[/font]",
                               "[image=none]",
                               "[button=none]",
                               "[pause=-1]",
                               "[pause]",
                               "[wave=2]x[/wave]",
                               "[/pause]",
                               "[color=red"};
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_near(size_of(bad[i]).x, plain_width(bad[i]));
    assert_near(size_of("[[wave]").x, plain_width("[wave]"));
}

static void what_is_put_into_markup_stays_text(void **state) {
    neo_text *text = show("");
    const char *const names[] = {"[size=9]Big[/size]", "[/color]", "[", "[[", "a[pause=99]"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        neo_text_setf(text, "[color=red]%s[/color]%c", names[i], '[');
        assert_near(neo_text_bounds(text).w, plain_width(names[i]) + plain_width("["));
    }
    const char *const tags[] = {"pause=9", "button=a", "[pause=9", "[[pause=9"};
    for (int i = 0; i < COUNT_OF(tags); i++) {
        neo_text_setf(text, "[%s] [[%s]", tags[i], tags[i]);
        assert_near(neo_text_bounds(text).w, 2 * (plain_width(tags[i]) + plain_width("[]")) + plain_width(" "));
    }
    neo_text_setf(text, "[size=%s]H[/size][pau%s]", "2", "se=1");
    assert_near(neo_text_bounds(text).w, 2 * plain_width("H") + plain_width("[pause=1]"));
    char escaped[8];
    assert_int_equal(neo_markup_escape("é[a]é[", escaped, sizeof escaped), 10);
    assert_string_equal(escaped, "é[[a]");
}

static void sizes_and_fonts_make_the_line_taller(void **state) {
    neo_markup_set_font("big", neo_font_builtin(3));
    assert_vec2(size_of("a[size=2]b[/size]"), plain_width("a") + 2 * plain_width("b"), 24);
    assert_vec2(size_of("[font=big]b[/font]\na"), 3 * plain_width("b"), 48);
}

static void images_and_buttons_sit_in_the_line(void **state) {
    neo_markup_set_image("gem", quartered_texture(16), neo_rect_make(0, 0, 8, 8));
    show("H[image=gem]H");
    assert_rect(extent_of(NEO_RED), 2 + plain_width("H"), 12, 8, 8);
    assert_true(size_of("[button=space]").x > plain_width("Space"));
    neo_markup_set_image("space", plain_texture(5, 20, NEO_GREEN), (neo_rect){0});
    assert_vec2(size_of("[button=space]"), 5, 20);
    show("[button=space]");
    assert_rect(extent_of(NEO_GREEN), 2, 10, 5, 20);
}

static void waves_and_shakes_move_with_time_and_keep_their_size(void **state) {
    const char *const moving[] = {"[wave]H[/wave]", "[shake]H[/shake]"};
    for (int i = 0; i < COUNT_OF(moving); i++) {
        float highest = INFINITY;
        float lowest = 0;
        for (int step = 0; step < 20; step++) {
            tick(3);
            show(moving[i]);
            highest = neo_min(highest, extent_of(NEO_WHITE).y);
            lowest = neo_max(lowest, extent_of(NEO_WHITE).y);
        }
        assert_in_range((int)(lowest - highest), 2, 4);
        assert_vec2(size_of(moving[i]), plain_width("H"), 12);
    }
}

static void trace_event(const char *name, void *user) { trace("%s@%d", name, ((neo_text *)user)->revealed); }
static bool reveal(neo_text *text, float seconds) {
    return neo_text_reveal(text, seconds, &(neo_reveal_desc){10, trace_event, text});
}

static void a_reveal_keeps_to_its_pauses_speeds_and_events(void **state) {
    neo_text *text = show("ab[pause=1][event=boom]e\u0301[speed=0.5]d[/speed][event=end]");
    text->revealed = 0;
    assert_false(reveal(text, 0.2f));
    assert_int_equal(text->revealed, 2);
    assert_false(reveal(text, 0.95f));
    assert_trace("");
    assert_false(reveal(text, 0.15f));
    assert_trace("boom@2");
    assert_int_equal(text->revealed, 4);
    assert_false(reveal(text, 0.15f));
    assert_true(reveal(text, 0.05f));
    assert_trace("end@5");
    assert_int_equal(text->revealed, -1);
    text->revealed = 0;
    assert_true(reveal(text, INFINITY));
    assert_trace("boom@2 end@5");
    assert_true(reveal(text, 1));
    assert_trace("");
}

static void remove_text(const char *name, void *user) { neo_component_remove(user); }

static void an_event_may_remove_its_text(void **state) {
    neo_text *text = show("[event=a]b[event=c]");
    text->revealed = 0;
    assert_true(neo_text_reveal(text, 9, &(neo_reveal_desc){.on_event = remove_text, .user = text}));
    assert_null(NEO_FIND(world, neo_text));
}

static void a_reveal_rewinds(void **state) {
    neo_text *text = show("a[pause=1][event=x]b");
    text->revealed = 0;
    reveal(text, 0.6f);
    const neo_snapshot snapshot = neo_snapshot_take();
    for (int round = 0; round < 2; round++) {
        reveal(text, 0.4f);
        assert_trace("");
        reveal(text, 0.15f);
        assert_trace("x@1");
        assert_true(neo_snapshot_restore(snapshot));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(colours_nest_and_end),
        PIXEL_TEST(plain_text_is_never_parsed),
        GAME_TEST(bad_markup_shows_as_it_was_typed),
        GAME_TEST(what_is_put_into_markup_stays_text),
        GAME_TEST(sizes_and_fonts_make_the_line_taller),
        PIXEL_TEST(images_and_buttons_sit_in_the_line),
        PIXEL_TEST(waves_and_shakes_move_with_time_and_keep_their_size),
        GAME_TEST(a_reveal_keeps_to_its_pauses_speeds_and_events),
        GAME_TEST(an_event_may_remove_its_text),
        GAME_TEST(a_reveal_rewinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
