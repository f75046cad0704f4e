/* The pixels that the UI draws, on both renderers. */
#include "player.h"

static neo_ui patch(neo_ui parent, float x, float y, float side, neo_color color) {
    return painted(put(neo_ui_panel_add(parent), x, y, side, side), color);
}

static void draw_under(void *user) { neo_draw_rect(neo_rect_make(0, 0, 64, 8), NEO_WHITE); }
static void draw_over(void *user) { neo_draw_rect(neo_rect_make(40, 0, 8, 8), NEO_CYAN); }

static void later_is_on_top_between_the_games_two_hooks(void **state) {
    start_game((neo_game_desc){.on_draw = draw_under, .on_draw_ui = draw_over});
    patch(neo_ui_canvas_create(&(neo_ui_canvas_desc){.order = 1, .scale = 2}), 16, 0, 20, NEO_YELLOW);
    neo_ui canvas = neo_ui_canvas_create(NULL);
    patch(patch(canvas, 8, 0, 50, NEO_RED), 8, 0, 50, NEO_GREEN);
    patch(canvas, 24, 0, 50, NEO_BLUE);
    neo_ui hidden = patch(canvas, 0, 0, 64, NEO_RED);
    patch(hidden, 0, 0, 64, NEO_RED);
    neo_ui_style_of(hidden)->visible = false;
    capture();
    const neo_color order[] = {NEO_WHITE, NEO_RED, NEO_GREEN, NEO_BLUE, NEO_YELLOW, NEO_CYAN};
    for (int i = 0; i < COUNT_OF(order); i++)
        assert_area((float)(8 * i), 0, 8, 8, order[i]);
}

static void nine_slice_borders_keep_their_thickness(void **state) {
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.scale = 2});
    neo_ui image = put(neo_ui_image_add(canvas, quartered_texture(8)), 1, 1, 30, 20);
    neo_ui_style_of(image)->slices = (neo_insets){4, 1, 2, 4};
    capture();
    assert_rect(extent_of(NEO_RED), 2, 2, 8, 32);
    assert_rect(extent_of(NEO_BLUE), 10, 34, 52, 8);
    assert_int_equal(count_pixels(NEO_BLACK), 64 * 64 - 60 * 40);
    sized(image, 3, 20);
    capture();
    assert_rect(extent_of(NEO_RED), 2, 2, 4, 32);
    assert_rect(extent_of(NEO_GREEN), 6, 2, 2, 32);
}

static void an_image_has_a_source_a_tint_and_a_disabled_look(void **state) {
    neo_ui canvas = neo_ui_canvas_create(NULL);
    neo_ui_style *style = neo_ui_style_of(put(neo_ui_image_add(canvas, quartered_texture(8)), 0, 0, 20, 10));
    style->source = neo_rect_make(0, 4, 4, 4);
    style->tint = neo_rgb(200, 0, 255);
    capture();
    assert_rect(extent_of(neo_rgb(200, 0, 0)), 0, 0, 20, 10);
    neo_ui_style_of(canvas)->enabled = false;
    capture();
    assert_area(0, 0, 20, 10, neo_rgb(100, 0, 0));
}

static void pixel_perfect_overrides_the_filter(void **state) {
    neo_texture texture = quartered_texture(2);
    neo_texture_set_filter(texture, NEO_FILTER_LINEAR);
    neo_ui_image_add(neo_ui_canvas_create(&(neo_ui_canvas_desc){.scale = 8.7f, .pixel_perfect = true}), texture);
    capture();
    assert_rect(extent_of(NEO_RED), 24, 24, 8, 8);
}

static void nested_scroll_views_clip_inside_the_bars(void **state) {
    start_game((neo_game_desc){.window_width = 168, .window_height = 128, .scale_mode = NEO_SCALE_FIT});
    neo_ui canvas = neo_ui_canvas_create(NULL);
    neo_ui outer = put(neo_ui_scroll_add(canvas, 0), 4, 10, 32, 30);
    neo_ui inner = neo_ui_scroll_add(outer, 20);
    painted(box(outer, 0, 100), NEO_BLUE);
    painted(box(inner, 0, 100), NEO_RED);
    patch(canvas, 60, 50, 10, NEO_GREEN);
    neo_ui_set_value(outer, 5);
    capture();
    assert_rect(extent_of(NEO_RED), 28, 20, 40, 30);
    assert_rect(extent_of(NEO_BLUE), 28, 54, 52, 26);
    assert_rect(extent_of(NEO_GREEN), 140, 100, 8, 20);
}

static void fill_left_half(neo_ui element, neo_rect bounds, void *user) {
    bounds.w /= 2;
    neo_draw_rect(bounds, NEO_RED);
}

static void custom_drawing_is_scaled_turned_and_clipped(void **state) {
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.scale = 2});
    neo_ui custom = put(neo_ui_custom_add(canvas, &(neo_ui_custom_desc){.on_draw = fill_left_half}), 10, 5, 8, 2);
    capture();
    assert_rect(extent_of(NEO_RED), 20, 10, 8, 4);
    neo_ui_style_of(custom)->rotation = NEO_PI / 2;
    neo_ui_style_of(custom)->scale = 2;
    capture();
    assert_rect(extent_of(NEO_RED), 12, 10, 8, 16);
    neo_ui scroll = put(neo_ui_scroll_add(canvas, 0), 10, 5, 20, 3);
    neo_ui_set_parent(custom, scroll);
    capture();
    assert_int_equal(count_pixels(NEO_RED), 0);
    neo_ui_style_of(custom)->rotation = 0;
    capture();
    assert_rect(extent_of(NEO_RED), 20, 10, 28, 6);
}

static void a_button_shows_its_state(void **state) {
    neo_ui target = put(button(neo_ui_canvas_create(NULL), "I"), 0, 0, 41, 20);
    neo_ui_theme theme = neo_ui_current_theme();
    capture();
    assert_rect(extent_of(theme.control), 1, 1, 39, 18);
    assert_within(neo_rect_center(extent_of(theme.text)).x, 20.5, 1);
    assert_within(neo_rect_center(extent_of(theme.text)).y, 10, 1);
    point_at(5, 5);
    capture();
    assert_pixel(3, 3, theme.hover);
    hold(NEO_MOUSE_LEFT, true);
    capture();
    assert_pixel(3, 3, theme.pressed);
    assert_int_equal(count_pixels(theme.accent), 0);
    neo_ui_set_focus(target);
    capture();
    assert_rect(extent_of(theme.accent), 0, 0, 41, 20);
    neo_ui_style_of(target)->enabled = false;
    capture();
    assert_int_equal(count_pixels(theme.text), 0);
}

static void values_show(void **state) {
    neo_ui canvas = neo_ui_canvas_create(NULL);
    neo_ui_style_of(put(neo_ui_progress_add(canvas, 0.25f), 0, 0, 42, 8))->color = NEO_RED;
    neo_ui checkbox = neo_ui_checkbox_add(canvas, "", false, NULL, NULL);
    capture();
    assert_rect(extent_of(NEO_RED), 1, 1, 10, 6);
    assert_int_equal(count_pixels(neo_ui_current_theme().accent), 0);
    neo_ui_set_checked(checkbox, true);
    capture();
    assert_true(count_pixels(neo_ui_current_theme().accent) > 10);
}

static void a_long_text_stays_in_its_field_with_the_cursor_in_view(void **state) {
    neo_ui field = put(neo_ui_field_add(neo_ui_canvas_create(NULL), &(neo_ui_field_desc){.text = "MMMMMMMMMMMMMMMMMM"}),
                       5, 5, 50, 0);
    neo_ui_style_of(field)->color = NEO_RED;
    neo_ui_set_focus(field);
    capture();
    neo_rect ink = extent_of(NEO_RED);
    assert_true(ink.x >= 9 && ink.w > 24 && ink.x + ink.w <= 37);
    assert_area(37, 7, 1, 12, neo_ui_current_theme().accent);
}

static void a_frame_is_even_at_any_scale(void **state) {
    const float scales[] = {0.4f, 0.75f, 1.3f, 1.5f, 2.5f};
    neo_ui canvas = neo_ui_canvas_create(NULL);
    neo_ui target = button(canvas, "");
    neo_ui_theme theme = neo_ui_current_theme();
    for (int i = 0; i < 4 * COUNT_OF(scales); i++) {
        neo_ui_canvas_configure(canvas, &(neo_ui_canvas_desc){.scale = scales[i / 4]});
        put(target, (float)(i % 4), 1, 17, 16);
        capture();
        neo_rect outer = extent_of(theme.border);
        float thickness = extent_of(theme.control).x - outer.x;
        assert_true(thickness >= 1);
        assert_rect(extent_of(theme.control), outer.x + thickness, outer.y + thickness, outer.w - 2 * thickness,
                    outer.h - 2 * thickness);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(later_is_on_top_between_the_games_two_hooks),
        PIXEL_TEST(nine_slice_borders_keep_their_thickness),
        PIXEL_TEST(an_image_has_a_source_a_tint_and_a_disabled_look),
        PIXEL_TEST(pixel_perfect_overrides_the_filter),
        PIXEL_TEST(nested_scroll_views_clip_inside_the_bars),
        PIXEL_TEST(custom_drawing_is_scaled_turned_and_clipped),
        PIXEL_TEST(a_button_shows_its_state),
        PIXEL_TEST(values_show),
        PIXEL_TEST(a_long_text_stays_in_its_field_with_the_cursor_in_view),
        PIXEL_TEST(a_frame_is_even_at_any_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
