/* World transitions: their timing in ticks, their looks, and that drawing has no say in them. */
#include "replay/recording.h"
#include "simulation.h"

static neo_world red, blue, green;

static void paint(neo_world self, void *color) {
    neo_object object = neo_object_create(self, "paint", neo_v2(32, 32));
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_white());
    sprite->size = neo_v2(64, 64);
    sprite->color = *(neo_color *)color;
}

static void start_in_red(neo_game_desc desc) {
    static neo_color colors[] = {{255, 0, 0, 255}, {0, 0, 255, 255}, {0, 255, 0, 255}};
    start_game(desc);
    red = neo_world_create("red", paint, &colors[0]);
    blue = neo_world_create("blue", paint, &colors[1]);
    green = neo_world_create("green", paint, &colors[2]);
    neo_world_load(red);
}

/* Starts a transition from red to blue that lasts 20 ticks. */
static void go(neo_transition_desc desc) {
    desc.duration = (float)(20 * STEP);
    assert_true(neo_transition_start(red, blue, &desc));
}

#define assert_after(ticks, color)        \
    do {                                  \
        tick(ticks);                      \
        capture();                        \
        assert_area(0, 0, 64, 64, color); \
    } while (0)

static void each_kind_changes_and_ends_at_its_tick_even_in_a_pause(void **state) {
    const int changes[] = {10, 2, 2, 10};
    const int ends[] = {20, 22, 22, 20};
    for (int i = 0; i < 8; i++) {
        start_in_red((neo_game_desc){0});
        neo_world_set_paused(red, i >= 4);
        neo_time_set_scale(i >= 4 ? 0 : 1);
        assert_false(neo_transition_is_running());
        go((neo_transition_desc){.kind = (neo_transition_kind)(i % 4)});
        for (int ticks = 0; ticks < 25; ticks++, tick(1)) {
            assert_int_equal(neo_world_is_loaded(blue), ticks >= changes[i % 4]);
            assert_int_equal(neo_world_is_loaded(red), ticks < changes[i % 4]);
            assert_int_equal(neo_transition_is_running(), ticks < ends[i % 4]);
        }
    }
}

static void the_default_is_a_black_fade_of_36_ticks(void **state) {
    start_in_red((neo_game_desc){.clear_color = NEO_WHITE});
    assert_true(neo_transition_start(red, blue, NULL));
    assert_after(0, NEO_RED);
    assert_after(9, neo_rgb(128, 0, 0));
    assert_after(9, NEO_BLACK);
    assert_after(9, neo_rgb(0, 0, 128));
    assert_after(9, NEO_BLUE);
    assert_false(neo_transition_is_running());
}

/* No frame is drawn before the change, so the picture is not one that happens to be on the screen. */
static void a_cross_fade_mixes_the_old_picture_with_the_new_world(void **state) {
    start_in_red((neo_game_desc){0});
    go((neo_transition_desc){.kind = NEO_TRANSITION_CROSS_FADE});
    assert_after(2, NEO_RED);
    assert_after(5, neo_rgb(191, 0, 64));
    assert_after(10, neo_rgb(64, 0, 191));
    assert_after(5, NEO_BLUE);
}

static void a_wipe_moves_towards_its_side(void **state) {
    const neo_rect bare[] = {{0, 0, 13, 64}, {0, 0, 64, 13}, {51, 0, 13, 64}, {0, 51, 64, 13}};
    const neo_rect kept[] = {{17, 0, 47, 64}, {0, 17, 64, 47}, {0, 0, 47, 64}, {0, 0, 64, 47}};
    for (int side = 0; side < 4; side++) {
        start_in_red((neo_game_desc){0});
        go((neo_transition_desc){.kind = NEO_TRANSITION_WIPE, .towards = (neo_side)side});
        assert_after(2, NEO_RED);
        tick(5);
        capture();
        assert_rect(extent_of(NEO_BLUE), bare[side].x, bare[side].y, bare[side].w, bare[side].h);
        assert_rect(extent_of(NEO_RED), kept[side].x, kept[side].y, kept[side].w, kept[side].h);
        assert_after(15, NEO_BLUE);
    }
}

static void an_iris_closes_on_its_centre_and_opens(void **state) {
    start_in_red((neo_game_desc){0});
    go((neo_transition_desc){.kind = NEO_TRANSITION_IRIS, .color = {0, 255, 0, 0}, .offset = {-8, 10}});
    assert_after(0, NEO_RED);
    tick(8);
    capture();
    assert_rect(extent_except(NEO_GREEN), 12, 30, 24, 24);
    assert_within(count_pixels(NEO_RED), NEO_PI * 11.83 * 11.83, 12);
    assert_after(2, NEO_GREEN);
    tick(2);
    capture();
    assert_rect(extent_of(NEO_BLUE), 12, 30, 24, 24);
    assert_after(8, NEO_BLUE);
}

static void draw_badge(void *user) {
    if (neo_world_is_loaded(red))
        neo_draw_rect(neo_rect_make(56, 0, 8, 4), NEO_YELLOW);
}

static void they_cover_the_ui_and_leave_the_letterbox(void **state) {
    for (int kind = 0; kind < 4; kind++) {
        start_in_red((neo_game_desc){.window_width = 128,
                                     .window_height = 160,
                                     .scale_mode = NEO_SCALE_FIT,
                                     .letterbox_color = NEO_CYAN,
                                     .on_draw_ui = draw_badge});
        go((neo_transition_desc){.kind = (neo_transition_kind)kind, .color = NEO_WHITE});
        const bool keeps_picture = kind == NEO_TRANSITION_CROSS_FADE || kind == NEO_TRANSITION_WIPE;
        tick(keeps_picture ? 2 : 9);
        capture();
        if (keeps_picture) {
            assert_rect(extent_of(NEO_YELLOW), 112, 16, 16, 8);
            assert_int_equal(count_pixels(NEO_RED), 128 * 128 - 16 * 8);
        } else {
            assert_true(pixel_at(120, 20).b > 220);
        }
        for (int i = 0; i < 4; i++, tick(5)) {
            capture();
            assert_rect(extent_except(NEO_CYAN), 0, 16, 128, 128);
        }
    }
}

static void a_second_request_before_the_change_only_redirects_it(void **state) {
    start_in_red((neo_game_desc){0});
    go((neo_transition_desc){0});
    tick(5);
    assert_true(neo_transition_start(red, green, &(neo_transition_desc){.kind = NEO_TRANSITION_WIPE}));
    assert_after(5, NEO_BLACK);
    assert_after(10, NEO_GREEN);
    assert_false(neo_world_is_loaded(blue));
}

static void a_second_fade_turns_the_first_back_without_a_flash(void **state) {
    start_in_red((neo_game_desc){0});
    go((neo_transition_desc){0});
    assert_after(15, neo_rgb(0, 0, 128));
    neo_transition_start(blue, green, &(neo_transition_desc){.duration = (float)(40 * STEP)});
    assert_after(0, neo_rgb(0, 0, 128));
    assert_after(10, NEO_BLACK);
    assert_after(20, NEO_GREEN);
}

static void a_second_cross_fade_starts_from_what_is_on_the_screen(void **state) {
    for (int kind = NEO_TRANSITION_FADE; kind <= NEO_TRANSITION_CROSS_FADE; kind++) {
        const neo_color mixed = kind == NEO_TRANSITION_FADE ? neo_rgb(0, 0, 128) : neo_rgb(128, 0, 128);
        start_in_red((neo_game_desc){0});
        go((neo_transition_desc){.kind = (neo_transition_kind)kind});
        tick(kind == NEO_TRANSITION_FADE ? 14 : 11);
        capture();
        const neo_color before = pixel_at(0, 0);
        neo_transition_start(blue, green, &(neo_transition_desc){NEO_TRANSITION_CROSS_FADE, .duration = 1});
        assert_after(0, before);
        assert_after(1, mixed);
        assert_after(1, mixed);
        assert_after(30, neo_color_lerp(mixed, NEO_GREEN, 0.5f));
        assert_after(30, NEO_GREEN);
    }
}

static void a_fade_covers_a_cross_fade_that_runs_on(void **state) {
    start_in_red((neo_game_desc){0});
    go((neo_transition_desc){.kind = NEO_TRANSITION_CROSS_FADE});
    tick(7);
    neo_transition_start(blue, green, &(neo_transition_desc){.duration = (float)(20 * STEP)});
    assert_after(0, neo_rgb(191, 0, 64));
    assert_after(5, neo_rgb(64, 0, 64));
    assert_after(10, neo_rgb(0, 128, 0));
}

/* Returns the state hashes of a transition's ticks, mixed. */
static uint32_t hash_of_run(neo_transition_kind kind, bool draws) {
    uint32_t hash = 0;
    start_in_red((neo_game_desc){0});
    go((neo_transition_desc){.kind = kind});
    for (int i = 0; i < 24; i++) {
        tick(1);
        if (draws)
            assert_simulation_untouched(neo_game_draw());
        hash = hash * 31 + neo_state_hash() + neo_transition_is_running();
    }
    return hash + plain_texture(1, 1, NEO_RED).index;
}

static void the_state_is_the_same_whether_or_not_frames_are_drawn(void **state) {
    for (int kind = 0; kind < 4; kind++)
        assert_int_equal(hash_of_run((neo_transition_kind)kind, true), hash_of_run((neo_transition_kind)kind, false));
    assert_int_not_equal(hash_of_run(NEO_TRANSITION_FADE, false), hash_of_run(NEO_TRANSITION_WIPE, false));
}

static void trace_click(neo_ui button, void *user) { trace("%s", neo_ui_text(button)); }

static void click(neo_ui button) {
    neo_ui_set_focus(button);
    neo_input_send_button(NEO_KEY_ENTER, true);
    neo_input_send_button(NEO_KEY_ENTER, false);
    tick(1);
}

static void the_menus_of_the_old_world_take_no_more_answers(void **state) {
    start_in_red((neo_game_desc){0});
    neo_ui old = neo_ui_button_add(neo_ui_canvas_create(&(neo_ui_canvas_desc){.owner = red}), "old", trace_click, NULL);
    neo_ui lasting = neo_ui_button_add(neo_ui_canvas_create(NULL), "lasting", trace_click, NULL);
    click(old);
    assert_trace("old");
    go((neo_transition_desc){.duration = 1});
    click(old);
    click(lasting);
    assert_trace("lasting");
}

static void either_world_may_be_destroyed_meanwhile(void **state) {
    start_in_red((neo_game_desc){0});
    go((neo_transition_desc){0});
    neo_world_destroy(red);
    assert_after(20, NEO_BLUE);
    neo_transition_start(blue, green, NULL);
    neo_world_destroy(green);
    assert_after(36, NEO_BLUE);
    assert_complaint(NEO_ERROR_STALE, "neo_world_change");
}

static void a_bad_request_is_refused(void **state) {
    start_in_red((neo_game_desc){0});
    const neo_transition_desc bad[] = {
        {.kind = (neo_transition_kind)4}, {.duration = -1}, {.towards = (neo_side)4}, {.offset = {NAN, 0}}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(neo_transition_start(red, blue, &bad[i]));
        assert_complaint(NEO_ERROR_ARGUMENT, "neo_transition_start");
    }
    assert_false(neo_transition_start(red, NEO_NULL(neo_world), NULL));
    assert_complaint(NEO_ERROR_STALE, "neo_transition_start");
    assert_false(neo_transition_is_running());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(each_kind_changes_and_ends_at_its_tick_even_in_a_pause),
        PIXEL_TEST(the_default_is_a_black_fade_of_36_ticks),
        PIXEL_TEST(a_cross_fade_mixes_the_old_picture_with_the_new_world),
        PIXEL_TEST(a_wipe_moves_towards_its_side),
        PIXEL_TEST(an_iris_closes_on_its_centre_and_opens),
        PIXEL_TEST(they_cover_the_ui_and_leave_the_letterbox),
        PIXEL_TEST(a_second_request_before_the_change_only_redirects_it),
        PIXEL_TEST(a_second_fade_turns_the_first_back_without_a_flash),
        PIXEL_TEST(a_second_cross_fade_starts_from_what_is_on_the_screen),
        PIXEL_TEST(a_fade_covers_a_cross_fade_that_runs_on),
        PIXEL_TEST(the_state_is_the_same_whether_or_not_frames_are_drawn),
        GAME_TEST(either_world_may_be_destroyed_meanwhile),
        GAME_TEST(the_menus_of_the_old_world_take_no_more_answers),
        GAME_TEST(a_bad_request_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
