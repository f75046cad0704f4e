/* neo_game_run in real time, against a clock that this file puts in place of SDL's. */
#include "support.h"

#include <SDL.h>

typedef struct simulation {
    double refresh_wait; /* the period that presenting waits for, as working vsync does */
    double tick_cost;
    bool oversleeps, minimized;
    double now, slept;
    int sleeps, draws, ticks, ticks_at_last_draw, uneven_frames;
} simulation;

static simulation run;
static neo_random jitter;

Uint64 SDL_GetPerformanceFrequency(void) { return 1000000000; }

Uint64 SDL_GetPerformanceCounter(void) { return (Uint64)((1000 + run.now) * 1e9); }

void SDL_Delay(Uint32 ms) {
    double seconds = ms / 1000.0 + (run.oversleeps && neo_random_chance(&jitter, 0.5f) ? 0.0009 : 0);
    run.now += seconds;
    run.slept += seconds;
    run.sleeps++;
}

static void present(void) {
    run.draws++;
    run.uneven_frames += run.ticks - run.ticks_at_last_draw != 1;
    run.ticks_at_last_draw = run.ticks;
    run.now += 0.0003;
    if (run.refresh_wait > 0)
        run.now = ceil(run.now / run.refresh_wait) * run.refresh_wait;
}

int SDL_UpdateWindowSurface(SDL_Window *window) {
    present();
    return 0;
}

void SDL_GL_SwapWindow(SDL_Window *window) { present(); }

int SDL_GL_SetSwapInterval(int interval) { return 0; }

static void push_window_event(Uint8 kind) {
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = kind}}), 1);
}

static void load(void *user) {
    if (run.minimized)
        push_window_event(SDL_WINDOWEVENT_MINIMIZED);
}

static void update(float dt, void *user) {
    run.ticks++;
    run.now += run.tick_cost;
    if (run.now >= 1)
        neo_game_quit();
}

static void run_for_a_second(neo_game_desc desc, simulation conditions) {
    stop_game();
    run = conditions;
    jitter = neo_random_from_seed(1);
    desc = test_desc(desc);
    desc.headless = false;
    desc.on_load = load;
    desc.on_update = update;
    assert_int_equal(setenv("SDL_VIDEODRIVER", desc.renderer == NEO_RENDERER_OPENGL ? OPENGL_VIDEO_DRIVER : "dummy", 1),
                     0);
    assert_int_equal(neo_game_run(&desc), 0);
}

static void the_loop_sleeps_when_vsync_does_not_wait(void **state) {
    run_for_a_second((neo_game_desc){0}, (simulation){0});
    assert_in_range(run.draws, 60, 66 + 3);
    assert_in_range(run.ticks, 60, 62);
    assert_true(run.slept > 0.95);
}

static void a_minimised_game_ticks_and_sleeps_without_drawing(void **state) {
    run_for_a_second((neo_game_desc){.max_fps = 1000}, (simulation){.minimized = true});
    assert_int_equal(run.draws, 0);
    assert_in_range(run.sleeps, 58, 62);
    assert_in_range(run.ticks, 60, 62);
    assert_true(run.slept > 0.95);
}

static void drawing_resumes_when_the_window_is_restored(void **state) {
    run = (simulation){0};
    push_window_event(SDL_WINDOWEVENT_MINIMIZED);
    neo_game_frame(STEP);
    assert_int_equal(run.draws, 0);
    push_window_event(SDL_WINDOWEVENT_RESTORED);
    neo_game_frame(STEP);
    assert_int_equal(run.draws, 1);
}

static void a_cap_sets_the_frame_rate_and_leaves_the_tick_rate(void **state) {
    const int caps[] = {10, 30, 144, 500};
    for (int i = 0; i < COUNT_OF(caps); i++) {
        run_for_a_second((neo_game_desc){.max_fps = caps[i], .no_vsync = true}, (simulation){0});
        assert_within(run.draws / run.now, caps[i], 2);
        assert_within(run.ticks, 60, 2 + 60.0 / caps[i]);
    }
}

static void working_vsync_gives_one_tick_a_frame_and_no_sleep(void **state) {
    run_for_a_second((neo_game_desc){0}, (simulation){.refresh_wait = 1 / 59.94});
    assert_int_equal(run.uneven_frames, 0);
    assert_near(run.slept, 0);
}

static void inexact_sleeps_still_give_one_tick_a_frame(void **state) {
    run_for_a_second((neo_game_desc){.no_vsync = true}, (simulation){.oversleeps = true});
    assert_in_range(run.draws, 60, 62);
    assert_int_equal(run.uneven_frames, 0);
}

static void slow_ticks_do_not_spiral(void **state) {
    run_for_a_second((neo_game_desc){0}, (simulation){.tick_cost = 0.03});
    assert_true(run.ticks <= 5 * run.draws);
    assert_near(run.slept, 0);
}

static void the_software_renderer_has_no_vsync_and_so_keeps_to_the_displays_rate(void **state) {
    run_for_a_second((neo_game_desc){0}, (simulation){0});
    assert_in_range(run.draws, 60, 62);
    assert_int_equal(run.uneven_frames, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PIXEL_TEST(the_loop_sleeps_when_vsync_does_not_wait),
        GAME_TEST(a_minimised_game_ticks_and_sleeps_without_drawing),
        GAME_TEST(drawing_resumes_when_the_window_is_restored),
        GAME_TEST(a_cap_sets_the_frame_rate_and_leaves_the_tick_rate),
        PIXEL_TEST(working_vsync_gives_one_tick_a_frame_and_no_sleep),
        GAME_TEST(inexact_sleeps_still_give_one_tick_a_frame),
        GAME_TEST(slow_ticks_do_not_spiral),
        GAME_TEST(the_software_renderer_has_no_vsync_and_so_keeps_to_the_displays_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
