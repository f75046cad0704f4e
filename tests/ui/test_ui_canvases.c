/* Canvases: their scale, their owners, and when they are laid out. */
#include "player.h"

static float scale_for(neo_ui_canvas_desc desc) { return neo_ui_canvas_scale(neo_ui_canvas_create(&desc)); }

static void a_canvas_covers_the_screen_in_its_own_units(void **state) {
    neo_ui canvas = put(start_ui(), 9, 9, 9, 9);
    neo_ui child = box(canvas, 20, 10);
    assert_bounds(canvas, 0, 0, 320, 240);
    assert_true(neo_ui_canvas_configure(canvas, &(neo_ui_canvas_desc){.scale = 2.5f}));
    assert_near(neo_ui_canvas_scale(child), 2.5);
    assert_bounds(canvas, 0, 0, 128, 96);
    assert_bounds(child, 54, 43, 20, 10);
    assert_rect(neo_ui_screen_bounds(child), 135, 107.5, 50, 25);
    assert_vec2(neo_ui_screen_to_canvas(child, neo_v2(10, 20)), 4, 8);
    assert_vec2(neo_ui_canvas_to_screen(child, neo_v2(10, 20)), 25, 50);
}

static void match_blends_the_two_ratios(void **state) {
    start_ui();
    neo_ui_canvas_desc desc = {.scaling = NEO_UI_SCALE_WITH_SCREEN, .scale = 7};
    assert_near(scale_for(desc), 0.25);
    desc.reference = neo_v2(160, 30);
    for (int i = 0; i <= 20; i++) {
        desc.match = (float)i / 20;
        assert_near(scale_for(desc), pow(2, 1 - i / 20.0) * pow(8, i / 20.0));
    }
}

static void pixel_perfect_rounds_down_to_at_least_one(void **state) {
    const float cases[][2] = {{0.3f, 1}, {1.9f, 1}, {2.99995f, 3}, {2.999f, 2}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_near(scale_for((neo_ui_canvas_desc){.scale = cases[i][0], .pixel_perfect = true}), cases[i][1]);
    assert_near(scale_for((neo_ui_canvas_desc){
                    .scaling = NEO_UI_SCALE_WITH_SCREEN, .reference = {25, 25}, .pixel_perfect = true}),
                2);
}

static void it_follows_the_window(void **state) {
    neo_ui constant = start_ui();
    neo_ui scaled = neo_ui_canvas_create(&(neo_ui_canvas_desc){.scaling = NEO_UI_SCALE_WITH_SCREEN});
    tick(1);
    neo_window_set_size(640, 100);
    assert_bounds(constant, 0, 0, 640, 100);
    assert_bounds(scaled, 0, 0, 1280, 200);
    neo_window_set_size(1, 1);
    neo_window_set_aspect(100);
    assert_true(neo_ui_canvas_scale(scaled) > 0 && neo_vec2_is_finite(neo_rect_size(neo_ui_bounds(scaled))));
}

static void bad_settings_change_nothing(void **state) {
    const neo_ui_canvas_desc bad[] = {{.scale = -1},   {.scale = NAN}, {.reference = {100, 0}},
                                      {.match = 1.5f}, {.match = NAN}, {.scaling = (neo_ui_scaling)2}};
    neo_ui canvas = neo_ui_canvas_create(&(neo_ui_canvas_desc){.scale = 2});
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_true(neo_ui_is_null(neo_ui_canvas_create(&bad[i])));
        assert_complaint(NEO_ERROR_ARGUMENT, "neo_ui_canvas_create");
        assert_false(neo_ui_canvas_configure(canvas, &bad[i]));
        assert_complaint(NEO_ERROR_ARGUMENT, "neo_ui_canvas_configure");
    }
    assert_false(neo_ui_canvas_configure(neo_ui_panel_add(canvas), NULL));
    assert_complaint(NEO_ERROR_ARGUMENT, "not a canvas");
    assert_near(neo_ui_canvas_scale(canvas), 2);
    assert_int_equal(neo_game_stats().ui_elements, 2);
}

static void an_owned_canvas_dies_with_its_world(void **state) {
    neo_world never_loaded = neo_world_create("other", NULL, NULL);
    neo_ui lasting = neo_ui_canvas_create(NULL);
    neo_ui label = neo_ui_label_add(neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = world}), "score");
    neo_ui other = neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = never_loaded});
    neo_world_unload(world);
    assert_false(neo_ui_is_alive(label));
    assert_true(neo_ui_is_alive(other));
    neo_world_destroy(never_loaded);
    assert_false(neo_ui_is_alive(other));
    assert_true(neo_ui_is_alive(lasting));
}

static void leave_a_canvas(neo_world unloading, void *user) {
    neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = unloading});
}

static void a_canvas_made_during_the_unload_goes_too(void **state) {
    neo_world_set_on_unload(world, leave_a_canvas);
    neo_world_unload(world);
    assert_int_equal(neo_game_stats().ui_elements, 0);
}

static void ask_for_a_canvas(neo_component *self) { leave_a_canvas(world, NULL); }

typedef struct {
    neo_component base;
} latecomer;
NEO_DEFINE(latecomer, .on_destroy = ask_for_a_canvas);

static void a_world_that_is_tearing_down_cannot_own_one(void **state) {
    NEO_ADD(spawn("object", 0, 0), latecomer);
    neo_world_unload(world);
    assert_int_equal(neo_game_stats().ui_elements, 0);
    assert_complaint(NEO_ERROR_STATE, "neo_ui_canvas_create");
}

static int new_layouts(void) {
    int before = neo_game_stats().ui_layouts;
    for (int i = 0; i < 3; i++)
        neo_game_frame(STEP);
    return neo_game_stats().ui_layouts - before;
}

static void layout_reruns_only_after_a_change(void **state) {
    neo_ui menu = neo_ui_menu_add(start_ui());
    neo_ui label = neo_ui_label_add(menu, "1");
    neo_ui slider = neo_ui_slider_add(menu, NULL);
    neo_ui_canvas_create(NULL);
    assert_int_equal(new_layouts(), 2);
    neo_ui_style *style = neo_ui_style_of(label);
    style->color = NEO_RED;
    style->rotation = 1;
    neo_ui_set_textf(label, "%d", 1);
    click(slider);
    assert_int_equal(new_layouts(), 0);
    assert_int_equal(neo_game_stats().ui_layouts, 2);
    style->size.x = 100;
    neo_ui_set_text(label, "2");
    assert_int_equal(new_layouts(), 1);
    neo_ui_destroy(slider);
    assert_int_equal(new_layouts(), 1);
    neo_window_set_size(300, 200);
    assert_int_equal(new_layouts(), 2);
}

static void the_theme_and_its_font_set_the_sizes(void **state) {
    start_game((neo_game_desc){.height = 300});
    neo_ui label = neo_ui_label_add(neo_ui_canvas_create(NULL), "x");
    assert_near(neo_ui_bounds(label).h, 24);
    neo_ui_theme theme = neo_ui_current_theme();
    theme.font = neo_font_load(dejavu_sans(), 40);
    neo_ui_set_theme(&theme);
    assert_near(neo_ui_bounds(label).h, neo_font_line_height(theme.font));
    neo_font_destroy(theme.font);
    assert_near(neo_ui_bounds(label).h, 12);
    neo_ui_set_theme(NULL);
    assert_complaint(NEO_ERROR_ARGUMENT, "theme is NULL");
}

static void an_image_shrinks_when_its_texture_goes(void **state) {
    neo_texture texture = plain_texture(8, 8, NEO_RED);
    neo_ui image = neo_ui_image_add(neo_ui_canvas_create(NULL), texture);
    assert_bounds(image, 28, 28, 8, 8);
    neo_texture_destroy(texture);
    assert_bounds(image, 32, 32, 0, 0);
}

/* A replay draws at the window's size and ticks at the recording's. */
static void draws_at_another_size_change_nothing_for_ticks(void **state) {
    neo_ui scroll = neo_ui_scroll_add(start_ui(), 0);
    neo_ui_style_of(scroll)->height_mode = NEO_UI_FILL;
    box(scroll, 50, 300);
    neo_ui last = button(scroll, "last");
    neo_ui_set_focus(last);
    point_at(160, 235);
    for (int i = 0; i < 2; i++) {
        assert_near(neo_ui_value(scroll), 78);
        assert_ui(neo_ui_hovered(), last);
        assert_ui(neo_ui_focus(), last);
        neo_window_set_size(700, 700);
        neo_game_draw();
        neo_window_set_size(320, 240);
        tap(NEO_MOUSE_LEFT);
        assert_trace("last");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_canvas_covers_the_screen_in_its_own_units),
        GAME_TEST(match_blends_the_two_ratios),
        GAME_TEST(pixel_perfect_rounds_down_to_at_least_one),
        GAME_TEST(it_follows_the_window),
        GAME_TEST(bad_settings_change_nothing),
        GAME_TEST(an_owned_canvas_dies_with_its_world),
        GAME_TEST(a_canvas_made_during_the_unload_goes_too),
        GAME_TEST(a_world_that_is_tearing_down_cannot_own_one),
        GAME_TEST(layout_reruns_only_after_a_change),
        GAME_TEST(the_theme_and_its_font_set_the_sizes),
        GAME_TEST(an_image_shrinks_when_its_texture_goes),
        GAME_TEST(draws_at_another_size_change_nothing_for_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
