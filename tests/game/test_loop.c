#include "support.h"

#include <SDL.h>

typedef struct {
    neo_component base;
} probe;

static void probe_start(neo_component *self) { trace("start"); }
static void probe_update(neo_component *self, float dt) { trace("update"); }
static void probe_late(neo_component *self, float dt) { trace("late"); }
static void probe_enter(neo_component *self, const neo_collision *hit) { trace("enter"); }
static void probe_draw(neo_component *self) { trace("hook"); }
static void probe_destroy(neo_component *self) { trace("destroy"); }
NEO_DEFINE(probe, .on_start = probe_start, .on_update = probe_update, .on_late_update = probe_late,
           .on_collision_enter = probe_enter, .on_draw = probe_draw, .on_destroy = probe_destroy);

static void game_update(float dt, void *user) { trace("game:%d", neo_input_is_pressed(NEO_KEY_A)); }
static void game_draw(void *user) { trace("draw"); }
static void game_draw_ui(void *user) { trace("ui"); }
static void game_shutdown(void *user) { trace("shutdown:%s", (const char *)user); }
static void ring(neo_timer timer, neo_object owner, void *user) { trace("timer"); }
static void build_next(neo_world next, void *user) { trace("load"); }

static void the_buses_run_in_their_fixed_order(void **state) {
    start_game((neo_game_desc){.on_update = game_update,
                               .on_draw = game_draw,
                               .on_draw_ui = game_draw_ui,
                               .on_shutdown = game_shutdown,
                               .user = "user"});
    neo_object object = spawn("a", 0, 0);
    NEO_ADD(object, probe);
    neo_collider_add_box(object, neo_v2(4, 4));
    neo_collider_add_box(spawn("b", 0, 0), neo_v2(4, 4));
    neo_timer_after(object, 0, ring, NULL);
    neo_world_change(NEO_NULL(neo_world), neo_world_create("next", build_next, NULL));
    neo_input_send_button(NEO_KEY_A, true);
    assert_true(neo_game_frame(STEP));
    assert_int_equal(neo_game_stats().objects, 2);
    assert_int_equal(neo_game_stats().colliders, 2);
    assert_int_equal(neo_game_stats().pairs, 1);
    stop_game();
    assert_trace("game:1 start update enter timer late load hook draw ui shutdown:user destroy");
}

static void catching_up_is_bounded(void **state) {
    neo_game_frame(10);
    assert_int_equal(neo_time_ticks(), 5);
    neo_game_frame(STEP);
    assert_int_equal(neo_time_ticks(), 6);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(neo_game_frame(5 * 0.030));
    start_game((neo_game_desc){.max_ticks_per_frame = 2, .tick_rate = 100});
    neo_game_frame(1e300);
    assert_int_equal(neo_time_ticks(), 2);
    assert_within(neo_time_total(), 0.02, 1e-12);
    assert_within(neo_time_step(), 0.01, 1e-8);
    neo_game_frame(NAN);
    assert_complaint(NEO_ERROR_ARGUMENT, "cannot have elapsed");
}

static void frames_near_the_step_are_one_step_and_others_add_up(void **state) {
    start_game((neo_game_desc){.width = 4, .height = 4});
    for (uint64_t frame = 1; frame <= 2000; frame++) {
        neo_game_frame(1 / 59.94);
        assert_int_equal(neo_time_ticks(), frame);
    }
    for (int frame = 0; frame < 1440; frame++)
        neo_game_frame(1.0 / 144);
    assert_int_equal(neo_time_ticks(), 2600);
}

static void note_dt(float dt, void *user) { trace("%.3f", (double)dt); }

static void the_time_scale_multiplies_dt(void **state) {
    start_game((neo_game_desc){.tick_rate = 10, .on_update = note_dt});
    neo_time_set_scale(0.5f);
    tick(1);
    neo_time_set_scale(-1);
    assert_complaint(NEO_ERROR_ARGUMENT, "the time scale -1");
    assert_near(neo_time_scale(), 0.5);
    neo_time_set_scale(0);
    tick(1);
    assert_trace("0.050 0.000");
    assert_near(neo_time_total(), 0.05);
}

static void misuse_the_loop(float dt, void *user) {
    neo_color pixel;
    assert_false(neo_game_init(NULL));
    assert_complaint(NEO_ERROR_STATE, "neo_game_init: not allowed inside a callback");
    assert_false(neo_game_frame(STEP));
    assert_complaint(NEO_ERROR_STATE, "neo_game_frame");
    neo_game_tick();
    assert_complaint(NEO_ERROR_STATE, "neo_game_tick");
    neo_game_draw();
    assert_complaint(NEO_ERROR_STATE, "neo_game_draw");
    assert_false(neo_game_read_pixels(0, 0, 1, 1, &pixel));
    assert_complaint(NEO_ERROR_STATE, "neo_game_read_pixels");
    neo_game_shutdown();
    assert_complaint(NEO_ERROR_STATE, "neo_game_shutdown");
    assert_true(neo_game_screenshot("later.png"));
}

static void the_loop_cannot_be_entered_from_a_callback(void **state) {
    start_game((neo_game_desc){.on_update = misuse_the_loop, .clear_color = {9, 99, 199, 255}});
    unlink("later.png");
    tick(1);
    assert_int_not_equal(access("later.png", F_OK), 0);
    neo_game_draw();
    assert_true(neo_color_equals(neo_texture_pixel(neo_texture_load("later.png"), 63, 63), neo_rgb(9, 99, 199)));
}

static void reads_and_screenshots_that_cannot_work_say_why(void **state) {
    neo_color pixels[4];
    assert_false(neo_game_read_pixels(63, 0, 2, 2, pixels));
    assert_complaint(NEO_ERROR_ARGUMENT, "not within the window of 64 x 64");
    assert_false(neo_game_screenshot("no/such/folder.png"));
    assert_complaint(NEO_ERROR_IO, "no/such/folder.png");
    assert_false(neo_game_init(NULL));
    assert_complaint(NEO_ERROR_STATE, "a game is running already");
}

static void a_repeated_warning_is_printed_a_few_times_and_then_counted(void **state) {
    for (uint32_t i = 0; i < 100; i++)
        neo_object_destroy((neo_object){i + 1, 7});
    assert_int_equal(logged.complaints, 3);
    for (int i = 0; i < 10; i++)
        neo_texture_load((char[]){(char)('0' + i), 0});
    assert_int_equal(logged.complaints, 13);
    logged.complaints = 0;
    neo_log(NEO_LOG_INFO, "level %d", 2);
    assert_string_equal(logged.last, "level 2");
    stop_game();
    assert_non_null(strstr(logged.last, "97 more like this: neo_object_destroy"));
}

static void handles_stay_stale_in_the_next_game(void **state) {
    neo_world old_world = world;
    neo_object old = spawn("old", 1, 2);
    stop_game();
    assert_true(neo_object_is_null(neo_object_create(old_world, "early", neo_v2(0, 0))));
    assert_complaint(NEO_ERROR_STATE, "neo_object_create: no game is running");
    start_game((neo_game_desc){0});
    assert_int_equal(spawn("new", 0, 0).index, old.index);
    assert_false(neo_object_is_alive(old));
    assert_false(neo_world_is_loaded(old_world));
    neo_object_transform(old)->position.x = 5;
    assert_complaint(NEO_ERROR_STALE, "neo_object_transform: the object handle");
    assert_vec2(neo_object_transform(old)->position, 0, 0);
    assert_complaint(NEO_ERROR_STALE, "is stale");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_buses_run_in_their_fixed_order),
        GAME_TEST(catching_up_is_bounded),
        GAME_TEST(frames_near_the_step_are_one_step_and_others_add_up),
        GAME_TEST(the_time_scale_multiplies_dt),
        GAME_TEST(the_loop_cannot_be_entered_from_a_callback),
        GAME_TEST(reads_and_screenshots_that_cannot_work_say_why),
        GAME_TEST(a_repeated_warning_is_printed_a_few_times_and_then_counted),
        GAME_TEST(handles_stay_stale_in_the_next_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
