/* A desktop scaled to 125%, which no test machine has. Two of SDL's functions are replaced to describe one. */
#include "devices.h"

#include <neo/sdl.h>

const char *SDL_GetCurrentVideoDriver(void) { return "windows"; }

/* The window is really 100 x 50 pixels. */
void SDL_GetWindowSize(SDL_Window *window, int *w, int *h) {
    if (w)
        *w = 80;
    if (h)
        *h = 40;
}

static void draw_square(void *user) { neo_draw_rect(neo_rect_make(8, 4, 16, 16), NEO_RED); }

static void the_picture_has_every_pixel_and_the_game_keeps_its_units(void **state) {
    const neo_scale_mode modes[] = {NEO_SCALE_NONE, NEO_SCALE_FIT};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        start_game((neo_game_desc){.width = 80,
                                   .height = 40,
                                   .window_width = 100,
                                   .window_height = 50,
                                   .scale_mode = modes[i],
                                   .on_draw_ui = draw_square});
        push_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = 60, .y = 20}});
        assert_true(neo_game_frame(STEP));
        assert_vec2(neo_window_size(), 100, 50);
        assert_vec2(neo_screen_size(), 80, 40);
        assert_vec2(neo_input_mouse_position(), 60, 20);
        capture();
        assert_rect(extent_of(NEO_RED), 10, 5, 20, 20);
    }
}

static void a_headless_window_stays_hidden_on_a_hosts_real_driver(void **state) {
    assert_true(SDL_GetWindowFlags(neo_sdl_window()) & SDL_WINDOW_HIDDEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_picture_has_every_pixel_and_the_game_keeps_its_units),
        GAME_TEST(a_headless_window_stays_hidden_on_a_hosts_real_driver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
