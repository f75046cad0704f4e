/* The inspector, driven as a person would: by the mouse and the keyboard, in a window of 640 x 360. */
#include "../state/lively_scene.h"
#include "devices.h"

/* Where things are: the bar's buttons, the rows of the tree, and those of the fields. */
enum { BAR = 350, PAUSE = 20, BACK = 54, STEP_ON = 72, PICK = 98, LINE_START = 122, LINE_END = 570 };
enum { SIDE = 450, SEARCH = 10, FIRST_ROW = 24, FIRST_FIELD = 144, ROW = 11, VALUE = 520 };

static void open_inspector(neo_game_desc desc) {
    stop_game();
    desc.width = 640;
    desc.height = 360;
    desc = test_desc(desc);
    desc.ignore_environment = false;
    setenv("NEO_DEBUG", "1", 1);
    assert_true(neo_game_init(&desc));
    unsetenv("NEO_DEBUG");
    neo_world_load(world = neo_world_create("level", NULL, NULL));
}

static void frames(int count) {
    for (int i = 0; i < count; i++)
        neo_game_frame(STEP);
}

static void click(int x, int y) {
    for (int down = 1; down >= 0; down--)
        push_event((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = SDL_BUTTON_LEFT,
                                          .state = (Uint8)down,
                                          .x = x,
                                          .y = y}});
    frames(1);
}

static void type(const char *text, SDL_Scancode last_key) {
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    (void)snprintf(event.text.text, sizeof event.text.text, "%s", text);
    push_event(event);
    push_key(last_key, true);
    push_key(last_key, false);
    frames(1);
}

static void it_pauses_steps_and_scrubs(void **state) {
    open_inspector((neo_game_desc){0});
    build_lively_scene();
    uint32_t hashes[41];
    for (int i = 1; i <= 40; i++) {
        frames(1);
        hashes[i] = neo_state_hash();
    }
    click(PAUSE, BAR);
    frames(3);
    assert_int_equal(neo_time_ticks(), 40);
    click((LINE_START + LINE_END) / 2, BAR);
    assert_true(neo_time_ticks() == 20 && neo_state_hash() == hashes[20]);
    click(BACK, BAR);
    assert_int_equal(neo_state_hash(), hashes[19]);
    click(LINE_END, BAR);
    assert_int_equal(neo_state_hash(), hashes[40]);
    click(STEP_ON, BAR);
    frames(2);
    assert_int_equal(neo_time_ticks(), 41);
    click(LINE_START + (LINE_END - LINE_START) * 10 / 41, BAR);
    click(PAUSE, BAR);
    assert_true(neo_time_ticks() == 11 && neo_state_hash() == hashes[11]);
}

static void it_finds_picks_and_edits(void **state) {
    skip_on_sdl2_compat();
    open_inspector((neo_game_desc){0});
    neo_object plain = spawn("plain", 200, 200);
    neo_sprite_add(plain, neo_texture_white())->size = neo_v2(20, 20);
    critter *child = NEO_ADD(neo_object_create_child(plain, "nested", neo_v2(0, 0)), critter);
    frames(1);
    click(SIDE, SEARCH);
    type("CRIT", SDL_SCANCODE_RETURN);
    click(SIDE, FIRST_ROW + ROW);
    click(VALUE, FIRST_FIELD + 7 * ROW); /* after the object's five rows, the heading and `enabled` */
    type("many", SDL_SCANCODE_RETURN);
    assert_int_equal(child->bumps, 0);
    type("", SDL_SCANCODE_ESCAPE);
    click(VALUE, FIRST_FIELD + 7 * ROW);
    type("-127", SDL_SCANCODE_BACKSPACE);
    type("", SDL_SCANCODE_RETURN);
    assert_int_equal(child->bumps, -12);
    click(VALUE, FIRST_FIELD + 6 * ROW);
    assert_false(child->base.enabled);

    click(PICK, BAR);
    click(205, 195);
    click(VALUE, FIRST_FIELD + ROW);
    type("31.5", SDL_SCANCODE_RETURN);
    assert_vec2(neo_object_transform(plain)->position, 31.5, 200);
    assert_false(neo_input_has_mouse() || neo_input_is_released(NEO_KEY_ENTER));
}

static void looking_changes_no_hash_even_in_a_recording(void **state) {
    skip_on_sdl2_compat();
    open_inspector((neo_game_desc){.record = "looked.replay"});
    build_lively_scene();
    frames(30);
    click(SIDE, SEARCH);
    type("hero", SDL_SCANCODE_SPACE);
    click(SIDE, FIRST_ROW + ROW);
    click(VALUE, FIRST_FIELD + ROW); /* which it may not edit now */
    type("0", SDL_SCANCODE_RETURN);
    click(LINE_START + 30, BAR);
    click(300, 180);
    click(PAUSE, BAR);
    frames(20);
    const uint32_t hash = neo_state_hash();
    const uint64_t ticks = neo_time_ticks();
    assert_int_equal(ticks, 56);
    for (int replays = 0; replays < 2; replays++) {
        start_game((neo_game_desc){.width = 640, .height = 360, .replay = replays ? "looked.replay" : NULL});
        build_lively_scene();
        tick((int)ticks);
        assert_int_equal(neo_state_hash(), hash);
    }
}

static void it_is_drawn_until_f1_hides_it(void **state) {
    open_inspector((neo_game_desc){.clear_color = NEO_WHITE});
    NEO_ADD(spawn("critter", 0, 0), critter);
    frames(31);
    capture();
    const neo_color accent = neo_color_from_hex(0xffc857);
    assert_true(pixel_at(630, 300).r < 60 && pixel_at(120, 330).r < 60 && colors_match(pixel_at(300, 349), accent));
    assert_pixel(300, 180, NEO_WHITE);
    push_key(SDL_SCANCODE_F1, true);
    frames(1);
    capture();
    assert_int_equal(count_pixels(NEO_WHITE), 640 * 360);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(it_pauses_steps_and_scrubs),
        GAME_TEST(it_finds_picks_and_edits),
        GAME_TEST(looking_changes_no_hash_even_in_a_recording),
        PIXEL_TEST(it_is_drawn_until_f1_hides_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
