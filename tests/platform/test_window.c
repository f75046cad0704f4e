/* The window: its options, changes to it while the game runs, and SDL's event hook. */
#include "devices.h"

#include <neo/sdl.h>

#include <SDL.h>

static neo_color icon_corner;

/* Replaces SDL's own function, because SDL has no getter for the icon. */
void SDL_SetWindowIcon(SDL_Window *window, SDL_Surface *icon) {
    trace("icon %dx%d", icon->w, icon->h);
    SDL_GetRGBA(*(Uint32 *)icon->pixels, icon->format, &icon_corner.r, &icon_corner.g, &icon_corner.b, &icon_corner.a);
}

static bool frame_after(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    return neo_game_frame(STEP);
}

static SDL_Event key_down(SDL_Scancode key) { return (SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = key}}; }

static bool frame_after_a_new_pad_presses(SDL_GameControllerButton button) {
    set_pad_button(plug_pad(), button, true);
    return neo_game_frame(STEP);
}

static bool window_has(Uint32 flag) { return (SDL_GetWindowFlags(neo_sdl_window()) & flag) != 0; }

static void the_defaults_are_as_documented(void **state) {
    stop_game();
    assert_true(neo_game_init(&(neo_game_desc){.headless = true, .ignore_environment = true}));
    assert_vec2(neo_window_size(), 800, 480);
    assert_true(window_has(SDL_WINDOW_RESIZABLE));
    assert_int_equal(neo_window_current_mode(), NEO_WINDOW_WINDOWED);
    assert_int_equal(neo_window_cursor(), NEO_CURSOR_VISIBLE);
    assert_true(neo_color_equals(neo_window_clear_color(), NEO_CORNFLOWER_BLUE));
    assert_true(neo_color_equals(neo_window_letterbox_color(), NEO_BLACK));
}

static void the_title_size_and_fixedness_reach_the_window(void **state) {
    start_game((neo_game_desc){.title = "Café", .window_width = 90, .window_height = 70, .fixed_window = true});
    assert_string_equal(SDL_GetWindowTitle(neo_sdl_window()), "Café");
    assert_false(window_has(SDL_WINDOW_RESIZABLE));
    assert_vec2(neo_screen_size(), 90, 70);
    neo_window_set_title("Level 2");
    assert_string_equal(SDL_GetWindowTitle(neo_sdl_window()), "Level 2");
    assert_true(neo_window_set_size(120, 30));
    assert_vec2(neo_window_size(), 120, 30);
}

static void invalid_options_fail_at_init(void **state) {
    static const struct {
        neo_game_desc desc;
        const char *cause;
    } cases[] = {{{.width = -1}, "width"},
                 {{.height = 16385}, "height"},
                 {{.window_width = -1}, "window_width"},
                 {{.window_height = 16385}, "window_height"},
                 {{.scale_mode = (neo_scale_mode)3}, "scale_mode"},
                 {{.window_mode = (neo_window_mode)3}, "window_mode"},
                 {{.cursor = (neo_cursor_mode)4}, "cursor"},
                 {{.max_fps = -1}, "max_fps"},
                 {{.tick_rate = -1}, "tick_rate"},
                 {{.max_ticks_per_frame = -1}, "max_ticks_per_frame"},
                 {{.aspect = -1}, "aspect"},
                 {{.aspect = NAN}, "aspect"}};
    stop_game();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        neo_game_desc desc = test_desc(cases[i].desc);
        assert_false(neo_game_init(&desc));
        assert_complaint(NEO_ERROR_ARGUMENT, cases[i].cause);
    }
}

static void invalid_changes_leave_the_window_as_it_is(void **state) {
    assert_false(neo_window_set_size(0, 10));
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_window_set_size");
    assert_false(neo_window_set_aspect(INFINITY));
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_window_set_aspect");
    assert_false(neo_window_set_mode((neo_window_mode)3));
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_window_set_mode");
    neo_window_set_cursor((neo_cursor_mode)4);
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_window_set_cursor");
    neo_window_set_title(NULL);
    assert_complaint(NEO_ERROR_ARGUMENT, "neo_window_set_title");
    assert_rect(neo_window_viewport(), 0, 0, 64, 64);
    assert_int_equal(neo_window_current_mode(), NEO_WINDOW_WINDOWED);
    assert_int_equal(neo_window_cursor(), NEO_CURSOR_VISIBLE);
}

static void a_size_set_in_fullscreen_is_kept_for_the_return(void **state) {
    start_game((neo_game_desc){.window_mode = NEO_WINDOW_BORDERLESS});
    assert_int_equal(neo_window_current_mode(), NEO_WINDOW_BORDERLESS);
    assert_true(neo_window_set_size(40, 30));
    assert_true(neo_window_set_mode(NEO_WINDOW_FULLSCREEN));
    assert_vec2(neo_window_size(), 64, 64);
    assert_true(neo_window_set_mode(NEO_WINDOW_WINDOWED));
    assert_vec2(neo_window_size(), 40, 30);
}

static void assert_cursor(int mode) {
    assert_int_equal(neo_window_cursor(), mode);
    assert_int_equal(SDL_ShowCursor(SDL_QUERY), mode == NEO_CURSOR_VISIBLE || mode == NEO_CURSOR_CONFINED);
    assert_int_equal(window_has(SDL_WINDOW_MOUSE_GRABBED), mode >= NEO_CURSOR_CONFINED);
}

static void the_cursor_can_be_hidden_and_confined(void **state) {
    start_game((neo_game_desc){.cursor = NEO_CURSOR_CONFINED_HIDDEN});
    assert_cursor(NEO_CURSOR_CONFINED_HIDDEN);
    for (int mode = NEO_CURSOR_VISIBLE; mode <= NEO_CURSOR_CONFINED_HIDDEN; mode++) {
        neo_window_set_cursor((neo_cursor_mode)mode);
        assert_cursor(mode);
    }
}

static void the_icon_is_loaded_and_a_missing_one_fails_init(void **state) {
    start_game((neo_game_desc){.width = 16, .height = 8, .clear_color = NEO_RED});
    assert_true(neo_game_screenshot("icon.png"));
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){.icon = "absent.png"});
    assert_false(neo_game_init(&desc));
    assert_complaint(NEO_ERROR_NOT_FOUND, "absent.png");
    desc.icon = "icon.png";
    assert_true(neo_game_init(&desc));
    assert_trace("icon 16x8");
    assert_true(neo_color_equals(icon_corner, NEO_RED));
}

static void draw_across_the_corner(void *user) { neo_draw_rect(neo_rect_make(-8, -8, 12, 12), NEO_RED); }

static void assert_letterboxed(int x, int y, int width, int height) {
    capture();
    assert_rect(neo_window_viewport(), x, y, width, height);
    assert_vec2(neo_screen_size(), width, height);
    assert_rect(extent_except(NEO_GREEN), x, y, width, height);
    assert_rect(extent_of(NEO_RED), x, y, 4, 4);
    assert_int_equal(count_pixels(NEO_BLACK), width * height - 16);
}

static void an_aspect_letterboxes_without_scaling(void **state) {
    start_game((neo_game_desc){
        .width = 128, .height = 128, .aspect = 2, .letterbox_color = NEO_GREEN, .on_draw = draw_across_the_corner});
    assert_letterboxed(0, 32, 128, 64);
    assert_true(neo_window_set_size(64, 64));
    assert_letterboxed(0, 16, 64, 32);
    assert_true(neo_window_set_aspect(0.5f));
    assert_letterboxed(16, 0, 32, 64);
    assert_true(neo_window_set_size(60, 40));
    assert_letterboxed(20, 0, 20, 40);
    SDL_SetWindowSize(neo_sdl_window(), 100, 120); /* as the player would */
    assert_true(neo_game_frame(STEP));
    assert_letterboxed(20, 0, 60, 120);
    assert_true(neo_window_set_aspect(0));
    assert_letterboxed(0, 0, 100, 120);
}

static void a_headless_window_can_grow(void **state) {
    neo_sprite_add(spawn("corner", 196, 146), plain_texture(8, 8, NEO_RED));
    capture();
    assert_true(neo_window_set_size(200, 150));
    capture();
    assert_rect(extent_of(NEO_RED), 192, 142, 8, 8);
    assert_int_equal(count_pixels(NEO_BLACK), 200 * 150 - 64);
}

static void the_colours_can_change_and_their_alpha_is_ignored(void **state) {
    assert_true(neo_window_set_aspect(2));
    neo_window_set_clear_color(neo_rgba(0, 0, 255, 9));
    neo_window_set_letterbox_color(neo_rgba(255, 0, 0, 0));
    capture();
    assert_rect(extent_of(NEO_BLUE), 0, 16, 64, 32);
    assert_int_equal(count_pixels(NEO_RED), 64 * 32);
}

static void the_mouse_starts_at_the_corner_of_the_viewport(void **state) {
    start_game((neo_game_desc){.aspect = 2});
    assert_true(frame_after((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 5, .y = 10}}));
    assert_vec2(neo_input_mouse_position(), 5, -6);
}

static void escape_and_back_quit_only_when_asked_to(void **state) {
    start_game((neo_game_desc){.exit_on_escape = true});
    assert_true(frame_after_a_new_pad_presses(SDL_CONTROLLER_BUTTON_BACK));
    assert_false(frame_after(key_down(SDL_SCANCODE_ESCAPE)));
    start_game((neo_game_desc){.exit_on_pad_back = true});
    assert_true(frame_after(key_down(SDL_SCANCODE_ESCAPE)));
    assert_true(frame_after_a_new_pad_presses(SDL_CONTROLLER_BUTTON_A));
    assert_false(frame_after_a_new_pad_presses(SDL_CONTROLLER_BUTTON_BACK));
}

static bool keep_quit_back(const SDL_Event *event, void *user) {
    *(int *)user += event->type == SDL_QUIT || event->type == SDL_KEYDOWN;
    return event->type == SDL_QUIT;
}

static void the_event_hook_sees_events_first_and_ends_with_its_game(void **state) {
    int seen = 0;
    neo_sdl_set_event_hook(keep_quit_back, &seen);
    assert_true(frame_after((SDL_Event){.type = SDL_QUIT}));
    assert_true(frame_after(key_down(SDL_SCANCODE_A)));
    assert_true(neo_input_is_pressed(NEO_KEY_A));
    assert_int_equal(seen, 2);
    start_game((neo_game_desc){0});
    assert_false(frame_after((SDL_Event){.type = SDL_QUIT}));
    assert_int_equal(seen, 2);
}

static void note_step(float dt, void *user) { trace("%.3f/%.3f", (double)dt, (double)neo_time_step()); }

static void a_variable_step_is_as_long_as_the_frame_up_to_a_limit(void **state) {
    start_game((neo_game_desc){.variable_step = true, .max_ticks_per_frame = 6, .on_update = note_step});
    const double frames[] = {0.002, 0.04, 0, 10};
    for (int i = 0; i < COUNT_OF(frames); i++)
        assert_true(neo_game_frame(frames[i]));
    assert_trace("0.002/0.002 0.040/0.040 0.100/0.100");
    assert_near(neo_time_total(), 0.142);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_defaults_are_as_documented),
        GAME_TEST(the_title_size_and_fixedness_reach_the_window),
        GAME_TEST(invalid_options_fail_at_init),
        GAME_TEST(invalid_changes_leave_the_window_as_it_is),
        GAME_TEST(a_size_set_in_fullscreen_is_kept_for_the_return),
        GAME_TEST(the_cursor_can_be_hidden_and_confined),
        GAME_TEST(the_icon_is_loaded_and_a_missing_one_fails_init),
        PIXEL_TEST(an_aspect_letterboxes_without_scaling),
        PIXEL_TEST(a_headless_window_can_grow),
        PIXEL_TEST(the_colours_can_change_and_their_alpha_is_ignored),
        GAME_TEST(the_mouse_starts_at_the_corner_of_the_viewport),
        PAD_TEST(escape_and_back_quit_only_when_asked_to),
        GAME_TEST(the_event_hook_sees_events_first_and_ends_with_its_game),
        GAME_TEST(a_variable_step_is_as_long_as_the_frame_up_to_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
