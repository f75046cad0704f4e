#include "support.h"

#include <SDL.h>

static neo_input_map map;

static void push_key(SDL_Scancode scancode, bool down, bool repeat) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .repeat = repeat,
                               .keysym = {.scancode = scancode, .sym = 'z'}}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

/* Each tick leaves one word: d for down, p for pressed, r for released. */
static void note_state(bool down, bool pressed, bool released) {
    trace("%s%s%s.", down ? "d" : "", pressed ? "p" : "", released ? "r" : "");
}

static void watch_w(float dt, void *user) {
    note_state(neo_input_is_down(NEO_KEY_W), neo_input_is_pressed(NEO_KEY_W), neo_input_is_released(NEO_KEY_W));
}

static void watch_fire(float dt, void *user) {
    note_state(neo_action_is_down(map, "fire"), neo_action_is_pressed(map, "fire"),
               neo_action_is_released(map, "fire"));
}

static void a_press_is_seen_by_exactly_one_tick(void **state) {
    start_game((neo_game_desc){.on_update = watch_w});
    push_key(SDL_SCANCODE_W, true, false);
    neo_game_frame(0.002);
    assert_trace("");
    neo_game_frame(3 * STEP);
    assert_trace("dp. d. d.");
    for (int i = 0; i < 10; i++)
        push_key(SDL_SCANCODE_W, true, true);
    neo_game_frame(STEP);
    push_key(SDL_SCANCODE_W, false, false);
    neo_game_frame(2 * STEP);
    assert_trace("d. r. .");
}

static void taps_within_one_frame_all_count(void **state) {
    start_game((neo_game_desc){.on_update = watch_w});
    for (int i = 0; i < 4; i++)
        push_key(SDL_SCANCODE_W, i % 2 == 0, false);
    neo_game_frame(3 * STEP);
    assert_trace("pr. pr. .");
}

static void losing_focus_releases_everything_once(void **state) {
    start_game((neo_game_desc){.on_update = watch_w});
    push_key(SDL_SCANCODE_W, true, false);
    SDL_PushEvent(&(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}});
    neo_game_frame(STEP);
    assert_true(neo_input_is_down(NEO_MOUSE_RIGHT));
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    neo_game_frame(STEP);
    assert_true(neo_input_is_released(NEO_MOUSE_RIGHT));
    push_key(SDL_SCANCODE_W, false, false);
    neo_game_frame(STEP);
    assert_trace("dp. r. .");
}

static void two_direction_keys_give_length_one(void **state) {
    neo_input_send_button(NEO_KEY_D, true);
    neo_input_send_button(NEO_KEY_W, true);
    assert_false(neo_input_is_down(NEO_KEY_D));
    tick(1);
    assert_vec2(neo_input_vector(NEO_KEY_A, NEO_KEY_D, NEO_KEY_W, NEO_KEY_S), 0.7071, -0.7071);
    neo_input_send_button(NEO_KEY_A, true);
    tick(1);
    assert_vec2(neo_input_vector(NEO_KEY_A, NEO_KEY_D, NEO_KEY_W, NEO_KEY_S), 0, -1);
    assert_false(neo_input_is_down((neo_button)9999));
    assert_complaint(NEO_ERROR_ARGUMENT, "9999 is not a neo_button");
}

static void the_mouse_is_in_screen_coordinates(void **state) {
    start_game((neo_game_desc){
        .width = 32, .height = 32, .window_width = 100, .window_height = 64, .scale_mode = NEO_SCALE_INTEGER});
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 17, .y = 10}});
    neo_game_frame(STEP);
    assert_vec2(neo_input_mouse_position(), -0.5, 5);
    neo_input_send_mouse(neo_v2(30, 30));
    neo_input_send_mouse(neo_v2(50, 32));
    tick(1);
    assert_vec2(neo_input_mouse_position(), 16, 16);
    assert_vec2(neo_input_mouse_delta(), 16.5, 11);
    tick(1);
    assert_vec2(neo_input_mouse_delta(), 0, 0);
}

static void an_action_has_edges_of_its_own(void **state) {
    start_game((neo_game_desc){.on_update = watch_fire});
    map = neo_input_map_create(NEO_NULL(neo_world));
    assert_true(neo_input_map_bind(map, "fire", NEO_KEY_SPACE));
    assert_true(neo_input_map_bind(map, "fire", NEO_KEY_SPACE));
    assert_true(neo_input_map_bind(map, "fire", NEO_MOUSE_LEFT));
    const neo_button buttons[] = {NEO_KEY_SPACE, NEO_MOUSE_LEFT};
    for (int i = 0; i < 4; i++) {
        neo_input_send_button(buttons[i % 2], i < 2);
        tick(1);
    }
    neo_input_send_button(NEO_MOUSE_LEFT, true);
    neo_input_send_button(NEO_MOUSE_LEFT, false);
    tick(2);
    assert_trace("dp. d. d. r. pr. .");
    assert_false(neo_action_is_down(map, "frie"));
    assert_complaint(NEO_ERROR_NOT_FOUND, "no action \"frie\"");
    neo_input_map_destroy(map);
    assert_false(neo_input_map_is_alive(map));
}

static void a_held_button_gives_no_press_and_a_map_dies_with_its_world(void **state) {
    neo_input_send_button(NEO_KEY_ENTER, true);
    tick(1);
    map = neo_input_map_create(world);
    neo_input_map_bind(map, "fire", NEO_KEY_ENTER);
    watch_fire(0, NULL);
    tick(1);
    watch_fire(0, NULL);
    assert_trace("d. d.");
    neo_world_unload(world);
    assert_false(neo_input_map_is_alive(map));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_press_is_seen_by_exactly_one_tick),
        GAME_TEST(taps_within_one_frame_all_count),
        GAME_TEST(losing_focus_releases_everything_once),
        GAME_TEST(two_direction_keys_give_length_one),
        GAME_TEST(the_mouse_is_in_screen_coordinates),
        GAME_TEST(an_action_has_edges_of_its_own),
        GAME_TEST(a_held_button_gives_no_press_and_a_map_dies_with_its_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
