/* Incremental layout, culling and the name index keep a large UI cheap, and must not change any answer. */
#include "player.h"

enum { ELEMENTS = 24, ROUNDS = 150, CHANGES = 200 };

static neo_random dice;

static int roll(int sides) { return neo_random_int(&dice, 0, sides - 1); }

static void restyle(neo_ui_style *style) {
    switch (roll(13)) {
    case 0: style->position = neo_v2((float)roll(40), (float)roll(40)); break;
    case 1: style->size = neo_v2((float)roll(3) * 30, (float)roll(3) * 30); break;
    case 2: style->direction = roll(2) ? NEO_UI_ANCHORED : (neo_ui_direction)roll(3); break;
    case 3: style->width_mode = (neo_ui_size_mode)roll(4); break;
    case 4: style->height_mode = (neo_ui_size_mode)roll(4); break;
    case 5: style->anchor_max = neo_v2(roll(2) ? 1 : 0.5f, roll(2) ? 1 : 0.5f); break;
    case 6: style->visible = roll(4) > 0; break;
    case 7: style->rotation = (float)roll(2); break;
    case 8: style->align = (neo_ui_spread)roll(5); break;
    case 9: style->justify = (neo_ui_spread)roll(5); break;
    case 10: style->padding = neo_insets_make((float)roll(3), (float)roll(3)); break;
    case 11: style->wrap = roll(4) > 0; break;
    default: style->scale = 1 + (float)roll(2); break;
    }
}

static neo_ui add_any(neo_ui parent) {
    int kind = roll(6);
    if (kind > 1)
        return kind == 2 ? neo_ui_scroll_add(parent, 20) : neo_ui_panel_add(parent);
    neo_ui label = neo_ui_label_add(parent, "a text of a few words");
    if (kind == 1)
        neo_ui_style_of(label)->wrap = true;
    return label;
}

/* Parents come before their children, so no move makes a cycle. */
static void change_one(neo_ui *elements, neo_ui_style **styles) {
    int i = 1 + roll(ELEMENTS - 1);
    int kind = roll(10);
    if (kind == 0) {
        neo_ui_set_parent(elements[i], elements[roll(i)]);
    } else if (kind == 1) {
        neo_ui_place(elements[i], neo_v2(0, 0), neo_v2((float)roll(40), 0));
    } else if (kind == 2) {
        neo_ui_destroy(elements[i]);
        for (; i < ELEMENTS; i++) {
            if (!neo_ui_is_alive(elements[i])) {
                elements[i] = add_any(elements[roll(i)]);
                styles[i] = NULL;
            }
        }
    } else {
        styles[i] = styles[i] ? styles[i] : neo_ui_style_of(elements[i]);
        restyle(styles[i]);
    }
}

static void bounds_after_any_change_are_those_that_a_tick_finds(void **state) {
    neo_ui_destroy(start_ui());
    neo_ui_theme theme = neo_ui_current_theme();
    dice = neo_random_from_seed(3);
    for (int round = 0; round < ROUNDS; round++) {
        neo_ui elements[ELEMENTS] = {neo_ui_canvas_create(NULL)};
        neo_ui_style *styles[ELEMENTS] = {0};
        for (int i = 1; i < ELEMENTS; i++)
            elements[i] = add_any(elements[roll(i)]);
        for (int change = 0; change < CHANGES; change++) {
            change_one(elements, styles);
            neo_ui asked = elements[roll(ELEMENTS)];
            neo_rect before = neo_ui_screen_bounds(asked);
            if (roll(4) > 0)
                continue;
            neo_ui_set_theme(&theme); /* so that everything is measured afresh */
            tick(1);
            assert_rect(neo_ui_screen_bounds(asked), before.x, before.y, before.w, before.h);
        }
        neo_ui_destroy(elements[0]);
    }
}

static void bounds_follow_what_is_not_in_a_style(void **state) {
    neo_ui canvas = start_ui();
    neo_texture texture = plain_texture(8, 8, NEO_RED);
    neo_ui image = neo_ui_image_add(canvas, texture);
    neo_ui scroll = neo_ui_scroll_add(canvas, 20);
    neo_ui tall = box(scroll, 10, 100);
    assert_near(neo_ui_bounds(image).w, 8);
    neo_texture_destroy(texture);
    assert_near(neo_ui_bounds(image).w, 0);
    neo_ui_set_value(scroll, 30);
    assert_near(neo_ui_screen_bounds(tall).y, neo_ui_bounds(tall).y - 30);
}

static void a_label_is_measured_again_for_a_new_text_font_or_width(void **state) {
    neo_ui label = neo_ui_label_add(start_ui(), "a");
    neo_ui_style *style = neo_ui_style_of(label);
    neo_font font = neo_font_load(dejavu_sans(), 16);
    neo_ui_bounds(label);
    neo_ui_set_text(label, "aa \u0416\u0416 aa");
    assert_near(neo_ui_bounds(label).w, neo_font_measure(neo_font_default(), neo_ui_text(label)).x);
    style->font = neo_font_builtin(2);
    assert_near(neo_ui_bounds(label).w, neo_font_measure(style->font, neo_ui_text(label)).x);
    neo_font_set_fallback(style->font, font);
    assert_near(neo_ui_bounds(label).w, neo_font_measure(style->font, neo_ui_text(label)).x);
    style->wrap = true;
    for (int width = 10; width < 200; width += 30) {
        style->size.x = (float)width;
        assert_near(neo_ui_bounds(label).h, neo_font_measure_wrapped(style->font, neo_ui_text(label), (float)width).y);
    }
    assert_int_equal(logged.complaints--, 1); /* the built-in font has no U+0416 */
}

static void trace_draw(neo_ui element, neo_rect bounds, void *user) { trace("drawn"); }

static void an_element_off_the_screen_still_draws_what_reaches_onto_it(void **state) {
    neo_ui canvas = start_ui();
    neo_ui label = put(neo_ui_label_add(canvas, "x"), -200, 10, 1, 1);
    put(neo_ui_custom_add(canvas, &(neo_ui_custom_desc){.on_draw = trace_draw}), -5000, 0, 1, 1);
    neo_game_draw();
    assert_trace("drawn");
    assert_int_equal(neo_game_stats().quads, 0);
    neo_ui_set_textf(label, "%0100d", 0);
    neo_game_draw();
    assert_true(neo_game_stats().quads > 0);
    neo_ui_set_text(label, "x");
    neo_ui_style_of(label)->padding.left = 300;
    neo_game_draw();
    assert_int_equal(neo_game_stats().quads, 1);
    take_trace();
}

static void a_shared_name_finds_the_first_drawn_as_its_holders_come_and_go(void **state) {
    neo_ui canvas = start_ui();
    neo_ui panels[4];
    for (int i = 0; i < 4; i++)
        panels[i] = neo_ui_panel_add(canvas);
    for (int i = 0; i < 8; i++)
        assert_true(neo_ui_set_name(panels[(i * 3 + 1) % 4], "same"));
    assert_ui(neo_ui_find("same"), panels[0]);
    neo_ui_set_name(panels[0], "other");
    assert_ui(neo_ui_find("same"), panels[1]);
    neo_ui_destroy(panels[1]);
    assert_ui(neo_ui_find("same"), panels[2]);
    neo_ui_set_name(panels[2], NULL);
    assert_ui(neo_ui_find("same"), panels[3]);
    neo_ui_set_name(panels[3], "other");
    assert_ui(neo_ui_find("same"), NO_UI);
    assert_ui(neo_ui_find("other"), panels[0]);
}

static void naming_without_memory_changes_nothing(void **state) {
    neo_ui panel = neo_ui_panel_add(start_ui());
    spawn("known", 0, 0);
    memory.refuse_from = memory.requests + 1;
    assert_false(neo_ui_set_name(panel, "known"));
    memory.refuse_from = 0;
    assert_complaint(NEO_ERROR_MEMORY, "neo_ui_set_name");
    assert_ui(neo_ui_find("known"), NO_UI);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(bounds_after_any_change_are_those_that_a_tick_finds),
        GAME_TEST(bounds_follow_what_is_not_in_a_style),
        GAME_TEST(a_label_is_measured_again_for_a_new_text_font_or_width),
        GAME_TEST(an_element_off_the_screen_still_draws_what_reaches_onto_it),
        GAME_TEST(a_shared_name_finds_the_first_drawn_as_its_holders_come_and_go),
        GAME_TEST(naming_without_memory_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
