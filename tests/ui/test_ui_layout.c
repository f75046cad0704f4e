/* Size modes, anchors, rows and columns. */
#include "player.h"

static neo_vec2 by_axis(int axis, float along, float across) {
    return axis ? neo_v2(across, along) : neo_v2(along, across);
}

static void set_mode(neo_ui element, int axis, neo_ui_size_mode mode) {
    *(axis ? &neo_ui_style_of(element)->height_mode : &neo_ui_style_of(element)->width_mode) = mode;
}

/* The flex tests are written for a row. For a column, x and y change places. */
static neo_ui turned_box(neo_ui parent, int axis, float along, float across) {
    neo_vec2 size = by_axis(axis, along, across);
    return box(parent, size.x, size.y);
}

static void assert_turned(neo_ui element, int axis, neo_rect expected) {
    neo_rect bounds = neo_ui_bounds(element);
    assert_vec2(by_axis(axis, bounds.x, bounds.y), expected.x, expected.y);
    assert_vec2(by_axis(axis, bounds.w, bounds.h), expected.w, expected.h);
}

/* Makes a row or a column with 100 x 40 of room inside a padding of 5, and gaps of 4. */
static neo_ui line_of(neo_ui canvas, int axis) {
    neo_vec2 size = by_axis(axis, 110, 50);
    neo_ui line = put(neo_ui_flex_add(canvas, axis ? NEO_UI_COLUMN : NEO_UI_ROW, 4), 0, 0, size.x, size.y);
    neo_ui_style_of(line)->padding = neo_insets_make(5, 5);
    return line;
}

static void an_element_is_centred_until_it_is_placed(void **state) {
    start_game((neo_game_desc){.width = 800, .height = 600});
    neo_ui panel = box(neo_ui_canvas_create(NULL), 200, 100);
    assert_bounds(panel, 300, 250, 200, 100);
    neo_ui_place(panel, neo_v2(1, 0), neo_v2(-8, 8));
    assert_bounds(panel, 592, 8, 200, 100);
    neo_ui_style_of(panel)->pivot = neo_v2(0.25f, 1);
    assert_bounds(panel, 742, -92, 200, 100);
}

static void anchors_count_from_inside_the_padding(void **state) {
    neo_ui parent = put(neo_ui_panel_add(start_ui()), 10, 20, 100, 60);
    neo_ui_style_of(parent)->padding = (neo_insets){1, 2, 3, 4};
    neo_ui child = put(neo_ui_panel_add(parent), 0, 0, 10, 10);
    assert_bounds(child, 11, 22, 10, 10);
    neo_ui_place(child, neo_v2(1, 1), neo_v2(0, 0));
    assert_bounds(child, 97, 66, 10, 10);
    neo_ui_style_of(parent)->padding = neo_insets_make(70, 40);
    assert_bounds(child, 70, 50, 10, 10);
}

static void each_size_mode_gives_its_length(void **state) {
    const struct {
        neo_ui_size_mode mode;
        float size, expected;
    } cases[] = {{NEO_UI_AUTO, 50, 50}, {NEO_UI_AUTO, 0, 36},  {NEO_UI_AUTO, -5, 36}, {NEO_UI_FIXED, 50, 50},
                 {NEO_UI_FIXED, 0, 0},  {NEO_UI_FIXED, -5, 0}, {NEO_UI_FIT, 50, 36},  {NEO_UI_FILL, 50, 100}};
    neo_ui canvas = start_ui();
    for (int i = 0; i < 4 * COUNT_OF(cases); i++) {
        int axis = i % 2;
        neo_ui parent = line_of(canvas, axis);
        if (i & 2)
            neo_ui_style_of(parent)->direction = NEO_UI_ANCHORED;
        neo_ui child = turned_box(parent, axis, cases[i / 4].size, 9);
        neo_ui_place(child, neo_v2(0, 0), neo_v2(0, 0));
        neo_ui_style_of(child)->content_size = neo_v2(30, 30);
        neo_ui_style_of(child)->padding = neo_insets_make(3, 3);
        set_mode(child, axis, cases[i / 4].mode);
        assert_turned(child, axis, neo_rect_make(5, 5, cases[i / 4].expected, 9));
    }
}

static void stretch_anchors_span_and_ignore_the_mode(void **state) {
    neo_ui panel = box(start_ui(), -20, 30);
    neo_ui_style *style = neo_ui_style_of(panel);
    style->anchor_min.x = 0.25f;
    style->anchor_max.x = 0.75f;
    style->width_mode = NEO_UI_FILL;
    assert_bounds(panel, 90, 105, 140, 30);
    style->pivot.x = 1;
    style->position.x = 3;
    assert_bounds(panel, 103, 105, 140, 30);
    style->size.x = -500;
    assert_bounds(panel, 243, 105, 0, 30);
    style->anchor_min.y = 0;
    assert_bounds(panel, 243, -15, 0, 150);
}

static void fit_holds_anchored_children_where_they_are(void **state) {
    const struct {
        float anchor, pivot, position, need;
    } cases[] = {{0, 0, 7, 27},      {1, 1, -7, 27},    {0.5f, 0.5f, 0, 20}, {0.5f, 0.5f, -7, 34},
                 {0.25f, 0, 10, 40}, {0.25f, 1, 0, 80}, {0, 1, -7, 0}};
    neo_ui canvas = start_ui();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        neo_ui parent = put(neo_ui_panel_add(canvas), 0, 0, 0, 0);
        neo_ui_style_of(parent)->padding = neo_insets_make(1, 2);
        neo_ui_style_of(box(parent, 200, 200))->visible = false;
        neo_ui child = box(parent, 20, 20);
        neo_ui_place(child, neo_v2(cases[i].anchor, cases[i].anchor), neo_v2(cases[i].position, cases[i].position));
        neo_ui_style_of(child)->pivot = neo_v2(cases[i].pivot, cases[i].pivot);
        assert_bounds(parent, 0, 0, cases[i].need + 2, cases[i].need + 4);
    }
}

static void a_column_fits_its_visible_children(void **state) {
    neo_ui column = put(neo_ui_flex_add(start_ui(), NEO_UI_COLUMN, 8), 0, 0, 0, 0);
    neo_ui_style_of(column)->padding = neo_insets_make(12, 12);
    assert_bounds(column, 0, 0, 24, 24);
    neo_ui_style_of(box(column, 30, 20))->enabled = false;
    neo_ui hidden = box(column, 99, 99);
    neo_ui inside = box(hidden, 5, 5);
    neo_ui last = put(neo_ui_panel_add(column), 77, 77, 50, 20);
    neo_ui_style_of(hidden)->visible = false;
    neo_ui_style_of(last)->rotation = 1;
    neo_ui_style_of(last)->scale = 3;
    assert_bounds(column, 0, 0, 74, 72);
    assert_bounds(last, 12, 40, 50, 20);
    assert_bounds(inside, 0, 0, 0, 0);
    assert_rect(neo_ui_screen_bounds(hidden), 0, 0, 0, 0);
}

/* Children of 10, 20 and 30 leave 32 of free space. */
static void every_justification_with_every_alignment(void **state) {
    const float starts[5][3] = {{5, 19, 43}, {21, 35, 59}, {37, 51, 75}, {5, 19, 43}, {5, 35, 75}};
    const float across[5] = {5, 20, 35, 5, 5};
    neo_ui canvas = start_ui();
    for (int i = 0; i < 50; i++) {
        int axis = i % 2;
        neo_ui line = line_of(canvas, axis);
        neo_ui_spread justify = neo_ui_style_of(line)->justify = (neo_ui_spread)(i / 10);
        neo_ui_spread align = neo_ui_style_of(line)->align = (neo_ui_spread)(i / 2 % 5);
        neo_ui children[3];
        for (int k = 0; k < 3; k++) {
            children[k] = turned_box(line, axis, 10 * (float)(k + 1), 10);
            set_mode(children[k], !axis, NEO_UI_FIXED);
        }
        for (int k = 0; k < 3; k++)
            assert_turned(children[k], axis,
                          neo_rect_make(starts[justify][k], across[align], 10 * (float)(k + 1),
                                        align == NEO_UI_STRETCH ? 40 : 10));
    }
}

static void fillers_share_what_is_left_equally(void **state) {
    for (int axis = 0; axis < 2; axis++) {
        neo_ui line = line_of(start_ui(), axis);
        neo_ui_style_of(line)->justify = neo_ui_style_of(line)->align = NEO_UI_END;
        neo_ui first = turned_box(line, axis, 90, 10);
        neo_ui middle = turned_box(line, axis, 20, 10);
        neo_ui last = turned_box(line, axis, 1, 10);
        set_mode(first, axis, NEO_UI_FILL);
        set_mode(last, axis, NEO_UI_FILL);
        set_mode(last, !axis, NEO_UI_FILL);
        assert_turned(first, axis, neo_rect_make(5, 35, 36, 10));
        assert_turned(last, axis, neo_rect_make(69, 5, 36, 40));
        sized(middle, 200, 200);
        assert_turned(last, axis, neo_rect_make(213, 5, 0, 40));
    }
}

static void nothing_shrinks_and_one_child_is_not_spread(void **state) {
    for (int axis = 0; axis < 2; axis++) {
        neo_ui line = line_of(start_ui(), axis);
        neo_ui_style_of(line)->justify = NEO_UI_SPACE_BETWEEN;
        neo_ui child = box(line, 10, 10);
        assert_turned(child, axis, neo_rect_make(5, 5, 10, 10));
        neo_ui_style_of(line)->justify = neo_ui_style_of(line)->align = NEO_UI_CENTER;
        assert_turned(sized(child, 140, 140), axis, neo_rect_make(5, -45, 140, 140));
    }
}

static void labels_and_images_are_the_size_of_their_content(void **state) {
    neo_ui canvas = start_ui();
    neo_ui label = put(neo_ui_label_add(canvas, "one\nand two"), 0, 0, 0, 0);
    float width = neo_font_measure(neo_font_default(), "and two").x;
    assert_bounds(label, 0, 0, width, 24);
    neo_ui_style_of(label)->font = neo_font_builtin(3);
    assert_bounds(label, 0, 0, 3 * width, 72);
    neo_ui_set_text(label, NULL);
    assert_bounds(label, 0, 0, 0, 0);
    neo_ui image = put(neo_ui_image_add(canvas, plain_texture(14, 6, NEO_RED)), 0, 0, 0, 0);
    assert_bounds(image, 0, 0, 14, 6);
    neo_ui_style_of(image)->source = neo_rect_make(2, 2, 5, 3);
    assert_bounds(image, 0, 0, 5, 3);
}

static void a_wrapped_label_pushes_what_follows_it_down(void **state) {
    float width = neo_font_measure(neo_font_default(), "word word").x;
    neo_ui column = put(neo_ui_flex_add(start_ui(), NEO_UI_COLUMN, 0), 0, 0, width, 0);
    neo_ui_style_of(column)->align = NEO_UI_STRETCH;
    neo_ui_style_of(neo_ui_label_add(column, "word word word word word"))->wrap = true;
    neo_ui below = box(column, 1, 1);
    assert_bounds(below, 0, 36, width, 1);
    sized(column, width - 1, 0);
    assert_bounds(below, 0, 60, width - 1, 1);
}

static void rounding_never_wraps_a_label_that_fits_itself(void **state) {
    neo_ui label = neo_ui_label_add(start_ui(), "word word");
    neo_ui_style_of(label)->wrap = true;
    for (int i = 0; i < 200; i++) {
        neo_ui_style_of(label)->padding = neo_insets_make(0.1f * (float)i, 0);
        assert_near(neo_ui_bounds(label).h, 12);
    }
}

static void bad_values_are_put_right_with_one_warning(void **state) {
    neo_ui panel = box(start_ui(), 20, 10);
    neo_ui_style *style = neo_ui_style_of(panel);
    const neo_ui_style good = *style;
    const struct {
        float *field;
        const char *name;
        float bad, mended;
    } cases[] = {{&style->position.x, "position", NAN, 0},
                 {&style->size.y, "size", INFINITY, 1e7f},
                 {&style->pivot.x, "pivot", 2, 1},
                 {&style->anchor_min.y, "anchor_min", -1, 0},
                 {&style->anchor_max.x, "anchor_max", 0.25f, 0.5f},
                 {&style->padding.bottom, "padding", -1, 0},
                 {&style->gap, "gap", -1, 0},
                 {&style->content_size.x, "content_size", NAN, 0},
                 {&style->source.x, "source", NAN, 0},
                 {&style->source.w, "source", -3, 0},
                 {&style->rotation, "rotation", NAN, 0},
                 {&style->scale, "scale", NAN, 0},
                 {&style->slices.top, "slices", -2, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        *style = good;
        *cases[i].field = cases[i].bad;
        tick(2);
        neo_game_draw();
        assert_complaint(NEO_ERROR_ARGUMENT, cases[i].name);
        assert_near(*cases[i].field, cases[i].mended);
    }
}

static void a_bad_choice_becomes_the_default(void **state) {
    neo_ui_style *style = neo_ui_style_of(neo_ui_panel_add(start_ui()));
    void *fields[] = {&style->width_mode, &style->height_mode, &style->direction,
                      &style->justify,    &style->align,       &style->text_align};
    const char *names[] = {"width_mode", "height_mode", "direction", "justify", "align", "text_align"};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        memcpy(fields[i], &(int){9}, sizeof(int));
        tick(2);
        assert_complaint(NEO_ERROR_ARGUMENT, names[i]);
        assert_memory_equal(fields[i], &(int){0}, sizeof(int));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(an_element_is_centred_until_it_is_placed),
        GAME_TEST(anchors_count_from_inside_the_padding),
        GAME_TEST(each_size_mode_gives_its_length),
        GAME_TEST(stretch_anchors_span_and_ignore_the_mode),
        GAME_TEST(fit_holds_anchored_children_where_they_are),
        GAME_TEST(a_column_fits_its_visible_children),
        GAME_TEST(every_justification_with_every_alignment),
        GAME_TEST(fillers_share_what_is_left_equally),
        GAME_TEST(nothing_shrinks_and_one_child_is_not_spread),
        GAME_TEST(labels_and_images_are_the_size_of_their_content),
        GAME_TEST(a_wrapped_label_pushes_what_follows_it_down),
        GAME_TEST(rounding_never_wraps_a_label_that_fits_itself),
        GAME_TEST(bad_values_are_put_right_with_one_warning),
        GAME_TEST(a_bad_choice_becomes_the_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
