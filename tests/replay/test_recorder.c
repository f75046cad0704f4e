/* The recorder when things go wrong: a killed game, a full disk, a bad path and an unusual locale. */
#include "support.h"

#include <locale.h>
#ifndef _WIN32
#include <sys/resource.h>
#endif

static bool is_doomed;

static void update(float dt, void *user) {
    neo_random_bits(NULL);
    if (neo_time_ticks() == 9)
        neo_input_send_button(NEO_KEY_X, true);
    if (neo_input_is_pressed(NEO_KEY_X) && is_doomed)
        (void)raise(SIGKILL);
    if (neo_input_is_pressed(NEO_KEY_X))
        trace("x at %d", (int)neo_time_ticks());
    if (neo_time_ticks() == 99)
        neo_game_quit();
}

static int run(neo_game_desc desc) {
    stop_game();
    desc.on_update = update;
    desc = test_desc(desc);
    return neo_game_run(&desc);
}

static void a_killed_game_replays_through_the_tick_that_killed_it(void **state) {
    stop_game();
    pid_t child = fork();
    is_doomed = child == 0;
    if (child == 0)
        _exit(run((neo_game_desc){.record = "killed.replay"}));
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    assert_int_equal(run((neo_game_desc){.replay = "killed.replay"}), 0);
    assert_trace("x at 10");
}

static void a_recording_cut_at_any_byte_after_its_first_hash_is_usable(void **state) {
    start_game((neo_game_desc){.record = "whole.replay"});
    tick(1);
    neo_input_send_text("a \"b");
    neo_input_send_wheel(neo_v2(-0.5f, 1e-9f));
    neo_pad_send_button(1, NEO_PAD_SOUTH, true);
    tick(1);
    stop_game();
    size_t size;
    char *text = (char *)read_file("whole.replay", &size);
    for (size_t cut = (size_t)(strstr(text, "\n1 ") - text); cut < size; cut++) {
        write_file("cut.replay", text, cut);
        start_game((neo_game_desc){.replay = "cut.replay"});
        if (neo_error_last() != NEO_OK)
            assert_complaint(NEO_ERROR_FORMAT, "is cut short");
        assert_false(neo_game_frame(5 * STEP));
        assert_int_equal(neo_error_last(), NEO_OK);
        assert_in_range(neo_time_ticks(), 2, 3);
    }
    free(text);
}

static void a_path_that_cannot_be_written_stops_the_game_from_starting(void **state) {
    assert_int_equal(run((neo_game_desc){.record = "no/such/folder.replay"}), 1);
    assert_complaint(NEO_ERROR_IO, "cannot write the recording \"no/such/folder.replay\"");
    assert_trace("");
}

static void a_disk_that_fills_up_fails_the_run_but_the_game_goes_on(void **state) {
#ifdef _WIN32
    skip();
#else
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &before), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, before.rlim_max}), 0);
    int status = run((neo_game_desc){.record = "full.replay"});
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &before), 0);
    assert_int_equal(status, 1);
    assert_complaint(NEO_ERROR_IO, "cannot write the recording \"full.replay\"");
    assert_trace("x at 10");
#endif
}

static void a_replay_is_not_recorded_over(void **state) {
    assert_int_equal(run((neo_game_desc){.record = "same.replay"}), 0);
    assert_int_equal(run((neo_game_desc){.record = "./same.replay", .replay = "same.replay"}), 1);
    assert_complaint(NEO_ERROR_ARGUMENT, "cannot be recorded over");
    assert_int_equal(run((neo_game_desc){.replay = "same.replay"}), 0);
    assert_trace("x at 10 x at 10");
}

static void the_variables_go_before_the_desc(void **state) {
    stop_game();
    neo_game_desc desc = test_desc((neo_game_desc){.record = "no/such", .seed = 42, .on_update = update});
    desc.ignore_environment = false;
    setenv("NEO_RECORD", "variable.replay", 1);
    assert_int_equal(neo_game_run(&desc), 0);
    unsetenv("NEO_RECORD");
    desc.record = NULL;
    desc.replay = "no/such";
    setenv("NEO_REPLAY", "variable.replay", 1);
    setenv("NEO_SEED", "7", 1);
    assert_true(neo_game_init(&desc));
    unsetenv("NEO_REPLAY");
    unsetenv("NEO_SEED");
    assert_int_equal(neo_game_seed(), 42);
}

static void numbers_have_a_point_in_a_locale_that_uses_a_comma(void **state) {
    if (!setlocale(LC_ALL, "de_DE.UTF-8")) {
        print_message("the locale de_DE.UTF-8 is not installed\n");
        skip();
    }
    start_game((neo_game_desc){.record = "comma.replay", .variable_step = true});
    neo_input_send_mouse(neo_v2(1234.5f, -0.1f));
    neo_game_frame(0.0125);
    start_game((neo_game_desc){.replay = "comma.replay"});
    tick(1);
    assert_non_null(setlocale(LC_ALL, "C"));
    assert_true(neo_vec2_equals(neo_input_mouse_position(), neo_v2(1234.5f, -0.1f)));
    size_t size;
    char *text = (char *)read_file("comma.replay", &size);
    assert_non_null(strstr(text, "\n0 step 0.0125\n0 mouse 1234.5 -0.1\n"));
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_killed_game_replays_through_the_tick_that_killed_it),
        GAME_TEST(a_recording_cut_at_any_byte_after_its_first_hash_is_usable),
        GAME_TEST(a_path_that_cannot_be_written_stops_the_game_from_starting),
        GAME_TEST(a_disk_that_fills_up_fails_the_run_but_the_game_goes_on),
        GAME_TEST(a_replay_is_not_recorded_over),
        GAME_TEST(the_variables_go_before_the_desc),
        GAME_TEST(numbers_have_a_point_in_a_locale_that_uses_a_comma),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
