/* Hit testing and clicks, and which mouse input is left for the game. */
#include "player.h"

#include <SDL.h>

static neo_input_map map;

static void watch_fire(float dt, void *user) {
    if (neo_action_is_pressed(map, "fire"))
        trace("fire");
    if (neo_action_is_released(map, "fire"))
        trace("cease");
}

static neo_ui start_shooter(void) {
    start_game((neo_game_desc){.width = 320, .height = 240, .on_update = watch_fire});
    map = neo_input_map_create(world);
    neo_input_map_bind(map, "fire", NEO_MOUSE_LEFT);
    return neo_ui_canvas_create(NULL);
}

static void push_button(int x, int y, bool down) {
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

static void send_button(int x, int y, bool down) {
    push_button(x, y, down);
    neo_game_frame(STEP);
}

static void send_window_event(SDL_WindowEventID id) {
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)id}});
    neo_game_frame(STEP);
}

static bool hits(neo_ui element, float x, float y) {
    point_at(x, y);
    return neo_ui_equals(neo_ui_hovered(), element);
}

static void a_click_goes_to_the_top_button_alone(void **state) {
    neo_ui canvas = start_shooter();
    button(canvas, "lower");
    button(canvas, "top");
    send_button(160, 120, true);
    assert_trace("");
    assert_false(neo_input_is_down(NEO_MOUSE_LEFT));
    send_button(160, 120, false);
    assert_trace("top");
}

static void a_press_from_the_world_ends_in_the_world(void **state) {
    button(start_shooter(), "button");
    send_button(5, 5, true);
    send_button(160, 120, false);
    assert_trace("fire cease");
}

static void a_press_may_leave_and_come_back(void **state) {
    neo_ui canvas = start_shooter();
    button(canvas, "button");
    put(button(canvas, "other"), 0, 0, 20, 20);
    send_button(160, 120, true);
    send_button(5, 5, false);
    assert_trace("");
    send_button(160, 120, true);
    point_at(300, 5);
    send_button(160, 120, false);
    assert_trace("button");
}

static void each_tap_within_a_frame_clicks_once(void **state) {
    button(start_shooter(), "button");
    for (int taps = 1; taps <= 2; taps++) {
        for (int i = 0; i < 2 * taps; i++)
            push_button(160, 120, i % 2 == 0);
        SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 1, .y = 1}});
        neo_game_frame(0.002);
        neo_game_frame(3 * STEP);
        assert_trace(taps == 1 ? "button" : "button button");
    }
}

static void losing_the_windows_focus_cancels_a_press(void **state) {
    button(start_shooter(), "button");
    hold(NEO_KEY_RIGHT, true);
    send_button(160, 120, true);
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_true(neo_input_is_released(NEO_KEY_RIGHT));
    send_button(160, 120, false);
    assert_trace("");
    send_button(160, 120, true);
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    send_button(160, 120, false);
    assert_trace("button");
}

static void only_what_looks_solid_stops_a_click(void **state) {
    neo_ui canvas = start_shooter();
    neo_ui_label_add(canvas, "label");
    neo_ui panel = box(canvas, 50, 50);
    click(panel);
    assert_trace("fire cease");
    click(painted(panel, NEO_RED));
    tap(NEO_MOUSE_RIGHT);
    assert_false(neo_input_is_pressed(NEO_MOUSE_RIGHT));
    turn_wheel(0, 1);
    assert_vec2(neo_input_wheel(), 0, 0);
    assert_trace("");
    neo_ui_style_of(panel)->ignore_mouse = true;
    click(panel);
    assert_trace("fire cease");
    click(neo_ui_image_add(canvas, plain_texture(9, 9, NEO_RED)));
    assert_trace("");
}

static void a_disabled_button_blocks_and_a_hidden_one_does_not(void **state) {
    neo_ui panel = neo_ui_panel_add(start_shooter());
    button(panel, "button");
    send_button(160, 120, true);
    neo_ui_style_of(panel)->enabled = false;
    send_button(160, 120, false);
    click_at(160, 120);
    assert_trace("");
    neo_ui_style_of(panel)->visible = false;
    click_at(160, 120);
    assert_trace("fire cease");
}

static void an_icon_is_part_of_its_button(void **state) {
    neo_ui target = button(start_ui(), "button");
    click(neo_ui_image_add(target, plain_texture(9, 9, NEO_RED)));
    assert_trace("button");
}

static void canvases_stack_by_order_and_then_by_age(void **state) {
    start_ui();
    neo_ui first = neo_ui_canvas_create(&(neo_ui_canvas_desc){.order = 1});
    neo_ui second = neo_ui_canvas_create(&(neo_ui_canvas_desc){.order = 1});
    button(first, "first");
    button(second, "second");
    button(neo_ui_canvas_create(NULL), "low");
    click_at(160, 120);
    neo_ui_canvas_configure(first, &(neo_ui_canvas_desc){.order = 1, .scale = 2});
    click_at(160, 120);
    neo_ui_canvas_configure(second, &(neo_ui_canvas_desc){.order = -1});
    click_at(160, 120);
    assert_trace("second second first");
}

static void all_four_edges_count(void **state) {
    neo_ui target = put(button(start_ui(), ""), 0, 0, 30, 40);
    tick(1);
    assert_ui(neo_ui_hovered(), NO_UI);
    put(target, 10, 20, 30, 40);
    assert_true(hits(target, 10, 20) && hits(target, 40, 60));
    assert_false(hits(target, 9.9f, 30) || hits(target, 40.1f, 30) || hits(target, 20, 19.9f) ||
                 hits(target, 20, 60.1f));
}

static void rotation_and_scale_are_inherited_by_the_hit_test(void **state) {
    neo_ui arm = put(neo_ui_panel_add(start_ui()), 100, 100, 50, 10);
    neo_ui hand = put(button(arm, ""), 30, 0, 20, 10);
    neo_ui_style_of(arm)->rotation = NEO_PI / 2;
    neo_ui_style_of(arm)->scale = 2;
    assert_rect(neo_ui_screen_bounds(hand), 80, 160, 20, 40);
    assert_true(hits(hand, 81, 161) && hits(hand, 99, 199));
    assert_false(hits(hand, 140, 105) || hits(hand, 101, 180));
    neo_ui_style_of(arm)->rotation = NEO_PI / 4;
    assert_true(hits(hand, 150, 164));
    assert_false(hits(hand, 130, 168));
    neo_ui_style_of(arm)->scale = 0;
    assert_false(hits(hand, 100, 100));
}

/* The picture is doubled, between bars of 100. */
static void bars_and_both_scales_are_undone(void **state) {
    start_game((neo_game_desc){
        .width = 100, .height = 100, .window_width = 400, .window_height = 200, .scale_mode = NEO_SCALE_FIT});
    neo_ui target = put(button(neo_ui_canvas_create(&(neo_ui_canvas_desc){.scale = 2}), ""), -10, 10, 20, 10);
    assert_true(hits(target, 101, 41) && hits(target, 139, 79));
    assert_false(hits(target, 141, 60) || hits(target, 120, 81) || hits(target, 99, 60));
}

static void what_is_clipped_away_is_not_hit(void **state) {
    neo_ui scroll = put(neo_ui_scroll_add(start_ui(), 0), 0, 50, 100, 30);
    neo_ui target = sized(button(scroll, ""), 0, 100);
    neo_ui_set_value(scroll, 20);
    assert_true(hits(target, 20, 51) && hits(target, 20, 79));
    assert_true(hits(NO_UI, 20, 49) && hits(NO_UI, 20, 81));
}

static void hover_ends_when_the_mouse_leaves_the_window(void **state) {
    neo_ui edge = put(button(start_shooter(), "edge"), 0, 0, 40, 20);
    assert_false(neo_input_has_mouse());
    assert_true(hits(edge, 1, 1) && neo_input_has_mouse());
    send_window_event(SDL_WINDOWEVENT_LEAVE);
    tick(2);
    assert_ui(neo_ui_hovered(), NO_UI);
    assert_false(neo_input_has_mouse());
    assert_vec2(neo_input_mouse_position(), 1, 1);
    assert_true(hits(edge, 2, 2));
    hold(NEO_MOUSE_LEFT, true);
    neo_input_send_mouse_leave();
    hold(NEO_MOUSE_LEFT, false);
    assert_trace("");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_click_goes_to_the_top_button_alone),
        GAME_TEST(a_press_from_the_world_ends_in_the_world),
        GAME_TEST(a_press_may_leave_and_come_back),
        GAME_TEST(each_tap_within_a_frame_clicks_once),
        GAME_TEST(losing_the_windows_focus_cancels_a_press),
        GAME_TEST(only_what_looks_solid_stops_a_click),
        GAME_TEST(a_disabled_button_blocks_and_a_hidden_one_does_not),
        GAME_TEST(an_icon_is_part_of_its_button),
        GAME_TEST(canvases_stack_by_order_and_then_by_age),
        GAME_TEST(all_four_edges_count),
        GAME_TEST(rotation_and_scale_are_inherited_by_the_hit_test),
        GAME_TEST(bars_and_both_scales_are_undone),
        GAME_TEST(what_is_clipped_away_is_not_hit),
        GAME_TEST(hover_ends_when_the_mouse_leaves_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
