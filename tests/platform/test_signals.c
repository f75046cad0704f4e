/* SIGINT, SIGTERM and a closed window: how a game ends, and with what status. */
#include "devices.h"

enum { CLOSE_WINDOW = 0, LAST_TICK = 100 };

static int interruption;
static volatile sig_atomic_t handled;

static void interrupt_third_tick(float dt, void *user) {
    if (neo_time_ticks() == 2 && interruption == CLOSE_WINDOW)
        push_event((SDL_Event){.type = SDL_QUIT});
    else if (neo_time_ticks() == 2)
        raise(interruption);
    if (neo_time_ticks() == LAST_TICK - 1)
        neo_game_quit();
}

static void note_end(void *user) { trace("ended at %d", (int)neo_time_ticks()); }

static neo_game_desc interrupted(int by, bool headless) {
    interruption = by;
    neo_game_desc desc = test_desc((neo_game_desc){.on_update = interrupt_third_tick, .on_shutdown = note_end});
    desc.headless = headless;
    desc.ignore_environment = false;
    desc.max_ticks_per_frame = 1;
    return desc;
}

static int run(neo_game_desc desc) { return neo_game_run(&desc); }

static int reset(void **state) {
    stop_game();
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    unsetenv("NEO_TICKS");
    unsetenv("NEO_HEADLESS");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_ResetHint(SDL_HINT_NO_SIGNAL_HANDLERS);
    take_trace();
    return 0;
}

#define SIGNAL_TEST(test) cmocka_unit_test_setup_teardown(test, reset, reset)

/* Runs `body` in a child process. Returns the signal that ended it, or 0. */
static int fatal_signal_of(void (*body)(neo_game_desc desc), neo_game_desc desc) {
    pid_t child = fork();
    if (child == 0) {
        body(desc);
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

static const struct {
    int by;
    const char *name;
} causes[] = {{SIGINT, "SIGINT"}, {SIGTERM, "SIGTERM"}, {CLOSE_WINDOW, "closing the window (SDL_QUIT)"}};

static void assert_each_cause_fails(const char *replay, const char *what) {
    for (int i = 0; i < 2 * COUNT_OF(causes); i++) {
        neo_game_desc desc = interrupted(causes[i / 2].by, i % 2);
        desc.replay = replay;
        assert_int_equal(run(desc), 1);
        assert_trace("ended at 3");
        char expected[128];
        snprintf(expected, sizeof expected, "%s cut the %s short at tick 3", causes[i / 2].name, what);
        assert_complaint(NEO_ERROR_STATE, expected);
    }
}

static void write_replay(const char *text) { write_file("a.replay", text, strlen(text)); }

static void a_replay_that_is_cut_short_fails(void **state) {
    write_replay("neo-replay 1\n50 end\n");
    assert_each_cause_fails("a.replay", "replay");
}

static void a_counted_run_that_is_cut_short_fails(void **state) {
    setenv("NEO_TICKS", "50", 1);
    assert_each_cause_fails(NULL, "run");
}

static void a_signal_fails_any_headless_run_but_not_the_next(void **state) {
    assert_int_equal(run(interrupted(SIGINT, true)), 1);
    assert_complaint(NEO_ERROR_STATE, "SIGINT cut the run short at tick 3");
    setenv("NEO_TICKS", "2", 1);
    assert_int_equal(run(interrupted(SIGINT, true)), 0);
}

static void a_run_that_reached_its_end_is_not_cut_short(void **state) {
    write_replay("neo-replay 1\n3 end\n");
    neo_game_desc desc = interrupted(SIGTERM, true);
    desc.replay = "a.replay";
    assert_int_equal(run(desc), 0);
    assert_trace("ended at 3");
}

static void a_played_game_shuts_down_cleanly(void **state) {
    for (int i = 0; i < COUNT_OF(causes); i++) {
        neo_game_desc desc = interrupted(causes[i].by, false);
        desc.record = "played.replay";
        assert_int_equal(run(desc), 0);
        assert_trace("ended at 3");
        size_t size = 0;
        unsigned char *text = read_file("played.replay", &size);
        assert_memory_equal(text + size - 6, "3 end\n", 6);
        free(text);
    }
    assert_true(signal(SIGINT, SIG_DFL) == SIG_DFL && signal(SIGTERM, SIG_DFL) == SIG_DFL);
}

static void a_windowed_host_that_runs_frames_hears_of_a_signal(void **state) {
    neo_game_desc desc = interrupted(SIGINT, false);
    assert_true(neo_game_init(&desc));
    assert_true(neo_game_frame(STEP));
    tick(5);
    assert_false(neo_game_frame(STEP));
}

static void loop_ticks(neo_game_desc desc) {
    neo_game_init(&desc);
    tick(LAST_TICK);
}

static void loop_frames(neo_game_desc desc) {
    neo_game_init(&desc);
    for (int i = 0; i < LAST_TICK; i++)
        neo_game_frame(STEP);
}

static void a_signal_ends_a_loop_that_could_not_report_it(void **state) {
    assert_int_equal(fatal_signal_of(loop_ticks, interrupted(SIGINT, true)), SIGINT);
    assert_int_equal(fatal_signal_of(loop_ticks, interrupted(SIGTERM, true)), SIGTERM);
    assert_int_equal(fatal_signal_of(loop_ticks, interrupted(SIGINT, false)), SIGINT);
    assert_int_equal(fatal_signal_of(loop_frames, interrupted(SIGTERM, true)), SIGTERM);
}

static void hang_through_two_signals(float dt, void *user) {
    raise(SIGINT);
    SDL_Delay(150);
    raise(SIGINT);
}

static void run_hanging(neo_game_desc desc) {
    desc.on_update = hang_through_two_signals;
    run(desc);
}

static void a_second_signal_ends_a_game_that_hangs(void **state) {
    assert_int_equal(fatal_signal_of(run_hanging, interrupted(SIGINT, false)), SIGINT);
}

static void raise_both_at_once(float dt, void *user) {
#ifndef _WIN32
    sigset_t both;
    sigemptyset(&both);
    sigaddset(&both, SIGINT);
    sigaddset(&both, SIGTERM);
    sigprocmask(SIG_BLOCK, &both, NULL);
    raise(SIGINT);
    raise(SIGTERM);
    sigprocmask(SIG_UNBLOCK, &both, NULL);
#endif
}

static void signals_that_come_together_are_one_request(void **state) {
    if (IS_WINDOWS)
        skip();
    neo_game_desc desc = interrupted(SIGINT, false);
    desc.on_update = raise_both_at_once;
    assert_int_equal(run(desc), 0);
    assert_trace("ended at 1");
}

static void count_signal(int number) {
    handled++;
    signal(number, count_signal);
}

static void handle_sigint(void *user) { signal(SIGINT, count_signal); }

static void the_games_own_handling_is_left_alone(void **state) {
    signal(SIGTERM, count_signal);
    signal(SIGINT, SIG_IGN);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(run(interrupted(i ? SIGINT : SIGTERM, true)), 0);
        assert_trace("ended at 100");
    }
    assert_int_equal(handled, 1);
    assert_true(signal(SIGTERM, SIG_DFL) == count_signal && signal(SIGINT, SIG_DFL) == SIG_IGN);
    neo_game_desc desc = interrupted(CLOSE_WINDOW, false);
    desc.on_load = handle_sigint;
    assert_int_equal(run(desc), 0);
    assert_true(signal(SIGINT, SIG_DFL) == count_signal);
}

static void run_without_handlers(neo_game_desc desc) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    run(desc);
}

static void sdls_hint_against_handlers_is_respected(void **state) {
    assert_int_equal(fatal_signal_of(run_without_handlers, interrupted(SIGTERM, false)), SIGTERM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIGNAL_TEST(a_replay_that_is_cut_short_fails),
        SIGNAL_TEST(a_counted_run_that_is_cut_short_fails),
        SIGNAL_TEST(a_signal_fails_any_headless_run_but_not_the_next),
        SIGNAL_TEST(a_run_that_reached_its_end_is_not_cut_short),
        SIGNAL_TEST(a_played_game_shuts_down_cleanly),
        SIGNAL_TEST(a_windowed_host_that_runs_frames_hears_of_a_signal),
        SIGNAL_TEST(a_signal_ends_a_loop_that_could_not_report_it),
        SIGNAL_TEST(a_second_signal_ends_a_game_that_hangs),
        SIGNAL_TEST(signals_that_come_together_are_one_request),
        SIGNAL_TEST(the_games_own_handling_is_left_alone),
        SIGNAL_TEST(sdls_hint_against_handlers_is_respected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
